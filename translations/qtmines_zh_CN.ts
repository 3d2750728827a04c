<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>About qtmines</source>
        <translation>关于 qtmines</translation>
    </message>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation>用 Qt {qt} 和 PySide6 制作的扫雷游戏。</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>许可声明</translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation>此副本未附带其他软件。Python 和 Qt 有各自的许可证。</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>This is help, so your game sets no best time.</source>
        <translation>这算作帮助，所以本局不计最佳成绩。</translation>
    </message>
    <message>
        <source>This position does not say how many mines the board has. Enter the total.</source>
        <translation>这个局面没有标明雷区有多少颗雷。请输入总数。</translation>
    </message>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>可推出 %Ln 个安全的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every covered cell is a mine.</source>
        <translation>没翻开的格子全是雷。</translation>
    </message>
    <message>
        <source>{guess} has a star.</source>
        <translation>{guess}已用星号标出。</translation>
    </message>
    <message>
        <source>The numbers do not fit this total of mines.</source>
        <translation>数字与总雷数不符。</translation>
    </message>
    <message>
        <source>The number at {place} contradicts the cells around it.</source>
        <translation>{place}的数字与周围的格子矛盾。</translation>
    </message>
    <message>
        <source>&amp;Analyse (Try Things on a Spare Board)</source>
        <translation>分析：在副本上尝试(&amp;A)</translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>&amp;Mines in all:</source>
        <translation>总雷数(&amp;M)：</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>讲解(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>概率(&amp;P)</translation>
    </message>
    <message>
        <source>Play &amp;this board</source>
        <translation>玩这个雷区(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>关闭(&amp;L)</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. Drag to fill many.</source>
        <translation>点击格子或输入 0 到 8 来设置数字。右键可插旗或盖上格子。拖动可填充多个格子。</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>That game has been continued in another window, or cannot be read.</source>
        <translation>该局已在另一个窗口中继续，或无法读取。</translation>
    </message>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation>游戏存档出了问题，你可以继续玩。</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>每日雷区</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>回放(&amp;W)</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>复制成绩(&amp;O)</translation>
    </message>
    <message>
        <source>★ won on the day   ☆ won later   × tried</source>
        <translation>★ 当天获胜   ☆ 之后获胜   × 尝试过</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{year}年{month}</translation>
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
            <numerusform>最近四周有 %Ln 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Your speed over time</source>
        <translation>你的速度变化</translation>
    </message>
    <message>
        <source>Timeline. Left and Right go from mark to mark.</source>
        <translation>时间轴。用左右方向键在标记间移动。</translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message>
        <source>This Is Me</source>
        <translation>这是我</translation>
    </message>
    <message>
        <source>Tick your own names. Their games are then shown together with the ones played here, and drills are made from their mistakes.</source>
        <translation>请勾选你自己的名字。这些对局会与在此玩的一起显示，其中的失误会做成习题。</translation>
    </message>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name}（%Ln 局）</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>无名字</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Hide the clock &amp;until the game ends</source>
        <translation>结束前隐藏计时器(&amp;U)</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>讲解(&amp;E)</translation>
    </message>
    <message>
        <source>Explain: a Step &amp;Back</source>
        <translation>讲解：上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>提示一颗雷(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Probabilities (Chance of a Mine)</source>
        <translation>有雷概率(&amp;P)</translation>
    </message>
    <message>
        <source>No c&amp;oach while a best time is at stake</source>
        <translation>争取最佳成绩时不用教练(&amp;O)</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>你已经找到了所有的雷。</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>请先翻开一个格子，然后才能提示雷的位置。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>On the board</source>
        <translation>雷区操作</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>{value}, usually {usual}</source>
        <translation>{value}，平时 {usual}</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>&amp;Live Counters…</source>
        <translation>实时计数(&amp;L)…</translation>
    </message>
</context>
<context>
    <name>CountersDialog</name>
    <message>
        <source>Live Counters</source>
        <translation>实时计数</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>所有对局</translation>
    </message>
    <message>
        <source>Only in practice and replays</source>
        <translation>仅练习和回放</translation>
    </message>
    <message>
        <source>The counters on the right would give away something about the mines.</source>
        <translation>右侧的计数会泄露地雷的信息。</translation>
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
        <translation>下一课</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>第 {number} 课，共 {count} 课</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation>qtmines 出了点问题，你可以继续玩。</translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation>无法将详细信息写入 {path}。</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>详细信息见 {path}。</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Place or remove a flag</source>
        <translation>插旗或拔旗</translation>
    </message>
    <message>
        <source>Open the cell, or those around a number</source>
        <translation>翻开格子，或数字周围的格子</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>向左移动</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>向右移动</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>向上移动</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>向下移动</translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation>下一个周围有未翻开格子的数字</translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation>上一个周围有未翻开格子的数字</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>行首</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>行尾</translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation>本列顶端</translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation>本列底端</translation>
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
        <translation>最后一格</translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation>跳到格子(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>自定义雷区</translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation>选择已保存的尺寸</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation>选填：起名即可保存</translation>
    </message>
    <message>
        <source>Difficulty:</source>
        <translation>难度：</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>非常简单</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>非常困难</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>基本靠运气</translation>
    </message>
    <message>
        <source>No more mines fit</source>
        <translation>雷数已达上限</translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation>已存尺寸(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>雷数(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Your result is copied. Paste it into a chat.</source>
        <translation>成绩已复制，可以粘贴到聊天中。</translation>
    </message>
    <message>
        <source>This win is no longer in your history.</source>
        <translation>这次胜利已不在历史记录中。</translation>
    </message>
    <message>
        <source>Won later in {time}</source>
        <translation>之后获胜，用时 {time}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>已获胜，用时 {time}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>尚未获胜</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>尚未玩过</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>有帮助</translation>
    </message>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>尝试 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>连续 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>won later</source>
        <translation>之后获胜</translation>
    </message>
    <message>
        <source>qtmines daily board {date}</source>
        <translation>qtmines 每日雷区 {date}</translation>
    </message>
</context>
<context>
    <name>DailyBoards</name>
    <message>
        <source>Toda&amp;y’s Board</source>
        <translation>今日雷区(&amp;Y)</translation>
    </message>
    <message>
        <source>Ca&amp;lendar of Daily Boards…</source>
        <translation>每日雷区日历(&amp;L)…</translation>
    </message>
</context>
<context>
    <name>DailyCards</name>
    <message>
        <source>There is none for this year.</source>
        <translation>这一年没有每日雷区。</translation>
    </message>
    <message>
        <source>Toda&amp;y’s board</source>
        <translation>今日雷区(&amp;Y)</translation>
    </message>
    <message>
        <source>Cal&amp;endar</source>
        <translation>日历(&amp;E)</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>往日雷区</translation>
    </message>
</context>
<context>
    <name>DailyGame</name>
    <message>
        <source>You have won this board in {time}. That result stands.</source>
        <translation>你已用 {time} 赢下此局，该成绩不会改变。</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>C&amp;opy result</source>
        <translation>复制成绩(&amp;O)</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>重玩(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>查看原因(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>回放(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>日历(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>Your first win, in {time}, stays the day’s result.</source>
        <translation>当天的成绩仍是你首次获胜的 {time}。</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>第 %Ln 次尝试获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days do not count towards your streak.</source>
        <translation>往日的雷区不计入连续天数。</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>已连续 %Ln 天！</numerusform>
        </translation>
    </message>
    <message>
        <source>A new day’s board is ready!</source>
        <translation>新一天的雷区已经就绪！</translation>
    </message>
    <message>
        <source>Come back tomorrow!</source>
        <translation>明天再来！</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>&amp;Details for Experts</source>
        <translation>高手详情(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Details for experts, all through the game</source>
        <translation>在整个游戏中显示高手详情(&amp;D)</translation>
    </message>
    <message>
        <source>Details are on.</source>
        <translation>详情已开启。</translation>
    </message>
    <message>
        <source>Details are off.</source>
        <translation>详情已关闭。</translation>
    </message>
</context>
<context>
    <name>Dimming</name>
    <message>
        <source>Di&amp;m the numbers that have all their flags</source>
        <translation>淡化旗子已插齐的数字(&amp;M)</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>From one of your own games</source>
        <translation>来自你自己的对局</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>看答案(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Another round</source>
        <translation>再来一轮(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>关闭(&amp;L)</translation>
    </message>
    <message>
        <source>Ne&amp;xt drill</source>
        <translation>下一题(&amp;X)</translation>
    </message>
    <message>
        <source>Sp&amp;rint</source>
        <translation>冲刺(&amp;R)</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>第 {number} 题，共 {count} 题</translation>
    </message>
    <message>
        <source>Round complete</source>
        <translation>本轮完成</translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>翻开 %Ln 个安全的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>You solved {solved} of {count}.</source>
        <translation>{count} 题中你答对了 {solved} 题。</translation>
    </message>
    <message>
        <source>Drill {number} was right!</source>
        <translation>第 {number} 题答对了！</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Time a drill</source>
        <translation>每题用时</translation>
    </message>
</context>
<context>
    <name>DrillRound</name>
    <message>
        <source>Drills</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>This position has no safe cell that fits in a drill.</source>
        <translation>这个局面没有适合做成习题的安全格子。</translation>
    </message>
    <message>
        <source>The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell.</source>
        <translation>带圆圈的格子有雷概率为 {risk}。按“下一个”看安全的格子。</translation>
    </message>
    <message>
        <source>That is a mine. Press Next to see a safe cell.</source>
        <translation>那是一颗雷。按“下一个”看安全的格子。</translation>
    </message>
    <message>
        <source>&amp;End the round</source>
        <translation>结束本轮(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Skip the answer</source>
        <translation>跳过答案(&amp;S)</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>没做对</translation>
    </message>
</context>
<context>
    <name>DrillStatistics</name>
    <message>
        <source>Drills by pattern</source>
        <translation>各定式的习题</translation>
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
        <translation>还没做过习题。从“教练”菜单开始一轮吧。</translation>
    </message>
    <message>
        <source>The share that you solved, the mean time, and the number of drills.</source>
        <translation>正确率、平均用时和习题数量。</translation>
    </message>
</context>
<context>
    <name>Drilling</name>
    <message>
        <source>No drill could be made. Please try again.</source>
        <translation>没能生成习题，请再试一次。</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>请先翻开一个格子，有了数字才能推理。</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>剩下没翻开的格子全是雷，把它们都插上旗吧。</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>有一步是安全的，不用猜。</translation>
    </message>
    <message>
        <source>Learn to &amp;play</source>
        <translation>学习玩法(&amp;P)</translation>
    </message>
    <message>
        <source>Finding a safe cell</source>
        <translation>寻找安全的格子</translation>
    </message>
    <message>
        <source>Finding a mine</source>
        <translation>寻找雷</translation>
    </message>
    <message>
        <source>The numbers show where a mine is.</source>
        <translation>从数字可以看出一颗雷的位置。</translation>
    </message>
    <message>
        <source>Your move: take the crossed flag off.</source>
        <translation>轮到你：拔掉打叉的旗。</translation>
    </message>
    <message>
        <source>Find a &amp;safe cell instead</source>
        <translation>改找安全的格子(&amp;S)</translation>
    </message>
    <message>
        <source>The numbers show another mine.</source>
        <translation>从数字还可以看出另一颗雷。</translation>
    </message>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>开启“公平”后，不得不猜时绝不会输。</translation>
    </message>
    <message>
        <source>Your move: open a cell that is marked green.</source>
        <translation>轮到你：翻开一个标成绿色的格子。</translation>
    </message>
    <message>
        <source>Your move: put a flag on a cell that is marked red.</source>
        <translation>轮到你：给红色格子插旗。</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>你有一面旗插在了肯定安全的格子上。</translation>
    </message>
    <message>
        <source>Try to find it, or go on to see where to look.</source>
        <translation>试着找一找，或继续看看该注意哪里。</translation>
    </message>
    <message>
        <source>A right-click does that.</source>
        <translation>用右键即可。</translation>
    </message>
    <message>
        <source>&amp;Suggest a guess</source>
        <translation>建议猜哪里(&amp;S)</translation>
    </message>
</context>
<context>
    <name>FairOffer</name>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>开启“公平”后，不得不猜时绝不会输。</translation>
    </message>
    <message>
        <source>Play with F&amp;air</source>
        <translation>用“公平”玩一局(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>保存回放(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board as Text</source>
        <translation>将雷区复制为文本(&amp;C)</translation>
    </message>
    <message>
        <source>Copy This &amp;Board for a Friend</source>
        <translation>把本局分享给朋友：复制代码(&amp;B)</translation>
    </message>
    <message>
        <source>P&amp;aste a Board or Challenge</source>
        <translation>粘贴雷区或挑战(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Kind of game</source>
        <translation>游戏类型</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>谁的对局</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期范围</translation>
    </message>
    <message>
        <source>Only wins without &amp;flags</source>
        <translation>仅无旗胜局(&amp;F)</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>我的全部对局</translation>
    </message>
    <message>
        <source>All imported games</source>
        <translation>所有导入的对局</translation>
    </message>
    <message>
        <source>Imported: {player}</source>
        <translation>导入：{player}</translation>
    </message>
    <message>
        <source>Imported, with no name</source>
        <translation>导入，无名字</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>在此玩的</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全部时间</translation>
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
        <translation>玩扫雷。指定文件或任一游戏选项即可直接进入雷区。</translation>
    </message>
    <message>
        <source>a board to play, a replay to watch, or a position to analyse</source>
        <translation>要玩的雷区、要看的回放或要分析的局面</translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation>标准难度</translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation>自定义尺寸，与 --mines 同用</translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation>雷数，与 --size 同用</translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation>要启用的特殊玩法，可选：{mods}</translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation>每个数字在 S 秒后隐藏</translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation>S 秒后判负</translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation>只靠推理就能完成的雷区</translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation>用这个数生成第一个雷区</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation>继续已保存的游戏</translation>
    </message>
    <message>
        <source>play today’s board</source>
        <translation>玩今日雷区</translation>
    </message>
    <message>
        <source>race a replay on its own board</source>
        <translation>在回放的雷区上与它竞速</translation>
    </message>
    <message>
        <source>go on with the lessons</source>
        <translation>继续学习课程</translation>
    </message>
    <message>
        <source>start a round of drills</source>
        <translation>开始一轮习题</translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation>语言，如 en 或 de</translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation>将设置和游戏保存在此文件夹中</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>显示此帮助</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>C&amp;ontinue</source>
        <translation>继续(&amp;O)</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>更改难度(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>统计(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>开始界面(&amp;S)</translation>
    </message>
    <message>
        <source>Back t&amp;o the board</source>
        <translation>返回雷区(&amp;O)</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>重玩本局(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>更改难度(&amp;D)</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>暂停(&amp;S)</translation>
    </message>
    <message>
        <source>Your last game is kept until you open a cell here.</source>
        <translation>在这里翻开格子之前，上一局会一直保留。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>讲解(&amp;X)</translation>
    </message>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>“隐藏”玩法下不能讲解，以免泄露数字。</translation>
    </message>
    <message>
        <source>Stuck? Explain helps.</source>
        <translation>卡住了就点“讲解”。</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>概率(&amp;P)</translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation>提示一颗雷(&amp;A)</translation>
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
        <translation>无</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>不必要的猜测</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>无名字</translation>
    </message>
    <message>
        <source>You, here</source>
        <translation>你（在此）</translation>
    </message>
    <message>
        <source>Opening loss</source>
        <translation>开局失败</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重开</translation>
    </message>
    <message>
        <source>{result} (with help)</source>
        <translation>{result}（有帮助）</translation>
    </message>
    <message>
        <source>{result} (practice)</source>
        <translation>{result}（练习）</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a Cell</source>
        <translation>跳到格子</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>行(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>列(&amp;C)：</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>怎么玩(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>关于 qtmines(&amp;A)</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All results</source>
        <translation>所有结果</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重开</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>有帮助</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>没有符合筛选条件的对局。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Click a cell to open it. Open every cell that is not a mine to win.</source>
        <translation>点击格子就能翻开它。翻开所有没有雷的格子，你就赢了。</translation>
    </message>
    <message>
        <source>Four open cells, and the pointer on a covered one.</source>
        <translation>四个已翻开的格子，指针指着一个未翻开的格子。</translation>
    </message>
    <message>
        <source>A number says how many mines are in the eight cells around it.</source>
        <translation>数字表示周围八个格子里有几颗雷。</translation>
    </message>
    <message>
        <source>A 2, with two mines among the eight cells around it.</source>
        <translation>一个数字 2，周围八个格子里有两颗雷。</translation>
    </message>
    <message>
        <source>Found a mine? Right-click to put a flag on it.</source>
        <translation>找到雷了？用右键给它插上旗子。</translation>
    </message>
    <message>
        <source>A flag on the only covered cell, with a 1 on every side.</source>
        <translation>唯一未翻开的格子上插着旗，四周都是 1。</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the other cells around it.</source>
        <translation>数字周围的旗子插齐后，点击它就能翻开周围其余的格子。</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain.</source>
        <translation>卡住了就按“讲解”。</translation>
    </message>
    <message>
        <source>No right button? Press the flag above the board, and a click places a flag.</source>
        <translation>没有右键？按一下雷区上方的旗子，之后点击就会插旗。</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Files that were refused</source>
        <translation>被拒绝的文件</translation>
    </message>
    <message>
        <source>&amp;This is me…</source>
        <translation>这是我(&amp;T)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}. Refused: {refused}.</source>
        <translation>已添加：{added}。已存在：{known}。已拒绝：{refused}。</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>导入已取消。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>导入回放文件夹</translation>
    </message>
    <message>
        <source>Add its games to your statistics?</source>
        <translation>要将这些对局加入统计吗？</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>“{name}”包含 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>Add Games from Other Programs (&amp;Import)…</source>
        <translation>导入其他程序的对局(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Esc to cancel.</source>
        <translation>请按下用于“{command}”的键，或按 Esc 取消。</translation>
    </message>
    <message>
        <source>Use the Esc key</source>
        <translation>使用 Esc 键</translation>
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
        <translation>无按键</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>预设(&amp;P)：</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>命令及其按键</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>更改(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation>撤销我的更改(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation>添加按键(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>不设按键(&amp;N)</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} 已用于“{command}”。</translation>
    </message>
    <message>
        <source>Menus and buttons</source>
        <translation>菜单和按钮</translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation>要改用于“{command}”吗？</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>学习玩法(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Drills (Puzzles)</source>
        <translation>习题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Sprint (Drills for a Minute)</source>
        <translation>冲刺（一分钟习题）(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <comment>a tab</comment>
        <translation>习题(&amp;D)</translation>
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
        <translation>下一课(&amp;N)</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>讲解(&amp;X)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>关闭(&amp;L)</translation>
    </message>
    <message>
        <source>You have finished every lesson!</source>
        <translation>你学完了所有课程！</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>下一课：{title}</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Good! Now open all the other safe cells.</source>
        <translation>真棒！现在翻开其他所有安全的格子。</translation>
    </message>
    <message>
        <source>What a number means</source>
        <translation>数字的意思</translation>
    </message>
    <message>
        <source>You opened every cell but the mine, and that is how you win!</source>
        <translation>除了雷，你翻开了所有格子，这样就赢啦！</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.</source>
        <translation>{a} 处的 1 只挨着一个没翻开的格子，那就是雷：给它插上旗吧。</translation>
    </message>
    <message>
        <source>The 2 at {a} touches just two covered cells, so put a flag on both.</source>
        <translation>{a} 处的 2 只挨着两个没翻开的格子，把两个都插上旗吧。</translation>
    </message>
    <message>
        <source>Flags help you remember where the mines are.</source>
        <translation>旗子能帮你记住雷在哪里。</translation>
    </message>
    <message>
        <source>Good! Keep going: flag each mine that you find, and open each safe cell.</source>
        <translation>真棒！接着来：找到雷就插旗，安全的格子就翻开。</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 定式</translation>
    </message>
    <message>
        <source>The mine of {a} touches {b} too, and {b} needs only one: open the cell that only {b} touches.</source>
        <translation>{a} 的雷也挨着 {b}，而 {b} 只要一颗雷：翻开只挨着 {b} 的格子吧。</translation>
    </message>
    <message>
        <source>With two 1s that start at an edge, the third cell is safe.</source>
        <translation>从边上起连着两个 1，第三个格子就是安全的。</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 定式</translation>
    </message>
    <message>
        <source>{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} touches.</source>
        <translation>{b} 要两颗雷，可 {a} 旁边只能有一颗：给只挨着 {b} 的格子插上旗吧。</translation>
    </message>
    <message>
        <source>The other mine of {b} is in the shared cells, so open the cell that only {a} touches.</source>
        <translation>{b} 的另一颗雷在共用的格子里，所以翻开只挨着 {a} 的格子吧。</translation>
    </message>
    <message>
        <source>Past the 2 is a mine, and past the 1 is a safe cell.</source>
        <translation>2 的外侧是雷，1 的外侧是安全的格子。</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 定式</translation>
    </message>
    <message>
        <source>The cell above the 2 is safe, so open it and the other safe cells.</source>
        <translation>2 上面的格子是安全的，翻开它和其他安全的格子吧。</translation>
    </message>
    <message>
        <source>In 1-2-1, the mines are by the 1s.</source>
        <translation>在 1-2-1 里，雷正对着两个 1。</translation>
    </message>
    <message>
        <source>Open many at once</source>
        <translation>一次翻开多格</translation>
    </message>
    <message>
        <source>That is quick, but only safe when your flags are right.</source>
        <translation>这样很快，但旗子插对了才安全。</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 定式</translation>
    </message>
    <message>
        <source>In 1-2-2-1, the mines are by the 2s.</source>
        <translation>在 1-2-2-1 里，雷正对着两个 2。</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>藏起来的定式</translation>
    </message>
    <message>
        <source>Big numbers often hide small patterns.</source>
        <translation>大数字里常常藏着小定式。</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>数一数雷</translation>
    </message>
    <message>
        <source>{a} has its flag, so click the number {a} to open all the green cells at once.</source>
        <translation>{a} 已经有旗了，点一下数字 {a} 就能一次翻开所有绿格子。</translation>
    </message>
    <message>
        <source>{a} has its flag, so middle-click the number {a} to open all the green cells at once.</source>
        <translation>{a} 已经有旗了，用中键点数字 {a} 就能一次翻开所有绿格子。</translation>
    </message>
    <message>
        <source>A number counts the mines next to it, so one red cell around {a} is a mine. This board has only one mine, so the green cells are safe: open one.</source>
        <translation>数字表示旁边有几颗雷，所以 {a} 周围有一个红格子是雷。这里一共只有一颗雷，所以绿格子是安全的：翻开一个吧。</translation>
    </message>
    <message>
        <source>Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is the mine: open the green cell.</source>
        <translation>空白格子旁边没有雷。{a} 处的 1 只挨着一个没翻开的格子，那就是雷：翻开绿格子吧。</translation>
    </message>
    <message>
        <source>The 1 at {a} already touches its one mine, so the green cells are safe: open one.</source>
        <translation>{a} 处的 1 已经挨着一颗雷了，所以绿格子是安全的：翻开一个吧。</translation>
    </message>
    <message>
        <source>Look above the board: one mine is left. {a} and {b} both need it, so flag the cell that they share.</source>
        <translation>看雷区上方：还剩一颗雷。{a} 和 {b} 都需要它，所以给它们共用的格子插旗吧。</translation>
    </message>
    <message>
        <source>Now no mine is left, so open all the other cells.</source>
        <translation>现在没有雷了，把其他格子都翻开吧。</translation>
    </message>
    <message>
        <source>To open all around a number: {how}.</source>
        <translation>翻开数字周围的格子：{how}。</translation>
    </message>
    <message>
        <source>Near the end, look at the counter before you guess.</source>
        <translation>快结束时，先看看还剩几颗雷再猜。</translation>
    </message>
    <message>
        <source>How to guess</source>
        <translation>怎么猜</translation>
    </message>
    <message>
        <source>In a real game even a good guess can lose, so guess only when you must.</source>
        <translation>真正玩的时候，猜得再好也可能输，所以没办法了才猜。</translation>
    </message>
    <message>
        <source>Finding safe cells</source>
        <translation>找安全的格子</translation>
    </message>
    <message>
        <source>Now you can play a real game: the first cell is always safe, so start anywhere!</source>
        <translation>现在可以玩真正的一局了：第一个格子总是安全的，从哪儿开始都行！</translation>
    </message>
    <message>
        <source>A mine is a hidden bomb, and you lose if you open it: start with the safe cell in the ring.</source>
        <translation>雷是藏起来的炸弹，翻开它就输了：先翻开圆圈里的安全格子吧。</translation>
    </message>
    <message>
        <source>The 2 at {a} needs one more flag.</source>
        <translation>{a} 处的 2 还差一面旗。</translation>
    </message>
    <message>
        <source>It works from the other side too: flag the cell that {b} touches and {a} does not.</source>
        <translation>另一边也一样：给挨着 {b}、不挨着 {a} 的格子插上旗吧。</translation>
    </message>
    <message>
        <source>{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell above {a} or {c}.</source>
        <translation>{a}、{b} 和 {c} 各有一面旗，所以还差 1-2-1：给 {a} 或 {c} 上面的格子插上旗吧。</translation>
    </message>
    <message>
        <source>No cell is sure. The mine of {a} has five places to hide, and the mine of {b} has only three: guess next to {a}.</source>
        <translation>没有一定安全的格子。{a} 的雷有五个地方可藏，{b} 的雷只有三个：在 {a} 旁边猜吧。</translation>
    </message>
    <message>
        <source>click</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>switch flag mode off, and click</source>
        <translation>关闭插旗模式后点击</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>点右键</translation>
    </message>
    <message>
        <source>middle-click</source>
        <translation>点中键</translation>
    </message>
    <message>
        <source>{mouse}, or press {key}</source>
        <translation>{mouse}，或按 {key}</translation>
    </message>
    <message>
        <source>To open a cell: {how}.</source>
        <translation>翻开格子：{how}。</translation>
    </message>
    <message>
        <source>To flag a cell: {how}.</source>
        <translation>插旗：{how}。</translation>
    </message>
    <message>
        <source>To take a flag off, do the same again.</source>
        <translation>要拿掉旗子，再做一次就行。</translation>
    </message>
    <message>
        <source>To move from cell to cell: {keys}.</source>
        <translation>在格子之间移动：{keys}。</translation>
    </message>
    <message>
        <source>The arrow keys move from cell to cell.</source>
        <translation>用方向键在格子之间移动。</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>学习玩法</translation>
    </message>
    <message>
        <source>Start with the ringed cell.</source>
        <translation>从带圆圈的格子开始。</translation>
    </message>
    <message>
        <source>That cell may be safe, so do not flag it yet. Try another.</source>
        <translation>这个格子可能是安全的，先别插旗。换一个试试。</translation>
    </message>
    <message>
        <source>That cell may hide a mine. Nothing is lost: try another.</source>
        <translation>这个格子可能有雷。没关系，换一个试试。</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>这个格子是安全的</translation>
    </message>
    <message>
        <source>Nothing is lost. Open it, or press Next to see why.</source>
        <translation>没关系。翻开它，或按“下一步”看原因。</translation>
    </message>
    <message>
        <source>Nothing is lost. Flag it, or press Next to see why.</source>
        <translation>没关系。给它插旗，或按“下一步”看原因。</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>这是雷</translation>
    </message>
</context>
<context>
    <name>LooksRows</name>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>Choose a &amp;picture…</source>
        <translation>选择图片(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation>壁纸(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>Translated by an AI, so it may have mistakes.</source>
        <translation>由 AI 翻译，可能有误。</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>浅色或深色，跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>深海</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>海港</translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation>海图</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>自选图片</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation>无法使用“{name}”。</translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation>这不是 Qt 能读取的图片。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit (Your Game Is Saved)</source>
        <translation>退出：对局已保存(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>关闭窗口</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>不插旗完成本局所需的最少点击次数。</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how much of the board’s 3BV you cleared a second.</source>
        <translation>你的速度：每秒完成的 3BV。</translation>
    </message>
    <message>
        <source>The 3BV that you cleared, for each of your clicks. Higher is better.</source>
        <translation>平均每次点击完成的 3BV，越高越好。</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>已完成 3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>每秒点击</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords.</source>
        <translation>用插旗和连开扫完这个雷区大约最少需要的点击数。</translation>
    </message>
    <message>
        <source>Clicks/ZiNi</source>
        <translation>点击/ZiNi</translation>
    </message>
    <message>
        <source>Your clicks for each one that ZiNi needs. Lower is better.</source>
        <translation>ZiNi 每需要一次点击，你用了几次。越低越好。</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score from time and 3BV that compares the difficulties. Higher is better.</source>
        <translation>由用时和 3BV 算出、可跨难度比较的分数。越高越好。</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your 3BV/s. Lower is better.</source>
        <translation>用时除以 3BV/s。越低越好。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路程</translation>
    </message>
    <message>
        <source>How far the pointer went, in cells.</source>
        <translation>指针移动的距离，以格计。</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>无旗</translation>
    </message>
    <message>
        <source>Whether you played without placing a flag.</source>
        <translation>是否全程没有插旗。</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左键点击</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右键点击</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>连开</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>无效点击</translation>
    </message>
    <message>
        <source>Clicks that changed nothing, and flags that were removed again.</source>
        <translation>没有任何效果的点击，以及插上后又拔掉的旗。</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>预计用时</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>按此速度完成整局所需的时间。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>教练(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>ModChips</name>
    <message>
        <source>No guessing</source>
        <translation>无猜</translation>
    </message>
    <message>
        <source>Turn off: {mod}</source>
        <translation>关闭：{mod}</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hi&amp;dden</source>
        <translation>隐藏(&amp;D)</translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation>数字会渐渐消失</translation>
    </message>
    <message>
        <source>&amp;Fewer mines</source>
        <translation>更少的雷(&amp;F)</translation>
    </message>
    <message>
        <source>A quarter fewer</source>
        <translation>减少四分之一</translation>
    </message>
    <message>
        <source>Mo&amp;re mines</source>
        <translation>更多的雷(&amp;R)</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>增加四分之一</translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation>限时(&amp;M)</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>在时间用完前获胜</translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation>不死(&amp;O)</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>踩雷也不会结束</translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation>全插旗(&amp;L)</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>所有雷都插旗才算赢</translation>
    </message>
    <message>
        <source>F&amp;air</source>
        <translation>公平(&amp;A)</translation>
    </message>
    <message>
        <source>A guess you have to make never loses</source>
        <translation>不得不猜时绝不会输</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>特殊玩法</translation>
    </message>
    <message>
        <source>&amp;No guessing</source>
        <translation>无猜模式(&amp;N)</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>只靠推理就能赢</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>进行中的游戏仍沿用开局时的特殊玩法。</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>不限难度</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>简单推理</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>中等推理</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>困难推理</translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation>所需推理难度</translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation>简单：每次看一个数字。
中等：两个数字一起看。
困难：需要更多推理。</translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation>数字消失前的秒数</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>时限（秒）</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation>选“自动”时，每颗雷约有 6 秒。</translation>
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
        <translation>插旗模式：点击即插旗(&amp;F)</translation>
    </message>
    <message>
        <source>A left &amp;click on a number opens the cells around it</source>
        <translation>左键点击数字翻开周围格子(&amp;C)</translation>
    </message>
    <message>
        <source>A click on a number flags neigh&amp;bours that must all be mines</source>
        <translation>点击数字时给必定是雷的邻格插旗(&amp;B)</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>使用问号(&amp;Q)</translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation>长按鼠标插旗(&amp;L)</translation>
    </message>
    <message>
        <source>Flag mode is on.</source>
        <translation>插旗模式已开启。</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>插旗模式已关闭。</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation>朗读周围的格子(&amp;B)</translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation>朗读本行(&amp;R)</translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation>朗读雷数和时间(&amp;T)</translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation>朗读消息(&amp;M)</translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation>屏幕阅读器(&amp;R)：</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>简洁</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>详细</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>已到最左边。</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>已到最右边。</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>已到最上边。</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>已到最下边。</translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation>其他数字周围都没有未翻开的格子。</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>已到边缘。</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>重玩本局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>初级(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>中级(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>高级(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>自定义(&amp;C)…</translation>
    </message>
    <message>
        <source>Mo&amp;ds (Extra Rules)…</source>
        <translation>特殊玩法(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation>第一次点击(&amp;F)：</translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation>总能翻开一片</translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation>不会踩雷</translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation>可能踩雷</translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation>没能生成无猜雷区。</translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation>玩随机雷区(&amp;R)</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>改用 %Ln 颗雷(&amp;M)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>这种雷区最多只能有 %Ln 个格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation>对这个尺寸的雷区来说，雷太多了。</translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation>在这个尺寸下，没有找到符合所选推理难度的雷区。</translation>
    </message>
</context>
<context>
    <name>OrdinaryResult</name>
    <message>
        <source>&amp;New game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>回放(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>重玩(&amp;Y)</translation>
    </message>
    <message>
        <source>Rac&amp;e</source>
        <translation>竞速(&amp;E)</translation>
    </message>
    <message>
        <source>Drill &amp;this</source>
        <translation>做成习题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>查看原因(&amp;S)</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>更改难度(&amp;D)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Why you lost</source>
        <translation>失败原因</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>平均用时</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳成绩</translation>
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
        <translation>每局不必要的猜测</translation>
    </message>
    <message>
        <source>Opening losses</source>
        <translation>开局失败</translation>
    </message>
    <message>
        <source>Restarts, not counted</source>
        <translation>重开（不计入）</translation>
    </message>
    <message>
        <source>Needless guesses are still being counted.</source>
        <translation>不必要的猜测仍在统计中。</translation>
    </message>
    <message>
        <source>Measure to plot</source>
        <translation>图表指标</translation>
    </message>
    <message>
        <source>Games with help set no times and no win rate.</source>
        <translation>有帮助的对局不计成绩和胜率。</translation>
    </message>
    <message>
        <source>No game counts here. Practice and restarts do not.</source>
        <translation>这里没有可计入的对局。练习和重开不计入。</translation>
    </message>
    <message>
        <source>Choose one kind of game to compare its times.</source>
        <translation>请选择一种游戏类型来比较用时。</translation>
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
        <translation>胜局：{won}  ·  有帮助：{helped}  ·  无旗：{flagless}</translation>
    </message>
    <message>
        <source>Current streak: {streak}  ·  Longest: {longest}</source>
        <translation>当前连胜：{streak}  ·  最长：{longest}</translation>
    </message>
    <message>
        <source>{verdict}: {count} ({share})</source>
        <translation>{verdict}：{count}（{share}）</translation>
    </message>
    <message>
        <source>Overview map</source>
        <translation>总览图</translation>
    </message>
    <message>
        <source>{share} cleared</source>
        <translation>已翻开 {share}</translation>
    </message>
    <message>
        <source>Overview map, {share} cleared</source>
        <translation>总览图，已翻开 {share}</translation>
    </message>
    <message>
        <source>The arrow keys move the view.</source>
        <translation>用方向键移动视图。</translation>
    </message>
</context>
<context>
    <name>OwnGame</name>
    <message>
        <source>Your own game is kept: Undo brings it back.</source>
        <translation>你自己的对局仍保留着，点“撤销”即可返回。</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>侧边栏(&amp;P)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>In-Game Menu</source>
        <translation>游戏菜单</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>开始界面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>跳过开始界面(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Playing.</source>
        <translation>正在播放。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>你输了</translation>
    </message>
    <message>
        <source>The move has been taken back. This game sets no best time.</source>
        <translation>已撤销这一步。本局不计最佳成绩。</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot: {measure}</source>
        <translation>图表：{measure}</translation>
    </message>
    <message>
        <source>Left and Right choose a game, and Enter opens it.</source>
        <translation>用左右方向键选择对局，按 Enter 打开。</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>还没有可绘制的数据。</translation>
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
        <translation>设置</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>无障碍</translation>
    </message>
</context>
<context>
    <name>Probabilities</name>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation>翻开一个格子后就会显示概率。</translation>
    </message>
    <message>
        <source>Probabilities are on.</source>
        <translation>概率显示已开启。</translation>
    </message>
    <message>
        <source>Probabilities are off.</source>
        <translation>概率显示已关闭。</translation>
    </message>
    <message>
        <source>Just before the fatal move.</source>
        <translation>致命一步之前的局面。</translation>
    </message>
    <message>
        <source>Cells far from the numbers: {figure}% chance of a mine.</source>
        <translation>远离数字的格子：有雷概率 {figure}%。</translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation>局面太复杂，无法精确计算。~ 表示估计值。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation>此雷区代码来自更新版本的 qtmines。</translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation>雷区代码中不能含有“{symbol}”。</translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation>此雷区代码有误或不完整：校验和不匹配。</translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation>此雷区代码与它所描述的雷区不符。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>无法读取文件：{reason}。</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>无法写入文件：{reason}。</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>文件太大：上限为 {limit} MB。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation>文件中是二进制数据，不是雷区或回放。</translation>
    </message>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation>未知参数“{argument}”。请参阅 --help。</translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation>{flag} 的值缺失或无效。请参阅 --help。</translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation>{flag} 需要与 {other} 同时使用。</translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation>{flag} 和 {other} 不能同时使用。</translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation>{flag} 不能用于已经布好雷的雷区。</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>文件已损坏。</translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation>文件不是 {format} 格式。</translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation>不支持 {format} 格式的 {version} 版。</translation>
    </message>
    <message>
        <source>{format} cannot hold a board with a side over 255.</source>
        <translation>{format} 无法保存边长超过 255 的雷区。</translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation>雷区无效：有雷位于雷区之外，或与另一颗雷重叠。</translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation>这局游戏使用了“{mode}”模式，qtmines 无法重现。</translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation>回放太长：上限为 {limit} 个事件。</translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation>回放过程与文件记录不符。它可能已损坏，或采用了其他规则。</translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation>此回放不完整或已损坏。</translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation>qtmines 无法识别这种回放。</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation>此回放来自更新版本的 qtmines。</translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation>此回放已损坏：“{field}”缺失或有误。</translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation>这是没有操作记录的雷区，不是回放。</translation>
    </message>
    <message>
        <source>This is not a replay of a known format.</source>
        <translation>这不是已知格式的回放。</translation>
    </message>
    <message>
        <source>This file is a set of games. Import it, and then choose one from the history.</source>
        <translation>此文件是一组对局。请先导入，再从历史中选择一局。</translation>
    </message>
    <message>
        <source>This game cannot be raced, because its mines moved in play.</source>
        <translation>无法与此局竞速，因为它的雷在游戏中移动过。</translation>
    </message>
    <message>
        <source>This game cannot be raced, because no safe cell was opened in it.</source>
        <translation>无法与此局竞速，因为其中没有翻开任何安全格。</translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation>这段文本中没有雷区。每行应由这些符号组成：{symbols}</translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation>第 {line} 行：“{symbol}”不是格子。每行应由这些符号组成：{symbols}</translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation>第 {line} 行：此行长度为 {found}，而第 {first} 行为 {expected}。</translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation>第 {line} 行：此行超过了 {limit} 格。</translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation>第 {line} 行：雷区超过了 {limit} 行。</translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation>这是一个局面，没有标明雷的位置。布局用“*”表示雷，用“.”表示安全的格子。</translation>
    </message>
    <message>
        <source>Line {line}: the total of mines needs a whole number, like “mines: 99”.</source>
        <translation>第 {line} 行：总雷数须为整数，如“mines: 99”。</translation>
    </message>
    <message>
        <source>Line {line}: a second total of mines, after line {first}. A file has one position.</source>
        <translation>第 {line} 行：总雷数已在第 {first} 行给出。一个文件只能有一个局面。</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation>“{text}”不是尺寸。请写成 30x16 这样的形式。</translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation>尺寸 {width}×{height} 无效：每边须为 1 到 {limit}，且至少共有两格。</translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation>{width}×{height} 格的雷数须为 1 到 {limit}，不能是 {mines}。</translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation>{name} 须为整数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation>{name} 须为 {low} 到 {high}，不能是 {number}。</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation>{name} 须为 {choices} 之一，不能是“{text}”。</translation>
    </message>
    <message>
        <source>There is no daily board for {day}: the years are {first} to {last}.</source>
        <translation>{day} 没有每日雷区：年份范围是 {first} 至 {last}。</translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation>特殊玩法 {mod} 和 {other} 不能同时启用。</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} 已损坏。</translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation>有一个存档文件已损坏，已将它移至 {path}。</translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation>{path} 来自更新版本的 qtmines，未作改动。</translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation>无法将游戏保存在 {path}：{reason}。</translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation>本局的操作记录已损坏或已被清除。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation>没有可用于打开窗口的显示器。请从桌面启动游戏。</translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation>Qt 无法在此显示器上打开窗口：{reason}</translation>
    </message>
    <message>
        <source>EVF cannot hold a game with mods: {mods}.</source>
        <translation>EVF 无法保存带特殊玩法的对局：{mods}。</translation>
    </message>
    <message>
        <source>EVF cannot hold a game in which the coach revealed a mine.</source>
        <translation>EVF 无法保存提示过雷的对局。</translation>
    </message>
    <message>
        <source>The board should have {expected} rows, but has {found}.</source>
        <translation>雷区应有 {expected} 行，实际为 {found} 行。</translation>
    </message>
    <message>
        <source>Row {row} should have {expected} cells, but has {found}.</source>
        <translation>第 {row} 行应有 {expected} 格，实际为 {found} 格。</translation>
    </message>
    <message>
        <source>Row {row}: “{symbol}” is not a cell.</source>
        <translation>第 {row} 行：“{symbol}”不是格子。</translation>
    </message>
    <message>
        <source>This board has neither a [view] nor a [real] section.</source>
        <translation>此雷区既没有 [view] 段，也没有 [real] 段。</translation>
    </message>
    <message>
        <source>The name must end in one of these: {suffixes}</source>
        <translation>文件名须以下列之一结尾：{suffixes}</translation>
    </message>
    <message>
        <source>No cell was opened in this game.</source>
        <translation>本局没有翻开任何格子。</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>无法读取文件夹：{reason}。</translation>
    </message>
    <message>
        <source>The import stopped unexpectedly.</source>
        <translation>导入意外停止。</translation>
    </message>
    <message>
        <source>A game could not be saved: {cause}</source>
        <translation>有一局无法保存：{cause}</translation>
    </message>
    <message>
        <source>This challenge is from a newer version of qtmines.</source>
        <translation>此挑战来自更新版本的 qtmines。</translation>
    </message>
    <message>
        <source>This challenge is mistyped or cut short. Copy the whole of it again.</source>
        <translation>此挑战有误或不完整，请重新完整复制。</translation>
    </message>
    <message>
        <source>The file has too many games: the limit is {limit}.</source>
        <translation>文件中的对局过多：上限为 {limit} 局。</translation>
    </message>
    <message>
        <source>There is no game in this file.</source>
        <translation>此文件中没有对局。</translation>
    </message>
    <message>
        <source>This board link is mistyped or cut short: its mines do not fit its size.</source>
        <translation>此雷区链接有误或不完整：雷的分布与尺寸不符。</translation>
    </message>
    <message>
        <source>This list of rows is cut short or mistyped.</source>
        <translation>此行列表不完整或有误。</translation>
    </message>
    <message>
        <source>The board is too large: the limit is {limit}×{limit}.</source>
        <translation>雷区过大：上限为 {limit}×{limit}。</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games recovered: {saved}. Not recovered: {lost}. The damaged file has been kept as {path}.</source>
        <translation>历史记录已损坏，现已重建。已恢复：{saved} 局。已丢失：{lost} 局。损坏的文件已保留为 {path}。</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. Not recovered: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>部分历史记录缺失，其余已重建。已恢复：{saved} 局。已丢失：至少 {lost} 局。损坏的文件已保留为 {path}。</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>One number</source>
        <translation>一个数字</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>两个数字</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>多个数字</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>数雷</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>两步</translation>
    </message>
    <message>
        <source>Three or more steps</source>
        <translation>三步或更多</translation>
    </message>
    <message>
        <source>The {name} pattern, not counting known mines</source>
        <translation>{name} 定式（不算已知的雷）</translation>
    </message>
    <message>
        <source>The {name} pattern</source>
        <translation>{name} 定式</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>数一数还剩几颗雷。</translation>
    </message>
    <message>
        <source>Look at {numbers}.</source>
        <translation>看看 {numbers}。</translation>
    </message>
    <message>
        <source>Look at {numbers}, and count the mines that are left.</source>
        <translation>看看 {numbers}，再数一数还剩几颗雷。</translation>
    </message>
    <message>
        <source>The crossed flag is wrong.</source>
        <translation>打叉的旗插错了。</translation>
    </message>
    <message>
        <source>Other numbers have already settled the marked cells.</source>
        <translation>带标记的格子已由其他数字确定。</translation>
    </message>
    <message>
        <source>Other numbers have already shown the marked mines.</source>
        <translation>带标记的雷已由其他数字推出。</translation>
    </message>
    <message>
        <source>{a} touches no mine, so its cells are safe.</source>
        <translation>{a} 周围没有雷，所以它的格子都是安全的。</translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>{a} 周围只有 %Ln 颗雷，都已找到，所以它周围的其他格子是安全的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>{a} 周围还有 %Ln 颗雷，未翻开的格子也只剩这么多，所以它们是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>{a} 周围有 %Ln 颗雷，未翻开的格子也只有这么多，所以它们是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} 还需要 %Ln 颗雷，就在它的涂色格子里。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} 需要 %Ln 颗雷，就在它的涂色格子里。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>{a} 需要 %Ln 颗雷，而它独有的格子只能放 {own} 颗。所以至少有 {other} 颗在它与 {b} 共用的格子里。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>{b} 只差 %Ln 颗雷，所以它与 {a} 共用的格子里不会有更多。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>{b} 需要的 %Ln 颗雷都在共用的格子里，所以它的其他格子是安全的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>这样 {a} 还差 %Ln 颗雷，所以它的其他格子都是雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were a mine.</source>
        <translation>假设带虚线圆圈的格子是雷。</translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were safe.</source>
        <translation>假设带虚线圆圈的格子是安全的。</translation>
    </message>
    <message>
        <source>But now {a} has too many mines.</source>
        <translation>可这样 {a} 的雷就太多了。</translation>
    </message>
    <message>
        <source>But now {a} has no room for its mines.</source>
        <translation>可这样 {a} 的雷就放不下了。</translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>可这样 {a} 就有 %Ln 颗雷在共用的格子里，而 {b} 只需要 {other} 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is a mine.</source>
        <translation>这不可能，所以假设的那个格子是雷。</translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is safe.</source>
        <translation>这不可能，所以假设的那个格子是安全的。</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>整个雷区还藏着 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>{a} 占了其中 %Ln 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>{numbers} 没有共用的格子，共占了其中 %Ln 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves none, so every cell that is not shaded or marked is safe.</source>
        <translation>这样就一颗不剩了，所以没有涂色或标记的格子都是安全的。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>这样还剩 %Ln 颗雷，其他格子也正好这么多。</numerusform>
        </translation>
    </message>
    <message>
        <source>But that makes more mines than the board has.</source>
        <translation>可这样雷数就超过雷区的总数了。</translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>可涂色的格子需要 %Ln 颗雷，却只剩 {other} 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>可这里只放得下 %Ln 颗雷，却还剩 {other} 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no way of placing the mines fits all the numbers. The cases are too many to show.</source>
        <translation>那么无论怎样布雷，都无法符合所有数字。情况太多，无法一一展示。</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>Click a line to watch that moment.</source>
        <translation>点击曲线可查看那一刻。</translation>
    </message>
    <message>
        <source>Click to watch that moment of your game. Your rival’s moves are not known.</source>
        <translation>点击可查看你在那一刻的局面。对手的走法未知。</translation>
    </message>
    <message>
        <source>Chart of the race. The arrows choose a moment and a game, and Enter opens it.</source>
        <translation>竞速图表。用方向键选择时刻和对局，按回车键打开。</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>{name} at {time}. You: {lead}.</source>
        <translation>{name}，{time}。你：{lead}。</translation>
    </message>
</context>
<context>
    <name>RaceResult</name>
    <message>
        <source>Race &amp;again</source>
        <translation>再赛一次(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>查看原因(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;opy challenge</source>
        <translation>复制挑战(&amp;O)</translation>
    </message>
    <message>
        <source>Challenge &amp;back</source>
        <translation>回敬挑战(&amp;B)</translation>
    </message>
</context>
<context>
    <name>Races</name>
    <message>
        <source>R&amp;ace This Game</source>
        <translation>与此局竞速(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Race a Replay File…</source>
        <translation>与回放文件竞速(&amp;R)…</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>复制挑战(&amp;H)</translation>
    </message>
    <message>
        <source>Your name in c&amp;hallenges:</source>
        <translation>挑战中的名字(&amp;H)：</translation>
    </message>
    <message>
        <source>Race a Replay</source>
        <translation>与回放竞速</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>The challenge is copied. Send it to a friend.</source>
        <translation>挑战已复制，发给朋友吧。</translation>
    </message>
    <message>
        <source>Preferences can put your name in it.</source>
        <translation>可在设置中加上你的名字。</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Time to beat: {time}</source>
        <translation>目标时间：{time}</translation>
    </message>
    <message>
        <source>Your rival did not finish. Get further!</source>
        <translation>对手没有完成。争取走得更远！</translation>
    </message>
    <message>
        <source>Further than your rival got</source>
        <translation>已超过对手的进度</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>不相上下</translation>
    </message>
    <message>
        <source>{time} ahead</source>
        <translation>领先 {time}</translation>
    </message>
    <message>
        <source>{time} behind</source>
        <translation>落后 {time}</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>你领先了。</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>对手领先了。</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>你赢了竞速！</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>你输了竞速</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>竞速平局</translation>
    </message>
    <message>
        <source>Your time ran out.</source>
        <translation>你的时间用完了。</translation>
    </message>
    <message>
        <source>You hit a mine.</source>
        <translation>你踩到了雷。</translation>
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
        <translation>你比对手走得更远。</translation>
    </message>
    <message>
        <source>Your rival cleared the board.</source>
        <translation>对手完成了整个雷区。</translation>
    </message>
    <message>
        <source>Your rival got further.</source>
        <translation>对手走得更远。</translation>
    </message>
    <message>
        <source>From {start} to {end} you gained {time}.</source>
        <translation>从 {start} 到 {end}，你赢得了 {time}。</translation>
    </message>
    <message>
        <source>From {start} to {end} you lost {time}.</source>
        <translation>从 {start} 到 {end}，你损失了 {time}。</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>The best guess</source>
        <translation>最佳猜测</translation>
    </message>
    <message>
        <source>The safest guess</source>
        <translation>最安全的猜测</translation>
    </message>
    <message>
        <source>A good guess</source>
        <translation>不错的猜测</translation>
    </message>
    <message>
        <source>The safest cell.</source>
        <translation>最安全的格子。</translation>
    </message>
    <message>
        <source>A 50/50 that cannot be avoided.</source>
        <translation>无法避免的二选一。</translation>
    </message>
    <message>
        <source>A guess is needed in here.</source>
        <translation>这里面只能靠猜。</translation>
    </message>
    <message>
        <source>Dead: it would tell you nothing new.</source>
        <translation>死格：翻开也没有新线索。</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>等等</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>框出了 %Ln 格：{places}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{risk} chance of a mine.</source>
        <translation>有雷概率 {risk}。</translation>
    </message>
    <message>
        <source>{risk} chance of a mine, {win} chance of winning.</source>
        <translation>有雷概率 {risk}，获胜概率 {win}。</translation>
    </message>
    <message>
        <source>This cell is certain to be safe.</source>
        <translation>这个格子肯定是安全的。</translation>
    </message>
    <message>
        <source>No number can ever tell these two apart, so guess now.</source>
        <translation>任何数字都无法区分这两格，现在就猜吧。</translation>
    </message>
    <message>
        <source>Nothing will ever tell the outlined cells apart, so guess now.</source>
        <translation>框内的格子永远无法区分，现在就猜吧。</translation>
    </message>
    <message>
        <source>No cell would tell you anything, so any is as good.</source>
        <translation>哪个格子都不会带来线索，选哪个都一样。</translation>
    </message>
    <message>
        <source>This board is too large or tangled to look ahead, so here is the safest cell found.</source>
        <translation>雷区太大或太复杂，无法往后推算，这是已找到的最安全的格子。</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and wins most often.</source>
        <translation>没有肯定安全的格子。这一格最安全，胜率也最高。</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it tells you more, and wins most often.</source>
        <translation>比最安全的格子风险高，但线索更多，胜率最高。</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and a good way on.</source>
        <translation>没有肯定安全的格子。这一格最安全，也利于继续推进。</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it leaves you better chances later.</source>
        <translation>比最安全的格子风险高，但之后的机会更好。</translation>
    </message>
    <message>
        <source>A mine under an opening click is bad luck, and no mistake.</source>
        <translation>开局点击踩到雷是运气不好，不算失误。</translation>
    </message>
    <message>
        <source>The starred one was a better try.</source>
        <translation>带星号的那格更值得一试。</translation>
    </message>
    <message>
        <source>Nothing could ever tell the outlined cells apart.</source>
        <translation>框内的格子本来就无法区分。</translation>
    </message>
    <message>
        <source>That was bad luck.</source>
        <translation>只是运气不好。</translation>
    </message>
    <message>
        <source>That was a guess, and the cell that is marked green was safe.</source>
        <translation>这一步是猜的，而标成绿色的格子是安全的。</translation>
    </message>
    <message>
        <source>This is the board before your last move. Press Next to see why.</source>
        <translation>这是最后一步之前的雷区。按“下一步”看原因。</translation>
    </message>
    <message>
        <source>It was a sensible guess: that was bad luck.</source>
        <translation>这样猜很合理，只是运气不好。</translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation>那一格本可推出是雷</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>当时不必猜</translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation>当时只能猜</translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation>有一面旗插错了</translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation>太复杂，无法判定</translation>
    </message>
    <message>
        <source>The numbers showed a mine there.</source>
        <translation>从数字可以看出那里是雷。</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>当时另有一个格子是安全的。</translation>
    </message>
    <message>
        <source>No number could ever tell those two cells apart. That was bad luck.</source>
        <translation>任何数字都无法区分那两格。只是运气不好。</translation>
    </message>
    <message>
        <source>A flag was in the wrong place, so the number beside it opened a mine.</source>
        <translation>有一面旗插错了，所以旁边的数字翻开了雷。</translation>
    </message>
    <message>
        <source>You had to guess, and the cell with the star was a better try.</source>
        <translation>只能靠猜，不过带星的格子更值得一试。</translation>
    </message>
    <message>
        <source>You had to guess, so it was just bad luck.</source>
        <translation>只能靠猜，所以只是运气不好。</translation>
    </message>
    <message>
        <source>The mine that you hit.</source>
        <translation>你踩到的雷。</translation>
    </message>
    <message>
        <source>Your cell had a {risk} chance of a mine.</source>
        <translation>你选的格子有雷概率为 {risk}。</translation>
    </message>
    <message>
        <source>No guess was better: that was bad luck.</source>
        <translation>没有更好的猜法了，只是运气不好。</translation>
    </message>
    <message>
        <source>It wins {yours} of such games, and the starred cell {best}.</source>
        <translation>这种局面下它的胜率为 {yours}，带星号的格子为 {best}。</translation>
    </message>
    <message>
        <source>The starred cell had only {risk}.</source>
        <translation>带星号的格子只有 {risk}。</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>当时局面太复杂，无法判断有没有安全的格子。</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Best times</source>
        <translation>最佳成绩</translation>
    </message>
    <message>
        <source>Best flagless times</source>
        <translation>无旗最佳成绩</translation>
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
        <translation>各 3BV 的最佳成绩</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>纪录种类</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>Checking whether you had to guess…</source>
        <translation>正在判断是否不得不猜…</translation>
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
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>Rac&amp;e this game</source>
        <translation>与此局竞速(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>从这里接着玩(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>关闭(&amp;L)</translation>
    </message>
    <message>
        <source>Seconds into the replay</source>
        <translation>回放到第几秒</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Replay: won in {time}</source>
        <translation>回放：获胜，用时 {time}</translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation>回放：失败，用时 {time}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>回放本局(&amp;W)</translation>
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
        <translation>从这里接着玩(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation>关闭回放(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>You lost</source>
        <translation>你输了</translation>
    </message>
    <message>
        <source>★ New best</source>
        <translation>★ 新纪录</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>★ New record</source>
        <translation>★ 新纪录</translation>
    </message>
    <message>
        <source>An opening loss</source>
        <translation>开局失败</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>The clock ran out before you had finished.</source>
        <translation>还没完成，时间就到了。</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>&amp;Show me</source>
        <translation>看答案(&amp;S)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一个(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Show a &amp;time map</source>
        <translation>显示用时分布图(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Drill this</source>
        <translation>做成习题(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>关闭(&amp;L)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>做得好的地方</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>下次注意</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>At {time}</source>
        <translation>{time} 时</translation>
    </message>
    <message>
        <source>Mark {number} of {count}, at {time}</source>
        <translation>标记 {number}/{count}，位于 {time}</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Yes, that flag is wrong.</source>
        <translation>对，这面旗插错了。</translation>
    </message>
    <message>
        <source>Yes, that cell is safe.</source>
        <translation>对，这个格子是安全的。</translation>
    </message>
    <message>
        <source>That cell is certain to be a mine.</source>
        <translation>这个格子肯定是雷。</translation>
    </message>
    <message>
        <source>That cell has a {risk} chance of a mine.</source>
        <translation>这个格子有雷概率为 {risk}。</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine.</source>
        <translation>剩下没翻开的格子全是雷。</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>复盘本局(&amp;V)</translation>
    </message>
    <message>
        <source>Previous Mar&amp;k</source>
        <translation>上一个标记(&amp;K)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Mark</source>
        <translation>下一个标记(&amp;X)</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>不必要的猜测</translation>
    </message>
    <message>
        <source>Guesses while another cell was certain to be safe.</source>
        <translation>明明有肯定安全的格子时所做的猜测。</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>被迫的猜测</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided.</source>
        <translation>无法避免的猜测。</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>The chance of surviving all the guesses that you survived.</source>
        <translation>你猜对的那些猜测全部猜对的概率。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>踩雷</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Moves in positions that were too tangled to count.</source>
        <translation>在复杂到无法计算的局面中走的步。</translation>
    </message>
    <message>
        <source>The mines moved during this game, so its guesses cannot be judged.</source>
        <translation>本局中雷的位置变动过，所以无法判定其中的猜测。</translation>
    </message>
    <message>
        <source>Work on reading the numbers: they showed the mine that you hit.</source>
        <translation>多练习读数字：你踩到的雷本可以从数字看出来。</translation>
    </message>
    <message>
        <source>You opened every safe cell.</source>
        <translation>你翻开了所有安全的格子。</translation>
    </message>
    <message>
        <source>You opened {opened} of the {all} safe cells.</source>
        <translation>{all} 个安全格子中，你翻开了 {opened} 个。</translation>
    </message>
    <message>
        <source>After your opening clicks, you took no needless risk.</source>
        <translation>开局点击之后，你没有冒不必要的险。</translation>
    </message>
    <message>
        <source>You guessed only when you had to.</source>
        <translation>你只在不得不猜时才猜。</translation>
    </message>
    <message>
        <source>You never guessed.</source>
        <translation>你一次也没有猜。</translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>你走了 %Ln 步，毫无风险。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>你给 %Ln 颗雷插上了旗。</numerusform>
        </translation>
    </message>
    <message>
        <source>Work on your flags: place one only when you are sure.</source>
        <translation>注意你的旗子：确定是雷再插旗。</translation>
    </message>
    <message>
        <source>Work on finding the safe cell before you guess.</source>
        <translation>多练习在猜之前找出安全的格子。</translation>
    </message>
    <message>
        <source>Work on your guesses: a much safer cell was on offer.</source>
        <translation>多练习怎么猜：当时有安全得多的格子。</translation>
    </message>
    <message>
        <source>Work on scanning: in your pauses, one number was often enough.</source>
        <translation>多练习扫视：你停顿时，往往看一个数字就够了。</translation>
    </message>
    <message>
        <source>Work on the pattern that kept you waiting longest: {pattern}.</source>
        <translation>多练习让你停顿最久的定式：{pattern}。</translation>
    </message>
    <message>
        <source>Work on clicking less: many of your clicks changed nothing.</source>
        <translation>试着少点几下：你的很多点击都没有效果。</translation>
    </message>
    <message>
        <source>No needless guess, and little time lost.</source>
        <translation>没有不必要的猜测，也没浪费多少时间。</translation>
    </message>
    <message>
        <source>A clean game: no needless guess, and little time lost.</source>
        <translation>干净利落的一局：没有不必要的猜测，也没浪费多少时间。</translation>
    </message>
    <message>
        <source>An opening click</source>
        <translation>开局点击</translation>
    </message>
    <message>
        <source>A risky forced guess</source>
        <translation>冒险的被迫猜测</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>不必要的猜测</translation>
    </message>
    <message>
        <source>A forced guess</source>
        <translation>被迫的猜测</translation>
    </message>
    <message>
        <source>A certain mine</source>
        <translation>确定的雷</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>A pause of {time}</source>
        <translation>停顿 {time}</translation>
    </message>
    <message>
        <source>A hesitation of {time}</source>
        <translation>犹豫了 {time}</translation>
    </message>
    <message>
        <source>Extra clicks: {time}</source>
        <translation>多余点击：{time}</translation>
    </message>
    <message>
        <source>It was as good as the safest cell.</source>
        <translation>它不比最安全的格子差。</translation>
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
        <translation>你冒着 {risk} 的风险翻开了带圆圈的格子，侥幸过关。</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and hit a mine.</source>
        <translation>你冒着 {risk} 的风险翻开了带圆圈的格子，踩到了雷。</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell. Its mine was defused.</source>
        <translation>你冒着 {risk} 的风险翻开了带圆圈的格子，那颗雷已被拆除。</translation>
    </message>
    <message>
        <source>Your click there trusted a flag that was not certain.</source>
        <translation>你在那里的点击依赖了一面不确定的旗。</translation>
    </message>
    <message>
        <source>Your click on the ringed number opened a mine. Which flag is wrong?</source>
        <translation>你点击带圆圈的数字时翻开了雷。哪面旗插错了？</translation>
    </message>
    <message>
        <source>To find here: {pattern}.</source>
        <translation>这里可用：{pattern}。</translation>
    </message>
    <message>
        <source>Can you find a safe cell? Click it.</source>
        <translation>你能找到安全的格子吗？点击它。</translation>
    </message>
    <message>
        <source>Where would you guess now?</source>
        <translation>现在你会猜哪里？</translation>
    </message>
    <message>
        <source>You opened the ringed cell. Can you see why it is a mine?</source>
        <translation>你翻开了带圆圈的格子。能看出它为什么是雷吗？</translation>
    </message>
    <message>
        <source>You stopped to think here.</source>
        <translation>你在这里停下来思考了。</translation>
    </message>
    <message>
        <source>This position is too tangled to tell whether your move was a guess.</source>
        <translation>局面太复杂，无法判断你这一步是不是猜的。</translation>
    </message>
    <message>
        <source>No time was lost: only a quicker beat would gain any.</source>
        <translation>没有浪费时间：只有加快节奏才能更快。</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}, {share} of it on “{pattern}”.</source>
        <translation>犹豫花了你 {time}，其中 {share}用在“{pattern}”上。</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}.</source>
        <translation>犹豫花了你 {time}。</translation>
    </message>
    <message>
        <source>Extra clicks cost you {time}, {share} of it for {clicks}.</source>
        <translation>多余点击花了你 {time}，其中 {share}用于 {clicks}。</translation>
    </message>
    <message>
        <source>Travel cost you {time}. Finish a place before you move on.</source>
        <translation>移动花了你 {time}。先扫完一处再去别处。</translation>
    </message>
    <message>
        <source>Your opening clicks took {time}.</source>
        <translation>开局点击用了 {time}。</translation>
    </message>
    <message>
        <source>That is {time} more than in your usual win.</source>
        <translation>比你平时的胜局多 {time}。</translation>
    </message>
    <message>
        <source>Your worst stretch, from {start} to {end}, had {time} of it.</source>
        <translation>其中 {time}集中在 {start} 到 {end}。</translation>
    </message>
    <message>
        <source>One hesitation alone took {time}, at {clock}.</source>
        <translation>仅 {clock} 的一次犹豫就用了 {time}。</translation>
    </message>
    <message>
        <source>Close behind: {part}, with {time}.</source>
        <translation>紧随其后：{part}，{time}。</translation>
    </message>
    <message>
        <source>Your needless guesses had a {risk} chance of losing.</source>
        <translation>你不必要的猜测有 {risk} 的概率导致失败。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln 次无效点击</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>%Ln 面连开没用到的旗</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>%Ln 次点在空白区边缘的点击</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next click, on the ringed cell, followed no pattern.</source>
        <translation>你接着点了圈出的格子，这一步没有依据任何定式。</translation>
    </message>
    <message>
        <source>Your next click was on the ringed cell. Its pattern: {pattern}.</source>
        <translation>你接着点了圈出的格子。定式：{pattern}。</translation>
    </message>
    <message>
        <source>These clicks on the ringed cells gained nothing:</source>
        <translation>圈出格子上的这些点击没有带来进展：</translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message>
        <source>Hesitation by pattern</source>
        <translation>各定式的犹豫</translation>
    </message>
    <message>
        <source>Where a win’s time goes</source>
        <translation>胜局用时的构成</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>最近 %Ln 胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>After a win, you will see here which patterns cost you time.</source>
        <translation>获胜之后，这里会显示哪些定式最费时间。</translation>
    </message>
    <message>
        <source>Your costliest pattern is “{pattern}”, at {time} a win.</source>
        <translation>你最费时的定式是“{pattern}”，每个胜局 {time}。</translation>
    </message>
    <message>
        <source>↓ falling</source>
        <translation>↓ 下降</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>基本持平</translation>
    </message>
    <message>
        <source>↑ rising</source>
        <translation>↑ 上升</translation>
    </message>
    <message>
        <source>Dr&amp;ill “{pattern}”</source>
        <translation>练习“{pattern}”(&amp;I)</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <translation>按键(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>设置(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <comment>a button</comment>
        <translation>按键(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>SetupBox</name>
    <message>
        <source>&amp;Options…</source>
        <translation>选项(&amp;O)…</translation>
    </message>
    <message>
        <source>Mixed patterns</source>
        <translation>混合定式</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>无旗</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drill Options</source>
        <translation>习题选项</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>定式(&amp;P)：</translation>
    </message>
    <message>
        <source>No &amp;flags at the start</source>
        <translation>开始时不插旗(&amp;F)</translation>
    </message>
    <message>
        <source>Inside an &amp;Expert position</source>
        <translation>在高级局面中(&amp;E)</translation>
    </message>
    <message>
        <source>Cells of the &amp;size that I play at</source>
        <translation>用我平时的格子大小(&amp;S)</translation>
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
        <translation>{wins} / {games}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Practice and restarts are not counted.</source>
        <translation>练习和重开不计入。</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳成绩</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>平均 3BV/s</translation>
    </message>
    <message>
        <source>All the 3BV that you solved, over all the seconds, in lost games too.</source>
        <translation>解开的全部 3BV 除以全部秒数，包括输掉的对局。</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>本场之前的最近 %Ln 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>本场</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>平时</translation>
    </message>
</context>
<context>
    <name>SittingsPage</name>
    <message>
        <source>A sitting ends after half an hour without a game. 3BV/s counts lost games.</source>
        <translation>半小时没有对局，一场就结束。3BV/s 包括输掉的对局。</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>场次</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳成绩</translation>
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
        <translation>在 {letters} 旁边</translation>
    </message>
    <message>
        <source>letter {letter}</source>
        <translation>字母 {letter}</translation>
    </message>
</context>
<context>
    <name>SlideShow</name>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>关闭(&amp;L)</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>第 {number} 步，共 {count} 步</translation>
    </message>
    <message>
        <source>Explai&amp;n more</source>
        <translation>继续讲解(&amp;N)</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation>第 {row} 行，第 {column} 列</translation>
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
        <translation>确定是雷</translation>
    </message>
    <message>
        <source>may be a mine</source>
        <translation>可能是雷</translation>
    </message>
    <message>
        <source>known to be safe</source>
        <translation>已知安全</translation>
    </message>
    <message>
        <source>known mine</source>
        <translation>已知的雷</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>假设安全</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>假设是雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>cannot be right</source>
        <translation>出现矛盾</translation>
    </message>
    <message>
        <source>the cell that you opened</source>
        <translation>你翻开的格子</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>你走的一步</translation>
    </message>
    <message>
        <source>advised guess</source>
        <translation>建议的猜测</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>最安全的猜测</translation>
    </message>
    <message>
        <source>would tell you nothing new</source>
        <translation>不会带来新线索</translation>
    </message>
    <message>
        <source>a 50/50 that cannot be avoided</source>
        <translation>无法避免的二选一</translation>
    </message>
    <message>
        <source>outlined, needs a guess</source>
        <translation>在框内，只能靠猜</translation>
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
        <translation>求解器意外停止，请再试一次。</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Mut&amp;e</source>
        <translation>静音(&amp;E)</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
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
        <translation>音乐(&amp;M)</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>音乐音量</translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation>全部静音(&amp;U)</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation>无法加载 Qt 多媒体库，所以没有声音。</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>未找到音频设备，所以没有声音。</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>revealed mine</source>
        <translation>提示的雷</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>未翻开</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>hidden number</source>
        <translation>隐藏的数字</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>爆炸的雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation>原先的第一格</translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation>有雷概率 {number}%</translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation>{content}，第 {row} 行，第 {column} 列</translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation>上方：{above}。左边：{left}。右边：{right}。下方：{below}。</translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>连续 %Ln 格{content}</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation>第 {row} 行，从第 {column} 列起：{cells}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>多插了 %Ln 面旗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>还剩 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>还剩 %Ln 秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>已用时 %Ln 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation>雷区，{size}</translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>翻开了 %Ln 个格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation>已插旗。</translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation>已标上问号。</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>已去掉标记。</translation>
    </message>
    <message>
        <source>Defused! You had to guess, so you play on.</source>
        <translation>已拆除！你不得不猜，所以可以继续。</translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>你踩到了 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>defused mine</source>
        <translation>已拆除的雷</translation>
    </message>
    <message>
        <source>A flag at that number is wrong.</source>
        <translation>那个数字旁有一面旗插错了。</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>没有变化。</translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation>这个格子插着旗，请先拔掉。</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>没有翻开任何格子。</translation>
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
        <translation>冲刺</translation>
    </message>
</context>
<context>
    <name>SprintPage</name>
    <message>
        <source>&amp;Another sprint</source>
        <translation>再冲一次(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>关闭(&amp;L)</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>冲刺</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>做对 %Ln 题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>翻开 %Ln 个安全的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>新的最高分！</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>没做对</translation>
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
        <translation>✗ 那一格并不确定安全。</translation>
    </message>
    <message>
        <source>Solve as many as you can in a minute. A miss costs {seconds} s.</source>
        <translation>一分钟内尽量多做。做错一题扣 {seconds} 秒。</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>There is no saved game to resume.</source>
        <translation>没有可以继续的存档。</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
    <message>
        <source>&amp;Mods (extra rules)…</source>
        <translation>特殊玩法(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Drills (puzzles)</source>
        <translation>习题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>统计(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>设置(&amp;P)</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>翻开所有不是雷的格子。</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>初级(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>中级(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>高级(&amp;X)</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>自定义(&amp;U)…</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>暂无最佳成绩</translation>
    </message>
    <message>
        <source>{done} of {count} done. Next: {title}</source>
        <translation>已完成 {done}/{count}。下一课：{title}</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>学习玩法(&amp;L)</translation>
    </message>
    <message>
        <source>Three short lessons are enough to begin.</source>
        <translation>学完三节小课就能上手。</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>继续(&amp;T)</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation>qtmines 无法启动。</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>统计(&amp;T)…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>确定的雷</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>不必要的猜测</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>被迫的猜测</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>进步(&amp;P)</translation>
    </message>
    <message>
        <source>Rec&amp;ords</source>
        <translation>纪录(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Sittings</source>
        <translation>场次(&amp;S)</translation>
    </message>
    <message>
        <source>Lost &amp;time</source>
        <translation>时间损失(&amp;T)</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>概览(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>回放(&amp;W)</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>重玩本局(&amp;B)</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>这是我…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>清除(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>R&amp;ace</source>
        <translation>竞速(&amp;A)</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>导出历史记录</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV 文件</translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation>历史记录已导出。</translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation>要清除所有统计和回放吗？</translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation>会保留一份备份。</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清除(&amp;L)</translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation>历史记录已清除，备份在这里：</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>操作没有成功。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won in {time}</source>
        <translation>你赢了！用时 {time}</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>你踩到雷了</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>新的最佳成绩！</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>在你的 {wins} 场胜局中排第 {rank}，比最佳成绩慢 {gap}</translation>
    </message>
    <message>
        <source>Your best flagless time!</source>
        <translation>你的无旗最佳成绩！</translation>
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
        <translation>3BV {bbbv} 的最佳成绩！</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no best time.</source>
        <translation>借助帮助也算获胜，但不计最佳成绩。</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>练习局不计最佳成绩</translation>
    </message>
    <message>
        <source>A game won by its first click sets no best time</source>
        <translation>第一次点击就获胜的对局不计最佳成绩</translation>
    </message>
    <message>
        <source>played on {date}</source>
        <translation>玩于 {date}</translation>
    </message>
    <message>
        <source>no guess needed</source>
        <translation>本局无需猜测</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>已拆除 %Ln 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>Click anywhere to begin. The ringed cell opens first.</source>
        <translation>点击任意位置开始。带圆圈的格子会最先翻开。</translation>
    </message>
    <message>
        <source>A number tells how many mines touch its cell, corners too. Open every cell that is not a mine.</source>
        <translation>数字表示周围有几颗雷，斜角也算。翻开所有不是雷的格子。</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>有帮助</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Flag mode: a click places a flag. Switch it off to open cells.</source>
        <translation>插旗模式：点击会插旗。要翻开格子，请先关闭它。</translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation>圆圈标出了原先翻开的第一格。</translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation>点击翻开格子，右键给雷插旗。</translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation>只剩下雷了，全部插上旗就能获胜。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>踩雷 %Ln 颗</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win at {kind}!</source>
        <translation>首次获胜：{kind}！</translation>
    </message>
    <message>
        <source>With help, it sets no best time.</source>
        <translation>有帮助，不计最佳成绩。</translation>
    </message>
    <message>
        <source>A new best time, by {gap}!</source>
        <translation>新的最佳成绩，快了 {gap}！</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <translation>你的最佳成绩是 {time}。</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>No games yet. Your wins and your best times will be here.</source>
        <translation>还没有对局。你的胜局和最佳成绩会显示在这里。</translation>
    </message>
    <message>
        <source>Play a &amp;game</source>
        <translation>玩一局(&amp;G)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>最佳成绩</translation>
    </message>
    <message>
        <source>Days that you played</source>
        <translation>玩过的日子</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>另有 %Ln 局练习</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>其中 %Ln 局有帮助</numerusform>
        </translation>
    </message>
    <message>
        <source>without help</source>
        <translation>无帮助</translation>
    </message>
    <message>
        <source>Win without help to set one.</source>
        <translation>不借助帮助获胜即可记录。</translation>
    </message>
    <message>
        <source>Imported games are not counted on this page.</source>
        <translation>本页不统计导入的对局。</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message>
        <source>The mean of this player’s recent wins. The thin bar shows it.</source>
        <translation>该玩家最近胜局的平均值，由细条表示。</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>本局</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>平时</translation>
    </message>
</context>
<context>
    <name>TimeParts</name>
    <message>
        <source>Opening clicks</source>
        <translation>开局点击</translation>
    </message>
    <message>
        <source>The quick, blind clicks with which the game began.</source>
        <translation>对局开始时快速的盲点。</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>正常节奏</translation>
    </message>
    <message>
        <source>Your useful clicks, at your usual beat.</source>
        <translation>按你平时节奏进行的有效点击。</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>The time for moving to a cell that is further away.</source>
        <translation>移到较远格子所需的时间。</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>犹豫</translation>
    </message>
    <message>
        <source>All that a click took beyond your beat and its travel.</source>
        <translation>一次点击超出节奏和移动之外的时间。</translation>
    </message>
    <message>
        <source>Extra clicks</source>
        <translation>多余点击</translation>
    </message>
    <message>
        <source>Clicks that solved no 3BV, and flags that no chord used.</source>
        <translation>没有解开 3BV 的点击，以及连开没用到的旗。</translation>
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
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>侧边栏</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>剩余雷数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Open a Board or Replay</source>
        <translation>打开雷区或回放</translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation>雷区和回放</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>无法打开“{name}”。</translation>
    </message>
    <message>
        <source>What you pasted cannot be used.</source>
        <translation>粘贴的内容无法使用。</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>保存回放</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Replays for other programs</source>
        <translation>供其他程序使用的回放</translation>
    </message>
    <message>
        <source>Boards for other programs</source>
        <translation>供其他程序使用的雷区</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>回放已保存。</translation>
    </message>
    <message>
        <source>Your game still sets no best time.</source>
        <translation>本局仍不计最佳成绩。</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation>无法保存“{name}”。</translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation>雷区代码已复制到剪贴板。</translation>
    </message>
    <message>
        <source>It shows the mines, so your game sets no best time.</source>
        <translation>其中含有雷的位置，所以本局不计最佳成绩。</translation>
    </message>
</context>
<context>
    <name>Trends</name>
    <message>
        <source>Time against 3BV</source>
        <translation>用时与 3BV</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>每局不必要的猜测</translation>
    </message>
    <message>
        <source>3BV {bbbv}</source>
        <translation>3BV {bbbv}</translation>
    </message>
    <message>
        <source>Wins: {count}. The line is the average of {span}.</source>
        <translation>胜局：{count}。曲线为每 {span} 局的平均值。</translation>
    </message>
    <message>
        <source>Games: {count}. The line is the average of {span}.</source>
        <translation>局数：{count}。曲线为每 {span} 局的平均值。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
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
        <translation>对局太少，无法计算平均值。</translation>
    </message>
    <message>
        <source>It went from {first} to {last}. Its lowest was {low}, and its highest {high}.</source>
        <translation>从 {first} 变为 {last}。最低为 {low}，最高为 {high}。</translation>
    </message>
    <message>
        <source>After six wins, you will see here whether you are getting faster.</source>
        <translation>赢满六局后，这里会显示你是否变快了。</translation>
    </message>
    <message>
        <source>No change: the last {count} wins average {time}, much like the {count} before.</source>
        <translation>持平：最近 {count} 场胜局平均 {time}，与之前 {count} 场相近。</translation>
    </message>
    <message>
        <source>Faster: the last {count} wins average {time}, {gap} less than the {count} before.</source>
        <translation>变快了：最近 {count} 场胜局平均 {time}，比之前 {count} 场少 {gap}。</translation>
    </message>
    <message>
        <source>Slower: the last {count} wins average {time}, {gap} more than the {count} before.</source>
        <translation>变慢了：最近 {count} 场胜局平均 {time}，比之前 {count} 场多 {gap}。</translation>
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
        <translation>正在生成无猜雷区…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Beginner</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>每日雷区</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Daily board of {date}</source>
        <translation>{date} 的每日雷区</translation>
    </message>
    <message>
        <source>{mod} {seconds} s</source>
        <translation>{mod} {seconds} 秒</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}，%Ln 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>safe first click</source>
        <translation>首次点击安全</translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation>首次点击无保护</translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation>无猜</translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation>无猜（简单推理）</translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation>无猜（中等推理）</translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation>无猜（困难推理）</translation>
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
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>默认大小(&amp;N)</translation>
    </message>
</context>
</TS>
