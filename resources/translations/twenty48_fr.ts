<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>BoardSpeech</name>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>%1 at row %2, column %3.</source>
        <translation>%1 en ligne %2, colonne %3.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Ligne %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>New %1</source>
        <extracomment>%1 is a whole phrase, such as &quot;2 at row 1, column 3.&quot;</extracomment>
        <translation>Nouvelle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation>Fusion&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Score %1.</source>
        <translation>Score&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>CoachFailure</name>
    <message>
        <source>The coach ran out of memory. You can play on.</source>
        <translation>Le coach a manqué de mémoire. Vous pouvez continuer à jouer.</translation>
    </message>
    <message>
        <source>The coach could not finish: %1. You can play on.</source>
        <translation>Le coach n’a pas pu terminer&#xa0;: %1. Vous pouvez continuer à jouer.</translation>
    </message>
</context>
<context>
    <name>CoachValues</name>
    <message>
        <source>Points that the coach would go on to score</source>
        <translation>Points que le coach marquerait encore</translation>
    </message>
    <message>
        <source>Cost, in % of points to come</source>
        <translation>Coût, en % des points à venir</translation>
    </message>
    <message>
        <source>best</source>
        <translation>meilleur</translation>
    </message>
    <message>
        <source>Cost, in % of this endgame&apos;s best chance</source>
        <translation>Coût, en % de la meilleure chance de la finale</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>gain, in % of the best move</source>
        <translation>gain, en % du meilleur coup</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprécision</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Forcé</translation>
    </message>
    <message>
        <source>Bad</source>
        <comment>luck</comment>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Average</source>
        <comment>luck</comment>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>luck</comment>
        <translation>Bien</translation>
    </message>
    <message>
        <source>%1 was the only move.</source>
        <translation>%1 était le seul coup.</translation>
    </message>
    <message>
        <source>You played %1, and nothing was better.</source>
        <translation>Vous avez joué %1, et il n’y avait pas mieux.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Solving this board exactly: %1</source>
        <translation>Résolution exacte de la grille&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (exact)</source>
        <translation>%1 (exact)</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1 (estimé)</translation>
    </message>
    <message>
        <source>%1 keeps a chance of %2. %3 moves a wall.</source>
        <translation>%1 garde une chance de %2. %3 déplace un mur.</translation>
    </message>
    <message>
        <source>%1 keeps a chance of %2, and %3 only %4.</source>
        <translation>%1 garde une chance de %2, et %3 seulement %4.</translation>
    </message>
    <message>
        <source>You played %1, which was fine.</source>
        <translation>Vous avez joué %1, et cela convenait.</translation>
    </message>
    <message>
        <source>What each move would cost</source>
        <translation>Ce que coûterait chaque coup</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Non noté</translation>
    </message>
    <message>
        <source>You played %1. The coach would play %2, but cannot tell what the difference costs.</source>
        <translation>Vous avez joué %1. Le coach jouerait %2, mais ne sait pas ce que coûte la différence.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Corner block</source>
        <translation>Bloc en coin</translation>
    </message>
    <message>
        <source>Square and column</source>
        <translation>Carré et colonne</translation>
    </message>
    <message>
        <source>Sliding snake</source>
        <translation>Serpent coulissant</translation>
    </message>
    <message>
        <source>Sliding block</source>
        <translation>Bloc coulissant</translation>
    </message>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n case libre</numerusform>
            <numerusform>%n cases libres</numerusform>
        </translation>
    </message>
    <message>
        <source>build %1</source>
        <translation>former %1</translation>
    </message>
    <message>
        <source>Goodness of fit %1</source>
        <translation>Concordance %1</translation>
    </message>
    <message>
        <source>On this board the coach can price only a risk of losing soon</source>
        <translation>Ici, le coach ne sait chiffrer que le risque de perdre bientôt</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Move left</source>
        <translation>Vers la gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Vers la droite</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Vers le haut</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Vers le bas</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Jeu automatique</translation>
    </message>
    <message>
        <source>Read the board aloud</source>
        <translation>Lire la grille à voix haute</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Back to the previous game</source>
        <translation>Revenir à la partie précédente</translation>
    </message>
    <message>
        <source>Daily game</source>
        <translation>Partie du jour</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Créer une position</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analyser cette partie</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Enregistrer dans un fichier…</translation>
    </message>
    <message>
        <source>Copy the game code</source>
        <translation>Copier le code de la partie</translation>
    </message>
    <message>
        <source>Copy the board</source>
        <translation>Copier la grille</translation>
    </message>
    <message>
        <source>Paste a code or board</source>
        <translation>Coller un code ou une grille</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>About Twenty48</source>
        <translation>À propos de Twenty48</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Custom rules…</source>
        <translation>Règles personnalisées…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Daily calendar</source>
        <translation>Calendrier quotidien</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Grille d’analyse</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Copy the result as text</source>
        <translation>Copier le résultat en texte</translation>
    </message>
    <message>
        <source>Copy the result as a picture</source>
        <translation>Copier le résultat en image</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Enregistrer l’image…</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activer ou couper le son</translation>
    </message>
    <message>
        <source>Copy the game for a friend to race</source>
        <translation>Copier la partie pour défier un ami</translation>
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
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Non jouée</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>meilleure tuile %1</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Outside the streak</source>
        <translation>Hors série</translation>
    </message>
    <message>
        <source>You can still catch up on it, outside the streak.</source>
        <translation>Vous pouvez encore la rattraper, hors série.</translation>
    </message>
    <message>
        <source>Play it today to keep your streak.</source>
        <translation>Jouez-la aujourd’hui pour prolonger votre série.</translation>
    </message>
    <message>
        <source>Everyone gets the same tiles. Play it today to begin a streak.</source>
        <translation>Tout le monde reçoit les mêmes tuiles. Jouez-la aujourd’hui pour commencer une série.</translation>
    </message>
    <message>
        <source>Finish another daily to see how they compare.</source>
        <translation>Terminez une autre partie du jour pour les comparer.</translation>
    </message>
    <message>
        <source>The best of your %1 unaided dailies.</source>
        <translation>La meilleure de vos %1 parties du jour sans aide.</translation>
    </message>
    <message>
        <source>Number %1 of your %2 unaided dailies.</source>
        <translation>Numéro %1 de vos %2 parties du jour sans aide.</translation>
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
        <translation>Numéro %1 de vos %2 parties du jour.</translation>
    </message>
    <message>
        <source>Next one in %1</source>
        <extracomment>%1 is a wait, such as &quot;3 h 5 min&quot;.</extracomment>
        <translation>La prochaine dans %1</translation>
    </message>
</context>
<context>
    <name>EndgameValues</name>
    <message>
        <source>gain, in % of the best chance</source>
        <translation>gain, en % de la meilleure chance</translation>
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
        <translation>Résoudre cette table prend environ %1, et %2 de mémoire et de disque. Vous pouvez jouer en attendant.</translation>
    </message>
    <message>
        <source>Solving: %1</source>
        <translation>Résolution : %1</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>encore %1 environ</translation>
    </message>
    <message>
        <source>Chance to build %1</source>
        <translation>Chance de former %1</translation>
    </message>
    <message>
        <source>%1 is built.</source>
        <translation>%1 est formé.</translation>
    </message>
    <message>
        <source>The walls of this endgame are not on this board.</source>
        <translation>Les murs de cette finale ne sont pas sur cette grille.</translation>
    </message>
    <message>
        <source>moves a wall</source>
        <translation>déplace un mur</translation>
    </message>
    <message>
        <source>No chance is left.</source>
        <translation>Il ne reste aucune chance.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) will return as puzzles.</source>
        <translation>
            <numerusform>%n erreur reviendra comme problème.</numerusform>
            <numerusform>%n erreurs reviendront comme problèmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You built %1</source>
        <translation>Vous avez formé %1</translation>
    </message>
    <message>
        <source>The endgame is lost</source>
        <translation>La finale est perdue</translation>
    </message>
    <message>
        <source>You made no mistake.</source>
        <translation>Vous n’avez fait aucune erreur.</translation>
    </message>
    <message>
        <source>The board has left the table</source>
        <translation>La grille est sortie de la table</translation>
    </message>
    <message>
        <source>Test stopped</source>
        <translation>Test arrêté</translation>
    </message>
    <message>
        <source>Tests won: %1 of %2</source>
        <translation>Tests gagnés : %1 sur %2</translation>
    </message>
    <message>
        <source>mean fit %1</source>
        <translation>concordance moyenne %1</translation>
    </message>
    <message>
        <source>best fit %1</source>
        <translation>meilleure %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>coup %1</translation>
    </message>
    <message>
        <source>The tiles from %1 up are walls. Build %1 beside the smallest, and never move one.</source>
        <translation>Les tuiles de %1 et plus sont des murs. Formez %1 à côté du plus petit, sans en déplacer aucun.</translation>
    </message>
    <message>
        <source>The tiles from %1 up are walls, and some may slide. Build %1 beside the smallest.</source>
        <translation>Les tuiles de %1 et plus sont des murs, dont certains peuvent coulisser. Formez %1 à côté du plus petit.</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c’est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation>c’est un périphérique ou un tube, pas un fichier</translation>
    </message>
    <message>
        <source>its path is not UTF-8</source>
        <translation>son chemin n’est pas en UTF-8</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>son dossier n’existe pas</translation>
    </message>
</context>
<context>
    <name>FlawWords</name>
    <message>
        <source>Any new tile would end the game</source>
        <translation>Toute nouvelle tuile finirait la partie</translation>
    </message>
    <message>
        <source>One new tile could end the game</source>
        <translation>Une nouvelle tuile pouvait finir la partie</translation>
    </message>
    <message>
        <source>The game could end in a few moves</source>
        <translation>La partie pouvait finir en quelques coups</translation>
    </message>
    <message>
        <source>%1 left its corner</source>
        <translation>Le %1 a quitté son coin</translation>
    </message>
    <message>
        <source>The anchor row left its wall</source>
        <translation>La rangée d’ancrage a quitté son bord</translation>
    </message>
    <message>
        <source>A new tile could force %1 from its corner</source>
        <translation>Une nouvelle tuile pouvait chasser le %1 de son coin</translation>
    </message>
    <message>
        <source>A new tile could force the anchor row off its wall</source>
        <translation>Une nouvelle tuile pouvait décoller la rangée d’ancrage</translation>
    </message>
    <message>
        <source>%1 stayed out of the corners</source>
        <translation>Le %1 est resté hors des coins</translation>
    </message>
    <message>
        <source>The anchor row was left free to slide</source>
        <translation>La rangée d’ancrage pouvait encore glisser</translation>
    </message>
    <message>
        <source>The two %1 tiles did not merge</source>
        <translation>Les deux tuiles %1 n’ont pas fusionné</translation>
    </message>
    <message>
        <source>Two %1 tiles were not lined up</source>
        <translation>Deux tuiles %1 n’étaient pas alignées</translation>
    </message>
    <message>
        <source>The %1 was trapped among larger tiles</source>
        <translation>Le %1 a été enfermé entre de plus grandes tuiles</translation>
    </message>
    <message>
        <source>The %1 was wedged between %2 and %3</source>
        <translation>Le %1 a été coincé entre le %2 et le %3</translation>
    </message>
    <message>
        <source>Two %1 tiles stayed apart</source>
        <translation>Deux tuiles %1 sont restées éloignées</translation>
    </message>
    <message>
        <source>%1 was left in the middle</source>
        <translation>Le %1 est resté au milieu</translation>
    </message>
    <message>
        <source>The board was left more crowded</source>
        <translation>La grille est restée plus encombrée</translation>
    </message>
    <message>
        <source>The tiles around %1 fell out of order</source>
        <translation>Les tuiles autour du %1 ont perdu leur ordre</translation>
    </message>
    <message>
        <source>The next moves became harder</source>
        <translation>Les coups suivants sont devenus plus durs</translation>
    </message>
    <message>
        <source>%1 lowers the risk of losing</source>
        <translation>%1 réduit le risque de perdre</translation>
    </message>
    <message>
        <source>%1 keeps %2 in its corner</source>
        <translation>%1 garde le %2 dans son coin</translation>
    </message>
    <message>
        <source>%1 keeps the anchor row on its wall</source>
        <translation>%1 garde la rangée d’ancrage contre son bord</translation>
    </message>
    <message>
        <source>%1 puts %2 in a corner</source>
        <translation>%1 met le %2 dans un coin</translation>
    </message>
    <message>
        <source>%1 leaves the anchor row full</source>
        <translation>%1 laisse la rangée d’ancrage pleine</translation>
    </message>
    <message>
        <source>%1 merges the two %2 tiles</source>
        <translation>%1 fusionne les deux tuiles %2</translation>
    </message>
    <message>
        <source>%1 lines up two %2 tiles</source>
        <translation>%1 aligne deux tuiles %2</translation>
    </message>
    <message>
        <source>%1 keeps the %2 from being trapped</source>
        <translation>%1 évite d’enfermer le %2</translation>
    </message>
    <message>
        <source>%1 leaves %2 beside %3</source>
        <translation>%1 laisse le %2 à côté du %3</translation>
    </message>
    <message>
        <source>%1 leaves two %2 tiles closer together</source>
        <translation>%1 rapproche deux tuiles %2</translation>
    </message>
    <message>
        <source>%1 leaves %2 against a wall</source>
        <translation>%1 laisse le %2 contre un bord</translation>
    </message>
    <message>
        <source>%1 makes room for the next moves</source>
        <translation>%1 fait de la place pour les coups suivants</translation>
    </message>
    <message>
        <source>%1 frees more cells</source>
        <translation>%1 libère plus de cases</translation>
    </message>
    <message>
        <source>%1 keeps the tiles in order</source>
        <translation>%1 garde les tuiles en ordre</translation>
    </message>
    <message>
        <source>%1 leads to easier boards</source>
        <translation>%1 mène à des grilles plus faciles</translation>
    </message>
    <message>
        <source>%1, which is worth leaving the corner for.</source>
        <extracomment>%1 is a whole clause, such as &quot;Up merges the two 64 tiles&quot;.</extracomment>
        <translation>%1, ce qui vaut de quitter le coin.</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <translation>Vous avez joué %1.</translation>
    </message>
    <message>
        <source>%1, but here that costs little.</source>
        <extracomment>%1 is a whole clause, such as &quot;256 left its corner&quot;.</extracomment>
        <translation>%1, mais ici cela coûte peu.</translation>
    </message>
    <message>
        <source>No %1 ended up beside %2</source>
        <translation>Aucun %1 n’est resté à côté du %2</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>the board is %1x%2, but each side must be 2 to 8</source>
        <translation>la grille fait %1x%2, mais chaque côté doit aller de 2 à 8</translation>
    </message>
    <message>
        <source>there is nothing to read: the text is empty</source>
        <translation>il n’y a rien à lire&#xa0;: le texte est vide</translation>
    </message>
    <message>
        <source>this is not a game record, a game code, a board or another program&apos;s saved game</source>
        <translation>ce n’est ni une partie enregistrée, ni un code, ni une grille, ni la sauvegarde d’un autre programme</translation>
    </message>
    <message>
        <source>this is not a board: write rows of tiles, such as &quot;2 2 0/0 4 0/0 0 0&quot;</source>
        <translation>ce n’est pas une grille&#xa0;: écrivez des lignes de tuiles, comme «&#xa0;2 2 0/0 4 0/0 0 0&#xa0;»</translation>
    </message>
    <message>
        <source>the game code is mistyped or cut short</source>
        <translation>le code est mal saisi ou incomplet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not agree with the rest of the record</source>
        <translation>«&#xa0;%1&#xa0;» ne concorde pas avec le reste de la partie</translation>
    </message>
    <message>
        <source>this record is in format %1, which needs a newer Twenty48</source>
        <translation>cette partie est au format %1, qui demande un Twenty48 plus récent</translation>
    </message>
    <message>
        <source>the record was changed after it was saved: its check is wrong</source>
        <translation>la partie a été modifiée après son enregistrement&#xa0;: sa somme de contrôle est fausse</translation>
    </message>
    <message>
        <source>found &quot;%1&quot; where &quot;%2&quot; belongs</source>
        <translation>«&#xa0;%1&#xa0;» se trouve là où «&#xa0;%2&#xa0;» est attendu</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un entier de %2 à %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile: a cell holds 0 or a power of two from 2 to 2^62</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une tuile&#xa0;: une case contient 0 ou une puissance de deux de 2 à 2^62</translation>
    </message>
    <message>
        <source>the number of cells in row %1 is %2, but should be %3</source>
        <translation>le nombre de cases de la ligne %1 est %2, au lieu de %3</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>les crochets sont imbriqués sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>this is too large: the limit for its format is %1 MiB</source>
        <translation>c’est trop volumineux&#xa0;: la limite de ce format est de %1 Mio</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; is missing or of the wrong kind</source>
        <translation>l’entrée «&#xa0;%1&#xa0;» manque ou n’est pas du bon type</translation>
    </message>
    <message>
        <source>the text stops early: its end is missing</source>
        <translation>le texte s’arrête trop tôt&#xa0;: la fin manque</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong in a 2048verse replay</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas sa place dans un replay 2048verse</translation>
    </message>
    <message>
        <source>a new tile must be a 2 or a 4</source>
        <translation>une nouvelle tuile doit être un 2 ou un 4</translation>
    </message>
    <message>
        <source>a starting tile is on a cell that is not free</source>
        <translation>une tuile de départ est sur une case occupée</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>ce n’est pas du JSON valide</translation>
    </message>
    <message>
        <source>the board is not the size that the rules give</source>
        <translation>la grille n’a pas la taille donnée par les règles</translation>
    </message>
    <message>
        <source>the board is empty: it needs at least one tile</source>
        <translation>la grille est vide&#xa0;: il faut au moins une tuile</translation>
    </message>
    <message>
        <source>some of the game&apos;s moves are missing</source>
        <translation>il manque des coups de la partie</translation>
    </message>
    <message>
        <source>move %1 is blocked: it moves no tile</source>
        <translation>le coup %1 est bloqué&#xa0;: il ne déplace aucune tuile</translation>
    </message>
    <message>
        <source>move %1 has the wrong number of new tiles: the rules give %2</source>
        <translation>le coup %1 n’a pas le bon nombre de nouvelles tuiles&#xa0;: les règles en donnent %2</translation>
    </message>
    <message>
        <source>move %1 puts its new tile on a cell that is not free</source>
        <translation>le coup %1 place sa nouvelle tuile sur une case occupée</translation>
    </message>
    <message>
        <source>move %1 adds a %2, which these rules never deal</source>
        <translation>le coup %1 ajoute un %2, que ces règles ne distribuent jamais</translation>
    </message>
    <message>
        <source>the share of fours is %1, but must be 0 to 100</source>
        <translation>la part de quatre est %1, mais doit aller de 0 à 100</translation>
    </message>
    <message>
        <source>new tiles a move is %1, but must be 1 to 4</source>
        <translation>le nombre de nouvelles tuiles par coup est %1, mais doit aller de 1 à 4</translation>
    </message>
    <message>
        <source>the goal must be a power of two from 4 to 2^62</source>
        <translation>l’objectif doit être une puissance de deux de 4 à 2^62</translation>
    </message>
    <message>
        <source>this output moves the terminal&apos;s cursor: copy the board from the screen instead</source>
        <translation>cette sortie déplace le curseur du terminal&#xa0;: copiez plutôt la grille depuis l’écran</translation>
    </message>
    <message>
        <source>this is a %1 replay, a format that Twenty48 does not read</source>
        <translation>c’est un replay de %1, un format que Twenty48 ne lit pas</translation>
    </message>
    <message>
        <source>this is not a format that Twenty48 reads: it is no record or replay, and nothing else is over %1 MiB</source>
        <translation>ce n’est pas un format que Twenty48 lit&#xa0;: ce n’est ni un enregistrement ni un replay, et rien d’autre ne dépasse %1 Mio</translation>
    </message>
    <message>
        <source>a position link has 8, 9, 12, 16 or 25 digits, but this one has %1</source>
        <translation>un lien de position a 8, 9, 12, 16 ou 25 chiffres, mais celui-ci en a %1</translation>
    </message>
    <message>
        <source>it is not clear whether this line is a row of the board</source>
        <translation>on ne sait pas si cette ligne est une rangée de la grille</translation>
    </message>
    <message>
        <source>the walls leave %1 free cells, and a table can have at most %2</source>
        <translation>les murs laissent %1 cases libres, et une table en admet au plus %2</translation>
    </message>
    <message>
        <source>a table of %1 free cells to %2 would take about %3 GB of memory, and the limit is %4 GB</source>
        <translation>une table de %1 cases libres jusqu’à %2 prendrait environ %3 Go de mémoire, et la limite est de %4 Go</translation>
    </message>
    <message>
        <source>endgames are solved on boards of up to 4 rows and 4 columns</source>
        <translation>les finales sont résolues sur des grilles d’au plus 4 lignes et 4 colonnes</translation>
    </message>
    <message>
        <source>endgames are solved for one new tile a move</source>
        <translation>les finales sont résolues avec une nouvelle tuile par coup</translation>
    </message>
    <message>
        <source>an endgame&apos;s goal must be from %1 to %2</source>
        <translation>l’objectif d’une finale doit être entre %1 et %2</translation>
    </message>
    <message>
        <source>the board has no wall: no tile is %1 or more</source>
        <translation>la grille n’a pas de mur : aucune tuile ne vaut %1 ou plus</translation>
    </message>
    <message>
        <source>there is no score in these settings: 2048-Qt stores one once you have scored</source>
        <translation>ces réglages ne contiennent aucun score : 2048-Qt en enregistre un dès que vous avez marqué</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; if it is a text file, save it as UTF-8</source>
        <translation>ce n’est pas du texte UTF-8 ; s’il s’agit d’un fichier texte, enregistrez-le en UTF-8</translation>
    </message>
    <message>
        <source>the code of a %1 board has %2 digits, but this one has %3</source>
        <translation>le code d’une grille %1 compte %2 chiffres, mais celui-ci en a %3</translation>
    </message>
    <message>
        <source>a second board begins here: give one board at a time</source>
        <translation>une deuxième grille commence ici : donnez-en une seule à la fois</translation>
    </message>
    <message>
        <source>it is not clear where this board&apos;s cells are: write 0 in each empty one, and nothing beside the rows</source>
        <translation>les cases de cette grille sont ambiguës : écrivez 0 dans chaque case vide, et rien à côté des rangées</translation>
    </message>
    <message>
        <source>the rows break off here: give one board, with no gap in it</source>
        <translation>les rangées s’interrompent ici : donnez une seule grille, sans coupure</translation>
    </message>
    <message>
        <source>a number stands alone beside the board: if it is the score, write &quot;Score&quot; before it</source>
        <translation>un nombre figure seul près de la grille : si c’est le score, écrivez « Score » devant</translation>
    </message>
    <message>
        <source>a table of %1 free cells to %2 has more boards than the solver can number</source>
        <translation>une table de %1 cases libres jusqu’à %2 compte plus de grilles que le solveur ne peut en numéroter</translation>
    </message>
    <message>
        <source>move %1 comes after the time limit</source>
        <translation>le coup %1 vient après la limite de temps</translation>
    </message>
    <message>
        <source>the time limit must be 1 to 86400 seconds</source>
        <translation>la limite de temps doit être de 1 à 86400 secondes</translation>
    </message>
</context>
<context>
    <name>LessonRow</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminée</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Slide and merge</source>
        <translation>Glisser et fusionner</translation>
    </message>
    <message>
        <source>Equal tiles merge, and each merge frees a cell.</source>
        <translation>Les tuiles égales fusionnent, et chaque fusion libère une case.</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe. Every tile slides as far as it can.</source>
        <translation>Appuyez sur une flèche ou faites glisser. Chaque tuile va aussi loin qu’elle peut.</translation>
    </message>
    <message>
        <source>After each move a new tile appears: a 2, or now and then a 4.</source>
        <translation>Après chaque coup, une nouvelle tuile apparaît&#xa0;: un 2, ou parfois un 4.</translation>
    </message>
    <message>
        <source>Two equal tiles merge when they meet. Push these together, in any direction.</source>
        <translation>Deux tuiles égales fusionnent quand elles se rencontrent. Poussez celles-ci, dans n’importe quel sens.</translation>
    </message>
    <message>
        <source>2 and 2 make 4. Then 4 and 4 make 8, and so on up to 2048.</source>
        <translation>2 et 2 font 4. Puis 4 et 4 font 8, et ainsi de suite jusqu’à 2048.</translation>
    </message>
    <message>
        <source>Tiles merge only in the direction that you push. Merge the two 16s.</source>
        <translation>Les tuiles ne fusionnent que dans le sens où vous poussez. Fusionnez les deux 16.</translation>
    </message>
    <message>
        <source>One above the other, they merge with Up or Down.</source>
        <translation>L’une sur l’autre, elles fusionnent avec Haut ou Bas.</translation>
    </message>
    <message>
        <source>Empty cells between two tiles do not matter. Merge both marked pairs in one move.</source>
        <translation>Les cases vides entre deux tuiles ne comptent pas. Fusionnez les deux paires marquées en un coup.</translation>
    </message>
    <message>
        <source>One move merges every pair that lies in its direction.</source>
        <translation>Un coup fusionne toutes les paires placées dans son sens.</translation>
    </message>
    <message>
        <source>The game ends when nothing can move. This board is full, but one pair is left. Find it.</source>
        <translation>La partie finit quand plus rien ne bouge. Ce plateau est plein, mais il reste une paire. Trouvez-la.</translation>
    </message>
    <message>
        <source>Every merge frees a cell, and free cells keep you in the game.</source>
        <translation>Chaque fusion libère une case, et les cases libres vous gardent en jeu.</translation>
    </message>
    <message>
        <source>Keep a corner</source>
        <translation>Garder un coin</translation>
    </message>
    <message>
        <source>Your largest tile stays in one corner, all game.</source>
        <translation>Votre plus grande tuile reste dans un coin toute la partie.</translation>
    </message>
    <message>
        <source>A large tile is least in the way in a corner. Slide 256 into the bottom left one.</source>
        <translation>Une grande tuile gêne moins dans un coin. Glissez le 256 dans celui en bas à gauche.</translation>
    </message>
    <message>
        <source>Any corner works, if you stick to it. These lessons use the bottom left.</source>
        <translation>Tout coin convient, si vous vous y tenez. Ces leçons prennent celui en bas à gauche.</translation>
    </message>
    <message>
        <source>Two directions can never pull 256 out of this corner. Play either one.</source>
        <translation>Deux directions ne peuvent jamais sortir le 256 de ce coin. Jouez l’une d’elles.</translation>
    </message>
    <message>
        <source>Left and Down push toward the corner. They are your everyday moves.</source>
        <translation>Gauche et Bas poussent vers le coin. Ce sont vos coups habituels.</translation>
    </message>
    <message>
        <source>Left is blocked here. Find the move that leaves 256 where it is.</source>
        <translation>Ici, Gauche est bloqué. Trouvez le coup qui laisse le 256 en place.</translation>
    </message>
    <message>
        <source>When one everyday move is blocked, try the other first.</source>
        <translation>Quand un coup habituel est bloqué, essayez d’abord l’autre.</translation>
    </message>
    <message>
        <source>Merge the two 512s so that the result lands in the corner.</source>
        <translation>Fusionnez les deux 512 pour que le résultat arrive dans le coin.</translation>
    </message>
    <message>
        <source>Merge toward the corner, and your largest tile never has to travel.</source>
        <translation>Fusionnez vers le coin, et votre plus grande tuile n’aura jamais à bouger.</translation>
    </message>
    <message>
        <source>1024 has slipped out. Bring it back before a new tile takes its place.</source>
        <translation>Le 1024 est sorti. Ramenez-le avant qu’une nouvelle tuile prenne sa place.</translation>
    </message>
    <message>
        <source>Now make a move that keeps it there.</source>
        <translation>Jouez maintenant un coup qui l’y laisse.</translation>
    </message>
    <message>
        <source>If your largest tile slips out, put it back at once.</source>
        <translation>Si votre plus grande tuile sort, remettez-la aussitôt.</translation>
    </message>
    <message>
        <source>Fill the anchor row</source>
        <translation>Remplir la rangée d’ancrage</translation>
    </message>
    <message>
        <source>A full bottom row with no pair cannot slide, so Right is safe.</source>
        <translation>Pleine et sans paire, la rangée du bas ne glisse pas&#xa0;: Droite est sans risque.</translation>
    </message>
    <message>
        <source>The bottom row is your anchor row. With a gap in it, Right would pull 128 out of its corner. Close the gap.</source>
        <translation>La rangée du bas est votre rangée d’ancrage. Avec un trou, Droite sortirait le 128 du coin. Comblez-le.</translation>
    </message>
    <message>
        <source>Four tiles, and no equal neighbours: the row is locked.</source>
        <translation>Quatre tuiles, sans voisines égales&#xa0;: la rangée est verrouillée.</translation>
    </message>
    <message>
        <source>Left and Down are blocked, but the anchor row is locked. Which move leaves it alone?</source>
        <translation>Gauche et Bas sont bloqués, mais la rangée d’ancrage est verrouillée. Quel coup n’y touche pas&#xa0;?</translation>
    </message>
    <message>
        <source>A locked row gives you a third safe move: Right.</source>
        <translation>Une rangée verrouillée vous donne un troisième coup sûr&#xa0;: Droite.</translation>
    </message>
    <message>
        <source>The two 8s can wait. Lock the row first.</source>
        <translation>Les deux 8 peuvent attendre. Verrouillez d’abord la rangée.</translation>
    </message>
    <message>
        <source>The 8s are still there, and now you can merge them from either side.</source>
        <translation>Les 8 sont toujours là, et vous pouvez les fusionner d’un côté ou de l’autre.</translation>
    </message>
    <message>
        <source>This row is full but not locked, because equal neighbours merge. Merge them toward the corner.</source>
        <translation>Cette rangée est pleine mais pas verrouillée, car des voisines égales fusionnent. Fusionnez vers le coin.</translation>
    </message>
    <message>
        <source>That opened a gap. Fill it.</source>
        <translation>Cela a ouvert un trou. Comblez-le.</translation>
    </message>
    <message>
        <source>After each merge in the anchor row, fill it again.</source>
        <translation>Après chaque fusion dans la rangée d’ancrage, remplissez-la de nouveau.</translation>
    </message>
    <message>
        <source>No marks this time. Look at the anchor row, then move.</source>
        <translation>Pas de marques cette fois. Regardez la rangée d’ancrage, puis jouez.</translation>
    </message>
    <message>
        <source>Before every Right, check that the anchor row is locked.</source>
        <translation>Avant chaque Droite, vérifiez que la rangée d’ancrage est verrouillée.</translation>
    </message>
    <message>
        <source>The forbidden direction</source>
        <translation>La direction interdite</translation>
    </message>
    <message>
        <source>Avoid Up, and never let it become your only move.</source>
        <translation>Évitez Haut, et n’en faites jamais votre seul coup.</translation>
    </message>
    <message>
        <source>Up lifts your large tiles off the wall, and new tiles get in under them. Play anything else.</source>
        <translation>Haut décolle vos grandes tuiles du bord, et de nouvelles se glissent dessous. Jouez autre chose.</translation>
    </message>
    <message>
        <source>Three directions are enough for almost the whole game.</source>
        <translation>Trois directions suffisent pour presque toute la partie.</translation>
    </message>
    <message>
        <source>Up would merge the 16s, but it is not the only move that does.</source>
        <translation>Haut fusionnerait les 16, mais ce n’est pas le seul coup qui le fait.</translation>
    </message>
    <message>
        <source>Whatever Up can merge, Down can merge too.</source>
        <translation>Tout ce que Haut peut fusionner, Bas le peut aussi.</translation>
    </message>
    <message>
        <source>Three full rows with no pair leave only Up. You are one tile from three full rows: make room.</source>
        <translation>Trois rangées pleines sans paire ne laissent que Haut. Il ne manque qu’une tuile&#xa0;: faites de la place.</translation>
    </message>
    <message>
        <source>Merge before the third row fills, and you keep your choice of moves.</source>
        <translation>Fusionnez avant que la troisième rangée soit pleine, et vous gardez le choix.</translation>
    </message>
    <message>
        <source>No merge this time. Slide the topmost tiles so that a pair is left, whatever tile comes.</source>
        <translation>Pas de fusion cette fois. Glissez les tuiles du haut pour qu’il reste une paire, quoi qu’il arrive.</translation>
    </message>
    <message>
        <source>One 4 is now on top of another, so Down will be free.</source>
        <translation>Un 4 est maintenant sur un autre&#xa0;: Bas restera possible.</translation>
    </message>
    <message>
        <source>One side move could leave you with only Up. Picture a new 2 or 4 in the gap, and play the other.</source>
        <translation>Un des coups de côté pourrait ne laisser que Haut. Imaginez un 2 ou un 4 dans le trou, et jouez l’autre.</translation>
    </message>
    <message>
        <source>A 2 in the gap would merge with the 2 beside it, and a 4 with the 4 below.</source>
        <translation>Un 2 dans le trou fusionnerait avec le 2 voisin, et un 4 avec le 4 du dessous.</translation>
    </message>
    <message>
        <source>Take your merges</source>
        <translation>Saisir les fusions</translation>
    </message>
    <message>
        <source>Look for pairs before each move, the largest first.</source>
        <translation>Cherchez les paires avant chaque coup, les plus grandes d’abord.</translation>
    </message>
    <message>
        <source>Two equal tiles take up two cells where one would do. Merge the 128s.</source>
        <translation>Deux tuiles égales prennent deux cases là où une suffirait. Fusionnez les 128.</translation>
    </message>
    <message>
        <source>You gained a cell, and the two 256s are ready to merge next.</source>
        <translation>Vous gagnez une case, et les deux 256 sont prêts à fusionner.</translation>
    </message>
    <message>
        <source>Left and Right both merge the 32s. Only one of them is safe.</source>
        <translation>Gauche et Droite fusionnent tous deux les 32. Un seul est sans risque.</translation>
    </message>
    <message>
        <source>Take the merge in the direction that keeps your corner.</source>
        <translation>Fusionnez dans le sens qui garde votre coin.</translation>
    </message>
    <message>
        <source>You can merge the 2s or the 16s. Take the larger pair.</source>
        <translation>Vous pouvez fusionner les 2 ou les 16. Prenez la plus grande paire.</translation>
    </message>
    <message>
        <source>Small pairs come along all the time. Large ones are hard to bring together again.</source>
        <translation>Les petites paires reviennent sans cesse. Les grandes sont dures à réunir de nouveau.</translation>
    </message>
    <message>
        <source>Count the pairs in each direction, and free as many cells as you safely can.</source>
        <translation>Comptez les paires dans chaque sens, et libérez sans risque le plus de cases possible.</translation>
    </message>
    <message>
        <source>Three merges in one move, and the board has room again.</source>
        <translation>Trois fusions en un coup, et le plateau respire.</translation>
    </message>
    <message>
        <source>Down would merge two small pairs. Is there something better?</source>
        <translation>Bas fusionnerait deux petites paires. Y a-t-il mieux&#xa0;?</translation>
    </message>
    <message>
        <source>Merge the largest pair first. The small ones can usually wait.</source>
        <translation>Fusionnez d’abord la plus grande paire. Les petites peuvent souvent attendre.</translation>
    </message>
    <message>
        <source>Build a chain</source>
        <translation>Former une chaîne</translation>
    </message>
    <message>
        <source>Keep tiles in falling order, so that one merge leads to the next.</source>
        <translation>Rangez les tuiles en ordre décroissant, pour qu’une fusion en amène une autre.</translation>
    </message>
    <message>
        <source>This is a chain: each tile is half the one before. It grows from its small end. Bring the other 32 above that end.</source>
        <translation>Voici une chaîne&#xa0;: chaque tuile vaut la moitié de la précédente. Amenez l’autre 32 au-dessus de son petit bout.</translation>
    </message>
    <message>
        <source>Now merge the two 32s.</source>
        <translation>Fusionnez maintenant les deux 32.</translation>
    </message>
    <message>
        <source>The new 64 lands beside its equal. In a chain, each merge sets up the next.</source>
        <translation>Le nouveau 64 arrive à côté de son égal. Dans une chaîne, chaque fusion prépare la suivante.</translation>
    </message>
    <message>
        <source>Set off the chain, and make 256 in three moves.</source>
        <translation>Déclenchez la chaîne, et faites 256 en trois coups.</translation>
    </message>
    <message>
        <source>Four tiles became one, and 512 never moved.</source>
        <translation>Quatre tuiles n’en font plus qu’une, et le 512 n’a pas bougé.</translation>
    </message>
    <message>
        <source>At the wall the chain turns, and runs back along the row above. Merge the 16s toward its end.</source>
        <translation>Au bord, la chaîne tourne et repart par la rangée du dessus. Fusionnez les 16 vers son bout.</translation>
    </message>
    <message>
        <source>32 sits on 32, and the smaller tiles line up behind it.</source>
        <translation>Le 32 est sur le 32, et les tuiles plus petites se rangent derrière.</translation>
    </message>
    <message>
        <source>The next link after 64 is 32. Build it just above the 64, in two moves.</source>
        <translation>Après 64, le maillon suivant est 32. Formez-le juste au-dessus du 64, en deux coups.</translation>
    </message>
    <message>
        <source>While the anchor row is locked, build the row above it toward the right.</source>
        <translation>Tant que la rangée d’ancrage est verrouillée, construisez celle du dessus vers la droite.</translation>
    </message>
    <message>
        <source>Feed the chain</source>
        <translation>Nourrir la chaîne</translation>
    </message>
    <message>
        <source>With nothing to merge, line up a pair for the next move.</source>
        <translation>Rien à fusionner&#xa0;? Alignez une paire pour le coup suivant.</translation>
    </message>
    <message>
        <source>Nothing merges yet, so prepare a merge. Put one 16 above the other.</source>
        <translation>Rien ne fusionne encore&#xa0;: préparez une fusion. Mettez un 16 au-dessus de l’autre.</translation>
    </message>
    <message>
        <source>The 16s are lined up, and so are the 4s. Down would merge both pairs.</source>
        <translation>Les 16 sont alignés, et les 4 aussi. Bas fusionnerait les deux paires.</translation>
    </message>
    <message>
        <source>Line up the two 64s.</source>
        <translation>Alignez les deux 64.</translation>
    </message>
    <message>
        <source>Now merge them.</source>
        <translation>Fusionnez-les maintenant.</translation>
    </message>
    <message>
        <source>Line up, then merge: most of the game is these two steps.</source>
        <translation>Aligner, puis fusionner&#xa0;: presque tout le jeu tient en ces deux temps.</translation>
    </message>
    <message>
        <source>Think where a merged tile will land. Merge the 32s so that the result sits on the 64.</source>
        <translation>Pensez à l’endroit où arrive la tuile fusionnée. Fusionnez les 32 pour que le résultat soit sur le 64.</translation>
    </message>
    <message>
        <source>A good merge prepares the next one.</source>
        <translation>Une bonne fusion prépare la suivante.</translation>
    </message>
    <message>
        <source>A merge shortens its row, and the tiles behind it follow. Use that to line up the 64s.</source>
        <translation>Une fusion raccourcit sa rangée, et les tuiles derrière suivent. Alignez ainsi les 64.</translation>
    </message>
    <message>
        <source>Merging the 16s pulled 64 along by one cell.</source>
        <translation>La fusion des 16 a fait avancer le 64 d’une case.</translation>
    </message>
    <message>
        <source>Feed the end of the chain: turn this 32 into 64 in two moves.</source>
        <translation>Nourrissez le bout de la chaîne&#xa0;: changez ce 32 en 64 en deux coups.</translation>
    </message>
    <message>
        <source>Build each tile next to the one that it will join.</source>
        <translation>Formez chaque tuile à côté de celle qu’elle doit rejoindre.</translation>
    </message>
    <message>
        <source>Keep small tiles free</source>
        <translation>Libérer les petites tuiles</translation>
    </message>
    <message>
        <source>Small tiles belong on top of large ones, never under them.</source>
        <translation>Les petites tuiles vont sur les grandes, jamais dessous.</translation>
    </message>
    <message>
        <source>A small tile under a large one is hard to reach. Slide sideways without putting 16 on a smaller tile.</source>
        <translation>Une petite tuile sous une grande est dure à atteindre. Glissez de côté sans mettre le 16 sur une plus petite.</translation>
    </message>
    <message>
        <source>Every column still grows toward the bottom.</source>
        <translation>Chaque colonne croît toujours vers le bas.</translation>
    </message>
    <message>
        <source>Merge the two 2s, and watch where 16 ends up.</source>
        <translation>Fusionnez les deux 2, en surveillant où finit le 16.</translation>
    </message>
    <message>
        <source>16 stays on 64, and the new 4 can merge with the one below it.</source>
        <translation>Le 16 reste sur le 64, et le nouveau 4 peut fusionner avec celui du dessous.</translation>
    </message>
    <message>
        <source>A 2 is stuck between two 64s. It cannot get out, so make it grow.</source>
        <translation>Un 2 est coincé entre deux 64. Il ne peut pas sortir&#xa0;: faites-le grandir.</translation>
    </message>
    <message>
        <source>Keep feeding a trapped tile until it matches its neighbours.</source>
        <translation>Nourrissez une tuile coincée jusqu’à ce qu’elle égale ses voisines.</translation>
    </message>
    <message>
        <source>16 covers the trapped 4. Move it off, and bring the other 4 there instead.</source>
        <translation>Le 16 couvre le 4 coincé. Écartez-le, et amenez l’autre 4 à sa place.</translation>
    </message>
    <message>
        <source>Now feed the trapped tile.</source>
        <translation>Nourrissez maintenant la tuile coincée.</translation>
    </message>
    <message>
        <source>Uncover it, line up its equal, and merge.</source>
        <translation>Dégagez-la, alignez son égale, et fusionnez.</translation>
    </message>
    <message>
        <source>No marks this time. Which move buries no small tile?</source>
        <translation>Pas de marques cette fois. Quel coup n’enterre aucune petite tuile&#xa0;?</translation>
    </message>
    <message>
        <source>Before a side move, look at what each large tile will land on.</source>
        <translation>Avant un coup de côté, regardez sur quoi chaque grande tuile va se poser.</translation>
    </message>
    <message>
        <source>Get out of trouble</source>
        <translation>Se tirer d’affaire</translation>
    </message>
    <message>
        <source>After a forced Up, come straight down. Grow a tile that takes your corner.</source>
        <translation>Après un Haut forcé, redescendez aussitôt. Faites grandir la tuile qui prend votre coin.</translation>
    </message>
    <message>
        <source>Sometimes Up is the only move left. Play it.</source>
        <translation>Parfois, il ne reste que Haut. Jouez-le.</translation>
    </message>
    <message>
        <source>The corner is still empty. Get 512 back into it.</source>
        <translation>Le coin est encore vide. Ramenez-y le 512.</translation>
    </message>
    <message>
        <source>After a forced Up, come straight back down.</source>
        <translation>Après un Haut forcé, redescendez aussitôt.</translation>
    </message>
    <message>
        <source>Someone pressed Up by mistake. Repair the damage.</source>
        <translation>Quelqu’un a joué Haut par erreur. Réparez les dégâts.</translation>
    </message>
    <message>
        <source>One slip rarely loses the game, if you mend it at once.</source>
        <translation>Un faux pas perd rarement la partie, si vous le réparez aussitôt.</translation>
    </message>
    <message>
        <source>A 2 has taken your corner. Leave the large tiles where they are, and keep the cell above the 2 open.</source>
        <translation>Un 2 a pris votre coin. Laissez les grandes tuiles en place, et gardez libre la case au-dessus du 2.</translation>
    </message>
    <message>
        <source>The row is still locked, and new tiles can reach the 2.</source>
        <translation>La rangée reste verrouillée, et les nouvelles tuiles peuvent atteindre le 2.</translation>
    </message>
    <message>
        <source>This tile in the corner has already grown to 16. Keep feeding it.</source>
        <translation>La tuile du coin a déjà atteint 16. Continuez à la nourrir.</translation>
    </message>
    <message>
        <source>Grow it until it can merge with the tile beside it.</source>
        <translation>Faites-la grandir jusqu’à ce qu’elle puisse fusionner avec sa voisine.</translation>
    </message>
    <message>
        <source>The corner tile has caught up with its neighbour. Take the corner back.</source>
        <translation>La tuile du coin a rattrapé sa voisine. Reprenez le coin.</translation>
    </message>
    <message>
        <source>Your largest tile is home again.</source>
        <translation>Votre plus grande tuile est de retour chez elle.</translation>
    </message>
    <message>
        <source>Survive a full board</source>
        <translation>Survivre au plateau plein</translation>
    </message>
    <message>
        <source>With one cell left, check what a new 2 or 4 would do.</source>
        <translation>À une case de la fin, vérifiez ce que ferait un nouveau 2 ou 4.</translation>
    </message>
    <message>
        <source>Only one cell is empty, and a careless move can end the game. Make room.</source>
        <translation>Une seule case est vide, et un coup distrait peut finir la partie. Faites de la place.</translation>
    </message>
    <message>
        <source>On a crowded board, slow down and look for merges first.</source>
        <translation>Sur un plateau encombré, ralentissez et cherchez d’abord les fusions.</translation>
    </message>
    <message>
        <source>Nothing merges, so the next tile will fill the board. Choose a move that leaves a pair.</source>
        <translation>Rien ne fusionne&#xa0;: la prochaine tuile remplira le plateau. Choisissez un coup qui laisse une paire.</translation>
    </message>
    <message>
        <source>Two pairs are lined up, so you will have a move whatever comes.</source>
        <translation>Deux paires sont alignées&#xa0;: vous aurez un coup quoi qu’il arrive.</translation>
    </message>
    <message>
        <source>Every move merges two 4s. Find the one that leaves a pair and keeps your corner.</source>
        <translation>Chaque coup fusionne deux 4. Trouvez celui qui laisse une paire et garde votre coin.</translation>
    </message>
    <message>
        <source>Look at the board that a merge leaves, not only at the merge.</source>
        <translation>Regardez le plateau que laisse une fusion, pas seulement la fusion.</translation>
    </message>
    <message>
        <source>Only Up and Down are possible. Which one leaves a pair?</source>
        <translation>Seuls Haut et Bas sont possibles. Lequel laisse une paire&#xa0;?</translation>
    </message>
    <message>
        <source>Staying in the game comes before every other rule, even the one against Up.</source>
        <translation>Rester en jeu passe avant toute autre règle, même celle contre Haut.</translation>
    </message>
    <message>
        <source>Work your way out in two moves. Leave a pair each time.</source>
        <translation>Sortez-en en deux coups. Laissez une paire à chaque fois.</translation>
    </message>
    <message>
        <source>Each merge left a pair for the next move.</source>
        <translation>Chaque fusion a laissé une paire pour le coup suivant.</translation>
    </message>
    <message>
        <source>Reach 2048</source>
        <translation>Atteindre 2048</translation>
    </message>
    <message>
        <source>Stay patient, and let the chain fold into the corner.</source>
        <translation>Restez patient, et laissez la chaîne se replier dans le coin.</translation>
    </message>
    <message>
        <source>Near the end, large tiles leave little room. Merge the 32s so that the chain can use the result.</source>
        <translation>Vers la fin, les grandes tuiles laissent peu de place. Fusionnez les 32 de façon à servir la chaîne.</translation>
    </message>
    <message>
        <source>64 sits on 64. Together they make the 128 that the chain needs.</source>
        <translation>Le 64 est sur le 64. Ensemble, ils font le 128 qui manque à la chaîne.</translation>
    </message>
    <message>
        <source>Do not hurry now. One side move could force you Up, so play the other.</source>
        <translation>Pas de hâte. Un des coups de côté pourrait vous forcer à jouer Haut&#xa0;: jouez l’autre.</translation>
    </message>
    <message>
        <source>A new 2 or 4 in the gap would find a partner.</source>
        <translation>Un nouveau 2 ou 4 dans le trou trouverait son égal.</translation>
    </message>
    <message>
        <source>The board is tightest just before the win. Make room first.</source>
        <translation>C’est juste avant la victoire que le plateau est le plus serré. Faites d’abord de la place.</translation>
    </message>
    <message>
        <source>The large tiles can wait. They are safe in a locked row.</source>
        <translation>Les grandes tuiles peuvent attendre. Une rangée verrouillée les protège.</translation>
    </message>
    <message>
        <source>One more 128 completes the chain. Bring it to the end, and merge it.</source>
        <translation>Un 128 de plus complète la chaîne. Amenez-le au bout, et fusionnez-le.</translation>
    </message>
    <message>
        <source>From here the chain does the rest.</source>
        <translation>À partir d’ici, la chaîne fait le reste.</translation>
    </message>
    <message>
        <source>Everything is in place. Make 2048 in the corner, in four moves.</source>
        <translation>Tout est en place. Faites 2048 dans le coin, en quatre coups.</translation>
    </message>
    <message>
        <source>2048! Keep the corner, lock the row and feed the chain, and you can do this in a game of your own.</source>
        <translation>2048&#xa0;! Gardez le coin, verrouillez la rangée, nourrissez la chaîne, et vous y arriverez en vraie partie.</translation>
    </message>
</context>
<context>
    <name>MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>The numbers were read as exponents: 1 is a 2, and 3 is an 8.</source>
        <translation>Les nombres ont été lus comme des exposants&#xa0;: 1 vaut 2, et 3 vaut 8.</translation>
    </message>
    <message>
        <source>The code&apos;s first digit was taken for the top left cell.</source>
        <translation>Le premier chiffre du code a été pris pour la case en haut à gauche.</translation>
    </message>
    <message>
        <source>The cells were laid out as %1, row by row.</source>
        <translation>Les cases ont été disposées en %1, rangée par rangée.</translation>
    </message>
    <message>
        <source>The file&apos;s name has no grid3, grid4 or grid5 in it, so its scores are taken to be for 4x4.</source>
        <translation>Le nom du fichier ne contient ni grid3, ni grid4, ni grid5&#xa0;: ses scores sont donc comptés pour 4x4.</translation>
    </message>
    <message>
        <source>The score, %1, was taken from line %2.</source>
        <translation>Le score, %1, a été pris à la ligne %2.</translation>
    </message>
    <message>
        <source>The space at the end was read as a move.</source>
        <translation>L’espace à la fin a été lue comme un coup.</translation>
    </message>
    <message>
        <source>Each f was taken for a wall, and given a different value from 32768 up.</source>
        <translation>Chaque f a été lu comme un mur, avec sa propre valeur à partir de 32768.</translation>
    </message>
    <message>
        <source>Only twos were assumed, as is usual in GNOME 2048.</source>
        <translation>Seuls des 2 ont été supposés, comme d’habitude dans GNOME 2048.</translation>
    </message>
</context>
<context>
    <name>ReportWords</name>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>En progrès</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>You won, and built %1.</source>
        <translation>Vous avez gagné, et formé le %1.</translation>
    </message>
    <message>
        <source>You built %1, mostly without a corner.</source>
        <translation>Vous avez formé le %1, presque toujours sans coin.</translation>
    </message>
    <message>
        <source>You built %1, then had an unlucky tile.</source>
        <translation>Vous avez formé le %1, puis reçu une mauvaise tuile.</translation>
    </message>
    <message>
        <source>You built %1, then ran out of room.</source>
        <translation>Vous avez formé le %1, puis manqué de place.</translation>
    </message>
    <message>
        <source>You have built %1 so far.</source>
        <translation>Vous avez formé le %1 jusqu’ici.</translation>
    </message>
    <message>
        <source>You built %1, then missed a way into the corner.</source>
        <translation>Vous avez formé le %1, puis manqué le chemin du coin.</translation>
    </message>
    <message>
        <source>You built %1, then let go of the corner.</source>
        <translation>Vous avez formé le %1, puis lâché le coin.</translation>
    </message>
    <message>
        <source>You built %1, then let go of the anchor row.</source>
        <translation>Vous avez formé le %1, puis lâché la rangée d’ancrage.</translation>
    </message>
    <message>
        <source>You built %1, then passed over a merge.</source>
        <translation>Vous avez formé le %1, puis laissé passer une fusion.</translation>
    </message>
    <message>
        <source>You built %1, then trapped a small tile.</source>
        <translation>Vous avez formé le %1, puis enfermé une petite tuile.</translation>
    </message>
    <message>
        <source>You built %1, then broke the chain.</source>
        <translation>Vous avez formé le %1, puis brisé la chaîne.</translation>
    </message>
    <message>
        <source>You built %1, then one move turned the game.</source>
        <translation>Vous avez formé le %1, puis un coup a tout changé.</translation>
    </message>
    <message>
        <source>On these boards the coach flags only risks that it can demonstrate.</source>
        <translation>Sur ces grilles, le coach ne signale que les risques qu’il peut démontrer.</translation>
    </message>
    <message>
        <source>There were too few real decisions to rate your play.</source>
        <translation>Il y a eu trop peu de vraies décisions pour évaluer votre jeu.</translation>
    </message>
    <message>
        <source>Your usual is %1.</source>
        <translation>D’habitude, vous avez %1.</translation>
    </message>
    <message>
        <source>Keep your corner</source>
        <translation>Garder son coin</translation>
    </message>
    <message>
        <source>Hold the anchor row</source>
        <translation>Tenir la rangée d’ancrage</translation>
    </message>
    <message>
        <source>Take your merges</source>
        <translation>Saisir les fusions</translation>
    </message>
    <message>
        <source>Keep small tiles free</source>
        <translation>Libérer les petites tuiles</translation>
    </message>
    <message>
        <source>Build a chain</source>
        <translation>Former une chaîne</translation>
    </message>
    <message>
        <source>Survive a full board</source>
        <translation>Survivre au plateau plein</translation>
    </message>
    <message>
        <source>Build %1.</source>
        <translation>Formez le %1.</translation>
    </message>
    <message>
        <source>Keep your largest tile in one corner.</source>
        <translation>Gardez la plus grande tuile dans un coin.</translation>
    </message>
    <message>
        <source>Fill the anchor row before you slide along it.</source>
        <translation>Remplissez la rangée d’ancrage avant de la longer.</translation>
    </message>
    <message>
        <source>Keep your largest tiles against their wall.</source>
        <translation>Gardez les grandes tuiles contre leur bord.</translation>
    </message>
    <message>
        <source>Look for pairs before each move.</source>
        <translation>Cherchez les paires avant chaque coup.</translation>
    </message>
    <message>
        <source>Keep small tiles away from the large ones.</source>
        <translation>Éloignez les petites tuiles des grandes.</translation>
    </message>
    <message>
        <source>Keep each tile beside its equal or its double.</source>
        <translation>Placez chaque tuile près de son égale ou son double.</translation>
    </message>
    <message>
        <source>On a full board, make sure a pair will be left.</source>
        <translation>Sur une grille pleine, laissez toujours une paire.</translation>
    </message>
    <message>
        <source>Goal met: %1</source>
        <translation>Objectif atteint : %1</translation>
    </message>
    <message>
        <source>Getting closer: %1</source>
        <translation>En progrès : %1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>Pas encore : %1</translation>
    </message>
    <message>
        <source>%1: accuracy %2 of 100.</source>
        <extracomment>%1 is a level, such as &quot;Steady&quot;.</extracomment>
        <translation>%1 : précision %2 sur 100.</translation>
    </message>
    <message>
        <source>Reach the corner</source>
        <translation>Gagner le coin</translation>
    </message>
    <message>
        <source>You built %1 in the time.</source>
        <translation>Vous avez formé %1 dans le temps imparti.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>New assisted best</source>
        <translation>Nouveau record avec aide</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Nouveau record</translation>
    </message>
    <message>
        <source>Daily done</source>
        <translation>Partie du jour jouée</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Partie gagnée</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie finie</translation>
    </message>
    <message numerus="yes">
        <source>No. %1 of %Ln game(s)</source>
        <translation>
            <numerusform>N° %1 sur %Ln partie</numerusform>
            <numerusform>N° %1 sur %Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score : %1</translation>
    </message>
    <message>
        <source>Your first %1</source>
        <translation>Votre premier %1</translation>
    </message>
    <message numerus="yes">
        <source>It took you %Ln game(s).</source>
        <translation>
            <numerusform>Il vous a fallu %Ln partie.</numerusform>
            <numerusform>Il vous a fallu %Ln parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln win(s).</source>
        <translation>
            <numerusform>Cela fait %Ln victoire.</numerusform>
            <numerusform>Cela fait %Ln victoires.</numerusform>
        </translation>
    </message>
    <message>
        <source>That stays your goal.</source>
        <translation>Cela reste votre objectif.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite : %1</translation>
    </message>
    <message>
        <source>%1 needs a %2 tile</source>
        <extracomment>%1 is a medal, such as &quot;Gold&quot;; %2 is a tile.</extracomment>
        <translation>%1 demande un %2</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>You beat your best</source>
        <translation>Meilleure partie battue</translation>
    </message>
    <message>
        <source>Your best stands</source>
        <translation>Votre meilleure partie tient</translation>
    </message>
    <message>
        <source>You beat your friend</source>
        <translation>Vous battez votre ami</translation>
    </message>
    <message>
        <source>Your friend wins</source>
        <translation>Votre ami gagne</translation>
    </message>
    <message>
        <source>You beat level %1</source>
        <translation>Vous battez le niveau %1</translation>
    </message>
    <message>
        <source>Level %1 wins</source>
        <translation>Le niveau %1 gagne</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The winner&apos;s score, and the loser&apos;s.</extracomment>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>You beat your earlier game</source>
        <translation>Ancienne partie battue</translation>
    </message>
</context>
<context>
    <name>Services</name>
    <message>
        <source>This game cannot be read just now.</source>
        <translation>Cette partie est illisible pour le moment.</translation>
    </message>
</context>
<context>
    <name>ShareWords</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
    <message>
        <source>Play the same game: %1</source>
        <translation>Jouez la même partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>sans aide</translation>
    </message>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>%Ln annulation</numerusform>
            <numerusform>%Ln annulations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln indice</numerusform>
            <numerusform>%Ln indices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) by autoplay</source>
        <translation>
            <numerusform>%Ln coup automatique</numerusform>
            <numerusform>%Ln coups automatiques</numerusform>
        </translation>
    </message>
    <message>
        <source>tiles seen before</source>
        <translation>tuiles déjà vues</translation>
    </message>
    <message>
        <source>assisted: %1</source>
        <translation>avec aide&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is a number of moves, such as &quot;12 moves&quot;.</extracomment>
        <translation>%1 pour l’instant</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>meilleure tuile %1</translation>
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
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln-day streak</source>
        <translation>
            <numerusform>série de %Ln jour</numerusform>
            <numerusform>série de %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Only twos</source>
        <translation>Que des 2</translation>
    </message>
    <message>
        <source>%1 fours</source>
        <translation>%1 de 4</translation>
    </message>
    <message numerus="yes">
        <source>%n new tile(s)</source>
        <translation>
            <numerusform>%n nouvelle tuile</numerusform>
            <numerusform>%n nouvelles tuiles</numerusform>
        </translation>
    </message>
    <message>
        <source>flat scoring</source>
        <translation>points fixes</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>objectif %1</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>Partie du %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importée</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Stricte</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minute</numerusform>
            <numerusform>%Ln minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln seconde</numerusform>
            <numerusform>%Ln secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Votre meilleure partie</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Votre ami</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Aucun rival</translation>
    </message>
</context>
<context>
    <name>twenty48::app::Analysis</name>
    <message>
        <source>No move is left.</source>
        <translation>Il ne reste aucun coup.</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Aucune erreur</translation>
    </message>
    <message>
        <source>Reviewing: %1</source>
        <translation>Analyse : %1</translation>
    </message>
    <message>
        <source>With the values shown, this game counts as assisted.</source>
        <translation>Avec les valeurs affichées, cette partie compte comme aidée.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::AnalysisController</name>
    <message>
        <source>The endgame table could not be kept: %1.</source>
        <translation>La table de finale n’a pas pu être conservée : %1.</translation>
    </message>
    <message>
        <source>The endgame table is ready.</source>
        <translation>La table de finale est prête.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>This game allows no help, so the coach waits until it is over.</source>
        <translation>Cette partie n’admet aucune aide : le coach attend qu’elle soit finie.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::AnalysisLines</name>
    <message>
        <source>There is room for %1 lines with %2 moves in all. Delete a line to go on.</source>
        <translation>Il y a la place pour %1 variantes et %2 coups en tout. Supprimez une variante pour continuer.</translation>
    </message>
    <message>
        <source>The line is deleted.</source>
        <translation>La variante est supprimée.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::EndgameTrainer</name>
    <message>
        <source>This endgame cannot be solved: %1.</source>
        <translation>Cette finale ne peut pas être résolue : %1.</translation>
    </message>
    <message>
        <source>The solved tables are cleared.</source>
        <translation>Les tables résolues sont effacées.</translation>
    </message>
    <message>
        <source>The solved tables could not be cleared: %1.</source>
        <translation>Les tables résolues n’ont pas pu être effacées : %1.</translation>
    </message>
    <message>
        <source>This table has no board that is early enough for a test.</source>
        <translation>Cette table n’a aucune grille assez précoce pour un test.</translation>
    </message>
    <message>
        <source>That would shift a wall.</source>
        <translation>Cela déplacerait un mur.</translation>
    </message>
    <message>
        <source>That move is not graded: the board is too near the limits of the table.</source>
        <translation>Ce coup n’est pas noté : la grille est trop proche des limites de la table.</translation>
    </message>
    <message>
        <source>Another table is being solved. Wait for it, or cancel it.</source>
        <translation>Une autre table est en cours de résolution. Attendez-la ou annulez-la.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::FilesController</name>
    <message>
        <source>Code copied. A friend who pastes it gets the same tiles.</source>
        <translation>Code copié. Qui le colle reçoit les mêmes tuiles.</translation>
    </message>
    <message>
        <source>Board copied.</source>
        <translation>Grille copiée.</translation>
    </message>
    <message>
        <source>Picture copied.</source>
        <translation>Image copiée.</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>Le presse-papiers ne contient pas de texte.</translation>
    </message>
    <message>
        <source>Cannot read that text: %1</source>
        <translation>Impossible de lire ce texte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>Impossible d’ouvrir %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>la mémoire est insuffisante</translation>
    </message>
    <message>
        <source>This is your own game of that day.</source>
        <translation>Voici votre propre partie de ce jour-là.</translation>
    </message>
    <message>
        <source>Brought over a best of %1 for %2.</source>
        <translation>Record de %1 importé pour %2.</translation>
    </message>
    <message>
        <source>Count %1 toward your best for %2?</source>
        <translation>Compter %1 pour votre record en %2&#xa0;?</translation>
    </message>
    <message>
        <source>Bring over</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Your game and scores are here now.</source>
        <translation>Votre partie et vos records sont ici.</translation>
    </message>
    <message>
        <source>Bring your game and scores over from %1?</source>
        <translation>Importer votre partie et vos records de %1&#xa0;?</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non merci</translation>
    </message>
    <message>
        <source>Twenty48 games</source>
        <translation>Parties Twenty48</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Feuilles de calcul</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>Impossible d’enregistrer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Enregistrer dans un fichier</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <translation>Résultat copié.</translation>
    </message>
    <message>
        <source>That form has no room for a board of this size, or for tiles this large.</source>
        <translation>Ce format n’accepte pas une grille de cette taille, ou des tuiles aussi grandes.</translation>
    </message>
    <message>
        <source>Race me in Twenty48: copy all of this, and paste it there.</source>
        <translation>Affrontez-moi dans Twenty48 : copiez tout ceci et collez-le dans le jeu.</translation>
    </message>
    <message>
        <source>Game copied. A friend who pastes it can race you.</source>
        <translation>Partie copiée. Un ami qui la colle peut vous affronter.</translation>
    </message>
    <message>
        <source>a race needs a Twenty48 record of 1 to %1 moves, whose tiles all came from one seed</source>
        <translation>une course demande un enregistrement Twenty48 de 1 à %1 coups, dont toutes les tuiles viennent d’une même graine</translation>
    </message>
    <message>
        <source>A game to beat: %1</source>
        <extracomment>%1 names the rules, such as &quot;Classic · 4 × 4&quot;.</extracomment>
        <translation>Une partie à battre : %1</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>Affronter</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>With fours</source>
        <translation>Avec des 4</translation>
    </message>
</context>
<context>
    <name>twenty48::app::GameSwitcher</name>
    <message>
        <source>Your last game is kept.</source>
        <translation>Votre dernière partie est gardée.</translation>
    </message>
    <message>
        <source>Back to it</source>
        <translation>Y revenir</translation>
    </message>
    <message>
        <source>You have seen these tiles before, so this game counts as assisted.</source>
        <translation>Vous avez déjà vu ces tuiles&#xa0;: cette partie compte donc comme une partie avec aide.</translation>
    </message>
    <message>
        <source>Your result stands. From here on it is practice.</source>
        <translation>Votre résultat est acquis. La suite est de l’entraînement.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::HistoryController</name>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln partie supprimée.</numerusform>
            <numerusform>%Ln parties supprimées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::app::LearnController</name>
    <message>
        <source>New to 2048?</source>
        <translation>Vous découvrez 2048&#xa0;?</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Voir les leçons</translation>
    </message>
</context>
<context>
    <name>twenty48::app::NewGameController</name>
    <message>
        <source>Resume at %1</source>
        <translation>Reprendre à %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Non jouée</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Any size and rules</source>
        <translation>Taille et règles au choix</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Record : %1</translation>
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
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Blocked.</source>
        <translation>Bloqué.</translation>
    </message>
    <message>
        <source>With help, this game counts as assisted.</source>
        <translation>Cette partie comptera alors comme aidée.</translation>
    </message>
    <message>
        <source>The coach&apos;s weights for %1 are missing, so its advice is weaker. Reinstalling restores them.</source>
        <translation>Les poids du coach pour %1 manquent&#xa0;: ses conseils sont moins bons. Une réinstallation les rétablit.</translation>
    </message>
    <message>
        <source>The coach&apos;s weights for %1 are damaged, so its advice is weaker. Reinstalling restores them.</source>
        <translation>Les poids du coach pour %1 sont endommagés&#xa0;: ses conseils sont moins bons. Une réinstallation les rétablit.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::RaceController</name>
    <message>
        <source>Your friend&apos;s game cannot be read. Open their file to race it again.</source>
        <translation>La partie de votre ami est illisible. Ouvrez son fichier pour l’affronter de nouveau.</translation>
    </message>
    <message>
        <source>This is your own game of that day.</source>
        <translation>Voici votre propre partie de ce jour-là.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::ResultController</name>
    <message>
        <source>Goal: %1</source>
        <translation>Objectif : %1</translation>
    </message>
</context>
<context>
    <name>twenty48::app::ReviewController</name>
    <message>
        <source>A sprint can be replayed and reviewed once it is over.</source>
        <translation>Un sprint peut être revu et analysé une fois fini.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::SoundController</name>
    <message>
        <source>Sound is on.</source>
        <translation>Le son est activé.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Le son est coupé.</translation>
    </message>
    <message>
        <source>Sound needs the SDL 2 library, which is not installed.</source>
        <translation>Le son nécessite la bibliothèque SDL 2, qui n’est pas installée.</translation>
    </message>
    <message>
        <source>There is no sound device just now, so the game is silent.</source>
        <translation>Aucun périphérique audio pour l’instant&#xa0;: le jeu reste muet.</translation>
    </message>
</context>
<context>
    <name>twenty48::app::StorageController</name>
    <message>
        <source>The disk is full. Play on: everything is saved once there is room.</source>
        <translation>Le disque est plein. Continuez&#xa0;: tout sera enregistré dès qu’il y aura de la place.</translation>
    </message>
    <message>
        <source>Another program has locked your games. Play on: everything is saved once it lets go.</source>
        <translation>Un autre programme a verrouillé vos parties. Continuez&#xa0;: tout sera enregistré dès qu’il les libère.</translation>
    </message>
    <message>
        <source>The data folder cannot be read, so your games and your best may not show. Play on: nothing is lost.</source>
        <translation>Le dossier de données est illisible&#xa0;: vos parties et votre record peuvent ne pas s’afficher. Continuez&#xa0;: rien n’est perdu.</translation>
    </message>
    <message>
        <source>The data folder cannot be written. Play on: everything is saved once it can.</source>
        <translation>Impossible d’écrire dans le dossier de données. Continuez&#xa0;: tout sera enregistré dès que possible.</translation>
    </message>
    <message numerus="yes">
        <source>Your data was damaged, and was set aside as %1. %Ln game(s) came back.</source>
        <translation>
            <numerusform>Vos données étaient endommagées et ont été mises de côté sous %1. %Ln partie a été récupérée.</numerusform>
            <numerusform>Vos données étaient endommagées et ont été mises de côté sous %1. %Ln parties ont été récupérées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was missing. %Ln game(s) came back.</source>
        <translation>
            <numerusform>Vos données manquaient. %Ln partie a été récupérée.</numerusform>
            <numerusform>Vos données manquaient. %Ln parties ont été récupérées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was replaced by another copy. The two are now joined, with %Ln game(s).</source>
        <translation>
            <numerusform>Une autre copie a remplacé vos données. Les deux sont réunies, avec %Ln partie.</numerusform>
            <numerusform>Une autre copie a remplacé vos données. Les deux sont réunies, avec %Ln parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been kept in another file, and came back.</source>
        <translation>
            <numerusform>%Ln partie était gardée dans un autre fichier et a été récupérée.</numerusform>
            <numerusform>%Ln parties étaient gardées dans un autre fichier et ont été récupérées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are from a newer Twenty48, so they are left untouched. What you play here is kept apart.</source>
        <translation>Vos parties viennent d’un Twenty48 plus récent et restent intactes. Ce que vous jouez ici est gardé à part.</translation>
    </message>
    <message>
        <source>In this data folder each move has to wait for the disk. Nothing is lost.</source>
        <translation>Dans ce dossier de données, chaque coup doit attendre le disque. Rien n’est perdu.</translation>
    </message>
    <message>
        <source>Your latest moves are not saved.</source>
        <translation>Vos derniers coups ne sont pas enregistrés.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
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
        <translation>Le jeu de tuiles à glisser, avec un coach. Il n’utilise jamais le réseau.</translation>
    </message>
    <message>
        <source>2048 was created by Gabriele Cirulli. Twenty48 is made with Qt %1.</source>
        <translation>2048 a été créé par Gabriele Cirulli. Twenty48 est réalisé avec Qt %1.</translation>
    </message>
    <message>
        <source>Your games are kept in</source>
        <translation>Vos parties sont gardées dans</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisBar</name>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>New tile</source>
        <translation>Nouvelle tuile</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>new tile</comment>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>The best</source>
        <comment>new tile</comment>
        <translation>La meilleure</translation>
    </message>
    <message>
        <source>The worst</source>
        <comment>new tile</comment>
        <translation>La pire</translation>
    </message>
    <message>
        <source>By hand</source>
        <comment>new tile</comment>
        <translation>À la main</translation>
    </message>
    <message>
        <source>Edit board</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Étudier</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’exercer</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisPage</name>
    <message>
        <source>Analysis</source>
        <translation>Étude</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Créer une position</translation>
    </message>
    <message>
        <source>This position has no move.</source>
        <translation>Cette position n’a aucun coup.</translation>
    </message>
    <message>
        <source>Pick a value, then click cells.</source>
        <translation>Choisissez une valeur, puis des cases.</translation>
    </message>
    <message>
        <source>Click a cell, or use the arrows and 2 or 4.</source>
        <translation>Cliquez sur une case, ou flèches puis 2 ou 4.</translation>
    </message>
    <message>
        <source>Copy as hex digits</source>
        <translation>Copier en hexadécimal</translation>
    </message>
    <message>
        <source>Copy as a 2048verse link</source>
        <translation>Copier comme lien 2048verse</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::AnalysisPanel</name>
    <message>
        <source>Coach plays</source>
        <translation>Le coach joue</translation>
    </message>
    <message>
        <source>The coach&apos;s level</source>
        <translation>Niveau du coach</translation>
    </message>
    <message>
        <source>Quick</source>
        <comment>level</comment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>level</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Deep</source>
        <comment>level</comment>
        <translation>Profond</translation>
    </message>
    <message>
        <source>Delete this line</source>
        <translation>Supprimer cette variante</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Continuer d’ici</translation>
    </message>
    <message>
        <source>The coach plays its own line from here</source>
        <translation>Le coach joue sa propre variante à partir d’ici</translation>
    </message>
    <message>
        <source>Starts a practice game from this board</source>
        <translation>Lance une partie d’entraînement depuis cette grille</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>coup %1</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>coup %1 sur %2</translation>
    </message>
    <message>
        <source>Show the coach&apos;s values</source>
        <translation>Afficher les valeurs du coach</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::BoardEditor</name>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Arrow keys choose a cell. Plus and minus change it, and Delete empties it.</source>
        <translation>Les flèches choisissent une case. Plus et moins la modifient, Suppr la vide.</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Vider la grille</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ColoursPage</name>
    <message>
        <source>Tile colours</source>
        <translation>Couleurs des tuiles</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Tout rétablir</translation>
    </message>
    <message>
        <source>Your own colour for</source>
        <translation>Votre couleur pour</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spectre</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Chaude</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Bonbons</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Néon</translation>
    </message>
    <message>
        <source>This theme keeps its own tiles. The palettes are for the light and dark themes.</source>
        <translation>Ce thème garde ses propres tuiles. Les palettes servent aux thèmes clair et sombre.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::DailyPage</name>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Plus longue</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>Jours joués</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Beside your other dailies</source>
        <translation>Face à vos autres parties du jour</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Play today&apos;s game</source>
        <translation>Jouer la partie du jour</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Rattraper</translation>
    </message>
    <message>
        <source>This day</source>
        <translation>Ce jour</translation>
    </message>
    <message>
        <source>Your average</source>
        <translation>Votre moyenne</translation>
    </message>
    <message>
        <source>Best other day</source>
        <translation>Meilleur autre jour</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::EndgameMenu</name>
    <message>
        <source>No endgame</source>
        <translation>Aucune finale</translation>
    </message>
    <message>
        <source>Clear the solved tables</source>
        <translation>Effacer les tables résolues</translation>
    </message>
    <message>
        <source>toward %1</source>
        <extracomment>The tile that an endgame leads to.</extracomment>
        <translation>vers %1</translation>
    </message>
    <message>
        <source>Walls from this board</source>
        <translation>Murs de cette grille</translation>
    </message>
    <message>
        <source>two equal walls touch, and would merge</source>
        <translation>deux murs égaux se touchent et fusionneraient</translation>
    </message>
    <message>
        <source>sliding walls</source>
        <translation>murs coulissants</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::EndgamePanel</name>
    <message>
        <source>Solve the table</source>
        <translation>Résoudre la table</translation>
    </message>
    <message>
        <source>Test me again</source>
        <translation>Me tester à nouveau</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>Arrêter le test</translation>
    </message>
    <message>
        <source>Test me from here</source>
        <translation>Me tester à partir d’ici</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Another endgame…</source>
        <translation>Autre finale…</translation>
    </message>
    <message>
        <source>Train an endgame…</source>
        <translation>Travailler une finale…</translation>
    </message>
    <message>
        <source>Test me from a random board</source>
        <translation>Me tester sur une grille au hasard</translation>
    </message>
    <message numerus="yes">
        <source>Drill my %n mistake(s) here</source>
        <translation>
            <numerusform>Travailler mon %n erreur ici</numerusform>
            <numerusform>Travailler mes %n erreurs ici</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ExercisePage</name>
    <message>
        <source>Blocked.</source>
        <translation>Bloqué.</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Appuyez sur Entrée pour continuer.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>Jouez %1.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is one or more whole phrases, such as &quot;2 at row 1, column 3.&quot;</extracomment>
        <translation>Marqué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correct</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Pas tout à fait</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::Explorer</name>
    <message>
        <source>Blocked.</source>
        <translation>Bloqué.</translation>
    </message>
    <message>
        <source>Place the new tile.</source>
        <translation>Placez la nouvelle tuile.</translation>
    </message>
    <message>
        <source>Before move %1.</source>
        <translation>Avant le coup %1.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::FiguresView</name>
    <message>
        <source>exact</source>
        <translation>exact</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>estimé</translation>
    </message>
    <message>
        <source>rough</source>
        <translation>approximatif</translation>
    </message>
    <message>
        <source>The four moves</source>
        <translation>Les quatre coups</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqué</translation>
    </message>
    <message>
        <source>%1 is best: %2.</source>
        <extracomment>%1 is a direction; %2 is its value.</extracomment>
        <translation>Le mieux est %1 : %2.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::GameChart</name>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Erreur précédente</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>How safe your board was</source>
        <translation>La sûreté de votre grille</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::GoalCard</name>
    <message>
        <source>Your goal for the next game</source>
        <translation>Votre objectif pour la prochaine partie</translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>Cinq problèmes</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HintDisplay</name>
    <message>
        <source>Hint: %1</source>
        <translation>Indice : %1</translation>
    </message>
    <message>
        <source>Exact hint: %1</source>
        <translation>Indice exact : %1</translation>
    </message>
    <message>
        <source>%1 is the only move.</source>
        <translation>%1 est le seul coup.</translation>
    </message>
    <message>
        <source>%1 will do: this early, no move is a mistake.</source>
        <translation>%1 convient : si tôt, aucun coup n’est une erreur.</translation>
    </message>
    <message>
        <source>Join equal tiles with the arrow keys or a swipe.</source>
        <translation>Unissez les tuiles égales&#xa0;: flèches ou glissement.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HistoryModel</name>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>top tile %1</source>
        <translation>meilleure tuile %1</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie finie</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>précision %1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Toutes règles</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminées</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Récentes</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Anciennes</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Top tile</source>
        <translation>Meilleure tuile</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Enregistrer dans un fichier…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Every game that you play is kept here.</source>
        <translation>Toutes vos parties sont gardées ici.</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Aucune partie ne correspond à ces filtres.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HowToPlayPage</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to slide every tile that way. Two equal tiles that meet join into one, and a new tile appears after each move.</source>
        <translation>Appuyez sur une flèche, ou glissez, pour pousser toutes les tuiles dans ce sens. Deux tuiles égales qui se rencontrent fusionnent, et une nouvelle apparaît après chaque coup.</translation>
    </message>
    <message>
        <source>Build 2048 to win, and go on for as long as a move is left.</source>
        <translation>Formez 2048 pour gagner, puis continuez tant qu’il reste un coup.</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>Pour bien commencer</translation>
    </message>
    <message>
        <source>Keep your largest tile in one corner, and the next largest beside it along an edge. Use two directions most of the time, and a third when you must.</source>
        <translation>Gardez votre plus grande tuile dans un coin, et les suivantes à côté, le long d’un bord. Jouez surtout deux directions, et une troisième s’il le faut.</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>Rien ne se perd</translation>
    </message>
    <message>
        <source>Every move is saved as you make it. A new game puts the old one in the history, where you can resume or replay it.</source>
        <translation>Chaque coup est enregistré aussitôt. Une nouvelle partie range l’ancienne dans l’historique, où vous pouvez la reprendre ou la revoir.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Le coach</translation>
    </message>
    <message>
        <source>Ask for a hint at any time, and review a game to see where it turned. Your best counts the score up to your first undo, hint or autoplay; a score with help is kept apart.</source>
        <translation>Demandez un indice à tout moment, et analysez une partie pour voir où elle a basculé. Votre record compte le score jusqu’à la première annulation, au premier indice ou au jeu automatique&#xa0;; un score avec aide est gardé à part.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Short lessons, from the first merge to 2048</source>
        <translation>De courtes leçons, de la première fusion à 2048</translation>
    </message>
    <message>
        <source>Lessons finished: %1 of %2</source>
        <translation>Leçons terminées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Start lesson %1</source>
        <translation>Commencer la leçon %1</translation>
    </message>
    <message>
        <source>Continue lesson %1</source>
        <translation>Reprendre la leçon %1</translation>
    </message>
    <message>
        <source>For experts</source>
        <translation>Pour les experts</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::LessonPage</name>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Leçon %1 sur %2</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>Étape %1 sur %2.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jouer une partie</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>Leçon terminée</translation>
    </message>
    <message>
        <source>%1 is out of the corner, and a new tile has taken its place.</source>
        <translation>Le %1 n’est plus dans le coin, et une nouvelle tuile a pris sa place.</translation>
    </message>
    <message>
        <source>%1 is still out of its corner, and now a small tile is in the way.</source>
        <translation>Le %1 est toujours hors de son coin, et une petite tuile le gêne maintenant.</translation>
    </message>
    <message>
        <source>That lifts %1 off the bottom wall, and a new tile slips in under it.</source>
        <translation>Cela décolle le %1 du bord du bas, et une nouvelle tuile se glisse dessous.</translation>
    </message>
    <message>
        <source>The anchor row still has a gap, so it can still slide.</source>
        <translation>La rangée d’ancrage a encore un trou&#xa0;: elle peut toujours glisser.</translation>
    </message>
    <message>
        <source>With this new tile, Up is the only move left.</source>
        <translation>Avec cette nouvelle tuile, il ne reste que Haut.</translation>
    </message>
    <message>
        <source>The two %1 tiles did not merge, and still take up two cells.</source>
        <translation>Les deux %1 n’ont pas fusionné et occupent toujours deux cases.</translation>
    </message>
    <message>
        <source>The two %1 tiles are not lined up, so the next move cannot merge them.</source>
        <translation>Les deux %1 ne sont pas alignés&#xa0;: le prochain coup ne peut pas les fusionner.</translation>
    </message>
    <message>
        <source>Now %1 lies on top of the %2, which is hard to reach there.</source>
        <translation>Le %1 est maintenant sur le %2, difficile à atteindre là-dessous.</translation>
    </message>
    <message>
        <source>With this new tile nothing can move, and the game is over.</source>
        <translation>Avec cette nouvelle tuile, plus rien ne bouge et la partie est finie.</translation>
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
        <translation>%1 au coup %2</translation>
    </message>
    <message>
        <source>game</source>
        <translation>partie</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::NewGamePage</name>
    <message>
        <source>Your best, in sprints only</source>
        <translation>Votre meilleure, en sprint</translation>
    </message>
    <message>
        <source>Your best, in any game</source>
        <translation>Votre meilleure, toujours</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>Ordinateur, niveau %1</translation>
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
        <translation>Vitesse du jeu automatique</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayHeader</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Your first %1</source>
        <translation>Votre premier %1</translation>
    </message>
    <message>
        <source>%1 moves/s</source>
        <translation>%1 coups/s</translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left</source>
        <translation>
            <numerusform>Encore %Ln seconde</numerusform>
            <numerusform>Encore %Ln secondes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayPage</name>
    <message>
        <source>Paused: go on</source>
        <translation>En pause : reprendre</translation>
    </message>
    <message>
        <source>Paused. An arrow key goes on.</source>
        <translation>En pause. Une flèche reprend la partie.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Colour-blind</source>
        <translation>Daltonisme</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>Pendant le jeu</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Afficher le chronomètre</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Show direction buttons</source>
        <translation>Afficher les boutons de direction</translation>
    </message>
    <message>
        <source>A held key keeps moving</source>
        <translation>Une touche maintenue se répète</translation>
    </message>
    <message>
        <source>Reverse trackpad swipes</source>
        <translation>Inverser les gestes du pavé tactile</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>Modifier les touches</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>Les langues autres que l’anglais sont traduites par un modèle.</translation>
    </message>
    <message>
        <source>Warn me after a blunder, or when I give away my corner</source>
        <translation>M’avertir après une gaffe, ou si je cède mon coin</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Jouer les sons</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Choose colours</source>
        <translation>Choisir les couleurs</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Hide the rival until the end</source>
        <translation>Cacher le rival jusqu’à la fin</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PuzzlePage</name>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Continuer d’ici</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Recherche d’un problème…</translation>
    </message>
    <message>
        <source>The coach could not make a puzzle. Its data may be missing; installing the game again restores it.</source>
        <translation>Le coach n’a pas pu créer de problème. Ses données manquent peut-être ; réinstaller le jeu les rétablit.</translation>
    </message>
    <message>
        <source>You once went wrong here. Find the best move, and play it.</source>
        <translation>Vous avez fait une erreur ici. Trouvez le meilleur coup et jouez-le.</translation>
    </message>
    <message>
        <source>You missed this one before. Find the best move, and play it.</source>
        <translation>Vous avez déjà manqué celui-ci. Trouvez le meilleur coup et jouez-le.</translation>
    </message>
    <message>
        <source>Find the best move, and play it.</source>
        <translation>Trouvez le meilleur coup et jouez-le.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>Un mélange</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Compétence</translation>
    </message>
    <message>
        <source>Five more</source>
        <translation>Cinq autres</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1 sur %2 résolus</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>That ends the set: you solved %1 of %2.</source>
        <translation>La série est finie : vous en avez résolu %1 sur %2.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>That was your last mistake in this endgame.</source>
        <translation>C’était votre dernière erreur dans cette finale.</translation>
    </message>
    <message>
        <source>You once went wrong in this endgame. Find the move with the best chance to build %1.</source>
        <translation>Vous vous êtes déjà trompé dans cette finale. Trouvez le coup qui a le plus de chances de former %1.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>coup %1 sur %2</translation>
    </message>
    <message>
        <source>last position</source>
        <translation>dernière position</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>You played %1</source>
        <translation>Vous avez joué %1</translation>
    </message>
    <message>
        <source>%1 was better</source>
        <translation>%1 était meilleur</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>Voir les deux</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Plays your move, and then the better one</source>
        <translation>Joue votre coup, puis le meilleur</translation>
    </message>
    <message>
        <source>This is the last position.</source>
        <translation>C’est la dernière position.</translation>
    </message>
    <message>
        <source>The new tile did the harm.</source>
        <translation>C’est la nouvelle tuile qui a nui.</translation>
    </message>
    <message>
        <source>Graded by an endgame table.</source>
        <translation>Noté d’après une table de finale.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>Votre avance</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RetryPage</name>
    <message>
        <source>Try it again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>In the game you played %1. Play on from here: the coach grades each move.</source>
        <translation>Dans la partie, vous avez joué %1. Continuez d’ici&#xa0;: le coach note chaque coup.</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Retour à l’analyse</translation>
    </message>
    <message>
        <source>from move %1</source>
        <translation>depuis le coup %1</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Il ne reste aucun coup.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ReviewPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>Signets</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Continuer d’ici</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>A strict game can be reviewed once it is over.</source>
        <translation>Une partie stricte s’analyse une fois terminée.</translation>
    </message>
    <message>
        <source>The coach can grade each move and show where the game turned.</source>
        <translation>Le coach peut noter chaque coup et montrer où la partie a basculé.</translation>
    </message>
    <message>
        <source>Moves reviewed: %1 of %2</source>
        <translation>Coups analysés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>I played this game: count it in my level, habits and puzzles</source>
        <translation>J’ai joué cette partie&#xa0;: la compter dans mon niveau, mes habitudes et mes problèmes</translation>
    </message>
    <message>
        <source>Starts a practice game from this board</source>
        <translation>Lance une partie d’entraînement depuis cette grille</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>Moments to look at</source>
        <translation>Moments à revoir</translation>
    </message>
    <message>
        <source>Luck of the new tiles: %1</source>
        <translation>Chance aux nouvelles tuiles : %1</translation>
    </message>
    <message>
        <source>An unlucky tile</source>
        <translation>Une mauvaise tuile</translation>
    </message>
    <message>
        <source>Endgames to train</source>
        <translation>Finales à travailler</translation>
    </message>
    <message>
        <source>Solve its table to grade it</source>
        <translation>Résolvez sa table pour la noter</translation>
    </message>
    <message>
        <source>%1 of %2 moves graded</source>
        <translation>%1 coups notés sur %2</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RivalView</name>
    <message>
        <source>%1, at the end: %2</source>
        <extracomment>%1 is a rival, such as &quot;Level 2&quot; or &quot;Your best&quot;; %2 is its score.</extracomment>
        <translation>%1, à la fin : %2</translation>
    </message>
    <message>
        <source>%1, at this point: %2</source>
        <translation>%1, à ce stade : %2</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>À égalité</translation>
    </message>
    <message>
        <source>You lead by %1</source>
        <translation>Vous menez de %1</translation>
    </message>
    <message>
        <source>You trail by %1</source>
        <translation>Vous avez %1 de retard</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Vous prenez la tête.</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>Votre rival prend la tête.</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::RulesPage</name>
    <message>
        <source>Custom game</source>
        <translation>Partie sur mesure</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Winning tile</source>
        <translation>Tuile gagnante</translation>
    </message>
    <message>
        <source>New tiles a move</source>
        <translation>Nouvelles tuiles par coup</translation>
    </message>
    <message>
        <source>Percent of new tiles that are 4</source>
        <translation>Pourcentage de 4 parmi les nouvelles tuiles</translation>
    </message>
    <message>
        <source>A merge scores</source>
        <translation>Une fusion rapporte</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>Sa valeur</translation>
    </message>
    <message>
        <source>5 points</source>
        <translation>5 points</translation>
    </message>
    <message>
        <source>Each set of rules has its own game in progress and its own best.</source>
        <translation>Chaque jeu de règles a sa partie en cours et son record.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Limite de temps</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Strict: no undo, hints or autoplay</source>
        <translation>Strict&#xa0;: sans annulation, indice ni jeu automatique</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::ShortcutsPage</name>
    <message>
        <source>Press a key…</source>
        <translation>Appuyez sur une touche…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>Cliquez sur une touche pour la modifier.</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>Touches fixes</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Keypad 4, 6, 8, 2</source>
        <translation>Pavé numérique 4, 6, 8, 2</translation>
    </message>
    <message>
        <source>Read a row aloud</source>
        <translation>Lire une ligne à voix haute</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>In a replay</source>
        <translation>Pendant la relecture</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sauter</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Signet</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>Rétablir les touches par défaut</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 a été retiré de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>Voir les deux</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::SplitsView</name>
    <message>
        <source>Clock paused</source>
        <translation>Chrono en pause</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>record %1</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>avec pause</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Avec aide</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Export every game as CSV…</source>
        <translation>Exporter toutes les parties en CSV…</translation>
    </message>
    <message>
        <source>Count assisted games</source>
        <translation>Compter les parties avec aide</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Assisted best</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Score au fil du temps</translation>
    </message>
    <message>
        <source>How often each tile was reached</source>
        <translation>Fréquence d’obtention de chaque tuile</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Précision au fil du temps</translation>
    </message>
    <message>
        <source>Fewest moves to each tile, unaided</source>
        <translation>Le moins de coups pour chaque tuile, sans aide</translation>
    </message>
    <message>
        <source>Fastest time to each tile, unaided</source>
        <translation>Meilleur temps pour chaque tuile, sans aide</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s)</source>
        <translation>
            <numerusform>Série quotidienne&#xa0;: %Ln jour</numerusform>
            <numerusform>Série quotidienne&#xa0;: %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a game under these rules to see it here.</source>
        <translation>Jouez une partie avec ces règles pour la voir ici.</translation>
    </message>
    <message>
        <source>Review a game to see its accuracy here.</source>
        <translation>Analysez une partie pour voir sa précision ici.</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>Parties finies</translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>Votre niveau</translation>
    </message>
    <message>
        <source>Recent accuracy</source>
        <translation>Précision récente</translation>
    </message>
    <message>
        <source>Finish a longer game under these rules, and the coach will show your level here.</source>
        <translation>Finissez une partie plus longue avec ces règles, et le coach affichera ici votre niveau.</translation>
    </message>
    <message numerus="yes">
        <source>Judged by %Ln recent game(s).</source>
        <translation>
            <numerusform>D’après %Ln partie récente.</numerusform>
            <numerusform>D’après %Ln parties récentes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>twenty48::ui::Transport</name>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Bookmark this move</source>
        <translation>Marquer ce coup</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>Vitesse de lecture</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
</TS>
