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
    <name>Analysis</name>
    <message>
        <source>Analysis</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>This is help, so your game sets no best time.</source>
        <translation>Это помощь, поэтому ваша игра не идёт в рекорды.</translation>
    </message>
    <message>
        <source>This position does not say how many mines the board has. Enter the total.</source>
        <translation>В этой позиции не сказано, сколько мин на поле. Введите их общее число.</translation>
    </message>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>Логика даёт %Ln безопасную клетку.</numerusform>
            <numerusform>Логика даёт %Ln безопасные клетки.</numerusform>
            <numerusform>Логика даёт %Ln безопасных клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every covered cell is a mine.</source>
        <translation>Во всех закрытых клетках мины.</translation>
    </message>
    <message>
        <source>{guess} has a star.</source>
        <translation>{guess} — под звёздочкой.</translation>
    </message>
    <message>
        <source>The numbers do not fit this total of mines.</source>
        <translation>Цифры не сходятся с таким числом мин.</translation>
    </message>
    <message>
        <source>The number at {place} contradicts the cells around it.</source>
        <translation>Цифра ({place}) противоречит клеткам вокруг.</translation>
    </message>
    <message>
        <source>&amp;Analyse (Try Things on a Spare Board)</source>
        <translation>&amp;Анализ (пробы на копии)</translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>&amp;Mines in all:</source>
        <translation>Всего &amp;мин:</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>&amp;Объяснить</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>Веро&amp;ятности</translation>
    </message>
    <message>
        <source>Play &amp;this board</source>
        <translation>Сыграть на этом &amp;поле</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Отм&amp;енить</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. Drag to fill many.</source>
        <translation>Щёлкните по клетке или нажмите от 0 до 8, чтобы задать цифру. Правая кнопка ставит флажок или закрывает клетку. Протяните, чтобы заполнить несколько.</translation>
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
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>Поля дня</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Играть</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>С&amp;мотреть</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>&amp;Копировать результат</translation>
    </message>
    <message>
        <source>★ won on the day   ☆ won later   × tried</source>
        <translation>★ выиграно в свой день   ☆ выиграно позже   × были попытки</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>today</source>
        <translation>сегодня</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%Ln day(s) in the last four weeks</source>
        <translation>
            <numerusform>%Ln день за последние четыре недели</numerusform>
            <numerusform>%Ln дня за последние четыре недели</numerusform>
            <numerusform>%Ln дней за последние четыре недели</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Your speed over time</source>
        <translation>Ваш темп по ходу игры</translation>
    </message>
    <message>
        <source>Timeline. Left and Right go from mark to mark.</source>
        <translation>Шкала времени. Стрелки влево и вправо ведут от метки к метке.</translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message>
        <source>This Is Me</source>
        <translation>Это я</translation>
    </message>
    <message>
        <source>Tick your own names. Their games are then shown together with the ones played here, and drills are made from their mistakes.</source>
        <translation>Отметьте свои имена. Их игры будут показаны вместе с сыгранными здесь, а из их ошибок получатся задачи.</translation>
    </message>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name} (%Ln игра)</numerusform>
            <numerusform>{name} (%Ln игры)</numerusform>
            <numerusform>{name} (%Ln игр)</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без имени</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Hide the clock &amp;until the game ends</source>
        <translation>Скрывать &amp;часы до конца игры</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Объяснить</translation>
    </message>
    <message>
        <source>Explain: a Step &amp;Back</source>
        <translation>Объяснить: шаг &amp;назад</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>&amp;Показать мину</translation>
    </message>
    <message>
        <source>&amp;Probabilities (Chance of a Mine)</source>
        <translation>&amp;Вероятности (шанс мины)</translation>
    </message>
    <message>
        <source>No c&amp;oach while a best time is at stake</source>
        <translation>&amp;Без тренера в игре на рекорд</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>Вы уже нашли все мины.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>Сначала откройте клетку. Тогда можно будет показать мину.</translation>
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
    <name>Comparison</name>
    <message>
        <source>{value}, usually {usual}</source>
        <translation>{value}, обычно {usual}</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>&amp;Live Counters…</source>
        <translation>С&amp;чётчики в игре…</translation>
    </message>
</context>
<context>
    <name>CountersDialog</name>
    <message>
        <source>Live Counters</source>
        <translation>Счётчики в игре</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>В любой игре</translation>
    </message>
    <message>
        <source>Only in practice and replays</source>
        <translation>Только в тренировке и записях</translation>
    </message>
    <message>
        <source>The counters on the right would give away something about the mines.</source>
        <translation>Счётчики справа выдали бы кое-что о минах.</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>done</source>
        <translation>пройден</translation>
    </message>
    <message>
        <source>up next</source>
        <translation>следующий</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Урок {number} из {count}</translation>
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
        <source>Place or remove a flag</source>
        <translation>Поставить или снять флажок</translation>
    </message>
    <message>
        <source>Open the cell, or those around a number</source>
        <translation>Открыть клетку или соседей цифры</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Шаг влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Шаг вправо</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Шаг вверх</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Шаг вниз</translation>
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
        <source>Jump up</source>
        <translation>Прыжок вверх</translation>
    </message>
    <message>
        <source>Jump down</source>
        <translation>Прыжок вниз</translation>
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
        <source>Difficulty:</source>
        <translation>Сложность:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Играть</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Очень легко</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложно</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Очень сложно</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>Почти одна удача</translation>
    </message>
    <message>
        <source>No more mines fit</source>
        <translation>Больше мин не поместится</translation>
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
        <source>&amp;Name:</source>
        <translation>&amp;Название:</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Your result is copied. Paste it into a chat.</source>
        <translation>Результат скопирован. Вставьте его в чат.</translation>
    </message>
    <message>
        <source>This win is no longer in your history.</source>
        <translation>Этой победы больше нет в истории.</translation>
    </message>
    <message>
        <source>Won later in {time}</source>
        <translation>Выиграно позже за {time}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Выиграно за {time}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Идёт игра</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Пока не выиграно</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Пока не сыграно</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>с помощью</translation>
    </message>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>%Ln попытка</numerusform>
            <numerusform>%Ln попытки</numerusform>
            <numerusform>%Ln попыток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Серия: %Ln день</numerusform>
            <numerusform>Серия: %Ln дня</numerusform>
            <numerusform>Серия: %Ln дней</numerusform>
        </translation>
    </message>
    <message>
        <source>won later</source>
        <translation>выиграно позже</translation>
    </message>
    <message>
        <source>qtmines daily board {date}</source>
        <translation>qtmines, поле дня {date}</translation>
    </message>
</context>
<context>
    <name>DailyBoards</name>
    <message>
        <source>Toda&amp;y’s Board</source>
        <translation>Пол&amp;е на сегодня</translation>
    </message>
    <message>
        <source>Ca&amp;lendar of Daily Boards…</source>
        <translation>&amp;Календарь полей дня…</translation>
    </message>
</context>
<context>
    <name>DailyCards</name>
    <message>
        <source>There is none for this year.</source>
        <translation>Для этого года полей нет.</translation>
    </message>
    <message>
        <source>Toda&amp;y’s board</source>
        <translation>&amp;Поле на сегодня</translation>
    </message>
    <message>
        <source>Cal&amp;endar</source>
        <translation>Кал&amp;ендарь</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>Прошлые дни</translation>
    </message>
</context>
<context>
    <name>DailyGame</name>
    <message>
        <source>You have won this board in {time}. That result stands.</source>
        <translation>Вы уже выиграли это поле за {time}. Этот результат остаётся в силе.</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>C&amp;opy result</source>
        <translation>&amp;Копировать результат</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>П&amp;ереиграть</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Почему?</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>С&amp;мотреть</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>К&amp;алендарь</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>Your first win, in {time}, stays the day’s result.</source>
        <translation>Результатом дня остаётся первая победа за {time}.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>Победа за %Ln попытку.</numerusform>
            <numerusform>Победа за %Ln попытки.</numerusform>
            <numerusform>Победа за %Ln попыток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days do not count towards your streak.</source>
        <translation>Прошлые дни не идут в серию.</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>Это %Ln день подряд!</numerusform>
            <numerusform>Это %Ln дня подряд!</numerusform>
            <numerusform>Это %Ln дней подряд!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new day’s board is ready!</source>
        <translation>Поле нового дня уже готово!</translation>
    </message>
    <message>
        <source>Come back tomorrow!</source>
        <translation>Возвращайтесь завтра!</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>&amp;Details for Experts</source>
        <translation>По&amp;дробности для опытных</translation>
    </message>
    <message>
        <source>&amp;Details for experts, all through the game</source>
        <translation>По&amp;дробности для опытных, во всей игре</translation>
    </message>
    <message>
        <source>Details are on.</source>
        <translation>Подробности включены.</translation>
    </message>
    <message>
        <source>Details are off.</source>
        <translation>Подробности выключены.</translation>
    </message>
</context>
<context>
    <name>Dimming</name>
    <message>
        <source>Di&amp;m the numbers that have all their flags</source>
        <translation>&amp;Приглушать цифры, у которых стоят все флажки</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>From one of your own games</source>
        <translation>Из вашей игры</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Показать</translation>
    </message>
    <message>
        <source>&amp;Another round</source>
        <translation>&amp;Ещё раунд</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>Ne&amp;xt drill</source>
        <translation>С&amp;ледующая задача</translation>
    </message>
    <message>
        <source>Sp&amp;rint</source>
        <translation>Сп&amp;ринт</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>Задача {number} из {count}</translation>
    </message>
    <message>
        <source>Round complete</source>
        <translation>Раунд окончен</translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Откройте %Ln безопасную клетку.</numerusform>
            <numerusform>Откройте %Ln безопасные клетки.</numerusform>
            <numerusform>Откройте %Ln безопасных клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>You solved {solved} of {count}.</source>
        <translation>Вы решили {solved} из {count}.</translation>
    </message>
    <message>
        <source>Drill {number} was right!</source>
        <translation>Задача {number} решена верно!</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Time a drill</source>
        <translation>На задачу</translation>
    </message>
</context>
<context>
    <name>DrillRound</name>
    <message>
        <source>Drills</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>This position has no safe cell that fits in a drill.</source>
        <translation>В этой позиции нет безопасной клетки, подходящей для задачи.</translation>
    </message>
    <message>
        <source>The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell.</source>
        <translation>Вероятность мины в клетке с кольцом была {risk}. «Далее» покажет безопасную клетку.</translation>
    </message>
    <message>
        <source>That is a mine. Press Next to see a safe cell.</source>
        <translation>Это мина. «Далее» покажет безопасную клетку.</translation>
    </message>
    <message>
        <source>&amp;End the round</source>
        <translation>Зако&amp;нчить раунд</translation>
    </message>
    <message>
        <source>&amp;Skip the answer</source>
        <translation>&amp;Пропустить ответ</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Не решено</translation>
    </message>
</context>
<context>
    <name>DrillStatistics</name>
    <message>
        <source>Drills by pattern</source>
        <translation>Задачи по шаблонам</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Раньше</translation>
    </message>
    <message>
        <source>8 to 30 days ago</source>
        <translation>8–30 дней назад</translation>
    </message>
    <message>
        <source>1 to 7 days ago</source>
        <translation>1–7 дней назад</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>No drills yet. Try a round, from the Coach menu.</source>
        <translation>Задач пока не было. Начните раунд из меню «Тренер».</translation>
    </message>
    <message>
        <source>The share that you solved, the mean time, and the number of drills.</source>
        <translation>Доля решённых, среднее время и число задач.</translation>
    </message>
</context>
<context>
    <name>Drilling</name>
    <message>
        <source>No drill could be made. Please try again.</source>
        <translation>Не удалось создать задачу. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Секунду…</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>Сначала откройте клетку. Тогда появятся цифры, по которым можно рассуждать.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>Во всех оставшихся закрытых клетках мины. Поставьте на них флажки.</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>Есть безопасный ход: угадывать не нужно.</translation>
    </message>
    <message>
        <source>Learn to &amp;play</source>
        <translation>&amp;Уроки игры</translation>
    </message>
    <message>
        <source>Finding a safe cell</source>
        <translation>Ищем безопасную клетку</translation>
    </message>
    <message>
        <source>Finding a mine</source>
        <translation>Ищем мину</translation>
    </message>
    <message>
        <source>The numbers show where a mine is.</source>
        <translation>По цифрам видно, где мина.</translation>
    </message>
    <message>
        <source>Your move: take the crossed flag off.</source>
        <translation>Ваш ход: снимите зачёркнутый флажок.</translation>
    </message>
    <message>
        <source>Find a &amp;safe cell instead</source>
        <translation>Сразу к &amp;ходу</translation>
    </message>
    <message>
        <source>The numbers show another mine.</source>
        <translation>По цифрам видна ещё одна мина.</translation>
    </message>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>В «Честной игре» вынужденная догадка не ведёт к проигрышу.</translation>
    </message>
    <message>
        <source>Your move: open a cell that is marked green.</source>
        <translation>Ваш ход: откройте клетку, отмеченную зелёным.</translation>
    </message>
    <message>
        <source>Your move: put a flag on a cell that is marked red.</source>
        <translation>Ваш ход: поставьте флажок на красную клетку.</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Неверный флажок</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>Один из ваших флажков стоит на безопасной клетке.</translation>
    </message>
    <message>
        <source>Try to find it, or go on to see where to look.</source>
        <translation>Поищите сами или идите дальше, чтобы узнать, куда смотреть.</translation>
    </message>
    <message>
        <source>A right-click does that.</source>
        <translation>Это делается правой кнопкой.</translation>
    </message>
    <message>
        <source>&amp;Suggest a guess</source>
        <translation>&amp;Предложить догадку</translation>
    </message>
</context>
<context>
    <name>FairOffer</name>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>В «Честной игре» вынужденная догадка не ведёт к проигрышу.</translation>
    </message>
    <message>
        <source>Play with F&amp;air</source>
        <translation>&amp;Честная игра</translation>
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
        <source>&amp;Copy the Board as Text</source>
        <translation>&amp;Копировать поле как текст</translation>
    </message>
    <message>
        <source>Copy This &amp;Board for a Friend</source>
        <translation>Поделиться &amp;полем (копировать код)</translation>
    </message>
    <message>
        <source>P&amp;aste a Board or Challenge</source>
        <translation>Вст&amp;авить поле или вызов</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Kind of game</source>
        <translation>Вид игры</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Чьи игры</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Only wins without &amp;flags</source>
        <translation>Только победы &amp;без флажков</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Все виды</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Все мои игры</translation>
    </message>
    <message>
        <source>All imported games</source>
        <translation>Все импортированные игры</translation>
    </message>
    <message>
        <source>Imported: {player}</source>
        <translation>Импорт: {player}</translation>
    </message>
    <message>
        <source>Imported, with no name</source>
        <translation>Импорт, без имени</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Сыграны здесь</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Всё время</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>За 7 дней</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>За 30 дней</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Игра «Сапёр». С файлом или любым игровым параметром сразу открывается поле.</translation>
    </message>
    <message>
        <source>a board to play, a replay to watch, or a position to analyse</source>
        <translation>поле для игры, запись для просмотра или позиция для анализа</translation>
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
        <source>play today’s board</source>
        <translation>сыграть сегодняшнее поле</translation>
    </message>
    <message>
        <source>race a replay on its own board</source>
        <translation>устроить гонку с записью на её поле</translation>
    </message>
    <message>
        <source>go on with the lessons</source>
        <translation>продолжить уроки</translation>
    </message>
    <message>
        <source>start a round of drills</source>
        <translation>начать раунд задач</translation>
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
        <source>S&amp;tatistics</source>
        <translation>Статисти&amp;ка</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>&amp;Главный экран</translation>
    </message>
    <message>
        <source>Back t&amp;o the board</source>
        <translation>Наза&amp;д к полю</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Переиграть по&amp;ле</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Новая игра</translation>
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
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>В «Прятках» объяснения отключены: они выдали бы цифры.</translation>
    </message>
    <message>
        <source>Stuck? Explain helps.</source>
        <translation>Не видите хода? Нажмите «Объяснить».</translation>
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
        <source>{column}: {value}</source>
        <translation>{column}: {value}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Вердикт</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Лишние догадки</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>You, here</source>
        <translation>Вы, здесь</translation>
    </message>
    <message>
        <source>Opening loss</source>
        <translation>Стартовый проигрыш</translation>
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
        <source>Restart</source>
        <translation>Перезапуск</translation>
    </message>
    <message>
        <source>{result} (with help)</source>
        <translation>{result} (с помощью)</translation>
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
        <source>All results</source>
        <translation>Все итоги</translation>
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
        <source>Restarts</source>
        <translation>Перезапуски</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Под эти фильтры не подходит ни одна игра.</translation>
    </message>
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
        <source>Click a cell to open it. Open every cell that is not a mine to win.</source>
        <translation>Щёлкните по клетке, чтобы открыть её. Откройте все клетки без мин — и вы победили.</translation>
    </message>
    <message>
        <source>Four open cells, and the pointer on a covered one.</source>
        <translation>Четыре открытые клетки и указатель на закрытой.</translation>
    </message>
    <message>
        <source>A number says how many mines are in the eight cells around it.</source>
        <translation>Цифра показывает, сколько мин в восьми клетках вокруг.</translation>
    </message>
    <message>
        <source>A 2, with two mines among the eight cells around it.</source>
        <translation>Цифра 2 и две мины в восьми клетках вокруг неё.</translation>
    </message>
    <message>
        <source>Found a mine? Right-click to put a flag on it.</source>
        <translation>Нашли мину? Поставьте на неё флажок правой кнопкой мыши.</translation>
    </message>
    <message>
        <source>A flag on the only covered cell, with a 1 on every side.</source>
        <translation>Флажок на единственной закрытой клетке, со всех сторон — единицы.</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the other cells around it.</source>
        <translation>Когда у цифры стоят все флажки, щёлкните по ней — и остальные клетки вокруг откроются.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain.</source>
        <translation>Если вы застряли, нажмите «Объяснить».</translation>
    </message>
    <message>
        <source>No right button? Press the flag above the board, and a click places a flag.</source>
        <translation>Нет правой кнопки? Нажмите на флажок над полем, и щелчок будет ставить флажок.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Files that were refused</source>
        <translation>Отклонённые файлы</translation>
    </message>
    <message>
        <source>&amp;This is me…</source>
        <translation>&amp;Это я…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}. Refused: {refused}.</source>
        <translation>Добавлено: {added}. Уже было: {known}. Отклонено: {refused}.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Импорт отменён.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Импорт папки с записями</translation>
    </message>
    <message>
        <source>Add its games to your statistics?</source>
        <translation>Добавить игры из него в статистику?</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>В файле «{name}» %Ln игра.</numerusform>
            <numerusform>В файле «{name}» %Ln игры.</numerusform>
            <numerusform>В файле «{name}» %Ln игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Импортировать</translation>
    </message>
    <message>
        <source>Add Games from Other Programs (&amp;Import)…</source>
        <translation>&amp;Импорт игр из других программ…</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Esc to cancel.</source>
        <translation>Нажмите клавишу для команды «{command}» или Esc для отмены.</translation>
    </message>
    <message>
        <source>Use the Esc key</source>
        <translation>Назначить Esc</translation>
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
    <name>Learning</name>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>&amp;Уроки игры</translation>
    </message>
    <message>
        <source>&amp;Drills (Puzzles)</source>
        <translation>За&amp;дачи</translation>
    </message>
    <message>
        <source>&amp;Sprint (Drills for a Minute)</source>
        <translation>&amp;Спринт (минута задач)</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <comment>a tab</comment>
        <translation>За&amp;дачи</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>&amp;Play a game</source>
        <translation>&amp;Начать игру</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>С&amp;ледующий урок</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>&amp;Объяснить</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>You have finished every lesson!</source>
        <translation>Вы прошли все уроки!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>Дальше: {title}</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Good! Now open all the other safe cells.</source>
        <translation>Отлично! Теперь откройте остальные безопасные клетки.</translation>
    </message>
    <message>
        <source>What a number means</source>
        <translation>Что значит цифра</translation>
    </message>
    <message>
        <source>You opened every cell but the mine, and that is how you win!</source>
        <translation>Вы открыли все клетки, кроме мины. Так и побеждают!</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Флажки</translation>
    </message>
    <message>
        <source>The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.</source>
        <translation>Рядом с цифрой 1 в {a} только одна закрытая клетка. Там её мина: поставьте флажок.</translation>
    </message>
    <message>
        <source>The 2 at {a} touches just two covered cells, so put a flag on both.</source>
        <translation>Рядом с цифрой 2 в {a} только две закрытые клетки. Поставьте флажки на обе.</translation>
    </message>
    <message>
        <source>Flags help you remember where the mines are.</source>
        <translation>Флажки помогают помнить, где мины.</translation>
    </message>
    <message>
        <source>Good! Keep going: flag each mine that you find, and open each safe cell.</source>
        <translation>Отлично! Так и дальше: на мины ставьте флажки, а безопасные клетки открывайте.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Шаблон 1-1</translation>
    </message>
    <message>
        <source>The mine of {a} touches {b} too, and {b} needs only one: open the cell that only {b} touches.</source>
        <translation>Мина {a} стоит и рядом с {b}, а {b} нужна только одна. Откройте клетку, которая рядом только с {b}.</translation>
    </message>
    <message>
        <source>With two 1s that start at an edge, the third cell is safe.</source>
        <translation>Если от края идут две единицы, третья клетка безопасна.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Шаблон 1-2</translation>
    </message>
    <message>
        <source>{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} touches.</source>
        <translation>Для {b} нужны две мины, но рядом с {a} поместится одна. Поставьте флажок на клетку, которая рядом только с {b}.</translation>
    </message>
    <message>
        <source>The other mine of {b} is in the shared cells, so open the cell that only {a} touches.</source>
        <translation>Вторая мина {b} — в общих клетках. Откройте клетку, которая рядом только с {a}.</translation>
    </message>
    <message>
        <source>Past the 2 is a mine, and past the 1 is a safe cell.</source>
        <translation>За двойкой — мина, а за единицей — безопасная клетка.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Шаблон 1-2-1</translation>
    </message>
    <message>
        <source>The cell above the 2 is safe, so open it and the other safe cells.</source>
        <translation>Клетка над двойкой безопасна. Откройте её и другие безопасные клетки.</translation>
    </message>
    <message>
        <source>In 1-2-1, the mines are by the 1s.</source>
        <translation>В 1-2-1 мины стоят напротив единиц.</translation>
    </message>
    <message>
        <source>Open many at once</source>
        <translation>Много клеток сразу</translation>
    </message>
    <message>
        <source>That is quick, but only safe when your flags are right.</source>
        <translation>Это быстро, но безопасно, только если флажки стоят верно.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Шаблон 1-2-2-1</translation>
    </message>
    <message>
        <source>In 1-2-2-1, the mines are by the 2s.</source>
        <translation>В 1-2-2-1 мины стоят напротив двоек.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Скрытые шаблоны</translation>
    </message>
    <message>
        <source>Big numbers often hide small patterns.</source>
        <translation>За большими цифрами часто прячутся простые шаблоны.</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Считаем мины</translation>
    </message>
    <message>
        <source>{a} has its flag, so click the number {a} to open all the green cells at once.</source>
        <translation>У {a} уже есть флажок. Щёлкните по цифре {a}, чтобы открыть все зелёные клетки сразу.</translation>
    </message>
    <message>
        <source>{a} has its flag, so middle-click the number {a} to open all the green cells at once.</source>
        <translation>У {a} уже есть флажок. Щёлкните средней кнопкой по цифре {a}, чтобы открыть все зелёные клетки сразу.</translation>
    </message>
    <message>
        <source>A number counts the mines next to it, so one red cell around {a} is a mine. This board has only one mine, so the green cells are safe: open one.</source>
        <translation>Цифра считает мины рядом с собой: одна красная клетка вокруг {a} — мина. На этом поле всего одна мина, поэтому зелёные клетки безопасны: откройте одну.</translation>
    </message>
    <message>
        <source>Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is the mine: open the green cell.</source>
        <translation>Рядом с пустыми клетками мин нет. Рядом с цифрой 1 в {a} только одна закрытая клетка, там и мина: откройте зелёную клетку.</translation>
    </message>
    <message>
        <source>The 1 at {a} already touches its one mine, so the green cells are safe: open one.</source>
        <translation>У цифры 1 в {a} уже есть её мина. Значит, зелёные клетки безопасны: откройте одну.</translation>
    </message>
    <message>
        <source>Look above the board: one mine is left. {a} and {b} both need it, so flag the cell that they share.</source>
        <translation>Посмотрите над полем: осталась одна мина. Она нужна и {a}, и {b}. Поставьте флажок на их общую клетку.</translation>
    </message>
    <message>
        <source>Now no mine is left, so open all the other cells.</source>
        <translation>Мин больше нет. Откройте все остальные клетки.</translation>
    </message>
    <message>
        <source>To open all around a number: {how}.</source>
        <translation>Чтобы открыть всё вокруг цифры, {how}.</translation>
    </message>
    <message>
        <source>Near the end, look at the counter before you guess.</source>
        <translation>Ближе к концу смотрите на счётчик, прежде чем угадывать.</translation>
    </message>
    <message>
        <source>How to guess</source>
        <translation>Как угадывать</translation>
    </message>
    <message>
        <source>In a real game even a good guess can lose, so guess only when you must.</source>
        <translation>В настоящей игре и хорошая догадка может подвести. Угадывайте, только когда иначе нельзя.</translation>
    </message>
    <message>
        <source>Finding safe cells</source>
        <translation>Ищем безопасные клетки</translation>
    </message>
    <message>
        <source>Now you can play a real game: the first cell is always safe, so start anywhere!</source>
        <translation>Теперь можно сыграть по-настоящему: первая клетка всегда безопасна, начинайте с любой!</translation>
    </message>
    <message>
        <source>A mine is a hidden bomb, and you lose if you open it: start with the safe cell in the ring.</source>
        <translation>Мина — это спрятанная бомба: откроете её — проиграете. Начните с безопасной клетки с кольцом.</translation>
    </message>
    <message>
        <source>The 2 at {a} needs one more flag.</source>
        <translation>Цифре 2 в {a} нужен ещё один флажок.</translation>
    </message>
    <message>
        <source>It works from the other side too: flag the cell that {b} touches and {a} does not.</source>
        <translation>С другой стороны так же: поставьте флажок на клетку, которая рядом с {b}, но не с {a}.</translation>
    </message>
    <message>
        <source>{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell above {a} or {c}.</source>
        <translation>У {a}, {b} и {c} по одному флажку, значит, им ещё нужно 1-2-1: поставьте флажок над {a} или {c}.</translation>
    </message>
    <message>
        <source>No cell is sure. The mine of {a} has five places to hide, and the mine of {b} has only three: guess next to {a}.</source>
        <translation>Точного хода нет. Мина {a} прячется в одной из пяти клеток, а мина {b} — в одной из трёх. Угадывайте рядом с {a}.</translation>
    </message>
    <message>
        <source>click</source>
        <translation>щёлкните</translation>
    </message>
    <message>
        <source>switch flag mode off, and click</source>
        <translation>выключите режим флажков и щёлкните</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>щёлкните правой кнопкой</translation>
    </message>
    <message>
        <source>middle-click</source>
        <translation>щёлкните средней кнопкой</translation>
    </message>
    <message>
        <source>{mouse}, or press {key}</source>
        <translation>{mouse} или нажмите {key}</translation>
    </message>
    <message>
        <source>To open a cell: {how}.</source>
        <translation>Чтобы открыть клетку, {how}.</translation>
    </message>
    <message>
        <source>To flag a cell: {how}.</source>
        <translation>Чтобы поставить флажок, {how}.</translation>
    </message>
    <message>
        <source>To take a flag off, do the same again.</source>
        <translation>Чтобы снять флажок, сделайте то же ещё раз.</translation>
    </message>
    <message>
        <source>To move from cell to cell: {keys}.</source>
        <translation>Переход с клетки на клетку: {keys}.</translation>
    </message>
    <message>
        <source>The arrow keys move from cell to cell.</source>
        <translation>Стрелки переводят с клетки на клетку.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Уроки игры</translation>
    </message>
    <message>
        <source>Start with the ringed cell.</source>
        <translation>Начните с клетки с кольцом.</translation>
    </message>
    <message>
        <source>That cell may be safe, so do not flag it yet. Try another.</source>
        <translation>Тут может и не быть мины, пока не ставьте флажок. Попробуйте другую клетку.</translation>
    </message>
    <message>
        <source>That cell may hide a mine. Nothing is lost: try another.</source>
        <translation>Тут может быть мина. Ничего страшного: попробуйте другую клетку.</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>Тут безопасно</translation>
    </message>
    <message>
        <source>Nothing is lost. Open it, or press Next to see why.</source>
        <translation>Ничего страшного. Откройте её или нажмите «Далее», чтобы узнать почему.</translation>
    </message>
    <message>
        <source>Nothing is lost. Flag it, or press Next to see why.</source>
        <translation>Ничего страшного. Поставьте флажок или нажмите «Далее», чтобы узнать почему.</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>Тут мина</translation>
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
        <source>Translated by an AI, so it may have mistakes.</source>
        <translation>Перевод сделан ИИ, в нём возможны ошибки.</translation>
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
        <source>&amp;Quit (Your Game Is Saved)</source>
        <translation>В&amp;ыход (игра сохранена)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Свернуть</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Закрыть окно</translation>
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
        <source>3BV solved</source>
        <translation>Пройдено 3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Щелчки</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>Щелчков в секунду</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords.</source>
        <translation>Примерно наименьшее число щелчков, чтобы очистить поле с флажками и аккордами.</translation>
    </message>
    <message>
        <source>Clicks/ZiNi</source>
        <translation>Щелчки/ZiNi</translation>
    </message>
    <message>
        <source>Your clicks for each one that ZiNi needs. Lower is better.</source>
        <translation>Ваши щелчки на каждый щелчок ZiNi. Чем меньше, тем лучше.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score from time and 3BV that compares the difficulties. Higher is better.</source>
        <translation>Оценка по времени и 3BV для сравнения уровней сложности. Чем больше, тем лучше.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your 3BV/s. Lower is better.</source>
        <translation>Ваше время, делённое на 3BV/с. Чем меньше, тем лучше.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>How far the pointer went, in cells.</source>
        <translation>Сколько прошёл указатель, в клетках.</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>Без флажков</translation>
    </message>
    <message>
        <source>Whether you played without placing a flag.</source>
        <translation>Сыграли ли вы, не поставив ни одного флажка.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Левые щелчки</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Правые щелчки</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Аккорды</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Лишние щелчки</translation>
    </message>
    <message>
        <source>Clicks that changed nothing, and flags that were removed again.</source>
        <translation>Щелчки, которые ничего не изменили, и флажки, которые потом сняли.</translation>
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
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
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
        <translation>Все фла&amp;жки</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>Поставьте флажки на все мины</translation>
    </message>
    <message>
        <source>F&amp;air</source>
        <translation>&amp;Честная игра</translation>
    </message>
    <message>
        <source>A guess you have to make never loses</source>
        <translation>Вынужденная догадка прощается</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>Моды</translation>
    </message>
    <message>
        <source>&amp;No guessing</source>
        <translation>Без &amp;угадывания</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>Хватит одной логики</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>В начатой игре моды не меняются.</translation>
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
        <source>&amp;Flag Mode (Clicks Place Flags)</source>
        <translation>Режим &amp;флажков (щелчок ставит флажок)</translation>
    </message>
    <message>
        <source>A left &amp;click on a number opens the cells around it</source>
        <translation>&amp;Левый щелчок по числу открывает клетки вокруг</translation>
    </message>
    <message>
        <source>A click on a number flags neigh&amp;bours that must all be mines</source>
        <translation>Щелчок по числу ставит &amp;флажки, если все соседи — мины</translation>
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
        <source>&amp;New Game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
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
        <source>Mo&amp;ds (Extra Rules)…</source>
        <translation>&amp;Моды (особые правила)…</translation>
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
    <name>OrdinaryResult</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>С&amp;мотреть</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>П&amp;ереиграть</translation>
    </message>
    <message>
        <source>Rac&amp;e</source>
        <translation>&amp;Гонка</translation>
    </message>
    <message>
        <source>Drill &amp;this</source>
        <translation>Решить &amp;как задачу</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Почему?</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>Сменить сло&amp;жность</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Why you lost</source>
        <translation>Причины поражений</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Среднее время</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Рекорд времени</translation>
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
        <source>Efficiency</source>
        <translation>Эффективность</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Лишних догадок за игру</translation>
    </message>
    <message>
        <source>Opening losses</source>
        <translation>Стартовые проигрыши</translation>
    </message>
    <message>
        <source>Restarts, not counted</source>
        <translation>Перезапуски, не в счёт</translation>
    </message>
    <message>
        <source>Needless guesses are still being counted.</source>
        <translation>Лишние догадки ещё подсчитываются.</translation>
    </message>
    <message>
        <source>Measure to plot</source>
        <translation>Показатель на графике</translation>
    </message>
    <message>
        <source>Games with help set no times and no win rate.</source>
        <translation>Игры с помощью не идут в рекорды и в долю побед.</translation>
    </message>
    <message>
        <source>No game counts here. Practice and restarts do not.</source>
        <translation>Здесь нет зачётных игр. Тренировки и перезапуски не в счёт.</translation>
    </message>
    <message>
        <source>Choose one kind of game to compare its times.</source>
        <translation>Выберите один вид игры, чтобы сравнить время.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>Последние {count}</translation>
    </message>
    <message>
        <source>Won: {won}  ·  With help: {helped}  ·  Without flags: {flagless}</source>
        <translation>Побед: {won}  ·  С помощью: {helped}  ·  Без флажков: {flagless}</translation>
    </message>
    <message>
        <source>Current streak: {streak}  ·  Longest: {longest}</source>
        <translation>Текущая серия: {streak}  ·  Лучшая: {longest}</translation>
    </message>
    <message>
        <source>{verdict}: {count} ({share})</source>
        <translation>{verdict}: {count} ({share})</translation>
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
    <name>OwnGame</name>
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
        <source>In-Game Menu</source>
        <translation>Меню игры</translation>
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
    <name>Playback</name>
    <message>
        <source>Replay</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Playing.</source>
        <translation>Воспроизведение.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>You won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Вы проиграли</translation>
    </message>
    <message>
        <source>The move has been taken back. This game sets no best time.</source>
        <translation>Ход отменён. Эта игра не идёт в рекорды.</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot: {measure}</source>
        <translation>График: {measure}</translation>
    </message>
    <message>
        <source>Left and Right choose a game, and Enter opens it.</source>
        <translation>Стрелки влево и вправо выбирают игру, Enter открывает её.</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>Для графика пока нет данных.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} с</translation>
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
        <source>Just before the fatal move.</source>
        <translation>Перед роковым ходом.</translation>
    </message>
    <message>
        <source>Cells far from the numbers: {figure}% chance of a mine.</source>
        <translation>В клетках вдали от цифр вероятность мины {figure}%.</translation>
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
        <source>{format} cannot hold a board with a side over 255.</source>
        <translation>В {format} нельзя сохранить поле со стороной больше 255.</translation>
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
        <source>This is not a replay of a known format.</source>
        <translation>Это не запись игры известного формата.</translation>
    </message>
    <message>
        <source>This file is a set of games. Import it, and then choose one from the history.</source>
        <translation>В этом файле набор игр. Импортируйте его, а затем выберите игру в истории.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because its mines moved in play.</source>
        <translation>Гонка с этой игрой невозможна: её мины перемещались во время игры.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because no safe cell was opened in it.</source>
        <translation>Гонка с этой игрой невозможна: в ней не открыто ни одной безопасной клетки.</translation>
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
        <source>Line {line}: the total of mines needs a whole number, like “mines: 99”.</source>
        <translation>Строка {line}: общее число мин должно быть целым, например «mines: 99».</translation>
    </message>
    <message>
        <source>Line {line}: a second total of mines, after line {first}. A file has one position.</source>
        <translation>Строка {line}: общее число мин уже указано в строке {first}. В файле может быть только одна позиция.</translation>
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
        <source>There is no daily board for {day}: the years are {first} to {last}.</source>
        <translation>Для {day} нет поля дня: доступны годы с {first} по {last}.</translation>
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
        <source>EVF cannot hold a game with mods: {mods}.</source>
        <translation>В EVF нельзя сохранить игру с модами: {mods}.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game in which the coach revealed a mine.</source>
        <translation>В EVF нельзя сохранить игру, где тренер показал мину.</translation>
    </message>
    <message>
        <source>The board should have {expected} rows, but has {found}.</source>
        <translation>Рядов на поле должно быть {expected}, а их {found}.</translation>
    </message>
    <message>
        <source>Row {row} should have {expected} cells, but has {found}.</source>
        <translation>Клеток в ряду {row} должно быть {expected}, а их {found}.</translation>
    </message>
    <message>
        <source>Row {row}: “{symbol}” is not a cell.</source>
        <translation>Ряд {row}: «{symbol}» — не клетка.</translation>
    </message>
    <message>
        <source>This board has neither a [view] nor a [real] section.</source>
        <translation>У этого поля нет ни раздела [view], ни раздела [real].</translation>
    </message>
    <message>
        <source>The name must end in one of these: {suffixes}</source>
        <translation>Имя должно иметь одно из расширений: {suffixes}</translation>
    </message>
    <message>
        <source>No cell was opened in this game.</source>
        <translation>В этой игре не открыто ни одной клетки.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>Не удалось прочитать папку: {reason}.</translation>
    </message>
    <message>
        <source>The import stopped unexpectedly.</source>
        <translation>Импорт неожиданно прервался.</translation>
    </message>
    <message>
        <source>A game could not be saved: {cause}</source>
        <translation>Не удалось сохранить игру: {cause}</translation>
    </message>
    <message>
        <source>This challenge is from a newer version of qtmines.</source>
        <translation>Этот вызов создан в более новой версии qtmines.</translation>
    </message>
    <message>
        <source>This challenge is mistyped or cut short. Copy the whole of it again.</source>
        <translation>В вызове опечатка, или он обрезан. Скопируйте его целиком ещё раз.</translation>
    </message>
    <message>
        <source>The file has too many games: the limit is {limit}.</source>
        <translation>В файле слишком много игр: предел — {limit}.</translation>
    </message>
    <message>
        <source>There is no game in this file.</source>
        <translation>В этом файле нет ни одной игры.</translation>
    </message>
    <message>
        <source>This board link is mistyped or cut short: its mines do not fit its size.</source>
        <translation>В ссылке на поле опечатка, или она неполная: мины не соответствуют размеру.</translation>
    </message>
    <message>
        <source>This list of rows is cut short or mistyped.</source>
        <translation>Этот список рядов неполный, или в нём опечатка.</translation>
    </message>
    <message>
        <source>The board is too large: the limit is {limit}×{limit}.</source>
        <translation>Поле слишком большое: предел — {limit}×{limit}.</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games recovered: {saved}. Not recovered: {lost}. The damaged file has been kept as {path}.</source>
        <translation>История была повреждена и теперь восстановлена. Спасено игр: {saved}. Потеряно: {lost}. Повреждённый файл сохранён как {path}.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. Not recovered: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>Часть истории пропала, остальное восстановлено. Спасено игр: {saved}. Потеряно: {lost} или больше. Повреждённый файл сохранён как {path}.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>One number</source>
        <translation>Одна цифра</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Две цифры</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Несколько цифр</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Подсчёт мин</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Два шага</translation>
    </message>
    <message>
        <source>Three or more steps</source>
        <translation>Три шага и больше</translation>
    </message>
    <message>
        <source>The {name} pattern, not counting known mines</source>
        <translation>Шаблон {name}, не считая известных мин</translation>
    </message>
    <message>
        <source>The {name} pattern</source>
        <translation>Шаблон {name}</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Сосчитайте оставшиеся мины.</translation>
    </message>
    <message>
        <source>Look at {numbers}.</source>
        <translation>Посмотрите на {numbers}.</translation>
    </message>
    <message>
        <source>Look at {numbers}, and count the mines that are left.</source>
        <translation>Посмотрите на {numbers} и сосчитайте оставшиеся мины.</translation>
    </message>
    <message>
        <source>The crossed flag is wrong.</source>
        <translation>Зачёркнутый флажок стоит неверно.</translation>
    </message>
    <message>
        <source>Other numbers have already settled the marked cells.</source>
        <translation>Отмеченные клетки уже ясны по другим цифрам.</translation>
    </message>
    <message>
        <source>Other numbers have already shown the marked mines.</source>
        <translation>Отмеченные мины уже найдены по другим цифрам.</translation>
    </message>
    <message>
        <source>{a} touches no mine, so its cells are safe.</source>
        <translation>Рядом с {a} нет мин, значит, клетки вокруг безопасны.</translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>Рядом с {a} только %Ln мина, и она найдена, значит, остальные клетки вокруг безопасны.</numerusform>
            <numerusform>Рядом с {a} только %Ln мины, и они найдены, значит, остальные клетки вокруг безопасны.</numerusform>
            <numerusform>Рядом с {a} только %Ln мин, и они найдены, значит, остальные клетки вокруг безопасны.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>Рядом с {a} ещё %Ln мина, и закрытых клеток осталось столько же, значит, там мины.</numerusform>
            <numerusform>Рядом с {a} ещё %Ln мины, и закрытых клеток осталось столько же, значит, там мины.</numerusform>
            <numerusform>Рядом с {a} ещё %Ln мин, и закрытых клеток осталось столько же, значит, там мины.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>Рядом с {a} %Ln мина и столько же закрытых клеток, значит, там мины.</numerusform>
            <numerusform>Рядом с {a} %Ln мины и столько же закрытых клеток, значит, там мины.</numerusform>
            <numerusform>Рядом с {a} %Ln мин и столько же закрытых клеток, значит, там мины.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>Для {a} нужна ещё %Ln мина — где-то в закрашенных клетках.</numerusform>
            <numerusform>Для {a} нужны ещё %Ln мины — где-то в закрашенных клетках.</numerusform>
            <numerusform>Для {a} нужно ещё %Ln мин — где-то в закрашенных клетках.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>Для {a} нужна %Ln мина — где-то в закрашенных клетках.</numerusform>
            <numerusform>Для {a} нужны %Ln мины — где-то в закрашенных клетках.</numerusform>
            <numerusform>Для {a} нужно %Ln мин — где-то в закрашенных клетках.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>Для {a} нужна %Ln мина, а в собственных клетках поместится только {own}. Значит, в общих с {b} клетках — как минимум {other}.</numerusform>
            <numerusform>Для {a} нужны %Ln мины, а в собственных клетках поместится только {own}. Значит, в общих с {b} клетках — как минимум {other}.</numerusform>
            <numerusform>Для {a} нужно %Ln мин, а в собственных клетках поместится только {own}. Значит, в общих с {b} клетках — как минимум {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>Для {b} нужна ещё только %Ln мина, значит, в общих с {a} клетках мин не больше.</numerusform>
            <numerusform>Для {b} нужны ещё только %Ln мины, значит, в общих с {a} клетках мин не больше.</numerusform>
            <numerusform>Для {b} нужно ещё только %Ln мин, значит, в общих с {a} клетках мин не больше.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>Общие клетки дают {b} %Ln мину — сколько и нужно. Значит, остальные клетки вокруг безопасны.</numerusform>
            <numerusform>Общие клетки дают {b} %Ln мины — сколько и нужно. Значит, остальные клетки вокруг безопасны.</numerusform>
            <numerusform>Общие клетки дают {b} %Ln мин — сколько и нужно. Значит, остальные клетки вокруг безопасны.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>Тогда для {a} не хватает %Ln мины, значит, всё остальное вокруг заминировано.</numerusform>
            <numerusform>Тогда для {a} не хватает %Ln мин, значит, всё остальное вокруг заминировано.</numerusform>
            <numerusform>Тогда для {a} не хватает %Ln мин, значит, всё остальное вокруг заминировано.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were a mine.</source>
        <translation>Допустим, в клетке с пунктирным кольцом мина.</translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were safe.</source>
        <translation>Допустим, клетка с пунктирным кольцом безопасна.</translation>
    </message>
    <message>
        <source>But now {a} has too many mines.</source>
        <translation>Но тогда у {a} слишком много мин.</translation>
    </message>
    <message>
        <source>But now {a} has no room for its mines.</source>
        <translation>Но тогда минам {a} не хватает места.</translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>Но тогда {a} даёт %Ln мину в общих клетках, а для {b} нужно только {other}.</numerusform>
            <numerusform>Но тогда {a} даёт %Ln мины в общих клетках, а для {b} нужно только {other}.</numerusform>
            <numerusform>Но тогда {a} даёт %Ln мин в общих клетках, а для {b} нужно только {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is a mine.</source>
        <translation>Так быть не может, значит, в клетке из допущения мина.</translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is safe.</source>
        <translation>Так быть не может, значит, клетка из допущения безопасна.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>На всём поле скрыта ещё %Ln мина.</numerusform>
            <numerusform>На всём поле скрыты ещё %Ln мины.</numerusform>
            <numerusform>На всём поле скрыто ещё %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>Из них на {a} приходится %Ln.</numerusform>
            <numerusform>Из них на {a} приходится %Ln.</numerusform>
            <numerusform>Из них на {a} приходится %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>У {numbers} нет общих клеток, и на них приходится %Ln.</numerusform>
            <numerusform>У {numbers} нет общих клеток, и на них приходится %Ln.</numerusform>
            <numerusform>У {numbers} нет общих клеток, и на них приходится %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves none, so every cell that is not shaded or marked is safe.</source>
        <translation>Больше мин нет, значит, все незакрашенные клетки без отметок безопасны.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>Остаётся %Ln мина — и ровно столько же других клеток.</numerusform>
            <numerusform>Остаются %Ln мины — и ровно столько же других клеток.</numerusform>
            <numerusform>Остаётся %Ln мин — и ровно столько же других клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that makes more mines than the board has.</source>
        <translation>Но тогда мин выходит больше, чем есть на поле.</translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>Но закрашенным клеткам нужна %Ln мина, а в остатке только {other}.</numerusform>
            <numerusform>Но закрашенным клеткам нужны %Ln мины, а в остатке только {other}.</numerusform>
            <numerusform>Но закрашенным клеткам нужно %Ln мин, а в остатке только {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>Но места хватает только на %Ln мину, а в остатке {other}.</numerusform>
            <numerusform>Но места хватает только на %Ln мины, а в остатке {other}.</numerusform>
            <numerusform>Но места хватает только на %Ln мин, а в остатке {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no way of placing the mines fits all the numbers. The cases are too many to show.</source>
        <translation>Тогда никакая расстановка мин не подходит ко всем цифрам. Вариантов слишком много, чтобы их показать.</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>Click a line to watch that moment.</source>
        <translation>Щёлкните по линии, чтобы посмотреть этот момент.</translation>
    </message>
    <message>
        <source>Click to watch that moment of your game. Your rival’s moves are not known.</source>
        <translation>Щёлкните, чтобы посмотреть этот момент своей игры. Ходы соперника неизвестны.</translation>
    </message>
    <message>
        <source>Chart of the race. The arrows choose a moment and a game, and Enter opens it.</source>
        <translation>График гонки. Стрелки выбирают момент и игру, Enter открывает её.</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>без финиша</translation>
    </message>
    <message>
        <source>{name} at {time}. You: {lead}.</source>
        <translation>{name}, {time}. Вы: {lead}.</translation>
    </message>
</context>
<context>
    <name>RaceResult</name>
    <message>
        <source>Race &amp;again</source>
        <translation>&amp;Ещё гонка</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Почему?</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>C&amp;opy challenge</source>
        <translation>&amp;Копировать вызов</translation>
    </message>
    <message>
        <source>Challenge &amp;back</source>
        <translation>&amp;Ответный вызов</translation>
    </message>
</context>
<context>
    <name>Races</name>
    <message>
        <source>R&amp;ace This Game</source>
        <translation>Гонк&amp;а с этой игрой</translation>
    </message>
    <message>
        <source>&amp;Race a Replay File…</source>
        <translation>&amp;Гонка с записью из файла…</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>Копи&amp;ровать вызов</translation>
    </message>
    <message>
        <source>Your name in c&amp;hallenges:</source>
        <translation>В&amp;аше имя в вызовах:</translation>
    </message>
    <message>
        <source>Race a Replay</source>
        <translation>Гонка с записью</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Записи игр</translation>
    </message>
    <message>
        <source>The challenge is copied. Send it to a friend.</source>
        <translation>Вызов скопирован. Отправьте его другу.</translation>
    </message>
    <message>
        <source>Preferences can put your name in it.</source>
        <translation>В настройках можно указать для него своё имя.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Секунду…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Time to beat: {time}</source>
        <translation>Время соперника: {time}</translation>
    </message>
    <message>
        <source>Your rival did not finish. Get further!</source>
        <translation>Соперник не дошёл до конца. Пройдите дальше!</translation>
    </message>
    <message>
        <source>Further than your rival got</source>
        <translation>Дальше, чем соперник</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Вровень</translation>
    </message>
    <message>
        <source>{time} ahead</source>
        <translation>Впереди на {time}</translation>
    </message>
    <message>
        <source>{time} behind</source>
        <translation>Позади на {time}</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Вы выходите вперёд.</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>Соперник выходит вперёд.</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Вы выиграли гонку!</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Вы проиграли гонку</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>В гонке ничья</translation>
    </message>
    <message>
        <source>Your time ran out.</source>
        <translation>Ваше время вышло.</translation>
    </message>
    <message>
        <source>You hit a mine.</source>
        <translation>Вы задели мину.</translation>
    </message>
    <message>
        <source>You were {time} faster.</source>
        <translation>Вы быстрее на {time}.</translation>
    </message>
    <message>
        <source>You were {time} slower.</source>
        <translation>Вы медленнее на {time}.</translation>
    </message>
    <message>
        <source>You got further than your rival.</source>
        <translation>Вы прошли дальше соперника.</translation>
    </message>
    <message>
        <source>Your rival cleared the board.</source>
        <translation>Соперник прошёл всё поле.</translation>
    </message>
    <message>
        <source>Your rival got further.</source>
        <translation>Соперник прошёл дальше.</translation>
    </message>
    <message>
        <source>From {start} to {end} you gained {time}.</source>
        <translation>С {start} до {end} вы выиграли {time}.</translation>
    </message>
    <message>
        <source>From {start} to {end} you lost {time}.</source>
        <translation>С {start} до {end} вы потеряли {time}.</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>The best guess</source>
        <translation>Лучшая догадка</translation>
    </message>
    <message>
        <source>The safest guess</source>
        <translation>Наименьший риск</translation>
    </message>
    <message>
        <source>A good guess</source>
        <translation>Хорошая догадка</translation>
    </message>
    <message>
        <source>The safest cell.</source>
        <translation>Клетка с наименьшим риском.</translation>
    </message>
    <message>
        <source>A 50/50 that cannot be avoided.</source>
        <translation>Неизбежное 50/50.</translation>
    </message>
    <message>
        <source>A guess is needed in here.</source>
        <translation>Здесь придётся угадывать.</translation>
    </message>
    <message>
        <source>Dead: it would tell you nothing new.</source>
        <translation>Бесполезна: ничего нового не скажет.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>и другие</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>Обведена %Ln клетка: {places}.</numerusform>
            <numerusform>Обведены %Ln клетки: {places}.</numerusform>
            <numerusform>Обведено %Ln клеток: {places}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{risk} chance of a mine.</source>
        <translation>Вероятность мины {risk}.</translation>
    </message>
    <message>
        <source>{risk} chance of a mine, {win} chance of winning.</source>
        <translation>Вероятность мины {risk}, победы — {win}.</translation>
    </message>
    <message>
        <source>This cell is certain to be safe.</source>
        <translation>Эта клетка точно безопасна.</translation>
    </message>
    <message>
        <source>No number can ever tell these two apart, so guess now.</source>
        <translation>Эти две клетки не различит ни одна цифра, так что угадывайте сейчас.</translation>
    </message>
    <message>
        <source>Nothing will ever tell the outlined cells apart, so guess now.</source>
        <translation>Обведённые клетки ничто не различит, так что угадывайте сейчас.</translation>
    </message>
    <message>
        <source>No cell would tell you anything, so any is as good.</source>
        <translation>Ни одна клетка ничего не подскажет, так что подойдёт любая.</translation>
    </message>
    <message>
        <source>This board is too large or tangled to look ahead, so here is the safest cell found.</source>
        <translation>Поле слишком большое или запутанное для расчёта наперёд. Вот наименее рискованная из найденных клеток.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and wins most often.</source>
        <translation>Точного хода нет. У этой клетки наименьший риск, и она чаще всего ведёт к победе.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it tells you more, and wins most often.</source>
        <translation>Риск здесь не наименьший, зато клетка даёт больше сведений и чаще всего ведёт к победе.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and a good way on.</source>
        <translation>Точного хода нет. У этой клетки наименьший риск, и с неё удобно продолжать.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it leaves you better chances later.</source>
        <translation>Риск здесь не наименьший, зато дальше шансы будут лучше.</translation>
    </message>
    <message>
        <source>A mine under an opening click is bad luck, and no mistake.</source>
        <translation>Мина под стартовым щелчком — это невезение, а не ошибка.</translation>
    </message>
    <message>
        <source>The starred one was a better try.</source>
        <translation>Клетка со звёздочкой была лучше.</translation>
    </message>
    <message>
        <source>Nothing could ever tell the outlined cells apart.</source>
        <translation>Обведённые клетки ничто не могло различить.</translation>
    </message>
    <message>
        <source>That was bad luck.</source>
        <translation>Просто не повезло.</translation>
    </message>
    <message>
        <source>That was a guess, and the cell that is marked green was safe.</source>
        <translation>Это был ход наугад, а клетка, отмеченная зелёным, была безопасна.</translation>
    </message>
    <message>
        <source>This is the board before your last move. Press Next to see why.</source>
        <translation>Это поле перед вашим последним ходом. «Далее» покажет почему.</translation>
    </message>
    <message>
        <source>It was a sensible guess: that was bad luck.</source>
        <translation>Догадка была разумной: просто не повезло.</translation>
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
        <source>The numbers showed a mine there.</source>
        <translation>По цифрам было видно, что там мина.</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>Была другая, безопасная клетка.</translation>
    </message>
    <message>
        <source>No number could ever tell those two cells apart. That was bad luck.</source>
        <translation>Эти две клетки не различила бы ни одна цифра. Просто не повезло.</translation>
    </message>
    <message>
        <source>A flag was in the wrong place, so the number beside it opened a mine.</source>
        <translation>Флажок стоял не там, поэтому соседнее число открыло мину.</translation>
    </message>
    <message>
        <source>You had to guess, and the cell with the star was a better try.</source>
        <translation>Пришлось угадывать, и клетка со звездой была лучше.</translation>
    </message>
    <message>
        <source>You had to guess, so it was just bad luck.</source>
        <translation>Пришлось угадывать, так что просто не повезло.</translation>
    </message>
    <message>
        <source>The mine that you hit.</source>
        <translation>Мина, на которую вы попали.</translation>
    </message>
    <message>
        <source>Your cell had a {risk} chance of a mine.</source>
        <translation>Вероятность мины в вашей клетке была {risk}.</translation>
    </message>
    <message>
        <source>No guess was better: that was bad luck.</source>
        <translation>Догадки лучше не было: просто не повезло.</translation>
    </message>
    <message>
        <source>It wins {yours} of such games, and the starred cell {best}.</source>
        <translation>Она выигрывает {yours} таких игр, а клетка со звёздочкой — {best}.</translation>
    </message>
    <message>
        <source>The starred cell had only {risk}.</source>
        <translation>У клетки со звёздочкой — только {risk}.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>Позиция была слишком запутанной, чтобы понять, есть ли безопасная клетка.</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Best times</source>
        <translation>Рекорды времени</translation>
    </message>
    <message>
        <source>Best flagless times</source>
        <translation>Рекорды времени без флажков</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Лучшее 3BV/с</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>Лучшая эффективность</translation>
    </message>
    <message>
        <source>Best time at each 3BV</source>
        <translation>Рекорд времени для каждого 3BV</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>Вид рекорда</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>Checking whether you had to guess…</source>
        <translation>Проверяем, нужно ли было угадывать…</translation>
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
        <source>&amp;Review</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>Rac&amp;e this game</source>
        <translation>&amp;Гонка с этой игрой</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>Играть отс&amp;юда</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>Seconds into the replay</source>
        <translation>Секунда записи</translation>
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
        <source>Previ&amp;ous Move</source>
        <translation>Пред&amp;ыдущий ход</translation>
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
        <source>★ New record</source>
        <translation>★ Новый рекорд</translation>
    </message>
    <message>
        <source>An opening loss</source>
        <translation>Стартовый проигрыш</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>The clock ran out before you had finished.</source>
        <translation>Время вышло раньше, чем вы закончили.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Показать</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Назад</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Далее</translation>
    </message>
    <message>
        <source>Show a &amp;time map</source>
        <translation>Показать &amp;карту времени</translation>
    </message>
    <message>
        <source>&amp;Drill this</source>
        <translation>&amp;Решить как задачу</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>Что получилось</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>На следующий раз</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Разбираем игру…</translation>
    </message>
    <message>
        <source>At {time}</source>
        <translation>На {time}</translation>
    </message>
    <message>
        <source>Mark {number} of {count}, at {time}</source>
        <translation>Метка {number} из {count}, время {time}</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Yes, that flag is wrong.</source>
        <translation>Да, этот флажок неверный.</translation>
    </message>
    <message>
        <source>Yes, that cell is safe.</source>
        <translation>Да, эта клетка безопасна.</translation>
    </message>
    <message>
        <source>That cell is certain to be a mine.</source>
        <translation>В этой клетке точно мина.</translation>
    </message>
    <message>
        <source>That cell has a {risk} chance of a mine.</source>
        <translation>Вероятность мины в этой клетке — {risk}.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine.</source>
        <translation>Во всех оставшихся закрытых клетках мины.</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>&amp;Разбор этой игры</translation>
    </message>
    <message>
        <source>Previous Mar&amp;k</source>
        <translation>Предыдущая &amp;метка</translation>
    </message>
    <message>
        <source>Ne&amp;xt Mark</source>
        <translation>Следующая мет&amp;ка</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Лишние догадки</translation>
    </message>
    <message>
        <source>Guesses while another cell was certain to be safe.</source>
        <translation>Догадки, когда другая клетка была точно безопасна.</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Вынужденные догадки</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided.</source>
        <translation>Догадки, без которых было не обойтись.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>The chance of surviving all the guesses that you survived.</source>
        <translation>Вероятность пережить все догадки, которые вы пережили.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Догадка</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Мина</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Без оценки</translation>
    </message>
    <message>
        <source>Moves in positions that were too tangled to count.</source>
        <translation>Ходы в позициях, слишком запутанных для расчёта.</translation>
    </message>
    <message>
        <source>The mines moved during this game, so its guesses cannot be judged.</source>
        <translation>В этой игре мины перемещались, поэтому оценить догадки нельзя.</translation>
    </message>
    <message>
        <source>Work on reading the numbers: they showed the mine that you hit.</source>
        <translation>Учитесь читать цифры: они указывали на мину, на которую вы попали.</translation>
    </message>
    <message>
        <source>You opened every safe cell.</source>
        <translation>Вы открыли все безопасные клетки.</translation>
    </message>
    <message>
        <source>You opened {opened} of the {all} safe cells.</source>
        <translation>Вы открыли безопасных клеток: {opened} из {all}.</translation>
    </message>
    <message>
        <source>After your opening clicks, you took no needless risk.</source>
        <translation>После стартовых щелчков вы не рисковали зря.</translation>
    </message>
    <message>
        <source>You guessed only when you had to.</source>
        <translation>Вы угадывали, только когда это было нужно.</translation>
    </message>
    <message>
        <source>You never guessed.</source>
        <translation>Вы ни разу не угадывали.</translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>Вы сделали %Ln ход без риска.</numerusform>
            <numerusform>Вы сделали %Ln хода без риска.</numerusform>
            <numerusform>Вы сделали %Ln ходов без риска.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>Вы отметили флажком %Ln мину.</numerusform>
            <numerusform>Вы отметили флажками %Ln мины.</numerusform>
            <numerusform>Вы отметили флажками %Ln мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work on your flags: place one only when you are sure.</source>
        <translation>Следите за флажками: ставьте их, только когда уверены.</translation>
    </message>
    <message>
        <source>Work on finding the safe cell before you guess.</source>
        <translation>Учитесь искать безопасную клетку, прежде чем угадывать.</translation>
    </message>
    <message>
        <source>Work on your guesses: a much safer cell was on offer.</source>
        <translation>Учитесь угадывать: была клетка намного безопаснее.</translation>
    </message>
    <message>
        <source>Work on scanning: in your pauses, one number was often enough.</source>
        <translation>Учитесь осматривать поле: в ваших паузах часто хватало одной цифры.</translation>
    </message>
    <message>
        <source>Work on the pattern that kept you waiting longest: {pattern}.</source>
        <translation>Отработайте шаблон, который задержал вас дольше всего: {pattern}.</translation>
    </message>
    <message>
        <source>Work on clicking less: many of your clicks changed nothing.</source>
        <translation>Старайтесь щёлкать меньше: многие щелчки ничего не изменили.</translation>
    </message>
    <message>
        <source>No needless guess, and little time lost.</source>
        <translation>Без лишних догадок и почти без потерь времени.</translation>
    </message>
    <message>
        <source>A clean game: no needless guess, and little time lost.</source>
        <translation>Чистая игра: без лишних догадок и почти без потерь времени.</translation>
    </message>
    <message>
        <source>An opening click</source>
        <translation>Стартовый щелчок</translation>
    </message>
    <message>
        <source>A risky forced guess</source>
        <translation>Рискованная вынужденная догадка</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Лишняя догадка</translation>
    </message>
    <message>
        <source>A forced guess</source>
        <translation>Вынужденная догадка</translation>
    </message>
    <message>
        <source>A certain mine</source>
        <translation>Явная мина</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Неверный флажок</translation>
    </message>
    <message>
        <source>A pause of {time}</source>
        <translation>Пауза {time}</translation>
    </message>
    <message>
        <source>A hesitation of {time}</source>
        <translation>Заминка на {time}</translation>
    </message>
    <message>
        <source>Extra clicks: {time}</source>
        <translation>Ненужные щелчки: {time}</translation>
    </message>
    <message>
        <source>It was as good as the safest cell.</source>
        <translation>Она была не хуже самой безопасной клетки.</translation>
    </message>
    <message>
        <source>The safest cell had {risk}.</source>
        <translation>У самой безопасной клетки — {risk}.</translation>
    </message>
    <message>
        <source>Another cell had only {risk}.</source>
        <translation>У другой клетки — только {risk}.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and got away with it.</source>
        <translation>Вы открыли клетку с кольцом при риске {risk}, и обошлось.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and hit a mine.</source>
        <translation>Вы открыли клетку с кольцом при риске {risk} и попали на мину.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell. Its mine was defused.</source>
        <translation>Вы открыли клетку с кольцом при риске {risk}. Мина обезврежена.</translation>
    </message>
    <message>
        <source>Your click there trusted a flag that was not certain.</source>
        <translation>Ваш щелчок там полагался на флажок, который не был доказан.</translation>
    </message>
    <message>
        <source>Your click on the ringed number opened a mine. Which flag is wrong?</source>
        <translation>Ваш щелчок по цифре с кольцом открыл мину. Какой флажок стоит неверно?</translation>
    </message>
    <message>
        <source>To find here: {pattern}.</source>
        <translation>Здесь можно было найти: {pattern}.</translation>
    </message>
    <message>
        <source>Can you find a safe cell? Click it.</source>
        <translation>Найдёте безопасную клетку? Щёлкните по ней.</translation>
    </message>
    <message>
        <source>Where would you guess now?</source>
        <translation>Где бы вы теперь стали угадывать?</translation>
    </message>
    <message>
        <source>You opened the ringed cell. Can you see why it is a mine?</source>
        <translation>Вы открыли клетку с кольцом. Видите, почему там мина?</translation>
    </message>
    <message>
        <source>You stopped to think here.</source>
        <translation>Здесь вы задумались.</translation>
    </message>
    <message>
        <source>This position is too tangled to tell whether your move was a guess.</source>
        <translation>Позиция слишком запутанная, чтобы понять, был ли ваш ход догадкой.</translation>
    </message>
    <message>
        <source>No time was lost: only a quicker beat would gain any.</source>
        <translation>Время не потеряно: выиграть его можно только темпом.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}, {share} of it on “{pattern}”.</source>
        <translation>Заминки стоили вам {time}, из них {share} — «{pattern}».</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}.</source>
        <translation>Заминки стоили вам {time}.</translation>
    </message>
    <message>
        <source>Extra clicks cost you {time}, {share} of it for {clicks}.</source>
        <translation>Ненужные щелчки стоили вам {time}, из них {share}: {clicks}.</translation>
    </message>
    <message>
        <source>Travel cost you {time}. Finish a place before you move on.</source>
        <translation>Перемещения стоили вам {time}. Закончите участок, прежде чем уходить.</translation>
    </message>
    <message>
        <source>Your opening clicks took {time}.</source>
        <translation>Стартовые щелчки заняли {time}.</translation>
    </message>
    <message>
        <source>That is {time} more than in your usual win.</source>
        <translation>Это на {time} больше, чем в вашей обычной победе.</translation>
    </message>
    <message>
        <source>Your worst stretch, from {start} to {end}, had {time} of it.</source>
        <translation>На худший отрезок, с {start} до {end}, пришлось {time}.</translation>
    </message>
    <message>
        <source>One hesitation alone took {time}, at {clock}.</source>
        <translation>Одна только заминка на {clock} заняла {time}.</translation>
    </message>
    <message>
        <source>Close behind: {part}, with {time}.</source>
        <translation>Следом: {part}, {time}.</translation>
    </message>
    <message>
        <source>Your needless guesses had a {risk} chance of losing.</source>
        <translation>Лишние догадки грозили проигрышем с вероятностью {risk}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln лишний щелчок</numerusform>
            <numerusform>%Ln лишних щелчка</numerusform>
            <numerusform>%Ln лишних щелчков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>%Ln флажок без аккорда</numerusform>
            <numerusform>%Ln флажка без аккорда</numerusform>
            <numerusform>%Ln флажков без аккорда</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>%Ln щелчок по краю пустой области</numerusform>
            <numerusform>%Ln щелчка по краю пустой области</numerusform>
            <numerusform>%Ln щелчков по краю пустой области</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next click, on the ringed cell, followed no pattern.</source>
        <translation>Следующий щелчок, по клетке в кольце, не следовал из шаблона.</translation>
    </message>
    <message>
        <source>Your next click was on the ringed cell. Its pattern: {pattern}.</source>
        <translation>Следующий щелчок был по клетке в кольце. Шаблон: {pattern}.</translation>
    </message>
    <message>
        <source>These clicks on the ringed cells gained nothing:</source>
        <translation>Эти щелчки по клеткам в кольцах ничего не дали:</translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message>
        <source>Hesitation by pattern</source>
        <translation>Заминки по шаблонам</translation>
    </message>
    <message>
        <source>Where a win’s time goes</source>
        <translation>На что уходит время победы</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>%Ln последняя</numerusform>
            <numerusform>%Ln последние</numerusform>
            <numerusform>%Ln последних</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До этого</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Тенденция</translation>
    </message>
    <message>
        <source>After a win, you will see here which patterns cost you time.</source>
        <translation>После победы здесь будет видно, какие шаблоны отнимают время.</translation>
    </message>
    <message>
        <source>Your costliest pattern is “{pattern}”, at {time} a win.</source>
        <translation>Дороже всего вам обходится шаблон «{pattern}»: {time} за победу.</translation>
    </message>
    <message>
        <source>↓ falling</source>
        <translation>↓ снижается</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>без перемен</translation>
    </message>
    <message>
        <source>↑ rising</source>
        <translation>↑ растёт</translation>
    </message>
    <message>
        <source>Dr&amp;ill “{pattern}”</source>
        <translation>&amp;Отработать «{pattern}»</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <translation>К&amp;лавиши…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <comment>a button</comment>
        <translation>К&amp;лавиши…</translation>
    </message>
</context>
<context>
    <name>SetupBox</name>
    <message>
        <source>&amp;Options…</source>
        <translation>П&amp;араметры…</translation>
    </message>
    <message>
        <source>Mixed patterns</source>
        <translation>Разные шаблоны</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>без флажков</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drill Options</source>
        <translation>Параметры задач</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Шаблон:</translation>
    </message>
    <message>
        <source>No &amp;flags at the start</source>
        <translation>&amp;Без флажков в начале</translation>
    </message>
    <message>
        <source>Inside an &amp;Expert position</source>
        <translation>&amp;В позиции уровня «Эксперт»</translation>
    </message>
    <message>
        <source>Cells of the &amp;size that I play at</source>
        <translation>&amp;Клетки моего обычного размера</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Разные</translation>
    </message>
</context>
<context>
    <name>SittingTable</name>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins} из {games}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Practice and restarts are not counted.</source>
        <translation>Тренировки и перезапуски не считаются.</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Среднее 3BV/с</translation>
    </message>
    <message>
        <source>All the 3BV that you solved, over all the seconds, in lost games too.</source>
        <translation>Весь решённый 3BV, делённый на все секунды, включая проигранные игры.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>%Ln последняя игра до этого сеанса.</numerusform>
            <numerusform>%Ln последние игры до этого сеанса.</numerusform>
            <numerusform>%Ln последних игр до этого сеанса.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>Этот сеанс</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Обычно</translation>
    </message>
</context>
<context>
    <name>SittingsPage</name>
    <message>
        <source>A sitting ends after half an hour without a game. 3BV/s counts lost games.</source>
        <translation>Сеанс заканчивается после получаса без игры. 3BV/с учитывает проигрыши.</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Сеансы</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Среднее 3BV/с</translation>
    </message>
</context>
<context>
    <name>SlideOverlay</name>
    <message>
        <source>beside {letters}</source>
        <translation>рядом с {letters}</translation>
    </message>
    <message>
        <source>letter {letter}</source>
        <translation>буква {letter}</translation>
    </message>
</context>
<context>
    <name>SlideShow</name>
    <message>
        <source>&amp;Back</source>
        <translation>Н&amp;азад</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Далее</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Шаг {number} из {count}</translation>
    </message>
    <message>
        <source>Explai&amp;n more</source>
        <translation>&amp;Объяснить ещё</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation>строка {row}, столбец {column}</translation>
    </message>
    <message>
        <source>{letter} (the {number} at {place})</source>
        <translation>{letter} (цифра {number}, {place})</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>безопасно</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>точно мина</translation>
    </message>
    <message>
        <source>may be a mine</source>
        <translation>может быть миной</translation>
    </message>
    <message>
        <source>known to be safe</source>
        <translation>заведомо безопасно</translation>
    </message>
    <message>
        <source>known mine</source>
        <translation>известная мина</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>допустим, безопасно</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>допустим, мина</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>неверный флажок</translation>
    </message>
    <message>
        <source>cannot be right</source>
        <translation>не сходится</translation>
    </message>
    <message>
        <source>the cell that you opened</source>
        <translation>клетка, которую вы открыли</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>ваш ход</translation>
    </message>
    <message>
        <source>advised guess</source>
        <translation>рекомендуемая догадка</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>наименьший риск</translation>
    </message>
    <message>
        <source>would tell you nothing new</source>
        <translation>ничего нового не скажет</translation>
    </message>
    <message>
        <source>a 50/50 that cannot be avoided</source>
        <translation>неизбежное 50/50</translation>
    </message>
    <message>
        <source>outlined, needs a guess</source>
        <translation>обведена, нужно угадывать</translation>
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
    <message>
        <source>Defused! You had to guess, so you play on.</source>
        <translation>Обезврежена! Пришлось угадывать, так что игра продолжается.</translation>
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
        <source>defused mine</source>
        <translation>обезвреженная мина</translation>
    </message>
    <message>
        <source>A flag at that number is wrong.</source>
        <translation>Один флажок у этой цифры стоит неверно.</translation>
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
    <name>Sprint</name>
    <message>
        <source>Sprint</source>
        <translation>Спринт</translation>
    </message>
</context>
<context>
    <name>SprintPage</name>
    <message>
        <source>&amp;Another sprint</source>
        <translation>&amp;Ещё спринт</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Время вышло</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Спринт</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>%Ln решена</numerusform>
            <numerusform>%Ln решены</numerusform>
            <numerusform>%Ln решено</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Откройте %Ln безопасную клетку.</numerusform>
            <numerusform>Откройте %Ln безопасные клетки.</numerusform>
            <numerusform>Откройте %Ln безопасных клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>Новый лучший результат!</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Не решено</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Лучший результат</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Прежний рекорд</translation>
    </message>
    <message>
        <source>✗ That cell was not certain.</source>
        <translation>✗ Эта клетка не была надёжной.</translation>
    </message>
    <message>
        <source>Solve as many as you can in a minute. A miss costs {seconds} s.</source>
        <translation>Решите как можно больше за минуту. Ошибка стоит {seconds} с.</translation>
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
        <source>&amp;Mods (extra rules)…</source>
        <translation>&amp;Моды (правила)…</translation>
    </message>
    <message>
        <source>&amp;Drills (puzzles)</source>
        <translation>&amp;Задачи</translation>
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
        <source>{done} of {count} done. Next: {title}</source>
        <translation>Пройдено {done} из {count}. Дальше: {title}</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>&amp;Уроки игры</translation>
    </message>
    <message>
        <source>Three short lessons are enough to begin.</source>
        <translation>Для начала хватит трёх коротких уроков.</translation>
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
    <message>
        <source>Race</source>
        <translation>Гонка</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Явная мина</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Лишняя догадка</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Вынужденная догадка</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Неверный флажок</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Время вышло</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Без оценки</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Брошена</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Прогресс</translation>
    </message>
    <message>
        <source>Rec&amp;ords</source>
        <translation>Ре&amp;корды</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>&amp;Sittings</source>
        <translation>Се&amp;ансы</translation>
    </message>
    <message>
        <source>Lost &amp;time</source>
        <translation>По&amp;тери времени</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>С&amp;водка</translation>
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
        <source>This is me…</source>
        <translation>Это я…</translation>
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
        <source>&amp;Review</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>R&amp;ace</source>
        <translation>&amp;Гонка</translation>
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
        <source>A new best time!</source>
        <translation>Новый рекорд!</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>Место {rank} из {wins} среди ваших побед, на {gap} хуже рекорда</translation>
    </message>
    <message>
        <source>Your best flagless time!</source>
        <translation>Ваш рекорд без флажков!</translation>
    </message>
    <message>
        <source>Your best 3BV/s!</source>
        <translation>Ваше лучшее 3BV/с!</translation>
    </message>
    <message>
        <source>Your best efficiency!</source>
        <translation>Ваша лучшая эффективность!</translation>
    </message>
    <message>
        <source>Your best time at 3BV {bbbv}!</source>
        <translation>Ваш рекорд при 3BV {bbbv}!</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no best time.</source>
        <translation>С помощью победа засчитывается, но не идёт в рекорды.</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>Тренировка не идёт в рекорды</translation>
    </message>
    <message>
        <source>A game won by its first click sets no best time</source>
        <translation>Победа с первого хода не идёт в рекорды</translation>
    </message>
    <message>
        <source>played on {date}</source>
        <translation>сыграно {date}</translation>
    </message>
    <message>
        <source>no guess needed</source>
        <translation>здесь угадывать не придётся</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>обезврежена %Ln мина</numerusform>
            <numerusform>обезврежены %Ln мины</numerusform>
            <numerusform>обезврежено %Ln мин</numerusform>
        </translation>
    </message>
    <message>
        <source>Click anywhere to begin. The ringed cell opens first.</source>
        <translation>Щёлкните в любом месте, чтобы начать. Первой откроется клетка с кольцом.</translation>
    </message>
    <message>
        <source>A number tells how many mines touch its cell, corners too. Open every cell that is not a mine.</source>
        <translation>Число показывает, сколько мин касается его клетки, в том числе углом. Откройте все клетки без мин.</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>с помощью</translation>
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
    <message>
        <source>Your first win at {kind}!</source>
        <translation>Ваша первая победа: {kind}!</translation>
    </message>
    <message>
        <source>With help, it sets no best time.</source>
        <translation>С помощью рекорд не ставится.</translation>
    </message>
    <message>
        <source>A new best time, by {gap}!</source>
        <translation>Новый рекорд, быстрее на {gap}!</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <translation>Ваш рекорд: {time}.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>No games yet. Your wins and your best times will be here.</source>
        <translation>Игр пока нет. Здесь будут ваши победы и рекорды.</translation>
    </message>
    <message>
        <source>Play a &amp;game</source>
        <translation>Сы&amp;грать</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Побед подряд</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Рекорды времени</translation>
    </message>
    <message>
        <source>Days that you played</source>
        <translation>Дни, когда вы играли</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>и %Ln для тренировки</numerusform>
            <numerusform>и %Ln для тренировки</numerusform>
            <numerusform>и %Ln для тренировки</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>%Ln с помощью</numerusform>
            <numerusform>%Ln с помощью</numerusform>
            <numerusform>%Ln с помощью</numerusform>
        </translation>
    </message>
    <message>
        <source>without help</source>
        <translation>без помощи</translation>
    </message>
    <message>
        <source>Win without help to set one.</source>
        <translation>Победите без помощи, чтобы поставить рекорд.</translation>
    </message>
    <message>
        <source>Imported games are not counted on this page.</source>
        <translation>Импортированные игры на этой странице не учитываются.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>пока нет</translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message>
        <source>The mean of this player’s recent wins. The thin bar shows it.</source>
        <translation>Среднее по недавним победам этого игрока. Его показывает тонкая полоса.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Эта игра</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Обычно</translation>
    </message>
</context>
<context>
    <name>TimeParts</name>
    <message>
        <source>Opening clicks</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>The quick, blind clicks with which the game began.</source>
        <translation>Быстрые щелчки вслепую, с которых началась игра.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>В темпе</translation>
    </message>
    <message>
        <source>Your useful clicks, at your usual beat.</source>
        <translation>Полезные щелчки в вашем обычном темпе.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Перемещения</translation>
    </message>
    <message>
        <source>The time for moving to a cell that is further away.</source>
        <translation>Время на переход к более далёкой клетке.</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Заминки</translation>
    </message>
    <message>
        <source>All that a click took beyond your beat and its travel.</source>
        <translation>Всё время щелчка сверх вашего темпа и перемещения.</translation>
    </message>
    <message>
        <source>Extra clicks</source>
        <translation>Ненужные</translation>
    </message>
    <message>
        <source>Clicks that solved no 3BV, and flags that no chord used.</source>
        <translation>Щелчки, не решившие 3BV, и флажки без аккорда.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>Режим флажков</translation>
    </message>
    <message>
        <source>New game</source>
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
    <name>Transfer</name>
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
        <source>What you pasted cannot be used.</source>
        <translation>Вставленный текст нельзя использовать.</translation>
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
        <source>Replays for other programs</source>
        <translation>Записи для других программ</translation>
    </message>
    <message>
        <source>Boards for other programs</source>
        <translation>Поля для других программ</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>Запись сохранена.</translation>
    </message>
    <message>
        <source>Your game still sets no best time.</source>
        <translation>Ваша игра всё равно не идёт в рекорды.</translation>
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
        <source>It shows the mines, so your game sets no best time.</source>
        <translation>Там видны мины, поэтому ваша игра не идёт в рекорды.</translation>
    </message>
</context>
<context>
    <name>Trends</name>
    <message>
        <source>Time against 3BV</source>
        <translation>Время и 3BV</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Лишних догадок за игру</translation>
    </message>
    <message>
        <source>3BV {bbbv}</source>
        <translation>3BV {bbbv}</translation>
    </message>
    <message>
        <source>Wins: {count}. The line is the average of {span}.</source>
        <translation>Побед: {count}. Линия — среднее по {span}.</translation>
    </message>
    <message>
        <source>Games: {count}. The line is the average of {span}.</source>
        <translation>Игр: {count}. Линия — среднее по {span}.</translation>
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
        <source>{date}: {value}</source>
        <translation>{date}: {value}</translation>
    </message>
    <message>
        <source>{date}: {value}, average {average}</source>
        <translation>{date}: {value}, в среднем {average}</translation>
    </message>
    <message>
        <source>There are too few games for an average.</source>
        <translation>Для среднего слишком мало игр.</translation>
    </message>
    <message>
        <source>It went from {first} to {last}. Its lowest was {low}, and its highest {high}.</source>
        <translation>Значение изменилось с {first} до {last}. Минимум — {low}, максимум — {high}.</translation>
    </message>
    <message>
        <source>After six wins, you will see here whether you are getting faster.</source>
        <translation>После шести побед здесь будет видно, играете ли вы быстрее.</translation>
    </message>
    <message>
        <source>No change: the last {count} wins average {time}, much like the {count} before.</source>
        <translation>Ровно: среднее время последних {count} побед — {time}, почти как у предыдущих {count}.</translation>
    </message>
    <message>
        <source>Faster: the last {count} wins average {time}, {gap} less than the {count} before.</source>
        <translation>Быстрее: среднее время последних {count} побед — {time}, на {gap} меньше, чем у предыдущих {count}.</translation>
    </message>
    <message>
        <source>Slower: the last {count} wins average {time}, {gap} more than the {count} before.</source>
        <translation>Медленнее: среднее время последних {count} побед — {time}, на {gap} больше, чем у предыдущих {count}.</translation>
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
        <source>Daily board</source>
        <translation>Поле дня</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Гонка</translation>
    </message>
    <message>
        <source>Daily board of {date}</source>
        <translation>Поле дня за {date}</translation>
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
