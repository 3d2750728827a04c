<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr_TR">
<context>
    <name>About</name>
    <message>
        <source>About qtmines</source>
        <translation>qtmines hakkında</translation>
    </message>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation>Qt {qt} ve PySide6 ile yapılmış Mayın Tarlası.</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>Lisans bildirimleri</translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation>Bu kopya başka yazılım içermez. Python ve Qt’nin kendi lisansları vardır.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>&amp;Analyse (Try Things on a Spare Board)</source>
        <translation>Analiz &amp;et (yedek tahtada dene)</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>This is help, so your game sets no best time.</source>
        <translation>Bu bir yardım, o yüzden oyunun en iyi süreye sayılmaz.</translation>
    </message>
    <message>
        <source>This position does not say how many mines the board has. Enter the total.</source>
        <translation>Bu konum tahtada kaç mayın olduğunu söylemiyor. Toplamı gir.</translation>
    </message>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>Mantık %Ln güvenli kare gösteriyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every covered cell is a mine.</source>
        <translation>Her kapalı kare bir mayın.</translation>
    </message>
    <message>
        <source>{guess} has a star.</source>
        <translation>{guess} yıldızla gösterildi.</translation>
    </message>
    <message>
        <source>The numbers do not fit this total of mines.</source>
        <translation>Sayılar bu mayın toplamına uymuyor.</translation>
    </message>
    <message>
        <source>The number at {place} contradicts the cells around it.</source>
        <translation>{place} konumundaki sayı, çevresindeki karelerle çelişiyor.</translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>&amp;Mines in all:</source>
        <translation>&amp;Toplam mayın:</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>Açık&amp;la</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>Ola&amp;sılıklar</translation>
    </message>
    <message>
        <source>Play &amp;this board</source>
        <translation>&amp;Bu tahtayı oyna</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>G&amp;eri al</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>K&amp;apat</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. Drag to fill many.</source>
        <translation>Bir kareye sayı vermek için tıkla ya da 0 ile 8 arasında bir sayı yaz. Bayrak koymak veya kapatmak için sağ tıkla. Çok kareyi doldurmak için sürükle.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>That game has been continued in another window, or cannot be read.</source>
        <translation>O oyun başka bir pencerede sürdürülmüş ya da okunamıyor.</translation>
    </message>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation>Kayıtlı oyunlarında bir sorun var. Oynamaya devam edebilirsin.</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>Günün tahtaları</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Önceki ay</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Sonraki ay</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Oyna</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>İz&amp;le</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>&amp;Sonucu kopyala</translation>
    </message>
    <message>
        <source>★ won on the day   ☆ won later   × tried</source>
        <translation>★ gününde kazanıldı   ☆ sonra kazanıldı   × denendi</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>today</source>
        <translation>bugün</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%Ln day(s) in the last four weeks</source>
        <translation>
            <numerusform>Son dört haftada %Ln gün</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Your speed over time</source>
        <translation>Zaman içinde hızın</translation>
    </message>
    <message>
        <source>Timeline. Left and Right go from mark to mark.</source>
        <translation>Zaman çizelgesi. Sol ve Sağ tuşları işaretten işarete gider.</translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message>
        <source>This Is Me</source>
        <translation>Bu benim</translation>
    </message>
    <message>
        <source>Tick your own names. Their games are then shown together with the ones played here, and drills are made from their mistakes.</source>
        <translation>Kendi adlarını işaretle. Bu adların oyunları burada oynananlarla birlikte gösterilir, hatalarından da alıştırma yapılır.</translation>
    </message>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name} (%Ln oyun)</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Adsız</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Hide the clock &amp;until the game ends</source>
        <translation>&amp;Oyun bitene kadar saati gizle</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Açıkla</translation>
    </message>
    <message>
        <source>Explain: a Step &amp;Back</source>
        <translation>Açıkla: bir adım &amp;geri</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>Bir &amp;mayın göster</translation>
    </message>
    <message>
        <source>&amp;Probabilities (Chance of a Mine)</source>
        <translation>Olasılıklar (mayın olasılığı)</translation>
    </message>
    <message>
        <source>No c&amp;oach while a best time is at stake</source>
        <translation>En iyi süre söz konusuyken koç o&amp;lmasın</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>Bütün mayınları zaten buldun.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>Önce bir kare aç. Sonra bir mayın gösterilebilir.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>On the board</source>
        <translation>Tahtada</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>{value}, usually {usual}</source>
        <translation>{value}, genelde {usual}</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>&amp;Live Counters…</source>
        <translation>&amp;Canlı sayaçlar…</translation>
    </message>
</context>
<context>
    <name>CountersDialog</name>
    <message>
        <source>Live Counters</source>
        <translation>Canlı sayaçlar</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>Her oyunda</translation>
    </message>
    <message>
        <source>Only in practice and replays</source>
        <translation>Yalnızca antrenmanda ve kayıtlarda</translation>
    </message>
    <message>
        <source>The counters on the right would give away something about the mines.</source>
        <translation>Sağdaki sayaçlar mayınlar hakkında ipucu verirdi.</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>done</source>
        <translation>bitti</translation>
    </message>
    <message>
        <source>up next</source>
        <translation>sıradaki</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Ders {number}/{count}</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}.</source>
        <translation>Ayrıntılar şurada: {path}.</translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation>Ayrıntılar şuraya yazılamadı: {path}.</translation>
    </message>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation>qtmines içinde bir şey ters gitti. Oynamaya devam edebilirsin.</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Open the cell, or those around a number</source>
        <translation>Kareyi ya da bir sayının çevresini aç</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Bayrak koy veya kaldır</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Sola git</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sağa git</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Yukarı git</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Aşağı git</translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation>Kapalı komşusu olan sonraki sayı</translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation>Kapalı komşusu olan önceki sayı</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>Satırın başı</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Satırın sonu</translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation>Sütunun en üstü</translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation>Sütunun en altı</translation>
    </message>
    <message>
        <source>Jump up</source>
        <translation>Yukarı atla</translation>
    </message>
    <message>
        <source>Jump down</source>
        <translation>Aşağı atla</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>İlk kare</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Son kare</translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation>&amp;Kareye git…</translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Özel tahta</translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation>Kayıtlı bir boyut seç</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Sil</translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation>İsteğe bağlı: boyutu saklar</translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation>&amp;Kayıtlı boyutlar:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Genişlik:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Yükseklik:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Mayın:</translation>
    </message>
    <message>
        <source>Difficulty:</source>
        <translation>Zorluk:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Ad:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Oyna</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Çok kolay</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Çok zor</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>Çoğu şans</translation>
    </message>
    <message>
        <source>No more mines fit</source>
        <translation>Daha fazla mayın sığmaz</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Your result is copied. Paste it into a chat.</source>
        <translation>Sonucun kopyalandı. Bir sohbete yapıştır.</translation>
    </message>
    <message>
        <source>This win is no longer in your history.</source>
        <translation>Bu galibiyet artık geçmişinde yok.</translation>
    </message>
    <message>
        <source>Won later in {time}</source>
        <translation>Sonradan kazanıldı: {time}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Kazanıldı: {time}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Sürüyor</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Henüz kazanılmadı</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Henüz oynanmadı</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>yardımlı</translation>
    </message>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>%Ln deneme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Seri: %Ln gün</numerusform>
        </translation>
    </message>
    <message>
        <source>won later</source>
        <translation>sonra kazanıldı</translation>
    </message>
    <message>
        <source>qtmines daily board {date}</source>
        <translation>qtmines günün tahtası {date}</translation>
    </message>
</context>
<context>
    <name>DailyBoards</name>
    <message>
        <source>Toda&amp;y’s Board</source>
        <translation>Bu&amp;günün tahtası</translation>
    </message>
    <message>
        <source>Ca&amp;lendar of Daily Boards…</source>
        <translation>Gü&amp;nün tahtası takvimi…</translation>
    </message>
</context>
<context>
    <name>DailyCards</name>
    <message>
        <source>There is none for this year.</source>
        <translation>Bu yıl için hiç yok.</translation>
    </message>
    <message>
        <source>Toda&amp;y’s board</source>
        <translation>Bugü&amp;nün tahtası</translation>
    </message>
    <message>
        <source>Cal&amp;endar</source>
        <translation>&amp;Takvim</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>Önceki günler</translation>
    </message>
</context>
<context>
    <name>DailyGame</name>
    <message>
        <source>You have won this board in {time}. That result stands.</source>
        <translation>Bu tahtayı {time} içinde kazandın. O sonuç geçerli.</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>C&amp;opy result</source>
        <translation>&amp;Sonucu kopyala</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>Y&amp;ine dene</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Neden?</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>İz&amp;le</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>İn&amp;cele</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>&amp;Takvim</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>Yeni oy&amp;un</translation>
    </message>
    <message>
        <source>Your first win, in {time}, stays the day’s result.</source>
        <translation>İlk galibiyetin ({time}) günün sonucu olarak kalır.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>%Ln denemede kazanıldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days do not count towards your streak.</source>
        <translation>Önceki günler serine sayılmaz.</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>Üst üste %Ln gün oldu!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new day’s board is ready!</source>
        <translation>Yeni günün tahtası hazır!</translation>
    </message>
    <message>
        <source>Come back tomorrow!</source>
        <translation>Yarın yine gel!</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>&amp;Details for Experts</source>
        <translation>Uzmanlar &amp;için ayrıntılar</translation>
    </message>
    <message>
        <source>&amp;Details for experts, all through the game</source>
        <translation>Oyunun &amp;her yerinde uzmanlar için ayrıntılar</translation>
    </message>
    <message>
        <source>Details are on.</source>
        <translation>Ayrıntılar açık.</translation>
    </message>
    <message>
        <source>Details are off.</source>
        <translation>Ayrıntılar kapalı.</translation>
    </message>
</context>
<context>
    <name>Dimming</name>
    <message>
        <source>Di&amp;m the numbers that have all their flags</source>
        <translation>&amp;Bayrakları tamam olan sayıları soluklaştır</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>From one of your own games</source>
        <translation>Kendi oyunlarından birinden</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>Gö&amp;ster</translation>
    </message>
    <message>
        <source>Ne&amp;xt drill</source>
        <translation>So&amp;nraki alıştırma</translation>
    </message>
    <message>
        <source>&amp;Another round</source>
        <translation>Yeni &amp;tur</translation>
    </message>
    <message>
        <source>Sp&amp;rint</source>
        <translation>S&amp;print</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>K&amp;apat</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>Alıştırma {number}/{count}</translation>
    </message>
    <message>
        <source>Round complete</source>
        <translation>Tur bitti</translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>%Ln güvenli kare aç.</numerusform>
        </translation>
    </message>
    <message>
        <source>You solved {solved} of {count}.</source>
        <translation>{count} alıştırmadan {solved} tanesini çözdün.</translation>
    </message>
    <message>
        <source>Drill {number} was right!</source>
        <translation>{number}. alıştırma doğruydu!</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>İsabet</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Time a drill</source>
        <translation>Alıştırma başına süre</translation>
    </message>
</context>
<context>
    <name>DrillRound</name>
    <message>
        <source>Drills</source>
        <translation>Alıştırmalar</translation>
    </message>
    <message>
        <source>This position has no safe cell that fits in a drill.</source>
        <translation>Bu konumda alıştırmaya uygun güvenli kare yok.</translation>
    </message>
    <message>
        <source>The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell.</source>
        <translation>Halkalı karede mayın olasılığı {risk} idi. Güvenli bir kare görmek için İleri’ye bas.</translation>
    </message>
    <message>
        <source>That is a mine. Press Next to see a safe cell.</source>
        <translation>Bu bir mayın. Güvenli bir kare görmek için İleri’ye bas.</translation>
    </message>
    <message>
        <source>&amp;End the round</source>
        <translation>&amp;Turu bitir</translation>
    </message>
    <message>
        <source>&amp;Skip the answer</source>
        <translation>Yanıtı &amp;atla</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Çözülemedi</translation>
    </message>
</context>
<context>
    <name>DrillStatistics</name>
    <message>
        <source>Drills by pattern</source>
        <translation>Kalıba göre alıştırmalar</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Daha önce</translation>
    </message>
    <message>
        <source>8 to 30 days ago</source>
        <translation>8–30 gün önce</translation>
    </message>
    <message>
        <source>1 to 7 days ago</source>
        <translation>1–7 gün önce</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message>
        <source>No drills yet. Try a round, from the Coach menu.</source>
        <translation>Henüz alıştırma yok. Koç menüsünden bir tur dene.</translation>
    </message>
    <message>
        <source>The share that you solved, the mean time, and the number of drills.</source>
        <translation>Çözdüklerinin oranı, ortalama süre ve alıştırma sayısı.</translation>
    </message>
</context>
<context>
    <name>Drilling</name>
    <message>
        <source>No drill could be made. Please try again.</source>
        <translation>Alıştırma hazırlanamadı. Lütfen yine dene.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Bir saniye…</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>Önce bir kare aç. O zaman üzerinde düşünecek sayılar olur.</translation>
    </message>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Adil modu açıkken zorunlu tahmin asla kaybettirmez.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>Kalan her kapalı kare bir mayın. Hepsine bayrak koy.</translation>
    </message>
    <message>
        <source>Learn to &amp;play</source>
        <translation>Oy&amp;namayı öğren</translation>
    </message>
    <message>
        <source>Finding a safe cell</source>
        <translation>Güvenli kare bulma</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>Güvenli bir hamle var: tahmin etmen gerekmiyor.</translation>
    </message>
    <message>
        <source>Your move: open a cell that is marked green.</source>
        <translation>Sıra sende: yeşil işaretli bir kareyi aç.</translation>
    </message>
    <message>
        <source>Finding a mine</source>
        <translation>Mayın bulma</translation>
    </message>
    <message>
        <source>The numbers show another mine.</source>
        <translation>Sayılar bir mayın daha gösteriyor.</translation>
    </message>
    <message>
        <source>The numbers show where a mine is.</source>
        <translation>Sayılar bir mayının yerini gösteriyor.</translation>
    </message>
    <message>
        <source>Your move: put a flag on a cell that is marked red.</source>
        <translation>Sıra sende: kırmızı işaretli bir kareye bayrak koy.</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Yanlış bir bayrak</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>Bayraklarından biri, kesinlikle güvenli olan bir karede.</translation>
    </message>
    <message>
        <source>Your move: take the crossed flag off.</source>
        <translation>Sıra sende: çarpılı bayrağı kaldır.</translation>
    </message>
    <message>
        <source>Try to find it, or go on to see where to look.</source>
        <translation>Onu bulmaya çalış ya da nereye bakacağını görmek için ilerle.</translation>
    </message>
    <message>
        <source>A right-click does that.</source>
        <translation>Bunun için sağ tıkla.</translation>
    </message>
    <message>
        <source>Find a &amp;safe cell instead</source>
        <translation>Güvenli &amp;bir kare bul</translation>
    </message>
    <message>
        <source>&amp;Suggest a guess</source>
        <translation>Bir &amp;tahmin öner</translation>
    </message>
</context>
<context>
    <name>FairOffer</name>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Adil modu açıkken zorunlu tahmin asla kaybettirmez.</translation>
    </message>
    <message>
        <source>Play with F&amp;air</source>
        <translation>&amp;Adil moduyla oyna</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Tüm dosyalar</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Kaydı sakla…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board as Text</source>
        <translation>Tahtayı metin &amp;olarak kopyala</translation>
    </message>
    <message>
        <source>Copy This &amp;Board for a Friend</source>
        <translation>&amp;Bu tahtayı arkadaşın için kopyala</translation>
    </message>
    <message>
        <source>P&amp;aste a Board or Challenge</source>
        <translation>Tahta veya meydan okuma &amp;yapıştır</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Kind of game</source>
        <translation>Oyun türü</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Kimin oyunları</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Tarihler</translation>
    </message>
    <message>
        <source>Only wins without &amp;flags</source>
        <translation>Yal&amp;nızca bayraksız galibiyetler</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Tüm türler</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Tüm oyunlarım</translation>
    </message>
    <message>
        <source>All imported games</source>
        <translation>Tüm içe aktarılanlar</translation>
    </message>
    <message>
        <source>Imported: {player}</source>
        <translation>İçe aktarılan: {player}</translation>
    </message>
    <message>
        <source>Imported, with no name</source>
        <translation>İçe aktarılan, adsız</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Burada oynanan</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Tüm zamanlar</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Son 7 gün</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Son 30 gün</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Mayın Tarlası oyna. Bir dosya ya da herhangi bir oyun seçeneği doğrudan tahtayı açar.</translation>
    </message>
    <message>
        <source>a board to play, a replay to watch, or a position to analyse</source>
        <translation>oynanacak bir tahta, izlenecek bir kayıt veya analiz edilecek bir konum</translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation>standart bir zorluk</translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation>özel bir boyut, --mines ile</translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation>mayın sayısı, --size ile</translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation>oynanacak modlar, şunlardan: {mods}</translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation>her sayıyı S saniye sonra gizle</translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation>S saniye sonra kaybet</translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation>yalnızca mantıkla çözülebilen bir tahta</translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation>ilk tahtayı bu sayıdan üret</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation>kayıtlı oyuna devam et</translation>
    </message>
    <message>
        <source>play today’s board</source>
        <translation>bugünün tahtasını oyna</translation>
    </message>
    <message>
        <source>race a replay on its own board</source>
        <translation>bir kayıtla onun tahtasında yarış</translation>
    </message>
    <message>
        <source>go on with the lessons</source>
        <translation>derslere devam et</translation>
    </message>
    <message>
        <source>start a round of drills</source>
        <translation>bir alıştırma turu başlat</translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation>dil, örneğin en veya de</translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation>ayarları ve oyunları bu klasörde tut</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>sürümü göster</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>bu yardımı göster</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>&amp;New game</source>
        <translation>Yeni oy&amp;un</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>&amp;Bu tahtayı yine dene</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>&amp;Zorluğu değiştir</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>İ&amp;statistikler</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>&amp;Ana ekran</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>Devam &amp;et</translation>
    </message>
    <message>
        <source>Back t&amp;o the board</source>
        <translation>&amp;Tahtaya dön</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>&amp;Zorluğu değiştir</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>D&amp;uraklat</translation>
    </message>
    <message>
        <source>Your last game is kept until you open a cell here.</source>
        <translation>Burada bir kare açana kadar son oyunun saklanır.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>G&amp;eri al</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>Ola&amp;sılıklar</translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation>&amp;Bir mayın göster</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>Açık&amp;la</translation>
    </message>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>Gizli modunda Açıkla kapalıdır, çünkü sayıları ele verirdi.</translation>
    </message>
    <message>
        <source>Stuck? Explain helps.</source>
        <translation>Takıldın mı? Açıkla’ya bas.</translation>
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
        <translation>yok</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Karar</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Gereksiz tahminler</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Adsız</translation>
    </message>
    <message>
        <source>You, here</source>
        <translation>Sen, burada</translation>
    </message>
    <message>
        <source>Opening loss</source>
        <translation>Açılışta yenilgi</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Yeniden başlatma</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Bırakıldı</translation>
    </message>
    <message>
        <source>{result} (with help)</source>
        <translation>{result} (yardımlı)</translation>
    </message>
    <message>
        <source>{result} (practice)</source>
        <translation>{result} (antrenman)</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a Cell</source>
        <translation>Kareye git</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>&amp;Satır:</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>Sü&amp;tun:</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Nasıl oynanır</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>&amp;qtmines hakkında</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All results</source>
        <translation>Tüm sonuçlar</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Galibiyetler</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Yenilgiler</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Yeniden başlatmalar</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Antrenman</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Yardımlı</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Bu filtrelere uyan oyun yok.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geçmiş</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Nasıl oynanır</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>Click a cell to open it. Open every cell that is not a mine to win.</source>
        <translation>Açmak için bir kareye tıkla. Kazanmak için mayın olmayan her kareyi aç.</translation>
    </message>
    <message>
        <source>Four open cells, and the pointer on a covered one.</source>
        <translation>Dört açık kare ve kapalı bir karenin üstünde imleç.</translation>
    </message>
    <message>
        <source>A number says how many mines are in the eight cells around it.</source>
        <translation>Bir sayı, çevresindeki sekiz karede kaç mayın olduğunu söyler.</translation>
    </message>
    <message>
        <source>A 2, with two mines among the eight cells around it.</source>
        <translation>Bir 2 ve çevresindeki sekiz karede iki mayın.</translation>
    </message>
    <message>
        <source>Found a mine? Right-click to put a flag on it.</source>
        <translation>Mayın mı buldun? Üstüne bayrak koymak için sağ tıkla.</translation>
    </message>
    <message>
        <source>A flag on the only covered cell, with a 1 on every side.</source>
        <translation>Tek kapalı karede bir bayrak, her yanında da bir 1.</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the other cells around it.</source>
        <translation>Bir sayının bayrakları tamamsa, çevresindeki diğer kareleri açmak için ona tıkla.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain.</source>
        <translation>Takılırsan Açıkla’ya bas.</translation>
    </message>
    <message>
        <source>No right button? Press the flag above the board, and a click places a flag.</source>
        <translation>Sağ tuşun yok mu? Tahtanın üstündeki bayrağa bas, artık tıklayınca bayrak konur.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>İçe aktarma</translation>
    </message>
    <message>
        <source>Files that were refused</source>
        <translation>Reddedilen dosyalar</translation>
    </message>
    <message>
        <source>&amp;This is me…</source>
        <translation>&amp;Bu benim…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}. Refused: {refused}.</source>
        <translation>Eklenen: {added}. Zaten olan: {known}. Reddedilen: {refused}.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>İçe aktarma iptal edildi.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Kayıt klasörünü içe aktar</translation>
    </message>
    <message>
        <source>Add its games to your statistics?</source>
        <translation>İçindeki oyunlar istatistiklerine eklensin mi?</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>“{name}” içinde %Ln oyun var.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>İçe &amp;aktar</translation>
    </message>
    <message>
        <source>Add Games from Other Programs (&amp;Import)…</source>
        <translation>Başka &amp;programlardan oyun ekle (içe aktar)…</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Esc to cancel.</source>
        <translation>“{command}” için bir tuşa bas. İptal için Esc’ye bas.</translation>
    </message>
    <message>
        <source>Use the Esc key</source>
        <translation>Esc tuşunu kullan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>no key</source>
        <translation>tuş yok</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Hazır düzen:</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Komutlar ve tuşları</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>&amp;Değiştir…</translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation>Değişiklikleri &amp;geri al</translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation>Tuş &amp;ekle…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>&amp;Tuş yok</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Ok tuşları</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} zaten “{command}” komutunun tuşu.</translation>
    </message>
    <message>
        <source>Menus and buttons</source>
        <translation>Menüler ve düğmeler</translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation>Bunun yerine “{command}” için kullanılsın mı?</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>O&amp;ynamayı öğren</translation>
    </message>
    <message>
        <source>&amp;Drills (Puzzles)</source>
        <translation>A&amp;lıştırmalar</translation>
    </message>
    <message>
        <source>&amp;Sprint (Drills for a Minute)</source>
        <translation>Sprint (bir &amp;dakika alıştırma)</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <comment>a tab</comment>
        <translation>&amp;Alıştırmalar</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>&amp;Play a game</source>
        <translation>Oy&amp;un oyna</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Sonraki ders</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>Açık&amp;la</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>K&amp;apat</translation>
    </message>
    <message>
        <source>You have finished every lesson!</source>
        <translation>Bütün dersleri bitirdin!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>Sıradaki: {title}</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Learn to play</source>
        <translation>Oynamayı öğren</translation>
    </message>
    <message>
        <source>Start with the ringed cell.</source>
        <translation>Halkalı kareyle başla.</translation>
    </message>
    <message>
        <source>That cell may be safe, so do not flag it yet. Try another.</source>
        <translation>O kare güvenli olabilir, henüz bayrak koyma. Başkasını dene.</translation>
    </message>
    <message>
        <source>That cell may hide a mine. Nothing is lost: try another.</source>
        <translation>O karede mayın olabilir. Bir şey kaybetmedin: başkasını dene.</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>O kare güvenli</translation>
    </message>
    <message>
        <source>Nothing is lost. Open it, or press Next to see why.</source>
        <translation>Bir şey kaybetmedin. Kareyi aç ya da nedenini görmek için İleri’ye bas.</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>Bu bir mayın</translation>
    </message>
    <message>
        <source>Nothing is lost. Flag it, or press Next to see why.</source>
        <translation>Bir şey kaybetmedin. Bayrak koy ya da nedenini görmek için İleri’ye bas.</translation>
    </message>
    <message>
        <source>What a number means</source>
        <translation>Sayı ne anlatır</translation>
    </message>
    <message>
        <source>You opened every cell but the mine, and that is how you win!</source>
        <translation>Mayın dışındaki her kareyi açtın. İşte böyle kazanılır!</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Bayraklar</translation>
    </message>
    <message>
        <source>Flags help you remember where the mines are.</source>
        <translation>Bayraklar mayınların yerini hatırlamana yardım eder.</translation>
    </message>
    <message>
        <source>Finding safe cells</source>
        <translation>Güvenli kareleri bulma</translation>
    </message>
    <message>
        <source>Now you can play a real game: the first cell is always safe, so start anywhere!</source>
        <translation>Artık gerçek bir oyun oynayabilirsin: ilk kare hep güvenlidir, istediğin yerden başla!</translation>
    </message>
    <message>
        <source>Open many at once</source>
        <translation>Bir kerede çok kare aç</translation>
    </message>
    <message>
        <source>That is quick, but only safe when your flags are right.</source>
        <translation>Bu hızlıdır ama yalnızca bayrakların doğruysa güvenlidir.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 kalıbı</translation>
    </message>
    <message>
        <source>With two 1s that start at an edge, the third cell is safe.</source>
        <translation>Kenardan başlayan iki tane 1 varsa üçüncü kare güvenlidir.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 kalıbı</translation>
    </message>
    <message>
        <source>Past the 2 is a mine, and past the 1 is a safe cell.</source>
        <translation>2’nin ötesinde mayın, 1’in ötesinde güvenli kare vardır.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 kalıbı</translation>
    </message>
    <message>
        <source>In 1-2-1, the mines are by the 1s.</source>
        <translation>1-2-1 kalıbında mayınlar 1’lerin yanındadır.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 kalıbı</translation>
    </message>
    <message>
        <source>In 1-2-2-1, the mines are by the 2s.</source>
        <translation>1-2-2-1 kalıbında mayınlar 2’lerin yanındadır.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Kılık değiştiren kalıplar</translation>
    </message>
    <message>
        <source>Big numbers often hide small patterns.</source>
        <translation>Büyük sayılar çoğu zaman küçük kalıplar saklar.</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Mayınları sayma</translation>
    </message>
    <message>
        <source>Near the end, look at the counter before you guess.</source>
        <translation>Sona yaklaşınca, tahmin etmeden önce sayaca bak.</translation>
    </message>
    <message>
        <source>How to guess</source>
        <translation>Nasıl tahmin edilir</translation>
    </message>
    <message>
        <source>In a real game even a good guess can lose, so guess only when you must.</source>
        <translation>Gerçek oyunda iyi bir tahmin bile kaybettirebilir, o yüzden yalnızca mecbursan tahmin et.</translation>
    </message>
    <message>
        <source>{a} has its flag, so click the number {a} to open all the green cells at once.</source>
        <translation>{a} bayrağını aldı. Bütün yeşil kareleri bir kerede açmak için {a} sayısına tıkla.</translation>
    </message>
    <message>
        <source>{a} has its flag, so middle-click the number {a} to open all the green cells at once.</source>
        <translation>{a} bayrağını aldı. Bütün yeşil kareleri bir kerede açmak için {a} sayısına orta tuşla tıkla.</translation>
    </message>
    <message>
        <source>A mine is a hidden bomb, and you lose if you open it: start with the safe cell in the ring.</source>
        <translation>Mayın gizli bir bombadır, onu açarsan kaybedersin: halkanın içindeki güvenli kareyle başla.</translation>
    </message>
    <message>
        <source>A number counts the mines next to it, so one red cell around {a} is a mine. This board has only one mine, so the green cells are safe: open one.</source>
        <translation>Sayı, yanındaki mayınları sayar. Demek ki {a} çevresindeki kırmızı karelerden biri mayın. Bu tahtada tek mayın var, o yüzden yeşil kareler güvenli: birini aç.</translation>
    </message>
    <message>
        <source>Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is the mine: open the green cell.</source>
        <translation>Boş kareler hiçbir mayına değmez. {a} karesindeki 1 tek bir kapalı kareye değiyor, demek ki mayın o: yeşil kareyi aç.</translation>
    </message>
    <message>
        <source>The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.</source>
        <translation>{a} karesindeki 1 tek bir kapalı kareye değiyor, demek ki mayını orada: üstüne bayrak koy.</translation>
    </message>
    <message>
        <source>The 2 at {a} touches just two covered cells, so put a flag on both.</source>
        <translation>{a} karesindeki 2 yalnızca iki kapalı kareye değiyor, o yüzden ikisine de bayrak koy.</translation>
    </message>
    <message>
        <source>The 2 at {a} needs one more flag.</source>
        <translation>{a} karesindeki 2 bir bayrak daha istiyor.</translation>
    </message>
    <message>
        <source>The 1 at {a} already touches its one mine, so the green cells are safe: open one.</source>
        <translation>{a} karesindeki 1 tek mayınına zaten değiyor, o yüzden yeşil kareler güvenli: birini aç.</translation>
    </message>
    <message>
        <source>Good! Keep going: flag each mine that you find, and open each safe cell.</source>
        <translation>Güzel! Devam et: bulduğun her mayına bayrak koy, her güvenli kareyi aç.</translation>
    </message>
    <message>
        <source>The mine of {a} touches {b} too, and {b} needs only one: open the cell that only {b} touches.</source>
        <translation>{a} sayısının mayını {b} sayısına da değiyor, {b} ise tek mayın istiyor: yalnızca {b} sayısının değdiği kareyi aç.</translation>
    </message>
    <message>
        <source>{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} touches.</source>
        <translation>{b} iki mayın istiyor ama {a} yanına yalnızca biri sığar: yalnızca {b} sayısının değdiği kareye bayrak koy.</translation>
    </message>
    <message>
        <source>The other mine of {b} is in the shared cells, so open the cell that only {a} touches.</source>
        <translation>{b} sayısının diğer mayını ortak karelerde, o yüzden yalnızca {a} sayısının değdiği kareyi aç.</translation>
    </message>
    <message>
        <source>It works from the other side too: flag the cell that {b} touches and {a} does not.</source>
        <translation>Öbür taraftan da olur: {b} sayısının değdiği ama {a} sayısının değmediği kareye bayrak koy.</translation>
    </message>
    <message>
        <source>The cell above the 2 is safe, so open it and the other safe cells.</source>
        <translation>2’nin üstündeki kare güvenli. Onu ve diğer güvenli kareleri aç.</translation>
    </message>
    <message>
        <source>{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell above {a} or {c}.</source>
        <translation>{a}, {b} ve {c} birer bayrak aldı, yani hâlâ 1-2-1 istiyorlar: {a} ya da {c} üstündeki kareye bayrak koy.</translation>
    </message>
    <message>
        <source>Look above the board: one mine is left. {a} and {b} both need it, so flag the cell that they share.</source>
        <translation>Tahtanın üstüne bak: bir mayın kaldı. Onu hem {a} hem {b} istiyor, o yüzden ortak karelerine bayrak koy.</translation>
    </message>
    <message>
        <source>Now no mine is left, so open all the other cells.</source>
        <translation>Artık mayın kalmadı, diğer bütün kareleri aç.</translation>
    </message>
    <message>
        <source>No cell is sure. The mine of {a} has five places to hide, and the mine of {b} has only three: guess next to {a}.</source>
        <translation>Hiçbir kare kesin değil. {a} sayısının mayını beş yerde, {b} sayısınınki yalnızca üç yerde saklanabilir: {a} yanında tahmin et.</translation>
    </message>
    <message>
        <source>Good! Now open all the other safe cells.</source>
        <translation>Güzel! Şimdi diğer bütün güvenli kareleri aç.</translation>
    </message>
    <message>
        <source>click</source>
        <translation>tıkla</translation>
    </message>
    <message>
        <source>switch flag mode off, and click</source>
        <translation>bayrak modunu kapatıp tıkla</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>sağ tıkla</translation>
    </message>
    <message>
        <source>middle-click</source>
        <translation>orta tuşla tıkla</translation>
    </message>
    <message>
        <source>{mouse}, or press {key}</source>
        <translation>{mouse} ya da {key} tuşuna bas</translation>
    </message>
    <message>
        <source>To open a cell: {how}.</source>
        <translation>Kare açmak için: {how}.</translation>
    </message>
    <message>
        <source>To flag a cell: {how}.</source>
        <translation>Bayrak koymak için: {how}.</translation>
    </message>
    <message>
        <source>To take a flag off, do the same again.</source>
        <translation>Bayrağı kaldırmak için aynısını yine yap.</translation>
    </message>
    <message>
        <source>To open all around a number: {how}.</source>
        <translation>Bir sayının bütün çevresini açmak için: {how}.</translation>
    </message>
    <message>
        <source>To move from cell to cell: {keys}.</source>
        <translation>Kareden kareye gitmek için: {keys}.</translation>
    </message>
    <message>
        <source>The arrow keys move from cell to cell.</source>
        <translation>Ok tuşlarıyla kareden kareye gidersin.</translation>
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
        <translation>&amp;Resim seç…</translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation>Duvar &amp;kâğıdı:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Dil:</translation>
    </message>
    <message>
        <source>Translated by an AI, so it may have mistakes.</source>
        <translation>Çeviriyi yapay zekâ yaptı, hatalar olabilir.</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animasyonlar</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>Sisteme göre açık veya koyu</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Yüksek karşıtlık</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Yok</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Derin deniz</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Liman</translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation>Deniz haritası</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Senin resmin</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Sisteme göre</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Resim seç</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Resimler</translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation>“{name}” kullanılamıyor.</translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation>Bu, Qt’nin okuyabildiği bir resim değil.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit (Your Game Is Saved)</source>
        <translation>Çık (oyunun &amp;saklanır)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Tam ekran</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Simge durumuna küçült</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Pencereyi kapat</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Bu tahtayı bayraksız çözen en az tıklama sayısı.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how much of the board’s 3BV you cleared a second.</source>
        <translation>Hızın: tahtanın 3BV değerinden saniyede ne kadarını çözdüğün.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Verim</translation>
    </message>
    <message>
        <source>The 3BV that you cleared, for each of your clicks. Higher is better.</source>
        <translation>Her tıklama başına çözdüğün 3BV. Yüksek olması iyidir.</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>Çözülen 3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Tıklamalar</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>Saniyede tıklama</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords.</source>
        <translation>Bu tahtayı bayrak ve toplu açmayla çözen yaklaşık en az tıklama sayısı.</translation>
    </message>
    <message>
        <source>Clicks/ZiNi</source>
        <translation>Tıklama/ZiNi</translation>
    </message>
    <message>
        <source>Your clicks for each one that ZiNi needs. Lower is better.</source>
        <translation>ZiNi için gereken her tıklama başına senin tıklamaların. Düşük olması iyidir.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score from time and 3BV that compares the difficulties. Higher is better.</source>
        <translation>Süre ve 3BV ile hesaplanan, zorlukları karşılaştıran bir puan. Yüksek olması iyidir.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your 3BV/s. Lower is better.</source>
        <translation>Sürenin 3BV/s değerine bölümü. Düşük olması iyidir.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Yol</translation>
    </message>
    <message>
        <source>How far the pointer went, in cells.</source>
        <translation>İmlecin kaç kare yol gittiği.</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>Bayraksız</translation>
    </message>
    <message>
        <source>Whether you played without placing a flag.</source>
        <translation>Hiç bayrak koymadan oynayıp oynamadığın.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Sol tıklamalar</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Sağ tıklamalar</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Toplu açmalar</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Boşa tıklamalar</translation>
    </message>
    <message>
        <source>Clicks that changed nothing, and flags that were removed again.</source>
        <translation>Hiçbir şeyi değiştirmeyen tıklamalar ve sonra kaldırılan bayraklar.</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Öngörülen süre</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>Bu hızla bütün tahtanın alacağı süre.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>evet</translation>
    </message>
    <message>
        <source>no</source>
        <translation>hayır</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Dosya</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Koç</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
</context>
<context>
    <name>ModChips</name>
    <message>
        <source>No guessing</source>
        <translation>Tahminsiz</translation>
    </message>
    <message>
        <source>Turn off: {mod}</source>
        <translation>Kapat: {mod}</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hi&amp;dden</source>
        <translation>&amp;Gizli</translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation>Sayılar kaybolur</translation>
    </message>
    <message>
        <source>&amp;Fewer mines</source>
        <translation>Az &amp;mayın</translation>
    </message>
    <message>
        <source>A quarter fewer</source>
        <translation>Dörtte bir az</translation>
    </message>
    <message>
        <source>Mo&amp;re mines</source>
        <translation>Ç&amp;ok mayın</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>Dörtte bir fazla</translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation>&amp;Süreli</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>Süre dolmadan kazan</translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation>Ö&amp;lümsüz</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>Mayın oyunu bitirmez</translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation>&amp;Hepsine bayrak</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>Kazanmak için her mayına bayrak koy</translation>
    </message>
    <message>
        <source>F&amp;air</source>
        <translation>&amp;Adil</translation>
    </message>
    <message>
        <source>A guess you have to make never loses</source>
        <translation>Zorunlu tahmin asla kaybettirmez</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>Modlar</translation>
    </message>
    <message>
        <source>&amp;No guessing</source>
        <translation>&amp;Tahminsiz</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>Yalnızca mantık yeter</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>Süren oyun, başladığı modlarla devam eder.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Her tür mantık</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Kolay mantık</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Orta mantık</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Zor mantık</translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation>Gereken mantık</translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation>Kolay: her seferde bir sayı.
Orta: iki sayı birlikte.
Zor: bundan fazlası.</translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation>Sayı kaybolana kadar geçen saniye</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Saniye olarak süre sınırı</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Otomatik</translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation>Otomatik, her mayın için yaklaşık 6 saniye verir.</translation>
    </message>
    <message>
        <source> s</source>
        <translation> sn</translation>
    </message>
</context>
<context>
    <name>Mouse</name>
    <message>
        <source>&amp;Flag Mode (Clicks Place Flags)</source>
        <translation>Bayrak modu (tıklama bayrak &amp;koyar)</translation>
    </message>
    <message>
        <source>A left &amp;click on a number opens the cells around it</source>
        <translation>Sa&amp;yıya sol tıklamak çevresindeki kareleri açar</translation>
    </message>
    <message>
        <source>A click on a number flags neigh&amp;bours that must all be mines</source>
        <translation>Sayıya tıklamak, hepsi kesin &amp;mayın olan komşulara bayrak koyar</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>&amp;Soru işareti kullan</translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation>&amp;Fareye uzun basmak bayrak koyar</translation>
    </message>
    <message>
        <source>Flag mode is on.</source>
        <translation>Bayrak modu açık.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Bayrak modu kapalı.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation>Komşuları &amp;oku</translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation>&amp;Satırı oku</translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation>&amp;Mayınları ve süreyi oku</translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation>İ&amp;letiyi oku</translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation>&amp;Ekran okuyucu:</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Kısa</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Ayrıntılı</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>Sol kenar.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Sağ kenar.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Üst kenar.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Alt kenar.</translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation>Kapalı komşusu olan başka sayı yok.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Kenar.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Yeni oyun</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>Bu ta&amp;htayı yine dene</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>G&amp;eri al</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>&amp;Başlangıç</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>O&amp;rta</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>&amp;Uzman</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>Ö&amp;zel…</translation>
    </message>
    <message>
        <source>Mo&amp;ds (Extra Rules)…</source>
        <translation>&amp;Modlar (ek kurallar)…</translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation>İlk &amp;tıklama:</translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation>Hep bir alan açar</translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation>Asla mayın olmaz</translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation>Mayın olabilir</translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation>Tahminsiz bir tahta hazırlanamadı.</translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation>&amp;Rastgele tahta oyna</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>%Ln mayınla oyna</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>Böyle bir tahtada en çok %Ln kare olabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation>Bu boyuttaki bir tahta için mayın sayısı çok fazla.</translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation>Bu boyutta, seçtiğin mantığı gerektiren bir tahta bulunamadı.</translation>
    </message>
</context>
<context>
    <name>OrdinaryResult</name>
    <message>
        <source>&amp;New game</source>
        <translation>Yeni oy&amp;un</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>İz&amp;le</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>İn&amp;cele</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>Y&amp;ine dene</translation>
    </message>
    <message>
        <source>Rac&amp;e</source>
        <translation>Y&amp;arış</translation>
    </message>
    <message>
        <source>Drill &amp;this</source>
        <translation>Alış&amp;tırmaya çevir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>G&amp;eri al</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Neden?</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>&amp;Zorluğu değiştir</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview map</source>
        <translation>Genel harita</translation>
    </message>
    <message>
        <source>{share} cleared</source>
        <translation>{share} açıldı</translation>
    </message>
    <message>
        <source>Overview map, {share} cleared</source>
        <translation>Genel harita, {share} açıldı</translation>
    </message>
    <message>
        <source>The arrow keys move the view.</source>
        <translation>Ok tuşları görünümü kaydırır.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Galibiyet oranı</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Ortalama süre</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>En iyi süre</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Ortalama 3BV/s</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>En iyi 3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Verim</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Oyun başına gereksiz tahmin</translation>
    </message>
    <message>
        <source>Opening losses</source>
        <translation>Açılışta yenilgiler</translation>
    </message>
    <message>
        <source>Restarts, not counted</source>
        <translation>Yeniden başlatma (sayılmaz)</translation>
    </message>
    <message>
        <source>Needless guesses are still being counted.</source>
        <translation>Gereksiz tahminler hâlâ sayılıyor.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Neden kaybettin</translation>
    </message>
    <message>
        <source>Measure to plot</source>
        <translation>Grafikteki ölçü</translation>
    </message>
    <message>
        <source>Games with help set no times and no win rate.</source>
        <translation>Yardımlı oyunlar sürelere ve galibiyet oranına sayılmaz.</translation>
    </message>
    <message>
        <source>No game counts here. Practice and restarts do not.</source>
        <translation>Burada sayılan oyun yok. Antrenmanlar ve yeniden başlatmalar sayılmaz.</translation>
    </message>
    <message>
        <source>Choose one kind of game to compare its times.</source>
        <translation>Süreleri karşılaştırmak için tek bir oyun türü seç.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>Son {count}</translation>
    </message>
    <message>
        <source>Won: {won}  ·  With help: {helped}  ·  Without flags: {flagless}</source>
        <translation>Galibiyet: {won}  ·  Yardımlı: {helped}  ·  Bayraksız: {flagless}</translation>
    </message>
    <message>
        <source>Current streak: {streak}  ·  Longest: {longest}</source>
        <translation>Şu anki seri: {streak}  ·  En uzun: {longest}</translation>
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
        <translation>Kendi oyunun saklandı: Geri al onu geri getirir.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Bir saniye…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>&amp;Yan panel</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Duraklat</translation>
    </message>
    <message>
        <source>In-Game Menu</source>
        <translation>Oyun içi menü</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>&amp;Ana ekran</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>Ana &amp;ekranı atla</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Replay</source>
        <translation>Kayıt</translation>
    </message>
    <message>
        <source>Playing.</source>
        <translation>Oynatılıyor.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>You won</source>
        <translation>Kazandın</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Kaybettin</translation>
    </message>
    <message>
        <source>The move has been taken back. This game sets no best time.</source>
        <translation>Hamle geri alındı. Bu oyun en iyi süreye sayılmaz.</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot: {measure}</source>
        <translation>Grafik: {measure}</translation>
    </message>
    <message>
        <source>Left and Right choose a game, and Enter opens it.</source>
        <translation>Sol ve Sağ tuşları bir oyun seçer, Enter onu açar.</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>Henüz çizilecek bir şey yok.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} sn</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Tercihler</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Sayfalar</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Oynanış</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ses</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Görünüş</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Erişilebilirlik</translation>
    </message>
</context>
<context>
    <name>Probabilities</name>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation>Bir kare açılınca olasılıklar görünecek.</translation>
    </message>
    <message>
        <source>Probabilities are on.</source>
        <translation>Olasılıklar açık.</translation>
    </message>
    <message>
        <source>Probabilities are off.</source>
        <translation>Olasılıklar kapalı.</translation>
    </message>
    <message>
        <source>Just before the fatal move.</source>
        <translation>Kaybettiren hamleden hemen önce.</translation>
    </message>
    <message>
        <source>Cells far from the numbers: {figure}% chance of a mine.</source>
        <translation>Sayılardan uzak kareler: mayın olasılığı %{figure}.</translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation>Bu konum tam hesaplanamayacak kadar karışık. ~ yaklaşık değeri gösterir.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation>Bilinmeyen argüman: “{argument}”. Bkz. --help.</translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation>{flag} değeri eksik ya da kullanılamıyor. Bkz. --help.</translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation>{flag} için {other} seçeneği de gerekir.</translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation>{flag} ve {other} birlikte kullanılamaz.</translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation>{flag}, mayınları zaten döşenmiş bir tahtayla kullanılamaz.</translation>
    </message>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation>Bu tahta kodu daha yeni bir qtmines sürümünden.</translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation>“{symbol}” bir tahta kodunda yer alamaz.</translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation>Bu tahta kodu yanlış yazılmış ya da eksik: sağlama toplamı tutmuyor.</translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation>Bu tahta kodu, belirttiği tahtaya uymuyor.</translation>
    </message>
    <message>
        <source>This challenge is from a newer version of qtmines.</source>
        <translation>Bu meydan okuma daha yeni bir qtmines sürümünden.</translation>
    </message>
    <message>
        <source>This challenge is mistyped or cut short. Copy the whole of it again.</source>
        <translation>Bu meydan okuma yanlış yazılmış ya da eksik. Tamamını yeniden kopyala.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Böyle bir dosya yok.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Bu bir dosya değil, klasör ya da aygıt.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Dosya okunamıyor: {reason}.</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>Dosya yazılamıyor: {reason}.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>Dosya çok büyük: sınır {limit} MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Dosya boş.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Dosya eksik.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Dosya bozuk.</translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation>Dosya {format} biçiminde değil.</translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation>{format} biçiminin {version} sürümü desteklenmiyor.</translation>
    </message>
    <message>
        <source>{format} cannot hold a board with a side over 255.</source>
        <translation>{format}, kenarı 255’ten büyük bir tahtayı saklayamaz.</translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation>Böyle bir tahta olamaz: bir mayın tahtanın dışında ya da başka bir mayının üstünde.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game with mods: {mods}.</source>
        <translation>EVF, modlu bir oyunu saklayamaz: {mods}.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game in which the coach revealed a mine.</source>
        <translation>EVF, koçun mayın gösterdiği bir oyunu saklayamaz.</translation>
    </message>
    <message>
        <source>The file has too many games: the limit is {limit}.</source>
        <translation>Dosyada çok fazla oyun var: sınır {limit}.</translation>
    </message>
    <message>
        <source>There is no game in this file.</source>
        <translation>Bu dosyada oyun yok.</translation>
    </message>
    <message>
        <source>This board link is mistyped or cut short: its mines do not fit its size.</source>
        <translation>Bu tahta bağlantısı yanlış yazılmış ya da eksik: mayınları boyutuna uymuyor.</translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation>Bu oyun “{mode}” modunda oynanmış ve qtmines bunu canlandıramıyor.</translation>
    </message>
    <message>
        <source>This list of rows is cut short or mistyped.</source>
        <translation>Bu satır listesi eksik ya da yanlış yazılmış.</translation>
    </message>
    <message>
        <source>The board is too large: the limit is {limit}×{limit}.</source>
        <translation>Tahta çok büyük: sınır {limit}×{limit}.</translation>
    </message>
    <message>
        <source>This board has neither a [view] nor a [real] section.</source>
        <translation>Bu tahtada ne [view] ne de [real] bölümü var.</translation>
    </message>
    <message>
        <source>The board should have {expected} rows, but has {found}.</source>
        <translation>Tahtada {expected} satır olmalı, ama {found} var.</translation>
    </message>
    <message>
        <source>Row {row} should have {expected} cells, but has {found}.</source>
        <translation>{row}. satırda {expected} kare olmalı, ama {found} var.</translation>
    </message>
    <message>
        <source>Row {row}: “{symbol}” is not a cell.</source>
        <translation>Satır {row}: “{symbol}” bir kare değil.</translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation>Kayıt çok uzun: sınır {limit} olay.</translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation>Kayıt, dosyada yazdığı gibi ilerlemiyor. Bozuk ya da başka kurallara uyuyor.</translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation>Bu kayıt eksik ya da bozuk.</translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation>qtmines bunu kayıt olarak tanımıyor.</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation>Bu kayıt daha yeni bir qtmines sürümünden.</translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation>Bu kayıt bozuk: “{field}” eksik ya da yanlış.</translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation>Bu bir kayıt değil, hamlesiz bir tahta.</translation>
    </message>
    <message>
        <source>This is not a replay of a known format.</source>
        <translation>Bu, bilinen biçimde bir kayıt değil.</translation>
    </message>
    <message>
        <source>This file is a set of games. Import it, and then choose one from the history.</source>
        <translation>Bu dosyada birçok oyun var. İçe aktar, sonra geçmişten birini seç.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because its mines moved in play.</source>
        <translation>Bu oyunla yarışılamaz, çünkü mayınları oyun sırasında yer değiştirmiş.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because no safe cell was opened in it.</source>
        <translation>Bu oyunla yarışılamaz, çünkü hiç güvenli kare açılmamış.</translation>
    </message>
    <message>
        <source>The name must end in one of these: {suffixes}</source>
        <translation>Ad şunlardan biriyle bitmeli: {suffixes}</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation>Dosyada tahta ya da kayıt değil, ikili veri var.</translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation>Bu metinde tahta yok. Bir satır şu simgelerden oluşur: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation>Satır {line}: “{symbol}” bir kare değil. Bir satır şu simgelerden oluşur: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation>Satır {line}: bu satırın uzunluğu {found}, ama {first}. satırınki {expected}.</translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation>Satır {line}: satır {limit} kareden uzun.</translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation>Satır {line}: tahtada {limit} satırdan fazlası var.</translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation>Bu bir konum ve mayınların yerini söylemiyor. Mayın düzeninde mayın için *, güvenli kare için . kullanılır.</translation>
    </message>
    <message>
        <source>Line {line}: the total of mines needs a whole number, like “mines: 99”.</source>
        <translation>Satır {line}: mayın toplamı bir tam sayı olmalı, örneğin “mines: 99”.</translation>
    </message>
    <message>
        <source>Line {line}: a second total of mines, after line {first}. A file has one position.</source>
        <translation>Satır {line}: {first}. satırdan sonra ikinci bir mayın toplamı var. Bir dosyada tek konum olur.</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation>“{text}” bir boyut değil. Şöyle yaz: 30x16.</translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation>{width}×{height} boyutu olamaz: her kenar 1 ile {limit} arasında olmalı ve en az iki kare bulunmalı.</translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation>{width}×{height} kare için mayın sayısı 1 ile {limit} arasında olmalı, {mines} olamaz.</translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation>{name} için tam sayı gerekir, “{text}” olamaz.</translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation>{name}, {low} ile {high} arasında olmalı, {number} olamaz.</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation>{name} şunlardan biri olmalı: {choices}. “{text}” olamaz.</translation>
    </message>
    <message>
        <source>There is no daily board for {day}: the years are {first} to {last}.</source>
        <translation>{day} için günün tahtası yok: yıllar {first} ile {last} arasındadır.</translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation>{mod} ve {other} modları birlikte kullanılamaz.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} bozuk.</translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation>Kayıtlı oyunların bir dosyası bozuktu. Şu adla kenara ayrıldı: {path}.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation>{path} daha yeni bir qtmines sürümünden, o yüzden ona dokunulmadı.</translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation>Oyunlar {path} içinde saklanamıyor: {reason}.</translation>
    </message>
    <message>
        <source>No cell was opened in this game.</source>
        <translation>Bu oyunda hiç kare açılmamış.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>Klasör okunamıyor: {reason}.</translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation>Bu oyunun hamleleri bozuk ya da silinmiş.</translation>
    </message>
    <message>
        <source>A game could not be saved: {cause}</source>
        <translation>Bir oyun saklanamadı: {cause}</translation>
    </message>
    <message>
        <source>The import stopped unexpectedly.</source>
        <translation>İçe aktarma beklenmedik biçimde durdu.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation>Pencere açılacak bir ekran yok. Oyunu bir masaüstünden başlat.</translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation>Qt bu ekranda pencere açamıyor: {reason}</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games recovered: {saved}. Not recovered: {lost}. The damaged file has been kept as {path}.</source>
        <translation>Geçmiş bozuktu ve yeniden oluşturuldu. Kurtarılan oyun: {saved}. Kurtarılamayan: {lost}. Bozuk dosya şu adla saklandı: {path}.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. Not recovered: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>Geçmişin bir kısmı eksikti, kalanı yeniden oluşturuldu. Kurtarılan oyun: {saved}. Kurtarılamayan: en az {lost}. Bozuk dosya şu adla saklandı: {path}.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>One number</source>
        <translation>Bir sayı</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>İki sayı</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Birkaç sayı</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Mayınları sayma</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>İki adım</translation>
    </message>
    <message>
        <source>Three or more steps</source>
        <translation>Üç veya daha çok adım</translation>
    </message>
    <message>
        <source>The {name} pattern, not counting known mines</source>
        <translation>{name} kalıbı, bilinen mayınlar dışında</translation>
    </message>
    <message>
        <source>The {name} pattern</source>
        <translation>{name} kalıbı</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Kalan mayınları say.</translation>
    </message>
    <message>
        <source>Look at {numbers}.</source>
        <translation>Şuraya bak: {numbers}.</translation>
    </message>
    <message>
        <source>Look at {numbers}, and count the mines that are left.</source>
        <translation>Şuraya bak: {numbers}. Kalan mayınları da say.</translation>
    </message>
    <message>
        <source>The crossed flag is wrong.</source>
        <translation>Çarpılı bayrak yanlış.</translation>
    </message>
    <message>
        <source>Other numbers have already settled the marked cells.</source>
        <translation>Başka sayılar işaretli kareleri zaten belirledi.</translation>
    </message>
    <message>
        <source>Other numbers have already shown the marked mines.</source>
        <translation>Başka sayılar işaretli mayınları zaten gösterdi.</translation>
    </message>
    <message>
        <source>{a} touches no mine, so its cells are safe.</source>
        <translation>{a} hiçbir mayına değmiyor, o yüzden kareleri güvenli.</translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>{a} yalnızca %Ln mayına değiyor ve bu kadarı zaten bulundu, o yüzden çevresindeki diğer kareler güvenli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>{a} %Ln mayına daha değiyor ve yalnızca %Ln kapalı kare kaldı, demek ki orası mayın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>{a} %Ln mayına ve yalnızca %Ln kapalı kareye değiyor, demek ki orası mayın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a}, gölgeli karelerinin bir yerinde %Ln mayın daha istiyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a}, gölgeli karelerinin bir yerinde %Ln mayın istiyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>{a} %Ln mayın istiyor, kendi karelerine ise yalnızca {own} tane sığar. Demek ki en az {other} tanesi {b} ile ortak karelerinde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>{b} artık yalnızca %Ln mayın istiyor, o yüzden {a} ile ortak karelerinde daha fazlası olamaz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>{b}, istediği %Ln mayını ortak karelerden alıyor, o yüzden diğer kareleri güvenli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>Böylece {a} için %Ln mayın eksik kalıyor, demek ki diğer kareleri mayın.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were a mine.</source>
        <translation>Diyelim ki kesikli halkadaki kare mayın.</translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were safe.</source>
        <translation>Diyelim ki kesikli halkadaki kare güvenli.</translation>
    </message>
    <message>
        <source>But now {a} has too many mines.</source>
        <translation>Ama şimdi {a} çevresinde fazla mayın var.</translation>
    </message>
    <message>
        <source>But now {a} has no room for its mines.</source>
        <translation>Ama şimdi {a} mayınlarına yer bulamıyor.</translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>Ama şimdi {a} ortak karelere %Ln mayın koyuyor, {b} ise yalnızca {other} tane istiyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is a mine.</source>
        <translation>Bu olamaz, demek ki varsaydığımız kare mayın.</translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is safe.</source>
        <translation>Bu olamaz, demek ki varsaydığımız kare güvenli.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>Bütün tahtada hâlâ %Ln mayın saklı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>{a} bunların %Ln tanesini alıyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>{numbers} hiçbir kareyi paylaşmıyor ve bunların %Ln tanesini alıyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves none, so every cell that is not shaded or marked is safe.</source>
        <translation>Geriye hiç kalmıyor, o yüzden gölgeli ya da işaretli olmayan her kare güvenli.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>Geriye %Ln mayın ve tam o kadar kare kalıyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that makes more mines than the board has.</source>
        <translation>Ama bu, tahtadakinden fazla mayın eder.</translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>Ama gölgeli kareler %Ln mayın istiyor, oysa yalnızca {other} tane kaldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>Ama yalnızca %Ln mayına yer var, oysa {other} tane kaldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no way of placing the mines fits all the numbers. The cases are too many to show.</source>
        <translation>O zaman hiçbir mayın düzeni bütün sayılara uymuyor. Durumlar gösterilemeyecek kadar çok.</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>Click a line to watch that moment.</source>
        <translation>O anı izlemek için bir çizgiye tıkla.</translation>
    </message>
    <message>
        <source>Click to watch that moment of your game. Your rival’s moves are not known.</source>
        <translation>Oyununun o anını izlemek için tıkla. Rakibinin hamleleri bilinmiyor.</translation>
    </message>
    <message>
        <source>Chart of the race. The arrows choose a moment and a game, and Enter opens it.</source>
        <translation>Yarış grafiği. Oklar bir an ve bir oyun seçer, Enter onu açar.</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>bitiremedi</translation>
    </message>
    <message>
        <source>{name} at {time}. You: {lead}.</source>
        <translation>{name}, {time} anında. Sen: {lead}.</translation>
    </message>
</context>
<context>
    <name>RaceResult</name>
    <message>
        <source>Race &amp;again</source>
        <translation>Y&amp;ine yarış</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Neden?</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>Yeni oy&amp;un</translation>
    </message>
    <message>
        <source>C&amp;opy challenge</source>
        <translation>&amp;Meydan okumayı kopyala</translation>
    </message>
    <message>
        <source>Challenge &amp;back</source>
        <translation>&amp;Sen de meydan oku</translation>
    </message>
</context>
<context>
    <name>Races</name>
    <message>
        <source>R&amp;ace This Game</source>
        <translation>Bu &amp;oyunla yarış</translation>
    </message>
    <message>
        <source>&amp;Race a Replay File…</source>
        <translation>Kayıt &amp;dosyasıyla yarış…</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>&amp;Meydan okumayı kopyala</translation>
    </message>
    <message>
        <source>Your name in c&amp;hallenges:</source>
        <translation>Meydan okumalardaki &amp;adın:</translation>
    </message>
    <message>
        <source>Race a Replay</source>
        <translation>Bir kayıtla yarış</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Kayıtlar</translation>
    </message>
    <message>
        <source>The challenge is copied. Send it to a friend.</source>
        <translation>Meydan okuma kopyalandı. Bir arkadaşına gönder.</translation>
    </message>
    <message>
        <source>Preferences can put your name in it.</source>
        <translation>Tercihler’den içine adını ekleyebilirsin.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Bir saniye…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sen</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>Time to beat: {time}</source>
        <translation>Geçilecek süre: {time}</translation>
    </message>
    <message>
        <source>Your rival did not finish. Get further!</source>
        <translation>Rakibin bitiremedi. Daha ileri git!</translation>
    </message>
    <message>
        <source>Further than your rival got</source>
        <translation>Rakibinden daha ileride</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Başa baş</translation>
    </message>
    <message>
        <source>{time} ahead</source>
        <translation>{time} önde</translation>
    </message>
    <message>
        <source>{time} behind</source>
        <translation>{time} geride</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Öne geçtin.</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>Rakibin öne geçti.</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Yarışı kazandın!</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Yarışı kaybettin</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>Yarış berabere</translation>
    </message>
    <message>
        <source>Your time ran out.</source>
        <translation>Süren doldu.</translation>
    </message>
    <message>
        <source>You hit a mine.</source>
        <translation>Mayına bastın.</translation>
    </message>
    <message>
        <source>You were {time} faster.</source>
        <translation>{time} daha hızlıydın.</translation>
    </message>
    <message>
        <source>You were {time} slower.</source>
        <translation>{time} daha yavaştın.</translation>
    </message>
    <message>
        <source>You got further than your rival.</source>
        <translation>Rakibinden daha ileri gittin.</translation>
    </message>
    <message>
        <source>Your rival cleared the board.</source>
        <translation>Rakibin tahtayı çözdü.</translation>
    </message>
    <message>
        <source>Your rival got further.</source>
        <translation>Rakibin daha ileri gitti.</translation>
    </message>
    <message>
        <source>From {start} to {end} you gained {time}.</source>
        <translation>{start} ile {end} arasında {time} kazandın.</translation>
    </message>
    <message>
        <source>From {start} to {end} you lost {time}.</source>
        <translation>{start} ile {end} arasında {time} kaybettin.</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>The best guess</source>
        <translation>En iyi tahmin</translation>
    </message>
    <message>
        <source>The safest guess</source>
        <translation>En güvenli tahmin</translation>
    </message>
    <message>
        <source>A good guess</source>
        <translation>İyi bir tahmin</translation>
    </message>
    <message>
        <source>The safest cell.</source>
        <translation>En güvenli kare.</translation>
    </message>
    <message>
        <source>A 50/50 that cannot be avoided.</source>
        <translation>Kaçınılmaz bir 50/50.</translation>
    </message>
    <message>
        <source>A guess is needed in here.</source>
        <translation>Burada tahmin gerekiyor.</translation>
    </message>
    <message>
        <source>Dead: it would tell you nothing new.</source>
        <translation>Ölü kare: yeni bir şey söylemez.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>ve diğerleri</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>%Ln kare çerçeveli: {places}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{risk} chance of a mine.</source>
        <translation>Mayın olasılığı {risk}.</translation>
    </message>
    <message>
        <source>{risk} chance of a mine, {win} chance of winning.</source>
        <translation>Mayın olasılığı {risk}, kazanma olasılığı {win}.</translation>
    </message>
    <message>
        <source>This cell is certain to be safe.</source>
        <translation>Bu kare kesinlikle güvenli.</translation>
    </message>
    <message>
        <source>No number can ever tell these two apart, so guess now.</source>
        <translation>Hiçbir sayı bu ikisini ayırt edemez, o yüzden şimdi tahmin et.</translation>
    </message>
    <message>
        <source>Nothing will ever tell the outlined cells apart, so guess now.</source>
        <translation>Çerçeveli kareleri hiçbir şey ayırt edemeyecek, o yüzden şimdi tahmin et.</translation>
    </message>
    <message>
        <source>No cell would tell you anything, so any is as good.</source>
        <translation>Hiçbir kare sana bir şey söylemez, o yüzden hepsi bir.</translation>
    </message>
    <message>
        <source>This board is too large or tangled to look ahead, so here is the safest cell found.</source>
        <translation>Bu tahta ilerisi hesaplanamayacak kadar büyük ya da karışık. İşte bulunan en güvenli kare.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and wins most often.</source>
        <translation>Hiçbir kare kesin değil. En güvenlisi ve en sık kazandıranı bu.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it tells you more, and wins most often.</source>
        <translation>En güvenli kareden daha riskli, ama daha çok şey söyler ve en sık bu kazandırır.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and a good way on.</source>
        <translation>Hiçbir kare kesin değil. En güvenlisi bu ve devam etmek için iyi bir yol.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it leaves you better chances later.</source>
        <translation>En güvenli kareden daha riskli, ama sonrası için şansını artırır.</translation>
    </message>
    <message>
        <source>A mine under an opening click is bad luck, and no mistake.</source>
        <translation>Açılış tıklamasında mayın çıkması hata değil, şanssızlıktır.</translation>
    </message>
    <message>
        <source>The numbers showed a mine there.</source>
        <translation>Sayılar orada mayın gösteriyordu.</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>Başka bir kare güvenliydi.</translation>
    </message>
    <message>
        <source>No number could ever tell those two cells apart. That was bad luck.</source>
        <translation>Hiçbir sayı o iki kareyi ayırt edemezdi. Bu şanssızlıktı.</translation>
    </message>
    <message>
        <source>The starred one was a better try.</source>
        <translation>Yıldızlı olan daha iyi bir seçimdi.</translation>
    </message>
    <message>
        <source>Nothing could ever tell the outlined cells apart.</source>
        <translation>Çerçeveli kareleri hiçbir şey ayırt edemezdi.</translation>
    </message>
    <message>
        <source>That was bad luck.</source>
        <translation>Bu şanssızlıktı.</translation>
    </message>
    <message>
        <source>A flag was in the wrong place, so the number beside it opened a mine.</source>
        <translation>Bir bayrak yanlış yerdeydi, o yüzden yanındaki sayı bir mayın açtı.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>Konum, güvenli kare olup olmadığı anlaşılamayacak kadar karışıktı.</translation>
    </message>
    <message>
        <source>That was a guess, and the cell that is marked green was safe.</source>
        <translation>Bu bir tahmindi, oysa yeşil işaretli kare güvenliydi.</translation>
    </message>
    <message>
        <source>You had to guess, and the cell with the star was a better try.</source>
        <translation>Tahmin etmek zorundaydın, ama yıldızlı kare daha iyi bir seçimdi.</translation>
    </message>
    <message>
        <source>You had to guess, so it was just bad luck.</source>
        <translation>Tahmin etmek zorundaydın, yani yalnızca şanssızlıktı.</translation>
    </message>
    <message>
        <source>This is the board before your last move. Press Next to see why.</source>
        <translation>Bu, tahtanın son hamlenden önceki hâli. Nedenini görmek için İleri’ye bas.</translation>
    </message>
    <message>
        <source>The mine that you hit.</source>
        <translation>Bastığın mayın.</translation>
    </message>
    <message>
        <source>Your cell had a {risk} chance of a mine.</source>
        <translation>Senin karende mayın olasılığı {risk} idi.</translation>
    </message>
    <message>
        <source>No guess was better: that was bad luck.</source>
        <translation>Daha iyi bir tahmin yoktu: bu şanssızlıktı.</translation>
    </message>
    <message>
        <source>It was a sensible guess: that was bad luck.</source>
        <translation>Makul bir tahmindi: bu şanssızlıktı.</translation>
    </message>
    <message>
        <source>It wins {yours} of such games, and the starred cell {best}.</source>
        <translation>Böyle oyunlarda kazanma oranı {yours}, yıldızlı kareninki ise {best}.</translation>
    </message>
    <message>
        <source>The starred cell had only {risk}.</source>
        <translation>Yıldızlı karede yalnızca {risk} idi.</translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation>Orası kesin mayındı</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>Tahmine gerek yoktu</translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation>Tahmin zorunluydu</translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation>Bir bayrak yanlıştı</translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation>Karar için çok karışık</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Best times</source>
        <translation>En iyi süreler</translation>
    </message>
    <message>
        <source>Best flagless times</source>
        <translation>En iyi bayraksız süreler</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>En iyi 3BV/s</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>En iyi verim</translation>
    </message>
    <message>
        <source>Best time at each 3BV</source>
        <translation>Her 3BV için en iyi süre</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>Rekor türü</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorlar</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>Checking whether you had to guess…</source>
        <translation>Tahmin zorunlu muydu, bakılıyor…</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Previous move</source>
        <translation>Önceki hamle</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Oynat veya duraklat</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Sonraki hamle</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>İn&amp;cele</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>Analiz &amp;et</translation>
    </message>
    <message>
        <source>Rac&amp;e this game</source>
        <translation>B&amp;u oyunla yarış</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>&amp;Buradan oyna</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>K&amp;apat</translation>
    </message>
    <message>
        <source>Seconds into the replay</source>
        <translation>Kayıtta geçen saniye</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Replay: won in {time}</source>
        <translation>Kayıt: {time} içinde galibiyet</translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation>Kayıt: {time} sonra yenilgi</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Kayıt</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>Bu &amp;oyunu izle</translation>
    </message>
    <message>
        <source>Previ&amp;ous Move</source>
        <translation>Önceki &amp;hamle</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>Son&amp;raki hamle</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>&amp;Buradan oyna</translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation>&amp;Kaydı kapat</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>You won!</source>
        <translation>Kazandın!</translation>
    </message>
    <message>
        <source>The clock ran out before you had finished.</source>
        <translation>Sen bitiremeden süre doldu.</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Kaybettin</translation>
    </message>
    <message>
        <source>★ New best</source>
        <translation>★ En iyi süre</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Kazandın</translation>
    </message>
    <message>
        <source>★ New record</source>
        <translation>★ Yeni rekor</translation>
    </message>
    <message>
        <source>An opening loss</source>
        <translation>Açılışta yenilgi</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>&amp;Show me</source>
        <translation>Gö&amp;ster</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Oynat veya duraklat</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>G&amp;eri</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>İ&amp;leri</translation>
    </message>
    <message>
        <source>Show a &amp;time map</source>
        <translation>Süre &amp;haritasını göster</translation>
    </message>
    <message>
        <source>&amp;Drill this</source>
        <translation>Alış&amp;tırmaya çevir</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>K&amp;apat</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>İnceleme</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>İyi gidenler</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>Bir dahaki sefere</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Oyun inceleniyor…</translation>
    </message>
    <message>
        <source>At {time}</source>
        <translation>{time} anında</translation>
    </message>
    <message>
        <source>Mark {number} of {count}, at {time}</source>
        <translation>İşaret {number}/{count}, {time} anında</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Yes, that flag is wrong.</source>
        <translation>Evet, o bayrak yanlış.</translation>
    </message>
    <message>
        <source>Yes, that cell is safe.</source>
        <translation>Evet, o kare güvenli.</translation>
    </message>
    <message>
        <source>That cell is certain to be a mine.</source>
        <translation>O kare kesinlikle mayın.</translation>
    </message>
    <message>
        <source>That cell has a {risk} chance of a mine.</source>
        <translation>O karede mayın olasılığı {risk}.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine.</source>
        <translation>Kalan her kapalı kare bir mayın.</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>Bu oyunu &amp;incele</translation>
    </message>
    <message>
        <source>Previous Mar&amp;k</source>
        <translation>Ö&amp;nceki işaret</translation>
    </message>
    <message>
        <source>Ne&amp;xt Mark</source>
        <translation>&amp;Sonraki işaret</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Bekleme</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tahmin</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Hata</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mayın</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Karar yok</translation>
    </message>
    <message>
        <source>You opened every safe cell.</source>
        <translation>Bütün güvenli kareleri açtın.</translation>
    </message>
    <message>
        <source>You opened {opened} of the {all} safe cells.</source>
        <translation>{all} güvenli kareden {opened} tanesini açtın.</translation>
    </message>
    <message>
        <source>After your opening clicks, you took no needless risk.</source>
        <translation>Açılış tıklamalarından sonra gereksiz risk almadın.</translation>
    </message>
    <message>
        <source>You guessed only when you had to.</source>
        <translation>Yalnızca mecbur kalınca tahmin ettin.</translation>
    </message>
    <message>
        <source>You never guessed.</source>
        <translation>Hiç tahmin etmedin.</translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>%Ln risksiz hamle yaptın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>%Ln mayına bayrak koydun.</numerusform>
        </translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Gereksiz tahminler</translation>
    </message>
    <message>
        <source>Guesses while another cell was certain to be safe.</source>
        <translation>Başka bir kare kesinlikle güvenliyken yapılan tahminler.</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Zorunlu tahminler</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided.</source>
        <translation>Kaçınılamayan tahminler.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Şans</translation>
    </message>
    <message>
        <source>The chance of surviving all the guesses that you survived.</source>
        <translation>Atlattığın tahminlerin hepsini atlatma olasılığı.</translation>
    </message>
    <message>
        <source>Moves in positions that were too tangled to count.</source>
        <translation>Hesaplanamayacak kadar karışık konumlardaki hamleler.</translation>
    </message>
    <message>
        <source>The mines moved during this game, so its guesses cannot be judged.</source>
        <translation>Bu oyunda mayınlar yer değiştirdi, o yüzden tahminler için karar verilemiyor.</translation>
    </message>
    <message>
        <source>Work on reading the numbers: they showed the mine that you hit.</source>
        <translation>Sayıları okumaya çalış: bastığın mayını gösteriyorlardı.</translation>
    </message>
    <message>
        <source>Work on your flags: place one only when you are sure.</source>
        <translation>Bayraklarına dikkat et: yalnızca eminsen koy.</translation>
    </message>
    <message>
        <source>Work on finding the safe cell before you guess.</source>
        <translation>Tahmin etmeden önce güvenli kareyi bulmaya çalış.</translation>
    </message>
    <message>
        <source>Work on your guesses: a much safer cell was on offer.</source>
        <translation>Tahminlerine dikkat et: çok daha güvenli bir kare vardı.</translation>
    </message>
    <message>
        <source>Work on scanning: in your pauses, one number was often enough.</source>
        <translation>Tahtayı taramaya çalış: beklediğin anlarda çoğu kez tek bir sayı yeterliydi.</translation>
    </message>
    <message>
        <source>Work on the pattern that kept you waiting longest: {pattern}.</source>
        <translation>Seni en çok bekleten kalıba çalış: {pattern}.</translation>
    </message>
    <message>
        <source>Work on clicking less: many of your clicks changed nothing.</source>
        <translation>Daha az tıklamaya çalış: birçok tıklaman hiçbir şeyi değiştirmedi.</translation>
    </message>
    <message>
        <source>No needless guess, and little time lost.</source>
        <translation>Gereksiz tahmin yok, süre kaybı az.</translation>
    </message>
    <message>
        <source>A clean game: no needless guess, and little time lost.</source>
        <translation>Temiz bir oyun: gereksiz tahmin yok, süre kaybı az.</translation>
    </message>
    <message>
        <source>An opening click</source>
        <translation>Açılış tıklaması</translation>
    </message>
    <message>
        <source>A risky forced guess</source>
        <translation>Riskli bir zorunlu tahmin</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Gereksiz bir tahmin</translation>
    </message>
    <message>
        <source>A forced guess</source>
        <translation>Zorunlu bir tahmin</translation>
    </message>
    <message>
        <source>A certain mine</source>
        <translation>Kesin bir mayın</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Yanlış bir bayrak</translation>
    </message>
    <message>
        <source>A pause of {time}</source>
        <translation>{time} bekleme</translation>
    </message>
    <message>
        <source>A hesitation of {time}</source>
        <translation>{time} duraksama</translation>
    </message>
    <message>
        <source>Extra clicks: {time}</source>
        <translation>Fazla tıklamalar: {time}</translation>
    </message>
    <message>
        <source>It was as good as the safest cell.</source>
        <translation>En güvenli kare kadar iyiydi.</translation>
    </message>
    <message>
        <source>The safest cell had {risk}.</source>
        <translation>En güvenli karede {risk} idi.</translation>
    </message>
    <message>
        <source>Another cell had only {risk}.</source>
        <translation>Başka bir karede yalnızca {risk} idi.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and got away with it.</source>
        <translation>Halkalı karede {risk} risk aldın ve kurtuldun.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and hit a mine.</source>
        <translation>Halkalı karede {risk} risk aldın ve mayına bastın.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell. Its mine was defused.</source>
        <translation>Halkalı karede {risk} risk aldın. Mayını etkisiz hâle getirildi.</translation>
    </message>
    <message>
        <source>Your click there trusted a flag that was not certain.</source>
        <translation>Oradaki tıklaman, kesin olmayan bir bayrağa güvendi.</translation>
    </message>
    <message>
        <source>Can you find a safe cell? Click it.</source>
        <translation>Güvenli bir kare bulabilir misin? Ona tıkla.</translation>
    </message>
    <message>
        <source>Where would you guess now?</source>
        <translation>Şimdi nerede tahmin ederdin?</translation>
    </message>
    <message>
        <source>You opened the ringed cell. Can you see why it is a mine?</source>
        <translation>Halkalı kareyi açtın. Neden mayın olduğunu görebiliyor musun?</translation>
    </message>
    <message>
        <source>Your click on the ringed number opened a mine. Which flag is wrong?</source>
        <translation>Halkalı sayıya tıklayınca bir mayın açıldı. Hangi bayrak yanlış?</translation>
    </message>
    <message>
        <source>To find here: {pattern}.</source>
        <translation>Burada bulunabilecek: {pattern}.</translation>
    </message>
    <message>
        <source>You stopped to think here.</source>
        <translation>Burada durup düşündün.</translation>
    </message>
    <message>
        <source>This position is too tangled to tell whether your move was a guess.</source>
        <translation>Bu konum, hamlenin tahmin olup olmadığı anlaşılamayacak kadar karışık.</translation>
    </message>
    <message>
        <source>No time was lost: only a quicker beat would gain any.</source>
        <translation>Süre kaybı yok: ancak daha hızlı bir tempo süre kazandırır.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}, {share} of it on “{pattern}”.</source>
        <translation>Duraksama sana {time} kaybettirdi, bunun {share} kadarı “{pattern}” için.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}.</source>
        <translation>Duraksama sana {time} kaybettirdi.</translation>
    </message>
    <message>
        <source>Extra clicks cost you {time}, {share} of it for {clicks}.</source>
        <translation>Fazla tıklamalar sana {time} kaybettirdi, bunun {share} kadarı {clicks} için.</translation>
    </message>
    <message>
        <source>Travel cost you {time}. Finish a place before you move on.</source>
        <translation>Geçişler sana {time} kaybettirdi. Bir yeri bitirmeden başka yere geçme.</translation>
    </message>
    <message>
        <source>Your opening clicks took {time}.</source>
        <translation>Açılış tıklamaların {time} sürdü.</translation>
    </message>
    <message>
        <source>That is {time} more than in your usual win.</source>
        <translation>Bu, her zamanki galibiyetinden {time} fazla.</translation>
    </message>
    <message>
        <source>Your worst stretch, from {start} to {end}, had {time} of it.</source>
        <translation>Bunun {time} kadarı en kötü bölümünde, {start} ile {end} arasında geçti.</translation>
    </message>
    <message>
        <source>One hesitation alone took {time}, at {clock}.</source>
        <translation>{clock} anındaki tek bir duraksama {time} sürdü.</translation>
    </message>
    <message>
        <source>Close behind: {part}, with {time}.</source>
        <translation>Hemen ardından: {part}, {time}.</translation>
    </message>
    <message>
        <source>Your needless guesses had a {risk} chance of losing.</source>
        <translation>Gereksiz tahminlerinin kaybettirme olasılığı {risk} idi.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln boşa tıklama</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>toplu açmada kullanılmayan %Ln bayrak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>boş alan kenarında %Ln tıklama</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next click, on the ringed cell, followed no pattern.</source>
        <translation>Halkalı karedeki sonraki tıklaman hiçbir kalıba uymuyordu.</translation>
    </message>
    <message>
        <source>Your next click was on the ringed cell. Its pattern: {pattern}.</source>
        <translation>Sonraki tıklaman halkalı karedeydi. Kalıbı: {pattern}.</translation>
    </message>
    <message>
        <source>These clicks on the ringed cells gained nothing:</source>
        <translation>Halkalı karelerdeki bu tıklamalar bir şey kazandırmadı:</translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message>
        <source>Hesitation by pattern</source>
        <translation>Kalıba göre duraksama</translation>
    </message>
    <message>
        <source>Where a win’s time goes</source>
        <translation>Galibiyette süre nereye gidiyor</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>Son %Ln galibiyet</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Öncesi</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Eğilim</translation>
    </message>
    <message>
        <source>After a win, you will see here which patterns cost you time.</source>
        <translation>Bir galibiyetten sonra hangi kalıpların sana süre kaybettirdiğini burada göreceksin.</translation>
    </message>
    <message>
        <source>Your costliest pattern is “{pattern}”, at {time} a win.</source>
        <translation>En çok süre kaybettiren kalıbın “{pattern}”: galibiyet başına {time}.</translation>
    </message>
    <message>
        <source>↓ falling</source>
        <translation>↓ azalıyor</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>hemen hemen aynı</translation>
    </message>
    <message>
        <source>↑ rising</source>
        <translation>↑ artıyor</translation>
    </message>
    <message>
        <source>Dr&amp;ill “{pattern}”</source>
        <translation>“{pattern}” &amp;alıştırması</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <translation>K&amp;lavye tuşları…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Tercihler…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <comment>a button</comment>
        <translation>Kla&amp;vye tuşları…</translation>
    </message>
</context>
<context>
    <name>SetupBox</name>
    <message>
        <source>&amp;Options…</source>
        <translation>S&amp;eçenekler…</translation>
    </message>
    <message>
        <source>Mixed patterns</source>
        <translation>Karışık kalıplar</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>bayraksız</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drill Options</source>
        <translation>Alıştırma seçenekleri</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Kalıp:</translation>
    </message>
    <message>
        <source>No &amp;flags at the start</source>
        <translation>&amp;Başta bayrak olmasın</translation>
    </message>
    <message>
        <source>Inside an &amp;Expert position</source>
        <translation>Bir &amp;Uzman konumunun içinde</translation>
    </message>
    <message>
        <source>Cells of the &amp;size that I play at</source>
        <translation>Kareler &amp;oynadığım boyutta olsun</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Karışık</translation>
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
        <translation>Galibiyetler</translation>
    </message>
    <message>
        <source>Practice and restarts are not counted.</source>
        <translation>Antrenmanlar ve yeniden başlatmalar sayılmaz.</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>En iyi süre</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Ortalama 3BV/s</translation>
    </message>
    <message>
        <source>All the 3BV that you solved, over all the seconds, in lost games too.</source>
        <translation>Çözdüğün toplam 3BV bölü toplam saniye; kaybedilen oyunlar dahil.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>Bu oturumdan önceki son %Ln oyunun.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>Bu oturum</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Genelde</translation>
    </message>
</context>
<context>
    <name>SittingsPage</name>
    <message>
        <source>A sitting ends after half an hour without a game. 3BV/s counts lost games.</source>
        <translation>Yarım saat oyun oynanmazsa oturum biter. 3BV/s kaybedilen oyunları da sayar.</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Oturumlar</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Uzunluk</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Galibiyetler</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>En iyi süre</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Ortalama 3BV/s</translation>
    </message>
</context>
<context>
    <name>SlideOverlay</name>
    <message>
        <source>beside {letters}</source>
        <translation>{letters} yanında</translation>
    </message>
    <message>
        <source>letter {letter}</source>
        <translation>{letter} harfi</translation>
    </message>
</context>
<context>
    <name>SlideShow</name>
    <message>
        <source>&amp;Next</source>
        <translation>İ&amp;leri</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>G&amp;eri</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>K&amp;apat</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Adım {number}/{count}</translation>
    </message>
    <message>
        <source>Explai&amp;n more</source>
        <translation>Daha &amp;fazla açıkla</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation>satır {row}, sütun {column}</translation>
    </message>
    <message>
        <source>{letter} (the {number} at {place})</source>
        <translation>{letter} ({place} konumundaki {number})</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>güvenli</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>mayın olduğu kanıtlandı</translation>
    </message>
    <message>
        <source>may be a mine</source>
        <translation>mayın olabilir</translation>
    </message>
    <message>
        <source>known to be safe</source>
        <translation>güvenli olduğu biliniyor</translation>
    </message>
    <message>
        <source>known mine</source>
        <translation>bilinen mayın</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>güvenli varsayıldı</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>mayın varsayıldı</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>yanlış bayrak</translation>
    </message>
    <message>
        <source>cannot be right</source>
        <translation>doğru olamaz</translation>
    </message>
    <message>
        <source>the cell that you opened</source>
        <translation>açtığın kare</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>senin hamlen</translation>
    </message>
    <message>
        <source>advised guess</source>
        <translation>önerilen tahmin</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>en güvenli tahmin</translation>
    </message>
    <message>
        <source>would tell you nothing new</source>
        <translation>yeni bir şey söylemez</translation>
    </message>
    <message>
        <source>a 50/50 that cannot be avoided</source>
        <translation>kaçınılmaz bir 50/50</translation>
    </message>
    <message>
        <source>outlined, needs a guess</source>
        <translation>çerçeveli, tahmin gerekiyor</translation>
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
        <translation>Çözücü beklenmedik biçimde durdu. Lütfen yine dene.</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Mut&amp;e</source>
        <translation>&amp;Sessiz</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Ses efektleri</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Müzik</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>&amp;Efektler</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>Efekt ses düzeyi</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Müzik</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>Müzik ses düzeyi</translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation>İkisini &amp;de sustur</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation>Ses yok, çünkü Qt’nin çoklu ortam kitaplığı yüklenemiyor.</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>Ses yok, çünkü ses aygıtı bulunamadı.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>defused mine</source>
        <translation>etkisiz mayın</translation>
    </message>
    <message>
        <source>revealed mine</source>
        <translation>gösterilen mayın</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>kapalı</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bayrak</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>soru işareti</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>boş</translation>
    </message>
    <message>
        <source>hidden number</source>
        <translation>gizli sayı</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mayın</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>patlamış mayın</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>yanlış bayrak</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>kenar</translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation>asıl ilk kare</translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation>mayın olasılığı %{number}</translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation>{content}, satır {row}, sütun {column}</translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation>Üst: {above}. Sol: {left}. Sağ: {right}. Alt: {below}.</translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>%Ln kez {content}</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation>Satır {row}, {column}. sütundan başlayarak: {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>%Ln bayrak fazla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>%Ln mayın kaldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>%Ln saniye kaldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>%Ln saniye oynandı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation>Tahta, {size}</translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>%Ln mayına bastın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>%Ln kare açıldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation>Bayrak kondu.</translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation>Soru işareti kondu.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>İşaret kaldırıldı.</translation>
    </message>
    <message>
        <source>Defused! You had to guess, so you play on.</source>
        <translation>Mayın etkisiz! Tahmin etmek zorundaydın, o yüzden devam ediyorsun.</translation>
    </message>
    <message>
        <source>A flag at that number is wrong.</source>
        <translation>O sayının yanındaki bir bayrak yanlış.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Değişiklik yok.</translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation>Bu karede bayrak var. Önce onu kaldır.</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>Hiçbir şey açılmadı.</translation>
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
        <translation>Yeni &amp;sprint</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>K&amp;apat</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Süre doldu</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>%Ln çözüldü</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>%Ln güvenli kare aç.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>Yeni en iyi puan!</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Çözülemedi</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>En iyi puan</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Önceki en iyi</translation>
    </message>
    <message>
        <source>✗ That cell was not certain.</source>
        <translation>✗ O kare kesin değildi.</translation>
    </message>
    <message>
        <source>Solve as many as you can in a minute. A miss costs {seconds} s.</source>
        <translation>Bir dakikada çözebildiğin kadar çöz. Her hata {seconds} sn götürür.</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>There is no saved game to resume.</source>
        <translation>Devam edilecek kayıtlı oyun yok.</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>Devam &amp;et</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Bir saniye…</translation>
    </message>
    <message>
        <source>&amp;Mods (extra rules)…</source>
        <translation>Mod&amp;lar (ek kurallar)…</translation>
    </message>
    <message>
        <source>&amp;Drills (puzzles)</source>
        <translation>&amp;Alıştırmalar</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>İ&amp;statistikler</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>Ter&amp;cihler</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>Mayın olmayan her kareyi aç.</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>&amp;Başlangıç</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>O&amp;rta</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>&amp;Uzman</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>Ö&amp;zel…</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>Henüz süre yok</translation>
    </message>
    <message>
        <source>Three short lessons are enough to begin.</source>
        <translation>Başlamak için üç kısa ders yeter.</translation>
    </message>
    <message>
        <source>{done} of {count} done. Next: {title}</source>
        <translation>{done}/{count} bitti. Sıradaki: {title}</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>Oyna&amp;mayı öğren</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation>qtmines başlatılamıyor.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>İs&amp;tatistikler…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Yarış</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Kesin mayın</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Gereksiz tahmin</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Zorunlu tahmin</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Yanlış bayrak</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Süre doldu</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Karar yok</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Bırakıldı</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>İstatistikler</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Sayfalar</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>İl&amp;erleme</translation>
    </message>
    <message>
        <source>Rec&amp;ords</source>
        <translation>&amp;Rekorlar</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Geçmiş</translation>
    </message>
    <message>
        <source>&amp;Sittings</source>
        <translation>&amp;Oturumlar</translation>
    </message>
    <message>
        <source>Lost &amp;time</source>
        <translation>&amp;Süre kaybı</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>Ö&amp;zet</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>İz&amp;le</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>İn&amp;cele</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Yine &amp;dene</translation>
    </message>
    <message>
        <source>R&amp;ace</source>
        <translation>&amp;Yarış</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>Bu benim…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>Dışa ak&amp;tar…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>Te&amp;mizle…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Kapat</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Geçmişi dışa aktar</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV dosyaları</translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation>Geçmiş dışa aktarıldı.</translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation>Tüm istatistikler ve kayıtlar temizlensin mi?</translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation>Bir yedek saklanacak.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Temizle</translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation>Geçmiş temizlendi. Yedeği burada:</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Bu işe yaramadı.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won in {time}</source>
        <translation>{time} içinde kazandın</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Süre doldu</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Mayına bastın</translation>
    </message>
    <message>
        <source>Your first win at {kind}!</source>
        <translation>İlk galibiyetin: {kind}!</translation>
    </message>
    <message>
        <source>With help, it sets no best time.</source>
        <translation>Yardımlı olduğu için en iyi süreye sayılmaz.</translation>
    </message>
    <message>
        <source>A new best time, by {gap}!</source>
        <translation>{gap} farkla yeni en iyi süre!</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>Yeni en iyi süre!</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <translation>En iyi süren {time}.</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>{wins} galibiyetin içinde {rank}. sırada, en iyinden {gap} geride</translation>
    </message>
    <message>
        <source>Your best flagless time!</source>
        <translation>En iyi bayraksız süren!</translation>
    </message>
    <message>
        <source>Your best 3BV/s!</source>
        <translation>En iyi 3BV/s değerin!</translation>
    </message>
    <message>
        <source>Your best efficiency!</source>
        <translation>En iyi verimin!</translation>
    </message>
    <message>
        <source>Your best time at 3BV {bbbv}!</source>
        <translation>3BV {bbbv} için en iyi süren!</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no best time.</source>
        <translation>Yardımlı galibiyet de geçerlidir ama en iyi süreye sayılmaz.</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>Antrenman oyunu en iyi süreye sayılmaz</translation>
    </message>
    <message>
        <source>A game won by its first click sets no best time</source>
        <translation>İlk tıklamayla kazanılan oyun en iyi süreye sayılmaz</translation>
    </message>
    <message>
        <source>played on {date}</source>
        <translation>{date} tarihinde oynandı</translation>
    </message>
    <message>
        <source>no guess needed</source>
        <translation>tahmin gerekmez</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>%Ln mayına basıldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>%Ln etkisiz mayın</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>yardımlı</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>antrenman</translation>
    </message>
    <message>
        <source>Flag mode: a click places a flag. Switch it off to open cells.</source>
        <translation>Bayrak modu: tıklama bayrak koyar. Kare açmak için bu modu kapat.</translation>
    </message>
    <message>
        <source>Click anywhere to begin. The ringed cell opens first.</source>
        <translation>Başlamak için herhangi bir yere tıkla. Önce halkalı kare açılır.</translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation>Halka, asıl ilk kareyi gösterir.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation>Açmak için bir kareye tıkla. Mayına bayrak koymak için sağ tıkla.</translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation>Yalnızca mayınlar kaldı. Kazanmak için hepsine bayrak koy.</translation>
    </message>
    <message>
        <source>A number tells how many mines touch its cell, corners too. Open every cell that is not a mine.</source>
        <translation>Bir sayı, köşeler dahil karesine kaç mayının değdiğini söyler. Mayın olmayan her kareyi aç.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Play a &amp;game</source>
        <translation>&amp;Oyun oyna</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Galibiyetler</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Üst üste galibiyet</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>En iyi süreler</translation>
    </message>
    <message>
        <source>Days that you played</source>
        <translation>Oynadığın günler</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>ve %Ln antrenman</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>%Ln yardımlı</numerusform>
        </translation>
    </message>
    <message>
        <source>without help</source>
        <translation>yardımsız</translation>
    </message>
    <message>
        <source>Win without help to set one.</source>
        <translation>Süre yazdırmak için yardımsız kazan.</translation>
    </message>
    <message>
        <source>Imported games are not counted on this page.</source>
        <translation>İçe aktarılan oyunlar bu sayfada sayılmaz.</translation>
    </message>
    <message>
        <source>No games yet. Your wins and your best times will be here.</source>
        <translation>Henüz oyun yok. Galibiyetlerin ve en iyi sürelerin burada olacak.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>henüz yok</translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message>
        <source>The mean of this player’s recent wins. The thin bar shows it.</source>
        <translation>Bu oyuncunun son galibiyetlerinin ortalaması. İnce çubuk bunu gösterir.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Bu oyun</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Genelde</translation>
    </message>
</context>
<context>
    <name>TimeParts</name>
    <message>
        <source>Opening clicks</source>
        <translation>Açılış tıklamaları</translation>
    </message>
    <message>
        <source>The quick, blind clicks with which the game began.</source>
        <translation>Oyunun başındaki hızlı, körlemesine tıklamalar.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Tempoda</translation>
    </message>
    <message>
        <source>Your useful clicks, at your usual beat.</source>
        <translation>Her zamanki temponla yaptığın yararlı tıklamalar.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Geçişler</translation>
    </message>
    <message>
        <source>The time for moving to a cell that is further away.</source>
        <translation>Daha uzaktaki bir kareye gitme süresi.</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Duraksama</translation>
    </message>
    <message>
        <source>All that a click took beyond your beat and its travel.</source>
        <translation>Bir tıklamanın, tempon ve geçiş dışında aldığı bütün süre.</translation>
    </message>
    <message>
        <source>Extra clicks</source>
        <translation>Fazla tıklamalar</translation>
    </message>
    <message>
        <source>Clicks that solved no 3BV, and flags that no chord used.</source>
        <translation>Hiç 3BV çözmeyen tıklamalar ve toplu açmada kullanılmayan bayraklar.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>Bayrak modu</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Yan panel</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>Kalan mayın</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Open a Board or Replay</source>
        <translation>Tahta veya kayıt aç</translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation>Tahtalar ve kayıtlar</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>“{name}” açılamıyor.</translation>
    </message>
    <message>
        <source>What you pasted cannot be used.</source>
        <translation>Yapıştırdığın şey kullanılamıyor.</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>Kaydı sakla</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Kayıtlar</translation>
    </message>
    <message>
        <source>Replays for other programs</source>
        <translation>Başka programlar için kayıtlar</translation>
    </message>
    <message>
        <source>Boards for other programs</source>
        <translation>Başka programlar için tahtalar</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>Kayıt saklandı.</translation>
    </message>
    <message>
        <source>Your game still sets no best time.</source>
        <translation>Oyunun yine de en iyi süreye sayılmaz.</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation>“{name}” saklanamıyor.</translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation>Tahta kodu panoda.</translation>
    </message>
    <message>
        <source>It shows the mines, so your game sets no best time.</source>
        <translation>Mayınları gösterdiği için oyunun en iyi süreye sayılmaz.</translation>
    </message>
</context>
<context>
    <name>Trends</name>
    <message>
        <source>Time against 3BV</source>
        <translation>3BV değerine göre süre</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Galibiyet oranı</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Oyun başına gereksiz tahmin</translation>
    </message>
    <message>
        <source>3BV {bbbv}</source>
        <translation>3BV {bbbv}</translation>
    </message>
    <message>
        <source>Wins: {count}. The line is the average of {span}.</source>
        <translation>Galibiyet: {count}. Çizgi, {span} tanesinin ortalaması.</translation>
    </message>
    <message>
        <source>Games: {count}. The line is the average of {span}.</source>
        <translation>Oyun: {count}. Çizgi, {span} tanesinin ortalaması.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>{date}: {value}</source>
        <translation>{date}: {value}</translation>
    </message>
    <message>
        <source>{date}: {value}, average {average}</source>
        <translation>{date}: {value}, ortalama {average}</translation>
    </message>
    <message>
        <source>There are too few games for an average.</source>
        <translation>Ortalama için çok az oyun var.</translation>
    </message>
    <message>
        <source>It went from {first} to {last}. Its lowest was {low}, and its highest {high}.</source>
        <translation>Başta {first}, sonda {last}. En düşük {low}, en yüksek {high}.</translation>
    </message>
    <message>
        <source>After six wins, you will see here whether you are getting faster.</source>
        <translation>Altı galibiyetten sonra hızlanıp hızlanmadığını burada göreceksin.</translation>
    </message>
    <message>
        <source>No change: the last {count} wins average {time}, much like the {count} before.</source>
        <translation>Sabit: son {count} galibiyetin ortalaması {time}, önceki {count} galibiyetle hemen hemen aynı.</translation>
    </message>
    <message>
        <source>Faster: the last {count} wins average {time}, {gap} less than the {count} before.</source>
        <translation>Daha hızlı: son {count} galibiyetin ortalaması {time}, önceki {count} galibiyetten {gap} az.</translation>
    </message>
    <message>
        <source>Slower: the last {count} wins average {time}, {gap} more than the {count} before.</source>
        <translation>Daha yavaş: son {count} galibiyetin ortalaması {time}, önceki {count} galibiyetten {gap} fazla.</translation>
    </message>
</context>
<context>
    <name>WaitPage</name>
    <message>
        <source>C&amp;ancel</source>
        <translation>İ&amp;ptal</translation>
    </message>
    <message>
        <source>Making a board without guessing…</source>
        <translation>Tahminsiz tahta hazırlanıyor…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Beginner</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Uzman</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Özel</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Günün tahtası</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Yarış</translation>
    </message>
    <message>
        <source>Daily board of {date}</source>
        <translation>Günün tahtası, {date}</translation>
    </message>
    <message>
        <source>{mod} {seconds} s</source>
        <translation>{mod} {seconds} sn</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mayın</numerusform>
        </translation>
    </message>
    <message>
        <source>safe first click</source>
        <translation>güvenli ilk tıklama</translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation>korumasız ilk tıklama</translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation>tahminsiz</translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation>tahminsiz, kolay mantık</translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation>tahminsiz, orta mantık</translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation>tahminsiz, zor mantık</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>%{number}</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} sn</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>En iyi: {time}</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Y&amp;akınlaştır</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Uzaklaştır</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normal boyut</translation>
    </message>
</context>
</TS>
