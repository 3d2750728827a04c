<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>About</name>
    <message>
        <source>About qtmines</source>
        <translation>關於 qtmines</translation>
    </message>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation>踩地雷，以 Qt {qt} 和 PySide6 製作。</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>授權聲明</translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation>這份程式沒有附帶其他軟體。Python 和 Qt 各有自己的授權條款。</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>&amp;Analyse (Try Things on a Spare Board)</source>
        <translation>分析（在另一個盤面上試試看）(&amp;A)</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>This is help, so your game sets no best time.</source>
        <translation>這算是協助，所以這一局不列入最佳時間。</translation>
    </message>
    <message>
        <source>This position does not say how many mines the board has. Enter the total.</source>
        <translation>這個局面沒有寫出盤面上有幾顆地雷。請輸入總數。</translation>
    </message>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>可以推理出 %Ln 個安全的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every covered cell is a mine.</source>
        <translation>未翻開的格子全都是地雷。</translation>
    </message>
    <message>
        <source>{guess} has a star.</source>
        <translation>{guess}標有星號。</translation>
    </message>
    <message>
        <source>The numbers do not fit this total of mines.</source>
        <translation>這些數字和地雷總數對不上。</translation>
    </message>
    <message>
        <source>The number at {place} contradicts the cells around it.</source>
        <translation>{place}的數字和周圍的格子矛盾。</translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>&amp;Mines in all:</source>
        <translation>地雷總數(&amp;M)：</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>講解(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>機率(&amp;P)</translation>
    </message>
    <message>
        <source>Play &amp;this board</source>
        <translation>玩這個盤面(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>關閉(&amp;L)</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. Drag to fill many.</source>
        <translation>點一下格子或輸入 0 到 8，就能填上數字。按右鍵可以插旗或蓋回去。拖曳可以一次填很多格。</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>That game has been continued in another window, or cannot be read.</source>
        <translation>那一局已在另一個視窗繼續，或是無法讀取。</translation>
    </message>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation>你儲存的遊戲出了點問題。你可以繼續玩。</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>每日盤面</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上個月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下個月</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>開始玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>觀看(&amp;W)</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>複製成績(&amp;O)</translation>
    </message>
    <message>
        <source>★ won on the day   ☆ won later   × tried</source>
        <translation>★ 當天獲勝   ☆ 事後獲勝   × 試過</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{year} 年 {month}</translation>
    </message>
    <message>
        <source>today</source>
        <translation>今天</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%Ln day(s) in the last four weeks</source>
        <translation>
            <numerusform>最近四週玩了 %Ln 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Your speed over time</source>
        <translation>你的速度變化</translation>
    </message>
    <message>
        <source>Timeline. Left and Right go from mark to mark.</source>
        <translation>時間軸。用左右方向鍵在標記之間移動。</translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message>
        <source>This Is Me</source>
        <translation>這是我</translation>
    </message>
    <message>
        <source>Tick your own names. Their games are then shown together with the ones played here, and drills are made from their mistakes.</source>
        <translation>勾選你自己的名字。這些名字的遊戲會和在這裡玩的一起顯示，其中的失誤也會做成習題。</translation>
    </message>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name}（%Ln 局）</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>沒有名字</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Hide the clock &amp;until the game ends</source>
        <translation>遊戲結束前隱藏計時器(&amp;U)</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>講解(&amp;E)</translation>
    </message>
    <message>
        <source>Explain: a Step &amp;Back</source>
        <translation>講解：上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>揭示一顆地雷(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Probabilities (Chance of a Mine)</source>
        <translation>機率（是地雷的可能性）(&amp;P)</translation>
    </message>
    <message>
        <source>No c&amp;oach while a best time is at stake</source>
        <translation>爭取最佳時間時不用教練(&amp;O)</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>你已經找到所有地雷了。</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>先翻開一格，才能揭示地雷。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>On the board</source>
        <translation>盤面上</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>{value}, usually {usual}</source>
        <translation>{value}，平常是 {usual}</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>&amp;Live Counters…</source>
        <translation>即時計數器(&amp;L)…</translation>
    </message>
</context>
<context>
    <name>CountersDialog</name>
    <message>
        <source>Live Counters</source>
        <translation>即時計數器</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>每一局都顯示</translation>
    </message>
    <message>
        <source>Only in practice and replays</source>
        <translation>只在練習和重播時顯示</translation>
    </message>
    <message>
        <source>The counters on the right would give away something about the mines.</source>
        <translation>右邊的計數器會透露地雷的線索。</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>up next</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>第 {number} 課，共 {count} 課</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}.</source>
        <translation>詳細資料在 {path}。</translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation>無法將詳細資料寫入 {path}。</translation>
    </message>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation>qtmines 出了點問題。你可以繼續玩。</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Open the cell, or those around a number</source>
        <translation>翻開格子，或數字周圍的格子</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>插上或拔掉旗子</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>向左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>向右移</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>向上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>向下移</translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation>下一個旁邊有未翻開格子的數字</translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation>上一個旁邊有未翻開格子的數字</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>這一列的開頭</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>這一列的結尾</translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation>這一欄的頂端</translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation>這一欄的底端</translation>
    </message>
    <message>
        <source>Jump up</source>
        <translation>向上跳</translation>
    </message>
    <message>
        <source>Jump down</source>
        <translation>向下跳</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>第一格</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>最後一格</translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation>前往格子(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>自訂盤面</translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation>選擇已儲存的大小</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation>選填：儲存這個大小</translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation>已儲存的大小(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>寬度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>地雷(&amp;M)：</translation>
    </message>
    <message>
        <source>Difficulty:</source>
        <translation>難度：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名稱(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>開始玩(&amp;P)</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>非常簡單</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>非常困難</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>多半靠運氣</translation>
    </message>
    <message>
        <source>No more mines fit</source>
        <translation>放不下更多地雷了</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Your result is copied. Paste it into a chat.</source>
        <translation>已複製你的成績。把它貼到聊天室吧。</translation>
    </message>
    <message>
        <source>This win is no longer in your history.</source>
        <translation>這場勝利已不在你的歷程裡。</translation>
    </message>
    <message>
        <source>Won later in {time}</source>
        <translation>事後獲勝，用時 {time}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>獲勝，用時 {time}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>還沒獲勝</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>還沒玩過</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>有協助</translation>
    </message>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>試了 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>連勝：%Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>won later</source>
        <translation>事後獲勝</translation>
    </message>
    <message>
        <source>qtmines daily board {date}</source>
        <translation>qtmines 每日盤面 {date}</translation>
    </message>
</context>
<context>
    <name>DailyBoards</name>
    <message>
        <source>Toda&amp;y’s Board</source>
        <translation>今日盤面(&amp;Y)</translation>
    </message>
    <message>
        <source>Ca&amp;lendar of Daily Boards…</source>
        <translation>每日盤面月曆(&amp;L)…</translation>
    </message>
</context>
<context>
    <name>DailyCards</name>
    <message>
        <source>There is none for this year.</source>
        <translation>今年沒有每日盤面。</translation>
    </message>
    <message>
        <source>Toda&amp;y’s board</source>
        <translation>今日盤面(&amp;Y)</translation>
    </message>
    <message>
        <source>Cal&amp;endar</source>
        <translation>月曆(&amp;E)</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>之前的日子</translation>
    </message>
</context>
<context>
    <name>DailyGame</name>
    <message>
        <source>You have won this board in {time}. That result stands.</source>
        <translation>你已經用 {time} 贏過這個盤面。那次的成績不會改變。</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>C&amp;opy result</source>
        <translation>複製成績(&amp;O)</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>重玩(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>看原因(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>觀看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>覆盤(&amp;R)</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>月曆(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新遊戲(&amp;N)</translation>
    </message>
    <message>
        <source>Your first win, in {time}, stays the day’s result.</source>
        <translation>當天的成績仍是你第一次獲勝的 {time}。</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>試了 %Ln 次後獲勝。</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days do not count towards your streak.</source>
        <translation>之前的日子不算進你的連勝。</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>已經連續 %Ln 天了！</numerusform>
        </translation>
    </message>
    <message>
        <source>A new day’s board is ready!</source>
        <translation>新的每日盤面準備好了！</translation>
    </message>
    <message>
        <source>Come back tomorrow!</source>
        <translation>明天再來喔！</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>&amp;Details for Experts</source>
        <translation>高手用的詳細資料(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Details for experts, all through the game</source>
        <translation>在遊戲各處顯示高手用的詳細資料(&amp;D)</translation>
    </message>
    <message>
        <source>Details are on.</source>
        <translation>詳細資料已開啟。</translation>
    </message>
    <message>
        <source>Details are off.</source>
        <translation>詳細資料已關閉。</translation>
    </message>
</context>
<context>
    <name>Dimming</name>
    <message>
        <source>Di&amp;m the numbers that have all their flags</source>
        <translation>旗子插滿的數字變淡(&amp;M)</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>From one of your own games</source>
        <translation>出自你玩過的一局</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>看解答(&amp;S)</translation>
    </message>
    <message>
        <source>Ne&amp;xt drill</source>
        <translation>下一題(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Another round</source>
        <translation>再一回合(&amp;A)</translation>
    </message>
    <message>
        <source>Sp&amp;rint</source>
        <translation>衝刺(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>關閉(&amp;L)</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>第 {number} 題，共 {count} 題</translation>
    </message>
    <message>
        <source>Round complete</source>
        <translation>回合結束</translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>翻開 %Ln 個安全的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>You solved {solved} of {count}.</source>
        <translation>{count} 題中你解出了 {solved} 題。</translation>
    </message>
    <message>
        <source>Drill {number} was right!</source>
        <translation>第 {number} 題答對了！</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>答對率</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Time a drill</source>
        <translation>每題時間</translation>
    </message>
</context>
<context>
    <name>DrillRound</name>
    <message>
        <source>Drills</source>
        <translation>習題</translation>
    </message>
    <message>
        <source>This position has no safe cell that fits in a drill.</source>
        <translation>這個局面沒有適合做成習題的安全格子。</translation>
    </message>
    <message>
        <source>The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell.</source>
        <translation>圈起來的格子有 {risk} 的機率是地雷。按「下一步」看看安全的格子。</translation>
    </message>
    <message>
        <source>That is a mine. Press Next to see a safe cell.</source>
        <translation>那是地雷。按「下一步」看看安全的格子。</translation>
    </message>
    <message>
        <source>&amp;End the round</source>
        <translation>結束回合(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Skip the answer</source>
        <translation>略過解答(&amp;S)</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>答錯</translation>
    </message>
</context>
<context>
    <name>DrillStatistics</name>
    <message>
        <source>Drills by pattern</source>
        <translation>各定式的習題</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>更早</translation>
    </message>
    <message>
        <source>8 to 30 days ago</source>
        <translation>8 到 30 天前</translation>
    </message>
    <message>
        <source>1 to 7 days ago</source>
        <translation>1 到 7 天前</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>No drills yet. Try a round, from the Coach menu.</source>
        <translation>還沒做過習題。從「教練」選單試一回合吧。</translation>
    </message>
    <message>
        <source>The share that you solved, the mean time, and the number of drills.</source>
        <translation>你的答對率、平均時間和題數。</translation>
    </message>
</context>
<context>
    <name>Drilling</name>
    <message>
        <source>No drill could be made. Please try again.</source>
        <translation>無法產生習題。請再試一次。</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>請稍候…</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>先翻開一格，才有數字可以推理。</translation>
    </message>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>開啟「公平」後，被迫猜測絕不會輸。</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>剩下未翻開的格子全都是地雷。全部插上旗子吧。</translation>
    </message>
    <message>
        <source>Learn to &amp;play</source>
        <translation>學習怎麼玩(&amp;P)</translation>
    </message>
    <message>
        <source>Finding a safe cell</source>
        <translation>找出安全的格子</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>有安全的一步：你不必猜。</translation>
    </message>
    <message>
        <source>Your move: open a cell that is marked green.</source>
        <translation>換你了：翻開一個標成綠色的格子。</translation>
    </message>
    <message>
        <source>Finding a mine</source>
        <translation>找出地雷</translation>
    </message>
    <message>
        <source>The numbers show another mine.</source>
        <translation>從數字還能看出另一顆地雷。</translation>
    </message>
    <message>
        <source>The numbers show where a mine is.</source>
        <translation>從數字可以看出地雷在哪裡。</translation>
    </message>
    <message>
        <source>Your move: put a flag on a cell that is marked red.</source>
        <translation>換你了：在標成紅色的格子插上旗子。</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>插錯的旗子</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>你有一面旗子插在一定安全的格子上。</translation>
    </message>
    <message>
        <source>Your move: take the crossed flag off.</source>
        <translation>換你了：拔掉打叉的旗子。</translation>
    </message>
    <message>
        <source>Try to find it, or go on to see where to look.</source>
        <translation>試著找找看，或繼續看該注意哪裡。</translation>
    </message>
    <message>
        <source>A right-click does that.</source>
        <translation>按右鍵就可以了。</translation>
    </message>
    <message>
        <source>Find a &amp;safe cell instead</source>
        <translation>改找安全的格子(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Suggest a guess</source>
        <translation>建議猜哪裡(&amp;S)</translation>
    </message>
</context>
<context>
    <name>FairOffer</name>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>開啟「公平」後，被迫猜測絕不會輸。</translation>
    </message>
    <message>
        <source>Play with F&amp;air</source>
        <translation>開啟「公平」來玩(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>儲存重播(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board as Text</source>
        <translation>將盤面複製成文字(&amp;C)</translation>
    </message>
    <message>
        <source>Copy This &amp;Board for a Friend</source>
        <translation>複製這個盤面給朋友(&amp;B)</translation>
    </message>
    <message>
        <source>P&amp;aste a Board or Challenge</source>
        <translation>貼上盤面或挑戰書(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Kind of game</source>
        <translation>遊戲種類</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>誰的遊戲</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Only wins without &amp;flags</source>
        <translation>只看沒插旗的勝局(&amp;F)</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有種類</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>我的所有遊戲</translation>
    </message>
    <message>
        <source>All imported games</source>
        <translation>所有匯入的遊戲</translation>
    </message>
    <message>
        <source>Imported: {player}</source>
        <translation>匯入：{player}</translation>
    </message>
    <message>
        <source>Imported, with no name</source>
        <translation>匯入，沒有名字</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>在這裡玩的</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全部期間</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>玩踩地雷。指定檔案或任何遊戲選項，就會直接進入盤面。</translation>
    </message>
    <message>
        <source>a board to play, a replay to watch, or a position to analyse</source>
        <translation>要玩的盤面、要看的重播，或要分析的局面</translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation>標準難度</translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation>自訂大小，搭配 --mines</translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation>地雷數，搭配 --size</translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation>要使用的模組，可選：{mods}</translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation>每個數字在 S 秒後隱藏</translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation>超過 S 秒就算輸</translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation>只靠推理就能完成的盤面</translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation>用這個數字產生第一個盤面</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation>繼續已儲存的遊戲</translation>
    </message>
    <message>
        <source>play today’s board</source>
        <translation>玩今日盤面</translation>
    </message>
    <message>
        <source>race a replay on its own board</source>
        <translation>在重播的盤面上和它競速</translation>
    </message>
    <message>
        <source>go on with the lessons</source>
        <translation>繼續上課程</translation>
    </message>
    <message>
        <source>start a round of drills</source>
        <translation>開始一回合習題</translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation>語言，例如 en 或 de</translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation>將設定和遊戲存放在這個資料夾</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>顯示版本</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>顯示這份說明</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>&amp;New game</source>
        <translation>新遊戲(&amp;N)</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>重玩這個盤面(&amp;B)</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>變更難度(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>統計(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>開始畫面(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>繼續(&amp;O)</translation>
    </message>
    <message>
        <source>Back t&amp;o the board</source>
        <translation>回到盤面(&amp;O)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>變更難度(&amp;D)</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>暫停(&amp;S)</translation>
    </message>
    <message>
        <source>Your last game is kept until you open a cell here.</source>
        <translation>你在這裡翻開格子之前，上一局都會保留。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>機率(&amp;P)</translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation>揭示地雷(&amp;A)</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>講解(&amp;X)</translation>
    </message>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>使用「隱藏」時不能用「講解」，因為它會透露數字。</translation>
    </message>
    <message>
        <source>Stuck? Explain helps.</source>
        <translation>卡住了嗎？按「講解」吧。</translation>
    </message>
</context>
<context>
    <name>GamesModel</name>
    <message>
        <source>{column}: {value}</source>
        <translation>{column}：{value}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>不必要的猜測</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>沒有名字</translation>
    </message>
    <message>
        <source>You, here</source>
        <translation>你（這裡）</translation>
    </message>
    <message>
        <source>Opening loss</source>
        <translation>開局落敗</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>落敗</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>{result} (with help)</source>
        <translation>{result}（有協助）</translation>
    </message>
    <message>
        <source>{result} (practice)</source>
        <translation>{result}（練習）</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a Cell</source>
        <translation>前往格子</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>列(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>欄(&amp;C)：</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊戲玩法(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>關於 qtmines(&amp;A)</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All results</source>
        <translation>所有結果</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>落敗</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>有協助</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>沒有符合這些篩選條件的遊戲。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷程</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>遊戲玩法</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Click a cell to open it. Open every cell that is not a mine to win.</source>
        <translation>點一下格子就能翻開。翻開所有不是地雷的格子就贏了。</translation>
    </message>
    <message>
        <source>Four open cells, and the pointer on a covered one.</source>
        <translation>四個已翻開的格子，指標停在一個未翻開的格子上。</translation>
    </message>
    <message>
        <source>A number says how many mines are in the eight cells around it.</source>
        <translation>數字表示周圍八格裡有幾顆地雷。</translation>
    </message>
    <message>
        <source>A 2, with two mines among the eight cells around it.</source>
        <translation>一個 2，周圍八格裡有兩顆地雷。</translation>
    </message>
    <message>
        <source>Found a mine? Right-click to put a flag on it.</source>
        <translation>找到地雷了嗎？按右鍵插上旗子。</translation>
    </message>
    <message>
        <source>A flag on the only covered cell, with a 1 on every side.</source>
        <translation>唯一未翻開的格子上插著旗子，四周都是 1。</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the other cells around it.</source>
        <translation>數字的旗子插滿後，點它就能翻開周圍其他的格子。</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain.</source>
        <translation>卡住的時候，就按「講解」。</translation>
    </message>
    <message>
        <source>No right button? Press the flag above the board, and a click places a flag.</source>
        <translation>沒有右鍵嗎？按盤面上方的旗子，之後點一下就能插旗。</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Files that were refused</source>
        <translation>被拒絕的檔案</translation>
    </message>
    <message>
        <source>&amp;This is me…</source>
        <translation>這是我(&amp;T)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}. Refused: {refused}.</source>
        <translation>已加入：{added}。原本就有：{known}。被拒絕：{refused}。</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>已取消匯入。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>匯入重播資料夾</translation>
    </message>
    <message>
        <source>Add its games to your statistics?</source>
        <translation>要把這些遊戲加入你的統計嗎？</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>「{name}」裡有 %Ln 局遊戲。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>匯入(&amp;I)</translation>
    </message>
    <message>
        <source>Add Games from Other Programs (&amp;Import)…</source>
        <translation>加入其他程式的遊戲（匯入）(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Esc to cancel.</source>
        <translation>請按下要用於「{command}」的按鍵，或按 Esc 取消。</translation>
    </message>
    <message>
        <source>Use the Esc key</source>
        <translation>使用 Esc 鍵</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>no key</source>
        <translation>沒有按鍵</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>預設組合(&amp;P)：</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>指令和對應的按鍵</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>變更(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation>復原我的變更(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation>新增按鍵(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>不設按鍵(&amp;N)</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向鍵</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} 已經是「{command}」的按鍵了。</translation>
    </message>
    <message>
        <source>Menus and buttons</source>
        <translation>選單和按鈕</translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation>要改用於「{command}」嗎？</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>學習怎麼玩(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Drills (Puzzles)</source>
        <translation>習題（小謎題）(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Sprint (Drills for a Minute)</source>
        <translation>衝刺（一分鐘習題）(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <comment>a tab</comment>
        <translation>習題(&amp;D)</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>&amp;Play a game</source>
        <translation>玩一局(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>下一課(&amp;N)</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>講解(&amp;X)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>關閉(&amp;L)</translation>
    </message>
    <message>
        <source>You have finished every lesson!</source>
        <translation>你完成所有課程了！</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>下一課：{title}</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Learn to play</source>
        <translation>學習怎麼玩</translation>
    </message>
    <message>
        <source>Start with the ringed cell.</source>
        <translation>從圈起來的格子開始。</translation>
    </message>
    <message>
        <source>That cell may be safe, so do not flag it yet. Try another.</source>
        <translation>那一格可能是安全的，先別插旗。試試別格吧。</translation>
    </message>
    <message>
        <source>That cell may hide a mine. Nothing is lost: try another.</source>
        <translation>那一格可能藏著地雷。沒關係，試試別格吧。</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>那一格是安全的</translation>
    </message>
    <message>
        <source>Nothing is lost. Open it, or press Next to see why.</source>
        <translation>沒關係。翻開它，或按「下一步」看看原因。</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>那是地雷</translation>
    </message>
    <message>
        <source>Nothing is lost. Flag it, or press Next to see why.</source>
        <translation>沒關係。插上旗子，或按「下一步」看看原因。</translation>
    </message>
    <message>
        <source>What a number means</source>
        <translation>數字的意思</translation>
    </message>
    <message>
        <source>You opened every cell but the mine, and that is how you win!</source>
        <translation>你翻開了地雷以外的每一格，這樣就贏了！</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>Flags help you remember where the mines are.</source>
        <translation>旗子能幫你記住地雷在哪裡。</translation>
    </message>
    <message>
        <source>Finding safe cells</source>
        <translation>找出安全的格子</translation>
    </message>
    <message>
        <source>Now you can play a real game: the first cell is always safe, so start anywhere!</source>
        <translation>現在你可以真的玩一局了：第一格一定安全，從哪裡開始都行！</translation>
    </message>
    <message>
        <source>Open many at once</source>
        <translation>一次翻開很多格</translation>
    </message>
    <message>
        <source>That is quick, but only safe when your flags are right.</source>
        <translation>這樣很快，但旗子要插對才安全。</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 定式</translation>
    </message>
    <message>
        <source>With two 1s that start at an edge, the third cell is safe.</source>
        <translation>從邊緣開始連著兩個 1，第三格就是安全的。</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 定式</translation>
    </message>
    <message>
        <source>Past the 2 is a mine, and past the 1 is a safe cell.</source>
        <translation>2 的外側是地雷，1 的外側是安全的格子。</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 定式</translation>
    </message>
    <message>
        <source>In 1-2-1, the mines are by the 1s.</source>
        <translation>在 1-2-1 裡，地雷正對著兩個 1。</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 定式</translation>
    </message>
    <message>
        <source>In 1-2-2-1, the mines are by the 2s.</source>
        <translation>在 1-2-2-1 裡，地雷正對著兩個 2。</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>藏起來的定式</translation>
    </message>
    <message>
        <source>Big numbers often hide small patterns.</source>
        <translation>大數字裡常常藏著小定式。</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>數地雷</translation>
    </message>
    <message>
        <source>Near the end, look at the counter before you guess.</source>
        <translation>快結束時，先看看剩下的地雷數再猜。</translation>
    </message>
    <message>
        <source>How to guess</source>
        <translation>怎麼猜</translation>
    </message>
    <message>
        <source>In a real game even a good guess can lose, so guess only when you must.</source>
        <translation>真正玩的時候，猜得再好也可能會輸，所以不得已才猜。</translation>
    </message>
    <message>
        <source>{a} has its flag, so click the number {a} to open all the green cells at once.</source>
        <translation>{a} 的旗子插好了，點一下數字 {a}，就能一次翻開所有綠色格子。</translation>
    </message>
    <message>
        <source>{a} has its flag, so middle-click the number {a} to open all the green cells at once.</source>
        <translation>{a} 的旗子插好了，用滑鼠中鍵點數字 {a}，就能一次翻開所有綠色格子。</translation>
    </message>
    <message>
        <source>A mine is a hidden bomb, and you lose if you open it: start with the safe cell in the ring.</source>
        <translation>地雷是藏起來的炸彈，翻開它就輸了：先從圈圈裡的安全格子開始。</translation>
    </message>
    <message>
        <source>A number counts the mines next to it, so one red cell around {a} is a mine. This board has only one mine, so the green cells are safe: open one.</source>
        <translation>數字表示旁邊有幾顆地雷，所以 {a} 周圍的紅色格子裡有一格是地雷。這個盤面只有一顆地雷，所以綠色格子都安全：翻開一格吧。</translation>
    </message>
    <message>
        <source>Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is the mine: open the green cell.</source>
        <translation>空白格子旁邊沒有地雷。{a} 的 1 旁邊只有一個未翻開的格子，所以那就是地雷：翻開綠色格子吧。</translation>
    </message>
    <message>
        <source>The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.</source>
        <translation>{a} 的 1 旁邊只有一個未翻開的格子，所以那就是它的地雷：插上旗子吧。</translation>
    </message>
    <message>
        <source>The 2 at {a} touches just two covered cells, so put a flag on both.</source>
        <translation>{a} 的 2 旁邊只有兩個未翻開的格子，所以兩格都插上旗子吧。</translation>
    </message>
    <message>
        <source>The 2 at {a} needs one more flag.</source>
        <translation>{a} 的 2 還需要一面旗子。</translation>
    </message>
    <message>
        <source>The 1 at {a} already touches its one mine, so the green cells are safe: open one.</source>
        <translation>{a} 的 1 旁邊已經有它的那顆地雷了，所以綠色格子都安全：翻開一格吧。</translation>
    </message>
    <message>
        <source>Good! Keep going: flag each mine that you find, and open each safe cell.</source>
        <translation>很好！繼續：找到地雷就插旗，找到安全的格子就翻開。</translation>
    </message>
    <message>
        <source>The mine of {a} touches {b} too, and {b} needs only one: open the cell that only {b} touches.</source>
        <translation>{a} 的地雷也在 {b} 旁邊，而 {b} 只需要一顆：翻開只和 {b} 相鄰的格子。</translation>
    </message>
    <message>
        <source>{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} touches.</source>
        <translation>{b} 需要兩顆地雷，但 {a} 旁邊只放得下一顆：在只和 {b} 相鄰的格子插旗。</translation>
    </message>
    <message>
        <source>The other mine of {b} is in the shared cells, so open the cell that only {a} touches.</source>
        <translation>{b} 的另一顆地雷在共用的格子裡，所以翻開只和 {a} 相鄰的格子。</translation>
    </message>
    <message>
        <source>It works from the other side too: flag the cell that {b} touches and {a} does not.</source>
        <translation>從另一邊看也一樣：在和 {b} 相鄰、但不和 {a} 相鄰的格子插旗。</translation>
    </message>
    <message>
        <source>The cell above the 2 is safe, so open it and the other safe cells.</source>
        <translation>2 上方的格子是安全的，翻開它和其他安全的格子吧。</translation>
    </message>
    <message>
        <source>{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell above {a} or {c}.</source>
        <translation>{a}、{b} 和 {c} 各有一面旗子，所以還需要 1-2-1：在 {a} 或 {c} 上方的格子插旗。</translation>
    </message>
    <message>
        <source>Look above the board: one mine is left. {a} and {b} both need it, so flag the cell that they share.</source>
        <translation>看看盤面上方：只剩一顆地雷。{a} 和 {b} 都需要它，所以在它們共用的格子插旗。</translation>
    </message>
    <message>
        <source>Now no mine is left, so open all the other cells.</source>
        <translation>現在沒有地雷了，把其他格子都翻開吧。</translation>
    </message>
    <message>
        <source>No cell is sure. The mine of {a} has five places to hide, and the mine of {b} has only three: guess next to {a}.</source>
        <translation>沒有哪一格是確定的。{a} 的地雷有五個地方可以躲，{b} 的地雷只有三個：猜 {a} 旁邊吧。</translation>
    </message>
    <message>
        <source>Good! Now open all the other safe cells.</source>
        <translation>很好！現在翻開其他所有安全的格子。</translation>
    </message>
    <message>
        <source>click</source>
        <translation>點一下</translation>
    </message>
    <message>
        <source>switch flag mode off, and click</source>
        <translation>關閉插旗模式，再點一下</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>按右鍵</translation>
    </message>
    <message>
        <source>middle-click</source>
        <translation>按中鍵</translation>
    </message>
    <message>
        <source>{mouse}, or press {key}</source>
        <translation>{mouse}，或按 {key}</translation>
    </message>
    <message>
        <source>To open a cell: {how}.</source>
        <translation>翻開格子：{how}。</translation>
    </message>
    <message>
        <source>To flag a cell: {how}.</source>
        <translation>在格子上插旗：{how}。</translation>
    </message>
    <message>
        <source>To take a flag off, do the same again.</source>
        <translation>再做一次就能拔掉旗子。</translation>
    </message>
    <message>
        <source>To open all around a number: {how}.</source>
        <translation>翻開數字周圍所有格子：{how}。</translation>
    </message>
    <message>
        <source>To move from cell to cell: {keys}.</source>
        <translation>在格子間移動：{keys}。</translation>
    </message>
    <message>
        <source>The arrow keys move from cell to cell.</source>
        <translation>用方向鍵可以在格子間移動。</translation>
    </message>
</context>
<context>
    <name>LooksRows</name>
    <message>
        <source>&amp;Theme:</source>
        <translation>佈景主題(&amp;T)：</translation>
    </message>
    <message>
        <source>Choose a &amp;picture…</source>
        <translation>選擇圖片(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation>背景(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>語言(&amp;L)：</translation>
    </message>
    <message>
        <source>Translated by an AI, so it may have mistakes.</source>
        <translation>由 AI 翻譯，可能有誤。</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>動畫(&amp;A)</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>淺色或深色，跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>深海</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港口</translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation>航海圖</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>你的圖片</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>選擇圖片</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation>無法使用「{name}」。</translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation>這不是 Qt 能讀取的圖片。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit (Your Game Is Saved)</source>
        <translation>結束（遊戲會儲存）(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全螢幕(&amp;F)</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>縮到最小</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>關閉視窗</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>不插旗完成這個盤面最少要點幾下。</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how much of the board’s 3BV you cleared a second.</source>
        <translation>你的速度：每秒完成多少 3BV。</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>The 3BV that you cleared, for each of your clicks. Higher is better.</source>
        <translation>你每點一下完成的 3BV。越高越好。</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>完成的 3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>點擊數</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>每秒點擊數</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords.</source>
        <translation>用插旗和連開完成這個盤面，大約最少要點幾下。</translation>
    </message>
    <message>
        <source>Clicks/ZiNi</source>
        <translation>點擊數/ZiNi</translation>
    </message>
    <message>
        <source>Your clicks for each one that ZiNi needs. Lower is better.</source>
        <translation>ZiNi 每需要一下，你點了幾下。越低越好。</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score from time and 3BV that compares the difficulties. Higher is better.</source>
        <translation>由時間和 3BV 算出的分數，可以比較不同難度。越高越好。</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your 3BV/s. Lower is better.</source>
        <translation>你的時間除以你的 3BV/s。越低越好。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>移動距離</translation>
    </message>
    <message>
        <source>How far the pointer went, in cells.</source>
        <translation>指標移動了多遠，以格數計。</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>無旗</translation>
    </message>
    <message>
        <source>Whether you played without placing a flag.</source>
        <translation>這一局是否完全沒有插旗。</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左鍵點擊</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右鍵點擊</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>連開</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>無效點擊</translation>
    </message>
    <message>
        <source>Clicks that changed nothing, and flags that were removed again.</source>
        <translation>沒有任何作用的點擊，以及插了又拔掉的旗子。</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>預估時間</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>照這個速度完成整個盤面要花的時間。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>教練(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
</context>
<context>
    <name>ModChips</name>
    <message>
        <source>No guessing</source>
        <translation>免猜</translation>
    </message>
    <message>
        <source>Turn off: {mod}</source>
        <translation>關閉：{mod}</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hi&amp;dden</source>
        <translation>隱藏(&amp;D)</translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation>數字會漸漸消失</translation>
    </message>
    <message>
        <source>&amp;Fewer mines</source>
        <translation>地雷減少(&amp;F)</translation>
    </message>
    <message>
        <source>A quarter fewer</source>
        <translation>少四分之一</translation>
    </message>
    <message>
        <source>Mo&amp;re mines</source>
        <translation>地雷增加(&amp;R)</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>多四分之一</translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation>限時(&amp;M)</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>在時間用完前獲勝</translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation>不死(&amp;O)</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>踩到地雷也不會結束</translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation>全部插旗(&amp;L)</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>每顆地雷都插旗才算贏</translation>
    </message>
    <message>
        <source>F&amp;air</source>
        <translation>公平(&amp;A)</translation>
    </message>
    <message>
        <source>A guess you have to make never loses</source>
        <translation>被迫猜測絕不會輸</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>模組</translation>
    </message>
    <message>
        <source>&amp;No guessing</source>
        <translation>免猜(&amp;N)</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>只靠推理就夠了</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>進行中的遊戲會沿用開始時的模組。</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>任何推理</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>簡單推理</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>普通推理</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>困難推理</translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation>需要的推理</translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation>簡單：一次看一個數字。
普通：兩個數字一起看。
困難：要看更多。</translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation>數字消失前的秒數</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>時間限制（秒）</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation>「自動」會給每顆地雷大約 6 秒。</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
</context>
<context>
    <name>Mouse</name>
    <message>
        <source>&amp;Flag Mode (Clicks Place Flags)</source>
        <translation>插旗模式（點一下就插旗）(&amp;F)</translation>
    </message>
    <message>
        <source>A left &amp;click on a number opens the cells around it</source>
        <translation>用左鍵點數字會翻開周圍的格子(&amp;C)</translation>
    </message>
    <message>
        <source>A click on a number flags neigh&amp;bours that must all be mines</source>
        <translation>點數字時，若周圍一定都是地雷就插旗(&amp;B)</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>使用問號(&amp;Q)</translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation>長按滑鼠可以插旗(&amp;L)</translation>
    </message>
    <message>
        <source>Flag mode is on.</source>
        <translation>插旗模式已開啟。</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>插旗模式已關閉。</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation>朗讀相鄰的格子(&amp;B)</translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation>朗讀這一列(&amp;R)</translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation>朗讀地雷數和時間(&amp;T)</translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation>朗讀訊息(&amp;M)</translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation>螢幕閱讀器(&amp;R)：</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>簡短</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>左邊緣。</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>右邊緣。</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>上邊緣。</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>下邊緣。</translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation>其他數字旁邊都沒有未翻開的格子。</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>邊緣。</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>&amp;New Game</source>
        <translation>新遊戲(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>重玩這個盤面(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>初級(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>中級(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>高級(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>自訂(&amp;C)…</translation>
    </message>
    <message>
        <source>Mo&amp;ds (Extra Rules)…</source>
        <translation>模組（額外規則）(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation>第一下(&amp;F)：</translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation>一定翻開一片</translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation>一定不是地雷</translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation>可能是地雷</translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation>無法產生免猜的盤面。</translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation>玩隨機盤面(&amp;R)</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>用 %Ln 顆地雷來玩</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>這種盤面最多只能有 %Ln 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation>以這個大小的盤面來說，地雷太多了。</translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation>找不到這個大小、又需要你所選推理的盤面。</translation>
    </message>
</context>
<context>
    <name>OrdinaryResult</name>
    <message>
        <source>&amp;New game</source>
        <translation>新遊戲(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>觀看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>覆盤(&amp;R)</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>重玩(&amp;Y)</translation>
    </message>
    <message>
        <source>Rac&amp;e</source>
        <translation>競速(&amp;E)</translation>
    </message>
    <message>
        <source>Drill &amp;this</source>
        <translation>做成習題(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>看原因(&amp;S)</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>變更難度(&amp;D)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview map</source>
        <translation>小地圖</translation>
    </message>
    <message>
        <source>{share} cleared</source>
        <translation>已完成 {share}</translation>
    </message>
    <message>
        <source>Overview map, {share} cleared</source>
        <translation>小地圖，已完成 {share}</translation>
    </message>
    <message>
        <source>The arrow keys move the view.</source>
        <translation>用方向鍵移動畫面。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>平均時間</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳時間</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>平均 3BV/s</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>最佳 3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>每局不必要的猜測</translation>
    </message>
    <message>
        <source>Opening losses</source>
        <translation>開局落敗</translation>
    </message>
    <message>
        <source>Restarts, not counted</source>
        <translation>重新開始（不計入）</translation>
    </message>
    <message>
        <source>Needless guesses are still being counted.</source>
        <translation>還在計算不必要的猜測。</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>落敗的原因</translation>
    </message>
    <message>
        <source>Measure to plot</source>
        <translation>要畫成圖表的項目</translation>
    </message>
    <message>
        <source>Games with help set no times and no win rate.</source>
        <translation>有協助的遊戲不計入時間和勝率。</translation>
    </message>
    <message>
        <source>No game counts here. Practice and restarts do not.</source>
        <translation>這裡沒有可計入的遊戲。練習和重新開始都不算。</translation>
    </message>
    <message>
        <source>Choose one kind of game to compare its times.</source>
        <translation>選擇一種遊戲，才能比較時間。</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>最近 {count} 局</translation>
    </message>
    <message>
        <source>Won: {won}  ·  With help: {helped}  ·  Without flags: {flagless}</source>
        <translation>獲勝：{won}  ·  有協助：{helped}  ·  無旗：{flagless}</translation>
    </message>
    <message>
        <source>Current streak: {streak}  ·  Longest: {longest}</source>
        <translation>目前連勝：{streak}  ·  最長：{longest}</translation>
    </message>
    <message>
        <source>{verdict}: {count} ({share})</source>
        <translation>{verdict}：{count}（{share}）</translation>
    </message>
</context>
<context>
    <name>OwnGame</name>
    <message>
        <source>Your own game is kept: Undo brings it back.</source>
        <translation>你自己那一局還在：按「復原」就能找回來。</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>請稍候…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>側邊面板(&amp;P)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>&amp;Pause</source>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>In-Game Menu</source>
        <translation>遊戲內選單</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>開始畫面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>略過開始畫面(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Playing.</source>
        <translation>播放中。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>You won</source>
        <translation>你贏了</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>你輸了</translation>
    </message>
    <message>
        <source>The move has been taken back. This game sets no best time.</source>
        <translation>已收回這一步。這一局不列入最佳時間。</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot: {measure}</source>
        <translation>圖表：{measure}</translation>
    </message>
    <message>
        <source>Left and Right choose a game, and Enter opens it.</source>
        <translation>用左右方向鍵選擇一局，按 Enter 開啟。</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>還沒有資料可以畫。</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>偏好設定</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>遊玩</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>聲音</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>外觀</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>無障礙</translation>
    </message>
</context>
<context>
    <name>Probabilities</name>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation>翻開一格之後就會顯示機率。</translation>
    </message>
    <message>
        <source>Probabilities are on.</source>
        <translation>機率已開啟。</translation>
    </message>
    <message>
        <source>Probabilities are off.</source>
        <translation>機率已關閉。</translation>
    </message>
    <message>
        <source>Just before the fatal move.</source>
        <translation>踩到地雷的前一刻。</translation>
    </message>
    <message>
        <source>Cells far from the numbers: {figure}% chance of a mine.</source>
        <translation>遠離數字的格子：有 {figure}% 的機率是地雷。</translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation>這個局面太複雜，無法精確計算。~ 表示估計值。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation>不明的引數「{argument}」。請參閱 --help。</translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation>{flag} 缺少值，或值無法使用。請參閱 --help。</translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation>{flag} 需要搭配 {other}。</translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation>{flag} 和 {other} 不能一起使用。</translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation>{flag} 不能用於已經佈好地雷的盤面。</translation>
    </message>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation>這個盤面代碼來自較新版的 qtmines。</translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation>盤面代碼裡不能有「{symbol}」。</translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation>這個盤面代碼打錯了或不完整：檢查碼不符。</translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation>這個盤面代碼和它指定的盤面不符。</translation>
    </message>
    <message>
        <source>This challenge is from a newer version of qtmines.</source>
        <translation>這份挑戰書來自較新版的 qtmines。</translation>
    </message>
    <message>
        <source>This challenge is mistyped or cut short. Copy the whole of it again.</source>
        <translation>這份挑戰書打錯了或不完整。請重新複製全部內容。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>沒有這個檔案。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>這是資料夾或裝置，不是檔案。</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>無法讀取檔案：{reason}。</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>無法寫入檔案：{reason}。</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>檔案太大：上限是 {limit} MB。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>檔案不完整。</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>檔案已損毀。</translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation>這個檔案不是 {format} 格式。</translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation>不支援 {format} 格式的第 {version} 版。</translation>
    </message>
    <message>
        <source>{format} cannot hold a board with a side over 255.</source>
        <translation>{format} 無法儲存邊長超過 255 的盤面。</translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation>這個盤面不可能存在：有地雷在盤面外，或和別的地雷重疊。</translation>
    </message>
    <message>
        <source>EVF cannot hold a game with mods: {mods}.</source>
        <translation>EVF 無法儲存使用模組的遊戲：{mods}。</translation>
    </message>
    <message>
        <source>EVF cannot hold a game in which the coach revealed a mine.</source>
        <translation>EVF 無法儲存教練揭示過地雷的遊戲。</translation>
    </message>
    <message>
        <source>The file has too many games: the limit is {limit}.</source>
        <translation>檔案裡的遊戲太多：上限是 {limit} 局。</translation>
    </message>
    <message>
        <source>There is no game in this file.</source>
        <translation>這個檔案裡沒有遊戲。</translation>
    </message>
    <message>
        <source>This board link is mistyped or cut short: its mines do not fit its size.</source>
        <translation>這個盤面連結打錯了或不完整：地雷和大小不符。</translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation>這一局是用「{mode}」模式玩的，qtmines 無法重現。</translation>
    </message>
    <message>
        <source>This list of rows is cut short or mistyped.</source>
        <translation>這份各列的清單不完整或打錯了。</translation>
    </message>
    <message>
        <source>The board is too large: the limit is {limit}×{limit}.</source>
        <translation>盤面太大：上限是 {limit}×{limit}。</translation>
    </message>
    <message>
        <source>This board has neither a [view] nor a [real] section.</source>
        <translation>這個盤面沒有 [view] 區段，也沒有 [real] 區段。</translation>
    </message>
    <message>
        <source>The board should have {expected} rows, but has {found}.</source>
        <translation>盤面應該有 {expected} 列，實際上有 {found} 列。</translation>
    </message>
    <message>
        <source>Row {row} should have {expected} cells, but has {found}.</source>
        <translation>第 {row} 列應該有 {expected} 格，實際上有 {found} 格。</translation>
    </message>
    <message>
        <source>Row {row}: “{symbol}” is not a cell.</source>
        <translation>第 {row} 列：「{symbol}」不是格子。</translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation>重播太長：上限是 {limit} 個事件。</translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation>重播的過程和檔案記載的不同。它可能已損毀，或採用別的規則。</translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation>這個重播不完整或已損毀。</translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation>這不是 qtmines 認得的重播。</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation>這個重播來自較新版的 qtmines。</translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation>這個重播已損毀：「{field}」遺失或有誤。</translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation>這是沒有任何步驟的盤面，不是重播。</translation>
    </message>
    <message>
        <source>This is not a replay of a known format.</source>
        <translation>這不是已知格式的重播。</translation>
    </message>
    <message>
        <source>This file is a set of games. Import it, and then choose one from the history.</source>
        <translation>這個檔案裡有好幾局遊戲。請先匯入，再從歷程裡選一局。</translation>
    </message>
    <message>
        <source>This game cannot be raced, because its mines moved in play.</source>
        <translation>無法和這一局競速，因為它的地雷在遊戲中移動過。</translation>
    </message>
    <message>
        <source>This game cannot be raced, because no safe cell was opened in it.</source>
        <translation>無法和這一局競速，因為它沒有翻開任何安全的格子。</translation>
    </message>
    <message>
        <source>The name must end in one of these: {suffixes}</source>
        <translation>名稱必須以下列其中一種結尾：{suffixes}</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation>檔案裡是二進位資料，不是盤面或重播。</translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation>這段文字裡沒有盤面。每一列由這些符號組成：{symbols}</translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation>第 {line} 行：「{symbol}」不是格子。每一列由這些符號組成：{symbols}</translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation>第 {line} 行：這一列的長度是 {found}，但第 {first} 行是 {expected}。</translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation>第 {line} 行：這一列超過 {limit} 格。</translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation>第 {line} 行：盤面超過 {limit} 列。</translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation>這是局面，沒有寫出地雷的位置。配置圖用 * 表示地雷，用 . 表示安全的格子。</translation>
    </message>
    <message>
        <source>Line {line}: the total of mines needs a whole number, like “mines: 99”.</source>
        <translation>第 {line} 行：地雷總數必須是整數，例如「mines: 99」。</translation>
    </message>
    <message>
        <source>Line {line}: a second total of mines, after line {first}. A file has one position.</source>
        <translation>第 {line} 行：第 {first} 行已經有地雷總數了。一個檔案只能有一個局面。</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation>「{text}」不是大小。請寫成像 30x16 這樣。</translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation>大小不能是 {width}×{height}：每邊必須是 1 到 {limit}，而且至少要有兩格。</translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation>{width}×{height} 格的地雷數必須是 1 到 {limit}，不能是 {mines}。</translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation>{name} 必須是整數，不能是「{text}」。</translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation>{name} 必須是 {low} 到 {high}，不能是 {number}。</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation>{name} 必須是 {choices} 其中之一，不能是「{text}」。</translation>
    </message>
    <message>
        <source>There is no daily board for {day}: the years are {first} to {last}.</source>
        <translation>{day} 沒有每日盤面：只有 {first} 年到 {last} 年才有。</translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation>模組 {mod} 和 {other} 不能同時使用。</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} 已損毀。</translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation>有個遊戲存檔已損毀，已另外存放為 {path}。</translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation>{path} 來自較新版的 qtmines，所以沒有更動它。</translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation>無法將遊戲存放在 {path}：{reason}。</translation>
    </message>
    <message>
        <source>No cell was opened in this game.</source>
        <translation>這一局沒有翻開任何格子。</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>無法讀取資料夾：{reason}。</translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation>這一局的步驟已損毀或已被清除。</translation>
    </message>
    <message>
        <source>A game could not be saved: {cause}</source>
        <translation>有一局無法儲存：{cause}</translation>
    </message>
    <message>
        <source>The import stopped unexpectedly.</source>
        <translation>匯入意外中止了。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation>沒有可以開啟視窗的顯示器。請從桌面啟動遊戲。</translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation>Qt 無法在這個顯示器上開啟視窗：{reason}</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games recovered: {saved}. Not recovered: {lost}. The damaged file has been kept as {path}.</source>
        <translation>歷程已損毀，現已重建。救回的局數：{saved}。遺失的局數：{lost}。損毀的檔案已保留為 {path}。</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. Not recovered: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>部分歷程遺失，其餘的已重建。救回的局數：{saved}。遺失的局數：至少 {lost}。損毀的檔案已保留為 {path}。</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>One number</source>
        <translation>一個數字</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>兩個數字</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>多個數字</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>數地雷</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>兩個步驟</translation>
    </message>
    <message>
        <source>Three or more steps</source>
        <translation>三個步驟以上</translation>
    </message>
    <message>
        <source>The {name} pattern, not counting known mines</source>
        <translation>扣掉已知地雷後的 {name} 定式</translation>
    </message>
    <message>
        <source>The {name} pattern</source>
        <translation>{name} 定式</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>數數看還剩幾顆地雷。</translation>
    </message>
    <message>
        <source>Look at {numbers}.</source>
        <translation>看看 {numbers}。</translation>
    </message>
    <message>
        <source>Look at {numbers}, and count the mines that are left.</source>
        <translation>看看 {numbers}，再數數看還剩幾顆地雷。</translation>
    </message>
    <message>
        <source>The crossed flag is wrong.</source>
        <translation>打叉的旗子插錯了。</translation>
    </message>
    <message>
        <source>Other numbers have already settled the marked cells.</source>
        <translation>有標記的格子已經由其他數字確定了。</translation>
    </message>
    <message>
        <source>Other numbers have already shown the marked mines.</source>
        <translation>有標記的地雷已經由其他數字找出來了。</translation>
    </message>
    <message>
        <source>{a} touches no mine, so its cells are safe.</source>
        <translation>{a} 旁邊沒有地雷，所以它周圍的格子都安全。</translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>{a} 旁邊只有 %Ln 顆地雷，而且已經找到了，所以周圍其他的格子都安全。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>{a} 旁邊還有 %Ln 顆地雷，未翻開的格子也剛好剩 %Ln 個，所以那就是地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>{a} 旁邊有 %Ln 顆地雷，未翻開的格子也剛好是 %Ln 個，所以那就是地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} 還需要 %Ln 顆地雷，就在它塗色的格子裡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} 需要 %Ln 顆地雷，就在它塗色的格子裡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>{a} 需要 %Ln 顆地雷，但它獨有的格子只放得下 {own} 顆。所以至少有 {other} 顆在它和 {b} 共用的格子裡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>{b} 只差 %Ln 顆地雷，所以它和 {a} 共用的格子裡不會有更多。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>共用的格子已經給了 {b} 需要的 %Ln 顆地雷，所以它其他的格子都安全。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>這樣 {a} 還差 %Ln 顆地雷，所以它其他的格子都是地雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were a mine.</source>
        <translation>假設虛線圈起來的格子是地雷。</translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were safe.</source>
        <translation>假設虛線圈起來的格子是安全的。</translation>
    </message>
    <message>
        <source>But now {a} has too many mines.</source>
        <translation>但這樣 {a} 的地雷就太多了。</translation>
    </message>
    <message>
        <source>But now {a} has no room for its mines.</source>
        <translation>但這樣 {a} 的地雷就沒地方放了。</translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>但這樣 {a} 會在共用的格子裡放 %Ln 顆地雷，而 {b} 只需要 {other} 顆。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is a mine.</source>
        <translation>這不可能，所以假設的那一格是地雷。</translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is safe.</source>
        <translation>這不可能，所以假設的那一格是安全的。</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>整個盤面還藏著 %Ln 顆地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>{a} 占了其中 %Ln 顆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>{numbers} 沒有共用的格子，一共占了其中 %Ln 顆。</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves none, so every cell that is not shaded or marked is safe.</source>
        <translation>這樣就一顆也不剩，所以沒有塗色或標記的格子都安全。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>這樣還剩 %Ln 顆地雷，其他格子也剛好這麼多。</numerusform>
        </translation>
    </message>
    <message>
        <source>But that makes more mines than the board has.</source>
        <translation>但這樣地雷就比盤面上有的還多。</translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>但塗色的格子需要 %Ln 顆地雷，卻只剩 {other} 顆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>但空位只放得下 %Ln 顆地雷，卻還剩 {other} 顆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no way of placing the mines fits all the numbers. The cases are too many to show.</source>
        <translation>這樣不管地雷怎麼放，都無法符合所有數字。情況太多，無法一一列出。</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>Click a line to watch that moment.</source>
        <translation>點一下線條，觀看那一刻。</translation>
    </message>
    <message>
        <source>Click to watch that moment of your game. Your rival’s moves are not known.</source>
        <translation>點一下，觀看你這一局的那一刻。對手的步驟無法得知。</translation>
    </message>
    <message>
        <source>Chart of the race. The arrows choose a moment and a game, and Enter opens it.</source>
        <translation>競速圖表。用方向鍵選擇時間點和其中一局，按 Enter 開啟。</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>{name} at {time}. You: {lead}.</source>
        <translation>{name}，在 {time}。你：{lead}。</translation>
    </message>
</context>
<context>
    <name>RaceResult</name>
    <message>
        <source>Race &amp;again</source>
        <translation>再比一次(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>看原因(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新遊戲(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;opy challenge</source>
        <translation>複製挑戰書(&amp;O)</translation>
    </message>
    <message>
        <source>Challenge &amp;back</source>
        <translation>回敬挑戰書(&amp;B)</translation>
    </message>
</context>
<context>
    <name>Races</name>
    <message>
        <source>R&amp;ace This Game</source>
        <translation>和這一局競速(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Race a Replay File…</source>
        <translation>和重播檔案競速(&amp;R)…</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>複製挑戰書(&amp;H)</translation>
    </message>
    <message>
        <source>Your name in c&amp;hallenges:</source>
        <translation>你在挑戰書上的名字(&amp;H)：</translation>
    </message>
    <message>
        <source>Race a Replay</source>
        <translation>和重播競速</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>The challenge is copied. Send it to a friend.</source>
        <translation>已複製挑戰書。把它傳給朋友吧。</translation>
    </message>
    <message>
        <source>Preferences can put your name in it.</source>
        <translation>你可以在「偏好設定」加上你的名字。</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>請稍候…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Time to beat: {time}</source>
        <translation>要超越的時間：{time}</translation>
    </message>
    <message>
        <source>Your rival did not finish. Get further!</source>
        <translation>對手沒有完成。比對手走得更遠吧！</translation>
    </message>
    <message>
        <source>Further than your rival got</source>
        <translation>已經比對手走得更遠</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>不相上下</translation>
    </message>
    <message>
        <source>{time} ahead</source>
        <translation>領先 {time}</translation>
    </message>
    <message>
        <source>{time} behind</source>
        <translation>落後 {time}</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>你領先了。</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>對手領先了。</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>你贏了這場競速！</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>你輸了這場競速</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>這場競速平手</translation>
    </message>
    <message>
        <source>Your time ran out.</source>
        <translation>你的時間用完了。</translation>
    </message>
    <message>
        <source>You hit a mine.</source>
        <translation>你踩到地雷了。</translation>
    </message>
    <message>
        <source>You were {time} faster.</source>
        <translation>你快了 {time}。</translation>
    </message>
    <message>
        <source>You were {time} slower.</source>
        <translation>你慢了 {time}。</translation>
    </message>
    <message>
        <source>You got further than your rival.</source>
        <translation>你比對手走得更遠。</translation>
    </message>
    <message>
        <source>Your rival cleared the board.</source>
        <translation>對手完成了盤面。</translation>
    </message>
    <message>
        <source>Your rival got further.</source>
        <translation>對手走得更遠。</translation>
    </message>
    <message>
        <source>From {start} to {end} you gained {time}.</source>
        <translation>從 {start} 到 {end}，你比對手少花了 {time}。</translation>
    </message>
    <message>
        <source>From {start} to {end} you lost {time}.</source>
        <translation>從 {start} 到 {end}，你比對手多花了 {time}。</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>The best guess</source>
        <translation>最好的猜測</translation>
    </message>
    <message>
        <source>The safest guess</source>
        <translation>最安全的猜測</translation>
    </message>
    <message>
        <source>A good guess</source>
        <translation>不錯的猜測</translation>
    </message>
    <message>
        <source>The safest cell.</source>
        <translation>最安全的格子。</translation>
    </message>
    <message>
        <source>A 50/50 that cannot be avoided.</source>
        <translation>無法避免的二選一。</translation>
    </message>
    <message>
        <source>A guess is needed in here.</source>
        <translation>這裡面必須猜。</translation>
    </message>
    <message>
        <source>Dead: it would tell you nothing new.</source>
        <translation>死格：翻開也沒有新線索。</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>還有更多</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>框起來的有 %Ln 格：{places}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{risk} chance of a mine.</source>
        <translation>有 {risk} 的機率是地雷。</translation>
    </message>
    <message>
        <source>{risk} chance of a mine, {win} chance of winning.</source>
        <translation>有 {risk} 的機率是地雷，獲勝機率是 {win}。</translation>
    </message>
    <message>
        <source>This cell is certain to be safe.</source>
        <translation>這一格一定安全。</translation>
    </message>
    <message>
        <source>No number can ever tell these two apart, so guess now.</source>
        <translation>沒有任何數字能分辨這兩格，所以現在就猜吧。</translation>
    </message>
    <message>
        <source>Nothing will ever tell the outlined cells apart, so guess now.</source>
        <translation>框起來的格子永遠無法分辨，所以現在就猜吧。</translation>
    </message>
    <message>
        <source>No cell would tell you anything, so any is as good.</source>
        <translation>哪一格都不會給你線索，所以選哪格都一樣。</translation>
    </message>
    <message>
        <source>This board is too large or tangled to look ahead, so here is the safest cell found.</source>
        <translation>這個盤面太大或太複雜，無法往後推算，這是目前找到最安全的格子。</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and wins most often.</source>
        <translation>沒有哪一格是確定的。這一格最安全，也最常獲勝。</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it tells you more, and wins most often.</source>
        <translation>比最安全的格子危險，但線索更多，也最常獲勝。</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and a good way on.</source>
        <translation>沒有哪一格是確定的。這一格最安全，也方便繼續。</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it leaves you better chances later.</source>
        <translation>比最安全的格子危險，但之後的機會更好。</translation>
    </message>
    <message>
        <source>A mine under an opening click is bad luck, and no mistake.</source>
        <translation>開局點擊就踩到地雷是運氣不好，不是失誤。</translation>
    </message>
    <message>
        <source>The numbers showed a mine there.</source>
        <translation>從數字可以看出那裡有地雷。</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>有別的格子是安全的。</translation>
    </message>
    <message>
        <source>No number could ever tell those two cells apart. That was bad luck.</source>
        <translation>沒有任何數字能分辨那兩格。只是運氣不好。</translation>
    </message>
    <message>
        <source>The starred one was a better try.</source>
        <translation>有星號的那一格是更好的選擇。</translation>
    </message>
    <message>
        <source>Nothing could ever tell the outlined cells apart.</source>
        <translation>框起來的格子本來就無法分辨。</translation>
    </message>
    <message>
        <source>That was bad luck.</source>
        <translation>只是運氣不好。</translation>
    </message>
    <message>
        <source>A flag was in the wrong place, so the number beside it opened a mine.</source>
        <translation>有一面旗子插錯位置，所以點它旁邊的數字時翻開了地雷。</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>當時的局面太複雜，無法判斷有沒有安全的格子。</translation>
    </message>
    <message>
        <source>That was a guess, and the cell that is marked green was safe.</source>
        <translation>那一步是猜的，而標成綠色的格子是安全的。</translation>
    </message>
    <message>
        <source>You had to guess, and the cell with the star was a better try.</source>
        <translation>你非猜不可，不過有星號的那一格是更好的選擇。</translation>
    </message>
    <message>
        <source>You had to guess, so it was just bad luck.</source>
        <translation>你非猜不可，所以只是運氣不好。</translation>
    </message>
    <message>
        <source>This is the board before your last move. Press Next to see why.</source>
        <translation>這是你最後一步之前的盤面。按「下一步」看看原因。</translation>
    </message>
    <message>
        <source>The mine that you hit.</source>
        <translation>你踩到的地雷。</translation>
    </message>
    <message>
        <source>Your cell had a {risk} chance of a mine.</source>
        <translation>你選的格子有 {risk} 的機率是地雷。</translation>
    </message>
    <message>
        <source>No guess was better: that was bad luck.</source>
        <translation>沒有更好的猜測了：只是運氣不好。</translation>
    </message>
    <message>
        <source>It was a sensible guess: that was bad luck.</source>
        <translation>這個猜測很合理：只是運氣不好。</translation>
    </message>
    <message>
        <source>It wins {yours} of such games, and the starred cell {best}.</source>
        <translation>在這種局面，它的勝率是 {yours}，有星號的格子是 {best}。</translation>
    </message>
    <message>
        <source>The starred cell had only {risk}.</source>
        <translation>有星號的格子只有 {risk}。</translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation>那一格一定是地雷</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>其實不必猜</translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation>你非猜不可</translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation>有旗子插錯了</translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation>太複雜，無法判定</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Best times</source>
        <translation>最佳時間</translation>
    </message>
    <message>
        <source>Best flagless times</source>
        <translation>無旗最佳時間</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>最佳 3BV/s</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>最佳效率</translation>
    </message>
    <message>
        <source>Best time at each 3BV</source>
        <translation>各 3BV 的最佳時間</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>紀錄種類</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>紀錄</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>Checking whether you had to guess…</source>
        <translation>正在檢查你是否非猜不可…</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>覆盤(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>Rac&amp;e this game</source>
        <translation>和這一局競速(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>從這裡開始玩(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>關閉(&amp;L)</translation>
    </message>
    <message>
        <source>Seconds into the replay</source>
        <translation>重播進行的秒數</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Replay: won in {time}</source>
        <translation>重播：獲勝，用時 {time}</translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation>重播：在 {time} 時落敗</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>觀看這一局(&amp;W)</translation>
    </message>
    <message>
        <source>Previ&amp;ous Move</source>
        <translation>上一步(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>從這裡開始玩(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation>關閉重播(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>You won!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>The clock ran out before you had finished.</source>
        <translation>你還沒完成，時間就用完了。</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>你輸了</translation>
    </message>
    <message>
        <source>★ New best</source>
        <translation>★ 最佳時間</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你贏了</translation>
    </message>
    <message>
        <source>★ New record</source>
        <translation>★ 新紀錄</translation>
    </message>
    <message>
        <source>An opening loss</source>
        <translation>開局落敗</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>&amp;Show me</source>
        <translation>看解答(&amp;S)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Show a &amp;time map</source>
        <translation>顯示時間分布圖(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Drill this</source>
        <translation>做成習題(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>關閉(&amp;L)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>做得好的地方</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>下次可以加強</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>正在檢視這一局…</translation>
    </message>
    <message>
        <source>At {time}</source>
        <translation>在 {time}</translation>
    </message>
    <message>
        <source>Mark {number} of {count}, at {time}</source>
        <translation>第 {number} 個標記，共 {count} 個，在 {time}</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Yes, that flag is wrong.</source>
        <translation>對，那面旗子插錯了。</translation>
    </message>
    <message>
        <source>Yes, that cell is safe.</source>
        <translation>對，那一格是安全的。</translation>
    </message>
    <message>
        <source>That cell is certain to be a mine.</source>
        <translation>那一格一定是地雷。</translation>
    </message>
    <message>
        <source>That cell has a {risk} chance of a mine.</source>
        <translation>那一格有 {risk} 的機率是地雷。</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine.</source>
        <translation>剩下未翻開的格子全都是地雷。</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>覆盤這一局(&amp;V)</translation>
    </message>
    <message>
        <source>Previous Mar&amp;k</source>
        <translation>上一個標記(&amp;K)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Mark</source>
        <translation>下一個標記(&amp;X)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停頓</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜測</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>You opened every safe cell.</source>
        <translation>你翻開了所有安全的格子。</translation>
    </message>
    <message>
        <source>You opened {opened} of the {all} safe cells.</source>
        <translation>{all} 個安全的格子中，你翻開了 {opened} 個。</translation>
    </message>
    <message>
        <source>After your opening clicks, you took no needless risk.</source>
        <translation>開局點擊之後，你沒有冒不必要的險。</translation>
    </message>
    <message>
        <source>You guessed only when you had to.</source>
        <translation>你只在非猜不可時才猜。</translation>
    </message>
    <message>
        <source>You never guessed.</source>
        <translation>你一次都沒猜。</translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>你有 %Ln 步完全沒有風險。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>你在 %Ln 顆地雷上插了旗。</numerusform>
        </translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>不必要的猜測</translation>
    </message>
    <message>
        <source>Guesses while another cell was certain to be safe.</source>
        <translation>明明有一定安全的格子，卻還是猜了。</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>被迫猜測</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided.</source>
        <translation>無法避免的猜測。</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運氣</translation>
    </message>
    <message>
        <source>The chance of surviving all the guesses that you survived.</source>
        <translation>你猜中的那幾次全部都猜中的機率。</translation>
    </message>
    <message>
        <source>Moves in positions that were too tangled to count.</source>
        <translation>在複雜到無法計算的局面裡走的步。</translation>
    </message>
    <message>
        <source>The mines moved during this game, so its guesses cannot be judged.</source>
        <translation>這一局的地雷移動過，所以無法判定其中的猜測。</translation>
    </message>
    <message>
        <source>Work on reading the numbers: they showed the mine that you hit.</source>
        <translation>多練習看數字：從數字可以看出你踩到的那顆地雷。</translation>
    </message>
    <message>
        <source>Work on your flags: place one only when you are sure.</source>
        <translation>注意你的旗子：確定了再插。</translation>
    </message>
    <message>
        <source>Work on finding the safe cell before you guess.</source>
        <translation>猜之前，先練習找出安全的格子。</translation>
    </message>
    <message>
        <source>Work on your guesses: a much safer cell was on offer.</source>
        <translation>注意你的猜測：當時有安全得多的格子可選。</translation>
    </message>
    <message>
        <source>Work on scanning: in your pauses, one number was often enough.</source>
        <translation>多練習掃視盤面：你停頓的時候，常常看一個數字就夠了。</translation>
    </message>
    <message>
        <source>Work on the pattern that kept you waiting longest: {pattern}.</source>
        <translation>多練習讓你想最久的定式：{pattern}。</translation>
    </message>
    <message>
        <source>Work on clicking less: many of your clicks changed nothing.</source>
        <translation>試著少點幾下：你有很多點擊沒有作用。</translation>
    </message>
    <message>
        <source>No needless guess, and little time lost.</source>
        <translation>沒有不必要的猜測，也沒浪費什麼時間。</translation>
    </message>
    <message>
        <source>A clean game: no needless guess, and little time lost.</source>
        <translation>漂亮的一局：沒有不必要的猜測，也沒浪費什麼時間。</translation>
    </message>
    <message>
        <source>An opening click</source>
        <translation>開局點擊</translation>
    </message>
    <message>
        <source>A risky forced guess</source>
        <translation>風險偏高的被迫猜測</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>不必要的猜測</translation>
    </message>
    <message>
        <source>A forced guess</source>
        <translation>被迫猜測</translation>
    </message>
    <message>
        <source>A certain mine</source>
        <translation>確定的地雷</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>插錯的旗子</translation>
    </message>
    <message>
        <source>A pause of {time}</source>
        <translation>停頓了 {time}</translation>
    </message>
    <message>
        <source>A hesitation of {time}</source>
        <translation>猶豫了 {time}</translation>
    </message>
    <message>
        <source>Extra clicks: {time}</source>
        <translation>多餘點擊：{time}</translation>
    </message>
    <message>
        <source>It was as good as the safest cell.</source>
        <translation>它和最安全的格子一樣好。</translation>
    </message>
    <message>
        <source>The safest cell had {risk}.</source>
        <translation>最安全的格子是 {risk}。</translation>
    </message>
    <message>
        <source>Another cell had only {risk}.</source>
        <translation>另一格只有 {risk}。</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and got away with it.</source>
        <translation>你在圈起來的格子冒了 {risk} 的風險，幸好沒事。</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and hit a mine.</source>
        <translation>你在圈起來的格子冒了 {risk} 的風險，結果踩到地雷。</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell. Its mine was defused.</source>
        <translation>你在圈起來的格子冒了 {risk} 的風險。那顆地雷被拆除了。</translation>
    </message>
    <message>
        <source>Your click there trusted a flag that was not certain.</source>
        <translation>你那一下相信了一面不確定的旗子。</translation>
    </message>
    <message>
        <source>Can you find a safe cell? Click it.</source>
        <translation>你找得到安全的格子嗎？點它一下。</translation>
    </message>
    <message>
        <source>Where would you guess now?</source>
        <translation>現在你會猜哪裡？</translation>
    </message>
    <message>
        <source>You opened the ringed cell. Can you see why it is a mine?</source>
        <translation>你翻開了圈起來的格子。看得出它為什麼是地雷嗎？</translation>
    </message>
    <message>
        <source>Your click on the ringed number opened a mine. Which flag is wrong?</source>
        <translation>你點了圈起來的數字，結果翻開地雷。哪一面旗子插錯了？</translation>
    </message>
    <message>
        <source>To find here: {pattern}.</source>
        <translation>這裡可以找到：{pattern}。</translation>
    </message>
    <message>
        <source>You stopped to think here.</source>
        <translation>你在這裡停下來思考。</translation>
    </message>
    <message>
        <source>This position is too tangled to tell whether your move was a guess.</source>
        <translation>這個局面太複雜，無法判斷你那一步是不是猜的。</translation>
    </message>
    <message>
        <source>No time was lost: only a quicker beat would gain any.</source>
        <translation>沒有浪費時間：只有加快節奏才能更快。</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}, {share} of it on “{pattern}”.</source>
        <translation>猶豫花了你 {time}，其中 {share} 花在「{pattern}」。</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}.</source>
        <translation>猶豫花了你 {time}。</translation>
    </message>
    <message>
        <source>Extra clicks cost you {time}, {share} of it for {clicks}.</source>
        <translation>多餘點擊花了你 {time}，其中 {share} 花在 {clicks}。</translation>
    </message>
    <message>
        <source>Travel cost you {time}. Finish a place before you move on.</source>
        <translation>移動花了你 {time}。先做完一處，再換地方。</translation>
    </message>
    <message>
        <source>Your opening clicks took {time}.</source>
        <translation>你的開局點擊花了 {time}。</translation>
    </message>
    <message>
        <source>That is {time} more than in your usual win.</source>
        <translation>這比你平常獲勝時多了 {time}。</translation>
    </message>
    <message>
        <source>Your worst stretch, from {start} to {end}, had {time} of it.</source>
        <translation>最不順的一段是從 {start} 到 {end}，占了其中 {time}。</translation>
    </message>
    <message>
        <source>One hesitation alone took {time}, at {clock}.</source>
        <translation>光是在 {clock} 的一次猶豫就花了 {time}。</translation>
    </message>
    <message>
        <source>Close behind: {part}, with {time}.</source>
        <translation>其次是{part}，花了 {time}。</translation>
    </message>
    <message>
        <source>Your needless guesses had a {risk} chance of losing.</source>
        <translation>你那些不必要的猜測有 {risk} 的機率會輸。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln 次無效點擊</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>%Ln 面連開沒用到的旗子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>%Ln 次在空白區邊緣的點擊</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next click, on the ringed cell, followed no pattern.</source>
        <translation>你的下一次點擊在圈起來的格子，沒有依照任何定式。</translation>
    </message>
    <message>
        <source>Your next click was on the ringed cell. Its pattern: {pattern}.</source>
        <translation>你的下一次點擊在圈起來的格子。它的定式：{pattern}。</translation>
    </message>
    <message>
        <source>These clicks on the ringed cells gained nothing:</source>
        <translation>在圈起來的格子上，這些點擊沒有收穫：</translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message>
        <source>Hesitation by pattern</source>
        <translation>各定式的猶豫時間</translation>
    </message>
    <message>
        <source>Where a win’s time goes</source>
        <translation>勝局的時間花在哪裡</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>最近 %Ln 場勝局</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趨勢</translation>
    </message>
    <message>
        <source>After a win, you will see here which patterns cost you time.</source>
        <translation>贏一局之後，這裡會顯示哪些定式花了你的時間。</translation>
    </message>
    <message>
        <source>Your costliest pattern is “{pattern}”, at {time} a win.</source>
        <translation>最花你時間的定式是「{pattern}」，每場勝局 {time}。</translation>
    </message>
    <message>
        <source>↓ falling</source>
        <translation>↓ 下降</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>差不多</translation>
    </message>
    <message>
        <source>↑ rising</source>
        <translation>↑ 上升</translation>
    </message>
    <message>
        <source>Dr&amp;ill “{pattern}”</source>
        <translation>做「{pattern}」習題(&amp;I)</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <translation>鍵盤按鍵(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>偏好設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <comment>a button</comment>
        <translation>鍵盤按鍵(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>SetupBox</name>
    <message>
        <source>&amp;Options…</source>
        <translation>選項(&amp;O)…</translation>
    </message>
    <message>
        <source>Mixed patterns</source>
        <translation>混合定式</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>無旗</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drill Options</source>
        <translation>習題選項</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>定式(&amp;P)：</translation>
    </message>
    <message>
        <source>No &amp;flags at the start</source>
        <translation>開始時沒有旗子(&amp;F)</translation>
    </message>
    <message>
        <source>Inside an &amp;Expert position</source>
        <translation>放在高級局面中(&amp;E)</translation>
    </message>
    <message>
        <source>Cells of the &amp;size that I play at</source>
        <translation>格子大小和我平常玩的一樣(&amp;S)</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
</context>
<context>
    <name>SittingTable</name>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins}/{games}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>Practice and restarts are not counted.</source>
        <translation>練習和重新開始不計入。</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳時間</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>平均 3BV/s</translation>
    </message>
    <message>
        <source>All the 3BV that you solved, over all the seconds, in lost games too.</source>
        <translation>你完成的所有 3BV 除以總秒數，輸掉的局也算在內。</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>這個時段之前的最近 %Ln 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>這個時段</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>平常</translation>
    </message>
</context>
<context>
    <name>SittingsPage</name>
    <message>
        <source>A sitting ends after half an hour without a game. 3BV/s counts lost games.</source>
        <translation>半小時沒玩，一個時段就結束。3BV/s 也計入輸掉的局。</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>時段</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳時間</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>平均 3BV/s</translation>
    </message>
</context>
<context>
    <name>SlideOverlay</name>
    <message>
        <source>beside {letters}</source>
        <translation>在 {letters} 旁邊</translation>
    </message>
    <message>
        <source>letter {letter}</source>
        <translation>字母 {letter}</translation>
    </message>
</context>
<context>
    <name>SlideShow</name>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>關閉(&amp;L)</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>第 {number} 步，共 {count} 步</translation>
    </message>
    <message>
        <source>Explai&amp;n more</source>
        <translation>繼續講解(&amp;N)</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation>第 {row} 列第 {column} 欄</translation>
    </message>
    <message>
        <source>{letter} (the {number} at {place})</source>
        <translation>{letter}（{place}的 {number}）</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>已證明是地雷</translation>
    </message>
    <message>
        <source>may be a mine</source>
        <translation>可能是地雷</translation>
    </message>
    <message>
        <source>known to be safe</source>
        <translation>已知安全</translation>
    </message>
    <message>
        <source>known mine</source>
        <translation>已知的地雷</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>假設安全</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>假設是地雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>插錯的旗子</translation>
    </message>
    <message>
        <source>cannot be right</source>
        <translation>不可能成立</translation>
    </message>
    <message>
        <source>the cell that you opened</source>
        <translation>你翻開的格子</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>換你了</translation>
    </message>
    <message>
        <source>advised guess</source>
        <translation>建議的猜測</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>最安全的猜測</translation>
    </message>
    <message>
        <source>would tell you nothing new</source>
        <translation>不會有新線索</translation>
    </message>
    <message>
        <source>a 50/50 that cannot be avoided</source>
        <translation>無法避免的二選一</translation>
    </message>
    <message>
        <source>outlined, needs a guess</source>
        <translation>已框起，必須猜</translation>
    </message>
    <message>
        <source>{place}: {mark}.</source>
        <translation>{place}：{mark}。</translation>
    </message>
</context>
<context>
    <name>SolverQuery</name>
    <message>
        <source>The solver stopped unexpectedly. Please try again.</source>
        <translation>解題程式意外中止了。請再試一次。</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Mut&amp;e</source>
        <translation>靜音(&amp;E)</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音樂</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>音效(&amp;E)</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>音效音量</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>音樂(&amp;M)</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>音樂音量</translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation>全部靜音(&amp;U)</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation>沒有聲音，因為無法載入 Qt 的多媒體程式庫。</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>沒有聲音，因為找不到音訊裝置。</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>defused mine</source>
        <translation>已拆除的地雷</translation>
    </message>
    <message>
        <source>revealed mine</source>
        <translation>已揭示的地雷</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>未翻開</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>問號</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>hidden number</source>
        <translation>隱藏的數字</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>爆炸的地雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>插錯的旗子</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>邊緣</translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation>原本的第一格</translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation>有 {number}% 的機率是地雷</translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation>{content}，第 {row} 列第 {column} 欄</translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation>上：{above}。左：{left}。右：{right}。下：{below}。</translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>{content} %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation>第 {row} 列，從第 {column} 欄起：{cells}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>多插了 %Ln 面旗子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>還剩 %Ln 顆地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>還剩 %Ln 秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>已玩 %Ln 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation>盤面，{size}</translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>你踩到 %Ln 顆地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>翻開了 %Ln 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation>已插上旗子。</translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation>已標上問號。</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>已移除標記。</translation>
    </message>
    <message>
        <source>Defused! You had to guess, so you play on.</source>
        <translation>拆除了！你非猜不可，所以可以繼續玩。</translation>
    </message>
    <message>
        <source>A flag at that number is wrong.</source>
        <translation>那個數字旁邊有旗子插錯了。</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>沒有變化。</translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation>這一格有旗子。請先拔掉。</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>沒有翻開任何格子。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a spoken list</comment>
        <translation>，</translation>
    </message>
</context>
<context>
    <name>Sprint</name>
    <message>
        <source>Sprint</source>
        <translation>衝刺</translation>
    </message>
</context>
<context>
    <name>SprintPage</name>
    <message>
        <source>&amp;Another sprint</source>
        <translation>再衝刺一次(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>關閉(&amp;L)</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間到</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>衝刺</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>解出 %Ln 題</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>翻開 %Ln 個安全的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>新的最高分！</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>答錯</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>之前的最高分</translation>
    </message>
    <message>
        <source>✗ That cell was not certain.</source>
        <translation>✗ 那一格並不確定。</translation>
    </message>
    <message>
        <source>Solve as many as you can in a minute. A miss costs {seconds} s.</source>
        <translation>在一分鐘內盡量多解幾題。答錯一題扣 {seconds} 秒。</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>There is no saved game to resume.</source>
        <translation>沒有已儲存的遊戲可以繼續。</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>繼續(&amp;T)</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>請稍候…</translation>
    </message>
    <message>
        <source>&amp;Mods (extra rules)…</source>
        <translation>模組（額外規則）(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Drills (puzzles)</source>
        <translation>習題（小謎題）(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>統計(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>偏好設定(&amp;P)</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>翻開所有不是地雷的格子。</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>初級(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>中級(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>高級(&amp;X)</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>自訂(&amp;U)…</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>還沒有最佳時間</translation>
    </message>
    <message>
        <source>Three short lessons are enough to begin.</source>
        <translation>上三堂短短的課程就能開始玩。</translation>
    </message>
    <message>
        <source>{done} of {count} done. Next: {title}</source>
        <translation>{count} 課中已完成 {done} 課。下一課：{title}</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>學習怎麼玩(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation>qtmines 無法啟動。</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>統計(&amp;T)…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競速</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>確定的地雷</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>不必要的猜測</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>被迫猜測</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>插錯的旗子</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>時間用完</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>放棄</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>進步(&amp;P)</translation>
    </message>
    <message>
        <source>Rec&amp;ords</source>
        <translation>紀錄(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>歷程(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Sittings</source>
        <translation>時段(&amp;S)</translation>
    </message>
    <message>
        <source>Lost &amp;time</source>
        <translation>浪費的時間(&amp;T)</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>摘要(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>觀看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>覆盤(&amp;R)</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>重玩這個盤面(&amp;B)</translation>
    </message>
    <message>
        <source>R&amp;ace</source>
        <translation>競速(&amp;A)</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>這是我…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>清除(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>關閉(&amp;C)</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>匯出歷程</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV 檔案</translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation>已匯出歷程。</translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation>要清除所有統計和重播嗎？</translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation>會保留一份備份。</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清除(&amp;L)</translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation>已清除歷程。備份在這裡：</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>沒有成功。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won in {time}</source>
        <translation>你贏了，用時 {time}</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間到</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>你踩到地雷了</translation>
    </message>
    <message>
        <source>Your first win at {kind}!</source>
        <translation>你在「{kind}」的第一場勝利！</translation>
    </message>
    <message>
        <source>With help, it sets no best time.</source>
        <translation>因為有協助，不列入最佳時間。</translation>
    </message>
    <message>
        <source>A new best time, by {gap}!</source>
        <translation>新的最佳時間，快了 {gap}！</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>新的最佳時間！</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <translation>你的最佳時間是 {time}。</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>在你的 {wins} 場勝局中排第 {rank}，比最佳時間慢 {gap}</translation>
    </message>
    <message>
        <source>Your best flagless time!</source>
        <translation>你的無旗最佳時間！</translation>
    </message>
    <message>
        <source>Your best 3BV/s!</source>
        <translation>你的最佳 3BV/s！</translation>
    </message>
    <message>
        <source>Your best efficiency!</source>
        <translation>你的最佳效率！</translation>
    </message>
    <message>
        <source>Your best time at 3BV {bbbv}!</source>
        <translation>你在 3BV {bbbv} 的最佳時間！</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no best time.</source>
        <translation>有協助時獲勝仍然算數，但不列入最佳時間。</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>練習不列入最佳時間</translation>
    </message>
    <message>
        <source>A game won by its first click sets no best time</source>
        <translation>第一下就獲勝的遊戲不列入最佳時間</translation>
    </message>
    <message>
        <source>played on {date}</source>
        <translation>玩於 {date}</translation>
    </message>
    <message>
        <source>no guess needed</source>
        <translation>不需要猜</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>踩到 %Ln 顆地雷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>拆除了 %Ln 顆地雷</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>有協助</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Flag mode: a click places a flag. Switch it off to open cells.</source>
        <translation>插旗模式：點一下就插旗。要翻開格子，請先關閉它。</translation>
    </message>
    <message>
        <source>Click anywhere to begin. The ringed cell opens first.</source>
        <translation>點任何地方開始。圈起來的格子會先翻開。</translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation>圈圈標出原本的第一格。</translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation>點一下格子就能翻開。按右鍵在地雷上插旗。</translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation>只剩地雷了。全部插上旗子就贏了。</translation>
    </message>
    <message>
        <source>A number tells how many mines touch its cell, corners too. Open every cell that is not a mine.</source>
        <translation>數字表示那一格旁邊有幾顆地雷，斜角也算。翻開所有不是地雷的格子。</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Play a &amp;game</source>
        <translation>玩一局(&amp;G)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>連勝</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>最佳時間</translation>
    </message>
    <message>
        <source>Days that you played</source>
        <translation>你有玩的日子</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>另有 %Ln 局練習</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>%Ln 局有協助</numerusform>
        </translation>
    </message>
    <message>
        <source>without help</source>
        <translation>沒有協助</translation>
    </message>
    <message>
        <source>Win without help to set one.</source>
        <translation>不靠協助獲勝，就能留下紀錄。</translation>
    </message>
    <message>
        <source>Imported games are not counted on this page.</source>
        <translation>這一頁不計入匯入的遊戲。</translation>
    </message>
    <message>
        <source>No games yet. Your wins and your best times will be here.</source>
        <translation>還沒玩過。你的勝局和最佳時間會顯示在這裡。</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>還沒有</translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message>
        <source>The mean of this player’s recent wins. The thin bar shows it.</source>
        <translation>這位玩家最近幾場勝局的平均，以細長條表示。</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>這一局</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>平常</translation>
    </message>
</context>
<context>
    <name>TimeParts</name>
    <message>
        <source>Opening clicks</source>
        <translation>開局點擊</translation>
    </message>
    <message>
        <source>The quick, blind clicks with which the game began.</source>
        <translation>遊戲一開始，沒有線索時快速點的那幾下。</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>正常節奏</translation>
    </message>
    <message>
        <source>Your useful clicks, at your usual beat.</source>
        <translation>你以平常的節奏做出的有效點擊。</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>The time for moving to a cell that is further away.</source>
        <translation>移到較遠的格子所花的時間。</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>猶豫</translation>
    </message>
    <message>
        <source>All that a click took beyond your beat and its travel.</source>
        <translation>一次點擊扣掉節奏和移動後，多花的時間。</translation>
    </message>
    <message>
        <source>Extra clicks</source>
        <translation>多餘點擊</translation>
    </message>
    <message>
        <source>Clicks that solved no 3BV, and flags that no chord used.</source>
        <translation>沒有完成 3BV 的點擊，以及連開沒用到的旗子。</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>插旗模式</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>側邊面板</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>剩餘地雷</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Open a Board or Replay</source>
        <translation>開啟盤面或重播</translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation>盤面和重播</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>無法開啟「{name}」。</translation>
    </message>
    <message>
        <source>What you pasted cannot be used.</source>
        <translation>你貼上的內容無法使用。</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>儲存重播</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Replays for other programs</source>
        <translation>給其他程式用的重播</translation>
    </message>
    <message>
        <source>Boards for other programs</source>
        <translation>給其他程式用的盤面</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>已儲存重播。</translation>
    </message>
    <message>
        <source>Your game still sets no best time.</source>
        <translation>這一局仍然不列入最佳時間。</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation>無法儲存「{name}」。</translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation>盤面代碼已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>It shows the mines, so your game sets no best time.</source>
        <translation>它會透露地雷的位置，所以這一局不列入最佳時間。</translation>
    </message>
</context>
<context>
    <name>Trends</name>
    <message>
        <source>Time against 3BV</source>
        <translation>時間與 3BV</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>每局不必要的猜測</translation>
    </message>
    <message>
        <source>3BV {bbbv}</source>
        <translation>3BV {bbbv}</translation>
    </message>
    <message>
        <source>Wins: {count}. The line is the average of {span}.</source>
        <translation>勝局：{count}。線條是每 {span} 局的平均。</translation>
    </message>
    <message>
        <source>Games: {count}. The line is the average of {span}.</source>
        <translation>局數：{count}。線條是每 {span} 局的平均。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>落敗</translation>
    </message>
    <message>
        <source>{date}: {value}</source>
        <translation>{date}：{value}</translation>
    </message>
    <message>
        <source>{date}: {value}, average {average}</source>
        <translation>{date}：{value}，平均 {average}</translation>
    </message>
    <message>
        <source>There are too few games for an average.</source>
        <translation>局數太少，無法計算平均。</translation>
    </message>
    <message>
        <source>It went from {first} to {last}. Its lowest was {low}, and its highest {high}.</source>
        <translation>從 {first} 變成 {last}。最低是 {low}，最高是 {high}。</translation>
    </message>
    <message>
        <source>After six wins, you will see here whether you are getting faster.</source>
        <translation>贏六局之後，這裡會顯示你有沒有變快。</translation>
    </message>
    <message>
        <source>No change: the last {count} wins average {time}, much like the {count} before.</source>
        <translation>持平：最近 {count} 場勝局平均 {time}，和之前的 {count} 場差不多。</translation>
    </message>
    <message>
        <source>Faster: the last {count} wins average {time}, {gap} less than the {count} before.</source>
        <translation>變快了：最近 {count} 場勝局平均 {time}，比之前的 {count} 場少 {gap}。</translation>
    </message>
    <message>
        <source>Slower: the last {count} wins average {time}, {gap} more than the {count} before.</source>
        <translation>變慢了：最近 {count} 場勝局平均 {time}，比之前的 {count} 場多 {gap}。</translation>
    </message>
</context>
<context>
    <name>WaitPage</name>
    <message>
        <source>C&amp;ancel</source>
        <translation>取消(&amp;A)</translation>
    </message>
    <message>
        <source>Making a board without guessing…</source>
        <translation>正在產生免猜的盤面…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Beginner</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高級</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>每日盤面</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競速</translation>
    </message>
    <message>
        <source>Daily board of {date}</source>
        <translation>{date} 的每日盤面</translation>
    </message>
    <message>
        <source>{mod} {seconds} s</source>
        <translation>{mod} {seconds} 秒</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}，%Ln 顆地雷</numerusform>
        </translation>
    </message>
    <message>
        <source>safe first click</source>
        <translation>第一下安全</translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation>第一下沒有保護</translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation>免猜</translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation>免猜，簡單推理</translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation>免猜，普通推理</translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation>免猜，困難推理</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>最佳：{time}</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>正常大小(&amp;N)</translation>
    </message>
</context>
</TS>
