<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk_UA">
<context>
    <name>About</name>
    <message>
        <source>About qtmines</source>
        <translation>Про qtmines</translation>
    </message>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation>«Сапер», створений на Qt {qt} і PySide6.</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>Ліцензії</translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation>Ця копія не містить інших програм. Python і Qt мають власні ліцензії.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>&amp;Analyse (Try Things on a Spare Board)</source>
        <translation>Ана&amp;ліз (спроби на окремому полі)</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Аналіз</translation>
    </message>
    <message>
        <source>This is help, so your game sets no best time.</source>
        <translation>Це допомога, тож твоя гра не встановить найкращого часу.</translation>
    </message>
    <message>
        <source>This position does not say how many mines the board has. Enter the total.</source>
        <translation>У цій позиції не вказано, скільки мін на полі. Введи їхню кількість.</translation>
    </message>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>Логіка показує %Ln безпечну клітинку.</numerusform>
            <numerusform>Логіка показує %Ln безпечні клітинки.</numerusform>
            <numerusform>Логіка показує %Ln безпечних клітинок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every covered cell is a mine.</source>
        <translation>У кожній закритій клітинці — міна.</translation>
    </message>
    <message>
        <source>{guess} has a star.</source>
        <translation>{guess} — там, де зірочка.</translation>
    </message>
    <message>
        <source>The numbers do not fit this total of mines.</source>
        <translation>Числа не відповідають такій кількості мін.</translation>
    </message>
    <message>
        <source>The number at {place} contradicts the cells around it.</source>
        <translation>Число ({place}) суперечить клітинкам навколо.</translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>&amp;Mines in all:</source>
        <translation>&amp;Усього мін:</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>П&amp;ояснити</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>І&amp;мовірності</translation>
    </message>
    <message>
        <source>Play &amp;this board</source>
        <translation>Грати &amp;на цьому полі</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>В&amp;ідмінити</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрити</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Аналіз</translation>
    </message>
    <message>
        <source>Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. Drag to fill many.</source>
        <translation>Клацни клітинку або введи від 0 до 8, щоб дати їй число. Права кнопка ставить прапорець або закриває клітинку. Протягни, щоб заповнити кілька.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>That game has been continued in another window, or cannot be read.</source>
        <translation>Цю гру продовжено в іншому вікні, або її не вдається прочитати.</translation>
    </message>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation>Зі збереженими іграми щось не так. Можеш грати далі.</translation>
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
        <translation>Попередній місяць</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Наступний місяць</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Грати</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Д&amp;ивитися</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>К&amp;опіювати результат</translation>
    </message>
    <message>
        <source>★ won on the day   ☆ won later   × tried</source>
        <translation>★ виграно того ж дня   ☆ виграно пізніше   × була спроба</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>today</source>
        <translation>сьогодні</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%Ln day(s) in the last four weeks</source>
        <translation>
            <numerusform>%Ln день за останні чотири тижні</numerusform>
            <numerusform>%Ln дні за останні чотири тижні</numerusform>
            <numerusform>%Ln днів за останні чотири тижні</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Your speed over time</source>
        <translation>Як змінювалася твоя швидкість</translation>
    </message>
    <message>
        <source>Timeline. Left and Right go from mark to mark.</source>
        <translation>Шкала часу. Стрілки ліворуч і праворуч переходять між позначками.</translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message>
        <source>This Is Me</source>
        <translation>Це я</translation>
    </message>
    <message>
        <source>Tick your own names. Their games are then shown together with the ones played here, and drills are made from their mistakes.</source>
        <translation>Познач свої імена. Їхні ігри буде показано разом із зіграними тут, а з їхніх помилок буде створено вправи.</translation>
    </message>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name} (%Ln гра)</numerusform>
            <numerusform>{name} (%Ln гри)</numerusform>
            <numerusform>{name} (%Ln ігор)</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без імені</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Hide the clock &amp;until the game ends</source>
        <translation>&amp;Ховати годинник до кінця гри</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Пояснити</translation>
    </message>
    <message>
        <source>Explain: a Step &amp;Back</source>
        <translation>Пояснити: &amp;крок назад</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>Показати &amp;міну</translation>
    </message>
    <message>
        <source>&amp;Probabilities (Chance of a Mine)</source>
        <translation>&amp;Імовірності (ризик міни)</translation>
    </message>
    <message>
        <source>No c&amp;oach while a best time is at stake</source>
        <translation>&amp;Без тренера в грі на найкращий час</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>Усі міни вже знайдено.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>Спершу відкрий клітинку. Тоді можна буде показати міну.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>On the board</source>
        <translation>На полі</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>{value}, usually {usual}</source>
        <translation>{value}, зазвичай {usual}</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>&amp;Live Counters…</source>
        <translation>&amp;Лічильники в грі…</translation>
    </message>
</context>
<context>
    <name>CountersDialog</name>
    <message>
        <source>Live Counters</source>
        <translation>Лічильники в грі</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>У кожній грі</translation>
    </message>
    <message>
        <source>Only in practice and replays</source>
        <translation>Лише в практиці й записах</translation>
    </message>
    <message>
        <source>The counters on the right would give away something about the mines.</source>
        <translation>Лічильники праворуч могли б дещо підказати про міни.</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>done</source>
        <translation>пройдено</translation>
    </message>
    <message>
        <source>up next</source>
        <translation>наступний</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Урок {number} з {count}</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}.</source>
        <translation>Подробиці є у {path}.</translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation>Не вдалося записати подробиці у {path}.</translation>
    </message>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation>У qtmines щось пішло не так. Можеш грати далі.</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Open the cell, or those around a number</source>
        <translation>Відкрити клітинку або клітинки навколо числа</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Поставити або зняти прапорець</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Ліворуч</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Праворуч</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Угору</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Униз</translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation>Наступне число із закритою клітинкою поруч</translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation>Попереднє число із закритою клітинкою поруч</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>Початок рядка</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Кінець рядка</translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation>Верх стовпця</translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation>Низ стовпця</translation>
    </message>
    <message>
        <source>Jump up</source>
        <translation>Стрибок угору</translation>
    </message>
    <message>
        <source>Jump down</source>
        <translation>Стрибок униз</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>Перша клітинка</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Остання клітинка</translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation>Перейти &amp;до клітинки…</translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Власний розмір поля</translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation>Вибери збережений розмір</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Видалити</translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation>Щоб зберегти цей розмір</translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation>&amp;Збережені розміри:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ширина:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>В&amp;исота:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Міни:</translation>
    </message>
    <message>
        <source>Difficulty:</source>
        <translation>Складність:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Назва:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Грати</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Дуже легко</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Середньо</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Важко</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Дуже важко</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>Як пощастить</translation>
    </message>
    <message>
        <source>No more mines fit</source>
        <translation>Більше мін не вміститься</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Your result is copied. Paste it into a chat.</source>
        <translation>Твій результат скопійовано. Встав його в чат.</translation>
    </message>
    <message>
        <source>This win is no longer in your history.</source>
        <translation>Цієї перемоги вже немає в історії.</translation>
    </message>
    <message>
        <source>Won later in {time}</source>
        <translation>Виграно пізніше за {time}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Виграно за {time}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Розпочато</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Ще не виграно</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ще не зіграно</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>з допомогою</translation>
    </message>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>%Ln спроба</numerusform>
            <numerusform>%Ln спроби</numerusform>
            <numerusform>%Ln спроб</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Серія: %Ln день</numerusform>
            <numerusform>Серія: %Ln дні</numerusform>
            <numerusform>Серія: %Ln днів</numerusform>
        </translation>
    </message>
    <message>
        <source>won later</source>
        <translation>виграно пізніше</translation>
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
        <translation>Поле &amp;дня</translation>
    </message>
    <message>
        <source>Ca&amp;lendar of Daily Boards…</source>
        <translation>&amp;Календар полів дня…</translation>
    </message>
</context>
<context>
    <name>DailyCards</name>
    <message>
        <source>There is none for this year.</source>
        <translation>Для цього року його немає.</translation>
    </message>
    <message>
        <source>Toda&amp;y’s board</source>
        <translation>П&amp;оле дня</translation>
    </message>
    <message>
        <source>Cal&amp;endar</source>
        <translation>&amp;Календар</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>Минулі дні</translation>
    </message>
</context>
<context>
    <name>DailyGame</name>
    <message>
        <source>You have won this board in {time}. That result stands.</source>
        <translation>Це поле вже виграно за {time}. Той результат залишиться.</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>C&amp;opy result</source>
        <translation>К&amp;опіювати результат</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>&amp;Переграти</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Чому?</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Д&amp;ивитися</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Розбір</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>&amp;Календар</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Нова гра</translation>
    </message>
    <message>
        <source>Your first win, in {time}, stays the day’s result.</source>
        <translation>Результатом дня лишається твоя перша перемога за {time}.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>Виграно за %Ln спробу.</numerusform>
            <numerusform>Виграно за %Ln спроби.</numerusform>
            <numerusform>Виграно за %Ln спроб.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days do not count towards your streak.</source>
        <translation>Минулі дні не додаються до твоєї серії.</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>Це вже %Ln день поспіль!</numerusform>
            <numerusform>Це вже %Ln дні поспіль!</numerusform>
            <numerusform>Це вже %Ln днів поспіль!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new day’s board is ready!</source>
        <translation>Нове поле дня готове!</translation>
    </message>
    <message>
        <source>Come back tomorrow!</source>
        <translation>Приходь завтра!</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>&amp;Details for Experts</source>
        <translation>П&amp;одробиці для знавців</translation>
    </message>
    <message>
        <source>&amp;Details for experts, all through the game</source>
        <translation>Подробиці &amp;для знавців у всій грі</translation>
    </message>
    <message>
        <source>Details are on.</source>
        <translation>Подробиці ввімкнено.</translation>
    </message>
    <message>
        <source>Details are off.</source>
        <translation>Подробиці вимкнено.</translation>
    </message>
</context>
<context>
    <name>Dimming</name>
    <message>
        <source>Di&amp;m the numbers that have all their flags</source>
        <translation>&amp;Приглушувати числа, що мають усі прапорці</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>From one of your own games</source>
        <translation>З однієї з твоїх ігор</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Показати</translation>
    </message>
    <message>
        <source>Ne&amp;xt drill</source>
        <translation>&amp;Наступна вправа</translation>
    </message>
    <message>
        <source>&amp;Another round</source>
        <translation>&amp;Ще раунд</translation>
    </message>
    <message>
        <source>Sp&amp;rint</source>
        <translation>&amp;Спринт</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрити</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>Вправа {number} з {count}</translation>
    </message>
    <message>
        <source>Round complete</source>
        <translation>Раунд завершено</translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Відкрий %Ln безпечну клітинку.</numerusform>
            <numerusform>Відкрий %Ln безпечні клітинки.</numerusform>
            <numerusform>Відкрий %Ln безпечних клітинок.</numerusform>
        </translation>
    </message>
    <message>
        <source>You solved {solved} of {count}.</source>
        <translation>Розв’язано {solved} з {count}.</translation>
    </message>
    <message>
        <source>Drill {number} was right!</source>
        <translation>Вправа {number}: правильно!</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точність</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>Time a drill</source>
        <translation>Час на вправу</translation>
    </message>
</context>
<context>
    <name>DrillRound</name>
    <message>
        <source>Drills</source>
        <translation>Вправи</translation>
    </message>
    <message>
        <source>This position has no safe cell that fits in a drill.</source>
        <translation>У цій позиції немає безпечної клітинки, придатної для вправи.</translation>
    </message>
    <message>
        <source>The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell.</source>
        <translation>Ризик міни в клітинці з кільцем був {risk}. Натисни «Далі», щоб побачити безпечну клітинку.</translation>
    </message>
    <message>
        <source>That is a mine. Press Next to see a safe cell.</source>
        <translation>Це міна. Натисни «Далі», щоб побачити безпечну клітинку.</translation>
    </message>
    <message>
        <source>&amp;End the round</source>
        <translation>&amp;Завершити раунд</translation>
    </message>
    <message>
        <source>&amp;Skip the answer</source>
        <translation>&amp;Пропустити відповідь</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Не розв’язано</translation>
    </message>
</context>
<context>
    <name>DrillStatistics</name>
    <message>
        <source>Drills by pattern</source>
        <translation>Вправи за шаблонами</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Раніше</translation>
    </message>
    <message>
        <source>8 to 30 days ago</source>
        <translation>8–30 днів тому</translation>
    </message>
    <message>
        <source>1 to 7 days ago</source>
        <translation>1–7 днів тому</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сьогодні</translation>
    </message>
    <message>
        <source>No drills yet. Try a round, from the Coach menu.</source>
        <translation>Вправ ще не було. Спробуй раунд із меню «Тренер».</translation>
    </message>
    <message>
        <source>The share that you solved, the mean time, and the number of drills.</source>
        <translation>Частка розв’язаних, середній час і кількість вправ.</translation>
    </message>
</context>
<context>
    <name>Drilling</name>
    <message>
        <source>No drill could be made. Please try again.</source>
        <translation>Не вдалося створити вправу. Спробуй ще раз.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Хвилинку…</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>Спершу відкрий клітинку. Тоді з’являться числа, над якими можна подумати.</translation>
    </message>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>З модом «Чесна гра» вимушене вгадування ніколи не програє.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>В усіх закритих клітинках, що лишилися, — міни. Постав на них прапорці.</translation>
    </message>
    <message>
        <source>Learn to &amp;play</source>
        <translation>&amp;Навчитися грати</translation>
    </message>
    <message>
        <source>Finding a safe cell</source>
        <translation>Шукаємо безпечну клітинку</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>Є безпечний хід: вгадувати не треба.</translation>
    </message>
    <message>
        <source>Your move: open a cell that is marked green.</source>
        <translation>Твій хід: відкрий клітинку, позначену зеленим.</translation>
    </message>
    <message>
        <source>Finding a mine</source>
        <translation>Шукаємо міну</translation>
    </message>
    <message>
        <source>The numbers show another mine.</source>
        <translation>Числа показують ще одну міну.</translation>
    </message>
    <message>
        <source>The numbers show where a mine is.</source>
        <translation>Числа показують, де міна.</translation>
    </message>
    <message>
        <source>Your move: put a flag on a cell that is marked red.</source>
        <translation>Твій хід: постав прапорець на клітинку, позначену червоним.</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Хибний прапорець</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>Один із твоїх прапорців стоїть на клітинці, яка точно безпечна.</translation>
    </message>
    <message>
        <source>Your move: take the crossed flag off.</source>
        <translation>Твій хід: зніми закреслений прапорець.</translation>
    </message>
    <message>
        <source>Try to find it, or go on to see where to look.</source>
        <translation>Спробуй його знайти або йди далі, щоб побачити, де шукати.</translation>
    </message>
    <message>
        <source>A right-click does that.</source>
        <translation>Для цього клацни правою кнопкою.</translation>
    </message>
    <message>
        <source>Find a &amp;safe cell instead</source>
        <translation>&amp;Краще знайти безпечну</translation>
    </message>
    <message>
        <source>&amp;Suggest a guess</source>
        <translation>Д&amp;е вгадувати?</translation>
    </message>
</context>
<context>
    <name>FairOffer</name>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>З модом «Чесна гра» вимушене вгадування ніколи не програє.</translation>
    </message>
    <message>
        <source>Play with F&amp;air</source>
        <translation>&amp;Увімкнути «Чесну гру»</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Усі файли</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Відкрити…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Зберегти запис…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board as Text</source>
        <translation>Копіювати поле &amp;як текст</translation>
    </message>
    <message>
        <source>Copy This &amp;Board for a Friend</source>
        <translation>Копіювати &amp;це поле для друга</translation>
    </message>
    <message>
        <source>P&amp;aste a Board or Challenge</source>
        <translation>Вставити &amp;поле або виклик</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Kind of game</source>
        <translation>Вид гри</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Чиї ігри</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Період</translation>
    </message>
    <message>
        <source>Only wins without &amp;flags</source>
        <translation>&amp;Лише перемоги без прапорців</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Усі види</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Усі мої ігри</translation>
    </message>
    <message>
        <source>All imported games</source>
        <translation>Усі імпортовані ігри</translation>
    </message>
    <message>
        <source>Imported: {player}</source>
        <translation>Імпортовані: {player}</translation>
    </message>
    <message>
        <source>Imported, with no name</source>
        <translation>Імпортовані, без імені</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Зіграні тут</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Увесь час</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сьогодні</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Останні 7 днів</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Останні 30 днів</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Гра «Сапер». Файл або будь-який ігровий параметр одразу відкриває поле.</translation>
    </message>
    <message>
        <source>a board to play, a replay to watch, or a position to analyse</source>
        <translation>поле для гри, запис для перегляду або позиція для аналізу</translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation>стандартна складність</translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation>власний розмір, разом із --mines</translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation>кількість мін, разом із --size</translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation>моди для гри, на вибір: {mods}</translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation>ховати кожне число через S секунд</translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation>поразка через S секунд</translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation>поле, яке можна пройти самою логікою</translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation>створити перше поле з цього числа</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation>продовжити збережену гру</translation>
    </message>
    <message>
        <source>play today’s board</source>
        <translation>зіграти сьогоднішнє поле дня</translation>
    </message>
    <message>
        <source>race a replay on its own board</source>
        <translation>перегони із записом на його полі</translation>
    </message>
    <message>
        <source>go on with the lessons</source>
        <translation>продовжити уроки</translation>
    </message>
    <message>
        <source>start a round of drills</source>
        <translation>почати раунд вправ</translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation>мова, наприклад en або de</translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation>зберігати налаштування й ігри в цій папці</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>показати версію</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>показати цю довідку</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Нова гра</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Переграти &amp;це поле</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>&amp;Змінити складність</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>Початковий &amp;екран</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Продовжити</translation>
    </message>
    <message>
        <source>Back t&amp;o the board</source>
        <translation>Н&amp;азад до поля</translation>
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
        <translation>&amp;Змінити складність</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>Your last game is kept until you open a cell here.</source>
        <translation>Твоя остання гра зберігається, доки ти не відкриєш тут клітинку.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>В&amp;ідмінити</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>І&amp;мовірності</translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation>По&amp;казати міну</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>П&amp;ояснити</translation>
    </message>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>З модом «Хованки» кнопку «Пояснити» вимкнено, бо вона видала б числа.</translation>
    </message>
    <message>
        <source>Stuck? Explain helps.</source>
        <translation>Немає ідей? Натисни «Пояснити».</translation>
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
        <translation>немає</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Гра</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Гравець</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Місце</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Висновок</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Зайві вгадування</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без імені</translation>
    </message>
    <message>
        <source>You, here</source>
        <translation>Ти, тут</translation>
    </message>
    <message>
        <source>Opening loss</source>
        <translation>Поразка на старті</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Перемога</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поразка</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Перезапуск</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Покинуто</translation>
    </message>
    <message>
        <source>{result} (with help)</source>
        <translation>{result} (з допомогою)</translation>
    </message>
    <message>
        <source>{result} (practice)</source>
        <translation>{result} (практика)</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a Cell</source>
        <translation>Перейти до клітинки</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>&amp;Рядок:</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>&amp;Стовпець:</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Як грати</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>&amp;Про qtmines</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All results</source>
        <translation>Усі результати</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Перемоги</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поразки</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Перезапуски</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>З допомогою</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Жодна гра не відповідає цим фільтрам.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Історія</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Як грати</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавіші</translation>
    </message>
    <message>
        <source>Click a cell to open it. Open every cell that is not a mine to win.</source>
        <translation>Клацни клітинку, щоб відкрити її. Для перемоги відкрий усі клітинки без мін.</translation>
    </message>
    <message>
        <source>Four open cells, and the pointer on a covered one.</source>
        <translation>Чотири відкриті клітинки та вказівник на закритій.</translation>
    </message>
    <message>
        <source>A number says how many mines are in the eight cells around it.</source>
        <translation>Число показує, скільки мін у восьми клітинках навколо нього.</translation>
    </message>
    <message>
        <source>A 2, with two mines among the eight cells around it.</source>
        <translation>Число 2 і дві міни серед восьми клітинок навколо нього.</translation>
    </message>
    <message>
        <source>Found a mine? Right-click to put a flag on it.</source>
        <translation>Бачиш, де міна? Клацни правою кнопкою, щоб поставити прапорець.</translation>
    </message>
    <message>
        <source>A flag on the only covered cell, with a 1 on every side.</source>
        <translation>Прапорець на єдиній закритій клітинці, з усіх боків — одиниці.</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the other cells around it.</source>
        <translation>Коли число має всі свої прапорці, клацни його, щоб відкрити решту клітинок навколо.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain.</source>
        <translation>Якщо не знаєш, що робити, натисни «Пояснити».</translation>
    </message>
    <message>
        <source>No right button? Press the flag above the board, and a click places a flag.</source>
        <translation>Немає правої кнопки? Натисни прапорець над полем, і клік ставитиме прапорці.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Імпорт</translation>
    </message>
    <message>
        <source>Files that were refused</source>
        <translation>Відхилені файли</translation>
    </message>
    <message>
        <source>&amp;This is me…</source>
        <translation>&amp;Це я…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}. Refused: {refused}.</source>
        <translation>Додано: {added}. Уже були: {known}. Відхилено: {refused}.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Імпорт скасовано.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Імпорт папки із записами</translation>
    </message>
    <message>
        <source>Add its games to your statistics?</source>
        <translation>Додати ці ігри до твоєї статистики?</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>«{name}» містить %Ln гру.</numerusform>
            <numerusform>«{name}» містить %Ln гри.</numerusform>
            <numerusform>«{name}» містить %Ln ігор.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Імпортувати</translation>
    </message>
    <message>
        <source>Add Games from Other Programs (&amp;Import)…</source>
        <translation>&amp;Додати ігри з інших програм (імпорт)…</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Esc to cancel.</source>
        <translation>Натисни клавішу для дії «{command}» або Esc, щоб скасувати.</translation>
    </message>
    <message>
        <source>Use the Esc key</source>
        <translation>Призначити Esc</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>no key</source>
        <translation>немає клавіші</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Клавіші</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Набір:</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Дії та їхні клавіші</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>&amp;Змінити…</translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation>&amp;Скинути мої зміни</translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation>&amp;Додати клавішу…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>&amp;Без клавіші</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрілки</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>Клавішу {key} вже призначено для дії «{command}».</translation>
    </message>
    <message>
        <source>Menus and buttons</source>
        <translation>Меню і кнопки</translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation>Призначити її натомість для дії «{command}»?</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>&amp;Навчитися грати</translation>
    </message>
    <message>
        <source>&amp;Drills (Puzzles)</source>
        <translation>Вправ&amp;и (головоломки)</translation>
    </message>
    <message>
        <source>&amp;Sprint (Drills for a Minute)</source>
        <translation>Сприн&amp;т (вправи на хвилину)</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <comment>a tab</comment>
        <translation>&amp;Вправи</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>&amp;Play a game</source>
        <translation>З&amp;іграти</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Наступний урок</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>П&amp;ояснити</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрити</translation>
    </message>
    <message>
        <source>You have finished every lesson!</source>
        <translation>Усі уроки пройдено!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>Далі: {title}</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Learn to play</source>
        <translation>Навчитися грати</translation>
    </message>
    <message>
        <source>Start with the ringed cell.</source>
        <translation>Почни з клітинки в кільці.</translation>
    </message>
    <message>
        <source>That cell may be safe, so do not flag it yet. Try another.</source>
        <translation>Ця клітинка може бути безпечною, тож поки не став прапорець. Спробуй іншу.</translation>
    </message>
    <message>
        <source>That cell may hide a mine. Nothing is lost: try another.</source>
        <translation>У цій клітинці може бути міна. Нічого страшного: спробуй іншу.</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>Ця клітинка безпечна</translation>
    </message>
    <message>
        <source>Nothing is lost. Open it, or press Next to see why.</source>
        <translation>Нічого страшного. Відкрий її або натисни «Далі», щоб дізнатися чому.</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>Це міна</translation>
    </message>
    <message>
        <source>Nothing is lost. Flag it, or press Next to see why.</source>
        <translation>Нічого страшного. Постав прапорець або натисни «Далі», щоб дізнатися чому.</translation>
    </message>
    <message>
        <source>What a number means</source>
        <translation>Що означає число</translation>
    </message>
    <message>
        <source>You opened every cell but the mine, and that is how you win!</source>
        <translation>Відкрито всі клітинки, крім міни. Саме так і перемагають!</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Прапорці</translation>
    </message>
    <message>
        <source>Flags help you remember where the mines are.</source>
        <translation>Прапорці допомагають пам’ятати, де міни.</translation>
    </message>
    <message>
        <source>Finding safe cells</source>
        <translation>Шукаємо безпечні клітинки</translation>
    </message>
    <message>
        <source>Now you can play a real game: the first cell is always safe, so start anywhere!</source>
        <translation>Тепер можеш зіграти по-справжньому: перша клітинка завжди безпечна, тож починай будь-де!</translation>
    </message>
    <message>
        <source>Open many at once</source>
        <translation>Відкрий кілька одразу</translation>
    </message>
    <message>
        <source>That is quick, but only safe when your flags are right.</source>
        <translation>Це швидко, але безпечно лише тоді, коли прапорці стоять правильно.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Шаблон 1-1</translation>
    </message>
    <message>
        <source>With two 1s that start at an edge, the third cell is safe.</source>
        <translation>Коли дві одиниці стоять від краю, третя клітинка безпечна.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Шаблон 1-2</translation>
    </message>
    <message>
        <source>Past the 2 is a mine, and past the 1 is a safe cell.</source>
        <translation>За двійкою — міна, а за одиницею — безпечна клітинка.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Шаблон 1-2-1</translation>
    </message>
    <message>
        <source>In 1-2-1, the mines are by the 1s.</source>
        <translation>У шаблоні 1-2-1 міни — навпроти одиниць.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Шаблон 1-2-2-1</translation>
    </message>
    <message>
        <source>In 1-2-2-1, the mines are by the 2s.</source>
        <translation>У шаблоні 1-2-2-1 міни — навпроти двійок.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Приховані шаблони</translation>
    </message>
    <message>
        <source>Big numbers often hide small patterns.</source>
        <translation>За великими числами часто ховаються малі шаблони.</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Підрахунок мін</translation>
    </message>
    <message>
        <source>Near the end, look at the counter before you guess.</source>
        <translation>Під кінець гри поглянь на лічильник, перш ніж вгадувати.</translation>
    </message>
    <message>
        <source>How to guess</source>
        <translation>Як вгадувати</translation>
    </message>
    <message>
        <source>In a real game even a good guess can lose, so guess only when you must.</source>
        <translation>У справжній грі навіть добре вгадування може програти, тож вгадуй лише тоді, коли мусиш.</translation>
    </message>
    <message>
        <source>{a} has its flag, so click the number {a} to open all the green cells at once.</source>
        <translation>Число {a} має свій прапорець, тож клацни {a}, щоб одразу відкрити всі зелені клітинки.</translation>
    </message>
    <message>
        <source>{a} has its flag, so middle-click the number {a} to open all the green cells at once.</source>
        <translation>Число {a} має свій прапорець, тож клацни {a} середньою кнопкою, щоб одразу відкрити всі зелені клітинки.</translation>
    </message>
    <message>
        <source>A mine is a hidden bomb, and you lose if you open it: start with the safe cell in the ring.</source>
        <translation>Міна — це схована бомба: відкриєш її — програєш. Почни з безпечної клітинки в кільці.</translation>
    </message>
    <message>
        <source>A number counts the mines next to it, so one red cell around {a} is a mine. This board has only one mine, so the green cells are safe: open one.</source>
        <translation>Число рахує міни поруч, тож в одній із червоних клітинок навколо {a} є міна. На цьому полі лише одна міна, отже зелені клітинки безпечні: відкрий одну.</translation>
    </message>
    <message>
        <source>Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is the mine: open the green cell.</source>
        <translation>Біля порожніх клітинок мін немає. Одиниця {a} торкається лише однієї закритої клітинки, отже міна там: відкрий зелену клітинку.</translation>
    </message>
    <message>
        <source>The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.</source>
        <translation>Одиниця {a} торкається лише однієї закритої клітинки, отже там її міна: постав туди прапорець.</translation>
    </message>
    <message>
        <source>The 2 at {a} touches just two covered cells, so put a flag on both.</source>
        <translation>Двійка {a} торкається лише двох закритих клітинок, тож постав прапорці на обидві.</translation>
    </message>
    <message>
        <source>The 2 at {a} needs one more flag.</source>
        <translation>Двійці {a} потрібен ще один прапорець.</translation>
    </message>
    <message>
        <source>The 1 at {a} already touches its one mine, so the green cells are safe: open one.</source>
        <translation>Одиниця {a} вже торкається своєї єдиної міни, тож зелені клітинки безпечні: відкрий одну.</translation>
    </message>
    <message>
        <source>Good! Keep going: flag each mine that you find, and open each safe cell.</source>
        <translation>Добре! Продовжуй: став прапорець на кожну знайдену міну й відкривай безпечні клітинки.</translation>
    </message>
    <message>
        <source>The mine of {a} touches {b} too, and {b} needs only one: open the cell that only {b} touches.</source>
        <translation>Міна числа {a} торкається й {b}, а для {b} потрібна лише одна: відкрий клітинку, якої торкається тільки {b}.</translation>
    </message>
    <message>
        <source>{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} touches.</source>
        <translation>Для {b} потрібні дві міни, а біля {a} вміститься лише одна: постав прапорець на клітинку, якої торкається тільки {b}.</translation>
    </message>
    <message>
        <source>The other mine of {b} is in the shared cells, so open the cell that only {a} touches.</source>
        <translation>Друга міна числа {b} — у спільних клітинках, тож відкрий клітинку, якої торкається тільки {a}.</translation>
    </message>
    <message>
        <source>It works from the other side too: flag the cell that {b} touches and {a} does not.</source>
        <translation>З іншого боку це теж працює: постав прапорець на клітинку, якої торкається {b}, але не {a}.</translation>
    </message>
    <message>
        <source>The cell above the 2 is safe, so open it and the other safe cells.</source>
        <translation>Клітинка над двійкою безпечна, тож відкрий її та інші безпечні клітинки.</translation>
    </message>
    <message>
        <source>{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell above {a} or {c}.</source>
        <translation>{a}, {b} і {c} мають по одному прапорцю, тож їм ще бракує 1-2-1: постав прапорець на клітинку над {a} або {c}.</translation>
    </message>
    <message>
        <source>Look above the board: one mine is left. {a} and {b} both need it, so flag the cell that they share.</source>
        <translation>Поглянь над полем: лишилася одна міна. Вона потрібна і для {a}, і для {b}, тож постав прапорець на їхню спільну клітинку.</translation>
    </message>
    <message>
        <source>Now no mine is left, so open all the other cells.</source>
        <translation>Мін більше немає, тож відкрий решту клітинок.</translation>
    </message>
    <message>
        <source>No cell is sure. The mine of {a} has five places to hide, and the mine of {b} has only three: guess next to {a}.</source>
        <translation>Певних клітинок немає. Міна числа {a} може ховатися в п’яти місцях, а міна числа {b} — лише у трьох: вгадуй біля {a}.</translation>
    </message>
    <message>
        <source>Good! Now open all the other safe cells.</source>
        <translation>Добре! Тепер відкрий решту безпечних клітинок.</translation>
    </message>
    <message>
        <source>click</source>
        <translation>клацни</translation>
    </message>
    <message>
        <source>switch flag mode off, and click</source>
        <translation>вимкни режим прапорців і клацни</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>клацни правою кнопкою</translation>
    </message>
    <message>
        <source>middle-click</source>
        <translation>клацни середньою кнопкою</translation>
    </message>
    <message>
        <source>{mouse}, or press {key}</source>
        <translation>{mouse} або натисни {key}</translation>
    </message>
    <message>
        <source>To open a cell: {how}.</source>
        <translation>Щоб відкрити клітинку: {how}.</translation>
    </message>
    <message>
        <source>To flag a cell: {how}.</source>
        <translation>Щоб поставити прапорець: {how}.</translation>
    </message>
    <message>
        <source>To take a flag off, do the same again.</source>
        <translation>Щоб зняти прапорець, зроби те саме ще раз.</translation>
    </message>
    <message>
        <source>To open all around a number: {how}.</source>
        <translation>Щоб відкрити все навколо числа: {how}.</translation>
    </message>
    <message>
        <source>To move from cell to cell: {keys}.</source>
        <translation>Щоб ходити клітинками: {keys}.</translation>
    </message>
    <message>
        <source>The arrow keys move from cell to cell.</source>
        <translation>Ходити клітинками можна стрілками.</translation>
    </message>
</context>
<context>
    <name>LooksRows</name>
    <message>
        <source>&amp;Theme:</source>
        <translation>Т&amp;ема:</translation>
    </message>
    <message>
        <source>Choose a &amp;picture…</source>
        <translation>&amp;Вибрати зображення…</translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation>&amp;Тло:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Мова:</translation>
    </message>
    <message>
        <source>Translated by an AI, so it may have mistakes.</source>
        <translation>Переклад зробив ШІ, тож можливі помилки.</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Анімація</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>Світла чи темна, як у системі</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Світла</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Темна</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Класична</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Висококонтрастна</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Немає</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Морські глибини</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Гавань</translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation>Морська мапа</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Твоє зображення</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Як у системі</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Вибір зображення</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Зображення</translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation>Не вдається використати «{name}».</translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation>Qt не може прочитати це як зображення.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit (Your Game Is Saved)</source>
        <translation>В&amp;ийти (гра збережеться)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;На весь екран</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Згорнути</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Закрити вікно</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Time</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Найменша кількість кліків, щоб пройти це поле без прапорців.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>Your speed: how much of the board’s 3BV you cleared a second.</source>
        <translation>Твоя швидкість: скільки 3BV поля пройдено за секунду.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Ефективність</translation>
    </message>
    <message>
        <source>The 3BV that you cleared, for each of your clicks. Higher is better.</source>
        <translation>Скільки 3BV пройдено на кожен твій клік. Що більше, то краще.</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>Пройдено 3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Кліки</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>Кліків за секунду</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords.</source>
        <translation>Приблизно найменша кількість кліків, щоб пройти це поле з прапорцями й акордами.</translation>
    </message>
    <message>
        <source>Clicks/ZiNi</source>
        <translation>Кліки/ZiNi</translation>
    </message>
    <message>
        <source>Your clicks for each one that ZiNi needs. Lower is better.</source>
        <translation>Скільки твоїх кліків припадає на один клік ZiNi. Що менше, то краще.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score from time and 3BV that compares the difficulties. Higher is better.</source>
        <translation>Оцінка за часом і 3BV для порівняння різних складностей. Що більше, то краще.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your 3BV/s. Lower is better.</source>
        <translation>Твій час, поділений на твої 3BV/с. Що менше, то краще.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Шлях</translation>
    </message>
    <message>
        <source>How far the pointer went, in cells.</source>
        <translation>Скільки пройшов вказівник, у клітинках.</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>Без прапорців</translation>
    </message>
    <message>
        <source>Whether you played without placing a flag.</source>
        <translation>Чи зіграно гру без жодного прапорця.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Ліві кліки</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Праві кліки</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Акорди</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Марні кліки</translation>
    </message>
    <message>
        <source>Clicks that changed nothing, and flags that were removed again.</source>
        <translation>Кліки, що нічого не змінили, і прапорці, які потім знято.</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Прогноз часу</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>Скільки часу забрало б усе поле за такої швидкості.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>так</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ні</translation>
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
        <translation>&amp;Гра</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вигляд</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Довідка</translation>
    </message>
</context>
<context>
    <name>ModChips</name>
    <message>
        <source>No guessing</source>
        <translation>Без вгадування</translation>
    </message>
    <message>
        <source>Turn off: {mod}</source>
        <translation>Вимкнути: {mod}</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hi&amp;dden</source>
        <translation>&amp;Хованки</translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation>Числа зникають</translation>
    </message>
    <message>
        <source>&amp;Fewer mines</source>
        <translation>&amp;Менше мін</translation>
    </message>
    <message>
        <source>A quarter fewer</source>
        <translation>На чверть менше</translation>
    </message>
    <message>
        <source>Mo&amp;re mines</source>
        <translation>Б&amp;ільше мін</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>На чверть більше</translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation>&amp;На час</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>Переможи, доки не сплив час</translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation>&amp;Безсмертя</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>Міна не завершує гру</translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation>&amp;Усі прапорці</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>Для перемоги познач усі міни</translation>
    </message>
    <message>
        <source>F&amp;air</source>
        <translation>&amp;Чесна гра</translation>
    </message>
    <message>
        <source>A guess you have to make never loses</source>
        <translation>Вимушене вгадування ніколи не програє</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>Моди</translation>
    </message>
    <message>
        <source>&amp;No guessing</source>
        <translation>Без &amp;вгадування</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>Досить самої логіки</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>Розпочата гра зберігає моди, з якими почалася.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Будь-яка логіка</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Легка логіка</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Середня логіка</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Складна логіка</translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation>Потрібна логіка</translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation>Легка: по одному числу.
Середня: два числа разом.
Складна: більше двох.</translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation>Секунд до зникнення числа</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Обмеження часу в секундах</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation>«Авто» дає приблизно 6 секунд на кожну міну.</translation>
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
        <translation>&amp;Режим прапорців (клік ставить прапорець)</translation>
    </message>
    <message>
        <source>A left &amp;click on a number opens the cells around it</source>
        <translation>&amp;Лівий клік по числу відкриває клітинки навколо</translation>
    </message>
    <message>
        <source>A click on a number flags neigh&amp;bours that must all be mines</source>
        <translation>&amp;Клік по числу ставить прапорці, якщо поруч лише міни</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>&amp;Використовувати знаки питання</translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation>&amp;Довге натискання миші ставить прапорець</translation>
    </message>
    <message>
        <source>Flag mode is on.</source>
        <translation>Режим прапорців увімкнено.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Режим прапорців вимкнено.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation>Прочитати &amp;сусідні клітинки</translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation>Прочитати &amp;рядок</translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation>Прочитати &amp;міни й час</translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation>Проч&amp;итати повідомлення</translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation>&amp;Читач екрана:</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Коротко</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Докладно</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>Лівий край.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Правий край.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Верхній край.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Нижній край.</translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation>Інших чисел із закритою клітинкою поруч немає.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Край.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>&amp;New Game</source>
        <translation>Нова &amp;гра</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>Переграти &amp;це поле</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>В&amp;ідмінити</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>&amp;Новачок</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>&amp;Аматор</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>&amp;Експерт</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Власний розмір…</translation>
    </message>
    <message>
        <source>Mo&amp;ds (Extra Rules)…</source>
        <translation>&amp;Моди (додаткові правила)…</translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation>&amp;Перший клік:</translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation>Завжди відкриває ділянку</translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation>Ніколи не міна</translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation>Може бути міною</translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation>Не вдалося створити поле без вгадування.</translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation>&amp;Грати на випадковому полі</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>Грати з %Ln міною</numerusform>
            <numerusform>Грати з %Ln мінами</numerusform>
            <numerusform>Грати з %Ln мінами</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>Таке поле може мати щонайбільше %Ln клітинку.</numerusform>
            <numerusform>Таке поле може мати щонайбільше %Ln клітинки.</numerusform>
            <numerusform>Таке поле може мати щонайбільше %Ln клітинок.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation>Для поля такого розміру мін забагато.</translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation>Не знайдено поля такого розміру, де потрібна вибрана логіка.</translation>
    </message>
</context>
<context>
    <name>OrdinaryResult</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Нова гра</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Д&amp;ивитися</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Розбір</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>&amp;Переграти</translation>
    </message>
    <message>
        <source>Rac&amp;e</source>
        <translation>П&amp;ерегони</translation>
    </message>
    <message>
        <source>Drill &amp;this</source>
        <translation>Зр&amp;обити вправою</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>В&amp;ідмінити</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Чому?</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>&amp;Змінити складність</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview map</source>
        <translation>Мінімапа</translation>
    </message>
    <message>
        <source>{share} cleared</source>
        <translation>Пройдено {share}</translation>
    </message>
    <message>
        <source>Overview map, {share} cleared</source>
        <translation>Мінімапа, пройдено {share}</translation>
    </message>
    <message>
        <source>The arrow keys move the view.</source>
        <translation>Стрілки пересувають видиму частину поля.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ігри</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Частка перемог</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Середній час</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Найкращий час</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Середні 3BV/с</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Найкращі 3BV/с</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Ефективність</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Зайвих вгадувань за гру</translation>
    </message>
    <message>
        <source>Opening losses</source>
        <translation>Поразки на старті</translation>
    </message>
    <message>
        <source>Restarts, not counted</source>
        <translation>Перезапуски, не враховано</translation>
    </message>
    <message>
        <source>Needless guesses are still being counted.</source>
        <translation>Зайві вгадування ще підраховуються.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Причини поразок</translation>
    </message>
    <message>
        <source>Measure to plot</source>
        <translation>Показник для графіка</translation>
    </message>
    <message>
        <source>Games with help set no times and no win rate.</source>
        <translation>Ігри з допомогою не впливають на час і частку перемог.</translation>
    </message>
    <message>
        <source>No game counts here. Practice and restarts do not.</source>
        <translation>Тут немає зарахованих ігор. Практика й перезапуски не враховуються.</translation>
    </message>
    <message>
        <source>Choose one kind of game to compare its times.</source>
        <translation>Вибери один вид гри, щоб порівняти час.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сьогодні</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>Останні {count}</translation>
    </message>
    <message>
        <source>Won: {won}  ·  With help: {helped}  ·  Without flags: {flagless}</source>
        <translation>Перемог: {won}  ·  З допомогою: {helped}  ·  Без прапорців: {flagless}</translation>
    </message>
    <message>
        <source>Current streak: {streak}  ·  Longest: {longest}</source>
        <translation>Поточна серія: {streak}  ·  Найдовша: {longest}</translation>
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
        <translation>Твою гру збережено: «Відмінити» поверне її.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Хвилинку…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Бічна &amp;панель</translation>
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
        <translation>Меню гри</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>П&amp;очатковий екран</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>Пропускати початковий &amp;екран</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Replay</source>
        <translation>Запис</translation>
    </message>
    <message>
        <source>Playing.</source>
        <translation>Відтворення.</translation>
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
        <translation>Перемога</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Поразка</translation>
    </message>
    <message>
        <source>The move has been taken back. This game sets no best time.</source>
        <translation>Хід відмінено. Ця гра не встановить найкращого часу.</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot: {measure}</source>
        <translation>Графік: {measure}</translation>
    </message>
    <message>
        <source>Left and Right choose a game, and Enter opens it.</source>
        <translation>Стрілки ліворуч і праворуч вибирають гру, Enter відкриває її.</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>Для графіка ще немає даних.</translation>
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
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Сторінки</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Гра</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Вигляд</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Доступність</translation>
    </message>
</context>
<context>
    <name>Probabilities</name>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation>Імовірності з’являться, щойно буде відкрито клітинку.</translation>
    </message>
    <message>
        <source>Probabilities are on.</source>
        <translation>Імовірності ввімкнено.</translation>
    </message>
    <message>
        <source>Probabilities are off.</source>
        <translation>Імовірності вимкнено.</translation>
    </message>
    <message>
        <source>Just before the fatal move.</source>
        <translation>Перед фатальним ходом.</translation>
    </message>
    <message>
        <source>Cells far from the numbers: {figure}% chance of a mine.</source>
        <translation>Клітинки далеко від чисел: ризик міни {figure}%.</translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation>Позиція надто заплутана для точного підрахунку. Знак ~ означає «приблизно».</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation>Невідомий аргумент «{argument}». Дивись --help.</translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation>Значення {flag} не вказано, або воно не підходить. Дивись --help.</translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation>Разом із {flag} потрібно вказати {other}.</translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation>{flag} і {other} не можна використовувати разом.</translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation>{flag} не можна використати з полем, де міни вже розставлено.</translation>
    </message>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation>Цей код поля — з новішої версії qtmines.</translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation>Символу «{symbol}» не може бути в коді поля.</translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation>Код поля введено з помилкою або обрізано: контрольна сума не збігається.</translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation>Цей код не відповідає полю, яке в ньому вказано.</translation>
    </message>
    <message>
        <source>This challenge is from a newer version of qtmines.</source>
        <translation>Цей виклик — з новішої версії qtmines.</translation>
    </message>
    <message>
        <source>This challenge is mistyped or cut short. Copy the whole of it again.</source>
        <translation>Виклик введено з помилкою або обрізано. Скопіюй його ще раз повністю.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файлу немає.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Це папка або пристрій, а не файл.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Не вдається прочитати файл: {reason}.</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>Не вдається записати файл: {reason}.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>Файл завеликий: межа — {limit} МБ.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл порожній.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Файл обрізано.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Файл пошкоджено.</translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation>Файл не у форматі {format}.</translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation>Версія {version} формату {format} не підтримується.</translation>
    </message>
    <message>
        <source>{format} cannot hold a board with a side over 255.</source>
        <translation>{format} не може містити поле зі стороною понад 255.</translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation>Таке поле неможливе: міна лежить поза ним або на іншій міні.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game with mods: {mods}.</source>
        <translation>EVF не може містити гру з модами: {mods}.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game in which the coach revealed a mine.</source>
        <translation>EVF не може містити гру, у якій тренер показав міну.</translation>
    </message>
    <message>
        <source>The file has too many games: the limit is {limit}.</source>
        <translation>У файлі забагато ігор: межа — {limit}.</translation>
    </message>
    <message>
        <source>There is no game in this file.</source>
        <translation>У цьому файлі немає гри.</translation>
    </message>
    <message>
        <source>This board link is mistyped or cut short: its mines do not fit its size.</source>
        <translation>Посилання на поле введено з помилкою або обрізано: міни не відповідають розміру.</translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation>Цю гру зіграно в режимі «{mode}», який qtmines не може відтворити.</translation>
    </message>
    <message>
        <source>This list of rows is cut short or mistyped.</source>
        <translation>Цей список рядків обрізано або введено з помилкою.</translation>
    </message>
    <message>
        <source>The board is too large: the limit is {limit}×{limit}.</source>
        <translation>Поле завелике: межа — {limit}×{limit}.</translation>
    </message>
    <message>
        <source>This board has neither a [view] nor a [real] section.</source>
        <translation>У цього поля немає ні розділу [view], ні розділу [real].</translation>
    </message>
    <message>
        <source>The board should have {expected} rows, but has {found}.</source>
        <translation>Рядків у полі має бути {expected}, а є {found}.</translation>
    </message>
    <message>
        <source>Row {row} should have {expected} cells, but has {found}.</source>
        <translation>Клітинок у рядку {row} має бути {expected}, а є {found}.</translation>
    </message>
    <message>
        <source>Row {row}: “{symbol}” is not a cell.</source>
        <translation>Рядок {row}: «{symbol}» не є клітинкою.</translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation>Запис задовгий: найбільша кількість подій — {limit}.</translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation>Запис відтворюється не так, як указано у файлі. Його пошкоджено, або в ньому інші правила.</translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation>Цей запис обрізано або пошкоджено.</translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation>qtmines не знає таких записів.</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation>Цей запис — з новішої версії qtmines.</translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation>Запис пошкоджено: значення «{field}» відсутнє або хибне.</translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation>Це поле без ходів, а не запис.</translation>
    </message>
    <message>
        <source>This is not a replay of a known format.</source>
        <translation>Це не запис відомого формату.</translation>
    </message>
    <message>
        <source>This file is a set of games. Import it, and then choose one from the history.</source>
        <translation>Цей файл — набір ігор. Імпортуй його, а потім вибери гру в історії.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because its mines moved in play.</source>
        <translation>Перегони з цією грою неможливі, бо під час неї міни переміщалися.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because no safe cell was opened in it.</source>
        <translation>Перегони з цією грою неможливі, бо в ній не відкрито жодної безпечної клітинки.</translation>
    </message>
    <message>
        <source>The name must end in one of these: {suffixes}</source>
        <translation>Назва повинна мати одне з таких закінчень: {suffixes}</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation>У файлі двійкові дані, а не поле чи запис.</translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation>У цьому тексті немає поля. Рядок складається з таких символів: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation>Рядок {line}: «{symbol}» не є клітинкою. Рядок складається з таких символів: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation>Рядок {line}: його довжина — {found}, а довжина рядка {first} — {expected}.</translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation>Рядок {line}: забагато клітинок, межа — {limit}.</translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation>Рядок {line}: у полі забагато рядків, межа — {limit}.</translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation>Це позиція, у ній не вказано, де міни. У розкладці * означає міну, а . — безпечну клітинку.</translation>
    </message>
    <message>
        <source>Line {line}: the total of mines needs a whole number, like “mines: 99”.</source>
        <translation>Рядок {line}: кількість мін має бути цілим числом, наприклад «mines: 99».</translation>
    </message>
    <message>
        <source>Line {line}: a second total of mines, after line {first}. A file has one position.</source>
        <translation>Рядок {line}: кількість мін уже вказано в рядку {first}. У файлі має бути одна позиція.</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation>«{text}» не є розміром. Пиши так: 30x16.</translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation>Розмір {width}×{height} неможливий: кожна сторона має бути від 1 до {limit}, а клітинок — щонайменше дві.</translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation>Кількість мін для поля {width}×{height} має бути від 1 до {limit}, а не {mines}.</translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation>Для {name} потрібне ціле число, а не «{text}».</translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation>Значення {name} має бути від {low} до {high}, а не {number}.</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation>Значення {name} має бути одним із таких: {choices}, а не «{text}».</translation>
    </message>
    <message>
        <source>There is no daily board for {day}: the years are {first} to {last}.</source>
        <translation>Поля дня на {day} немає: є лише роки з {first} до {last}.</translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation>Моди {mod} і {other} несумісні.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} пошкоджено.</translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation>Файл збережених ігор було пошкоджено. Його відкладено як {path}.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation>{path} — з новішої версії qtmines, тому його залишено без змін.</translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation>Не вдається зберігати ігри в {path}: {reason}.</translation>
    </message>
    <message>
        <source>No cell was opened in this game.</source>
        <translation>У цій грі не відкрито жодної клітинки.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>Не вдається прочитати папку: {reason}.</translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation>Ходи цієї гри пошкоджено або стерто.</translation>
    </message>
    <message>
        <source>A game could not be saved: {cause}</source>
        <translation>Не вдалося зберегти гру: {cause}</translation>
    </message>
    <message>
        <source>The import stopped unexpectedly.</source>
        <translation>Імпорт несподівано зупинився.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation>Немає дисплея, щоб відкрити вікно. Запусти гру зі стільниці.</translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation>Qt не може відкрити вікно на цьому дисплеї: {reason}</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games recovered: {saved}. Not recovered: {lost}. The damaged file has been kept as {path}.</source>
        <translation>Історію було пошкоджено, і її відновлено. Врятовано ігор: {saved}. Втрачено ігор: {lost}. Пошкоджений файл збережено як {path}.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. Not recovered: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>Частина історії зникла, решту відновлено. Врятовано ігор: {saved}. Втрачено ігор: {lost} або більше. Пошкоджений файл збережено як {path}.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>One number</source>
        <translation>Одне число</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Два числа</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Кілька чисел</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Підрахунок мін</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Два кроки</translation>
    </message>
    <message>
        <source>Three or more steps</source>
        <translation>Три кроки або більше</translation>
    </message>
    <message>
        <source>The {name} pattern, not counting known mines</source>
        <translation>Шаблон {name}, якщо не рахувати відомих мін</translation>
    </message>
    <message>
        <source>The {name} pattern</source>
        <translation>Шаблон {name}</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Порахуй міни, що лишилися.</translation>
    </message>
    <message>
        <source>Look at {numbers}.</source>
        <translation>Поглянь на {numbers}.</translation>
    </message>
    <message>
        <source>Look at {numbers}, and count the mines that are left.</source>
        <translation>Поглянь на {numbers} і порахуй міни, що лишилися.</translation>
    </message>
    <message>
        <source>The crossed flag is wrong.</source>
        <translation>Закреслений прапорець хибний.</translation>
    </message>
    <message>
        <source>Other numbers have already settled the marked cells.</source>
        <translation>Інші числа вже показали, що в позначених клітинках.</translation>
    </message>
    <message>
        <source>Other numbers have already shown the marked mines.</source>
        <translation>Інші числа вже показали позначені міни.</translation>
    </message>
    <message>
        <source>{a} touches no mine, so its cells are safe.</source>
        <translation>Біля {a} немає мін, тож клітинки навколо безпечні.</translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>Біля {a} лише %Ln міна, і її вже знайдено, тож інші клітинки навколо безпечні.</numerusform>
            <numerusform>Біля {a} лише %Ln міни, і їх уже знайдено, тож інші клітинки навколо безпечні.</numerusform>
            <numerusform>Біля {a} лише %Ln мін, і їх уже знайдено, тож інші клітинки навколо безпечні.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>Біля {a} є ще %Ln міна, а закритих клітинок лишилося рівно %Ln, отже міна там.</numerusform>
            <numerusform>Біля {a} є ще %Ln міни, а закритих клітинок лишилося рівно %Ln, отже міни там.</numerusform>
            <numerusform>Біля {a} є ще %Ln мін, а закритих клітинок лишилося рівно %Ln, отже міни там.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>Біля {a} є %Ln міна й лише %Ln закрита клітинка, отже міна там.</numerusform>
            <numerusform>Біля {a} є %Ln міни й лише %Ln закриті клітинки, отже міни там.</numerusform>
            <numerusform>Біля {a} є %Ln мін і лише %Ln закритих клітинок, отже міни там.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>Числу {a} потрібна ще %Ln міна, десь у його зафарбованих клітинках.</numerusform>
            <numerusform>Числу {a} потрібні ще %Ln міни, десь у його зафарбованих клітинках.</numerusform>
            <numerusform>Числу {a} потрібно ще %Ln мін, десь у його зафарбованих клітинках.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>Числу {a} потрібна %Ln міна, десь у його зафарбованих клітинках.</numerusform>
            <numerusform>Числу {a} потрібні %Ln міни, десь у його зафарбованих клітинках.</numerusform>
            <numerusform>Числу {a} потрібно %Ln мін, десь у його зафарбованих клітинках.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>Числу {a} потрібна %Ln міна, а в його власних клітинках вміститься лише {own}. Отже, щонайменше {other} — у клітинках, спільних із {b}.</numerusform>
            <numerusform>Числу {a} потрібні %Ln міни, а в його власних клітинках вміститься лише {own}. Отже, щонайменше {other} — у клітинках, спільних із {b}.</numerusform>
            <numerusform>Числу {a} потрібно %Ln мін, а в його власних клітинках вміститься лише {own}. Отже, щонайменше {other} — у клітинках, спільних із {b}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>Числу {b} потрібна ще лише %Ln міна, тож у клітинках, спільних з {a}, більше бути не може.</numerusform>
            <numerusform>Числу {b} потрібні ще лише %Ln міни, тож у клітинках, спільних з {a}, більше бути не може.</numerusform>
            <numerusform>Числу {b} потрібно ще лише %Ln мін, тож у клітинках, спільних з {a}, більше бути не може.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>Спільні клітинки дають числу {b} %Ln потрібну міну, тож інші його клітинки безпечні.</numerusform>
            <numerusform>Спільні клітинки дають числу {b} %Ln потрібні міни, тож інші його клітинки безпечні.</numerusform>
            <numerusform>Спільні клітинки дають числу {b} %Ln потрібних мін, тож інші його клітинки безпечні.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>Тоді числу {a} бракує %Ln міни, тож вона в іншій його клітинці.</numerusform>
            <numerusform>Тоді числу {a} бракує %Ln мін, тож в інших його клітинках — міни.</numerusform>
            <numerusform>Тоді числу {a} бракує %Ln мін, тож в інших його клітинках — міни.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were a mine.</source>
        <translation>Припустімо, що в клітинці з пунктирним кільцем міна.</translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were safe.</source>
        <translation>Припустімо, що клітинка з пунктирним кільцем безпечна.</translation>
    </message>
    <message>
        <source>But now {a} has too many mines.</source>
        <translation>Але тепер біля {a} забагато мін.</translation>
    </message>
    <message>
        <source>But now {a} has no room for its mines.</source>
        <translation>Але тепер біля {a} бракує місця для мін.</translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>Але тепер {a} кладе %Ln міну у спільні клітинки, а числу {b} треба лише {other}.</numerusform>
            <numerusform>Але тепер {a} кладе %Ln міни у спільні клітинки, а числу {b} треба лише {other}.</numerusform>
            <numerusform>Але тепер {a} кладе %Ln мін у спільні клітинки, а числу {b} треба лише {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is a mine.</source>
        <translation>Так бути не може, отже в тій клітинці міна.</translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is safe.</source>
        <translation>Так бути не може, отже та клітинка безпечна.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>На всьому полі ховається ще %Ln міна.</numerusform>
            <numerusform>На всьому полі ховаються ще %Ln міни.</numerusform>
            <numerusform>На всьому полі ховається ще %Ln мін.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>{a} забирає %Ln з них.</numerusform>
            <numerusform>{a} забирає %Ln з них.</numerusform>
            <numerusform>{a} забирає %Ln з них.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>{numbers} не мають спільних клітинок і забирають %Ln з них.</numerusform>
            <numerusform>{numbers} не мають спільних клітинок і забирають %Ln з них.</numerusform>
            <numerusform>{numbers} не мають спільних клітинок і забирають %Ln з них.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves none, so every cell that is not shaded or marked is safe.</source>
        <translation>Не лишається жодної, тож усі незафарбовані й непозначені клітинки безпечні.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>Лишається %Ln міна і стільки ж інших клітинок.</numerusform>
            <numerusform>Лишаються %Ln міни і стільки ж інших клітинок.</numerusform>
            <numerusform>Лишається %Ln мін і стільки ж інших клітинок.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that makes more mines than the board has.</source>
        <translation>Але тоді мін виходить більше, ніж є на полі.</translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>Але зафарбованим клітинкам потрібна %Ln міна, а в запасі лише {other}.</numerusform>
            <numerusform>Але зафарбованим клітинкам потрібні %Ln міни, а в запасі лише {other}.</numerusform>
            <numerusform>Але зафарбованим клітинкам потрібно %Ln мін, а в запасі лише {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>Але місце є лише для %Ln міни, а в запасі {other}.</numerusform>
            <numerusform>Але місце є лише для %Ln мін, а в запасі {other}.</numerusform>
            <numerusform>Але місце є лише для %Ln мін, а в запасі {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no way of placing the mines fits all the numbers. The cases are too many to show.</source>
        <translation>Тоді жодне розташування мін не підходить до всіх чисел. Випадків забагато, щоб їх показати.</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>Click a line to watch that moment.</source>
        <translation>Клацни лінію, щоб подивитися цю мить.</translation>
    </message>
    <message>
        <source>Click to watch that moment of your game. Your rival’s moves are not known.</source>
        <translation>Клацни, щоб подивитися цю мить своєї гри. Ходи суперника невідомі.</translation>
    </message>
    <message>
        <source>Chart of the race. The arrows choose a moment and a game, and Enter opens it.</source>
        <translation>Графік перегонів. Стрілки вибирають мить і гру, Enter відкриває її.</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>без фінішу</translation>
    </message>
    <message>
        <source>{name} at {time}. You: {lead}.</source>
        <translation>{name}, момент {time}. Ти: {lead}.</translation>
    </message>
</context>
<context>
    <name>RaceResult</name>
    <message>
        <source>Race &amp;again</source>
        <translation>&amp;Ще перегони</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Чому?</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Нова гра</translation>
    </message>
    <message>
        <source>C&amp;opy challenge</source>
        <translation>&amp;Копіювати виклик</translation>
    </message>
    <message>
        <source>Challenge &amp;back</source>
        <translation>Виклик &amp;у відповідь</translation>
    </message>
</context>
<context>
    <name>Races</name>
    <message>
        <source>R&amp;ace This Game</source>
        <translation>Перегони &amp;з цією грою</translation>
    </message>
    <message>
        <source>&amp;Race a Replay File…</source>
        <translation>Перегони &amp;із записом із файлу…</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>К&amp;опіювати виклик</translation>
    </message>
    <message>
        <source>Your name in c&amp;hallenges:</source>
        <translation>&amp;Твоє ім’я у викликах:</translation>
    </message>
    <message>
        <source>Race a Replay</source>
        <translation>Перегони із записом</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>The challenge is copied. Send it to a friend.</source>
        <translation>Виклик скопійовано. Надішли його друзям.</translation>
    </message>
    <message>
        <source>Preferences can put your name in it.</source>
        <translation>Додати до нього своє ім’я можна в «Налаштуваннях».</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Хвилинку…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ти</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Суперник</translation>
    </message>
    <message>
        <source>Time to beat: {time}</source>
        <translation>Час суперника: {time}</translation>
    </message>
    <message>
        <source>Your rival did not finish. Get further!</source>
        <translation>Суперник не дійшов до фінішу. Пройди далі!</translation>
    </message>
    <message>
        <source>Further than your rival got</source>
        <translation>Далі, ніж дійшов суперник</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Нарівні</translation>
    </message>
    <message>
        <source>{time} ahead</source>
        <translation>Попереду на {time}</translation>
    </message>
    <message>
        <source>{time} behind</source>
        <translation>Позаду на {time}</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Ти виходиш уперед.</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>Суперник виходить уперед.</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Перегони виграно!</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Перегони програно</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>Нічия в перегонах</translation>
    </message>
    <message>
        <source>Your time ran out.</source>
        <translation>Твій час сплив.</translation>
    </message>
    <message>
        <source>You hit a mine.</source>
        <translation>Тобі трапилася міна.</translation>
    </message>
    <message>
        <source>You were {time} faster.</source>
        <translation>Твій час кращий на {time}.</translation>
    </message>
    <message>
        <source>You were {time} slower.</source>
        <translation>Твій час гірший на {time}.</translation>
    </message>
    <message>
        <source>You got further than your rival.</source>
        <translation>Тобі вдалося пройти далі за суперника.</translation>
    </message>
    <message>
        <source>Your rival cleared the board.</source>
        <translation>Суперник пройшов усе поле.</translation>
    </message>
    <message>
        <source>Your rival got further.</source>
        <translation>Суперник пройшов далі.</translation>
    </message>
    <message>
        <source>From {start} to {end} you gained {time}.</source>
        <translation>Від {start} до {end} тобі вдалося виграти {time}.</translation>
    </message>
    <message>
        <source>From {start} to {end} you lost {time}.</source>
        <translation>Від {start} до {end} втрачено {time}.</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>The best guess</source>
        <translation>Найкраще вгадування</translation>
    </message>
    <message>
        <source>The safest guess</source>
        <translation>Найбезпечніше вгадування</translation>
    </message>
    <message>
        <source>A good guess</source>
        <translation>Добре вгадування</translation>
    </message>
    <message>
        <source>The safest cell.</source>
        <translation>Найбезпечніша клітинка.</translation>
    </message>
    <message>
        <source>A 50/50 that cannot be avoided.</source>
        <translation>50/50, якого не уникнути.</translation>
    </message>
    <message>
        <source>A guess is needed in here.</source>
        <translation>Тут доведеться вгадувати.</translation>
    </message>
    <message>
        <source>Dead: it would tell you nothing new.</source>
        <translation>Мертва клітинка: нічого нового не скаже.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>та інші</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>Обведено %Ln клітинку: {places}.</numerusform>
            <numerusform>Обведено %Ln клітинки: {places}.</numerusform>
            <numerusform>Обведено %Ln клітинок: {places}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{risk} chance of a mine.</source>
        <translation>Ризик міни — {risk}.</translation>
    </message>
    <message>
        <source>{risk} chance of a mine, {win} chance of winning.</source>
        <translation>Ризик міни — {risk}, шанс перемоги — {win}.</translation>
    </message>
    <message>
        <source>This cell is certain to be safe.</source>
        <translation>Ця клітинка точно безпечна.</translation>
    </message>
    <message>
        <source>No number can ever tell these two apart, so guess now.</source>
        <translation>Жодне число ніколи не розрізнить ці дві клітинки, тож вгадуй зараз.</translation>
    </message>
    <message>
        <source>Nothing will ever tell the outlined cells apart, so guess now.</source>
        <translation>Ніщо ніколи не розрізнить обведені клітинки, тож вгадуй зараз.</translation>
    </message>
    <message>
        <source>No cell would tell you anything, so any is as good.</source>
        <translation>Жодна клітинка нічого не підкаже, тож вибирай будь-яку.</translation>
    </message>
    <message>
        <source>This board is too large or tangled to look ahead, so here is the safest cell found.</source>
        <translation>Поле завелике або надто заплутане, щоб рахувати наперед. Ось найбезпечніша зі знайдених клітинок.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and wins most often.</source>
        <translation>Певних клітинок немає. Ця найбезпечніша й найчастіше веде до перемоги.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it tells you more, and wins most often.</source>
        <translation>Ризик більший, ніж у найбезпечнішої, але ця клітинка скаже більше й найчастіше веде до перемоги.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and a good way on.</source>
        <translation>Певних клітинок немає. Ця найбезпечніша, і з неї добре йти далі.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it leaves you better chances later.</source>
        <translation>Ризик більший, ніж у найбезпечнішої, але потім шанси будуть кращі.</translation>
    </message>
    <message>
        <source>A mine under an opening click is bad luck, and no mistake.</source>
        <translation>Міна під стартовим кліком — це невезіння, а не помилка.</translation>
    </message>
    <message>
        <source>The numbers showed a mine there.</source>
        <translation>Числа показували, що там міна.</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>Інша клітинка була безпечна.</translation>
    </message>
    <message>
        <source>No number could ever tell those two cells apart. That was bad luck.</source>
        <translation>Жодне число ніколи не розрізнило б ті дві клітинки. Просто не пощастило.</translation>
    </message>
    <message>
        <source>The starred one was a better try.</source>
        <translation>Клітинка із зірочкою була кращою спробою.</translation>
    </message>
    <message>
        <source>Nothing could ever tell the outlined cells apart.</source>
        <translation>Ніщо ніколи не розрізнило б обведені клітинки.</translation>
    </message>
    <message>
        <source>That was bad luck.</source>
        <translation>Просто не пощастило.</translation>
    </message>
    <message>
        <source>A flag was in the wrong place, so the number beside it opened a mine.</source>
        <translation>Прапорець стояв не там, тож число поруч із ним відкрило міну.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>Позиція була надто заплутана, щоб сказати, чи була безпечна клітинка.</translation>
    </message>
    <message>
        <source>That was a guess, and the cell that is marked green was safe.</source>
        <translation>Це було вгадування, а клітинка, позначена зеленим, була безпечна.</translation>
    </message>
    <message>
        <source>You had to guess, and the cell with the star was a better try.</source>
        <translation>Довелося вгадувати, і клітинка із зірочкою була кращою спробою.</translation>
    </message>
    <message>
        <source>You had to guess, so it was just bad luck.</source>
        <translation>Довелося вгадувати, тож просто не пощастило.</translation>
    </message>
    <message>
        <source>This is the board before your last move. Press Next to see why.</source>
        <translation>Це поле перед твоїм останнім ходом. Натисни «Далі», щоб дізнатися чому.</translation>
    </message>
    <message>
        <source>The mine that you hit.</source>
        <translation>Міна, що тобі трапилася.</translation>
    </message>
    <message>
        <source>Your cell had a {risk} chance of a mine.</source>
        <translation>Ризик міни у твоїй клітинці був {risk}.</translation>
    </message>
    <message>
        <source>No guess was better: that was bad luck.</source>
        <translation>Кращого вгадування не було: просто не пощастило.</translation>
    </message>
    <message>
        <source>It was a sensible guess: that was bad luck.</source>
        <translation>Це було розумне вгадування: просто не пощастило.</translation>
    </message>
    <message>
        <source>It wins {yours} of such games, and the starred cell {best}.</source>
        <translation>Вона виграє {yours} таких ігор, а клітинка із зірочкою — {best}.</translation>
    </message>
    <message>
        <source>The starred cell had only {risk}.</source>
        <translation>У клітинці із зірочкою ризик був лише {risk}.</translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation>Там мала бути міна</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>Можна було не вгадувати</translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation>Довелося вгадувати</translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation>Прапорець був хибний</translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation>Надто заплутано для оцінки</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Best times</source>
        <translation>Найкращий час</translation>
    </message>
    <message>
        <source>Best flagless times</source>
        <translation>Найкращий час без прапорців</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Найкращі 3BV/с</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>Найкраща ефективність</translation>
    </message>
    <message>
        <source>Best time at each 3BV</source>
        <translation>Найкращий час для кожного 3BV</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>Вид рекорду</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорди</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>Checking whether you had to guess…</source>
        <translation>Перевіряємо, чи треба було вгадувати…</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Previous move</source>
        <translation>Попередній хід</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Відтворити або призупинити</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Наступний хід</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Розбір</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Аналіз</translation>
    </message>
    <message>
        <source>Rac&amp;e this game</source>
        <translation>&amp;Перегони</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>Грат&amp;и звідси</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрити</translation>
    </message>
    <message>
        <source>Seconds into the replay</source>
        <translation>Секунд від початку запису</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Швидкість</translation>
    </message>
    <message>
        <source>Replay: won in {time}</source>
        <translation>Запис: перемога за {time}</translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation>Запис: поразка через {time}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Запис</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>&amp;Дивитися цю гру</translation>
    </message>
    <message>
        <source>Previ&amp;ous Move</source>
        <translation>Попередній &amp;хід</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>На&amp;ступний хід</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>&amp;Грати звідси</translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation>&amp;Закрити запис</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>You won!</source>
        <translation>Перемога!</translation>
    </message>
    <message>
        <source>The clock ran out before you had finished.</source>
        <translation>Час сплив раніше, ніж поле було пройдено.</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Поразка</translation>
    </message>
    <message>
        <source>★ New best</source>
        <translation>★ Найкращий час</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Перемога</translation>
    </message>
    <message>
        <source>★ New record</source>
        <translation>★ Новий рекорд</translation>
    </message>
    <message>
        <source>An opening loss</source>
        <translation>Поразка на старті</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Показати</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Відтворити або призупинити</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Назад</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>Д&amp;алі</translation>
    </message>
    <message>
        <source>Show a &amp;time map</source>
        <translation>Показати &amp;карту часу</translation>
    </message>
    <message>
        <source>&amp;Drill this</source>
        <translation>З&amp;робити вправою</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрити</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Розбір</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>Що вдалося</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>На наступний раз</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Розбираємо гру…</translation>
    </message>
    <message>
        <source>At {time}</source>
        <translation>Момент {time}</translation>
    </message>
    <message>
        <source>Mark {number} of {count}, at {time}</source>
        <translation>Позначка {number} з {count}, момент {time}</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Yes, that flag is wrong.</source>
        <translation>Так, цей прапорець хибний.</translation>
    </message>
    <message>
        <source>Yes, that cell is safe.</source>
        <translation>Так, ця клітинка безпечна.</translation>
    </message>
    <message>
        <source>That cell is certain to be a mine.</source>
        <translation>У цій клітинці точно міна.</translation>
    </message>
    <message>
        <source>That cell has a {risk} chance of a mine.</source>
        <translation>Ризик міни в цій клітинці — {risk}.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine.</source>
        <translation>В усіх закритих клітинках, що лишилися, — міни.</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>&amp;Розбір цієї гри</translation>
    </message>
    <message>
        <source>Previous Mar&amp;k</source>
        <translation>П&amp;опередня позначка</translation>
    </message>
    <message>
        <source>Ne&amp;xt Mark</source>
        <translation>Н&amp;аступна позначка</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Вгадування</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Помилка</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Міна</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Не оцінено</translation>
    </message>
    <message>
        <source>You opened every safe cell.</source>
        <translation>Відкрито всі безпечні клітинки.</translation>
    </message>
    <message>
        <source>You opened {opened} of the {all} safe cells.</source>
        <translation>Відкрито безпечних клітинок: {opened} з {all}.</translation>
    </message>
    <message>
        <source>After your opening clicks, you took no needless risk.</source>
        <translation>Після стартових кліків не було зайвого ризику.</translation>
    </message>
    <message>
        <source>You guessed only when you had to.</source>
        <translation>Усі твої вгадування були вимушені.</translation>
    </message>
    <message>
        <source>You never guessed.</source>
        <translation>Жодного вгадування.</translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>Зроблено %Ln хід без ризику.</numerusform>
            <numerusform>Зроблено %Ln ходи без ризику.</numerusform>
            <numerusform>Зроблено %Ln ходів без ризику.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>Прапорцем позначено %Ln міну.</numerusform>
            <numerusform>Прапорцями позначено %Ln міни.</numerusform>
            <numerusform>Прапорцями позначено %Ln мін.</numerusform>
        </translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Зайві вгадування</translation>
    </message>
    <message>
        <source>Guesses while another cell was certain to be safe.</source>
        <translation>Вгадування, коли інша клітинка була точно безпечна.</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Вимушені вгадування</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided.</source>
        <translation>Вгадування, яких не можна було уникнути.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Везіння</translation>
    </message>
    <message>
        <source>The chance of surviving all the guesses that you survived.</source>
        <translation>Шанс уціліти в усіх вгадуваннях, які тобі вдалися.</translation>
    </message>
    <message>
        <source>Moves in positions that were too tangled to count.</source>
        <translation>Ходи в позиціях, надто заплутаних для підрахунку.</translation>
    </message>
    <message>
        <source>The mines moved during this game, so its guesses cannot be judged.</source>
        <translation>Під час цієї гри міни переміщалися, тож вгадування оцінити не можна.</translation>
    </message>
    <message>
        <source>Work on reading the numbers: they showed the mine that you hit.</source>
        <translation>Вчися читати числа: вони показували міну, що тобі трапилася.</translation>
    </message>
    <message>
        <source>Work on your flags: place one only when you are sure.</source>
        <translation>Попрацюй над прапорцями: став їх лише тоді, коли знаєш напевно.</translation>
    </message>
    <message>
        <source>Work on finding the safe cell before you guess.</source>
        <translation>Вчися шукати безпечну клітинку, перш ніж вгадувати.</translation>
    </message>
    <message>
        <source>Work on your guesses: a much safer cell was on offer.</source>
        <translation>Попрацюй над вгадуванням: була значно безпечніша клітинка.</translation>
    </message>
    <message>
        <source>Work on scanning: in your pauses, one number was often enough.</source>
        <translation>Вчися оглядати поле: у твоїх паузах часто вистачало одного числа.</translation>
    </message>
    <message>
        <source>Work on the pattern that kept you waiting longest: {pattern}.</source>
        <translation>Попрацюй над шаблоном, який затримав тебе найдовше: {pattern}.</translation>
    </message>
    <message>
        <source>Work on clicking less: many of your clicks changed nothing.</source>
        <translation>Вчися клацати менше: багато твоїх кліків нічого не змінили.</translation>
    </message>
    <message>
        <source>No needless guess, and little time lost.</source>
        <translation>Без зайвих вгадувань і майже без втрат часу.</translation>
    </message>
    <message>
        <source>A clean game: no needless guess, and little time lost.</source>
        <translation>Чиста гра: без зайвих вгадувань і майже без втрат часу.</translation>
    </message>
    <message>
        <source>An opening click</source>
        <translation>Стартовий клік</translation>
    </message>
    <message>
        <source>A risky forced guess</source>
        <translation>Ризиковане вимушене вгадування</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Зайве вгадування</translation>
    </message>
    <message>
        <source>A forced guess</source>
        <translation>Вимушене вгадування</translation>
    </message>
    <message>
        <source>A certain mine</source>
        <translation>Явна міна</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Хибний прапорець</translation>
    </message>
    <message>
        <source>A pause of {time}</source>
        <translation>Пауза: {time}</translation>
    </message>
    <message>
        <source>A hesitation of {time}</source>
        <translation>Вагання: {time}</translation>
    </message>
    <message>
        <source>Extra clicks: {time}</source>
        <translation>Зайві кліки: {time}</translation>
    </message>
    <message>
        <source>It was as good as the safest cell.</source>
        <translation>Вона була не гірша за найбезпечнішу клітинку.</translation>
    </message>
    <message>
        <source>The safest cell had {risk}.</source>
        <translation>У найбезпечнішій клітинці ризик був {risk}.</translation>
    </message>
    <message>
        <source>Another cell had only {risk}.</source>
        <translation>В іншій клітинці ризик був лише {risk}.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and got away with it.</source>
        <translation>Ризик у клітинці з кільцем був {risk}, і тобі пощастило.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and hit a mine.</source>
        <translation>Ризик у клітинці з кільцем був {risk}, і там виявилася міна.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell. Its mine was defused.</source>
        <translation>Ризик у клітинці з кільцем був {risk}. Її міну знешкоджено.</translation>
    </message>
    <message>
        <source>Your click there trusted a flag that was not certain.</source>
        <translation>Твій клік там покладався на непевний прапорець.</translation>
    </message>
    <message>
        <source>Can you find a safe cell? Click it.</source>
        <translation>Знайдеш безпечну клітинку? Клацни її.</translation>
    </message>
    <message>
        <source>Where would you guess now?</source>
        <translation>Де тепер варто вгадувати?</translation>
    </message>
    <message>
        <source>You opened the ringed cell. Can you see why it is a mine?</source>
        <translation>Твій хід відкрив клітинку з кільцем. Бачиш, чому там міна?</translation>
    </message>
    <message>
        <source>Your click on the ringed number opened a mine. Which flag is wrong?</source>
        <translation>Твій клік по числу в кільці відкрив міну. Який прапорець хибний?</translation>
    </message>
    <message>
        <source>To find here: {pattern}.</source>
        <translation>Тут можна було знайти: {pattern}.</translation>
    </message>
    <message>
        <source>You stopped to think here.</source>
        <translation>Тут була зупинка на роздуми.</translation>
    </message>
    <message>
        <source>This position is too tangled to tell whether your move was a guess.</source>
        <translation>Позиція надто заплутана, щоб сказати, чи був твій хід вгадуванням.</translation>
    </message>
    <message>
        <source>No time was lost: only a quicker beat would gain any.</source>
        <translation>Час не втрачено: допоможе лише швидший темп.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}, {share} of it on “{pattern}”.</source>
        <translation>Вагання забрали {time}, з них {share} — шаблон «{pattern}».</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}.</source>
        <translation>Вагання забрали {time}.</translation>
    </message>
    <message>
        <source>Extra clicks cost you {time}, {share} of it for {clicks}.</source>
        <translation>Зайві кліки забрали {time}, з них {share} — це {clicks}.</translation>
    </message>
    <message>
        <source>Travel cost you {time}. Finish a place before you move on.</source>
        <translation>Переходи забрали {time}. Закінчуй одне місце, перш ніж іти далі.</translation>
    </message>
    <message>
        <source>Your opening clicks took {time}.</source>
        <translation>Стартові кліки забрали {time}.</translation>
    </message>
    <message>
        <source>That is {time} more than in your usual win.</source>
        <translation>Це на {time} більше, ніж у твоїй звичайній перемозі.</translation>
    </message>
    <message>
        <source>Your worst stretch, from {start} to {end}, had {time} of it.</source>
        <translation>На найгірший відрізок, від {start} до {end}, припало {time}.</translation>
    </message>
    <message>
        <source>One hesitation alone took {time}, at {clock}.</source>
        <translation>Одне лише вагання забрало {time}, момент {clock}.</translation>
    </message>
    <message>
        <source>Close behind: {part}, with {time}.</source>
        <translation>Одразу за цим: {part}, {time}.</translation>
    </message>
    <message>
        <source>Your needless guesses had a {risk} chance of losing.</source>
        <translation>Ризик програти через твої зайві вгадування був {risk}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln марний клік</numerusform>
            <numerusform>%Ln марні кліки</numerusform>
            <numerusform>%Ln марних кліків</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>%Ln прапорець без акорду</numerusform>
            <numerusform>%Ln прапорці без акорду</numerusform>
            <numerusform>%Ln прапорців без акорду</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>%Ln клік на краю порожньої ділянки</numerusform>
            <numerusform>%Ln кліки на краю порожньої ділянки</numerusform>
            <numerusform>%Ln кліків на краю порожньої ділянки</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next click, on the ringed cell, followed no pattern.</source>
        <translation>Твій наступний клік, по клітинці з кільцем, не відповідав жодному шаблону.</translation>
    </message>
    <message>
        <source>Your next click was on the ringed cell. Its pattern: {pattern}.</source>
        <translation>Твій наступний клік був по клітинці з кільцем. Її шаблон: {pattern}.</translation>
    </message>
    <message>
        <source>These clicks on the ringed cells gained nothing:</source>
        <translation>Ці кліки по клітинках із кільцями нічого не дали:</translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message>
        <source>Hesitation by pattern</source>
        <translation>Вагання за шаблонами</translation>
    </message>
    <message>
        <source>Where a win’s time goes</source>
        <translation>На що йде час перемоги</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>Остання %Ln перемога</numerusform>
            <numerusform>Останні %Ln перемоги</numerusform>
            <numerusform>Останні %Ln перемог</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До того</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Тенденція</translation>
    </message>
    <message>
        <source>After a win, you will see here which patterns cost you time.</source>
        <translation>Після перемоги тут буде видно, які шаблони забирають твій час.</translation>
    </message>
    <message>
        <source>Your costliest pattern is “{pattern}”, at {time} a win.</source>
        <translation>Найбільше часу забирає шаблон «{pattern}»: {time} на перемогу.</translation>
    </message>
    <message>
        <source>↓ falling</source>
        <translation>↓ спадає</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>майже без змін</translation>
    </message>
    <message>
        <source>↑ rising</source>
        <translation>↑ зростає</translation>
    </message>
    <message>
        <source>Dr&amp;ill “{pattern}”</source>
        <translation>&amp;Вправи: «{pattern}»</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <translation>&amp;Клавіші…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Налаштування…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <comment>a button</comment>
        <translation>К&amp;лавіші…</translation>
    </message>
</context>
<context>
    <name>SetupBox</name>
    <message>
        <source>&amp;Options…</source>
        <translation>П&amp;араметри…</translation>
    </message>
    <message>
        <source>Mixed patterns</source>
        <translation>Різні шаблони</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>без прапорців</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drill Options</source>
        <translation>Параметри вправ</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Шаблон:</translation>
    </message>
    <message>
        <source>No &amp;flags at the start</source>
        <translation>&amp;Без прапорців на початку</translation>
    </message>
    <message>
        <source>Inside an &amp;Expert position</source>
        <translation>&amp;У позиції рівня «Експерт»</translation>
    </message>
    <message>
        <source>Cells of the &amp;size that I play at</source>
        <translation>&amp;Розмір клітинок як у моїх іграх</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Різні</translation>
    </message>
</context>
<context>
    <name>SittingTable</name>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins} з {games}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Перемоги</translation>
    </message>
    <message>
        <source>Practice and restarts are not counted.</source>
        <translation>Практика й перезапуски не враховуються.</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Найкращий час</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Середні 3BV/с</translation>
    </message>
    <message>
        <source>All the 3BV that you solved, over all the seconds, in lost games too.</source>
        <translation>Усі пройдені 3BV, поділені на всі секунди, зокрема в програних іграх.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>Твоя остання %Ln гра перед цим сеансом.</numerusform>
            <numerusform>Твої останні %Ln гри перед цим сеансом.</numerusform>
            <numerusform>Твої останні %Ln ігор перед цим сеансом.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>Цей сеанс</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Зазвичай</translation>
    </message>
</context>
<context>
    <name>SittingsPage</name>
    <message>
        <source>A sitting ends after half an hour without a game. 3BV/s counts lost games.</source>
        <translation>Сеанс закінчується після пів години без гри. 3BV/с враховує і програні ігри.</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Сеанси</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Тривалість</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ігри</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Перемоги</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Найкращий час</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Середні 3BV/с</translation>
    </message>
</context>
<context>
    <name>SlideOverlay</name>
    <message>
        <source>beside {letters}</source>
        <translation>поруч із {letters}</translation>
    </message>
    <message>
        <source>letter {letter}</source>
        <translation>літера {letter}</translation>
    </message>
</context>
<context>
    <name>SlideShow</name>
    <message>
        <source>&amp;Next</source>
        <translation>Д&amp;алі</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Назад</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрити</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Крок {number} з {count}</translation>
    </message>
    <message>
        <source>Explai&amp;n more</source>
        <translation>&amp;Пояснити ще</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation>рядок {row}, стовпець {column}</translation>
    </message>
    <message>
        <source>{letter} (the {number} at {place})</source>
        <translation>{letter} (число {number}, {place})</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>безпечна</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>доведено, що міна</translation>
    </message>
    <message>
        <source>may be a mine</source>
        <translation>може бути міна</translation>
    </message>
    <message>
        <source>known to be safe</source>
        <translation>відомо, що безпечна</translation>
    </message>
    <message>
        <source>known mine</source>
        <translation>відома міна</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>за припущенням безпечна</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>за припущенням міна</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>хибний прапорець</translation>
    </message>
    <message>
        <source>cannot be right</source>
        <translation>так бути не може</translation>
    </message>
    <message>
        <source>the cell that you opened</source>
        <translation>відкрита тобою клітинка</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>твій хід</translation>
    </message>
    <message>
        <source>advised guess</source>
        <translation>рекомендоване вгадування</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>найбезпечніше вгадування</translation>
    </message>
    <message>
        <source>would tell you nothing new</source>
        <translation>нічого нового не скаже</translation>
    </message>
    <message>
        <source>a 50/50 that cannot be avoided</source>
        <translation>50/50, якого не уникнути</translation>
    </message>
    <message>
        <source>outlined, needs a guess</source>
        <translation>обведено, треба вгадувати</translation>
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
        <translation>Розв’язувач несподівано зупинився. Спробуй ще раз.</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Mut&amp;e</source>
        <translation>&amp;Без звуку</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Звукові ефекти</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музика</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>&amp;Ефекти</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>Гучність ефектів</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Музика</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>Гучність музики</translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation>&amp;Вимкнути все</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation>Звуку немає, бо не вдається завантажити мультимедійну бібліотеку Qt.</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>Звуку немає, бо не знайдено аудіопристрою.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>defused mine</source>
        <translation>знешкоджена міна</translation>
    </message>
    <message>
        <source>revealed mine</source>
        <translation>показана міна</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>закрита</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>прапорець</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>знак питання</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>порожня</translation>
    </message>
    <message>
        <source>hidden number</source>
        <translation>сховане число</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>міна</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>міна, що вибухнула</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>хибний прапорець</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>край</translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation>перша клітинка оригінальної гри</translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation>ризик міни {number}%</translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation>{content}, рядок {row}, стовпець {column}</translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation>Угорі: {above}. Ліворуч: {left}. Праворуч: {right}. Унизу: {below}.</translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>{content} %Ln раз</numerusform>
            <numerusform>{content} %Ln рази</numerusform>
            <numerusform>{content} %Ln разів</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation>Рядок {row}, від стовпця {column}: {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>%Ln зайвий прапорець.</numerusform>
            <numerusform>%Ln зайві прапорці.</numerusform>
            <numerusform>%Ln зайвих прапорців.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>Лишилася %Ln міна.</numerusform>
            <numerusform>Лишилося %Ln міни.</numerusform>
            <numerusform>Лишилося %Ln мін.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>Лишилася %Ln секунда.</numerusform>
            <numerusform>Лишилося %Ln секунди.</numerusform>
            <numerusform>Лишилося %Ln секунд.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>Минула %Ln секунда.</numerusform>
            <numerusform>Минуло %Ln секунди.</numerusform>
            <numerusform>Минуло %Ln секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation>Поле, {size}</translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>Тобі трапилася %Ln міна.</numerusform>
            <numerusform>Тобі трапилося %Ln міни.</numerusform>
            <numerusform>Тобі трапилося %Ln мін.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>Відкрито %Ln клітинку.</numerusform>
            <numerusform>Відкрито %Ln клітинки.</numerusform>
            <numerusform>Відкрито %Ln клітинок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation>Прапорець поставлено.</translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation>Знак питання поставлено.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>Позначку знято.</translation>
    </message>
    <message>
        <source>Defused! You had to guess, so you play on.</source>
        <translation>Знешкоджено! Довелося вгадувати, тож гра триває.</translation>
    </message>
    <message>
        <source>A flag at that number is wrong.</source>
        <translation>Біля цього числа є хибний прапорець.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Без змін.</translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation>На цій клітинці прапорець. Спершу зніми його.</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>Нічого не відкрито.</translation>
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
        <translation>&amp;Ще спринт</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Закрити</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Час сплив</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Спринт</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>Розв’язано: %Ln</numerusform>
            <numerusform>Розв’язано: %Ln</numerusform>
            <numerusform>Розв’язано: %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Відкрий %Ln безпечну клітинку.</numerusform>
            <numerusform>Відкрий %Ln безпечні клітинки.</numerusform>
            <numerusform>Відкрий %Ln безпечних клітинок.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>Новий рекорд!</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Не розв’язано</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Попередній рекорд</translation>
    </message>
    <message>
        <source>✗ That cell was not certain.</source>
        <translation>✗ Ця клітинка не була певною.</translation>
    </message>
    <message>
        <source>Solve as many as you can in a minute. A miss costs {seconds} s.</source>
        <translation>Розв’яжи якомога більше за хвилину. Помилка коштує {seconds} с.</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>There is no saved game to resume.</source>
        <translation>Немає збереженої гри, яку можна продовжити.</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>П&amp;родовжити</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Хвилинку…</translation>
    </message>
    <message>
        <source>&amp;Mods (extra rules)…</source>
        <translation>&amp;Моди (додаткові правила)…</translation>
    </message>
    <message>
        <source>&amp;Drills (puzzles)</source>
        <translation>В&amp;прави</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>На&amp;лаштування</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>Відкрий усі клітинки без мін.</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>&amp;Новачок</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>&amp;Аматор</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>&amp;Експерт</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>Власн&amp;ий розмір…</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>Ще без рекорду</translation>
    </message>
    <message>
        <source>Three short lessons are enough to begin.</source>
        <translation>Для початку досить трьох коротких уроків.</translation>
    </message>
    <message>
        <source>{done} of {count} done. Next: {title}</source>
        <translation>Пройдено {done} з {count}. Далі: {title}</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>Нав&amp;читися грати</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation>Не вдається запустити qtmines.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>&amp;Статистика…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Перегони</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Явна міна</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Зайве вгадування</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Вимушене вгадування</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Хибний прапорець</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Час сплив</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Не оцінено</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Покинуто</translation>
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
        <translation>Сторінки</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Поступ</translation>
    </message>
    <message>
        <source>Rec&amp;ords</source>
        <translation>Р&amp;екорди</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Історія</translation>
    </message>
    <message>
        <source>&amp;Sittings</source>
        <translation>&amp;Сеанси</translation>
    </message>
    <message>
        <source>Lost &amp;time</source>
        <translation>Втрати &amp;часу</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>Пі&amp;дсумок</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Д&amp;ивитися</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Розбір</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Пере&amp;грати</translation>
    </message>
    <message>
        <source>R&amp;ace</source>
        <translation>Перег&amp;они</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>Це я…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>Е&amp;кспорт…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>С&amp;терти…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрити</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Експорт історії</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Файли CSV</translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation>Історію експортовано.</translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation>Стерти всю статистику й записи?</translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation>Резервну копію буде збережено.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>С&amp;терти</translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation>Історію стерто. Її резервна копія тут:</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Не вийшло.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won in {time}</source>
        <translation>Перемога за {time}</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Час сплив</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Тобі трапилася міна</translation>
    </message>
    <message>
        <source>Your first win at {kind}!</source>
        <translation>Твоя перша перемога: {kind}!</translation>
    </message>
    <message>
        <source>With help, it sets no best time.</source>
        <translation>З допомогою вона не встановлює найкращого часу.</translation>
    </message>
    <message>
        <source>A new best time, by {gap}!</source>
        <translation>Новий найкращий час, швидше на {gap}!</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>Новий найкращий час!</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <translation>Твій найкращий час — {time}.</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>Місце {rank} з {wins} серед твоїх перемог, на {gap} повільніше за найкращу</translation>
    </message>
    <message>
        <source>Your best flagless time!</source>
        <translation>Твій найкращий час без прапорців!</translation>
    </message>
    <message>
        <source>Your best 3BV/s!</source>
        <translation>Твої найкращі 3BV/с!</translation>
    </message>
    <message>
        <source>Your best efficiency!</source>
        <translation>Твоя найкраща ефективність!</translation>
    </message>
    <message>
        <source>Your best time at 3BV {bbbv}!</source>
        <translation>Твій найкращий час для 3BV {bbbv}!</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no best time.</source>
        <translation>Перемога з допомогою зараховується, але не встановлює найкращого часу.</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>Практика не встановлює найкращого часу</translation>
    </message>
    <message>
        <source>A game won by its first click sets no best time</source>
        <translation>Перемога з першого кліку не встановлює найкращого часу</translation>
    </message>
    <message>
        <source>played on {date}</source>
        <translation>зіграно {date}</translation>
    </message>
    <message>
        <source>no guess needed</source>
        <translation>вгадувати не треба</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>зачеплено %Ln міну</numerusform>
            <numerusform>зачеплено %Ln міни</numerusform>
            <numerusform>зачеплено %Ln мін</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>знешкоджено %Ln міну</numerusform>
            <numerusform>знешкоджено %Ln міни</numerusform>
            <numerusform>знешкоджено %Ln мін</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>з допомогою</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>практика</translation>
    </message>
    <message>
        <source>Flag mode: a click places a flag. Switch it off to open cells.</source>
        <translation>Режим прапорців: клік ставить прапорець. Вимкни його, щоб відкривати клітинки.</translation>
    </message>
    <message>
        <source>Click anywhere to begin. The ringed cell opens first.</source>
        <translation>Клацни будь-де, щоб почати. Першою відкриється клітинка з кільцем.</translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation>Кільце позначає першу клітинку оригінальної гри.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation>Клацни клітинку, щоб відкрити її. Права кнопка ставить прапорець на міну.</translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation>Лишилися тільки міни. Постав на всі прапорці, щоб перемогти.</translation>
    </message>
    <message>
        <source>A number tells how many mines touch its cell, corners too. Open every cell that is not a mine.</source>
        <translation>Число показує, скільки мін торкається його клітинки, зокрема кутами. Відкрий усі клітинки без мін.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Play a &amp;game</source>
        <translation>&amp;Зіграти</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ігри</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Перемоги</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Перемог поспіль</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Найкращий час</translation>
    </message>
    <message>
        <source>Days that you played</source>
        <translation>Дні з іграми</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>і ще %Ln для практики</numerusform>
            <numerusform>і ще %Ln для практики</numerusform>
            <numerusform>і ще %Ln для практики</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>%Ln з допомогою</numerusform>
            <numerusform>%Ln з допомогою</numerusform>
            <numerusform>%Ln з допомогою</numerusform>
        </translation>
    </message>
    <message>
        <source>without help</source>
        <translation>без допомоги</translation>
    </message>
    <message>
        <source>Win without help to set one.</source>
        <translation>Переможи без допомоги, щоб його встановити.</translation>
    </message>
    <message>
        <source>Imported games are not counted on this page.</source>
        <translation>Імпортовані ігри на цій сторінці не враховуються.</translation>
    </message>
    <message>
        <source>No games yet. Your wins and your best times will be here.</source>
        <translation>Ігор ще немає. Тут будуть твої перемоги й найкращий час.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>ще немає</translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message>
        <source>The mean of this player’s recent wins. The thin bar shows it.</source>
        <translation>Середнє за останні перемоги цього гравця. Його показує тонка смужка.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Ця гра</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Зазвичай</translation>
    </message>
</context>
<context>
    <name>TimeParts</name>
    <message>
        <source>Opening clicks</source>
        <translation>Стартові кліки</translation>
    </message>
    <message>
        <source>The quick, blind clicks with which the game began.</source>
        <translation>Швидкі кліки наосліп, з яких почалася гра.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>У темпі</translation>
    </message>
    <message>
        <source>Your useful clicks, at your usual beat.</source>
        <translation>Твої корисні кліки у звичному темпі.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Переходи</translation>
    </message>
    <message>
        <source>The time for moving to a cell that is further away.</source>
        <translation>Час на перехід до дальшої клітинки.</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Вагання</translation>
    </message>
    <message>
        <source>All that a click took beyond your beat and its travel.</source>
        <translation>Увесь час на клік понад твій темп і перехід.</translation>
    </message>
    <message>
        <source>Extra clicks</source>
        <translation>Зайві кліки</translation>
    </message>
    <message>
        <source>Clicks that solved no 3BV, and flags that no chord used.</source>
        <translation>Кліки, що не дали 3BV, і прапорці, яких не використав жоден акорд.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>Режим прапорців</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Нова гра</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Бічна панель</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>Лишилося мін</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Час</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Open a Board or Replay</source>
        <translation>Відкрити поле або запис</translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation>Поля й записи</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Не вдається відкрити «{name}».</translation>
    </message>
    <message>
        <source>What you pasted cannot be used.</source>
        <translation>Вставлене не вдається використати.</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>Зберегти запис</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Replays for other programs</source>
        <translation>Записи для інших програм</translation>
    </message>
    <message>
        <source>Boards for other programs</source>
        <translation>Поля для інших програм</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>Запис збережено.</translation>
    </message>
    <message>
        <source>Your game still sets no best time.</source>
        <translation>Твоя гра все одно не встановить найкращого часу.</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation>Не вдається зберегти «{name}».</translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation>Код поля скопійовано в буфер обміну.</translation>
    </message>
    <message>
        <source>It shows the mines, so your game sets no best time.</source>
        <translation>Він показує міни, тож твоя гра не встановить найкращого часу.</translation>
    </message>
</context>
<context>
    <name>Trends</name>
    <message>
        <source>Time against 3BV</source>
        <translation>Час і 3BV</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Частка перемог</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Зайвих вгадувань за гру</translation>
    </message>
    <message>
        <source>3BV {bbbv}</source>
        <translation>3BV {bbbv}</translation>
    </message>
    <message>
        <source>Wins: {count}. The line is the average of {span}.</source>
        <translation>Перемог: {count}. Лінія — середнє з {span}.</translation>
    </message>
    <message>
        <source>Games: {count}. The line is the average of {span}.</source>
        <translation>Ігор: {count}. Лінія — середнє з {span}.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Перемога</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поразка</translation>
    </message>
    <message>
        <source>{date}: {value}</source>
        <translation>{date}: {value}</translation>
    </message>
    <message>
        <source>{date}: {value}, average {average}</source>
        <translation>{date}: {value}, середнє {average}</translation>
    </message>
    <message>
        <source>There are too few games for an average.</source>
        <translation>Для середнього замало ігор.</translation>
    </message>
    <message>
        <source>It went from {first} to {last}. Its lowest was {low}, and its highest {high}.</source>
        <translation>Значення змінилося з {first} до {last}. Найменше було {low}, найбільше — {high}.</translation>
    </message>
    <message>
        <source>After six wins, you will see here whether you are getting faster.</source>
        <translation>Після шести перемог тут буде видно, чи граєш ти швидше.</translation>
    </message>
    <message>
        <source>No change: the last {count} wins average {time}, much like the {count} before.</source>
        <translation>Стабільно: середній час останніх перемог ({count}) — {time}, майже як у попередніх ({count}).</translation>
    </message>
    <message>
        <source>Faster: the last {count} wins average {time}, {gap} less than the {count} before.</source>
        <translation>Швидше: середній час останніх перемог ({count}) — {time}, на {gap} менше, ніж у попередніх ({count}).</translation>
    </message>
    <message>
        <source>Slower: the last {count} wins average {time}, {gap} more than the {count} before.</source>
        <translation>Повільніше: середній час останніх перемог ({count}) — {time}, на {gap} більше, ніж у попередніх ({count}).</translation>
    </message>
</context>
<context>
    <name>WaitPage</name>
    <message>
        <source>C&amp;ancel</source>
        <translation>&amp;Скасувати</translation>
    </message>
    <message>
        <source>Making a board without guessing…</source>
        <translation>Створюємо поле без вгадування…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Beginner</source>
        <translation>Новачок</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Аматор</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Експерт</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Власний розмір</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Поле дня</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Перегони</translation>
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
            <numerusform>{width} × {height}, %Ln міна</numerusform>
            <numerusform>{width} × {height}, %Ln міни</numerusform>
            <numerusform>{width} × {height}, %Ln мін</numerusform>
        </translation>
    </message>
    <message>
        <source>safe first click</source>
        <translation>безпечний перший клік</translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation>незахищений перший клік</translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation>без вгадування</translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation>без вгадування, легка логіка</translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation>без вгадування, середня логіка</translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation>без вгадування, складна логіка</translation>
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
        <translation>Найкращий: {time}</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>З&amp;більшити</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Зменшити</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>З&amp;вичайний розмір</translation>
    </message>
</context>
</TS>
