<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>About</name>
    <message>
        <source>About qtmines</source>
        <translation>O programie qtmines</translation>
    </message>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation>Saper, zrobiony w Qt {qt} i PySide6.</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>Informacje o licencjach</translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation>Ta kopia nie zawiera innych programów. Python i Qt mają własne licencje.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>&amp;Analyse (Try Things on a Spare Board)</source>
        <translation>Ana&amp;lizuj (próby na osobnej planszy)</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>This is help, so your game sets no best time.</source>
        <translation>To jest pomoc, więc gra nie liczy się do najlepszych czasów.</translation>
    </message>
    <message>
        <source>This position does not say how many mines the board has. Enter the total.</source>
        <translation>Ta pozycja nie podaje, ile min ma plansza. Wpisz ich liczbę.</translation>
    </message>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>Logika wskazuje %Ln bezpieczne pole.</numerusform>
            <numerusform>Logika wskazuje %Ln bezpieczne pola.</numerusform>
            <numerusform>Logika wskazuje %Ln bezpiecznych pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every covered cell is a mine.</source>
        <translation>Każde zakryte pole to mina.</translation>
    </message>
    <message>
        <source>{guess} has a star.</source>
        <translation>{guess} ma gwiazdkę.</translation>
    </message>
    <message>
        <source>The numbers do not fit this total of mines.</source>
        <translation>Liczby nie pasują do takiej sumy min.</translation>
    </message>
    <message>
        <source>The number at {place} contradicts the cells around it.</source>
        <translation>Liczba ({place}) przeczy polom wokół niej.</translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>&amp;Mines in all:</source>
        <translation>&amp;Min razem:</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>W&amp;yjaśnij</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>P&amp;rawdopodobieństwa</translation>
    </message>
    <message>
        <source>Play &amp;this board</source>
        <translation>Zagraj &amp;na tej planszy</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Zamknij</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. Drag to fill many.</source>
        <translation>Kliknij pole lub wpisz od 0 do 8, aby nadać mu liczbę. Prawy przycisk stawia flagę lub zakrywa pole. Przeciągnij, aby wypełnić wiele pól.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>That game has been continued in another window, or cannot be read.</source>
        <translation>Ta gra została wznowiona w innym oknie albo nie da się jej odczytać.</translation>
    </message>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation>Jest kłopot z zapisanymi grami. Możesz grać dalej.</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>Plansze dnia</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Następny miesiąc</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Graj</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>O&amp;bejrzyj</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>Kop&amp;iuj wynik</translation>
    </message>
    <message>
        <source>★ won on the day   ☆ won later   × tried</source>
        <translation>★ wygrana tego dnia   ☆ wygrana później   × próba</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>today</source>
        <translation>dziś</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%Ln day(s) in the last four weeks</source>
        <translation>
            <numerusform>%Ln dzień w ostatnich czterech tygodniach</numerusform>
            <numerusform>%Ln dni w ostatnich czterech tygodniach</numerusform>
            <numerusform>%Ln dni w ostatnich czterech tygodniach</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Your speed over time</source>
        <translation>Twoja szybkość w czasie</translation>
    </message>
    <message>
        <source>Timeline. Left and Right go from mark to mark.</source>
        <translation>Oś czasu. Strzałki w lewo i w prawo przechodzą między znacznikami.</translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message>
        <source>This Is Me</source>
        <translation>To ja</translation>
    </message>
    <message>
        <source>Tick your own names. Their games are then shown together with the ones played here, and drills are made from their mistakes.</source>
        <translation>Zaznacz swoje nazwy. Ich gry pojawią się razem z rozegranymi tutaj, a z ich błędów powstaną zadania.</translation>
    </message>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name} (%Ln gra)</numerusform>
            <numerusform>{name} (%Ln gry)</numerusform>
            <numerusform>{name} (%Ln gier)</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Bez nazwy</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Hide the clock &amp;until the game ends</source>
        <translation>&amp;Ukryj zegar do końca gry</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Wyjaśnij</translation>
    </message>
    <message>
        <source>Explain: a Step &amp;Back</source>
        <translation>Wyjaśnij: &amp;krok wstecz</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>&amp;Pokaż minę</translation>
    </message>
    <message>
        <source>&amp;Probabilities (Chance of a Mine)</source>
        <translation>Praw&amp;dopodobieństwa (ryzyko miny)</translation>
    </message>
    <message>
        <source>No c&amp;oach while a best time is at stake</source>
        <translation>&amp;Bez trenera w grze o najlepszy czas</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>Wszystkie miny są już znalezione.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>Najpierw odkryj pole. Potem można pokazać minę.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>On the board</source>
        <translation>Na planszy</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>{value}, usually {usual}</source>
        <translation>{value}, zwykle {usual}</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>&amp;Live Counters…</source>
        <translation>&amp;Liczniki na żywo…</translation>
    </message>
</context>
<context>
    <name>CountersDialog</name>
    <message>
        <source>Live Counters</source>
        <translation>Liczniki na żywo</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>W każdej grze</translation>
    </message>
    <message>
        <source>Only in practice and replays</source>
        <translation>Tylko w treningu i powtórkach</translation>
    </message>
    <message>
        <source>The counters on the right would give away something about the mines.</source>
        <translation>Liczniki po prawej zdradziłyby coś o minach.</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>done</source>
        <translation>ukończona</translation>
    </message>
    <message>
        <source>up next</source>
        <translation>następna</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Lekcja {number} z {count}</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}.</source>
        <translation>Szczegóły są w {path}.</translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation>Nie udało się zapisać szczegółów w {path}.</translation>
    </message>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation>W qtmines coś poszło nie tak. Możesz grać dalej.</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Open the cell, or those around a number</source>
        <translation>Odkryj pole lub pola wokół liczby</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Postaw lub zdejmij flagę</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation>Następna liczba z zakrytym sąsiadem</translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation>Poprzednia liczba z zakrytym sąsiadem</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>Początek wiersza</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Koniec wiersza</translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation>Góra kolumny</translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation>Dół kolumny</translation>
    </message>
    <message>
        <source>Jump up</source>
        <translation>Skok w górę</translation>
    </message>
    <message>
        <source>Jump down</source>
        <translation>Skok w dół</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>Pierwsze pole</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Ostatnie pole</translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation>Przejdź &amp;do pola…</translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Własna plansza</translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation>Wybierz zapisany rozmiar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Usuń</translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation>Opcjonalnie: zapisuje rozmiar</translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation>&amp;Zapisane rozmiary:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Szerokość:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Wysokość:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Miny:</translation>
    </message>
    <message>
        <source>Difficulty:</source>
        <translation>Trudność:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nazwa:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Graj</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Bardzo łatwa</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwa</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średnia</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudna</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Bardzo trudna</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>Głównie szczęście</translation>
    </message>
    <message>
        <source>No more mines fit</source>
        <translation>Więcej min się nie zmieści</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Your result is copied. Paste it into a chat.</source>
        <translation>Wynik skopiowany. Wklej go na czacie.</translation>
    </message>
    <message>
        <source>This win is no longer in your history.</source>
        <translation>Tej wygranej nie ma już w twojej historii.</translation>
    </message>
    <message>
        <source>Won later in {time}</source>
        <translation>Wygrana później w {time}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Wygrana w {time}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>W toku</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Jeszcze bez wygranej</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Jeszcze bez próby</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>z pomocą</translation>
    </message>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>%Ln próba</numerusform>
            <numerusform>%Ln próby</numerusform>
            <numerusform>%Ln prób</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Seria: %Ln dzień</numerusform>
            <numerusform>Seria: %Ln dni</numerusform>
            <numerusform>Seria: %Ln dni</numerusform>
        </translation>
    </message>
    <message>
        <source>won later</source>
        <translation>wygrana później</translation>
    </message>
    <message>
        <source>qtmines daily board {date}</source>
        <translation>qtmines, plansza dnia {date}</translation>
    </message>
</context>
<context>
    <name>DailyBoards</name>
    <message>
        <source>Toda&amp;y’s Board</source>
        <translation>&amp;Dzisiejsza plansza</translation>
    </message>
    <message>
        <source>Ca&amp;lendar of Daily Boards…</source>
        <translation>K&amp;alendarz plansz dnia…</translation>
    </message>
</context>
<context>
    <name>DailyCards</name>
    <message>
        <source>There is none for this year.</source>
        <translation>Na ten rok nie ma żadnej.</translation>
    </message>
    <message>
        <source>Toda&amp;y’s board</source>
        <translation>Dz&amp;isiejsza plansza</translation>
    </message>
    <message>
        <source>Cal&amp;endar</source>
        <translation>&amp;Kalendarz</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>Wcześniejsze dni</translation>
    </message>
</context>
<context>
    <name>DailyGame</name>
    <message>
        <source>You have won this board in {time}. That result stands.</source>
        <translation>Ta plansza jest już wygrana w {time}. Ten wynik zostaje.</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>C&amp;opy result</source>
        <translation>Kop&amp;iuj wynik</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>&amp;Jeszcze raz</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Dlaczego?</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>O&amp;bejrzyj</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>O&amp;mówienie</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>&amp;Kalendarz</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>Your first win, in {time}, stays the day’s result.</source>
        <translation>Twoja pierwsza wygrana, w {time}, zostaje wynikiem dnia.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>Wygrana w %Ln próbie.</numerusform>
            <numerusform>Wygrana w %Ln próbach.</numerusform>
            <numerusform>Wygrana w %Ln próbach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days do not count towards your streak.</source>
        <translation>Wcześniejsze dni nie liczą się do serii.</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>To %Ln dzień serii!</numerusform>
            <numerusform>To już %Ln dni z rzędu!</numerusform>
            <numerusform>To już %Ln dni z rzędu!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new day’s board is ready!</source>
        <translation>Nowa plansza dnia już czeka!</translation>
    </message>
    <message>
        <source>Come back tomorrow!</source>
        <translation>Wróć jutro!</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>&amp;Details for Experts</source>
        <translation>Szcze&amp;góły dla ekspertów</translation>
    </message>
    <message>
        <source>&amp;Details for experts, all through the game</source>
        <translation>&amp;Szczegóły dla ekspertów, w całej grze</translation>
    </message>
    <message>
        <source>Details are on.</source>
        <translation>Szczegóły włączone.</translation>
    </message>
    <message>
        <source>Details are off.</source>
        <translation>Szczegóły wyłączone.</translation>
    </message>
</context>
<context>
    <name>Dimming</name>
    <message>
        <source>Di&amp;m the numbers that have all their flags</source>
        <translation>&amp;Przygaś liczby, które mają wszystkie flagi</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>From one of your own games</source>
        <translation>Z jednej z twoich gier</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>Po&amp;każ</translation>
    </message>
    <message>
        <source>Ne&amp;xt drill</source>
        <translation>N&amp;astępne zadanie</translation>
    </message>
    <message>
        <source>&amp;Another round</source>
        <translation>&amp;Nowa runda</translation>
    </message>
    <message>
        <source>Sp&amp;rint</source>
        <translation>&amp;Sprint</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Zamknij</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>Zadanie {number} z {count}</translation>
    </message>
    <message>
        <source>Round complete</source>
        <translation>Koniec rundy</translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Odkryj %Ln bezpieczne pole.</numerusform>
            <numerusform>Odkryj %Ln bezpieczne pola.</numerusform>
            <numerusform>Odkryj %Ln bezpiecznych pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>You solved {solved} of {count}.</source>
        <translation>Rozwiązane: {solved} z {count}.</translation>
    </message>
    <message>
        <source>Drill {number} was right!</source>
        <translation>Zadanie {number} rozwiązane!</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trafność</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Time a drill</source>
        <translation>Czas na zadanie</translation>
    </message>
</context>
<context>
    <name>DrillRound</name>
    <message>
        <source>Drills</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>This position has no safe cell that fits in a drill.</source>
        <translation>W tej pozycji nie ma bezpiecznego pola, które pasuje do zadania.</translation>
    </message>
    <message>
        <source>The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell.</source>
        <translation>Pole w kółku miało {risk} ryzyka miny. Naciśnij Dalej, aby zobaczyć bezpieczne pole.</translation>
    </message>
    <message>
        <source>That is a mine. Press Next to see a safe cell.</source>
        <translation>To mina. Naciśnij Dalej, aby zobaczyć bezpieczne pole.</translation>
    </message>
    <message>
        <source>&amp;End the round</source>
        <translation>&amp;Zakończ rundę</translation>
    </message>
    <message>
        <source>&amp;Skip the answer</source>
        <translation>Po&amp;miń odpowiedź</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Nierozwiązane</translation>
    </message>
</context>
<context>
    <name>DrillStatistics</name>
    <message>
        <source>Drills by pattern</source>
        <translation>Zadania według wzoru</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Wcześniej</translation>
    </message>
    <message>
        <source>8 to 30 days ago</source>
        <translation>8–30 dni temu</translation>
    </message>
    <message>
        <source>1 to 7 days ago</source>
        <translation>1–7 dni temu</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dziś</translation>
    </message>
    <message>
        <source>No drills yet. Try a round, from the Coach menu.</source>
        <translation>Nie ma jeszcze zadań. Zacznij rundę z menu Trener.</translation>
    </message>
    <message>
        <source>The share that you solved, the mean time, and the number of drills.</source>
        <translation>Odsetek rozwiązanych, średni czas i liczba zadań.</translation>
    </message>
</context>
<context>
    <name>Drilling</name>
    <message>
        <source>No drill could be made. Please try again.</source>
        <translation>Nie udało się ułożyć zadania. Spróbuj jeszcze raz.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Chwileczkę…</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>Najpierw odkryj pole. Wtedy pojawią się liczby, z których można wnioskować.</translation>
    </message>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Z modem Fair wymuszony strzał nigdy nie przegrywa.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>Każde pozostałe zakryte pole to mina. Postaw flagi na wszystkich.</translation>
    </message>
    <message>
        <source>Learn to &amp;play</source>
        <translation>&amp;Nauka gry</translation>
    </message>
    <message>
        <source>Finding a safe cell</source>
        <translation>Szukanie bezpiecznego pola</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>Jest bezpieczny ruch: nie musisz strzelać.</translation>
    </message>
    <message>
        <source>Your move: open a cell that is marked green.</source>
        <translation>Twój ruch: odkryj pole oznaczone na zielono.</translation>
    </message>
    <message>
        <source>Finding a mine</source>
        <translation>Szukanie miny</translation>
    </message>
    <message>
        <source>The numbers show another mine.</source>
        <translation>Liczby pokazują kolejną minę.</translation>
    </message>
    <message>
        <source>The numbers show where a mine is.</source>
        <translation>Liczby pokazują, gdzie jest mina.</translation>
    </message>
    <message>
        <source>Your move: put a flag on a cell that is marked red.</source>
        <translation>Twój ruch: postaw flagę na polu oznaczonym na czerwono.</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Błędna flaga</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>Jedna z twoich flag stoi na polu, które musi być bezpieczne.</translation>
    </message>
    <message>
        <source>Your move: take the crossed flag off.</source>
        <translation>Twój ruch: zdejmij przekreśloną flagę.</translation>
    </message>
    <message>
        <source>Try to find it, or go on to see where to look.</source>
        <translation>Spróbuj ją znaleźć albo przejdź dalej, aby zobaczyć, gdzie szukać.</translation>
    </message>
    <message>
        <source>A right-click does that.</source>
        <translation>Służy do tego prawy przycisk myszy.</translation>
    </message>
    <message>
        <source>Find a &amp;safe cell instead</source>
        <translation>&amp;Znajdź bezpieczne pole</translation>
    </message>
    <message>
        <source>&amp;Suggest a guess</source>
        <translation>Zaproponuj &amp;strzał</translation>
    </message>
</context>
<context>
    <name>FairOffer</name>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Z modem Fair wymuszony strzał nigdy nie przegrywa.</translation>
    </message>
    <message>
        <source>Play with F&amp;air</source>
        <translation>Graj &amp;z modem Fair</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Zapisz powtórkę…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board as Text</source>
        <translation>Kopiuj &amp;planszę jako tekst</translation>
    </message>
    <message>
        <source>Copy This &amp;Board for a Friend</source>
        <translation>Kopiuj &amp;tę planszę dla znajomych</translation>
    </message>
    <message>
        <source>P&amp;aste a Board or Challenge</source>
        <translation>Wkl&amp;ej planszę lub wyzwanie</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Kind of game</source>
        <translation>Rodzaj gry</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Czyje gry</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Okres</translation>
    </message>
    <message>
        <source>Only wins without &amp;flags</source>
        <translation>Tylko wygrane bez &amp;flag</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Wszystkie rodzaje</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Wszystkie moje gry</translation>
    </message>
    <message>
        <source>All imported games</source>
        <translation>Wszystkie z importu</translation>
    </message>
    <message>
        <source>Imported: {player}</source>
        <translation>Z importu: {player}</translation>
    </message>
    <message>
        <source>Imported, with no name</source>
        <translation>Z importu, bez nazwy</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Rozegrane tutaj</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Od początku</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dziś</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Ostatnie 7 dni</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Ostatnie 30 dni</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Zagraj w Sapera. Plik lub dowolna opcja gry prowadzi od razu do planszy.</translation>
    </message>
    <message>
        <source>a board to play, a replay to watch, or a position to analyse</source>
        <translation>plansza do gry, powtórka do obejrzenia lub pozycja do analizy</translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation>standardowy poziom trudności</translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation>własny rozmiar, razem z --mines</translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation>liczba min, razem z --size</translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation>mody do gry, spośród: {mods}</translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation>ukryj każdą liczbę po S sekundach</translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation>przegrana po S sekundach</translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation>plansza, którą da się rozwiązać samą logiką</translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation>utwórz pierwszą planszę z tej liczby</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation>wznów zapisaną grę</translation>
    </message>
    <message>
        <source>play today’s board</source>
        <translation>zagraj na dzisiejszej planszy</translation>
    </message>
    <message>
        <source>race a replay on its own board</source>
        <translation>ścigaj się z powtórką na jej planszy</translation>
    </message>
    <message>
        <source>go on with the lessons</source>
        <translation>kontynuuj lekcje</translation>
    </message>
    <message>
        <source>start a round of drills</source>
        <translation>zacznij rundę zadań</translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation>język, na przykład en lub de</translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation>trzymaj ustawienia i gry w tym folderze</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>pokaż wersję</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>pokaż tę pomoc</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Ta plansza &amp;jeszcze raz</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>&amp;Zmień poziom</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statystyki</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>&amp;Ekran startowy</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>Graj &amp;dalej</translation>
    </message>
    <message>
        <source>Back t&amp;o the board</source>
        <translation>W&amp;róć do planszy</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>&amp;Zmień poziom</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>P&amp;auza</translation>
    </message>
    <message>
        <source>Your last game is kept until you open a cell here.</source>
        <translation>Ostatnia gra czeka, dopóki nie odkryjesz tu pola.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>P&amp;rawdopodobieństwa</translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation>Pokaż &amp;minę</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>W&amp;yjaśnij</translation>
    </message>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>Wyjaśnij nie działa z modem Ukryte, bo zdradzałoby liczby.</translation>
    </message>
    <message>
        <source>Stuck? Explain helps.</source>
        <translation>Kłopot? Naciśnij Wyjaśnij.</translation>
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
        <translation>brak</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Miejsce</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ocena</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Zbędne strzały</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Bez nazwy</translation>
    </message>
    <message>
        <source>You, here</source>
        <translation>Ty, tutaj</translation>
    </message>
    <message>
        <source>Opening loss</source>
        <translation>Przegrana na starcie</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Restart</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Porzucona</translation>
    </message>
    <message>
        <source>{result} (with help)</source>
        <translation>{result} (z pomocą)</translation>
    </message>
    <message>
        <source>{result} (practice)</source>
        <translation>{result} (trening)</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a Cell</source>
        <translation>Przejdź do pola</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>&amp;Wiersz:</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>&amp;Kolumna:</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Jak grać</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>&amp;O programie qtmines</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All results</source>
        <translation>Wszystkie wyniki</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrane</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Restarty</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Żadna gra nie pasuje do tych filtrów.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Click a cell to open it. Open every cell that is not a mine to win.</source>
        <translation>Kliknij pole, aby je odkryć. Aby wygrać, odkryj wszystkie pola bez min.</translation>
    </message>
    <message>
        <source>Four open cells, and the pointer on a covered one.</source>
        <translation>Cztery odkryte pola i wskaźnik na zakrytym.</translation>
    </message>
    <message>
        <source>A number says how many mines are in the eight cells around it.</source>
        <translation>Liczba mówi, ile min jest na ośmiu polach wokół niej.</translation>
    </message>
    <message>
        <source>A 2, with two mines among the eight cells around it.</source>
        <translation>Dwójka i dwie miny na ośmiu polach wokół niej.</translation>
    </message>
    <message>
        <source>Found a mine? Right-click to put a flag on it.</source>
        <translation>Masz minę? Kliknij prawym przyciskiem, aby postawić na niej flagę.</translation>
    </message>
    <message>
        <source>A flag on the only covered cell, with a 1 on every side.</source>
        <translation>Flaga na jedynym zakrytym polu, z jedynką z każdej strony.</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the other cells around it.</source>
        <translation>Gdy liczba ma już wszystkie flagi, kliknij ją, aby odkryć resztę pól wokół niej.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain.</source>
        <translation>Jeśli utkniesz, naciśnij Wyjaśnij.</translation>
    </message>
    <message>
        <source>No right button? Press the flag above the board, and a click places a flag.</source>
        <translation>Nie masz prawego przycisku? Naciśnij flagę nad planszą, a kliknięcie będzie stawiać flagi.</translation>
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
        <translation>Odrzucone pliki</translation>
    </message>
    <message>
        <source>&amp;This is me…</source>
        <translation>&amp;To ja…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}. Refused: {refused}.</source>
        <translation>Dodane: {added}. Już znane: {known}. Odrzucone: {refused}.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Import został anulowany.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Importuj folder powtórek</translation>
    </message>
    <message>
        <source>Add its games to your statistics?</source>
        <translation>Dodać te gry do twoich statystyk?</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>„{name}” zawiera %Ln grę.</numerusform>
            <numerusform>„{name}” zawiera %Ln gry.</numerusform>
            <numerusform>„{name}” zawiera %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importuj</translation>
    </message>
    <message>
        <source>Add Games from Other Programs (&amp;Import)…</source>
        <translation>&amp;Dodaj gry z innych programów (import)…</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Esc to cancel.</source>
        <translation>Naciśnij klawisz dla polecenia „{command}” lub Esc, aby anulować.</translation>
    </message>
    <message>
        <source>Use the Esc key</source>
        <translation>Użyj klawisza Esc</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>no key</source>
        <translation>brak klawisza</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>Z&amp;estaw:</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Polecenia i ich klawisze</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>&amp;Zmień…</translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation>&amp;Cofnij zmiany</translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation>&amp;Dodaj klawisz…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>&amp;Bez klawisza</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Strzałki</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} to już klawisz polecenia „{command}”.</translation>
    </message>
    <message>
        <source>Menus and buttons</source>
        <translation>Menu i przyciski</translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation>Przypisać go do polecenia „{command}”?</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>&amp;Nauka gry</translation>
    </message>
    <message>
        <source>&amp;Drills (Puzzles)</source>
        <translation>&amp;Zadania</translation>
    </message>
    <message>
        <source>&amp;Sprint (Drills for a Minute)</source>
        <translation>Spr&amp;int (minuta zadań)</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <comment>a tab</comment>
        <translation>Z&amp;adania</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>&amp;Play a game</source>
        <translation>&amp;Zagraj</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Następna lekcja</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>W&amp;yjaśnij</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>Z&amp;amknij</translation>
    </message>
    <message>
        <source>You have finished every lesson!</source>
        <translation>Wszystkie lekcje za tobą!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>Następna: {title}</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Learn to play</source>
        <translation>Nauka gry</translation>
    </message>
    <message>
        <source>Start with the ringed cell.</source>
        <translation>Zacznij od pola w kółku.</translation>
    </message>
    <message>
        <source>That cell may be safe, so do not flag it yet. Try another.</source>
        <translation>To pole może być bezpieczne, więc nie stawiaj jeszcze flagi. Wybierz inne.</translation>
    </message>
    <message>
        <source>That cell may hide a mine. Nothing is lost: try another.</source>
        <translation>To pole może kryć minę. Nic się nie stało: wybierz inne.</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>To pole jest bezpieczne</translation>
    </message>
    <message>
        <source>Nothing is lost. Open it, or press Next to see why.</source>
        <translation>Nic się nie stało. Odkryj je albo naciśnij Dalej, aby zobaczyć dlaczego.</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>To jest mina</translation>
    </message>
    <message>
        <source>Nothing is lost. Flag it, or press Next to see why.</source>
        <translation>Nic się nie stało. Postaw flagę albo naciśnij Dalej, aby zobaczyć dlaczego.</translation>
    </message>
    <message>
        <source>What a number means</source>
        <translation>Co oznacza liczba</translation>
    </message>
    <message>
        <source>You opened every cell but the mine, and that is how you win!</source>
        <translation>Odkryte są wszystkie pola oprócz miny, i tak się wygrywa!</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flagi</translation>
    </message>
    <message>
        <source>Flags help you remember where the mines are.</source>
        <translation>Flagi pomagają pamiętać, gdzie są miny.</translation>
    </message>
    <message>
        <source>Finding safe cells</source>
        <translation>Szukanie bezpiecznych pól</translation>
    </message>
    <message>
        <source>Now you can play a real game: the first cell is always safe, so start anywhere!</source>
        <translation>Teraz możesz zagrać naprawdę: pierwsze pole jest zawsze bezpieczne, więc zacznij, gdzie chcesz!</translation>
    </message>
    <message>
        <source>Open many at once</source>
        <translation>Wiele pól naraz</translation>
    </message>
    <message>
        <source>That is quick, but only safe when your flags are right.</source>
        <translation>To szybkie, ale bezpieczne tylko wtedy, gdy flagi stoją dobrze.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Wzór 1-1</translation>
    </message>
    <message>
        <source>With two 1s that start at an edge, the third cell is safe.</source>
        <translation>Gdy dwie jedynki zaczynają się przy krawędzi, trzecie pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Wzór 1-2</translation>
    </message>
    <message>
        <source>Past the 2 is a mine, and past the 1 is a safe cell.</source>
        <translation>Za dwójką jest mina, a za jedynką bezpieczne pole.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Wzór 1-2-1</translation>
    </message>
    <message>
        <source>In 1-2-1, the mines are by the 1s.</source>
        <translation>W 1-2-1 miny są przy jedynkach.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Wzór 1-2-2-1</translation>
    </message>
    <message>
        <source>In 1-2-2-1, the mines are by the 2s.</source>
        <translation>W 1-2-2-1 miny są przy dwójkach.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Wzory w przebraniu</translation>
    </message>
    <message>
        <source>Big numbers often hide small patterns.</source>
        <translation>Duże liczby często kryją małe wzory.</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Liczenie min</translation>
    </message>
    <message>
        <source>Near the end, look at the counter before you guess.</source>
        <translation>Pod koniec spójrz na licznik, zanim strzelisz.</translation>
    </message>
    <message>
        <source>How to guess</source>
        <translation>Jak strzelać</translation>
    </message>
    <message>
        <source>In a real game even a good guess can lose, so guess only when you must.</source>
        <translation>W prawdziwej grze nawet dobry strzał może przegrać, więc strzelaj tylko wtedy, gdy musisz.</translation>
    </message>
    <message>
        <source>{a} has its flag, so click the number {a} to open all the green cells at once.</source>
        <translation>{a} ma już swoją flagę, więc kliknij liczbę {a}, aby odkryć naraz wszystkie zielone pola.</translation>
    </message>
    <message>
        <source>{a} has its flag, so middle-click the number {a} to open all the green cells at once.</source>
        <translation>{a} ma już swoją flagę, więc kliknij liczbę {a} środkowym przyciskiem, aby odkryć naraz wszystkie zielone pola.</translation>
    </message>
    <message>
        <source>A mine is a hidden bomb, and you lose if you open it: start with the safe cell in the ring.</source>
        <translation>Mina to ukryta bomba. Jeśli ją odkryjesz, przegrasz: zacznij od bezpiecznego pola w kółku.</translation>
    </message>
    <message>
        <source>A number counts the mines next to it, so one red cell around {a} is a mine. This board has only one mine, so the green cells are safe: open one.</source>
        <translation>Liczba mówi, ile min jest obok niej, więc jedno czerwone pole wokół {a} to mina. Ta plansza ma tylko jedną minę, więc zielone pola są bezpieczne: odkryj jedno.</translation>
    </message>
    <message>
        <source>Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is the mine: open the green cell.</source>
        <translation>Puste pola nie dotykają min. Jedynka {a} dotyka tylko jednego zakrytego pola, więc to jest mina: odkryj zielone pole.</translation>
    </message>
    <message>
        <source>The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.</source>
        <translation>Jedynka {a} dotyka tylko jednego zakrytego pola, więc tam jest jej mina: postaw na nim flagę.</translation>
    </message>
    <message>
        <source>The 2 at {a} touches just two covered cells, so put a flag on both.</source>
        <translation>Dwójka {a} dotyka tylko dwóch zakrytych pól, więc postaw flagi na obu.</translation>
    </message>
    <message>
        <source>The 2 at {a} needs one more flag.</source>
        <translation>Dwójka {a} potrzebuje jeszcze jednej flagi.</translation>
    </message>
    <message>
        <source>The 1 at {a} already touches its one mine, so the green cells are safe: open one.</source>
        <translation>Jedynka {a} dotyka już swojej jedynej miny, więc zielone pola są bezpieczne: odkryj jedno.</translation>
    </message>
    <message>
        <source>Good! Keep going: flag each mine that you find, and open each safe cell.</source>
        <translation>Dobrze! Tak trzymaj: stawiaj flagę na każdej znalezionej minie i odkrywaj każde bezpieczne pole.</translation>
    </message>
    <message>
        <source>The mine of {a} touches {b} too, and {b} needs only one: open the cell that only {b} touches.</source>
        <translation>Mina liczby {a} dotyka też {b}, a {b} potrzebuje tylko jednej: odkryj pole, którego dotyka tylko {b}.</translation>
    </message>
    <message>
        <source>{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} touches.</source>
        <translation>{b} potrzebuje dwóch min, ale obok {a} zmieści się tylko jedna: postaw flagę na polu, którego dotyka tylko {b}.</translation>
    </message>
    <message>
        <source>The other mine of {b} is in the shared cells, so open the cell that only {a} touches.</source>
        <translation>Druga mina liczby {b} jest na wspólnych polach, więc odkryj pole, którego dotyka tylko {a}.</translation>
    </message>
    <message>
        <source>It works from the other side too: flag the cell that {b} touches and {a} does not.</source>
        <translation>To działa też z drugiej strony: postaw flagę na polu, którego {b} dotyka, a {a} nie.</translation>
    </message>
    <message>
        <source>The cell above the 2 is safe, so open it and the other safe cells.</source>
        <translation>Pole nad dwójką jest bezpieczne, więc odkryj je i resztę bezpiecznych pól.</translation>
    </message>
    <message>
        <source>{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell above {a} or {c}.</source>
        <translation>{a}, {b} i {c} mają po jednej fladze, więc brakuje im jeszcze 1-2-1: postaw flagę na polu nad {a} lub {c}.</translation>
    </message>
    <message>
        <source>Look above the board: one mine is left. {a} and {b} both need it, so flag the cell that they share.</source>
        <translation>Spójrz nad planszę: została jedna mina. Potrzebują jej i {a}, i {b}, więc postaw flagę na ich wspólnym polu.</translation>
    </message>
    <message>
        <source>Now no mine is left, so open all the other cells.</source>
        <translation>Nie została już żadna mina, więc odkryj resztę pól.</translation>
    </message>
    <message>
        <source>No cell is sure. The mine of {a} has five places to hide, and the mine of {b} has only three: guess next to {a}.</source>
        <translation>Żadne pole nie jest pewne. Mina liczby {a} ma pięć kryjówek, a mina liczby {b} tylko trzy: strzelaj obok {a}.</translation>
    </message>
    <message>
        <source>Good! Now open all the other safe cells.</source>
        <translation>Dobrze! Teraz odkryj resztę bezpiecznych pól.</translation>
    </message>
    <message>
        <source>click</source>
        <translation>kliknij</translation>
    </message>
    <message>
        <source>switch flag mode off, and click</source>
        <translation>wyłącz tryb flag i kliknij</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>kliknij prawym przyciskiem</translation>
    </message>
    <message>
        <source>middle-click</source>
        <translation>kliknij środkowym przyciskiem</translation>
    </message>
    <message>
        <source>{mouse}, or press {key}</source>
        <translation>{mouse} lub naciśnij {key}</translation>
    </message>
    <message>
        <source>To open a cell: {how}.</source>
        <translation>Aby odkryć pole: {how}.</translation>
    </message>
    <message>
        <source>To flag a cell: {how}.</source>
        <translation>Aby postawić flagę: {how}.</translation>
    </message>
    <message>
        <source>To take a flag off, do the same again.</source>
        <translation>Aby zdjąć flagę, zrób to samo jeszcze raz.</translation>
    </message>
    <message>
        <source>To open all around a number: {how}.</source>
        <translation>Aby odkryć wszystko wokół liczby: {how}.</translation>
    </message>
    <message>
        <source>To move from cell to cell: {keys}.</source>
        <translation>Aby przejść z pola na pole: {keys}.</translation>
    </message>
    <message>
        <source>The arrow keys move from cell to cell.</source>
        <translation>Strzałkami przechodzisz z pola na pole.</translation>
    </message>
</context>
<context>
    <name>LooksRows</name>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Motyw:</translation>
    </message>
    <message>
        <source>Choose a &amp;picture…</source>
        <translation>&amp;Wybierz obraz…</translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation>&amp;Tapeta:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Język:</translation>
    </message>
    <message>
        <source>Translated by an AI, so it may have mistakes.</source>
        <translation>Tłumaczenie wykonała SI, więc może zawierać błędy.</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animacje</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>Jasny lub ciemny, jak w systemie</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyczny</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Wysoki kontrast</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Głębiny</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation>Mapa morska</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Twój obraz</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Wybierz obraz</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazy</translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation>Nie można użyć pliku „{name}”.</translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation>To nie jest obraz, który Qt potrafi odczytać.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit (Your Game Is Saved)</source>
        <translation>Z&amp;akończ (gra zostanie zapisana)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pełny &amp;ekran</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Minimalizuj</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Zamknij okno</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Najmniejsza liczba kliknięć, która rozwiązuje tę planszę bez flag.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how much of the board’s 3BV you cleared a second.</source>
        <translation>Twoja szybkość: ile 3BV planszy rozwiązujesz na sekundę.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Wydajność</translation>
    </message>
    <message>
        <source>The 3BV that you cleared, for each of your clicks. Higher is better.</source>
        <translation>Rozwiązane 3BV na jedno twoje kliknięcie. Im więcej, tym lepiej.</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>Rozwiązane 3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Kliknięcia</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>Kliknięcia na sekundę</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords.</source>
        <translation>W przybliżeniu najmniejsza liczba kliknięć, która rozwiązuje tę planszę z flagami i akordami.</translation>
    </message>
    <message>
        <source>Clicks/ZiNi</source>
        <translation>Kliknięcia/ZiNi</translation>
    </message>
    <message>
        <source>Your clicks for each one that ZiNi needs. Lower is better.</source>
        <translation>Twoje kliknięcia na każde, którego wymaga ZiNi. Im mniej, tym lepiej.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score from time and 3BV that compares the difficulties. Higher is better.</source>
        <translation>Wynik z czasu i 3BV, który pozwala porównać poziomy. Im więcej, tym lepiej.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your 3BV/s. Lower is better.</source>
        <translation>Twój czas podzielony przez twoje 3BV/s. Im mniej, tym lepiej.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Droga</translation>
    </message>
    <message>
        <source>How far the pointer went, in cells.</source>
        <translation>Droga przebyta przez wskaźnik, w polach.</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>Bez flag</translation>
    </message>
    <message>
        <source>Whether you played without placing a flag.</source>
        <translation>Czy gra obyła się bez stawiania flag.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Lewe kliknięcia</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Prawe kliknięcia</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Akordy</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Puste kliknięcia</translation>
    </message>
    <message>
        <source>Clicks that changed nothing, and flags that were removed again.</source>
        <translation>Kliknięcia, które nic nie zmieniły, i flagi, które potem zdjęto.</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Prognoza czasu</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>Czas, jaki zajęłaby cała plansza przy tej szybkości.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>tak</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nie</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trener</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>P&amp;omoc</translation>
    </message>
</context>
<context>
    <name>ModChips</name>
    <message>
        <source>No guessing</source>
        <translation>Bez zgadywania</translation>
    </message>
    <message>
        <source>Turn off: {mod}</source>
        <translation>Wyłącz: {mod}</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hi&amp;dden</source>
        <translation>&amp;Ukryte</translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation>Liczby znikają</translation>
    </message>
    <message>
        <source>&amp;Fewer mines</source>
        <translation>&amp;Mniej min</translation>
    </message>
    <message>
        <source>A quarter fewer</source>
        <translation>O ćwierć mniej</translation>
    </message>
    <message>
        <source>Mo&amp;re mines</source>
        <translation>&amp;Więcej min</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>O ćwierć więcej</translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation>&amp;Na czas</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>Wygraj, zanim minie czas</translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation>&amp;Bez porażki</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>Mina nie kończy gry</translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation>W&amp;szystkie flagi</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>Oflaguj każdą minę, aby wygrać</translation>
    </message>
    <message>
        <source>F&amp;air</source>
        <translation>&amp;Fair</translation>
    </message>
    <message>
        <source>A guess you have to make never loses</source>
        <translation>Wymuszony strzał nigdy nie przegrywa</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>Mody</translation>
    </message>
    <message>
        <source>&amp;No guessing</source>
        <translation>Bez &amp;zgadywania</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>Wystarczy sama logika</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>Trwająca gra zachowuje mody, z którymi się zaczęła.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Dowolna logika</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Łatwa logika</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Średnia logika</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Trudna logika</translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation>Potrzebna logika</translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation>Łatwa: jedna liczba naraz.
Średnia: dwie liczby razem.
Trudna: jeszcze więcej.</translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation>Sekundy do zniknięcia liczby</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Limit czasu w sekundach</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation>Auto daje około 6 sekund na każdą minę.</translation>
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
        <translation>Tryb &amp;flag (kliknięcie stawia flagę)</translation>
    </message>
    <message>
        <source>A left &amp;click on a number opens the cells around it</source>
        <translation>&amp;Lewe kliknięcie liczby odkrywa pola wokół niej</translation>
    </message>
    <message>
        <source>A click on a number flags neigh&amp;bours that must all be mines</source>
        <translation>&amp;Kliknięcie liczby stawia flagi na sąsiadach, jeśli wszyscy muszą być minami</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>Używaj &amp;znaków zapytania</translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation>&amp;Przytrzymanie przycisku myszy stawia flagę</translation>
    </message>
    <message>
        <source>Flag mode is on.</source>
        <translation>Tryb flag włączony.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Tryb flag wyłączony.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation>Czytaj &amp;sąsiadów</translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation>Czytaj &amp;wiersz</translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation>&amp;Czytaj miny i czas</translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation>Czytaj &amp;komunikat</translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation>Czytnik &amp;ekranu:</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Krótko</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Dokładnie</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>Lewa krawędź.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Prawa krawędź.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Górna krawędź.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Dolna krawędź.</translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation>Żadna inna liczba nie ma zakrytego sąsiada.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Krawędź.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>&amp;Ta plansza jeszcze raz</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>Początku&amp;jący</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>Zaawansowany</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>&amp;Ekspert</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Własna…</translation>
    </message>
    <message>
        <source>Mo&amp;ds (Extra Rules)…</source>
        <translation>&amp;Mody (dodatkowe zasady)…</translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation>&amp;Pierwsze kliknięcie:</translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation>Zawsze odkrywa obszar</translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation>Nigdy nie jest miną</translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation>Może być miną</translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation>Nie udało się ułożyć planszy bez zgadywania.</translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation>&amp;Graj na losowej planszy</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>Graj z %Ln miną</numerusform>
            <numerusform>Graj z %Ln minami</numerusform>
            <numerusform>Graj z %Ln minami</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>Taka plansza może mieć najwyżej %Ln pole.</numerusform>
            <numerusform>Taka plansza może mieć najwyżej %Ln pola.</numerusform>
            <numerusform>Taka plansza może mieć najwyżej %Ln pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation>Min jest za dużo jak na planszę tego rozmiaru.</translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation>Nie znaleziono planszy tego rozmiaru, która wymaga wybranej logiki.</translation>
    </message>
</context>
<context>
    <name>OrdinaryResult</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>O&amp;bejrzyj</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>O&amp;mówienie</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>&amp;Jeszcze raz</translation>
    </message>
    <message>
        <source>Rac&amp;e</source>
        <translation>W&amp;yścig</translation>
    </message>
    <message>
        <source>Drill &amp;this</source>
        <translation>Z&amp;rób z tego zadanie</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Dlaczego?</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>&amp;Zmień poziom</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview map</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>{share} cleared</source>
        <translation>Odkryto {share}</translation>
    </message>
    <message>
        <source>Overview map, {share} cleared</source>
        <translation>Minimapa, odkryto {share}</translation>
    </message>
    <message>
        <source>The arrow keys move the view.</source>
        <translation>Strzałki przesuwają widok.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Odsetek wygranych</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Średni czas</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Najlepszy czas</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Średnie 3BV/s</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Najlepsze 3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Wydajność</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Zbędne strzały na grę</translation>
    </message>
    <message>
        <source>Opening losses</source>
        <translation>Przegrane na starcie</translation>
    </message>
    <message>
        <source>Restarts, not counted</source>
        <translation>Restarty, nieliczone</translation>
    </message>
    <message>
        <source>Needless guesses are still being counted.</source>
        <translation>Liczenie zbędnych strzałów jeszcze trwa.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Powody przegranych</translation>
    </message>
    <message>
        <source>Measure to plot</source>
        <translation>Miara na wykresie</translation>
    </message>
    <message>
        <source>Games with help set no times and no win rate.</source>
        <translation>Gry z pomocą nie liczą się do czasów ani do odsetka wygranych.</translation>
    </message>
    <message>
        <source>No game counts here. Practice and restarts do not.</source>
        <translation>Żadna gra się tu nie liczy. Treningi i restarty są pomijane.</translation>
    </message>
    <message>
        <source>Choose one kind of game to compare its times.</source>
        <translation>Wybierz jeden rodzaj gry, aby porównać czasy.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dziś</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>Ostatnie {count}</translation>
    </message>
    <message>
        <source>Won: {won}  ·  With help: {helped}  ·  Without flags: {flagless}</source>
        <translation>Wygrane: {won}  ·  Z pomocą: {helped}  ·  Bez flag: {flagless}</translation>
    </message>
    <message>
        <source>Current streak: {streak}  ·  Longest: {longest}</source>
        <translation>Obecna seria: {streak}  ·  Najdłuższa: {longest}</translation>
    </message>
    <message>
        <source>{verdict}: {count} ({share})</source>
        <translation>{verdict}: {count} ({share})</translation>
    </message>
</context>
<context>
    <name>OwnGame</name>
    <message>
        <source>Your own game is kept: Undo brings it back.</source>
        <translation>Twoja gra czeka: Cofnij ją przywróci.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Chwileczkę…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Panel &amp;boczny</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>In-Game Menu</source>
        <translation>Menu gry</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>E&amp;kran startowy</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>Pomijaj &amp;ekran startowy</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Playing.</source>
        <translation>Odtwarzanie.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>You won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>The move has been taken back. This game sets no best time.</source>
        <translation>Ruch cofnięty. Ta gra nie liczy się do najlepszych czasów.</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot: {measure}</source>
        <translation>Wykres: {measure}</translation>
    </message>
    <message>
        <source>Left and Right choose a game, and Enter opens it.</source>
        <translation>Strzałki w lewo i w prawo wybierają grę, a Enter ją otwiera.</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>Nie ma jeszcze danych do wykresu.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Strony</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Wygląd</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Dostępność</translation>
    </message>
</context>
<context>
    <name>Probabilities</name>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation>Prawdopodobieństwa pojawią się po odkryciu pola.</translation>
    </message>
    <message>
        <source>Probabilities are on.</source>
        <translation>Prawdopodobieństwa włączone.</translation>
    </message>
    <message>
        <source>Probabilities are off.</source>
        <translation>Prawdopodobieństwa wyłączone.</translation>
    </message>
    <message>
        <source>Just before the fatal move.</source>
        <translation>Tuż przed fatalnym ruchem.</translation>
    </message>
    <message>
        <source>Cells far from the numbers: {figure}% chance of a mine.</source>
        <translation>Pola z dala od liczb: {figure}% ryzyka miny.</translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation>Ta pozycja jest zbyt zawiła, by policzyć ją dokładnie. ~ oznacza przybliżenie.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation>Nieznany argument „{argument}”. Zobacz --help.</translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation>Brakuje wartości opcji {flag} albo nie można jej użyć. Zobacz --help.</translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation>{flag} wymaga też {other}.</translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation>Nie można użyć razem {flag} i {other}.</translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation>Nie można użyć {flag} z planszą, na której miny już leżą.</translation>
    </message>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation>Ten kod planszy pochodzi z nowszej wersji qtmines.</translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation>„{symbol}” nie może być częścią kodu planszy.</translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation>Ten kod planszy jest błędny lub ucięty: suma kontrolna się nie zgadza.</translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation>Ten kod nie pasuje do planszy, którą wskazuje.</translation>
    </message>
    <message>
        <source>This challenge is from a newer version of qtmines.</source>
        <translation>To wyzwanie pochodzi z nowszej wersji qtmines.</translation>
    </message>
    <message>
        <source>This challenge is mistyped or cut short. Copy the whole of it again.</source>
        <translation>To wyzwanie jest błędne lub ucięte. Skopiuj je jeszcze raz w całości.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Nie ma takiego pliku.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>To folder lub urządzenie, a nie plik.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Nie można odczytać pliku: {reason}.</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>Nie można zapisać pliku: {reason}.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>Plik jest za duży: limit to {limit} MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Plik jest pusty.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Plik jest ucięty.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Plik jest uszkodzony.</translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation>Plik nie jest w formacie {format}.</translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation>Wersja {version} formatu {format} nie jest obsługiwana.</translation>
    </message>
    <message>
        <source>{format} cannot hold a board with a side over 255.</source>
        <translation>Format {format} nie pomieści planszy o boku większym niż 255.</translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation>Plansza jest niemożliwa: mina leży poza nią albo na innej minie.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game with mods: {mods}.</source>
        <translation>EVF nie pomieści gry z modami: {mods}.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game in which the coach revealed a mine.</source>
        <translation>EVF nie pomieści gry, w której trener pokazał minę.</translation>
    </message>
    <message>
        <source>The file has too many games: the limit is {limit}.</source>
        <translation>Plik ma za dużo gier: limit to {limit}.</translation>
    </message>
    <message>
        <source>There is no game in this file.</source>
        <translation>W tym pliku nie ma żadnej gry.</translation>
    </message>
    <message>
        <source>This board link is mistyped or cut short: its mines do not fit its size.</source>
        <translation>Ten link do planszy jest błędny lub ucięty: miny nie pasują do rozmiaru.</translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation>Tę grę rozegrano w trybie „{mode}”, którego qtmines nie potrafi odtworzyć.</translation>
    </message>
    <message>
        <source>This list of rows is cut short or mistyped.</source>
        <translation>Ta lista wierszy jest ucięta lub błędna.</translation>
    </message>
    <message>
        <source>The board is too large: the limit is {limit}×{limit}.</source>
        <translation>Plansza jest za duża: limit to {limit}×{limit}.</translation>
    </message>
    <message>
        <source>This board has neither a [view] nor a [real] section.</source>
        <translation>Ta plansza nie ma ani sekcji [view], ani [real].</translation>
    </message>
    <message>
        <source>The board should have {expected} rows, but has {found}.</source>
        <translation>Liczba wierszy planszy powinna wynosić {expected}, a wynosi {found}.</translation>
    </message>
    <message>
        <source>Row {row} should have {expected} cells, but has {found}.</source>
        <translation>Liczba pól w wierszu {row} powinna wynosić {expected}, a wynosi {found}.</translation>
    </message>
    <message>
        <source>Row {row}: “{symbol}” is not a cell.</source>
        <translation>Wiersz {row}: „{symbol}” nie jest polem.</translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation>Powtórka jest za długa: limit zdarzeń to {limit}.</translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation>Powtórka nie przebiega tak, jak podaje plik. Jest uszkodzona albo ma inne zasady.</translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation>Ta powtórka jest ucięta lub uszkodzona.</translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation>To nie jest powtórka, którą qtmines rozpoznaje.</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation>Ta powtórka pochodzi z nowszej wersji qtmines.</translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation>Ta powtórka jest uszkodzona: wpisu „{field}” brakuje albo jest błędny.</translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation>To plansza bez ruchów, a nie powtórka.</translation>
    </message>
    <message>
        <source>This is not a replay of a known format.</source>
        <translation>To nie jest powtórka w znanym formacie.</translation>
    </message>
    <message>
        <source>This file is a set of games. Import it, and then choose one from the history.</source>
        <translation>Ten plik to zbiór gier. Zaimportuj go, a potem wybierz grę z historii.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because its mines moved in play.</source>
        <translation>Z tą grą nie można się ścigać, bo miny zmieniały w niej miejsce.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because no safe cell was opened in it.</source>
        <translation>Z tą grą nie można się ścigać, bo nie odkryto w niej żadnego bezpiecznego pola.</translation>
    </message>
    <message>
        <source>The name must end in one of these: {suffixes}</source>
        <translation>Nazwa musi mieć jedną z tych końcówek: {suffixes}</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation>Plik zawiera dane binarne, a nie planszę ani powtórkę.</translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation>W tym tekście nie ma planszy. Wiersz składa się z tych znaków: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation>Linia {line}: „{symbol}” nie jest polem. Wiersz składa się z tych znaków: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation>Linia {line}: ten wiersz ma długość {found}, a linia {first} ma {expected}.</translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation>Linia {line}: wiersz ma za dużo pól, limit to {limit}.</translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation>Linia {line}: plansza ma za dużo wierszy, limit to {limit}.</translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation>To pozycja, która nie podaje, gdzie są miny. W układzie min * to mina, a . to bezpieczne pole.</translation>
    </message>
    <message>
        <source>Line {line}: the total of mines needs a whole number, like “mines: 99”.</source>
        <translation>Linia {line}: suma min musi być liczbą całkowitą, np. „mines: 99”.</translation>
    </message>
    <message>
        <source>Line {line}: a second total of mines, after line {first}. A file has one position.</source>
        <translation>Linia {line}: druga suma min, po linii {first}. Plik ma jedną pozycję.</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation>„{text}” to nie rozmiar. Zapisz go tak: 30x16.</translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation>Rozmiar {width}×{height} jest niemożliwy: każdy bok musi mieć od 1 do {limit}, a plansza co najmniej dwa pola.</translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation>Liczba min dla planszy {width}×{height} musi wynosić od 1 do {limit}, a nie {mines}.</translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation>{name} wymaga liczby całkowitej, a nie „{text}”.</translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation>{name} musi wynosić od {low} do {high}, a nie {number}.</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation>{name} musi mieć jedną z wartości {choices}, a nie „{text}”.</translation>
    </message>
    <message>
        <source>There is no daily board for {day}: the years are {first} to {last}.</source>
        <translation>Nie ma planszy dnia dla daty {day}: dostępne lata to {first}–{last}.</translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation>Mody {mod} i {other} wykluczają się.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>Plik {path} jest uszkodzony.</translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation>Plik zapisanych gier był uszkodzony. Odłożono go jako {path}.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation>Plik {path} pochodzi z nowszej wersji qtmines i pozostał bez zmian.</translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation>Nie można trzymać gier w {path}: {reason}.</translation>
    </message>
    <message>
        <source>No cell was opened in this game.</source>
        <translation>W tej grze nie odkryto żadnego pola.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>Nie można odczytać folderu: {reason}.</translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation>Ruchy tej gry są uszkodzone albo zostały usunięte.</translation>
    </message>
    <message>
        <source>A game could not be saved: {cause}</source>
        <translation>Nie udało się zapisać gry: {cause}</translation>
    </message>
    <message>
        <source>The import stopped unexpectedly.</source>
        <translation>Import został nagle przerwany.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation>Nie ma ekranu, na którym można otworzyć okno. Uruchom grę z pulpitu.</translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation>Qt nie może otworzyć okna na tym ekranie: {reason}</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games recovered: {saved}. Not recovered: {lost}. The damaged file has been kept as {path}.</source>
        <translation>Historia była uszkodzona i została odbudowana. Gry odzyskane: {saved}. Gry utracone: {lost}. Uszkodzony plik zachowano jako {path}.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. Not recovered: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>Brakowało części historii, a resztę odbudowano. Gry odzyskane: {saved}. Gry utracone: {lost} lub więcej. Uszkodzony plik zachowano jako {path}.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>One number</source>
        <translation>Jedna liczba</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dwie liczby</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Kilka liczb</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Liczenie min</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Dwa kroki</translation>
    </message>
    <message>
        <source>Three or more steps</source>
        <translation>Trzy kroki lub więcej</translation>
    </message>
    <message>
        <source>The {name} pattern, not counting known mines</source>
        <translation>Wzór {name}, nie licząc znanych min</translation>
    </message>
    <message>
        <source>The {name} pattern</source>
        <translation>Wzór {name}</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Policz miny, które zostały.</translation>
    </message>
    <message>
        <source>Look at {numbers}.</source>
        <translation>Spójrz na {numbers}.</translation>
    </message>
    <message>
        <source>Look at {numbers}, and count the mines that are left.</source>
        <translation>Spójrz na {numbers} i policz miny, które zostały.</translation>
    </message>
    <message>
        <source>The crossed flag is wrong.</source>
        <translation>Przekreślona flaga jest błędna.</translation>
    </message>
    <message>
        <source>Other numbers have already settled the marked cells.</source>
        <translation>Inne liczby już rozstrzygnęły oznaczone pola.</translation>
    </message>
    <message>
        <source>Other numbers have already shown the marked mines.</source>
        <translation>Inne liczby już wskazały oznaczone miny.</translation>
    </message>
    <message>
        <source>{a} touches no mine, so its cells are safe.</source>
        <translation>{a} nie dotyka żadnej miny, więc pola wokół są bezpieczne.</translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>{a} dotyka tylko %Ln miny, już znalezionej, więc reszta pól wokół jest bezpieczna.</numerusform>
            <numerusform>{a} dotyka tylko %Ln min, już znalezionych, więc reszta pól wokół jest bezpieczna.</numerusform>
            <numerusform>{a} dotyka tylko %Ln min, już znalezionych, więc reszta pól wokół jest bezpieczna.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>{a} dotyka jeszcze %Ln miny, a zostało tylko %Ln zakryte pole, więc to jest mina.</numerusform>
            <numerusform>{a} dotyka jeszcze %Ln min, a zostały tylko %Ln zakryte pola, więc to są miny.</numerusform>
            <numerusform>{a} dotyka jeszcze %Ln min, a zostało tylko %Ln zakrytych pól, więc to są miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>{a} dotyka %Ln miny i tylko %Ln zakrytego pola, więc to jest mina.</numerusform>
            <numerusform>{a} dotyka %Ln min i tylko %Ln zakrytych pól, więc to są miny.</numerusform>
            <numerusform>{a} dotyka %Ln min i tylko %Ln zakrytych pól, więc to są miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} potrzebuje jeszcze %Ln miny, gdzieś na swoich zacieniowanych polach.</numerusform>
            <numerusform>{a} potrzebuje jeszcze %Ln min, gdzieś na swoich zacieniowanych polach.</numerusform>
            <numerusform>{a} potrzebuje jeszcze %Ln min, gdzieś na swoich zacieniowanych polach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} potrzebuje %Ln miny, gdzieś na swoich zacieniowanych polach.</numerusform>
            <numerusform>{a} potrzebuje %Ln min, gdzieś na swoich zacieniowanych polach.</numerusform>
            <numerusform>{a} potrzebuje %Ln min, gdzieś na swoich zacieniowanych polach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>{a} potrzebuje %Ln miny, a na własnych polach zmieści tylko {own}. Więc pola wspólne z {b} kryją co najmniej {other}.</numerusform>
            <numerusform>{a} potrzebuje %Ln min, a na własnych polach zmieści tylko {own}. Więc pola wspólne z {b} kryją co najmniej {other}.</numerusform>
            <numerusform>{a} potrzebuje %Ln min, a na własnych polach zmieści tylko {own}. Więc pola wspólne z {b} kryją co najmniej {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>{b} potrzebuje już tylko %Ln miny, więc na polach wspólnych z {a} nie ma ich więcej.</numerusform>
            <numerusform>{b} potrzebuje już tylko %Ln min, więc na polach wspólnych z {a} nie ma ich więcej.</numerusform>
            <numerusform>{b} potrzebuje już tylko %Ln min, więc na polach wspólnych z {a} nie ma ich więcej.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>Wspólne pola dają liczbie {b} %Ln potrzebną minę, więc jej pozostałe pola są bezpieczne.</numerusform>
            <numerusform>Wspólne pola dają liczbie {b} %Ln potrzebne miny, więc jej pozostałe pola są bezpieczne.</numerusform>
            <numerusform>Wspólne pola dają liczbie {b} %Ln potrzebnych min, więc jej pozostałe pola są bezpieczne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>Liczbie {a} brakuje wtedy %Ln miny, więc jej pozostałe pole to mina.</numerusform>
            <numerusform>Liczbie {a} brakuje wtedy %Ln min, więc jej pozostałe pola to miny.</numerusform>
            <numerusform>Liczbie {a} brakuje wtedy %Ln min, więc jej pozostałe pola to miny.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were a mine.</source>
        <translation>Załóżmy, że pole w przerywanym kółku to mina.</translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were safe.</source>
        <translation>Załóżmy, że pole w przerywanym kółku jest bezpieczne.</translation>
    </message>
    <message>
        <source>But now {a} has too many mines.</source>
        <translation>Ale teraz {a} ma za dużo min.</translation>
    </message>
    <message>
        <source>But now {a} has no room for its mines.</source>
        <translation>Ale teraz {a} nie ma miejsca na swoje miny.</translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>Ale teraz {a} kładzie %Ln minę na wspólnych polach, a {b} potrzebuje tylko {other}.</numerusform>
            <numerusform>Ale teraz {a} kładzie %Ln miny na wspólnych polach, a {b} potrzebuje tylko {other}.</numerusform>
            <numerusform>Ale teraz {a} kładzie %Ln min na wspólnych polach, a {b} potrzebuje tylko {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is a mine.</source>
        <translation>Tak być nie może, więc założenie jest złe: to pole to mina.</translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is safe.</source>
        <translation>Tak być nie może, więc założenie jest złe: to pole jest bezpieczne.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>Cała plansza kryje jeszcze %Ln minę.</numerusform>
            <numerusform>Cała plansza kryje jeszcze %Ln miny.</numerusform>
            <numerusform>Cała plansza kryje jeszcze %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>{a} bierze %Ln z nich.</numerusform>
            <numerusform>{a} bierze %Ln z nich.</numerusform>
            <numerusform>{a} bierze %Ln z nich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>{numbers} nie mają wspólnych pól i biorą %Ln z nich.</numerusform>
            <numerusform>{numbers} nie mają wspólnych pól i biorą %Ln z nich.</numerusform>
            <numerusform>{numbers} nie mają wspólnych pól i biorą %Ln z nich.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves none, so every cell that is not shaded or marked is safe.</source>
        <translation>Nie zostaje żadna, więc każde pole bez cienia i oznaczenia jest bezpieczne.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>Zostaje %Ln mina na jedno pozostałe pole.</numerusform>
            <numerusform>Zostają %Ln miny na tyle samo pozostałych pól.</numerusform>
            <numerusform>Zostaje %Ln min na tyle samo pozostałych pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that makes more mines than the board has.</source>
        <translation>Ale to więcej min, niż ma plansza.</translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>Ale zacieniowane pola potrzebują %Ln miny, a plansza ma już tylko {other}.</numerusform>
            <numerusform>Ale zacieniowane pola potrzebują %Ln min, a plansza ma już tylko {other}.</numerusform>
            <numerusform>Ale zacieniowane pola potrzebują %Ln min, a plansza ma już tylko {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>Ale jest miejsce tylko na %Ln minę, a plansza ma jeszcze {other}.</numerusform>
            <numerusform>Ale jest miejsce tylko na %Ln miny, a plansza ma jeszcze {other}.</numerusform>
            <numerusform>Ale jest miejsce tylko na %Ln min, a plansza ma jeszcze {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no way of placing the mines fits all the numbers. The cases are too many to show.</source>
        <translation>Wtedy żaden układ min nie pasuje do wszystkich liczb. Przypadków jest za dużo, by je pokazać.</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>Click a line to watch that moment.</source>
        <translation>Kliknij linię, aby obejrzeć ten moment.</translation>
    </message>
    <message>
        <source>Click to watch that moment of your game. Your rival’s moves are not known.</source>
        <translation>Kliknij, aby obejrzeć ten moment swojej gry. Ruchy rywala nie są znane.</translation>
    </message>
    <message>
        <source>Chart of the race. The arrows choose a moment and a game, and Enter opens it.</source>
        <translation>Wykres wyścigu. Strzałki wybierają moment i grę, a Enter ją otwiera.</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>nie ukończono</translation>
    </message>
    <message>
        <source>{name} at {time}. You: {lead}.</source>
        <translation>{name}, czas {time}. Ty: {lead}.</translation>
    </message>
</context>
<context>
    <name>RaceResult</name>
    <message>
        <source>Race &amp;again</source>
        <translation>Now&amp;y wyścig</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Dlaczego?</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>C&amp;opy challenge</source>
        <translation>&amp;Kopiuj wyzwanie</translation>
    </message>
    <message>
        <source>Challenge &amp;back</source>
        <translation>Od&amp;eślij wyzwanie</translation>
    </message>
</context>
<context>
    <name>Races</name>
    <message>
        <source>R&amp;ace This Game</source>
        <translation>Ścigaj się &amp;z tą grą</translation>
    </message>
    <message>
        <source>&amp;Race a Replay File…</source>
        <translation>Ścigaj &amp;się z powtórką z pliku…</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>Kopiuj &amp;wyzwanie</translation>
    </message>
    <message>
        <source>Your name in c&amp;hallenges:</source>
        <translation>&amp;Twoje imię w wyzwaniach:</translation>
    </message>
    <message>
        <source>Race a Replay</source>
        <translation>Wyścig z powtórką</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Powtórki</translation>
    </message>
    <message>
        <source>The challenge is copied. Send it to a friend.</source>
        <translation>Wyzwanie skopiowane. Wyślij je znajomym.</translation>
    </message>
    <message>
        <source>Preferences can put your name in it.</source>
        <translation>W Ustawieniach możesz dodać do niego swoje imię.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Chwileczkę…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rywal</translation>
    </message>
    <message>
        <source>Time to beat: {time}</source>
        <translation>Czas do pobicia: {time}</translation>
    </message>
    <message>
        <source>Your rival did not finish. Get further!</source>
        <translation>Rywal nie dotarł do końca. Zajdź dalej!</translation>
    </message>
    <message>
        <source>Further than your rival got</source>
        <translation>Dalej niż rywal</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Łeb w łeb</translation>
    </message>
    <message>
        <source>{time} ahead</source>
        <translation>{time} przewagi</translation>
    </message>
    <message>
        <source>{time} behind</source>
        <translation>{time} straty</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Wychodzisz na prowadzenie.</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>Rywal wychodzi na prowadzenie.</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Wygrywasz wyścig!</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Przegrywasz wyścig</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>Remis w wyścigu</translation>
    </message>
    <message>
        <source>Your time ran out.</source>
        <translation>Twój czas minął.</translation>
    </message>
    <message>
        <source>You hit a mine.</source>
        <translation>Trafiasz na minę.</translation>
    </message>
    <message>
        <source>You were {time} faster.</source>
        <translation>Twój czas jest lepszy o {time}.</translation>
    </message>
    <message>
        <source>You were {time} slower.</source>
        <translation>Twój czas jest gorszy o {time}.</translation>
    </message>
    <message>
        <source>You got further than your rival.</source>
        <translation>Udało ci się zajść dalej niż rywal.</translation>
    </message>
    <message>
        <source>Your rival cleared the board.</source>
        <translation>Rywal rozwiązał planszę.</translation>
    </message>
    <message>
        <source>Your rival got further.</source>
        <translation>Rywal zaszedł dalej.</translation>
    </message>
    <message>
        <source>From {start} to {end} you gained {time}.</source>
        <translation>Od {start} do {end} zyskujesz {time}.</translation>
    </message>
    <message>
        <source>From {start} to {end} you lost {time}.</source>
        <translation>Od {start} do {end} tracisz {time}.</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>The best guess</source>
        <translation>Najlepszy strzał</translation>
    </message>
    <message>
        <source>The safest guess</source>
        <translation>Najbezpieczniejszy strzał</translation>
    </message>
    <message>
        <source>A good guess</source>
        <translation>Dobry strzał</translation>
    </message>
    <message>
        <source>The safest cell.</source>
        <translation>Najbezpieczniejsze pole.</translation>
    </message>
    <message>
        <source>A 50/50 that cannot be avoided.</source>
        <translation>50/50, którego nie da się uniknąć.</translation>
    </message>
    <message>
        <source>A guess is needed in here.</source>
        <translation>Tutaj trzeba strzelać.</translation>
    </message>
    <message>
        <source>Dead: it would tell you nothing new.</source>
        <translation>Martwe pole: nie powie nic nowego.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>i inne</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>Obrysowano %Ln pole: {places}.</numerusform>
            <numerusform>Obrysowano %Ln pola: {places}.</numerusform>
            <numerusform>Obrysowano %Ln pól: {places}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{risk} chance of a mine.</source>
        <translation>{risk} ryzyka miny.</translation>
    </message>
    <message>
        <source>{risk} chance of a mine, {win} chance of winning.</source>
        <translation>{risk} ryzyka miny, {win} szans na wygraną.</translation>
    </message>
    <message>
        <source>This cell is certain to be safe.</source>
        <translation>To pole jest na pewno bezpieczne.</translation>
    </message>
    <message>
        <source>No number can ever tell these two apart, so guess now.</source>
        <translation>Żadna liczba nigdy nie rozróżni tych dwóch pól, więc strzelaj teraz.</translation>
    </message>
    <message>
        <source>Nothing will ever tell the outlined cells apart, so guess now.</source>
        <translation>Nic nigdy nie rozróżni obrysowanych pól, więc strzelaj teraz.</translation>
    </message>
    <message>
        <source>No cell would tell you anything, so any is as good.</source>
        <translation>Żadne pole nic ci nie powie, więc każde jest równie dobre.</translation>
    </message>
    <message>
        <source>This board is too large or tangled to look ahead, so here is the safest cell found.</source>
        <translation>Plansza jest za duża lub zbyt zawiła, by liczyć naprzód, więc oto najbezpieczniejsze znalezione pole.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and wins most often.</source>
        <translation>Żadne pole nie jest pewne. To jest najbezpieczniejsze i najczęściej wygrywa.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it tells you more, and wins most often.</source>
        <translation>Bardziej ryzykowne niż najbezpieczniejsze pole, ale mówi więcej i najczęściej wygrywa.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and a good way on.</source>
        <translation>Żadne pole nie jest pewne. To jest najbezpieczniejsze i dobrze rokuje.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it leaves you better chances later.</source>
        <translation>Bardziej ryzykowne niż najbezpieczniejsze pole, ale daje potem lepsze szanse.</translation>
    </message>
    <message>
        <source>A mine under an opening click is bad luck, and no mistake.</source>
        <translation>Mina pod kliknięciem startowym to pech, a nie błąd.</translation>
    </message>
    <message>
        <source>The numbers showed a mine there.</source>
        <translation>Liczby wskazywały tam minę.</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>Inne pole było bezpieczne.</translation>
    </message>
    <message>
        <source>No number could ever tell those two cells apart. That was bad luck.</source>
        <translation>Żadna liczba nie mogła rozróżnić tych dwóch pól. To był pech.</translation>
    </message>
    <message>
        <source>The starred one was a better try.</source>
        <translation>Pole z gwiazdką było lepszym wyborem.</translation>
    </message>
    <message>
        <source>Nothing could ever tell the outlined cells apart.</source>
        <translation>Nic nie mogło rozróżnić obrysowanych pól.</translation>
    </message>
    <message>
        <source>That was bad luck.</source>
        <translation>To był pech.</translation>
    </message>
    <message>
        <source>A flag was in the wrong place, so the number beside it opened a mine.</source>
        <translation>Flaga stała w złym miejscu, więc liczba obok niej odkryła minę.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>Pozycja była zbyt zawiła, by stwierdzić, czy jakieś pole było bezpieczne.</translation>
    </message>
    <message>
        <source>That was a guess, and the cell that is marked green was safe.</source>
        <translation>To był strzał, a pole oznaczone na zielono było bezpieczne.</translation>
    </message>
    <message>
        <source>You had to guess, and the cell with the star was a better try.</source>
        <translation>Trzeba było strzelać, a pole z gwiazdką było lepszym wyborem.</translation>
    </message>
    <message>
        <source>You had to guess, so it was just bad luck.</source>
        <translation>Trzeba było strzelać, więc to tylko pech.</translation>
    </message>
    <message>
        <source>This is the board before your last move. Press Next to see why.</source>
        <translation>Oto plansza przed twoim ostatnim ruchem. Naciśnij Dalej, aby zobaczyć dlaczego.</translation>
    </message>
    <message>
        <source>The mine that you hit.</source>
        <translation>Trafiona mina.</translation>
    </message>
    <message>
        <source>Your cell had a {risk} chance of a mine.</source>
        <translation>Twoje pole miało {risk} ryzyka miny.</translation>
    </message>
    <message>
        <source>No guess was better: that was bad luck.</source>
        <translation>Lepszego strzału nie było: to pech.</translation>
    </message>
    <message>
        <source>It was a sensible guess: that was bad luck.</source>
        <translation>To był rozsądny strzał: po prostu pech.</translation>
    </message>
    <message>
        <source>It wins {yours} of such games, and the starred cell {best}.</source>
        <translation>Wygrywa ono {yours} takich gier, a pole z gwiazdką {best}.</translation>
    </message>
    <message>
        <source>The starred cell had only {risk}.</source>
        <translation>Pole z gwiazdką miało tylko {risk}.</translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation>To musiała być mina</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>Nie trzeba było strzelać</translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation>Trzeba było strzelać</translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation>Flaga była błędna</translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation>Zbyt zawiłe, by ocenić</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Best times</source>
        <translation>Najlepsze czasy</translation>
    </message>
    <message>
        <source>Best flagless times</source>
        <translation>Najlepsze czasy bez flag</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Najlepsze 3BV/s</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>Najlepsza wydajność</translation>
    </message>
    <message>
        <source>Best time at each 3BV</source>
        <translation>Najlepszy czas dla każdego 3BV</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>Rodzaj rekordu</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekordy</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>Checking whether you had to guess…</source>
        <translation>Sprawdzam, czy trzeba było strzelać…</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Previous move</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Odtwórz lub wstrzymaj</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>O&amp;mówienie</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalizuj</translation>
    </message>
    <message>
        <source>Rac&amp;e this game</source>
        <translation>Ścigaj &amp;się</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>G&amp;raj stąd</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Zamknij</translation>
    </message>
    <message>
        <source>Seconds into the replay</source>
        <translation>Sekundy powtórki</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Replay: won in {time}</source>
        <translation>Powtórka: wygrana w {time}</translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation>Powtórka: przegrana po {time}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>Obejrzyj &amp;tę grę</translation>
    </message>
    <message>
        <source>Previ&amp;ous Move</source>
        <translation>Poprzedni &amp;ruch</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>N&amp;astępny ruch</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>&amp;Graj stąd</translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation>Za&amp;mknij powtórkę</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>You won!</source>
        <translation>Wygrana!</translation>
    </message>
    <message>
        <source>The clock ran out before you had finished.</source>
        <translation>Czas minął, zanim udało ci się skończyć.</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>★ New best</source>
        <translation>★ Najlepszy czas</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>★ New record</source>
        <translation>★ Nowy rekord</translation>
    </message>
    <message>
        <source>An opening loss</source>
        <translation>Przegrana na starcie</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>&amp;Show me</source>
        <translation>Po&amp;każ</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Odtwórz lub wstrzymaj</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>W&amp;stecz</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Dalej</translation>
    </message>
    <message>
        <source>Show a &amp;time map</source>
        <translation>Pokaż &amp;mapę czasu</translation>
    </message>
    <message>
        <source>&amp;Drill this</source>
        <translation>Z&amp;rób z tego zadanie</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Zamknij</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Omówienie</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>Co poszło dobrze</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>Na następny raz</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Przeglądam grę…</translation>
    </message>
    <message>
        <source>At {time}</source>
        <translation>Czas {time}</translation>
    </message>
    <message>
        <source>Mark {number} of {count}, at {time}</source>
        <translation>Znacznik {number} z {count}, czas {time}</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Yes, that flag is wrong.</source>
        <translation>Tak, ta flaga jest błędna.</translation>
    </message>
    <message>
        <source>Yes, that cell is safe.</source>
        <translation>Tak, to pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>That cell is certain to be a mine.</source>
        <translation>To pole to na pewno mina.</translation>
    </message>
    <message>
        <source>That cell has a {risk} chance of a mine.</source>
        <translation>To pole ma {risk} ryzyka miny.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine.</source>
        <translation>Każde pozostałe zakryte pole to mina.</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>&amp;Omów tę grę</translation>
    </message>
    <message>
        <source>Previous Mar&amp;k</source>
        <translation>Poprz&amp;edni znacznik</translation>
    </message>
    <message>
        <source>Ne&amp;xt Mark</source>
        <translation>Na&amp;stępny znacznik</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Przerwa</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Strzał</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Bez oceny</translation>
    </message>
    <message>
        <source>You opened every safe cell.</source>
        <translation>Wszystkie bezpieczne pola odkryte.</translation>
    </message>
    <message>
        <source>You opened {opened} of the {all} safe cells.</source>
        <translation>Odkryte bezpieczne pola: {opened} z {all}.</translation>
    </message>
    <message>
        <source>After your opening clicks, you took no needless risk.</source>
        <translation>Po kliknięciach startowych nie było zbędnego ryzyka.</translation>
    </message>
    <message>
        <source>You guessed only when you had to.</source>
        <translation>Strzały padały tylko wtedy, gdy było trzeba.</translation>
    </message>
    <message>
        <source>You never guessed.</source>
        <translation>Ani jednego strzału.</translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>Masz %Ln ruch bez ryzyka.</numerusform>
            <numerusform>Masz %Ln ruchy bez ryzyka.</numerusform>
            <numerusform>Masz %Ln ruchów bez ryzyka.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>Masz flagę na %Ln minie.</numerusform>
            <numerusform>Masz flagi na %Ln minach.</numerusform>
            <numerusform>Masz flagi na %Ln minach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Zbędne strzały</translation>
    </message>
    <message>
        <source>Guesses while another cell was certain to be safe.</source>
        <translation>Strzały oddane, gdy inne pole było na pewno bezpieczne.</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Wymuszone strzały</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided.</source>
        <translation>Strzały, których nie dało się uniknąć.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Szczęście</translation>
    </message>
    <message>
        <source>The chance of surviving all the guesses that you survived.</source>
        <translation>Szansa na przetrwanie wszystkich strzałów, które udało ci się przetrwać.</translation>
    </message>
    <message>
        <source>Moves in positions that were too tangled to count.</source>
        <translation>Ruchy w pozycjach zbyt zawiłych, by je policzyć.</translation>
    </message>
    <message>
        <source>The mines moved during this game, so its guesses cannot be judged.</source>
        <translation>W tej grze miny zmieniały miejsce, więc nie da się ocenić strzałów.</translation>
    </message>
    <message>
        <source>Work on reading the numbers: they showed the mine that you hit.</source>
        <translation>Popracuj nad czytaniem liczb: wskazywały trafioną minę.</translation>
    </message>
    <message>
        <source>Work on your flags: place one only when you are sure.</source>
        <translation>Popracuj nad flagami: stawiaj je tylko wtedy, gdy masz pewność.</translation>
    </message>
    <message>
        <source>Work on finding the safe cell before you guess.</source>
        <translation>Popracuj nad szukaniem bezpiecznego pola, zanim strzelisz.</translation>
    </message>
    <message>
        <source>Work on your guesses: a much safer cell was on offer.</source>
        <translation>Popracuj nad strzałami: było dużo bezpieczniejsze pole.</translation>
    </message>
    <message>
        <source>Work on scanning: in your pauses, one number was often enough.</source>
        <translation>Popracuj nad spostrzegawczością: w czasie przerw często wystarczała jedna liczba.</translation>
    </message>
    <message>
        <source>Work on the pattern that kept you waiting longest: {pattern}.</source>
        <translation>Popracuj nad wzorem, który zatrzymał cię najdłużej: {pattern}.</translation>
    </message>
    <message>
        <source>Work on clicking less: many of your clicks changed nothing.</source>
        <translation>Staraj się klikać mniej: wiele kliknięć nic nie zmieniło.</translation>
    </message>
    <message>
        <source>No needless guess, and little time lost.</source>
        <translation>Bez zbędnych strzałów i z małą stratą czasu.</translation>
    </message>
    <message>
        <source>A clean game: no needless guess, and little time lost.</source>
        <translation>Czysta gra: bez zbędnych strzałów i z małą stratą czasu.</translation>
    </message>
    <message>
        <source>An opening click</source>
        <translation>Kliknięcie startowe</translation>
    </message>
    <message>
        <source>A risky forced guess</source>
        <translation>Ryzykowny wymuszony strzał</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Zbędny strzał</translation>
    </message>
    <message>
        <source>A forced guess</source>
        <translation>Wymuszony strzał</translation>
    </message>
    <message>
        <source>A certain mine</source>
        <translation>Pewna mina</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Błędna flaga</translation>
    </message>
    <message>
        <source>A pause of {time}</source>
        <translation>Przerwa: {time}</translation>
    </message>
    <message>
        <source>A hesitation of {time}</source>
        <translation>Wahanie: {time}</translation>
    </message>
    <message>
        <source>Extra clicks: {time}</source>
        <translation>Dodatkowe kliknięcia: {time}</translation>
    </message>
    <message>
        <source>It was as good as the safest cell.</source>
        <translation>Było równie dobre jak najbezpieczniejsze pole.</translation>
    </message>
    <message>
        <source>The safest cell had {risk}.</source>
        <translation>Najbezpieczniejsze pole miało {risk}.</translation>
    </message>
    <message>
        <source>Another cell had only {risk}.</source>
        <translation>Inne pole miało tylko {risk}.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and got away with it.</source>
        <translation>Ryzyko na polu w kółku wynosiło {risk} i udało się.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and hit a mine.</source>
        <translation>Ryzyko na polu w kółku wynosiło {risk} i była tam mina.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell. Its mine was defused.</source>
        <translation>Ryzyko na polu w kółku wynosiło {risk}. Mina została rozbrojona.</translation>
    </message>
    <message>
        <source>Your click there trusted a flag that was not certain.</source>
        <translation>To kliknięcie opierało się na fladze, która nie była pewna.</translation>
    </message>
    <message>
        <source>Can you find a safe cell? Click it.</source>
        <translation>Znajdziesz bezpieczne pole? Kliknij je.</translation>
    </message>
    <message>
        <source>Where would you guess now?</source>
        <translation>Gdzie teraz strzelisz?</translation>
    </message>
    <message>
        <source>You opened the ringed cell. Can you see why it is a mine?</source>
        <translation>Twój ruch odkrył pole w kółku. Widzisz, dlaczego to mina?</translation>
    </message>
    <message>
        <source>Your click on the ringed number opened a mine. Which flag is wrong?</source>
        <translation>Kliknięcie liczby w kółku odkryło minę. Która flaga jest błędna?</translation>
    </message>
    <message>
        <source>To find here: {pattern}.</source>
        <translation>Tu do znalezienia: {pattern}.</translation>
    </message>
    <message>
        <source>You stopped to think here.</source>
        <translation>Tu była przerwa na myślenie.</translation>
    </message>
    <message>
        <source>This position is too tangled to tell whether your move was a guess.</source>
        <translation>Ta pozycja jest zbyt zawiła, by stwierdzić, czy twój ruch był strzałem.</translation>
    </message>
    <message>
        <source>No time was lost: only a quicker beat would gain any.</source>
        <translation>Bez straty czasu: pomógłby tylko szybszy rytm.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}, {share} of it on “{pattern}”.</source>
        <translation>Wahanie kosztowało cię {time}, z czego {share} przypada na „{pattern}”.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}.</source>
        <translation>Wahanie kosztowało cię {time}.</translation>
    </message>
    <message>
        <source>Extra clicks cost you {time}, {share} of it for {clicks}.</source>
        <translation>Dodatkowe kliknięcia kosztowały cię {time}, z czego {share} to {clicks}.</translation>
    </message>
    <message>
        <source>Travel cost you {time}. Finish a place before you move on.</source>
        <translation>Przejścia kosztowały cię {time}. Dokończ jedno miejsce, zanim ruszysz dalej.</translation>
    </message>
    <message>
        <source>Your opening clicks took {time}.</source>
        <translation>Kliknięcia startowe zajęły {time}.</translation>
    </message>
    <message>
        <source>That is {time} more than in your usual win.</source>
        <translation>To o {time} więcej niż w twojej typowej wygranej.</translation>
    </message>
    <message>
        <source>Your worst stretch, from {start} to {end}, had {time} of it.</source>
        <translation>Na najgorszy odcinek, od {start} do {end}, przypada z tego {time}.</translation>
    </message>
    <message>
        <source>One hesitation alone took {time}, at {clock}.</source>
        <translation>Jedno wahanie zajęło aż {time}, w chwili {clock}.</translation>
    </message>
    <message>
        <source>Close behind: {part}, with {time}.</source>
        <translation>Tuż za tym: {part}, {time}.</translation>
    </message>
    <message>
        <source>Your needless guesses had a {risk} chance of losing.</source>
        <translation>Twoje zbędne strzały niosły {risk} ryzyka przegranej.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln puste kliknięcie</numerusform>
            <numerusform>%Ln puste kliknięcia</numerusform>
            <numerusform>%Ln pustych kliknięć</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>%Ln flaga nieużyta w akordzie</numerusform>
            <numerusform>%Ln flagi nieużyte w akordzie</numerusform>
            <numerusform>%Ln flag nieużytych w akordzie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>%Ln kliknięcie na brzegu pustego obszaru</numerusform>
            <numerusform>%Ln kliknięcia na brzegu pustego obszaru</numerusform>
            <numerusform>%Ln kliknięć na brzegu pustego obszaru</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next click, on the ringed cell, followed no pattern.</source>
        <translation>Następne kliknięcie, na polu w kółku, nie wynikało z żadnego wzoru.</translation>
    </message>
    <message>
        <source>Your next click was on the ringed cell. Its pattern: {pattern}.</source>
        <translation>Następne kliknięcie padło na pole w kółku. Jego wzór: {pattern}.</translation>
    </message>
    <message>
        <source>These clicks on the ringed cells gained nothing:</source>
        <translation>Te kliknięcia na polach w kółkach nic nie dały:</translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message>
        <source>Hesitation by pattern</source>
        <translation>Wahanie według wzoru</translation>
    </message>
    <message>
        <source>Where a win’s time goes</source>
        <translation>Na co idzie czas wygranej</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>Ostatnia %Ln wygrana</numerusform>
            <numerusform>Ostatnie %Ln wygrane</numerusform>
            <numerusform>Ostatnie %Ln wygranych</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Wcześniej</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>After a win, you will see here which patterns cost you time.</source>
        <translation>Po wygranej zobaczysz tu, które wzory zabierają ci czas.</translation>
    </message>
    <message>
        <source>Your costliest pattern is “{pattern}”, at {time} a win.</source>
        <translation>Najwięcej kosztuje cię „{pattern}”: {time} na wygraną.</translation>
    </message>
    <message>
        <source>↓ falling</source>
        <translation>↓ spada</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>bez zmian</translation>
    </message>
    <message>
        <source>↑ rising</source>
        <translation>↑ rośnie</translation>
    </message>
    <message>
        <source>Dr&amp;ill “{pattern}”</source>
        <translation>&amp;Zadania: „{pattern}”</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <translation>&amp;Klawisze…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Ustawienia…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <comment>a button</comment>
        <translation>K&amp;lawisze…</translation>
    </message>
</context>
<context>
    <name>SetupBox</name>
    <message>
        <source>&amp;Options…</source>
        <translation>Op&amp;cje…</translation>
    </message>
    <message>
        <source>Mixed patterns</source>
        <translation>Różne wzory</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>bez flag</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drill Options</source>
        <translation>Opcje zadań</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Wzór:</translation>
    </message>
    <message>
        <source>No &amp;flags at the start</source>
        <translation>&amp;Bez flag na początku</translation>
    </message>
    <message>
        <source>Inside an &amp;Expert position</source>
        <translation>Wewnątrz &amp;pozycji z poziomu Ekspert</translation>
    </message>
    <message>
        <source>Cells of the &amp;size that I play at</source>
        <translation>Pola &amp;tej wielkości, co w mojej grze</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Różne</translation>
    </message>
</context>
<context>
    <name>SittingTable</name>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins} z {games}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Practice and restarts are not counted.</source>
        <translation>Treningi i restarty się nie liczą.</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Najlepszy czas</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Średnie 3BV/s</translation>
    </message>
    <message>
        <source>All the 3BV that you solved, over all the seconds, in lost games too.</source>
        <translation>Całe rozwiązane 3BV podzielone przez wszystkie sekundy, także z przegranych gier.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>Twoja ostatnia %Ln gra przed tą sesją.</numerusform>
            <numerusform>Twoje ostatnie %Ln gry przed tą sesją.</numerusform>
            <numerusform>Twoje ostatnie %Ln gier przed tą sesją.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>Ta sesja</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Zwykle</translation>
    </message>
</context>
<context>
    <name>SittingsPage</name>
    <message>
        <source>A sitting ends after half an hour without a game. 3BV/s counts lost games.</source>
        <translation>Sesja kończy się po pół godzinie bez gry. 3BV/s obejmuje przegrane gry.</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Sesje</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Długość</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Najlepszy czas</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Średnie 3BV/s</translation>
    </message>
</context>
<context>
    <name>SlideOverlay</name>
    <message>
        <source>beside {letters}</source>
        <translation>obok {letters}</translation>
    </message>
    <message>
        <source>letter {letter}</source>
        <translation>litera {letter}</translation>
    </message>
</context>
<context>
    <name>SlideShow</name>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Dalej</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>W&amp;stecz</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Zamknij</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Krok {number} z {count}</translation>
    </message>
    <message>
        <source>Explai&amp;n more</source>
        <translation>W&amp;yjaśnij więcej</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation>wiersz {row}, kolumna {column}</translation>
    </message>
    <message>
        <source>{letter} (the {number} at {place})</source>
        <translation>{letter} (liczba {number}, {place})</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>bezpieczne</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>udowodniona mina</translation>
    </message>
    <message>
        <source>may be a mine</source>
        <translation>może być miną</translation>
    </message>
    <message>
        <source>known to be safe</source>
        <translation>znane jako bezpieczne</translation>
    </message>
    <message>
        <source>known mine</source>
        <translation>znana mina</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>założenie: bezpieczne</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>założenie: mina</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>błędna flaga</translation>
    </message>
    <message>
        <source>cannot be right</source>
        <translation>nie może się zgadzać</translation>
    </message>
    <message>
        <source>the cell that you opened</source>
        <translation>pole odkryte przez ciebie</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>twój ruch</translation>
    </message>
    <message>
        <source>advised guess</source>
        <translation>zalecany strzał</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>najbezpieczniejszy strzał</translation>
    </message>
    <message>
        <source>would tell you nothing new</source>
        <translation>nie powie nic nowego</translation>
    </message>
    <message>
        <source>a 50/50 that cannot be avoided</source>
        <translation>50/50, którego nie da się uniknąć</translation>
    </message>
    <message>
        <source>outlined, needs a guess</source>
        <translation>obrysowane, wymaga strzału</translation>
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
        <translation>Obliczenia zostały nagle przerwane. Spróbuj jeszcze raz.</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Mut&amp;e</source>
        <translation>W&amp;ycisz</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Efekty dźwiękowe</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Muzyka</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>&amp;Efekty</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>Głośność efektów</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Muzyka</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>Głośność muzyki</translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation>&amp;Wycisz wszystko</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation>Nie ma dźwięku, bo nie można wczytać biblioteki multimedialnej Qt.</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>Nie ma dźwięku, bo nie znaleziono urządzenia audio.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>defused mine</source>
        <translation>rozbrojona mina</translation>
    </message>
    <message>
        <source>revealed mine</source>
        <translation>pokazana mina</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>zakryte</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>flaga</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>znak zapytania</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>puste</translation>
    </message>
    <message>
        <source>hidden number</source>
        <translation>ukryta liczba</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>zdetonowana mina</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>błędna flaga</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>krawędź</translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation>pierwotne pierwsze pole</translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation>{number}% ryzyka miny</translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation>{content}, wiersz {row}, kolumna {column}</translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation>U góry: {above}. Z lewej: {left}. Z prawej: {right}. U dołu: {below}.</translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>{content} %Ln raz</numerusform>
            <numerusform>{content} %Ln razy</numerusform>
            <numerusform>{content} %Ln razy</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation>Wiersz {row}, od kolumny {column}: {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>O %Ln flagę za dużo.</numerusform>
            <numerusform>O %Ln flagi za dużo.</numerusform>
            <numerusform>O %Ln flag za dużo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>Została %Ln mina.</numerusform>
            <numerusform>Zostały %Ln miny.</numerusform>
            <numerusform>Zostało %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>Została %Ln sekunda.</numerusform>
            <numerusform>Zostały %Ln sekundy.</numerusform>
            <numerusform>Zostało %Ln sekund.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>%Ln sekunda gry.</numerusform>
            <numerusform>%Ln sekundy gry.</numerusform>
            <numerusform>%Ln sekund gry.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation>Plansza, {size}</translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>Trafiasz na %Ln minę.</numerusform>
            <numerusform>Trafiasz na %Ln miny.</numerusform>
            <numerusform>Trafiasz na %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>Odkryto %Ln pole.</numerusform>
            <numerusform>Odkryto %Ln pola.</numerusform>
            <numerusform>Odkryto %Ln pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation>Postawiono flagę.</translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation>Postawiono znak zapytania.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>Usunięto oznaczenie.</translation>
    </message>
    <message>
        <source>Defused! You had to guess, so you play on.</source>
        <translation>Rozbrojona! Trzeba było strzelać, więc grasz dalej.</translation>
    </message>
    <message>
        <source>A flag at that number is wrong.</source>
        <translation>Flaga przy tej liczbie jest błędna.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Bez zmian.</translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation>Na tym polu stoi flaga. Najpierw ją zdejmij.</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>Nic nie odkryto.</translation>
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
        <translation>&amp;Nowy sprint</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Zamknij</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Czas minął</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>Wynik: %Ln</numerusform>
            <numerusform>Wynik: %Ln</numerusform>
            <numerusform>Wynik: %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Odkryj %Ln bezpieczne pole.</numerusform>
            <numerusform>Odkryj %Ln bezpieczne pola.</numerusform>
            <numerusform>Odkryj %Ln bezpiecznych pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>Nowy najlepszy wynik!</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Nierozwiązane</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Najlepszy wynik</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Poprzedni rekord</translation>
    </message>
    <message>
        <source>✗ That cell was not certain.</source>
        <translation>✗ To pole nie było pewne.</translation>
    </message>
    <message>
        <source>Solve as many as you can in a minute. A miss costs {seconds} s.</source>
        <translation>Rozwiąż jak najwięcej w minutę. Błąd kosztuje {seconds} s.</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>There is no saved game to resume.</source>
        <translation>Nie ma zapisanej gry do wznowienia.</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>Graj &amp;dalej</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Chwileczkę…</translation>
    </message>
    <message>
        <source>&amp;Mods (extra rules)…</source>
        <translation>&amp;Mody (dodatkowe zasady)…</translation>
    </message>
    <message>
        <source>&amp;Drills (puzzles)</source>
        <translation>&amp;Zadania</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statystyki</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>&amp;Ustawienia</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>Odkryj wszystkie pola bez min.</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>Początku&amp;jący</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>Zaawansowany</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>&amp;Ekspert</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>Wł&amp;asna…</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>Jeszcze bez czasu</translation>
    </message>
    <message>
        <source>Three short lessons are enough to begin.</source>
        <translation>Na początek wystarczą trzy krótkie lekcje.</translation>
    </message>
    <message>
        <source>{done} of {count} done. Next: {title}</source>
        <translation>Ukończone: {done} z {count}. Następna: {title}</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>&amp;Nauka gry</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation>Nie można uruchomić qtmines.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>&amp;Statystyki…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Wyścig</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Pewna mina</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Zbędny strzał</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Wymuszony strzał</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Błędna flaga</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Koniec czasu</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Bez oceny</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Porzucona</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Strony</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Postępy</translation>
    </message>
    <message>
        <source>Rec&amp;ords</source>
        <translation>&amp;Rekordy</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>&amp;Sittings</source>
        <translation>&amp;Sesje</translation>
    </message>
    <message>
        <source>Lost &amp;time</source>
        <translation>S&amp;traty czasu</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>Prz&amp;egląd</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>O&amp;bejrzyj</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>O&amp;mówienie</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>&amp;Jeszcze raz</translation>
    </message>
    <message>
        <source>R&amp;ace</source>
        <translation>&amp;Wyścig</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>To ja…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;ksportuj…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>Wy&amp;czyść…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Zamknij</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Eksportuj historię</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Pliki CSV</translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation>Historia została wyeksportowana.</translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation>Wyczyścić wszystkie statystyki i powtórki?</translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation>Zostanie zachowana kopia zapasowa.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>W&amp;yczyść</translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation>Historia została wyczyszczona. Jej kopia zapasowa jest tutaj:</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>To się nie udało.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won in {time}</source>
        <translation>Wygrana w {time}</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Czas minął</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Trafiasz na minę</translation>
    </message>
    <message>
        <source>Your first win at {kind}!</source>
        <translation>Twoja pierwsza wygrana: {kind}!</translation>
    </message>
    <message>
        <source>With help, it sets no best time.</source>
        <translation>Z pomocą nie liczy się do najlepszych czasów.</translation>
    </message>
    <message>
        <source>A new best time, by {gap}!</source>
        <translation>Nowy najlepszy czas, lepszy o {gap}!</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>Nowy najlepszy czas!</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <translation>Twój najlepszy czas to {time}.</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>Miejsce {rank} wśród twoich {wins} wygranych, {gap} za najlepszą</translation>
    </message>
    <message>
        <source>Your best flagless time!</source>
        <translation>Twój najlepszy czas bez flag!</translation>
    </message>
    <message>
        <source>Your best 3BV/s!</source>
        <translation>Twoje najlepsze 3BV/s!</translation>
    </message>
    <message>
        <source>Your best efficiency!</source>
        <translation>Twoja najlepsza wydajność!</translation>
    </message>
    <message>
        <source>Your best time at 3BV {bbbv}!</source>
        <translation>Twój najlepszy czas przy 3BV {bbbv}!</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no best time.</source>
        <translation>Wygrana z pomocą się liczy, ale nie do najlepszych czasów.</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>Trening nie liczy się do najlepszych czasów</translation>
    </message>
    <message>
        <source>A game won by its first click sets no best time</source>
        <translation>Wygrana pierwszym kliknięciem nie liczy się do najlepszych czasów</translation>
    </message>
    <message>
        <source>played on {date}</source>
        <translation>rozegrano {date}</translation>
    </message>
    <message>
        <source>no guess needed</source>
        <translation>nie trzeba zgadywać</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>%Ln trafiona mina</numerusform>
            <numerusform>%Ln trafione miny</numerusform>
            <numerusform>%Ln trafionych min</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>%Ln rozbrojona mina</numerusform>
            <numerusform>%Ln rozbrojone miny</numerusform>
            <numerusform>%Ln rozbrojonych min</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>z pomocą</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>trening</translation>
    </message>
    <message>
        <source>Flag mode: a click places a flag. Switch it off to open cells.</source>
        <translation>Tryb flag: kliknięcie stawia flagę. Wyłącz go, aby odkrywać pola.</translation>
    </message>
    <message>
        <source>Click anywhere to begin. The ringed cell opens first.</source>
        <translation>Kliknij gdziekolwiek, aby zacząć. Najpierw odkryje się pole w kółku.</translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation>Kółko wskazuje pierwotne pierwsze pole.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation>Kliknij pole, aby je odkryć. Prawy przycisk stawia flagę na minie.</translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation>Zostały same miny. Postaw flagi na wszystkich, aby wygrać.</translation>
    </message>
    <message>
        <source>A number tells how many mines touch its cell, corners too. Open every cell that is not a mine.</source>
        <translation>Liczba mówi, ile min dotyka jej pola, także rogami. Odkryj wszystkie pola bez min.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Play a &amp;game</source>
        <translation>&amp;Zagraj</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Wygrane z rzędu</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Najlepsze czasy</translation>
    </message>
    <message>
        <source>Days that you played</source>
        <translation>Dni z grą</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>i %Ln treningowa</numerusform>
            <numerusform>i %Ln treningowe</numerusform>
            <numerusform>i %Ln treningowych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>%Ln z pomocą</numerusform>
            <numerusform>%Ln z pomocą</numerusform>
            <numerusform>%Ln z pomocą</numerusform>
        </translation>
    </message>
    <message>
        <source>without help</source>
        <translation>bez pomocy</translation>
    </message>
    <message>
        <source>Win without help to set one.</source>
        <translation>Wygraj bez pomocy, aby go ustanowić.</translation>
    </message>
    <message>
        <source>Imported games are not counted on this page.</source>
        <translation>Gry z importu nie liczą się na tej stronie.</translation>
    </message>
    <message>
        <source>No games yet. Your wins and your best times will be here.</source>
        <translation>Nie ma jeszcze gier. Tu pojawią się twoje wygrane i najlepsze czasy.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>jeszcze brak</translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message>
        <source>The mean of this player’s recent wins. The thin bar shows it.</source>
        <translation>Średnia z ostatnich wygranych tego gracza. Pokazuje ją cienki pasek.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Ta gra</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Zwykle</translation>
    </message>
</context>
<context>
    <name>TimeParts</name>
    <message>
        <source>Opening clicks</source>
        <translation>Kliknięcia startowe</translation>
    </message>
    <message>
        <source>The quick, blind clicks with which the game began.</source>
        <translation>Szybkie kliknięcia w ciemno, od których zaczęła się gra.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>W rytmie</translation>
    </message>
    <message>
        <source>Your useful clicks, at your usual beat.</source>
        <translation>Twoje przydatne kliknięcia, w zwykłym rytmie.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Przejścia</translation>
    </message>
    <message>
        <source>The time for moving to a cell that is further away.</source>
        <translation>Czas na dotarcie do dalszego pola.</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Wahanie</translation>
    </message>
    <message>
        <source>All that a click took beyond your beat and its travel.</source>
        <translation>Cały czas kliknięcia ponad twój rytm i przejście.</translation>
    </message>
    <message>
        <source>Extra clicks</source>
        <translation>Dodatkowe kliknięcia</translation>
    </message>
    <message>
        <source>Clicks that solved no 3BV, and flags that no chord used.</source>
        <translation>Kliknięcia, które nie rozwiązały 3BV, i flagi nieużyte w akordzie.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>Tryb flag</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panel boczny</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>Pozostałe miny</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Open a Board or Replay</source>
        <translation>Otwórz planszę lub powtórkę</translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation>Plansze i powtórki</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Nie można otworzyć pliku „{name}”.</translation>
    </message>
    <message>
        <source>What you pasted cannot be used.</source>
        <translation>Nie można użyć wklejonej treści.</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>Zapisz powtórkę</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Powtórki</translation>
    </message>
    <message>
        <source>Replays for other programs</source>
        <translation>Powtórki dla innych programów</translation>
    </message>
    <message>
        <source>Boards for other programs</source>
        <translation>Plansze dla innych programów</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>Powtórka została zapisana.</translation>
    </message>
    <message>
        <source>Your game still sets no best time.</source>
        <translation>Twoja gra nadal nie liczy się do najlepszych czasów.</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation>Nie można zapisać pliku „{name}”.</translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation>Kod planszy jest w schowku.</translation>
    </message>
    <message>
        <source>It shows the mines, so your game sets no best time.</source>
        <translation>Widać w nim miny, więc gra nie liczy się do najlepszych czasów.</translation>
    </message>
</context>
<context>
    <name>Trends</name>
    <message>
        <source>Time against 3BV</source>
        <translation>Czas względem 3BV</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Odsetek wygranych</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Zbędne strzały na grę</translation>
    </message>
    <message>
        <source>3BV {bbbv}</source>
        <translation>3BV {bbbv}</translation>
    </message>
    <message>
        <source>Wins: {count}. The line is the average of {span}.</source>
        <translation>Wygrane: {count}. Linia to średnia z {span}.</translation>
    </message>
    <message>
        <source>Games: {count}. The line is the average of {span}.</source>
        <translation>Gry: {count}. Linia to średnia z {span}.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>{date}: {value}</source>
        <translation>{date}: {value}</translation>
    </message>
    <message>
        <source>{date}: {value}, average {average}</source>
        <translation>{date}: {value}, średnia {average}</translation>
    </message>
    <message>
        <source>There are too few games for an average.</source>
        <translation>Za mało gier, by policzyć średnią.</translation>
    </message>
    <message>
        <source>It went from {first} to {last}. Its lowest was {low}, and its highest {high}.</source>
        <translation>Zmiana z {first} na {last}. Najniższa wartość to {low}, a najwyższa {high}.</translation>
    </message>
    <message>
        <source>After six wins, you will see here whether you are getting faster.</source>
        <translation>Po sześciu wygranych zobaczysz tu, czy grasz coraz szybciej.</translation>
    </message>
    <message>
        <source>No change: the last {count} wins average {time}, much like the {count} before.</source>
        <translation>Bez zmian: średnia z {count} ostatnich wygranych to {time}, podobnie jak z {count} poprzednich.</translation>
    </message>
    <message>
        <source>Faster: the last {count} wins average {time}, {gap} less than the {count} before.</source>
        <translation>Szybciej: średnia z {count} ostatnich wygranych to {time}, o {gap} mniej niż z {count} poprzednich.</translation>
    </message>
    <message>
        <source>Slower: the last {count} wins average {time}, {gap} more than the {count} before.</source>
        <translation>Wolniej: średnia z {count} ostatnich wygranych to {time}, o {gap} więcej niż z {count} poprzednich.</translation>
    </message>
</context>
<context>
    <name>WaitPage</name>
    <message>
        <source>C&amp;ancel</source>
        <translation>&amp;Anuluj</translation>
    </message>
    <message>
        <source>Making a board without guessing…</source>
        <translation>Układam planszę bez zgadywania…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Beginner</source>
        <translation>Początkujący</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Zaawansowany</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Własna</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Plansza dnia</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Wyścig</translation>
    </message>
    <message>
        <source>Daily board of {date}</source>
        <translation>Plansza dnia {date}</translation>
    </message>
    <message>
        <source>{mod} {seconds} s</source>
        <translation>{mod} {seconds} s</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mina</numerusform>
            <numerusform>{width} × {height}, %Ln miny</numerusform>
            <numerusform>{width} × {height}, %Ln min</numerusform>
        </translation>
    </message>
    <message>
        <source>safe first click</source>
        <translation>bezpieczne pierwsze kliknięcie</translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation>pierwsze kliknięcie bez ochrony</translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation>bez zgadywania</translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation>bez zgadywania, łatwa logika</translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation>bez zgadywania, średnia logika</translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation>bez zgadywania, trudna logika</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>Najlepszy: {time}</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Powiększ</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>P&amp;omniejsz</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Zwykły rozmiar</translation>
    </message>
</context>
</TS>
