<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>CoachWords</name>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n free cell</numerusform>
            <numerusform>%n free cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EndgameWords</name>
    <message numerus="yes">
        <source>%n mistake(s) will return as puzzles.</source>
        <translation>
            <numerusform>%n mistake will return as a puzzle.</numerusform>
            <numerusform>%n mistakes will return as puzzles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message numerus="yes">
        <source>No. %1 of %Ln game(s)</source>
        <translation>
            <numerusform>No. %1 of %Ln game</numerusform>
            <numerusform>No. %1 of %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took you %Ln game(s).</source>
        <translation>
            <numerusform>It took you %Ln game.</numerusform>
            <numerusform>It took you %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln win(s).</source>
        <translation>
            <numerusform>That makes %Ln win.</numerusform>
            <numerusform>That makes %Ln wins.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShareWords</name>
    <message numerus="yes">
        <source>%Ln undo(s)</source>
        <translation>
            <numerusform>%Ln undo</numerusform>
            <numerusform>%Ln undos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln hint</numerusform>
            <numerusform>%Ln hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) by autoplay</source>
        <translation>
            <numerusform>%Ln move by autoplay</numerusform>
            <numerusform>%Ln moves by autoplay</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln-day streak</source>
        <translation>
            <numerusform>%Ln-day streak</numerusform>
            <numerusform>%Ln-day streak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new tile(s)</source>
        <translation>
            <numerusform>%n new tile</numerusform>
            <numerusform>%n new tiles</numerusform>
        </translation>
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
            <numerusform>%Ln second</numerusform>
            <numerusform>%Ln seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::app::HistoryController</name>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln game deleted.</numerusform>
            <numerusform>%Ln games deleted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::app::StorageController</name>
    <message numerus="yes">
        <source>Your data was damaged, and was set aside as %1. %Ln game(s) came back.</source>
        <translation>
            <numerusform>Your data was damaged, and was set aside as %1. %Ln game came back.</numerusform>
            <numerusform>Your data was damaged, and was set aside as %1. %Ln games came back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was missing. %Ln game(s) came back.</source>
        <translation>
            <numerusform>Your data was missing. %Ln game came back.</numerusform>
            <numerusform>Your data was missing. %Ln games came back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data was replaced by another copy. The two are now joined, with %Ln game(s).</source>
        <translation>
            <numerusform>Your data was replaced by another copy. The two are now joined, with %Ln game.</numerusform>
            <numerusform>Your data was replaced by another copy. The two are now joined, with %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been kept in another file, and came back.</source>
        <translation>
            <numerusform>%Ln game had been kept in another file, and came back.</numerusform>
            <numerusform>%Ln games had been kept in another file, and came back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::EndgamePanel</name>
    <message numerus="yes">
        <source>Drill my %n mistake(s) here</source>
        <translation>
            <numerusform>Drill my %n mistake here</numerusform>
            <numerusform>Drill my %n mistakes here</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::HistoryPage</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::PlayHeader</name>
    <message numerus="yes">
        <source>%Ln second(s) left</source>
        <translation>
            <numerusform>%Ln second left</numerusform>
            <numerusform>%Ln seconds left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twenty48::ui::StatisticsPage</name>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s)</source>
        <translation>
            <numerusform>Daily streak: %Ln day</numerusform>
            <numerusform>Daily streak: %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Judged by %Ln recent game(s).</source>
        <translation>
            <numerusform>Judged by %Ln recent game.</numerusform>
            <numerusform>Judged by %Ln recent games.</numerusform>
        </translation>
    </message>
</context>
</TS>
