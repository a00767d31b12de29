<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>BoardSpeech</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>%1 at row %2, column %3.</source>
        <translation>%1 en la fila %2, columna %3.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Fila %1: %2.</translation>
    </message>
    <message>
        <source>New %1</source>
        <extracomment>%1 is a whole phrase, such as &quot;2 at row 1, column 3.&quot;</extracomment>
        <translation>Nueva: %1</translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation>Fusión: %1.</translation>
    </message>
    <message>
        <source>Score %1.</source>
        <translation>Puntos: %1.</translation>
    </message>
</context>
<context>
    <name>CoachFailure</name>
    <message>
        <source>The coach ran out of memory. You can play on.</source>
        <translation>El entrenador se ha quedado sin memoria. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>The coach could not finish: %1. You can play on.</source>
        <translation>El entrenador no ha podido terminar: %1. Puedes seguir jugando.</translation>
    </message>
</context>
<context>
    <name>CoachValues</name>
    <message>
        <source>Points that the coach would go on to score</source>
        <translation>Puntos que aún lograría el entrenador</translation>
    </message>
    <message>
        <source>Cost, in % of points to come</source>
        <translation>Coste, en % de puntos futuros</translation>
    </message>
    <message>
        <source>best</source>
        <translation>la mejor</translation>
    </message>
    <message>
        <source>Cost, in % of this endgame&apos;s best chance</source>
        <translation>Coste, en % de la mejor opción del final</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>gain, in % of the best move</source>
        <translation>ganancia, en % de la mejor jugada</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Best move</source>
        <translation>Mejor jugada</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Buena</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisión</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Forzada</translation>
    </message>
    <message>
        <source>Bad</source>
        <comment>luck</comment>
        <translation>Mala</translation>
    </message>
    <message>
        <source>Average</source>
        <comment>luck</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>luck</comment>
        <translation>Buena</translation>
    </message>
    <message>
        <source>%1 was the only move.</source>
        <translation>%1 era la única jugada.</translation>
    </message>
    <message>
        <source>You played %1, and nothing was better.</source>
        <translation>Jugaste %1, y no había nada mejor.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Solving this board exactly: %1</source>
        <translation>Resolviendo el tablero con exactitud: %1</translation>
    </message>
    <message>
        <source>%1 (exact)</source>
        <translation>%1 (exacto)</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1 (estimado)</translation>
    </message>
    <message>
        <source>%1 keeps a chance of %2. %3 moves a wall.</source>
        <translation>%1 mantiene una probabilidad del %2. %3 mueve un muro.</translation>
    </message>
    <message>
        <source>%1 keeps a chance of %2, and %3 only %4.</source>
        <translation>%1 mantiene una probabilidad del %2, y %3 solo del %4.</translation>
    </message>
    <message>
        <source>You played %1, which was fine.</source>
        <translation>Jugaste %1, y estuvo bien.</translation>
    </message>
    <message>
        <source>What each move would cost</source>
        <translation>Lo que costaría cada jugada</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Sin calificar</translation>
    </message>
    <message>
        <source>You played %1. The coach would play %2, but cannot tell what the difference costs.</source>
        <translation>Jugaste %1. El entrenador jugaría %2, pero no sabe cuánto cuesta la diferencia.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Corner block</source>
        <translation>Bloque en esquina</translation>
    </message>
    <message>
        <source>Square and column</source>
        <translation>Cuadrado y columna</translation>
    </message>
    <message>
        <source>Sliding snake</source>
        <translation>Serpiente deslizante</translation>
    </message>
    <message>
        <source>Sliding block</source>
        <translation>Bloque deslizante</translation>
    </message>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n casilla libre</numerusform>
            <numerusform>%n casillas libres</numerusform>
        </translation>
    </message>
    <message>
        <source>build %1</source>
        <translation>formar %1</translation>
    </message>
    <message>
        <source>Goodness of fit %1</source>
        <translation>Ajuste %1</translation>
    </message>
    <message>
        <source>On this board the coach can price only a risk of losing soon</source>
        <translation>Aquí el entrenador solo puede valorar el riesgo de perder pronto</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <translation>Mover a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover a la derecha</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover hacia arriba</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover hacia abajo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Juego automático</translation>
    </message>
    <message>
        <source>Read the board aloud</source>
        <translation>Leer el tablero en voz alta</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Back to the previous game</source>
        <translation>Volver a la partida anterior</translation>
    </message>
    <message>
        <source>Daily game</source>
        <translation>Partida del día</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Crear una posición</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analizar esta partida</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Guardar como archivo…</translation>
    </message>
    <message>
        <source>Copy the game code</source>
        <translation>Copiar el código de la partida</translation>
    </message>
    <message>
        <source>Copy the board</source>
        <translation>Copiar el tablero</translation>
    </message>
    <message>
        <source>Paste a code or board</source>
        <translation>Pegar un código o tablero</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>About Twenty48</source>
        <translation>Acerca de Twenty48</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Custom rules…</source>
        <translation>Reglas personalizadas…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Calendario diario</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Tablero de análisis</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Copy the result as text</source>
        <translation>Copiar el resultado como texto</translation>
    </message>
    <message>
        <source>Copy the result as a picture</source>
        <translation>Copiar el resultado como imagen</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Guardar la imagen…</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activar o silenciar el sonido</translation>
    </message>
    <message>
        <source>Copy the game for a friend to race</source>
        <translation>Copiar la partida para retar a un amigo</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>%1 %2</source>
        <extracomment>A month&apos;s name and its year.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>ficha mayor %1</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Outside the streak</source>
        <translation>Fuera de la racha</translation>
    </message>
    <message>
        <source>You can still catch up on it, outside the streak.</source>
        <translation>Aún puedes jugarla, fuera de la racha.</translation>
    </message>
    <message>
        <source>Play it today to keep your streak.</source>
        <translation>Juégala hoy para mantener tu racha.</translation>
    </message>
    <message>
        <source>Everyone gets the same tiles. Play it today to begin a streak.</source>
        <translation>Todos reciben las mismas fichas. Juégala hoy para empezar una racha.</translation>
    </message>
    <message>
        <source>Finish another daily to see how they compare.</source>
        <translation>Termina otra partida diaria para compararlas.</translation>
    </message>
    <message>
        <source>The best of your %1 unaided dailies.</source>
        <translation>La mejor de tus %1 partidas diarias sin ayuda.</translation>
    </message>
    <message>
        <source>Number %1 of your %2 unaided dailies.</source>
        <translation>Puesto %1 de tus %2 partidas diarias sin ayuda.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>Number %1 of your %2 dailies.</source>
        <translation>Puesto %1 de tus %2 partidas diarias.</translation>
    </message>
    <message>
        <source>Next one in %1</source>
        <extracomment>%1 is a wait, such as &quot;3 h 5 min&quot;.</extracomment>
        <translation>La próxima en %1</translation>
    </message>
</context>
<context>
    <name>EndgameValues</name>
    <message>
        <source>gain, in % of the best chance</source>
        <translation>ganancia, en % de la mejor probabilidad</translation>
    </message>
</context>
<context>
    <name>EndgameWords</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>This table takes about %1 to solve, and %2 of memory and disk. You can play meanwhile.</source>
        <extracomment>%1 is a time, such as &quot;20 s&quot;; %2 is a size, such as &quot;400 MB&quot;.</extracomment>
        <translation>Resolver esta tabla lleva alrededor de %1 y %2 de memoria y disco. Mientras tanto puedes jugar.</translation>
    </message>
    <message>
        <source>Solving: %1</source>
        <translation>Resolviendo: %1</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>queda alrededor de %1</translation>
    </message>
    <message>
        <source>Chance to build %1</source>
        <translation>Probabilidad de formar %1</translation>
    </message>
    <message>
        <source>%1 is built.</source>
        <translation>%1 está formado.</translation>
    </message>
    <message>
        <source>The walls of this endgame are not on this board.</source>
        <translation>Los muros de este final no están en este tablero.</translation>
    </message>
    <message>
        <source>moves a wall</source>
        <translation>mueve un muro</translation>
    </message>
    <message>
        <source>No chance is left.</source>
        <translation>No queda ninguna posibilidad.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) will return as puzzles.</source>
        <translation>
            <numerusform>%n error volverá como problema.</numerusform>
            <numerusform>%n errores volverán como problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You built %1</source>
        <translation>Has formado %1</translation>
    </message>
    <message>
        <source>The endgame is lost</source>
        <translation>El final está perdido</translation>
    </message>
    <message>
        <source>You made no mistake.</source>
        <translation>No has cometido ningún error.</translation>
    </message>
    <message>
        <source>The board has left the table</source>
        <translation>El tablero ha salido de la tabla</translation>
    </message>
    <message>
        <source>Test stopped</source>
        <translation>Prueba detenida</translation>
    </message>
    <message>
        <source>Tests won: %1 of %2</source>
        <translation>Pruebas ganadas: %1 de %2</translation>
    </message>
    <message>
        <source>mean fit %1</source>
        <translation>ajuste medio %1</translation>
    </message>
    <message>
        <source>best fit %1</source>
        <translation>mejor ajuste %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>jugada %1</translation>
    </message>
    <message>
        <source>The tiles from %1 up are walls. Build %1 beside the smallest, and never move one.</source>
        <translation>Las fichas de %1 en adelante son muros. Forma %1 junto al menor, sin mover ninguno.</translation>
    </message>
    <message>
        <source>The tiles from %1 up are walls, and some may slide. Build %1 beside the smallest.</source>
        <translation>Las fichas de %1 en adelante son muros, y algunos pueden deslizarse. Forma %1 junto al menor.</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation>es un dispositivo o una tubería, no un archivo</translation>
    </message>
    <message>
        <source>its path is not UTF-8</source>
        <translation>su ruta no está en UTF-8</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>su carpeta no existe</translation>
    </message>
</context>
<context>
    <name>FlawWords</name>
    <message>
        <source>Any new tile would end the game</source>
        <translation>Cualquier ficha nueva acabaría la partida</translation>
    </message>
    <message>
        <source>One new tile could end the game</source>
        <translation>Una ficha nueva podía acabar la partida</translation>
    </message>
    <message>
        <source>The game could end in a few moves</source>
        <translation>La partida podía acabar en pocas jugadas</translation>
    </message>
    <message>
        <source>%1 left its corner</source>
        <translation>El %1 salió de su esquina</translation>
    </message>
    <message>
        <source>The anchor row left its wall</source>
        <translation>La fila ancla se separó de su borde</translation>
    </message>
    <message>
        <source>A new tile could force %1 from its corner</source>
        <translation>Una ficha nueva podía sacar al %1 de su esquina</translation>
    </message>
    <message>
        <source>A new tile could force the anchor row off its wall</source>
        <translation>Una ficha nueva podía separar la fila ancla de su borde</translation>
    </message>
    <message>
        <source>%1 stayed out of the corners</source>
        <translation>El %1 se quedó sin esquina</translation>
    </message>
    <message>
        <source>The anchor row was left free to slide</source>
        <translation>La fila ancla quedó libre para deslizarse</translation>
    </message>
    <message>
        <source>The two %1 tiles did not merge</source>
        <translation>Las dos fichas de %1 no se unieron</translation>
    </message>
    <message>
        <source>Two %1 tiles were not lined up</source>
        <translation>Dos fichas de %1 no quedaron alineadas</translation>
    </message>
    <message>
        <source>The %1 was trapped among larger tiles</source>
        <translation>El %1 quedó encerrado entre fichas mayores</translation>
    </message>
    <message>
        <source>The %1 was wedged between %2 and %3</source>
        <translation>El %1 quedó encajado entre el %2 y el %3</translation>
    </message>
    <message>
        <source>Two %1 tiles stayed apart</source>
        <translation>Dos fichas de %1 quedaron separadas</translation>
    </message>
    <message>
        <source>%1 was left in the middle</source>
        <translation>El %1 quedó en el centro</translation>
    </message>
    <message>
        <source>The board was left more crowded</source>
        <translation>El tablero quedó más lleno</translation>
    </message>
    <message>
        <source>The tiles around %1 fell out of order</source>
        <translation>Las fichas junto al %1 se desordenaron</translation>
    </message>
    <message>
        <source>The next moves became harder</source>
        <translation>Las jugadas siguientes se complicaron</translation>
    </message>
    <message>
        <source>%1 lowers the risk of losing</source>
        <translation>%1 reduce el riesgo de perder</translation>
    </message>
    <message>
        <source>%1 keeps %2 in its corner</source>
        <translation>%1 mantiene el %2 en su esquina</translation>
    </message>
    <message>
        <source>%1 keeps the anchor row on its wall</source>
        <translation>%1 mantiene la fila ancla en su borde</translation>
    </message>
    <message>
        <source>%1 puts %2 in a corner</source>
        <translation>%1 lleva el %2 a una esquina</translation>
    </message>
    <message>
        <source>%1 leaves the anchor row full</source>
        <translation>%1 deja llena la fila ancla</translation>
    </message>
    <message>
        <source>%1 merges the two %2 tiles</source>
        <translation>%1 une las dos fichas de %2</translation>
    </message>
    <message>
        <source>%1 lines up two %2 tiles</source>
        <translation>%1 alinea dos fichas de %2</translation>
    </message>
    <message>
        <source>%1 keeps the %2 from being trapped</source>
        <translation>%1 evita que el %2 quede encerrado</translation>
    </message>
    <message>
        <source>%1 leaves %2 beside %3</source>
        <translation>%1 deja el %2 junto al %3</translation>
    </message>
    <message>
        <source>%1 leaves two %2 tiles closer together</source>
        <translation>%1 deja más cerca dos fichas de %2</translation>
    </message>
    <message>
        <source>%1 leaves %2 against a wall</source>
        <translation>%1 deja el %2 junto a un borde</translation>
    </message>
    <message>
        <source>%1 makes room for the next moves</source>
        <translation>%1 hace sitio para las jugadas siguientes</translation>
    </message>
    <message>
        <source>%1 frees more cells</source>
        <translation>%1 libera más casillas</translation>
    </message>
    <message>
        <source>%1 keeps the tiles in order</source>
        <translation>%1 mantiene las fichas en orden</translation>
    </message>
    <message>
        <source>%1 leads to easier boards</source>
        <translation>%1 lleva a tableros más fáciles</translation>
    </message>
    <message>
        <source>%1, which is worth leaving the corner for.</source>
        <extracomment>%1 is a whole clause, such as &quot;Up merges the two 64 tiles&quot;.</extracomment>
        <translation>%1, y por eso vale la pena dejar la esquina.</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <translation>Jugaste %1.</translation>
    </message>
    <message>
        <source>%1, but here that costs little.</source>
        <extracomment>%1 is a whole clause, such as &quot;256 left its corner&quot;.</extracomment>
        <translation>%1, pero aquí eso cuesta poco.</translation>
    </message>
    <message>
        <source>No %1 ended up beside %2</source>
        <translation>No quedó ningún %1 junto al %2</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>the board is %1x%2, but each side must be 2 to 8</source>
        <translation>el tablero es de %1x%2, pero cada lado debe medir de 2 a 8</translation>
    </message>
    <message>
        <source>there is nothing to read: the text is empty</source>
        <translation>no hay nada que leer: el texto está vacío</translation>
    </message>
    <message>
        <source>this is not a game record, a game code, a board or another program&apos;s saved game</source>
        <translation>no es un registro de partida, un código, un tablero ni una partida guardada de otro programa</translation>
    </message>
    <message>
        <source>this is not a board: write rows of tiles, such as &quot;2 2 0/0 4 0/0 0 0&quot;</source>
        <translation>no es un tablero: escribe filas de fichas, como «2 2 0/0 4 0/0 0 0»</translation>
    </message>
    <message>
        <source>the game code is mistyped or cut short</source>
        <translation>el código está mal escrito o incompleto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not agree with the rest of the record</source>
        <translation>«%1» no concuerda con el resto del registro</translation>
    </message>
    <message>
        <source>this record is in format %1, which needs a newer Twenty48</source>
        <translation>este registro usa el formato %1, que requiere un Twenty48 más reciente</translation>
    </message>
    <message>
        <source>the record was changed after it was saved: its check is wrong</source>
        <translation>el registro se modificó después de guardarlo: su suma de control no coincide</translation>
    </message>
    <message>
        <source>found &quot;%1&quot; where &quot;%2&quot; belongs</source>
        <translation>aparece «%1» donde debería ir «%2»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3</source>
        <translation>«%1» no es un número entero entre %2 y %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile: a cell holds 0 or a power of two from 2 to 2^62</source>
        <translation>«%1» no es una ficha: una casilla contiene 0 o una potencia de dos entre 2 y 2^62</translation>
    </message>
    <message>
        <source>the number of cells in row %1 is %2, but should be %3</source>
        <translation>el número de casillas de la fila %1 es %2, pero debería ser %3</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>hay más de %1 niveles de corchetes</translation>
    </message>
    <message>
        <source>this is too large: the limit for its format is %1 MiB</source>
        <translation>es demasiado grande: el límite de su formato es de %1 MiB</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; is missing or of the wrong kind</source>
        <translation>la entrada «%1» falta o es de un tipo incorrecto</translation>
    </message>
    <message>
        <source>the text stops early: its end is missing</source>
        <translation>el texto se corta: falta el final</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong in a 2048verse replay</source>
        <translation>«%1» no corresponde a una repetición de 2048verse</translation>
    </message>
    <message>
        <source>a new tile must be a 2 or a 4</source>
        <translation>una ficha nueva debe ser un 2 o un 4</translation>
    </message>
    <message>
        <source>a starting tile is on a cell that is not free</source>
        <translation>una ficha inicial está en una casilla ocupada</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>no es JSON válido</translation>
    </message>
    <message>
        <source>the board is not the size that the rules give</source>
        <translation>el tablero no tiene el tamaño que indican las reglas</translation>
    </message>
    <message>
        <source>the board is empty: it needs at least one tile</source>
        <translation>el tablero está vacío: necesita al menos una ficha</translation>
    </message>
    <message>
        <source>some of the game&apos;s moves are missing</source>
        <translation>faltan algunas jugadas de la partida</translation>
    </message>
    <message>
        <source>move %1 is blocked: it moves no tile</source>
        <translation>la jugada %1 está bloqueada: no mueve ninguna ficha</translation>
    </message>
    <message>
        <source>move %1 has the wrong number of new tiles: the rules give %2</source>
        <translation>la jugada %1 tiene un número incorrecto de fichas nuevas: las reglas indican %2</translation>
    </message>
    <message>
        <source>move %1 puts its new tile on a cell that is not free</source>
        <translation>la jugada %1 pone su ficha nueva en una casilla ocupada</translation>
    </message>
    <message>
        <source>move %1 adds a %2, which these rules never deal</source>
        <translation>la jugada %1 añade un %2, que estas reglas nunca reparten</translation>
    </message>
    <message>
        <source>the share of fours is %1, but must be 0 to 100</source>
        <translation>la proporción de cuatros es %1, pero debe estar entre 0 y 100</translation>
    </message>
    <message>
        <source>new tiles a move is %1, but must be 1 to 4</source>
        <translation>el número de fichas nuevas por jugada es %1, pero debe estar entre 1 y 4</translation>
    </message>
    <message>
        <source>the goal must be a power of two from 4 to 2^62</source>
        <translation>la meta debe ser una potencia de dos entre 4 y 2^62</translation>
    </message>
    <message>
        <source>this output moves the terminal&apos;s cursor: copy the board from the screen instead</source>
        <translation>esta salida mueve el cursor del terminal: copia el tablero de la pantalla</translation>
    </message>
    <message>
        <source>this is a %1 replay, a format that Twenty48 does not read</source>
        <translation>es una repetición de %1, un formato que Twenty48 no lee</translation>
    </message>
    <message>
        <source>this is not a format that Twenty48 reads: it is no record or replay, and nothing else is over %1 MiB</source>
        <translation>no es un formato que Twenty48 lea: no es un registro ni una repetición, y nada más supera %1 MiB</translation>
    </message>
    <message>
        <source>a position link has 8, 9, 12, 16 or 25 digits, but this one has %1</source>
        <translation>un enlace de posición tiene 8, 9, 12, 16 o 25 dígitos, pero este tiene %1</translation>
    </message>
    <message>
        <source>it is not clear whether this line is a row of the board</source>
        <translation>no está claro si esta línea es una fila del tablero</translation>
    </message>
    <message>
        <source>the walls leave %1 free cells, and a table can have at most %2</source>
        <translation>los muros dejan %1 casillas libres y una tabla admite %2 como máximo</translation>
    </message>
    <message>
        <source>a table of %1 free cells to %2 would take about %3 GB of memory, and the limit is %4 GB</source>
        <translation>una tabla de %1 casillas libres hasta %2 ocuparía unos %3 GB de memoria y el límite es de %4 GB</translation>
    </message>
    <message>
        <source>endgames are solved on boards of up to 4 rows and 4 columns</source>
        <translation>los finales se resuelven en tableros de hasta 4 filas y 4 columnas</translation>
    </message>
    <message>
        <source>endgames are solved for one new tile a move</source>
        <translation>los finales se resuelven con una ficha nueva por jugada</translation>
    </message>
    <message>
        <source>an endgame&apos;s goal must be from %1 to %2</source>
        <translation>el objetivo de un final debe estar entre %1 y %2</translation>
    </message>
    <message>
        <source>the board has no wall: no tile is %1 or more</source>
        <translation>el tablero no tiene muros: ninguna ficha vale %1 o más</translation>
    </message>
    <message>
        <source>there is no score in these settings: 2048-Qt stores one once you have scored</source>
        <translation>estos ajustes no contienen ninguna puntuación: 2048-Qt la guarda cuando ya has puntuado</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; if it is a text file, save it as UTF-8</source>
        <translation>no es texto UTF-8; si es un archivo de texto, guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>the code of a %1 board has %2 digits, but this one has %3</source>
        <translation>el código de un tablero de %1 tiene %2 dígitos, pero este tiene %3</translation>
    </message>
    <message>
        <source>a second board begins here: give one board at a time</source>
        <translation>aquí empieza un segundo tablero: indica uno cada vez</translation>
    </message>
    <message>
        <source>it is not clear where this board&apos;s cells are: write 0 in each empty one, and nothing beside the rows</source>
        <translation>no está claro dónde están las casillas: escribe 0 en cada una vacía, y nada junto a las filas</translation>
    </message>
    <message>
        <source>the rows break off here: give one board, with no gap in it</source>
        <translation>las filas se interrumpen aquí: indica un solo tablero, sin huecos</translation>
    </message>
    <message>
        <source>a number stands alone beside the board: if it is the score, write &quot;Score&quot; before it</source>
        <translation>hay un número suelto junto al tablero: si es la puntuación, escribe «Score» delante</translation>
    </message>
    <message>
        <source>a table of %1 free cells to %2 has more boards than the solver can number</source>
        <translation>una tabla de %1 casillas libres hasta %2 tiene más tableros de los que se pueden numerar</translation>
    </message>
    <message>
        <source>move %1 comes after the time limit</source>
        <translation>el movimiento %1 llega después del límite de tiempo</translation>
    </message>
    <message>
        <source>the time limit must be 1 to 86400 seconds</source>
        <translation>el límite de tiempo debe ser de 1 a 86400 segundos</translation>
    </message>
</context>
<context>
    <name>LessonRow</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Completada</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Slide and merge</source>
        <translation>Desliza y fusiona</translation>
    </message>
    <message>
        <source>Equal tiles merge, and each merge frees a cell.</source>
        <translation>Las fichas iguales se fusionan, y cada fusión libera una casilla.</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe. Every tile slides as far as it can.</source>
        <translation>Pulsa una flecha o desliza. Cada ficha avanza todo lo que puede.</translation>
    </message>
    <message>
        <source>After each move a new tile appears: a 2, or now and then a 4.</source>
        <translation>Tras cada jugada aparece una ficha nueva: un 2 o, a veces, un 4.</translation>
    </message>
    <message>
        <source>Two equal tiles merge when they meet. Push these together, in any direction.</source>
        <translation>Dos fichas iguales se fusionan al chocar. Junta estas, en cualquier dirección.</translation>
    </message>
    <message>
        <source>2 and 2 make 4. Then 4 and 4 make 8, and so on up to 2048.</source>
        <translation>2 y 2 dan 4. Luego 4 y 4 dan 8, y así hasta 2048.</translation>
    </message>
    <message>
        <source>Tiles merge only in the direction that you push. Merge the two 16s.</source>
        <translation>Las fichas solo se fusionan en la dirección en que empujas. Fusiona los dos 16.</translation>
    </message>
    <message>
        <source>One above the other, they merge with Up or Down.</source>
        <translation>Una sobre otra, se fusionan con Arriba o Abajo.</translation>
    </message>
    <message>
        <source>Empty cells between two tiles do not matter. Merge both marked pairs in one move.</source>
        <translation>Las casillas vacías en medio no importan. Fusiona los dos pares marcados en una jugada.</translation>
    </message>
    <message>
        <source>One move merges every pair that lies in its direction.</source>
        <translation>Una jugada fusiona todos los pares que están en su dirección.</translation>
    </message>
    <message>
        <source>The game ends when nothing can move. This board is full, but one pair is left. Find it.</source>
        <translation>La partida acaba cuando nada puede moverse. El tablero está lleno, pero queda un par. Búscalo.</translation>
    </message>
    <message>
        <source>Every merge frees a cell, and free cells keep you in the game.</source>
        <translation>Cada fusión libera una casilla, y las casillas libres te mantienen en juego.</translation>
    </message>
    <message>
        <source>Keep a corner</source>
        <translation>Mantén una esquina</translation>
    </message>
    <message>
        <source>Your largest tile stays in one corner, all game.</source>
        <translation>Tu ficha mayor se queda en una esquina toda la partida.</translation>
    </message>
    <message>
        <source>A large tile is least in the way in a corner. Slide 256 into the bottom left one.</source>
        <translation>Una ficha grande estorba menos en una esquina. Lleva el 256 a la de abajo a la izquierda.</translation>
    </message>
    <message>
        <source>Any corner works, if you stick to it. These lessons use the bottom left.</source>
        <translation>Sirve cualquier esquina, si no la cambias. Estas lecciones usan la de abajo a la izquierda.</translation>
    </message>
    <message>
        <source>Two directions can never pull 256 out of this corner. Play either one.</source>
        <translation>Dos direcciones nunca sacan el 256 de esta esquina. Juega una de ellas.</translation>
    </message>
    <message>
        <source>Left and Down push toward the corner. They are your everyday moves.</source>
        <translation>Izquierda y Abajo empujan hacia la esquina. Son tus jugadas habituales.</translation>
    </message>
    <message>
        <source>Left is blocked here. Find the move that leaves 256 where it is.</source>
        <translation>Aquí Izquierda está bloqueada. Busca la jugada que deja el 256 donde está.</translation>
    </message>
    <message>
        <source>When one everyday move is blocked, try the other first.</source>
        <translation>Si una jugada habitual está bloqueada, prueba primero la otra.</translation>
    </message>
    <message>
        <source>Merge the two 512s so that the result lands in the corner.</source>
        <translation>Fusiona los dos 512 de modo que el resultado quede en la esquina.</translation>
    </message>
    <message>
        <source>Merge toward the corner, and your largest tile never has to travel.</source>
        <translation>Fusiona hacia la esquina y tu ficha mayor nunca tendrá que moverse.</translation>
    </message>
    <message>
        <source>1024 has slipped out. Bring it back before a new tile takes its place.</source>
        <translation>El 1024 se ha salido. Devuélvelo antes de que una ficha nueva ocupe su lugar.</translation>
    </message>
    <message>
        <source>Now make a move that keeps it there.</source>
        <translation>Ahora haz una jugada que lo deje ahí.</translation>
    </message>
    <message>
        <source>If your largest tile slips out, put it back at once.</source>
        <translation>Si tu ficha mayor se sale, devuélvela enseguida.</translation>
    </message>
    <message>
        <source>Fill the anchor row</source>
        <translation>Llena la fila ancla</translation>
    </message>
    <message>
        <source>A full bottom row with no pair cannot slide, so Right is safe.</source>
        <translation>Una fila inferior llena y sin pares no se desliza, así que Derecha es segura.</translation>
    </message>
    <message>
        <source>The bottom row is your anchor row. With a gap in it, Right would pull 128 out of its corner. Close the gap.</source>
        <translation>La fila inferior es tu fila ancla. Con un hueco, Derecha sacaría el 128 de su esquina. Cierra el hueco.</translation>
    </message>
    <message>
        <source>Four tiles, and no equal neighbours: the row is locked.</source>
        <translation>Cuatro fichas y ninguna vecina igual: la fila está fija.</translation>
    </message>
    <message>
        <source>Left and Down are blocked, but the anchor row is locked. Which move leaves it alone?</source>
        <translation>Izquierda y Abajo están bloqueadas, pero la fila ancla está fija. ¿Qué jugada no la toca?</translation>
    </message>
    <message>
        <source>A locked row gives you a third safe move: Right.</source>
        <translation>Una fila fija te da una tercera jugada segura: Derecha.</translation>
    </message>
    <message>
        <source>The two 8s can wait. Lock the row first.</source>
        <translation>Los dos 8 pueden esperar. Fija primero la fila.</translation>
    </message>
    <message>
        <source>The 8s are still there, and now you can merge them from either side.</source>
        <translation>Los 8 siguen ahí, y ahora puedes fusionarlos hacia cualquier lado.</translation>
    </message>
    <message>
        <source>This row is full but not locked, because equal neighbours merge. Merge them toward the corner.</source>
        <translation>Esta fila está llena pero no fija, porque las vecinas iguales se fusionan. Fusiónalas hacia la esquina.</translation>
    </message>
    <message>
        <source>That opened a gap. Fill it.</source>
        <translation>Se ha abierto un hueco. Llénalo.</translation>
    </message>
    <message>
        <source>After each merge in the anchor row, fill it again.</source>
        <translation>Tras cada fusión en la fila ancla, vuelve a llenarla.</translation>
    </message>
    <message>
        <source>No marks this time. Look at the anchor row, then move.</source>
        <translation>Esta vez sin marcas. Mira la fila ancla y luego juega.</translation>
    </message>
    <message>
        <source>Before every Right, check that the anchor row is locked.</source>
        <translation>Antes de cada Derecha, comprueba que la fila ancla está fija.</translation>
    </message>
    <message>
        <source>The forbidden direction</source>
        <translation>La dirección prohibida</translation>
    </message>
    <message>
        <source>Avoid Up, and never let it become your only move.</source>
        <translation>Evita Arriba, y no dejes que sea tu única jugada.</translation>
    </message>
    <message>
        <source>Up lifts your large tiles off the wall, and new tiles get in under them. Play anything else.</source>
        <translation>Arriba levanta tus fichas grandes del borde, y las nuevas se cuelan debajo. Juega cualquier otra.</translation>
    </message>
    <message>
        <source>Three directions are enough for almost the whole game.</source>
        <translation>Tres direcciones bastan para casi toda la partida.</translation>
    </message>
    <message>
        <source>Up would merge the 16s, but it is not the only move that does.</source>
        <translation>Arriba fusionaría los 16, pero no es la única jugada que lo hace.</translation>
    </message>
    <message>
        <source>Whatever Up can merge, Down can merge too.</source>
        <translation>Todo lo que fusiona Arriba, lo fusiona también Abajo.</translation>
    </message>
    <message>
        <source>Three full rows with no pair leave only Up. You are one tile from three full rows: make room.</source>
        <translation>Con tres filas llenas y sin pares solo queda Arriba. Te falta una ficha para llenarlas: haz sitio.</translation>
    </message>
    <message>
        <source>Merge before the third row fills, and you keep your choice of moves.</source>
        <translation>Fusiona antes de que se llene la tercera fila y podrás seguir eligiendo.</translation>
    </message>
    <message>
        <source>No merge this time. Slide the topmost tiles so that a pair is left, whatever tile comes.</source>
        <translation>Esta vez no hay fusión. Desliza las fichas de arriba para que quede un par, salga lo que salga.</translation>
    </message>
    <message>
        <source>One 4 is now on top of another, so Down will be free.</source>
        <translation>Ahora hay un 4 encima de otro, así que Abajo estará libre.</translation>
    </message>
    <message>
        <source>One side move could leave you with only Up. Picture a new 2 or 4 in the gap, and play the other.</source>
        <translation>Una jugada lateral podría dejarte solo Arriba. Imagina un 2 o un 4 en el hueco y juega la otra.</translation>
    </message>
    <message>
        <source>A 2 in the gap would merge with the 2 beside it, and a 4 with the 4 below.</source>
        <translation>Un 2 en el hueco se fusionaría con el 2 de al lado, y un 4 con el 4 de abajo.</translation>
    </message>
    <message>
        <source>Take your merges</source>
        <translation>Aprovecha las fusiones</translation>
    </message>
    <message>
        <source>Look for pairs before each move, the largest first.</source>
        <translation>Busca pares antes de cada jugada, primero los mayores.</translation>
    </message>
    <message>
        <source>Two equal tiles take up two cells where one would do. Merge the 128s.</source>
        <translation>Dos fichas iguales ocupan dos casillas donde bastaría una. Fusiona los 128.</translation>
    </message>
    <message>
        <source>You gained a cell, and the two 256s are ready to merge next.</source>
        <translation>Has ganado una casilla, y los dos 256 están listos para fusionarse.</translation>
    </message>
    <message>
        <source>Left and Right both merge the 32s. Only one of them is safe.</source>
        <translation>Izquierda y Derecha fusionan los 32. Solo una de las dos es segura.</translation>
    </message>
    <message>
        <source>Take the merge in the direction that keeps your corner.</source>
        <translation>Fusiona en la dirección que conserva tu esquina.</translation>
    </message>
    <message>
        <source>You can merge the 2s or the 16s. Take the larger pair.</source>
        <translation>Puedes fusionar los 2 o los 16. Elige el par mayor.</translation>
    </message>
    <message>
        <source>Small pairs come along all the time. Large ones are hard to bring together again.</source>
        <translation>Los pares pequeños salen a cada rato. Los grandes cuesta volver a juntarlos.</translation>
    </message>
    <message>
        <source>Count the pairs in each direction, and free as many cells as you safely can.</source>
        <translation>Cuenta los pares en cada dirección y libera todas las casillas que puedas sin riesgo.</translation>
    </message>
    <message>
        <source>Three merges in one move, and the board has room again.</source>
        <translation>Tres fusiones en una jugada, y vuelve a haber sitio.</translation>
    </message>
    <message>
        <source>Down would merge two small pairs. Is there something better?</source>
        <translation>Abajo fusionaría dos pares pequeños. ¿Hay algo mejor?</translation>
    </message>
    <message>
        <source>Merge the largest pair first. The small ones can usually wait.</source>
        <translation>Fusiona primero el par mayor. Los pequeños suelen poder esperar.</translation>
    </message>
    <message>
        <source>Build a chain</source>
        <translation>Forma una cadena</translation>
    </message>
    <message>
        <source>Keep tiles in falling order, so that one merge leads to the next.</source>
        <translation>Ordena las fichas de mayor a menor para que una fusión lleve a otra.</translation>
    </message>
    <message>
        <source>This is a chain: each tile is half the one before. It grows from its small end. Bring the other 32 above that end.</source>
        <translation>Esto es una cadena: cada ficha es la mitad de la anterior. Crece por su extremo menor. Pon encima el otro 32.</translation>
    </message>
    <message>
        <source>Now merge the two 32s.</source>
        <translation>Ahora fusiona los dos 32.</translation>
    </message>
    <message>
        <source>The new 64 lands beside its equal. In a chain, each merge sets up the next.</source>
        <translation>El nuevo 64 queda junto a su igual. En una cadena, cada fusión prepara la siguiente.</translation>
    </message>
    <message>
        <source>Set off the chain, and make 256 in three moves.</source>
        <translation>Desata la cadena y forma un 256 en tres jugadas.</translation>
    </message>
    <message>
        <source>Four tiles became one, and 512 never moved.</source>
        <translation>Cuatro fichas se han hecho una, y el 512 no se ha movido.</translation>
    </message>
    <message>
        <source>At the wall the chain turns, and runs back along the row above. Merge the 16s toward its end.</source>
        <translation>En el borde la cadena gira y vuelve por la fila de encima. Fusiona los 16 hacia su extremo.</translation>
    </message>
    <message>
        <source>32 sits on 32, and the smaller tiles line up behind it.</source>
        <translation>El 32 queda sobre el 32, y las fichas menores se alinean detrás.</translation>
    </message>
    <message>
        <source>The next link after 64 is 32. Build it just above the 64, in two moves.</source>
        <translation>Tras el 64, el siguiente eslabón es el 32. Fórmalo justo encima del 64, en dos jugadas.</translation>
    </message>
    <message>
        <source>While the anchor row is locked, build the row above it toward the right.</source>
        <translation>Mientras la fila ancla esté fija, construye la de encima hacia la derecha.</translation>
    </message>
    <message>
        <source>Feed the chain</source>
        <translation>Alimenta la cadena</translation>
    </message>
    <message>
        <source>With nothing to merge, line up a pair for the next move.</source>
        <translation>Si no hay nada que fusionar, alinea un par para la próxima jugada.</translation>
    </message>
    <message>
        <source>Nothing merges yet, so prepare a merge. Put one 16 above the other.</source>
        <translation>Aún no se fusiona nada, así que prepáralo. Pon un 16 encima del otro.</translation>
    </message>
    <message>
        <source>The 16s are lined up, and so are the 4s. Down would merge both pairs.</source>
        <translation>Los 16 están alineados, y los 4 también. Abajo fusionaría ambos pares.</translation>
    </message>
    <message>
        <source>Line up the two 64s.</source>
        <translation>Alinea los dos 64.</translation>
    </message>
    <message>
        <source>Now merge them.</source>
        <translation>Ahora fusiónalos.</translation>
    </message>
    <message>
        <source>Line up, then merge: most of the game is these two steps.</source>
        <translation>Alinear y fusionar: casi todo el juego son esos dos pasos.</translation>
    </message>
    <message>
        <source>Think where a merged tile will land. Merge the 32s so that the result sits on the 64.</source>
        <translation>Piensa dónde caerá la ficha fusionada. Fusiona los 32 para que el resultado quede sobre el 64.</translation>
    </message>
    <message>
        <source>A good merge prepares the next one.</source>
        <translation>Una buena fusión prepara la siguiente.</translation>
    </message>
    <message>
        <source>A merge shortens its row, and the tiles behind it follow. Use that to line up the 64s.</source>
        <translation>Una fusión acorta su fila, y las fichas de detrás avanzan. Úsalo para alinear los 64.</translation>
    </message>
    <message>
        <source>Merging the 16s pulled 64 along by one cell.</source>
        <translation>Al fusionar los 16, el 64 ha avanzado una casilla.</translation>
    </message>
    <message>
        <source>Feed the end of the chain: turn this 32 into 64 in two moves.</source>
        <translation>Alimenta el extremo de la cadena: convierte este 32 en 64 en dos jugadas.</translation>
    </message>
    <message>
        <source>Build each tile next to the one that it will join.</source>
        <translation>Forma cada ficha junto a aquella con la que se unirá.</translation>
    </message>
    <message>
        <source>Keep small tiles free</source>
        <translation>No encierres fichas</translation>
    </message>
    <message>
        <source>Small tiles belong on top of large ones, never under them.</source>
        <translation>Las fichas pequeñas van encima de las grandes, nunca debajo.</translation>
    </message>
    <message>
        <source>A small tile under a large one is hard to reach. Slide sideways without putting 16 on a smaller tile.</source>
        <translation>Una ficha pequeña bajo una grande es difícil de alcanzar. Desliza de lado sin poner el 16 sobre una menor.</translation>
    </message>
    <message>
        <source>Every column still grows toward the bottom.</source>
        <translation>Todas las columnas siguen creciendo hacia abajo.</translation>
    </message>
    <message>
        <source>Merge the two 2s, and watch where 16 ends up.</source>
        <translation>Fusiona los dos 2 y fíjate en dónde acaba el 16.</translation>
    </message>
    <message>
        <source>16 stays on 64, and the new 4 can merge with the one below it.</source>
        <translation>El 16 sigue sobre el 64, y el nuevo 4 puede fusionarse con el de abajo.</translation>
    </message>
    <message>
        <source>A 2 is stuck between two 64s. It cannot get out, so make it grow.</source>
        <translation>Un 2 está atrapado entre dos 64. No puede salir, así que hazlo crecer.</translation>
    </message>
    <message>
        <source>Keep feeding a trapped tile until it matches its neighbours.</source>
        <translation>Alimenta una ficha atrapada hasta que iguale a sus vecinas.</translation>
    </message>
    <message>
        <source>16 covers the trapped 4. Move it off, and bring the other 4 there instead.</source>
        <translation>El 16 tapa al 4 atrapado. Apártalo y pon ahí el otro 4.</translation>
    </message>
    <message>
        <source>Now feed the trapped tile.</source>
        <translation>Ahora alimenta la ficha atrapada.</translation>
    </message>
    <message>
        <source>Uncover it, line up its equal, and merge.</source>
        <translation>Destápala, alinea su igual y fusiona.</translation>
    </message>
    <message>
        <source>No marks this time. Which move buries no small tile?</source>
        <translation>Esta vez sin marcas. ¿Qué jugada no entierra ninguna ficha pequeña?</translation>
    </message>
    <message>
        <source>Before a side move, look at what each large tile will land on.</source>
        <translation>Antes de una jugada lateral, mira sobre qué caerá cada ficha grande.</translation>
    </message>
    <message>
        <source>Get out of trouble</source>
        <translation>Sal de apuros</translation>
    </message>
    <message>
        <source>After a forced Up, come straight down. Grow a tile that takes your corner.</source>
        <translation>Tras un Arriba forzado, baja enseguida. Haz crecer la ficha que ocupe tu esquina.</translation>
    </message>
    <message>
        <source>Sometimes Up is the only move left. Play it.</source>
        <translation>A veces solo queda Arriba. Juégala.</translation>
    </message>
    <message>
        <source>The corner is still empty. Get 512 back into it.</source>
        <translation>La esquina sigue vacía. Devuelve el 512 a ella.</translation>
    </message>
    <message>
        <source>After a forced Up, come straight back down.</source>
        <translation>Tras un Arriba forzado, vuelve a bajar enseguida.</translation>
    </message>
    <message>
        <source>Someone pressed Up by mistake. Repair the damage.</source>
        <translation>Alguien ha pulsado Arriba por error. Repara el daño.</translation>
    </message>
    <message>
        <source>One slip rarely loses the game, if you mend it at once.</source>
        <translation>Un desliz rara vez pierde la partida, si lo arreglas enseguida.</translation>
    </message>
    <message>
        <source>A 2 has taken your corner. Leave the large tiles where they are, and keep the cell above the 2 open.</source>
        <translation>Un 2 ha ocupado tu esquina. No muevas las fichas grandes y deja libre la casilla sobre el 2.</translation>
    </message>
    <message>
        <source>The row is still locked, and new tiles can reach the 2.</source>
        <translation>La fila sigue fija, y las fichas nuevas pueden llegar al 2.</translation>
    </message>
    <message>
        <source>This tile in the corner has already grown to 16. Keep feeding it.</source>
        <translation>La ficha de la esquina ya ha crecido hasta 16. Sigue alimentándola.</translation>
    </message>
    <message>
        <source>Grow it until it can merge with the tile beside it.</source>
        <translation>Hazla crecer hasta que pueda fusionarse con la de al lado.</translation>
    </message>
    <message>
        <source>The corner tile has caught up with its neighbour. Take the corner back.</source>
        <translation>La ficha de la esquina ha alcanzado a su vecina. Recupera la esquina.</translation>
    </message>
    <message>
        <source>Your largest tile is home again.</source>
        <translation>Tu ficha mayor vuelve a estar en casa.</translation>
    </message>
    <message>
        <source>Survive a full board</source>
        <translation>Resiste sin espacio</translation>
    </message>
    <message>
        <source>With one cell left, check what a new 2 or 4 would do.</source>
        <translation>Con una sola casilla libre, comprueba qué haría un 2 o un 4 nuevo.</translation>
    </message>
    <message>
        <source>Only one cell is empty, and a careless move can end the game. Make room.</source>
        <translation>Solo queda una casilla vacía, y un descuido puede acabar la partida. Haz sitio.</translation>
    </message>
    <message>
        <source>On a crowded board, slow down and look for merges first.</source>
        <translation>Con el tablero lleno, ve despacio y busca primero fusiones.</translation>
    </message>
    <message>
        <source>Nothing merges, so the next tile will fill the board. Choose a move that leaves a pair.</source>
        <translation>Nada se fusiona, así que la próxima ficha llenará el tablero. Elige una jugada que deje un par.</translation>
    </message>
    <message>
        <source>Two pairs are lined up, so you will have a move whatever comes.</source>
        <translation>Hay dos pares alineados: tendrás jugada salga lo que salga.</translation>
    </message>
    <message>
        <source>Every move merges two 4s. Find the one that leaves a pair and keeps your corner.</source>
        <translation>Todas las jugadas fusionan dos 4. Busca la que deja un par y conserva tu esquina.</translation>
    </message>
    <message>
        <source>Look at the board that a merge leaves, not only at the merge.</source>
        <translation>Mira el tablero que deja una fusión, no solo la fusión.</translation>
    </message>
    <message>
        <source>Only Up and Down are possible. Which one leaves a pair?</source>
        <translation>Solo son posibles Arriba y Abajo. ¿Cuál deja un par?</translation>
    </message>
    <message>
        <source>Staying in the game comes before every other rule, even the one against Up.</source>
        <translation>Seguir en juego va antes que cualquier regla, incluso la de evitar Arriba.</translation>
    </message>
    <message>
        <source>Work your way out in two moves. Leave a pair each time.</source>
        <translation>Sal del apuro en dos jugadas. Deja un par cada vez.</translation>
    </message>
    <message>
        <source>Each merge left a pair for the next move.</source>
        <translation>Cada fusión ha dejado un par para la jugada siguiente.</translation>
    </message>
    <message>
        <source>Reach 2048</source>
        <translation>Llega a 2048</translation>
    </message>
    <message>
        <source>Stay patient, and let the chain fold into the corner.</source>
        <translation>Ten paciencia y deja que la cadena se pliegue hacia la esquina.</translation>
    </message>
    <message>
        <source>Near the end, large tiles leave little room. Merge the 32s so that the chain can use the result.</source>
        <translation>Cerca del final, las fichas grandes dejan poco sitio. Fusiona los 32 de modo que le sirva a la cadena.</translation>
    </message>
    <message>
        <source>64 sits on 64. Together they make the 128 that the chain needs.</source>
        <translation>El 64 queda sobre el 64. Juntos forman el 128 que necesita la cadena.</translation>
    </message>
    <message>
        <source>Do not hurry now. One side move could force you Up, so play the other.</source>
        <translation>Ahora, sin prisa. Una jugada lateral podría forzarte a ir Arriba, así que juega la otra.</translation>
    </message>
    <message>
        <source>A new 2 or 4 in the gap would find a partner.</source>
        <translation>Un 2 o un 4 nuevo en el hueco encontraría pareja.</translation>
    </message>
    <message>
        <source>The board is tightest just before the win. Make room first.</source>
        <translation>Justo antes de ganar es cuando menos sitio hay. Haz sitio primero.</translation>
    </message>
    <message>
        <source>The large tiles can wait. They are safe in a locked row.</source>
        <translation>Las fichas grandes pueden esperar. En una fila fija están a salvo.</translation>
    </message>
    <message>
        <source>One more 128 completes the chain. Bring it to the end, and merge it.</source>
        <translation>Un 128 más completa la cadena. Llévalo al extremo y fusiónalo.</translation>
    </message>
    <message>
        <source>From here the chain does the rest.</source>
        <translation>A partir de aquí, la cadena hace el resto.</translation>
    </message>
    <message>
        <source>Everything is in place. Make 2048 in the corner, in four moves.</source>
        <translation>Todo está listo. Forma el 2048 en la esquina, en cuatro jugadas.</translation>
    </message>
    <message>
        <source>2048! Keep the corner, lock the row and feed the chain, and you can do this in a game of your own.</source>
        <translation>¡2048! Mantén la esquina, fija la fila y alimenta la cadena, y lo lograrás en tu propia partida.</translation>
    </message>
</context>
<context>
    <name>MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>The numbers were read as exponents: 1 is a 2, and 3 is an 8.</source>
        <translation>Los números se leyeron como exponentes: 1 es un 2, y 3 es un 8.</translation>
    </message>
    <message>
        <source>The code&apos;s first digit was taken for the top left cell.</source>
        <translation>El primer dígito del código se tomó por la casilla superior izquierda.</translation>
    </message>
    <message>
        <source>The cells were laid out as %1, row by row.</source>
        <translation>Las casillas se dispusieron como %1, fila por fila.</translation>
    </message>
    <message>
        <source>The file&apos;s name has no grid3, grid4 or grid5 in it, so its scores are taken to be for 4x4.</source>
        <translation>El nombre del archivo no contiene grid3, grid4 ni grid5, así que sus puntuaciones se toman por las de 4x4.</translation>
    </message>
    <message>
        <source>The score, %1, was taken from line %2.</source>
        <translation>La puntuación, %1, se tomó de la línea %2.</translation>
    </message>
    <message>
        <source>The space at the end was read as a move.</source>
        <translation>El espacio del final se leyó como un movimiento.</translation>
    </message>
    <message>
        <source>Each f was taken for a wall, and given a different value from 32768 up.</source>
        <translation>Cada f se tomó como un muro y recibió un valor distinto a partir de 32768.</translation>
    </message>
    <message>
        <source>Only twos were assumed, as is usual in GNOME 2048.</source>
        <translation>Se han supuesto solo doses, como es habitual en GNOME 2048.</translation>
    </message>
</context>
<context>
    <name>ReportWords</name>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>En progreso</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>You won, and built %1.</source>
        <translation>Ganaste y formaste el %1.</translation>
    </message>
    <message>
        <source>You built %1, mostly without a corner.</source>
        <translation>Formaste el %1, casi siempre sin esquina.</translation>
    </message>
    <message>
        <source>You built %1, then had an unlucky tile.</source>
        <translation>Formaste el %1, y luego salió una mala ficha.</translation>
    </message>
    <message>
        <source>You built %1, then ran out of room.</source>
        <translation>Formaste el %1, y luego te quedaste sin sitio.</translation>
    </message>
    <message>
        <source>You have built %1 so far.</source>
        <translation>Por ahora has formado el %1.</translation>
    </message>
    <message>
        <source>You built %1, then missed a way into the corner.</source>
        <translation>Formaste el %1, y luego dejaste pasar la esquina.</translation>
    </message>
    <message>
        <source>You built %1, then let go of the corner.</source>
        <translation>Formaste el %1, y luego soltaste la esquina.</translation>
    </message>
    <message>
        <source>You built %1, then let go of the anchor row.</source>
        <translation>Formaste el %1, y luego soltaste la fila ancla.</translation>
    </message>
    <message>
        <source>You built %1, then passed over a merge.</source>
        <translation>Formaste el %1, y luego dejaste pasar una unión.</translation>
    </message>
    <message>
        <source>You built %1, then trapped a small tile.</source>
        <translation>Formaste el %1, y luego encerraste una ficha pequeña.</translation>
    </message>
    <message>
        <source>You built %1, then broke the chain.</source>
        <translation>Formaste el %1, y luego rompiste la cadena.</translation>
    </message>
    <message>
        <source>You built %1, then one move turned the game.</source>
        <translation>Formaste el %1, y luego una jugada cambió la partida.</translation>
    </message>
    <message>
        <source>On these boards the coach flags only risks that it can demonstrate.</source>
        <translation>En estos tableros el entrenador solo señala los riesgos que puede demostrar.</translation>
    </message>
    <message>
        <source>There were too few real decisions to rate your play.</source>
        <translation>Hubo muy pocas decisiones de verdad para valorar tu juego.</translation>
    </message>
    <message>
        <source>Your usual is %1.</source>
        <translation>Lo habitual en ti es %1.</translation>
    </message>
    <message>
        <source>Keep your corner</source>
        <translation>Mantén tu esquina</translation>
    </message>
    <message>
        <source>Hold the anchor row</source>
        <translation>Mantén la fila ancla</translation>
    </message>
    <message>
        <source>Take your merges</source>
        <translation>Aprovecha las fusiones</translation>
    </message>
    <message>
        <source>Keep small tiles free</source>
        <translation>No encierres fichas</translation>
    </message>
    <message>
        <source>Build a chain</source>
        <translation>Forma una cadena</translation>
    </message>
    <message>
        <source>Survive a full board</source>
        <translation>Resiste sin espacio</translation>
    </message>
    <message>
        <source>Build %1.</source>
        <translation>Forma el %1.</translation>
    </message>
    <message>
        <source>Keep your largest tile in one corner.</source>
        <translation>Mantén tu ficha mayor en una esquina.</translation>
    </message>
    <message>
        <source>Fill the anchor row before you slide along it.</source>
        <translation>Llena la fila ancla antes de mover a lo largo.</translation>
    </message>
    <message>
        <source>Keep your largest tiles against their wall.</source>
        <translation>Mantén tus fichas mayores en su borde.</translation>
    </message>
    <message>
        <source>Look for pairs before each move.</source>
        <translation>Busca parejas antes de cada jugada.</translation>
    </message>
    <message>
        <source>Keep small tiles away from the large ones.</source>
        <translation>Aleja las fichas pequeñas de las grandes.</translation>
    </message>
    <message>
        <source>Keep each tile beside its equal or its double.</source>
        <translation>Pon cada ficha junto a su igual o su doble.</translation>
    </message>
    <message>
        <source>On a full board, make sure a pair will be left.</source>
        <translation>Con el tablero lleno, deja siempre una pareja.</translation>
    </message>
    <message>
        <source>Goal met: %1</source>
        <translation>Objetivo cumplido: %1</translation>
    </message>
    <message>
        <source>Getting closer: %1</source>
        <translation>Más cerca: %1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>Aún no: %1</translation>
    </message>
    <message>
        <source>%1: accuracy %2 of 100.</source>
        <extracomment>%1 is a level, such as &quot;Steady&quot;.</extracomment>
        <translation>%1: precisión %2 de 100.</translation>
    </message>
    <message>
        <source>Reach the corner</source>
        <translation>Llega a la esquina</translation>
    </message>
    <message>
        <source>You built %1 in the time.</source>
        <translation>Formaste %1 en el tiempo dado.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>New assisted best</source>
        <translation>Nuevo récord con ayuda</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Nuevo récord</translation>
    </message>
    <message>
        <source>Daily done</source>
        <translation>Partida del día jugada</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Has ganado</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message numerus="yes">
        <source>No. %1 of %Ln game(s)</source>
        <translation>
            <numerusform>N.º %1 de %Ln partida</numerusform>
            <numerusform>N.º %1 de %Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>Your first %1</source>
        <translation>Tu primer %1</translation>
    </message>
    <message numerus="yes">
        <source>It took you %Ln game(s).</source>
        <translation>
            <numerusform>Te ha costado %Ln partida.</numerusform>
            <numerusform>Te ha costado %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln win(s).</source>
        <translation>
            <numerusform>Ya llevas %Ln victoria.</numerusform>
            <numerusform>Ya llevas %Ln victorias.</numerusform>
        </translation>
    </message>
    <message>
        <source>That stays your goal.</source>
        <translation>Sigue siendo tu objetivo.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ahora: %1</translation>
    </message>
    <message>
        <source>%1 needs a %2 tile</source>
        <extracomment>%1 is a medal, such as &quot;Gold&quot;; %2 is a tile.</extracomment>
        <translation>%1 pide un %2</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You beat your best</source>
        <translation>Superaste tu mejor partida</translation>
    </message>
    <message>
        <source>Your best stands</source>
        <translation>Tu mejor partida resiste</translation>
    </message>
    <message>
        <source>You beat your friend</source>
        <translation>Ganaste a tu amigo</translation>
    </message>
    <message>
        <source>Your friend wins</source>
        <translation>Gana tu amigo</translation>
    </message>
    <message>
        <source>You beat level %1</source>
        <translation>Ganaste al nivel %1</translation>
    </message>
    <message>
        <source>Level %1 wins</source>
        <translation>Gana el nivel %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The winner&apos;s score, and the loser&apos;s.</extracomment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>You beat your earlier game</source>
        <translation>Superaste tu partida anterior</translation>
    </message>
</context>
<context>
    <name>Services</name>
    <message>
        <source>This game cannot be read just now.</source>
        <translation>Ahora no se puede leer esta partida.</translation>
    </message>
</context>
<context>
    <name>ShareWords</name>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>Play the same game: %1</source>
        <translation>Juega la misma partida: %1</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>sin ayuda</translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>%Ln jugada deshecha</numerusform>
            <numerusform>%Ln jugadas deshechas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln pista</numerusform>
            <numerusform>%Ln pistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) by autoplay</source>
        <translation>
            <numerusform>%Ln jugada automática</numerusform>
            <numerusform>%Ln jugadas automáticas</numerusform>
        </translation>
    </message>
    <message>
        <source>tiles seen before</source>
        <translation>fichas ya vistas</translation>
    </message>
    <message>
        <source>assisted: %1</source>
        <translation>con ayuda: %1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is a number of moves, such as &quot;12 moves&quot;.</extracomment>
        <translation>%1 por ahora</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>ficha mayor %1</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1%</source>
        <extracomment>A percentage. Add a space or move the sign as the language needs.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln jugada</numerusform>
            <numerusform>%Ln jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln-day streak</source>
        <translation>
            <numerusform>racha de %Ln día</numerusform>
            <numerusform>racha de %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Only twos</source>
        <translation>Solo doses</translation>
    </message>
    <message>
        <source>%1 fours</source>
        <translation>%1 de cuatros</translation>
    </message>
    <message numerus="yes">
        <source>%n new tile(s)</source>
        <translation>
            <numerusform>%n ficha nueva</numerusform>
            <numerusform>%n fichas nuevas</numerusform>
        </translation>
    </message>
    <message>
        <source>flat scoring</source>
        <translation>puntos fijos</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>meta %1</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>Diaria %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importada</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Estricta</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minuto</numerusform>
            <numerusform>%Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln segundo</numerusform>
            <numerusform>%Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Esprint</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Tu mejor partida</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Tu amigo</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Sin rival</translation>
    </message>
</context>
<context>
    <name>twenty48::app::Analysis</name>
    <message>
        <source>No move is left.</source>
        <translation>No quedan jugadas.</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Sin errores</translation>
    </message>
    <message>
        <source>Reviewing: %1</source>
        <translation>Analizando: %1</translation>
    </message>
    <message>
        <source>With the values shown, this game counts as assisted.</source>
        <translation>Con los valores a la vista, esta partida cuenta como con ayuda.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::AnalysisController</name>
    <message>
        <source>The endgame table could not be kept: %1.</source>
        <translation>No se ha podido guardar la tabla del final: %1.</translation>
    </message>
    <message>
        <source>The endgame table is ready.</source>
        <translation>La tabla del final está lista.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>This game allows no help, so the coach waits until it is over.</source>
        <translation>Esta partida no admite ayuda, así que el entrenador espera a que termine.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::AnalysisLines</name>
    <message>
        <source>There is room for %1 lines with %2 moves in all. Delete a line to go on.</source>
        <translation>Caben %1 variantes con %2 jugadas en total. Elimina una variante para seguir.</translation>
    </message>
    <message>
        <source>The line is deleted.</source>
        <translation>Variante eliminada.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::EndgameTrainer</name>
    <message>
        <source>This endgame cannot be solved: %1.</source>
        <translation>Este final no se puede resolver: %1.</translation>
    </message>
    <message>
        <source>The solved tables are cleared.</source>
        <translation>Se han borrado las tablas resueltas.</translation>
    </message>
    <message>
        <source>The solved tables could not be cleared: %1.</source>
        <translation>No se han podido borrar las tablas resueltas: %1.</translation>
    </message>
    <message>
        <source>This table has no board that is early enough for a test.</source>
        <translation>Esta tabla no tiene ningún tablero lo bastante temprano para una prueba.</translation>
    </message>
    <message>
        <source>That would shift a wall.</source>
        <translation>Eso desplazaría un muro.</translation>
    </message>
    <message>
        <source>That move is not graded: the board is too near the limits of the table.</source>
        <translation>Esa jugada no se evalúa: el tablero está demasiado cerca de los límites de la tabla.</translation>
    </message>
    <message>
        <source>Another table is being solved. Wait for it, or cancel it.</source>
        <translation>Se está resolviendo otra tabla. Espera a que termine o cancélala.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::FilesController</name>
    <message>
        <source>Code copied. A friend who pastes it gets the same tiles.</source>
        <translation>Código copiado. Quien lo pegue recibirá las mismas fichas.</translation>
    </message>
    <message>
        <source>Board copied.</source>
        <translation>Tablero copiado.</translation>
    </message>
    <message>
        <source>Picture copied.</source>
        <translation>Imagen copiada.</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>No hay texto en el portapapeles.</translation>
    </message>
    <message>
        <source>Cannot read that text: %1</source>
        <translation>No se puede leer ese texto: %1</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>No se puede abrir %1: %2</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>This is your own game of that day.</source>
        <translation>Esta es tu propia partida de ese día.</translation>
    </message>
    <message>
        <source>Brought over a best of %1 for %2.</source>
        <translation>Se importó un récord de %1 para %2.</translation>
    </message>
    <message>
        <source>Count %1 toward your best for %2?</source>
        <translation>¿Contar %1 para tu récord de %2?</translation>
    </message>
    <message>
        <source>Bring over</source>
        <translation>Traer</translation>
    </message>
    <message>
        <source>Your game and scores are here now.</source>
        <translation>Tu partida y tus récords ya están aquí.</translation>
    </message>
    <message>
        <source>Bring your game and scores over from %1?</source>
        <translation>¿Traer tu partida y tus récords de %1?</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Twenty48 games</source>
        <translation>Partidas de Twenty48</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Hojas de cálculo</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>No se puede guardar %1: %2</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Guardar como archivo</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <translation>Resultado copiado.</translation>
    </message>
    <message>
        <source>That form has no room for a board of this size, or for tiles this large.</source>
        <translation>Ese formato no admite un tablero de este tamaño, o fichas tan grandes.</translation>
    </message>
    <message>
        <source>Race me in Twenty48: copy all of this, and paste it there.</source>
        <translation>Compite conmigo en Twenty48: copia todo esto y pégalo allí.</translation>
    </message>
    <message>
        <source>Game copied. A friend who pastes it can race you.</source>
        <translation>Partida copiada. Quien la pegue puede competir contigo.</translation>
    </message>
    <message>
        <source>a race needs a Twenty48 record of 1 to %1 moves, whose tiles all came from one seed</source>
        <translation>una carrera necesita un registro de Twenty48 de 1 a %1 movimientos, con todas las fichas de una misma semilla</translation>
    </message>
    <message>
        <source>A game to beat: %1</source>
        <extracomment>%1 names the rules, such as &quot;Classic · 4 × 4&quot;.</extracomment>
        <translation>Una partida que batir: %1</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>Competir</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Verla</translation>
    </message>
    <message>
        <source>With fours</source>
        <translation>Con cuatros</translation>
    </message>
</context>
<context>
    <name>twenty48::app::GameSwitcher</name>
    <message>
        <source>Your last game is kept.</source>
        <translation>Tu última partida se conserva.</translation>
    </message>
    <message>
        <source>Back to it</source>
        <translation>Volver a ella</translation>
    </message>
    <message>
        <source>You have seen these tiles before, so this game counts as assisted.</source>
        <translation>Ya has visto estas fichas, así que esta partida cuenta como partida con ayuda.</translation>
    </message>
    <message>
        <source>Your result stands. From here on it is practice.</source>
        <translation>Tu resultado se mantiene. Desde aquí es práctica.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::HistoryController</name>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partida eliminada.</numerusform>
            <numerusform>%Ln partidas eliminadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::app::LearnController</name>
    <message>
        <source>New to 2048?</source>
        <translation>¿Empiezas en 2048?</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Ver lecciones</translation>
    </message>
</context>
<context>
    <name>twenty48::app::NewGameController</name>
    <message>
        <source>Resume at %1</source>
        <translation>Seguir con %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Any size and rules</source>
        <translation>Tamaño y reglas libres</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Récord: %1</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Esprint</translation>
    </message>
</context>
<context>
    <name>twenty48::app::PlayController</name>
    <message>
        <source>Undone.</source>
        <translation>Deshecho.</translation>
    </message>
    <message>
        <source>Blocked.</source>
        <translation>Bloqueado.</translation>
    </message>
    <message>
        <source>With help, this game counts as assisted.</source>
        <translation>Así, esta partida cuenta como con ayuda.</translation>
    </message>
    <message>
        <source>The coach&apos;s weights for %1 are missing, so its advice is weaker. Reinstalling restores them.</source>
        <translation>Faltan los pesos del entrenador para %1, así que sus consejos son peores. Se restauran al reinstalar.</translation>
    </message>
    <message>
        <source>The coach&apos;s weights for %1 are damaged, so its advice is weaker. Reinstalling restores them.</source>
        <translation>Los pesos del entrenador para %1 están dañados, así que sus consejos son peores. Se restauran al reinstalar.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::RaceController</name>
    <message>
        <source>Your friend&apos;s game cannot be read. Open their file to race it again.</source>
        <translation>No se puede leer la partida de tu amigo. Abre su archivo para volver a competir.</translation>
    </message>
    <message>
        <source>This is your own game of that day.</source>
        <translation>Esta es tu propia partida de ese día.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::ResultController</name>
    <message>
        <source>Goal: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
</context>
<context>
    <name>twenty48::app::ReviewController</name>
    <message>
        <source>A sprint can be replayed and reviewed once it is over.</source>
        <translation>Un esprint se puede repetir y revisar cuando termina.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::SoundController</name>
    <message>
        <source>Sound is on.</source>
        <translation>Sonido activado.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Sonido silenciado.</translation>
    </message>
    <message>
        <source>Sound needs the SDL 2 library, which is not installed.</source>
        <translation>El sonido necesita la biblioteca SDL 2, que no está instalada.</translation>
    </message>
    <message>
        <source>There is no sound device just now, so the game is silent.</source>
        <translation>Ahora no hay ningún dispositivo de audio, así que el juego no suena.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::StorageController</name>
    <message>
        <source>The disk is full. Play on: everything is saved once there is room.</source>
        <translation>El disco está lleno. Sigue jugando: todo se guardará cuando haya espacio.</translation>
    </message>
    <message>
        <source>Another program has locked your games. Play on: everything is saved once it lets go.</source>
        <translation>Otro programa ha bloqueado tus partidas. Sigue jugando: todo se guardará cuando las libere.</translation>
    </message>
    <message>
        <source>The data folder cannot be read, so your games and your best may not show. Play on: nothing is lost.</source>
        <translation>No se puede leer la carpeta de datos, así que quizá no veas tus partidas ni tu récord. Sigue jugando: no se pierde nada.</translation>
    </message>
    <message>
        <source>The data folder cannot be written. Play on: everything is saved once it can.</source>
        <translation>No se puede escribir en la carpeta de datos. Sigue jugando: todo se guardará cuando se pueda.</translation>
    </message>
    <message numerus="yes">
        <source>Your data was damaged, and was set aside as %1. %Ln game(s) came back.</source>
        <translation>
            <numerusform>Tus datos estaban dañados y se apartaron como %1. Se recuperó %Ln partida.</numerusform>
            <numerusform>Tus datos estaban dañados y se apartaron como %1. Se recuperaron %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was missing. %Ln game(s) came back.</source>
        <translation>
            <numerusform>Faltaban tus datos. Se recuperó %Ln partida.</numerusform>
            <numerusform>Faltaban tus datos. Se recuperaron %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was replaced by another copy. The two are now joined, with %Ln game(s).</source>
        <translation>
            <numerusform>Otra copia sustituyó tus datos. Ahora están unidas, con %Ln partida.</numerusform>
            <numerusform>Otra copia sustituyó tus datos. Ahora están unidas, con %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been kept in another file, and came back.</source>
        <translation>
            <numerusform>%Ln partida estaba guardada en otro archivo y ha vuelto.</numerusform>
            <numerusform>%Ln partidas estaban guardadas en otro archivo y han vuelto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are from a newer Twenty48, so they are left untouched. What you play here is kept apart.</source>
        <translation>Tus partidas son de un Twenty48 más reciente y no se tocan. Lo que juegues aquí se guarda aparte.</translation>
    </message>
    <message>
        <source>In this data folder each move has to wait for the disk. Nothing is lost.</source>
        <translation>En esta carpeta de datos cada jugada tiene que esperar al disco. No se pierde nada.</translation>
    </message>
    <message>
        <source>Your latest moves are not saved.</source>
        <translation>Tus últimas jugadas no están guardadas.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir igualmente</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AboutPage</name>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>The sliding tile game, with a coach. It never uses the network.</source>
        <translation>El juego de deslizar fichas, con entrenador. Nunca usa la red.</translation>
    </message>
    <message>
        <source>2048 was created by Gabriele Cirulli. Twenty48 is made with Qt %1.</source>
        <translation>2048 fue creado por Gabriele Cirulli. Twenty48 está hecho con Qt %1.</translation>
    </message>
    <message>
        <source>Your games are kept in</source>
        <translation>Tus partidas se guardan en</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisBar</name>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>New tile</source>
        <translation>Ficha nueva</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>new tile</comment>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>The best</source>
        <comment>new tile</comment>
        <translation>La mejor</translation>
    </message>
    <message>
        <source>The worst</source>
        <comment>new tile</comment>
        <translation>La peor</translation>
    </message>
    <message>
        <source>By hand</source>
        <comment>new tile</comment>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Edit board</source>
        <translation>Editar tablero</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Estudiar</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisPage</name>
    <message>
        <source>Analysis</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Crear una posición</translation>
    </message>
    <message>
        <source>This position has no move.</source>
        <translation>Esta posición no tiene jugadas.</translation>
    </message>
    <message>
        <source>Pick a value, then click cells.</source>
        <translation>Elige un valor y pulsa las casillas.</translation>
    </message>
    <message>
        <source>Click a cell, or use the arrows and 2 or 4.</source>
        <translation>Pulsa una casilla, o usa las flechas y 2 o 4.</translation>
    </message>
    <message>
        <source>Copy as hex digits</source>
        <translation>Copiar en hexadecimal</translation>
    </message>
    <message>
        <source>Copy as a 2048verse link</source>
        <translation>Copiar como enlace de 2048verse</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisPanel</name>
    <message>
        <source>Coach plays</source>
        <translation>Juega el entrenador</translation>
    </message>
    <message>
        <source>The coach&apos;s level</source>
        <translation>Nivel del entrenador</translation>
    </message>
    <message>
        <source>Quick</source>
        <comment>level</comment>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>level</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Deep</source>
        <comment>level</comment>
        <translation>Profundo</translation>
    </message>
    <message>
        <source>Delete this line</source>
        <translation>Eliminar esta variante</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>The coach plays its own line from here</source>
        <translation>El entrenador juega su propia variante desde aquí</translation>
    </message>
    <message>
        <source>Starts a practice game from this board</source>
        <translation>Empieza una partida de práctica con este tablero</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>jugada %1</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>jugada %1 de %2</translation>
    </message>
    <message>
        <source>Show the coach&apos;s values</source>
        <translation>Mostrar los valores del entrenador</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::BoardEditor</name>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Arrow keys choose a cell. Plus and minus change it, and Delete empties it.</source>
        <translation>Las flechas eligen una casilla. Más y menos la cambian, y Supr la vacía.</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Vaciar el tablero</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ColoursPage</name>
    <message>
        <source>Tile colours</source>
        <translation>Colores de las fichas</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Your own colour for</source>
        <translation>Tu propio color para</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Cálida</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Dulces</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neón</translation>
    </message>
    <message>
        <source>This theme keeps its own tiles. The palettes are for the light and dark themes.</source>
        <translation>Este tema conserva sus fichas. Las paletas son para los temas claro y oscuro.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::DailyPage</name>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Más larga</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>Días jugados</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Beside your other dailies</source>
        <translation>Frente a tus otras partidas diarias</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play today&apos;s game</source>
        <translation>Jugar la de hoy</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Jugar ahora</translation>
    </message>
    <message>
        <source>This day</source>
        <translation>Este día</translation>
    </message>
    <message>
        <source>Your average</source>
        <translation>Tu media</translation>
    </message>
    <message>
        <source>Best other day</source>
        <translation>Mejor otro día</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::EndgameMenu</name>
    <message>
        <source>No endgame</source>
        <translation>Ningún final</translation>
    </message>
    <message>
        <source>Clear the solved tables</source>
        <translation>Borrar las tablas resueltas</translation>
    </message>
    <message>
        <source>toward %1</source>
        <extracomment>The tile that an endgame leads to.</extracomment>
        <translation>hacia %1</translation>
    </message>
    <message>
        <source>Walls from this board</source>
        <translation>Muros de este tablero</translation>
    </message>
    <message>
        <source>two equal walls touch, and would merge</source>
        <translation>dos muros iguales se tocan y se unirían</translation>
    </message>
    <message>
        <source>sliding walls</source>
        <translation>muros deslizantes</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::EndgamePanel</name>
    <message>
        <source>Solve the table</source>
        <translation>Resolver la tabla</translation>
    </message>
    <message>
        <source>Test me again</source>
        <translation>Otra prueba</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>Detener la prueba</translation>
    </message>
    <message>
        <source>Test me from here</source>
        <translation>Ponme a prueba desde aquí</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Another endgame…</source>
        <translation>Otro final…</translation>
    </message>
    <message>
        <source>Train an endgame…</source>
        <translation>Entrenar un final…</translation>
    </message>
    <message>
        <source>Test me from a random board</source>
        <translation>Ponme a prueba con un tablero al azar</translation>
    </message>
    <message numerus="yes">
        <source>Drill my %n mistake(s) here</source>
        <translation>
            <numerusform>Practicar mi %n error aquí</numerusform>
            <numerusform>Practicar mis %n errores aquí</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ExercisePage</name>
    <message>
        <source>Blocked.</source>
        <translation>Bloqueado.</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Pulsa Intro para seguir.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>Juega %1.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Deshecho.</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is one or more whole phrases, such as &quot;2 at row 1, column 3.&quot;</extracomment>
        <translation>Marcado: %1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>No del todo</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::Explorer</name>
    <message>
        <source>Blocked.</source>
        <translation>Bloqueado.</translation>
    </message>
    <message>
        <source>Place the new tile.</source>
        <translation>Coloca la ficha nueva.</translation>
    </message>
    <message>
        <source>Before move %1.</source>
        <translation>Antes de la jugada %1.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::FiguresView</name>
    <message>
        <source>exact</source>
        <translation>exacto</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>estimado</translation>
    </message>
    <message>
        <source>rough</source>
        <translation>orientativo</translation>
    </message>
    <message>
        <source>The four moves</source>
        <translation>Las cuatro jugadas</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>%1 is best: %2.</source>
        <extracomment>%1 is a direction; %2 is its value.</extracomment>
        <translation>Lo mejor es %1: %2.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::GameChart</name>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Error anterior</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>How safe your board was</source>
        <translation>Lo seguro que estuvo tu tablero</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::GoalCard</name>
    <message>
        <source>Your goal for the next game</source>
        <translation>Tu objetivo para la próxima partida</translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>Cinco problemas</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HintDisplay</name>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>Exact hint: %1</source>
        <translation>Pista exacta: %1</translation>
    </message>
    <message>
        <source>%1 is the only move.</source>
        <translation>%1 es la única jugada.</translation>
    </message>
    <message>
        <source>%1 will do: this early, no move is a mistake.</source>
        <translation>%1 vale: tan pronto, ninguna jugada es un error.</translation>
    </message>
    <message>
        <source>Join equal tiles with the arrow keys or a swipe.</source>
        <translation>Une fichas iguales con las flechas o deslizando.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HistoryModel</name>
    <message>
        <source>Score %1</source>
        <translation>Puntos %1</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>ficha mayor %1</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>precisión %1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Toda regla</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminadas</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diarias</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Antiguas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Top tile</source>
        <translation>Ficha mayor</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Guardar como archivo…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Every game that you play is kept here.</source>
        <translation>Aquí se guardan todas las partidas que juegues.</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Ninguna partida coincide con estos filtros.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HowToPlayPage</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to slide every tile that way. Two equal tiles that meet join into one, and a new tile appears after each move.</source>
        <translation>Pulsa una flecha o desliza para mover todas las fichas en esa dirección. Dos fichas iguales que chocan se unen en una, y tras cada jugada aparece una nueva.</translation>
    </message>
    <message>
        <source>Build 2048 to win, and go on for as long as a move is left.</source>
        <translation>Forma el 2048 para ganar, y sigue mientras quede alguna jugada.</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>Un buen comienzo</translation>
    </message>
    <message>
        <source>Keep your largest tile in one corner, and the next largest beside it along an edge. Use two directions most of the time, and a third when you must.</source>
        <translation>Mantén tu ficha mayor en una esquina y las siguientes a su lado, junto al borde. Usa dos direcciones casi siempre, y una tercera solo si hace falta.</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>No se pierde nada</translation>
    </message>
    <message>
        <source>Every move is saved as you make it. A new game puts the old one in the history, where you can resume or replay it.</source>
        <translation>Cada jugada se guarda al hacerla. Una partida nueva pasa la anterior al historial, donde puedes continuarla o repetirla.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>El entrenador</translation>
    </message>
    <message>
        <source>Ask for a hint at any time, and review a game to see where it turned. Your best counts the score up to your first undo, hint or autoplay; a score with help is kept apart.</source>
        <translation>Pide una pista cuando quieras y analiza una partida para ver dónde se torció. Tu récord cuenta los puntos hasta la primera vez que deshaces, pides pista o usas el juego automático; los puntos con ayuda van aparte.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Short lessons, from the first merge to 2048</source>
        <translation>Lecciones breves, de la primera fusión a 2048</translation>
    </message>
    <message>
        <source>Lessons finished: %1 of %2</source>
        <translation>Lecciones terminadas: %1 de %2</translation>
    </message>
    <message>
        <source>Start lesson %1</source>
        <translation>Empezar lección %1</translation>
    </message>
    <message>
        <source>Continue lesson %1</source>
        <translation>Continuar lección %1</translation>
    </message>
    <message>
        <source>For experts</source>
        <translation>Para expertos</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LessonPage</name>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lección %1 de %2</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>Paso %1 de %2.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jugar una partida</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>Lección terminada</translation>
    </message>
    <message>
        <source>%1 is out of the corner, and a new tile has taken its place.</source>
        <translation>El %1 ha salido de la esquina, y una ficha nueva ocupa su lugar.</translation>
    </message>
    <message>
        <source>%1 is still out of its corner, and now a small tile is in the way.</source>
        <translation>El %1 sigue fuera de su esquina, y ahora le estorba una ficha pequeña.</translation>
    </message>
    <message>
        <source>That lifts %1 off the bottom wall, and a new tile slips in under it.</source>
        <translation>Eso levanta el %1 del borde inferior, y una ficha nueva se cuela debajo.</translation>
    </message>
    <message>
        <source>The anchor row still has a gap, so it can still slide.</source>
        <translation>La fila ancla aún tiene un hueco, así que puede deslizarse.</translation>
    </message>
    <message>
        <source>With this new tile, Up is the only move left.</source>
        <translation>Con esta ficha nueva, solo queda Arriba.</translation>
    </message>
    <message>
        <source>The two %1 tiles did not merge, and still take up two cells.</source>
        <translation>Las dos fichas de %1 no se han fusionado y siguen ocupando dos casillas.</translation>
    </message>
    <message>
        <source>The two %1 tiles are not lined up, so the next move cannot merge them.</source>
        <translation>Las dos fichas de %1 no están alineadas: la próxima jugada no puede fusionarlas.</translation>
    </message>
    <message>
        <source>Now %1 lies on top of the %2, which is hard to reach there.</source>
        <translation>Ahora el %1 está encima del %2, que ahí es difícil de alcanzar.</translation>
    </message>
    <message>
        <source>With this new tile nothing can move, and the game is over.</source>
        <translation>Con esta ficha nueva nada puede moverse, y la partida termina.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LineList</name>
    <message>
        <source>Lines</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>%1 at move %2</source>
        <translation>%1 en la jugada %2</translation>
    </message>
    <message>
        <source>game</source>
        <translation>partida</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::NewGamePage</name>
    <message>
        <source>Your best, in sprints only</source>
        <translation>Tu mejor, solo en esprint</translation>
    </message>
    <message>
        <source>Your best, in any game</source>
        <translation>Tu mejor, en toda partida</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>Ordenador, nivel %1</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayBar</name>
    <message>
        <source>Autoplay speed</source>
        <translation>Velocidad del juego automático</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayHeader</name>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Your first %1</source>
        <translation>Tu primer %1</translation>
    </message>
    <message>
        <source>%1 moves/s</source>
        <translation>%1 mov./s</translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left</source>
        <translation>
            <numerusform>Queda %Ln segundo</numerusform>
            <numerusform>Quedan %Ln segundos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayPage</name>
    <message>
        <source>Paused: go on</source>
        <translation>En pausa: seguir</translation>
    </message>
    <message>
        <source>Paused. An arrow key goes on.</source>
        <translation>En pausa. Pulsa una flecha para seguir.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Colour-blind</source>
        <translation>Daltonismo</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>Mientras juegas</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostrar el reloj</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Show direction buttons</source>
        <translation>Mostrar botones de dirección</translation>
    </message>
    <message>
        <source>A held key keeps moving</source>
        <translation>Mantener una tecla sigue moviendo</translation>
    </message>
    <message>
        <source>Reverse trackpad swipes</source>
        <translation>Invertir los gestos del panel táctil</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>Cambiar las teclas</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>Los idiomas distintos del inglés están traducidos por un modelo.</translation>
    </message>
    <message>
        <source>Warn me after a blunder, or when I give away my corner</source>
        <translation>Avisarme tras un error grave o si regalo mi esquina</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Reproducir sonidos</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Choose colours</source>
        <translation>Elegir colores</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Hide the rival until the end</source>
        <translation>Ocultar al rival hasta el final</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PuzzlePage</name>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Buscando un problema…</translation>
    </message>
    <message>
        <source>The coach could not make a puzzle. Its data may be missing; installing the game again restores it.</source>
        <translation>El entrenador no pudo crear un problema. Puede que falten sus datos; reinstalar el juego los restaura.</translation>
    </message>
    <message>
        <source>You once went wrong here. Find the best move, and play it.</source>
        <translation>Aquí te equivocaste una vez. Encuentra la mejor jugada y juégala.</translation>
    </message>
    <message>
        <source>You missed this one before. Find the best move, and play it.</source>
        <translation>Este ya lo fallaste una vez. Encuentra la mejor jugada y juégala.</translation>
    </message>
    <message>
        <source>Find the best move, and play it.</source>
        <translation>Encuentra la mejor jugada y juégala.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>Variados</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Five more</source>
        <translation>Cinco más</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1 de %2 resueltos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>That ends the set: you solved %1 of %2.</source>
        <translation>Fin de la serie: resolviste %1 de %2.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Completada</translation>
    </message>
    <message>
        <source>That was your last mistake in this endgame.</source>
        <translation>Ese era tu último error en este final.</translation>
    </message>
    <message>
        <source>You once went wrong in this endgame. Find the move with the best chance to build %1.</source>
        <translation>Una vez fallaste en este final. Encuentra la jugada con más opciones de formar %1.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>jugada %1 de %2</translation>
    </message>
    <message>
        <source>last position</source>
        <translation>última posición</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>You played %1</source>
        <translation>Jugaste %1</translation>
    </message>
    <message>
        <source>%1 was better</source>
        <translation>%1 era mejor</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>Ver ambas</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Plays your move, and then the better one</source>
        <translation>Muestra tu jugada y luego la mejor</translation>
    </message>
    <message>
        <source>This is the last position.</source>
        <translation>Esta es la última posición.</translation>
    </message>
    <message>
        <source>The new tile did the harm.</source>
        <translation>El daño lo hizo la ficha nueva.</translation>
    </message>
    <message>
        <source>Graded by an endgame table.</source>
        <translation>Evaluada con una tabla de finales.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>Tu ventaja</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RetryPage</name>
    <message>
        <source>Try it again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>In the game you played %1. Play on from here: the coach grades each move.</source>
        <translation>En la partida jugaste %1. Sigue desde aquí: el entrenador valora cada jugada.</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Volver al análisis</translation>
    </message>
    <message>
        <source>from move %1</source>
        <translation>desde la jugada %1</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>No quedan jugadas.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ReviewPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>A strict game can be reviewed once it is over.</source>
        <translation>Una partida estricta se puede analizar cuando termina.</translation>
    </message>
    <message>
        <source>The coach can grade each move and show where the game turned.</source>
        <translation>El entrenador puede valorar cada jugada y mostrar dónde se torció la partida.</translation>
    </message>
    <message>
        <source>Moves reviewed: %1 of %2</source>
        <translation>Jugadas analizadas: %1 de %2</translation>
    </message>
    <message>
        <source>I played this game: count it in my level, habits and puzzles</source>
        <translation>Yo jugué esta partida: contarla en mi nivel, hábitos y problemas</translation>
    </message>
    <message>
        <source>Starts a practice game from this board</source>
        <translation>Empieza una partida de práctica con este tablero</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
    <message>
        <source>Moments to look at</source>
        <translation>Momentos para repasar</translation>
    </message>
    <message>
        <source>Luck of the new tiles: %1</source>
        <translation>Suerte con las fichas nuevas: %1</translation>
    </message>
    <message>
        <source>An unlucky tile</source>
        <translation>Una mala ficha</translation>
    </message>
    <message>
        <source>Endgames to train</source>
        <translation>Finales para entrenar</translation>
    </message>
    <message>
        <source>Solve its table to grade it</source>
        <translation>Resuelve su tabla para calificarlo</translation>
    </message>
    <message>
        <source>%1 of %2 moves graded</source>
        <translation>%1 de %2 jugadas calificadas</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RivalView</name>
    <message>
        <source>%1, at the end: %2</source>
        <extracomment>%1 is a rival, such as &quot;Level 2&quot; or &quot;Your best&quot;; %2 is its score.</extracomment>
        <translation>%1, al final: %2</translation>
    </message>
    <message>
        <source>%1, at this point: %2</source>
        <translation>%1, en este punto: %2</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Empatados</translation>
    </message>
    <message>
        <source>You lead by %1</source>
        <translation>Ganas por %1</translation>
    </message>
    <message>
        <source>You trail by %1</source>
        <translation>Pierdes por %1</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Te pones en cabeza.</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>Tu rival se pone en cabeza.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RulesPage</name>
    <message>
        <source>Custom game</source>
        <translation>Partida a medida</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Winning tile</source>
        <translation>Ficha ganadora</translation>
    </message>
    <message>
        <source>New tiles a move</source>
        <translation>Fichas nuevas por jugada</translation>
    </message>
    <message>
        <source>Percent of new tiles that are 4</source>
        <translation>Porcentaje de fichas nuevas con 4</translation>
    </message>
    <message>
        <source>A merge scores</source>
        <translation>Una fusión da</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>Su valor</translation>
    </message>
    <message>
        <source>5 points</source>
        <translation>5 puntos</translation>
    </message>
    <message>
        <source>Each set of rules has its own game in progress and its own best.</source>
        <translation>Cada conjunto de reglas tiene su propia partida en curso y su propio récord.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Strict: no undo, hints or autoplay</source>
        <translation>Estricto: sin deshacer, pistas ni juego automático</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ShortcutsPage</name>
    <message>
        <source>Press a key…</source>
        <translation>Pulsa una tecla…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>Pulsa un atajo para cambiarlo.</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>Teclas fijas</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Keypad 4, 6, 8, 2</source>
        <translation>Teclado numérico 4, 6, 8, 2</translation>
    </message>
    <message>
        <source>Read a row aloud</source>
        <translation>Leer una fila en voz alta</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>In a replay</source>
        <translation>En una repetición</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>Restaurar las teclas predeterminadas</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 se quitó de «%2».</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>Ver ambas</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::SplitsView</name>
    <message>
        <source>Clock paused</source>
        <translation>Reloj en pausa</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>récord %1</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>con pausa</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Con ayuda</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Export every game as CSV…</source>
        <translation>Exportar todas las partidas como CSV…</translation>
    </message>
    <message>
        <source>Count assisted games</source>
        <translation>Contar las partidas con ayuda</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Assisted best</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Puntos a lo largo del tiempo</translation>
    </message>
    <message>
        <source>How often each tile was reached</source>
        <translation>Cuántas veces se llegó a cada ficha</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Precisión a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Fewest moves to each tile, unaided</source>
        <translation>Menos jugadas hasta cada ficha, sin ayuda</translation>
    </message>
    <message>
        <source>Fastest time to each tile, unaided</source>
        <translation>Menor tiempo hasta cada ficha, sin ayuda</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s)</source>
        <translation>
            <numerusform>Racha diaria: %Ln día</numerusform>
            <numerusform>Racha diaria: %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a game under these rules to see it here.</source>
        <translation>Juega una partida con estas reglas para verla aquí.</translation>
    </message>
    <message>
        <source>Review a game to see its accuracy here.</source>
        <translation>Analiza una partida para ver aquí su precisión.</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>Partidas terminadas</translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>Tu nivel</translation>
    </message>
    <message>
        <source>Recent accuracy</source>
        <translation>Precisión reciente</translation>
    </message>
    <message>
        <source>Finish a longer game under these rules, and the coach will show your level here.</source>
        <translation>Termina una partida más larga con estas reglas y el entrenador mostrará aquí tu nivel.</translation>
    </message>
    <message numerus="yes">
        <source>Judged by %Ln recent game(s).</source>
        <translation>
            <numerusform>Según %Ln partida reciente.</numerusform>
            <numerusform>Según %Ln partidas recientes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::Transport</name>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Bookmark this move</source>
        <translation>Marcar esta jugada</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>Velocidad de repetición</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
</TS>
