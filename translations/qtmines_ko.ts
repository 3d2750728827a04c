<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>About</name>
    <message>
        <source>About qtmines</source>
        <translation>qtmines 정보</translation>
    </message>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation>Qt {qt} 및 PySide6로 만든 지뢰찾기예요.</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>라이선스 고지</translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation>이 사본에는 다른 소프트웨어가 들어 있지 않아요. Python과 Qt에는 각각의 라이선스가 있어요.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>&amp;Analyse (Try Things on a Spare Board)</source>
        <translation>분석(다른 게임판에서 시험하기)(&amp;A)</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>This is help, so your game sets no best time.</source>
        <translation>도움을 받는 것이라서 이 게임은 최고 기록에 오르지 않아요.</translation>
    </message>
    <message>
        <source>This position does not say how many mines the board has. Enter the total.</source>
        <translation>이 국면에는 지뢰가 모두 몇 개인지 나와 있지 않아요. 전체 개수를 입력하세요.</translation>
    </message>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>논리로 안전한 칸 %Ln개를 찾을 수 있어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every covered cell is a mine.</source>
        <translation>닫힌 칸은 모두 지뢰예요.</translation>
    </message>
    <message>
        <source>{guess} has a star.</source>
        <translation>{guess}에 별이 있어요.</translation>
    </message>
    <message>
        <source>The numbers do not fit this total of mines.</source>
        <translation>숫자들이 전체 지뢰 수와 맞지 않아요.</translation>
    </message>
    <message>
        <source>The number at {place} contradicts the cells around it.</source>
        <translation>{place}의 숫자가 주변 칸과 맞지 않아요.</translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>&amp;Mines in all:</source>
        <translation>전체 지뢰 수(&amp;M):</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>설명(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>확률(&amp;P)</translation>
    </message>
    <message>
        <source>Play &amp;this board</source>
        <translation>이 게임판으로 플레이(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>되돌리기(&amp;U)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>닫기(&amp;L)</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. Drag to fill many.</source>
        <translation>칸을 클릭하거나 0~8을 입력해 숫자를 넣으세요. 우클릭하면 깃발을 꽂거나 칸을 닫아요. 끌면 여러 칸을 채워요.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>That game has been continued in another window, or cannot be read.</source>
        <translation>그 게임은 다른 창에서 이어서 했거나 읽을 수 없어요.</translation>
    </message>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation>저장된 게임에 문제가 있어요. 게임은 계속할 수 있어요.</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>일일 게임판</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>이전 달</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>다음 달</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>플레이(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>보기(&amp;W)</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>결과 복사(&amp;O)</translation>
    </message>
    <message>
        <source>★ won on the day   ☆ won later   × tried</source>
        <translation>★ 당일 승리   ☆ 나중에 승리   × 시도함</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{year}년 {month}</translation>
    </message>
    <message>
        <source>today</source>
        <translation>오늘</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%Ln day(s) in the last four weeks</source>
        <translation>
            <numerusform>최근 4주 동안 %Ln일</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Your speed over time</source>
        <translation>내 속도의 변화</translation>
    </message>
    <message>
        <source>Timeline. Left and Right go from mark to mark.</source>
        <translation>타임라인이에요. 왼쪽, 오른쪽 화살표로 표시 사이를 이동해요.</translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message>
        <source>This Is Me</source>
        <translation>내 이름 고르기</translation>
    </message>
    <message>
        <source>Tick your own names. Their games are then shown together with the ones played here, and drills are made from their mistakes.</source>
        <translation>내 이름에 체크하세요. 그 이름의 게임이 여기서 한 게임과 함께 나오고, 그 실수로 퍼즐을 만들어요.</translation>
    </message>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name} (%Ln게임)</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>이름 없음</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Hide the clock &amp;until the game ends</source>
        <translation>게임이 끝날 때까지 시계 숨기기(&amp;U)</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>설명(&amp;E)</translation>
    </message>
    <message>
        <source>Explain: a Step &amp;Back</source>
        <translation>설명: 한 단계 뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>지뢰 하나 보기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Probabilities (Chance of a Mine)</source>
        <translation>확률(지뢰일 가능성)(&amp;P)</translation>
    </message>
    <message>
        <source>No c&amp;oach while a best time is at stake</source>
        <translation>최고 기록이 걸린 게임에서는 코치 끄기(&amp;O)</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>지뢰를 이미 모두 찾았어요.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>먼저 칸을 하나 여세요. 그러면 지뢰를 보여 줄 수 있어요.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>On the board</source>
        <translation>게임판에서</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>{value}, usually {usual}</source>
        <translation>{value}, 평소 {usual}</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>&amp;Live Counters…</source>
        <translation>실시간 카운터(&amp;L)…</translation>
    </message>
</context>
<context>
    <name>CountersDialog</name>
    <message>
        <source>Live Counters</source>
        <translation>실시간 카운터</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>모든 게임에서</translation>
    </message>
    <message>
        <source>Only in practice and replays</source>
        <translation>연습과 리플레이에서만</translation>
    </message>
    <message>
        <source>The counters on the right would give away something about the mines.</source>
        <translation>오른쪽 카운터는 지뢰에 대한 단서가 될 수 있어요.</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>up next</source>
        <translation>다음 차례</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>레슨 {number}/{count}</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}.</source>
        <translation>자세한 내용은 {path}에 있어요.</translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation>자세한 내용을 {path}에 쓰지 못했어요.</translation>
    </message>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation>qtmines에 문제가 생겼어요. 게임은 계속할 수 있어요.</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Open the cell, or those around a number</source>
        <translation>칸 열기 또는 숫자 주변 열기</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>깃발 꽂기 또는 빼기</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>왼쪽으로 이동</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽으로 이동</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation>옆에 닫힌 칸이 있는 다음 숫자</translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation>옆에 닫힌 칸이 있는 이전 숫자</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>행의 처음</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>행의 끝</translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation>열의 맨 위</translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation>열의 맨 아래</translation>
    </message>
    <message>
        <source>Jump up</source>
        <translation>위로 건너뛰기</translation>
    </message>
    <message>
        <source>Jump down</source>
        <translation>아래로 건너뛰기</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>첫 칸</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>마지막 칸</translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation>칸으로 이동(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>사용자 지정 게임판</translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation>저장된 크기 선택</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation>선택 사항: 이 크기를 저장</translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation>저장된 크기(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>너비(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>높이(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>지뢰(&amp;M):</translation>
    </message>
    <message>
        <source>Difficulty:</source>
        <translation>난이도:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>이름(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>플레이(&amp;P)</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>아주 쉬움</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>아주 어려움</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>거의 운</translation>
    </message>
    <message>
        <source>No more mines fit</source>
        <translation>지뢰를 더 넣을 수 없어요</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Your result is copied. Paste it into a chat.</source>
        <translation>결과를 복사했어요. 채팅에 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>This win is no longer in your history.</source>
        <translation>이 승리는 이제 내역에 없어요.</translation>
    </message>
    <message>
        <source>Won later in {time}</source>
        <translation>나중에 {time} 만에 승리</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>{time} 만에 승리</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>아직 못 이김</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>아직 안 함</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>도움 받음</translation>
    </message>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>%Ln번 시도</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>연속: %Ln일</numerusform>
        </translation>
    </message>
    <message>
        <source>won later</source>
        <translation>나중에 승리</translation>
    </message>
    <message>
        <source>qtmines daily board {date}</source>
        <translation>qtmines 일일 게임판 {date}</translation>
    </message>
</context>
<context>
    <name>DailyBoards</name>
    <message>
        <source>Toda&amp;y’s Board</source>
        <translation>오늘의 게임판(&amp;Y)</translation>
    </message>
    <message>
        <source>Ca&amp;lendar of Daily Boards…</source>
        <translation>일일 게임판 달력(&amp;L)…</translation>
    </message>
</context>
<context>
    <name>DailyCards</name>
    <message>
        <source>There is none for this year.</source>
        <translation>올해 것은 없어요.</translation>
    </message>
    <message>
        <source>Toda&amp;y’s board</source>
        <translation>오늘의 게임판(&amp;Y)</translation>
    </message>
    <message>
        <source>Cal&amp;endar</source>
        <translation>달력(&amp;E)</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>지난 날짜</translation>
    </message>
</context>
<context>
    <name>DailyGame</name>
    <message>
        <source>You have won this board in {time}. That result stands.</source>
        <translation>이 게임판은 이미 {time} 만에 이겼어요. 그 결과가 그대로 남아요.</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>C&amp;opy result</source>
        <translation>결과 복사(&amp;O)</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>다시 하기(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>이유 보기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>보기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>복기(&amp;R)</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>달력(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>새 게임(&amp;N)</translation>
    </message>
    <message>
        <source>Your first win, in {time}, stays the day’s result.</source>
        <translation>첫 승리({time})가 그날의 결과로 남아요.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>%Ln번 만에 이겼어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days do not count towards your streak.</source>
        <translation>지난 날짜는 연속 기록에 들어가지 않아요.</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>%Ln일 연속이에요!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new day’s board is ready!</source>
        <translation>새 일일 게임판이 나왔어요!</translation>
    </message>
    <message>
        <source>Come back tomorrow!</source>
        <translation>내일 또 만나요!</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>&amp;Details for Experts</source>
        <translation>고수용 상세 정보(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Details for experts, all through the game</source>
        <translation>게임 곳곳에 고수용 상세 정보 표시(&amp;D)</translation>
    </message>
    <message>
        <source>Details are on.</source>
        <translation>상세 정보를 켰어요.</translation>
    </message>
    <message>
        <source>Details are off.</source>
        <translation>상세 정보를 껐어요.</translation>
    </message>
</context>
<context>
    <name>Dimming</name>
    <message>
        <source>Di&amp;m the numbers that have all their flags</source>
        <translation>깃발을 다 채운 숫자를 흐리게 표시(&amp;M)</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>From one of your own games</source>
        <translation>내가 한 게임에서 나온 퍼즐</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>보여 주기(&amp;S)</translation>
    </message>
    <message>
        <source>Ne&amp;xt drill</source>
        <translation>다음 퍼즐(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Another round</source>
        <translation>한 라운드 더(&amp;A)</translation>
    </message>
    <message>
        <source>Sp&amp;rint</source>
        <translation>스프린트(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>닫기(&amp;L)</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>퍼즐 {number}/{count}</translation>
    </message>
    <message>
        <source>Round complete</source>
        <translation>라운드 완료</translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>안전한 칸 %Ln개를 여세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>You solved {solved} of {count}.</source>
        <translation>{count}개 중 {solved}개를 풀었어요.</translation>
    </message>
    <message>
        <source>Drill {number} was right!</source>
        <translation>{number}번 퍼즐 정답!</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>정답률</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Time a drill</source>
        <translation>퍼즐당 시간</translation>
    </message>
</context>
<context>
    <name>DrillRound</name>
    <message>
        <source>Drills</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>This position has no safe cell that fits in a drill.</source>
        <translation>이 국면에는 퍼즐로 낼 만한 안전한 칸이 없어요.</translation>
    </message>
    <message>
        <source>The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell.</source>
        <translation>동그라미 친 칸은 지뢰일 확률이 {risk}였어요. ‘다음’을 눌러 안전한 칸을 보세요.</translation>
    </message>
    <message>
        <source>That is a mine. Press Next to see a safe cell.</source>
        <translation>그 칸은 지뢰예요. ‘다음’을 눌러 안전한 칸을 보세요.</translation>
    </message>
    <message>
        <source>&amp;End the round</source>
        <translation>라운드 끝내기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Skip the answer</source>
        <translation>풀이 건너뛰기(&amp;S)</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>틀림</translation>
    </message>
</context>
<context>
    <name>DrillStatistics</name>
    <message>
        <source>Drills by pattern</source>
        <translation>패턴별 퍼즐</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>그 이전</translation>
    </message>
    <message>
        <source>8 to 30 days ago</source>
        <translation>8~30일 전</translation>
    </message>
    <message>
        <source>1 to 7 days ago</source>
        <translation>1~7일 전</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>No drills yet. Try a round, from the Coach menu.</source>
        <translation>아직 푼 퍼즐이 없어요. ‘코치’ 메뉴에서 한 라운드 해 보세요.</translation>
    </message>
    <message>
        <source>The share that you solved, the mean time, and the number of drills.</source>
        <translation>정답률, 평균 시간, 퍼즐 수예요.</translation>
    </message>
</context>
<context>
    <name>Drilling</name>
    <message>
        <source>No drill could be made. Please try again.</source>
        <translation>퍼즐을 만들지 못했어요. 다시 해 보세요.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>잠시만요…</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>먼저 칸을 하나 여세요. 그러면 추리할 숫자가 생겨요.</translation>
    </message>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>‘공정’을 켜면 불가피한 찍기로는 지지 않아요.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>남은 닫힌 칸은 모두 지뢰예요. 모두 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Learn to &amp;play</source>
        <translation>게임 배우기(&amp;P)</translation>
    </message>
    <message>
        <source>Finding a safe cell</source>
        <translation>안전한 칸 찾기</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>안전한 수가 있어요. 찍지 않아도 돼요.</translation>
    </message>
    <message>
        <source>Your move: open a cell that is marked green.</source>
        <translation>내 차례: 초록색으로 표시된 칸을 여세요.</translation>
    </message>
    <message>
        <source>Finding a mine</source>
        <translation>지뢰 찾아내기</translation>
    </message>
    <message>
        <source>The numbers show another mine.</source>
        <translation>숫자를 보면 지뢰를 하나 더 알 수 있어요.</translation>
    </message>
    <message>
        <source>The numbers show where a mine is.</source>
        <translation>숫자를 보면 지뢰가 어디 있는지 알 수 있어요.</translation>
    </message>
    <message>
        <source>Your move: put a flag on a cell that is marked red.</source>
        <translation>내 차례: 빨간색으로 표시된 칸에 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>잘못된 깃발</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>깃발 하나가 분명히 안전한 칸에 꽂혀 있어요.</translation>
    </message>
    <message>
        <source>Your move: take the crossed flag off.</source>
        <translation>내 차례: X 표시된 깃발을 빼세요.</translation>
    </message>
    <message>
        <source>Try to find it, or go on to see where to look.</source>
        <translation>직접 찾아보거나, 다음으로 넘어가 어디를 볼지 알아보세요.</translation>
    </message>
    <message>
        <source>A right-click does that.</source>
        <translation>우클릭하면 돼요.</translation>
    </message>
    <message>
        <source>Find a &amp;safe cell instead</source>
        <translation>대신 안전한 칸 찾기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Suggest a guess</source>
        <translation>찍을 칸 추천(&amp;S)</translation>
    </message>
</context>
<context>
    <name>FairOffer</name>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>‘공정’을 켜면 불가피한 찍기로는 지지 않아요.</translation>
    </message>
    <message>
        <source>Play with F&amp;air</source>
        <translation>‘공정’ 켜고 플레이(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>리플레이 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board as Text</source>
        <translation>게임판을 텍스트로 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy This &amp;Board for a Friend</source>
        <translation>친구에게 보낼 게임판 복사(&amp;B)</translation>
    </message>
    <message>
        <source>P&amp;aste a Board or Challenge</source>
        <translation>게임판 또는 도전장 붙여넣기(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Kind of game</source>
        <translation>게임 종류</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>누구의 게임</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>기간</translation>
    </message>
    <message>
        <source>Only wins without &amp;flags</source>
        <translation>깃발 없는 승리만(&amp;F)</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>모든 종류</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>내 모든 게임</translation>
    </message>
    <message>
        <source>All imported games</source>
        <translation>가져온 모든 게임</translation>
    </message>
    <message>
        <source>Imported: {player}</source>
        <translation>가져옴: {player}</translation>
    </message>
    <message>
        <source>Imported, with no name</source>
        <translation>가져옴, 이름 없음</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>여기서 한 게임</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>전체 기간</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>최근 7일</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>최근 30일</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>지뢰찾기를 해요. 파일이나 게임 옵션을 주면 바로 게임판이 열려요.</translation>
    </message>
    <message>
        <source>a board to play, a replay to watch, or a position to analyse</source>
        <translation>플레이할 게임판, 볼 리플레이 또는 분석할 국면</translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation>표준 난이도</translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation>사용자 지정 크기(--mines와 함께)</translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation>지뢰 수(--size와 함께)</translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation>사용할 모드: {mods}</translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation>S초 뒤에 각 숫자 숨기기</translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation>S초가 지나면 패배</translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation>논리만으로 풀 수 있는 게임판</translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation>이 수로 첫 게임판 만들기</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation>저장된 게임 이어 하기</translation>
    </message>
    <message>
        <source>play today’s board</source>
        <translation>오늘의 게임판 플레이</translation>
    </message>
    <message>
        <source>race a replay on its own board</source>
        <translation>리플레이와 같은 게임판에서 경주</translation>
    </message>
    <message>
        <source>go on with the lessons</source>
        <translation>레슨 이어 하기</translation>
    </message>
    <message>
        <source>start a round of drills</source>
        <translation>퍼즐 라운드 시작</translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation>언어(예: en, de)</translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation>설정과 게임을 이 폴더에 저장</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>버전 표시</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>이 도움말 표시</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>&amp;New game</source>
        <translation>새 게임(&amp;N)</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>이 게임판 다시 하기(&amp;B)</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>난이도 변경(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>통계(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>시작 화면(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>계속하기(&amp;O)</translation>
    </message>
    <message>
        <source>Back t&amp;o the board</source>
        <translation>게임판으로 돌아가기(&amp;O)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>난이도 변경(&amp;D)</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>일시 정지(&amp;S)</translation>
    </message>
    <message>
        <source>Your last game is kept until you open a cell here.</source>
        <translation>여기서 칸을 열기 전까지는 지난 게임이 남아 있어요.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>되돌리기(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>확률(&amp;P)</translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation>지뢰 하나 보기(&amp;A)</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>설명(&amp;X)</translation>
    </message>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>‘숨김’에서는 숫자가 드러날 수 있어서 ‘설명’을 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>Stuck? Explain helps.</source>
        <translation>막혔나요? ‘설명’을 눌러 보세요.</translation>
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
        <translation>없음</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>불필요한 찍기</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>이름 없음</translation>
    </message>
    <message>
        <source>You, here</source>
        <translation>나(여기)</translation>
    </message>
    <message>
        <source>Opening loss</source>
        <translation>초반 패배</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>재시작</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>{result} (with help)</source>
        <translation>{result} (도움 받음)</translation>
    </message>
    <message>
        <source>{result} (practice)</source>
        <translation>{result} (연습)</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a Cell</source>
        <translation>칸으로 이동</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>행(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>열(&amp;C):</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>게임 방법(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>qtmines 정보(&amp;A)</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All results</source>
        <translation>모든 결과</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>재시작</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>도움 받음</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>이 필터에 맞는 게임이 없어요.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>내역</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Click a cell to open it. Open every cell that is not a mine to win.</source>
        <translation>칸을 클릭하면 열려요. 지뢰가 아닌 칸을 모두 열면 이겨요.</translation>
    </message>
    <message>
        <source>Four open cells, and the pointer on a covered one.</source>
        <translation>열린 칸 네 개와 닫힌 칸 위의 포인터.</translation>
    </message>
    <message>
        <source>A number says how many mines are in the eight cells around it.</source>
        <translation>숫자는 주변 여덟 칸에 지뢰가 몇 개 있는지 알려 줘요.</translation>
    </message>
    <message>
        <source>A 2, with two mines among the eight cells around it.</source>
        <translation>숫자 2와 주변 여덟 칸 속의 지뢰 두 개.</translation>
    </message>
    <message>
        <source>Found a mine? Right-click to put a flag on it.</source>
        <translation>지뢰를 찾았나요? 우클릭해서 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>A flag on the only covered cell, with a 1 on every side.</source>
        <translation>하나뿐인 닫힌 칸에 꽂힌 깃발과 그 둘레의 숫자 1.</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the other cells around it.</source>
        <translation>숫자만큼 깃발을 다 꽂았으면, 그 숫자를 클릭해 주변의 나머지 칸을 여세요.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain.</source>
        <translation>막히면 ‘설명’을 누르세요.</translation>
    </message>
    <message>
        <source>No right button? Press the flag above the board, and a click places a flag.</source>
        <translation>오른쪽 버튼이 없나요? 게임판 위쪽의 깃발을 누르면 클릭으로 깃발을 꽂을 수 있어요.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Files that were refused</source>
        <translation>거부된 파일</translation>
    </message>
    <message>
        <source>&amp;This is me…</source>
        <translation>내 이름 고르기(&amp;T)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}. Refused: {refused}.</source>
        <translation>추가: {added}. 이미 있음: {known}. 거부: {refused}.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>가져오기를 취소했어요.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>리플레이 폴더 가져오기</translation>
    </message>
    <message>
        <source>Add its games to your statistics?</source>
        <translation>이 게임들을 통계에 추가할까요?</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>“{name}”에 게임이 %Ln개 있어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>가져오기(&amp;I)</translation>
    </message>
    <message>
        <source>Add Games from Other Programs (&amp;Import)…</source>
        <translation>다른 프로그램의 게임 추가(가져오기)(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Esc to cancel.</source>
        <translation>“{command}”에 쓸 키를 누르세요. 취소하려면 Esc를 누르세요.</translation>
    </message>
    <message>
        <source>Use the Esc key</source>
        <translation>Esc 키 사용</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>no key</source>
        <translation>키 없음</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>프리셋(&amp;P):</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>명령과 키</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>변경(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation>내 변경 되돌리기(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation>키 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>키 없음(&amp;N)</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>화살표</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} 키는 이미 “{command}”에 쓰고 있어요.</translation>
    </message>
    <message>
        <source>Menus and buttons</source>
        <translation>메뉴와 버튼</translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation>대신 “{command}”에 쓸까요?</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>게임 배우기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Drills (Puzzles)</source>
        <translation>퍼즐(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Sprint (Drills for a Minute)</source>
        <translation>스프린트(1분 퍼즐)(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <comment>a tab</comment>
        <translation>퍼즐(&amp;D)</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>&amp;Play a game</source>
        <translation>게임 하기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>다음 레슨(&amp;N)</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>설명(&amp;X)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>닫기(&amp;L)</translation>
    </message>
    <message>
        <source>You have finished every lesson!</source>
        <translation>레슨을 모두 마쳤어요!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>다음: {title}</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Learn to play</source>
        <translation>게임 배우기</translation>
    </message>
    <message>
        <source>Start with the ringed cell.</source>
        <translation>동그라미 친 칸부터 시작하세요.</translation>
    </message>
    <message>
        <source>That cell may be safe, so do not flag it yet. Try another.</source>
        <translation>그 칸은 안전할 수도 있으니 아직 깃발을 꽂지 마세요. 다른 칸을 골라 보세요.</translation>
    </message>
    <message>
        <source>That cell may hide a mine. Nothing is lost: try another.</source>
        <translation>그 칸에는 지뢰가 있을 수도 있어요. 괜찮아요. 다른 칸을 골라 보세요.</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>그 칸은 안전해요</translation>
    </message>
    <message>
        <source>Nothing is lost. Open it, or press Next to see why.</source>
        <translation>괜찮아요. 그 칸을 열거나 ‘다음’을 눌러 이유를 보세요.</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>그 칸은 지뢰예요</translation>
    </message>
    <message>
        <source>Nothing is lost. Flag it, or press Next to see why.</source>
        <translation>괜찮아요. 깃발을 꽂거나 ‘다음’을 눌러 이유를 보세요.</translation>
    </message>
    <message>
        <source>What a number means</source>
        <translation>숫자의 뜻</translation>
    </message>
    <message>
        <source>You opened every cell but the mine, and that is how you win!</source>
        <translation>지뢰만 빼고 모든 칸을 열었어요. 이렇게 하면 이겨요!</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>Flags help you remember where the mines are.</source>
        <translation>깃발은 지뢰가 어디 있는지 기억하게 도와줘요.</translation>
    </message>
    <message>
        <source>Finding safe cells</source>
        <translation>안전한 칸 찾기</translation>
    </message>
    <message>
        <source>Now you can play a real game: the first cell is always safe, so start anywhere!</source>
        <translation>이제 실제 게임을 할 수 있어요. 첫 칸은 늘 안전하니 아무 데서나 시작하세요!</translation>
    </message>
    <message>
        <source>Open many at once</source>
        <translation>한꺼번에 열기</translation>
    </message>
    <message>
        <source>That is quick, but only safe when your flags are right.</source>
        <translation>빠른 방법이지만, 깃발이 맞을 때만 안전해요.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 패턴</translation>
    </message>
    <message>
        <source>With two 1s that start at an edge, the third cell is safe.</source>
        <translation>가장자리부터 1이 두 개 이어지면 세 번째 칸은 안전해요.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 패턴</translation>
    </message>
    <message>
        <source>Past the 2 is a mine, and past the 1 is a safe cell.</source>
        <translation>2 너머는 지뢰이고, 1 너머는 안전한 칸이에요.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 패턴</translation>
    </message>
    <message>
        <source>In 1-2-1, the mines are by the 1s.</source>
        <translation>1-2-1에서는 지뢰가 1 옆에 있어요.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 패턴</translation>
    </message>
    <message>
        <source>In 1-2-2-1, the mines are by the 2s.</source>
        <translation>1-2-2-1에서는 지뢰가 2 옆에 있어요.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>변장한 패턴</translation>
    </message>
    <message>
        <source>Big numbers often hide small patterns.</source>
        <translation>큰 숫자 속에는 작은 패턴이 자주 숨어 있어요.</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>지뢰 세기</translation>
    </message>
    <message>
        <source>Near the end, look at the counter before you guess.</source>
        <translation>막바지에는 찍기 전에 남은 지뢰 수를 보세요.</translation>
    </message>
    <message>
        <source>How to guess</source>
        <translation>잘 찍는 법</translation>
    </message>
    <message>
        <source>In a real game even a good guess can lose, so guess only when you must.</source>
        <translation>실제 게임에서는 잘 찍어도 질 수 있어요. 꼭 필요할 때만 찍으세요.</translation>
    </message>
    <message>
        <source>{a} has its flag, so click the number {a} to open all the green cells at once.</source>
        <translation>{a}의 깃발은 다 꽂혀 있어요. {a} 숫자를 클릭해 초록색 칸을 한꺼번에 여세요.</translation>
    </message>
    <message>
        <source>{a} has its flag, so middle-click the number {a} to open all the green cells at once.</source>
        <translation>{a}의 깃발은 다 꽂혀 있어요. {a} 숫자를 가운데 버튼으로 클릭해 초록색 칸을 한꺼번에 여세요.</translation>
    </message>
    <message>
        <source>A mine is a hidden bomb, and you lose if you open it: start with the safe cell in the ring.</source>
        <translation>지뢰는 숨어 있는 폭탄이고, 열면 져요. 동그라미 안의 안전한 칸부터 여세요.</translation>
    </message>
    <message>
        <source>A number counts the mines next to it, so one red cell around {a} is a mine. This board has only one mine, so the green cells are safe: open one.</source>
        <translation>숫자는 바로 옆 지뢰의 개수예요. 그러니 {a} 주변의 빨간색 칸 중 하나가 지뢰예요. 이 게임판에는 지뢰가 하나뿐이라 초록색 칸은 안전해요. 하나 열어 보세요.</translation>
    </message>
    <message>
        <source>Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is the mine: open the green cell.</source>
        <translation>빈칸 옆에는 지뢰가 없어요. {a}의 1에 닿은 닫힌 칸은 하나뿐이니 그 칸이 지뢰예요. 초록색 칸을 여세요.</translation>
    </message>
    <message>
        <source>The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.</source>
        <translation>{a}의 1에 닿은 닫힌 칸은 하나뿐이니 그 칸이 지뢰예요. 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>The 2 at {a} touches just two covered cells, so put a flag on both.</source>
        <translation>{a}의 2에 닿은 닫힌 칸은 둘뿐이니 두 칸 모두 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>The 2 at {a} needs one more flag.</source>
        <translation>{a}의 2에는 깃발이 하나 더 필요해요.</translation>
    </message>
    <message>
        <source>The 1 at {a} already touches its one mine, so the green cells are safe: open one.</source>
        <translation>{a}의 1은 이미 지뢰 하나에 닿아 있으니 초록색 칸은 안전해요. 하나 열어 보세요.</translation>
    </message>
    <message>
        <source>Good! Keep going: flag each mine that you find, and open each safe cell.</source>
        <translation>잘했어요! 계속해서 찾은 지뢰에는 깃발을 꽂고, 안전한 칸은 여세요.</translation>
    </message>
    <message>
        <source>The mine of {a} touches {b} too, and {b} needs only one: open the cell that only {b} touches.</source>
        <translation>{a}의 지뢰는 {b}에도 닿아 있고, {b}에는 하나만 필요해요. {b}에만 닿은 칸을 여세요.</translation>
    </message>
    <message>
        <source>{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} touches.</source>
        <translation>{b}에는 지뢰가 두 개 필요한데, {a} 옆에는 하나만 들어가요. {b}에만 닿은 칸에 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>The other mine of {b} is in the shared cells, so open the cell that only {a} touches.</source>
        <translation>{b}의 다른 지뢰는 겹치는 칸에 있으니 {a}에만 닿은 칸을 여세요.</translation>
    </message>
    <message>
        <source>It works from the other side too: flag the cell that {b} touches and {a} does not.</source>
        <translation>반대쪽에서도 똑같아요. {b}에는 닿고 {a}에는 닿지 않는 칸에 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>The cell above the 2 is safe, so open it and the other safe cells.</source>
        <translation>2 위의 칸은 안전해요. 그 칸과 나머지 안전한 칸을 여세요.</translation>
    </message>
    <message>
        <source>{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell above {a} or {c}.</source>
        <translation>{a}, {b}, {c}에 깃발이 하나씩 있으니 아직 1-2-1이 필요해요. {a} 또는 {c} 위의 칸에 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Look above the board: one mine is left. {a} and {b} both need it, so flag the cell that they share.</source>
        <translation>게임판 위쪽을 보세요. 지뢰가 하나 남았어요. {a}, {b} 모두 그 지뢰가 필요하니 겹치는 칸에 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Now no mine is left, so open all the other cells.</source>
        <translation>이제 남은 지뢰가 없으니 나머지 칸을 모두 여세요.</translation>
    </message>
    <message>
        <source>No cell is sure. The mine of {a} has five places to hide, and the mine of {b} has only three: guess next to {a}.</source>
        <translation>확실한 칸이 없어요. {a}의 지뢰가 숨을 곳은 다섯 군데, {b}의 지뢰가 숨을 곳은 세 군데뿐이에요. {a} 옆을 찍으세요.</translation>
    </message>
    <message>
        <source>Good! Now open all the other safe cells.</source>
        <translation>잘했어요! 이제 나머지 안전한 칸을 모두 여세요.</translation>
    </message>
    <message>
        <source>click</source>
        <translation>클릭</translation>
    </message>
    <message>
        <source>switch flag mode off, and click</source>
        <translation>깃발 모드를 끄고 클릭</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>우클릭</translation>
    </message>
    <message>
        <source>middle-click</source>
        <translation>가운데 버튼 클릭</translation>
    </message>
    <message>
        <source>{mouse}, or press {key}</source>
        <translation>{mouse} 또는 {key} 키</translation>
    </message>
    <message>
        <source>To open a cell: {how}.</source>
        <translation>칸을 열려면: {how}.</translation>
    </message>
    <message>
        <source>To flag a cell: {how}.</source>
        <translation>깃발을 꽂으려면: {how}.</translation>
    </message>
    <message>
        <source>To take a flag off, do the same again.</source>
        <translation>깃발을 빼려면 한 번 더 똑같이 하세요.</translation>
    </message>
    <message>
        <source>To open all around a number: {how}.</source>
        <translation>숫자 주변을 모두 열려면: {how}.</translation>
    </message>
    <message>
        <source>To move from cell to cell: {keys}.</source>
        <translation>칸 사이를 이동하려면: {keys}.</translation>
    </message>
    <message>
        <source>The arrow keys move from cell to cell.</source>
        <translation>화살표 키로 칸 사이를 이동해요.</translation>
    </message>
</context>
<context>
    <name>LooksRows</name>
    <message>
        <source>&amp;Theme:</source>
        <translation>테마(&amp;T):</translation>
    </message>
    <message>
        <source>Choose a &amp;picture…</source>
        <translation>그림 선택(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation>배경(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>언어(&amp;L):</translation>
    </message>
    <message>
        <source>Translated by an AI, so it may have mistakes.</source>
        <translation>AI가 번역해서 틀린 곳이 있을 수 있어요.</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>애니메이션(&amp;A)</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>시스템에 맞춰 밝게 또는 어둡게</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>고대비</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>깊은 바다</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>항구</translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation>바다 지도</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>내 그림</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>시스템과 같게</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>그림 선택</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation>“{name}” 파일을 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation>Qt가 읽을 수 있는 그림이 아니에요.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit (Your Game Is Saved)</source>
        <translation>끝내기(게임은 저장돼요)(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>최소화</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>창 닫기</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>깃발 없이 이 게임판을 푸는 데 필요한 최소 클릭 수예요.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how much of the board’s 3BV you cleared a second.</source>
        <translation>내 속도예요. 1초에 3BV를 얼마나 풀었는지 나타내요.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>효율</translation>
    </message>
    <message>
        <source>The 3BV that you cleared, for each of your clicks. Higher is better.</source>
        <translation>클릭 한 번마다 푼 3BV예요. 높을수록 좋아요.</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>푼 3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>클릭 수</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>초당 클릭 수</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords.</source>
        <translation>깃발과 주변 열기로 이 게임판을 푸는 데 필요한 대략의 최소 클릭 수예요.</translation>
    </message>
    <message>
        <source>Clicks/ZiNi</source>
        <translation>클릭/ZiNi</translation>
    </message>
    <message>
        <source>Your clicks for each one that ZiNi needs. Lower is better.</source>
        <translation>ZiNi의 클릭 한 번마다 내가 한 클릭 수예요. 낮을수록 좋아요.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score from time and 3BV that compares the difficulties. Higher is better.</source>
        <translation>시간과 3BV로 매긴 점수로, 난이도끼리 비교할 수 있어요. 높을수록 좋아요.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your 3BV/s. Lower is better.</source>
        <translation>시간을 3BV/s로 나눈 값이에요. 낮을수록 좋아요.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>이동 거리</translation>
    </message>
    <message>
        <source>How far the pointer went, in cells.</source>
        <translation>포인터가 움직인 거리를 칸 수로 나타내요.</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>깃발 없음</translation>
    </message>
    <message>
        <source>Whether you played without placing a flag.</source>
        <translation>깃발을 하나도 꽂지 않고 했는지 나타내요.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>좌클릭</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>우클릭</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>주변 열기</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>헛클릭</translation>
    </message>
    <message>
        <source>Clicks that changed nothing, and flags that were removed again.</source>
        <translation>아무것도 바꾸지 못한 클릭과 다시 뺀 깃발이에요.</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>예상 시간</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>이 속도로 게임판을 다 풀었다면 걸렸을 시간이에요.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>게임(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>코치(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
</context>
<context>
    <name>ModChips</name>
    <message>
        <source>No guessing</source>
        <translation>찍기 없음</translation>
    </message>
    <message>
        <source>Turn off: {mod}</source>
        <translation>끄기: {mod}</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hi&amp;dden</source>
        <translation>숨김(&amp;D)</translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation>숫자가 사라져요</translation>
    </message>
    <message>
        <source>&amp;Fewer mines</source>
        <translation>지뢰 적게(&amp;F)</translation>
    </message>
    <message>
        <source>A quarter fewer</source>
        <translation>4분의 1 적게</translation>
    </message>
    <message>
        <source>Mo&amp;re mines</source>
        <translation>지뢰 많게(&amp;R)</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>4분의 1 많게</translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation>시간 제한(&amp;M)</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>시간이 다 되기 전에 이기세요</translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation>무적(&amp;O)</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>지뢰를 밟아도 끝나지 않아요</translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation>모두 깃발(&amp;L)</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>모든 지뢰에 깃발을 꽂아야 이겨요</translation>
    </message>
    <message>
        <source>F&amp;air</source>
        <translation>공정(&amp;A)</translation>
    </message>
    <message>
        <source>A guess you have to make never loses</source>
        <translation>불가피한 찍기로는 지지 않아요</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>모드</translation>
    </message>
    <message>
        <source>&amp;No guessing</source>
        <translation>찍기 없음(&amp;N)</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>논리만으로 충분해요</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>진행 중인 게임은 시작할 때의 모드를 그대로 써요.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>모든 논리</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>쉬운 논리</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>보통 논리</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>어려운 논리</translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation>필요한 논리</translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation>쉬움: 한 번에 숫자 하나.
보통: 숫자 둘을 함께.
어려움: 그보다 많이.</translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation>숫자가 사라질 때까지의 시간(초)</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>제한 시간(초)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation>‘자동’은 지뢰 하나에 약 6초를 줘요.</translation>
    </message>
    <message>
        <source> s</source>
        <translation>초</translation>
    </message>
</context>
<context>
    <name>Mouse</name>
    <message>
        <source>&amp;Flag Mode (Clicks Place Flags)</source>
        <translation>깃발 모드(클릭으로 깃발 꽂기)(&amp;F)</translation>
    </message>
    <message>
        <source>A left &amp;click on a number opens the cells around it</source>
        <translation>숫자를 좌클릭하면 주변 칸 열기(&amp;C)</translation>
    </message>
    <message>
        <source>A click on a number flags neigh&amp;bours that must all be mines</source>
        <translation>숫자를 클릭했을 때 주변이 모두 지뢰면 깃발 꽂기(&amp;B)</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>물음표 사용(&amp;Q)</translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation>마우스를 길게 누르면 깃발 꽂기(&amp;L)</translation>
    </message>
    <message>
        <source>Flag mode is on.</source>
        <translation>깃발 모드를 켰어요.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>깃발 모드를 껐어요.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation>주변 칸 읽기(&amp;B)</translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation>행 읽기(&amp;R)</translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation>지뢰 수와 시간 읽기(&amp;T)</translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation>메시지 읽기(&amp;M)</translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation>화면 낭독기(&amp;R):</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>간단히</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>자세히</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>왼쪽 끝.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>오른쪽 끝.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>위쪽 끝.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>아래쪽 끝.</translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation>옆에 닫힌 칸이 있는 다른 숫자가 없어요.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>끝.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>&amp;New Game</source>
        <translation>새 게임(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>이 게임판 다시 하기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>되돌리기(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>초급(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>중급(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>고급(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>사용자 지정(&amp;C)…</translation>
    </message>
    <message>
        <source>Mo&amp;ds (Extra Rules)…</source>
        <translation>모드(추가 규칙)(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation>첫 클릭(&amp;F):</translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation>항상 넓게 열림</translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation>절대 지뢰가 아님</translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation>지뢰일 수도 있음</translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation>찍기 없는 게임판을 만들지 못했어요.</translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation>무작위 게임판으로 플레이(&amp;R)</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>지뢰 %Ln개로 플레이</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>이런 게임판은 최대 %Ln칸까지 만들 수 있어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation>이 크기의 게임판에는 지뢰가 너무 많아요.</translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation>이 크기에서는 고른 논리가 필요한 게임판을 찾지 못했어요.</translation>
    </message>
</context>
<context>
    <name>OrdinaryResult</name>
    <message>
        <source>&amp;New game</source>
        <translation>새 게임(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>보기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>복기(&amp;R)</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>다시 하기(&amp;Y)</translation>
    </message>
    <message>
        <source>Rac&amp;e</source>
        <translation>경주(&amp;E)</translation>
    </message>
    <message>
        <source>Drill &amp;this</source>
        <translation>퍼즐로 풀기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>되돌리기(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>이유 보기(&amp;S)</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>난이도 변경(&amp;D)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview map</source>
        <translation>미니맵</translation>
    </message>
    <message>
        <source>{share} cleared</source>
        <translation>{share} 완료</translation>
    </message>
    <message>
        <source>Overview map, {share} cleared</source>
        <translation>미니맵, {share} 완료</translation>
    </message>
    <message>
        <source>The arrow keys move the view.</source>
        <translation>화살표 키로 화면을 옮겨요.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>게임 수</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>승률</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>평균 시간</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>평균 3BV/s</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>최고 3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>효율</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>게임당 불필요한 찍기</translation>
    </message>
    <message>
        <source>Opening losses</source>
        <translation>초반 패배</translation>
    </message>
    <message>
        <source>Restarts, not counted</source>
        <translation>재시작(집계 제외)</translation>
    </message>
    <message>
        <source>Needless guesses are still being counted.</source>
        <translation>불필요한 찍기를 아직 세는 중이에요.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>진 이유</translation>
    </message>
    <message>
        <source>Measure to plot</source>
        <translation>그래프로 볼 항목</translation>
    </message>
    <message>
        <source>Games with help set no times and no win rate.</source>
        <translation>도움 받은 게임은 시간 기록과 승률에 들어가지 않아요.</translation>
    </message>
    <message>
        <source>No game counts here. Practice and restarts do not.</source>
        <translation>여기에 집계할 게임이 없어요. 연습과 재시작은 세지 않아요.</translation>
    </message>
    <message>
        <source>Choose one kind of game to compare its times.</source>
        <translation>시간을 비교하려면 게임 종류를 하나 고르세요.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>최근 {count}게임</translation>
    </message>
    <message>
        <source>Won: {won}  ·  With help: {helped}  ·  Without flags: {flagless}</source>
        <translation>승리: {won}  ·  도움 받음: {helped}  ·  깃발 없음: {flagless}</translation>
    </message>
    <message>
        <source>Current streak: {streak}  ·  Longest: {longest}</source>
        <translation>현재 연속: {streak}  ·  최장: {longest}</translation>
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
        <translation>하던 게임은 남아 있어요. ‘되돌리기’로 다시 불러올 수 있어요.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>잠시만요…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>사이드 패널(&amp;P)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>&amp;Pause</source>
        <translation>일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>In-Game Menu</source>
        <translation>게임 중 메뉴</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>시작 화면(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>시작 화면 건너뛰기(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Replay</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Playing.</source>
        <translation>재생 중.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>You won</source>
        <translation>이겼어요</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>졌어요</translation>
    </message>
    <message>
        <source>The move has been taken back. This game sets no best time.</source>
        <translation>한 수를 되돌렸어요. 이 게임은 최고 기록에 오르지 않아요.</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot: {measure}</source>
        <translation>그래프: {measure}</translation>
    </message>
    <message>
        <source>Left and Right choose a game, and Enter opens it.</source>
        <translation>왼쪽, 오른쪽 화살표로 게임을 고르고 Enter로 열어요.</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>아직 그릴 내용이 없어요.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}초</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>접근성</translation>
    </message>
</context>
<context>
    <name>Probabilities</name>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation>칸을 하나 열면 확률이 나타나요.</translation>
    </message>
    <message>
        <source>Probabilities are on.</source>
        <translation>확률을 켰어요.</translation>
    </message>
    <message>
        <source>Probabilities are off.</source>
        <translation>확률을 껐어요.</translation>
    </message>
    <message>
        <source>Just before the fatal move.</source>
        <translation>지뢰를 밟기 직전이에요.</translation>
    </message>
    <message>
        <source>Cells far from the numbers: {figure}% chance of a mine.</source>
        <translation>숫자에서 먼 칸: 지뢰일 확률 {figure}%.</translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation>이 국면은 너무 복잡해서 정확히 셀 수 없어요. ~ 표시는 어림값이에요.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation>알 수 없는 인수예요: “{argument}”. --help를 보세요.</translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation>{flag} 값이 없거나 쓸 수 없는 값이에요. --help를 보세요.</translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation>{flag} 옵션에는 {other} 옵션도 필요해요.</translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation>{flag} 옵션과 {other} 옵션은 함께 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation>{flag} 옵션은 지뢰가 이미 놓인 게임판에는 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation>이 게임판 코드는 더 새로운 버전의 qtmines에서 만든 거예요.</translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation>“{symbol}” 기호는 게임판 코드에 들어갈 수 없어요.</translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation>게임판 코드가 잘못 입력되었거나 잘렸어요. 체크섬이 맞지 않아요.</translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation>이 게임판 코드는 코드에 적힌 게임판과 맞지 않아요.</translation>
    </message>
    <message>
        <source>This challenge is from a newer version of qtmines.</source>
        <translation>이 도전장은 더 새로운 버전의 qtmines에서 만든 거예요.</translation>
    </message>
    <message>
        <source>This challenge is mistyped or cut short. Copy the whole of it again.</source>
        <translation>도전장이 잘못 입력되었거나 잘렸어요. 전체를 다시 복사하세요.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>그런 파일이 없어요.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>파일이 아니라 폴더나 장치예요.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>파일을 읽을 수 없어요: {reason}.</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>파일을 쓸 수 없어요: {reason}.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>파일이 너무 커요. 최대 {limit}MB예요.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>파일이 비어 있어요.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>파일이 중간에 잘렸어요.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>파일이 손상되었어요.</translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation>{format} 형식의 파일이 아니에요.</translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation>{format} 형식의 {version} 버전은 지원하지 않아요.</translation>
    </message>
    <message>
        <source>{format} cannot hold a board with a side over 255.</source>
        <translation>{format}에는 한 변이 255칸을 넘는 게임판을 담을 수 없어요.</translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation>있을 수 없는 게임판이에요. 지뢰가 게임판 밖에 있거나 다른 지뢰와 겹쳐요.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game with mods: {mods}.</source>
        <translation>EVF에는 모드를 쓴 게임을 담을 수 없어요: {mods}.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game in which the coach revealed a mine.</source>
        <translation>EVF에는 코치가 지뢰를 보여 준 게임을 담을 수 없어요.</translation>
    </message>
    <message>
        <source>The file has too many games: the limit is {limit}.</source>
        <translation>파일에 게임이 너무 많아요. 최대 {limit}개예요.</translation>
    </message>
    <message>
        <source>There is no game in this file.</source>
        <translation>이 파일에는 게임이 없어요.</translation>
    </message>
    <message>
        <source>This board link is mistyped or cut short: its mines do not fit its size.</source>
        <translation>게임판 링크가 잘못 입력되었거나 잘렸어요. 지뢰가 크기와 맞지 않아요.</translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation>이 게임은 qtmines가 재현할 수 없는 “{mode}” 방식으로 한 게임이에요.</translation>
    </message>
    <message>
        <source>This list of rows is cut short or mistyped.</source>
        <translation>이 행 목록은 잘렸거나 잘못 입력되었어요.</translation>
    </message>
    <message>
        <source>The board is too large: the limit is {limit}×{limit}.</source>
        <translation>게임판이 너무 커요. 최대 {limit}×{limit}칸이에요.</translation>
    </message>
    <message>
        <source>This board has neither a [view] nor a [real] section.</source>
        <translation>이 게임판에는 [view] 섹션도 [real] 섹션도 없어요.</translation>
    </message>
    <message>
        <source>The board should have {expected} rows, but has {found}.</source>
        <translation>게임판은 {expected}행이어야 하는데 {found}행이에요.</translation>
    </message>
    <message>
        <source>Row {row} should have {expected} cells, but has {found}.</source>
        <translation>{row}행은 {expected}칸이어야 하는데 {found}칸이에요.</translation>
    </message>
    <message>
        <source>Row {row}: “{symbol}” is not a cell.</source>
        <translation>{row}행: “{symbol}” 기호는 칸이 아니에요.</translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation>리플레이가 너무 길어요. 이벤트는 최대 {limit}개예요.</translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation>리플레이가 파일에 적힌 대로 진행되지 않아요. 손상되었거나 규칙이 달라요.</translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation>이 리플레이는 잘렸거나 손상되었어요.</translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation>qtmines가 아는 리플레이가 아니에요.</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation>이 리플레이는 더 새로운 버전의 qtmines에서 만든 거예요.</translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation>리플레이가 손상되었어요. “{field}” 항목이 없거나 잘못되었어요.</translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation>리플레이가 아니라, 아무 수도 두지 않은 게임판이에요.</translation>
    </message>
    <message>
        <source>This is not a replay of a known format.</source>
        <translation>알려진 형식의 리플레이가 아니에요.</translation>
    </message>
    <message>
        <source>This file is a set of games. Import it, and then choose one from the history.</source>
        <translation>이 파일은 게임 모음이에요. 가져온 다음 내역에서 하나를 고르세요.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because its mines moved in play.</source>
        <translation>게임 중에 지뢰가 옮겨져서 이 게임과는 경주할 수 없어요.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because no safe cell was opened in it.</source>
        <translation>안전한 칸을 하나도 열지 않은 게임이라 경주할 수 없어요.</translation>
    </message>
    <message>
        <source>The name must end in one of these: {suffixes}</source>
        <translation>이름은 다음 중 하나로 끝나야 해요: {suffixes}</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation>이 파일에는 게임판이나 리플레이가 아닌 이진 데이터가 들어 있어요.</translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation>이 텍스트에는 게임판이 없어요. 행은 다음 기호로 써요: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation>{line}번째 줄: “{symbol}” 기호는 칸이 아니에요. 행은 다음 기호로 써요: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation>{line}번째 줄: 이 행은 {found}칸인데, {first}번째 줄은 {expected}칸이에요.</translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation>{line}번째 줄: 행이 {limit}칸보다 길어요.</translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation>{line}번째 줄: 게임판이 {limit}행을 넘어요.</translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation>이것은 지뢰 위치가 나와 있지 않은 국면이에요. 배치도에서는 지뢰를 * 기호로, 안전한 칸을 . 기호로 써요.</translation>
    </message>
    <message>
        <source>Line {line}: the total of mines needs a whole number, like “mines: 99”.</source>
        <translation>{line}번째 줄: 전체 지뢰 수는 “mines: 99”처럼 정수로 써야 해요.</translation>
    </message>
    <message>
        <source>Line {line}: a second total of mines, after line {first}. A file has one position.</source>
        <translation>{line}번째 줄: {first}번째 줄에 이어 전체 지뢰 수가 또 나와요. 파일 하나에는 국면이 하나만 들어가요.</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation>크기가 아니에요: “{text}”. 30x16처럼 쓰세요.</translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation>{width}×{height} 크기는 만들 수 없어요. 각 변은 1~{limit}칸이고, 전체는 두 칸 이상이어야 해요.</translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation>{width}×{height}칸의 지뢰 수는 {mines}개가 아니라 1~{limit}개여야 해요.</translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation>{name}에는 정수가 필요해요. 입력한 값: “{text}”.</translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation>{name} 값은 {low}~{high} 사이여야 해요. 입력한 값: {number}.</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation>{name} 값은 {choices} 중 하나여야 해요. 입력한 값: “{text}”.</translation>
    </message>
    <message>
        <source>There is no daily board for {day}: the years are {first} to {last}.</source>
        <translation>{day}의 일일 게임판은 없어요. {first}년부터 {last}년까지만 있어요.</translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation>{mod} 모드와 {other} 모드는 함께 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} 파일이 손상되었어요.</translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation>저장된 게임 파일이 손상되었어요. {path}에 따로 보관했어요.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation>{path} 파일은 더 새로운 버전의 qtmines에서 만든 것이라 그대로 두었어요.</translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation>{path}에 게임을 저장할 수 없어요: {reason}.</translation>
    </message>
    <message>
        <source>No cell was opened in this game.</source>
        <translation>이 게임에서는 칸을 하나도 열지 않았어요.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>폴더를 읽을 수 없어요: {reason}.</translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation>이 게임의 수순이 손상되었거나 지워졌어요.</translation>
    </message>
    <message>
        <source>A game could not be saved: {cause}</source>
        <translation>게임을 저장하지 못했어요: {cause}</translation>
    </message>
    <message>
        <source>The import stopped unexpectedly.</source>
        <translation>가져오기가 갑자기 멈췄어요.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation>창을 열 디스플레이가 없어요. 데스크톱에서 게임을 시작하세요.</translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation>Qt가 이 디스플레이에 창을 열 수 없어요: {reason}</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games recovered: {saved}. Not recovered: {lost}. The damaged file has been kept as {path}.</source>
        <translation>내역이 손상되어 다시 만들었어요. 살린 게임: {saved}. 잃은 게임: {lost}. 손상된 파일은 {path}에 보관했어요.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. Not recovered: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>내역 일부가 없어져서 나머지로 다시 만들었어요. 살린 게임: {saved}. 잃은 게임: {lost} 이상. 손상된 파일은 {path}에 보관했어요.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>One number</source>
        <translation>숫자 하나</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>숫자 둘</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>숫자 여럿</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>지뢰 세기</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>두 단계</translation>
    </message>
    <message>
        <source>Three or more steps</source>
        <translation>세 단계 이상</translation>
    </message>
    <message>
        <source>The {name} pattern, not counting known mines</source>
        <translation>이미 아는 지뢰를 뺀 {name} 패턴</translation>
    </message>
    <message>
        <source>The {name} pattern</source>
        <translation>{name} 패턴</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>남은 지뢰를 세어 보세요.</translation>
    </message>
    <message>
        <source>Look at {numbers}.</source>
        <translation>{numbers} 숫자를 보세요.</translation>
    </message>
    <message>
        <source>Look at {numbers}, and count the mines that are left.</source>
        <translation>{numbers} 숫자를 보고, 남은 지뢰를 세어 보세요.</translation>
    </message>
    <message>
        <source>The crossed flag is wrong.</source>
        <translation>X 표시된 깃발은 잘못됐어요.</translation>
    </message>
    <message>
        <source>Other numbers have already settled the marked cells.</source>
        <translation>표시된 칸은 다른 숫자로 이미 밝혀졌어요.</translation>
    </message>
    <message>
        <source>Other numbers have already shown the marked mines.</source>
        <translation>표시된 지뢰는 다른 숫자로 이미 밝혀졌어요.</translation>
    </message>
    <message>
        <source>{a} touches no mine, so its cells are safe.</source>
        <translation>{a}에 닿은 지뢰가 없으니 주변 칸은 안전해요.</translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>{a}에 닿은 지뢰는 %Ln개뿐이고 이미 찾았어요. 그러니 주변의 나머지 칸은 안전해요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>{a}에 닿은 지뢰가 %Ln개 더 있고, 남은 닫힌 칸도 딱 %Ln개예요. 그러니 그 칸이 지뢰예요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>{a}에 닿은 지뢰는 %Ln개이고, 닫힌 칸도 딱 %Ln개예요. 그러니 그 칸이 지뢰예요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a}의 색칠된 칸 어딘가에 지뢰가 %Ln개 더 있어야 해요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a}의 색칠된 칸 어딘가에 지뢰가 %Ln개 있어야 해요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>{a}에는 지뢰가 %Ln개 필요한데, 혼자 닿은 칸에는 {own}개만 들어가요. 그러니 적어도 {other}개는 {b}하고 겹치는 칸에 있어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>{b}에는 지뢰가 %Ln개만 더 필요하니, {a}하고 겹치는 칸에 그보다 많이 있을 수는 없어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>{b}에 필요한 지뢰 %Ln개는 겹치는 칸에 있으니, 나머지 칸은 안전해요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>그러면 {a}에 지뢰가 %Ln개 모자라니, 나머지 칸은 지뢰예요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were a mine.</source>
        <translation>점선 동그라미 칸이 지뢰라고 해 볼게요.</translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were safe.</source>
        <translation>점선 동그라미 칸이 안전하다고 해 볼게요.</translation>
    </message>
    <message>
        <source>But now {a} has too many mines.</source>
        <translation>그런데 이러면 {a}에 지뢰가 너무 많아요.</translation>
    </message>
    <message>
        <source>But now {a} has no room for its mines.</source>
        <translation>그런데 이러면 {a}의 지뢰가 들어갈 자리가 없어요.</translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>그런데 이러면 {a} 때문에 겹치는 칸에 지뢰가 %Ln개 들어가는데, {b}에는 {other}개만 필요해요.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is a mine.</source>
        <translation>그럴 수는 없으니, 가정한 칸은 지뢰예요.</translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is safe.</source>
        <translation>그럴 수는 없으니, 가정한 칸은 안전해요.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>게임판 전체에 지뢰가 아직 %Ln개 숨어 있어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>그중 %Ln개는 {a}의 몫이에요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>{numbers} 사이에는 겹치는 칸이 없고, 그중 %Ln개를 차지해요.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves none, so every cell that is not shaded or marked is safe.</source>
        <translation>그러면 남는 지뢰가 없으니, 색칠이나 표시가 없는 칸은 모두 안전해요.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>그러면 지뢰가 %Ln개 남고, 나머지 칸도 딱 그만큼이에요.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that makes more mines than the board has.</source>
        <translation>그런데 이러면 게임판에 있는 것보다 지뢰가 많아져요.</translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>그런데 색칠된 칸에는 지뢰가 %Ln개 필요하고, 남은 건 {other}개뿐이에요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>그런데 지뢰가 들어갈 자리는 %Ln개뿐이고, 남은 지뢰는 {other}개예요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no way of placing the mines fits all the numbers. The cases are too many to show.</source>
        <translation>그러면 지뢰를 어떻게 놓아도 모든 숫자에 맞지 않아요. 경우가 너무 많아 다 보여 줄 수는 없어요.</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>Click a line to watch that moment.</source>
        <translation>선을 클릭하면 그 순간을 볼 수 있어요.</translation>
    </message>
    <message>
        <source>Click to watch that moment of your game. Your rival’s moves are not known.</source>
        <translation>클릭하면 내 게임의 그 순간을 볼 수 있어요. 상대의 수순은 알 수 없어요.</translation>
    </message>
    <message>
        <source>Chart of the race. The arrows choose a moment and a game, and Enter opens it.</source>
        <translation>경주 그래프예요. 화살표로 순간과 게임을 고르고 Enter로 열어요.</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>완주 못 함</translation>
    </message>
    <message>
        <source>{name} at {time}. You: {lead}.</source>
        <translation>{name}, {time} 시점. 나: {lead}.</translation>
    </message>
</context>
<context>
    <name>RaceResult</name>
    <message>
        <source>Race &amp;again</source>
        <translation>다시 경주(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>이유 보기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>새 게임(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;opy challenge</source>
        <translation>도전장 복사(&amp;O)</translation>
    </message>
    <message>
        <source>Challenge &amp;back</source>
        <translation>맞도전하기(&amp;B)</translation>
    </message>
</context>
<context>
    <name>Races</name>
    <message>
        <source>R&amp;ace This Game</source>
        <translation>이 게임과 경주(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Race a Replay File…</source>
        <translation>리플레이 파일과 경주(&amp;R)…</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>도전장 복사(&amp;H)</translation>
    </message>
    <message>
        <source>Your name in c&amp;hallenges:</source>
        <translation>도전장에 쓸 내 이름(&amp;H):</translation>
    </message>
    <message>
        <source>Race a Replay</source>
        <translation>리플레이와 경주</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>The challenge is copied. Send it to a friend.</source>
        <translation>도전장을 복사했어요. 친구에게 보내세요.</translation>
    </message>
    <message>
        <source>Preferences can put your name in it.</source>
        <translation>‘설정’에서 내 이름을 넣을 수 있어요.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>잠시만요…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Time to beat: {time}</source>
        <translation>깨야 할 기록: {time}</translation>
    </message>
    <message>
        <source>Your rival did not finish. Get further!</source>
        <translation>상대는 완주하지 못했어요. 더 멀리 가 보세요!</translation>
    </message>
    <message>
        <source>Further than your rival got</source>
        <translation>상대보다 멀리 왔어요</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>막상막하</translation>
    </message>
    <message>
        <source>{time} ahead</source>
        <translation>{time} 앞섬</translation>
    </message>
    <message>
        <source>{time} behind</source>
        <translation>{time} 뒤짐</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>내가 앞서 나가요.</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>상대가 앞서 나가요.</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>경주에서 이겼어요!</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>경주에서 졌어요</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>경주에서 비겼어요</translation>
    </message>
    <message>
        <source>Your time ran out.</source>
        <translation>시간이 다 됐어요.</translation>
    </message>
    <message>
        <source>You hit a mine.</source>
        <translation>지뢰를 밟았어요.</translation>
    </message>
    <message>
        <source>You were {time} faster.</source>
        <translation>{time} 더 빨랐어요.</translation>
    </message>
    <message>
        <source>You were {time} slower.</source>
        <translation>{time} 더 느렸어요.</translation>
    </message>
    <message>
        <source>You got further than your rival.</source>
        <translation>상대보다 멀리 갔어요.</translation>
    </message>
    <message>
        <source>Your rival cleared the board.</source>
        <translation>상대는 게임판을 다 풀었어요.</translation>
    </message>
    <message>
        <source>Your rival got further.</source>
        <translation>상대가 더 멀리 갔어요.</translation>
    </message>
    <message>
        <source>From {start} to {end} you gained {time}.</source>
        <translation>{start}부터 {end}까지 {time} 벌었어요.</translation>
    </message>
    <message>
        <source>From {start} to {end} you lost {time}.</source>
        <translation>{start}부터 {end}까지 {time} 잃었어요.</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>The best guess</source>
        <translation>최선의 찍기</translation>
    </message>
    <message>
        <source>The safest guess</source>
        <translation>가장 안전한 찍기</translation>
    </message>
    <message>
        <source>A good guess</source>
        <translation>좋은 찍기</translation>
    </message>
    <message>
        <source>The safest cell.</source>
        <translation>가장 안전한 칸이에요.</translation>
    </message>
    <message>
        <source>A 50/50 that cannot be avoided.</source>
        <translation>피할 수 없는 50/50이에요.</translation>
    </message>
    <message>
        <source>A guess is needed in here.</source>
        <translation>이 안에서는 찍어야 해요.</translation>
    </message>
    <message>
        <source>Dead: it would tell you nothing new.</source>
        <translation>죽은 칸: 열어도 새로 알게 되는 게 없어요.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>그 밖에도 더</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>%Ln칸에 테두리가 있어요: {places}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{risk} chance of a mine.</source>
        <translation>지뢰일 확률 {risk}.</translation>
    </message>
    <message>
        <source>{risk} chance of a mine, {win} chance of winning.</source>
        <translation>지뢰일 확률 {risk}, 이길 확률 {win}.</translation>
    </message>
    <message>
        <source>This cell is certain to be safe.</source>
        <translation>이 칸은 확실히 안전해요.</translation>
    </message>
    <message>
        <source>No number can ever tell these two apart, so guess now.</source>
        <translation>어떤 숫자로도 이 두 칸은 가려낼 수 없으니 지금 찍으세요.</translation>
    </message>
    <message>
        <source>Nothing will ever tell the outlined cells apart, so guess now.</source>
        <translation>테두리 친 칸은 끝까지 가려낼 수 없으니 지금 찍으세요.</translation>
    </message>
    <message>
        <source>No cell would tell you anything, so any is as good.</source>
        <translation>어느 칸을 열어도 단서가 없으니 아무 칸이나 괜찮아요.</translation>
    </message>
    <message>
        <source>This board is too large or tangled to look ahead, so here is the safest cell found.</source>
        <translation>게임판이 너무 크거나 복잡해서 앞을 내다볼 수 없어요. 찾은 것 중 가장 안전한 칸이에요.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and wins most often.</source>
        <translation>확실한 칸이 없어요. 이 칸이 가장 안전하고, 이길 확률도 가장 높아요.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it tells you more, and wins most often.</source>
        <translation>가장 안전한 칸보다 위험하지만, 단서가 더 많고 이길 확률도 가장 높아요.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and a good way on.</source>
        <translation>확실한 칸이 없어요. 이 칸이 가장 안전하고, 이어 가기에도 좋아요.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it leaves you better chances later.</source>
        <translation>가장 안전한 칸보다 위험하지만, 나중에 더 유리해요.</translation>
    </message>
    <message>
        <source>A mine under an opening click is bad luck, and no mistake.</source>
        <translation>초반 클릭에서 나온 지뢰는 운이 나쁜 것이지 실수가 아니에요.</translation>
    </message>
    <message>
        <source>The numbers showed a mine there.</source>
        <translation>숫자를 보면 그곳이 지뢰인 걸 알 수 있었어요.</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>안전한 칸이 따로 있었어요.</translation>
    </message>
    <message>
        <source>No number could ever tell those two cells apart. That was bad luck.</source>
        <translation>어떤 숫자로도 그 두 칸은 가려낼 수 없었어요. 운이 나빴어요.</translation>
    </message>
    <message>
        <source>The starred one was a better try.</source>
        <translation>별이 있는 칸이 더 나은 선택이었어요.</translation>
    </message>
    <message>
        <source>Nothing could ever tell the outlined cells apart.</source>
        <translation>테두리 친 칸은 끝까지 가려낼 수 없었어요.</translation>
    </message>
    <message>
        <source>That was bad luck.</source>
        <translation>운이 나빴어요.</translation>
    </message>
    <message>
        <source>A flag was in the wrong place, so the number beside it opened a mine.</source>
        <translation>깃발이 엉뚱한 곳에 있어서, 그 옆의 숫자가 지뢰를 열었어요.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>국면이 너무 복잡해서 안전한 칸이 있었는지 알 수 없어요.</translation>
    </message>
    <message>
        <source>That was a guess, and the cell that is marked green was safe.</source>
        <translation>그건 찍은 거였고, 초록색으로 표시된 칸은 안전했어요.</translation>
    </message>
    <message>
        <source>You had to guess, and the cell with the star was a better try.</source>
        <translation>찍어야만 했는데, 별이 있는 칸이 더 나은 선택이었어요.</translation>
    </message>
    <message>
        <source>You had to guess, so it was just bad luck.</source>
        <translation>찍어야만 했으니, 그냥 운이 나빴던 거예요.</translation>
    </message>
    <message>
        <source>This is the board before your last move. Press Next to see why.</source>
        <translation>마지막 수를 두기 전의 게임판이에요. ‘다음’을 눌러 이유를 보세요.</translation>
    </message>
    <message>
        <source>The mine that you hit.</source>
        <translation>내가 밟은 지뢰예요.</translation>
    </message>
    <message>
        <source>Your cell had a {risk} chance of a mine.</source>
        <translation>고른 칸은 지뢰일 확률이 {risk}였어요.</translation>
    </message>
    <message>
        <source>No guess was better: that was bad luck.</source>
        <translation>더 나은 찍기는 없었어요. 운이 나빴어요.</translation>
    </message>
    <message>
        <source>It was a sensible guess: that was bad luck.</source>
        <translation>괜찮은 찍기였어요. 운이 나빴어요.</translation>
    </message>
    <message>
        <source>It wins {yours} of such games, and the starred cell {best}.</source>
        <translation>이런 게임에서 이길 확률은 그 칸이 {yours}, 별이 있는 칸이 {best}예요.</translation>
    </message>
    <message>
        <source>The starred cell had only {risk}.</source>
        <translation>별이 있는 칸은 {risk}밖에 안 됐어요.</translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation>지뢰일 수밖에 없었어요</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>찍지 않아도 됐어요</translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation>찍어야만 했어요</translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation>깃발이 잘못됐어요</translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation>너무 복잡해서 판정 불가</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Best times</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Best flagless times</source>
        <translation>깃발 없는 최고 기록</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>최고 3BV/s</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>최고 효율</translation>
    </message>
    <message>
        <source>Best time at each 3BV</source>
        <translation>3BV별 최고 기록</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>기록 종류</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>기록</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>Checking whether you had to guess…</source>
        <translation>찍어야만 했는지 확인하는 중…</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Previous move</source>
        <translation>이전 수</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>재생 또는 일시 정지</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>다음 수</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>복기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>분석(&amp;A)</translation>
    </message>
    <message>
        <source>Rac&amp;e this game</source>
        <translation>이 게임과 경주(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>여기부터 플레이(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>닫기(&amp;L)</translation>
    </message>
    <message>
        <source>Seconds into the replay</source>
        <translation>리플레이 위치(초)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Replay: won in {time}</source>
        <translation>리플레이: {time} 만에 승리</translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation>리플레이: {time} 만에 패배</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>리플레이</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>이 게임 보기(&amp;W)</translation>
    </message>
    <message>
        <source>Previ&amp;ous Move</source>
        <translation>이전 수(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>다음 수(&amp;N)</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>여기부터 플레이(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation>리플레이 닫기(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>You won!</source>
        <translation>이겼어요!</translation>
    </message>
    <message>
        <source>The clock ran out before you had finished.</source>
        <translation>끝내기 전에 시간이 다 됐어요.</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>졌어요</translation>
    </message>
    <message>
        <source>★ New best</source>
        <translation>★ 최고 기록</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>이겼어요</translation>
    </message>
    <message>
        <source>★ New record</source>
        <translation>★ 신기록</translation>
    </message>
    <message>
        <source>An opening loss</source>
        <translation>초반 패배</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>&amp;Show me</source>
        <translation>보여 주기(&amp;S)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>재생 또는 일시 정지</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>다음(&amp;N)</translation>
    </message>
    <message>
        <source>Show a &amp;time map</source>
        <translation>시간 지도 표시(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Drill this</source>
        <translation>퍼즐로 풀기(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>닫기(&amp;L)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>잘한 점</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>다음에 해 볼 것</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>게임을 살펴보는 중…</translation>
    </message>
    <message>
        <source>At {time}</source>
        <translation>{time} 시점</translation>
    </message>
    <message>
        <source>Mark {number} of {count}, at {time}</source>
        <translation>표시 {number}/{count}, {time} 시점</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Yes, that flag is wrong.</source>
        <translation>맞아요, 그 깃발이 잘못됐어요.</translation>
    </message>
    <message>
        <source>Yes, that cell is safe.</source>
        <translation>맞아요, 그 칸은 안전해요.</translation>
    </message>
    <message>
        <source>That cell is certain to be a mine.</source>
        <translation>그 칸은 확실히 지뢰예요.</translation>
    </message>
    <message>
        <source>That cell has a {risk} chance of a mine.</source>
        <translation>그 칸은 지뢰일 확률이 {risk}예요.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine.</source>
        <translation>남은 닫힌 칸은 모두 지뢰예요.</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>이 게임 복기(&amp;V)</translation>
    </message>
    <message>
        <source>Previous Mar&amp;k</source>
        <translation>이전 표시(&amp;K)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Mark</source>
        <translation>다음 표시(&amp;X)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>찍기</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>판정 안 됨</translation>
    </message>
    <message>
        <source>You opened every safe cell.</source>
        <translation>안전한 칸을 모두 열었어요.</translation>
    </message>
    <message>
        <source>You opened {opened} of the {all} safe cells.</source>
        <translation>안전한 칸 {all}개 중 {opened}개를 열었어요.</translation>
    </message>
    <message>
        <source>After your opening clicks, you took no needless risk.</source>
        <translation>초반 클릭 뒤로는 불필요한 위험을 무릅쓰지 않았어요.</translation>
    </message>
    <message>
        <source>You guessed only when you had to.</source>
        <translation>꼭 필요할 때만 찍었어요.</translation>
    </message>
    <message>
        <source>You never guessed.</source>
        <translation>한 번도 찍지 않았어요.</translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>위험 없는 수를 %Ln번 두었어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>지뢰 %Ln개에 깃발을 꽂았어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>불필요한 찍기</translation>
    </message>
    <message>
        <source>Guesses while another cell was certain to be safe.</source>
        <translation>확실히 안전한 칸이 있는데도 찍은 횟수예요.</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>불가피한 찍기</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided.</source>
        <translation>피할 수 없어서 찍은 횟수예요.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>운</translation>
    </message>
    <message>
        <source>The chance of surviving all the guesses that you survived.</source>
        <translation>무사히 넘긴 찍기를 모두 넘길 확률이에요.</translation>
    </message>
    <message>
        <source>Moves in positions that were too tangled to count.</source>
        <translation>너무 복잡해서 셀 수 없는 국면에서 둔 수예요.</translation>
    </message>
    <message>
        <source>The mines moved during this game, so its guesses cannot be judged.</source>
        <translation>게임 중에 지뢰가 옮겨져서 찍기를 판정할 수 없어요.</translation>
    </message>
    <message>
        <source>Work on reading the numbers: they showed the mine that you hit.</source>
        <translation>숫자 읽기를 익혀 보세요. 밟은 지뢰는 숫자로 알 수 있었어요.</translation>
    </message>
    <message>
        <source>Work on your flags: place one only when you are sure.</source>
        <translation>깃발에 신경 써 보세요. 확실할 때만 꽂으세요.</translation>
    </message>
    <message>
        <source>Work on finding the safe cell before you guess.</source>
        <translation>찍기 전에 안전한 칸부터 찾아보세요.</translation>
    </message>
    <message>
        <source>Work on your guesses: a much safer cell was on offer.</source>
        <translation>찍을 곳을 잘 골라 보세요. 훨씬 안전한 칸이 있었어요.</translation>
    </message>
    <message>
        <source>Work on scanning: in your pauses, one number was often enough.</source>
        <translation>게임판을 넓게 훑어보세요. 멈췄을 때 숫자 하나로 풀리는 곳이 많았어요.</translation>
    </message>
    <message>
        <source>Work on the pattern that kept you waiting longest: {pattern}.</source>
        <translation>가장 오래 걸린 패턴을 익혀 보세요: {pattern}.</translation>
    </message>
    <message>
        <source>Work on clicking less: many of your clicks changed nothing.</source>
        <translation>클릭을 줄여 보세요. 아무것도 바꾸지 못한 클릭이 많았어요.</translation>
    </message>
    <message>
        <source>No needless guess, and little time lost.</source>
        <translation>불필요한 찍기가 없었고, 잃은 시간도 적어요.</translation>
    </message>
    <message>
        <source>A clean game: no needless guess, and little time lost.</source>
        <translation>깔끔한 게임이에요. 불필요한 찍기가 없었고, 잃은 시간도 적어요.</translation>
    </message>
    <message>
        <source>An opening click</source>
        <translation>초반 클릭</translation>
    </message>
    <message>
        <source>A risky forced guess</source>
        <translation>위험했던 불가피한 찍기</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>불필요한 찍기</translation>
    </message>
    <message>
        <source>A forced guess</source>
        <translation>불가피한 찍기</translation>
    </message>
    <message>
        <source>A certain mine</source>
        <translation>확실한 지뢰</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>잘못된 깃발</translation>
    </message>
    <message>
        <source>A pause of {time}</source>
        <translation>{time} 멈춤</translation>
    </message>
    <message>
        <source>A hesitation of {time}</source>
        <translation>{time} 망설임</translation>
    </message>
    <message>
        <source>Extra clicks: {time}</source>
        <translation>추가 클릭: {time}</translation>
    </message>
    <message>
        <source>It was as good as the safest cell.</source>
        <translation>가장 안전한 칸만큼 좋은 선택이었어요.</translation>
    </message>
    <message>
        <source>The safest cell had {risk}.</source>
        <translation>가장 안전한 칸은 {risk}였어요.</translation>
    </message>
    <message>
        <source>Another cell had only {risk}.</source>
        <translation>{risk}밖에 안 되는 칸도 있었어요.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and got away with it.</source>
        <translation>동그라미 친 칸에서 {risk}의 위험을 무릅썼고, 무사히 넘겼어요.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and hit a mine.</source>
        <translation>동그라미 친 칸에서 {risk}의 위험을 무릅썼고, 지뢰를 밟았어요.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell. Its mine was defused.</source>
        <translation>동그라미 친 칸에서 {risk}의 위험을 무릅썼어요. 그 지뢰는 해체됐어요.</translation>
    </message>
    <message>
        <source>Your click there trusted a flag that was not certain.</source>
        <translation>그 클릭은 확실하지 않은 깃발을 믿고 한 거예요.</translation>
    </message>
    <message>
        <source>Can you find a safe cell? Click it.</source>
        <translation>안전한 칸을 찾을 수 있나요? 클릭해 보세요.</translation>
    </message>
    <message>
        <source>Where would you guess now?</source>
        <translation>지금이라면 어디를 찍을까요?</translation>
    </message>
    <message>
        <source>You opened the ringed cell. Can you see why it is a mine?</source>
        <translation>동그라미 친 칸을 열었어요. 왜 지뢰인지 알겠나요?</translation>
    </message>
    <message>
        <source>Your click on the ringed number opened a mine. Which flag is wrong?</source>
        <translation>동그라미 친 숫자를 클릭해서 지뢰가 열렸어요. 어느 깃발이 잘못됐을까요?</translation>
    </message>
    <message>
        <source>To find here: {pattern}.</source>
        <translation>여기서 찾을 수 있던 것: {pattern}.</translation>
    </message>
    <message>
        <source>You stopped to think here.</source>
        <translation>여기서 멈춰 생각했어요.</translation>
    </message>
    <message>
        <source>This position is too tangled to tell whether your move was a guess.</source>
        <translation>이 국면은 너무 복잡해서 그 수가 찍기였는지 알 수 없어요.</translation>
    </message>
    <message>
        <source>No time was lost: only a quicker beat would gain any.</source>
        <translation>잃은 시간이 없어요. 더 줄이려면 박자를 빠르게 하는 수밖에 없어요.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}, {share} of it on “{pattern}”.</source>
        <translation>망설임으로 {time} 잃었어요. 그중 “{pattern}”에서 {share} 걸렸어요.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}.</source>
        <translation>망설임으로 {time} 잃었어요.</translation>
    </message>
    <message>
        <source>Extra clicks cost you {time}, {share} of it for {clicks}.</source>
        <translation>추가 클릭으로 {time} 잃었어요. 그중 {clicks}에 {share} 걸렸어요.</translation>
    </message>
    <message>
        <source>Travel cost you {time}. Finish a place before you move on.</source>
        <translation>이동으로 {time} 잃었어요. 한 곳을 끝낸 뒤에 옮겨 가세요.</translation>
    </message>
    <message>
        <source>Your opening clicks took {time}.</source>
        <translation>초반 클릭에 {time} 걸렸어요.</translation>
    </message>
    <message>
        <source>That is {time} more than in your usual win.</source>
        <translation>평소 승리보다 {time} 더 걸렸어요.</translation>
    </message>
    <message>
        <source>Your worst stretch, from {start} to {end}, had {time} of it.</source>
        <translation>그중 가장 느렸던 {start}~{end} 구간에서 {time} 잃었어요.</translation>
    </message>
    <message>
        <source>One hesitation alone took {time}, at {clock}.</source>
        <translation>{clock} 시점에는 한 번 망설이는 데만 {time} 걸렸어요.</translation>
    </message>
    <message>
        <source>Close behind: {part}, with {time}.</source>
        <translation>그다음은 {part}, {time}.</translation>
    </message>
    <message>
        <source>Your needless guesses had a {risk} chance of losing.</source>
        <translation>불필요한 찍기 때문에 질 확률이 {risk}였어요.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>헛클릭 %Ln번</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>주변 열기에 쓰지 않은 깃발 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>빈 영역 가장자리 클릭 %Ln번</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next click, on the ringed cell, followed no pattern.</source>
        <translation>동그라미 친 칸에 한 다음 클릭은 어떤 패턴도 따르지 않았어요.</translation>
    </message>
    <message>
        <source>Your next click was on the ringed cell. Its pattern: {pattern}.</source>
        <translation>다음 클릭은 동그라미 친 칸이었어요. 그 패턴: {pattern}.</translation>
    </message>
    <message>
        <source>These clicks on the ringed cells gained nothing:</source>
        <translation>동그라미 친 칸에 한 이 클릭들은 소용이 없었어요:</translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message>
        <source>Hesitation by pattern</source>
        <translation>패턴별 망설임</translation>
    </message>
    <message>
        <source>Where a win’s time goes</source>
        <translation>이긴 게임에서 시간을 쓴 곳</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>최근 %Ln승</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>그 이전</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>추세</translation>
    </message>
    <message>
        <source>After a win, you will see here which patterns cost you time.</source>
        <translation>한 번 이기면 어떤 패턴에서 시간을 잃는지 여기에 나와요.</translation>
    </message>
    <message>
        <source>Your costliest pattern is “{pattern}”, at {time} a win.</source>
        <translation>시간을 가장 많이 잃는 패턴: “{pattern}”, 승리당 {time}.</translation>
    </message>
    <message>
        <source>↓ falling</source>
        <translation>↓ 감소</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>비슷함</translation>
    </message>
    <message>
        <source>↑ rising</source>
        <translation>↑ 증가</translation>
    </message>
    <message>
        <source>Dr&amp;ill “{pattern}”</source>
        <translation>“{pattern}” 퍼즐 풀기(&amp;I)</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <translation>키보드 키(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>설정(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <comment>a button</comment>
        <translation>키보드 키(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>SetupBox</name>
    <message>
        <source>&amp;Options…</source>
        <translation>옵션(&amp;O)…</translation>
    </message>
    <message>
        <source>Mixed patterns</source>
        <translation>여러 패턴</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>깃발 없음</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drill Options</source>
        <translation>퍼즐 옵션</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>패턴(&amp;P):</translation>
    </message>
    <message>
        <source>No &amp;flags at the start</source>
        <translation>깃발 없이 시작(&amp;F)</translation>
    </message>
    <message>
        <source>Inside an &amp;Expert position</source>
        <translation>고급 국면 안에서(&amp;E)</translation>
    </message>
    <message>
        <source>Cells of the &amp;size that I play at</source>
        <translation>내가 플레이하는 칸 크기로(&amp;S)</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>섞어서</translation>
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
        <translation>승리</translation>
    </message>
    <message>
        <source>Practice and restarts are not counted.</source>
        <translation>연습과 재시작은 세지 않아요.</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>평균 3BV/s</translation>
    </message>
    <message>
        <source>All the 3BV that you solved, over all the seconds, in lost games too.</source>
        <translation>푼 3BV 전체를 걸린 시간 전체로 나눈 값이에요. 진 게임도 들어가요.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>이번 세션 전의 최근 %Ln게임이에요.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>이번 세션</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>평소</translation>
    </message>
</context>
<context>
    <name>SittingsPage</name>
    <message>
        <source>A sitting ends after half an hour without a game. 3BV/s counts lost games.</source>
        <translation>30분 동안 게임을 하지 않으면 세션이 끝나요. 3BV/s에는 진 게임도 들어가요.</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>세션</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>게임 수</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>평균 3BV/s</translation>
    </message>
</context>
<context>
    <name>SlideOverlay</name>
    <message>
        <source>beside {letters}</source>
        <translation>{letters} 옆</translation>
    </message>
    <message>
        <source>letter {letter}</source>
        <translation>글자 {letter}</translation>
    </message>
</context>
<context>
    <name>SlideShow</name>
    <message>
        <source>&amp;Next</source>
        <translation>다음(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>닫기(&amp;L)</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>{number}/{count}단계</translation>
    </message>
    <message>
        <source>Explai&amp;n more</source>
        <translation>더 설명(&amp;N)</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation>{row}행 {column}열</translation>
    </message>
    <message>
        <source>{letter} (the {number} at {place})</source>
        <translation>{letter}({place}의 {number})</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>안전</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>지뢰로 밝혀짐</translation>
    </message>
    <message>
        <source>may be a mine</source>
        <translation>지뢰일 수 있음</translation>
    </message>
    <message>
        <source>known to be safe</source>
        <translation>이미 아는 안전한 칸</translation>
    </message>
    <message>
        <source>known mine</source>
        <translation>이미 아는 지뢰</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>안전하다고 가정</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>지뢰라고 가정</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>잘못된 깃발</translation>
    </message>
    <message>
        <source>cannot be right</source>
        <translation>맞을 수 없음</translation>
    </message>
    <message>
        <source>the cell that you opened</source>
        <translation>내가 연 칸</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>내 차례</translation>
    </message>
    <message>
        <source>advised guess</source>
        <translation>추천하는 찍기</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>가장 안전한 찍기</translation>
    </message>
    <message>
        <source>would tell you nothing new</source>
        <translation>새로 알게 되는 것 없음</translation>
    </message>
    <message>
        <source>a 50/50 that cannot be avoided</source>
        <translation>피할 수 없는 50/50</translation>
    </message>
    <message>
        <source>outlined, needs a guess</source>
        <translation>테두리 있음, 찍어야 함</translation>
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
        <translation>풀이 엔진이 갑자기 멈췄어요. 다시 해 보세요.</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Mut&amp;e</source>
        <translation>음소거(&amp;E)</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>효과음</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>음악</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>효과음(&amp;E)</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>효과음 음량</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>음악(&amp;M)</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>음악 음량</translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation>모두 음소거(&amp;U)</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation>Qt의 멀티미디어 라이브러리를 불러올 수 없어서 소리가 나지 않아요.</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>오디오 장치를 찾지 못해서 소리가 나지 않아요.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>defused mine</source>
        <translation>해체된 지뢰</translation>
    </message>
    <message>
        <source>revealed mine</source>
        <translation>드러난 지뢰</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>닫힘</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>물음표</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>hidden number</source>
        <translation>숨겨진 숫자</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>터진 지뢰</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>잘못된 깃발</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation>원래의 첫 칸</translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation>지뢰일 확률 {number}%</translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation>{content}, {row}행 {column}열</translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation>위: {above}. 왼쪽: {left}. 오른쪽: {right}. 아래: {below}.</translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>{content} %Ln번</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation>{row}행, {column}열부터: {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>깃발이 %Ln개 많아요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>지뢰가 %Ln개 남았어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>%Ln초 남았어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>%Ln초 지났어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation>게임판, {size}</translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>지뢰를 %Ln개 밟았어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>%Ln칸을 열었어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation>깃발을 꽂았어요.</translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation>물음표를 놓았어요.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>표시를 지웠어요.</translation>
    </message>
    <message>
        <source>Defused! You had to guess, so you play on.</source>
        <translation>해체했어요! 찍어야만 했으니 게임을 계속해요.</translation>
    </message>
    <message>
        <source>A flag at that number is wrong.</source>
        <translation>그 숫자 옆의 깃발 하나가 잘못됐어요.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>바뀐 게 없어요.</translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation>이 칸에는 깃발이 있어요. 먼저 깃발을 빼세요.</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>열린 칸이 없어요.</translation>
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
        <translation>스프린트</translation>
    </message>
</context>
<context>
    <name>SprintPage</name>
    <message>
        <source>&amp;Another sprint</source>
        <translation>한 번 더(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>닫기(&amp;L)</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>시간이 다 됐어요</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>스프린트</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>%Ln개 정답</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>안전한 칸 %Ln개를 여세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>새 최고 점수예요!</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>틀림</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>최고 점수</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>이전 최고 점수</translation>
    </message>
    <message>
        <source>✗ That cell was not certain.</source>
        <translation>✗ 그 칸은 확실하지 않았어요.</translation>
    </message>
    <message>
        <source>Solve as many as you can in a minute. A miss costs {seconds} s.</source>
        <translation>1분 동안 최대한 많이 푸세요. 틀리면 {seconds}초가 줄어요.</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>There is no saved game to resume.</source>
        <translation>이어서 할 저장된 게임이 없어요.</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>계속하기(&amp;T)</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>잠시만요…</translation>
    </message>
    <message>
        <source>&amp;Mods (extra rules)…</source>
        <translation>모드(추가 규칙)(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Drills (puzzles)</source>
        <translation>퍼즐(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>통계(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>설정(&amp;P)</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>지뢰가 아닌 칸을 모두 여세요.</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>초급(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>중급(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>고급(&amp;X)</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>사용자 지정(&amp;U)…</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>아직 기록 없음</translation>
    </message>
    <message>
        <source>Three short lessons are enough to begin.</source>
        <translation>짧은 레슨 세 개면 시작할 수 있어요.</translation>
    </message>
    <message>
        <source>{done} of {count} done. Next: {title}</source>
        <translation>{count}개 중 {done}개 완료. 다음: {title}</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>게임 배우기(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation>qtmines를 시작할 수 없어요.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>통계(&amp;T)…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>경주</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>확실한 지뢰</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>불필요한 찍기</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>불가피한 찍기</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>잘못된 깃발</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>판정 안 됨</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>포기</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>실력 변화(&amp;P)</translation>
    </message>
    <message>
        <source>Rec&amp;ords</source>
        <translation>기록(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>내역(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Sittings</source>
        <translation>세션(&amp;S)</translation>
    </message>
    <message>
        <source>Lost &amp;time</source>
        <translation>잃은 시간(&amp;T)</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>요약(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>보기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>복기(&amp;R)</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>다시 하기(&amp;B)</translation>
    </message>
    <message>
        <source>R&amp;ace</source>
        <translation>경주(&amp;A)</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>내 이름 고르기…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>지우기(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>내역 내보내기</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV 파일</translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation>내역을 내보냈어요.</translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation>통계와 리플레이를 모두 지울까요?</translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation>백업은 남겨 둘게요.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>지우기(&amp;L)</translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation>내역을 지웠어요. 백업은 여기에 있어요:</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>잘 되지 않았어요.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won in {time}</source>
        <translation>{time} 만에 이겼어요</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>시간이 다 됐어요</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>지뢰를 밟았어요</translation>
    </message>
    <message>
        <source>Your first win at {kind}!</source>
        <translation>{kind} 첫 승리예요!</translation>
    </message>
    <message>
        <source>With help, it sets no best time.</source>
        <translation>도움을 받아서 최고 기록에는 오르지 않아요.</translation>
    </message>
    <message>
        <source>A new best time, by {gap}!</source>
        <translation>최고 기록을 {gap} 줄였어요!</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>새 최고 기록이에요!</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <translation>내 최고 기록: {time}.</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>{wins}승 중 {rank}위, 최고 기록과 {gap} 차이</translation>
    </message>
    <message>
        <source>Your best flagless time!</source>
        <translation>깃발 없는 최고 기록이에요!</translation>
    </message>
    <message>
        <source>Your best 3BV/s!</source>
        <translation>최고 3BV/s예요!</translation>
    </message>
    <message>
        <source>Your best efficiency!</source>
        <translation>최고 효율이에요!</translation>
    </message>
    <message>
        <source>Your best time at 3BV {bbbv}!</source>
        <translation>3BV {bbbv}에서 최고 기록이에요!</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no best time.</source>
        <translation>도움을 받아도 승리로 세지만, 최고 기록에는 오르지 않아요.</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>연습 게임은 최고 기록에 오르지 않아요</translation>
    </message>
    <message>
        <source>A game won by its first click sets no best time</source>
        <translation>첫 클릭으로 이긴 게임은 최고 기록에 오르지 않아요</translation>
    </message>
    <message>
        <source>played on {date}</source>
        <translation>{date}에 플레이</translation>
    </message>
    <message>
        <source>no guess needed</source>
        <translation>찍을 필요 없음</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>지뢰 %Ln개 밟음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>지뢰 %Ln개 해체</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>도움 받음</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Flag mode: a click places a flag. Switch it off to open cells.</source>
        <translation>깃발 모드: 클릭하면 깃발을 꽂아요. 칸을 열려면 끄세요.</translation>
    </message>
    <message>
        <source>Click anywhere to begin. The ringed cell opens first.</source>
        <translation>아무 곳이나 클릭해 시작하세요. 동그라미 친 칸이 먼저 열려요.</translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation>동그라미는 원래의 첫 칸을 나타내요.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation>칸을 클릭해 여세요. 지뢰에는 우클릭으로 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation>지뢰만 남았어요. 모두 깃발을 꽂으면 이겨요.</translation>
    </message>
    <message>
        <source>A number tells how many mines touch its cell, corners too. Open every cell that is not a mine.</source>
        <translation>숫자는 대각선까지 포함해 그 칸에 닿은 지뢰의 개수예요. 지뢰가 아닌 칸을 모두 여세요.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Play a &amp;game</source>
        <translation>게임 하기(&amp;G)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>게임 수</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>연속 승리</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Days that you played</source>
        <translation>게임한 날</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>그리고 연습 %Ln번</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>도움 받음 %Ln번</numerusform>
        </translation>
    </message>
    <message>
        <source>without help</source>
        <translation>도움 없이</translation>
    </message>
    <message>
        <source>Win without help to set one.</source>
        <translation>도움 없이 이기면 기록이 생겨요.</translation>
    </message>
    <message>
        <source>Imported games are not counted on this page.</source>
        <translation>가져온 게임은 이 페이지에서 세지 않아요.</translation>
    </message>
    <message>
        <source>No games yet. Your wins and your best times will be here.</source>
        <translation>아직 게임이 없어요. 승리와 최고 기록이 여기에 나와요.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>아직 없음</translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message>
        <source>The mean of this player’s recent wins. The thin bar shows it.</source>
        <translation>이 플레이어의 최근 승리 평균이에요. 가는 막대로 나타내요.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>이번 게임</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>평소</translation>
    </message>
</context>
<context>
    <name>TimeParts</name>
    <message>
        <source>Opening clicks</source>
        <translation>초반 클릭</translation>
    </message>
    <message>
        <source>The quick, blind clicks with which the game began.</source>
        <translation>게임을 시작할 때 단서 없이 빠르게 한 클릭이에요.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>제 박자</translation>
    </message>
    <message>
        <source>Your useful clicks, at your usual beat.</source>
        <translation>평소 박자로 한 쓸모 있는 클릭이에요.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>The time for moving to a cell that is further away.</source>
        <translation>멀리 있는 칸으로 옮겨 가는 데 걸린 시간이에요.</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>망설임</translation>
    </message>
    <message>
        <source>All that a click took beyond your beat and its travel.</source>
        <translation>클릭에 걸린 시간 중 평소 박자와 이동을 뺀 나머지예요.</translation>
    </message>
    <message>
        <source>Extra clicks</source>
        <translation>추가 클릭</translation>
    </message>
    <message>
        <source>Clicks that solved no 3BV, and flags that no chord used.</source>
        <translation>3BV를 풀지 못한 클릭과 주변 열기에 쓰지 않은 깃발이에요.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>깃발 모드</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>사이드 패널</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>남은 지뢰</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Open a Board or Replay</source>
        <translation>게임판 또는 리플레이 열기</translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation>게임판과 리플레이</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>“{name}” 파일을 열 수 없어요.</translation>
    </message>
    <message>
        <source>What you pasted cannot be used.</source>
        <translation>붙여 넣은 내용을 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>리플레이 저장</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Replays for other programs</source>
        <translation>다른 프로그램용 리플레이</translation>
    </message>
    <message>
        <source>Boards for other programs</source>
        <translation>다른 프로그램용 게임판</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>리플레이를 저장했어요.</translation>
    </message>
    <message>
        <source>Your game still sets no best time.</source>
        <translation>이 게임은 여전히 최고 기록에 오르지 않아요.</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation>“{name}” 파일을 저장할 수 없어요.</translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation>게임판 코드를 클립보드에 복사했어요.</translation>
    </message>
    <message>
        <source>It shows the mines, so your game sets no best time.</source>
        <translation>지뢰 위치가 드러나서 이 게임은 최고 기록에 오르지 않아요.</translation>
    </message>
</context>
<context>
    <name>Trends</name>
    <message>
        <source>Time against 3BV</source>
        <translation>3BV별 시간</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>승률</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>게임당 불필요한 찍기</translation>
    </message>
    <message>
        <source>3BV {bbbv}</source>
        <translation>3BV {bbbv}</translation>
    </message>
    <message>
        <source>Wins: {count}. The line is the average of {span}.</source>
        <translation>승리: {count}. 선은 {span}게임의 평균이에요.</translation>
    </message>
    <message>
        <source>Games: {count}. The line is the average of {span}.</source>
        <translation>게임 수: {count}. 선은 {span}게임의 평균이에요.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>{date}: {value}</source>
        <translation>{date}: {value}</translation>
    </message>
    <message>
        <source>{date}: {value}, average {average}</source>
        <translation>{date}: {value}, 평균 {average}</translation>
    </message>
    <message>
        <source>There are too few games for an average.</source>
        <translation>평균을 내기에는 게임이 너무 적어요.</translation>
    </message>
    <message>
        <source>It went from {first} to {last}. Its lowest was {low}, and its highest {high}.</source>
        <translation>{first}에서 {last}까지 변했어요. 최저 {low}, 최고 {high}.</translation>
    </message>
    <message>
        <source>After six wins, you will see here whether you are getting faster.</source>
        <translation>여섯 번 이기면 빨라지고 있는지 여기에 나와요.</translation>
    </message>
    <message>
        <source>No change: the last {count} wins average {time}, much like the {count} before.</source>
        <translation>비슷해요: 최근 {count}승 평균 {time}, 그 전 {count}승과 거의 같아요.</translation>
    </message>
    <message>
        <source>Faster: the last {count} wins average {time}, {gap} less than the {count} before.</source>
        <translation>빨라졌어요: 최근 {count}승 평균 {time}, 그 전 {count}승보다 {gap} 줄었어요.</translation>
    </message>
    <message>
        <source>Slower: the last {count} wins average {time}, {gap} more than the {count} before.</source>
        <translation>느려졌어요: 최근 {count}승 평균 {time}, 그 전 {count}승보다 {gap} 늘었어요.</translation>
    </message>
</context>
<context>
    <name>WaitPage</name>
    <message>
        <source>C&amp;ancel</source>
        <translation>취소(&amp;A)</translation>
    </message>
    <message>
        <source>Making a board without guessing…</source>
        <translation>찍기 없는 게임판을 만드는 중…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Beginner</source>
        <translation>초급</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>중급</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>고급</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>일일 게임판</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>경주</translation>
    </message>
    <message>
        <source>Daily board of {date}</source>
        <translation>{date} 일일 게임판</translation>
    </message>
    <message>
        <source>{mod} {seconds} s</source>
        <translation>{mod} {seconds}초</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, 지뢰 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>safe first click</source>
        <translation>안전한 첫 클릭</translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation>보호 없는 첫 클릭</translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation>찍기 없음</translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation>찍기 없음, 쉬운 논리</translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation>찍기 없음, 보통 논리</translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation>찍기 없음, 어려운 논리</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}초</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>최고: {time}</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>원래 크기(&amp;N)</translation>
    </message>
</context>
</TS>
