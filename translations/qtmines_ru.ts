<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>About</name>
    <message>
        <source>About qtmines</source>
        <translation>О программе qtmines</translation>
    </message>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation>«Сапёр» на Qt {qt} и PySide6.</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>Сведения о лицензиях</translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation>В эту копию не входят другие программы. У Python и Qt свои лицензии.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>That game has been continued in another window, or cannot be read.</source>
        <translation>Эта игра продолжена в другом окне, или её не удаётся прочитать.</translation>
    </message>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation>С сохранёнными играми что-то не так. Можно играть дальше.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Объяснить</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>&amp;Показать мину</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>&amp;Вероятности</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>Вы уже нашли все мины.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>Сначала откройте клетку. Тогда можно будет показать мину.</translation>
    </message>
    <message>
        <source>The move has been taken back. This game now counts as practice.</source>
        <translation>Ход отменён. Теперь игра считается тренировкой.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>On the board</source>
        <translation>На поле</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation>В qtmines что-то пошло не так. Можно играть дальше.</translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation>Не удалось записать подробности в {path}.</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>Подробности — в {path}.</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Open the cell, or chord on a number</source>
        <translation>Открыть клетку или сделать аккорд</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Поставить или снять флажок</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation>Следующая цифра у закрытой клетки</translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation>Предыдущая цифра у закрытой клетки</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>В начало строки</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>В конец строки</translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation>В начало столбца</translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation>В конец столбца</translation>
    </message>
    <message>
        <source>A page up</source>
        <translation>На страницу вверх</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>На страницу вниз</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>Первая клетка</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Последняя клетка</translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation>&amp;Перейти к клетке…</translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Своё поле</translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation>Выберите размер</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation>Чтобы сохранить размер</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Играть</translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation>&amp;Сохранённые:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ширина:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Высота:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Мины:</translation>
    </message>
    <message>
        <source>Density:</source>
        <translation>Плотность:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Название:</translation>
    </message>
    <message>
        <source>{density}, the most that fit</source>
        <translation>{density}, больше не поместится</translation>
    </message>
    <message>
        <source>Beginner has {beginner}, Expert {expert}.</source>
        <translation>У новичка — {beginner}, у эксперта — {expert}.</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>В «Прятках» объяснения отключены: они выдали бы цифры.</translation>
    </message>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>Сначала откройте клетку. Тогда появятся цифры, по которым можно рассуждать.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Сохранить запись…</translation>
    </message>
    <message>
        <source>&amp;Copy Position</source>
        <translation>&amp;Копировать позицию</translation>
    </message>
    <message>
        <source>Copy &amp;Board Code</source>
        <translation>Копировать код &amp;поля</translation>
    </message>
    <message>
        <source>Paste &amp;and Play</source>
        <translation>&amp;Вставить и играть</translation>
    </message>
    <message>
        <source>Open a Board or Replay</source>
        <translation>Открыть поле или запись</translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation>Поля и записи</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Не удалось открыть «{name}».</translation>
    </message>
    <message>
        <source>The clipboard holds no board code or layout that can be used.</source>
        <translation>В буфере обмена нет подходящего кода или схемы поля.</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>Сохранить запись</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Записи игр</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>Запись сохранена.</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation>Не удалось сохранить «{name}».</translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation>Код поля скопирован в буфер обмена.</translation>
    </message>
    <message>
        <source>It shows the mines, so this game now counts as practice.</source>
        <translation>По нему видно, где мины, поэтому игра теперь считается тренировкой.</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Игра «Сапёр». С файлом или любым игровым параметром сразу открывается поле.</translation>
    </message>
    <message>
        <source>a board to play, or a replay to watch</source>
        <translation>поле для игры или запись для просмотра</translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation>стандартная сложность</translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation>свой размер, вместе с --mines</translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation>число мин, вместе с --size</translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation>моды для игры, из списка: {mods}</translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation>скрывать каждую цифру через S секунд</translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation>поражение через S секунд</translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation>поле, которое решается одной логикой</translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation>создать первое поле по этому числу</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation>продолжить сохранённую игру</translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation>язык, например ru или en</translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation>хранить настройки и игры в этой папке</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>показать версию</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>показать эту справку</translation>
    </message>
</context>
<context>
    <name>GameController</name>
    <message>
        <source>Your own game is kept: Undo brings it back.</source>
        <translation>Ваша игра сохранена: «Отменить» вернёт её.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Секунду…</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>C&amp;ontinue</source>
        <translation>Про&amp;должить</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>Сменить сло&amp;жность</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>&amp;Главный экран</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Переиграть по&amp;ле</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>Сменить сло&amp;жность</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>Пау&amp;за</translation>
    </message>
    <message>
        <source>Your last game is kept until you open a cell here.</source>
        <translation>Прошлая игра хранится, пока вы не откроете здесь клетку.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>От&amp;менить</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>&amp;Объяснить</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>В&amp;ероятности</translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation>Показать ми&amp;ну</translation>
    </message>
</context>
<context>
    <name>GamesModel</name>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Брошена</translation>
    </message>
    <message>
        <source>{result} (practice)</source>
        <translation>{result} (тренировка)</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a Cell</source>
        <translation>Перейти к клетке</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>&amp;Строка:</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>С&amp;толбец:</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>&amp;О программе qtmines</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Mines lie under some of the cells. Open all the other cells, and you win.</source>
        <translation>Под некоторыми клетками спрятаны мины. Откройте все остальные клетки — и вы победили.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Its number says how many of the eight cells around it are mines. When you know that a cell is a mine, right-click to put a flag on it.</source>
        <translation>Щёлкните по клетке, чтобы открыть её. Цифра показывает, сколько мин в восьми клетках вокруг. Если вы знаете, что в клетке мина, поставьте на неё флажок правой кнопкой мыши.</translation>
    </message>
    <message>
        <source>When a number has that many flags around it, click the number to open all its other neighbours at once. This is called a chord.</source>
        <translation>Когда вокруг цифры стоит столько флажков, сколько она показывает, щёлкните по ней — и все остальные соседние клетки откроются разом. Это называется аккордом.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain. Each press tells you a little more. Turn on No guessing for boards that never need luck.</source>
        <translation>Если вы застряли, нажмите «Объяснить». С каждым нажатием вы узнаете чуть больше. Включите «Без угадывания», и удача вам не понадобится.</translation>
    </message>
    <message>
        <source>With only one button, press the flag above the board: a click then places a flag. On a touch screen, a long press places one too.</source>
        <translation>Если кнопка только одна, нажмите на флажок над полем: тогда щелчок будет ставить флажок. На сенсорном экране его ставит и долгое нажатие.</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Tab to cancel.</source>
        <translation>Нажмите клавишу для команды «{command}» или Tab для отмены.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>no key</source>
        <translation>нет клавиши</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Набор:</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Команды и их клавиши</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>&amp;Изменить…</translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation>&amp;Сбросить мои изменения</translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation>&amp;Добавить…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>&amp;Убрать</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>Клавиша {key} уже занята командой «{command}».</translation>
    </message>
    <message>
        <source>Menus and buttons</source>
        <translation>Меню и кнопки</translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation>Назначить её команде «{command}»?</translation>
    </message>
</context>
<context>
    <name>LooksRows</name>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Тема:</translation>
    </message>
    <message>
        <source>Choose a &amp;picture…</source>
        <translation>Выбрать &amp;картинку…</translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation>&amp;Фон:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Язык:</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>Светлая или тёмная, как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классическая</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастная</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Морские глубины</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Гавань</translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation>Морская карта</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Ваша картинка</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Выбрать картинку</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation>Не удалось использовать «{name}».</translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation>Qt не может прочитать этот файл как изображение.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
</context>
<context>
    <name>MarkOverlay</name>
    <message>
        <source>highlighted</source>
        <translation>выделено</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>безопасно</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>наименьший риск</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>точно мина</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>неверный флажок</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Наименьшее число щелчков, за которое это поле можно пройти без флажков.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>Your speed: how much of the board’s 3BV you cleared a second.</source>
        <translation>Ваша скорость: сколько 3BV поля вы проходили за секунду.</translation>
    </message>
    <message>
        <source>The 3BV that you cleared, for each of your clicks. Higher is better.</source>
        <translation>Пройденное 3BV на каждый ваш щелчок. Чем больше, тем лучше.</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>Сколько заняло бы всё поле при такой скорости.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эффективность</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
</context>
<context>
    <name>ModChips</name>
    <message>
        <source>No guessing</source>
        <translation>Без угадывания</translation>
    </message>
    <message>
        <source>Turn off: {mod}</source>
        <translation>Выключить: {mod}</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hi&amp;dden</source>
        <translation>Пр&amp;ятки</translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation>Цифры исчезают</translation>
    </message>
    <message>
        <source>&amp;Fewer mines</source>
        <translation>Мен&amp;ьше мин</translation>
    </message>
    <message>
        <source>A quarter fewer</source>
        <translation>На четверть меньше</translation>
    </message>
    <message>
        <source>Mo&amp;re mines</source>
        <translation>Бо&amp;льше мин</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>На четверть больше</translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation>На вре&amp;мя</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>Успейте победить</translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation>&amp;Бессмертие</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>Мина не прерывает игру</translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation>Все фла&amp;ги</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>Отметьте каждую мину</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>Моды</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>В начатой игре моды не меняются.</translation>
    </message>
</context>
<context>
    <name>ModsPanel</name>
    <message>
        <source>&amp;No guessing</source>
        <translation>Без &amp;угадывания</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>Хватит одной логики</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Любая логика</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Простая логика</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Средняя логика</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Сложная логика</translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation>Нужная логика</translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation>Простая: по одной цифре.
Средняя: две цифры вместе.
Сложная: больше двух.</translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation>Через сколько секунд исчезает цифра</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Время на игру в секундах</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation>«Авто» даёт около 6 секунд на каждую мину.</translation>
    </message>
    <message>
        <source> s</source>
        <translation> с</translation>
    </message>
</context>
<context>
    <name>Mouse</name>
    <message>
        <source>&amp;Flag Mode</source>
        <translation>Режим &amp;флажков</translation>
    </message>
    <message>
        <source>A left &amp;click on a number chords</source>
        <translation>&amp;Аккорд левым щелчком по цифре</translation>
    </message>
    <message>
        <source>A chord flags neigh&amp;bours that must all be mines</source>
        <translation>Аккорд ставит флажки, если все &amp;соседи — мины</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>Ставить &amp;знаки вопроса</translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation>&amp;Долгое нажатие мыши ставит флажок</translation>
    </message>
    <message>
        <source>Flag mode is on.</source>
        <translation>Режим флажков включён.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Режим флажков выключен.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation>Прочитать &amp;соседей</translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation>Прочитать с&amp;троку</translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation>Прочитать мины и &amp;время</translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation>Прочитать соо&amp;бщение</translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation>&amp;Чтение с экрана:</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Кратко</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Подробно</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>Левый край.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Правый край.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Верхний край.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Нижний край.</translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation>Других цифр рядом с закрытыми клетками нет.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Край.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>Пе&amp;реиграть поле</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>Но&amp;вичок</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>&amp;Любитель</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>&amp;Эксперт</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Своё поле…</translation>
    </message>
    <message>
        <source>Mo&amp;ds…</source>
        <translation>&amp;Моды…</translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation>&amp;Первый ход:</translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation>Всегда открывает область</translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation>Всегда без мины</translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation>Может попасть на мину</translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation>Не удалось создать поле без угадывания.</translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation>Играть на &amp;случайном поле</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>Играть с %Ln &amp;миной</numerusform>
            <numerusform>Играть с %Ln &amp;минами</numerusform>
            <numerusform>Играть с %Ln &amp;минами</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>На таком поле может быть не больше %Ln клетки.</numerusform>
            <numerusform>На таком поле может быть не больше %Ln клеток.</numerusform>
            <numerusform>На таком поле может быть не больше %Ln клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation>Для поля такого размера слишком много мин.</translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation>Не нашлось поля такого размера, где нужна выбранная логика.</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Best times</source>
        <translation>Лучшее время</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Причины поражений</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Побед</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Текущая серия</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Won without flags</source>
        <translation>Побед без флажков</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Среднее 3BV/с</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Лучшее 3BV/с</translation>
    </message>
    <message>
        <source>Mean efficiency</source>
        <translation>Средняя эффективность</translation>
    </message>
    <message>
        <source>Provable mine: {count} ({share})</source>
        <translation>Явная мина: {count} ({share})</translation>
    </message>
    <message>
        <source>Needless guess: {count} ({share})</source>
        <translation>Лишний риск: {count} ({share})</translation>
    </message>
    <message>
        <source>Forced guess: {count} ({share})</source>
        <translation>Вынужденный риск: {count} ({share})</translation>
    </message>
    <message>
        <source>Wrong flag: {count} ({share})</source>
        <translation>Неверный флажок: {count} ({share})</translation>
    </message>
    <message>
        <source>Out of time: {count} ({share})</source>
        <translation>Время вышло: {count} ({share})</translation>
    </message>
    <message>
        <source>Not judged: {count} ({share})</source>
        <translation>Без оценки: {count} ({share})</translation>
    </message>
    <message>
        <source>Abandoned: {count} ({share})</source>
        <translation>Брошено: {count} ({share})</translation>
    </message>
    <message>
        <source>Overview map</source>
        <translation>Обзорная карта</translation>
    </message>
    <message>
        <source>{share} cleared</source>
        <translation>Открыто {share}</translation>
    </message>
    <message>
        <source>Overview map, {share} cleared</source>
        <translation>Обзорная карта, открыто {share}</translation>
    </message>
    <message>
        <source>The arrow keys move the view.</source>
        <translation>Стрелки сдвигают видимую область.</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Боковая п&amp;анель</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>In-Game &amp;Menu</source>
        <translation>Меню &amp;игры</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>&amp;Главный экран</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>Пропускать &amp;главный экран</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot of your winning times. The table below lists them.</source>
        <translation>График времени ваших побед. Они перечислены в таблице ниже.</translation>
    </message>
    <message>
        <source>Latest wins</source>
        <translation>Последние победы</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Best of these</source>
        <translation>Лучшее из них</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Доступность</translation>
    </message>
</context>
<context>
    <name>Probabilities</name>
    <message>
        <source>Probabilities are off under Hidden, since they give numbers away.</source>
        <translation>В «Прятках» вероятности отключены: они выдали бы цифры.</translation>
    </message>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation>Вероятности появятся, когда вы откроете клетку.</translation>
    </message>
    <message>
        <source>Probabilities are on.</source>
        <translation>Вероятности включены.</translation>
    </message>
    <message>
        <source>Probabilities are off.</source>
        <translation>Вероятности выключены.</translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation>Позиция слишком запутанная для точного расчёта. Знак ~ значит «примерно».</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation>Этот код поля — из более новой версии qtmines.</translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation>В коде поля не может быть символа «{symbol}».</translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation>В коде поля опечатка, или он неполный: контрольная сумма не совпадает.</translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation>Этот код не подходит к полю, которое в нём указано.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Это папка или устройство, а не файл.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Не удалось прочитать файл: {reason}.</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>Не удалось записать файл: {reason}.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>Файл слишком большой: предел — {limit} МБ.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation>В файле двоичные данные, а не поле или запись.</translation>
    </message>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation>Неизвестный аргумент «{argument}». См. --help.</translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation>Значение {flag} не указано или не подходит. См. --help.</translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation>Для {flag} нужен ещё и {other}.</translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation>{flag} и {other} нельзя использовать вместе.</translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation>{flag} нельзя использовать с полем, где мины уже расставлены.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Файл неполный.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Файл повреждён.</translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation>Файл не в формате {format}.</translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation>Версия {version} формата {format} не поддерживается.</translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation>Такое поле невозможно: мина лежит за его краем или на другой мине.</translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation>Эта игра сыграна в режиме «{mode}», который qtmines не может воспроизвести.</translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation>Запись слишком длинная: предельное число событий — {limit}.</translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation>Игра идёт не так, как сказано в файле. Запись повреждена или сделана по другим правилам.</translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation>Запись неполная или повреждена.</translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation>Записи такого вида qtmines не знает.</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation>Эта запись — из более новой версии qtmines.</translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation>Запись повреждена: значение «{field}» отсутствует или неверно.</translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation>Это поле без ходов, а не запись.</translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation>В этом тексте нет поля. Ряд клеток состоит из таких символов: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation>Строка {line}: «{symbol}» — не клетка. Ряд клеток состоит из таких символов: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation>Строка {line}: длина ряда — {found}, а в строке {first} — {expected}.</translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation>Строка {line}: клеток в ряду больше, чем {limit}.</translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation>Строка {line}: рядов на поле больше, чем {limit}.</translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation>Это позиция: в ней не сказано, где мины. В схеме поля мина обозначается знаком *, а безопасная клетка — точкой.</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation>«{text}» — не размер. Пишите так: 30x16.</translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation>Размер {width}×{height} невозможен: каждая сторона должна быть от 1 до {limit}, а клеток — не меньше двух.</translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation>Число мин для поля {width}×{height} должно быть от 1 до {limit}, а не {mines}.</translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation>Для {name} нужно целое число, а не «{text}».</translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation>Значение {name} должно быть от {low} до {high}, а не {number}.</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation>Значение {name} должно быть одним из {choices}, а не «{text}».</translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation>Моды {mod} и {other} несовместимы.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>Файл {path} повреждён.</translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation>Файл с сохранёнными играми был повреждён. Теперь он лежит здесь: {path}.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation>Файл {path} — из более новой версии qtmines, он оставлен без изменений.</translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation>Не удаётся хранить игры в {path}: {reason}.</translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation>Ходы этой игры повреждены или удалены.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation>Нет дисплея, чтобы открыть окно. Запустите игру с рабочего стола.</translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation>Qt не может открыть окно на этом дисплее: {reason}</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games saved: {saved}. Games lost: {lost}. The damaged file has been kept as {path}.</source>
        <translation>История была повреждена и теперь восстановлена. Спасено игр: {saved}. Потеряно: {lost}. Повреждённый файл сохранён как {path}.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games saved: {saved}. Games lost: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>Часть истории пропала, остальное восстановлено. Спасено игр: {saved}. Потеряно: {lost} или больше. Повреждённый файл сохранён как {path}.</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Latest wins</source>
        <translation>Последние победы</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>So row {row}, column {column} is a mine.</source>
        <translation>Значит, в клетке (строка&#xa0;{row}, столбец&#xa0;{column}) мина.</translation>
    </message>
    <message>
        <source>So row {row}, column {column} is safe, and its flag is wrong.</source>
        <translation>Значит, клетка (строка&#xa0;{row}, столбец&#xa0;{column}) безопасна, а флажок на ней неверный.</translation>
    </message>
    <message>
        <source>So row {row}, column {column} is safe.</source>
        <translation>Значит, клетка (строка&#xa0;{row}, столбец&#xa0;{column}) безопасна.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>Во всех оставшихся закрытых клетках мины. Поставьте на них флажки.</translation>
    </message>
    <message>
        <source>No cell is certain to be safe, so you have to guess. The safest is row {row}, column {column}, where the chance of a mine is {risk}.</source>
        <translation>Точно безопасных клеток нет, придётся угадывать. Самая надёжная — строка&#xa0;{row}, столбец&#xa0;{column}: вероятность мины {risk}.</translation>
    </message>
    <message>
        <source>This position is too tangled to work out. There may still be a safe move.</source>
        <translation>Позиция слишком запутанная, её не просчитать. Возможно, безопасный ход всё же есть.</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>Один из ваших флажков стоит на безопасной клетке.</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>Есть безопасный ход: угадывать не нужно.</translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation>Это была явная мина</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>Можно было не гадать</translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation>Пришлось угадывать</translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation>Флажок стоял неверно</translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation>Слишком запутанно</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>Была другая, безопасная клетка.</translation>
    </message>
    <message>
        <source>No cell was certain to be safe.</source>
        <translation>Точно безопасных клеток не было.</translation>
    </message>
    <message>
        <source>The chord trusted a wrong flag, and so opened a mine.</source>
        <translation>Из-за неверного флажка аккорд открыл мину.</translation>
    </message>
    <message>
        <source>The flag at row {row}, column {column} had no mine.</source>
        <translation>Под флажком (строка&#xa0;{row}, столбец&#xa0;{column}) мины не было.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>Позиция была слишком запутанной, чтобы понять, есть ли безопасная клетка.</translation>
    </message>
    <message>
        <source>The chance of a mine in the cell you opened was {risk}.</source>
        <translation>Вероятность мины в клетке, которую вы открыли, была {risk}.</translation>
    </message>
    <message>
        <source>There was no better choice: that was bad luck.</source>
        <translation>Лучшего хода не было: просто не повезло.</translation>
    </message>
    <message>
        <source>The lowest was {risk}, at row {row}, column {column}.</source>
        <translation>Наименьший риск был {risk}: строка&#xa0;{row}, столбец&#xa0;{column}.</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Сосчитайте оставшиеся мины.</translation>
    </message>
    <message>
        <source>Look at the highlighted numbers.</source>
        <translation>Посмотрите на выделенные цифры.</translation>
    </message>
    <message>
        <source>Start with the {number} at row {row}, column {column}.</source>
        <translation>Начните с цифры {number} (строка&#xa0;{row}, столбец&#xa0;{column}).</translation>
    </message>
    <message>
        <source>See also the {number} at row {row}, column {column}.</source>
        <translation>Посмотрите и на цифру {number} (строка&#xa0;{row}, столбец&#xa0;{column}).</translation>
    </message>
    <message>
        <source>Other numbers settle the marked mines and rule out some cells.</source>
        <translation>По другим цифрам можно найти отмеченные мины и исключить часть клеток.</translation>
    </message>
    <message>
        <source>Your flags on the marked mines are right.</source>
        <translation>Ваши флажки на отмеченных минах стоят верно.</translation>
    </message>
    <message>
        <source>The marked mines follow from the numbers around them.</source>
        <translation>Отмеченные мины можно найти по цифрам вокруг них.</translation>
    </message>
    <message>
        <source>The blank at row {row}, column {column} touches no mine.</source>
        <translation>Рядом с пустой клеткой (строка&#xa0;{row}, столбец&#xa0;{column}) мин нет.</translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} already has its %Ln mine(s): its other neighbours are safe.</source>
        <translation>
            <numerusform>У цифры {number} (строка&#xa0;{row}, столбец&#xa0;{column}) уже есть %Ln мина: остальные её соседи безопасны.</numerusform>
            <numerusform>У цифры {number} (строка&#xa0;{row}, столбец&#xa0;{column}) уже есть %Ln мины: остальные её соседи безопасны.</numerusform>
            <numerusform>У цифры {number} (строка&#xa0;{row}, столбец&#xa0;{column}) уже есть %Ln мин: остальные её соседи безопасны.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} touches only %Ln covered cell(s), which must be mines.</source>
        <translation>
            <numerusform>Рядом с цифрой {number} (строка&#xa0;{row}, столбец&#xa0;{column}) всего %Ln закрытая клетка — значит, там мина.</numerusform>
            <numerusform>Рядом с цифрой {number} (строка&#xa0;{row}, столбец&#xa0;{column}) всего %Ln закрытые клетки — значит, там мины.</numerusform>
            <numerusform>Рядом с цифрой {number} (строка&#xa0;{row}, столбец&#xa0;{column}) всего %Ln закрытых клеток — значит, там мины.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} has only %Ln cell(s) left for its mines.</source>
        <translation>
            <numerusform>У цифры {number} (строка&#xa0;{row}, столбец&#xa0;{column}) осталась всего %Ln клетка для мины.</numerusform>
            <numerusform>У цифры {number} (строка&#xa0;{row}, столбец&#xa0;{column}) осталось всего %Ln клетки для мин.</numerusform>
            <numerusform>У цифры {number} (строка&#xa0;{row}, столбец&#xa0;{column}) осталось всего %Ln клеток для мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the {number} at row {row}, column {column} with the {other_number} at row {other_row}, column {other_column}.</source>
        <translation>Сравните цифру {number} (строка&#xa0;{row}, столбец&#xa0;{column}) с цифрой {other_number} (строка&#xa0;{other_row}, столбец&#xa0;{other_column}).</translation>
    </message>
    <message numerus="yes">
        <source>Besides its known mines, the first number allows just %Ln in the shared cells.</source>
        <translation>
            <numerusform>Кроме уже известных мин, первая цифра допускает в общих клетках только %Ln мину.</numerusform>
            <numerusform>Кроме уже известных мин, первая цифра допускает в общих клетках только %Ln мины.</numerusform>
            <numerusform>Кроме уже известных мин, первая цифра допускает в общих клетках только %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number allows just %Ln mine(s) in the cells they share.</source>
        <translation>
            <numerusform>Первая цифра допускает в их общих клетках только %Ln мину.</numerusform>
            <numerusform>Первая цифра допускает в их общих клетках только %Ln мины.</numerusform>
            <numerusform>Первая цифра допускает в их общих клетках только %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The second needs %Ln more, so its remaining cells are mines.</source>
        <translation>
            <numerusform>Второй нужна ещё %Ln мина — значит, в её оставшейся клетке мина.</numerusform>
            <numerusform>Второй нужны ещё %Ln мины — значит, в остальных её клетках мины.</numerusform>
            <numerusform>Второй нужно ещё %Ln мин — значит, в остальных её клетках мины.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number has room for only %Ln mine(s) outside the cells they share.</source>
        <translation>
            <numerusform>Вне общих клеток у первой цифры есть место только для %Ln мины.</numerusform>
            <numerusform>Вне общих клеток у первой цифры есть место только для %Ln мин.</numerusform>
            <numerusform>Вне общих клеток у первой цифры есть место только для %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the shared cells hold %Ln mine(s).</source>
        <translation>
            <numerusform>Значит, в общих клетках %Ln мина.</numerusform>
            <numerusform>Значит, в общих клетках %Ln мины.</numerusform>
            <numerusform>Значит, в общих клетках %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number can only have its %Ln mine(s) in the cells they share.</source>
        <translation>
            <numerusform>Первой цифре нужна %Ln мина, и место для неё есть только в общих клетках.</numerusform>
            <numerusform>Первой цифре нужны %Ln мины, и место для них есть только в общих клетках.</numerusform>
            <numerusform>Первой цифре нужно %Ln мин, и место для них есть только в общих клетках.</numerusform>
        </translation>
    </message>
    <message>
        <source>With its known mines, that is all the second needs: its other neighbours are safe.</source>
        <translation>Вместе с уже известными минами второй цифре этого хватает: остальные её соседи безопасны.</translation>
    </message>
    <message>
        <source>That is all the second needs: its other neighbours are safe.</source>
        <translation>Второй цифре этого хватает: остальные её соседи безопасны.</translation>
    </message>
    <message>
        <source>Wherever the other mines went, a highlighted number would be wrong.</source>
        <translation>Как ни расставь остальные мины, одна из выделенных цифр не сойдётся.</translation>
    </message>
    <message>
        <source>Follow the highlighted numbers from there, and the {number} at row {row}, column {column} gets too many mines.</source>
        <translation>Пройдите оттуда по выделенным цифрам — и у цифры {number} (строка&#xa0;{row}, столбец&#xa0;{column}) окажется слишком много мин.</translation>
    </message>
    <message>
        <source>Follow the highlighted numbers from there, and the {number} at row {row}, column {column} gets too few mines.</source>
        <translation>Пройдите оттуда по выделенным цифрам — и цифре {number} (строка&#xa0;{row}, столбец&#xa0;{column}) не хватит мин.</translation>
    </message>
    <message>
        <source>This takes all the numbers together, and the count of mines.</source>
        <translation>Здесь нужно учесть все цифры сразу и общее число мин.</translation>
    </message>
    <message>
        <source>Every mine on the board is accounted for.</source>
        <translation>Все мины на поле уже найдены.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln mine(s) left besides the known ones.</source>
        <translation>
            <numerusform>Кроме известных, осталась ещё %Ln мина.</numerusform>
            <numerusform>Кроме известных, осталось ещё %Ln мины.</numerusform>
            <numerusform>Кроме известных, осталось ещё %Ln мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then the numbers would call for more mines than that, or fewer.</source>
        <translation>Тогда цифрам понадобилось бы больше или меньше мин, чем осталось.</translation>
    </message>
    <message>
        <source>The highlighted numbers need that many, so no other cell can have one.</source>
        <translation>Ровно столько нужно выделенным цифрам, поэтому в других клетках мин нет.</translation>
    </message>
    <message>
        <source>That many cannot fit in the other covered cells.</source>
        <translation>Столько мин в других закрытых клетках не поместится.</translation>
    </message>
    <message>
        <source>Suppose that row {row}, column {column} were a mine.</source>
        <translation>Допустим, в клетке (строка&#xa0;{row}, столбец&#xa0;{column}) мина.</translation>
    </message>
    <message>
        <source>Suppose that row {row}, column {column} were safe.</source>
        <translation>Допустим, клетка (строка&#xa0;{row}, столбец&#xa0;{column}) безопасна.</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>Играть отс&amp;юда</translation>
    </message>
    <message>
        <source>C&amp;lose the replay</source>
        <translation>&amp;Закрыть запись</translation>
    </message>
    <message>
        <source>Moment of the replay</source>
        <translation>Момент записи</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Replay: won in {time}</source>
        <translation>Запись: победа за {time}</translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation>Запись: поражение через {time}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Запись</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>Смотреть эту &amp;игру</translation>
    </message>
    <message>
        <source>Pre&amp;vious Move</source>
        <translation>Пре&amp;дыдущий ход</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>С&amp;ледующий ход</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Играть отс&amp;юда</translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation>&amp;Закрыть запись</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>С&amp;мотреть</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>П&amp;ереиграть</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Вы проиграли</translation>
    </message>
    <message>
        <source>★ New best</source>
        <translation>★ Рекорд</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>Тренировка не идёт в рекорды</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>You won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Запись</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keys…</source>
        <translation>К&amp;лавиши…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <comment>a button</comment>
        <translation>&amp;Клавиши…</translation>
    </message>
</context>
<context>
    <name>SolverQuery</name>
    <message>
        <source>The solver stopped unexpectedly. Please try again.</source>
        <translation>Расчёт неожиданно прервался. Попробуйте ещё раз.</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Mut&amp;e</source>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Звуковые эффекты</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>&amp;Эффекты</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>Громкость эффектов</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Музыка</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>Громкость музыки</translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation>&amp;Без звука</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation>Звука нет: не удалось загрузить мультимедийную библиотеку Qt.</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>Звука нет: аудиоустройство не найдено.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>revealed mine</source>
        <translation>показанная мина</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>закрыто</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>флажок</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>знак вопроса</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>hidden number</source>
        <translation>скрытая цифра</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>мина</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>взорванная мина</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>неверный флажок</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>край</translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation>исходная первая клетка</translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation>вероятность мины {number}%</translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation>{content}, строка {row}, столбец {column}</translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation>Сверху: {above}. Слева: {left}. Справа: {right}. Снизу: {below}.</translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>{content} %Ln раз</numerusform>
            <numerusform>{content} %Ln раза</numerusform>
            <numerusform>{content} %Ln раз</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation>Строка {row}, со столбца {column}: {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>%Ln лишний флажок.</numerusform>
            <numerusform>%Ln лишних флажка.</numerusform>
            <numerusform>%Ln лишних флажков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>Осталась %Ln мина.</numerusform>
            <numerusform>Осталось %Ln мины.</numerusform>
            <numerusform>Осталось %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>Осталась %Ln секунда.</numerusform>
            <numerusform>Осталось %Ln секунды.</numerusform>
            <numerusform>Осталось %Ln секунд.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>Прошла %Ln секунда.</numerusform>
            <numerusform>Прошло %Ln секунды.</numerusform>
            <numerusform>Прошло %Ln секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation>Поле, {size}</translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>Открыта %Ln клетка.</numerusform>
            <numerusform>Открыто %Ln клетки.</numerusform>
            <numerusform>Открыто %Ln клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation>Флажок поставлен.</translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation>Знак вопроса поставлен.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>Метка снята.</translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>Вы задели %Ln мину.</numerusform>
            <numerusform>Вы задели %Ln мины.</numerusform>
            <numerusform>Вы задели %Ln мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Без изменений.</translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation>На этой клетке флажок. Сначала снимите его.</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>Ничего не открылось.</translation>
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
        <translation>Сохранённой игры нет.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Секунду…</translation>
    </message>
    <message>
        <source>&amp;Mods…</source>
        <translation>&amp;Моды…</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>Статисти&amp;ка</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>Н&amp;астройки</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>Откройте все клетки, где нет мин.</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>&amp;Новичок</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>&amp;Любитель</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>&amp;Эксперт</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>Св&amp;оё поле…</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>Рекорда пока нет</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>Про&amp;должить</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation>Не удалось запустить qtmines.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>С&amp;татистика…</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Вид игры</translation>
    </message>
    <message>
        <source>Only games won without &amp;flags</source>
        <translation>Только победы без &amp;флажков</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>&amp;Обзор</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Прогресс</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Смотреть</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>П&amp;ереиграть</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>О&amp;чистить…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>So far there are only practice games, which do not count. Play a new board without hints to begin your statistics.</source>
        <translation>Пока есть только тренировки, а они не в счёт. Сыграйте на новом поле без подсказок, и статистика появится.</translation>
    </message>
    <message>
        <source>No games yet. Finish one, and your best times, streaks and replays will be here.</source>
        <translation>Игр пока нет. Закончите хотя бы одну — и здесь появятся ваши рекорды, серии побед и записи.</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Экспорт истории</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Файлы CSV</translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation>История экспортирована.</translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation>Удалить всю статистику и записи?</translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation>Резервная копия сохранится.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation>История очищена. Резервная копия здесь:</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Не получилось.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won in {time}</source>
        <translation>Победа за {time}</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Время вышло</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Вы попали на мину</translation>
    </message>
    <message>
        <source>★ Your first win, and your best time</source>
        <translation>★ Ваша первая победа и первый рекорд</translation>
    </message>
    <message>
        <source>★ New best time, by {gap}</source>
        <translation>★ Новый рекорд, быстрее на {gap}</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>Место {rank} из {wins} среди ваших побед, на {gap} хуже рекорда</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>тренировка</translation>
    </message>
    <message>
        <source>Flag mode: a click places a flag. Switch it off to open cells.</source>
        <translation>Режим флажков: щелчок ставит флажок. Выключите его, чтобы открывать клетки.</translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation>Кольцом отмечена исходная первая клетка.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation>Щелчок открывает клетку. Правая кнопка ставит флажок.</translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation>Остались только мины. Отметьте их флажками, чтобы победить.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>задета %Ln мина</numerusform>
            <numerusform>задето %Ln мины</numerusform>
            <numerusform>задето %Ln мин</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s) used</source>
        <translation>
            <numerusform>%Ln подсказка</numerusform>
            <numerusform>%Ln подсказки</numerusform>
            <numerusform>%Ln подсказок</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>Режим флажков</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Боковая панель</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>Осталось мин</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
</context>
<context>
    <name>WaitPage</name>
    <message>
        <source>C&amp;ancel</source>
        <translation>Отмен&amp;а</translation>
    </message>
    <message>
        <source>Making a board without guessing…</source>
        <translation>Создаём поле без угадывания…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Своё поле</translation>
    </message>
    <message>
        <source>{mod} {seconds} s</source>
        <translation>{mod} {seconds} с</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln мина</numerusform>
            <numerusform>{width} × {height}, %Ln мины</numerusform>
            <numerusform>{width} × {height}, %Ln мин</numerusform>
        </translation>
    </message>
    <message>
        <source>safe first click</source>
        <translation>безопасный первый ход</translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation>первый ход без защиты</translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation>без угадывания</translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation>без угадывания, простая логика</translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation>без угадывания, средняя логика</translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation>без угадывания, сложная логика</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} с</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>Рекорд: {time}</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Крупнее</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Мельче</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Обычный размер</translation>
    </message>
</context>
</TS>
