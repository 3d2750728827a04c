<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>About</name>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation>Minesweeper, entwickelt mit Qt {qt} und PySide6.</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>Lizenzhinweise</translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation>Diese Kopie enthält keine weitere Software. Python und Qt haben eigene Lizenzen.</translation>
    </message>
    <message>
        <source>About qtmines</source>
        <translation>Über qtmines</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>This is help, so your game sets no best time.</source>
        <translation>Das ist Hilfe, also zählt dein Spiel nicht als Bestzeit.</translation>
    </message>
    <message>
        <source>This position does not say how many mines the board has. Enter the total.</source>
        <translation>Diese Stellung sagt nicht, wie viele Minen das Spielfeld hat. Gib die Gesamtzahl ein.</translation>
    </message>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>Die Logik zeigt %Ln sicheres Feld.</numerusform>
            <numerusform>Die Logik zeigt %Ln sichere Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every covered cell is a mine.</source>
        <translation>Jedes verdeckte Feld ist eine Mine.</translation>
    </message>
    <message>
        <source>{guess} has a star.</source>
        <translation>{guess} trägt einen Stern.</translation>
    </message>
    <message>
        <source>The numbers do not fit this total of mines.</source>
        <translation>Die Zahlen passen nicht zu dieser Gesamtzahl an Minen.</translation>
    </message>
    <message>
        <source>The number at {place} contradicts the cells around it.</source>
        <translation>Die Zahl in {place} widerspricht den Feldern ringsum.</translation>
    </message>
    <message>
        <source>&amp;Analyse (Try Things on a Spare Board)</source>
        <translation>Anal&amp;ysieren (an einer Kopie probieren)</translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>&amp;Mines in all:</source>
        <translation>&amp;Minen gesamt:</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>&amp;Erklären</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>&amp;Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Play &amp;this board</source>
        <translation>Dieses Spiel&amp;feld spielen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>Sch&amp;ließen</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. Drag to fill many.</source>
        <translation>Klicke auf ein Feld oder tippe 0 bis 8, um ihm eine Zahl zu geben. Ein Rechtsklick setzt eine Fahne oder verdeckt es. Ziehen füllt mehrere.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>That game has been continued in another window, or cannot be read.</source>
        <translation>Dieses Spiel wurde in einem anderen Fenster fortgesetzt oder lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation>Es gibt ein Problem mit deinen gespeicherten Spielen. Du kannst weiterspielen.</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>Tagesspiele</translation>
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
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Ans&amp;ehen</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>E&amp;rgebnis kopieren</translation>
    </message>
    <message>
        <source>★ won on the day   ☆ won later   × tried</source>
        <translation>★ am Tag gewonnen   ☆ später gewonnen   × versucht</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>today</source>
        <translation>heute</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%Ln day(s) in the last four weeks</source>
        <translation>
            <numerusform>%Ln Tag in den letzten vier Wochen</numerusform>
            <numerusform>%Ln Tage in den letzten vier Wochen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Your speed over time</source>
        <translation>Dein Tempo im Verlauf</translation>
    </message>
    <message>
        <source>Timeline. Left and Right go from mark to mark.</source>
        <translation>Zeitleiste. Links und Rechts springen von Marke zu Marke.</translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message>
        <source>This Is Me</source>
        <translation>Das bin ich</translation>
    </message>
    <message>
        <source>Tick your own names. Their games are then shown together with the ones played here, and drills are made from their mistakes.</source>
        <translation>Hake deine eigenen Namen an. Ihre Spiele erscheinen dann zusammen mit den hier gespielten, und aus ihren Fehlern entstehen Aufgaben.</translation>
    </message>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name} (%Ln Spiel)</numerusform>
            <numerusform>{name} (%Ln Spiele)</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Hide the clock &amp;until the game ends</source>
        <translation>&amp;Uhr bis zum Spielende ausblenden</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Erklären</translation>
    </message>
    <message>
        <source>Explain: a Step &amp;Back</source>
        <translation>Erklären: Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>&amp;Mine zeigen</translation>
    </message>
    <message>
        <source>&amp;Probabilities (Chance of a Mine)</source>
        <translation>&amp;Wahrscheinlichkeiten (Minenrisiko)</translation>
    </message>
    <message>
        <source>No c&amp;oach while a best time is at stake</source>
        <translation>&amp;Kein Coach, wenn es um eine Bestzeit geht</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>Du hast schon alle Minen gefunden.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>Decke zuerst ein Feld auf. Dann kann eine Mine gezeigt werden.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>On the board</source>
        <translation>Auf dem Spielfeld</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>{value}, usually {usual}</source>
        <translation>{value}, sonst {usual}</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>&amp;Live Counters…</source>
        <translation>&amp;Live-Zähler…</translation>
    </message>
</context>
<context>
    <name>CountersDialog</name>
    <message>
        <source>Live Counters</source>
        <translation>Live-Zähler</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>In jedem Spiel</translation>
    </message>
    <message>
        <source>Only in practice and replays</source>
        <translation>Nur in Übung und Replays</translation>
    </message>
    <message>
        <source>The counters on the right would give away something about the mines.</source>
        <translation>Die Zähler rechts würden etwas über die Minen verraten.</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>done</source>
        <translation>geschafft</translation>
    </message>
    <message>
        <source>up next</source>
        <translation>als Nächstes</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Lektion {number} von {count}</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation>In qtmines ist etwas schiefgegangen. Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation>Die Details konnten nicht in {path} gespeichert werden.</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>Die Details stehen in {path}.</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Place or remove a flag</source>
        <translation>Fahne setzen oder entfernen</translation>
    </message>
    <message>
        <source>Open the cell, or those around a number</source>
        <translation>Feld oder Nachbarn einer Zahl aufdecken</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links gehen</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts gehen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben gehen</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten gehen</translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation>Nächste Zahl mit verdecktem Nachbarn</translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation>Vorherige Zahl mit verdecktem Nachbarn</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>Anfang der Reihe</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Ende der Reihe</translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation>Anfang der Spalte</translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation>Ende der Spalte</translation>
    </message>
    <message>
        <source>Jump up</source>
        <translation>Nach oben springen</translation>
    </message>
    <message>
        <source>Jump down</source>
        <translation>Nach unten springen</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>Erstes Feld</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Letztes Feld</translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation>Gehe zu &amp;Feld…</translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Benutzerdefiniertes Spielfeld</translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation>Gespeicherte Größe wählen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation>Optional: speichert diese Größe</translation>
    </message>
    <message>
        <source>Difficulty:</source>
        <translation>Schwierigkeit:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Sehr leicht</translation>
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
        <source>Very hard</source>
        <translation>Sehr schwer</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>Fast nur Glück</translation>
    </message>
    <message>
        <source>No more mines fit</source>
        <translation>Mehr Minen passen nicht</translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation>&amp;Gespeicherte Größen:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Minen:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Your result is copied. Paste it into a chat.</source>
        <translation>Dein Ergebnis ist kopiert. Füge es in einen Chat ein.</translation>
    </message>
    <message>
        <source>This win is no longer in your history.</source>
        <translation>Dieser Sieg ist nicht mehr in deinem Verlauf.</translation>
    </message>
    <message>
        <source>Won later in {time}</source>
        <translation>Später gewonnen in {time}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Gewonnen in {time}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Noch nicht gewonnen</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>%Ln Versuch</numerusform>
            <numerusform>%Ln Versuche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Serie: %Ln Tag</numerusform>
            <numerusform>Serie: %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>won later</source>
        <translation>später gewonnen</translation>
    </message>
    <message>
        <source>qtmines daily board {date}</source>
        <translation>qtmines-Tagesspiel {date}</translation>
    </message>
</context>
<context>
    <name>DailyBoards</name>
    <message>
        <source>Toda&amp;y’s Board</source>
        <translation>Heut&amp;iges Tagesspiel</translation>
    </message>
    <message>
        <source>Ca&amp;lendar of Daily Boards…</source>
        <translation>&amp;Kalender der Tagesspiele…</translation>
    </message>
</context>
<context>
    <name>DailyCards</name>
    <message>
        <source>There is none for this year.</source>
        <translation>Für dieses Jahr gibt es keines.</translation>
    </message>
    <message>
        <source>Toda&amp;y’s board</source>
        <translation>Heu&amp;tiges Tagesspiel</translation>
    </message>
    <message>
        <source>Cal&amp;endar</source>
        <translation>Kalende&amp;r</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>Frühere Tage</translation>
    </message>
</context>
<context>
    <name>DailyGame</name>
    <message>
        <source>You have won this board in {time}. That result stands.</source>
        <translation>Du hast dieses Spielfeld in {time} gewonnen. Dieses Ergebnis bleibt.</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>C&amp;opy result</source>
        <translation>E&amp;rgebnis kopieren</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>N&amp;ochmal</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Warum?</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Ans&amp;ehen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Rüc&amp;kblick</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>Ka&amp;lender</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>Neues Sp&amp;iel</translation>
    </message>
    <message>
        <source>Your first win, in {time}, stays the day’s result.</source>
        <translation>Dein erster Sieg in {time} bleibt das Ergebnis des Tages.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>Mit %Ln Versuch gewonnen.</numerusform>
            <numerusform>Mit %Ln Versuchen gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days do not count towards your streak.</source>
        <translation>Frühere Tage zählen nicht zu deiner Serie.</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>Das ist %Ln Tag in Folge!</numerusform>
            <numerusform>Das sind %Ln Tage in Folge!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new day’s board is ready!</source>
        <translation>Das nächste Tagesspiel ist schon da!</translation>
    </message>
    <message>
        <source>Come back tomorrow!</source>
        <translation>Komm morgen wieder!</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>&amp;Details for Experts</source>
        <translation>&amp;Details für Geübte</translation>
    </message>
    <message>
        <source>&amp;Details for experts, all through the game</source>
        <translation>&amp;Details für Geübte, im ganzen Spiel</translation>
    </message>
    <message>
        <source>Details are on.</source>
        <translation>Details sind an.</translation>
    </message>
    <message>
        <source>Details are off.</source>
        <translation>Details sind aus.</translation>
    </message>
</context>
<context>
    <name>Dimming</name>
    <message>
        <source>Di&amp;m the numbers that have all their flags</source>
        <translation>&amp;Zahlen abblenden, die alle ihre Fahnen haben</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>From one of your own games</source>
        <translation>Aus einem deiner Spiele</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>&amp;Another round</source>
        <translation>&amp;Neue Runde</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>Sch&amp;ließen</translation>
    </message>
    <message>
        <source>Ne&amp;xt drill</source>
        <translation>&amp;Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Sp&amp;rint</source>
        <translation>S&amp;print</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>Aufgabe {number} von {count}</translation>
    </message>
    <message>
        <source>Round complete</source>
        <translation>Runde beendet</translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Decke %Ln sicheres Feld auf.</numerusform>
            <numerusform>Decke %Ln sichere Felder auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>You solved {solved} of {count}.</source>
        <translation>Du hast {solved} von {count} gelöst.</translation>
    </message>
    <message>
        <source>Drill {number} was right!</source>
        <translation>Aufgabe {number} war richtig!</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time a drill</source>
        <translation>Zeit je Aufgabe</translation>
    </message>
</context>
<context>
    <name>DrillRound</name>
    <message>
        <source>Drills</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>This position has no safe cell that fits in a drill.</source>
        <translation>Diese Stellung hat kein sicheres Feld, das in eine Aufgabe passt.</translation>
    </message>
    <message>
        <source>The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell.</source>
        <translation>Das Feld mit dem Ring hatte {risk} Minenrisiko. „Weiter“ zeigt ein sicheres Feld.</translation>
    </message>
    <message>
        <source>That is a mine. Press Next to see a safe cell.</source>
        <translation>Das ist eine Mine. „Weiter“ zeigt ein sicheres Feld.</translation>
    </message>
    <message>
        <source>&amp;End the round</source>
        <translation>Runde b&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Skip the answer</source>
        <translation>Antwort übers&amp;pringen</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Nicht gelöst</translation>
    </message>
</context>
<context>
    <name>DrillStatistics</name>
    <message>
        <source>Drills by pattern</source>
        <translation>Aufgaben nach Muster</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>8 to 30 days ago</source>
        <translation>Vor 8–30 Tagen</translation>
    </message>
    <message>
        <source>1 to 7 days ago</source>
        <translation>Vor 1–7 Tagen</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>No drills yet. Try a round, from the Coach menu.</source>
        <translation>Noch keine Aufgaben. Starte eine Runde im Menü „Coach“.</translation>
    </message>
    <message>
        <source>The share that you solved, the mean time, and the number of drills.</source>
        <translation>Der Anteil, den du gelöst hast, die Zeit im Schnitt und die Zahl der Aufgaben.</translation>
    </message>
</context>
<context>
    <name>Drilling</name>
    <message>
        <source>No drill could be made. Please try again.</source>
        <translation>Es ließ sich keine Aufgabe erzeugen. Bitte versuch es noch einmal.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>Decke zuerst ein Feld auf. Dann gibt es Zahlen zum Knobeln.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>Alle noch verdeckten Felder sind Minen. Markiere sie alle.</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>Es gibt einen sicheren Zug: Du musst nicht raten.</translation>
    </message>
    <message>
        <source>Learn to &amp;play</source>
        <translation>S&amp;pielen lernen</translation>
    </message>
    <message>
        <source>Finding a safe cell</source>
        <translation>Ein sicheres Feld finden</translation>
    </message>
    <message>
        <source>Finding a mine</source>
        <translation>Eine Mine finden</translation>
    </message>
    <message>
        <source>The numbers show where a mine is.</source>
        <translation>Die Zahlen zeigen, wo eine Mine liegt.</translation>
    </message>
    <message>
        <source>Your move: take the crossed flag off.</source>
        <translation>Du bist dran: Nimm die durchgestrichene Fahne weg.</translation>
    </message>
    <message>
        <source>Find a &amp;safe cell instead</source>
        <translation>Lieber ein sicheres F&amp;eld</translation>
    </message>
    <message>
        <source>The numbers show another mine.</source>
        <translation>Die Zahlen zeigen noch eine Mine.</translation>
    </message>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Mit „Fair“ verlierst du nie, wenn du raten musst.</translation>
    </message>
    <message>
        <source>Your move: open a cell that is marked green.</source>
        <translation>Du bist dran: Decke ein grün markiertes Feld auf.</translation>
    </message>
    <message>
        <source>Your move: put a flag on a cell that is marked red.</source>
        <translation>Du bist dran: Setze eine Fahne auf ein rotes Feld.</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Eine falsche Fahne</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>Eine deiner Fahnen steht auf einem Feld, das sicher sein muss.</translation>
    </message>
    <message>
        <source>Try to find it, or go on to see where to look.</source>
        <translation>Such selbst, oder geh weiter und sieh, wo du hinschauen musst.</translation>
    </message>
    <message>
        <source>A right-click does that.</source>
        <translation>Das geht per Rechtsklick.</translation>
    </message>
    <message>
        <source>&amp;Suggest a guess</source>
        <translation>&amp;Wo soll ich raten?</translation>
    </message>
</context>
<context>
    <name>FairOffer</name>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Mit „Fair“ verlierst du nie, wenn du raten musst.</translation>
    </message>
    <message>
        <source>Play with F&amp;air</source>
        <translation>Mit „&amp;Fair“ spielen</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>Replay &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board as Text</source>
        <translation>Spielfeld als Text &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy This &amp;Board for a Friend</source>
        <translation>Spielfeld weitergeben (&amp;Code kopieren)</translation>
    </message>
    <message>
        <source>P&amp;aste a Board or Challenge</source>
        <translation>Spielfeld oder Herausforderung einfü&amp;gen</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Kind of game</source>
        <translation>Art des Spiels</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Wessen Spiele</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Only wins without &amp;flags</source>
        <translation>Nur Siege ohne &amp;Fahnen</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Alle meine Spiele</translation>
    </message>
    <message>
        <source>All imported games</source>
        <translation>Alle importierten Spiele</translation>
    </message>
    <message>
        <source>Imported: {player}</source>
        <translation>Importiert: {player}</translation>
    </message>
    <message>
        <source>Imported, with no name</source>
        <translation>Importiert, ohne Namen</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Hier gespielt</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Spiele Minesweeper. Mit einer Datei oder einer Spieloption geht es direkt zum Spielfeld.</translation>
    </message>
    <message>
        <source>a board to play, a replay to watch, or a position to analyse</source>
        <translation>ein Spielfeld zum Spielen, ein Replay zum Ansehen oder eine Stellung zum Analysieren</translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation>ein Standard-Schwierigkeitsgrad</translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation>eine eigene Größe, zusammen mit --mines</translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation>die Anzahl der Minen, zusammen mit --size</translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation>Mods für das Spiel, aus: {mods}</translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation>jede Zahl nach S Sekunden verbergen</translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation>nach S Sekunden verlieren</translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation>ein Spielfeld, das sich allein mit Logik lösen lässt</translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation>das erste Spielfeld aus dieser Zahl erzeugen</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation>das gespeicherte Spiel fortsetzen</translation>
    </message>
    <message>
        <source>play today’s board</source>
        <translation>das heutige Tagesspiel spielen</translation>
    </message>
    <message>
        <source>race a replay on its own board</source>
        <translation>gegen ein Replay auf dessen Spielfeld antreten</translation>
    </message>
    <message>
        <source>go on with the lessons</source>
        <translation>die Lektionen fortsetzen</translation>
    </message>
    <message>
        <source>start a round of drills</source>
        <translation>eine Runde Aufgaben starten</translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation>die Sprache, etwa en oder de</translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation>Einstellungen und Spiele in diesem Ordner speichern</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>die Version anzeigen</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>diese Hilfe anzeigen</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>Schwierigkeit ä&amp;ndern</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>Statisti&amp;k</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>S&amp;tartseite</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>Back t&amp;o the board</source>
        <translation>&amp;Zurück zum Spielfeld</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>Neues Sp&amp;iel</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>S&amp;pielfeld wiederholen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>Schwierigkeit ä&amp;ndern</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Your last game is kept until you open a cell here.</source>
        <translation>Dein letztes Spiel bleibt erhalten, bis du hier ein Feld aufdeckst.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>&amp;Erklären</translation>
    </message>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>Bei „Verborgen“ gibt es keine Erklärungen, weil sie Zahlen verraten würden.</translation>
    </message>
    <message>
        <source>Stuck? Explain helps.</source>
        <translation>Steckst du fest? „Erklären“ hilft.</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>&amp;Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation>Mine zei&amp;gen</translation>
    </message>
</context>
<context>
    <name>GamesModel</name>
    <message>
        <source>{column}: {value}</source>
        <translation>{column}: {value}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine Angabe</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Unnötig geraten</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>You, here</source>
        <translation>Du, hier</translation>
    </message>
    <message>
        <source>Opening loss</source>
        <translation>Startverlust</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>{result} (with help)</source>
        <translation>{result} (mit Hilfe)</translation>
    </message>
    <message>
        <source>{result} (practice)</source>
        <translation>{result} (Übung)</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a Cell</source>
        <translation>Gehe zu Feld</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>&amp;Reihe:</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>&amp;Spalte:</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>Über &amp;qtmines</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All results</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Kein Spiel passt zu diesen Filtern.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Click a cell to open it. Open every cell that is not a mine to win.</source>
        <translation>Klicke auf ein Feld, um es aufzudecken. Decke alle Felder ohne Mine auf, dann gewinnst du.</translation>
    </message>
    <message>
        <source>Four open cells, and the pointer on a covered one.</source>
        <translation>Vier aufgedeckte Felder, und der Mauszeiger auf einem verdeckten.</translation>
    </message>
    <message>
        <source>A number says how many mines are in the eight cells around it.</source>
        <translation>Eine Zahl sagt, wie viele Minen in den acht Feldern ringsum liegen.</translation>
    </message>
    <message>
        <source>A 2, with two mines among the eight cells around it.</source>
        <translation>Eine 2, mit zwei Minen in den acht Feldern ringsum.</translation>
    </message>
    <message>
        <source>Found a mine? Right-click to put a flag on it.</source>
        <translation>Eine Mine gefunden? Setze mit einem Rechtsklick eine Fahne darauf.</translation>
    </message>
    <message>
        <source>A flag on the only covered cell, with a 1 on every side.</source>
        <translation>Eine Fahne auf dem einzigen verdeckten Feld, mit einer 1 auf jeder Seite.</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the other cells around it.</source>
        <translation>Hat eine Zahl alle ihre Fahnen, klicke auf sie: Das deckt die anderen Felder ringsum auf.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain.</source>
        <translation>Kommst du nicht weiter, drücke „Erklären“.</translation>
    </message>
    <message>
        <source>No right button? Press the flag above the board, and a click places a flag.</source>
        <translation>Keine rechte Maustaste? Drücke die Fahne über dem Spielfeld, dann setzt ein Klick eine Fahne.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Files that were refused</source>
        <translation>Abgelehnte Dateien</translation>
    </message>
    <message>
        <source>&amp;This is me…</source>
        <translation>&amp;Das bin ich…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}. Refused: {refused}.</source>
        <translation>Hinzugefügt: {added}. Schon bekannt: {known}. Abgelehnt: {refused}.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Der Import wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Ordner mit Replays importieren</translation>
    </message>
    <message>
        <source>Add its games to your statistics?</source>
        <translation>Zu deiner Statistik hinzufügen?</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>„{name}“ enthält %Ln Spiel.</numerusform>
            <numerusform>„{name}“ enthält %Ln Spiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Add Games from Other Programs (&amp;Import)…</source>
        <translation>Spiele anderer Programme &amp;importieren…</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Esc to cancel.</source>
        <translation>Drücke die Taste für „{command}“ oder Esc zum Abbrechen.</translation>
    </message>
    <message>
        <source>Use the Esc key</source>
        <translation>Esc-Taste verwenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>no key</source>
        <translation>keine Taste</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Vorlage:</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Befehle und ihre Tasten</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>Ä&amp;ndern…</translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation>Taste &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>&amp;Keine Taste</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} ist schon die Taste für „{command}“.</translation>
    </message>
    <message>
        <source>Menus and buttons</source>
        <translation>Menüs und Schaltflächen</translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation>Stattdessen für „{command}“ verwenden?</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>Spielen &amp;lernen</translation>
    </message>
    <message>
        <source>&amp;Drills (Puzzles)</source>
        <translation>Auf&amp;gaben</translation>
    </message>
    <message>
        <source>&amp;Sprint (Drills for a Minute)</source>
        <translation>&amp;Sprint (eine Minute Aufgaben)</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <comment>a tab</comment>
        <translation>Auf&amp;gaben</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>&amp;Play a game</source>
        <translation>Spiel s&amp;tarten</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Nächste Lektion</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>&amp;Erklären</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>Sch&amp;ließen</translation>
    </message>
    <message>
        <source>You have finished every lesson!</source>
        <translation>Du hast alle Lektionen geschafft!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>Als Nächstes: {title}</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Good! Now open all the other safe cells.</source>
        <translation>Gut! Decke jetzt alle anderen sicheren Felder auf.</translation>
    </message>
    <message>
        <source>What a number means</source>
        <translation>Was eine Zahl sagt</translation>
    </message>
    <message>
        <source>You opened every cell but the mine, and that is how you win!</source>
        <translation>Du hast alle Felder außer der Mine aufgedeckt. So gewinnt man!</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Fahnen</translation>
    </message>
    <message>
        <source>The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.</source>
        <translation>Die 1 bei {a} berührt nur ein verdecktes Feld. Das ist ihre Mine: Setz eine Fahne darauf.</translation>
    </message>
    <message>
        <source>The 2 at {a} touches just two covered cells, so put a flag on both.</source>
        <translation>Die 2 bei {a} berührt nur zwei verdeckte Felder. Setz auf beide eine Fahne.</translation>
    </message>
    <message>
        <source>Flags help you remember where the mines are.</source>
        <translation>Mit Fahnen merkst du dir, wo die Minen sind.</translation>
    </message>
    <message>
        <source>Good! Keep going: flag each mine that you find, and open each safe cell.</source>
        <translation>Gut! Weiter so: Setz auf jede Mine eine Fahne und decke jedes sichere Feld auf.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Das Muster 1-1</translation>
    </message>
    <message>
        <source>The mine of {a} touches {b} too, and {b} needs only one: open the cell that only {b} touches.</source>
        <translation>Die Mine von {a} berührt auch {b}, und {b} braucht nur eine: Decke das Feld auf, das nur {b} berührt.</translation>
    </message>
    <message>
        <source>With two 1s that start at an edge, the third cell is safe.</source>
        <translation>Stehen zwei Einsen am Rand, ist das dritte Feld sicher.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Das Muster 1-2</translation>
    </message>
    <message>
        <source>{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} touches.</source>
        <translation>{b} braucht zwei Minen, aber neben {a} passt nur eine: Setz eine Fahne auf das Feld, das nur {b} berührt.</translation>
    </message>
    <message>
        <source>The other mine of {b} is in the shared cells, so open the cell that only {a} touches.</source>
        <translation>Die andere Mine von {b} liegt in den gemeinsamen Feldern. Decke also das Feld auf, das nur {a} berührt.</translation>
    </message>
    <message>
        <source>Past the 2 is a mine, and past the 1 is a safe cell.</source>
        <translation>Hinter der 2 liegt eine Mine, hinter der 1 ein sicheres Feld.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Das Muster 1-2-1</translation>
    </message>
    <message>
        <source>The cell above the 2 is safe, so open it and the other safe cells.</source>
        <translation>Das Feld über der 2 ist sicher. Decke es auf, und die anderen sicheren Felder auch.</translation>
    </message>
    <message>
        <source>In 1-2-1, the mines are by the 1s.</source>
        <translation>Bei 1-2-1 liegen die Minen an den Einsen.</translation>
    </message>
    <message>
        <source>Open many at once</source>
        <translation>Viele auf einmal</translation>
    </message>
    <message>
        <source>That is quick, but only safe when your flags are right.</source>
        <translation>Das geht schnell, ist aber nur sicher, wenn deine Fahnen stimmen.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Das Muster 1-2-2-1</translation>
    </message>
    <message>
        <source>In 1-2-2-1, the mines are by the 2s.</source>
        <translation>Bei 1-2-2-1 liegen die Minen an den Zweien.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Getarnte Muster</translation>
    </message>
    <message>
        <source>Big numbers often hide small patterns.</source>
        <translation>In großen Zahlen stecken oft kleine Muster.</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Minen zählen</translation>
    </message>
    <message>
        <source>{a} has its flag, so click the number {a} to open all the green cells at once.</source>
        <translation>{a} hat seine Fahne. Klick also auf die Zahl {a}, um alle grünen Felder auf einmal aufzudecken.</translation>
    </message>
    <message>
        <source>{a} has its flag, so middle-click the number {a} to open all the green cells at once.</source>
        <translation>{a} hat seine Fahne. Klick also mit der mittleren Taste auf die Zahl {a}, um alle grünen Felder auf einmal aufzudecken.</translation>
    </message>
    <message>
        <source>A number counts the mines next to it, so one red cell around {a} is a mine. This board has only one mine, so the green cells are safe: open one.</source>
        <translation>Eine Zahl zählt die Minen neben sich. Ein rotes Feld um {a} ist also eine Mine. Hier gibt es nur eine Mine, also sind die grünen Felder sicher: Decke eins auf.</translation>
    </message>
    <message>
        <source>Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is the mine: open the green cell.</source>
        <translation>Leere Felder berühren keine Mine. Die 1 bei {a} berührt nur ein verdecktes Feld. Das ist die Mine: Decke das grüne Feld auf.</translation>
    </message>
    <message>
        <source>The 1 at {a} already touches its one mine, so the green cells are safe: open one.</source>
        <translation>Die 1 bei {a} hat ihre Mine schon. Die grünen Felder sind also sicher: Decke eins auf.</translation>
    </message>
    <message>
        <source>Look above the board: one mine is left. {a} and {b} both need it, so flag the cell that they share.</source>
        <translation>Schau über das Spielfeld: Eine Mine ist übrig. {a} und {b} brauchen sie beide. Setz eine Fahne auf ihr gemeinsames Feld.</translation>
    </message>
    <message>
        <source>Now no mine is left, so open all the other cells.</source>
        <translation>Jetzt ist keine Mine mehr übrig. Decke alle anderen Felder auf.</translation>
    </message>
    <message>
        <source>To open all around a number: {how}.</source>
        <translation>Alles um eine Zahl aufdecken: {how}.</translation>
    </message>
    <message>
        <source>Near the end, look at the counter before you guess.</source>
        <translation>Schau kurz vor Schluss auf den Zähler, bevor du rätst.</translation>
    </message>
    <message>
        <source>How to guess</source>
        <translation>Richtig raten</translation>
    </message>
    <message>
        <source>In a real game even a good guess can lose, so guess only when you must.</source>
        <translation>Im echten Spiel kannst du auch verlieren, wenn du gut rätst. Rate also nur, wenn du musst.</translation>
    </message>
    <message>
        <source>Finding safe cells</source>
        <translation>Sichere Felder finden</translation>
    </message>
    <message>
        <source>Now you can play a real game: the first cell is always safe, so start anywhere!</source>
        <translation>Jetzt kannst du richtig spielen: Das erste Feld ist immer sicher, fang also irgendwo an!</translation>
    </message>
    <message>
        <source>A mine is a hidden bomb, and you lose if you open it: start with the safe cell in the ring.</source>
        <translation>Eine Mine ist eine versteckte Bombe. Deckst du sie auf, verlierst du: Fang mit dem sicheren Feld im Ring an.</translation>
    </message>
    <message>
        <source>The 2 at {a} needs one more flag.</source>
        <translation>Die 2 bei {a} braucht noch eine Fahne.</translation>
    </message>
    <message>
        <source>It works from the other side too: flag the cell that {b} touches and {a} does not.</source>
        <translation>Das geht auch von der anderen Seite: Setz eine Fahne auf das Feld, das {b} berührt und {a} nicht.</translation>
    </message>
    <message>
        <source>{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell above {a} or {c}.</source>
        <translation>{a}, {b} und {c} haben je eine Fahne, also fehlt ihnen noch 1-2-1: Setz eine Fahne über {a} oder {c}.</translation>
    </message>
    <message>
        <source>No cell is sure. The mine of {a} has five places to hide, and the mine of {b} has only three: guess next to {a}.</source>
        <translation>Kein Feld ist sicher. Die Mine von {a} hat fünf Verstecke, die von {b} nur drei: Rate neben {a}.</translation>
    </message>
    <message>
        <source>click</source>
        <translation>klicken</translation>
    </message>
    <message>
        <source>switch flag mode off, and click</source>
        <translation>Fahnenmodus ausschalten und klicken</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>rechts klicken</translation>
    </message>
    <message>
        <source>middle-click</source>
        <translation>mit der mittleren Taste klicken</translation>
    </message>
    <message>
        <source>{mouse}, or press {key}</source>
        <translation>{mouse} oder {key} drücken</translation>
    </message>
    <message>
        <source>To open a cell: {how}.</source>
        <translation>Feld aufdecken: {how}.</translation>
    </message>
    <message>
        <source>To flag a cell: {how}.</source>
        <translation>Fahne setzen: {how}.</translation>
    </message>
    <message>
        <source>To take a flag off, do the same again.</source>
        <translation>Mach dasselbe noch mal, dann ist die Fahne wieder weg.</translation>
    </message>
    <message>
        <source>To move from cell to cell: {keys}.</source>
        <translation>Von Feld zu Feld: {keys}.</translation>
    </message>
    <message>
        <source>The arrow keys move from cell to cell.</source>
        <translation>Mit den Pfeiltasten gehst du von Feld zu Feld.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Spielen lernen</translation>
    </message>
    <message>
        <source>Start with the ringed cell.</source>
        <translation>Fang mit dem Feld mit dem Ring an.</translation>
    </message>
    <message>
        <source>That cell may be safe, so do not flag it yet. Try another.</source>
        <translation>Das Feld kann sicher sein. Setz dort noch keine Fahne. Probier ein anderes.</translation>
    </message>
    <message>
        <source>That cell may hide a mine. Nothing is lost: try another.</source>
        <translation>Dort kann eine Mine sein. Nichts passiert: Probier ein anderes Feld.</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>Das Feld ist sicher</translation>
    </message>
    <message>
        <source>Nothing is lost. Open it, or press Next to see why.</source>
        <translation>Nichts ist verloren. Decke es auf, oder sieh mit „Weiter“, warum.</translation>
    </message>
    <message>
        <source>Nothing is lost. Flag it, or press Next to see why.</source>
        <translation>Nichts ist verloren. Setze eine Fahne, oder sieh mit „Weiter“, warum.</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>Das ist eine Mine</translation>
    </message>
</context>
<context>
    <name>LooksRows</name>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>Choose a &amp;picture…</source>
        <translation>&amp;Bild wählen…</translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation>&amp;Hintergrund:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>S&amp;prache:</translation>
    </message>
    <message>
        <source>Translated by an AI, so it may have mistakes.</source>
        <translation>Von einer KI übersetzt, daher sind Fehler möglich.</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>Hell oder dunkel, wie das System</translation>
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
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Tiefsee</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation>Seekarte</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Eigenes Bild</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation>„{name}“ kann nicht verwendet werden.</translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation>Das ist kein Bild, das Qt lesen kann.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit (Your Game Is Saved)</source>
        <translation>&amp;Beenden (dein Spiel ist gespeichert)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Im Dock ablegen</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Fenster schließen</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>So viele Klicks braucht dieses Spielfeld ohne Fahnen mindestens.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how much of the board’s 3BV you cleared a second.</source>
        <translation>Dein Tempo: wie viel vom 3BV des Spielfelds du pro Sekunde geschafft hast.</translation>
    </message>
    <message>
        <source>The 3BV that you cleared, for each of your clicks. Higher is better.</source>
        <translation>Das geschaffte 3BV pro Klick. Je höher, desto besser.</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>3BV geschafft</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>Klicks pro Sekunde</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords.</source>
        <translation>Etwa die wenigsten Klicks, die dieses Spielfeld mit Fahnen und Rundum-Klicks räumen.</translation>
    </message>
    <message>
        <source>Clicks/ZiNi</source>
        <translation>Klicks/ZiNi</translation>
    </message>
    <message>
        <source>Your clicks for each one that ZiNi needs. Lower is better.</source>
        <translation>Deine Klicks für jeden, den ZiNi braucht. Weniger ist besser.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score from time and 3BV that compares the difficulties. Higher is better.</source>
        <translation>Ein Wert aus Zeit und 3BV, der die Schwierigkeiten vergleichbar macht. Mehr ist besser.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your 3BV/s. Lower is better.</source>
        <translation>Deine Zeit geteilt durch deine 3BV/s. Weniger ist besser.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>How far the pointer went, in cells.</source>
        <translation>Wie weit der Zeiger gewandert ist, in Feldern.</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>Ohne Fahnen</translation>
    </message>
    <message>
        <source>Whether you played without placing a flag.</source>
        <translation>Ob du gespielt hast, ohne eine Fahne zu setzen.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Linksklicks</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Rechtsklicks</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Rundum-Klicks</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Unnütze Klicks</translation>
    </message>
    <message>
        <source>Clicks that changed nothing, and flags that were removed again.</source>
        <translation>Klicks, die nichts geändert haben, und Fahnen, die wieder entfernt wurden.</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Hochgerechnet</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>So lange hätte das ganze Spielfeld bei diesem Tempo gedauert.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>ModChips</name>
    <message>
        <source>No guessing</source>
        <translation>Ohne Raten</translation>
    </message>
    <message>
        <source>Turn off: {mod}</source>
        <translation>Ausschalten: {mod}</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Numbers fade away</source>
        <translation>Zahlen verblassen</translation>
    </message>
    <message>
        <source>Hi&amp;dden</source>
        <translation>&amp;Verborgen</translation>
    </message>
    <message>
        <source>&amp;Fewer mines</source>
        <translation>&amp;Weniger Minen</translation>
    </message>
    <message>
        <source>A quarter fewer</source>
        <translation>Ein Viertel weniger</translation>
    </message>
    <message>
        <source>Mo&amp;re mines</source>
        <translation>Meh&amp;r Minen</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>Ein Viertel mehr</translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation>&amp;Zeitlimit</translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation>Uns&amp;terblich</translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation>Alle &amp;markieren</translation>
    </message>
    <message>
        <source>F&amp;air</source>
        <translation>&amp;Fair</translation>
    </message>
    <message>
        <source>A guess you have to make never loses</source>
        <translation>Wer raten muss, verliert dabei nie</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>Gewinne, bevor die Zeit abläuft</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>Eine Mine beendet das Spiel nicht</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>Setze auf jede Mine eine Fahne, um zu gewinnen</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>Mods</translation>
    </message>
    <message>
        <source>&amp;No guessing</source>
        <translation>&amp;Ohne Raten</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>Logik allein genügt</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>Ein laufendes Spiel behält seine Mods.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Jede Logik</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Leichte Logik</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Mittlere Logik</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Schwere Logik</translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation>Nötige Logik</translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation>Leicht: immer nur eine Zahl.
Mittel: zwei Zahlen zusammen.
Schwer: mehr als das.</translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation>Sekunden, bis eine Zahl verblasst</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Zeitlimit in Sekunden</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation>Auto gibt etwa 6 Sekunden je Mine.</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
</context>
<context>
    <name>Mouse</name>
    <message>
        <source>&amp;Flag Mode (Clicks Place Flags)</source>
        <translation>Fa&amp;hnenmodus (Klicks setzen Fahnen)</translation>
    </message>
    <message>
        <source>A left &amp;click on a number opens the cells around it</source>
        <translation>Ein &amp;Linksklick auf eine Zahl deckt ringsum auf</translation>
    </message>
    <message>
        <source>A click on a number flags neigh&amp;bours that must all be mines</source>
        <translation>Ein Klick auf eine Zahl markiert Nach&amp;barn, die alle Minen sein müssen</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>&amp;Fragezeichen verwenden</translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation>&amp;Langes Drücken der Maustaste setzt eine Fahne</translation>
    </message>
    <message>
        <source>Flag mode is on.</source>
        <translation>Fahnenmodus ist an.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Fahnenmodus ist aus.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation>Nach&amp;barn vorlesen</translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation>&amp;Reihe vorlesen</translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation>Minen und &amp;Zeit vorlesen</translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation>&amp;Meldung vorlesen</translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation>Screen&amp;reader:</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Ausführlich</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>Linker Rand.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Rechter Rand.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Oberer Rand.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Unterer Rand.</translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation>Keine andere Zahl hat einen verdeckten Nachbarn.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Rand.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>Spielfeld &amp;wiederholen</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>&amp;Anfänger</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>&amp;Fortgeschritten</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>E&amp;xperte</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Benutzerdefiniert…</translation>
    </message>
    <message>
        <source>Mo&amp;ds (Extra Rules)…</source>
        <translation>M&amp;ods (Extraregeln)…</translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation>&amp;Erster Klick:</translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation>Deckt immer eine Fläche auf</translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation>Ist nie eine Mine</translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation>Kann eine Mine sein</translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation>Es ließ sich kein Spielfeld ohne Raten erzeugen.</translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation>&amp;Zufälliges Spielfeld spielen</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>Mit %Ln &amp;Mine spielen</numerusform>
            <numerusform>Mit %Ln &amp;Minen spielen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>So ein Spielfeld kann höchstens %Ln Feld haben.</numerusform>
            <numerusform>So ein Spielfeld kann höchstens %Ln Felder haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation>Das sind zu viele Minen für ein Spielfeld dieser Größe.</translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation>In dieser Größe wurde keines gefunden, das die gewählte Logik braucht.</translation>
    </message>
</context>
<context>
    <name>OrdinaryResult</name>
    <message>
        <source>&amp;New game</source>
        <translation>Neues Sp&amp;iel</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Ans&amp;ehen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Rüc&amp;kblick</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>N&amp;ochmal</translation>
    </message>
    <message>
        <source>Rac&amp;e</source>
        <translation>We&amp;ttrennen</translation>
    </message>
    <message>
        <source>Drill &amp;this</source>
        <translation>Als Aufgabe &amp;lösen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Warum?</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>Schwierigkeit ä&amp;ndern</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Why you lost</source>
        <translation>Warum du verloren hast</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Zeit im Schnitt</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s im Schnitt</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Beste 3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Unnötig geraten je Spiel</translation>
    </message>
    <message>
        <source>Opening losses</source>
        <translation>Startverluste</translation>
    </message>
    <message>
        <source>Restarts, not counted</source>
        <translation>Neustarts, nicht gezählt</translation>
    </message>
    <message>
        <source>Needless guesses are still being counted.</source>
        <translation>Es wird noch gezählt, wie oft unnötig geraten wurde.</translation>
    </message>
    <message>
        <source>Measure to plot</source>
        <translation>Wert im Diagramm</translation>
    </message>
    <message>
        <source>Games with help set no times and no win rate.</source>
        <translation>Spiele mit Hilfe zählen nicht für Zeiten und Gewinnquote.</translation>
    </message>
    <message>
        <source>No game counts here. Practice and restarts do not.</source>
        <translation>Hier zählt noch kein Spiel. Übungen und Neustarts zählen nicht.</translation>
    </message>
    <message>
        <source>Choose one kind of game to compare its times.</source>
        <translation>Wähle eine Art des Spiels, um die Zeiten zu vergleichen.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>Letzte {count}</translation>
    </message>
    <message>
        <source>Won: {won}  ·  With help: {helped}  ·  Without flags: {flagless}</source>
        <translation>Gewonnen: {won}  ·  Mit Hilfe: {helped}  ·  Ohne Fahnen: {flagless}</translation>
    </message>
    <message>
        <source>Current streak: {streak}  ·  Longest: {longest}</source>
        <translation>Aktuelle Serie: {streak}  ·  Längste: {longest}</translation>
    </message>
    <message>
        <source>{verdict}: {count} ({share})</source>
        <translation>{verdict}: {count} ({share})</translation>
    </message>
    <message>
        <source>Overview map</source>
        <translation>Übersichtskarte</translation>
    </message>
    <message>
        <source>{share} cleared</source>
        <translation>{share} aufgedeckt</translation>
    </message>
    <message>
        <source>Overview map, {share} cleared</source>
        <translation>Übersichtskarte, {share} aufgedeckt</translation>
    </message>
    <message>
        <source>The arrow keys move the view.</source>
        <translation>Die Pfeiltasten verschieben die Ansicht.</translation>
    </message>
</context>
<context>
    <name>OwnGame</name>
    <message>
        <source>Your own game is kept: Undo brings it back.</source>
        <translation>Dein eigenes Spiel bleibt erhalten: „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>&amp;Seitenleiste</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>In-Game Menu</source>
        <translation>Spielmenü</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>S&amp;tartseite überspringen</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Playing.</source>
        <translation>Läuft.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>You won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>The move has been taken back. This game sets no best time.</source>
        <translation>Der Zug wurde zurückgenommen. Dieses Spiel zählt nicht als Bestzeit.</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot: {measure}</source>
        <translation>Diagramm: {measure}</translation>
    </message>
    <message>
        <source>Left and Right choose a game, and Enter opens it.</source>
        <translation>Links und Rechts wählen ein Spiel, die Eingabetaste öffnet es.</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>Noch nichts darzustellen.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Barrierefreiheit</translation>
    </message>
</context>
<context>
    <name>Probabilities</name>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation>Die Wahrscheinlichkeiten erscheinen, sobald ein Feld aufgedeckt ist.</translation>
    </message>
    <message>
        <source>Probabilities are on.</source>
        <translation>Wahrscheinlichkeiten sind an.</translation>
    </message>
    <message>
        <source>Probabilities are off.</source>
        <translation>Wahrscheinlichkeiten sind aus.</translation>
    </message>
    <message>
        <source>Just before the fatal move.</source>
        <translation>Kurz vor dem letzten Zug.</translation>
    </message>
    <message>
        <source>Cells far from the numbers: {figure}% chance of a mine.</source>
        <translation>Felder abseits der Zahlen: {figure}&#xa0;% Minenrisiko.</translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation>Diese Stellung ist zu verzwickt, um genau zu rechnen. ~ steht für eine Schätzung.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Die Datei lässt sich nicht lesen: {reason}.</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>Die Datei lässt sich nicht schreiben: {reason}.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>Die Datei ist zu groß: Erlaubt sind höchstens {limit} MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation>Die Datei enthält Binärdaten, kein Spielfeld und kein Replay.</translation>
    </message>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation>Unbekanntes Argument „{argument}“. Siehe --help.</translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation>Der Wert von {flag} fehlt oder ist unbrauchbar. Siehe --help.</translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation>{flag} geht nur zusammen mit {other}.</translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation>{flag} und {other} schließen sich gegenseitig aus.</translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation>{flag} geht nicht bei einem Spielfeld, dessen Minen schon gelegt sind.</translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation>Dieser Text enthält kein Spielfeld. Eine Reihe besteht aus diesen Zeichen: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation>Zeile {line}: „{symbol}“ ist kein Feld. Eine Reihe besteht aus diesen Zeichen: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation>Zeile {line}: Diese Reihe hat die Länge {found}, die in Zeile {first} aber {expected}.</translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation>Zeile {line}: Die Reihe ist länger als {limit} Felder.</translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation>Zeile {line}: Das Spielfeld hat mehr als {limit} Reihen.</translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation>Das ist eine Stellung; sie verrät nicht, wo die Minen liegen. In einem Minenplan steht * für eine Mine und . für ein sicheres Feld.</translation>
    </message>
    <message>
        <source>Line {line}: the total of mines needs a whole number, like “mines: 99”.</source>
        <translation>Zeile {line}: Die Gesamtzahl der Minen muss eine ganze Zahl sein, etwa „mines: 99“.</translation>
    </message>
    <message>
        <source>Line {line}: a second total of mines, after line {first}. A file has one position.</source>
        <translation>Zeile {line}: eine zweite Gesamtzahl der Minen, nach Zeile {first}. Eine Datei enthält nur eine Stellung.</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation>„{text}“ ist keine Größe. Schreib sie so: 30x16.</translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation>Die Größe {width}×{height} ist nicht möglich: Jede Seite muss 1 bis {limit} Felder lang sein, bei insgesamt mindestens zwei Feldern.</translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation>Bei {width}×{height} Feldern muss die Zahl der Minen 1 bis {limit} sein, nicht {mines}.</translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation>{name} erwartet eine ganze Zahl, nicht „{text}“.</translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation>{name} muss zwischen {low} und {high} liegen, nicht bei {number}.</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation>{name} erwartet einen der Werte {choices}, nicht „{text}“.</translation>
    </message>
    <message>
        <source>There is no daily board for {day}: the years are {first} to {last}.</source>
        <translation>Für {day} gibt es kein Tagesspiel: Die Jahre reichen von {first} bis {last}.</translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation>Die Mods {mod} und {other} schließen einander aus.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation>Es gibt kein Display, auf dem sich ein Fenster öffnen lässt. Starte das Spiel von einem Desktop aus.</translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation>Qt kann auf diesem Display kein Fenster öffnen: {reason}</translation>
    </message>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation>Dieser Spielfeld-Code stammt aus einer neueren Version von qtmines.</translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation>„{symbol}“ kann in einem Spielfeld-Code nicht vorkommen.</translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation>Dieser Spielfeld-Code ist vertippt oder unvollständig: Seine Prüfsumme stimmt nicht.</translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation>Dieser Spielfeld-Code passt nicht zu dem Spielfeld, das er angibt.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation>Die Datei hat nicht das Format {format}.</translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation>Version {version} des Formats {format} wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>{format} cannot hold a board with a side over 255.</source>
        <translation>{format} kann kein Spielfeld mit einer Seite über 255 speichern.</translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation>Das Spielfeld ist nicht möglich: Eine Mine liegt außerhalb oder auf einer anderen Mine.</translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation>Dieses Spiel lief im Modus „{mode}“, den qtmines nicht nachbilden kann.</translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation>Das Replay ist zu lang: Erlaubt sind höchstens {limit} Ereignisse.</translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation>Das Replay verläuft nicht so, wie die Datei angibt. Es ist beschädigt oder folgt anderen Regeln.</translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation>Dieses Replay ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation>Das ist kein Replay, das qtmines kennt.</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation>Dieses Replay stammt aus einer neueren Version von qtmines.</translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation>Dieses Replay ist beschädigt: „{field}“ fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation>Das ist ein Spielfeld ohne Züge, kein Replay.</translation>
    </message>
    <message>
        <source>This is not a replay of a known format.</source>
        <translation>Das ist kein Replay in einem bekannten Format.</translation>
    </message>
    <message>
        <source>This file is a set of games. Import it, and then choose one from the history.</source>
        <translation>Diese Datei ist eine Sammlung von Spielen. Importiere sie und wähle dann eines im Verlauf.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because its mines moved in play.</source>
        <translation>Gegen dieses Spiel ist kein Rennen möglich, weil seine Minen im Spiel verschoben wurden.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because no safe cell was opened in it.</source>
        <translation>Gegen dieses Spiel ist kein Rennen möglich, weil darin kein sicheres Feld geöffnet wurde.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} ist beschädigt.</translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation>Eine Datei mit gespeicherten Spielen war beschädigt. Sie wurde als {path} beiseitegelegt.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation>{path} stammt aus einer neueren Version von qtmines und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation>Spiele lassen sich nicht in {path} speichern: {reason}.</translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation>Die Züge dieses Spiels sind beschädigt oder wurden gelöscht.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game with mods: {mods}.</source>
        <translation>EVF kann kein Spiel mit Mods speichern: {mods}.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game in which the coach revealed a mine.</source>
        <translation>EVF kann kein Spiel speichern, in dem der Coach eine Mine gezeigt hat.</translation>
    </message>
    <message>
        <source>The board should have {expected} rows, but has {found}.</source>
        <translation>Das Spielfeld sollte {expected} Reihen haben, hat aber {found}.</translation>
    </message>
    <message>
        <source>Row {row} should have {expected} cells, but has {found}.</source>
        <translation>Reihe {row} sollte {expected} Felder haben, hat aber {found}.</translation>
    </message>
    <message>
        <source>Row {row}: “{symbol}” is not a cell.</source>
        <translation>Reihe {row}: „{symbol}“ ist kein Feld.</translation>
    </message>
    <message>
        <source>This board has neither a [view] nor a [real] section.</source>
        <translation>Dieses Spielfeld hat weder einen Abschnitt [view] noch [real].</translation>
    </message>
    <message>
        <source>The name must end in one of these: {suffixes}</source>
        <translation>Der Name muss eine dieser Endungen haben: {suffixes}</translation>
    </message>
    <message>
        <source>No cell was opened in this game.</source>
        <translation>In diesem Spiel wurde kein Feld aufgedeckt.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>Der Ordner lässt sich nicht lesen: {reason}.</translation>
    </message>
    <message>
        <source>The import stopped unexpectedly.</source>
        <translation>Der Import wurde unerwartet beendet.</translation>
    </message>
    <message>
        <source>A game could not be saved: {cause}</source>
        <translation>Ein Spiel konnte nicht gespeichert werden: {cause}</translation>
    </message>
    <message>
        <source>This challenge is from a newer version of qtmines.</source>
        <translation>Diese Herausforderung stammt aus einer neueren Version von qtmines.</translation>
    </message>
    <message>
        <source>This challenge is mistyped or cut short. Copy the whole of it again.</source>
        <translation>Diese Herausforderung ist vertippt oder abgeschnitten. Kopiere sie noch einmal ganz.</translation>
    </message>
    <message>
        <source>The file has too many games: the limit is {limit}.</source>
        <translation>Die Datei enthält zu viele Spiele: Die Grenze liegt bei {limit}.</translation>
    </message>
    <message>
        <source>There is no game in this file.</source>
        <translation>Diese Datei enthält kein Spiel.</translation>
    </message>
    <message>
        <source>This board link is mistyped or cut short: its mines do not fit its size.</source>
        <translation>Dieser Spielfeld-Link ist vertippt oder unvollständig: Seine Minen passen nicht zu seiner Größe.</translation>
    </message>
    <message>
        <source>This list of rows is cut short or mistyped.</source>
        <translation>Diese Liste von Reihen ist unvollständig oder vertippt.</translation>
    </message>
    <message>
        <source>The board is too large: the limit is {limit}×{limit}.</source>
        <translation>Das Spielfeld ist zu groß: Die Grenze liegt bei {limit}×{limit}.</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games recovered: {saved}. Not recovered: {lost}. The damaged file has been kept as {path}.</source>
        <translation>Der Verlauf war beschädigt und wurde wiederhergestellt. Gerettete Spiele: {saved}. Verlorene Einträge: {lost}. Die beschädigte Datei wurde als {path} aufbewahrt.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. Not recovered: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>Ein Teil des Verlaufs fehlte, der Rest wurde wiederhergestellt. Gerettete Spiele: {saved}. Verlorene Einträge: {lost} oder mehr. Die beschädigte Datei wurde als {path} aufbewahrt.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>One number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Zwei Zahlen</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Mehrere Zahlen</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Minen zählen</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Zwei Schritte</translation>
    </message>
    <message>
        <source>Three or more steps</source>
        <translation>Drei oder mehr Schritte</translation>
    </message>
    <message>
        <source>The {name} pattern, not counting known mines</source>
        <translation>Das Muster {name}, ohne die bekannten Minen</translation>
    </message>
    <message>
        <source>The {name} pattern</source>
        <translation>Das Muster {name}</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Zähle die übrigen Minen.</translation>
    </message>
    <message>
        <source>Look at {numbers}.</source>
        <translation>Sieh dir {numbers} an.</translation>
    </message>
    <message>
        <source>Look at {numbers}, and count the mines that are left.</source>
        <translation>Sieh dir {numbers} an und zähle die übrigen Minen.</translation>
    </message>
    <message>
        <source>The crossed flag is wrong.</source>
        <translation>Die durchgestrichene Fahne ist falsch.</translation>
    </message>
    <message>
        <source>Other numbers have already settled the marked cells.</source>
        <translation>Andere Zahlen haben die gekennzeichneten Felder schon geklärt.</translation>
    </message>
    <message>
        <source>Other numbers have already shown the marked mines.</source>
        <translation>Andere Zahlen haben die gekennzeichneten Minen schon gezeigt.</translation>
    </message>
    <message>
        <source>{a} touches no mine, so its cells are safe.</source>
        <translation>{a} berührt keine Mine, also sind die Felder ringsum sicher.</translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>{a} berührt nur %Ln Mine, und die ist gefunden, also sind die anderen Felder ringsum sicher.</numerusform>
            <numerusform>{a} berührt nur %Ln Minen, und die sind gefunden, also sind die anderen Felder ringsum sicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>{a} berührt noch %Ln Mine, und nur ein verdecktes Feld ist übrig, also liegt sie dort.</numerusform>
            <numerusform>{a} berührt noch %Ln Minen, und nur so viele verdeckte Felder sind übrig, also liegen sie dort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>{a} berührt %Ln Mine und nur ein verdecktes Feld, also liegt sie dort.</numerusform>
            <numerusform>{a} berührt %Ln Minen und nur so viele verdeckte Felder, also liegen sie dort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} braucht noch %Ln Mine, irgendwo in den gefärbten Feldern.</numerusform>
            <numerusform>{a} braucht noch %Ln Minen, irgendwo in den gefärbten Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} braucht %Ln Mine, irgendwo in den gefärbten Feldern.</numerusform>
            <numerusform>{a} braucht %Ln Minen, irgendwo in den gefärbten Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>{a} braucht %Ln Mine, und die eigenen Felder fassen nur {own}. Also enthalten die gemeinsamen Felder mit {b} mindestens {other}.</numerusform>
            <numerusform>{a} braucht %Ln Minen, und die eigenen Felder fassen nur {own}. Also enthalten die gemeinsamen Felder mit {b} mindestens {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>{b} braucht nur noch %Ln Mine, also liegen in den gemeinsamen Feldern mit {a} nicht mehr.</numerusform>
            <numerusform>{b} braucht nur noch %Ln Minen, also liegen in den gemeinsamen Feldern mit {a} nicht mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>Die gemeinsamen Felder geben {b} die nötige Mine, also sind die anderen Felder ringsum sicher.</numerusform>
            <numerusform>Die gemeinsamen Felder geben {b} die nötigen %Ln Minen, also sind die anderen Felder ringsum sicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>Damit fehlt {a} noch %Ln Mine, also ist das andere Feld eine Mine.</numerusform>
            <numerusform>Damit fehlen {a} noch %Ln Minen, also sind die anderen Felder Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were a mine.</source>
        <translation>Angenommen, das Feld mit dem gestrichelten Ring wäre eine Mine.</translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were safe.</source>
        <translation>Angenommen, das Feld mit dem gestrichelten Ring wäre sicher.</translation>
    </message>
    <message>
        <source>But now {a} has too many mines.</source>
        <translation>Aber jetzt hat {a} zu viele Minen.</translation>
    </message>
    <message>
        <source>But now {a} has no room for its mines.</source>
        <translation>Aber jetzt hat {a} nicht genug Platz für die Minen.</translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>Aber jetzt legt {a}&#xa0;%Ln Mine in die gemeinsamen Felder, und {b} braucht nur {other}.</numerusform>
            <numerusform>Aber jetzt legt {a}&#xa0;%Ln Minen in die gemeinsamen Felder, und {b} braucht nur {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is a mine.</source>
        <translation>Das kann nicht sein, also ist das Feld aus der Annahme eine Mine.</translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is safe.</source>
        <translation>Das kann nicht sein, also ist das Feld aus der Annahme sicher.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>Das ganze Spielfeld verbirgt noch %Ln Mine.</numerusform>
            <numerusform>Das ganze Spielfeld verbirgt noch %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>{a} braucht davon %Ln.</numerusform>
            <numerusform>{a} braucht davon %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>{numbers} haben kein gemeinsames Feld und brauchen davon %Ln.</numerusform>
            <numerusform>{numbers} haben kein gemeinsames Feld und brauchen davon %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves none, so every cell that is not shaded or marked is safe.</source>
        <translation>Damit bleibt keine übrig, also ist jedes Feld sicher, das weder gefärbt noch gekennzeichnet ist.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>Damit bleibt %Ln Mine für genau ein anderes Feld.</numerusform>
            <numerusform>Damit bleiben %Ln Minen für genauso viele andere Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that makes more mines than the board has.</source>
        <translation>Aber das wären mehr Minen, als das Spielfeld hat.</translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>Aber die gefärbten Felder brauchen %Ln Mine, und es gibt nur noch {other}.</numerusform>
            <numerusform>Aber die gefärbten Felder brauchen %Ln Minen, und es gibt nur noch {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>Aber es ist nur Platz für %Ln Mine, und es gibt noch {other}.</numerusform>
            <numerusform>Aber es ist nur Platz für %Ln Minen, und es gibt noch {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no way of placing the mines fits all the numbers. The cases are too many to show.</source>
        <translation>Dann passt keine Verteilung der Minen zu allen Zahlen. Es sind zu viele Fälle, um sie zu zeigen.</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>Click a line to watch that moment.</source>
        <translation>Klicke auf eine Linie, um diesen Moment anzusehen.</translation>
    </message>
    <message>
        <source>Click to watch that moment of your game. Your rival’s moves are not known.</source>
        <translation>Klicke, um diesen Moment deines Spiels anzusehen. Die Züge deines Gegners sind nicht bekannt.</translation>
    </message>
    <message>
        <source>Chart of the race. The arrows choose a moment and a game, and Enter opens it.</source>
        <translation>Diagramm des Rennens. Die Pfeiltasten wählen einen Moment und ein Spiel, die Eingabetaste öffnet es.</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>nicht im Ziel</translation>
    </message>
    <message>
        <source>{name} at {time}. You: {lead}.</source>
        <translation>{name} bei {time}. Du: {lead}.</translation>
    </message>
</context>
<context>
    <name>RaceResult</name>
    <message>
        <source>Race &amp;again</source>
        <translation>&amp;Neues Rennen</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Warum?</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>Neues Sp&amp;iel</translation>
    </message>
    <message>
        <source>C&amp;opy challenge</source>
        <translation>H&amp;erausforderung kopieren</translation>
    </message>
    <message>
        <source>Challenge &amp;back</source>
        <translation>&amp;Zurück herausfordern</translation>
    </message>
</context>
<context>
    <name>Races</name>
    <message>
        <source>R&amp;ace This Game</source>
        <translation>Rennen gegen &amp;dieses Spiel</translation>
    </message>
    <message>
        <source>&amp;Race a Replay File…</source>
        <translation>&amp;Rennen gegen eine Replay-Datei…</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>&amp;Herausforderung kopieren</translation>
    </message>
    <message>
        <source>Your name in c&amp;hallenges:</source>
        <translation>Na&amp;me in Herausforderungen:</translation>
    </message>
    <message>
        <source>Race a Replay</source>
        <translation>Rennen gegen ein Replay</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>The challenge is copied. Send it to a friend.</source>
        <translation>Die Herausforderung ist kopiert. Schicke sie jemandem.</translation>
    </message>
    <message>
        <source>Preferences can put your name in it.</source>
        <translation>In den Einstellungen kannst du deinen Namen dafür angeben.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Time to beat: {time}</source>
        <translation>Zu schlagen: {time}</translation>
    </message>
    <message>
        <source>Your rival did not finish. Get further!</source>
        <translation>Dein Gegner kam nicht ans Ziel. Komm weiter!</translation>
    </message>
    <message>
        <source>Further than your rival got</source>
        <translation>Weiter, als dein Gegner kam</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Gleichauf</translation>
    </message>
    <message>
        <source>{time} ahead</source>
        <translation>{time} vorn</translation>
    </message>
    <message>
        <source>{time} behind</source>
        <translation>{time} zurück</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Du gehst in Führung.</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>Dein Gegner geht in Führung.</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Rennen gewonnen!</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Rennen verloren</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Your time ran out.</source>
        <translation>Deine Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>You hit a mine.</source>
        <translation>Du hast eine Mine getroffen.</translation>
    </message>
    <message>
        <source>You were {time} faster.</source>
        <translation>Du warst {time} schneller.</translation>
    </message>
    <message>
        <source>You were {time} slower.</source>
        <translation>Du warst {time} langsamer.</translation>
    </message>
    <message>
        <source>You got further than your rival.</source>
        <translation>Du kamst weiter als dein Gegner.</translation>
    </message>
    <message>
        <source>Your rival cleared the board.</source>
        <translation>Dein Gegner hat das Spielfeld geräumt.</translation>
    </message>
    <message>
        <source>Your rival got further.</source>
        <translation>Dein Gegner kam weiter.</translation>
    </message>
    <message>
        <source>From {start} to {end} you gained {time}.</source>
        <translation>Von {start} bis {end} hast du {time} gewonnen.</translation>
    </message>
    <message>
        <source>From {start} to {end} you lost {time}.</source>
        <translation>Von {start} bis {end} hast du {time} verloren.</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>The best guess</source>
        <translation>Der beste Rateversuch</translation>
    </message>
    <message>
        <source>The safest guess</source>
        <translation>Der sicherste Rateversuch</translation>
    </message>
    <message>
        <source>A good guess</source>
        <translation>Ein guter Rateversuch</translation>
    </message>
    <message>
        <source>The safest cell.</source>
        <translation>Das sicherste Feld.</translation>
    </message>
    <message>
        <source>A 50/50 that cannot be avoided.</source>
        <translation>Ein 50/50, das sich nicht vermeiden lässt.</translation>
    </message>
    <message>
        <source>A guess is needed in here.</source>
        <translation>Hier drin muss man raten.</translation>
    </message>
    <message>
        <source>Dead: it would tell you nothing new.</source>
        <translation>Nutzlos: Es würde dir nichts Neues verraten.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>und weitere</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>%Ln Feld ist umrandet: {places}.</numerusform>
            <numerusform>%Ln Felder sind umrandet: {places}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{risk} chance of a mine.</source>
        <translation>{risk} Minenrisiko.</translation>
    </message>
    <message>
        <source>{risk} chance of a mine, {win} chance of winning.</source>
        <translation>{risk} Minenrisiko, {win} Siegchance.</translation>
    </message>
    <message>
        <source>This cell is certain to be safe.</source>
        <translation>Dieses Feld ist garantiert sicher.</translation>
    </message>
    <message>
        <source>No number can ever tell these two apart, so guess now.</source>
        <translation>Keine Zahl kann diese beiden je unterscheiden, also rate jetzt.</translation>
    </message>
    <message>
        <source>Nothing will ever tell the outlined cells apart, so guess now.</source>
        <translation>Nichts wird die umrandeten Felder je unterscheiden, also rate jetzt.</translation>
    </message>
    <message>
        <source>No cell would tell you anything, so any is as good.</source>
        <translation>Kein Feld würde dir etwas verraten, also ist jedes gleich gut.</translation>
    </message>
    <message>
        <source>This board is too large or tangled to look ahead, so here is the safest cell found.</source>
        <translation>Dieses Spielfeld ist zu groß oder zu verzwickt zum Vorausrechnen. Hier ist das sicherste gefundene Feld.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and wins most often.</source>
        <translation>Kein Feld ist ganz sicher. Dieses ist das sicherste und gewinnt am häufigsten.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it tells you more, and wins most often.</source>
        <translation>Riskanter als das sicherste Feld, aber es verrät mehr und gewinnt am häufigsten.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and a good way on.</source>
        <translation>Kein Feld ist ganz sicher. Dieses ist das sicherste und bringt dich gut weiter.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it leaves you better chances later.</source>
        <translation>Riskanter als das sicherste Feld, aber danach stehen deine Chancen besser.</translation>
    </message>
    <message>
        <source>A mine under an opening click is bad luck, and no mistake.</source>
        <translation>Eine Mine unter einem Startklick ist Pech und kein Fehler.</translation>
    </message>
    <message>
        <source>The starred one was a better try.</source>
        <translation>Das mit dem Stern wäre besser gewesen.</translation>
    </message>
    <message>
        <source>Nothing could ever tell the outlined cells apart.</source>
        <translation>Nichts hätte die umrandeten Felder je unterschieden.</translation>
    </message>
    <message>
        <source>That was bad luck.</source>
        <translation>Das war Pech.</translation>
    </message>
    <message>
        <source>That was a guess, and the cell that is marked green was safe.</source>
        <translation>Das war geraten, und das grün markierte Feld war sicher.</translation>
    </message>
    <message>
        <source>This is the board before your last move. Press Next to see why.</source>
        <translation>So sah das Spielfeld vor deinem letzten Zug aus. „Weiter“ zeigt, warum.</translation>
    </message>
    <message>
        <source>It was a sensible guess: that was bad luck.</source>
        <translation>Das war ein vernünftiger Rateversuch, du hattest Pech.</translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation>Das musste eine Mine sein</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>Raten war nicht nötig</translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation>Du musstest raten</translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation>Eine Fahne war falsch</translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation>Zu verzwickt für ein Urteil</translation>
    </message>
    <message>
        <source>The numbers showed a mine there.</source>
        <translation>Die Zahlen zeigten dort eine Mine.</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>Ein anderes Feld war sicher.</translation>
    </message>
    <message>
        <source>No number could ever tell those two cells apart. That was bad luck.</source>
        <translation>Keine Zahl hätte diese zwei Felder je unterscheiden können. Das war Pech.</translation>
    </message>
    <message>
        <source>A flag was in the wrong place, so the number beside it opened a mine.</source>
        <translation>Eine Fahne stand falsch, darum hat die Zahl daneben eine Mine aufgedeckt.</translation>
    </message>
    <message>
        <source>You had to guess, and the cell with the star was a better try.</source>
        <translation>Du musstest raten, und das Feld mit dem Stern war die bessere Wahl.</translation>
    </message>
    <message>
        <source>You had to guess, so it was just bad luck.</source>
        <translation>Du musstest raten, das war also nur Pech.</translation>
    </message>
    <message>
        <source>The mine that you hit.</source>
        <translation>Die Mine, die du getroffen hast.</translation>
    </message>
    <message>
        <source>Your cell had a {risk} chance of a mine.</source>
        <translation>Dein Feld hatte {risk} Minenrisiko.</translation>
    </message>
    <message>
        <source>No guess was better: that was bad luck.</source>
        <translation>Kein Rateversuch war besser: Das war Pech.</translation>
    </message>
    <message>
        <source>It wins {yours} of such games, and the starred cell {best}.</source>
        <translation>Es gewinnt {yours} solcher Spiele, das Feld mit dem Stern {best}.</translation>
    </message>
    <message>
        <source>The starred cell had only {risk}.</source>
        <translation>Das Feld mit dem Stern hatte nur {risk}.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>Die Stellung war zu verzwickt, um zu sagen, ob ein Feld sicher war.</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Best times</source>
        <translation>Bestzeiten</translation>
    </message>
    <message>
        <source>Best flagless times</source>
        <translation>Bestzeiten ohne Fahnen</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Beste 3BV/s</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>Beste Effizienz</translation>
    </message>
    <message>
        <source>Best time at each 3BV</source>
        <translation>Bestzeit je 3BV</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>Art des Rekords</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>Checking whether you had to guess…</source>
        <translation>Es wird geprüft, ob du raten musstest…</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Previous move</source>
        <translation>Vorheriger Zug</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>Anal&amp;yse</translation>
    </message>
    <message>
        <source>Rac&amp;e this game</source>
        <translation>R&amp;ennen dagegen</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>Ab h&amp;ier spielen</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>Sch&amp;ließen</translation>
    </message>
    <message>
        <source>Seconds into the replay</source>
        <translation>Sekunde des Replays</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Replay: won in {time}</source>
        <translation>Replay: gewonnen in {time}</translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation>Replay: verloren nach {time}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>Dieses Spiel &amp;ansehen</translation>
    </message>
    <message>
        <source>Previ&amp;ous Move</source>
        <translation>V&amp;orheriger Zug</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>&amp;Nächster Zug</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation>&amp;Replay schließen</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>You lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>★ New best</source>
        <translation>★ Bestzeit</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>★ New record</source>
        <translation>★ Neuer Rekord</translation>
    </message>
    <message>
        <source>An opening loss</source>
        <translation>Ein Startverlust</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>The clock ran out before you had finished.</source>
        <translation>Die Zeit war um, bevor du fertig warst.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Zu&amp;rück</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Show a &amp;time map</source>
        <translation>Z&amp;eitkarte zeigen</translation>
    </message>
    <message>
        <source>&amp;Drill this</source>
        <translation>Als A&amp;ufgabe lösen</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>Sch&amp;ließen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>Das lief gut</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>Fürs nächste Mal</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Das Spiel wird durchgesehen…</translation>
    </message>
    <message>
        <source>At {time}</source>
        <translation>Bei {time}</translation>
    </message>
    <message>
        <source>Mark {number} of {count}, at {time}</source>
        <translation>Marke {number} von {count}, bei {time}</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Yes, that flag is wrong.</source>
        <translation>Ja, diese Fahne ist falsch.</translation>
    </message>
    <message>
        <source>Yes, that cell is safe.</source>
        <translation>Ja, das Feld ist sicher.</translation>
    </message>
    <message>
        <source>That cell is certain to be a mine.</source>
        <translation>Das Feld ist eindeutig eine Mine.</translation>
    </message>
    <message>
        <source>That cell has a {risk} chance of a mine.</source>
        <translation>Das Feld hat {risk} Minenrisiko.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine.</source>
        <translation>Alle noch verdeckten Felder sind Minen.</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>Rückblic&amp;k auf dieses Spiel</translation>
    </message>
    <message>
        <source>Previous Mar&amp;k</source>
        <translation>&amp;Vorherige Marke</translation>
    </message>
    <message>
        <source>Ne&amp;xt Mark</source>
        <translation>Nä&amp;chste Marke</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Unnötig geraten</translation>
    </message>
    <message>
        <source>Guesses while another cell was certain to be safe.</source>
        <translation>Geraten, obwohl ein anderes Feld garantiert sicher war.</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Raten war nötig</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided.</source>
        <translation>Geraten, weil es nicht anders ging.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>The chance of surviving all the guesses that you survived.</source>
        <translation>Die Chance, alle Rateversuche zu überstehen, die du überstanden hast.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Geraten</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Nicht beurteilt</translation>
    </message>
    <message>
        <source>Moves in positions that were too tangled to count.</source>
        <translation>Züge in Stellungen, die zum Rechnen zu verzwickt waren.</translation>
    </message>
    <message>
        <source>The mines moved during this game, so its guesses cannot be judged.</source>
        <translation>Die Minen haben sich in diesem Spiel verschoben, darum lässt sich das Raten nicht beurteilen.</translation>
    </message>
    <message>
        <source>Work on reading the numbers: they showed the mine that you hit.</source>
        <translation>Übe, die Zahlen zu lesen: Sie zeigten die Mine, die du getroffen hast.</translation>
    </message>
    <message>
        <source>You opened every safe cell.</source>
        <translation>Du hast alle sicheren Felder aufgedeckt.</translation>
    </message>
    <message>
        <source>You opened {opened} of the {all} safe cells.</source>
        <translation>Du hast {opened} von {all} sicheren Feldern aufgedeckt.</translation>
    </message>
    <message>
        <source>After your opening clicks, you took no needless risk.</source>
        <translation>Nach deinen Startklicks hast du nichts unnötig riskiert.</translation>
    </message>
    <message>
        <source>You guessed only when you had to.</source>
        <translation>Du hast nur geraten, wenn es nötig war.</translation>
    </message>
    <message>
        <source>You never guessed.</source>
        <translation>Du hast nie geraten.</translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>Du hast %Ln Zug ohne Risiko gemacht.</numerusform>
            <numerusform>Du hast %Ln Züge ohne Risiko gemacht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>Du hast auf %Ln Mine eine Fahne gesetzt.</numerusform>
            <numerusform>Du hast auf %Ln Minen eine Fahne gesetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work on your flags: place one only when you are sure.</source>
        <translation>Achte auf deine Fahnen: Setz nur eine, wenn du sicher bist.</translation>
    </message>
    <message>
        <source>Work on finding the safe cell before you guess.</source>
        <translation>Übe, das sichere Feld zu finden, bevor du rätst.</translation>
    </message>
    <message>
        <source>Work on your guesses: a much safer cell was on offer.</source>
        <translation>Übe das Raten: Es gab ein viel sichereres Feld.</translation>
    </message>
    <message>
        <source>Work on scanning: in your pauses, one number was often enough.</source>
        <translation>Übe den Überblick: In deinen Pausen hätte oft eine Zahl genügt.</translation>
    </message>
    <message>
        <source>Work on the pattern that kept you waiting longest: {pattern}.</source>
        <translation>Übe das Muster, das dich am längsten aufgehalten hat: {pattern}.</translation>
    </message>
    <message>
        <source>Work on clicking less: many of your clicks changed nothing.</source>
        <translation>Übe, weniger zu klicken: Viele deiner Klicks haben nichts geändert.</translation>
    </message>
    <message>
        <source>No needless guess, and little time lost.</source>
        <translation>Nie unnötig geraten und kaum Zeit verloren.</translation>
    </message>
    <message>
        <source>A clean game: no needless guess, and little time lost.</source>
        <translation>Ein sauberes Spiel: nie unnötig geraten und kaum Zeit verloren.</translation>
    </message>
    <message>
        <source>An opening click</source>
        <translation>Ein Startklick</translation>
    </message>
    <message>
        <source>A risky forced guess</source>
        <translation>Nötig, aber riskant geraten</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Unnötig geraten</translation>
    </message>
    <message>
        <source>A forced guess</source>
        <translation>Raten war nötig</translation>
    </message>
    <message>
        <source>A certain mine</source>
        <translation>Eindeutig eine Mine</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Eine falsche Fahne</translation>
    </message>
    <message>
        <source>A pause of {time}</source>
        <translation>Eine Pause von {time}</translation>
    </message>
    <message>
        <source>A hesitation of {time}</source>
        <translation>{time} gezögert</translation>
    </message>
    <message>
        <source>Extra clicks: {time}</source>
        <translation>Extraklicks: {time}</translation>
    </message>
    <message>
        <source>It was as good as the safest cell.</source>
        <translation>Es war so gut wie das sicherste Feld.</translation>
    </message>
    <message>
        <source>The safest cell had {risk}.</source>
        <translation>Das sicherste Feld hatte {risk}.</translation>
    </message>
    <message>
        <source>Another cell had only {risk}.</source>
        <translation>Ein anderes Feld hatte nur {risk}.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and got away with it.</source>
        <translation>Du hast beim Feld mit dem Ring {risk} riskiert und Glück gehabt.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and hit a mine.</source>
        <translation>Du hast beim Feld mit dem Ring {risk} riskiert und eine Mine getroffen.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell. Its mine was defused.</source>
        <translation>Du hast beim Feld mit dem Ring {risk} riskiert. Die Mine wurde entschärft.</translation>
    </message>
    <message>
        <source>Your click there trusted a flag that was not certain.</source>
        <translation>Dein Klick dort vertraute einer Fahne, die nicht sicher war.</translation>
    </message>
    <message>
        <source>Your click on the ringed number opened a mine. Which flag is wrong?</source>
        <translation>Dein Klick auf die Zahl mit dem Ring hat eine Mine aufgedeckt. Welche Fahne ist falsch?</translation>
    </message>
    <message>
        <source>To find here: {pattern}.</source>
        <translation>Hier zu finden: {pattern}.</translation>
    </message>
    <message>
        <source>Can you find a safe cell? Click it.</source>
        <translation>Findest du ein sicheres Feld? Klicke darauf.</translation>
    </message>
    <message>
        <source>Where would you guess now?</source>
        <translation>Wo würdest du jetzt raten?</translation>
    </message>
    <message>
        <source>You opened the ringed cell. Can you see why it is a mine?</source>
        <translation>Du hast das Feld mit dem Ring aufgedeckt. Siehst du, warum es eine Mine ist?</translation>
    </message>
    <message>
        <source>You stopped to think here.</source>
        <translation>Hier hast du nachgedacht.</translation>
    </message>
    <message>
        <source>This position is too tangled to tell whether your move was a guess.</source>
        <translation>Diese Stellung ist zu verzwickt, um zu sagen, ob dein Zug geraten war.</translation>
    </message>
    <message>
        <source>No time was lost: only a quicker beat would gain any.</source>
        <translation>Keine Zeit verloren: Nur ein schnellerer Takt brächte mehr.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}, {share} of it on “{pattern}”.</source>
        <translation>Zögern hat dich {time} gekostet, davon {share} bei „{pattern}“.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}.</source>
        <translation>Zögern hat dich {time} gekostet.</translation>
    </message>
    <message>
        <source>Extra clicks cost you {time}, {share} of it for {clicks}.</source>
        <translation>Extraklicks haben dich {time} gekostet, davon {share} für: {clicks}.</translation>
    </message>
    <message>
        <source>Travel cost you {time}. Finish a place before you move on.</source>
        <translation>Wege haben dich {time} gekostet. Räume eine Stelle, bevor du weiterziehst.</translation>
    </message>
    <message>
        <source>Your opening clicks took {time}.</source>
        <translation>Deine Startklicks haben {time} gedauert.</translation>
    </message>
    <message>
        <source>That is {time} more than in your usual win.</source>
        <translation>Das sind {time} mehr als sonst in deinen Siegen.</translation>
    </message>
    <message>
        <source>Your worst stretch, from {start} to {end}, had {time} of it.</source>
        <translation>{time} davon fielen zwischen {start} und {end} an.</translation>
    </message>
    <message>
        <source>One hesitation alone took {time}, at {clock}.</source>
        <translation>Einmal hast du {time} gezögert, bei {clock}.</translation>
    </message>
    <message>
        <source>Close behind: {part}, with {time}.</source>
        <translation>Knapp dahinter: {part}, mit {time}.</translation>
    </message>
    <message>
        <source>Your needless guesses had a {risk} chance of losing.</source>
        <translation>Dein unnötiges Raten hatte ein Verlustrisiko von {risk}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln unnützer Klick</numerusform>
            <numerusform>%Ln unnütze Klicks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>%Ln Fahne ohne Rundum-Klick</numerusform>
            <numerusform>%Ln Fahnen ohne Rundum-Klick</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>%Ln Klick am Rand einer leeren Fläche</numerusform>
            <numerusform>%Ln Klicks am Rand einer leeren Fläche</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next click, on the ringed cell, followed no pattern.</source>
        <translation>Dein nächster Klick, auf das Feld im Ring, folgte keinem Muster.</translation>
    </message>
    <message>
        <source>Your next click was on the ringed cell. Its pattern: {pattern}.</source>
        <translation>Dein nächster Klick galt dem Feld im Ring. Sein Muster: {pattern}.</translation>
    </message>
    <message>
        <source>These clicks on the ringed cells gained nothing:</source>
        <translation>Diese Klicks auf die Felder im Ring brachten nichts:</translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message>
        <source>Hesitation by pattern</source>
        <translation>Zögern nach Muster</translation>
    </message>
    <message>
        <source>Where a win’s time goes</source>
        <translation>Wo die Zeit eines Sieges bleibt</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>%Ln letzter Sieg</numerusform>
            <numerusform>Letzte %Ln Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>After a win, you will see here which patterns cost you time.</source>
        <translation>Nach einem Sieg siehst du hier, welche Muster dich Zeit kosten.</translation>
    </message>
    <message>
        <source>Your costliest pattern is “{pattern}”, at {time} a win.</source>
        <translation>Dein teuerstes Muster ist „{pattern}“, mit {time} pro Sieg.</translation>
    </message>
    <message>
        <source>↓ falling</source>
        <translation>↓ sinkt</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>etwa gleich</translation>
    </message>
    <message>
        <source>↑ rising</source>
        <translation>↑ steigt</translation>
    </message>
    <message>
        <source>Dr&amp;ill “{pattern}”</source>
        <translation>„{pattern}“ ü&amp;ben</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <translation>&amp;Tasten…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <comment>a button</comment>
        <translation>&amp;Tasten…</translation>
    </message>
</context>
<context>
    <name>SetupBox</name>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Optionen…</translation>
    </message>
    <message>
        <source>Mixed patterns</source>
        <translation>Gemischte Muster</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>ohne Fahnen</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drill Options</source>
        <translation>Optionen für Aufgaben</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Muster:</translation>
    </message>
    <message>
        <source>No &amp;flags at the start</source>
        <translation>&amp;Keine Fahnen am Anfang</translation>
    </message>
    <message>
        <source>Inside an &amp;Expert position</source>
        <translation>&amp;In einer Experten-Stellung</translation>
    </message>
    <message>
        <source>Cells of the &amp;size that I play at</source>
        <translation>&amp;Felder so groß wie in meinen Spielen</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>SittingTable</name>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins} von {games}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Practice and restarts are not counted.</source>
        <translation>Übung und Neustarts zählen nicht.</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s im Schnitt</translation>
    </message>
    <message>
        <source>All the 3BV that you solved, over all the seconds, in lost games too.</source>
        <translation>Alles gelöste 3BV geteilt durch alle Sekunden, auch in verlorenen Spielen.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>%Ln Spiel vor dieser Sitzung.</numerusform>
            <numerusform>Deine letzten %Ln Spiele vor dieser Sitzung.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>Diese Sitzung</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Sonst</translation>
    </message>
</context>
<context>
    <name>SittingsPage</name>
    <message>
        <source>A sitting ends after half an hour without a game. 3BV/s counts lost games.</source>
        <translation>Eine Sitzung endet nach einer halben Stunde ohne Spiel. 3BV/s zählt verlorene Spiele mit.</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Sitzungen</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s im Schnitt</translation>
    </message>
</context>
<context>
    <name>SlideOverlay</name>
    <message>
        <source>beside {letters}</source>
        <translation>neben {letters}</translation>
    </message>
    <message>
        <source>letter {letter}</source>
        <translation>Buchstabe {letter}</translation>
    </message>
</context>
<context>
    <name>SlideShow</name>
    <message>
        <source>&amp;Back</source>
        <translation>Zu&amp;rück</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>Sch&amp;ließen</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Schritt {number} von {count}</translation>
    </message>
    <message>
        <source>Explai&amp;n more</source>
        <translation>&amp;Mehr erklären</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation>Reihe {row}, Spalte {column}</translation>
    </message>
    <message>
        <source>{letter} (the {number} at {place})</source>
        <translation>{letter} (die {number} in {place})</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>sicher</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>nachweislich eine Mine</translation>
    </message>
    <message>
        <source>may be a mine</source>
        <translation>vielleicht eine Mine</translation>
    </message>
    <message>
        <source>known to be safe</source>
        <translation>als sicher bekannt</translation>
    </message>
    <message>
        <source>known mine</source>
        <translation>bekannte Mine</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>als sicher angenommen</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>angenommene Mine</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>falsche Fahne</translation>
    </message>
    <message>
        <source>cannot be right</source>
        <translation>kann nicht stimmen</translation>
    </message>
    <message>
        <source>the cell that you opened</source>
        <translation>das Feld, das du aufgedeckt hast</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>dein Zug</translation>
    </message>
    <message>
        <source>advised guess</source>
        <translation>empfohlener Rateversuch</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>sicherster Rateversuch</translation>
    </message>
    <message>
        <source>would tell you nothing new</source>
        <translation>würde dir nichts Neues verraten</translation>
    </message>
    <message>
        <source>a 50/50 that cannot be avoided</source>
        <translation>ein 50/50, das sich nicht vermeiden lässt</translation>
    </message>
    <message>
        <source>outlined, needs a guess</source>
        <translation>umrandet, hier muss man raten</translation>
    </message>
    <message>
        <source>{place}: {mark}.</source>
        <translation>{place}: {mark}.</translation>
    </message>
</context>
<context>
    <name>SolverQuery</name>
    <message>
        <source>The solver stopped unexpectedly. Please try again.</source>
        <translation>Die Berechnung wurde unerwartet beendet. Bitte versuch es noch einmal.</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Mut&amp;e</source>
        <translation>St&amp;umm</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Geräusche</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>&amp;Geräusche</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>Lautstärke der Geräusche</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Musik</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>Lautstärke der Musik</translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation>Beides st&amp;umm</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation>Es gibt keinen Ton, weil die Multimedia-Bibliothek von Qt nicht geladen werden kann.</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>Es gibt keinen Ton, weil kein Audiogerät gefunden wurde.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>revealed mine</source>
        <translation>gezeigte Mine</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>hidden number</source>
        <translation>verborgene Zahl</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>explodierte Mine</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>falsche Fahne</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation>ursprüngliches erstes Feld</translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation>{number}&#xa0;% Minenrisiko</translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation>{content}, Reihe {row}, Spalte {column}</translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation>Oben: {above}. Links: {left}. Rechts: {right}. Unten: {below}.</translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>{content} einmal</numerusform>
            <numerusform>{content} %Ln-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation>Reihe {row}, ab Spalte {column}: {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>Eine Fahne zu viel.</numerusform>
            <numerusform>%Ln Fahnen zu viel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>Noch eine Mine.</numerusform>
            <numerusform>Noch %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>Noch eine Sekunde.</numerusform>
            <numerusform>Noch %Ln Sekunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>Eine Sekunde gespielt.</numerusform>
            <numerusform>%Ln Sekunden gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation>Spielfeld, {size}</translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>Ein Feld aufgedeckt.</numerusform>
            <numerusform>%Ln Felder aufgedeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation>Fahne gesetzt.</translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation>Fragezeichen gesetzt.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>Markierung entfernt.</translation>
    </message>
    <message>
        <source>Defused! You had to guess, so you play on.</source>
        <translation>Entschärft! Du musstest raten, also spielst du weiter.</translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>Du hast eine Mine getroffen.</numerusform>
            <numerusform>Du hast %Ln Minen getroffen.</numerusform>
        </translation>
    </message>
    <message>
        <source>defused mine</source>
        <translation>entschärfte Mine</translation>
    </message>
    <message>
        <source>A flag at that number is wrong.</source>
        <translation>Eine Fahne an dieser Zahl ist falsch.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Keine Änderung.</translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation>Auf diesem Feld steht eine Fahne. Entferne sie zuerst.</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>Nichts aufgedeckt.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a spoken list</comment>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>Sprint</name>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
</context>
<context>
    <name>SprintPage</name>
    <message>
        <source>&amp;Another sprint</source>
        <translation>&amp;Neuer Sprint</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>Sch&amp;ließen</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>%Ln gelöst</numerusform>
            <numerusform>%Ln gelöst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Decke %Ln sicheres Feld auf.</numerusform>
            <numerusform>Decke %Ln sichere Felder auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>Ein neuer Bestwert!</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Nicht gelöst</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Bisheriger Bestwert</translation>
    </message>
    <message>
        <source>✗ That cell was not certain.</source>
        <translation>✗ Dieses Feld war nicht sicher.</translation>
    </message>
    <message>
        <source>Solve as many as you can in a minute. A miss costs {seconds} s.</source>
        <translation>Löse in einer Minute so viele wie möglich. Ein Fehler kostet {seconds} s.</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>There is no saved game to resume.</source>
        <translation>Es gibt kein gespeichertes Spiel zum Fortsetzen.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>&amp;Mods (extra rules)…</source>
        <translation>&amp;Mods (Extraregeln)…</translation>
    </message>
    <message>
        <source>&amp;Drills (puzzles)</source>
        <translation>Auf&amp;gaben</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>Statisti&amp;k</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>Decke alle Felder auf, unter denen keine Mine liegt.</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>A&amp;nfänger</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>&amp;Fortgeschritten</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>E&amp;xperte</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>Ben&amp;utzerdefiniert…</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>Noch keine Bestzeit</translation>
    </message>
    <message>
        <source>{done} of {count} done. Next: {title}</source>
        <translation>{done} von {count} geschafft. Weiter: {title}</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>Spielen &amp;lernen</translation>
    </message>
    <message>
        <source>Three short lessons are enough to begin.</source>
        <translation>Drei kurze Lektionen reichen für den Anfang.</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>Weiters&amp;pielen</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation>qtmines kann nicht starten.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>S&amp;tatistik…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Eindeutige Mine</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Unnötig geraten</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Raten war nötig</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Falsche Fahne</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Nicht beurteilt</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Aufgegeben</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>F&amp;ortschritt</translation>
    </message>
    <message>
        <source>Rec&amp;ords</source>
        <translation>Re&amp;korde</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Sittings</source>
        <translation>S&amp;itzungen</translation>
    </message>
    <message>
        <source>Lost &amp;time</source>
        <translation>&amp;Zeitverlust</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>Überbli&amp;ck</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Ansehen</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>Das bin ich…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>R&amp;ace</source>
        <translation>Re&amp;nnen</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-Dateien</translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation>Der Verlauf wurde exportiert.</translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation>Die ganze Statistik und alle Replays löschen?</translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation>Eine Sicherungskopie bleibt erhalten.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation>Der Verlauf wurde gelöscht. Die Sicherungskopie liegt hier:</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Das hat nicht geklappt.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won in {time}</source>
        <translation>Gewonnen in {time}</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Du hast eine Mine getroffen</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>Neue Bestzeit!</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>Platz {rank} von {wins} Siegen, {gap} hinter deiner Bestzeit</translation>
    </message>
    <message>
        <source>Your best flagless time!</source>
        <translation>Deine Bestzeit ohne Fahnen!</translation>
    </message>
    <message>
        <source>Your best 3BV/s!</source>
        <translation>Deine besten 3BV/s!</translation>
    </message>
    <message>
        <source>Your best efficiency!</source>
        <translation>Deine beste Effizienz!</translation>
    </message>
    <message>
        <source>Your best time at 3BV {bbbv}!</source>
        <translation>Deine Bestzeit bei 3BV {bbbv}!</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no best time.</source>
        <translation>Mit Hilfe zählt ein Sieg auch, aber nicht als Bestzeit.</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>Eine Übung zählt nicht als Bestzeit</translation>
    </message>
    <message>
        <source>A game won by its first click sets no best time</source>
        <translation>Ein Sieg mit dem ersten Klick zählt nicht als Bestzeit</translation>
    </message>
    <message>
        <source>played on {date}</source>
        <translation>gespielt am {date}</translation>
    </message>
    <message>
        <source>no guess needed</source>
        <translation>hier musst du nie raten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>%Ln Mine entschärft</numerusform>
            <numerusform>%Ln Minen entschärft</numerusform>
        </translation>
    </message>
    <message>
        <source>Click anywhere to begin. The ringed cell opens first.</source>
        <translation>Klicke irgendwohin, um zu beginnen. Das Feld mit dem Ring öffnet sich zuerst.</translation>
    </message>
    <message>
        <source>A number tells how many mines touch its cell, corners too. Open every cell that is not a mine.</source>
        <translation>Eine Zahl sagt, wie viele Minen ihr Feld berühren, auch an den Ecken. Decke jedes Feld ohne Mine auf.</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Flag mode: a click places a flag. Switch it off to open cells.</source>
        <translation>Fahnenmodus: Ein Klick setzt eine Fahne. Schalte ihn aus, um Felder aufzudecken.</translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation>Der Ring zeigt das ursprüngliche erste Feld.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation>Ein Klick deckt ein Feld auf, ein Rechtsklick setzt eine Fahne.</translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation>Es sind nur noch Minen übrig. Markiere alle, um zu gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>%Ln Mine getroffen</numerusform>
            <numerusform>%Ln Minen getroffen</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win at {kind}!</source>
        <translation>Dein erster Sieg: {kind}!</translation>
    </message>
    <message>
        <source>With help, it sets no best time.</source>
        <translation>Mit Hilfe zählt das nicht als Bestzeit.</translation>
    </message>
    <message>
        <source>A new best time, by {gap}!</source>
        <translation>Neue Bestzeit, {gap} schneller!</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <translation>Deine Bestzeit ist {time}.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>No games yet. Your wins and your best times will be here.</source>
        <translation>Noch keine Spiele. Hier stehen bald deine Siege und Bestzeiten.</translation>
    </message>
    <message>
        <source>Play a &amp;game</source>
        <translation>Ein Spiel spiele&amp;n</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Bestzeiten</translation>
    </message>
    <message>
        <source>Days that you played</source>
        <translation>Deine Spieltage</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>und %Ln zur Übung</numerusform>
            <numerusform>und %Ln zur Übung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>%Ln mit Hilfe</numerusform>
            <numerusform>%Ln mit Hilfe</numerusform>
        </translation>
    </message>
    <message>
        <source>without help</source>
        <translation>ohne Hilfe</translation>
    </message>
    <message>
        <source>Win without help to set one.</source>
        <translation>Gewinne ohne Hilfe, dann steht hier eine Zeit.</translation>
    </message>
    <message>
        <source>Imported games are not counted on this page.</source>
        <translation>Importierte Spiele zählen auf dieser Seite nicht.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>noch keine</translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message>
        <source>The mean of this player’s recent wins. The thin bar shows it.</source>
        <translation>Der Schnitt der letzten Siege dieses Spielers. Der dünne Balken zeigt ihn.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dieses Spiel</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Sonst</translation>
    </message>
</context>
<context>
    <name>TimeParts</name>
    <message>
        <source>Opening clicks</source>
        <translation>Startklicks</translation>
    </message>
    <message>
        <source>The quick, blind clicks with which the game began.</source>
        <translation>Die schnellen, blinden Klicks, mit denen das Spiel begann.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Im Takt</translation>
    </message>
    <message>
        <source>Your useful clicks, at your usual beat.</source>
        <translation>Deine nützlichen Klicks, in deinem üblichen Takt.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>The time for moving to a cell that is further away.</source>
        <translation>Die Zeit für den Weg zu einem entfernteren Feld.</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Zögern</translation>
    </message>
    <message>
        <source>All that a click took beyond your beat and its travel.</source>
        <translation>Alles, was ein Klick über Takt und Weg hinaus gedauert hat.</translation>
    </message>
    <message>
        <source>Extra clicks</source>
        <translation>Extraklicks</translation>
    </message>
    <message>
        <source>Clicks that solved no 3BV, and flags that no chord used.</source>
        <translation>Klicks, die kein 3BV gelöst haben, und Fahnen ohne Rundum-Klick.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>Fahnenmodus</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>Verbleibende Minen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Open a Board or Replay</source>
        <translation>Spielfeld oder Replay öffnen</translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation>Spielfelder und Replays</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>„{name}“ lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>What you pasted cannot be used.</source>
        <translation>Das Eingefügte lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>Replay speichern</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Replays for other programs</source>
        <translation>Replays für andere Programme</translation>
    </message>
    <message>
        <source>Boards for other programs</source>
        <translation>Spielfelder für andere Programme</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>Das Replay wurde gespeichert.</translation>
    </message>
    <message>
        <source>Your game still sets no best time.</source>
        <translation>Dein Spiel zählt trotzdem nicht als Bestzeit.</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation>„{name}“ lässt sich nicht speichern.</translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation>Der Spielfeld-Code ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>It shows the mines, so your game sets no best time.</source>
        <translation>Das zeigt die Minen, also zählt dein Spiel nicht als Bestzeit.</translation>
    </message>
</context>
<context>
    <name>Trends</name>
    <message>
        <source>Time against 3BV</source>
        <translation>Zeit nach 3BV</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Unnötig geraten je Spiel</translation>
    </message>
    <message>
        <source>3BV {bbbv}</source>
        <translation>3BV {bbbv}</translation>
    </message>
    <message>
        <source>Wins: {count}. The line is the average of {span}.</source>
        <translation>Siege: {count}. Die Linie ist der Schnitt aus je {span}.</translation>
    </message>
    <message>
        <source>Games: {count}. The line is the average of {span}.</source>
        <translation>Spiele: {count}. Die Linie ist der Schnitt aus je {span}.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>{date}: {value}</source>
        <translation>{date}: {value}</translation>
    </message>
    <message>
        <source>{date}: {value}, average {average}</source>
        <translation>{date}: {value}, im Schnitt {average}</translation>
    </message>
    <message>
        <source>There are too few games for an average.</source>
        <translation>Für einen Schnitt sind es zu wenige Spiele.</translation>
    </message>
    <message>
        <source>It went from {first} to {last}. Its lowest was {low}, and its highest {high}.</source>
        <translation>Der Wert ging von {first} auf {last}. Am niedrigsten war er mit {low}, am höchsten mit {high}.</translation>
    </message>
    <message>
        <source>After six wins, you will see here whether you are getting faster.</source>
        <translation>Nach sechs Siegen siehst du hier, ob du schneller wirst.</translation>
    </message>
    <message>
        <source>No change: the last {count} wins average {time}, much like the {count} before.</source>
        <translation>Gleichbleibend: Die letzten {count} Siege dauerten im Schnitt {time}, etwa wie die {count} davor.</translation>
    </message>
    <message>
        <source>Faster: the last {count} wins average {time}, {gap} less than the {count} before.</source>
        <translation>Schneller: Die letzten {count} Siege dauerten im Schnitt {time}, {gap} weniger als die {count} davor.</translation>
    </message>
    <message>
        <source>Slower: the last {count} wins average {time}, {gap} more than the {count} before.</source>
        <translation>Langsamer: Die letzten {count} Siege dauerten im Schnitt {time}, {gap} mehr als die {count} davor.</translation>
    </message>
</context>
<context>
    <name>WaitPage</name>
    <message>
        <source>C&amp;ancel</source>
        <translation>Abbr&amp;echen</translation>
    </message>
    <message>
        <source>Making a board without guessing…</source>
        <translation>Ein Spielfeld ohne Raten wird erzeugt…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Fortgeschritten</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Benutzerdefiniert</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Daily board of {date}</source>
        <translation>Tagesspiel vom {date}</translation>
    </message>
    <message>
        <source>{mod} {seconds} s</source>
        <translation>{mod} {seconds} s</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln Mine</numerusform>
            <numerusform>{width} × {height}, %Ln Minen</numerusform>
        </translation>
    </message>
    <message>
        <source>safe first click</source>
        <translation>sicherer erster Klick</translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation>ungeschützter erster Klick</translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation>ohne Raten</translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation>ohne Raten, leichte Logik</translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation>ohne Raten, mittlere Logik</translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation>ohne Raten, schwere Logik</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>Bestzeit: {time}</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
</context>
</TS>
