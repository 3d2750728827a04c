<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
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
    <name>Reasoning</name>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} already has its %Ln mine(s): its other neighbours are safe.</source>
        <translation>
            <numerusform>The {number} at row {row}, column {column} already has its mine: its other neighbours are safe.</numerusform>
            <numerusform>The {number} at row {row}, column {column} already has its %Ln mines: its other neighbours are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} touches only %Ln covered cell(s), which must be mines.</source>
        <translation>
            <numerusform>The {number} at row {row}, column {column} touches only %Ln covered cell, which must be a mine.</numerusform>
            <numerusform>The {number} at row {row}, column {column} touches only %Ln covered cells, which must be mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} has only %Ln cell(s) left for its mines.</source>
        <translation>
            <numerusform>The {number} at row {row}, column {column} has only %Ln cell left for its mine.</numerusform>
            <numerusform>The {number} at row {row}, column {column} has only %Ln cells left for its mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Besides its known mines, the first number allows just %Ln in the shared cells.</source>
        <translation>
            <numerusform>Besides its known mines, the first number allows just %Ln in the shared cells.</numerusform>
            <numerusform>Besides its known mines, the first number allows just %Ln in the shared cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number allows just %Ln mine(s) in the cells they share.</source>
        <translation>
            <numerusform>The first number allows just %Ln mine in the cells they share.</numerusform>
            <numerusform>The first number allows just %Ln mines in the cells they share.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The second needs %Ln more, so its remaining cells are mines.</source>
        <translation>
            <numerusform>The second needs %Ln more, so its remaining cell is a mine.</numerusform>
            <numerusform>The second needs %Ln more, so its remaining cells are mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number has room for only %Ln mine(s) outside the cells they share.</source>
        <translation>
            <numerusform>The first number has room for only %Ln mine outside the cells they share.</numerusform>
            <numerusform>The first number has room for only %Ln mines outside the cells they share.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the shared cells hold %Ln mine(s).</source>
        <translation>
            <numerusform>So the shared cells hold %Ln mine.</numerusform>
            <numerusform>So the shared cells hold %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number can only have its %Ln mine(s) in the cells they share.</source>
        <translation>
            <numerusform>The first number can only have its mine in the cells they share.</numerusform>
            <numerusform>The first number can only have its %Ln mines in the cells they share.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln mine(s) left besides the known ones.</source>
        <translation>
            <numerusform>There is %Ln mine left besides the known ones.</numerusform>
            <numerusform>There are %Ln mines left besides the known ones.</numerusform>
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
    <name>Summary</name>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>%Ln mine hit</numerusform>
            <numerusform>%Ln mines hit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s) used</source>
        <translation>
            <numerusform>%Ln hint used</numerusform>
            <numerusform>%Ln hints used</numerusform>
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
