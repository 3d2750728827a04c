<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>About</name>
    <message>
        <source>About qtmines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;Board Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste &amp;and Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mo&amp;ds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In-Game &amp;Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch This Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flag Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Asker</name>
    <message>
        <source>The solver stopped unexpectedly. Please try again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>You have already found every mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{density}, the most that fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginner has {beginner}, Expert {expert}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dealer</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DialogOpener</name>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>Open a Board or Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no board code or layout that can be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shows the mines, so this game now counts as practice.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a board to play, or a replay to watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show this help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Footer</name>
    <message>
        <source>&amp;Take it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lose the replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making a board without guessing…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>C&amp;ontinue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xit to the start screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GamesModel</name>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3BV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{result} (practice)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mines lie under some of the cells. Open all the other cells, and you win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to open it. Its number says how many of the eight cells around it are mines. When you know that a cell is a mine, right-click to put a flag on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a number has that many flags around it, click the number to open all its other neighbours at once. This is called a chord.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you are stuck, press Explain. Each press tells you a little more. Turn on No guessing for boards that never need luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With only one button, use flag mode at the foot of the window: a click then places a flag. On a touch screen, a long press places one too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Tab to cancel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Open the cell, or chord on a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>You won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hi&amp;dden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eas&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quarter fewer mines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&amp;ard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quarter more mines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ModsPanel</name>
    <message>
        <source>&amp;No guessing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Flag mode is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OddsMaker</name>
    <message>
        <source>Probabilities are off under Hidden, since they give numbers away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Best times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won without flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean efficiency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provable mine: {count} ({share})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needless guess: {count} ({share})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced guess: {count} ({share})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong flag: {count} ({share})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of time: {count} ({share})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not judged: {count} ({share})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abandoned: {count} ({share})</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot of your winning times. The table below lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best of these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A left &amp;click on a number chords</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a &amp;picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Latest wins</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>So row {row}, column {column} is a mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So row {row}, column {column} is safe, and its flag is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So row {row}, column {column} is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell is certain to be safe, so you have to guess. The safest is row {row}, column {column}, with a {risk} chance of a mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This position is too tangled to work out. There may still be a safe move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no need to guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell was certain to be safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chord trusted a wrong flag, and so opened a mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flag at row {row}, column {column} had no mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell you opened had a {risk} chance of a mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no better choice: that was bad luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest was {risk}, at row {row}, column {column}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the highlighted numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the {number} at row {row}, column {column}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See also the {number} at row {row}, column {column}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other numbers settle the marked mines and rule out some cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your flags on the marked mines are right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marked mines follow from the numbers around them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blank at row {row}, column {column} touches no mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} already has its %Ln mine(s): its other neighbours are safe.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} touches only %Ln covered cell(s), which must be mines.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} has only %Ln cell(s) left for its mines.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the {number} at row {row}, column {column} with the {other_number} at row {other_row}, column {other_column}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Besides its known mines, the first number allows just %Ln in the shared cells.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number allows just %Ln mine(s) in the cells they share.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The second needs %Ln more, so its remaining cells are mines.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number has room for only %Ln mine(s) outside the cells they share.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the shared cells hold %Ln mine(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number can only have its %Ln mine(s) in the cells they share.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>With its known mines, that is all the second needs: its other neighbours are safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is all the second needs: its other neighbours are safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever the other mines went, a highlighted number would be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the highlighted numbers from there, and the {number} at row {row}, column {column} gets too many mines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the highlighted numbers from there, and the {number} at row {row}, column {column} gets too few mines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes all the numbers together, and the count of mines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every mine on the board is accounted for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln mine(s) left besides the known ones.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Then the numbers would call for more mines than that, or fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highlighted numbers need that many, so no other cell can have one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That many cannot fit in the other covered cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that row {row}, column {column} were a mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that row {row}, column {column} were safe.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Previous move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moment of the replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>revealed mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>question mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>highlighted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>safe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a spoken list</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>There is no saved game to resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only games won without &amp;flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far there are only practice games, which do not count. Play a new board without hints to begin your statistics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No games yet. Finish one, and your best times, streaks and replays will be here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Sound effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Replay: won in {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>★ New best time: {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3BV {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{speed} 3BV/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{share} efficiency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on pace for {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s) used</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{mod} {seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>safe first click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
