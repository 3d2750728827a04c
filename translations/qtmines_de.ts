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
        <source>About qtmines</source>
        <translation>Über qtmines</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Copy Position</source>
        <translation>Stellung &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>Spielfeld &amp;wiederholen</translation>
    </message>
    <message>
        <source>Re&amp;veal a Mine</source>
        <translation>Eine Mine &amp;zeigen</translation>
    </message>
    <message>
        <source>Mo&amp;ds…</source>
        <translation>M&amp;ods…</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>S&amp;tumm</translation>
    </message>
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
        <source>&amp;Beginner</source>
        <translation>&amp;Anfänger</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>&amp;Fortgeschritten</translation>
    </message>
    <message>
        <source>&amp;Expert</source>
        <translation>&amp;Experte</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Benutzerdefiniert…</translation>
    </message>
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
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>Über &amp;qtmines</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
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
    <name>Controller</name>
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
    <name>Exchange</name>
    <message>
        <source>Open a Board</source>
        <translation>Spielfeld öffnen</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Spielfelder</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>„{name}“ lässt sich nicht öffnen.</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Spiele Minesweeper. Mit einer Datei oder einer Spieloption geht es direkt zum Spielfeld.</translation>
    </message>
    <message>
        <source>a layout to play</source>
        <translation>ein Minenplan, der gespielt werden soll</translation>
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
        <source>make the first board from this number</source>
        <translation>das erste Spielfeld aus dieser Zahl erzeugen</translation>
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
    <name>Footer</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Reveal a mine</source>
        <translation>Mine zeigen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Retry this board</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>Startseite</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>Schwierigkeit ä&amp;ndern</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Neu sta&amp;rten</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Dasselbe S&amp;pielfeld</translation>
    </message>
    <message>
        <source>E&amp;xit to the start screen</source>
        <translation>&amp;Zur Startseite</translation>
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
    <name>Hud</name>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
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
    <name>MainWindow</name>
    <message>
        <source>You won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Verloren</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation>Zahlen verblassen</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>A quarter fewer mines</source>
        <translation>Ein Viertel weniger Minen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>A quarter more mines</source>
        <translation>Ein Viertel mehr Minen</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Auf Zeit</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>Gewinne, bevor die Zeit abläuft</translation>
    </message>
    <message>
        <source>No Fail</source>
        <translation>Unverwundbar</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>Eine Mine beendet das Spiel nicht</translation>
    </message>
    <message>
        <source>Flag All</source>
        <translation>Alle Fahnen</translation>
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
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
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
        <source>&amp;First click:</source>
        <translation>&amp;Erster Klick:</translation>
    </message>
    <message>
        <source>A left &amp;click on a number chords</source>
        <translation>Lin&amp;ksklick auf eine Zahl deckt ihre Nachbarn auf</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>&amp;Fragezeichen verwenden</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>S&amp;tartseite überspringen</translation>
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
        <source>All files</source>
        <translation>Alle Dateien</translation>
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
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>Die Datei ist zu groß: Erlaubt sind höchstens {limit} MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board in text.</source>
        <translation>Die Datei enthält Binärdaten, kein Spielfeld in Textform.</translation>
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
</context>
<context>
    <name>SoundBar</name>
    <message>
        <source>Sound effects</source>
        <translation>Geräusche</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>Lautstärke der Geräusche</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>Lautstärke der Musik</translation>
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
    <name>StartScreen</name>
    <message>
        <source>Mods</source>
        <translation>Mods</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>Decke alle Felder auf, unter denen keine Mine liegt.</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Benutzerdefiniert…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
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
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
</context>
</TS>
