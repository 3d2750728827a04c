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
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Erklären</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>&amp;Mine zeigen</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>&amp;Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>Du hast schon alle Minen gefunden.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>Decke zuerst ein Feld auf. Dann kann eine Mine gezeigt werden.</translation>
    </message>
    <message>
        <source>The move has been taken back. This game now counts as practice.</source>
        <translation>Der Zug ist zurückgenommen. Dieses Spiel zählt jetzt als Übung.</translation>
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
        <source>Open the cell, or chord on a number</source>
        <translation>Aufdecken oder Rundum-Klick auf eine Zahl</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Fahne setzen oder entfernen</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Nach unten</translation>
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
        <source>A page up</source>
        <translation>Eine Seite nach oben</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>Eine Seite nach unten</translation>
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
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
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
        <source>Density:</source>
        <translation>Dichte:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>{density}, the most that fit</source>
        <translation>{density}, mehr passen nicht</translation>
    </message>
    <message>
        <source>Beginner has {beginner}, Expert {expert}.</source>
        <translation>Zum Vergleich: Anfänger {beginner}, Experte {expert}.</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>Bei „Verborgen“ gibt es keine Erklärungen, weil sie Zahlen verraten würden.</translation>
    </message>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>Decke zuerst ein Feld auf. Dann gibt es Zahlen zum Knobeln.</translation>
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
        <source>&amp;Copy Position</source>
        <translation>Stellung &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Board Code</source>
        <translation>Spielfeld-&amp;Code kopieren</translation>
    </message>
    <message>
        <source>Paste &amp;and Play</source>
        <translation>E&amp;infügen und spielen</translation>
    </message>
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
        <source>The clipboard holds no board code or layout that can be used.</source>
        <translation>Die Zwischenablage enthält keinen brauchbaren Spielfeld-Code oder Minenplan.</translation>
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
        <source>The replay has been saved.</source>
        <translation>Das Replay wurde gespeichert.</translation>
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
        <source>It shows the mines, so this game now counts as practice.</source>
        <translation>Das verrät die Minen, darum zählt dieses Spiel jetzt als Übung.</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Spiele Minesweeper. Mit einer Datei oder einer Spieloption geht es direkt zum Spielfeld.</translation>
    </message>
    <message>
        <source>a board to play, or a replay to watch</source>
        <translation>ein Spielfeld zum Spielen oder ein Replay zum Ansehen</translation>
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
    <name>GameController</name>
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
    <name>GameMenu</name>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>Schwierigkeit ä&amp;ndern</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>Neues Sp&amp;iel</translation>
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
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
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
        <source>Mines lie under some of the cells. Open all the other cells, and you win.</source>
        <translation>Unter manchen Feldern liegen Minen. Decke alle anderen Felder auf, dann gewinnst du.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Its number says how many of the eight cells around it are mines. When you know that a cell is a mine, right-click to put a flag on it.</source>
        <translation>Klicke auf ein Feld, um es aufzudecken. Seine Zahl sagt, wie viele der acht Felder ringsum Minen sind. Weißt du, dass ein Feld eine Mine ist, setze mit einem Rechtsklick eine Fahne darauf.</translation>
    </message>
    <message>
        <source>When a number has that many flags around it, click the number to open all its other neighbours at once. This is called a chord.</source>
        <translation>Stehen um eine Zahl so viele Fahnen, wie sie angibt, klicke auf die Zahl: Das deckt alle ihre anderen Nachbarn auf einmal auf. Das nennt man Rundum-Klick.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain. Each press tells you a little more. Turn on No guessing for boards that never need luck.</source>
        <translation>Kommst du nicht weiter, drücke „Erklären“. Jedes Mal erfährst du etwas mehr. Mit „Ohne Raten“ bekommst du Spielfelder, für die du nie Glück brauchst.</translation>
    </message>
    <message>
        <source>With only one button, press the flag above the board: a click then places a flag. On a touch screen, a long press places one too.</source>
        <translation>Hast du nur eine Maustaste, drücke die Fahne über dem Spielfeld: Dann setzt ein Klick eine Fahne. Auf einem Touchscreen geht das auch mit langem Drücken.</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Tab to cancel.</source>
        <translation>Drücke die Taste für „{command}“ oder Tab zum Abbrechen.</translation>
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
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
</context>
<context>
    <name>MarkOverlay</name>
    <message>
        <source>highlighted</source>
        <translation>hervorgehoben</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>sicher</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>kleinstes Risiko</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>nachweislich eine Mine</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>falsche Fahne</translation>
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
        <source>On pace for</source>
        <translation>Hochgerechnet</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>So lange hätte das ganze Spielfeld bei diesem Tempo gedauert.</translation>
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
        <source>Win before the time is up</source>
        <translation>Gewinne, bevor die Zeit abläuft</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>Eine Mine beendet das Spiel nicht</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>Markiere jede Mine, um zu gewinnen</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>Mods</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>Ein laufendes Spiel behält seine Mods.</translation>
    </message>
</context>
<context>
    <name>ModsPanel</name>
    <message>
        <source>&amp;No guessing</source>
        <translation>&amp;Ohne Raten</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>Logik allein genügt</translation>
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
        <source>&amp;Flag Mode</source>
        <translation>Fa&amp;hnenmodus</translation>
    </message>
    <message>
        <source>A left &amp;click on a number chords</source>
        <translation>Lin&amp;ksklick auf eine Zahl deckt ihre Nachbarn auf</translation>
    </message>
    <message>
        <source>A chord flags neigh&amp;bours that must all be mines</source>
        <translation>Rundum-Klick setzt Fahnen, wenn alle Nach&amp;barn Minen sind</translation>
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
        <source>Play &amp;Again</source>
        <translation>&amp;Neues Spiel</translation>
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
        <source>Mo&amp;ds…</source>
        <translation>M&amp;ods…</translation>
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
    <name>Overview</name>
    <message>
        <source>Best times</source>
        <translation>Bestzeiten</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Warum du verloren hast</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Aktuelle Serie</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Won without flags</source>
        <translation>Siege ohne Fahnen</translation>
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
        <source>Mean efficiency</source>
        <translation>Effizienz im Schnitt</translation>
    </message>
    <message>
        <source>Provable mine: {count} ({share})</source>
        <translation>Erkennbare Mine: {count} ({share})</translation>
    </message>
    <message>
        <source>Needless guess: {count} ({share})</source>
        <translation>Unnötig geraten: {count} ({share})</translation>
    </message>
    <message>
        <source>Forced guess: {count} ({share})</source>
        <translation>Raten war nötig: {count} ({share})</translation>
    </message>
    <message>
        <source>Wrong flag: {count} ({share})</source>
        <translation>Falsche Fahne: {count} ({share})</translation>
    </message>
    <message>
        <source>Out of time: {count} ({share})</source>
        <translation>Zeit abgelaufen: {count} ({share})</translation>
    </message>
    <message>
        <source>Not judged: {count} ({share})</source>
        <translation>Nicht bewertet: {count} ({share})</translation>
    </message>
    <message>
        <source>Abandoned: {count} ({share})</source>
        <translation>Aufgegeben: {count} ({share})</translation>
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
        <source>In-Game &amp;Menu</source>
        <translation>Spiel&amp;menü</translation>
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
    <name>Plot</name>
    <message>
        <source>Plot of your winning times. The table below lists them.</source>
        <translation>Diagramm der Zeiten deiner Siege. Die Tabelle darunter listet sie auf.</translation>
    </message>
    <message>
        <source>Latest wins</source>
        <translation>Letzte Siege</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Best of these</source>
        <translation>Bestzeit dieser Siege</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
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
        <source>Probabilities are off under Hidden, since they give numbers away.</source>
        <translation>Bei „Verborgen“ gibt es keine Wahrscheinlichkeiten, weil sie Zahlen verraten.</translation>
    </message>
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
        <source>The history was damaged, and has been rebuilt. Games saved: {saved}. Games lost: {lost}. The damaged file has been kept as {path}.</source>
        <translation>Der Verlauf war beschädigt und wurde wiederhergestellt. Gerettete Spiele: {saved}. Verlorene Einträge: {lost}. Die beschädigte Datei wurde als {path} aufbewahrt.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games saved: {saved}. Games lost: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>Ein Teil des Verlaufs fehlte, der Rest wurde wiederhergestellt. Gerettete Spiele: {saved}. Verlorene Einträge: {lost} oder mehr. Die beschädigte Datei wurde als {path} aufbewahrt.</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Latest wins</source>
        <translation>Letzte Siege</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>So row {row}, column {column} is a mine.</source>
        <translation>Also liegt in Reihe {row}, Spalte {column} eine Mine.</translation>
    </message>
    <message>
        <source>So row {row}, column {column} is safe, and its flag is wrong.</source>
        <translation>Also ist Reihe {row}, Spalte {column} sicher, und die Fahne dort ist falsch.</translation>
    </message>
    <message>
        <source>So row {row}, column {column} is safe.</source>
        <translation>Also ist Reihe {row}, Spalte {column} sicher.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>Alle noch verdeckten Felder sind Minen. Markiere sie alle.</translation>
    </message>
    <message>
        <source>No cell is certain to be safe, so you have to guess. The safest is row {row}, column {column}, where the chance of a mine is {risk}.</source>
        <translation>Kein Feld ist ganz sicher, du musst also raten. Am sichersten ist Reihe {row}, Spalte {column}, mit einem Minenrisiko von {risk}.</translation>
    </message>
    <message>
        <source>This position is too tangled to work out. There may still be a safe move.</source>
        <translation>Diese Stellung ist zu verzwickt zum Durchrechnen. Vielleicht gibt es trotzdem einen sicheren Zug.</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>Eine deiner Fahnen steht auf einem Feld, das sicher sein muss.</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>Es gibt einen sicheren Zug: Du musst nicht raten.</translation>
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
        <source>Another cell was safe.</source>
        <translation>Ein anderes Feld war sicher.</translation>
    </message>
    <message>
        <source>No cell was certain to be safe.</source>
        <translation>Kein Feld war ganz sicher.</translation>
    </message>
    <message>
        <source>The chord trusted a wrong flag, and so opened a mine.</source>
        <translation>Der Rundum-Klick hat sich auf eine falsche Fahne verlassen und so eine Mine aufgedeckt.</translation>
    </message>
    <message>
        <source>The flag at row {row}, column {column} had no mine.</source>
        <translation>Unter der Fahne in Reihe {row}, Spalte {column} lag keine Mine.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>Die Stellung war zu verzwickt, um zu sagen, ob ein Feld sicher war.</translation>
    </message>
    <message>
        <source>The chance of a mine in the cell you opened was {risk}.</source>
        <translation>Dein Feld hatte ein Minenrisiko von {risk}.</translation>
    </message>
    <message>
        <source>There was no better choice: that was bad luck.</source>
        <translation>Es gab keine bessere Wahl: Das war Pech.</translation>
    </message>
    <message>
        <source>The lowest was {risk}, at row {row}, column {column}.</source>
        <translation>Das kleinste Risiko war {risk}, in Reihe {row}, Spalte {column}.</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Zähle die übrigen Minen.</translation>
    </message>
    <message>
        <source>Look at the highlighted numbers.</source>
        <translation>Sieh dir die hervorgehobenen Zahlen an.</translation>
    </message>
    <message>
        <source>Start with the {number} at row {row}, column {column}.</source>
        <translation>Beginne mit der {number} in Reihe {row}, Spalte {column}.</translation>
    </message>
    <message>
        <source>See also the {number} at row {row}, column {column}.</source>
        <translation>Beachte auch die {number} in Reihe {row}, Spalte {column}.</translation>
    </message>
    <message>
        <source>Other numbers settle the marked mines and rule out some cells.</source>
        <translation>Andere Zahlen legen die angezeigten Minen fest und schließen einige Felder aus.</translation>
    </message>
    <message>
        <source>Your flags on the marked mines are right.</source>
        <translation>Deine Fahnen auf den angezeigten Minen stimmen.</translation>
    </message>
    <message>
        <source>The marked mines follow from the numbers around them.</source>
        <translation>Die angezeigten Minen ergeben sich aus den Zahlen ringsum.</translation>
    </message>
    <message>
        <source>The blank at row {row}, column {column} touches no mine.</source>
        <translation>Das leere Feld in Reihe {row}, Spalte {column} grenzt an keine Mine.</translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} already has its %Ln mine(s): its other neighbours are safe.</source>
        <translation>
            <numerusform>Die {number} in Reihe {row}, Spalte {column} hat ihre Mine schon: Ihre anderen Nachbarn sind sicher.</numerusform>
            <numerusform>Die {number} in Reihe {row}, Spalte {column} hat ihre %Ln Minen schon: Ihre anderen Nachbarn sind sicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} touches only %Ln covered cell(s), which must be mines.</source>
        <translation>
            <numerusform>Die {number} in Reihe {row}, Spalte {column} grenzt nur an ein verdecktes Feld: Das muss eine Mine sein.</numerusform>
            <numerusform>Die {number} in Reihe {row}, Spalte {column} grenzt nur an %Ln verdeckte Felder: Das müssen Minen sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} has only %Ln cell(s) left for its mines.</source>
        <translation>
            <numerusform>Der {number} in Reihe {row}, Spalte {column} bleibt nur ein Feld für ihre Mine.</numerusform>
            <numerusform>Der {number} in Reihe {row}, Spalte {column} bleiben nur %Ln Felder für ihre Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the {number} at row {row}, column {column} with the {other_number} at row {other_row}, column {other_column}.</source>
        <translation>Vergleiche die {number} in Reihe {row}, Spalte {column} mit der {other_number} in Reihe {other_row}, Spalte {other_column}.</translation>
    </message>
    <message numerus="yes">
        <source>Besides its known mines, the first number allows just %Ln in the shared cells.</source>
        <translation>
            <numerusform>Neben ihren bekannten Minen erlaubt die erste Zahl nur noch eine in den gemeinsamen Feldern.</numerusform>
            <numerusform>Neben ihren bekannten Minen erlaubt die erste Zahl nur noch %Ln in den gemeinsamen Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number allows just %Ln mine(s) in the cells they share.</source>
        <translation>
            <numerusform>Die erste Zahl erlaubt nur eine Mine in den gemeinsamen Feldern.</numerusform>
            <numerusform>Die erste Zahl erlaubt nur %Ln Minen in den gemeinsamen Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The second needs %Ln more, so its remaining cells are mines.</source>
        <translation>
            <numerusform>Die zweite braucht noch eine, also ist ihr übriges Feld eine Mine.</numerusform>
            <numerusform>Die zweite braucht noch %Ln, also sind ihre übrigen Felder Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number has room for only %Ln mine(s) outside the cells they share.</source>
        <translation>
            <numerusform>Die erste Zahl hat außerhalb der gemeinsamen Felder nur Platz für eine Mine.</numerusform>
            <numerusform>Die erste Zahl hat außerhalb der gemeinsamen Felder nur Platz für %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the shared cells hold %Ln mine(s).</source>
        <translation>
            <numerusform>Also liegt in den gemeinsamen Feldern eine Mine.</numerusform>
            <numerusform>Also liegen in den gemeinsamen Feldern %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number can only have its %Ln mine(s) in the cells they share.</source>
        <translation>
            <numerusform>Die Mine der ersten Zahl kann nur in den gemeinsamen Feldern liegen.</numerusform>
            <numerusform>Die %Ln Minen der ersten Zahl können nur in den gemeinsamen Feldern liegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>With its known mines, that is all the second needs: its other neighbours are safe.</source>
        <translation>Mit ihren bekannten Minen hat die zweite damit genug: Ihre anderen Nachbarn sind sicher.</translation>
    </message>
    <message>
        <source>That is all the second needs: its other neighbours are safe.</source>
        <translation>Mehr braucht die zweite nicht: Ihre anderen Nachbarn sind sicher.</translation>
    </message>
    <message>
        <source>Wherever the other mines went, a highlighted number would be wrong.</source>
        <translation>Egal, wo die anderen Minen lägen: Eine hervorgehobene Zahl wäre falsch.</translation>
    </message>
    <message>
        <source>Follow the highlighted numbers from there, and the {number} at row {row}, column {column} gets too many mines.</source>
        <translation>Folgst du von dort den hervorgehobenen Zahlen, bekommt die {number} in Reihe {row}, Spalte {column} zu viele Minen.</translation>
    </message>
    <message>
        <source>Follow the highlighted numbers from there, and the {number} at row {row}, column {column} gets too few mines.</source>
        <translation>Folgst du von dort den hervorgehobenen Zahlen, bekommt die {number} in Reihe {row}, Spalte {column} zu wenige Minen.</translation>
    </message>
    <message>
        <source>This takes all the numbers together, and the count of mines.</source>
        <translation>Dafür brauchst du alle Zahlen zusammen und die Anzahl der Minen.</translation>
    </message>
    <message>
        <source>Every mine on the board is accounted for.</source>
        <translation>Alle Minen auf dem Spielfeld sind schon bekannt.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln mine(s) left besides the known ones.</source>
        <translation>
            <numerusform>Außer den bekannten ist noch eine Mine übrig.</numerusform>
            <numerusform>Außer den bekannten sind noch %Ln Minen übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then the numbers would call for more mines than that, or fewer.</source>
        <translation>Dann bräuchten die Zahlen mehr oder weniger Minen, als übrig sind.</translation>
    </message>
    <message>
        <source>The highlighted numbers need that many, so no other cell can have one.</source>
        <translation>Genau so viele brauchen die hervorgehobenen Zahlen, also kann kein anderes Feld eine haben.</translation>
    </message>
    <message>
        <source>That many cannot fit in the other covered cells.</source>
        <translation>Dafür reicht der Platz in den anderen verdeckten Feldern nicht.</translation>
    </message>
    <message>
        <source>Suppose that row {row}, column {column} were a mine.</source>
        <translation>Angenommen, in Reihe {row}, Spalte {column} läge eine Mine.</translation>
    </message>
    <message>
        <source>Suppose that row {row}, column {column} were safe.</source>
        <translation>Angenommen, Reihe {row}, Spalte {column} wäre sicher.</translation>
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
        <source>&amp;Play from here</source>
        <translation>Ab h&amp;ier spielen</translation>
    </message>
    <message>
        <source>C&amp;lose the replay</source>
        <translation>Replay sch&amp;ließen</translation>
    </message>
    <message>
        <source>Moment of the replay</source>
        <translation>Zeitpunkt im Replay</translation>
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
        <source>Pre&amp;vious Move</source>
        <translation>&amp;Vorheriger Zug</translation>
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
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>Neues Sp&amp;iel</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>A&amp;nsehen</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Wiederh&amp;olen</translation>
    </message>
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
        <source>A practice game sets no best time</source>
        <translation>Eine Übung zählt nicht als Bestzeit</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>You won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Tasten…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <comment>a button</comment>
        <translation>&amp;Tasten…</translation>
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
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>Du hast eine Mine getroffen.</numerusform>
            <numerusform>Du hast %Ln Minen getroffen.</numerusform>
        </translation>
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
        <source>&amp;Mods…</source>
        <translation>&amp;Mods…</translation>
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
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Art des Spiels</translation>
    </message>
    <message>
        <source>Only games won without &amp;flags</source>
        <translation>Nur Siege ohne &amp;Fahnen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>F&amp;ortschritt</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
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
        <source>So far there are only practice games, which do not count. Play a new board without hints to begin your statistics.</source>
        <translation>Bisher gibt es nur Übungsspiele, und die zählen nicht. Spiele ein neues Spielfeld ohne Tipps, um deine Statistik zu beginnen.</translation>
    </message>
    <message>
        <source>No games yet. Finish one, and your best times, streaks and replays will be here.</source>
        <translation>Noch keine Spiele. Spiele eines zu Ende, dann stehen hier deine Bestzeiten, Serien und Replays.</translation>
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
        <source>★ Your first win, and your best time</source>
        <translation>★ Dein erster Sieg und deine Bestzeit</translation>
    </message>
    <message>
        <source>★ New best time, by {gap}</source>
        <translation>★ Neue Bestzeit, {gap} schneller</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>Platz {rank} von {wins} Siegen, {gap} hinter deiner Bestzeit</translation>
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
    <message numerus="yes">
        <source>%Ln hint(s) used</source>
        <translation>
            <numerusform>%Ln Tipp genutzt</numerusform>
            <numerusform>%Ln Tipps genutzt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>Fahnenmodus</translation>
    </message>
    <message>
        <source>Play again</source>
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
