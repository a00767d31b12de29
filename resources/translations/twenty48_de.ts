<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>BoardSpeech</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1 at row %2, column %3.</source>
        <translation>%1 in Zeile %2, Spalte %3.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Zeile %1: %2.</translation>
    </message>
    <message>
        <source>New %1</source>
        <extracomment>%1 is a whole phrase, such as &quot;2 at row 1, column 3.&quot;</extracomment>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation>Verschmolzen: %1.</translation>
    </message>
    <message>
        <source>Score %1.</source>
        <translation>Punkte: %1.</translation>
    </message>
</context>
<context>
    <name>CoachFailure</name>
    <message>
        <source>The coach ran out of memory. You can play on.</source>
        <translation>Dem Trainer ist der Speicher ausgegangen. Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>The coach could not finish: %1. You can play on.</source>
        <translation>Der Trainer musste abbrechen: %1. Du kannst weiterspielen.</translation>
    </message>
</context>
<context>
    <name>CoachValues</name>
    <message>
        <source>Points that the coach would go on to score</source>
        <translation>Punkte, die der Trainer noch holen würde</translation>
    </message>
    <message>
        <source>Cost, in % of points to come</source>
        <translation>Kosten in % künftiger Punkte</translation>
    </message>
    <message>
        <source>best</source>
        <translation>am besten</translation>
    </message>
    <message>
        <source>Cost, in % of this endgame&apos;s best chance</source>
        <translation>Kosten in % der besten Chance im Endspiel</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>gain, in % of the best move</source>
        <translation>Gewinn in % des besten Zugs</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Best move</source>
        <translation>Bester Zug</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Ungenauigkeit</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Erzwungen</translation>
    </message>
    <message>
        <source>Bad</source>
        <comment>luck</comment>
        <translation>Schlecht</translation>
    </message>
    <message>
        <source>Average</source>
        <comment>luck</comment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>luck</comment>
        <translation>Gut</translation>
    </message>
    <message>
        <source>%1 was the only move.</source>
        <translation>%1 war der einzige Zug.</translation>
    </message>
    <message>
        <source>You played %1, and nothing was better.</source>
        <translation>Du hast %1 gespielt, und nichts war besser.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Solving this board exactly: %1</source>
        <translation>Brett wird exakt gelöst: %1</translation>
    </message>
    <message>
        <source>%1 (exact)</source>
        <translation>%1 (exakt)</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1 (geschätzt)</translation>
    </message>
    <message>
        <source>%1 keeps a chance of %2. %3 moves a wall.</source>
        <translation>%1 hält eine Chance von %2. %3 verschiebt eine Mauer.</translation>
    </message>
    <message>
        <source>%1 keeps a chance of %2, and %3 only %4.</source>
        <translation>%1 hält eine Chance von %2, %3 nur %4.</translation>
    </message>
    <message>
        <source>You played %1, which was fine.</source>
        <translation>Du hast %1 gespielt, das war in Ordnung.</translation>
    </message>
    <message>
        <source>What each move would cost</source>
        <translation>Was jeder Zug kosten würde</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>You played %1. The coach would play %2, but cannot tell what the difference costs.</source>
        <translation>Du hast %1 gespielt. Der Trainer würde %2 spielen, kann aber nicht sagen, was der Unterschied kostet.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Corner block</source>
        <translation>Eckblock</translation>
    </message>
    <message>
        <source>Square and column</source>
        <translation>Quadrat und Säule</translation>
    </message>
    <message>
        <source>Sliding snake</source>
        <translation>Gleitende Schlange</translation>
    </message>
    <message>
        <source>Sliding block</source>
        <translation>Gleitender Block</translation>
    </message>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n freies Feld</numerusform>
            <numerusform>%n freie Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>build %1</source>
        <translation>%1 bauen</translation>
    </message>
    <message>
        <source>Goodness of fit %1</source>
        <translation>Übereinstimmung %1</translation>
    </message>
    <message>
        <source>On this board the coach can price only a risk of losing soon</source>
        <translation>Hier kann der Trainer nur das Risiko beziffern, bald zu verlieren</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Automatisch spielen</translation>
    </message>
    <message>
        <source>Read the board aloud</source>
        <translation>Brett vorlesen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Back to the previous game</source>
        <translation>Zurück zum vorigen Spiel</translation>
    </message>
    <message>
        <source>Daily game</source>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Dieses Spiel analysieren</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen …</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern …</translation>
    </message>
    <message>
        <source>Copy the game code</source>
        <translation>Spielcode kopieren</translation>
    </message>
    <message>
        <source>Copy the board</source>
        <translation>Brett kopieren</translation>
    </message>
    <message>
        <source>Paste a code or board</source>
        <translation>Code oder Brett einfügen</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>About Twenty48</source>
        <translation>Über Twenty48</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Custom rules…</source>
        <translation>Eigene Regeln …</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Tageskalender</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Analysebrett</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>Endspiele</translation>
    </message>
    <message>
        <source>Copy the result as text</source>
        <translation>Ergebnis als Text kopieren</translation>
    </message>
    <message>
        <source>Copy the result as a picture</source>
        <translation>Ergebnis als Bild kopieren</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Bild speichern…</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ton ein oder aus</translation>
    </message>
    <message>
        <source>Copy the game for a friend to race</source>
        <translation>Spiel für ein Rennen mit Freunden kopieren</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>%1 %2</source>
        <extracomment>A month&apos;s name and its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Nicht gespielt</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>höchste Kachel %1</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Outside the streak</source>
        <translation>Außerhalb der Serie</translation>
    </message>
    <message>
        <source>You can still catch up on it, outside the streak.</source>
        <translation>Du kannst es nachholen, außerhalb der Serie.</translation>
    </message>
    <message>
        <source>Play it today to keep your streak.</source>
        <translation>Spiel es heute, damit deine Serie hält.</translation>
    </message>
    <message>
        <source>Everyone gets the same tiles. Play it today to begin a streak.</source>
        <translation>Alle bekommen dieselben Kacheln. Spiel es heute und beginne eine Serie.</translation>
    </message>
    <message>
        <source>Finish another daily to see how they compare.</source>
        <translation>Beende ein weiteres Tagesspiel, um sie zu vergleichen.</translation>
    </message>
    <message>
        <source>The best of your %1 unaided dailies.</source>
        <translation>Das beste deiner %1 Tagesspiele ohne Hilfe.</translation>
    </message>
    <message>
        <source>Number %1 of your %2 unaided dailies.</source>
        <translation>Platz %1 deiner %2 Tagesspiele ohne Hilfe.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 Std. %2 Min.</translation>
    </message>
    <message>
        <source>Number %1 of your %2 dailies.</source>
        <translation>Platz %1 deiner %2 Tagesspiele.</translation>
    </message>
    <message>
        <source>Next one in %1</source>
        <extracomment>%1 is a wait, such as &quot;3 h 5 min&quot;.</extracomment>
        <translation>Das nächste in %1</translation>
    </message>
</context>
<context>
    <name>EndgameValues</name>
    <message>
        <source>gain, in % of the best chance</source>
        <translation>Gewinn, in % der besten Chance</translation>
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
        <translation>Diese Tabelle braucht etwa %1 und %2 Speicher und Plattenplatz. Du kannst währenddessen spielen.</translation>
    </message>
    <message>
        <source>Solving: %1</source>
        <translation>Wird gelöst: %1</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>Chance to build %1</source>
        <translation>Chance, %1 zu bauen</translation>
    </message>
    <message>
        <source>%1 is built.</source>
        <translation>%1 ist gebaut.</translation>
    </message>
    <message>
        <source>The walls of this endgame are not on this board.</source>
        <translation>Die Mauern dieses Endspiels stehen nicht auf diesem Brett.</translation>
    </message>
    <message>
        <source>moves a wall</source>
        <translation>bewegt Mauer</translation>
    </message>
    <message>
        <source>No chance is left.</source>
        <translation>Es bleibt keine Chance.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) will return as puzzles.</source>
        <translation>
            <numerusform>%n Fehler kommt als Aufgabe wieder.</numerusform>
            <numerusform>%n Fehler kommen als Aufgaben wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>You built %1</source>
        <translation>Du hast %1 gebaut</translation>
    </message>
    <message>
        <source>The endgame is lost</source>
        <translation>Das Endspiel ist verloren</translation>
    </message>
    <message>
        <source>You made no mistake.</source>
        <translation>Du hast keinen Fehler gemacht.</translation>
    </message>
    <message>
        <source>The board has left the table</source>
        <translation>Das Brett hat die Tabelle verlassen</translation>
    </message>
    <message>
        <source>Test stopped</source>
        <translation>Test beendet</translation>
    </message>
    <message>
        <source>Tests won: %1 of %2</source>
        <translation>Gewonnene Tests: %1 von %2</translation>
    </message>
    <message>
        <source>mean fit %1</source>
        <translation>im Mittel %1</translation>
    </message>
    <message>
        <source>best fit %1</source>
        <translation>Bestwert %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>The tiles from %1 up are walls. Build %1 beside the smallest, and never move one.</source>
        <translation>Die Kacheln ab %1 sind Mauern. Bau %1 neben der kleinsten, ohne eine davon zu bewegen.</translation>
    </message>
    <message>
        <source>The tiles from %1 up are walls, and some may slide. Build %1 beside the smallest.</source>
        <translation>Die Kacheln ab %1 sind Mauern, und manche dürfen gleiten. Bau %1 neben der kleinsten.</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation>das ist ein Gerät oder eine Pipe, keine Datei</translation>
    </message>
    <message>
        <source>its path is not UTF-8</source>
        <translation>der Pfad ist nicht in UTF-8 kodiert</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>den Ordner gibt es nicht</translation>
    </message>
</context>
<context>
    <name>FlawWords</name>
    <message>
        <source>Any new tile would end the game</source>
        <translation>Jede neue Kachel hätte das Spiel beendet</translation>
    </message>
    <message>
        <source>One new tile could end the game</source>
        <translation>Eine neue Kachel konnte das Spiel beenden</translation>
    </message>
    <message>
        <source>The game could end in a few moves</source>
        <translation>Das Spiel konnte in wenigen Zügen enden</translation>
    </message>
    <message>
        <source>%1 left its corner</source>
        <translation>Die %1 hat ihre Ecke verlassen</translation>
    </message>
    <message>
        <source>The anchor row left its wall</source>
        <translation>Die Ankerreihe hat ihren Rand verlassen</translation>
    </message>
    <message>
        <source>A new tile could force %1 from its corner</source>
        <translation>Eine neue Kachel konnte die %1 aus ihrer Ecke zwingen</translation>
    </message>
    <message>
        <source>A new tile could force the anchor row off its wall</source>
        <translation>Eine neue Kachel konnte die Ankerreihe vom Rand zwingen</translation>
    </message>
    <message>
        <source>%1 stayed out of the corners</source>
        <translation>Die %1 blieb ohne Ecke</translation>
    </message>
    <message>
        <source>The anchor row was left free to slide</source>
        <translation>Die Ankerreihe konnte noch rutschen</translation>
    </message>
    <message>
        <source>The two %1 tiles did not merge</source>
        <translation>Die beiden %1er blieben getrennt</translation>
    </message>
    <message>
        <source>Two %1 tiles were not lined up</source>
        <translation>Zwei %1er lagen nicht in einer Linie</translation>
    </message>
    <message>
        <source>The %1 was trapped among larger tiles</source>
        <translation>Die %1 wurde von größeren Kacheln eingeschlossen</translation>
    </message>
    <message>
        <source>The %1 was wedged between %2 and %3</source>
        <translation>Die %1 wurde zwischen %2 und %3 eingeklemmt</translation>
    </message>
    <message>
        <source>Two %1 tiles stayed apart</source>
        <translation>Zwei %1er blieben weit auseinander</translation>
    </message>
    <message>
        <source>%1 was left in the middle</source>
        <translation>Die %1 blieb in der Mitte</translation>
    </message>
    <message>
        <source>The board was left more crowded</source>
        <translation>Das Brett blieb voller</translation>
    </message>
    <message>
        <source>The tiles around %1 fell out of order</source>
        <translation>Die Kacheln um die %1 gerieten durcheinander</translation>
    </message>
    <message>
        <source>The next moves became harder</source>
        <translation>Die nächsten Züge wurden schwerer</translation>
    </message>
    <message>
        <source>%1 lowers the risk of losing</source>
        <translation>%1 senkt das Risiko zu verlieren</translation>
    </message>
    <message>
        <source>%1 keeps %2 in its corner</source>
        <translation>%1 hält die %2 in ihrer Ecke</translation>
    </message>
    <message>
        <source>%1 keeps the anchor row on its wall</source>
        <translation>%1 hält die Ankerreihe an ihrem Rand</translation>
    </message>
    <message>
        <source>%1 puts %2 in a corner</source>
        <translation>%1 bringt die %2 in eine Ecke</translation>
    </message>
    <message>
        <source>%1 leaves the anchor row full</source>
        <translation>%1 lässt die Ankerreihe voll</translation>
    </message>
    <message>
        <source>%1 merges the two %2 tiles</source>
        <translation>%1 verbindet die beiden %2er</translation>
    </message>
    <message>
        <source>%1 lines up two %2 tiles</source>
        <translation>%1 bringt zwei %2er in eine Linie</translation>
    </message>
    <message>
        <source>%1 keeps the %2 from being trapped</source>
        <translation>%1 hält die %2 frei</translation>
    </message>
    <message>
        <source>%1 leaves %2 beside %3</source>
        <translation>%1 lässt die %2 neben der %3</translation>
    </message>
    <message>
        <source>%1 leaves two %2 tiles closer together</source>
        <translation>%1 lässt zwei %2er näher beisammen</translation>
    </message>
    <message>
        <source>%1 leaves %2 against a wall</source>
        <translation>%1 lässt die %2 an einem Rand</translation>
    </message>
    <message>
        <source>%1 makes room for the next moves</source>
        <translation>%1 schafft Platz für die nächsten Züge</translation>
    </message>
    <message>
        <source>%1 frees more cells</source>
        <translation>%1 macht mehr Felder frei</translation>
    </message>
    <message>
        <source>%1 keeps the tiles in order</source>
        <translation>%1 hält die Kacheln geordnet</translation>
    </message>
    <message>
        <source>%1 leads to easier boards</source>
        <translation>%1 führt zu leichteren Stellungen</translation>
    </message>
    <message>
        <source>%1, which is worth leaving the corner for.</source>
        <extracomment>%1 is a whole clause, such as &quot;Up merges the two 64 tiles&quot;.</extracomment>
        <translation>%1; dafür lohnt es sich, die Ecke zu verlassen.</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <translation>Du hast %1 gespielt.</translation>
    </message>
    <message>
        <source>%1, but here that costs little.</source>
        <extracomment>%1 is a whole clause, such as &quot;256 left its corner&quot;.</extracomment>
        <translation>%1, aber das kostet hier wenig.</translation>
    </message>
    <message>
        <source>No %1 ended up beside %2</source>
        <translation>Neben der %2 blieb keine %1</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>the board is %1x%2, but each side must be 2 to 8</source>
        <translation>das Brett ist %1x%2, aber jede Seite muss 2 bis 8 Felder haben</translation>
    </message>
    <message>
        <source>there is nothing to read: the text is empty</source>
        <translation>es gibt nichts zu lesen: der Text ist leer</translation>
    </message>
    <message>
        <source>this is not a game record, a game code, a board or another program&apos;s saved game</source>
        <translation>das ist weder eine Spielaufzeichnung noch ein Spielcode, ein Brett oder ein Spielstand eines anderen Programms</translation>
    </message>
    <message>
        <source>this is not a board: write rows of tiles, such as &quot;2 2 0/0 4 0/0 0 0&quot;</source>
        <translation>das ist kein Brett: schreibe Zeilen mit Kacheln, etwa „2 2 0/0 4 0/0 0 0“</translation>
    </message>
    <message>
        <source>the game code is mistyped or cut short</source>
        <translation>der Spielcode ist falsch getippt oder unvollständig</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not agree with the rest of the record</source>
        <translation>„%1“ passt nicht zum Rest der Aufzeichnung</translation>
    </message>
    <message>
        <source>this record is in format %1, which needs a newer Twenty48</source>
        <translation>diese Aufzeichnung hat Format %1 und braucht ein neueres Twenty48</translation>
    </message>
    <message>
        <source>the record was changed after it was saved: its check is wrong</source>
        <translation>die Aufzeichnung wurde nach dem Speichern verändert: die Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>found &quot;%1&quot; where &quot;%2&quot; belongs</source>
        <translation>„%1“ steht, wo „%2“ hingehört</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile: a cell holds 0 or a power of two from 2 to 2^62</source>
        <translation>„%1“ ist keine Kachel: ein Feld enthält 0 oder eine Zweierpotenz von 2 bis 2^62</translation>
    </message>
    <message>
        <source>the number of cells in row %1 is %2, but should be %3</source>
        <translation>die Zahl der Felder in Zeile %1 ist %2, sollte aber %3 sein</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>Klammern sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>this is too large: the limit for its format is %1 MiB</source>
        <translation>das ist zu groß: die Grenze für dieses Format ist %1 MiB</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; is missing or of the wrong kind</source>
        <translation>der Eintrag „%1“ fehlt oder hat den falschen Typ</translation>
    </message>
    <message>
        <source>the text stops early: its end is missing</source>
        <translation>der Text bricht ab: sein Ende fehlt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong in a 2048verse replay</source>
        <translation>„%1“ gehört nicht in ein 2048verse-Replay</translation>
    </message>
    <message>
        <source>a new tile must be a 2 or a 4</source>
        <translation>eine neue Kachel muss eine 2 oder eine 4 sein</translation>
    </message>
    <message>
        <source>a starting tile is on a cell that is not free</source>
        <translation>eine Startkachel liegt auf einem besetzten Feld</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>das ist kein gültiges JSON</translation>
    </message>
    <message>
        <source>the board is not the size that the rules give</source>
        <translation>das Brett hat nicht die Größe, die die Regeln angeben</translation>
    </message>
    <message>
        <source>the board is empty: it needs at least one tile</source>
        <translation>das Brett ist leer: es braucht mindestens eine Kachel</translation>
    </message>
    <message>
        <source>some of the game&apos;s moves are missing</source>
        <translation>einige Züge des Spiels fehlen</translation>
    </message>
    <message>
        <source>move %1 is blocked: it moves no tile</source>
        <translation>Zug %1 ist blockiert: er bewegt keine Kachel</translation>
    </message>
    <message>
        <source>move %1 has the wrong number of new tiles: the rules give %2</source>
        <translation>Zug %1 hat die falsche Zahl neuer Kacheln: die Regeln geben %2 vor</translation>
    </message>
    <message>
        <source>move %1 puts its new tile on a cell that is not free</source>
        <translation>Zug %1 legt seine neue Kachel auf ein besetztes Feld</translation>
    </message>
    <message>
        <source>move %1 adds a %2, which these rules never deal</source>
        <translation>Zug %1 fügt eine %2 hinzu, die es mit diesen Regeln nie gibt</translation>
    </message>
    <message>
        <source>the share of fours is %1, but must be 0 to 100</source>
        <translation>der Anteil der Vieren ist %1, muss aber 0 bis 100 sein</translation>
    </message>
    <message>
        <source>new tiles a move is %1, but must be 1 to 4</source>
        <translation>die Zahl neuer Kacheln pro Zug ist %1, muss aber 1 bis 4 sein</translation>
    </message>
    <message>
        <source>the goal must be a power of two from 4 to 2^62</source>
        <translation>das Ziel muss eine Zweierpotenz von 4 bis 2^62 sein</translation>
    </message>
    <message>
        <source>this output moves the terminal&apos;s cursor: copy the board from the screen instead</source>
        <translation>diese Ausgabe bewegt den Cursor des Terminals: das Brett stattdessen vom Bildschirm kopieren</translation>
    </message>
    <message>
        <source>this is a %1 replay, a format that Twenty48 does not read</source>
        <translation>das ist eine Aufzeichnung von %1, ein Format, das Twenty48 nicht liest</translation>
    </message>
    <message>
        <source>this is not a format that Twenty48 reads: it is no record or replay, and nothing else is over %1 MiB</source>
        <translation>dieses Format liest Twenty48 nicht: es ist keine Partie oder Aufzeichnung, und nichts anderes ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>a position link has 8, 9, 12, 16 or 25 digits, but this one has %1</source>
        <translation>ein Stellungslink hat 8, 9, 12, 16 oder 25 Ziffern, dieser hat %1</translation>
    </message>
    <message>
        <source>it is not clear whether this line is a row of the board</source>
        <translation>es ist unklar, ob diese Zeile eine Reihe des Bretts ist</translation>
    </message>
    <message>
        <source>the walls leave %1 free cells, and a table can have at most %2</source>
        <translation>die Mauern lassen %1 Felder frei, eine Tabelle schafft höchstens %2</translation>
    </message>
    <message>
        <source>a table of %1 free cells to %2 would take about %3 GB of memory, and the limit is %4 GB</source>
        <translation>eine Tabelle mit %1 freien Feldern bis %2 bräuchte etwa %3 GB Speicher, die Grenze liegt bei %4 GB</translation>
    </message>
    <message>
        <source>endgames are solved on boards of up to 4 rows and 4 columns</source>
        <translation>Endspiele werden auf Brettern mit bis zu 4 Zeilen und 4 Spalten gelöst</translation>
    </message>
    <message>
        <source>endgames are solved for one new tile a move</source>
        <translation>Endspiele werden für eine neue Kachel pro Zug gelöst</translation>
    </message>
    <message>
        <source>an endgame&apos;s goal must be from %1 to %2</source>
        <translation>das Ziel eines Endspiels muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>the board has no wall: no tile is %1 or more</source>
        <translation>das Brett hat keine Mauer: Keine Kachel ist %1 oder größer</translation>
    </message>
    <message>
        <source>there is no score in these settings: 2048-Qt stores one once you have scored</source>
        <translation>diese Einstellungen enthalten keine Punktzahl: 2048-Qt speichert sie erst, wenn du Punkte erzielt hast</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; if it is a text file, save it as UTF-8</source>
        <translation>das ist kein UTF-8-Text; wenn es eine Textdatei ist, speichere sie als UTF-8</translation>
    </message>
    <message>
        <source>the code of a %1 board has %2 digits, but this one has %3</source>
        <translation>der Code eines %1-Bretts hat %2 Ziffern, dieser aber %3</translation>
    </message>
    <message>
        <source>a second board begins here: give one board at a time</source>
        <translation>hier beginnt ein zweites Brett: gib jeweils nur eines an</translation>
    </message>
    <message>
        <source>it is not clear where this board&apos;s cells are: write 0 in each empty one, and nothing beside the rows</source>
        <translation>die Felder dieses Bretts sind nicht eindeutig: schreibe 0 in jedes leere und nichts neben die Reihen</translation>
    </message>
    <message>
        <source>the rows break off here: give one board, with no gap in it</source>
        <translation>hier brechen die Reihen ab: gib ein Brett ohne Lücke an</translation>
    </message>
    <message>
        <source>a number stands alone beside the board: if it is the score, write &quot;Score&quot; before it</source>
        <translation>neben dem Brett steht eine einzelne Zahl: wenn es die Punktzahl ist, schreibe „Score“ davor</translation>
    </message>
    <message>
        <source>a table of %1 free cells to %2 has more boards than the solver can number</source>
        <translation>eine Tabelle mit %1 freien Feldern bis %2 hat mehr Stellungen, als der Löser zählen kann</translation>
    </message>
    <message>
        <source>move %1 comes after the time limit</source>
        <translation>Zug %1 kommt nach dem Zeitlimit</translation>
    </message>
    <message>
        <source>the time limit must be 1 to 86400 seconds</source>
        <translation>das Zeitlimit muss 1 bis 86400 Sekunden betragen</translation>
    </message>
</context>
<context>
    <name>LessonRow</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Geschafft</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Slide and merge</source>
        <translation>Schieben und verschmelzen</translation>
    </message>
    <message>
        <source>Equal tiles merge, and each merge frees a cell.</source>
        <translation>Gleiche Kacheln verschmelzen, und jedes Mal wird ein Feld frei.</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe. Every tile slides as far as it can.</source>
        <translation>Drück eine Pfeiltaste oder wische. Jede Kachel rutscht, so weit sie kann.</translation>
    </message>
    <message>
        <source>After each move a new tile appears: a 2, or now and then a 4.</source>
        <translation>Nach jedem Zug erscheint eine neue Kachel: eine 2, ab und zu eine 4.</translation>
    </message>
    <message>
        <source>Two equal tiles merge when they meet. Push these together, in any direction.</source>
        <translation>Zwei gleiche Kacheln verschmelzen, wenn sie sich treffen. Schieb diese zusammen, egal wohin.</translation>
    </message>
    <message>
        <source>2 and 2 make 4. Then 4 and 4 make 8, and so on up to 2048.</source>
        <translation>2 und 2 ergibt 4. Dann 4 und 4 die 8, und so weiter bis 2048.</translation>
    </message>
    <message>
        <source>Tiles merge only in the direction that you push. Merge the two 16s.</source>
        <translation>Kacheln verschmelzen nur in der Richtung, in die du schiebst. Verschmilz die beiden 16er.</translation>
    </message>
    <message>
        <source>One above the other, they merge with Up or Down.</source>
        <translation>Übereinander verschmelzen sie mit Hoch oder Runter.</translation>
    </message>
    <message>
        <source>Empty cells between two tiles do not matter. Merge both marked pairs in one move.</source>
        <translation>Leere Felder dazwischen stören nicht. Verschmilz beide markierten Paare mit einem Zug.</translation>
    </message>
    <message>
        <source>One move merges every pair that lies in its direction.</source>
        <translation>Ein Zug verschmilzt jedes Paar, das in seiner Richtung liegt.</translation>
    </message>
    <message>
        <source>The game ends when nothing can move. This board is full, but one pair is left. Find it.</source>
        <translation>Das Spiel endet, wenn nichts mehr geht. Dieses Brett ist voll, aber ein Paar ist übrig. Finde es.</translation>
    </message>
    <message>
        <source>Every merge frees a cell, and free cells keep you in the game.</source>
        <translation>Jedes Verschmelzen macht ein Feld frei, und freie Felder halten dich im Spiel.</translation>
    </message>
    <message>
        <source>Keep a corner</source>
        <translation>Eine Ecke halten</translation>
    </message>
    <message>
        <source>Your largest tile stays in one corner, all game.</source>
        <translation>Deine größte Kachel bleibt das ganze Spiel in einer Ecke.</translation>
    </message>
    <message>
        <source>A large tile is least in the way in a corner. Slide 256 into the bottom left one.</source>
        <translation>In einer Ecke stört eine große Kachel am wenigsten. Schieb die 256 nach unten links.</translation>
    </message>
    <message>
        <source>Any corner works, if you stick to it. These lessons use the bottom left.</source>
        <translation>Jede Ecke geht, wenn du dabei bleibst. Die Lektionen nehmen die unten links.</translation>
    </message>
    <message>
        <source>Two directions can never pull 256 out of this corner. Play either one.</source>
        <translation>Zwei Richtungen können die 256 nie aus dieser Ecke ziehen. Spiel eine davon.</translation>
    </message>
    <message>
        <source>Left and Down push toward the corner. They are your everyday moves.</source>
        <translation>Links und Runter schieben zur Ecke. Das sind deine Standardzüge.</translation>
    </message>
    <message>
        <source>Left is blocked here. Find the move that leaves 256 where it is.</source>
        <translation>Links ist hier blockiert. Finde den Zug, der die 256 an ihrem Platz lässt.</translation>
    </message>
    <message>
        <source>When one everyday move is blocked, try the other first.</source>
        <translation>Ist ein Standardzug blockiert, versuch zuerst den anderen.</translation>
    </message>
    <message>
        <source>Merge the two 512s so that the result lands in the corner.</source>
        <translation>Verschmilz die beiden 512er so, dass das Ergebnis in der Ecke landet.</translation>
    </message>
    <message>
        <source>Merge toward the corner, and your largest tile never has to travel.</source>
        <translation>Verschmilz zur Ecke hin, dann muss deine größte Kachel nie wandern.</translation>
    </message>
    <message>
        <source>1024 has slipped out. Bring it back before a new tile takes its place.</source>
        <translation>Die 1024 ist herausgerutscht. Hol sie zurück, bevor eine neue Kachel ihren Platz nimmt.</translation>
    </message>
    <message>
        <source>Now make a move that keeps it there.</source>
        <translation>Jetzt ein Zug, der sie dort lässt.</translation>
    </message>
    <message>
        <source>If your largest tile slips out, put it back at once.</source>
        <translation>Rutscht deine größte Kachel heraus, hol sie sofort zurück.</translation>
    </message>
    <message>
        <source>Fill the anchor row</source>
        <translation>Die Ankerreihe füllen</translation>
    </message>
    <message>
        <source>A full bottom row with no pair cannot slide, so Right is safe.</source>
        <translation>Eine volle untere Reihe ohne Paar rutscht nicht, also ist Rechts sicher.</translation>
    </message>
    <message>
        <source>The bottom row is your anchor row. With a gap in it, Right would pull 128 out of its corner. Close the gap.</source>
        <translation>Die untere Reihe ist deine Ankerreihe. Mit einer Lücke darin zöge Rechts die 128 aus der Ecke. Schließ die Lücke.</translation>
    </message>
    <message>
        <source>Four tiles, and no equal neighbours: the row is locked.</source>
        <translation>Vier Kacheln, keine gleichen Nachbarn: Die Reihe sitzt fest.</translation>
    </message>
    <message>
        <source>Left and Down are blocked, but the anchor row is locked. Which move leaves it alone?</source>
        <translation>Links und Runter sind blockiert, aber die Ankerreihe sitzt fest. Welcher Zug lässt sie in Ruhe?</translation>
    </message>
    <message>
        <source>A locked row gives you a third safe move: Right.</source>
        <translation>Eine feste Reihe gibt dir einen dritten sicheren Zug: Rechts.</translation>
    </message>
    <message>
        <source>The two 8s can wait. Lock the row first.</source>
        <translation>Die beiden 8er können warten. Mach zuerst die Reihe fest.</translation>
    </message>
    <message>
        <source>The 8s are still there, and now you can merge them from either side.</source>
        <translation>Die 8er sind noch da, und jetzt kannst du sie nach beiden Seiten verschmelzen.</translation>
    </message>
    <message>
        <source>This row is full but not locked, because equal neighbours merge. Merge them toward the corner.</source>
        <translation>Diese Reihe ist voll, aber nicht fest, denn gleiche Nachbarn verschmelzen. Verschmilz sie zur Ecke hin.</translation>
    </message>
    <message>
        <source>That opened a gap. Fill it.</source>
        <translation>Dabei ist eine Lücke entstanden. Füll sie.</translation>
    </message>
    <message>
        <source>After each merge in the anchor row, fill it again.</source>
        <translation>Füll die Ankerreihe nach jedem Verschmelzen wieder auf.</translation>
    </message>
    <message>
        <source>No marks this time. Look at the anchor row, then move.</source>
        <translation>Diesmal ohne Markierung. Sieh dir die Ankerreihe an, dann zieh.</translation>
    </message>
    <message>
        <source>Before every Right, check that the anchor row is locked.</source>
        <translation>Prüf vor jedem Rechts, ob die Ankerreihe festsitzt.</translation>
    </message>
    <message>
        <source>The forbidden direction</source>
        <translation>Die verbotene Richtung</translation>
    </message>
    <message>
        <source>Avoid Up, and never let it become your only move.</source>
        <translation>Meide Hoch, und lass es nie dein einziger Zug werden.</translation>
    </message>
    <message>
        <source>Up lifts your large tiles off the wall, and new tiles get in under them. Play anything else.</source>
        <translation>Hoch hebt deine großen Kacheln vom Rand, und neue geraten darunter. Spiel irgendetwas anderes.</translation>
    </message>
    <message>
        <source>Three directions are enough for almost the whole game.</source>
        <translation>Drei Richtungen reichen fast für das ganze Spiel.</translation>
    </message>
    <message>
        <source>Up would merge the 16s, but it is not the only move that does.</source>
        <translation>Hoch würde die 16er verschmelzen, aber das kann auch ein anderer Zug.</translation>
    </message>
    <message>
        <source>Whatever Up can merge, Down can merge too.</source>
        <translation>Was Hoch verschmelzen kann, kann Runter auch.</translation>
    </message>
    <message>
        <source>Three full rows with no pair leave only Up. You are one tile from three full rows: make room.</source>
        <translation>Bei drei vollen Reihen ohne Paar bleibt nur Hoch. Dazu fehlt nur noch eine Kachel: Schaff Platz.</translation>
    </message>
    <message>
        <source>Merge before the third row fills, and you keep your choice of moves.</source>
        <translation>Verschmilz, bevor die dritte Reihe voll ist, dann behältst du die Wahl.</translation>
    </message>
    <message>
        <source>No merge this time. Slide the topmost tiles so that a pair is left, whatever tile comes.</source>
        <translation>Diesmal verschmilzt nichts. Schieb die obersten Kacheln so, dass ein Paar bleibt, egal was kommt.</translation>
    </message>
    <message>
        <source>One 4 is now on top of another, so Down will be free.</source>
        <translation>Jetzt liegt eine 4 auf einer anderen, also bleibt Runter möglich.</translation>
    </message>
    <message>
        <source>One side move could leave you with only Up. Picture a new 2 or 4 in the gap, and play the other.</source>
        <translation>Nach einem der Seitenzüge bleibt vielleicht nur Hoch. Denk dir eine 2 oder 4 in die Lücke und spiel den anderen.</translation>
    </message>
    <message>
        <source>A 2 in the gap would merge with the 2 beside it, and a 4 with the 4 below.</source>
        <translation>Eine 2 in der Lücke passt zur 2 daneben, eine 4 zur 4 darunter.</translation>
    </message>
    <message>
        <source>Take your merges</source>
        <translation>Paare nutzen</translation>
    </message>
    <message>
        <source>Look for pairs before each move, the largest first.</source>
        <translation>Such vor jedem Zug nach Paaren, die größten zuerst.</translation>
    </message>
    <message>
        <source>Two equal tiles take up two cells where one would do. Merge the 128s.</source>
        <translation>Zwei gleiche Kacheln belegen zwei Felder, wo eines reicht. Verschmilz die 128er.</translation>
    </message>
    <message>
        <source>You gained a cell, and the two 256s are ready to merge next.</source>
        <translation>Du hast ein Feld gewonnen, und als Nächstes können die 256er verschmelzen.</translation>
    </message>
    <message>
        <source>Left and Right both merge the 32s. Only one of them is safe.</source>
        <translation>Links und Rechts verschmelzen beide die 32er. Nur eines davon ist sicher.</translation>
    </message>
    <message>
        <source>Take the merge in the direction that keeps your corner.</source>
        <translation>Verschmilz in der Richtung, die deine Ecke hält.</translation>
    </message>
    <message>
        <source>You can merge the 2s or the 16s. Take the larger pair.</source>
        <translation>Du kannst die 2er oder die 16er verschmelzen. Nimm das größere Paar.</translation>
    </message>
    <message>
        <source>Small pairs come along all the time. Large ones are hard to bring together again.</source>
        <translation>Kleine Paare kommen ständig. Große bringst du nur schwer wieder zusammen.</translation>
    </message>
    <message>
        <source>Count the pairs in each direction, and free as many cells as you safely can.</source>
        <translation>Zähl die Paare in jeder Richtung und mach so viele Felder frei, wie es sicher geht.</translation>
    </message>
    <message>
        <source>Three merges in one move, and the board has room again.</source>
        <translation>Drei Paare mit einem Zug, und auf dem Brett ist wieder Platz.</translation>
    </message>
    <message>
        <source>Down would merge two small pairs. Is there something better?</source>
        <translation>Runter würde zwei kleine Paare verschmelzen. Gibt es etwas Besseres?</translation>
    </message>
    <message>
        <source>Merge the largest pair first. The small ones can usually wait.</source>
        <translation>Verschmilz das größte Paar zuerst. Die kleinen können meist warten.</translation>
    </message>
    <message>
        <source>Build a chain</source>
        <translation>Eine Kette bauen</translation>
    </message>
    <message>
        <source>Keep tiles in falling order, so that one merge leads to the next.</source>
        <translation>Ordne Kacheln absteigend, dann folgt ein Verschmelzen aufs andere.</translation>
    </message>
    <message>
        <source>This is a chain: each tile is half the one before. It grows from its small end. Bring the other 32 above that end.</source>
        <translation>Eine Kette: Jede Kachel ist halb so groß wie die davor. Sie wächst am kleinen Ende. Bring die andere 32 darüber.</translation>
    </message>
    <message>
        <source>Now merge the two 32s.</source>
        <translation>Jetzt verschmilz die beiden 32er.</translation>
    </message>
    <message>
        <source>The new 64 lands beside its equal. In a chain, each merge sets up the next.</source>
        <translation>Die neue 64 landet neben ihresgleichen. In einer Kette bereitet jedes Paar das nächste vor.</translation>
    </message>
    <message>
        <source>Set off the chain, and make 256 in three moves.</source>
        <translation>Lös die Kette aus und bau die 256 in drei Zügen.</translation>
    </message>
    <message>
        <source>Four tiles became one, and 512 never moved.</source>
        <translation>Aus vier Kacheln wurde eine, und die 512 blieb, wo sie war.</translation>
    </message>
    <message>
        <source>At the wall the chain turns, and runs back along the row above. Merge the 16s toward its end.</source>
        <translation>Am Rand biegt die Kette ab und läuft in der Reihe darüber zurück. Verschmilz die 16er zu ihrem Ende hin.</translation>
    </message>
    <message>
        <source>32 sits on 32, and the smaller tiles line up behind it.</source>
        <translation>32 liegt auf 32, und die kleineren Kacheln reihen sich dahinter ein.</translation>
    </message>
    <message>
        <source>The next link after 64 is 32. Build it just above the 64, in two moves.</source>
        <translation>Das nächste Glied nach der 64 ist die 32. Bau sie in zwei Zügen direkt über der 64.</translation>
    </message>
    <message>
        <source>While the anchor row is locked, build the row above it toward the right.</source>
        <translation>Solange die Ankerreihe festsitzt, bau die Reihe darüber nach rechts auf.</translation>
    </message>
    <message>
        <source>Feed the chain</source>
        <translation>Die Kette füttern</translation>
    </message>
    <message>
        <source>With nothing to merge, line up a pair for the next move.</source>
        <translation>Verschmilzt nichts, leg ein Paar für den nächsten Zug bereit.</translation>
    </message>
    <message>
        <source>Nothing merges yet, so prepare a merge. Put one 16 above the other.</source>
        <translation>Noch verschmilzt nichts, also bereite es vor. Bring eine 16 über die andere.</translation>
    </message>
    <message>
        <source>The 16s are lined up, and so are the 4s. Down would merge both pairs.</source>
        <translation>Die 16er liegen übereinander, die 4er auch. Runter würde beide Paare verschmelzen.</translation>
    </message>
    <message>
        <source>Line up the two 64s.</source>
        <translation>Bring die beiden 64er übereinander.</translation>
    </message>
    <message>
        <source>Now merge them.</source>
        <translation>Jetzt verschmilz sie.</translation>
    </message>
    <message>
        <source>Line up, then merge: most of the game is these two steps.</source>
        <translation>Ausrichten, dann verschmelzen: Daraus besteht fast das ganze Spiel.</translation>
    </message>
    <message>
        <source>Think where a merged tile will land. Merge the 32s so that the result sits on the 64.</source>
        <translation>Überleg, wo die neue Kachel landet. Verschmilz die 32er so, dass das Ergebnis auf der 64 liegt.</translation>
    </message>
    <message>
        <source>A good merge prepares the next one.</source>
        <translation>Gutes Verschmelzen bereitet schon das nächste vor.</translation>
    </message>
    <message>
        <source>A merge shortens its row, and the tiles behind it follow. Use that to line up the 64s.</source>
        <translation>Verschmelzen verkürzt die Reihe, und die Kacheln dahinter rücken nach. Bring so die 64er übereinander.</translation>
    </message>
    <message>
        <source>Merging the 16s pulled 64 along by one cell.</source>
        <translation>Das Verschmelzen der 16er hat die 64 ein Feld nachgezogen.</translation>
    </message>
    <message>
        <source>Feed the end of the chain: turn this 32 into 64 in two moves.</source>
        <translation>Füttere das Ende der Kette: Mach aus dieser 32 in zwei Zügen eine 64.</translation>
    </message>
    <message>
        <source>Build each tile next to the one that it will join.</source>
        <translation>Bau jede Kachel neben der, mit der sie verschmelzen soll.</translation>
    </message>
    <message>
        <source>Keep small tiles free</source>
        <translation>Kleine Kacheln frei halten</translation>
    </message>
    <message>
        <source>Small tiles belong on top of large ones, never under them.</source>
        <translation>Kleine Kacheln gehören auf große, nie darunter.</translation>
    </message>
    <message>
        <source>A small tile under a large one is hard to reach. Slide sideways without putting 16 on a smaller tile.</source>
        <translation>Unter einer großen Kachel ist eine kleine schwer zu erreichen. Zieh seitwärts, ohne die 16 auf eine kleinere zu legen.</translation>
    </message>
    <message>
        <source>Every column still grows toward the bottom.</source>
        <translation>Jede Spalte wächst weiter nach unten hin.</translation>
    </message>
    <message>
        <source>Merge the two 2s, and watch where 16 ends up.</source>
        <translation>Verschmilz die beiden 2er und achte darauf, wo die 16 landet.</translation>
    </message>
    <message>
        <source>16 stays on 64, and the new 4 can merge with the one below it.</source>
        <translation>Die 16 bleibt auf der 64, und die neue 4 passt zu der darunter.</translation>
    </message>
    <message>
        <source>A 2 is stuck between two 64s. It cannot get out, so make it grow.</source>
        <translation>Eine 2 steckt zwischen zwei 64ern. Heraus kann sie nicht, also lass sie wachsen.</translation>
    </message>
    <message>
        <source>Keep feeding a trapped tile until it matches its neighbours.</source>
        <translation>Füttere eine eingesperrte Kachel, bis sie zu ihren Nachbarn passt.</translation>
    </message>
    <message>
        <source>16 covers the trapped 4. Move it off, and bring the other 4 there instead.</source>
        <translation>Die 16 verdeckt die eingesperrte 4. Schieb sie weg und bring die andere 4 dorthin.</translation>
    </message>
    <message>
        <source>Now feed the trapped tile.</source>
        <translation>Jetzt füttere die eingesperrte Kachel.</translation>
    </message>
    <message>
        <source>Uncover it, line up its equal, and merge.</source>
        <translation>Freilegen, die gleiche Kachel darüber bringen, verschmelzen.</translation>
    </message>
    <message>
        <source>No marks this time. Which move buries no small tile?</source>
        <translation>Diesmal ohne Markierung. Welcher Zug begräbt keine kleine Kachel?</translation>
    </message>
    <message>
        <source>Before a side move, look at what each large tile will land on.</source>
        <translation>Sieh vor jedem Seitenzug nach, worauf die großen Kacheln landen.</translation>
    </message>
    <message>
        <source>Get out of trouble</source>
        <translation>Aus der Klemme kommen</translation>
    </message>
    <message>
        <source>After a forced Up, come straight down. Grow a tile that takes your corner.</source>
        <translation>Nach erzwungenem Hoch gleich wieder runter. Wer deine Ecke besetzt, wird gefüttert.</translation>
    </message>
    <message>
        <source>Sometimes Up is the only move left. Play it.</source>
        <translation>Manchmal bleibt nur noch Hoch. Spiel es.</translation>
    </message>
    <message>
        <source>The corner is still empty. Get 512 back into it.</source>
        <translation>Die Ecke ist noch frei. Bring die 512 zurück.</translation>
    </message>
    <message>
        <source>After a forced Up, come straight back down.</source>
        <translation>Nach einem erzwungenen Hoch geht es sofort wieder runter.</translation>
    </message>
    <message>
        <source>Someone pressed Up by mistake. Repair the damage.</source>
        <translation>Jemand hat aus Versehen Hoch gedrückt. Bring das in Ordnung.</translation>
    </message>
    <message>
        <source>One slip rarely loses the game, if you mend it at once.</source>
        <translation>Ein Ausrutscher kostet selten das Spiel, wenn du ihn sofort behebst.</translation>
    </message>
    <message>
        <source>A 2 has taken your corner. Leave the large tiles where they are, and keep the cell above the 2 open.</source>
        <translation>Eine 2 sitzt in deiner Ecke. Lass die großen Kacheln liegen und halte das Feld über der 2 frei.</translation>
    </message>
    <message>
        <source>The row is still locked, and new tiles can reach the 2.</source>
        <translation>Die Reihe sitzt weiter fest, und neue Kacheln können die 2 erreichen.</translation>
    </message>
    <message>
        <source>This tile in the corner has already grown to 16. Keep feeding it.</source>
        <translation>Die Kachel in der Ecke ist schon auf 16 gewachsen. Füttere sie weiter.</translation>
    </message>
    <message>
        <source>Grow it until it can merge with the tile beside it.</source>
        <translation>Lass sie wachsen, bis sie mit der Kachel daneben verschmelzen kann.</translation>
    </message>
    <message>
        <source>The corner tile has caught up with its neighbour. Take the corner back.</source>
        <translation>Die Kachel in der Ecke hat ihre Nachbarin eingeholt. Hol dir die Ecke zurück.</translation>
    </message>
    <message>
        <source>Your largest tile is home again.</source>
        <translation>Deine größte Kachel ist wieder zu Hause.</translation>
    </message>
    <message>
        <source>Survive a full board</source>
        <translation>Ein volles Brett überstehen</translation>
    </message>
    <message>
        <source>With one cell left, check what a new 2 or 4 would do.</source>
        <translation>Beim letzten freien Feld: Prüf, was eine neue 2 oder 4 anrichtet.</translation>
    </message>
    <message>
        <source>Only one cell is empty, and a careless move can end the game. Make room.</source>
        <translation>Nur ein Feld ist frei, und ein achtloser Zug kann das Spiel beenden. Schaff Platz.</translation>
    </message>
    <message>
        <source>On a crowded board, slow down and look for merges first.</source>
        <translation>Wird es eng, spiel langsam und such zuerst nach Paaren.</translation>
    </message>
    <message>
        <source>Nothing merges, so the next tile will fill the board. Choose a move that leaves a pair.</source>
        <translation>Nichts verschmilzt, also füllt die nächste Kachel das Brett. Wähl einen Zug, der ein Paar übrig lässt.</translation>
    </message>
    <message>
        <source>Two pairs are lined up, so you will have a move whatever comes.</source>
        <translation>Zwei Paare liegen bereit, also hast du einen Zug, egal was kommt.</translation>
    </message>
    <message>
        <source>Every move merges two 4s. Find the one that leaves a pair and keeps your corner.</source>
        <translation>Jeder Zug verschmilzt zwei 4er. Finde den, der ein Paar übrig lässt und deine Ecke hält.</translation>
    </message>
    <message>
        <source>Look at the board that a merge leaves, not only at the merge.</source>
        <translation>Achte nicht nur aufs Verschmelzen, sondern auch auf das Brett danach.</translation>
    </message>
    <message>
        <source>Only Up and Down are possible. Which one leaves a pair?</source>
        <translation>Nur Hoch und Runter sind möglich. Was davon lässt ein Paar übrig?</translation>
    </message>
    <message>
        <source>Staying in the game comes before every other rule, even the one against Up.</source>
        <translation>Im Spiel zu bleiben geht vor jeder Regel, auch vor der gegen Hoch.</translation>
    </message>
    <message>
        <source>Work your way out in two moves. Leave a pair each time.</source>
        <translation>Arbeite dich in zwei Zügen heraus. Lass jedes Mal ein Paar übrig.</translation>
    </message>
    <message>
        <source>Each merge left a pair for the next move.</source>
        <translation>Jedes Verschmelzen ließ ein Paar für den nächsten Zug übrig.</translation>
    </message>
    <message>
        <source>Reach 2048</source>
        <translation>2048 erreichen</translation>
    </message>
    <message>
        <source>Stay patient, and let the chain fold into the corner.</source>
        <translation>Bleib geduldig und lass die Kette in die Ecke laufen.</translation>
    </message>
    <message>
        <source>Near the end, large tiles leave little room. Merge the 32s so that the chain can use the result.</source>
        <translation>Gegen Ende lassen große Kacheln wenig Platz. Verschmilz die 32er so, dass es der Kette nützt.</translation>
    </message>
    <message>
        <source>64 sits on 64. Together they make the 128 that the chain needs.</source>
        <translation>64 liegt auf 64. Zusammen ergeben sie die 128, die der Kette fehlt.</translation>
    </message>
    <message>
        <source>Do not hurry now. One side move could force you Up, so play the other.</source>
        <translation>Jetzt keine Eile. Einer der Seitenzüge könnte dich zu Hoch zwingen, also spiel den anderen.</translation>
    </message>
    <message>
        <source>A new 2 or 4 in the gap would find a partner.</source>
        <translation>Eine neue 2 oder 4 in der Lücke fände einen Partner.</translation>
    </message>
    <message>
        <source>The board is tightest just before the win. Make room first.</source>
        <translation>Kurz vor dem Sieg ist es am engsten. Schaff zuerst Platz.</translation>
    </message>
    <message>
        <source>The large tiles can wait. They are safe in a locked row.</source>
        <translation>Die großen Kacheln können warten. In einer festen Reihe sind sie sicher.</translation>
    </message>
    <message>
        <source>One more 128 completes the chain. Bring it to the end, and merge it.</source>
        <translation>Noch eine 128, und die Kette ist komplett. Bring sie ans Ende und verschmilz sie.</translation>
    </message>
    <message>
        <source>From here the chain does the rest.</source>
        <translation>Ab hier erledigt die Kette den Rest.</translation>
    </message>
    <message>
        <source>Everything is in place. Make 2048 in the corner, in four moves.</source>
        <translation>Alles liegt bereit. Bau die 2048 in vier Zügen in der Ecke.</translation>
    </message>
    <message>
        <source>2048! Keep the corner, lock the row and feed the chain, and you can do this in a game of your own.</source>
        <translation>2048! Halte die Ecke, mach die Reihe fest und füttere die Kette, dann schaffst du das auch im eigenen Spiel.</translation>
    </message>
</context>
<context>
    <name>MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>The numbers were read as exponents: 1 is a 2, and 3 is an 8.</source>
        <translation>Die Zahlen wurden als Exponenten gelesen: 1 ist eine 2, und 3 ist eine 8.</translation>
    </message>
    <message>
        <source>The code&apos;s first digit was taken for the top left cell.</source>
        <translation>Die erste Ziffer des Codes wurde als das Feld oben links gewertet.</translation>
    </message>
    <message>
        <source>The cells were laid out as %1, row by row.</source>
        <translation>Die Felder wurden Reihe für Reihe als %1 angeordnet.</translation>
    </message>
    <message>
        <source>The file&apos;s name has no grid3, grid4 or grid5 in it, so its scores are taken to be for 4x4.</source>
        <translation>Der Dateiname enthält weder grid3, grid4 noch grid5, daher gelten die Punktzahlen für 4x4.</translation>
    </message>
    <message>
        <source>The score, %1, was taken from line %2.</source>
        <translation>Die Punktzahl %1 stammt aus Zeile %2.</translation>
    </message>
    <message>
        <source>The space at the end was read as a move.</source>
        <translation>Das Leerzeichen am Ende wurde als Zug gelesen.</translation>
    </message>
    <message>
        <source>Each f was taken for a wall, and given a different value from 32768 up.</source>
        <translation>Jedes f wurde als Mauer gelesen und bekam einen eigenen Wert ab 32768.</translation>
    </message>
    <message>
        <source>Only twos were assumed, as is usual in GNOME 2048.</source>
        <translation>Angenommen wurden nur Zweien, wie in GNOME 2048 üblich.</translation>
    </message>
</context>
<context>
    <name>ReportWords</name>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>Aufsteiger</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>You won, and built %1.</source>
        <translation>Du hast gewonnen und die %1 gebaut.</translation>
    </message>
    <message>
        <source>You built %1, mostly without a corner.</source>
        <translation>Du hast die %1 gebaut, meist ohne Ecke.</translation>
    </message>
    <message>
        <source>You built %1, then had an unlucky tile.</source>
        <translation>Du hast die %1 gebaut, dann kam eine unglückliche Kachel.</translation>
    </message>
    <message>
        <source>You built %1, then ran out of room.</source>
        <translation>Du hast die %1 gebaut, dann ging der Platz aus.</translation>
    </message>
    <message>
        <source>You have built %1 so far.</source>
        <translation>Bisher hast du die %1 gebaut.</translation>
    </message>
    <message>
        <source>You built %1, then missed a way into the corner.</source>
        <translation>Du hast die %1 gebaut, dann den Weg in die Ecke verpasst.</translation>
    </message>
    <message>
        <source>You built %1, then let go of the corner.</source>
        <translation>Du hast die %1 gebaut, dann die Ecke aufgegeben.</translation>
    </message>
    <message>
        <source>You built %1, then let go of the anchor row.</source>
        <translation>Du hast die %1 gebaut, dann die Ankerreihe aufgegeben.</translation>
    </message>
    <message>
        <source>You built %1, then passed over a merge.</source>
        <translation>Du hast die %1 gebaut, dann ein Paar übersehen.</translation>
    </message>
    <message>
        <source>You built %1, then trapped a small tile.</source>
        <translation>Du hast die %1 gebaut, dann eine kleine Kachel eingeschlossen.</translation>
    </message>
    <message>
        <source>You built %1, then broke the chain.</source>
        <translation>Du hast die %1 gebaut, dann die Kette zerrissen.</translation>
    </message>
    <message>
        <source>You built %1, then one move turned the game.</source>
        <translation>Du hast die %1 gebaut, dann wendete ein Zug das Spiel.</translation>
    </message>
    <message>
        <source>On these boards the coach flags only risks that it can demonstrate.</source>
        <translation>Auf diesen Brettern markiert der Trainer nur Risiken, die er belegen kann.</translation>
    </message>
    <message>
        <source>There were too few real decisions to rate your play.</source>
        <translation>Es gab zu wenige echte Entscheidungen, um dein Spiel zu bewerten.</translation>
    </message>
    <message>
        <source>Your usual is %1.</source>
        <translation>Sonst hast du %1.</translation>
    </message>
    <message>
        <source>Keep your corner</source>
        <translation>Die Ecke halten</translation>
    </message>
    <message>
        <source>Hold the anchor row</source>
        <translation>Die Ankerreihe halten</translation>
    </message>
    <message>
        <source>Take your merges</source>
        <translation>Paare nutzen</translation>
    </message>
    <message>
        <source>Keep small tiles free</source>
        <translation>Kleine Kacheln frei halten</translation>
    </message>
    <message>
        <source>Build a chain</source>
        <translation>Eine Kette bauen</translation>
    </message>
    <message>
        <source>Survive a full board</source>
        <translation>Ein volles Brett überstehen</translation>
    </message>
    <message>
        <source>Build %1.</source>
        <translation>Baue die %1.</translation>
    </message>
    <message>
        <source>Keep your largest tile in one corner.</source>
        <translation>Halte die größte Kachel in einer Ecke.</translation>
    </message>
    <message>
        <source>Fill the anchor row before you slide along it.</source>
        <translation>Fülle die Ankerreihe, bevor du längs schiebst.</translation>
    </message>
    <message>
        <source>Keep your largest tiles against their wall.</source>
        <translation>Halte die größten Kacheln an ihrem Rand.</translation>
    </message>
    <message>
        <source>Look for pairs before each move.</source>
        <translation>Suche vor jedem Zug nach Paaren.</translation>
    </message>
    <message>
        <source>Keep small tiles away from the large ones.</source>
        <translation>Halte kleine Kacheln von den großen fern.</translation>
    </message>
    <message>
        <source>Keep each tile beside its equal or its double.</source>
        <translation>Lege Kacheln neben gleiche oder doppelte.</translation>
    </message>
    <message>
        <source>On a full board, make sure a pair will be left.</source>
        <translation>Lass auf vollem Brett immer ein Paar übrig.</translation>
    </message>
    <message>
        <source>Goal met: %1</source>
        <translation>Ziel erreicht: %1</translation>
    </message>
    <message>
        <source>Getting closer: %1</source>
        <translation>Schon näher: %1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>Noch nicht: %1</translation>
    </message>
    <message>
        <source>%1: accuracy %2 of 100.</source>
        <extracomment>%1 is a level, such as &quot;Steady&quot;.</extracomment>
        <translation>%1: Genauigkeit %2 von 100.</translation>
    </message>
    <message>
        <source>Reach the corner</source>
        <translation>In die Ecke kommen</translation>
    </message>
    <message>
        <source>You built %1 in the time.</source>
        <translation>Du hast in der Zeit %1 gebaut.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>New assisted best</source>
        <translation>Neuer Rekord mit Hilfe</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Neuer Rekord</translation>
    </message>
    <message>
        <source>Daily done</source>
        <translation>Tagesspiel gespielt</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message numerus="yes">
        <source>No. %1 of %Ln game(s)</source>
        <translation>
            <numerusform>Platz %1 von %Ln Spiel</numerusform>
            <numerusform>Platz %1 von %Ln Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Your first %1</source>
        <translation>Deine erste %1</translation>
    </message>
    <message numerus="yes">
        <source>It took you %Ln game(s).</source>
        <translation>
            <numerusform>Du hast %Ln Spiel gebraucht.</numerusform>
            <numerusform>Du hast %Ln Spiele gebraucht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln win(s).</source>
        <translation>
            <numerusform>Das macht %Ln Sieg.</numerusform>
            <numerusform>Das macht %Ln Siege.</numerusform>
        </translation>
    </message>
    <message>
        <source>That stays your goal.</source>
        <translation>Das bleibt dein Ziel.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>%1 needs a %2 tile</source>
        <extracomment>%1 is a medal, such as &quot;Gold&quot;; %2 is a tile.</extracomment>
        <translation>%1 gibt es für die %2</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>You beat your best</source>
        <translation>Bestes Spiel geschlagen</translation>
    </message>
    <message>
        <source>Your best stands</source>
        <translation>Dein bestes Spiel bleibt vorn</translation>
    </message>
    <message>
        <source>You beat your friend</source>
        <translation>Du gewinnst das Rennen</translation>
    </message>
    <message>
        <source>Your friend wins</source>
        <translation>Dein Freund gewinnt</translation>
    </message>
    <message>
        <source>You beat level %1</source>
        <translation>Stufe %1 geschlagen</translation>
    </message>
    <message>
        <source>Level %1 wins</source>
        <translation>Stufe %1 gewinnt</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The winner&apos;s score, and the loser&apos;s.</extracomment>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>You beat your earlier game</source>
        <translation>Früheres Spiel geschlagen</translation>
    </message>
</context>
<context>
    <name>Services</name>
    <message>
        <source>This game cannot be read just now.</source>
        <translation>Dieses Spiel lässt sich gerade nicht lesen.</translation>
    </message>
</context>
<context>
    <name>ShareWords</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>Play the same game: %1</source>
        <translation>Spiel dasselbe Spiel: %1</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>ohne Hilfe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>%Ln-mal rückgängig</numerusform>
            <numerusform>%Ln-mal rückgängig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln Tipp</numerusform>
            <numerusform>%Ln Tipps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) by autoplay</source>
        <translation>
            <numerusform>%Ln automatischer Zug</numerusform>
            <numerusform>%Ln automatische Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>tiles seen before</source>
        <translation>Kacheln schon bekannt</translation>
    </message>
    <message>
        <source>assisted: %1</source>
        <translation>mit Hilfe: %1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is a number of moves, such as &quot;12 moves&quot;.</extracomment>
        <translation>bisher %1</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>höchste Kachel %1</translation>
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
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln-day streak</source>
        <translation>
            <numerusform>%Ln Tag in Folge</numerusform>
            <numerusform>%Ln Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Only twos</source>
        <translation>Nur Zweien</translation>
    </message>
    <message>
        <source>%1 fours</source>
        <translation>%1 Vieren</translation>
    </message>
    <message numerus="yes">
        <source>%n new tile(s)</source>
        <translation>
            <numerusform>%n neue Kachel</numerusform>
            <numerusform>%n neue Kacheln</numerusform>
        </translation>
    </message>
    <message>
        <source>flat scoring</source>
        <translation>feste Punkte</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>Tagesspiel %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Streng</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln Minute</numerusform>
            <numerusform>%Ln Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln Sekunde</numerusform>
            <numerusform>%Ln Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Dein bestes Spiel</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Dein Freund</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Kein Gegner</translation>
    </message>
</context>
<context>
    <name>twenty48::app::Analysis</name>
    <message>
        <source>No move is left.</source>
        <translation>Kein Zug ist mehr möglich.</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Keine Fehler</translation>
    </message>
    <message>
        <source>Reviewing: %1</source>
        <translation>Bewertet: %1</translation>
    </message>
    <message>
        <source>With the values shown, this game counts as assisted.</source>
        <translation>Mit sichtbaren Werten zählt dieses Spiel als „mit Hilfe“.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::AnalysisController</name>
    <message>
        <source>The endgame table could not be kept: %1.</source>
        <translation>Die Endspieltabelle konnte nicht gespeichert werden: %1.</translation>
    </message>
    <message>
        <source>The endgame table is ready.</source>
        <translation>Die Endspieltabelle ist fertig.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>This game allows no help, so the coach waits until it is over.</source>
        <translation>Dieses Spiel erlaubt keine Hilfe, also wartet der Trainer, bis es vorbei ist.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::AnalysisLines</name>
    <message>
        <source>There is room for %1 lines with %2 moves in all. Delete a line to go on.</source>
        <translation>Es ist Platz für %1 Varianten mit insgesamt %2 Zügen. Lösche eine Variante, um fortzufahren.</translation>
    </message>
    <message>
        <source>The line is deleted.</source>
        <translation>Die Variante ist gelöscht.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::EndgameTrainer</name>
    <message>
        <source>This endgame cannot be solved: %1.</source>
        <translation>Dieses Endspiel lässt sich nicht lösen: %1.</translation>
    </message>
    <message>
        <source>The solved tables are cleared.</source>
        <translation>Die gelösten Tabellen sind gelöscht.</translation>
    </message>
    <message>
        <source>The solved tables could not be cleared: %1.</source>
        <translation>Die gelösten Tabellen konnten nicht gelöscht werden: %1.</translation>
    </message>
    <message>
        <source>This table has no board that is early enough for a test.</source>
        <translation>Diese Tabelle hat keine Stellung, die früh genug für einen Test ist.</translation>
    </message>
    <message>
        <source>That would shift a wall.</source>
        <translation>Das würde eine Mauer verschieben.</translation>
    </message>
    <message>
        <source>That move is not graded: the board is too near the limits of the table.</source>
        <translation>Dieser Zug wird nicht bewertet: Das Brett liegt zu nah an den Grenzen der Tabelle.</translation>
    </message>
    <message>
        <source>Another table is being solved. Wait for it, or cancel it.</source>
        <translation>Eine andere Tabelle wird gerade gelöst. Warte darauf oder brich sie ab.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::FilesController</name>
    <message>
        <source>Code copied. A friend who pastes it gets the same tiles.</source>
        <translation>Code kopiert. Wer ihn einfügt, bekommt dieselben Kacheln.</translation>
    </message>
    <message>
        <source>Board copied.</source>
        <translation>Brett kopiert.</translation>
    </message>
    <message>
        <source>Picture copied.</source>
        <translation>Bild kopiert.</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>In der Zwischenablage ist kein Text.</translation>
    </message>
    <message>
        <source>Cannot read that text: %1</source>
        <translation>Der Text lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht aus</translation>
    </message>
    <message>
        <source>This is your own game of that day.</source>
        <translation>Das ist dein eigenes Spiel von diesem Tag.</translation>
    </message>
    <message>
        <source>Brought over a best of %1 for %2.</source>
        <translation>Rekord von %1 für %2 übernommen.</translation>
    </message>
    <message>
        <source>Count %1 toward your best for %2?</source>
        <translation>%1 für deinen Rekord in %2 zählen?</translation>
    </message>
    <message>
        <source>Bring over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Your game and scores are here now.</source>
        <translation>Dein Spiel und deine Rekorde sind jetzt hier.</translation>
    </message>
    <message>
        <source>Bring your game and scores over from %1?</source>
        <translation>Spiel und Rekorde aus %1 übernehmen?</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>Twenty48 games</source>
        <translation>Twenty48-Spiele</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>%1 lässt sich nicht speichern: %2</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <translation>Ergebnis kopiert.</translation>
    </message>
    <message>
        <source>That form has no room for a board of this size, or for tiles this large.</source>
        <translation>Diese Schreibweise kennt kein Brett dieser Größe oder keine so großen Kacheln.</translation>
    </message>
    <message>
        <source>Race me in Twenty48: copy all of this, and paste it there.</source>
        <translation>Tritt in Twenty48 gegen mich an: Kopiere all dies und füge es dort ein.</translation>
    </message>
    <message>
        <source>Game copied. A friend who pastes it can race you.</source>
        <translation>Spiel kopiert. Wer es einfügt, kann gegen dich antreten.</translation>
    </message>
    <message>
        <source>a race needs a Twenty48 record of 1 to %1 moves, whose tiles all came from one seed</source>
        <translation>ein Rennen braucht eine Twenty48-Aufzeichnung mit 1 bis %1 Zügen, deren Kacheln alle aus einem Startwert stammen</translation>
    </message>
    <message>
        <source>A game to beat: %1</source>
        <extracomment>%1 names the rules, such as &quot;Classic · 4 × 4&quot;.</extracomment>
        <translation>Eine Herausforderung: %1</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>With fours</source>
        <translation>Mit Vieren</translation>
    </message>
</context>
<context>
    <name>twenty48::app::GameSwitcher</name>
    <message>
        <source>Your last game is kept.</source>
        <translation>Dein letztes Spiel bleibt erhalten.</translation>
    </message>
    <message>
        <source>Back to it</source>
        <translation>Dorthin zurück</translation>
    </message>
    <message>
        <source>You have seen these tiles before, so this game counts as assisted.</source>
        <translation>Du kennst diese Kacheln schon, daher zählt dieses Spiel als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>Your result stands. From here on it is practice.</source>
        <translation>Dein Ergebnis bleibt. Ab hier ist es Übung.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::HistoryController</name>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln Spiel gelöscht.</numerusform>
            <numerusform>%Ln Spiele gelöscht.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::app::LearnController</name>
    <message>
        <source>New to 2048?</source>
        <translation>Neu bei 2048?</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Zu den Lektionen</translation>
    </message>
</context>
<context>
    <name>twenty48::app::NewGameController</name>
    <message>
        <source>Resume at %1</source>
        <translation>Weiter bei %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Nicht gespielt</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Any size and rules</source>
        <translation>Größe und Regeln frei</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
</context>
<context>
    <name>twenty48::app::PlayController</name>
    <message>
        <source>Undone.</source>
        <translation>Zurückgenommen.</translation>
    </message>
    <message>
        <source>Blocked.</source>
        <translation>Blockiert.</translation>
    </message>
    <message>
        <source>With help, this game counts as assisted.</source>
        <translation>Damit zählt dieses Spiel als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>The coach&apos;s weights for %1 are missing, so its advice is weaker. Reinstalling restores them.</source>
        <translation>Die Gewichte des Trainers für %1 fehlen, daher ist sein Rat schwächer. Eine Neuinstallation behebt das.</translation>
    </message>
    <message>
        <source>The coach&apos;s weights for %1 are damaged, so its advice is weaker. Reinstalling restores them.</source>
        <translation>Die Gewichte des Trainers für %1 sind beschädigt, daher ist sein Rat schwächer. Eine Neuinstallation behebt das.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::RaceController</name>
    <message>
        <source>Your friend&apos;s game cannot be read. Open their file to race it again.</source>
        <translation>Das Spiel deines Freundes ist nicht lesbar. Öffne die Datei, um erneut anzutreten.</translation>
    </message>
    <message>
        <source>This is your own game of that day.</source>
        <translation>Das ist dein eigenes Spiel von diesem Tag.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::ResultController</name>
    <message>
        <source>Goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
</context>
<context>
    <name>twenty48::app::ReviewController</name>
    <message>
        <source>A sprint can be replayed and reviewed once it is over.</source>
        <translation>Ein Sprint lässt sich erst nach seinem Ende abspielen und auswerten.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::SoundController</name>
    <message>
        <source>Sound is on.</source>
        <translation>Der Ton ist an.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Der Ton ist aus.</translation>
    </message>
    <message>
        <source>Sound needs the SDL 2 library, which is not installed.</source>
        <translation>Für den Ton fehlt die Bibliothek SDL 2.</translation>
    </message>
    <message>
        <source>There is no sound device just now, so the game is silent.</source>
        <translation>Gerade ist kein Audiogerät da, daher bleibt das Spiel stumm.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::StorageController</name>
    <message>
        <source>The disk is full. Play on: everything is saved once there is room.</source>
        <translation>Der Datenträger ist voll. Spiel weiter: Alles wird gespeichert, sobald Platz ist.</translation>
    </message>
    <message>
        <source>Another program has locked your games. Play on: everything is saved once it lets go.</source>
        <translation>Ein anderes Programm sperrt deine Spiele. Spiel weiter: Alles wird gespeichert, sobald es sie freigibt.</translation>
    </message>
    <message>
        <source>The data folder cannot be read, so your games and your best may not show. Play on: nothing is lost.</source>
        <translation>Der Datenordner ist nicht lesbar, daher fehlen vielleicht deine Spiele und dein Rekord. Spiel weiter: Nichts geht verloren.</translation>
    </message>
    <message>
        <source>The data folder cannot be written. Play on: everything is saved once it can.</source>
        <translation>Der Datenordner ist nicht beschreibbar. Spiel weiter: Alles wird gespeichert, sobald es geht.</translation>
    </message>
    <message numerus="yes">
        <source>Your data was damaged, and was set aside as %1. %Ln game(s) came back.</source>
        <translation>
            <numerusform>Deine Daten waren beschädigt und wurden als %1 beiseitegelegt. %Ln Spiel wurde gerettet.</numerusform>
            <numerusform>Deine Daten waren beschädigt und wurden als %1 beiseitegelegt. %Ln Spiele wurden gerettet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was missing. %Ln game(s) came back.</source>
        <translation>
            <numerusform>Deine Daten fehlten. %Ln Spiel wurde gerettet.</numerusform>
            <numerusform>Deine Daten fehlten. %Ln Spiele wurden gerettet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was replaced by another copy. The two are now joined, with %Ln game(s).</source>
        <translation>
            <numerusform>Deine Daten wurden durch eine andere Kopie ersetzt. Beide sind nun vereint, mit %Ln Spiel.</numerusform>
            <numerusform>Deine Daten wurden durch eine andere Kopie ersetzt. Beide sind nun vereint, mit %Ln Spielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been kept in another file, and came back.</source>
        <translation>
            <numerusform>%Ln Spiel lag in einer anderen Datei und ist wieder da.</numerusform>
            <numerusform>%Ln Spiele lagen in einer anderen Datei und sind wieder da.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are from a newer Twenty48, so they are left untouched. What you play here is kept apart.</source>
        <translation>Deine Spiele stammen aus einem neueren Twenty48 und bleiben unberührt. Was du hier spielst, wird getrennt gespeichert.</translation>
    </message>
    <message>
        <source>In this data folder each move has to wait for the disk. Nothing is lost.</source>
        <translation>In diesem Datenordner muss jeder Zug auf den Datenträger warten. Nichts geht verloren.</translation>
    </message>
    <message>
        <source>Your latest moves are not saved.</source>
        <translation>Deine letzten Züge sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern …</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AboutPage</name>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>The sliding tile game, with a coach. It never uses the network.</source>
        <translation>Das Schiebespiel mit Trainer. Es nutzt nie das Netzwerk.</translation>
    </message>
    <message>
        <source>2048 was created by Gabriele Cirulli. Twenty48 is made with Qt %1.</source>
        <translation>2048 wurde von Gabriele Cirulli geschaffen. Twenty48 nutzt Qt %1.</translation>
    </message>
    <message>
        <source>Your games are kept in</source>
        <translation>Deine Spiele liegen in</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisBar</name>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>New tile</source>
        <translation>Neue Kachel</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>new tile</comment>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>The best</source>
        <comment>new tile</comment>
        <translation>Die beste</translation>
    </message>
    <message>
        <source>The worst</source>
        <comment>new tile</comment>
        <translation>Die schlechteste</translation>
    </message>
    <message>
        <source>By hand</source>
        <comment>new tile</comment>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>Edit board</source>
        <translation>Brett ändern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisPage</name>
    <message>
        <source>Analysis</source>
        <translation>Analysebrett</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>This position has no move.</source>
        <translation>In dieser Stellung gibt es keinen Zug.</translation>
    </message>
    <message>
        <source>Pick a value, then click cells.</source>
        <translation>Wähle einen Wert und klicke auf Felder.</translation>
    </message>
    <message>
        <source>Click a cell, or use the arrows and 2 or 4.</source>
        <translation>Klicke ein Feld an, oder: Pfeile, dann 2 oder 4.</translation>
    </message>
    <message>
        <source>Copy as hex digits</source>
        <translation>Als Hexziffern kopieren</translation>
    </message>
    <message>
        <source>Copy as a 2048verse link</source>
        <translation>Als 2048verse-Link kopieren</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisPanel</name>
    <message>
        <source>Coach plays</source>
        <translation>Trainer spielt</translation>
    </message>
    <message>
        <source>The coach&apos;s level</source>
        <translation>Stufe des Trainers</translation>
    </message>
    <message>
        <source>Quick</source>
        <comment>level</comment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>level</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Deep</source>
        <comment>level</comment>
        <translation>Tief</translation>
    </message>
    <message>
        <source>Delete this line</source>
        <translation>Diese Variante löschen</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Von hier weiterspielen</translation>
    </message>
    <message>
        <source>The coach plays its own line from here</source>
        <translation>Der Trainer spielt von hier seine eigene Variante</translation>
    </message>
    <message>
        <source>Starts a practice game from this board</source>
        <translation>Beginnt ein Übungsspiel mit dieser Stellung</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>Show the coach&apos;s values</source>
        <translation>Werte des Trainers zeigen</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::BoardEditor</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Arrow keys choose a cell. Plus and minus change it, and Delete empties it.</source>
        <translation>Die Pfeiltasten wählen ein Feld. Plus und Minus ändern es, Entf leert es.</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Brett leeren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ColoursPage</name>
    <message>
        <source>Tile colours</source>
        <translation>Kachelfarben</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Alle zurück</translation>
    </message>
    <message>
        <source>Your own colour for</source>
        <translation>Eigene Farbe für</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Warm</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Bonbons</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>This theme keeps its own tiles. The palettes are for the light and dark themes.</source>
        <translation>Dieses Design behält seine eigenen Kacheln. Die Paletten gelten für das helle und das dunkle.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::DailyPage</name>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>Tage gespielt</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Beside your other dailies</source>
        <translation>Im Vergleich zu deinen anderen Tagesspielen</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ergebnis ansehen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play today&apos;s game</source>
        <translation>Heutiges Spiel spielen</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Nachholen</translation>
    </message>
    <message>
        <source>This day</source>
        <translation>Dieser Tag</translation>
    </message>
    <message>
        <source>Your average</source>
        <translation>Dein Schnitt</translation>
    </message>
    <message>
        <source>Best other day</source>
        <translation>Bester anderer Tag</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::EndgameMenu</name>
    <message>
        <source>No endgame</source>
        <translation>Kein Endspiel</translation>
    </message>
    <message>
        <source>Clear the solved tables</source>
        <translation>Gelöste Tabellen löschen</translation>
    </message>
    <message>
        <source>toward %1</source>
        <extracomment>The tile that an endgame leads to.</extracomment>
        <translation>für %1</translation>
    </message>
    <message>
        <source>Walls from this board</source>
        <translation>Mauern von diesem Brett</translation>
    </message>
    <message>
        <source>two equal walls touch, and would merge</source>
        <translation>zwei gleiche Mauern berühren sich und würden verschmelzen</translation>
    </message>
    <message>
        <source>sliding walls</source>
        <translation>gleitende Mauern</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::EndgamePanel</name>
    <message>
        <source>Solve the table</source>
        <translation>Tabelle lösen</translation>
    </message>
    <message>
        <source>Test me again</source>
        <translation>Noch ein Test</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>Test beenden</translation>
    </message>
    <message>
        <source>Test me from here</source>
        <translation>Teste mich ab hier</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Another endgame…</source>
        <translation>Anderes Endspiel…</translation>
    </message>
    <message>
        <source>Train an endgame…</source>
        <translation>Endspiel trainieren…</translation>
    </message>
    <message>
        <source>Test me from a random board</source>
        <translation>Teste mich ab einer Zufallsstellung</translation>
    </message>
    <message numerus="yes">
        <source>Drill my %n mistake(s) here</source>
        <translation>
            <numerusform>Meinen %n Fehler hier üben</numerusform>
            <numerusform>Meine %n Fehler hier üben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ExercisePage</name>
    <message>
        <source>Blocked.</source>
        <translation>Blockiert.</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Weiter mit der Eingabetaste.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>Spiel %1.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Zurückgenommen.</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is one or more whole phrases, such as &quot;2 at row 1, column 3.&quot;</extracomment>
        <translation>Markiert: %1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Nicht ganz</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::Explorer</name>
    <message>
        <source>Blocked.</source>
        <translation>Blockiert.</translation>
    </message>
    <message>
        <source>Place the new tile.</source>
        <translation>Setze die neue Kachel.</translation>
    </message>
    <message>
        <source>Before move %1.</source>
        <translation>Vor Zug %1.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::FiguresView</name>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>rough</source>
        <translation>grob</translation>
    </message>
    <message>
        <source>The four moves</source>
        <translation>Die vier Züge</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>%1 is best: %2.</source>
        <extracomment>%1 is a direction; %2 is its value.</extracomment>
        <translation>%1 ist am besten: %2.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::GameChart</name>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Voriger Fehler</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>How safe your board was</source>
        <translation>Wie sicher dein Brett war</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::GoalCard</name>
    <message>
        <source>Your goal for the next game</source>
        <translation>Dein Ziel für das nächste Spiel</translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>Fünf Aufgaben</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HintDisplay</name>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>Exact hint: %1</source>
        <translation>Exakter Tipp: %1</translation>
    </message>
    <message>
        <source>%1 is the only move.</source>
        <translation>%1 ist der einzige Zug.</translation>
    </message>
    <message>
        <source>%1 will do: this early, no move is a mistake.</source>
        <translation>%1 passt: So früh ist kein Zug ein Fehler.</translation>
    </message>
    <message>
        <source>Join equal tiles with the arrow keys or a swipe.</source>
        <translation>Verbinde gleiche Kacheln per Pfeiltaste oder Wischen.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HistoryModel</name>
    <message>
        <source>Score %1</source>
        <translation>Punkte %1</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>höchste Kachel %1</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>Genauigkeit %1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Ohne Hilfe</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagesspiele</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Neueste</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Älteste</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Top tile</source>
        <translation>Höchste Kachel</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern …</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Every game that you play is kept here.</source>
        <translation>Jedes Spiel, das du spielst, wird hier aufbewahrt.</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Kein Spiel passt zu diesen Filtern.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HowToPlayPage</name>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to slide every tile that way. Two equal tiles that meet join into one, and a new tile appears after each move.</source>
        <translation>Drücke eine Pfeiltaste oder wische, um alle Kacheln in diese Richtung zu schieben. Zwei gleiche Kacheln verschmelzen, wenn sie sich treffen, und nach jedem Zug erscheint eine neue.</translation>
    </message>
    <message>
        <source>Build 2048 to win, and go on for as long as a move is left.</source>
        <translation>Baue die 2048, um zu gewinnen, und spiel weiter, solange es einen Zug gibt.</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>Ein guter Anfang</translation>
    </message>
    <message>
        <source>Keep your largest tile in one corner, and the next largest beside it along an edge. Use two directions most of the time, and a third when you must.</source>
        <translation>Halte deine größte Kachel in einer Ecke und die nächstgrößeren daneben am Rand. Nutze meist zwei Richtungen und eine dritte nur, wenn es sein muss.</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>Nichts geht verloren</translation>
    </message>
    <message>
        <source>Every move is saved as you make it. A new game puts the old one in the history, where you can resume or replay it.</source>
        <translation>Jeder Zug wird sofort gespeichert. Ein neues Spiel legt das alte in den Verlauf, wo du es fortsetzen oder ansehen kannst.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Der Trainer</translation>
    </message>
    <message>
        <source>Ask for a hint at any time, and review a game to see where it turned. Your best counts the score up to your first undo, hint or autoplay; a score with help is kept apart.</source>
        <translation>Hol dir jederzeit einen Tipp und analysiere ein Spiel, um zu sehen, wo es kippte. Für deinen Rekord zählen die Punkte bis zum ersten Rückgängig, Tipp oder automatischen Zug; Punkte mit Hilfe werden getrennt geführt.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Short lessons, from the first merge to 2048</source>
        <translation>Kurze Lektionen, vom ersten Paar bis 2048</translation>
    </message>
    <message>
        <source>Lessons finished: %1 of %2</source>
        <translation>Lektionen beendet: %1 von %2</translation>
    </message>
    <message>
        <source>Start lesson %1</source>
        <translation>Lektion %1 beginnen</translation>
    </message>
    <message>
        <source>Continue lesson %1</source>
        <translation>Lektion %1 fortsetzen</translation>
    </message>
    <message>
        <source>For experts</source>
        <translation>Für Experten</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LessonPage</name>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lektion %1 von %2</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>Schritt %1 von %2.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jetzt spielen</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>Lektion geschafft</translation>
    </message>
    <message>
        <source>%1 is out of the corner, and a new tile has taken its place.</source>
        <translation>Die %1 ist nicht mehr in der Ecke, und eine neue Kachel hat ihren Platz.</translation>
    </message>
    <message>
        <source>%1 is still out of its corner, and now a small tile is in the way.</source>
        <translation>Die %1 ist noch nicht in ihrer Ecke, und jetzt ist eine kleine Kachel im Weg.</translation>
    </message>
    <message>
        <source>That lifts %1 off the bottom wall, and a new tile slips in under it.</source>
        <translation>Das hebt die %1 vom unteren Rand, und eine neue Kachel rutscht darunter.</translation>
    </message>
    <message>
        <source>The anchor row still has a gap, so it can still slide.</source>
        <translation>Die Ankerreihe hat noch eine Lücke und kann weiter rutschen.</translation>
    </message>
    <message>
        <source>With this new tile, Up is the only move left.</source>
        <translation>Mit dieser neuen Kachel bleibt nur noch Hoch.</translation>
    </message>
    <message>
        <source>The two %1 tiles did not merge, and still take up two cells.</source>
        <translation>Die beiden %1er sind nicht verschmolzen und belegen weiter zwei Felder.</translation>
    </message>
    <message>
        <source>The two %1 tiles are not lined up, so the next move cannot merge them.</source>
        <translation>Die beiden %1er liegen nicht so, dass der nächste Zug sie verschmelzen kann.</translation>
    </message>
    <message>
        <source>Now %1 lies on top of the %2, which is hard to reach there.</source>
        <translation>Jetzt liegt die %1 auf der %2, die dort schwer zu erreichen ist.</translation>
    </message>
    <message>
        <source>With this new tile nothing can move, and the game is over.</source>
        <translation>Mit dieser neuen Kachel geht nichts mehr, und das Spiel ist aus.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LineList</name>
    <message>
        <source>Lines</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>%1 at move %2</source>
        <translation>%1 bei Zug %2</translation>
    </message>
    <message>
        <source>game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::NewGamePage</name>
    <message>
        <source>Your best, in sprints only</source>
        <translation>Dein bestes, nur im Sprint</translation>
    </message>
    <message>
        <source>Your best, in any game</source>
        <translation>Dein bestes, in jedem Spiel</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>Computer, Stufe %1</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Gegner</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayBar</name>
    <message>
        <source>Autoplay speed</source>
        <translation>Tempo der Automatik</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayHeader</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Your first %1</source>
        <translation>Deine erste %1</translation>
    </message>
    <message>
        <source>%1 moves/s</source>
        <translation>%1 Züge/s</translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left</source>
        <translation>
            <numerusform>Noch %Ln Sekunde</numerusform>
            <numerusform>Noch %Ln Sekunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayPage</name>
    <message>
        <source>Paused: go on</source>
        <translation>Pause: weiter</translation>
    </message>
    <message>
        <source>Paused. An arrow key goes on.</source>
        <translation>Pause. Mit einer Pfeiltaste geht es weiter.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Colour-blind</source>
        <translation>Farbenblind</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>Beim Spielen</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Uhr anzeigen</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Show direction buttons</source>
        <translation>Richtungsknöpfe anzeigen</translation>
    </message>
    <message>
        <source>A held key keeps moving</source>
        <translation>Gehaltene Taste zieht weiter</translation>
    </message>
    <message>
        <source>Reverse trackpad swipes</source>
        <translation>Touchpad-Wischen umkehren</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>Tasten ändern</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>Alle Sprachen außer Englisch sind von einem Modell übersetzt.</translation>
    </message>
    <message>
        <source>Warn me after a blunder, or when I give away my corner</source>
        <translation>Nach einem Patzer warnen, oder wenn ich meine Ecke aufgebe</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Töne abspielen</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Choose colours</source>
        <translation>Farben wählen</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Hide the rival until the end</source>
        <translation>Gegner bis zum Ende verbergen</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PuzzlePage</name>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Von hier weiterspielen</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Aufgabe wird gesucht …</translation>
    </message>
    <message>
        <source>The coach could not make a puzzle. Its data may be missing; installing the game again restores it.</source>
        <translation>Der Coach konnte keine Aufgabe erstellen. Vielleicht fehlen seine Daten; eine Neuinstallation des Spiels stellt sie wieder her.</translation>
    </message>
    <message>
        <source>You once went wrong here. Find the best move, and play it.</source>
        <translation>Hier hast du einmal danebengegriffen. Finde den besten Zug und spiel ihn.</translation>
    </message>
    <message>
        <source>You missed this one before. Find the best move, and play it.</source>
        <translation>Diese Aufgabe hast du schon einmal verfehlt. Finde den besten Zug und spiel ihn.</translation>
    </message>
    <message>
        <source>Find the best move, and play it.</source>
        <translation>Finde den besten Zug und spiel ihn.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Fertigkeit</translation>
    </message>
    <message>
        <source>Five more</source>
        <translation>Noch fünf</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1 von %2 gelöst</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>That ends the set: you solved %1 of %2.</source>
        <translation>Die Runde ist zu Ende: Du hast %1 von %2 gelöst.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>That was your last mistake in this endgame.</source>
        <translation>Das war dein letzter Fehler in diesem Endspiel.</translation>
    </message>
    <message>
        <source>You once went wrong in this endgame. Find the move with the best chance to build %1.</source>
        <translation>In diesem Endspiel lagst du einmal falsch. Finde den Zug mit der besten Chance auf %1.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>last position</source>
        <translation>letzte Stellung</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>You played %1</source>
        <translation>Du hast %1 gespielt</translation>
    </message>
    <message>
        <source>%1 was better</source>
        <translation>%1 war besser</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>Beide zeigen</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Plays your move, and then the better one</source>
        <translation>Spielt deinen Zug und dann den besseren</translation>
    </message>
    <message>
        <source>This is the last position.</source>
        <translation>Das ist die letzte Stellung.</translation>
    </message>
    <message>
        <source>The new tile did the harm.</source>
        <translation>Die neue Kachel hat den Schaden angerichtet.</translation>
    </message>
    <message>
        <source>Graded by an endgame table.</source>
        <translation>Nach einer Endspieltabelle bewertet.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>Vorsprung</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RetryPage</name>
    <message>
        <source>Try it again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>In the game you played %1. Play on from here: the coach grades each move.</source>
        <translation>Im Spiel hast du %1 gespielt. Spiele von hier weiter: Der Trainer bewertet jeden Zug.</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Zurück zur Analyse</translation>
    </message>
    <message>
        <source>from move %1</source>
        <translation>ab Zug %1</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Kein Zug ist mehr möglich.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ReviewPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Von hier weiterspielen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>A strict game can be reviewed once it is over.</source>
        <translation>Ein strenges Spiel lässt sich analysieren, sobald es vorbei ist.</translation>
    </message>
    <message>
        <source>The coach can grade each move and show where the game turned.</source>
        <translation>Der Trainer kann jeden Zug bewerten und zeigen, wo das Spiel kippte.</translation>
    </message>
    <message>
        <source>Moves reviewed: %1 of %2</source>
        <translation>Analysierte Züge: %1 von %2</translation>
    </message>
    <message>
        <source>I played this game: count it in my level, habits and puzzles</source>
        <translation>Ich habe dieses Spiel gespielt: für mein Niveau, meine Gewohnheiten und Aufgaben zählen</translation>
    </message>
    <message>
        <source>Starts a practice game from this board</source>
        <translation>Beginnt ein Übungsspiel mit dieser Stellung</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Moments to look at</source>
        <translation>Sehenswerte Momente</translation>
    </message>
    <message>
        <source>Luck of the new tiles: %1</source>
        <translation>Glück bei neuen Kacheln: %1</translation>
    </message>
    <message>
        <source>An unlucky tile</source>
        <translation>Eine unglückliche Kachel</translation>
    </message>
    <message>
        <source>Endgames to train</source>
        <translation>Endspiele zum Trainieren</translation>
    </message>
    <message>
        <source>Solve its table to grade it</source>
        <translation>Löse die Tabelle, um es zu bewerten</translation>
    </message>
    <message>
        <source>%1 of %2 moves graded</source>
        <translation>%1 von %2 Zügen bewertet</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RivalView</name>
    <message>
        <source>%1, at the end: %2</source>
        <extracomment>%1 is a rival, such as &quot;Level 2&quot; or &quot;Your best&quot;; %2 is its score.</extracomment>
        <translation>%1, am Ende: %2</translation>
    </message>
    <message>
        <source>%1, at this point: %2</source>
        <translation>%1, an dieser Stelle: %2</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Gleichauf</translation>
    </message>
    <message>
        <source>You lead by %1</source>
        <translation>Du führst mit %1</translation>
    </message>
    <message>
        <source>You trail by %1</source>
        <translation>Du liegst %1 zurück</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Du gehst in Führung.</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>Dein Gegner geht in Führung.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RulesPage</name>
    <message>
        <source>Custom game</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Winning tile</source>
        <translation>Zielkachel</translation>
    </message>
    <message>
        <source>New tiles a move</source>
        <translation>Neue Kacheln pro Zug</translation>
    </message>
    <message>
        <source>Percent of new tiles that are 4</source>
        <translation>Prozent der neuen Kacheln mit 4</translation>
    </message>
    <message>
        <source>A merge scores</source>
        <translation>Verschmelzen bringt</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>Den Wert</translation>
    </message>
    <message>
        <source>5 points</source>
        <translation>5 Punkte</translation>
    </message>
    <message>
        <source>Each set of rules has its own game in progress and its own best.</source>
        <translation>Jedes Regelwerk hat sein eigenes laufendes Spiel und seinen eigenen Rekord.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Strict: no undo, hints or autoplay</source>
        <translation>Streng: kein Rückgängig, keine Tipps, keine Automatik</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ShortcutsPage</name>
    <message>
        <source>Press a key…</source>
        <translation>Taste drücken …</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>Klicke auf eine Taste, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>Feste Tasten</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Keypad 4, 6, 8, 2</source>
        <translation>Ziffernblock 4, 6, 8, 2</translation>
    </message>
    <message>
        <source>Read a row aloud</source>
        <translation>Zeile vorlesen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>In a replay</source>
        <translation>In der Wiedergabe</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>Standardtasten wiederherstellen</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 gehörte bisher zu „%2“.</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>Beide zeigen</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::SplitsView</name>
    <message>
        <source>Clock paused</source>
        <translation>Uhr pausiert</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Export every game as CSV…</source>
        <translation>Alle Spiele als CSV exportieren …</translation>
    </message>
    <message>
        <source>Count assisted games</source>
        <translation>Spiele mit Hilfe mitzählen</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Assisted best</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Punkte im Verlauf</translation>
    </message>
    <message>
        <source>How often each tile was reached</source>
        <translation>Wie oft jede Kachel erreicht wurde</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Genauigkeit im Verlauf</translation>
    </message>
    <message>
        <source>Fewest moves to each tile, unaided</source>
        <translation>Wenigste Züge bis zu jeder Kachel, ohne Hilfe</translation>
    </message>
    <message>
        <source>Fastest time to each tile, unaided</source>
        <translation>Schnellste Zeit bis zu jeder Kachel, ohne Hilfe</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s)</source>
        <translation>
            <numerusform>Tagesserie: %Ln Tag</numerusform>
            <numerusform>Tagesserie: %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a game under these rules to see it here.</source>
        <translation>Spiel eine Partie mit diesen Regeln, um sie hier zu sehen.</translation>
    </message>
    <message>
        <source>Review a game to see its accuracy here.</source>
        <translation>Analysiere ein Spiel, um hier seine Genauigkeit zu sehen.</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>Beendete Spiele</translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>Dein Niveau</translation>
    </message>
    <message>
        <source>Recent accuracy</source>
        <translation>Genauigkeit zuletzt</translation>
    </message>
    <message>
        <source>Finish a longer game under these rules, and the coach will show your level here.</source>
        <translation>Beende ein längeres Spiel mit diesen Regeln, dann zeigt der Trainer hier dein Niveau.</translation>
    </message>
    <message numerus="yes">
        <source>Judged by %Ln recent game(s).</source>
        <translation>
            <numerusform>Beurteilt nach %Ln Spiel.</numerusform>
            <numerusform>Beurteilt nach den letzten %Ln Spielen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::Transport</name>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Bookmark this move</source>
        <translation>Lesezeichen für diesen Zug</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>Wiedergabetempo</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
</TS>
