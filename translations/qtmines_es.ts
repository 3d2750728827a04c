<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>About</name>
    <message>
        <source>About qtmines</source>
        <translation>Acerca de qtmines</translation>
    </message>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation>Buscaminas, hecho con Qt {qt} y PySide6.</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>Avisos de licencia</translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation>Esta copia no incluye otros programas. Python y Qt tienen sus propias licencias.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>This is help, so your game sets no best time.</source>
        <translation>Esto es ayuda, así que tu partida no cuenta como mejor tiempo.</translation>
    </message>
    <message>
        <source>This position does not say how many mines the board has. Enter the total.</source>
        <translation>Esta posición no dice cuántas minas tiene el tablero. Escribe el total.</translation>
    </message>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>La lógica muestra %Ln casilla segura.</numerusform>
            <numerusform>La lógica muestra %Ln casillas seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every covered cell is a mine.</source>
        <translation>Todas las casillas tapadas son minas.</translation>
    </message>
    <message>
        <source>{guess} has a star.</source>
        <translation>{guess} lleva una estrella.</translation>
    </message>
    <message>
        <source>The numbers do not fit this total of mines.</source>
        <translation>Los números no encajan con este total de minas.</translation>
    </message>
    <message>
        <source>The number at {place} contradicts the cells around it.</source>
        <translation>El número en {place} contradice las casillas que lo rodean.</translation>
    </message>
    <message>
        <source>&amp;Analyse (Try Things on a Spare Board)</source>
        <translation>&amp;Analizar (probar en una copia)</translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>&amp;Mines in all:</source>
        <translation>&amp;Minas en total:</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>E&amp;xplicar</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>&amp;Probabilidades</translation>
    </message>
    <message>
        <source>Play &amp;this board</source>
        <translation>Jugar este ta&amp;blero</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Des&amp;hacer</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. Drag to fill many.</source>
        <translation>Haz clic en una casilla, o escribe de 0 a 8, para darle un número. Con el clic derecho le pones bandera o la tapas. Arrastra para llenar varias.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>That game has been continued in another window, or cannot be read.</source>
        <translation>Esa partida se continuó en otra ventana o no se puede leer.</translation>
    </message>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation>Hay un problema con tus partidas guardadas. Puedes seguir jugando.</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>Tableros del día</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>V&amp;er</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>&amp;Copiar resultado</translation>
    </message>
    <message>
        <source>★ won on the day   ☆ won later   × tried</source>
        <translation>★ ganado ese día   ☆ ganado después   × intentado</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} de {year}</translation>
    </message>
    <message>
        <source>today</source>
        <translation>hoy</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%Ln day(s) in the last four weeks</source>
        <translation>
            <numerusform>%Ln día en las últimas cuatro semanas</numerusform>
            <numerusform>%Ln días en las últimas cuatro semanas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Your speed over time</source>
        <translation>Tu ritmo en la partida</translation>
    </message>
    <message>
        <source>Timeline. Left and Right go from mark to mark.</source>
        <translation>Línea de tiempo. Izquierda y Derecha van de marca en marca.</translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message>
        <source>This Is Me</source>
        <translation>Este soy yo</translation>
    </message>
    <message>
        <source>Tick your own names. Their games are then shown together with the ones played here, and drills are made from their mistakes.</source>
        <translation>Marca tus propios nombres. Sus partidas se mostrarán junto con las jugadas aquí, y de sus errores saldrán ejercicios.</translation>
    </message>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name} (%Ln partida)</numerusform>
            <numerusform>{name} (%Ln partidas)</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Hide the clock &amp;until the game ends</source>
        <translation>Ocultar el relo&amp;j hasta el final</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Explicar</translation>
    </message>
    <message>
        <source>Explain: a Step &amp;Back</source>
        <translation>Explicar: un paso a&amp;trás</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>&amp;Revelar una mina</translation>
    </message>
    <message>
        <source>&amp;Probabilities (Chance of a Mine)</source>
        <translation>&amp;Probabilidades (de mina)</translation>
    </message>
    <message>
        <source>No c&amp;oach while a best time is at stake</source>
        <translation>Sin t&amp;utor si está en juego un mejor tiempo</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>Ya encontraste todas las minas.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>Abre primero una casilla. Después podrás revelar una mina.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>{value}, usually {usual}</source>
        <translation>{value}, normalmente {usual}</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>&amp;Live Counters…</source>
        <translation>&amp;Contadores en vivo…</translation>
    </message>
</context>
<context>
    <name>CountersDialog</name>
    <message>
        <source>Live Counters</source>
        <translation>Contadores en vivo</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>En todas las partidas</translation>
    </message>
    <message>
        <source>Only in practice and replays</source>
        <translation>Solo en práctica y repeticiones</translation>
    </message>
    <message>
        <source>The counters on the right would give away something about the mines.</source>
        <translation>Los contadores de la derecha revelarían algo sobre las minas.</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>done</source>
        <translation>hecha</translation>
    </message>
    <message>
        <source>up next</source>
        <translation>la siguiente</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Lección {number} de {count}</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation>Algo salió mal en qtmines. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation>No se pudieron guardar los detalles en {path}.</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>Los detalles están en {path}.</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Place or remove a flag</source>
        <translation>Poner o quitar una bandera</translation>
    </message>
    <message>
        <source>Open the cell, or those around a number</source>
        <translation>Abrir la casilla o las vecinas de un número</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Ir a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ir a la derecha</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation>Número siguiente con una vecina tapada</translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation>Número anterior con una vecina tapada</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>Inicio de la fila</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Final de la fila</translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation>Inicio de la columna</translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation>Final de la columna</translation>
    </message>
    <message>
        <source>Jump up</source>
        <translation>Saltar hacia arriba</translation>
    </message>
    <message>
        <source>Jump down</source>
        <translation>Saltar hacia abajo</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>Primera casilla</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Última casilla</translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation>&amp;Ir a una casilla…</translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Tablero personalizado</translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation>Elige un tamaño guardado</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation>Opcional: guarda el tamaño</translation>
    </message>
    <message>
        <source>Difficulty:</source>
        <translation>Dificultad:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Muy fácil</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Muy difícil</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>Casi todo es suerte</translation>
    </message>
    <message>
        <source>No more mines fit</source>
        <translation>No caben más minas</translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation>&amp;Guardados:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ancho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>A&amp;lto:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Minas:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Your result is copied. Paste it into a chat.</source>
        <translation>Tu resultado está copiado. Pégalo en un chat.</translation>
    </message>
    <message>
        <source>This win is no longer in your history.</source>
        <translation>Esta victoria ya no está en tu historial.</translation>
    </message>
    <message>
        <source>Won later in {time}</source>
        <translation>Ganado después en {time}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Ganado en {time}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Aún sin ganar</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>%Ln intento</numerusform>
            <numerusform>%Ln intentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Racha: %Ln día</numerusform>
            <numerusform>Racha: %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>won later</source>
        <translation>ganado después</translation>
    </message>
    <message>
        <source>qtmines daily board {date}</source>
        <translation>qtmines, tablero del día {date}</translation>
    </message>
</context>
<context>
    <name>DailyBoards</name>
    <message>
        <source>Toda&amp;y’s Board</source>
        <translation>T&amp;ablero de hoy</translation>
    </message>
    <message>
        <source>Ca&amp;lendar of Daily Boards…</source>
        <translation>&amp;Calendario de tableros del día…</translation>
    </message>
</context>
<context>
    <name>DailyCards</name>
    <message>
        <source>There is none for this year.</source>
        <translation>No hay ninguno para este año.</translation>
    </message>
    <message>
        <source>Toda&amp;y’s board</source>
        <translation>Ta&amp;blero de hoy</translation>
    </message>
    <message>
        <source>Cal&amp;endar</source>
        <translation>Ca&amp;lendario</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>Días pasados</translation>
    </message>
</context>
<context>
    <name>DailyGame</name>
    <message>
        <source>You have won this board in {time}. That result stands.</source>
        <translation>Ya ganaste este tablero en {time}. Ese resultado se mantiene.</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>C&amp;opy result</source>
        <translation>&amp;Copiar resultado</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>Re&amp;intentar</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>Ver por &amp;qué</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>V&amp;er</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Repasar</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>Ca&amp;lendario</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Your first win, in {time}, stays the day’s result.</source>
        <translation>Tu primera victoria, en {time}, sigue siendo el resultado del día.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>Ganado en %Ln intento.</numerusform>
            <numerusform>Ganado en %Ln intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days do not count towards your streak.</source>
        <translation>Los días pasados no cuentan para tu racha.</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>¡Llevas %Ln día seguido!</numerusform>
            <numerusform>¡Llevas %Ln días seguidos!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new day’s board is ready!</source>
        <translation>¡Ya está el tablero del nuevo día!</translation>
    </message>
    <message>
        <source>Come back tomorrow!</source>
        <translation>¡Vuelve mañana!</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>&amp;Details for Experts</source>
        <translation>&amp;Detalles para expertos</translation>
    </message>
    <message>
        <source>&amp;Details for experts, all through the game</source>
        <translation>De&amp;talles para expertos, en todo el juego</translation>
    </message>
    <message>
        <source>Details are on.</source>
        <translation>Detalles activados.</translation>
    </message>
    <message>
        <source>Details are off.</source>
        <translation>Detalles desactivados.</translation>
    </message>
</context>
<context>
    <name>Dimming</name>
    <message>
        <source>Di&amp;m the numbers that have all their flags</source>
        <translation>&amp;Atenuar los números que tienen todas sus banderas</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>From one of your own games</source>
        <translation>De una de tus partidas</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>&amp;Another round</source>
        <translation>&amp;Otra ronda</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Ne&amp;xt drill</source>
        <translation>&amp;Otro ejercicio</translation>
    </message>
    <message>
        <source>Sp&amp;rint</source>
        <translation>&amp;Esprint</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>Ejercicio {number} de {count}</translation>
    </message>
    <message>
        <source>Round complete</source>
        <translation>Ronda terminada</translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Abre %Ln casilla segura.</numerusform>
            <numerusform>Abre %Ln casillas seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>You solved {solved} of {count}.</source>
        <translation>Has resuelto {solved} de {count}.</translation>
    </message>
    <message>
        <source>Drill {number} was right!</source>
        <translation>¡Ejercicio {number} correcto!</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Time a drill</source>
        <translation>Por ejercicio</translation>
    </message>
</context>
<context>
    <name>DrillRound</name>
    <message>
        <source>Drills</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>This position has no safe cell that fits in a drill.</source>
        <translation>Esta posición no tiene ninguna casilla segura que quepa en un ejercicio.</translation>
    </message>
    <message>
        <source>The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell.</source>
        <translation>La casilla del anillo tenía un {risk} de probabilidad de mina. «Siguiente» muestra una casilla segura.</translation>
    </message>
    <message>
        <source>That is a mine. Press Next to see a safe cell.</source>
        <translation>Eso es una mina. «Siguiente» muestra una casilla segura.</translation>
    </message>
    <message>
        <source>&amp;End the round</source>
        <translation>Ter&amp;minar la ronda</translation>
    </message>
    <message>
        <source>&amp;Skip the answer</source>
        <translation>Sal&amp;tar la respuesta</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Sin resolver</translation>
    </message>
</context>
<context>
    <name>DrillStatistics</name>
    <message>
        <source>Drills by pattern</source>
        <translation>Ejercicios por patrón</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>8 to 30 days ago</source>
        <translation>Hace 8–30 días</translation>
    </message>
    <message>
        <source>1 to 7 days ago</source>
        <translation>Hace 1–7 días</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>No drills yet. Try a round, from the Coach menu.</source>
        <translation>Aún no hay ejercicios. Prueba una ronda desde el menú Tutor.</translation>
    </message>
    <message>
        <source>The share that you solved, the mean time, and the number of drills.</source>
        <translation>La parte que resolviste, el tiempo medio y el número de ejercicios.</translation>
    </message>
</context>
<context>
    <name>Drilling</name>
    <message>
        <source>No drill could be made. Please try again.</source>
        <translation>No se pudo crear un ejercicio. Inténtalo de nuevo.</translation>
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
        <translation>Abre primero una casilla. Así habrá números con los que razonar.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>Todas las casillas que quedan tapadas son minas. Ponles bandera.</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>Hay una jugada segura: no hace falta adivinar.</translation>
    </message>
    <message>
        <source>Learn to &amp;play</source>
        <translation>A&amp;prender a jugar</translation>
    </message>
    <message>
        <source>Finding a safe cell</source>
        <translation>Buscar una casilla segura</translation>
    </message>
    <message>
        <source>Finding a mine</source>
        <translation>Buscar una mina</translation>
    </message>
    <message>
        <source>The numbers show where a mine is.</source>
        <translation>Los números muestran dónde hay una mina.</translation>
    </message>
    <message>
        <source>Your move: take the crossed flag off.</source>
        <translation>Te toca: quita la bandera tachada.</translation>
    </message>
    <message>
        <source>Find a &amp;safe cell instead</source>
        <translation>&amp;Ir a una casilla segura</translation>
    </message>
    <message>
        <source>The numbers show another mine.</source>
        <translation>Los números muestran otra mina.</translation>
    </message>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Con «Justo», nunca pierdes por tener que adivinar.</translation>
    </message>
    <message>
        <source>Your move: open a cell that is marked green.</source>
        <translation>Te toca: abre una casilla con la marca verde.</translation>
    </message>
    <message>
        <source>Your move: put a flag on a cell that is marked red.</source>
        <translation>Te toca: pon una bandera en una casilla roja.</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Una bandera equivocada</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>Una de tus banderas está en una casilla segura.</translation>
    </message>
    <message>
        <source>Try to find it, or go on to see where to look.</source>
        <translation>Intenta encontrarla, o sigue para ver dónde mirar.</translation>
    </message>
    <message>
        <source>A right-click does that.</source>
        <translation>Se hace con clic derecho.</translation>
    </message>
    <message>
        <source>&amp;Suggest a guess</source>
        <translation>&amp;Sugerir una apuesta</translation>
    </message>
</context>
<context>
    <name>FairOffer</name>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Con «Justo», nunca pierdes por tener que adivinar.</translation>
    </message>
    <message>
        <source>Play with F&amp;air</source>
        <translation>Jugar con «Ju&amp;sto»</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Guardar repetición…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board as Text</source>
        <translation>&amp;Copiar el tablero como texto</translation>
    </message>
    <message>
        <source>Copy This &amp;Board for a Friend</source>
        <translation>Dar este &amp;tablero a alguien (copiar su código)</translation>
    </message>
    <message>
        <source>P&amp;aste a Board or Challenge</source>
        <translation>Pega&amp;r un tablero o un reto</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Kind of game</source>
        <translation>Tipo de partida</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>De quién son las partidas</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Only wins without &amp;flags</source>
        <translation>Solo victorias si&amp;n banderas</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Todos los tipos</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Todas mis partidas</translation>
    </message>
    <message>
        <source>All imported games</source>
        <translation>Todas las partidas importadas</translation>
    </message>
    <message>
        <source>Imported: {player}</source>
        <translation>Importadas: {player}</translation>
    </message>
    <message>
        <source>Imported, with no name</source>
        <translation>Importadas, sin nombre</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Jugadas aquí</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Juega al buscaminas. Con un archivo o cualquier opción de juego se abre directamente un tablero.</translation>
    </message>
    <message>
        <source>a board to play, a replay to watch, or a position to analyse</source>
        <translation>un tablero para jugar, una repetición para ver o una posición para analizar</translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation>una dificultad estándar</translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation>un tamaño personalizado, con --mines</translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation>el número de minas, con --size</translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation>modos de juego, a elegir entre: {mods}</translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation>ocultar cada número tras S segundos</translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation>perder tras S segundos</translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation>un tablero que se resuelve solo con lógica</translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation>crear el primer tablero a partir de este número</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation>continuar la partida guardada</translation>
    </message>
    <message>
        <source>play today’s board</source>
        <translation>jugar el tablero de hoy</translation>
    </message>
    <message>
        <source>race a replay on its own board</source>
        <translation>competir con una repetición en su tablero</translation>
    </message>
    <message>
        <source>go on with the lessons</source>
        <translation>continuar con las lecciones</translation>
    </message>
    <message>
        <source>start a round of drills</source>
        <translation>empezar una ronda de ejercicios</translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation>el idioma, por ejemplo es o en</translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation>guardar los ajustes y las partidas en esta carpeta</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>mostrar la versión</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>mostrar esta ayuda</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>Cambiar &amp;dificultad</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>Back t&amp;o the board</source>
        <translation>&amp;Volver al tablero</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Reintentar este ta&amp;blero</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>Cambiar &amp;dificultad</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>Pau&amp;sa</translation>
    </message>
    <message>
        <source>Your last game is kept until you open a cell here.</source>
        <translation>Tu última partida se conserva hasta que abras una casilla aquí.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Des&amp;hacer</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>E&amp;xplicar</translation>
    </message>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>En el modo Oculto no hay explicaciones, porque delatarían los números.</translation>
    </message>
    <message>
        <source>Stuck? Explain helps.</source>
        <translation>¿No sabes cómo seguir? Pulsa Explicar.</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>&amp;Probabilidades</translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation>Revelar mi&amp;na</translation>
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
        <translation>sin dato</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Apuestas de más</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>You, here</source>
        <translation>Tú, aquí</translation>
    </message>
    <message>
        <source>Opening loss</source>
        <translation>Derrota inicial</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reinicio</translation>
    </message>
    <message>
        <source>{result} (with help)</source>
        <translation>{result} (con ayuda)</translation>
    </message>
    <message>
        <source>{result} (practice)</source>
        <translation>{result} (práctica)</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a Cell</source>
        <translation>Ir a una casilla</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>&amp;Fila:</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>Co&amp;lumna:</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>&amp;Acerca de qtmines</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All results</source>
        <translation>Todos los resultados</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Reinicios</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Ninguna partida coincide con estos filtros.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Click a cell to open it. Open every cell that is not a mine to win.</source>
        <translation>Haz clic en una casilla para abrirla. Abre todas las que no tienen mina y ganarás.</translation>
    </message>
    <message>
        <source>Four open cells, and the pointer on a covered one.</source>
        <translation>Cuatro casillas abiertas, y el puntero sobre una tapada.</translation>
    </message>
    <message>
        <source>A number says how many mines are in the eight cells around it.</source>
        <translation>Un número dice cuántas minas hay en las ocho casillas que lo rodean.</translation>
    </message>
    <message>
        <source>A 2, with two mines among the eight cells around it.</source>
        <translation>Un 2, con dos minas en las ocho casillas que lo rodean.</translation>
    </message>
    <message>
        <source>Found a mine? Right-click to put a flag on it.</source>
        <translation>¿Has encontrado una mina? Ponle una bandera con el clic derecho.</translation>
    </message>
    <message>
        <source>A flag on the only covered cell, with a 1 on every side.</source>
        <translation>Una bandera en la única casilla tapada, con un 1 a cada lado.</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the other cells around it.</source>
        <translation>Cuando un número tenga todas sus banderas, haz clic en él para abrir sus demás vecinas.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain.</source>
        <translation>Si no sabes cómo seguir, pulsa Explicar.</translation>
    </message>
    <message>
        <source>No right button? Press the flag above the board, and a click places a flag.</source>
        <translation>¿No tienes botón derecho? Pulsa la bandera que hay sobre el tablero, y un clic pondrá una bandera.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Files that were refused</source>
        <translation>Archivos rechazados</translation>
    </message>
    <message>
        <source>&amp;This is me…</source>
        <translation>&amp;Este soy yo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}. Refused: {refused}.</source>
        <translation>Añadidos: {added}. Ya conocidos: {known}. Rechazados: {refused}.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Se canceló la importación.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Importar una carpeta de repeticiones</translation>
    </message>
    <message>
        <source>Add its games to your statistics?</source>
        <translation>¿Añadir sus partidas a tus estadísticas?</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>«{name}» contiene %Ln partida.</numerusform>
            <numerusform>«{name}» contiene %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Add Games from Other Programs (&amp;Import)…</source>
        <translation>&amp;Importar partidas de otros programas…</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Esc to cancel.</source>
        <translation>Pulsa la tecla para «{command}», o Esc para cancelar.</translation>
    </message>
    <message>
        <source>Use the Esc key</source>
        <translation>Usar la tecla Esc</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>no key</source>
        <translation>sin tecla</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Esquema:</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Acciones y sus teclas</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>Ca&amp;mbiar…</translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation>&amp;Deshacer mis cambios</translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation>&amp;Añadir tecla…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>&amp;Sin tecla</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} ya es la tecla de «{command}».</translation>
    </message>
    <message>
        <source>Menus and buttons</source>
        <translation>Menús y botones</translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation>¿Quieres usarla para «{command}»?</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>Apre&amp;nder a jugar</translation>
    </message>
    <message>
        <source>&amp;Drills (Puzzles)</source>
        <translation>Ejerc&amp;icios</translation>
    </message>
    <message>
        <source>&amp;Sprint (Drills for a Minute)</source>
        <translation>Esprint (&amp;un minuto de ejercicios)</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <comment>a tab</comment>
        <translation>E&amp;jercicios</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>&amp;Play a game</source>
        <translation>Jugar una &amp;partida</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Siguiente lección</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>E&amp;xplicar</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>You have finished every lesson!</source>
        <translation>¡Has terminado todas las lecciones!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>Siguiente: {title}</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Good! Now open all the other safe cells.</source>
        <translation>¡Bien! Ahora abre las demás casillas seguras.</translation>
    </message>
    <message>
        <source>What a number means</source>
        <translation>Qué dice un número</translation>
    </message>
    <message>
        <source>You opened every cell but the mine, and that is how you win!</source>
        <translation>Abriste todas las casillas menos la mina. ¡Así se gana!</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Banderas</translation>
    </message>
    <message>
        <source>The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.</source>
        <translation>El 1 de {a} solo toca una casilla tapada. Esa es su mina: ponle una bandera.</translation>
    </message>
    <message>
        <source>The 2 at {a} touches just two covered cells, so put a flag on both.</source>
        <translation>El 2 de {a} solo toca dos casillas tapadas: pon una bandera en cada una.</translation>
    </message>
    <message>
        <source>Flags help you remember where the mines are.</source>
        <translation>Las banderas te ayudan a recordar dónde están las minas.</translation>
    </message>
    <message>
        <source>Good! Keep going: flag each mine that you find, and open each safe cell.</source>
        <translation>¡Bien! Sigue así: pon bandera en cada mina que encuentres y abre cada casilla segura.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>El patrón 1-1</translation>
    </message>
    <message>
        <source>The mine of {a} touches {b} too, and {b} needs only one: open the cell that only {b} touches.</source>
        <translation>La mina de {a} también toca a {b}, y {b} solo necesita una: abre la casilla que solo toca {b}.</translation>
    </message>
    <message>
        <source>With two 1s that start at an edge, the third cell is safe.</source>
        <translation>Con dos unos que empiezan en un borde, la tercera casilla es segura.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>El patrón 1-2</translation>
    </message>
    <message>
        <source>{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} touches.</source>
        <translation>{b} necesita dos minas, pero junto a {a} solo cabe una: pon bandera en la casilla que solo toca {b}.</translation>
    </message>
    <message>
        <source>The other mine of {b} is in the shared cells, so open the cell that only {a} touches.</source>
        <translation>La otra mina de {b} está en las casillas compartidas: abre la casilla que solo toca {a}.</translation>
    </message>
    <message>
        <source>Past the 2 is a mine, and past the 1 is a safe cell.</source>
        <translation>Después del 2 hay una mina, y después del 1, una casilla segura.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>El patrón 1-2-1</translation>
    </message>
    <message>
        <source>The cell above the 2 is safe, so open it and the other safe cells.</source>
        <translation>La casilla de encima del 2 es segura. Ábrela, y abre las demás casillas seguras.</translation>
    </message>
    <message>
        <source>In 1-2-1, the mines are by the 1s.</source>
        <translation>En 1-2-1, las minas están junto a los unos.</translation>
    </message>
    <message>
        <source>Open many at once</source>
        <translation>Abrir varias a la vez</translation>
    </message>
    <message>
        <source>That is quick, but only safe when your flags are right.</source>
        <translation>Es rápido, pero solo es seguro si tus banderas están bien.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>El patrón 1-2-2-1</translation>
    </message>
    <message>
        <source>In 1-2-2-1, the mines are by the 2s.</source>
        <translation>En 1-2-2-1, las minas están junto a los doses.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Patrones disfrazados</translation>
    </message>
    <message>
        <source>Big numbers often hide small patterns.</source>
        <translation>Los números grandes suelen esconder patrones pequeños.</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Contar las minas</translation>
    </message>
    <message>
        <source>{a} has its flag, so click the number {a} to open all the green cells at once.</source>
        <translation>{a} ya tiene su bandera, así que haz clic en el número {a} para abrir todas las casillas verdes a la vez.</translation>
    </message>
    <message>
        <source>{a} has its flag, so middle-click the number {a} to open all the green cells at once.</source>
        <translation>{a} ya tiene su bandera, así que haz clic con el botón central en el número {a} para abrir todas las casillas verdes a la vez.</translation>
    </message>
    <message>
        <source>A number counts the mines next to it, so one red cell around {a} is a mine. This board has only one mine, so the green cells are safe: open one.</source>
        <translation>Un número cuenta las minas que tiene al lado, así que una casilla roja junto a {a} es una mina. Este tablero solo tiene una, así que las verdes son seguras: abre una.</translation>
    </message>
    <message>
        <source>Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is the mine: open the green cell.</source>
        <translation>Las casillas vacías no tocan ninguna mina. El 1 de {a} solo toca una casilla tapada, así que esa es la mina: abre la casilla verde.</translation>
    </message>
    <message>
        <source>The 1 at {a} already touches its one mine, so the green cells are safe: open one.</source>
        <translation>El 1 de {a} ya toca su mina, así que las casillas verdes son seguras: abre una.</translation>
    </message>
    <message>
        <source>Look above the board: one mine is left. {a} and {b} both need it, so flag the cell that they share.</source>
        <translation>Mira encima del tablero: queda una mina. {a} y {b} la necesitan, así que pon bandera en la casilla que comparten.</translation>
    </message>
    <message>
        <source>Now no mine is left, so open all the other cells.</source>
        <translation>Ya no quedan minas: abre todas las demás casillas.</translation>
    </message>
    <message>
        <source>To open all around a number: {how}.</source>
        <translation>Para abrir todo alrededor de un número: {how}.</translation>
    </message>
    <message>
        <source>Near the end, look at the counter before you guess.</source>
        <translation>Cerca del final, mira el contador antes de adivinar.</translation>
    </message>
    <message>
        <source>How to guess</source>
        <translation>Cómo adivinar</translation>
    </message>
    <message>
        <source>In a real game even a good guess can lose, so guess only when you must.</source>
        <translation>En una partida de verdad puedes perder aunque elijas bien. Adivina solo cuando haga falta.</translation>
    </message>
    <message>
        <source>Finding safe cells</source>
        <translation>Buscar casillas seguras</translation>
    </message>
    <message>
        <source>Now you can play a real game: the first cell is always safe, so start anywhere!</source>
        <translation>Ya puedes jugar de verdad: la primera casilla siempre es segura, ¡empieza donde quieras!</translation>
    </message>
    <message>
        <source>A mine is a hidden bomb, and you lose if you open it: start with the safe cell in the ring.</source>
        <translation>Una mina es una bomba escondida, y pierdes si la abres: empieza por la casilla segura del anillo.</translation>
    </message>
    <message>
        <source>The 2 at {a} needs one more flag.</source>
        <translation>Al 2 de {a} le falta una bandera.</translation>
    </message>
    <message>
        <source>It works from the other side too: flag the cell that {b} touches and {a} does not.</source>
        <translation>También funciona desde el otro lado: pon bandera en la casilla que toca {b} y no {a}.</translation>
    </message>
    <message>
        <source>{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell above {a} or {c}.</source>
        <translation>{a}, {b} y {c} tienen una bandera cada uno, así que aún les falta 1-2-1: pon bandera encima de {a} o de {c}.</translation>
    </message>
    <message>
        <source>No cell is sure. The mine of {a} has five places to hide, and the mine of {b} has only three: guess next to {a}.</source>
        <translation>Ninguna casilla es segura. La mina de {a} tiene cinco escondites, y la de {b}, solo tres: prueba junto a {a}.</translation>
    </message>
    <message>
        <source>click</source>
        <translation>haz clic</translation>
    </message>
    <message>
        <source>switch flag mode off, and click</source>
        <translation>desactiva el modo bandera y haz clic</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>haz clic derecho</translation>
    </message>
    <message>
        <source>middle-click</source>
        <translation>haz clic con el botón central</translation>
    </message>
    <message>
        <source>{mouse}, or press {key}</source>
        <translation>{mouse} o pulsa {key}</translation>
    </message>
    <message>
        <source>To open a cell: {how}.</source>
        <translation>Para abrir una casilla: {how}.</translation>
    </message>
    <message>
        <source>To flag a cell: {how}.</source>
        <translation>Para poner una bandera: {how}.</translation>
    </message>
    <message>
        <source>To take a flag off, do the same again.</source>
        <translation>Para quitar una bandera, haz lo mismo otra vez.</translation>
    </message>
    <message>
        <source>To move from cell to cell: {keys}.</source>
        <translation>Para ir de casilla en casilla: {keys}.</translation>
    </message>
    <message>
        <source>The arrow keys move from cell to cell.</source>
        <translation>Las flechas te llevan de casilla en casilla.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Aprender a jugar</translation>
    </message>
    <message>
        <source>Start with the ringed cell.</source>
        <translation>Empieza por la casilla del anillo.</translation>
    </message>
    <message>
        <source>That cell may be safe, so do not flag it yet. Try another.</source>
        <translation>Esa casilla puede ser segura: no le pongas bandera aún. Prueba otra.</translation>
    </message>
    <message>
        <source>That cell may hide a mine. Nothing is lost: try another.</source>
        <translation>Esa casilla puede tener una mina. No pasa nada: prueba otra.</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>Esa casilla es segura</translation>
    </message>
    <message>
        <source>Nothing is lost. Open it, or press Next to see why.</source>
        <translation>No pasa nada. Ábrela, o pulsa Siguiente para ver por qué.</translation>
    </message>
    <message>
        <source>Nothing is lost. Flag it, or press Next to see why.</source>
        <translation>No pasa nada. Ponle una bandera, o pulsa Siguiente para ver por qué.</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>Eso es una mina</translation>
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
        <translation>&amp;Elegir una imagen…</translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation>&amp;Fondo:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>Translated by an AI, so it may have mistakes.</source>
        <translation>Traducido por una IA, así que puede tener errores.</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>A&amp;nimaciones</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>Claro u oscuro, como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Mar profundo</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation>Carta náutica</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Tu imagen</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation>No se puede usar «{name}».</translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation>No es una imagen que Qt pueda leer.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit (Your Game Is Saved)</source>
        <translation>&amp;Salir (tu partida queda guardada)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Cerrar ventana</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>El mínimo de clics para resolver este tablero sin banderas.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how much of the board’s 3BV you cleared a second.</source>
        <translation>Tu velocidad: cuánto 3BV del tablero resolviste por segundo.</translation>
    </message>
    <message>
        <source>The 3BV that you cleared, for each of your clicks. Higher is better.</source>
        <translation>El 3BV que resolviste por cada clic. Cuanto más alto, mejor.</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>3BV resuelto</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clics</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>Clics por segundo</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords.</source>
        <translation>Más o menos, el mínimo de clics para limpiar este tablero con banderas y despejes.</translation>
    </message>
    <message>
        <source>Clicks/ZiNi</source>
        <translation>Clics/ZiNi</translation>
    </message>
    <message>
        <source>Your clicks for each one that ZiNi needs. Lower is better.</source>
        <translation>Tus clics por cada uno que necesita ZiNi. Menos es mejor.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score from time and 3BV that compares the difficulties. Higher is better.</source>
        <translation>Una puntuación de tiempo y 3BV que compara las dificultades. Más es mejor.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your 3BV/s. Lower is better.</source>
        <translation>Tu tiempo dividido entre tus 3BV/s. Menos es mejor.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>How far the pointer went, in cells.</source>
        <translation>Cuánto recorrió el puntero, en casillas.</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>Sin banderas</translation>
    </message>
    <message>
        <source>Whether you played without placing a flag.</source>
        <translation>Si jugaste sin poner ninguna bandera.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clics izquierdos</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clics derechos</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Despejes</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Clics inútiles</translation>
    </message>
    <message>
        <source>Clicks that changed nothing, and flags that were removed again.</source>
        <translation>Clics que no cambiaron nada y banderas que se quitaron después.</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Tiempo previsto</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>Lo que habría durado todo el tablero a esta velocidad.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Tutor</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
</context>
<context>
    <name>ModChips</name>
    <message>
        <source>No guessing</source>
        <translation>Sin adivinar</translation>
    </message>
    <message>
        <source>Turn off: {mod}</source>
        <translation>Desactivar: {mod}</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hi&amp;dden</source>
        <translation>Oc&amp;ulto</translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation>Los números se borran</translation>
    </message>
    <message>
        <source>&amp;Fewer mines</source>
        <translation>M&amp;enos minas</translation>
    </message>
    <message>
        <source>A quarter fewer</source>
        <translation>Un cuarto menos</translation>
    </message>
    <message>
        <source>Mo&amp;re mines</source>
        <translation>Más m&amp;inas</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>Un cuarto más</translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation>Con tie&amp;mpo</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>Gánale al reloj</translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation>Inm&amp;ortal</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>Las minas no te eliminan</translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation>A&amp;banderado</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>Pon bandera en cada mina para ganar</translation>
    </message>
    <message>
        <source>F&amp;air</source>
        <translation>&amp;Justo</translation>
    </message>
    <message>
        <source>A guess you have to make never loses</source>
        <translation>Tener que adivinar nunca te hace perder</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>&amp;No guessing</source>
        <translation>&amp;Sin adivinar</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>Basta con la lógica</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>Una partida en curso conserva los modos con los que empezó.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Cualquier lógica</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Lógica fácil</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Lógica media</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Lógica difícil</translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation>Lógica necesaria</translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation>Fácil: un número cada vez.
Media: dos números juntos.
Difícil: más de dos.</translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation>Segundos hasta que se borra un número</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Límite de tiempo en segundos</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation>Auto da unos 6 segundos por mina.</translation>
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
        <translation>Modo &amp;bandera (los clics ponen banderas)</translation>
    </message>
    <message>
        <source>A left &amp;click on a number opens the cells around it</source>
        <translation>&amp;Despejar con clic izquierdo en un número</translation>
    </message>
    <message>
        <source>A click on a number flags neigh&amp;bours that must all be mines</source>
        <translation>Un clic en un número pone &amp;banderas si todas sus vecinas son minas</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>Usar signos de &amp;interrogación</translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation>Una &amp;pulsación larga del ratón pone una bandera</translation>
    </message>
    <message>
        <source>Flag mode is on.</source>
        <translation>Modo bandera activado.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Modo bandera desactivado.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation>Leer las &amp;vecinas</translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation>Leer la &amp;fila</translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation>Leer las minas y el &amp;tiempo</translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation>Leer el &amp;mensaje</translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation>&amp;Lector de pantalla:</translation>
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
        <translation>Borde izquierdo.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Borde derecho.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Borde superior.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Borde inferior.</translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation>Ningún otro número tiene una vecina tapada.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Borde.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>&amp;Reintentar este tablero</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>&amp;Principiante</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>&amp;Intermedio</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Des&amp;hacer</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>E&amp;xperto</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>Personali&amp;zado…</translation>
    </message>
    <message>
        <source>Mo&amp;ds (Extra Rules)…</source>
        <translation>Mo&amp;dos…</translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation>&amp;Primer clic:</translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation>Siempre abre una zona</translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation>Nunca es una mina</translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation>Puede ser una mina</translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation>No se pudo crear un tablero que se resuelva sin adivinar.</translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation>Jugar un tablero al &amp;azar</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>Jugar con %Ln &amp;mina</numerusform>
            <numerusform>Jugar con %Ln &amp;minas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>Un tablero así puede tener %Ln casilla como máximo.</numerusform>
            <numerusform>Un tablero así puede tener %Ln casillas como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation>Hay demasiadas minas para un tablero de este tamaño.</translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation>No se encontró ninguno de este tamaño que requiera la lógica elegida.</translation>
    </message>
</context>
<context>
    <name>OrdinaryResult</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>V&amp;er</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Repasar</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>Re&amp;intentar</translation>
    </message>
    <message>
        <source>Rac&amp;e</source>
        <translation>&amp;Carrera</translation>
    </message>
    <message>
        <source>Drill &amp;this</source>
        <translation>Hacer &amp;un ejercicio</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Des&amp;hacer</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>Ver por &amp;qué</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>Cambiar &amp;dificultad</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Why you lost</source>
        <translation>Por qué perdiste</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Tasa de victorias</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Tiempo medio</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Media de 3BV/s</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Mejor 3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Apuestas de más por partida</translation>
    </message>
    <message>
        <source>Opening losses</source>
        <translation>Derrotas iniciales</translation>
    </message>
    <message>
        <source>Restarts, not counted</source>
        <translation>Reinicios, sin contar</translation>
    </message>
    <message>
        <source>Needless guesses are still being counted.</source>
        <translation>Aún se están contando las apuestas de más.</translation>
    </message>
    <message>
        <source>Measure to plot</source>
        <translation>Medida del gráfico</translation>
    </message>
    <message>
        <source>Games with help set no times and no win rate.</source>
        <translation>Las partidas con ayuda no cuentan para los tiempos ni el porcentaje de victorias.</translation>
    </message>
    <message>
        <source>No game counts here. Practice and restarts do not.</source>
        <translation>Aquí no cuenta ninguna partida. La práctica y los reinicios no cuentan.</translation>
    </message>
    <message>
        <source>Choose one kind of game to compare its times.</source>
        <translation>Elige un tipo de partida para comparar sus tiempos.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>Últimas {count}</translation>
    </message>
    <message>
        <source>Won: {won}  ·  With help: {helped}  ·  Without flags: {flagless}</source>
        <translation>Ganadas: {won}  ·  Con ayuda: {helped}  ·  Sin banderas: {flagless}</translation>
    </message>
    <message>
        <source>Current streak: {streak}  ·  Longest: {longest}</source>
        <translation>Racha actual: {streak}  ·  Más larga: {longest}</translation>
    </message>
    <message>
        <source>{verdict}: {count} ({share})</source>
        <translation>{verdict}: {count} ({share})</translation>
    </message>
    <message>
        <source>Overview map</source>
        <translation>Mapa general</translation>
    </message>
    <message>
        <source>{share} cleared</source>
        <translation>{share} abierto</translation>
    </message>
    <message>
        <source>Overview map, {share} cleared</source>
        <translation>Mapa general, {share} abierto</translation>
    </message>
    <message>
        <source>The arrow keys move the view.</source>
        <translation>Las flechas mueven la vista.</translation>
    </message>
</context>
<context>
    <name>OwnGame</name>
    <message>
        <source>Your own game is kept: Undo brings it back.</source>
        <translation>Tu partida se conserva: «Deshacer» la recupera.</translation>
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
        <translation>Panel &amp;lateral</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;usa</translation>
    </message>
    <message>
        <source>In-Game Menu</source>
        <translation>Menú de la partida</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>Pan&amp;talla de inicio</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>&amp;Saltar la pantalla de inicio</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Playing.</source>
        <translation>Reproduciendo.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>You won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdiste</translation>
    </message>
    <message>
        <source>The move has been taken back. This game sets no best time.</source>
        <translation>Se deshizo la jugada. Esta partida no cuenta como mejor tiempo.</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot: {measure}</source>
        <translation>Gráfico: {measure}</translation>
    </message>
    <message>
        <source>Left and Right choose a game, and Enter opens it.</source>
        <translation>Izquierda y Derecha eligen una partida, e Intro la abre.</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>Aún no hay nada que mostrar.</translation>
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
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Accesibilidad</translation>
    </message>
</context>
<context>
    <name>Probabilities</name>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation>Las probabilidades aparecerán cuando abras una casilla.</translation>
    </message>
    <message>
        <source>Probabilities are on.</source>
        <translation>Probabilidades activadas.</translation>
    </message>
    <message>
        <source>Probabilities are off.</source>
        <translation>Probabilidades desactivadas.</translation>
    </message>
    <message>
        <source>Just before the fatal move.</source>
        <translation>Justo antes de la jugada fatal.</translation>
    </message>
    <message>
        <source>Cells far from the numbers: {figure}% chance of a mine.</source>
        <translation>Casillas lejos de los números: {figure}&#xa0;% de probabilidad de mina.</translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation>Esta posición es demasiado enredada para un cálculo exacto. El signo ~ indica una estimación.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation>Este código de tablero es de una versión más reciente de qtmines.</translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation>«{symbol}» no puede formar parte de un código de tablero.</translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation>Este código de tablero está mal escrito o incompleto: su suma de control no coincide.</translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation>Este código no encaja con el tablero que indica.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>No se puede leer el archivo: {reason}.</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>No se puede escribir el archivo: {reason}.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>El archivo es demasiado grande: el límite es de {limit} MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation>El archivo contiene datos binarios, no un tablero ni una repetición.</translation>
    </message>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation>Argumento desconocido: «{argument}». Consulta --help.</translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation>El valor de {flag} falta o no es válido. Consulta --help.</translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation>{flag} necesita también {other}.</translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation>{flag} y {other} no se pueden usar a la vez.</translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation>{flag} no se puede usar con un tablero que ya tiene las minas puestas.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>El archivo está incompleto.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>El archivo está dañado.</translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation>El archivo no tiene el formato {format}.</translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation>No se admite la versión {version} del formato {format}.</translation>
    </message>
    <message>
        <source>{format} cannot hold a board with a side over 255.</source>
        <translation>{format} no admite un tablero con un lado de más de 255.</translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation>El tablero es imposible: hay una mina fuera de él o encima de otra.</translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation>Esta partida se jugó en el modo «{mode}», que qtmines no puede reproducir.</translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation>La repetición es demasiado larga: el límite es de {limit} eventos.</translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation>La repetición no transcurre como dice el archivo. Está dañada o sigue otras reglas.</translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation>Esta repetición está incompleta o dañada.</translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation>qtmines no reconoce este tipo de repetición.</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation>Esta repetición es de una versión más reciente de qtmines.</translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation>Esta repetición está dañada: el campo «{field}» falta o es incorrecto.</translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation>Es un tablero sin jugadas, no una repetición.</translation>
    </message>
    <message>
        <source>This is not a replay of a known format.</source>
        <translation>Esto no es una repetición de un formato conocido.</translation>
    </message>
    <message>
        <source>This file is a set of games. Import it, and then choose one from the history.</source>
        <translation>Este archivo es un conjunto de partidas. Impórtalo y elige una en el historial.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because its mines moved in play.</source>
        <translation>No se puede competir con esta partida, porque sus minas se movieron durante el juego.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because no safe cell was opened in it.</source>
        <translation>No se puede competir con esta partida, porque no se abrió ninguna casilla segura.</translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation>No hay ningún tablero en este texto. Una fila se compone de estos símbolos: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation>Línea {line}: «{symbol}» no es una casilla. Una fila se compone de estos símbolos: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation>Línea {line}: esta fila mide {found}, pero la de la línea {first} mide {expected}.</translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation>Línea {line}: la fila tiene más de {limit} casillas.</translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation>Línea {line}: el tablero tiene más de {limit} filas.</translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation>Esto es una posición, que no dice dónde están las minas. Un plano usa «*» para una mina y «.» para una casilla segura.</translation>
    </message>
    <message>
        <source>Line {line}: the total of mines needs a whole number, like “mines: 99”.</source>
        <translation>Línea {line}: el total de minas debe ser un número entero, como «mines: 99».</translation>
    </message>
    <message>
        <source>Line {line}: a second total of mines, after line {first}. A file has one position.</source>
        <translation>Línea {line}: un segundo total de minas, tras el de la línea {first}. Un archivo tiene una sola posición.</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation>«{text}» no es un tamaño. Escríbelo así: 30x16.</translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation>El tamaño {width}×{height} es imposible: cada lado debe medir de 1 a {limit}, con dos casillas o más en total.</translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation>El número de minas para {width}×{height} casillas debe estar entre 1 y {limit}; no puede ser {mines}.</translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation>{name} necesita un número entero, no «{text}».</translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation>{name} debe estar entre {low} y {high}; no puede ser {number}.</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation>{name} debe ser uno de estos valores: {choices}; no «{text}».</translation>
    </message>
    <message>
        <source>There is no daily board for {day}: the years are {first} to {last}.</source>
        <translation>No hay tablero del día para {day}: los años van de {first} a {last}.</translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation>Los modos {mod} y {other} son incompatibles.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>El archivo {path} está dañado.</translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation>Un archivo de partidas guardadas estaba dañado. Se apartó como {path}.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation>{path} es de una versión más reciente de qtmines y se dejó intacto.</translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation>No se pueden guardar las partidas en {path}: {reason}.</translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation>Las jugadas de esta partida están dañadas o se borraron.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation>No hay ninguna pantalla en la que abrir una ventana. Inicia el juego desde un escritorio.</translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation>Qt no puede abrir una ventana en esta pantalla: {reason}</translation>
    </message>
    <message>
        <source>EVF cannot hold a game with mods: {mods}.</source>
        <translation>EVF no admite una partida con modos: {mods}.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game in which the coach revealed a mine.</source>
        <translation>EVF no admite una partida en la que el tutor reveló una mina.</translation>
    </message>
    <message>
        <source>The board should have {expected} rows, but has {found}.</source>
        <translation>El tablero debería tener {expected} filas, pero tiene {found}.</translation>
    </message>
    <message>
        <source>Row {row} should have {expected} cells, but has {found}.</source>
        <translation>La fila {row} debería tener {expected} casillas, pero tiene {found}.</translation>
    </message>
    <message>
        <source>Row {row}: “{symbol}” is not a cell.</source>
        <translation>Fila {row}: «{symbol}» no es una casilla.</translation>
    </message>
    <message>
        <source>This board has neither a [view] nor a [real] section.</source>
        <translation>Este tablero no tiene sección [view] ni [real].</translation>
    </message>
    <message>
        <source>The name must end in one of these: {suffixes}</source>
        <translation>El nombre debe acabar en una de estas extensiones: {suffixes}</translation>
    </message>
    <message>
        <source>No cell was opened in this game.</source>
        <translation>En esta partida no se abrió ninguna casilla.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>No se puede leer la carpeta: {reason}.</translation>
    </message>
    <message>
        <source>The import stopped unexpectedly.</source>
        <translation>La importación se detuvo de forma inesperada.</translation>
    </message>
    <message>
        <source>A game could not be saved: {cause}</source>
        <translation>No se pudo guardar una partida: {cause}</translation>
    </message>
    <message>
        <source>This challenge is from a newer version of qtmines.</source>
        <translation>Este reto es de una versión más reciente de qtmines.</translation>
    </message>
    <message>
        <source>This challenge is mistyped or cut short. Copy the whole of it again.</source>
        <translation>Este reto está mal escrito o cortado. Vuelve a copiarlo entero.</translation>
    </message>
    <message>
        <source>The file has too many games: the limit is {limit}.</source>
        <translation>El archivo tiene demasiadas partidas: el límite es {limit}.</translation>
    </message>
    <message>
        <source>There is no game in this file.</source>
        <translation>Este archivo no contiene ninguna partida.</translation>
    </message>
    <message>
        <source>This board link is mistyped or cut short: its mines do not fit its size.</source>
        <translation>Este enlace de tablero está mal escrito o incompleto: sus minas no encajan con su tamaño.</translation>
    </message>
    <message>
        <source>This list of rows is cut short or mistyped.</source>
        <translation>Esta lista de filas está incompleta o mal escrita.</translation>
    </message>
    <message>
        <source>The board is too large: the limit is {limit}×{limit}.</source>
        <translation>El tablero es demasiado grande: el límite es {limit}×{limit}.</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games recovered: {saved}. Not recovered: {lost}. The damaged file has been kept as {path}.</source>
        <translation>El historial estaba dañado y se reconstruyó. Partidas recuperadas: {saved}. Sin recuperar: {lost}. El archivo dañado se conserva como {path}.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. Not recovered: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>Faltaba parte del historial y se reconstruyó el resto. Partidas recuperadas: {saved}. Sin recuperar: {lost} o más. El archivo dañado se conserva como {path}.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>One number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dos números</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Varios números</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Contar las minas</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Dos pasos</translation>
    </message>
    <message>
        <source>Three or more steps</source>
        <translation>Tres pasos o más</translation>
    </message>
    <message>
        <source>The {name} pattern, not counting known mines</source>
        <translation>El patrón {name}, sin contar las minas conocidas</translation>
    </message>
    <message>
        <source>The {name} pattern</source>
        <translation>El patrón {name}</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Cuenta las minas que quedan.</translation>
    </message>
    <message>
        <source>Look at {numbers}.</source>
        <translation>Mira {numbers}.</translation>
    </message>
    <message>
        <source>Look at {numbers}, and count the mines that are left.</source>
        <translation>Mira {numbers}, y cuenta las minas que quedan.</translation>
    </message>
    <message>
        <source>The crossed flag is wrong.</source>
        <translation>La bandera tachada está mal.</translation>
    </message>
    <message>
        <source>Other numbers have already settled the marked cells.</source>
        <translation>Otros números ya resolvieron las casillas señaladas.</translation>
    </message>
    <message>
        <source>Other numbers have already shown the marked mines.</source>
        <translation>Otros números ya mostraron las minas señaladas.</translation>
    </message>
    <message>
        <source>{a} touches no mine, so its cells are safe.</source>
        <translation>{a} no toca ninguna mina, así que sus casillas son seguras.</translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>{a} solo toca %Ln mina, ya encontrada, así que las demás casillas de alrededor son seguras.</numerusform>
            <numerusform>{a} solo toca %Ln minas, ya encontradas, así que las demás casillas de alrededor son seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>{a} toca %Ln mina más y solo queda una casilla tapada, así que esa es la mina.</numerusform>
            <numerusform>{a} toca %Ln minas más y solo quedan otras tantas casillas tapadas, así que son minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>{a} toca %Ln mina y solo una casilla tapada, así que esa es la mina.</numerusform>
            <numerusform>{a} toca %Ln minas y solo otras tantas casillas tapadas, así que son minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} necesita %Ln mina más, entre sus casillas coloreadas.</numerusform>
            <numerusform>{a} necesita %Ln minas más, entre sus casillas coloreadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} necesita %Ln mina, entre sus casillas coloreadas.</numerusform>
            <numerusform>{a} necesita %Ln minas, entre sus casillas coloreadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>{a} necesita %Ln mina, y sus casillas propias solo admiten {own}. Así que hay al menos {other} en las que comparte con {b}.</numerusform>
            <numerusform>{a} necesita %Ln minas, y sus casillas propias solo admiten {own}. Así que hay al menos {other} en las que comparte con {b}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>{b} ya solo necesita %Ln mina, así que no hay más en las casillas que comparte con {a}.</numerusform>
            <numerusform>{b} ya solo necesita %Ln minas, así que no hay más en las casillas que comparte con {a}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>Las casillas compartidas le dan a {b} la mina que necesita, así que sus otras casillas son seguras.</numerusform>
            <numerusform>Las casillas compartidas le dan a {b} las %Ln minas que necesita, así que sus otras casillas son seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>Así, a {a} le falta %Ln mina, y su otra casilla es una mina.</numerusform>
            <numerusform>Así, a {a} le faltan %Ln minas, y sus otras casillas son minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were a mine.</source>
        <translation>Supón que la casilla del anillo discontinuo fuera una mina.</translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were safe.</source>
        <translation>Supón que la casilla del anillo discontinuo fuera segura.</translation>
    </message>
    <message>
        <source>But now {a} has too many mines.</source>
        <translation>Pero ahora {a} tiene demasiadas minas.</translation>
    </message>
    <message>
        <source>But now {a} has no room for its mines.</source>
        <translation>Pero ahora {a} no tiene sitio para sus minas.</translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>Pero ahora {a} pone %Ln mina en las casillas compartidas, y {b} solo necesita {other}.</numerusform>
            <numerusform>Pero ahora {a} pone %Ln minas en las casillas compartidas, y {b} solo necesita {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is a mine.</source>
        <translation>Eso no puede ser, así que la casilla de la suposición es una mina.</translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is safe.</source>
        <translation>Eso no puede ser, así que la casilla de la suposición es segura.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>Todo el tablero aún esconde %Ln mina.</numerusform>
            <numerusform>Todo el tablero aún esconde %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>{a} se lleva %Ln.</numerusform>
            <numerusform>{a} se lleva %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>{numbers} no comparten casillas y se llevan %Ln.</numerusform>
            <numerusform>{numbers} no comparten casillas y se llevan %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves none, so every cell that is not shaded or marked is safe.</source>
        <translation>No queda ninguna, así que toda casilla sin colorear ni señalar es segura.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>Queda %Ln mina para una sola casilla más.</numerusform>
            <numerusform>Quedan %Ln minas para otras tantas casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that makes more mines than the board has.</source>
        <translation>Pero eso da más minas de las que tiene el tablero.</translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>Pero las casillas coloreadas necesitan %Ln mina, y ya solo hay {other}.</numerusform>
            <numerusform>Pero las casillas coloreadas necesitan %Ln minas, y ya solo hay {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>Pero solo hay sitio para %Ln mina, y aún hay {other}.</numerusform>
            <numerusform>Pero solo hay sitio para %Ln minas, y aún hay {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no way of placing the mines fits all the numbers. The cases are too many to show.</source>
        <translation>Entonces ninguna forma de colocar las minas encaja con todos los números. Son demasiados casos para mostrarlos.</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>Click a line to watch that moment.</source>
        <translation>Haz clic en una línea para ver ese momento.</translation>
    </message>
    <message>
        <source>Click to watch that moment of your game. Your rival’s moves are not known.</source>
        <translation>Haz clic para ver ese momento de tu partida. No se conocen las jugadas de tu rival.</translation>
    </message>
    <message>
        <source>Chart of the race. The arrows choose a moment and a game, and Enter opens it.</source>
        <translation>Gráfico de la carrera. Las flechas eligen un momento y una partida, e Intro la abre.</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>no terminó</translation>
    </message>
    <message>
        <source>{name} at {time}. You: {lead}.</source>
        <translation>{name} a los {time}. Tú: {lead}.</translation>
    </message>
</context>
<context>
    <name>RaceResult</name>
    <message>
        <source>Race &amp;again</source>
        <translation>&amp;Otra carrera</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>Ver por &amp;qué</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>C&amp;opy challenge</source>
        <translation>&amp;Copiar reto</translation>
    </message>
    <message>
        <source>Challenge &amp;back</source>
        <translation>&amp;Devolver el reto</translation>
    </message>
</context>
<context>
    <name>Races</name>
    <message>
        <source>R&amp;ace This Game</source>
        <translation>Carrera c&amp;ontra esta partida</translation>
    </message>
    <message>
        <source>&amp;Race a Replay File…</source>
        <translation>Carrera co&amp;ntra un archivo de repetición…</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>C&amp;opiar reto</translation>
    </message>
    <message>
        <source>Your name in c&amp;hallenges:</source>
        <translation>Tu n&amp;ombre en los retos:</translation>
    </message>
    <message>
        <source>Race a Replay</source>
        <translation>Carrera contra una repetición</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>The challenge is copied. Send it to a friend.</source>
        <translation>El reto está copiado. Envíaselo a alguien.</translation>
    </message>
    <message>
        <source>Preferences can put your name in it.</source>
        <translation>En Preferencias puedes añadirle tu nombre.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Time to beat: {time}</source>
        <translation>Tiempo a batir: {time}</translation>
    </message>
    <message>
        <source>Your rival did not finish. Get further!</source>
        <translation>Tu rival no terminó. ¡Llega más lejos!</translation>
    </message>
    <message>
        <source>Further than your rival got</source>
        <translation>Más lejos que tu rival</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Igualados</translation>
    </message>
    <message>
        <source>{time} ahead</source>
        <translation>{time} por delante</translation>
    </message>
    <message>
        <source>{time} behind</source>
        <translation>{time} por detrás</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Te pones en cabeza.</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>Tu rival se pone en cabeza.</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>¡Ganaste la carrera!</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Perdiste la carrera</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>Carrera empatada</translation>
    </message>
    <message>
        <source>Your time ran out.</source>
        <translation>Se te acabó el tiempo.</translation>
    </message>
    <message>
        <source>You hit a mine.</source>
        <translation>Pisaste una mina.</translation>
    </message>
    <message>
        <source>You were {time} faster.</source>
        <translation>Tardaste {time} menos.</translation>
    </message>
    <message>
        <source>You were {time} slower.</source>
        <translation>Tardaste {time} más.</translation>
    </message>
    <message>
        <source>You got further than your rival.</source>
        <translation>Llegaste más lejos que tu rival.</translation>
    </message>
    <message>
        <source>Your rival cleared the board.</source>
        <translation>Tu rival despejó el tablero.</translation>
    </message>
    <message>
        <source>Your rival got further.</source>
        <translation>Tu rival llegó más lejos.</translation>
    </message>
    <message>
        <source>From {start} to {end} you gained {time}.</source>
        <translation>Entre {start} y {end} ganaste {time}.</translation>
    </message>
    <message>
        <source>From {start} to {end} you lost {time}.</source>
        <translation>Entre {start} y {end} perdiste {time}.</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>The best guess</source>
        <translation>La mejor apuesta</translation>
    </message>
    <message>
        <source>The safest guess</source>
        <translation>La apuesta de menor riesgo</translation>
    </message>
    <message>
        <source>A good guess</source>
        <translation>Una buena apuesta</translation>
    </message>
    <message>
        <source>The safest cell.</source>
        <translation>La casilla de menor riesgo.</translation>
    </message>
    <message>
        <source>A 50/50 that cannot be avoided.</source>
        <translation>Un 50/50 inevitable.</translation>
    </message>
    <message>
        <source>A guess is needed in here.</source>
        <translation>Aquí dentro hay que adivinar.</translation>
    </message>
    <message>
        <source>Dead: it would tell you nothing new.</source>
        <translation>Inútil: no te diría nada nuevo.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>y otras</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>Hay %Ln casilla enmarcada: {places}.</numerusform>
            <numerusform>Hay %Ln casillas enmarcadas: {places}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{risk} chance of a mine.</source>
        <translation>{risk} de probabilidad de mina.</translation>
    </message>
    <message>
        <source>{risk} chance of a mine, {win} chance of winning.</source>
        <translation>{risk} de probabilidad de mina, {win} de ganar.</translation>
    </message>
    <message>
        <source>This cell is certain to be safe.</source>
        <translation>Esta casilla es segura, sin duda.</translation>
    </message>
    <message>
        <source>No number can ever tell these two apart, so guess now.</source>
        <translation>Ningún número podrá distinguir estas dos, así que adivina ya.</translation>
    </message>
    <message>
        <source>Nothing will ever tell the outlined cells apart, so guess now.</source>
        <translation>Nada podrá distinguir las casillas enmarcadas, así que adivina ya.</translation>
    </message>
    <message>
        <source>No cell would tell you anything, so any is as good.</source>
        <translation>Ninguna casilla te diría nada, así que da igual cuál elijas.</translation>
    </message>
    <message>
        <source>This board is too large or tangled to look ahead, so here is the safest cell found.</source>
        <translation>Este tablero es demasiado grande o enredado para calcular más allá; esta es la casilla de menor riesgo que se encontró.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and wins most often.</source>
        <translation>Ninguna casilla es segura. Esta es la de menor riesgo y la que más veces gana.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it tells you more, and wins most often.</source>
        <translation>No es la de menor riesgo, pero te dice más y es la que más veces gana.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and a good way on.</source>
        <translation>Ninguna casilla es segura. Esta es la de menor riesgo y una buena forma de seguir.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it leaves you better chances later.</source>
        <translation>No es la de menor riesgo, pero te deja mejores opciones después.</translation>
    </message>
    <message>
        <source>A mine under an opening click is bad luck, and no mistake.</source>
        <translation>Una mina bajo un clic inicial es mala suerte, no un error.</translation>
    </message>
    <message>
        <source>The starred one was a better try.</source>
        <translation>La de la estrella era mejor opción.</translation>
    </message>
    <message>
        <source>Nothing could ever tell the outlined cells apart.</source>
        <translation>Nada podía distinguir las casillas enmarcadas.</translation>
    </message>
    <message>
        <source>That was bad luck.</source>
        <translation>Fue mala suerte.</translation>
    </message>
    <message>
        <source>That was a guess, and the cell that is marked green was safe.</source>
        <translation>Eso fue adivinar, y la casilla con la marca verde era segura.</translation>
    </message>
    <message>
        <source>This is the board before your last move. Press Next to see why.</source>
        <translation>Así estaba el tablero antes de tu última jugada. Siguiente muestra por qué.</translation>
    </message>
    <message>
        <source>It was a sensible guess: that was bad luck.</source>
        <translation>Era una apuesta razonable: fue mala suerte.</translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation>Tenía que ser una mina</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>No hacía falta adivinar</translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation>Había que adivinar</translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation>Una bandera estaba mal</translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation>Demasiado enredado</translation>
    </message>
    <message>
        <source>The numbers showed a mine there.</source>
        <translation>Los números mostraban una mina ahí.</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>Había otra casilla que era segura.</translation>
    </message>
    <message>
        <source>No number could ever tell those two cells apart. That was bad luck.</source>
        <translation>Ningún número podía distinguir esas dos casillas. Fue mala suerte.</translation>
    </message>
    <message>
        <source>A flag was in the wrong place, so the number beside it opened a mine.</source>
        <translation>Una bandera estaba mal puesta, así que el número de al lado abrió una mina.</translation>
    </message>
    <message>
        <source>You had to guess, and the cell with the star was a better try.</source>
        <translation>Había que adivinar, y la casilla de la estrella era mejor opción.</translation>
    </message>
    <message>
        <source>You had to guess, so it was just bad luck.</source>
        <translation>Había que adivinar, así que fue solo mala suerte.</translation>
    </message>
    <message>
        <source>The mine that you hit.</source>
        <translation>La mina que pisaste.</translation>
    </message>
    <message>
        <source>Your cell had a {risk} chance of a mine.</source>
        <translation>Tu casilla tenía un {risk} de probabilidad de mina.</translation>
    </message>
    <message>
        <source>No guess was better: that was bad luck.</source>
        <translation>No había mejor apuesta: fue mala suerte.</translation>
    </message>
    <message>
        <source>It wins {yours} of such games, and the starred cell {best}.</source>
        <translation>Gana el {yours} de estas partidas, y la casilla de la estrella, el {best}.</translation>
    </message>
    <message>
        <source>The starred cell had only {risk}.</source>
        <translation>La casilla de la estrella solo tenía un {risk}.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>La posición era demasiado enredada para saber si había una casilla segura.</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Best times</source>
        <translation>Mejores tiempos</translation>
    </message>
    <message>
        <source>Best flagless times</source>
        <translation>Mejores tiempos sin banderas</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Mejor 3BV/s</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>Mejor eficiencia</translation>
    </message>
    <message>
        <source>Best time at each 3BV</source>
        <translation>Mejor tiempo por 3BV</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>Tipo de récord</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>Checking whether you had to guess…</source>
        <translation>Comprobando si había que adivinar…</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Repasar</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalizar</translation>
    </message>
    <message>
        <source>Rac&amp;e this game</source>
        <translation>Carr&amp;era contra ella</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>Jugar desde a&amp;quí</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Seconds into the replay</source>
        <translation>Segundo de la repetición</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Replay: won in {time}</source>
        <translation>Repetición: victoria en {time}</translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation>Repetición: derrota tras {time}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>&amp;Ver esta partida</translation>
    </message>
    <message>
        <source>Previ&amp;ous Move</source>
        <translation>Jugada anteri&amp;or</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>Jugada &amp;siguiente</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>&amp;Jugar desde aquí</translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation>&amp;Cerrar repetición</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>You lost</source>
        <translation>Perdiste</translation>
    </message>
    <message>
        <source>★ New best</source>
        <translation>★ Mejor tiempo</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>★ New record</source>
        <translation>★ Nuevo récord</translation>
    </message>
    <message>
        <source>An opening loss</source>
        <translation>Una derrota inicial</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>The clock ran out before you had finished.</source>
        <translation>Se acabó el tiempo antes de que terminaras.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>At&amp;rás</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>Show a &amp;time map</source>
        <translation>Ver &amp;el mapa de tiempos</translation>
    </message>
    <message>
        <source>&amp;Drill this</source>
        <translation>&amp;Hacer un ejercicio</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>Lo que salió bien</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>Para la próxima</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Repasando la partida…</translation>
    </message>
    <message>
        <source>At {time}</source>
        <translation>En {time}</translation>
    </message>
    <message>
        <source>Mark {number} of {count}, at {time}</source>
        <translation>Marca {number} de {count}, a los {time}</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Yes, that flag is wrong.</source>
        <translation>Sí, esa bandera está mal.</translation>
    </message>
    <message>
        <source>Yes, that cell is safe.</source>
        <translation>Sí, esa casilla es segura.</translation>
    </message>
    <message>
        <source>That cell is certain to be a mine.</source>
        <translation>Esa casilla es una mina, sin duda.</translation>
    </message>
    <message>
        <source>That cell has a {risk} chance of a mine.</source>
        <translation>Esa casilla tiene un {risk} de probabilidad de mina.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine.</source>
        <translation>Todas las casillas que quedan tapadas son minas.</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>Repasar esta parti&amp;da</translation>
    </message>
    <message>
        <source>Previous Mar&amp;k</source>
        <translation>&amp;Marca anterior</translation>
    </message>
    <message>
        <source>Ne&amp;xt Mark</source>
        <translation>Marca si&amp;guiente</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Apuestas de más</translation>
    </message>
    <message>
        <source>Guesses while another cell was certain to be safe.</source>
        <translation>Veces que adivinaste cuando había otra casilla segura.</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Apuestas forzadas</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided.</source>
        <translation>Veces que no había más remedio que adivinar.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>The chance of surviving all the guesses that you survived.</source>
        <translation>La probabilidad de superar todas las apuestas que superaste.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Sin juzgar</translation>
    </message>
    <message>
        <source>Moves in positions that were too tangled to count.</source>
        <translation>Jugadas en posiciones demasiado enredadas para calcularlas.</translation>
    </message>
    <message>
        <source>The mines moved during this game, so its guesses cannot be judged.</source>
        <translation>Las minas se movieron durante esta partida, así que no se pueden juzgar sus apuestas.</translation>
    </message>
    <message>
        <source>Work on reading the numbers: they showed the mine that you hit.</source>
        <translation>Practica leer los números: mostraban la mina que pisaste.</translation>
    </message>
    <message>
        <source>You opened every safe cell.</source>
        <translation>Abriste todas las casillas seguras.</translation>
    </message>
    <message>
        <source>You opened {opened} of the {all} safe cells.</source>
        <translation>Abriste {opened} de las {all} casillas seguras.</translation>
    </message>
    <message>
        <source>After your opening clicks, you took no needless risk.</source>
        <translation>Tras tus clics iniciales no corriste riesgos de más.</translation>
    </message>
    <message>
        <source>You guessed only when you had to.</source>
        <translation>Solo apostaste cuando hacía falta.</translation>
    </message>
    <message>
        <source>You never guessed.</source>
        <translation>No apostaste ni una vez.</translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>Hiciste %Ln jugada sin riesgo.</numerusform>
            <numerusform>Hiciste %Ln jugadas sin riesgo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>Pusiste bandera en %Ln mina.</numerusform>
            <numerusform>Pusiste bandera en %Ln minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work on your flags: place one only when you are sure.</source>
        <translation>Cuida tus banderas: pon una solo cuando lo tengas claro.</translation>
    </message>
    <message>
        <source>Work on finding the safe cell before you guess.</source>
        <translation>Practica buscar la casilla segura antes de adivinar.</translation>
    </message>
    <message>
        <source>Work on your guesses: a much safer cell was on offer.</source>
        <translation>Practica tus apuestas: había una casilla mucho más segura.</translation>
    </message>
    <message>
        <source>Work on scanning: in your pauses, one number was often enough.</source>
        <translation>Practica recorrer el tablero: en tus pausas, a menudo bastaba un número.</translation>
    </message>
    <message>
        <source>Work on the pattern that kept you waiting longest: {pattern}.</source>
        <translation>Practica el patrón que más te hizo esperar: {pattern}.</translation>
    </message>
    <message>
        <source>Work on clicking less: many of your clicks changed nothing.</source>
        <translation>Practica hacer menos clics: muchos no cambiaron nada.</translation>
    </message>
    <message>
        <source>No needless guess, and little time lost.</source>
        <translation>Sin apuestas de más y con poco tiempo perdido.</translation>
    </message>
    <message>
        <source>A clean game: no needless guess, and little time lost.</source>
        <translation>Una partida limpia: sin apuestas de más y con poco tiempo perdido.</translation>
    </message>
    <message>
        <source>An opening click</source>
        <translation>Un clic inicial</translation>
    </message>
    <message>
        <source>A risky forced guess</source>
        <translation>Una apuesta forzada y arriesgada</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Una apuesta de más</translation>
    </message>
    <message>
        <source>A forced guess</source>
        <translation>Una apuesta forzada</translation>
    </message>
    <message>
        <source>A certain mine</source>
        <translation>Una mina confirmada</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Una bandera equivocada</translation>
    </message>
    <message>
        <source>A pause of {time}</source>
        <translation>Una pausa de {time}</translation>
    </message>
    <message>
        <source>A hesitation of {time}</source>
        <translation>Una duda de {time}</translation>
    </message>
    <message>
        <source>Extra clicks: {time}</source>
        <translation>Clics de más: {time}</translation>
    </message>
    <message>
        <source>It was as good as the safest cell.</source>
        <translation>Era tan buena como la casilla más segura.</translation>
    </message>
    <message>
        <source>The safest cell had {risk}.</source>
        <translation>La casilla más segura tenía un {risk}.</translation>
    </message>
    <message>
        <source>Another cell had only {risk}.</source>
        <translation>Otra casilla solo tenía un {risk}.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and got away with it.</source>
        <translation>Arriesgaste un {risk} en la casilla del anillo, y te salió bien.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and hit a mine.</source>
        <translation>Arriesgaste un {risk} en la casilla del anillo, y pisaste una mina.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell. Its mine was defused.</source>
        <translation>Arriesgaste un {risk} en la casilla del anillo. Su mina fue desactivada.</translation>
    </message>
    <message>
        <source>Your click there trusted a flag that was not certain.</source>
        <translation>Con ese clic confiaste en una bandera que no era segura.</translation>
    </message>
    <message>
        <source>Your click on the ringed number opened a mine. Which flag is wrong?</source>
        <translation>Tu clic en el número del anillo abrió una mina. ¿Qué bandera está mal?</translation>
    </message>
    <message>
        <source>To find here: {pattern}.</source>
        <translation>Lo que había aquí: {pattern}.</translation>
    </message>
    <message>
        <source>Can you find a safe cell? Click it.</source>
        <translation>¿Ves una casilla segura? Haz clic en ella.</translation>
    </message>
    <message>
        <source>Where would you guess now?</source>
        <translation>¿Dónde apostarías ahora?</translation>
    </message>
    <message>
        <source>You opened the ringed cell. Can you see why it is a mine?</source>
        <translation>Abriste la casilla del anillo. ¿Ves por qué es una mina?</translation>
    </message>
    <message>
        <source>You stopped to think here.</source>
        <translation>Aquí te paraste a pensar.</translation>
    </message>
    <message>
        <source>This position is too tangled to tell whether your move was a guess.</source>
        <translation>Esta posición es demasiado enredada para saber si tu jugada fue una apuesta.</translation>
    </message>
    <message>
        <source>No time was lost: only a quicker beat would gain any.</source>
        <translation>No perdiste tiempo: solo ganarías con un ritmo más rápido.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}, {share} of it on “{pattern}”.</source>
        <translation>Las dudas te costaron {time}, {share} de ellos en «{pattern}».</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}.</source>
        <translation>Las dudas te costaron {time}.</translation>
    </message>
    <message>
        <source>Extra clicks cost you {time}, {share} of it for {clicks}.</source>
        <translation>Los clics de más te costaron {time}, {share} de ellos por {clicks}.</translation>
    </message>
    <message>
        <source>Travel cost you {time}. Finish a place before you move on.</source>
        <translation>Desplazarte te costó {time}. Termina una zona antes de ir a otra.</translation>
    </message>
    <message>
        <source>Your opening clicks took {time}.</source>
        <translation>Tus clics iniciales duraron {time}.</translation>
    </message>
    <message>
        <source>That is {time} more than in your usual win.</source>
        <translation>Son {time} más que en tus victorias habituales.</translation>
    </message>
    <message>
        <source>Your worst stretch, from {start} to {end}, had {time} of it.</source>
        <translation>Tu peor tramo, de {start} a {end}, sumó {time}.</translation>
    </message>
    <message>
        <source>One hesitation alone took {time}, at {clock}.</source>
        <translation>Una sola duda duró {time}, en {clock}.</translation>
    </message>
    <message>
        <source>Close behind: {part}, with {time}.</source>
        <translation>Muy cerca: {part}, con {time}.</translation>
    </message>
    <message>
        <source>Your needless guesses had a {risk} chance of losing.</source>
        <translation>Tus apuestas de más tenían un {risk} de riesgo de perder.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln clic inútil</numerusform>
            <numerusform>%Ln clics inútiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>%Ln bandera que ningún despeje usó</numerusform>
            <numerusform>%Ln banderas que ningún despeje usó</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>%Ln clic en el borde de una zona vacía</numerusform>
            <numerusform>%Ln clics en el borde de una zona vacía</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next click, on the ringed cell, followed no pattern.</source>
        <translation>Tu siguiente clic, en la casilla del anillo, no siguió ningún patrón.</translation>
    </message>
    <message>
        <source>Your next click was on the ringed cell. Its pattern: {pattern}.</source>
        <translation>Tu siguiente clic fue en la casilla del anillo. Su patrón: {pattern}.</translation>
    </message>
    <message>
        <source>These clicks on the ringed cells gained nothing:</source>
        <translation>Estos clics en las casillas con anillo no aportaron nada:</translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message>
        <source>Hesitation by pattern</source>
        <translation>Dudas por patrón</translation>
    </message>
    <message>
        <source>Where a win’s time goes</source>
        <translation>En qué se va el tiempo de una victoria</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>%Ln última</numerusform>
            <numerusform>Últimas %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendencia</translation>
    </message>
    <message>
        <source>After a win, you will see here which patterns cost you time.</source>
        <translation>Tras una victoria verás aquí qué patrones te cuestan tiempo.</translation>
    </message>
    <message>
        <source>Your costliest pattern is “{pattern}”, at {time} a win.</source>
        <translation>Tu patrón más costoso es «{pattern}», con {time} por victoria.</translation>
    </message>
    <message>
        <source>↓ falling</source>
        <translation>↓ baja</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>casi igual</translation>
    </message>
    <message>
        <source>↑ rising</source>
        <translation>↑ sube</translation>
    </message>
    <message>
        <source>Dr&amp;ill “{pattern}”</source>
        <translation>Prac&amp;ticar «{pattern}»</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <translation>T&amp;eclas…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferencias…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <comment>a button</comment>
        <translation>T&amp;eclas…</translation>
    </message>
</context>
<context>
    <name>SetupBox</name>
    <message>
        <source>&amp;Options…</source>
        <translation>O&amp;pciones…</translation>
    </message>
    <message>
        <source>Mixed patterns</source>
        <translation>Patrones variados</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>sin banderas</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drill Options</source>
        <translation>Opciones de los ejercicios</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Patrón:</translation>
    </message>
    <message>
        <source>No &amp;flags at the start</source>
        <translation>&amp;Sin banderas al empezar</translation>
    </message>
    <message>
        <source>Inside an &amp;Expert position</source>
        <translation>&amp;Dentro de una posición de Experto</translation>
    </message>
    <message>
        <source>Cells of the &amp;size that I play at</source>
        <translation>&amp;Casillas del tamaño con el que juego</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variados</translation>
    </message>
</context>
<context>
    <name>SittingTable</name>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins} de {games}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Practice and restarts are not counted.</source>
        <translation>La práctica y los reinicios no cuentan.</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Media de 3BV/s</translation>
    </message>
    <message>
        <source>All the 3BV that you solved, over all the seconds, in lost games too.</source>
        <translation>Todo el 3BV resuelto entre todos los segundos, también en partidas perdidas.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>%Ln partida antes de esta sesión.</numerusform>
            <numerusform>Tus últimas %Ln partidas antes de esta sesión.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>Esta sesión</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
</context>
<context>
    <name>SittingsPage</name>
    <message>
        <source>A sitting ends after half an hour without a game. 3BV/s counts lost games.</source>
        <translation>Una sesión termina tras media hora sin jugar. Los 3BV/s incluyen las partidas perdidas.</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Media de 3BV/s</translation>
    </message>
</context>
<context>
    <name>SlideOverlay</name>
    <message>
        <source>beside {letters}</source>
        <translation>junto a {letters}</translation>
    </message>
    <message>
        <source>letter {letter}</source>
        <translation>letra {letter}</translation>
    </message>
</context>
<context>
    <name>SlideShow</name>
    <message>
        <source>&amp;Back</source>
        <translation>At&amp;rás</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Paso {number} de {count}</translation>
    </message>
    <message>
        <source>Explai&amp;n more</source>
        <translation>&amp;Explicar más</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation>fila {row}, columna {column}</translation>
    </message>
    <message>
        <source>{letter} (the {number} at {place})</source>
        <translation>{letter} (el {number} en {place})</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>segura</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>mina confirmada</translation>
    </message>
    <message>
        <source>may be a mine</source>
        <translation>puede ser una mina</translation>
    </message>
    <message>
        <source>known to be safe</source>
        <translation>se sabe que es segura</translation>
    </message>
    <message>
        <source>known mine</source>
        <translation>mina conocida</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>supuesta segura</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>supuesta mina</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandera equivocada</translation>
    </message>
    <message>
        <source>cannot be right</source>
        <translation>no puede ser</translation>
    </message>
    <message>
        <source>the cell that you opened</source>
        <translation>la casilla que abriste</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>tu jugada</translation>
    </message>
    <message>
        <source>advised guess</source>
        <translation>apuesta aconsejada</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>la apuesta de menor riesgo</translation>
    </message>
    <message>
        <source>would tell you nothing new</source>
        <translation>no te diría nada nuevo</translation>
    </message>
    <message>
        <source>a 50/50 that cannot be avoided</source>
        <translation>un 50/50 inevitable</translation>
    </message>
    <message>
        <source>outlined, needs a guess</source>
        <translation>enmarcada, hay que adivinar</translation>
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
        <translation>El cálculo se detuvo de forma inesperada. Inténtalo de nuevo.</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Mut&amp;e</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Efectos de sonido</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>&amp;Efectos</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>Volumen de los efectos</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Música</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>Volumen de la música</translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation>&amp;Silenciar todo</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation>No hay sonido porque no se puede cargar la biblioteca multimedia de Qt.</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>No hay sonido porque no se encontró ningún dispositivo de audio.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>revealed mine</source>
        <translation>mina revelada</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>tapada</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandera</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>interrogación</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>hidden number</source>
        <translation>número oculto</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>mina explotada</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandera equivocada</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>borde</translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation>primera casilla original</translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation>{number}&#xa0;% de probabilidad de mina</translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation>{content}, fila {row}, columna {column}</translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation>Arriba: {above}. Izquierda: {left}. Derecha: {right}. Abajo: {below}.</translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>{content} una vez</numerusform>
            <numerusform>{content} %Ln veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation>Fila {row}, desde la columna {column}: {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>Sobra una bandera.</numerusform>
            <numerusform>Sobran %Ln banderas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>Queda una mina.</numerusform>
            <numerusform>Quedan %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>Queda un segundo.</numerusform>
            <numerusform>Quedan %Ln segundos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>Un segundo de juego.</numerusform>
            <numerusform>%Ln segundos de juego.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation>Tablero, {size}</translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>Una casilla abierta.</numerusform>
            <numerusform>%Ln casillas abiertas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation>Bandera puesta.</translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation>Interrogación puesta.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>Marca quitada.</translation>
    </message>
    <message>
        <source>Defused! You had to guess, so you play on.</source>
        <translation>¡Desactivada! Había que adivinar, así que sigues jugando.</translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>Pisaste una mina.</numerusform>
            <numerusform>Pisaste %Ln minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>defused mine</source>
        <translation>mina desactivada</translation>
    </message>
    <message>
        <source>A flag at that number is wrong.</source>
        <translation>Una bandera junto a ese número está mal.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Sin cambios.</translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation>Esta casilla tiene una bandera. Quítala primero.</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>No se abrió nada.</translation>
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
        <translation>Esprint</translation>
    </message>
</context>
<context>
    <name>SprintPage</name>
    <message>
        <source>&amp;Another sprint</source>
        <translation>&amp;Otro esprint</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Esprint</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>%Ln resuelto</numerusform>
            <numerusform>%Ln resueltos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Abre %Ln casilla segura.</numerusform>
            <numerusform>Abre %Ln casillas seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>¡Nueva mejor marca!</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Mejor marca</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Mejor marca anterior</translation>
    </message>
    <message>
        <source>✗ That cell was not certain.</source>
        <translation>✗ Esa casilla no era segura.</translation>
    </message>
    <message>
        <source>Solve as many as you can in a minute. A miss costs {seconds} s.</source>
        <translation>Resuelve todos los que puedas en un minuto. Un fallo cuesta {seconds} s.</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>There is no saved game to resume.</source>
        <translation>No hay ninguna partida guardada que continuar.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>&amp;Mods (extra rules)…</source>
        <translation>&amp;Modos…</translation>
    </message>
    <message>
        <source>&amp;Drills (puzzles)</source>
        <translation>&amp;Ejercicios</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>Esta&amp;dísticas</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>&amp;Preferencias</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>Abre todas las casillas que no tengan mina.</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>Pri&amp;ncipiante</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>&amp;Intermedio</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>E&amp;xperto</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>Personali&amp;zado…</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>Aún sin mejor tiempo</translation>
    </message>
    <message>
        <source>{done} of {count} done. Next: {title}</source>
        <translation>{done} de {count} hechas. Siguiente: {title}</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>Ap&amp;render a jugar</translation>
    </message>
    <message>
        <source>Three short lessons are enough to begin.</source>
        <translation>Tres lecciones cortas bastan para empezar.</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>&amp;Continuar</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation>No se puede iniciar qtmines.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>&amp;Estadísticas…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Mina confirmada</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Apuesta de más</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Apuesta forzada</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Bandera equivocada</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Sin juzgar</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonada</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progreso</translation>
    </message>
    <message>
        <source>Rec&amp;ords</source>
        <translation>Récor&amp;ds</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>&amp;Sittings</source>
        <translation>&amp;Sesiones</translation>
    </message>
    <message>
        <source>Lost &amp;time</source>
        <translation>Tiempo &amp;gastado</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>Resu&amp;men</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Re&amp;intentar</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>Este soy yo…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>B&amp;orrar…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Repasar</translation>
    </message>
    <message>
        <source>R&amp;ace</source>
        <translation>C&amp;arrera</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Exportar el historial</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Archivos CSV</translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation>Se exportó el historial.</translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation>¿Borrar todas las estadísticas y repeticiones?</translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation>Se guardará una copia de seguridad.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation>Se borró el historial. Su copia de seguridad está aquí:</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>No funcionó.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won in {time}</source>
        <translation>Ganaste en {time}</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Pisaste una mina</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>¡Nuevo mejor tiempo!</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>Puesto {rank} de tus {wins} victorias, a {gap} de tu mejor tiempo</translation>
    </message>
    <message>
        <source>Your best flagless time!</source>
        <translation>¡Tu mejor tiempo sin banderas!</translation>
    </message>
    <message>
        <source>Your best 3BV/s!</source>
        <translation>¡Tus mejores 3BV/s!</translation>
    </message>
    <message>
        <source>Your best efficiency!</source>
        <translation>¡Tu mejor eficiencia!</translation>
    </message>
    <message>
        <source>Your best time at 3BV {bbbv}!</source>
        <translation>¡Tu mejor tiempo con 3BV {bbbv}!</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no best time.</source>
        <translation>Con ayuda, la victoria cuenta, pero no como mejor tiempo.</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>La práctica no cuenta como mejor tiempo</translation>
    </message>
    <message>
        <source>A game won by its first click sets no best time</source>
        <translation>Ganar con el primer clic no cuenta como mejor tiempo</translation>
    </message>
    <message>
        <source>played on {date}</source>
        <translation>jugado el {date}</translation>
    </message>
    <message>
        <source>no guess needed</source>
        <translation>aquí no hay que adivinar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>%Ln mina desactivada</numerusform>
            <numerusform>%Ln minas desactivadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Click anywhere to begin. The ringed cell opens first.</source>
        <translation>Haz clic en cualquier sitio para empezar. Primero se abre la casilla del anillo.</translation>
    </message>
    <message>
        <source>A number tells how many mines touch its cell, corners too. Open every cell that is not a mine.</source>
        <translation>Un número dice cuántas minas tocan su casilla, también por las esquinas. Abre todas las casillas sin mina.</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>práctica</translation>
    </message>
    <message>
        <source>Flag mode: a click places a flag. Switch it off to open cells.</source>
        <translation>Modo bandera: un clic pone una bandera. Desactívalo para abrir casillas.</translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation>El anillo señala la primera casilla original.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation>Haz clic para abrir una casilla, y clic derecho para poner una bandera.</translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation>Solo quedan minas. Ponles bandera para ganar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>%Ln mina pisada</numerusform>
            <numerusform>%Ln minas pisadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win at {kind}!</source>
        <translation>¡Tu primera victoria en {kind}!</translation>
    </message>
    <message>
        <source>With help, it sets no best time.</source>
        <translation>Con ayuda, no cuenta como mejor tiempo.</translation>
    </message>
    <message>
        <source>A new best time, by {gap}!</source>
        <translation>¡Nuevo mejor tiempo, por {gap}!</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <translation>Tu mejor tiempo es {time}.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>No games yet. Your wins and your best times will be here.</source>
        <translation>Aún no hay partidas. Aquí verás tus victorias y tus mejores tiempos.</translation>
    </message>
    <message>
        <source>Play a &amp;game</source>
        <translation>&amp;Jugar una partida</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victorias seguidas</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Mejores tiempos</translation>
    </message>
    <message>
        <source>Days that you played</source>
        <translation>Días en que jugaste</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>y %Ln de práctica</numerusform>
            <numerusform>y %Ln de práctica</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>%Ln con ayuda</numerusform>
            <numerusform>%Ln con ayuda</numerusform>
        </translation>
    </message>
    <message>
        <source>without help</source>
        <translation>sin ayuda</translation>
    </message>
    <message>
        <source>Win without help to set one.</source>
        <translation>Gana sin ayuda para marcar uno.</translation>
    </message>
    <message>
        <source>Imported games are not counted on this page.</source>
        <translation>Las partidas importadas no cuentan en esta página.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>aún no hay</translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message>
        <source>The mean of this player’s recent wins. The thin bar shows it.</source>
        <translation>La media de las últimas victorias de este jugador. La muestra la barra fina.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
</context>
<context>
    <name>TimeParts</name>
    <message>
        <source>Opening clicks</source>
        <translation>Clics iniciales</translation>
    </message>
    <message>
        <source>The quick, blind clicks with which the game began.</source>
        <translation>Los clics rápidos y a ciegas con los que empezó la partida.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>A ritmo</translation>
    </message>
    <message>
        <source>Your useful clicks, at your usual beat.</source>
        <translation>Tus clics útiles, a tu ritmo habitual.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Traslados</translation>
    </message>
    <message>
        <source>The time for moving to a cell that is further away.</source>
        <translation>El tiempo de ir a una casilla más lejana.</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Dudas</translation>
    </message>
    <message>
        <source>All that a click took beyond your beat and its travel.</source>
        <translation>Todo lo que tardó un clic más allá de tu ritmo y del traslado.</translation>
    </message>
    <message>
        <source>Extra clicks</source>
        <translation>Clics de más</translation>
    </message>
    <message>
        <source>Clicks that solved no 3BV, and flags that no chord used.</source>
        <translation>Clics que no resolvieron 3BV y banderas que ningún despeje usó.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>Modo bandera</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panel lateral</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>Minas restantes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Open a Board or Replay</source>
        <translation>Abrir un tablero o una repetición</translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation>Tableros y repeticiones</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>No se puede abrir «{name}».</translation>
    </message>
    <message>
        <source>What you pasted cannot be used.</source>
        <translation>Lo que pegaste no se puede usar.</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>Guardar la repetición</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Replays for other programs</source>
        <translation>Repeticiones para otros programas</translation>
    </message>
    <message>
        <source>Boards for other programs</source>
        <translation>Tableros para otros programas</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>Se guardó la repetición.</translation>
    </message>
    <message>
        <source>Your game still sets no best time.</source>
        <translation>Aun así, tu partida no cuenta como mejor tiempo.</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation>No se puede guardar «{name}».</translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation>El código del tablero está en el portapapeles.</translation>
    </message>
    <message>
        <source>It shows the mines, so your game sets no best time.</source>
        <translation>Muestra las minas, así que tu partida no cuenta como mejor tiempo.</translation>
    </message>
</context>
<context>
    <name>Trends</name>
    <message>
        <source>Time against 3BV</source>
        <translation>Tiempo según 3BV</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Tasa de victorias</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Apuestas de más por partida</translation>
    </message>
    <message>
        <source>3BV {bbbv}</source>
        <translation>3BV {bbbv}</translation>
    </message>
    <message>
        <source>Wins: {count}. The line is the average of {span}.</source>
        <translation>Victorias: {count}. La línea es la media de {span}.</translation>
    </message>
    <message>
        <source>Games: {count}. The line is the average of {span}.</source>
        <translation>Partidas: {count}. La línea es la media de {span}.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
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
        <translation>Hay muy pocas partidas para una media.</translation>
    </message>
    <message>
        <source>It went from {first} to {last}. Its lowest was {low}, and its highest {high}.</source>
        <translation>Pasó de {first} a {last}. Su mínimo fue {low}, y su máximo, {high}.</translation>
    </message>
    <message>
        <source>After six wins, you will see here whether you are getting faster.</source>
        <translation>Tras seis victorias, aquí verás si vas ganando velocidad.</translation>
    </message>
    <message>
        <source>No change: the last {count} wins average {time}, much like the {count} before.</source>
        <translation>Estable: las últimas {count} victorias promedian {time}, casi como las {count} anteriores.</translation>
    </message>
    <message>
        <source>Faster: the last {count} wins average {time}, {gap} less than the {count} before.</source>
        <translation>Más rápido: las últimas {count} victorias promedian {time}, {gap} menos que las {count} anteriores.</translation>
    </message>
    <message>
        <source>Slower: the last {count} wins average {time}, {gap} more than the {count} before.</source>
        <translation>Más lento: las últimas {count} victorias promedian {time}, {gap} más que las {count} anteriores.</translation>
    </message>
</context>
<context>
    <name>WaitPage</name>
    <message>
        <source>C&amp;ancel</source>
        <translation>Cance&amp;lar</translation>
    </message>
    <message>
        <source>Making a board without guessing…</source>
        <translation>Creando un tablero para jugar sin adivinar…</translation>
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
        <translation>Experto</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Tablero del día</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Daily board of {date}</source>
        <translation>Tablero del {date}</translation>
    </message>
    <message>
        <source>{mod} {seconds} s</source>
        <translation>{mod} {seconds} s</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mina</numerusform>
            <numerusform>{width} × {height}, %Ln minas</numerusform>
        </translation>
    </message>
    <message>
        <source>safe first click</source>
        <translation>primer clic seguro</translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation>primer clic sin protección</translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation>sin adivinar</translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation>sin adivinar, lógica fácil</translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation>sin adivinar, lógica media</translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation>sin adivinar, lógica difícil</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>Mejor: {time}</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Tamaño &amp;normal</translation>
    </message>
</context>
</TS>
