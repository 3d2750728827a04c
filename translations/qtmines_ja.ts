<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>About</name>
    <message>
        <source>About qtmines</source>
        <translation>qtmines について</translation>
    </message>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation>Qt {qt} と PySide6 で作られたマインスイーパー。</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>ライセンス表記</translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation>この版には、ほかのソフトウェアは同梱されていません。Python と Qt には、それぞれのライセンスがあります。</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Analysis</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>This is help, so your game sets no best time.</source>
        <translation>これは助けになるため、ゲームはベストタイムになりません。</translation>
    </message>
    <message>
        <source>This position does not say how many mines the board has. Enter the total.</source>
        <translation>この局面には地雷の総数がありません。総数を入力してください。</translation>
    </message>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>推理で安全とわかるマスは%Ln個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every covered cell is a mine.</source>
        <translation>未開マスはすべて地雷です。</translation>
    </message>
    <message>
        <source>{guess} has a star.</source>
        <translation>星印が{guess}です。</translation>
    </message>
    <message>
        <source>The numbers do not fit this total of mines.</source>
        <translation>数字が地雷の総数と合いません。</translation>
    </message>
    <message>
        <source>The number at {place} contradicts the cells around it.</source>
        <translation>{place}の数字が、まわりのマスと矛盾しています。</translation>
    </message>
    <message>
        <source>&amp;Analyse (Try Things on a Spare Board)</source>
        <translation>解析: コピーで試す(&amp;A)</translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>&amp;Mines in all:</source>
        <translation>地雷の総数(&amp;M):</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>解説(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>確率(&amp;P)</translation>
    </message>
    <message>
        <source>Play &amp;this board</source>
        <translation>この盤面をプレイ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>閉じる(&amp;L)</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. Drag to fill many.</source>
        <translation>マスをクリックするか0～8を入力すると、数字を置けます。右クリックで旗を立てるか、未開に戻します。ドラッグでまとめて置けます。</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>That game has been continued in another window, or cannot be read.</source>
        <translation>そのゲームは別のウィンドウで再開されたか、読み込めません。</translation>
    </message>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation>保存したゲームに問題があります。ゲームはこのまま続けられます。</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>毎日の盤面</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>再生(&amp;W)</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>結果をコピー(&amp;O)</translation>
    </message>
    <message>
        <source>★ won on the day   ☆ won later   × tried</source>
        <translation>★ 当日にクリア   ☆ 後日クリア   × 挑戦ずみ</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>today</source>
        <translation>今日</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%Ln day(s) in the last four weeks</source>
        <translation>
            <numerusform>直近4週間で %Ln 日</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Your speed over time</source>
        <translation>ペースの変化</translation>
    </message>
    <message>
        <source>Timeline. Left and Right go from mark to mark.</source>
        <translation>タイムライン。左右キーでポイント間を移動します。</translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message>
        <source>This Is Me</source>
        <translation>自分の名前</translation>
    </message>
    <message>
        <source>Tick your own names. Their games are then shown together with the ones played here, and drills are made from their mistakes.</source>
        <translation>自分の名前にチェックを入れてください。そのゲームはここでプレイしたものと一緒に表示され、ミスからドリルが作られます。</translation>
    </message>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name}（%Lnゲーム）</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>名前なし</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Hide the clock &amp;until the game ends</source>
        <translation>ゲームが終わるまで時計を隠す(&amp;U)</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>解説(&amp;E)</translation>
    </message>
    <message>
        <source>Explain: a Step &amp;Back</source>
        <translation>解説を1つ戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>地雷ヒント(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Probabilities (Chance of a Mine)</source>
        <translation>地雷の確率(&amp;P)</translation>
    </message>
    <message>
        <source>No c&amp;oach while a best time is at stake</source>
        <translation>ベストタイムがかかったゲームではコーチなし(&amp;O)</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>地雷はもうすべて見つけています。</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>まずマスを1つ開いてください。そのあとで地雷ヒントが使えます。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>On the board</source>
        <translation>盤面の操作</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>{value}, usually {usual}</source>
        <translation>{value}、ふだんは{usual}</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>&amp;Live Counters…</source>
        <translation>ライブカウンター(&amp;L)…</translation>
    </message>
</context>
<context>
    <name>CountersDialog</name>
    <message>
        <source>Live Counters</source>
        <translation>ライブカウンター</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>Only in practice and replays</source>
        <translation>練習とリプレイのみ</translation>
    </message>
    <message>
        <source>The counters on the right would give away something about the mines.</source>
        <translation>右側のカウンターは地雷の手がかりになってしまいます。</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>done</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>up next</source>
        <translation>つぎ</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>レッスン {number}/{count}</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation>qtmines で問題が起きました。ゲームはこのまま続けられます。</translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation>詳細を {path} に書き込めませんでした。</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>詳細は {path} にあります。</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Place or remove a flag</source>
        <translation>旗を立てる・外す</translation>
    </message>
    <message>
        <source>Open the cell, or those around a number</source>
        <translation>マスを開く（数字ならまわりを開く）</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation>未開マスに接する次の数字</translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation>未開マスに接する前の数字</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>行の左端</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>行の右端</translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation>列の上端</translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation>列の下端</translation>
    </message>
    <message>
        <source>Jump up</source>
        <translation>上へジャンプ</translation>
    </message>
    <message>
        <source>Jump down</source>
        <translation>下へジャンプ</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>最初のマス</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>最後のマス</translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation>マスへ移動(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>カスタム盤面</translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation>保存したサイズを選ぶ</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation>名前を付けると保存（任意）</translation>
    </message>
    <message>
        <source>Difficulty:</source>
        <translation>難易度:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>とてもやさしい</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>難しい</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>とても難しい</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>ほぼ運まかせ</translation>
    </message>
    <message>
        <source>No more mines fit</source>
        <translation>地雷はこれが上限</translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation>保存したサイズ(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>幅(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高さ(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>地雷の数(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Your result is copied. Paste it into a chat.</source>
        <translation>結果をコピーしました。チャットに貼り付けてください。</translation>
    </message>
    <message>
        <source>This win is no longer in your history.</source>
        <translation>このクリアは履歴に残っていません。</translation>
    </message>
    <message>
        <source>Won later in {time}</source>
        <translation>後日クリア {time}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>クリア {time}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>助けあり</translation>
    </message>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>挑戦%Ln回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>%Ln日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>won later</source>
        <translation>後日クリア</translation>
    </message>
    <message>
        <source>qtmines daily board {date}</source>
        <translation>qtmines 毎日の盤面 {date}</translation>
    </message>
</context>
<context>
    <name>DailyBoards</name>
    <message>
        <source>Toda&amp;y’s Board</source>
        <translation>今日の盤面(&amp;Y)</translation>
    </message>
    <message>
        <source>Ca&amp;lendar of Daily Boards…</source>
        <translation>毎日の盤面のカレンダー(&amp;L)…</translation>
    </message>
</context>
<context>
    <name>DailyCards</name>
    <message>
        <source>There is none for this year.</source>
        <translation>この年の盤面はありません。</translation>
    </message>
    <message>
        <source>Toda&amp;y’s board</source>
        <translation>今日の盤面(&amp;Y)</translation>
    </message>
    <message>
        <source>Cal&amp;endar</source>
        <translation>カレンダー(&amp;E)</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>過去の盤面</translation>
    </message>
</context>
<context>
    <name>DailyGame</name>
    <message>
        <source>You have won this board in {time}. That result stands.</source>
        <translation>この盤面は{time}でクリアずみです。その記録は変わりません。</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>C&amp;opy result</source>
        <translation>結果をコピー(&amp;O)</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>やり直す(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>理由を見る(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>再生(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>振り返り(&amp;R)</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>カレンダー(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>Your first win, in {time}, stays the day’s result.</source>
        <translation>この日の記録は、最初のクリア（{time}）のままです。</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>%Ln回目の挑戦でクリア。</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days do not count towards your streak.</source>
        <translation>過去の日は連続記録に入りません。</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>これで%Ln日連続です！</numerusform>
        </translation>
    </message>
    <message>
        <source>A new day’s board is ready!</source>
        <translation>新しい日の盤面ができています！</translation>
    </message>
    <message>
        <source>Come back tomorrow!</source>
        <translation>また明日！</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>&amp;Details for Experts</source>
        <translation>上級者向けの詳細(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Details for experts, all through the game</source>
        <translation>上級者向けの詳細をゲーム全体に表示(&amp;D)</translation>
    </message>
    <message>
        <source>Details are on.</source>
        <translation>詳細はオンです。</translation>
    </message>
    <message>
        <source>Details are off.</source>
        <translation>詳細はオフです。</translation>
    </message>
</context>
<context>
    <name>Dimming</name>
    <message>
        <source>Di&amp;m the numbers that have all their flags</source>
        <translation>旗がそろった数字を薄くする(&amp;M)</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>From one of your own games</source>
        <translation>自分のゲームから出題</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>答えを見る(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Another round</source>
        <translation>もう1ラウンド(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>閉じる(&amp;L)</translation>
    </message>
    <message>
        <source>Ne&amp;xt drill</source>
        <translation>次のドリル(&amp;X)</translation>
    </message>
    <message>
        <source>Sp&amp;rint</source>
        <translation>スプリント(&amp;R)</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>ドリル {number}/{count}</translation>
    </message>
    <message>
        <source>Round complete</source>
        <translation>ラウンド終了</translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>安全なマスを%Ln個開きましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>You solved {solved} of {count}.</source>
        <translation>{count}問中{solved}問正解です。</translation>
    </message>
    <message>
        <source>Drill {number} was right!</source>
        <translation>{number}問目、正解！</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正答率</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Time a drill</source>
        <translation>1問あたり</translation>
    </message>
</context>
<context>
    <name>DrillRound</name>
    <message>
        <source>Drills</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>This position has no safe cell that fits in a drill.</source>
        <translation>この局面には、ドリルにできる安全なマスがありません。</translation>
    </message>
    <message>
        <source>The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell.</source>
        <translation>丸のついたマスは、地雷の確率が{risk}でした。「次へ」で安全なマスを見ましょう。</translation>
    </message>
    <message>
        <source>That is a mine. Press Next to see a safe cell.</source>
        <translation>そこは地雷です。「次へ」で安全なマスを見ましょう。</translation>
    </message>
    <message>
        <source>&amp;End the round</source>
        <translation>ラウンドを終える(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Skip the answer</source>
        <translation>答えをとばす(&amp;S)</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>不正解</translation>
    </message>
</context>
<context>
    <name>DrillStatistics</name>
    <message>
        <source>Drills by pattern</source>
        <translation>パターン別のドリル</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>それ以前</translation>
    </message>
    <message>
        <source>8 to 30 days ago</source>
        <translation>8～30日前</translation>
    </message>
    <message>
        <source>1 to 7 days ago</source>
        <translation>1～7日前</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>No drills yet. Try a round, from the Coach menu.</source>
        <translation>まだドリルの記録がありません。「コーチ」メニューから試してみましょう。</translation>
    </message>
    <message>
        <source>The share that you solved, the mean time, and the number of drills.</source>
        <translation>正答率、平均タイム、ドリルの数です。</translation>
    </message>
</context>
<context>
    <name>Drilling</name>
    <message>
        <source>No drill could be made. Please try again.</source>
        <translation>ドリルを作れませんでした。もう一度お試しください。</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>お待ちください…</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>まずマスを1つ開いてください。手がかりの数字が出てきます。</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>残りの未開マスはすべて地雷です。全部に旗を立てましょう。</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>安全な手があります。運に任せる必要はありません。</translation>
    </message>
    <message>
        <source>Learn to &amp;play</source>
        <translation>レッスン(&amp;P)</translation>
    </message>
    <message>
        <source>Finding a safe cell</source>
        <translation>安全なマスを探す</translation>
    </message>
    <message>
        <source>Finding a mine</source>
        <translation>地雷を探す</translation>
    </message>
    <message>
        <source>The numbers show where a mine is.</source>
        <translation>数字から、地雷の場所がわかります。</translation>
    </message>
    <message>
        <source>Your move: take the crossed flag off.</source>
        <translation>あなたの番: ×の付いた旗を外しましょう。</translation>
    </message>
    <message>
        <source>Find a &amp;safe cell instead</source>
        <translation>安全なマスを探す(&amp;S)</translation>
    </message>
    <message>
        <source>The numbers show another mine.</source>
        <translation>数字から、別の地雷もわかります。</translation>
    </message>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>「フェア」なら、避けられない運任せで負けることはありません。</translation>
    </message>
    <message>
        <source>Your move: open a cell that is marked green.</source>
        <translation>あなたの番: 緑の印のマスを開きましょう。</translation>
    </message>
    <message>
        <source>Your move: put a flag on a cell that is marked red.</source>
        <translation>あなたの番: 赤いマスに旗を立てましょう。</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>安全なはずのマスに、旗が立っています。</translation>
    </message>
    <message>
        <source>Try to find it, or go on to see where to look.</source>
        <translation>探してみましょう。次へ進むと、見るべき場所がわかります。</translation>
    </message>
    <message>
        <source>A right-click does that.</source>
        <translation>右クリックでできます。</translation>
    </message>
    <message>
        <source>&amp;Suggest a guess</source>
        <translation>運任せの候補を見る(&amp;S)</translation>
    </message>
</context>
<context>
    <name>FairOffer</name>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>「フェア」なら、避けられない運任せで負けることはありません。</translation>
    </message>
    <message>
        <source>Play with F&amp;air</source>
        <translation>「フェア」で遊ぶ(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>リプレイを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board as Text</source>
        <translation>盤面をテキストでコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy This &amp;Board for a Friend</source>
        <translation>この盤面を友だちに渡す: コードをコピー(&amp;B)</translation>
    </message>
    <message>
        <source>P&amp;aste a Board or Challenge</source>
        <translation>盤面または挑戦状を貼り付け(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Kind of game</source>
        <translation>ゲームの種類</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Only wins without &amp;flags</source>
        <translation>旗なしの勝ちのみ(&amp;F)</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>すべての種類</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>自分の全ゲーム</translation>
    </message>
    <message>
        <source>All imported games</source>
        <translation>取り込んだすべてのゲーム</translation>
    </message>
    <message>
        <source>Imported: {player}</source>
        <translation>取り込み: {player}</translation>
    </message>
    <message>
        <source>Imported, with no name</source>
        <translation>取り込み（名前なし）</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>ここでプレイ</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>過去7日間</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>過去30日間</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>マインスイーパーで遊びます。ファイルかゲームのオプションを指定すると、すぐに盤面が開きます。</translation>
    </message>
    <message>
        <source>a board to play, a replay to watch, or a position to analyse</source>
        <translation>プレイする盤面、再生するリプレイ、または解析する局面</translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation>標準の難易度</translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation>カスタムサイズ（--mines と併用）</translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation>地雷の数（--size と併用）</translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation>使う特別ルール（選択肢: {mods}）</translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation>数字を S 秒後に隠す</translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation>S 秒たつと負けにする</translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation>推理だけでクリアできる盤面</translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation>この数をもとに最初の盤面を作る</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation>保存したゲームの続きから始める</translation>
    </message>
    <message>
        <source>play today’s board</source>
        <translation>今日の盤面をプレイ</translation>
    </message>
    <message>
        <source>race a replay on its own board</source>
        <translation>リプレイと同じ盤面でレースする</translation>
    </message>
    <message>
        <source>go on with the lessons</source>
        <translation>レッスンの続きから始める</translation>
    </message>
    <message>
        <source>start a round of drills</source>
        <translation>ドリルを1ラウンド始める</translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation>言語（en、de など）</translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation>設定とゲームをこのフォルダーに保存する</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>バージョンを表示する</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>このヘルプを表示する</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>C&amp;ontinue</source>
        <translation>続ける(&amp;O)</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>難易度を変える(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>成績(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>スタート画面(&amp;S)</translation>
    </message>
    <message>
        <source>Back t&amp;o the board</source>
        <translation>盤面に戻る(&amp;O)</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>同じ盤面でやり直す(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>難易度を変える(&amp;D)</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>一時停止(&amp;S)</translation>
    </message>
    <message>
        <source>Your last game is kept until you open a cell here.</source>
        <translation>ここでマスを開くまで、前のゲームは残っています。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>解説(&amp;X)</translation>
    </message>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>「暗記」では、数字がわかってしまうため解説を使えません。</translation>
    </message>
    <message>
        <source>Stuck? Explain helps.</source>
        <translation>困ったら「解説」をどうぞ。</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>確率(&amp;P)</translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation>地雷ヒント(&amp;A)</translation>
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
        <translation>なし</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>不要な運任せ</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>You, here</source>
        <translation>自分（ここ）</translation>
    </message>
    <message>
        <source>Opening loss</source>
        <translation>序盤の負け</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>{result} (with help)</source>
        <translation>{result}（助けあり）</translation>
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
        <translation>マスへ移動</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>行(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>列(&amp;C):</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>qtmines について(&amp;A)</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All results</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>助けあり</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>条件に合うゲームはありません。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Click a cell to open it. Open every cell that is not a mine to win.</source>
        <translation>マスをクリックすると開きます。地雷のないマスをすべて開けば勝ちです。</translation>
    </message>
    <message>
        <source>Four open cells, and the pointer on a covered one.</source>
        <translation>開いたマスが4つと、未開のマスを指すポインター。</translation>
    </message>
    <message>
        <source>A number says how many mines are in the eight cells around it.</source>
        <translation>数字は、まわりの8マスにある地雷の数です。</translation>
    </message>
    <message>
        <source>A 2, with two mines among the eight cells around it.</source>
        <translation>数字の2と、そのまわりの8マスにある2個の地雷。</translation>
    </message>
    <message>
        <source>Found a mine? Right-click to put a flag on it.</source>
        <translation>地雷を見つけたら、右クリックで旗を立てましょう。</translation>
    </message>
    <message>
        <source>A flag on the only covered cell, with a 1 on every side.</source>
        <translation>1に囲まれた、ただ1つの未開のマスに立つ旗。</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the other cells around it.</source>
        <translation>旗がそろった数字をクリックすると、まわりの残りのマスが開きます。</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain.</source>
        <translation>困ったら「解説」を押しましょう。</translation>
    </message>
    <message>
        <source>No right button? Press the flag above the board, and a click places a flag.</source>
        <translation>右ボタンがないときは、盤面の上の旗を押すと、クリックで旗を立てられます。</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>Files that were refused</source>
        <translation>取り込めなかったファイル</translation>
    </message>
    <message>
        <source>&amp;This is me…</source>
        <translation>自分の名前(&amp;T)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}. Refused: {refused}.</source>
        <translation>追加: {added}。登録済み: {known}。取り込み不可: {refused}。</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>取り込みをキャンセルしました。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>リプレイのフォルダーを取り込む</translation>
    </message>
    <message>
        <source>Add its games to your statistics?</source>
        <translation>成績に追加しますか？</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>「{name}」には%Ln件のゲームがあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>取り込む(&amp;I)</translation>
    </message>
    <message>
        <source>Add Games from Other Programs (&amp;Import)…</source>
        <translation>ほかのプログラムのゲームを取り込む(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Esc to cancel.</source>
        <translation>「{command}」に使うキーを押してください。Esc でキャンセルします。</translation>
    </message>
    <message>
        <source>Use the Esc key</source>
        <translation>Esc キーを使う</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>no key</source>
        <translation>キーなし</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>キー設定</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>プリセット(&amp;P):</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>操作とキーの一覧</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>変更(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation>変更を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation>キーを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>キーなし(&amp;N)</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} はすでに「{command}」に使われています。</translation>
    </message>
    <message>
        <source>Menus and buttons</source>
        <translation>メニューとボタン</translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation>代わりに「{command}」に使いますか？</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Drills (Puzzles)</source>
        <translation>ドリル(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Sprint (Drills for a Minute)</source>
        <translation>スプリント（1分間のドリル）(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <comment>a tab</comment>
        <translation>ドリル(&amp;D)</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>&amp;Play a game</source>
        <translation>ゲームであそぶ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>つぎのレッスン(&amp;N)</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>解説(&amp;X)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>閉じる(&amp;L)</translation>
    </message>
    <message>
        <source>You have finished every lesson!</source>
        <translation>ぜんぶのレッスンがおわりました！</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>つぎ: {title}</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Good! Now open all the other safe cells.</source>
        <translation>いいですね！ほかの安全なマスも、ぜんぶ開きましょう。</translation>
    </message>
    <message>
        <source>What a number means</source>
        <translation>数字のいみ</translation>
    </message>
    <message>
        <source>You opened every cell but the mine, and that is how you win!</source>
        <translation>じらいのないマスをぜんぶ開きました。これでクリアです！</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>はた</translation>
    </message>
    <message>
        <source>The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.</source>
        <translation>{a}の1のまわりで、開いていないマスは1つだけ。それがじらいです。はたを立てましょう。</translation>
    </message>
    <message>
        <source>The 2 at {a} touches just two covered cells, so put a flag on both.</source>
        <translation>{a}の2のまわりで、開いていないマスは2つだけ。どちらにも、はたを立てましょう。</translation>
    </message>
    <message>
        <source>Flags help you remember where the mines are.</source>
        <translation>はたを立てると、じらいの場所をわすれません。</translation>
    </message>
    <message>
        <source>Good! Keep going: flag each mine that you find, and open each safe cell.</source>
        <translation>そのちょうし！じらいを見つけたらはたを立てて、安全なマスは開きましょう。</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1のパターン</translation>
    </message>
    <message>
        <source>The mine of {a} touches {b} too, and {b} needs only one: open the cell that only {b} touches.</source>
        <translation>{a}のじらいは、{b}のとなりでもあります。{b}のじらいは1つだけ。{b}だけにくっついているマスを開きましょう。</translation>
    </message>
    <message>
        <source>With two 1s that start at an edge, the third cell is safe.</source>
        <translation>はしから1が2つならんだら、3つめのマスは安全です。</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2のパターン</translation>
    </message>
    <message>
        <source>{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} touches.</source>
        <translation>{b}のじらいは2つ。でも{a}のとなりには1つしか入りません。{b}だけにくっついているマスに、はたを立てましょう。</translation>
    </message>
    <message>
        <source>The other mine of {b} is in the shared cells, so open the cell that only {a} touches.</source>
        <translation>{b}のもう1つのじらいは、りょうほうにくっつくマスにあります。{a}だけにくっついているマスを開きましょう。</translation>
    </message>
    <message>
        <source>Past the 2 is a mine, and past the 1 is a safe cell.</source>
        <translation>2のむこうはじらい、1のむこうは安全なマスです。</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1のパターン</translation>
    </message>
    <message>
        <source>The cell above the 2 is safe, so open it and the other safe cells.</source>
        <translation>2の上のマスは安全です。そのマスと、ほかの安全なマスを開きましょう。</translation>
    </message>
    <message>
        <source>In 1-2-1, the mines are by the 1s.</source>
        <translation>1-2-1では、じらいは1の前にあります。</translation>
    </message>
    <message>
        <source>Open many at once</source>
        <translation>いちどに開く</translation>
    </message>
    <message>
        <source>That is quick, but only safe when your flags are right.</source>
        <translation>はやいけれど、安全なのは、はたが正しいときだけです。</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1のパターン</translation>
    </message>
    <message>
        <source>In 1-2-2-1, the mines are by the 2s.</source>
        <translation>1-2-2-1では、じらいは2の前にあります。</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>かくれたパターン</translation>
    </message>
    <message>
        <source>Big numbers often hide small patterns.</source>
        <translation>大きな数字には、よく小さなパターンがかくれています。</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>じらいを数える</translation>
    </message>
    <message>
        <source>{a} has its flag, so click the number {a} to open all the green cells at once.</source>
        <translation>{a}には、はたがあります。{a}の数字をクリックして、みどりのマスをいちどに開きましょう。</translation>
    </message>
    <message>
        <source>{a} has its flag, so middle-click the number {a} to open all the green cells at once.</source>
        <translation>{a}には、はたがあります。{a}の数字を中クリックして、みどりのマスをいちどに開きましょう。</translation>
    </message>
    <message>
        <source>A number counts the mines next to it, so one red cell around {a} is a mine. This board has only one mine, so the green cells are safe: open one.</source>
        <translation>数字は、となりのじらいの数です。{a}のまわりの赤いマスの1つがじらいです。じらいはぜんぶで1つだけなので、みどりのマスは安全です。1つ開きましょう。</translation>
    </message>
    <message>
        <source>Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is the mine: open the green cell.</source>
        <translation>空っぽのマスのとなりに、じらいはありません。{a}の1のまわりで、開いていないマスは1つだけ。それがじらいです。みどりのマスを開きましょう。</translation>
    </message>
    <message>
        <source>The 1 at {a} already touches its one mine, so the green cells are safe: open one.</source>
        <translation>{a}の1のじらいは、もう見つかっています。だからみどりのマスは安全です。1つ開きましょう。</translation>
    </message>
    <message>
        <source>Look above the board: one mine is left. {a} and {b} both need it, so flag the cell that they share.</source>
        <translation>上の数を見ると、じらいはのこり1つ。{a}にも{b}にもじらいがいるので、りょうほうにくっつくマスに、はたを立てましょう。</translation>
    </message>
    <message>
        <source>Now no mine is left, so open all the other cells.</source>
        <translation>じらいはもうありません。ほかのマスをぜんぶ開きましょう。</translation>
    </message>
    <message>
        <source>To open all around a number: {how}.</source>
        <translation>数字のまわりをぜんぶ開く: {how}。</translation>
    </message>
    <message>
        <source>Near the end, look at the counter before you guess.</source>
        <translation>おわりが近いときは、運にまかせる前に、のこりの数を見ましょう。</translation>
    </message>
    <message>
        <source>How to guess</source>
        <translation>運にまかせるコツ</translation>
    </message>
    <message>
        <source>In a real game even a good guess can lose, so guess only when you must.</source>
        <translation>本当のゲームでは、うまくえらんでもまけることがあります。運にまかせるのは、ほかに手がないときだけにしましょう。</translation>
    </message>
    <message>
        <source>Finding safe cells</source>
        <translation>安全なマスを見つける</translation>
    </message>
    <message>
        <source>Now you can play a real game: the first cell is always safe, so start anywhere!</source>
        <translation>これで本当のゲームであそべます。さいしょのマスはいつも安全なので、どこからでもどうぞ！</translation>
    </message>
    <message>
        <source>A mine is a hidden bomb, and you lose if you open it: start with the safe cell in the ring.</source>
        <translation>じらいは、かくれたばくだんです。開くとまけです。丸のついた安全なマスからはじめましょう。</translation>
    </message>
    <message>
        <source>The 2 at {a} needs one more flag.</source>
        <translation>{a}の2には、はたがあと1ついります。</translation>
    </message>
    <message>
        <source>It works from the other side too: flag the cell that {b} touches and {a} does not.</source>
        <translation>はんたいがわも同じです。{b}にくっついていて、{a}にはくっついていないマスに、はたを立てましょう。</translation>
    </message>
    <message>
        <source>{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell above {a} or {c}.</source>
        <translation>{a}、{b}、{c}には、はたが1つずつあります。のこりは1-2-1です。{a}か{c}の上のマスに、はたを立てましょう。</translation>
    </message>
    <message>
        <source>No cell is sure. The mine of {a} has five places to hide, and the mine of {b} has only three: guess next to {a}.</source>
        <translation>安全とわかるマスはありません。じらいのかくれ場所は、{a}では5つ、{b}では3つだけ。{a}のとなりをえらびましょう。</translation>
    </message>
    <message>
        <source>click</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>switch flag mode off, and click</source>
        <translation>旗モードをオフにしてクリック</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>middle-click</source>
        <translation>中クリック</translation>
    </message>
    <message>
        <source>{mouse}, or press {key}</source>
        <translation>{mouse}、または {key} キー</translation>
    </message>
    <message>
        <source>To open a cell: {how}.</source>
        <translation>マスを開く: {how}。</translation>
    </message>
    <message>
        <source>To flag a cell: {how}.</source>
        <translation>はたを立てる: {how}。</translation>
    </message>
    <message>
        <source>To take a flag off, do the same again.</source>
        <translation>はたをとるには、もう一度同じことをします。</translation>
    </message>
    <message>
        <source>To move from cell to cell: {keys}.</source>
        <translation>マスからマスへうごく: {keys}。</translation>
    </message>
    <message>
        <source>The arrow keys move from cell to cell.</source>
        <translation>やじるしキーで、マスからマスへうごけます。</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Start with the ringed cell.</source>
        <translation>丸のついたマスからはじめましょう。</translation>
    </message>
    <message>
        <source>That cell may be safe, so do not flag it yet. Try another.</source>
        <translation>そのマスは安全かもしれません。はたはまだ立てずに、ほかのマスをためしましょう。</translation>
    </message>
    <message>
        <source>That cell may hide a mine. Nothing is lost: try another.</source>
        <translation>そのマスはじらいかもしれません。だいじょうぶ、ほかのマスをためしましょう。</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>そのマスは安全です</translation>
    </message>
    <message>
        <source>Nothing is lost. Open it, or press Next to see why.</source>
        <translation>大丈夫です。開くか、「次へ」で理由を見ましょう。</translation>
    </message>
    <message>
        <source>Nothing is lost. Flag it, or press Next to see why.</source>
        <translation>大丈夫です。旗を立てるか、「次へ」で理由を見ましょう。</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>それはじらいです</translation>
    </message>
</context>
<context>
    <name>LooksRows</name>
    <message>
        <source>&amp;Theme:</source>
        <translation>テーマ(&amp;T):</translation>
    </message>
    <message>
        <source>Choose a &amp;picture…</source>
        <translation>画像を選ぶ(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation>壁紙(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>言語(&amp;L):</translation>
    </message>
    <message>
        <source>Translated by an AI, so it may have mistakes.</source>
        <translation>AI による翻訳のため、誤りがあるかもしれません。</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>アニメーション(&amp;A)</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>システムの明暗に合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>深海</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港</translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation>海図</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>自分の画像</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>画像を選ぶ</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation>「{name}」は使えません。</translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation>Qt で読み込める画像ではありません。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit (Your Game Is Saved)</source>
        <translation>終了: ゲームは保存済み(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>しまう</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>ウインドウを閉じる</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>旗を使わずにこの盤面をクリアできる最少のクリック数です。</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how much of the board’s 3BV you cleared a second.</source>
        <translation>速さの指標で、1秒あたりに消化した3BVです。</translation>
    </message>
    <message>
        <source>The 3BV that you cleared, for each of your clicks. Higher is better.</source>
        <translation>1クリックあたりに消化した3BVです。高いほど良い値です。</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>消化した3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>毎秒のクリック</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords.</source>
        <translation>旗とまとめ開きでこの盤面をクリアする、おおよその最少クリック数です。</translation>
    </message>
    <message>
        <source>Clicks/ZiNi</source>
        <translation>クリック/ZiNi</translation>
    </message>
    <message>
        <source>Your clicks for each one that ZiNi needs. Lower is better.</source>
        <translation>ZiNiの1クリックあたりのあなたのクリック数です。低いほど良いです。</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score from time and 3BV that compares the difficulties. Higher is better.</source>
        <translation>タイムと3BVから求める、難易度をまたいで比べられるスコアです。高いほど良いです。</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your 3BV/s. Lower is better.</source>
        <translation>タイムを3BV/sで割った値です。低いほど良いです。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>移動量</translation>
    </message>
    <message>
        <source>How far the pointer went, in cells.</source>
        <translation>ポインターが動いた距離（マス数）です。</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>旗なし</translation>
    </message>
    <message>
        <source>Whether you played without placing a flag.</source>
        <translation>旗を立てずにプレイしたかどうかです。</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左クリック</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>まとめ開き</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>無駄なクリック</translation>
    </message>
    <message>
        <source>Clicks that changed nothing, and flags that were removed again.</source>
        <translation>何も変わらなかったクリックと、あとで外した旗です。</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>予想タイム</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>この速さで盤面全体をクリアした場合のタイムです。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>効率</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>コーチ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
</context>
<context>
    <name>ModChips</name>
    <message>
        <source>No guessing</source>
        <translation>運なし</translation>
    </message>
    <message>
        <source>Turn off: {mod}</source>
        <translation>オフにする: {mod}</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hi&amp;dden</source>
        <translation>暗記(&amp;D)</translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation>数字が消えていく</translation>
    </message>
    <message>
        <source>&amp;Fewer mines</source>
        <translation>地雷少なめ(&amp;F)</translation>
    </message>
    <message>
        <source>A quarter fewer</source>
        <translation>4分の1減らす</translation>
    </message>
    <message>
        <source>Mo&amp;re mines</source>
        <translation>地雷多め(&amp;R)</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>4分の1増やす</translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation>時間制限(&amp;M)</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>時間内にクリアする</translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation>無敵(&amp;O)</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>地雷を踏んでも続く</translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation>全部に旗(&amp;L)</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>全地雷に旗でクリア</translation>
    </message>
    <message>
        <source>F&amp;air</source>
        <translation>フェア(&amp;A)</translation>
    </message>
    <message>
        <source>A guess you have to make never loses</source>
        <translation>避けられない運任せでは負けない</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>特別ルール</translation>
    </message>
    <message>
        <source>&amp;No guessing</source>
        <translation>運なし(&amp;N)</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>推理だけで解ける</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>プレイ中のゲームは、始めたときの特別ルールのままです。</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>やさしい推理</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>ふつうの推理</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>難しい推理</translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation>必要な推理のレベル</translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation>やさしい: 数字を1つずつ見る。
ふつう: 2つの数字を合わせて考える。
難しい: それ以上の推理が必要。</translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation>数字が消えるまでの秒数</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>制限時間（秒）</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation>「自動」では、地雷1個につき約6秒になります。</translation>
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
        <translation>旗モード: クリックで旗を立てる(&amp;F)</translation>
    </message>
    <message>
        <source>A left &amp;click on a number opens the cells around it</source>
        <translation>数字の左クリックで周りのマスを開く(&amp;C)</translation>
    </message>
    <message>
        <source>A click on a number flags neigh&amp;bours that must all be mines</source>
        <translation>数字のクリックで、地雷しかない周りに旗を立てる(&amp;B)</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>「？」マークを使う(&amp;Q)</translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation>マウスの長押しで旗を立てる(&amp;L)</translation>
    </message>
    <message>
        <source>Flag mode is on.</source>
        <translation>旗モードはオンです。</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>旗モードはオフです。</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation>まわりのマスを読み上げる(&amp;B)</translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation>行を読み上げる(&amp;R)</translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation>地雷の数と時間を読み上げる(&amp;T)</translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation>メッセージを読み上げる(&amp;M)</translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation>スクリーンリーダー(&amp;R):</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>簡潔</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>左端です。</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>右端です。</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>上端です。</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>下端です。</translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation>未開マスに接する数字は、ほかにありません。</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>端です。</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>同じ盤面でやり直す(&amp;R)</translation>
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
        <source>&amp;New Game</source>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>上級(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>カスタム(&amp;C)…</translation>
    </message>
    <message>
        <source>Mo&amp;ds (Extra Rules)…</source>
        <translation>特別ルール(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation>最初のクリック(&amp;F):</translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation>必ずまわりも開く</translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation>地雷には当たらない</translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation>地雷に当たることもある</translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation>運なしの盤面を作れませんでした。</translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation>ランダムな盤面でプレイ(&amp;R)</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>地雷%Ln個でプレイ(&amp;M)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>運なしの盤面は最大%Lnマスまでです。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation>このサイズの盤面には地雷が多すぎます。</translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation>このサイズでは、選んだ推理レベルの盤面が見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>OrdinaryResult</name>
    <message>
        <source>&amp;New game</source>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>再生(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>振り返り(&amp;R)</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>やり直す(&amp;Y)</translation>
    </message>
    <message>
        <source>Rac&amp;e</source>
        <translation>レース(&amp;E)</translation>
    </message>
    <message>
        <source>Drill &amp;this</source>
        <translation>ここをドリルに(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>理由を見る(&amp;S)</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>難易度を変える(&amp;D)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Why you lost</source>
        <translation>負けた理由</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>平均タイム</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>平均 3BV/s</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>最高 3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>効率</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>不要な運任せ（1ゲームあたり）</translation>
    </message>
    <message>
        <source>Opening losses</source>
        <translation>序盤の負け</translation>
    </message>
    <message>
        <source>Restarts, not counted</source>
        <translation>やり直し（集計外）</translation>
    </message>
    <message>
        <source>Needless guesses are still being counted.</source>
        <translation>不要な運任せは、まだ集計中です。</translation>
    </message>
    <message>
        <source>Measure to plot</source>
        <translation>グラフにする指標</translation>
    </message>
    <message>
        <source>Games with help set no times and no win rate.</source>
        <translation>助けありのゲームはタイムと勝率に入りません。</translation>
    </message>
    <message>
        <source>No game counts here. Practice and restarts do not.</source>
        <translation>集計できるゲームがありません。練習とやり直しは数えません。</translation>
    </message>
    <message>
        <source>Choose one kind of game to compare its times.</source>
        <translation>タイムを比べるには、ゲームの種類を1つ選んでください。</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>直近{count}回</translation>
    </message>
    <message>
        <source>Won: {won}  ·  With help: {helped}  ·  Without flags: {flagless}</source>
        <translation>勝ち: {won}  ·  助けあり: {helped}  ·  旗なし: {flagless}</translation>
    </message>
    <message>
        <source>Current streak: {streak}  ·  Longest: {longest}</source>
        <translation>現在の連勝: {streak}  ·  最長: {longest}</translation>
    </message>
    <message>
        <source>{verdict}: {count} ({share})</source>
        <translation>{verdict}: {count}（{share}）</translation>
    </message>
    <message>
        <source>Overview map</source>
        <translation>全体マップ</translation>
    </message>
    <message>
        <source>{share} cleared</source>
        <translation>{share} クリア</translation>
    </message>
    <message>
        <source>Overview map, {share} cleared</source>
        <translation>全体マップ、{share} クリア</translation>
    </message>
    <message>
        <source>The arrow keys move the view.</source>
        <translation>矢印キーで表示位置を動かせます。</translation>
    </message>
</context>
<context>
    <name>OwnGame</name>
    <message>
        <source>Your own game is kept: Undo brings it back.</source>
        <translation>自分のゲームは残っています。「元に戻す」で戻れます。</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>お待ちください…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>サイドパネル(&amp;P)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>In-Game Menu</source>
        <translation>ゲームメニュー</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>スタート画面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>スタート画面を飛ばす(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Playing.</source>
        <translation>再生中。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>You won</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>The move has been taken back. This game sets no best time.</source>
        <translation>一手戻しました。このゲームはベストタイムになりません。</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot: {measure}</source>
        <translation>グラフ: {measure}</translation>
    </message>
    <message>
        <source>Left and Right choose a game, and Enter opens it.</source>
        <translation>左右キーでゲームを選び、Enter で開きます。</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>グラフにするデータがまだありません。</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}秒</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>アクセシビリティ</translation>
    </message>
</context>
<context>
    <name>Probabilities</name>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation>マスを開くと確率が表示されます。</translation>
    </message>
    <message>
        <source>Probabilities are on.</source>
        <translation>確率の表示はオンです。</translation>
    </message>
    <message>
        <source>Probabilities are off.</source>
        <translation>確率の表示はオフです。</translation>
    </message>
    <message>
        <source>Just before the fatal move.</source>
        <translation>負けた手の直前です。</translation>
    </message>
    <message>
        <source>Cells far from the numbers: {figure}% chance of a mine.</source>
        <translation>数字から離れたマス: 地雷の確率は{figure}%。</translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation>この局面は複雑すぎて正確に計算できません。~ は推定値の印です。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation>この盤面コードは、より新しいバージョンの qtmines のものです。</translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation>「{symbol}」は盤面コードに使えない文字です。</translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation>この盤面コードは入力ミスがあるか、途中で切れています。チェックサムが合いません。</translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation>この盤面コードの内容は、コードが示す盤面と合いません。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>そのファイルはありません。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>これはファイルではなく、フォルダーかデバイスです。</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>ファイルを読み込めません: {reason}。</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>ファイルに書き込めません: {reason}。</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>ファイルが大きすぎます。上限は {limit} MB です。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation>このファイルの中身はバイナリデータで、盤面やリプレイではありません。</translation>
    </message>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation>「{argument}」は不明な引数です。--help をご覧ください。</translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation>{flag} の値がないか、使えない値です。--help をご覧ください。</translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation>{flag} には {other} も必要です。</translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation>{flag} と {other} は同時に使えません。</translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation>{flag} は、地雷が配置済みの盤面には使えません。</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>ファイルが途中で切れています。</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>ファイルが壊れています。</translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation>このファイルは {format} 形式ではありません。</translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation>{format} 形式のバージョン {version} には対応していません。</translation>
    </message>
    <message>
        <source>{format} cannot hold a board with a side over 255.</source>
        <translation>{format} には、1辺が255を超える盤面を保存できません。</translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation>ありえない盤面です。地雷が盤面の外にあるか、ほかの地雷と重なっています。</translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation>このゲームは「{mode}」モードでプレイされたため、qtmines では再現できません。</translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation>リプレイが長すぎます。イベント数の上限は{limit}件です。</translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation>リプレイがファイルの記録どおりに進みません。壊れているか、ルールが異なります。</translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation>このリプレイは途中で切れているか、壊れています。</translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation>qtmines が対応しているリプレイではありません。</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation>このリプレイは、より新しいバージョンの qtmines のものです。</translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation>このリプレイは壊れています。「{field}」がないか、正しくありません。</translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation>これは手順のない盤面で、リプレイではありません。</translation>
    </message>
    <message>
        <source>This is not a replay of a known format.</source>
        <translation>対応している形式のリプレイではありません。</translation>
    </message>
    <message>
        <source>This file is a set of games. Import it, and then choose one from the history.</source>
        <translation>このファイルは複数のゲームをまとめたものです。取り込んでから、履歴で1つ選んでください。</translation>
    </message>
    <message>
        <source>This game cannot be raced, because its mines moved in play.</source>
        <translation>プレイ中に地雷が動いたゲームとはレースできません。</translation>
    </message>
    <message>
        <source>This game cannot be raced, because no safe cell was opened in it.</source>
        <translation>安全なマスを一つも開いていないゲームとはレースできません。</translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation>このテキストに盤面はありません。行に使える記号: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation>{line}行目: 「{symbol}」はマスの記号ではありません。行に使える記号: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation>{line}行目: この行の長さは{found}ですが、{first}行目は{expected}です。</translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation>{line}行目: 行の長さが{limit}マスを超えています。</translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation>{line}行目: 盤面が{limit}行を超えています。</translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation>これは局面なので、地雷の位置がわかりません。地雷配置では、地雷を「*」、安全なマスを「.」で表します。</translation>
    </message>
    <message>
        <source>Line {line}: the total of mines needs a whole number, like “mines: 99”.</source>
        <translation>{line}行目: 地雷の総数は「mines: 99」のように整数で書いてください。</translation>
    </message>
    <message>
        <source>Line {line}: a second total of mines, after line {first}. A file has one position.</source>
        <translation>{line}行目: 地雷の総数は{first}行目にもあります。1つのファイルに局面は1つだけです。</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation>「{text}」はサイズではありません。30x16 のように書いてください。</translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation>{width}×{height} のサイズにはできません。各辺は1～{limit}で、全体で2マス以上必要です。</translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation>{width}×{height} マスの地雷の数は1～{limit}にしてください。{mines}にはできません。</translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation>{name} には整数が必要です。「{text}」は使えません。</translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation>{name} は{low}～{high}にしてください。{number}にはできません。</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation>{name} は {choices} のどれかにしてください。「{text}」は使えません。</translation>
    </message>
    <message>
        <source>There is no daily board for {day}: the years are {first} to {last}.</source>
        <translation>{day}の盤面はありません。対象は{first}年から{last}年までです。</translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation>特別ルールの {mod} と {other} は同時に使えません。</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} は壊れています。</translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation>保存したゲームのファイルが壊れていたため、{path} に移しました。</translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation>{path} は、より新しいバージョンの qtmines のものなので、変更していません。</translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation>ゲームを {path} に保存できません: {reason}。</translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation>このゲームの手順は壊れているか、消去されています。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation>ウィンドウを開けるディスプレイがありません。デスクトップからゲームを起動してください。</translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation>Qt はこのディスプレイにウィンドウを開けません: {reason}</translation>
    </message>
    <message>
        <source>EVF cannot hold a game with mods: {mods}.</source>
        <translation>EVF には、特別ルールのあるゲームを保存できません: {mods}。</translation>
    </message>
    <message>
        <source>EVF cannot hold a game in which the coach revealed a mine.</source>
        <translation>EVF には、地雷ヒントを使ったゲームを保存できません。</translation>
    </message>
    <message>
        <source>The board should have {expected} rows, but has {found}.</source>
        <translation>盤面は{expected}行のはずですが、{found}行あります。</translation>
    </message>
    <message>
        <source>Row {row} should have {expected} cells, but has {found}.</source>
        <translation>{row}行目は{expected}マスのはずですが、{found}マスあります。</translation>
    </message>
    <message>
        <source>Row {row}: “{symbol}” is not a cell.</source>
        <translation>{row}行目: 「{symbol}」はマスの記号ではありません。</translation>
    </message>
    <message>
        <source>This board has neither a [view] nor a [real] section.</source>
        <translation>この盤面には [view] セクションも [real] セクションもありません。</translation>
    </message>
    <message>
        <source>The name must end in one of these: {suffixes}</source>
        <translation>名前の末尾は次のどれかにしてください: {suffixes}</translation>
    </message>
    <message>
        <source>No cell was opened in this game.</source>
        <translation>このゲームでは、マスが1つも開かれていません。</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>フォルダーを読み込めません: {reason}。</translation>
    </message>
    <message>
        <source>The import stopped unexpectedly.</source>
        <translation>取り込みが途中で止まりました。</translation>
    </message>
    <message>
        <source>A game could not be saved: {cause}</source>
        <translation>ゲームを保存できませんでした: {cause}</translation>
    </message>
    <message>
        <source>This challenge is from a newer version of qtmines.</source>
        <translation>この挑戦状は、新しいバージョンの qtmines のものです。</translation>
    </message>
    <message>
        <source>This challenge is mistyped or cut short. Copy the whole of it again.</source>
        <translation>この挑戦状は、入力ミスがあるか途中で切れています。全体をもう一度コピーしてください。</translation>
    </message>
    <message>
        <source>The file has too many games: the limit is {limit}.</source>
        <translation>ファイル内のゲームが多すぎます。上限は{limit}件です。</translation>
    </message>
    <message>
        <source>There is no game in this file.</source>
        <translation>このファイルにはゲームがありません。</translation>
    </message>
    <message>
        <source>This board link is mistyped or cut short: its mines do not fit its size.</source>
        <translation>この盤面リンクは入力ミスがあるか、途中で切れています。地雷の並びが盤面の大きさと合いません。</translation>
    </message>
    <message>
        <source>This list of rows is cut short or mistyped.</source>
        <translation>この行のリストは途中で切れているか、入力ミスがあります。</translation>
    </message>
    <message>
        <source>The board is too large: the limit is {limit}×{limit}.</source>
        <translation>盤面が大きすぎます。上限は{limit}×{limit}です。</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games recovered: {saved}. Not recovered: {lost}. The damaged file has been kept as {path}.</source>
        <translation>履歴が壊れていたため、復元しました。復元したゲーム: {saved}。失われたゲーム: {lost}。壊れたファイルは {path} に残してあります。</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. Not recovered: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>履歴の一部が失われていたため、残りを復元しました。復元したゲーム: {saved}。失われたゲーム: {lost} 以上。壊れたファイルは {path} に残してあります。</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>One number</source>
        <translation>数字1つ</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>数字2つ</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>複数の数字</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>地雷を数える</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>2ステップ</translation>
    </message>
    <message>
        <source>Three or more steps</source>
        <translation>3ステップ以上</translation>
    </message>
    <message>
        <source>The {name} pattern, not counting known mines</source>
        <translation>{name}のパターン（わかっている地雷をのぞく）</translation>
    </message>
    <message>
        <source>The {name} pattern</source>
        <translation>{name}のパターン</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>残りの地雷を数えてみましょう。</translation>
    </message>
    <message>
        <source>Look at {numbers}.</source>
        <translation>{numbers}を見てみましょう。</translation>
    </message>
    <message>
        <source>Look at {numbers}, and count the mines that are left.</source>
        <translation>{numbers}を見て、残りの地雷を数えてみましょう。</translation>
    </message>
    <message>
        <source>The crossed flag is wrong.</source>
        <translation>×のついた旗は間違いです。</translation>
    </message>
    <message>
        <source>Other numbers have already settled the marked cells.</source>
        <translation>印のあるマスは、ほかの数字からもうわかっています。</translation>
    </message>
    <message>
        <source>Other numbers have already shown the marked mines.</source>
        <translation>印のある地雷は、ほかの数字からもうわかっています。</translation>
    </message>
    <message>
        <source>{a} touches no mine, so its cells are safe.</source>
        <translation>{a}のまわりに地雷はないので、まわりのマスは安全です。</translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>{a}に接する地雷は%Ln個だけで、もう見つかっているので、周りのほかのマスは安全です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>{a}はあと%Ln個の地雷に接し、残りの閉じたマスも同じ数なので、そこが地雷です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>{a}は%Ln個の地雷に接し、接する閉じたマスも同じ数なので、そこが地雷です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a}の地雷はあと%Ln個で、色のついたマスのどこかにあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a}の地雷は%Ln個で、色のついたマスのどこかにあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>{a}には地雷が%Ln個必要ですが、{a}だけのマスには{own}個しか入りません。だから少なくとも{other}個は、{b}と共通のマスにあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>{b}に必要な地雷はあと%Ln個だけなので、{a}と共通のマスにそれより多くは入りません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>{b}に必要な地雷%Ln個は共通のマスにあるので、まわりのほかのマスは安全です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>すると{a}の地雷が%Ln個足りないので、まわりのほかのマスは地雷です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were a mine.</source>
        <translation>点線の丸のマスが地雷だと仮定します。</translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were safe.</source>
        <translation>点線の丸のマスが安全だと仮定します。</translation>
    </message>
    <message>
        <source>But now {a} has too many mines.</source>
        <translation>すると、{a}の地雷が多すぎます。</translation>
    </message>
    <message>
        <source>But now {a} has no room for its mines.</source>
        <translation>すると、{a}の地雷を置く場所が足りません。</translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>すると、{a}の地雷が共通のマスに%Ln個入りますが、{b}に必要なのは{other}個だけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is a mine.</source>
        <translation>それはありえないので、仮定したマスは地雷です。</translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is safe.</source>
        <translation>それはありえないので、仮定したマスは安全です。</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>盤面全体で、地雷はあと%Ln個隠れています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>そのうち%Ln個は{a}のまわりにあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>{numbers}に共通のマスはなく、合わせて%Ln個を使います。</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves none, so every cell that is not shaded or marked is safe.</source>
        <translation>残りは0個なので、色も印もないマスはすべて安全です。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>残る地雷は%Ln個で、ほかのマスもちょうど同じ数です。</numerusform>
        </translation>
    </message>
    <message>
        <source>But that makes more mines than the board has.</source>
        <translation>すると、盤面にある数より地雷が多くなります。</translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>しかし、色のついたマスには地雷が%Ln個必要なのに、残りは{other}個だけです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>しかし、地雷は%Ln個しか置けないのに、残りは{other}個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no way of placing the mines fits all the numbers. The cases are too many to show.</source>
        <translation>すると、地雷をどう置いても、すべての数字には合いません。場合が多すぎるため、表示は省きます。</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>Click a line to watch that moment.</source>
        <translation>線をクリックすると、その場面を見られます。</translation>
    </message>
    <message>
        <source>Click to watch that moment of your game. Your rival’s moves are not known.</source>
        <translation>クリックすると、自分のゲームのその場面を見られます。相手の手順はわかりません。</translation>
    </message>
    <message>
        <source>Chart of the race. The arrows choose a moment and a game, and Enter opens it.</source>
        <translation>レースのグラフ。矢印キーで場面とゲームを選び、Enter で開きます。</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>{name} at {time}. You: {lead}.</source>
        <translation>{name}の{time}時点。あなた: {lead}。</translation>
    </message>
</context>
<context>
    <name>RaceResult</name>
    <message>
        <source>Race &amp;again</source>
        <translation>もう一度レース(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>理由を見る(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;opy challenge</source>
        <translation>挑戦状をコピー(&amp;O)</translation>
    </message>
    <message>
        <source>Challenge &amp;back</source>
        <translation>挑戦し返す(&amp;B)</translation>
    </message>
</context>
<context>
    <name>Races</name>
    <message>
        <source>R&amp;ace This Game</source>
        <translation>このゲームとレース(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Race a Replay File…</source>
        <translation>リプレイのファイルとレース(&amp;R)…</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>挑戦状をコピー(&amp;H)</translation>
    </message>
    <message>
        <source>Your name in c&amp;hallenges:</source>
        <translation>挑戦状に入れる名前(&amp;H):</translation>
    </message>
    <message>
        <source>Race a Replay</source>
        <translation>リプレイとレース</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>The challenge is copied. Send it to a friend.</source>
        <translation>挑戦状をコピーしました。友だちに送りましょう。</translation>
    </message>
    <message>
        <source>Preferences can put your name in it.</source>
        <translation>設定で名前を入れられます。</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>お待ちください…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Time to beat: {time}</source>
        <translation>目標タイム: {time}</translation>
    </message>
    <message>
        <source>Your rival did not finish. Get further!</source>
        <translation>相手はクリアしていません。もっと先へ進みましょう！</translation>
    </message>
    <message>
        <source>Further than your rival got</source>
        <translation>相手より先へ進みました</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>互角</translation>
    </message>
    <message>
        <source>{time} ahead</source>
        <translation>{time}リード</translation>
    </message>
    <message>
        <source>{time} behind</source>
        <translation>{time}遅れ</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>あなたがリードしました。</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>相手がリードしました。</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>レースに勝ちました！</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>レースに負けました</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>レースは引き分け</translation>
    </message>
    <message>
        <source>Your time ran out.</source>
        <translation>時間切れです。</translation>
    </message>
    <message>
        <source>You hit a mine.</source>
        <translation>地雷を踏みました。</translation>
    </message>
    <message>
        <source>You were {time} faster.</source>
        <translation>相手より{time}速いタイムでした。</translation>
    </message>
    <message>
        <source>You were {time} slower.</source>
        <translation>相手より{time}遅いタイムでした。</translation>
    </message>
    <message>
        <source>You got further than your rival.</source>
        <translation>相手より先へ進みました。</translation>
    </message>
    <message>
        <source>Your rival cleared the board.</source>
        <translation>相手はクリアしました。</translation>
    </message>
    <message>
        <source>Your rival got further.</source>
        <translation>相手のほうが先へ進みました。</translation>
    </message>
    <message>
        <source>From {start} to {end} you gained {time}.</source>
        <translation>{start}から{end}の間に{time}かせぎました。</translation>
    </message>
    <message>
        <source>From {start} to {end} you lost {time}.</source>
        <translation>{start}から{end}の間に{time}失いました。</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>The best guess</source>
        <translation>最善の候補</translation>
    </message>
    <message>
        <source>The safest guess</source>
        <translation>最も安全な候補</translation>
    </message>
    <message>
        <source>A good guess</source>
        <translation>良い候補</translation>
    </message>
    <message>
        <source>The safest cell.</source>
        <translation>最も安全なマスです。</translation>
    </message>
    <message>
        <source>A 50/50 that cannot be avoided.</source>
        <translation>避けられない二択です。</translation>
    </message>
    <message>
        <source>A guess is needed in here.</source>
        <translation>この中では運任せが必要です。</translation>
    </message>
    <message>
        <source>Dead: it would tell you nothing new.</source>
        <translation>開いても、新しい手がかりは出ません。</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>ほか</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>枠で囲まれたマスは%Ln個です：{places}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{risk} chance of a mine.</source>
        <translation>地雷の確率{risk}。</translation>
    </message>
    <message>
        <source>{risk} chance of a mine, {win} chance of winning.</source>
        <translation>地雷の確率{risk}、勝つ確率{win}。</translation>
    </message>
    <message>
        <source>This cell is certain to be safe.</source>
        <translation>このマスは確実に安全です。</translation>
    </message>
    <message>
        <source>No number can ever tell these two apart, so guess now.</source>
        <translation>この2つはどの数字でも見分けられないので、今選びましょう。</translation>
    </message>
    <message>
        <source>Nothing will ever tell the outlined cells apart, so guess now.</source>
        <translation>枠の中のマスは決して見分けられないので、今選びましょう。</translation>
    </message>
    <message>
        <source>No cell would tell you anything, so any is as good.</source>
        <translation>どのマスも手がかりにならないので、どれを選んでも同じです。</translation>
    </message>
    <message>
        <source>This board is too large or tangled to look ahead, so here is the safest cell found.</source>
        <translation>盤面が大きすぎるか複雑すぎて先読みできません。見つかった中で最も安全なマスを示します。</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and wins most often.</source>
        <translation>確実なマスはありません。このマスが最も安全で、勝つ確率も最高です。</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it tells you more, and wins most often.</source>
        <translation>最も安全なマスより危険ですが、手がかりが多く、勝つ確率は最高です。</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and a good way on.</source>
        <translation>確実なマスはありません。このマスが最も安全で、先へも進みやすい手です。</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it leaves you better chances later.</source>
        <translation>最も安全なマスより危険ですが、この先の見込みがよくなります。</translation>
    </message>
    <message>
        <source>A mine under an opening click is bad luck, and no mistake.</source>
        <translation>序盤のクリックで地雷に当たるのは不運で、ミスではありません。</translation>
    </message>
    <message>
        <source>The starred one was a better try.</source>
        <translation>星印のマスのほうが良い手でした。</translation>
    </message>
    <message>
        <source>Nothing could ever tell the outlined cells apart.</source>
        <translation>枠の中のマスは、どうやっても見分けられませんでした。</translation>
    </message>
    <message>
        <source>That was bad luck.</source>
        <translation>運が悪かっただけです。</translation>
    </message>
    <message>
        <source>That was a guess, and the cell that is marked green was safe.</source>
        <translation>今のは運任せでしたが、緑の印のマスは安全でした。</translation>
    </message>
    <message>
        <source>This is the board before your last move. Press Next to see why.</source>
        <translation>最後の一手の直前の盤面です。「次へ」で理由を見られます。</translation>
    </message>
    <message>
        <source>It was a sensible guess: that was bad luck.</source>
        <translation>悪くない選択でした。運が悪かっただけです。</translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation>地雷だと見抜けるマスでした</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>運に頼らず解けました</translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation>運に任せるしかありませんでした</translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation>旗が間違っていました</translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation>複雑すぎて判定できません</translation>
    </message>
    <message>
        <source>The numbers showed a mine there.</source>
        <translation>数字から、そこは地雷だとわかりました。</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>ほかに安全なマスがありました。</translation>
    </message>
    <message>
        <source>No number could ever tell those two cells apart. That was bad luck.</source>
        <translation>あの2マスは、どの数字でも見分けられませんでした。運が悪かっただけです。</translation>
    </message>
    <message>
        <source>A flag was in the wrong place, so the number beside it opened a mine.</source>
        <translation>旗の位置が違っていたので、隣の数字が地雷を開きました。</translation>
    </message>
    <message>
        <source>You had to guess, and the cell with the star was a better try.</source>
        <translation>運任せの場面でしたが、星のマスのほうが有利でした。</translation>
    </message>
    <message>
        <source>You had to guess, so it was just bad luck.</source>
        <translation>運任せにするしかなく、ついていなかっただけです。</translation>
    </message>
    <message>
        <source>The mine that you hit.</source>
        <translation>踏んだ地雷です。</translation>
    </message>
    <message>
        <source>Your cell had a {risk} chance of a mine.</source>
        <translation>選んだマスは、地雷の確率が{risk}でした。</translation>
    </message>
    <message>
        <source>No guess was better: that was bad luck.</source>
        <translation>これより良い候補はありませんでした。運が悪かっただけです。</translation>
    </message>
    <message>
        <source>It wins {yours} of such games, and the starred cell {best}.</source>
        <translation>そのマスで勝つ確率は{yours}、星印のマスなら{best}です。</translation>
    </message>
    <message>
        <source>The starred cell had only {risk}.</source>
        <translation>星印のマスなら、わずか{risk}でした。</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>局面が複雑すぎて、安全なマスがあったかどうかわかりません。</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Best times</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Best flagless times</source>
        <translation>旗なしのベストタイム</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>最高 3BV/s</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>最高の効率</translation>
    </message>
    <message>
        <source>Best time at each 3BV</source>
        <translation>3BVごとのベストタイム</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>記録の種類</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>ベスト記録</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>Checking whether you had to guess…</source>
        <translation>運任せが必要だったか確認しています…</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生・一時停止</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>振り返り(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>解析(&amp;A)</translation>
    </message>
    <message>
        <source>Rac&amp;e this game</source>
        <translation>このゲームとレース(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>ここからプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>閉じる(&amp;L)</translation>
    </message>
    <message>
        <source>Seconds into the replay</source>
        <translation>リプレイの経過秒数</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Replay: won in {time}</source>
        <translation>リプレイ: {time}でクリア</translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation>リプレイ: {time}でゲームオーバー</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>このゲームのリプレイ(&amp;W)</translation>
    </message>
    <message>
        <source>Previ&amp;ous Move</source>
        <translation>前の手(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>次の手(&amp;N)</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>ここからプレイ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation>リプレイを閉じる(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>You lost</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>★ New best</source>
        <translation>★ ベスト更新</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>★ New record</source>
        <translation>★ 新記録</translation>
    </message>
    <message>
        <source>An opening loss</source>
        <translation>序盤の負け</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>The clock ran out before you had finished.</source>
        <translation>終わる前に時間切れになりました。</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>&amp;Show me</source>
        <translation>答えを見る(&amp;S)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生・一時停止</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次へ(&amp;N)</translation>
    </message>
    <message>
        <source>Show a &amp;time map</source>
        <translation>時間マップを表示(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Drill this</source>
        <translation>ここをドリルに(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>閉じる(&amp;L)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>よかったところ</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>次に向けて</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>ゲームを調べています…</translation>
    </message>
    <message>
        <source>At {time}</source>
        <translation>{time}の時点</translation>
    </message>
    <message>
        <source>Mark {number} of {count}, at {time}</source>
        <translation>ポイント {number}/{count}（{time}）</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Yes, that flag is wrong.</source>
        <translation>正解、その旗は間違いです。</translation>
    </message>
    <message>
        <source>Yes, that cell is safe.</source>
        <translation>正解、そのマスは安全です。</translation>
    </message>
    <message>
        <source>That cell is certain to be a mine.</source>
        <translation>そのマスは確実に地雷です。</translation>
    </message>
    <message>
        <source>That cell has a {risk} chance of a mine.</source>
        <translation>そのマスは、地雷の確率が{risk}です。</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine.</source>
        <translation>残りの未開マスはすべて地雷です。</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>このゲームの振り返り(&amp;V)</translation>
    </message>
    <message>
        <source>Previous Mar&amp;k</source>
        <translation>前のポイント(&amp;K)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Mark</source>
        <translation>次のポイント(&amp;X)</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>不要な運任せ</translation>
    </message>
    <message>
        <source>Guesses while another cell was certain to be safe.</source>
        <translation>確実に安全なマスがほかにあったのに、運に任せた手です。</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>必要な運任せ</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided.</source>
        <translation>運に任せるしかなかった手です。</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>The chance of surviving all the guesses that you survived.</source>
        <translation>切り抜けた運任せの手が、すべて成功する確率です。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>運任せ</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>判定なし</translation>
    </message>
    <message>
        <source>Moves in positions that were too tangled to count.</source>
        <translation>複雑すぎて計算できなかった局面での手です。</translation>
    </message>
    <message>
        <source>The mines moved during this game, so its guesses cannot be judged.</source>
        <translation>このゲームでは途中で地雷が動いたため、運任せの手を判定できません。</translation>
    </message>
    <message>
        <source>Work on reading the numbers: they showed the mine that you hit.</source>
        <translation>数字の読み方を練習しましょう。踏んだ地雷は数字からわかりました。</translation>
    </message>
    <message>
        <source>You opened every safe cell.</source>
        <translation>安全なマスをすべて開きました。</translation>
    </message>
    <message>
        <source>You opened {opened} of the {all} safe cells.</source>
        <translation>安全なマス{all}個のうち{opened}個を開きました。</translation>
    </message>
    <message>
        <source>After your opening clicks, you took no needless risk.</source>
        <translation>序盤のクリックのあと、不要な危険は冒しませんでした。</translation>
    </message>
    <message>
        <source>You guessed only when you had to.</source>
        <translation>運任せは必要なときだけでした。</translation>
    </message>
    <message>
        <source>You never guessed.</source>
        <translation>一度も運任せにしませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>危険のない手を%Ln回打ちました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>地雷%Ln個に旗を立てました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Work on your flags: place one only when you are sure.</source>
        <translation>旗に気をつけましょう。確かなときだけ立てます。</translation>
    </message>
    <message>
        <source>Work on finding the safe cell before you guess.</source>
        <translation>運に任せる前に、安全なマスを探す練習をしましょう。</translation>
    </message>
    <message>
        <source>Work on your guesses: a much safer cell was on offer.</source>
        <translation>運任せの選び方を練習しましょう。ずっと安全なマスがありました。</translation>
    </message>
    <message>
        <source>Work on scanning: in your pauses, one number was often enough.</source>
        <translation>盤面を見渡す練習をしましょう。手が止まった場面の多くは、数字1つで解けました。</translation>
    </message>
    <message>
        <source>Work on the pattern that kept you waiting longest: {pattern}.</source>
        <translation>最も時間がかかったパターンを練習しましょう: {pattern}。</translation>
    </message>
    <message>
        <source>Work on clicking less: many of your clicks changed nothing.</source>
        <translation>クリックを減らしましょう。何も変わらないクリックが多くありました。</translation>
    </message>
    <message>
        <source>No needless guess, and little time lost.</source>
        <translation>不要な運任せはなく、時間のロスもわずかです。</translation>
    </message>
    <message>
        <source>A clean game: no needless guess, and little time lost.</source>
        <translation>きれいなゲームでした。不要な運任せはなく、時間のロスもわずかです。</translation>
    </message>
    <message>
        <source>An opening click</source>
        <translation>序盤のクリック</translation>
    </message>
    <message>
        <source>A risky forced guess</source>
        <translation>必要だが危険な運任せ</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>不要な運任せ</translation>
    </message>
    <message>
        <source>A forced guess</source>
        <translation>必要な運任せ</translation>
    </message>
    <message>
        <source>A certain mine</source>
        <translation>確実な地雷</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>A pause of {time}</source>
        <translation>{time}の停止</translation>
    </message>
    <message>
        <source>A hesitation of {time}</source>
        <translation>{time}の迷い</translation>
    </message>
    <message>
        <source>Extra clicks: {time}</source>
        <translation>余分なクリック：{time}</translation>
    </message>
    <message>
        <source>It was as good as the safest cell.</source>
        <translation>最も安全なマスと同じくらい良い選択でした。</translation>
    </message>
    <message>
        <source>The safest cell had {risk}.</source>
        <translation>最も安全なマスは{risk}でした。</translation>
    </message>
    <message>
        <source>Another cell had only {risk}.</source>
        <translation>別のマスなら、わずか{risk}でした。</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and got away with it.</source>
        <translation>地雷の確率{risk}の丸印のマスを開き、無事でした。</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and hit a mine.</source>
        <translation>地雷の確率{risk}の丸印のマスを開き、地雷を踏みました。</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell. Its mine was defused.</source>
        <translation>地雷の確率{risk}の丸印のマスを開きました。地雷は解除されました。</translation>
    </message>
    <message>
        <source>Your click there trusted a flag that was not certain.</source>
        <translation>そこでのクリックは、確実でない旗に頼っていました。</translation>
    </message>
    <message>
        <source>Your click on the ringed number opened a mine. Which flag is wrong?</source>
        <translation>丸印の数字をクリックして、地雷を開きました。間違った旗はどれでしょう？</translation>
    </message>
    <message>
        <source>To find here: {pattern}.</source>
        <translation>ここでの手がかり: {pattern}。</translation>
    </message>
    <message>
        <source>Can you find a safe cell? Click it.</source>
        <translation>安全なマスがわかりますか？クリックしてみましょう。</translation>
    </message>
    <message>
        <source>Where would you guess now?</source>
        <translation>今ならどこを選びますか？</translation>
    </message>
    <message>
        <source>You opened the ringed cell. Can you see why it is a mine?</source>
        <translation>丸印のマスを開きました。なぜ地雷なのか、わかりますか？</translation>
    </message>
    <message>
        <source>You stopped to think here.</source>
        <translation>ここで手を止めて考えました。</translation>
    </message>
    <message>
        <source>This position is too tangled to tell whether your move was a guess.</source>
        <translation>この局面は複雑すぎて、その手が運任せだったかどうかわかりません。</translation>
    </message>
    <message>
        <source>No time was lost: only a quicker beat would gain any.</source>
        <translation>時間のロスはありません。縮めるにはテンポを上げるしかありません。</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}, {share} of it on “{pattern}”.</source>
        <translation>迷いで{time}を失いました。うち{share}は「{pattern}」です。</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}.</source>
        <translation>迷いで{time}を失いました。</translation>
    </message>
    <message>
        <source>Extra clicks cost you {time}, {share} of it for {clicks}.</source>
        <translation>余分なクリックで{time}を失いました。うち{share}は{clicks}です。</translation>
    </message>
    <message>
        <source>Travel cost you {time}. Finish a place before you move on.</source>
        <translation>移動で{time}を失いました。その場を片づけてから次へ進みましょう。</translation>
    </message>
    <message>
        <source>Your opening clicks took {time}.</source>
        <translation>序盤のクリックに{time}かかりました。</translation>
    </message>
    <message>
        <source>That is {time} more than in your usual win.</source>
        <translation>ふだんの勝ちより{time}多くなっています。</translation>
    </message>
    <message>
        <source>Your worst stretch, from {start} to {end}, had {time} of it.</source>
        <translation>そのうち{time}は{start}から{end}に集中しています。</translation>
    </message>
    <message>
        <source>One hesitation alone took {time}, at {clock}.</source>
        <translation>{clock}では1回の迷いに{time}かかりました。</translation>
    </message>
    <message>
        <source>Close behind: {part}, with {time}.</source>
        <translation>次に多いのは{part}の{time}です。</translation>
    </message>
    <message>
        <source>Your needless guesses had a {risk} chance of losing.</source>
        <translation>不要な運任せで負ける確率は{risk}でした。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>無駄なクリック%Ln回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>まとめ開きに使わなかった旗%Ln本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>空白地帯のふちのクリック%Ln回</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next click, on the ringed cell, followed no pattern.</source>
        <translation>次のクリック（丸のマス）は、どのパターンにもよらないものでした。</translation>
    </message>
    <message>
        <source>Your next click was on the ringed cell. Its pattern: {pattern}.</source>
        <translation>次のクリックは丸のマスでした。パターン：{pattern}。</translation>
    </message>
    <message>
        <source>These clicks on the ringed cells gained nothing:</source>
        <translation>丸のマスでの次のクリックは、前進になりませんでした：</translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message>
        <source>Hesitation by pattern</source>
        <translation>パターン別の迷い</translation>
    </message>
    <message>
        <source>Where a win’s time goes</source>
        <translation>クリア時間の内訳</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>直近%Ln勝</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>その前</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>傾向</translation>
    </message>
    <message>
        <source>After a win, you will see here which patterns cost you time.</source>
        <translation>勝つと、時間がかかっているパターンがここに表示されます。</translation>
    </message>
    <message>
        <source>Your costliest pattern is “{pattern}”, at {time} a win.</source>
        <translation>最も時間がかかるパターンは「{pattern}」で、1勝あたり{time}です。</translation>
    </message>
    <message>
        <source>↓ falling</source>
        <translation>↓ 減少</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>ほぼ同じ</translation>
    </message>
    <message>
        <source>↑ rising</source>
        <translation>↑ 増加</translation>
    </message>
    <message>
        <source>Dr&amp;ill “{pattern}”</source>
        <translation>「{pattern}」をドリル(&amp;I)</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <translation>キー設定(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <comment>a button</comment>
        <translation>キー設定(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>SetupBox</name>
    <message>
        <source>&amp;Options…</source>
        <translation>オプション(&amp;O)…</translation>
    </message>
    <message>
        <source>Mixed patterns</source>
        <translation>いろいろなパターン</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>旗なし</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drill Options</source>
        <translation>ドリルのオプション</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>パターン(&amp;P)：</translation>
    </message>
    <message>
        <source>No &amp;flags at the start</source>
        <translation>最初の旗なし(&amp;F)</translation>
    </message>
    <message>
        <source>Inside an &amp;Expert position</source>
        <translation>上級の局面の中で(&amp;E)</translation>
    </message>
    <message>
        <source>Cells of the &amp;size that I play at</source>
        <translation>ふだんのマスの大きさ(&amp;S)</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>いろいろ</translation>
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
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Practice and restarts are not counted.</source>
        <translation>練習とやり直しは数えません。</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>平均 3BV/s</translation>
    </message>
    <message>
        <source>All the 3BV that you solved, over all the seconds, in lost games too.</source>
        <translation>負けたゲームも含め、解いた3BVの合計を秒数の合計で割った値です。</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>このセッションの前の直近%Lnゲームです。</numerusform>
        </translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>今回</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>ふだん</translation>
    </message>
</context>
<context>
    <name>SittingsPage</name>
    <message>
        <source>A sitting ends after half an hour without a game. 3BV/s counts lost games.</source>
        <translation>30分プレイしないとセッションが終わります。3BV/sには負けたゲームも含みます。</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>ベストタイム</translation>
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
        <translation>{letters}のとなり</translation>
    </message>
    <message>
        <source>letter {letter}</source>
        <translation>文字 {letter}</translation>
    </message>
</context>
<context>
    <name>SlideShow</name>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次へ(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>閉じる(&amp;L)</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>ステップ {number}/{count}</translation>
    </message>
    <message>
        <source>Explai&amp;n more</source>
        <translation>さらに解説(&amp;N)</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation>{row}行、{column}列</translation>
    </message>
    <message>
        <source>{letter} (the {number} at {place})</source>
        <translation>{letter}（{place}の{number}）</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>地雷と確定</translation>
    </message>
    <message>
        <source>may be a mine</source>
        <translation>地雷かもしれない</translation>
    </message>
    <message>
        <source>known to be safe</source>
        <translation>安全と判明済み</translation>
    </message>
    <message>
        <source>known mine</source>
        <translation>判明済みの地雷</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>安全と仮定</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>地雷と仮定</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>cannot be right</source>
        <translation>矛盾</translation>
    </message>
    <message>
        <source>the cell that you opened</source>
        <translation>自分が開いたマス</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>自分の手</translation>
    </message>
    <message>
        <source>advised guess</source>
        <translation>おすすめの候補</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>最も安全な候補</translation>
    </message>
    <message>
        <source>would tell you nothing new</source>
        <translation>新しい手がかりなし</translation>
    </message>
    <message>
        <source>a 50/50 that cannot be avoided</source>
        <translation>避けられない二択</translation>
    </message>
    <message>
        <source>outlined, needs a guess</source>
        <translation>枠の中、運任せが必要</translation>
    </message>
    <message>
        <source>{place}: {mark}.</source>
        <translation>{place}: {mark}。</translation>
    </message>
</context>
<context>
    <name>SolverQuery</name>
    <message>
        <source>The solver stopped unexpectedly. Please try again.</source>
        <translation>解析が途中で止まりました。もう一度お試しください。</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Mut&amp;e</source>
        <translation>ミュート(&amp;E)</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>効果音(&amp;E)</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>効果音の音量</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>音楽(&amp;M)</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>音楽の音量</translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation>両方ミュート(&amp;U)</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation>Qt のマルチメディアライブラリを読み込めないため、音は出ません。</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>オーディオデバイスが見つからないため、音は出ません。</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>revealed mine</source>
        <translation>ヒントの地雷</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>未開</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>はてなマーク</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>hidden number</source>
        <translation>隠れた数字</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>爆発した地雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>端</translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation>最初に開いたマス</translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation>地雷の確率{number}%</translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation>{content}、{row}行、{column}列</translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation>上: {above}。左: {left}。右: {right}。下: {below}。</translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>{content}が%Ln個</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation>{row}行、{column}列から: {cells}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>旗が%Ln本多すぎます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>地雷は残り%Ln個。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>残り%Ln秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>%Ln秒経過。</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation>盤面、{size}</translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>%Lnマス開きました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation>旗を立てました。</translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation>はてなマークを付けました。</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>マークを外しました。</translation>
    </message>
    <message>
        <source>Defused! You had to guess, so you play on.</source>
        <translation>解除！運任せにするしかなかったので、そのまま続けられます。</translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>地雷を%Ln個踏みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>defused mine</source>
        <translation>解除された地雷</translation>
    </message>
    <message>
        <source>A flag at that number is wrong.</source>
        <translation>その数字の周りの旗が間違っています。</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>変化なし。</translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation>このマスには旗があります。先に外してください。</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>何も開きませんでした。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a spoken list</comment>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>Sprint</name>
    <message>
        <source>Sprint</source>
        <translation>スプリント</translation>
    </message>
</context>
<context>
    <name>SprintPage</name>
    <message>
        <source>&amp;Another sprint</source>
        <translation>もう一度(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>閉じる(&amp;L)</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>スプリント</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>%Ln問正解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>安全なマスを%Ln個開きましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>ベストスコア更新！</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>不正解</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>ベストスコア</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>これまでのベスト</translation>
    </message>
    <message>
        <source>✗ That cell was not certain.</source>
        <translation>✗ そのマスは確実ではありませんでした。</translation>
    </message>
    <message>
        <source>Solve as many as you can in a minute. A miss costs {seconds} s.</source>
        <translation>1分でできるだけ多く解きましょう。ミスは{seconds}秒のロスです。</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>There is no saved game to resume.</source>
        <translation>再開できるゲームがありません。</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>お待ちください…</translation>
    </message>
    <message>
        <source>&amp;Mods (extra rules)…</source>
        <translation>特別ルール(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Drills (puzzles)</source>
        <translation>ドリル(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>成績(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>設定(&amp;P)</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>地雷のないマスをすべて開きましょう。</translation>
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
        <translation>上級(&amp;X)</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>カスタム(&amp;U)…</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>{done} of {count} done. Next: {title}</source>
        <translation>{done}/{count} クリア。つぎ: {title}</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>Three short lessons are enough to begin.</source>
        <translation>みじかいレッスン3つで、はじめられます。</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>続きから(&amp;T)</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation>qtmines を起動できません。</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>成績(&amp;T)…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>確実な地雷</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>不要な運任せ</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>必要な運任せ</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>判定なし</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>中止</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>推移(&amp;P)</translation>
    </message>
    <message>
        <source>Rec&amp;ords</source>
        <translation>ベスト記録(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>履歴(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Sittings</source>
        <translation>セッション(&amp;S)</translation>
    </message>
    <message>
        <source>Lost &amp;time</source>
        <translation>時間のロス(&amp;T)</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>まとめ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>再生(&amp;W)</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>同じ盤面(&amp;B)</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>自分の名前…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>消去(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>振り返り(&amp;R)</translation>
    </message>
    <message>
        <source>R&amp;ace</source>
        <translation>レース(&amp;A)</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>履歴を書き出す</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV ファイル</translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation>履歴を書き出しました。</translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation>成績とリプレイをすべて消去しますか？</translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation>バックアップは残ります。</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>消去(&amp;L)</translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation>履歴を消去しました。バックアップの場所:</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>うまくいきませんでした。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won in {time}</source>
        <translation>{time}でクリア！</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>地雷を踏みました</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>ベストタイム！</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>{wins}勝中{rank}位、ベストとの差は {gap}</translation>
    </message>
    <message>
        <source>Your best flagless time!</source>
        <translation>旗なしのベストタイム！</translation>
    </message>
    <message>
        <source>Your best 3BV/s!</source>
        <translation>最高の3BV/s！</translation>
    </message>
    <message>
        <source>Your best efficiency!</source>
        <translation>最高の効率！</translation>
    </message>
    <message>
        <source>Your best time at 3BV {bbbv}!</source>
        <translation>3BV {bbbv}でのベストタイム！</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no best time.</source>
        <translation>助けを借りても勝ちは数えますが、ベストタイムにはなりません。</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>練習はベストタイムになりません</translation>
    </message>
    <message>
        <source>A game won by its first click sets no best time</source>
        <translation>最初のクリックでのクリアはベストタイムになりません</translation>
    </message>
    <message>
        <source>played on {date}</source>
        <translation>{date}にプレイ</translation>
    </message>
    <message>
        <source>no guess needed</source>
        <translation>この盤面は運任せが不要</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>地雷%Ln個を解除</numerusform>
        </translation>
    </message>
    <message>
        <source>Click anywhere to begin. The ringed cell opens first.</source>
        <translation>どこかをクリックすると始まります。最初に開くのは丸印のマスです。</translation>
    </message>
    <message>
        <source>A number tells how many mines touch its cell, corners too. Open every cell that is not a mine.</source>
        <translation>数字は、斜めも含めてそのマスに接する地雷の数です。地雷でないマスをすべて開きましょう。</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>助けあり</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Flag mode: a click places a flag. Switch it off to open cells.</source>
        <translation>旗モード: クリックで旗を立てます。マスを開くにはオフにします。</translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation>丸印は、最初に開いたマスです。</translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation>クリックでマスを開き、右クリックで地雷に旗を立てます。</translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation>残りは地雷だけです。全部に旗を立てればクリアです。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>地雷%Ln個を踏んだ</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win at {kind}!</source>
        <translation>{kind}で初勝利！</translation>
    </message>
    <message>
        <source>With help, it sets no best time.</source>
        <translation>助けありのため、ベストタイムにはなりません。</translation>
    </message>
    <message>
        <source>A new best time, by {gap}!</source>
        <translation>ベストタイムを {gap} 更新！</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <translation>ベストタイムは {time} です。</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>No games yet. Your wins and your best times will be here.</source>
        <translation>まだゲームがありません。勝ちとベストタイムがここに並びます。</translation>
    </message>
    <message>
        <source>Play a &amp;game</source>
        <translation>ゲームをする(&amp;G)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>連勝</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Days that you played</source>
        <translation>遊んだ日</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>ほかに練習 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>うち助けあり %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>without help</source>
        <translation>助けなし</translation>
    </message>
    <message>
        <source>Win without help to set one.</source>
        <translation>助けなしで勝つと記録されます。</translation>
    </message>
    <message>
        <source>Imported games are not counted on this page.</source>
        <translation>取り込んだゲームは、このページでは数えません。</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>まだなし</translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message>
        <source>The mean of this player’s recent wins. The thin bar shows it.</source>
        <translation>このプレイヤーの最近の勝ちの平均です。細いバーが表します。</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>このゲーム</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>ふだん</translation>
    </message>
</context>
<context>
    <name>TimeParts</name>
    <message>
        <source>Opening clicks</source>
        <translation>序盤のクリック</translation>
    </message>
    <message>
        <source>The quick, blind clicks with which the game began.</source>
        <translation>ゲームの始めの、すばやい当てずっぽうのクリックです。</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>テンポどおり</translation>
    </message>
    <message>
        <source>Your useful clicks, at your usual beat.</source>
        <translation>ふだんのテンポでの有効なクリックです。</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>The time for moving to a cell that is further away.</source>
        <translation>離れたマスへ動くための時間です。</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>迷い</translation>
    </message>
    <message>
        <source>All that a click took beyond your beat and its travel.</source>
        <translation>テンポと移動を超えてクリックにかかった時間です。</translation>
    </message>
    <message>
        <source>Extra clicks</source>
        <translation>余分なクリック</translation>
    </message>
    <message>
        <source>Clicks that solved no 3BV, and flags that no chord used.</source>
        <translation>3BVを進めなかったクリックと、まとめ開きに使わなかった旗です。</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>旗モード</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>サイドパネル</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>残りの地雷</translation>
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
        <translation>盤面またはリプレイを開く</translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation>盤面とリプレイ</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>「{name}」を開けません。</translation>
    </message>
    <message>
        <source>What you pasted cannot be used.</source>
        <translation>貼り付けた内容は使えません。</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>リプレイを保存</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Replays for other programs</source>
        <translation>ほかのソフト用のリプレイ</translation>
    </message>
    <message>
        <source>Boards for other programs</source>
        <translation>ほかのソフト用の盤面</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>リプレイを保存しました。</translation>
    </message>
    <message>
        <source>Your game still sets no best time.</source>
        <translation>それでも、このゲームはベストタイムになりません。</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation>「{name}」を保存できません。</translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation>盤面コードをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>It shows the mines, so your game sets no best time.</source>
        <translation>地雷の位置が分かるため、このゲームはベストタイムになりません。</translation>
    </message>
</context>
<context>
    <name>Trends</name>
    <message>
        <source>Time against 3BV</source>
        <translation>3BVとタイム</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>不要な運任せ（1ゲームあたり）</translation>
    </message>
    <message>
        <source>3BV {bbbv}</source>
        <translation>3BV {bbbv}</translation>
    </message>
    <message>
        <source>Wins: {count}. The line is the average of {span}.</source>
        <translation>勝ち: {count}。線は{span}回の平均です。</translation>
    </message>
    <message>
        <source>Games: {count}. The line is the average of {span}.</source>
        <translation>ゲーム数: {count}。線は{span}回の平均です。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>{date}: {value}</source>
        <translation>{date}: {value}</translation>
    </message>
    <message>
        <source>{date}: {value}, average {average}</source>
        <translation>{date}: {value}、平均 {average}</translation>
    </message>
    <message>
        <source>There are too few games for an average.</source>
        <translation>平均を出すにはゲームが少なすぎます。</translation>
    </message>
    <message>
        <source>It went from {first} to {last}. Its lowest was {low}, and its highest {high}.</source>
        <translation>{first}から{last}になりました。最低は{low}、最高は{high}です。</translation>
    </message>
    <message>
        <source>After six wins, you will see here whether you are getting faster.</source>
        <translation>6勝すると、速くなっているかどうかがここに表示されます。</translation>
    </message>
    <message>
        <source>No change: the last {count} wins average {time}, much like the {count} before.</source>
        <translation>横ばい: 直近{count}勝の平均は{time}で、その前の{count}勝とほぼ同じです。</translation>
    </message>
    <message>
        <source>Faster: the last {count} wins average {time}, {gap} less than the {count} before.</source>
        <translation>速くなりました: 直近{count}勝の平均は{time}で、その前の{count}勝より{gap}短いタイムです。</translation>
    </message>
    <message>
        <source>Slower: the last {count} wins average {time}, {gap} more than the {count} before.</source>
        <translation>遅くなりました: 直近{count}勝の平均は{time}で、その前の{count}勝より{gap}長いタイムです。</translation>
    </message>
</context>
<context>
    <name>WaitPage</name>
    <message>
        <source>C&amp;ancel</source>
        <translation>キャンセル(&amp;A)</translation>
    </message>
    <message>
        <source>Making a board without guessing…</source>
        <translation>運なしの盤面を作成中…</translation>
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
        <translation>上級</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>毎日の盤面</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Daily board of {date}</source>
        <translation>{date}の盤面</translation>
    </message>
    <message>
        <source>{mod} {seconds} s</source>
        <translation>{mod} {seconds}秒</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}、地雷%Ln個</numerusform>
        </translation>
    </message>
    <message>
        <source>safe first click</source>
        <translation>初手は安全</translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation>初手の保護なし</translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation>運なし</translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation>運なし（やさしい推理）</translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation>運なし（ふつうの推理）</translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation>運なし（難しい推理）</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>ベスト: {time}</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>標準サイズ(&amp;N)</translation>
    </message>
</context>
</TS>
