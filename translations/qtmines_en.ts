<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Analysis</name>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>Logic shows %Ln safe cell.</numerusform>
            <numerusform>Logic shows %Ln safe cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%Ln day(s) in the last four weeks</source>
        <translation>
            <numerusform>%Ln day in the last four weeks</numerusform>
            <numerusform>%Ln days in the last four weeks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name} (%Ln game)</numerusform>
            <numerusform>{name} (%Ln games)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>%Ln try</numerusform>
            <numerusform>%Ln tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Streak: %Ln day</numerusform>
            <numerusform>Streak: %Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>Won in %Ln try.</numerusform>
            <numerusform>Won in %Ln tries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>That is %Ln day in a row!</numerusform>
            <numerusform>That is %Ln days in a row!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Open %Ln safe cell.</numerusform>
            <numerusform>Open %Ln safe cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>“{name}” holds %Ln game.</numerusform>
            <numerusform>“{name}” holds %Ln games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>Play with %Ln &amp;mine</numerusform>
            <numerusform>Play with %Ln &amp;mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>Such a board can have %Ln cell at most.</numerusform>
            <numerusform>Such a board can have %Ln cells at most.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} needs %Ln more mine, somewhere in its shaded cells.</numerusform>
            <numerusform>{a} needs %Ln more mines, somewhere in its shaded cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} needs %Ln mine, somewhere in its shaded cells.</numerusform>
            <numerusform>{a} needs %Ln mines, somewhere in its shaded cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>{b} still needs only %Ln mine, so the cells that it shares with {a} hold no more.</numerusform>
            <numerusform>{b} still needs only %Ln mines, so the cells that it shares with {a} hold no more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>The shared cells give {b} the mine that it needs, so its other cells are safe.</numerusform>
            <numerusform>The shared cells give {b} the %Ln mines that it needs, so its other cells are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>{a} needs %Ln mine, and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</numerusform>
            <numerusform>{a} needs %Ln mines, and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>{a} touches only %Ln mine, already found, so the other cells around it are safe.</numerusform>
            <numerusform>{a} touches only %Ln mines, already found, so the other cells around it are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>{a} touches %Ln more mine, and only one covered cell is left, so that cell is the mine.</numerusform>
            <numerusform>{a} touches %Ln more mines, and just %Ln covered cells are left, so they are the mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>{a} touches %Ln mine and only one covered cell, so that cell is the mine.</numerusform>
            <numerusform>{a} touches %Ln mines and just %Ln covered cells, so they are the mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>That leaves {a} %Ln mine short, so its other cell is a mine.</numerusform>
            <numerusform>That leaves {a} %Ln mines short, so its other cells are mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>But now {a} puts %Ln mine in the shared cells, and {b} needs only {other}.</numerusform>
            <numerusform>But now {a} puts %Ln mines in the shared cells, and {b} needs only {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>The whole board still hides %Ln mine.</numerusform>
            <numerusform>The whole board still hides %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>{a} takes %Ln of them.</numerusform>
            <numerusform>{a} takes %Ln of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>{numbers} share no cell, and take %Ln of them.</numerusform>
            <numerusform>{numbers} share no cell, and take %Ln of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>That leaves %Ln mine for just one other cell.</numerusform>
            <numerusform>That leaves %Ln mines for just as many other cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>But the shaded cells need %Ln mine, with only {other} left.</numerusform>
            <numerusform>But the shaded cells need %Ln mines, with only {other} left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>But there is room for only %Ln mine, with {other} left.</numerusform>
            <numerusform>But there is room for only %Ln mines, with {other} left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>%Ln cell is outlined: {places}.</numerusform>
            <numerusform>%Ln cells are outlined: {places}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>You made %Ln move with no risk.</numerusform>
            <numerusform>You made %Ln moves with no risk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>You flagged %Ln mine.</numerusform>
            <numerusform>You flagged %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln wasted click</numerusform>
            <numerusform>%Ln wasted clicks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>%Ln flag that no chord used</numerusform>
            <numerusform>%Ln flags that no chord used</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>%Ln click on the edge of an opening</numerusform>
            <numerusform>%Ln clicks on the edge of an opening</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>Last %Ln win</numerusform>
            <numerusform>Last %Ln wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SittingTable</name>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>Your %Ln game before this sitting.</numerusform>
            <numerusform>Your last %Ln games before this sitting.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>{content} %Ln time</numerusform>
            <numerusform>{content} %Ln times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>%Ln flag too many.</numerusform>
            <numerusform>%Ln flags too many.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>%Ln mine left.</numerusform>
            <numerusform>%Ln mines left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>%Ln second left.</numerusform>
            <numerusform>%Ln seconds left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>%Ln second played.</numerusform>
            <numerusform>%Ln seconds played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>Opened %Ln cell.</numerusform>
            <numerusform>Opened %Ln cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>You hit %Ln mine.</numerusform>
            <numerusform>You hit %Ln mines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SprintPage</name>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>%Ln solved</numerusform>
            <numerusform>%Ln solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Open %Ln safe cell.</numerusform>
            <numerusform>Open %Ln safe cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>%Ln mine hit</numerusform>
            <numerusform>%Ln mines hit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>%Ln mine defused</numerusform>
            <numerusform>%Ln mines defused</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>and %Ln for practice</numerusform>
            <numerusform>and %Ln for practice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>%Ln with help</numerusform>
            <numerusform>%Ln with help</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mine</numerusform>
            <numerusform>{width} × {height}, %Ln mines</numerusform>
        </translation>
    </message>
</context>
</TS>
