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
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Explicar</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>&amp;Revelar una mina</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>&amp;Probabilidades</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Des&amp;hacer</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>Ya encontraste todas las minas.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>Abre primero una casilla. Después podrás revelar una mina.</translation>
    </message>
    <message>
        <source>The move has been taken back. This game now counts as practice.</source>
        <translation>Se ha deshecho la jugada. Esta partida cuenta ahora como práctica.</translation>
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
        <source>Open the cell, or chord on a number</source>
        <translation>Abrir la casilla o despejar junto a un número</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Poner o quitar una bandera</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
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
        <source>A page up</source>
        <translation>Subir una página</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>Bajar una página</translation>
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
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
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
        <source>Density:</source>
        <translation>Densidad:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>{density}, the most that fit</source>
        <translation>{density}, no caben más</translation>
    </message>
    <message>
        <source>Beginner has {beginner}, Expert {expert}.</source>
        <translation>Principiante tiene {beginner}; Experto, {expert}.</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>En el modo Oculto no hay explicaciones, porque delatarían los números.</translation>
    </message>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>Abre primero una casilla. Así habrá números con los que razonar.</translation>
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
        <source>&amp;Copy Position</source>
        <translation>&amp;Copiar posición</translation>
    </message>
    <message>
        <source>Copy &amp;Board Code</source>
        <translation>Copiar código del &amp;tablero</translation>
    </message>
    <message>
        <source>Paste &amp;and Play</source>
        <translation>Pegar y &amp;jugar</translation>
    </message>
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
        <source>The clipboard holds no board code or layout that can be used.</source>
        <translation>El portapapeles no tiene un código ni un plano de tablero válido.</translation>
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
        <source>The replay has been saved.</source>
        <translation>Se guardó la repetición.</translation>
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
        <source>It shows the mines, so this game now counts as practice.</source>
        <translation>Como muestra las minas, esta partida cuenta ahora como práctica.</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Juega al buscaminas. Con un archivo o cualquier opción de juego se abre directamente un tablero.</translation>
    </message>
    <message>
        <source>a board to play, or a replay to watch</source>
        <translation>un tablero para jugar o una repetición para ver</translation>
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
    <name>GameController</name>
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
        <source>&amp;Play again</source>
        <translation>&amp;Otra partida</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Reintentar este ta&amp;blero</translation>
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
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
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
        <source>Mines lie under some of the cells. Open all the other cells, and you win.</source>
        <translation>Algunas casillas esconden minas. Abre todas las demás y ganarás.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Its number says how many of the eight cells around it are mines. When you know that a cell is a mine, right-click to put a flag on it.</source>
        <translation>Haz clic en una casilla para abrirla. Su número dice cuántas minas hay en las ocho casillas que la rodean. Cuando sepas que una casilla tiene una mina, ponle una bandera con el clic derecho.</translation>
    </message>
    <message>
        <source>When a number has that many flags around it, click the number to open all its other neighbours at once. This is called a chord.</source>
        <translation>Cuando un número tenga alrededor tantas banderas como indica, haz clic en él para abrir de una vez sus demás vecinas. Esto se llama despejar.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain. Each press tells you a little more. Turn on No guessing for boards that never need luck.</source>
        <translation>Si no sabes cómo seguir, pulsa Explicar. Cada vez te dirá un poco más. Activa «Sin adivinar» para jugar tableros en los que no hace falta suerte.</translation>
    </message>
    <message>
        <source>With only one button, press the flag above the board: a click then places a flag. On a touch screen, a long press places one too.</source>
        <translation>Si solo tienes un botón, pulsa la bandera que hay sobre el tablero: así, un clic pone una bandera. En una pantalla táctil, también se pone con una pulsación larga.</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Tab to cancel.</source>
        <translation>Pulsa la tecla para «{command}», o Tab para cancelar.</translation>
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
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
</context>
<context>
    <name>MarkOverlay</name>
    <message>
        <source>highlighted</source>
        <translation>resaltada</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>segura</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>la de menor riesgo</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>mina confirmada</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandera equivocada</translation>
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
        <source>On pace for</source>
        <translation>Tiempo previsto</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>Lo que habría durado todo el tablero a esta velocidad.</translation>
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
        <translation>Marca cada mina para ganar</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>Una partida en curso conserva los modos con los que empezó.</translation>
    </message>
</context>
<context>
    <name>ModsPanel</name>
    <message>
        <source>&amp;No guessing</source>
        <translation>&amp;Sin adivinar</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>Basta con la lógica</translation>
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
        <source>&amp;Flag Mode</source>
        <translation>Modo &amp;bandera</translation>
    </message>
    <message>
        <source>A left &amp;click on a number chords</source>
        <translation>&amp;Despejar con clic izquierdo en un número</translation>
    </message>
    <message>
        <source>A chord flags neigh&amp;bours that must all be mines</source>
        <translation>Al despejar, marcar las &amp;vecinas si todas son minas</translation>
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
        <source>Play &amp;Again</source>
        <translation>&amp;Otra partida</translation>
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
        <source>Mo&amp;ds…</source>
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
    <name>Overview</name>
    <message>
        <source>Best times</source>
        <translation>Mejores tiempos</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Por qué perdiste</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Tasa de victorias</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Won without flags</source>
        <translation>Ganadas sin banderas</translation>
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
        <source>Mean efficiency</source>
        <translation>Eficiencia media</translation>
    </message>
    <message>
        <source>Provable mine: {count} ({share})</source>
        <translation>Mina deducible: {count} ({share})</translation>
    </message>
    <message>
        <source>Needless guess: {count} ({share})</source>
        <translation>Riesgo innecesario: {count} ({share})</translation>
    </message>
    <message>
        <source>Forced guess: {count} ({share})</source>
        <translation>Riesgo inevitable: {count} ({share})</translation>
    </message>
    <message>
        <source>Wrong flag: {count} ({share})</source>
        <translation>Bandera equivocada: {count} ({share})</translation>
    </message>
    <message>
        <source>Out of time: {count} ({share})</source>
        <translation>Tiempo agotado: {count} ({share})</translation>
    </message>
    <message>
        <source>Not judged: {count} ({share})</source>
        <translation>Sin evaluar: {count} ({share})</translation>
    </message>
    <message>
        <source>Abandoned: {count} ({share})</source>
        <translation>Abandonadas: {count} ({share})</translation>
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
        <source>In-Game &amp;Menu</source>
        <translation>&amp;Menú de la partida</translation>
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
    <name>Plot</name>
    <message>
        <source>Plot of your winning times. The table below lists them.</source>
        <translation>Gráfico de los tiempos de tus victorias. Están en la tabla de abajo.</translation>
    </message>
    <message>
        <source>Latest wins</source>
        <translation>Últimas victorias</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Best of these</source>
        <translation>Mejor marca</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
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
        <source>Probabilities are off under Hidden, since they give numbers away.</source>
        <translation>En el modo Oculto no hay probabilidades, porque delatarían los números.</translation>
    </message>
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
        <source>The history was damaged, and has been rebuilt. Games saved: {saved}. Games lost: {lost}. The damaged file has been kept as {path}.</source>
        <translation>El historial estaba dañado y se reconstruyó. Partidas recuperadas: {saved}. Sin recuperar: {lost}. El archivo dañado se conserva como {path}.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games saved: {saved}. Games lost: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>Faltaba parte del historial y se reconstruyó el resto. Partidas recuperadas: {saved}. Sin recuperar: {lost} o más. El archivo dañado se conserva como {path}.</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Latest wins</source>
        <translation>Últimas victorias</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>So row {row}, column {column} is a mine.</source>
        <translation>Así que en la fila&#xa0;{row}, columna&#xa0;{column} hay una mina.</translation>
    </message>
    <message>
        <source>So row {row}, column {column} is safe, and its flag is wrong.</source>
        <translation>Así que la casilla de la fila&#xa0;{row}, columna&#xa0;{column} es segura, y su bandera está mal puesta.</translation>
    </message>
    <message>
        <source>So row {row}, column {column} is safe.</source>
        <translation>Así que la casilla de la fila&#xa0;{row}, columna&#xa0;{column} es segura.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>Todas las casillas que quedan tapadas son minas. Ponles bandera.</translation>
    </message>
    <message>
        <source>No cell is certain to be safe, so you have to guess. The safest is row {row}, column {column}, where the chance of a mine is {risk}.</source>
        <translation>Ninguna casilla es segura del todo, así que hay que adivinar. La mejor es la de la fila&#xa0;{row}, columna&#xa0;{column}, con un {risk} de probabilidad de mina.</translation>
    </message>
    <message>
        <source>This position is too tangled to work out. There may still be a safe move.</source>
        <translation>Esta posición es demasiado enredada para resolverla. Aun así, puede haber una jugada segura.</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>Una de tus banderas está en una casilla segura.</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>Hay una jugada segura: no hace falta adivinar.</translation>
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
        <source>Another cell was safe.</source>
        <translation>Había otra casilla que era segura.</translation>
    </message>
    <message>
        <source>No cell was certain to be safe.</source>
        <translation>Ninguna casilla era segura del todo.</translation>
    </message>
    <message>
        <source>The chord trusted a wrong flag, and so opened a mine.</source>
        <translation>Al despejar con una bandera equivocada, se abrió una mina.</translation>
    </message>
    <message>
        <source>The flag at row {row}, column {column} had no mine.</source>
        <translation>Bajo la bandera de la fila&#xa0;{row}, columna&#xa0;{column} no había mina.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>La posición era demasiado enredada para saber si había una casilla segura.</translation>
    </message>
    <message>
        <source>The chance of a mine in the cell you opened was {risk}.</source>
        <translation>La casilla que abriste tenía un {risk} de probabilidad de mina.</translation>
    </message>
    <message>
        <source>There was no better choice: that was bad luck.</source>
        <translation>No había una opción mejor: fue mala suerte.</translation>
    </message>
    <message>
        <source>The lowest was {risk}, at row {row}, column {column}.</source>
        <translation>El menor riesgo era del {risk}, en la fila&#xa0;{row}, columna&#xa0;{column}.</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Cuenta las minas que quedan.</translation>
    </message>
    <message>
        <source>Look at the highlighted numbers.</source>
        <translation>Mira los números resaltados.</translation>
    </message>
    <message>
        <source>Start with the {number} at row {row}, column {column}.</source>
        <translation>Empieza por el {number} de la fila&#xa0;{row}, columna&#xa0;{column}.</translation>
    </message>
    <message>
        <source>See also the {number} at row {row}, column {column}.</source>
        <translation>Mira también el {number} de la fila&#xa0;{row}, columna&#xa0;{column}.</translation>
    </message>
    <message>
        <source>Other numbers settle the marked mines and rule out some cells.</source>
        <translation>Otros números confirman las minas señaladas y descartan algunas casillas.</translation>
    </message>
    <message>
        <source>Your flags on the marked mines are right.</source>
        <translation>Tus banderas sobre las minas señaladas son correctas.</translation>
    </message>
    <message>
        <source>The marked mines follow from the numbers around them.</source>
        <translation>Las minas señaladas se deducen de los números que las rodean.</translation>
    </message>
    <message>
        <source>The blank at row {row}, column {column} touches no mine.</source>
        <translation>La casilla vacía de la fila&#xa0;{row}, columna&#xa0;{column} no toca ninguna mina.</translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} already has its %Ln mine(s): its other neighbours are safe.</source>
        <translation>
            <numerusform>El {number} de la fila&#xa0;{row}, columna&#xa0;{column} ya tiene su mina: sus demás vecinas son seguras.</numerusform>
            <numerusform>El {number} de la fila&#xa0;{row}, columna&#xa0;{column} ya tiene sus %Ln minas: sus demás vecinas son seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} touches only %Ln covered cell(s), which must be mines.</source>
        <translation>
            <numerusform>El {number} de la fila&#xa0;{row}, columna&#xa0;{column} solo toca una casilla tapada, que tiene que ser una mina.</numerusform>
            <numerusform>El {number} de la fila&#xa0;{row}, columna&#xa0;{column} solo toca %Ln casillas tapadas, que tienen que ser minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} has only %Ln cell(s) left for its mines.</source>
        <translation>
            <numerusform>Al {number} de la fila&#xa0;{row}, columna&#xa0;{column} solo le queda una casilla para su mina.</numerusform>
            <numerusform>Al {number} de la fila&#xa0;{row}, columna&#xa0;{column} solo le quedan %Ln casillas para sus minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the {number} at row {row}, column {column} with the {other_number} at row {other_row}, column {other_column}.</source>
        <translation>Compara el {number} de la fila&#xa0;{row}, columna&#xa0;{column} con el {other_number} de la fila&#xa0;{other_row}, columna&#xa0;{other_column}.</translation>
    </message>
    <message numerus="yes">
        <source>Besides its known mines, the first number allows just %Ln in the shared cells.</source>
        <translation>
            <numerusform>Aparte de sus minas conocidas, el primer número solo admite una más en las casillas compartidas.</numerusform>
            <numerusform>Aparte de sus minas conocidas, el primer número solo admite %Ln más en las casillas compartidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number allows just %Ln mine(s) in the cells they share.</source>
        <translation>
            <numerusform>El primer número solo admite una mina en las casillas que comparten.</numerusform>
            <numerusform>El primer número solo admite %Ln minas en las casillas que comparten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The second needs %Ln more, so its remaining cells are mines.</source>
        <translation>
            <numerusform>El segundo necesita una más, así que la casilla que le queda es una mina.</numerusform>
            <numerusform>El segundo necesita %Ln más, así que las casillas que le quedan son minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number has room for only %Ln mine(s) outside the cells they share.</source>
        <translation>
            <numerusform>Al primer número solo le cabe una mina fuera de las casillas que comparten.</numerusform>
            <numerusform>Al primer número solo le caben %Ln minas fuera de las casillas que comparten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the shared cells hold %Ln mine(s).</source>
        <translation>
            <numerusform>Así que en las casillas compartidas hay una mina.</numerusform>
            <numerusform>Así que en las casillas compartidas hay %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number can only have its %Ln mine(s) in the cells they share.</source>
        <translation>
            <numerusform>El primer número solo puede tener su mina en las casillas que comparten.</numerusform>
            <numerusform>El primer número solo puede tener sus %Ln minas en las casillas que comparten.</numerusform>
        </translation>
    </message>
    <message>
        <source>With its known mines, that is all the second needs: its other neighbours are safe.</source>
        <translation>Con eso y sus minas conocidas, el segundo ya está completo: sus demás vecinas son seguras.</translation>
    </message>
    <message>
        <source>That is all the second needs: its other neighbours are safe.</source>
        <translation>Con eso, el segundo ya está completo: sus demás vecinas son seguras.</translation>
    </message>
    <message>
        <source>Wherever the other mines went, a highlighted number would be wrong.</source>
        <translation>Estuvieran donde estuvieran las demás minas, algún número resaltado no cuadraría.</translation>
    </message>
    <message>
        <source>Follow the highlighted numbers from there, and the {number} at row {row}, column {column} gets too many mines.</source>
        <translation>Sigue desde ahí los números resaltados y verás que al {number} de la fila&#xa0;{row}, columna&#xa0;{column} le sobran minas.</translation>
    </message>
    <message>
        <source>Follow the highlighted numbers from there, and the {number} at row {row}, column {column} gets too few mines.</source>
        <translation>Sigue desde ahí los números resaltados y verás que al {number} de la fila&#xa0;{row}, columna&#xa0;{column} le faltan minas.</translation>
    </message>
    <message>
        <source>This takes all the numbers together, and the count of mines.</source>
        <translation>Aquí hay que usar todos los números a la vez, y el total de minas.</translation>
    </message>
    <message>
        <source>Every mine on the board is accounted for.</source>
        <translation>Ya se sabe dónde están todas las minas del tablero.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln mine(s) left besides the known ones.</source>
        <translation>
            <numerusform>Queda una mina aparte de las conocidas.</numerusform>
            <numerusform>Quedan %Ln minas aparte de las conocidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then the numbers would call for more mines than that, or fewer.</source>
        <translation>Entonces los números pedirían más minas de las que quedan, o menos.</translation>
    </message>
    <message>
        <source>The highlighted numbers need that many, so no other cell can have one.</source>
        <translation>Los números resaltados necesitan justo esa cantidad, así que no hay minas en ninguna otra casilla.</translation>
    </message>
    <message>
        <source>That many cannot fit in the other covered cells.</source>
        <translation>Esa cantidad no cabe en las demás casillas tapadas.</translation>
    </message>
    <message>
        <source>Suppose that row {row}, column {column} were a mine.</source>
        <translation>Imagina que en la fila&#xa0;{row}, columna&#xa0;{column} hubiera una mina.</translation>
    </message>
    <message>
        <source>Suppose that row {row}, column {column} were safe.</source>
        <translation>Imagina que la casilla de la fila&#xa0;{row}, columna&#xa0;{column} fuera segura.</translation>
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
        <source>&amp;Play from here</source>
        <translation>Jugar desde a&amp;quí</translation>
    </message>
    <message>
        <source>C&amp;lose the replay</source>
        <translation>&amp;Cerrar repetición</translation>
    </message>
    <message>
        <source>Moment of the replay</source>
        <translation>Momento de la repetición</translation>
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
        <source>Pre&amp;vious Move</source>
        <translation>Jugada &amp;anterior</translation>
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
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>&amp;Otra partida</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>V&amp;er</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Re&amp;intentar</translation>
    </message>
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
        <source>A practice game sets no best time</source>
        <translation>La práctica no cuenta como mejor tiempo</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>You won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdiste</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keys…</source>
        <translation>T&amp;eclas…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferencias…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <comment>a button</comment>
        <translation>&amp;Teclas…</translation>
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
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>Pisaste una mina.</numerusform>
            <numerusform>Pisaste %Ln minas.</numerusform>
        </translation>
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
        <source>&amp;Mods…</source>
        <translation>&amp;Modos…</translation>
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
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Tipo de partida</translation>
    </message>
    <message>
        <source>Only games won without &amp;flags</source>
        <translation>Solo victorias sin &amp;banderas</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>&amp;Resumen</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progreso</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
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
        <source>So far there are only practice games, which do not count. Play a new board without hints to begin your statistics.</source>
        <translation>Por ahora solo hay partidas de práctica, que no cuentan. Juega un tablero nuevo sin pistas para empezar tus estadísticas.</translation>
    </message>
    <message>
        <source>No games yet. Finish one, and your best times, streaks and replays will be here.</source>
        <translation>Aún no hay partidas. Termina una y aquí verás tus mejores tiempos, rachas y repeticiones.</translation>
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
        <source>★ Your first win, and your best time</source>
        <translation>★ Tu primera victoria y tu mejor tiempo</translation>
    </message>
    <message>
        <source>★ New best time, by {gap}</source>
        <translation>★ Nuevo mejor tiempo, por {gap}</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>Puesto {rank} de tus {wins} victorias, a {gap} de tu mejor tiempo</translation>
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
    <message numerus="yes">
        <source>%Ln hint(s) used</source>
        <translation>
            <numerusform>%Ln pista usada</numerusform>
            <numerusform>%Ln pistas usadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>Modo bandera</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra partida</translation>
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
