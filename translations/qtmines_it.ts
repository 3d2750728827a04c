<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT">
<context>
    <name>About</name>
    <message>
        <source>About qtmines</source>
        <translation>Informazioni su qtmines</translation>
    </message>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation>Campo minato, fatto con Qt {qt} e PySide6.</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>Note sulle licenze</translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation>Questa copia non include altro software. Python e Qt hanno le proprie licenze.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>&amp;Analyse (Try Things on a Spare Board)</source>
        <translation>Ana&amp;lizza (prova su un altro campo)</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>This is help, so your game sets no best time.</source>
        <translation>Questo è un aiuto, quindi la partita non vale per il miglior tempo.</translation>
    </message>
    <message>
        <source>This position does not say how many mines the board has. Enter the total.</source>
        <translation>Questa posizione non dice quante mine ha il campo. Inserisci il totale.</translation>
    </message>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>La logica mostra %Ln casella sicura.</numerusform>
            <numerusform>La logica mostra %Ln caselle sicure.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every covered cell is a mine.</source>
        <translation>Ogni casella coperta è una mina.</translation>
    </message>
    <message>
        <source>{guess} has a star.</source>
        <translation>{guess} ha una stella.</translation>
    </message>
    <message>
        <source>The numbers do not fit this total of mines.</source>
        <translation>I numeri non tornano con questo totale di mine.</translation>
    </message>
    <message>
        <source>The number at {place} contradicts the cells around it.</source>
        <translation>Il numero in {place} contraddice le caselle intorno.</translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>&amp;Mines in all:</source>
        <translation>&amp;Mine in tutto:</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>&amp;Spiega</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>P&amp;robabilità</translation>
    </message>
    <message>
        <source>Play &amp;this board</source>
        <translation>&amp;Gioca questo campo</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>A&amp;nnulla</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>C&amp;hiudi</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. Drag to fill many.</source>
        <translation>Clicca una casella, o digita da 0 a 8, per darle un numero. Il clic destro mette una bandiera o la copre. Trascina per riempirne tante.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>That game has been continued in another window, or cannot be read.</source>
        <translation>Quella partita è stata ripresa in un’altra finestra, o non si può leggere.</translation>
    </message>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation>C’è un problema con le partite salvate. Puoi continuare a giocare.</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>Campi del giorno</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mese precedente</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mese successivo</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Gioca</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>G&amp;uarda</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>Copia &amp;risultato</translation>
    </message>
    <message>
        <source>★ won on the day   ☆ won later   × tried</source>
        <translation>★ vinto quel giorno   ☆ vinto dopo   × provato</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>today</source>
        <translation>oggi</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%Ln day(s) in the last four weeks</source>
        <translation>
            <numerusform>%Ln giorno nelle ultime quattro settimane</numerusform>
            <numerusform>%Ln giorni nelle ultime quattro settimane</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Your speed over time</source>
        <translation>La tua velocità nel tempo</translation>
    </message>
    <message>
        <source>Timeline. Left and Right go from mark to mark.</source>
        <translation>Linea del tempo. Sinistra e Destra vanno da un segno all’altro.</translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message>
        <source>This Is Me</source>
        <translation>Sono io</translation>
    </message>
    <message>
        <source>Tick your own names. Their games are then shown together with the ones played here, and drills are made from their mistakes.</source>
        <translation>Spunta i tuoi nomi. Le loro partite saranno mostrate insieme a quelle giocate qui, e dai loro errori nasceranno esercizi.</translation>
    </message>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name} (%Ln partita)</numerusform>
            <numerusform>{name} (%Ln partite)</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Senza nome</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Hide the clock &amp;until the game ends</source>
        <translation>Nascondi &amp;l’orologio fino a fine partita</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Spiega</translation>
    </message>
    <message>
        <source>Explain: a Step &amp;Back</source>
        <translation>Spiega: &amp;un passo indietro</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>&amp;Rivela una mina</translation>
    </message>
    <message>
        <source>&amp;Probabilities (Chance of a Mine)</source>
        <translation>Pro&amp;babilità (rischio di mina)</translation>
    </message>
    <message>
        <source>No c&amp;oach while a best time is at stake</source>
        <translation>&amp;Niente coach se è in gioco un miglior tempo</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>Hai già trovato tutte le mine.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>Prima apri una casella. Poi si può rivelare una mina.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>On the board</source>
        <translation>Sul campo</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>{value}, usually {usual}</source>
        <translation>{value}, di solito {usual}</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>&amp;Live Counters…</source>
        <translation>&amp;Contatori in diretta…</translation>
    </message>
</context>
<context>
    <name>CountersDialog</name>
    <message>
        <source>Live Counters</source>
        <translation>Contatori in diretta</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>In ogni partita</translation>
    </message>
    <message>
        <source>Only in practice and replays</source>
        <translation>Solo in allenamento e nei replay</translation>
    </message>
    <message>
        <source>The counters on the right would give away something about the mines.</source>
        <translation>I contatori a destra svelerebbero qualcosa sulle mine.</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>done</source>
        <translation>fatta</translation>
    </message>
    <message>
        <source>up next</source>
        <translation>la prossima</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Lezione {number} di {count}</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}.</source>
        <translation>I dettagli sono in {path}.</translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation>Impossibile scrivere i dettagli in {path}.</translation>
    </message>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation>Qualcosa è andato storto in qtmines. Puoi continuare a giocare.</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Open the cell, or those around a number</source>
        <translation>Apri la casella, o quelle intorno a un numero</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Metti o togli una bandiera</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Vai a sinistra</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Vai a destra</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Vai su</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Vai giù</translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation>Prossimo numero con una vicina coperta</translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation>Numero precedente con una vicina coperta</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>Inizio della riga</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Fine della riga</translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation>Inizio della colonna</translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation>Fine della colonna</translation>
    </message>
    <message>
        <source>Jump up</source>
        <translation>Salta su</translation>
    </message>
    <message>
        <source>Jump down</source>
        <translation>Salta giù</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>Prima casella</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Ultima casella</translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation>Vai &amp;a una casella…</translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Campo personalizzato</translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation>Scegli una misura salvata</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Elimina</translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation>Facoltativo: salva la misura</translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation>Misure &amp;salvate:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Larghezza:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Altezza:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Mine:</translation>
    </message>
    <message>
        <source>Difficulty:</source>
        <translation>Difficoltà:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Gioca</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Molto facile</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Molto difficile</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>Quasi solo fortuna</translation>
    </message>
    <message>
        <source>No more mines fit</source>
        <translation>Non ci stanno altre mine</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Your result is copied. Paste it into a chat.</source>
        <translation>Risultato copiato. Incollalo in una chat.</translation>
    </message>
    <message>
        <source>This win is no longer in your history.</source>
        <translation>Questa vittoria non è più nella tua cronologia.</translation>
    </message>
    <message>
        <source>Won later in {time}</source>
        <translation>Vinto dopo, in {time}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Vinto in {time}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Non ancora vinto</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Non ancora giocato</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con aiuto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>%Ln tentativo</numerusform>
            <numerusform>%Ln tentativi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Serie: %Ln giorno</numerusform>
            <numerusform>Serie: %Ln giorni</numerusform>
        </translation>
    </message>
    <message>
        <source>won later</source>
        <translation>vinto dopo</translation>
    </message>
    <message>
        <source>qtmines daily board {date}</source>
        <translation>qtmines, campo del giorno {date}</translation>
    </message>
</context>
<context>
    <name>DailyBoards</name>
    <message>
        <source>Toda&amp;y’s Board</source>
        <translation>&amp;Campo di oggi</translation>
    </message>
    <message>
        <source>Ca&amp;lendar of Daily Boards…</source>
        <translation>Calendario &amp;dei campi del giorno…</translation>
    </message>
</context>
<context>
    <name>DailyCards</name>
    <message>
        <source>There is none for this year.</source>
        <translation>Per quest’anno non ce ne sono.</translation>
    </message>
    <message>
        <source>Toda&amp;y’s board</source>
        <translation>Campo &amp;di oggi</translation>
    </message>
    <message>
        <source>Cal&amp;endar</source>
        <translation>Ca&amp;lendario</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>Giorni passati</translation>
    </message>
</context>
<context>
    <name>DailyGame</name>
    <message>
        <source>You have won this board in {time}. That result stands.</source>
        <translation>Hai già vinto questo campo in {time}. Vale quel risultato.</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>C&amp;opy result</source>
        <translation>Cop&amp;ia risultato</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>&amp;Riprova</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>P&amp;erché?</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>G&amp;uarda</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Revisi&amp;one</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>Ca&amp;lendario</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>Nuova par&amp;tita</translation>
    </message>
    <message>
        <source>Your first win, in {time}, stays the day’s result.</source>
        <translation>La tua prima vittoria, in {time}, resta il risultato del giorno.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>Vinto in %Ln tentativo.</numerusform>
            <numerusform>Vinto in %Ln tentativi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days do not count towards your streak.</source>
        <translation>I giorni passati non contano per la tua serie.</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>Sei a %Ln giorno di fila!</numerusform>
            <numerusform>Sono %Ln giorni di fila!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new day’s board is ready!</source>
        <translation>Un nuovo campo del giorno è pronto!</translation>
    </message>
    <message>
        <source>Come back tomorrow!</source>
        <translation>Torna domani!</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>&amp;Details for Experts</source>
        <translation>&amp;Dettagli per esperti</translation>
    </message>
    <message>
        <source>&amp;Details for experts, all through the game</source>
        <translation>Dettagli per &amp;esperti, in tutto il gioco</translation>
    </message>
    <message>
        <source>Details are on.</source>
        <translation>Dettagli attivi.</translation>
    </message>
    <message>
        <source>Details are off.</source>
        <translation>Dettagli disattivati.</translation>
    </message>
</context>
<context>
    <name>Dimming</name>
    <message>
        <source>Di&amp;m the numbers that have all their flags</source>
        <translation>Attenua i &amp;numeri che hanno tutte le loro bandiere</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>From one of your own games</source>
        <translation>Da una delle tue partite</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Mostrami</translation>
    </message>
    <message>
        <source>Ne&amp;xt drill</source>
        <translation>Prossimo &amp;esercizio</translation>
    </message>
    <message>
        <source>&amp;Another round</source>
        <translation>Altro &amp;turno</translation>
    </message>
    <message>
        <source>Sp&amp;rint</source>
        <translation>&amp;Sprint</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>C&amp;hiudi</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>Esercizio {number} di {count}</translation>
    </message>
    <message>
        <source>Round complete</source>
        <translation>Turno finito</translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Apri %Ln casella sicura.</numerusform>
            <numerusform>Apri %Ln caselle sicure.</numerusform>
        </translation>
    </message>
    <message>
        <source>You solved {solved} of {count}.</source>
        <translation>Ne hai risolti {solved} su {count}.</translation>
    </message>
    <message>
        <source>Drill {number} was right!</source>
        <translation>L’esercizio {number} era giusto!</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisione</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Time a drill</source>
        <translation>Tempo a esercizio</translation>
    </message>
</context>
<context>
    <name>DrillRound</name>
    <message>
        <source>Drills</source>
        <translation>Esercizi</translation>
    </message>
    <message>
        <source>This position has no safe cell that fits in a drill.</source>
        <translation>Questa posizione non ha caselle sicure adatte a un esercizio.</translation>
    </message>
    <message>
        <source>The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell.</source>
        <translation>La casella cerchiata aveva un rischio di mina pari a {risk}. Premi Avanti per vedere una casella sicura.</translation>
    </message>
    <message>
        <source>That is a mine. Press Next to see a safe cell.</source>
        <translation>Quella è una mina. Premi Avanti per vedere una casella sicura.</translation>
    </message>
    <message>
        <source>&amp;End the round</source>
        <translation>&amp;Termina il turno</translation>
    </message>
    <message>
        <source>&amp;Skip the answer</source>
        <translation>&amp;Salta la risposta</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Non risolti</translation>
    </message>
</context>
<context>
    <name>DrillStatistics</name>
    <message>
        <source>Drills by pattern</source>
        <translation>Esercizi per schema</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>8 to 30 days ago</source>
        <translation>Da 8 a 30 giorni fa</translation>
    </message>
    <message>
        <source>1 to 7 days ago</source>
        <translation>Da 1 a 7 giorni fa</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>No drills yet. Try a round, from the Coach menu.</source>
        <translation>Ancora nessun esercizio. Prova un turno, dal menu Coach.</translation>
    </message>
    <message>
        <source>The share that you solved, the mean time, and the number of drills.</source>
        <translation>La quota che hai risolto, il tempo medio e il numero di esercizi.</translation>
    </message>
</context>
<context>
    <name>Drilling</name>
    <message>
        <source>No drill could be made. Please try again.</source>
        <translation>Impossibile creare un esercizio. Riprova.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>Prima apri una casella. Così avrai dei numeri su cui ragionare.</translation>
    </message>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Con la mod Equa, un azzardo obbligato non perde mai.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>Ogni casella ancora coperta è una mina. Metti una bandiera su tutte.</translation>
    </message>
    <message>
        <source>Learn to &amp;play</source>
        <translation>&amp;Impara a giocare</translation>
    </message>
    <message>
        <source>Finding a safe cell</source>
        <translation>Trovare una casella sicura</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>C’è una mossa sicura: non serve azzardare.</translation>
    </message>
    <message>
        <source>Your move: open a cell that is marked green.</source>
        <translation>Tocca a te: apri una casella segnata in verde.</translation>
    </message>
    <message>
        <source>Finding a mine</source>
        <translation>Trovare una mina</translation>
    </message>
    <message>
        <source>The numbers show another mine.</source>
        <translation>I numeri mostrano un’altra mina.</translation>
    </message>
    <message>
        <source>The numbers show where a mine is.</source>
        <translation>I numeri mostrano dov’è una mina.</translation>
    </message>
    <message>
        <source>Your move: put a flag on a cell that is marked red.</source>
        <translation>Tocca a te: metti una bandiera su una casella segnata in rosso.</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Una bandiera sbagliata</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>Una delle tue bandiere è su una casella che è per forza sicura.</translation>
    </message>
    <message>
        <source>Your move: take the crossed flag off.</source>
        <translation>Tocca a te: togli la bandiera barrata.</translation>
    </message>
    <message>
        <source>Try to find it, or go on to see where to look.</source>
        <translation>Prova a trovarla, o vai avanti per vedere dove cercare.</translation>
    </message>
    <message>
        <source>A right-click does that.</source>
        <translation>Basta un clic destro.</translation>
    </message>
    <message>
        <source>Find a &amp;safe cell instead</source>
        <translation>&amp;Trova una casella sicura</translation>
    </message>
    <message>
        <source>&amp;Suggest a guess</source>
        <translation>&amp;Suggerisci un azzardo</translation>
    </message>
</context>
<context>
    <name>FairOffer</name>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Con la mod Equa, un azzardo obbligato non perde mai.</translation>
    </message>
    <message>
        <source>Play with F&amp;air</source>
        <translation>&amp;Gioca con la mod Equa</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>Salva &amp;replay…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board as Text</source>
        <translation>Copia &amp;il campo come testo</translation>
    </message>
    <message>
        <source>Copy This &amp;Board for a Friend</source>
        <translation>Copia &amp;questo campo per gli amici</translation>
    </message>
    <message>
        <source>P&amp;aste a Board or Challenge</source>
        <translation>Incolla &amp;un campo o una sfida</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Kind of game</source>
        <translation>Tipo di partita</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Partite di chi</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Only wins without &amp;flags</source>
        <translation>Solo &amp;vittorie senza bandiere</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Tutti i tipi</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Tutte le mie partite</translation>
    </message>
    <message>
        <source>All imported games</source>
        <translation>Tutte le importate</translation>
    </message>
    <message>
        <source>Imported: {player}</source>
        <translation>Importate: {player}</translation>
    </message>
    <message>
        <source>Imported, with no name</source>
        <translation>Importate, senza nome</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Giocate qui</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Da sempre</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Ultimi 7 giorni</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Ultimi 30 giorni</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Gioca a Campo minato. Un file o un’opzione di gioco porta subito a un campo.</translation>
    </message>
    <message>
        <source>a board to play, a replay to watch, or a position to analyse</source>
        <translation>un campo da giocare, un replay da guardare o una posizione da analizzare</translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation>una difficoltà standard</translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation>una misura personalizzata, con --mines</translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation>il numero di mine, con --size</translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation>le mod con cui giocare, tra: {mods}</translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation>nascondi ogni numero dopo S secondi</translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation>perdi dopo S secondi</translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation>un campo che si risolve con la sola logica</translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation>crea il primo campo da questo numero</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation>continua la partita salvata</translation>
    </message>
    <message>
        <source>play today’s board</source>
        <translation>gioca il campo di oggi</translation>
    </message>
    <message>
        <source>race a replay on its own board</source>
        <translation>gareggia contro un replay sul suo campo</translation>
    </message>
    <message>
        <source>go on with the lessons</source>
        <translation>continua le lezioni</translation>
    </message>
    <message>
        <source>start a round of drills</source>
        <translation>inizia un turno di esercizi</translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation>la lingua, come en o de</translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation>tieni preferenze e partite in questa cartella</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>mostra la versione</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>mostra questo aiuto</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>&amp;New game</source>
        <translation>Nuova par&amp;tita</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Riprova &amp;questo campo</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>Cambia &amp;difficoltà</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistiche</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>Schermata &amp;iniziale</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>C&amp;ontinua</translation>
    </message>
    <message>
        <source>Back t&amp;o the board</source>
        <translation>To&amp;rna al campo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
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
        <translation>Cambia &amp;difficoltà</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>Pa&amp;usa</translation>
    </message>
    <message>
        <source>Your last game is kept until you open a cell here.</source>
        <translation>La tua ultima partita resta salvata finché non apri una casella qui.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>A&amp;nnulla</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>P&amp;robabilità</translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation>Rivela una &amp;mina</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>&amp;Spiega</translation>
    </message>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>Con la mod Nascosti, Spiega è disattivato, perché svelerebbe i numeri.</translation>
    </message>
    <message>
        <source>Stuck? Explain helps.</source>
        <translation>Un dubbio? Premi Spiega.</translation>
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
        <translation>nessun valore</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partita</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Posto</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdetto</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Azzardi inutili</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Senza nome</translation>
    </message>
    <message>
        <source>You, here</source>
        <translation>Tu, qui</translation>
    </message>
    <message>
        <source>Opening loss</source>
        <translation>Persa all’inizio</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Persa</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ricominciata</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abbandonata</translation>
    </message>
    <message>
        <source>{result} (with help)</source>
        <translation>{result} (con aiuto)</translation>
    </message>
    <message>
        <source>{result} (practice)</source>
        <translation>{result} (allenamento)</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a Cell</source>
        <translation>Vai a una casella</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>&amp;Riga:</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>&amp;Colonna:</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>&amp;Informazioni su qtmines</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All results</source>
        <translation>Tutti i risultati</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinte</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perse</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Ricominciate</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con aiuto</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Nessuna partita corrisponde a questi filtri.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Click a cell to open it. Open every cell that is not a mine to win.</source>
        <translation>Clicca una casella per aprirla. Per vincere, apri tutte le caselle senza mina.</translation>
    </message>
    <message>
        <source>Four open cells, and the pointer on a covered one.</source>
        <translation>Quattro caselle aperte, e il puntatore su una coperta.</translation>
    </message>
    <message>
        <source>A number says how many mines are in the eight cells around it.</source>
        <translation>Un numero dice quante mine ci sono nelle otto caselle intorno.</translation>
    </message>
    <message>
        <source>A 2, with two mines among the eight cells around it.</source>
        <translation>Un 2, con due mine tra le otto caselle intorno.</translation>
    </message>
    <message>
        <source>Found a mine? Right-click to put a flag on it.</source>
        <translation>Hai trovato una mina? Mettici una bandiera con il clic destro.</translation>
    </message>
    <message>
        <source>A flag on the only covered cell, with a 1 on every side.</source>
        <translation>Una bandiera sull’unica casella coperta, con un 1 su ogni lato.</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the other cells around it.</source>
        <translation>Quando un numero ha tutte le sue bandiere, cliccalo per aprire le altre caselle intorno.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain.</source>
        <translation>Se non sai come continuare, premi Spiega.</translation>
    </message>
    <message>
        <source>No right button? Press the flag above the board, and a click places a flag.</source>
        <translation>Niente tasto destro? Premi la bandiera sopra il campo, e un clic metterà una bandiera.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importazione</translation>
    </message>
    <message>
        <source>Files that were refused</source>
        <translation>File rifiutati</translation>
    </message>
    <message>
        <source>&amp;This is me…</source>
        <translation>&amp;Sono io…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}. Refused: {refused}.</source>
        <translation>Aggiunte: {added}. Già note: {known}. Rifiutate: {refused}.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>L’importazione è stata annullata.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Importa una cartella di replay</translation>
    </message>
    <message>
        <source>Add its games to your statistics?</source>
        <translation>Aggiungere le sue partite alle tue statistiche?</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>“{name}” contiene %Ln partita.</numerusform>
            <numerusform>“{name}” contiene %Ln partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importa</translation>
    </message>
    <message>
        <source>Add Games from Other Programs (&amp;Import)…</source>
        <translation>Aggiungi partite &amp;da altri programmi (importa)…</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Esc to cancel.</source>
        <translation>Premi il tasto per “{command}”, o Esc per annullare.</translation>
    </message>
    <message>
        <source>Use the Esc key</source>
        <translation>Usa il tasto Esc</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>no key</source>
        <translation>nessun tasto</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Modello:</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>I comandi e i loro tasti</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>&amp;Cambia…</translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation>Ann&amp;ulla modifiche</translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation>&amp;Aggiungi tasto…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>&amp;Nessun tasto</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Frecce</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} è già il tasto per “{command}”.</translation>
    </message>
    <message>
        <source>Menus and buttons</source>
        <translation>Menu e pulsanti</translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation>Usarlo invece per “{command}”?</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>Impara &amp;a giocare</translation>
    </message>
    <message>
        <source>&amp;Drills (Puzzles)</source>
        <translation>&amp;Esercizi</translation>
    </message>
    <message>
        <source>&amp;Sprint (Drills for a Minute)</source>
        <translation>Sprin&amp;t (un minuto di esercizi)</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <comment>a tab</comment>
        <translation>Eserc&amp;izi</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>&amp;Play a game</source>
        <translation>Fai &amp;una partita</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>Prossima &amp;lezione</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>&amp;Spiega</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>C&amp;hiudi</translation>
    </message>
    <message>
        <source>You have finished every lesson!</source>
        <translation>Hai finito tutte le lezioni!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>Prossima: {title}</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Learn to play</source>
        <translation>Impara a giocare</translation>
    </message>
    <message>
        <source>Start with the ringed cell.</source>
        <translation>Inizia dalla casella cerchiata.</translation>
    </message>
    <message>
        <source>That cell may be safe, so do not flag it yet. Try another.</source>
        <translation>Quella casella può essere sicura, quindi aspetta a metterci una bandiera. Provane un’altra.</translation>
    </message>
    <message>
        <source>That cell may hide a mine. Nothing is lost: try another.</source>
        <translation>Quella casella può nascondere una mina. Non fa niente: provane un’altra.</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>Quella casella è sicura</translation>
    </message>
    <message>
        <source>Nothing is lost. Open it, or press Next to see why.</source>
        <translation>Non fa niente. Aprila, o premi Avanti per vedere perché.</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>Quella è una mina</translation>
    </message>
    <message>
        <source>Nothing is lost. Flag it, or press Next to see why.</source>
        <translation>Non fa niente. Mettici una bandiera, o premi Avanti per vedere perché.</translation>
    </message>
    <message>
        <source>What a number means</source>
        <translation>Cosa dice un numero</translation>
    </message>
    <message>
        <source>You opened every cell but the mine, and that is how you win!</source>
        <translation>Hai aperto tutte le caselle tranne la mina: è così che si vince!</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Bandiere</translation>
    </message>
    <message>
        <source>Flags help you remember where the mines are.</source>
        <translation>Le bandiere ti aiutano a ricordare dove sono le mine.</translation>
    </message>
    <message>
        <source>Finding safe cells</source>
        <translation>Trovare caselle sicure</translation>
    </message>
    <message>
        <source>Now you can play a real game: the first cell is always safe, so start anywhere!</source>
        <translation>Ora puoi fare una partita vera: la prima casella è sempre sicura, quindi inizia dove vuoi!</translation>
    </message>
    <message>
        <source>Open many at once</source>
        <translation>Aprirne tante insieme</translation>
    </message>
    <message>
        <source>That is quick, but only safe when your flags are right.</source>
        <translation>È veloce, ma è sicuro solo se le tue bandiere sono giuste.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Lo schema 1-1</translation>
    </message>
    <message>
        <source>With two 1s that start at an edge, the third cell is safe.</source>
        <translation>Con due 1 che partono da un bordo, la terza casella è sicura.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Lo schema 1-2</translation>
    </message>
    <message>
        <source>Past the 2 is a mine, and past the 1 is a safe cell.</source>
        <translation>Oltre il 2 c’è una mina, e oltre l’1 c’è una casella sicura.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Lo schema 1-2-1</translation>
    </message>
    <message>
        <source>In 1-2-1, the mines are by the 1s.</source>
        <translation>In 1-2-1, le mine sono accanto agli 1.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Lo schema 1-2-2-1</translation>
    </message>
    <message>
        <source>In 1-2-2-1, the mines are by the 2s.</source>
        <translation>In 1-2-2-1, le mine sono accanto ai 2.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Schemi camuffati</translation>
    </message>
    <message>
        <source>Big numbers often hide small patterns.</source>
        <translation>I numeri grandi spesso nascondono piccoli schemi.</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Contare le mine</translation>
    </message>
    <message>
        <source>Near the end, look at the counter before you guess.</source>
        <translation>Verso la fine, guarda il contatore prima di azzardare.</translation>
    </message>
    <message>
        <source>How to guess</source>
        <translation>Come azzardare</translation>
    </message>
    <message>
        <source>In a real game even a good guess can lose, so guess only when you must.</source>
        <translation>In una partita vera anche un buon azzardo può perdere, quindi azzarda solo quando devi.</translation>
    </message>
    <message>
        <source>{a} has its flag, so click the number {a} to open all the green cells at once.</source>
        <translation>{a} ha la sua bandiera, quindi clicca il numero {a} per aprire insieme tutte le caselle verdi.</translation>
    </message>
    <message>
        <source>{a} has its flag, so middle-click the number {a} to open all the green cells at once.</source>
        <translation>{a} ha la sua bandiera, quindi clicca il numero {a} con il tasto centrale per aprire insieme tutte le caselle verdi.</translation>
    </message>
    <message>
        <source>A mine is a hidden bomb, and you lose if you open it: start with the safe cell in the ring.</source>
        <translation>Una mina è una bomba nascosta, e se la apri perdi: inizia dalla casella sicura nel cerchio.</translation>
    </message>
    <message>
        <source>A number counts the mines next to it, so one red cell around {a} is a mine. This board has only one mine, so the green cells are safe: open one.</source>
        <translation>Un numero conta le mine vicine, quindi una casella rossa intorno a {a} è una mina. Questo campo ha una sola mina, quindi le caselle verdi sono sicure: aprine una.</translation>
    </message>
    <message>
        <source>Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is the mine: open the green cell.</source>
        <translation>Le caselle vuote non toccano mine. L’1 in {a} tocca una sola casella coperta, quindi quella è la mina: apri la casella verde.</translation>
    </message>
    <message>
        <source>The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.</source>
        <translation>L’1 in {a} tocca una sola casella coperta, quindi quella è la sua mina: mettici una bandiera.</translation>
    </message>
    <message>
        <source>The 2 at {a} touches just two covered cells, so put a flag on both.</source>
        <translation>Il 2 in {a} tocca solo due caselle coperte, quindi metti una bandiera su entrambe.</translation>
    </message>
    <message>
        <source>The 2 at {a} needs one more flag.</source>
        <translation>Il 2 in {a} vuole un’altra bandiera.</translation>
    </message>
    <message>
        <source>The 1 at {a} already touches its one mine, so the green cells are safe: open one.</source>
        <translation>L’1 in {a} tocca già la sua unica mina, quindi le caselle verdi sono sicure: aprine una.</translation>
    </message>
    <message>
        <source>Good! Keep going: flag each mine that you find, and open each safe cell.</source>
        <translation>Bene! Continua: metti una bandiera su ogni mina che trovi e apri ogni casella sicura.</translation>
    </message>
    <message>
        <source>The mine of {a} touches {b} too, and {b} needs only one: open the cell that only {b} touches.</source>
        <translation>La mina di {a} tocca anche {b}, e {b} ne vuole una sola: apri la casella che solo {b} tocca.</translation>
    </message>
    <message>
        <source>{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} touches.</source>
        <translation>{b} vuole due mine, ma vicino a {a} ce ne sta una sola: metti una bandiera sulla casella che solo {b} tocca.</translation>
    </message>
    <message>
        <source>The other mine of {b} is in the shared cells, so open the cell that only {a} touches.</source>
        <translation>L’altra mina di {b} è nelle caselle in comune, quindi apri la casella che solo {a} tocca.</translation>
    </message>
    <message>
        <source>It works from the other side too: flag the cell that {b} touches and {a} does not.</source>
        <translation>Funziona anche dall’altro lato: metti una bandiera sulla casella che {b} tocca e {a} no.</translation>
    </message>
    <message>
        <source>The cell above the 2 is safe, so open it and the other safe cells.</source>
        <translation>La casella sopra il 2 è sicura, quindi apri quella e le altre caselle sicure.</translation>
    </message>
    <message>
        <source>{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell above {a} or {c}.</source>
        <translation>{a}, {b} e {c} hanno una bandiera ciascuno, quindi vogliono ancora 1-2-1: metti una bandiera sulla casella sopra {a} o {c}.</translation>
    </message>
    <message>
        <source>Look above the board: one mine is left. {a} and {b} both need it, so flag the cell that they share.</source>
        <translation>Guarda sopra il campo: resta una mina. La vogliono sia {a} sia {b}, quindi metti una bandiera sulla casella che hanno in comune.</translation>
    </message>
    <message>
        <source>Now no mine is left, so open all the other cells.</source>
        <translation>Ora non restano mine, quindi apri tutte le altre caselle.</translation>
    </message>
    <message>
        <source>No cell is sure. The mine of {a} has five places to hide, and the mine of {b} has only three: guess next to {a}.</source>
        <translation>Nessuna casella è certa. La mina di {a} ha cinque posti dove nascondersi, quella di {b} solo tre: azzarda vicino a {a}.</translation>
    </message>
    <message>
        <source>Good! Now open all the other safe cells.</source>
        <translation>Bene! Ora apri tutte le altre caselle sicure.</translation>
    </message>
    <message>
        <source>click</source>
        <translation>clicca</translation>
    </message>
    <message>
        <source>switch flag mode off, and click</source>
        <translation>disattiva la modalità bandiera e clicca</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>clicca con il tasto destro</translation>
    </message>
    <message>
        <source>middle-click</source>
        <translation>clicca con il tasto centrale</translation>
    </message>
    <message>
        <source>{mouse}, or press {key}</source>
        <translation>{mouse}, o premi {key}</translation>
    </message>
    <message>
        <source>To open a cell: {how}.</source>
        <translation>Per aprire una casella: {how}.</translation>
    </message>
    <message>
        <source>To flag a cell: {how}.</source>
        <translation>Per mettere una bandiera: {how}.</translation>
    </message>
    <message>
        <source>To take a flag off, do the same again.</source>
        <translation>Per togliere una bandiera, rifai la stessa cosa.</translation>
    </message>
    <message>
        <source>To open all around a number: {how}.</source>
        <translation>Per aprire tutto intorno a un numero: {how}.</translation>
    </message>
    <message>
        <source>To move from cell to cell: {keys}.</source>
        <translation>Per passare da una casella all’altra: {keys}.</translation>
    </message>
    <message>
        <source>The arrow keys move from cell to cell.</source>
        <translation>Con le frecce passi da una casella all’altra.</translation>
    </message>
</context>
<context>
    <name>LooksRows</name>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>Choose a &amp;picture…</source>
        <translation>Scegli &amp;immagine…</translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation>&amp;Sfondo:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Lingua:</translation>
    </message>
    <message>
        <source>Translated by an AI, so it may have mistakes.</source>
        <translation>Tradotto da un’IA, quindi può contenere errori.</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animazioni</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>Chiaro o scuro, come il sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contrasto elevato</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Abissi</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Porto</translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation>Carta nautica</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>La tua immagine</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Scegli un’immagine</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Immagini</translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation>Impossibile usare “{name}”.</translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation>Non è un’immagine che Qt sa leggere.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit (Your Game Is Saved)</source>
        <translation>&amp;Esci (la partita viene salvata)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Schermo intero</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Contrai</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Chiudi finestra</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Il minimo di clic per risolvere questo campo senza bandiere.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how much of the board’s 3BV you cleared a second.</source>
        <translation>La tua velocità: quanto 3BV del campo hai risolto al secondo.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficienza</translation>
    </message>
    <message>
        <source>The 3BV that you cleared, for each of your clicks. Higher is better.</source>
        <translation>Il 3BV che hai risolto per ogni clic. Più è alto, meglio è.</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>3BV risolto</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>Clic al secondo</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords.</source>
        <translation>Circa il minimo di clic per risolvere questo campo con bandiere e chord.</translation>
    </message>
    <message>
        <source>Clicks/ZiNi</source>
        <translation>Clic/ZiNi</translation>
    </message>
    <message>
        <source>Your clicks for each one that ZiNi needs. Lower is better.</source>
        <translation>I tuoi clic per ogni clic richiesto da ZiNi. Più è basso, meglio è.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score from time and 3BV that compares the difficulties. Higher is better.</source>
        <translation>Un punteggio da tempo e 3BV che confronta le difficoltà. Più è alto, meglio è.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your 3BV/s. Lower is better.</source>
        <translation>Il tuo tempo diviso per il tuo 3BV/s. Più è basso, meglio è.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Percorso</translation>
    </message>
    <message>
        <source>How far the pointer went, in cells.</source>
        <translation>Quanta strada ha fatto il puntatore, in caselle.</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>Senza bandiere</translation>
    </message>
    <message>
        <source>Whether you played without placing a flag.</source>
        <translation>Se hai giocato senza mettere bandiere.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clic sinistri</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clic destri</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Clic sprecati</translation>
    </message>
    <message>
        <source>Clicks that changed nothing, and flags that were removed again.</source>
        <translation>Clic che non hanno cambiato nulla, e bandiere poi tolte.</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Tempo stimato</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>Il tempo che l’intero campo avrebbe richiesto a questa velocità.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sì</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partita</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
</context>
<context>
    <name>ModChips</name>
    <message>
        <source>No guessing</source>
        <translation>Senza azzardi</translation>
    </message>
    <message>
        <source>Turn off: {mod}</source>
        <translation>Disattiva: {mod}</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hi&amp;dden</source>
        <translation>&amp;Nascosti</translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation>I numeri svaniscono</translation>
    </message>
    <message>
        <source>&amp;Fewer mines</source>
        <translation>&amp;Meno mine</translation>
    </message>
    <message>
        <source>A quarter fewer</source>
        <translation>Un quarto in meno</translation>
    </message>
    <message>
        <source>Mo&amp;re mines</source>
        <translation>&amp;Più mine</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>Un quarto in più</translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation>&amp;A tempo</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>Vinci prima che scada il tempo</translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation>&amp;Immortale</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>Una mina non chiude la partita</translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation>&amp;Segna tutte</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>Per vincere, una bandiera su ogni mina</translation>
    </message>
    <message>
        <source>F&amp;air</source>
        <translation>&amp;Equa</translation>
    </message>
    <message>
        <source>A guess you have to make never loses</source>
        <translation>Un azzardo obbligato non perde mai</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>&amp;No guessing</source>
        <translation>Sen&amp;za azzardi</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>Basta la logica</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>Una partita in corso tiene le mod con cui è iniziata.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Qualsiasi logica</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Logica facile</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Logica media</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Logica difficile</translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation>Logica richiesta</translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation>Facile: un numero alla volta.
Media: due numeri insieme.
Difficile: ancora di più.</translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation>Secondi prima che un numero svanisca</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Limite di tempo in secondi</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation>Auto dà circa 6 secondi per ogni mina.</translation>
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
        <translation>Modalità &amp;bandiera (il clic mette bandiere)</translation>
    </message>
    <message>
        <source>A left &amp;click on a number opens the cells around it</source>
        <translation>Un &amp;clic sinistro su un numero apre le caselle intorno</translation>
    </message>
    <message>
        <source>A click on a number flags neigh&amp;bours that must all be mines</source>
        <translation>Un clic su un numero &amp;mette le bandiere sulle vicine che sono per forza mine</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>&amp;Usa i punti interrogativi</translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation>Tenere &amp;premuto il mouse mette una bandiera</translation>
    </message>
    <message>
        <source>Flag mode is on.</source>
        <translation>Modalità bandiera attiva.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Modalità bandiera disattivata.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation>Leggi le &amp;vicine</translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation>&amp;Leggi la riga</translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation>Leggi mine &amp;e tempo</translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation>Leggi il &amp;messaggio</translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation>Lettore &amp;di schermo:</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Breve</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Completo</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>Bordo sinistro.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Bordo destro.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Bordo superiore.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Bordo inferiore.</translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation>Nessun altro numero ha una vicina coperta.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Bordo.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>&amp;New Game</source>
        <translation>N&amp;uova partita</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>Riprova &amp;questo campo</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>A&amp;nnulla</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>Pr&amp;incipiante</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>Inter&amp;medio</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>&amp;Esperto</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>Pe&amp;rsonalizzato…</translation>
    </message>
    <message>
        <source>Mo&amp;ds (Extra Rules)…</source>
        <translation>M&amp;od (regole extra)…</translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation>&amp;Primo clic:</translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation>Apre sempre un’area</translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation>Non è mai una mina</translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation>Può essere una mina</translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation>Impossibile creare un campo senza azzardi.</translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation>&amp;Gioca un campo casuale</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>Gioca con %Ln mina</numerusform>
            <numerusform>Gioca con %Ln mine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>Un campo così può avere al massimo %Ln casella.</numerusform>
            <numerusform>Un campo così può avere al massimo %Ln caselle.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation>Ci sono troppe mine per un campo di questa misura.</translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation>Non ne è stato trovato uno di questa misura che richieda la logica scelta.</translation>
    </message>
</context>
<context>
    <name>OrdinaryResult</name>
    <message>
        <source>&amp;New game</source>
        <translation>Nuova par&amp;tita</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>G&amp;uarda</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Revisi&amp;one</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>&amp;Riprova</translation>
    </message>
    <message>
        <source>Rac&amp;e</source>
        <translation>&amp;Gara</translation>
    </message>
    <message>
        <source>Drill &amp;this</source>
        <translation>Fanne un e&amp;sercizio</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>A&amp;nnulla</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>P&amp;erché?</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>Cambia &amp;difficoltà</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview map</source>
        <translation>Mappa generale</translation>
    </message>
    <message>
        <source>{share} cleared</source>
        <translation>{share} risolto</translation>
    </message>
    <message>
        <source>Overview map, {share} cleared</source>
        <translation>Mappa generale, {share} risolto</translation>
    </message>
    <message>
        <source>The arrow keys move the view.</source>
        <translation>Le frecce spostano la vista.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Quota di vittorie</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Tempo medio</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Miglior tempo</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s medio</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Miglior 3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficienza</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Azzardi inutili a partita</translation>
    </message>
    <message>
        <source>Opening losses</source>
        <translation>Perse all’inizio</translation>
    </message>
    <message>
        <source>Restarts, not counted</source>
        <translation>Ricominciate, non contate</translation>
    </message>
    <message>
        <source>Needless guesses are still being counted.</source>
        <translation>Il conteggio degli azzardi inutili è ancora in corso.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Perché hai perso</translation>
    </message>
    <message>
        <source>Measure to plot</source>
        <translation>Valore del grafico</translation>
    </message>
    <message>
        <source>Games with help set no times and no win rate.</source>
        <translation>Le partite con aiuto non contano per i tempi né per la quota di vittorie.</translation>
    </message>
    <message>
        <source>No game counts here. Practice and restarts do not.</source>
        <translation>Qui non conta nessuna partita. Allenamenti e partite ricominciate sono esclusi.</translation>
    </message>
    <message>
        <source>Choose one kind of game to compare its times.</source>
        <translation>Scegli un solo tipo di partita per confrontarne i tempi.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>Ultime {count}</translation>
    </message>
    <message>
        <source>Won: {won}  ·  With help: {helped}  ·  Without flags: {flagless}</source>
        <translation>Vinte: {won}  ·  Con aiuto: {helped}  ·  Senza bandiere: {flagless}</translation>
    </message>
    <message>
        <source>Current streak: {streak}  ·  Longest: {longest}</source>
        <translation>Serie attuale: {streak}  ·  Più lunga: {longest}</translation>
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
        <translation>La tua partita è conservata: Annulla la fa tornare.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>&amp;Pannello laterale</translation>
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
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>In-Game Menu</source>
        <translation>Menu di gioco</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>Sc&amp;hermata iniziale</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>&amp;Salta la schermata iniziale</translation>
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
        <translation>In riproduzione.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>You won</source>
        <translation>Hai vinto</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Hai perso</translation>
    </message>
    <message>
        <source>The move has been taken back. This game sets no best time.</source>
        <translation>Mossa annullata. Questa partita non vale per il miglior tempo.</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot: {measure}</source>
        <translation>Grafico: {measure}</translation>
    </message>
    <message>
        <source>Left and Right choose a game, and Enter opens it.</source>
        <translation>Sinistra e Destra scelgono una partita, e Invio la apre.</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>Ancora nessun dato per il grafico.</translation>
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
        <translation>Preferenze</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagine</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspetto</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Accessibilità</translation>
    </message>
</context>
<context>
    <name>Probabilities</name>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation>Le probabilità appariranno quando una casella sarà aperta.</translation>
    </message>
    <message>
        <source>Probabilities are on.</source>
        <translation>Probabilità attive.</translation>
    </message>
    <message>
        <source>Probabilities are off.</source>
        <translation>Probabilità disattivate.</translation>
    </message>
    <message>
        <source>Just before the fatal move.</source>
        <translation>Subito prima della mossa fatale.</translation>
    </message>
    <message>
        <source>Cells far from the numbers: {figure}% chance of a mine.</source>
        <translation>Rischio di mina nelle caselle lontane dai numeri: {figure}%.</translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation>Questa posizione è troppo intricata per un calcolo esatto. ~ indica una stima.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation>Argomento sconosciuto: “{argument}”. Vedi --help.</translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation>Il valore di {flag} manca o non si può usare. Vedi --help.</translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation>{flag} richiede anche {other}.</translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation>{flag} e {other} non si possono usare insieme.</translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation>{flag} non si può usare con un campo che ha già le mine posate.</translation>
    </message>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation>Questo codice del campo viene da una versione più recente di qtmines.</translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation>“{symbol}” non può far parte di un codice del campo.</translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation>Questo codice del campo è errato o incompleto: la somma di controllo non torna.</translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation>Questo codice non corrisponde al campo che indica.</translation>
    </message>
    <message>
        <source>This challenge is from a newer version of qtmines.</source>
        <translation>Questa sfida viene da una versione più recente di qtmines.</translation>
    </message>
    <message>
        <source>This challenge is mistyped or cut short. Copy the whole of it again.</source>
        <translation>Questa sfida è errata o incompleta. Copiala di nuovo per intero.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Questo file non esiste.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>È una cartella o un dispositivo, non un file.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Impossibile leggere il file: {reason}.</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>Impossibile scrivere il file: {reason}.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>Il file è troppo grande: il limite è {limit} MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Il file è vuoto.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Il file è incompleto.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Il file è danneggiato.</translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation>Il file non è nel formato {format}.</translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation>La versione {version} del formato {format} non è supportata.</translation>
    </message>
    <message>
        <source>{format} cannot hold a board with a side over 255.</source>
        <translation>{format} non può contenere un campo con un lato oltre 255.</translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation>Il campo è impossibile: una mina si trova fuori, o sopra un’altra mina.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game with mods: {mods}.</source>
        <translation>EVF non può contenere una partita con mod: {mods}.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game in which the coach revealed a mine.</source>
        <translation>EVF non può contenere una partita in cui il coach ha rivelato una mina.</translation>
    </message>
    <message>
        <source>The file has too many games: the limit is {limit}.</source>
        <translation>Il file ha troppe partite: il limite è {limit}.</translation>
    </message>
    <message>
        <source>There is no game in this file.</source>
        <translation>In questo file non ci sono partite.</translation>
    </message>
    <message>
        <source>This board link is mistyped or cut short: its mines do not fit its size.</source>
        <translation>Questo link del campo è errato o incompleto: le mine non tornano con la misura.</translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation>Questa partita è stata giocata nella modalità “{mode}”, che qtmines non sa riprodurre.</translation>
    </message>
    <message>
        <source>This list of rows is cut short or mistyped.</source>
        <translation>Questo elenco di righe è incompleto o errato.</translation>
    </message>
    <message>
        <source>The board is too large: the limit is {limit}×{limit}.</source>
        <translation>Il campo è troppo grande: il limite è {limit}×{limit}.</translation>
    </message>
    <message>
        <source>This board has neither a [view] nor a [real] section.</source>
        <translation>Questo campo non ha né una sezione [view] né una sezione [real].</translation>
    </message>
    <message>
        <source>The board should have {expected} rows, but has {found}.</source>
        <translation>Il campo dovrebbe avere {expected} righe, ma ne ha {found}.</translation>
    </message>
    <message>
        <source>Row {row} should have {expected} cells, but has {found}.</source>
        <translation>La riga {row} dovrebbe avere {expected} caselle, ma ne ha {found}.</translation>
    </message>
    <message>
        <source>Row {row}: “{symbol}” is not a cell.</source>
        <translation>Riga {row}: “{symbol}” non è una casella.</translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation>Il replay è troppo lungo: il limite è di {limit} eventi.</translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation>Il replay non si svolge come dice il file. È danneggiato, o segue altre regole.</translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation>Questo replay è incompleto o danneggiato.</translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation>Questo non è un replay che qtmines conosce.</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation>Questo replay viene da una versione più recente di qtmines.</translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation>Questo replay è danneggiato: “{field}” manca o è errato.</translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation>Questo è un campo senza mosse, non un replay.</translation>
    </message>
    <message>
        <source>This is not a replay of a known format.</source>
        <translation>Questo non è un replay in un formato noto.</translation>
    </message>
    <message>
        <source>This file is a set of games. Import it, and then choose one from the history.</source>
        <translation>Questo file è una raccolta di partite. Importalo, poi scegline una dalla cronologia.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because its mines moved in play.</source>
        <translation>Non si può gareggiare contro questa partita, perché le sue mine si sono spostate durante il gioco.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because no safe cell was opened in it.</source>
        <translation>Non si può gareggiare contro questa partita, perché non è stata aperta nessuna casella sicura.</translation>
    </message>
    <message>
        <source>The name must end in one of these: {suffixes}</source>
        <translation>Il nome deve finire in uno di questi modi: {suffixes}</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation>Il file contiene dati binari, non un campo o un replay.</translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation>In questo testo non c’è un campo. Una riga è fatta di questi simboli: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation>Riga {line}: “{symbol}” non è una casella. Una riga è fatta di questi simboli: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation>Riga {line}: la lunghezza è {found}, ma quella della riga {first} è {expected}.</translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation>Riga {line}: la riga ha più di {limit} caselle.</translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation>Riga {line}: il campo ha più di {limit} righe.</translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation>Questa è una posizione, che non dice dove sono le mine. Una mappa delle mine ha * per una mina e . per una casella sicura.</translation>
    </message>
    <message>
        <source>Line {line}: the total of mines needs a whole number, like “mines: 99”.</source>
        <translation>Riga {line}: il totale delle mine richiede un numero intero, come “mines: 99”.</translation>
    </message>
    <message>
        <source>Line {line}: a second total of mines, after line {first}. A file has one position.</source>
        <translation>Riga {line}: un secondo totale delle mine, dopo la riga {first}. Un file ha una sola posizione.</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation>“{text}” non è una misura. Scrivila così: 30x16.</translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation>La misura {width}×{height} è impossibile: ogni lato deve andare da 1 a {limit}, con almeno due caselle in tutto.</translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation>Il numero di mine per {width}×{height} caselle deve andare da 1 a {limit}, non {mines}.</translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation>{name} richiede un numero intero, non “{text}”.</translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation>{name} deve andare da {low} a {high}, non {number}.</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation>{name} deve essere uno tra {choices}, non “{text}”.</translation>
    </message>
    <message>
        <source>There is no daily board for {day}: the years are {first} to {last}.</source>
        <translation>Non c’è un campo del giorno per la data {day}: gli anni vanno dal {first} al {last}.</translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation>Le mod {mod} e {other} si escludono a vicenda.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} è danneggiato.</translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation>Un file di partite salvate era danneggiato. È stato messo da parte come {path}.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation>{path} viene da una versione più recente di qtmines, e non è stato toccato.</translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation>Impossibile tenere le partite in {path}: {reason}.</translation>
    </message>
    <message>
        <source>No cell was opened in this game.</source>
        <translation>In questa partita non è stata aperta nessuna casella.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>Impossibile leggere la cartella: {reason}.</translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation>Le mosse di questa partita sono danneggiate, o sono state cancellate.</translation>
    </message>
    <message>
        <source>A game could not be saved: {cause}</source>
        <translation>Impossibile salvare una partita: {cause}</translation>
    </message>
    <message>
        <source>The import stopped unexpectedly.</source>
        <translation>L’importazione si è interrotta all’improvviso.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation>Non c’è uno schermo su cui aprire una finestra. Avvia il gioco da un desktop.</translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation>Qt non riesce ad aprire una finestra su questo schermo: {reason}</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games recovered: {saved}. Not recovered: {lost}. The damaged file has been kept as {path}.</source>
        <translation>La cronologia era danneggiata ed è stata ricostruita. Partite recuperate: {saved}. Non recuperate: {lost}. Il file danneggiato è conservato come {path}.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. Not recovered: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>Mancava parte della cronologia, e il resto è stato ricostruito. Partite recuperate: {saved}. Non recuperate: {lost} o più. Il file danneggiato è conservato come {path}.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>One number</source>
        <translation>Un numero</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Due numeri</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Più numeri</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Contare le mine</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Due passi</translation>
    </message>
    <message>
        <source>Three or more steps</source>
        <translation>Tre o più passi</translation>
    </message>
    <message>
        <source>The {name} pattern, not counting known mines</source>
        <translation>Lo schema {name}, senza contare le mine note</translation>
    </message>
    <message>
        <source>The {name} pattern</source>
        <translation>Lo schema {name}</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Conta le mine che restano.</translation>
    </message>
    <message>
        <source>Look at {numbers}.</source>
        <translation>Guarda {numbers}.</translation>
    </message>
    <message>
        <source>Look at {numbers}, and count the mines that are left.</source>
        <translation>Guarda {numbers}, e conta le mine che restano.</translation>
    </message>
    <message>
        <source>The crossed flag is wrong.</source>
        <translation>La bandiera barrata è sbagliata.</translation>
    </message>
    <message>
        <source>Other numbers have already settled the marked cells.</source>
        <translation>Altri numeri hanno già deciso le caselle segnate.</translation>
    </message>
    <message>
        <source>Other numbers have already shown the marked mines.</source>
        <translation>Altri numeri hanno già mostrato le mine segnate.</translation>
    </message>
    <message>
        <source>{a} touches no mine, so its cells are safe.</source>
        <translation>{a} non tocca mine, quindi le sue caselle sono sicure.</translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>{a} tocca solo %Ln mina, già trovata, quindi le altre caselle intorno sono sicure.</numerusform>
            <numerusform>{a} tocca solo %Ln mine, già trovate, quindi le altre caselle intorno sono sicure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>{a} tocca ancora %Ln mina, e resta solo %Ln casella coperta, quindi è quella la mina.</numerusform>
            <numerusform>{a} tocca ancora %Ln mine, e restano solo %Ln caselle coperte, quindi sono quelle le mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>{a} tocca %Ln mina e solo %Ln casella coperta, quindi è quella la mina.</numerusform>
            <numerusform>{a} tocca %Ln mine e solo %Ln caselle coperte, quindi sono quelle le mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} vuole ancora %Ln mina, da qualche parte nelle sue caselle colorate.</numerusform>
            <numerusform>{a} vuole ancora %Ln mine, da qualche parte nelle sue caselle colorate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} vuole %Ln mina, da qualche parte nelle sue caselle colorate.</numerusform>
            <numerusform>{a} vuole %Ln mine, da qualche parte nelle sue caselle colorate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>{a} vuole %Ln mina, e le caselle solo sue ne tengono al massimo {own}. Quindi le caselle in comune con {b} ne hanno almeno {other}.</numerusform>
            <numerusform>{a} vuole %Ln mine, e le caselle solo sue ne tengono al massimo {own}. Quindi le caselle in comune con {b} ne hanno almeno {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>A {b} manca solo %Ln mina, quindi le caselle in comune con {a} non ne hanno di più.</numerusform>
            <numerusform>A {b} mancano solo %Ln mine, quindi le caselle in comune con {a} non ne hanno di più.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>{b} vuole %Ln mina e la trova nelle caselle in comune, quindi le sue altre caselle sono sicure.</numerusform>
            <numerusform>{b} vuole %Ln mine e le trova nelle caselle in comune, quindi le sue altre caselle sono sicure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>Così {a} vuole ancora %Ln mina, quindi la sua altra casella è una mina.</numerusform>
            <numerusform>Così {a} vuole ancora %Ln mine, quindi le sue altre caselle sono mine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were a mine.</source>
        <translation>Supponi che la casella con il cerchio tratteggiato sia una mina.</translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were safe.</source>
        <translation>Supponi che la casella con il cerchio tratteggiato sia sicura.</translation>
    </message>
    <message>
        <source>But now {a} has too many mines.</source>
        <translation>Ma ora {a} ha troppe mine.</translation>
    </message>
    <message>
        <source>But now {a} has no room for its mines.</source>
        <translation>Ma ora {a} non ha posto per le sue mine.</translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>Ma ora {a} mette %Ln mina nelle caselle in comune, e {b} ne vuole solo {other}.</numerusform>
            <numerusform>Ma ora {a} mette %Ln mine nelle caselle in comune, e {b} ne vuole solo {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is a mine.</source>
        <translation>Non può essere, quindi la casella dell’ipotesi è una mina.</translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is safe.</source>
        <translation>Non può essere, quindi la casella dell’ipotesi è sicura.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>L’intero campo nasconde ancora %Ln mina.</numerusform>
            <numerusform>L’intero campo nasconde ancora %Ln mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>{a} ne prende %Ln.</numerusform>
            <numerusform>{a} ne prende %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>{numbers} non hanno caselle in comune, e ne prendono %Ln.</numerusform>
            <numerusform>{numbers} non hanno caselle in comune, e ne prendono %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves none, so every cell that is not shaded or marked is safe.</source>
        <translation>Non ne resta nessuna, quindi ogni casella non colorata e non segnata è sicura.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>Resta %Ln mina per una sola altra casella.</numerusform>
            <numerusform>Restano %Ln mine per altrettante altre caselle.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that makes more mines than the board has.</source>
        <translation>Ma così le mine sono più di quelle del campo.</translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>Ma le caselle colorate vogliono %Ln mina, e il campo ne ha ancora solo {other}.</numerusform>
            <numerusform>Ma le caselle colorate vogliono %Ln mine, e il campo ne ha ancora solo {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>Ma c’è posto solo per %Ln mina, e il campo ne ha ancora {other}.</numerusform>
            <numerusform>Ma c’è posto solo per %Ln mine, e il campo ne ha ancora {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no way of placing the mines fits all the numbers. The cases are too many to show.</source>
        <translation>Allora nessun modo di mettere le mine torna con tutti i numeri. I casi sono troppi per mostrarli.</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>Click a line to watch that moment.</source>
        <translation>Clicca una linea per guardare quel momento.</translation>
    </message>
    <message>
        <source>Click to watch that moment of your game. Your rival’s moves are not known.</source>
        <translation>Clicca per guardare quel momento della tua partita. Le mosse del rivale non sono note.</translation>
    </message>
    <message>
        <source>Chart of the race. The arrows choose a moment and a game, and Enter opens it.</source>
        <translation>Grafico della gara. Le frecce scelgono un momento e una partita, e Invio la apre.</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>non ha finito</translation>
    </message>
    <message>
        <source>{name} at {time}. You: {lead}.</source>
        <translation>{name} a {time}. Tu: {lead}.</translation>
    </message>
</context>
<context>
    <name>RaceResult</name>
    <message>
        <source>Race &amp;again</source>
        <translation>&amp;Nuova gara</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>P&amp;erché?</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>Nuova par&amp;tita</translation>
    </message>
    <message>
        <source>C&amp;opy challenge</source>
        <translation>Copia &amp;sfida</translation>
    </message>
    <message>
        <source>Challenge &amp;back</source>
        <translation>&amp;Rilancia la sfida</translation>
    </message>
</context>
<context>
    <name>Races</name>
    <message>
        <source>R&amp;ace This Game</source>
        <translation>&amp;Gara contro questa partita</translation>
    </message>
    <message>
        <source>&amp;Race a Replay File…</source>
        <translation>Gara contro un &amp;file di replay…</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>&amp;Copia sfida</translation>
    </message>
    <message>
        <source>Your name in c&amp;hallenges:</source>
        <translation>&amp;Il tuo nome nelle sfide:</translation>
    </message>
    <message>
        <source>Race a Replay</source>
        <translation>Gara contro un replay</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>The challenge is copied. Send it to a friend.</source>
        <translation>Sfida copiata. Mandala a chi vuoi.</translation>
    </message>
    <message>
        <source>Preferences can put your name in it.</source>
        <translation>Nelle Preferenze puoi metterci il tuo nome.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>Time to beat: {time}</source>
        <translation>Tempo da battere: {time}</translation>
    </message>
    <message>
        <source>Your rival did not finish. Get further!</source>
        <translation>Il rivale non ha finito. Vai più lontano!</translation>
    </message>
    <message>
        <source>Further than your rival got</source>
        <translation>Più lontano del rivale</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Testa a testa</translation>
    </message>
    <message>
        <source>{time} ahead</source>
        <translation>{time} di vantaggio</translation>
    </message>
    <message>
        <source>{time} behind</source>
        <translation>{time} di ritardo</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Passi in testa.</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>Il rivale passa in testa.</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Hai vinto la gara!</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Hai perso la gara</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>La gara è finita pari</translation>
    </message>
    <message>
        <source>Your time ran out.</source>
        <translation>Il tuo tempo è scaduto.</translation>
    </message>
    <message>
        <source>You hit a mine.</source>
        <translation>Hai preso una mina.</translation>
    </message>
    <message>
        <source>You were {time} faster.</source>
        <translation>Ci hai messo {time} in meno.</translation>
    </message>
    <message>
        <source>You were {time} slower.</source>
        <translation>Ci hai messo {time} in più.</translation>
    </message>
    <message>
        <source>You got further than your rival.</source>
        <translation>Hai fatto più strada del rivale.</translation>
    </message>
    <message>
        <source>Your rival cleared the board.</source>
        <translation>Il rivale ha risolto il campo.</translation>
    </message>
    <message>
        <source>Your rival got further.</source>
        <translation>Il rivale ha fatto più strada.</translation>
    </message>
    <message>
        <source>From {start} to {end} you gained {time}.</source>
        <translation>Da {start} a {end} hai guadagnato {time}.</translation>
    </message>
    <message>
        <source>From {start} to {end} you lost {time}.</source>
        <translation>Da {start} a {end} hai perso {time}.</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>The best guess</source>
        <translation>L’azzardo migliore</translation>
    </message>
    <message>
        <source>The safest guess</source>
        <translation>L’azzardo più sicuro</translation>
    </message>
    <message>
        <source>A good guess</source>
        <translation>Un buon azzardo</translation>
    </message>
    <message>
        <source>The safest cell.</source>
        <translation>La casella più sicura.</translation>
    </message>
    <message>
        <source>A 50/50 that cannot be avoided.</source>
        <translation>Un 50/50 che non si può evitare.</translation>
    </message>
    <message>
        <source>A guess is needed in here.</source>
        <translation>Qui serve un azzardo.</translation>
    </message>
    <message>
        <source>Dead: it would tell you nothing new.</source>
        <translation>Casella morta: non direbbe nulla di nuovo.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>e altre</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>%Ln casella è bordata: {places}.</numerusform>
            <numerusform>%Ln caselle sono bordate: {places}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{risk} chance of a mine.</source>
        <translation>Rischio di mina: {risk}.</translation>
    </message>
    <message>
        <source>{risk} chance of a mine, {win} chance of winning.</source>
        <translation>Rischio di mina: {risk}. Probabilità di vincere: {win}.</translation>
    </message>
    <message>
        <source>This cell is certain to be safe.</source>
        <translation>Questa casella è certamente sicura.</translation>
    </message>
    <message>
        <source>No number can ever tell these two apart, so guess now.</source>
        <translation>Nessun numero potrà mai distinguere queste due, quindi azzarda ora.</translation>
    </message>
    <message>
        <source>Nothing will ever tell the outlined cells apart, so guess now.</source>
        <translation>Nulla potrà mai distinguere le caselle bordate, quindi azzarda ora.</translation>
    </message>
    <message>
        <source>No cell would tell you anything, so any is as good.</source>
        <translation>Nessuna casella ti direbbe qualcosa, quindi una vale l’altra.</translation>
    </message>
    <message>
        <source>This board is too large or tangled to look ahead, so here is the safest cell found.</source>
        <translation>Questo campo è troppo grande o intricato per guardare avanti, quindi ecco la casella più sicura trovata.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and wins most often.</source>
        <translation>Nessuna casella è certa. Questa è la più sicura, e vince più spesso.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it tells you more, and wins most often.</source>
        <translation>Più rischiosa della casella più sicura, ma dice di più e vince più spesso.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and a good way on.</source>
        <translation>Nessuna casella è certa. Questa è la più sicura, e un buon modo di proseguire.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it leaves you better chances later.</source>
        <translation>Più rischiosa della casella più sicura, ma ti lascia più possibilità dopo.</translation>
    </message>
    <message>
        <source>A mine under an opening click is bad luck, and no mistake.</source>
        <translation>Una mina sotto un clic iniziale è sfortuna, non un errore.</translation>
    </message>
    <message>
        <source>The numbers showed a mine there.</source>
        <translation>I numeri mostravano una mina lì.</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>Un’altra casella era sicura.</translation>
    </message>
    <message>
        <source>No number could ever tell those two cells apart. That was bad luck.</source>
        <translation>Nessun numero avrebbe mai distinto quelle due caselle. È stata sfortuna.</translation>
    </message>
    <message>
        <source>The starred one was a better try.</source>
        <translation>Quella con la stella era una scelta migliore.</translation>
    </message>
    <message>
        <source>Nothing could ever tell the outlined cells apart.</source>
        <translation>Nulla avrebbe mai distinto le caselle bordate.</translation>
    </message>
    <message>
        <source>That was bad luck.</source>
        <translation>È stata sfortuna.</translation>
    </message>
    <message>
        <source>A flag was in the wrong place, so the number beside it opened a mine.</source>
        <translation>Una bandiera era nel posto sbagliato, così il numero accanto ha aperto una mina.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>La posizione era troppo intricata per dire se c’era una casella sicura.</translation>
    </message>
    <message>
        <source>That was a guess, and the cell that is marked green was safe.</source>
        <translation>Era un azzardo, e la casella segnata in verde era sicura.</translation>
    </message>
    <message>
        <source>You had to guess, and the cell with the star was a better try.</source>
        <translation>Dovevi azzardare, e la casella con la stella era una scelta migliore.</translation>
    </message>
    <message>
        <source>You had to guess, so it was just bad luck.</source>
        <translation>Dovevi azzardare, quindi è stata solo sfortuna.</translation>
    </message>
    <message>
        <source>This is the board before your last move. Press Next to see why.</source>
        <translation>Questo è il campo prima della tua ultima mossa. Premi Avanti per vedere perché.</translation>
    </message>
    <message>
        <source>The mine that you hit.</source>
        <translation>La mina che hai preso.</translation>
    </message>
    <message>
        <source>Your cell had a {risk} chance of a mine.</source>
        <translation>La tua casella aveva un rischio di mina pari a {risk}.</translation>
    </message>
    <message>
        <source>No guess was better: that was bad luck.</source>
        <translation>Non c’era un azzardo migliore: è stata sfortuna.</translation>
    </message>
    <message>
        <source>It was a sensible guess: that was bad luck.</source>
        <translation>Era un azzardo ragionevole: è stata sfortuna.</translation>
    </message>
    <message>
        <source>It wins {yours} of such games, and the starred cell {best}.</source>
        <translation>In partite così vince {yours} delle volte, e la casella con la stella {best}.</translation>
    </message>
    <message>
        <source>The starred cell had only {risk}.</source>
        <translation>La casella con la stella aveva solo {risk}.</translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation>Era per forza una mina</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>Non serviva azzardare</translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation>Dovevi azzardare</translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation>Una bandiera era sbagliata</translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation>Troppo intricato per giudicare</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Best times</source>
        <translation>Migliori tempi</translation>
    </message>
    <message>
        <source>Best flagless times</source>
        <translation>Migliori tempi senza bandiere</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Miglior 3BV/s</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>Migliore efficienza</translation>
    </message>
    <message>
        <source>Best time at each 3BV</source>
        <translation>Miglior tempo per ogni 3BV</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>Tipo di record</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Record</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>Checking whether you had to guess…</source>
        <translation>Controllo se dovevi azzardare…</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Previous move</source>
        <translation>Mossa precedente</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Riproduci o metti in pausa</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Mossa successiva</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Revisi&amp;one</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalizza</translation>
    </message>
    <message>
        <source>Rac&amp;e this game</source>
        <translation>&amp;Gareggia</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>Gioca &amp;da qui</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>C&amp;hiudi</translation>
    </message>
    <message>
        <source>Seconds into the replay</source>
        <translation>Secondi dall’inizio del replay</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Replay: won in {time}</source>
        <translation>Replay: vinta in {time}</translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation>Replay: persa dopo {time}</translation>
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
        <translation>Guarda &amp;questa partita</translation>
    </message>
    <message>
        <source>Previ&amp;ous Move</source>
        <translation>M&amp;ossa precedente</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>&amp;Mossa successiva</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>&amp;Gioca da qui</translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation>&amp;Chiudi il replay</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>You won!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>The clock ran out before you had finished.</source>
        <translation>Il tempo è scaduto prima che tu finissi.</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Hai perso</translation>
    </message>
    <message>
        <source>★ New best</source>
        <translation>★ Miglior tempo</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Hai vinto</translation>
    </message>
    <message>
        <source>★ New record</source>
        <translation>★ Nuovo record</translation>
    </message>
    <message>
        <source>An opening loss</source>
        <translation>Persa all’inizio</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Mostrami</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Riproduci o metti in pausa</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Indietro</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>Ava&amp;nti</translation>
    </message>
    <message>
        <source>Show a &amp;time map</source>
        <translation>Mostra &amp;la mappa dei tempi</translation>
    </message>
    <message>
        <source>&amp;Drill this</source>
        <translation>Fanne &amp;un esercizio</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>C&amp;hiudi</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisione</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>Cosa è andato bene</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>Per la prossima volta</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Revisione della partita…</translation>
    </message>
    <message>
        <source>At {time}</source>
        <translation>A {time}</translation>
    </message>
    <message>
        <source>Mark {number} of {count}, at {time}</source>
        <translation>Segno {number} di {count}, a {time}</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Yes, that flag is wrong.</source>
        <translation>Sì, quella bandiera è sbagliata.</translation>
    </message>
    <message>
        <source>Yes, that cell is safe.</source>
        <translation>Sì, quella casella è sicura.</translation>
    </message>
    <message>
        <source>That cell is certain to be a mine.</source>
        <translation>Quella casella è certamente una mina.</translation>
    </message>
    <message>
        <source>That cell has a {risk} chance of a mine.</source>
        <translation>Quella casella ha un rischio di mina pari a {risk}.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine.</source>
        <translation>Ogni casella ancora coperta è una mina.</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>Revisione &amp;di questa partita</translation>
    </message>
    <message>
        <source>Previous Mar&amp;k</source>
        <translation>Segno &amp;precedente</translation>
    </message>
    <message>
        <source>Ne&amp;xt Mark</source>
        <translation>Seg&amp;no successivo</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Azzardo</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Errore</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Senza verdetto</translation>
    </message>
    <message>
        <source>You opened every safe cell.</source>
        <translation>Hai aperto tutte le caselle sicure.</translation>
    </message>
    <message>
        <source>You opened {opened} of the {all} safe cells.</source>
        <translation>Caselle sicure che hai aperto: {opened} su {all}.</translation>
    </message>
    <message>
        <source>After your opening clicks, you took no needless risk.</source>
        <translation>Dopo i clic iniziali, non hai corso rischi inutili.</translation>
    </message>
    <message>
        <source>You guessed only when you had to.</source>
        <translation>Hai azzardato solo quando dovevi.</translation>
    </message>
    <message>
        <source>You never guessed.</source>
        <translation>Non hai mai azzardato.</translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>Hai fatto %Ln mossa senza rischi.</numerusform>
            <numerusform>Hai fatto %Ln mosse senza rischi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>Hai messo la bandiera su %Ln mina.</numerusform>
            <numerusform>Hai messo la bandiera su %Ln mine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Azzardi inutili</translation>
    </message>
    <message>
        <source>Guesses while another cell was certain to be safe.</source>
        <translation>Azzardi fatti mentre un’altra casella era certamente sicura.</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Azzardi obbligati</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided.</source>
        <translation>Azzardi che non si potevano evitare.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Fortuna</translation>
    </message>
    <message>
        <source>The chance of surviving all the guesses that you survived.</source>
        <translation>La probabilità di superare tutti gli azzardi che hai superato.</translation>
    </message>
    <message>
        <source>Moves in positions that were too tangled to count.</source>
        <translation>Mosse in posizioni troppo intricate da calcolare.</translation>
    </message>
    <message>
        <source>The mines moved during this game, so its guesses cannot be judged.</source>
        <translation>In questa partita le mine si sono spostate, quindi gli azzardi non si possono giudicare.</translation>
    </message>
    <message>
        <source>Work on reading the numbers: they showed the mine that you hit.</source>
        <translation>Lavora sulla lettura dei numeri: mostravano la mina che hai preso.</translation>
    </message>
    <message>
        <source>Work on your flags: place one only when you are sure.</source>
        <translation>Lavora sulle bandiere: mettine una solo quando non hai dubbi.</translation>
    </message>
    <message>
        <source>Work on finding the safe cell before you guess.</source>
        <translation>Impara a cercare la casella sicura prima di azzardare.</translation>
    </message>
    <message>
        <source>Work on your guesses: a much safer cell was on offer.</source>
        <translation>Lavora sugli azzardi: c’era una casella molto più sicura.</translation>
    </message>
    <message>
        <source>Work on scanning: in your pauses, one number was often enough.</source>
        <translation>Lavora sul colpo d’occhio: nelle tue pause, spesso bastava un numero.</translation>
    </message>
    <message>
        <source>Work on the pattern that kept you waiting longest: {pattern}.</source>
        <translation>Lavora sullo schema che ti ha fatto aspettare di più: {pattern}.</translation>
    </message>
    <message>
        <source>Work on clicking less: many of your clicks changed nothing.</source>
        <translation>Prova a cliccare meno: molti tuoi clic non hanno cambiato nulla.</translation>
    </message>
    <message>
        <source>No needless guess, and little time lost.</source>
        <translation>Nessun azzardo inutile, e poco tempo perso.</translation>
    </message>
    <message>
        <source>A clean game: no needless guess, and little time lost.</source>
        <translation>Una partita pulita: nessun azzardo inutile, e poco tempo perso.</translation>
    </message>
    <message>
        <source>An opening click</source>
        <translation>Un clic iniziale</translation>
    </message>
    <message>
        <source>A risky forced guess</source>
        <translation>Un azzardo obbligato rischioso</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Un azzardo inutile</translation>
    </message>
    <message>
        <source>A forced guess</source>
        <translation>Un azzardo obbligato</translation>
    </message>
    <message>
        <source>A certain mine</source>
        <translation>Una mina certa</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Una bandiera sbagliata</translation>
    </message>
    <message>
        <source>A pause of {time}</source>
        <translation>Una pausa di {time}</translation>
    </message>
    <message>
        <source>A hesitation of {time}</source>
        <translation>Un’esitazione di {time}</translation>
    </message>
    <message>
        <source>Extra clicks: {time}</source>
        <translation>Clic in più: {time}</translation>
    </message>
    <message>
        <source>It was as good as the safest cell.</source>
        <translation>Valeva quanto la casella più sicura.</translation>
    </message>
    <message>
        <source>The safest cell had {risk}.</source>
        <translation>La casella più sicura aveva {risk}.</translation>
    </message>
    <message>
        <source>Another cell had only {risk}.</source>
        <translation>Un’altra casella aveva solo {risk}.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and got away with it.</source>
        <translation>Hai rischiato {risk} sulla casella cerchiata, e ti è andata bene.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and hit a mine.</source>
        <translation>Hai rischiato {risk} sulla casella cerchiata, e hai preso una mina.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell. Its mine was defused.</source>
        <translation>Hai rischiato {risk} sulla casella cerchiata. La sua mina è stata disinnescata.</translation>
    </message>
    <message>
        <source>Your click there trusted a flag that was not certain.</source>
        <translation>Quel clic si fidava di una bandiera che non era certa.</translation>
    </message>
    <message>
        <source>Can you find a safe cell? Click it.</source>
        <translation>Sai trovare una casella sicura? Cliccala.</translation>
    </message>
    <message>
        <source>Where would you guess now?</source>
        <translation>Dove azzarderesti ora?</translation>
    </message>
    <message>
        <source>You opened the ringed cell. Can you see why it is a mine?</source>
        <translation>Hai aperto la casella cerchiata. Vedi perché è una mina?</translation>
    </message>
    <message>
        <source>Your click on the ringed number opened a mine. Which flag is wrong?</source>
        <translation>Il tuo clic sul numero cerchiato ha aperto una mina. Quale bandiera è sbagliata?</translation>
    </message>
    <message>
        <source>To find here: {pattern}.</source>
        <translation>Da trovare qui: {pattern}.</translation>
    </message>
    <message>
        <source>You stopped to think here.</source>
        <translation>Qui hai fatto una pausa per pensare.</translation>
    </message>
    <message>
        <source>This position is too tangled to tell whether your move was a guess.</source>
        <translation>Questa posizione è troppo intricata per dire se la tua mossa era un azzardo.</translation>
    </message>
    <message>
        <source>No time was lost: only a quicker beat would gain any.</source>
        <translation>Nessun tempo perso: servirebbe solo un ritmo più veloce.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}, {share} of it on “{pattern}”.</source>
        <translation>L’esitazione ti è costata {time}, di cui {share} su “{pattern}”.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}.</source>
        <translation>L’esitazione ti è costata {time}.</translation>
    </message>
    <message>
        <source>Extra clicks cost you {time}, {share} of it for {clicks}.</source>
        <translation>I clic in più ti sono costati {time}, di cui {share} per {clicks}.</translation>
    </message>
    <message>
        <source>Travel cost you {time}. Finish a place before you move on.</source>
        <translation>Gli spostamenti ti sono costati {time}. Finisci una zona prima di passare a un’altra.</translation>
    </message>
    <message>
        <source>Your opening clicks took {time}.</source>
        <translation>I tuoi clic iniziali hanno richiesto {time}.</translation>
    </message>
    <message>
        <source>That is {time} more than in your usual win.</source>
        <translation>Sono {time} in più che in una tua vittoria tipica.</translation>
    </message>
    <message>
        <source>Your worst stretch, from {start} to {end}, had {time} of it.</source>
        <translation>Il tuo tratto peggiore, da {start} a {end}, ne ha presi {time}.</translation>
    </message>
    <message>
        <source>One hesitation alone took {time}, at {clock}.</source>
        <translation>Una sola esitazione è durata {time}, a {clock}.</translation>
    </message>
    <message>
        <source>Close behind: {part}, with {time}.</source>
        <translation>Subito dopo: {part}, con {time}.</translation>
    </message>
    <message>
        <source>Your needless guesses had a {risk} chance of losing.</source>
        <translation>I tuoi azzardi inutili avevano un rischio di sconfitta pari a {risk}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln clic sprecato</numerusform>
            <numerusform>%Ln clic sprecati</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>%Ln bandiera non usata da nessun chord</numerusform>
            <numerusform>%Ln bandiere non usate da nessun chord</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>%Ln clic sul bordo di un’apertura</numerusform>
            <numerusform>%Ln clic sul bordo di un’apertura</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next click, on the ringed cell, followed no pattern.</source>
        <translation>Il tuo clic successivo, sulla casella cerchiata, non seguiva nessuno schema.</translation>
    </message>
    <message>
        <source>Your next click was on the ringed cell. Its pattern: {pattern}.</source>
        <translation>Il tuo clic successivo era sulla casella cerchiata. Il suo schema: {pattern}.</translation>
    </message>
    <message>
        <source>These clicks on the ringed cells gained nothing:</source>
        <translation>Questi clic sulle caselle cerchiate non sono serviti a nulla:</translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message>
        <source>Hesitation by pattern</source>
        <translation>Esitazione per schema</translation>
    </message>
    <message>
        <source>Where a win’s time goes</source>
        <translation>Dove va il tempo di una vittoria</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>Ultima vittoria (%Ln)</numerusform>
            <numerusform>Ultime %Ln vittorie</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendenza</translation>
    </message>
    <message>
        <source>After a win, you will see here which patterns cost you time.</source>
        <translation>Dopo una vittoria, qui vedrai quali schemi ti costano tempo.</translation>
    </message>
    <message>
        <source>Your costliest pattern is “{pattern}”, at {time} a win.</source>
        <translation>Lo schema che ti costa di più è “{pattern}”, con {time} a vittoria.</translation>
    </message>
    <message>
        <source>↓ falling</source>
        <translation>↓ in calo</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>quasi uguale</translation>
    </message>
    <message>
        <source>↑ rising</source>
        <translation>↑ in aumento</translation>
    </message>
    <message>
        <source>Dr&amp;ill “{pattern}”</source>
        <translation>&amp;Esercizi su “{pattern}”</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <translation>&amp;Tasti…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferenze…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <comment>a button</comment>
        <translation>Ta&amp;sti…</translation>
    </message>
</context>
<context>
    <name>SetupBox</name>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Opzioni…</translation>
    </message>
    <message>
        <source>Mixed patterns</source>
        <translation>Schemi misti</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>senza bandiere</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drill Options</source>
        <translation>Opzioni degli esercizi</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Schema:</translation>
    </message>
    <message>
        <source>No &amp;flags at the start</source>
        <translation>Senza &amp;bandiere all’inizio</translation>
    </message>
    <message>
        <source>Inside an &amp;Expert position</source>
        <translation>&amp;Dentro una posizione da Esperto</translation>
    </message>
    <message>
        <source>Cells of the &amp;size that I play at</source>
        <translation>&amp;Caselle grandi come quando gioco</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Misto</translation>
    </message>
</context>
<context>
    <name>SittingTable</name>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins} su {games}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Practice and restarts are not counted.</source>
        <translation>Allenamenti e partite ricominciate non contano.</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Miglior tempo</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s medio</translation>
    </message>
    <message>
        <source>All the 3BV that you solved, over all the seconds, in lost games too.</source>
        <translation>Tutto il 3BV che hai risolto, diviso per tutti i secondi, anche nelle partite perse.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>La tua ultima partita (%Ln) prima di questa sessione.</numerusform>
            <numerusform>Le tue ultime %Ln partite prima di questa sessione.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>Questa sessione</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Di solito</translation>
    </message>
</context>
<context>
    <name>SittingsPage</name>
    <message>
        <source>A sitting ends after half an hour without a game. 3BV/s counts lost games.</source>
        <translation>Una sessione finisce dopo mezz’ora senza partite. Il 3BV/s include le partite perse.</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Sessioni</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durata</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Miglior tempo</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s medio</translation>
    </message>
</context>
<context>
    <name>SlideOverlay</name>
    <message>
        <source>beside {letters}</source>
        <translation>accanto a {letters}</translation>
    </message>
    <message>
        <source>letter {letter}</source>
        <translation>lettera {letter}</translation>
    </message>
</context>
<context>
    <name>SlideShow</name>
    <message>
        <source>&amp;Next</source>
        <translation>Ava&amp;nti</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Indietro</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>C&amp;hiudi</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Passo {number} di {count}</translation>
    </message>
    <message>
        <source>Explai&amp;n more</source>
        <translation>&amp;Spiega ancora</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation>riga {row}, colonna {column}</translation>
    </message>
    <message>
        <source>{letter} (the {number} at {place})</source>
        <translation>{letter} (il numero {number} in {place})</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>sicura</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>mina dimostrata</translation>
    </message>
    <message>
        <source>may be a mine</source>
        <translation>può essere una mina</translation>
    </message>
    <message>
        <source>known to be safe</source>
        <translation>già nota come sicura</translation>
    </message>
    <message>
        <source>known mine</source>
        <translation>mina nota</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>sicura per ipotesi</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>mina per ipotesi</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandiera sbagliata</translation>
    </message>
    <message>
        <source>cannot be right</source>
        <translation>non può essere giusto</translation>
    </message>
    <message>
        <source>the cell that you opened</source>
        <translation>la casella che hai aperto</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>la tua mossa</translation>
    </message>
    <message>
        <source>advised guess</source>
        <translation>azzardo consigliato</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>azzardo più sicuro</translation>
    </message>
    <message>
        <source>would tell you nothing new</source>
        <translation>non direbbe nulla di nuovo</translation>
    </message>
    <message>
        <source>a 50/50 that cannot be avoided</source>
        <translation>un 50/50 che non si può evitare</translation>
    </message>
    <message>
        <source>outlined, needs a guess</source>
        <translation>bordata, serve un azzardo</translation>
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
        <translation>Il risolutore si è interrotto all’improvviso. Riprova.</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Mut&amp;e</source>
        <translation>&amp;Silenzia</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Effetti sonori</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musica</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>&amp;Effetti</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>Volume degli effetti</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Musica</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>Volume della musica</translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation>S&amp;ilenzia entrambi</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation>Non c’è audio, perché la libreria multimediale di Qt non si può caricare.</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>Non c’è audio, perché non è stato trovato un dispositivo audio.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>defused mine</source>
        <translation>mina disinnescata</translation>
    </message>
    <message>
        <source>revealed mine</source>
        <translation>mina rivelata</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>coperta</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandiera</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>punto interrogativo</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vuota</translation>
    </message>
    <message>
        <source>hidden number</source>
        <translation>numero nascosto</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>mina esplosa</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandiera sbagliata</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>bordo</translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation>prima casella originale</translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation>rischio di mina {number}%</translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation>{content}, riga {row}, colonna {column}</translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation>Sopra: {above}. Sinistra: {left}. Destra: {right}. Sotto: {below}.</translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>{content} %Ln volta</numerusform>
            <numerusform>{content} %Ln volte</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation>Riga {row}, dalla colonna {column}: {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>%Ln bandiera di troppo.</numerusform>
            <numerusform>%Ln bandiere di troppo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>Resta %Ln mina.</numerusform>
            <numerusform>Restano %Ln mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>Resta %Ln secondo.</numerusform>
            <numerusform>Restano %Ln secondi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>%Ln secondo di gioco.</numerusform>
            <numerusform>%Ln secondi di gioco.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation>Campo, {size}</translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>Hai preso %Ln mina.</numerusform>
            <numerusform>Hai preso %Ln mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>Aperta %Ln casella.</numerusform>
            <numerusform>Aperte %Ln caselle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation>Bandiera messa.</translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation>Punto interrogativo messo.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>Segno tolto.</translation>
    </message>
    <message>
        <source>Defused! You had to guess, so you play on.</source>
        <translation>Disinnescata! Dovevi azzardare, quindi continui a giocare.</translation>
    </message>
    <message>
        <source>A flag at that number is wrong.</source>
        <translation>Una bandiera vicino a quel numero è sbagliata.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Nessun cambiamento.</translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation>Questa casella ha una bandiera. Prima toglila.</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>Non si è aperto nulla.</translation>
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
        <translation>Altro &amp;sprint</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>C&amp;hiudi</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Tempo scaduto</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>%Ln risolto</numerusform>
            <numerusform>%Ln risolti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Apri %Ln casella sicura.</numerusform>
            <numerusform>Apri %Ln caselle sicure.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>Nuovo miglior punteggio!</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Non risolti</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Miglior punteggio</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Record precedente</translation>
    </message>
    <message>
        <source>✗ That cell was not certain.</source>
        <translation>✗ Quella casella non era certa.</translation>
    </message>
    <message>
        <source>Solve as many as you can in a minute. A miss costs {seconds} s.</source>
        <translation>Risolvine più che puoi in un minuto. Un errore costa {seconds} s.</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>There is no saved game to resume.</source>
        <translation>Non c’è una partita salvata da continuare.</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>C&amp;ontinua</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>&amp;Mods (extra rules)…</source>
        <translation>Mod (regole e&amp;xtra)…</translation>
    </message>
    <message>
        <source>&amp;Drills (puzzles)</source>
        <translation>E&amp;sercizi</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>S&amp;tatistiche</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>P&amp;referenze</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>Apri tutte le caselle senza mina.</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>Pr&amp;incipiante</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>Inter&amp;medio</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>&amp;Esperto</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>Perso&amp;nalizzato…</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>Ancora nessun tempo</translation>
    </message>
    <message>
        <source>Three short lessons are enough to begin.</source>
        <translation>Per iniziare bastano tre brevi lezioni.</translation>
    </message>
    <message>
        <source>{done} of {count} done. Next: {title}</source>
        <translation>Fatte: {done} su {count}. Prossima: {title}</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>Impara a &amp;giocare</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation>qtmines non riesce ad avviarsi.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>S&amp;tatistiche…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Gara</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Mina certa</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Azzardo inutile</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Azzardo obbligato</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Bandiera sbagliata</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Tempo scaduto</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Senza verdetto</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abbandonata</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagine</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>Progr&amp;essi</translation>
    </message>
    <message>
        <source>Rec&amp;ords</source>
        <translation>&amp;Record</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>Cronologi&amp;a</translation>
    </message>
    <message>
        <source>&amp;Sittings</source>
        <translation>&amp;Sessioni</translation>
    </message>
    <message>
        <source>Lost &amp;time</source>
        <translation>&amp;Tempo perso</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>Riepi&amp;logo</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>G&amp;uarda</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Revisi&amp;one</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Ri&amp;prova</translation>
    </message>
    <message>
        <source>R&amp;ace</source>
        <translation>&amp;Gara</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>Sono io…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>Ca&amp;ncella…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Chiudi</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Esporta la cronologia</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>File CSV</translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation>La cronologia è stata esportata.</translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation>Cancellare tutte le statistiche e i replay?</translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation>Verrà tenuta una copia di sicurezza.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>C&amp;ancella</translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation>La cronologia è stata cancellata. La copia di sicurezza è qui:</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Non ha funzionato.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won in {time}</source>
        <translation>Hai vinto in {time}</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Tempo scaduto</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Hai preso una mina</translation>
    </message>
    <message>
        <source>Your first win at {kind}!</source>
        <translation>La tua prima vittoria in {kind}!</translation>
    </message>
    <message>
        <source>With help, it sets no best time.</source>
        <translation>Con aiuto, non vale per il miglior tempo.</translation>
    </message>
    <message>
        <source>A new best time, by {gap}!</source>
        <translation>Nuovo miglior tempo, per {gap}!</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>Nuovo miglior tempo!</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <translation>Il tuo miglior tempo è {time}.</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>Numero {rank} tra le tue {wins} vittorie, a {gap} dalla migliore</translation>
    </message>
    <message>
        <source>Your best flagless time!</source>
        <translation>Il tuo miglior tempo senza bandiere!</translation>
    </message>
    <message>
        <source>Your best 3BV/s!</source>
        <translation>Il tuo miglior 3BV/s!</translation>
    </message>
    <message>
        <source>Your best efficiency!</source>
        <translation>La tua migliore efficienza!</translation>
    </message>
    <message>
        <source>Your best time at 3BV {bbbv}!</source>
        <translation>Il tuo miglior tempo con 3BV {bbbv}!</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no best time.</source>
        <translation>Con aiuto la vittoria conta, ma non vale per il miglior tempo.</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>Un allenamento non vale per il miglior tempo</translation>
    </message>
    <message>
        <source>A game won by its first click sets no best time</source>
        <translation>Una partita vinta al primo clic non vale per il miglior tempo</translation>
    </message>
    <message>
        <source>played on {date}</source>
        <translation>giocato il {date}</translation>
    </message>
    <message>
        <source>no guess needed</source>
        <translation>non serve azzardare</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>%Ln mina presa</numerusform>
            <numerusform>%Ln mine prese</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>%Ln mina disinnescata</numerusform>
            <numerusform>%Ln mine disinnescate</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con aiuto</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>allenamento</translation>
    </message>
    <message>
        <source>Flag mode: a click places a flag. Switch it off to open cells.</source>
        <translation>Modalità bandiera: un clic mette una bandiera. Disattivala per aprire le caselle.</translation>
    </message>
    <message>
        <source>Click anywhere to begin. The ringed cell opens first.</source>
        <translation>Clicca dove vuoi per iniziare. La casella cerchiata si apre per prima.</translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation>Il cerchio indica la prima casella originale.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation>Clicca una casella per aprirla. Il clic destro mette una bandiera su una mina.</translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation>Restano solo mine. Metti una bandiera su tutte per vincere.</translation>
    </message>
    <message>
        <source>A number tells how many mines touch its cell, corners too. Open every cell that is not a mine.</source>
        <translation>Un numero dice quante mine toccano la sua casella, angoli compresi. Apri tutte le caselle senza mina.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Play a &amp;game</source>
        <translation>&amp;Fai una partita</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Vittorie di fila</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Migliori tempi</translation>
    </message>
    <message>
        <source>Days that you played</source>
        <translation>Giorni in cui hai giocato</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>e %Ln di allenamento</numerusform>
            <numerusform>e %Ln di allenamento</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>%Ln con aiuto</numerusform>
            <numerusform>%Ln con aiuto</numerusform>
        </translation>
    </message>
    <message>
        <source>without help</source>
        <translation>senza aiuto</translation>
    </message>
    <message>
        <source>Win without help to set one.</source>
        <translation>Vinci senza aiuto per averne uno.</translation>
    </message>
    <message>
        <source>Imported games are not counted on this page.</source>
        <translation>Le partite importate non contano in questa pagina.</translation>
    </message>
    <message>
        <source>No games yet. Your wins and your best times will be here.</source>
        <translation>Ancora nessuna partita. Qui ci saranno le tue vittorie e i tuoi migliori tempi.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>ancora nessuno</translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message>
        <source>The mean of this player’s recent wins. The thin bar shows it.</source>
        <translation>La media delle vittorie recenti di questo giocatore. La mostra la barra sottile.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Questa partita</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Di solito</translation>
    </message>
</context>
<context>
    <name>TimeParts</name>
    <message>
        <source>Opening clicks</source>
        <translation>Clic iniziali</translation>
    </message>
    <message>
        <source>The quick, blind clicks with which the game began.</source>
        <translation>I clic rapidi, alla cieca, con cui è iniziata la partita.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>A ritmo</translation>
    </message>
    <message>
        <source>Your useful clicks, at your usual beat.</source>
        <translation>I tuoi clic utili, al tuo solito ritmo.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Spostamenti</translation>
    </message>
    <message>
        <source>The time for moving to a cell that is further away.</source>
        <translation>Il tempo per raggiungere una casella più lontana.</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Esitazione</translation>
    </message>
    <message>
        <source>All that a click took beyond your beat and its travel.</source>
        <translation>Tutto il tempo che un clic ha richiesto oltre al tuo ritmo e allo spostamento.</translation>
    </message>
    <message>
        <source>Extra clicks</source>
        <translation>Clic in più</translation>
    </message>
    <message>
        <source>Clicks that solved no 3BV, and flags that no chord used.</source>
        <translation>Clic che non hanno risolto 3BV, e bandiere non usate da nessun chord.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>Modalità bandiera</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Pannello laterale</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>Mine rimaste</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Open a Board or Replay</source>
        <translation>Apri un campo o un replay</translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation>Campi e replay</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Impossibile aprire “{name}”.</translation>
    </message>
    <message>
        <source>What you pasted cannot be used.</source>
        <translation>Quello che hai incollato non si può usare.</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>Salva il replay</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Replays for other programs</source>
        <translation>Replay per altri programmi</translation>
    </message>
    <message>
        <source>Boards for other programs</source>
        <translation>Campi per altri programmi</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>Il replay è stato salvato.</translation>
    </message>
    <message>
        <source>Your game still sets no best time.</source>
        <translation>La tua partita continua a non valere per il miglior tempo.</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation>Impossibile salvare “{name}”.</translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation>Il codice del campo è negli appunti.</translation>
    </message>
    <message>
        <source>It shows the mines, so your game sets no best time.</source>
        <translation>Mostra le mine, quindi la tua partita non vale per il miglior tempo.</translation>
    </message>
</context>
<context>
    <name>Trends</name>
    <message>
        <source>Time against 3BV</source>
        <translation>Tempo rispetto al 3BV</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Quota di vittorie</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Azzardi inutili a partita</translation>
    </message>
    <message>
        <source>3BV {bbbv}</source>
        <translation>3BV {bbbv}</translation>
    </message>
    <message>
        <source>Wins: {count}. The line is the average of {span}.</source>
        <translation>Vittorie: {count}. La linea è la media su {span}.</translation>
    </message>
    <message>
        <source>Games: {count}. The line is the average of {span}.</source>
        <translation>Partite: {count}. La linea è la media su {span}.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Persa</translation>
    </message>
    <message>
        <source>{date}: {value}</source>
        <translation>{date}: {value}</translation>
    </message>
    <message>
        <source>{date}: {value}, average {average}</source>
        <translation>{date}: {value}, media {average}</translation>
    </message>
    <message>
        <source>There are too few games for an average.</source>
        <translation>Le partite sono troppo poche per una media.</translation>
    </message>
    <message>
        <source>It went from {first} to {last}. Its lowest was {low}, and its highest {high}.</source>
        <translation>È passata da {first} a {last}. Il minimo è stato {low}, il massimo {high}.</translation>
    </message>
    <message>
        <source>After six wins, you will see here whether you are getting faster.</source>
        <translation>Dopo sei vittorie, qui vedrai se stai diventando più veloce.</translation>
    </message>
    <message>
        <source>No change: the last {count} wins average {time}, much like the {count} before.</source>
        <translation>Stabile: le ultime {count} vittorie hanno una media di {time}, quasi come le {count} precedenti.</translation>
    </message>
    <message>
        <source>Faster: the last {count} wins average {time}, {gap} less than the {count} before.</source>
        <translation>Più veloce: le ultime {count} vittorie hanno una media di {time}, {gap} in meno delle {count} precedenti.</translation>
    </message>
    <message>
        <source>Slower: the last {count} wins average {time}, {gap} more than the {count} before.</source>
        <translation>Più lento: le ultime {count} vittorie hanno una media di {time}, {gap} in più delle {count} precedenti.</translation>
    </message>
</context>
<context>
    <name>WaitPage</name>
    <message>
        <source>C&amp;ancel</source>
        <translation>A&amp;nnulla</translation>
    </message>
    <message>
        <source>Making a board without guessing…</source>
        <translation>Creazione di un campo senza azzardi…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Esperto</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizzato</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Campo del giorno</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Gara</translation>
    </message>
    <message>
        <source>Daily board of {date}</source>
        <translation>Campo del giorno {date}</translation>
    </message>
    <message>
        <source>{mod} {seconds} s</source>
        <translation>{mod} {seconds} s</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mina</numerusform>
            <numerusform>{width} × {height}, %Ln mine</numerusform>
        </translation>
    </message>
    <message>
        <source>safe first click</source>
        <translation>primo clic sicuro</translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation>primo clic non protetto</translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation>senza azzardi</translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation>senza azzardi, logica facile</translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation>senza azzardi, logica media</translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation>senza azzardi, logica difficile</translation>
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
        <translation>Migliore: {time}</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Riduci</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Dimensione &amp;normale</translation>
    </message>
</context>
</TS>
