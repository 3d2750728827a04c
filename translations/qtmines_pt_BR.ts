<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>About</name>
    <message>
        <source>About qtmines</source>
        <translation>Sobre o qtmines</translation>
    </message>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation>Campo Minado, feito com Qt {qt} e PySide6.</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>Avisos de licença</translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation>Esta cópia não inclui outros programas. O Python e o Qt têm suas próprias licenças.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>&amp;Analyse (Try Things on a Spare Board)</source>
        <translation>Analisar (testar em outro &amp;tabuleiro)</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>This is help, so your game sets no best time.</source>
        <translation>Isto é ajuda, então seu jogo não vale melhor tempo.</translation>
    </message>
    <message>
        <source>This position does not say how many mines the board has. Enter the total.</source>
        <translation>Esta posição não diz quantas minas o tabuleiro tem. Digite o total.</translation>
    </message>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>A lógica mostra %Ln casa segura.</numerusform>
            <numerusform>A lógica mostra %Ln casas seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every covered cell is a mine.</source>
        <translation>Todas as casas fechadas são minas.</translation>
    </message>
    <message>
        <source>{guess} has a star.</source>
        <translation>{guess} tem uma estrela.</translation>
    </message>
    <message>
        <source>The numbers do not fit this total of mines.</source>
        <translation>Os números não batem com este total de minas.</translation>
    </message>
    <message>
        <source>The number at {place} contradicts the cells around it.</source>
        <translation>O número em {place} contradiz as casas ao redor.</translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>&amp;Mines in all:</source>
        <translation>Total de &amp;minas:</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>E&amp;xplicar</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>Pr&amp;obabilidades</translation>
    </message>
    <message>
        <source>Play &amp;this board</source>
        <translation>Jo&amp;gar este tabuleiro</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. Drag to fill many.</source>
        <translation>Clique em uma casa, ou digite de 0 a 8, para dar um número a ela. O botão direito põe bandeira ou fecha a casa. Arraste para preencher várias.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>That game has been continued in another window, or cannot be read.</source>
        <translation>Esse jogo foi continuado em outra janela ou não pode ser lido.</translation>
    </message>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation>Há um problema com seus jogos salvos. Você pode continuar jogando.</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>Tabuleiros do dia</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Ass&amp;istir</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>C&amp;opiar resultado</translation>
    </message>
    <message>
        <source>★ won on the day   ☆ won later   × tried</source>
        <translation>★ vencido no dia   ☆ vencido depois   × tentado</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} de {year}</translation>
    </message>
    <message>
        <source>today</source>
        <translation>hoje</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%Ln day(s) in the last four weeks</source>
        <translation>
            <numerusform>%Ln dia nas últimas quatro semanas</numerusform>
            <numerusform>%Ln dias nas últimas quatro semanas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Your speed over time</source>
        <translation>Sua velocidade ao longo do tempo</translation>
    </message>
    <message>
        <source>Timeline. Left and Right go from mark to mark.</source>
        <translation>Linha do tempo. Esquerda e Direita vão de marca em marca.</translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message>
        <source>This Is Me</source>
        <translation>Sou eu</translation>
    </message>
    <message>
        <source>Tick your own names. Their games are then shown together with the ones played here, and drills are made from their mistakes.</source>
        <translation>Marque os nomes que são seus. Os jogos deles aparecem junto com os jogados aqui, e os erros viram exercícios.</translation>
    </message>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name} (%Ln jogo)</numerusform>
            <numerusform>{name} (%Ln jogos)</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Hide the clock &amp;until the game ends</source>
        <translation>&amp;Esconder o relógio até o fim do jogo</translation>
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
        <translation>Explicar: voltar &amp;um passo</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>&amp;Revelar uma mina</translation>
    </message>
    <message>
        <source>&amp;Probabilities (Chance of a Mine)</source>
        <translation>Pro&amp;babilidades (chance de mina)</translation>
    </message>
    <message>
        <source>No c&amp;oach while a best time is at stake</source>
        <translation>Sem &amp;treinador em jogo que vale melhor tempo</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>Você já achou todas as minas.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>Abra uma casa primeiro. Depois dá para revelar uma mina.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>On the board</source>
        <translation>No tabuleiro</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>{value}, usually {usual}</source>
        <translation>{value}, em geral {usual}</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>&amp;Live Counters…</source>
        <translation>&amp;Contadores ao vivo…</translation>
    </message>
</context>
<context>
    <name>CountersDialog</name>
    <message>
        <source>Live Counters</source>
        <translation>Contadores ao vivo</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>Em todos os jogos</translation>
    </message>
    <message>
        <source>Only in practice and replays</source>
        <translation>Só em treinos e replays</translation>
    </message>
    <message>
        <source>The counters on the right would give away something about the mines.</source>
        <translation>Os contadores da direita dariam pistas sobre as minas.</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>done</source>
        <translation>concluída</translation>
    </message>
    <message>
        <source>up next</source>
        <translation>a seguir</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Lição {number} de {count}</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}.</source>
        <translation>Os detalhes estão em {path}.</translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation>Não foi possível gravar os detalhes em {path}.</translation>
    </message>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation>Algo deu errado no qtmines. Você pode continuar jogando.</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Open the cell, or those around a number</source>
        <translation>Abrir a casa, ou as vizinhas de um número</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Pôr ou tirar uma bandeira</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Ir para a esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ir para a direita</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Ir para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ir para baixo</translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation>Próximo número com vizinha fechada</translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation>Número anterior com vizinha fechada</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>Início da linha</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Fim da linha</translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation>Topo da coluna</translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation>Fim da coluna</translation>
    </message>
    <message>
        <source>Jump up</source>
        <translation>Pular para cima</translation>
    </message>
    <message>
        <source>Jump down</source>
        <translation>Pular para baixo</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>Primeira casa</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Última casa</translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation>&amp;Ir para uma casa…</translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Tabuleiro personalizado</translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation>Escolha um tamanho salvo</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Excluir</translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation>Opcional: salva o tamanho</translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation>&amp;Tamanhos salvos:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largura:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Altura:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Minas:</translation>
    </message>
    <message>
        <source>Difficulty:</source>
        <translation>Dificuldade:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Muito fácil</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Muito difícil</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>Quase só sorte</translation>
    </message>
    <message>
        <source>No more mines fit</source>
        <translation>Não cabem mais minas</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Your result is copied. Paste it into a chat.</source>
        <translation>Seu resultado foi copiado. Cole em uma conversa.</translation>
    </message>
    <message>
        <source>This win is no longer in your history.</source>
        <translation>Esta vitória não está mais no seu histórico.</translation>
    </message>
    <message>
        <source>Won later in {time}</source>
        <translation>Vencido depois em {time}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Vencido em {time}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Ainda não vencido</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ainda não jogado</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>com ajuda</translation>
    </message>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>%Ln tentativa</numerusform>
            <numerusform>%Ln tentativas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Sequência: %Ln dia</numerusform>
            <numerusform>Sequência: %Ln dias</numerusform>
        </translation>
    </message>
    <message>
        <source>won later</source>
        <translation>vencido depois</translation>
    </message>
    <message>
        <source>qtmines daily board {date}</source>
        <translation>qtmines, tabuleiro do dia {date}</translation>
    </message>
</context>
<context>
    <name>DailyBoards</name>
    <message>
        <source>Toda&amp;y’s Board</source>
        <translation>Tabuleiro de &amp;hoje</translation>
    </message>
    <message>
        <source>Ca&amp;lendar of Daily Boards…</source>
        <translation>C&amp;alendário dos tabuleiros do dia…</translation>
    </message>
</context>
<context>
    <name>DailyCards</name>
    <message>
        <source>There is none for this year.</source>
        <translation>Não há nenhum para este ano.</translation>
    </message>
    <message>
        <source>Toda&amp;y’s board</source>
        <translation>Tabuleiro &amp;de hoje</translation>
    </message>
    <message>
        <source>Cal&amp;endar</source>
        <translation>Ca&amp;lendário</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>Dias anteriores</translation>
    </message>
</context>
<context>
    <name>DailyGame</name>
    <message>
        <source>You have won this board in {time}. That result stands.</source>
        <translation>Você já venceu este tabuleiro em {time}. Esse resultado é o que vale.</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>C&amp;opy result</source>
        <translation>C&amp;opiar resultado</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>Re&amp;petir</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>Por &amp;quê?</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Ass&amp;istir</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Re&amp;visão</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>&amp;Calendário</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>Your first win, in {time}, stays the day’s result.</source>
        <translation>Sua primeira vitória, em {time}, fica como resultado do dia.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>Vencido em %Ln tentativa.</numerusform>
            <numerusform>Vencido em %Ln tentativas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days do not count towards your streak.</source>
        <translation>Dias anteriores não contam para a sua sequência.</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>Sua sequência é de %Ln dia!</numerusform>
            <numerusform>Já são %Ln dias seguidos!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new day’s board is ready!</source>
        <translation>Um novo tabuleiro do dia está pronto!</translation>
    </message>
    <message>
        <source>Come back tomorrow!</source>
        <translation>Volte amanhã!</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>&amp;Details for Experts</source>
        <translation>&amp;Detalhes avançados</translation>
    </message>
    <message>
        <source>&amp;Details for experts, all through the game</source>
        <translation>Detalhes avançados, &amp;no jogo inteiro</translation>
    </message>
    <message>
        <source>Details are on.</source>
        <translation>Detalhes ligados.</translation>
    </message>
    <message>
        <source>Details are off.</source>
        <translation>Detalhes desligados.</translation>
    </message>
</context>
<context>
    <name>Dimming</name>
    <message>
        <source>Di&amp;m the numbers that have all their flags</source>
        <translation>Esmaecer &amp;os números que já têm todas as bandeiras</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>From one of your own games</source>
        <translation>De um dos seus jogos</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>Ne&amp;xt drill</source>
        <translation>&amp;Próximo exercício</translation>
    </message>
    <message>
        <source>&amp;Another round</source>
        <translation>&amp;Outra rodada</translation>
    </message>
    <message>
        <source>Sp&amp;rint</source>
        <translation>&amp;Sprint</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>Exercício {number} de {count}</translation>
    </message>
    <message>
        <source>Round complete</source>
        <translation>Rodada concluída</translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Abra %Ln casa segura.</numerusform>
            <numerusform>Abra %Ln casas seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>You solved {solved} of {count}.</source>
        <translation>Você resolveu {solved} de {count}.</translation>
    </message>
    <message>
        <source>Drill {number} was right!</source>
        <translation>Você acertou o exercício {number}!</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Time a drill</source>
        <translation>Tempo por exercício</translation>
    </message>
</context>
<context>
    <name>DrillRound</name>
    <message>
        <source>Drills</source>
        <translation>Exercícios</translation>
    </message>
    <message>
        <source>This position has no safe cell that fits in a drill.</source>
        <translation>Esta posição não tem casa segura que sirva para um exercício.</translation>
    </message>
    <message>
        <source>The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell.</source>
        <translation>A casa com o círculo tinha {risk} de chance de mina. Aperte Avançar para ver uma casa segura.</translation>
    </message>
    <message>
        <source>That is a mine. Press Next to see a safe cell.</source>
        <translation>Isso é uma mina. Aperte Avançar para ver uma casa segura.</translation>
    </message>
    <message>
        <source>&amp;End the round</source>
        <translation>E&amp;ncerrar a rodada</translation>
    </message>
    <message>
        <source>&amp;Skip the answer</source>
        <translation>&amp;Pular a resposta</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Erros</translation>
    </message>
</context>
<context>
    <name>DrillStatistics</name>
    <message>
        <source>Drills by pattern</source>
        <translation>Exercícios por padrão</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>8 to 30 days ago</source>
        <translation>Há 8 a 30 dias</translation>
    </message>
    <message>
        <source>1 to 7 days ago</source>
        <translation>Há 1 a 7 dias</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>No drills yet. Try a round, from the Coach menu.</source>
        <translation>Nenhum exercício ainda. Tente uma rodada, no menu Treinador.</translation>
    </message>
    <message>
        <source>The share that you solved, the mean time, and the number of drills.</source>
        <translation>A parte que você resolveu, o tempo médio e o número de exercícios.</translation>
    </message>
</context>
<context>
    <name>Drilling</name>
    <message>
        <source>No drill could be made. Please try again.</source>
        <translation>Não foi possível criar um exercício. Tente de novo.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Um momento…</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>Abra uma casa primeiro. Aí haverá números para pensar.</translation>
    </message>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Com o mod Justo, um chute forçado nunca perde.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>Todas as casas fechadas que sobraram são minas. Ponha bandeira em todas.</translation>
    </message>
    <message>
        <source>Learn to &amp;play</source>
        <translation>A&amp;prender a jogar</translation>
    </message>
    <message>
        <source>Finding a safe cell</source>
        <translation>Como achar uma casa segura</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>Há uma jogada segura: não precisa chutar.</translation>
    </message>
    <message>
        <source>Your move: open a cell that is marked green.</source>
        <translation>Sua vez: abra uma casa marcada em verde.</translation>
    </message>
    <message>
        <source>Finding a mine</source>
        <translation>Como achar uma mina</translation>
    </message>
    <message>
        <source>The numbers show another mine.</source>
        <translation>Os números mostram outra mina.</translation>
    </message>
    <message>
        <source>The numbers show where a mine is.</source>
        <translation>Os números mostram onde há uma mina.</translation>
    </message>
    <message>
        <source>Your move: put a flag on a cell that is marked red.</source>
        <translation>Sua vez: ponha uma bandeira em uma casa marcada em vermelho.</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Uma bandeira errada</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>Uma das suas bandeiras está em uma casa que só pode ser segura.</translation>
    </message>
    <message>
        <source>Your move: take the crossed flag off.</source>
        <translation>Sua vez: tire a bandeira riscada.</translation>
    </message>
    <message>
        <source>Try to find it, or go on to see where to look.</source>
        <translation>Tente achá-la, ou avance para ver onde procurar.</translation>
    </message>
    <message>
        <source>A right-click does that.</source>
        <translation>Use o botão direito para isso.</translation>
    </message>
    <message>
        <source>Find a &amp;safe cell instead</source>
        <translation>Achar &amp;uma casa segura</translation>
    </message>
    <message>
        <source>&amp;Suggest a guess</source>
        <translation>&amp;Sugerir um chute</translation>
    </message>
</context>
<context>
    <name>FairOffer</name>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Com o mod Justo, um chute forçado nunca perde.</translation>
    </message>
    <message>
        <source>Play with F&amp;air</source>
        <translation>Jogar &amp;com Justo</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Salvar replay…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board as Text</source>
        <translation>Copiar &amp;o tabuleiro como texto</translation>
    </message>
    <message>
        <source>Copy This &amp;Board for a Friend</source>
        <translation>Cop&amp;iar este tabuleiro para alguém</translation>
    </message>
    <message>
        <source>P&amp;aste a Board or Challenge</source>
        <translation>Colar &amp;um tabuleiro ou desafio</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Kind of game</source>
        <translation>Tipo de jogo</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Jogos de quem</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Only wins without &amp;flags</source>
        <translation>Só vitóri&amp;as sem bandeiras</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Todos os tipos</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Todos os meus jogos</translation>
    </message>
    <message>
        <source>All imported games</source>
        <translation>Todos os importados</translation>
    </message>
    <message>
        <source>Imported: {player}</source>
        <translation>Importados: {player}</translation>
    </message>
    <message>
        <source>Imported, with no name</source>
        <translation>Importados, sem nome</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Jogados aqui</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Desde o início</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 dias</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 dias</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Jogue Campo Minado. Um arquivo ou qualquer opção de jogo leva direto a um tabuleiro.</translation>
    </message>
    <message>
        <source>a board to play, a replay to watch, or a position to analyse</source>
        <translation>um tabuleiro para jogar, um replay para assistir ou uma posição para analisar</translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation>uma dificuldade padrão</translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation>um tamanho personalizado, com --mines</translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation>o número de minas, com --size</translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation>mods para jogar, entre: {mods}</translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation>ocultar cada número após S segundos</translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation>perder após S segundos</translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation>um tabuleiro que se resolve só com lógica</translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation>criar o primeiro tabuleiro a partir deste número</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation>continuar o jogo salvo</translation>
    </message>
    <message>
        <source>play today’s board</source>
        <translation>jogar o tabuleiro de hoje</translation>
    </message>
    <message>
        <source>race a replay on its own board</source>
        <translation>correr contra um replay no tabuleiro dele</translation>
    </message>
    <message>
        <source>go on with the lessons</source>
        <translation>continuar as lições</translation>
    </message>
    <message>
        <source>start a round of drills</source>
        <translation>começar uma rodada de exercícios</translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation>o idioma, como en ou de</translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation>guardar as preferências e os jogos nesta pasta</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>mostrar a versão</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>mostrar esta ajuda</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Repetir ta&amp;buleiro</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>&amp;Mudar dificuldade</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>E&amp;statísticas</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>Tela &amp;inicial</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Back t&amp;o the board</source>
        <translation>&amp;Voltar ao tabuleiro</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>&amp;Mudar dificuldade</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>Your last game is kept until you open a cell here.</source>
        <translation>Seu último jogo fica guardado até você abrir uma casa aqui.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>Pr&amp;obabilidades</translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation>Revelar &amp;uma mina</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>E&amp;xplicar</translation>
    </message>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>Explicar fica desligado com o mod Oculto, pois revelaria os números.</translation>
    </message>
    <message>
        <source>Stuck? Explain helps.</source>
        <translation>Travou? Explicar ajuda.</translation>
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
        <translation>sem valor</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredito</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Chutes desnecessários</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>You, here</source>
        <translation>Você, aqui</translation>
    </message>
    <message>
        <source>Opening loss</source>
        <translation>Derrota no início</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reinício</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonado</translation>
    </message>
    <message>
        <source>{result} (with help)</source>
        <translation>{result} (com ajuda)</translation>
    </message>
    <message>
        <source>{result} (practice)</source>
        <translation>{result} (treino)</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a Cell</source>
        <translation>Ir para uma casa</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>&amp;Linha:</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>&amp;Coluna:</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>&amp;Sobre o qtmines</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All results</source>
        <translation>Todos os resultados</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Reinícios</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Nenhum jogo corresponde a estes filtros.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Click a cell to open it. Open every cell that is not a mine to win.</source>
        <translation>Clique em uma casa para abri-la. Para vencer, abra todas as casas sem mina.</translation>
    </message>
    <message>
        <source>Four open cells, and the pointer on a covered one.</source>
        <translation>Quatro casas abertas e o ponteiro sobre uma fechada.</translation>
    </message>
    <message>
        <source>A number says how many mines are in the eight cells around it.</source>
        <translation>Um número diz quantas minas há nas oito casas ao redor dele.</translation>
    </message>
    <message>
        <source>A 2, with two mines among the eight cells around it.</source>
        <translation>Um 2, com duas minas entre as oito casas ao redor.</translation>
    </message>
    <message>
        <source>Found a mine? Right-click to put a flag on it.</source>
        <translation>Achou uma mina? Clique com o botão direito para pôr uma bandeira.</translation>
    </message>
    <message>
        <source>A flag on the only covered cell, with a 1 on every side.</source>
        <translation>Uma bandeira na única casa fechada, com um 1 de cada lado.</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the other cells around it.</source>
        <translation>Quando um número já tem todas as bandeiras, clique nele para abrir as outras casas ao redor.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain.</source>
        <translation>Se travar, aperte Explicar.</translation>
    </message>
    <message>
        <source>No right button? Press the flag above the board, and a click places a flag.</source>
        <translation>Sem botão direito? Aperte a bandeira acima do tabuleiro, e o clique passa a pôr bandeiras.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importação</translation>
    </message>
    <message>
        <source>Files that were refused</source>
        <translation>Arquivos recusados</translation>
    </message>
    <message>
        <source>&amp;This is me…</source>
        <translation>&amp;Sou eu…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}. Refused: {refused}.</source>
        <translation>Adicionados: {added}. Já conhecidos: {known}. Recusados: {refused}.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>A importação foi cancelada.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Importar uma pasta de replays</translation>
    </message>
    <message>
        <source>Add its games to your statistics?</source>
        <translation>Adicionar esses jogos às suas estatísticas?</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>“{name}” contém %Ln jogo.</numerusform>
            <numerusform>“{name}” contém %Ln jogos.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Add Games from Other Programs (&amp;Import)…</source>
        <translation>Adicio&amp;nar jogos de outros programas (importar)…</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Esc to cancel.</source>
        <translation>Aperte a tecla para “{command}”, ou Esc para cancelar.</translation>
    </message>
    <message>
        <source>Use the Esc key</source>
        <translation>Usar a tecla Esc</translation>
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
        <translation>sem tecla</translation>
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
        <translation>&amp;Predefinição:</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Comandos e suas teclas</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>&amp;Alterar…</translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation>&amp;Desfazer alterações</translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation>Adicionar &amp;tecla…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>&amp;Sem tecla</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} já é a tecla de “{command}”.</translation>
    </message>
    <message>
        <source>Menus and buttons</source>
        <translation>Menus e botões</translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation>Passar a usá-la para “{command}”?</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>&amp;Aprender a jogar</translation>
    </message>
    <message>
        <source>&amp;Drills (Puzzles)</source>
        <translation>E&amp;xercícios</translation>
    </message>
    <message>
        <source>&amp;Sprint (Drills for a Minute)</source>
        <translation>&amp;Sprint (um minuto de exercícios)</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <comment>a tab</comment>
        <translation>E&amp;xercícios</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>&amp;Play a game</source>
        <translation>J&amp;ogar</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Próxima lição</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>E&amp;xplicar</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>You have finished every lesson!</source>
        <translation>Você terminou todas as lições!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>A seguir: {title}</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Learn to play</source>
        <translation>Aprender a jogar</translation>
    </message>
    <message>
        <source>Start with the ringed cell.</source>
        <translation>Comece pela casa com o círculo.</translation>
    </message>
    <message>
        <source>That cell may be safe, so do not flag it yet. Try another.</source>
        <translation>Essa casa pode ser segura, então não ponha bandeira ainda. Tente outra.</translation>
    </message>
    <message>
        <source>That cell may hide a mine. Nothing is lost: try another.</source>
        <translation>Essa casa pode esconder uma mina. Não tem problema: tente outra.</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>Essa casa é segura</translation>
    </message>
    <message>
        <source>Nothing is lost. Open it, or press Next to see why.</source>
        <translation>Não tem problema. Abra a casa, ou aperte Avançar para ver por quê.</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>Isso é uma mina</translation>
    </message>
    <message>
        <source>Nothing is lost. Flag it, or press Next to see why.</source>
        <translation>Não tem problema. Ponha uma bandeira, ou aperte Avançar para ver por quê.</translation>
    </message>
    <message>
        <source>What a number means</source>
        <translation>O que um número diz</translation>
    </message>
    <message>
        <source>You opened every cell but the mine, and that is how you win!</source>
        <translation>Você abriu todas as casas menos a mina, e é assim que se vence!</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Bandeiras</translation>
    </message>
    <message>
        <source>Flags help you remember where the mines are.</source>
        <translation>As bandeiras ajudam a lembrar onde estão as minas.</translation>
    </message>
    <message>
        <source>Finding safe cells</source>
        <translation>Achar casas seguras</translation>
    </message>
    <message>
        <source>Now you can play a real game: the first cell is always safe, so start anywhere!</source>
        <translation>Agora você pode jogar de verdade: a primeira casa é sempre segura, então comece onde quiser!</translation>
    </message>
    <message>
        <source>Open many at once</source>
        <translation>Abrir várias de uma vez</translation>
    </message>
    <message>
        <source>That is quick, but only safe when your flags are right.</source>
        <translation>Isso é rápido, mas só é seguro se as bandeiras estiverem certas.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>O padrão 1-1</translation>
    </message>
    <message>
        <source>With two 1s that start at an edge, the third cell is safe.</source>
        <translation>Com dois 1 que começam na borda, a terceira casa é segura.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>O padrão 1-2</translation>
    </message>
    <message>
        <source>Past the 2 is a mine, and past the 1 is a safe cell.</source>
        <translation>Depois do 2 há uma mina, e depois do 1 há uma casa segura.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>O padrão 1-2-1</translation>
    </message>
    <message>
        <source>In 1-2-1, the mines are by the 1s.</source>
        <translation>No 1-2-1, as minas ficam junto aos 1.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>O padrão 1-2-2-1</translation>
    </message>
    <message>
        <source>In 1-2-2-1, the mines are by the 2s.</source>
        <translation>No 1-2-2-1, as minas ficam junto aos 2.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Padrões disfarçados</translation>
    </message>
    <message>
        <source>Big numbers often hide small patterns.</source>
        <translation>Números grandes costumam esconder padrões pequenos.</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Contar as minas</translation>
    </message>
    <message>
        <source>Near the end, look at the counter before you guess.</source>
        <translation>Perto do fim, olhe o contador antes de chutar.</translation>
    </message>
    <message>
        <source>How to guess</source>
        <translation>Como chutar</translation>
    </message>
    <message>
        <source>In a real game even a good guess can lose, so guess only when you must.</source>
        <translation>Em um jogo de verdade até um bom chute pode perder, então só chute quando for preciso.</translation>
    </message>
    <message>
        <source>{a} has its flag, so click the number {a} to open all the green cells at once.</source>
        <translation>{a} já tem sua bandeira, então clique no número {a} para abrir todas as casas verdes de uma vez.</translation>
    </message>
    <message>
        <source>{a} has its flag, so middle-click the number {a} to open all the green cells at once.</source>
        <translation>{a} já tem sua bandeira, então clique no número {a} com o botão do meio para abrir todas as casas verdes de uma vez.</translation>
    </message>
    <message>
        <source>A mine is a hidden bomb, and you lose if you open it: start with the safe cell in the ring.</source>
        <translation>Uma mina é uma bomba escondida, e você perde se abrir uma: comece pela casa segura com o círculo.</translation>
    </message>
    <message>
        <source>A number counts the mines next to it, so one red cell around {a} is a mine. This board has only one mine, so the green cells are safe: open one.</source>
        <translation>Um número conta as minas ao lado dele, então uma casa vermelha ao redor de {a} é mina. Este tabuleiro só tem uma mina, então as casas verdes são seguras: abra uma.</translation>
    </message>
    <message>
        <source>Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is the mine: open the green cell.</source>
        <translation>Casas vazias não tocam nenhuma mina. O 1 em {a} toca só uma casa fechada, então ela é a mina: abra a casa verde.</translation>
    </message>
    <message>
        <source>The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.</source>
        <translation>O 1 em {a} toca só uma casa fechada, então a mina está ali: ponha uma bandeira nela.</translation>
    </message>
    <message>
        <source>The 2 at {a} touches just two covered cells, so put a flag on both.</source>
        <translation>O 2 em {a} toca só duas casas fechadas, então ponha bandeira nas duas.</translation>
    </message>
    <message>
        <source>The 2 at {a} needs one more flag.</source>
        <translation>O 2 em {a} precisa de mais uma bandeira.</translation>
    </message>
    <message>
        <source>The 1 at {a} already touches its one mine, so the green cells are safe: open one.</source>
        <translation>O 1 em {a} já toca sua única mina, então as casas verdes são seguras: abra uma.</translation>
    </message>
    <message>
        <source>Good! Keep going: flag each mine that you find, and open each safe cell.</source>
        <translation>Boa! Continue: ponha bandeira em cada mina que achar e abra cada casa segura.</translation>
    </message>
    <message>
        <source>The mine of {a} touches {b} too, and {b} needs only one: open the cell that only {b} touches.</source>
        <translation>A mina de {a} também toca {b}, e {b} só precisa de uma: abra a casa que só {b} toca.</translation>
    </message>
    <message>
        <source>{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} touches.</source>
        <translation>{b} precisa de duas minas, mas só cabe uma ao lado de {a}: ponha bandeira na casa que só {b} toca.</translation>
    </message>
    <message>
        <source>The other mine of {b} is in the shared cells, so open the cell that only {a} touches.</source>
        <translation>A outra mina de {b} está nas casas em comum, então abra a casa que só {a} toca.</translation>
    </message>
    <message>
        <source>It works from the other side too: flag the cell that {b} touches and {a} does not.</source>
        <translation>Também funciona do outro lado: ponha bandeira na casa que {b} toca e {a} não.</translation>
    </message>
    <message>
        <source>The cell above the 2 is safe, so open it and the other safe cells.</source>
        <translation>A casa acima do 2 é segura, então abra essa e as outras casas seguras.</translation>
    </message>
    <message>
        <source>{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell above {a} or {c}.</source>
        <translation>{a}, {b} e {c} têm uma bandeira cada, então ainda precisam de 1-2-1: ponha bandeira na casa acima de {a} ou de {c}.</translation>
    </message>
    <message>
        <source>Look above the board: one mine is left. {a} and {b} both need it, so flag the cell that they share.</source>
        <translation>Olhe acima do tabuleiro: falta uma mina. {a} e {b} precisam dela, então ponha bandeira na casa que eles têm em comum.</translation>
    </message>
    <message>
        <source>Now no mine is left, so open all the other cells.</source>
        <translation>Agora não falta nenhuma mina, então abra todas as outras casas.</translation>
    </message>
    <message>
        <source>No cell is sure. The mine of {a} has five places to hide, and the mine of {b} has only three: guess next to {a}.</source>
        <translation>Nenhuma casa é garantida. A mina de {a} tem cinco lugares para se esconder, e a de {b} só tem três: chute ao lado de {a}.</translation>
    </message>
    <message>
        <source>Good! Now open all the other safe cells.</source>
        <translation>Boa! Agora abra todas as outras casas seguras.</translation>
    </message>
    <message>
        <source>click</source>
        <translation>clique</translation>
    </message>
    <message>
        <source>switch flag mode off, and click</source>
        <translation>desligue o modo bandeira e clique</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>clique com o botão direito</translation>
    </message>
    <message>
        <source>middle-click</source>
        <translation>clique com o botão do meio</translation>
    </message>
    <message>
        <source>{mouse}, or press {key}</source>
        <translation>{mouse} ou aperte {key}</translation>
    </message>
    <message>
        <source>To open a cell: {how}.</source>
        <translation>Para abrir uma casa: {how}.</translation>
    </message>
    <message>
        <source>To flag a cell: {how}.</source>
        <translation>Para pôr uma bandeira: {how}.</translation>
    </message>
    <message>
        <source>To take a flag off, do the same again.</source>
        <translation>Para tirar a bandeira, faça o mesmo de novo.</translation>
    </message>
    <message>
        <source>To open all around a number: {how}.</source>
        <translation>Para abrir tudo ao redor de um número: {how}.</translation>
    </message>
    <message>
        <source>To move from cell to cell: {keys}.</source>
        <translation>Para ir de casa em casa: {keys}.</translation>
    </message>
    <message>
        <source>The arrow keys move from cell to cell.</source>
        <translation>As setas levam de casa em casa.</translation>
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
        <translation>&amp;Escolher imagem…</translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation>&amp;Plano de fundo:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>Translated by an AI, so it may have mistakes.</source>
        <translation>Traduzido por uma IA, então pode ter erros.</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animações</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>Claro ou escuro, como o sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Fundo do mar</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Porto</translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation>Carta náutica</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Sua imagem</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Como o sistema</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Escolher uma imagem</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation>Não é possível usar “{name}”.</translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation>Não é uma imagem que o Qt consiga ler.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit (Your Game Is Saved)</source>
        <translation>Sair (seu &amp;jogo fica salvo)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Fechar janela</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>O mínimo de cliques para resolver este tabuleiro sem bandeiras.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how much of the board’s 3BV you cleared a second.</source>
        <translation>Sua velocidade: quanto do 3BV do tabuleiro você resolveu por segundo.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiência</translation>
    </message>
    <message>
        <source>The 3BV that you cleared, for each of your clicks. Higher is better.</source>
        <translation>O 3BV que você resolveu a cada clique. Quanto maior, melhor.</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>3BV resolvido</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Cliques</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>Cliques por segundo</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords.</source>
        <translation>O mínimo aproximado de cliques para resolver este tabuleiro com bandeiras e acordes.</translation>
    </message>
    <message>
        <source>Clicks/ZiNi</source>
        <translation>Cliques/ZiNi</translation>
    </message>
    <message>
        <source>Your clicks for each one that ZiNi needs. Lower is better.</source>
        <translation>Seus cliques para cada um que o ZiNi exige. Quanto menor, melhor.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score from time and 3BV that compares the difficulties. Higher is better.</source>
        <translation>Uma nota feita de tempo e 3BV que compara as dificuldades. Quanto maior, melhor.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your 3BV/s. Lower is better.</source>
        <translation>Seu tempo dividido pelo seu 3BV/s. Quanto menor, melhor.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trajeto</translation>
    </message>
    <message>
        <source>How far the pointer went, in cells.</source>
        <translation>Quanto o ponteiro andou, em casas.</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>Sem bandeiras</translation>
    </message>
    <message>
        <source>Whether you played without placing a flag.</source>
        <translation>Se você jogou sem pôr nenhuma bandeira.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Cliques esquerdos</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Cliques direitos</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Acordes</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Cliques inúteis</translation>
    </message>
    <message>
        <source>Clicks that changed nothing, and flags that were removed again.</source>
        <translation>Cliques que não mudaram nada e bandeiras que foram tiradas depois.</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Tempo previsto</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>O tempo que o tabuleiro inteiro levaria nesta velocidade.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>A&amp;rquivo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Treinador</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Exibir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ajuda</translation>
    </message>
</context>
<context>
    <name>ModChips</name>
    <message>
        <source>No guessing</source>
        <translation>Sem chutes</translation>
    </message>
    <message>
        <source>Turn off: {mod}</source>
        <translation>Desligar: {mod}</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hi&amp;dden</source>
        <translation>&amp;Oculto</translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation>Os números somem</translation>
    </message>
    <message>
        <source>&amp;Fewer mines</source>
        <translation>M&amp;enos minas</translation>
    </message>
    <message>
        <source>A quarter fewer</source>
        <translation>Um quarto a menos</translation>
    </message>
    <message>
        <source>Mo&amp;re mines</source>
        <translation>&amp;Mais minas</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>Um quarto a mais</translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation>&amp;Tempo limite</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>Vença antes que o tempo acabe</translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation>&amp;Imortal</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>Uma mina não encerra o jogo</translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation>M&amp;arcar todas</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>Ponha bandeira em toda mina para vencer</translation>
    </message>
    <message>
        <source>F&amp;air</source>
        <translation>&amp;Justo</translation>
    </message>
    <message>
        <source>A guess you have to make never loses</source>
        <translation>Um chute forçado nunca perde</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>Mods</translation>
    </message>
    <message>
        <source>&amp;No guessing</source>
        <translation>&amp;Sem chutes</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>Basta a lógica</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>Um jogo em andamento mantém os mods com que começou.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Qualquer lógica</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Lógica fácil</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Lógica média</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Lógica difícil</translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation>Lógica necessária</translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation>Fácil: um número por vez.
Média: dois números juntos.
Difícil: mais do que isso.</translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation>Segundos até um número sumir</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Tempo limite em segundos</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation>Auto dá cerca de 6 segundos por mina.</translation>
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
        <translation>Modo &amp;bandeira (o clique põe bandeiras)</translation>
    </message>
    <message>
        <source>A left &amp;click on a number opens the cells around it</source>
        <translation>Um &amp;clique esquerdo em um número abre as casas ao redor</translation>
    </message>
    <message>
        <source>A click on a number flags neigh&amp;bours that must all be mines</source>
        <translation>Um clique em um número põe bandeira nas &amp;vizinhas que só podem ser minas</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>&amp;Usar pontos de interrogação</translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation>&amp;Segurar o botão do mouse põe uma bandeira</translation>
    </message>
    <message>
        <source>Flag mode is on.</source>
        <translation>Modo bandeira ligado.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Modo bandeira desligado.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation>Ler as &amp;vizinhas</translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation>&amp;Ler a linha</translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation>Ler as minas &amp;e o tempo</translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation>Ler a &amp;mensagem</translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation>Leitor &amp;de tela:</translation>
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
        <translation>Borda esquerda.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Borda direita.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Borda de cima.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Borda de baixo.</translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation>Nenhum outro número tem vizinha fechada.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Borda.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>&amp;Repetir este tabuleiro</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>&amp;Iniciante</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>Inter&amp;mediário</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>Espe&amp;cialista</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>Pers&amp;onalizado…</translation>
    </message>
    <message>
        <source>Mo&amp;ds (Extra Rules)…</source>
        <translation>Mods (re&amp;gras extras)…</translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation>&amp;Primeiro clique:</translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation>Sempre abre uma área</translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation>Nunca é mina</translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation>Pode ser mina</translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation>Não foi possível criar um tabuleiro sem chutes.</translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation>&amp;Jogar um tabuleiro aleatório</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>Jogar com %Ln mina</numerusform>
            <numerusform>Jogar com %Ln minas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>Um tabuleiro assim pode ter no máximo %Ln casa.</numerusform>
            <numerusform>Um tabuleiro assim pode ter no máximo %Ln casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation>Há minas demais para um tabuleiro deste tamanho.</translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation>Não foi achado nenhum deste tamanho que exija a lógica escolhida.</translation>
    </message>
</context>
<context>
    <name>OrdinaryResult</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Ass&amp;istir</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Re&amp;visão</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>Re&amp;petir</translation>
    </message>
    <message>
        <source>Rac&amp;e</source>
        <translation>&amp;Corrida</translation>
    </message>
    <message>
        <source>Drill &amp;this</source>
        <translation>&amp;Fazer um exercício</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>Por &amp;quê?</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>&amp;Mudar dificuldade</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview map</source>
        <translation>Mapa geral</translation>
    </message>
    <message>
        <source>{share} cleared</source>
        <translation>{share} resolvido</translation>
    </message>
    <message>
        <source>Overview map, {share} cleared</source>
        <translation>Mapa geral, {share} resolvido</translation>
    </message>
    <message>
        <source>The arrow keys move the view.</source>
        <translation>As setas movem a área visível.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taxa de vitórias</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Tempo médio</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s médio</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Melhor 3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiência</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Chutes desnecessários por jogo</translation>
    </message>
    <message>
        <source>Opening losses</source>
        <translation>Derrotas no início</translation>
    </message>
    <message>
        <source>Restarts, not counted</source>
        <translation>Reinícios, não contados</translation>
    </message>
    <message>
        <source>Needless guesses are still being counted.</source>
        <translation>Os chutes desnecessários ainda estão sendo contados.</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Por que você perdeu</translation>
    </message>
    <message>
        <source>Measure to plot</source>
        <translation>Medida do gráfico</translation>
    </message>
    <message>
        <source>Games with help set no times and no win rate.</source>
        <translation>Jogos com ajuda não entram nos tempos nem na taxa de vitórias.</translation>
    </message>
    <message>
        <source>No game counts here. Practice and restarts do not.</source>
        <translation>Nenhum jogo conta aqui. Treinos e reinícios não contam.</translation>
    </message>
    <message>
        <source>Choose one kind of game to compare its times.</source>
        <translation>Escolha um tipo de jogo para comparar os tempos.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>Últimos {count}</translation>
    </message>
    <message>
        <source>Won: {won}  ·  With help: {helped}  ·  Without flags: {flagless}</source>
        <translation>Vitórias: {won}  ·  Com ajuda: {helped}  ·  Sem bandeiras: {flagless}</translation>
    </message>
    <message>
        <source>Current streak: {streak}  ·  Longest: {longest}</source>
        <translation>Sequência atual: {streak}  ·  Maior: {longest}</translation>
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
        <translation>Seu jogo está guardado: Desfazer o traz de volta.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Um momento…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>&amp;Painel lateral</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>In-Game Menu</source>
        <translation>Menu do jogo</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>&amp;Tela inicial</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>Pular &amp;a tela inicial</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Playing.</source>
        <translation>Reproduzindo.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>You won</source>
        <translation>Você venceu</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Você perdeu</translation>
    </message>
    <message>
        <source>The move has been taken back. This game sets no best time.</source>
        <translation>A jogada foi desfeita. Este jogo não vale melhor tempo.</translation>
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
        <translation>Esquerda e Direita escolhem um jogo, e Enter o abre.</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>Ainda não há dados para o gráfico.</translation>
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
        <translation>Preferências</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Acessibilidade</translation>
    </message>
</context>
<context>
    <name>Probabilities</name>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation>As probabilidades aparecem quando houver uma casa aberta.</translation>
    </message>
    <message>
        <source>Probabilities are on.</source>
        <translation>Probabilidades ligadas.</translation>
    </message>
    <message>
        <source>Probabilities are off.</source>
        <translation>Probabilidades desligadas.</translation>
    </message>
    <message>
        <source>Just before the fatal move.</source>
        <translation>Logo antes da jogada fatal.</translation>
    </message>
    <message>
        <source>Cells far from the numbers: {figure}% chance of a mine.</source>
        <translation>Casas longe dos números: {figure}% de chance de mina.</translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation>Esta posição é complexa demais para uma conta exata. ~ indica uma estimativa.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation>Argumento desconhecido: “{argument}”. Veja --help.</translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation>O valor de {flag} está faltando ou não pode ser usado. Veja --help.</translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation>{flag} também precisa de {other}.</translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation>Não é possível usar {flag} e {other} juntos.</translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation>Não é possível usar {flag} com um tabuleiro que já tem as minas colocadas.</translation>
    </message>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation>Este código de tabuleiro é de uma versão mais nova do qtmines.</translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation>“{symbol}” não pode fazer parte de um código de tabuleiro.</translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation>Este código de tabuleiro está errado ou incompleto: a soma de verificação não bate.</translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation>Este código não combina com o tabuleiro que ele indica.</translation>
    </message>
    <message>
        <source>This challenge is from a newer version of qtmines.</source>
        <translation>Este desafio é de uma versão mais nova do qtmines.</translation>
    </message>
    <message>
        <source>This challenge is mistyped or cut short. Copy the whole of it again.</source>
        <translation>Este desafio está errado ou incompleto. Copie-o inteiro de novo.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Esse arquivo não existe.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Isto é uma pasta ou um dispositivo, não um arquivo.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Não é possível ler o arquivo: {reason}.</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>Não é possível gravar o arquivo: {reason}.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>O arquivo é grande demais: o limite é {limit} MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>O arquivo está incompleto.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>O arquivo está danificado.</translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation>O arquivo não está no formato {format}.</translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation>A versão {version} do formato {format} não é compatível.</translation>
    </message>
    <message>
        <source>{format} cannot hold a board with a side over 255.</source>
        <translation>O formato {format} não comporta um tabuleiro com lado maior que 255.</translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation>O tabuleiro é impossível: há uma mina fora dele ou sobre outra mina.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game with mods: {mods}.</source>
        <translation>O EVF não comporta um jogo com mods: {mods}.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game in which the coach revealed a mine.</source>
        <translation>O EVF não comporta um jogo em que o treinador revelou uma mina.</translation>
    </message>
    <message>
        <source>The file has too many games: the limit is {limit}.</source>
        <translation>O arquivo tem jogos demais: o limite é {limit}.</translation>
    </message>
    <message>
        <source>There is no game in this file.</source>
        <translation>Não há nenhum jogo neste arquivo.</translation>
    </message>
    <message>
        <source>This board link is mistyped or cut short: its mines do not fit its size.</source>
        <translation>Este link de tabuleiro está errado ou incompleto: as minas não batem com o tamanho.</translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation>Este jogo foi jogado no modo “{mode}”, que o qtmines não consegue reproduzir.</translation>
    </message>
    <message>
        <source>This list of rows is cut short or mistyped.</source>
        <translation>Esta lista de linhas está incompleta ou errada.</translation>
    </message>
    <message>
        <source>The board is too large: the limit is {limit}×{limit}.</source>
        <translation>O tabuleiro é grande demais: o limite é {limit}×{limit}.</translation>
    </message>
    <message>
        <source>This board has neither a [view] nor a [real] section.</source>
        <translation>Este tabuleiro não tem seção [view] nem [real].</translation>
    </message>
    <message>
        <source>The board should have {expected} rows, but has {found}.</source>
        <translation>O tabuleiro deveria ter {expected} linhas, mas tem {found}.</translation>
    </message>
    <message>
        <source>Row {row} should have {expected} cells, but has {found}.</source>
        <translation>A linha {row} deveria ter {expected} casas, mas tem {found}.</translation>
    </message>
    <message>
        <source>Row {row}: “{symbol}” is not a cell.</source>
        <translation>Linha {row}: “{symbol}” não é uma casa.</translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation>O replay é longo demais: o limite é de {limit} eventos.</translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation>O replay não acontece como o arquivo diz. Ele está danificado ou segue outras regras.</translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation>Este replay está incompleto ou danificado.</translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation>Este não é um replay que o qtmines conheça.</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation>Este replay é de uma versão mais nova do qtmines.</translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation>Este replay está danificado: “{field}” está faltando ou errado.</translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation>Isto é um tabuleiro sem jogadas, não um replay.</translation>
    </message>
    <message>
        <source>This is not a replay of a known format.</source>
        <translation>Este não é um replay de formato conhecido.</translation>
    </message>
    <message>
        <source>This file is a set of games. Import it, and then choose one from the history.</source>
        <translation>Este arquivo é um conjunto de jogos. Importe-o e depois escolha um no histórico.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because its mines moved in play.</source>
        <translation>Não dá para correr contra este jogo, porque as minas mudaram de lugar durante ele.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because no safe cell was opened in it.</source>
        <translation>Não dá para correr contra este jogo, porque nenhuma casa segura foi aberta nele.</translation>
    </message>
    <message>
        <source>The name must end in one of these: {suffixes}</source>
        <translation>O nome deve terminar em um destes: {suffixes}</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation>O arquivo contém dados binários, não um tabuleiro ou replay.</translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation>Não há tabuleiro neste texto. Uma linha é feita destes símbolos: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation>Linha {line}: “{symbol}” não é uma casa. Uma linha é feita destes símbolos: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation>Linha {line}: o comprimento é {found}, mas o da linha {first} é {expected}.</translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation>Linha {line}: a linha tem mais de {limit} casas.</translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation>Linha {line}: o tabuleiro tem mais de {limit} linhas.</translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation>Isto é uma posição, que não diz onde estão as minas. Um mapa de minas usa * para mina e . para casa segura.</translation>
    </message>
    <message>
        <source>Line {line}: the total of mines needs a whole number, like “mines: 99”.</source>
        <translation>Linha {line}: o total de minas precisa de um número inteiro, como “mines: 99”.</translation>
    </message>
    <message>
        <source>Line {line}: a second total of mines, after line {first}. A file has one position.</source>
        <translation>Linha {line}: um segundo total de minas, depois da linha {first}. Um arquivo tem uma só posição.</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation>“{text}” não é um tamanho. Escreva assim: 30x16.</translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation>O tamanho {width}×{height} é impossível: cada lado deve ter de 1 a {limit}, com duas casas ou mais ao todo.</translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation>O número de minas para {width}×{height} casas deve ser de 1 a {limit}, não {mines}.</translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation>{name} precisa de um número inteiro, não “{text}”.</translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation>{name} deve ser de {low} a {high}, não {number}.</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation>{name} deve ser um destes: {choices}, não “{text}”.</translation>
    </message>
    <message>
        <source>There is no daily board for {day}: the years are {first} to {last}.</source>
        <translation>Não há tabuleiro do dia para {day}: os anos vão de {first} a {last}.</translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation>Os mods {mod} e {other} não podem ser usados juntos.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} está danificado.</translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation>Um arquivo de jogos salvos estava danificado. Ele foi guardado como {path}.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation>{path} é de uma versão mais nova do qtmines e não foi alterado.</translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation>Não é possível guardar jogos em {path}: {reason}.</translation>
    </message>
    <message>
        <source>No cell was opened in this game.</source>
        <translation>Nenhuma casa foi aberta neste jogo.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>Não é possível ler a pasta: {reason}.</translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation>As jogadas deste jogo estão danificadas ou foram apagadas.</translation>
    </message>
    <message>
        <source>A game could not be saved: {cause}</source>
        <translation>Não foi possível salvar um jogo: {cause}</translation>
    </message>
    <message>
        <source>The import stopped unexpectedly.</source>
        <translation>A importação parou de forma inesperada.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation>Não há tela onde abrir uma janela. Inicie o jogo em um ambiente gráfico.</translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation>O Qt não consegue abrir uma janela nesta tela: {reason}</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games recovered: {saved}. Not recovered: {lost}. The damaged file has been kept as {path}.</source>
        <translation>O histórico estava danificado e foi refeito. Jogos recuperados: {saved}. Jogos não recuperados: {lost}. O arquivo danificado foi guardado como {path}.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. Not recovered: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>Faltava parte do histórico, e o resto foi refeito. Jogos recuperados: {saved}. Jogos não recuperados: {lost} ou mais. O arquivo danificado foi guardado como {path}.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>One number</source>
        <translation>Um número</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dois números</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Vários números</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Contar as minas</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Dois passos</translation>
    </message>
    <message>
        <source>Three or more steps</source>
        <translation>Três passos ou mais</translation>
    </message>
    <message>
        <source>The {name} pattern, not counting known mines</source>
        <translation>O padrão {name}, sem contar as minas conhecidas</translation>
    </message>
    <message>
        <source>The {name} pattern</source>
        <translation>O padrão {name}</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Conte as minas que faltam.</translation>
    </message>
    <message>
        <source>Look at {numbers}.</source>
        <translation>Olhe para {numbers}.</translation>
    </message>
    <message>
        <source>Look at {numbers}, and count the mines that are left.</source>
        <translation>Olhe para {numbers} e conte as minas que faltam.</translation>
    </message>
    <message>
        <source>The crossed flag is wrong.</source>
        <translation>A bandeira riscada está errada.</translation>
    </message>
    <message>
        <source>Other numbers have already settled the marked cells.</source>
        <translation>Outros números já decidiram as casas marcadas.</translation>
    </message>
    <message>
        <source>Other numbers have already shown the marked mines.</source>
        <translation>Outros números já mostraram as minas marcadas.</translation>
    </message>
    <message>
        <source>{a} touches no mine, so its cells are safe.</source>
        <translation>{a} não toca nenhuma mina, então suas casas são seguras.</translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>{a} toca só %Ln mina, já achada, então as outras casas ao redor são seguras.</numerusform>
            <numerusform>{a} toca só %Ln minas, já achadas, então as outras casas ao redor são seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>{a} toca mais %Ln mina, e só sobra %Ln casa fechada, então ela é a mina.</numerusform>
            <numerusform>{a} toca mais %Ln minas, e só sobram %Ln casas fechadas, então elas são as minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>{a} toca %Ln mina e só %Ln casa fechada, então ela é a mina.</numerusform>
            <numerusform>{a} toca %Ln minas e só %Ln casas fechadas, então elas são as minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} precisa de mais %Ln mina, em algum lugar das suas casas sombreadas.</numerusform>
            <numerusform>{a} precisa de mais %Ln minas, em algum lugar das suas casas sombreadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>{a} precisa de %Ln mina, em algum lugar das suas casas sombreadas.</numerusform>
            <numerusform>{a} precisa de %Ln minas, em algum lugar das suas casas sombreadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>{a} precisa de %Ln mina, e as casas só dele comportam apenas {own}. Então há pelo menos {other} nas casas em comum com {b}.</numerusform>
            <numerusform>{a} precisa de %Ln minas, e as casas só dele comportam apenas {own}. Então há pelo menos {other} nas casas em comum com {b}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>{b} só precisa de mais %Ln mina, então as casas em comum com {a} não têm mais que isso.</numerusform>
            <numerusform>{b} só precisa de mais %Ln minas, então as casas em comum com {a} não têm mais que isso.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>{b} precisa de %Ln mina, e ela está nas casas em comum, então suas outras casas são seguras.</numerusform>
            <numerusform>{b} precisa de %Ln minas, e elas estão nas casas em comum, então suas outras casas são seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>Assim ainda falta %Ln mina para {a}, então sua outra casa é mina.</numerusform>
            <numerusform>Assim ainda faltam %Ln minas para {a}, então suas outras casas são minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were a mine.</source>
        <translation>Suponha que a casa com o círculo tracejado seja uma mina.</translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were safe.</source>
        <translation>Suponha que a casa com o círculo tracejado seja segura.</translation>
    </message>
    <message>
        <source>But now {a} has too many mines.</source>
        <translation>Mas agora {a} tem minas demais.</translation>
    </message>
    <message>
        <source>But now {a} has no room for its mines.</source>
        <translation>Mas agora {a} não tem lugar para suas minas.</translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>Mas agora {a} põe %Ln mina nas casas em comum, e {b} só precisa de {other}.</numerusform>
            <numerusform>Mas agora {a} põe %Ln minas nas casas em comum, e {b} só precisa de {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is a mine.</source>
        <translation>Isso é impossível, então a casa da suposição é uma mina.</translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is safe.</source>
        <translation>Isso é impossível, então a casa da suposição é segura.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>O tabuleiro todo ainda esconde %Ln mina.</numerusform>
            <numerusform>O tabuleiro todo ainda esconde %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>{a} fica com %Ln delas.</numerusform>
            <numerusform>{a} fica com %Ln delas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>{numbers} não têm casa em comum e ficam com %Ln delas.</numerusform>
            <numerusform>{numbers} não têm casa em comum e ficam com %Ln delas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves none, so every cell that is not shaded or marked is safe.</source>
        <translation>Não sobra nenhuma, então toda casa sem sombra nem marca é segura.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>Sobra %Ln mina para uma única outra casa.</numerusform>
            <numerusform>Sobram %Ln minas para o mesmo número de outras casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that makes more mines than the board has.</source>
        <translation>Mas isso dá mais minas do que o tabuleiro tem.</translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>Mas as casas sombreadas precisam de %Ln mina, e o tabuleiro só tem mais {other}.</numerusform>
            <numerusform>Mas as casas sombreadas precisam de %Ln minas, e o tabuleiro só tem mais {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>Mas só há lugar para %Ln mina, e o tabuleiro ainda tem {other}.</numerusform>
            <numerusform>Mas só há lugar para %Ln minas, e o tabuleiro ainda tem {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no way of placing the mines fits all the numbers. The cases are too many to show.</source>
        <translation>Aí nenhum jeito de pôr as minas bate com todos os números. São casos demais para mostrar.</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>Click a line to watch that moment.</source>
        <translation>Clique em uma linha para assistir àquele momento.</translation>
    </message>
    <message>
        <source>Click to watch that moment of your game. Your rival’s moves are not known.</source>
        <translation>Clique para assistir àquele momento do seu jogo. As jogadas do rival não são conhecidas.</translation>
    </message>
    <message>
        <source>Chart of the race. The arrows choose a moment and a game, and Enter opens it.</source>
        <translation>Gráfico da corrida. As setas escolhem um momento e um jogo, e Enter o abre.</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>não terminou</translation>
    </message>
    <message>
        <source>{name} at {time}. You: {lead}.</source>
        <translation>{name} em {time}. Você: {lead}.</translation>
    </message>
</context>
<context>
    <name>RaceResult</name>
    <message>
        <source>Race &amp;again</source>
        <translation>Nova &amp;corrida</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>Por &amp;quê?</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>C&amp;opy challenge</source>
        <translation>Copiar &amp;desafio</translation>
    </message>
    <message>
        <source>Challenge &amp;back</source>
        <translation>Desafiar de &amp;volta</translation>
    </message>
</context>
<context>
    <name>Races</name>
    <message>
        <source>R&amp;ace This Game</source>
        <translation>Correr contra este &amp;jogo</translation>
    </message>
    <message>
        <source>&amp;Race a Replay File…</source>
        <translation>Correr contra um arquivo &amp;de replay…</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>&amp;Copiar desafio</translation>
    </message>
    <message>
        <source>Your name in c&amp;hallenges:</source>
        <translation>&amp;Seu nome nos desafios:</translation>
    </message>
    <message>
        <source>Race a Replay</source>
        <translation>Correr contra um replay</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>The challenge is copied. Send it to a friend.</source>
        <translation>O desafio foi copiado. Mande para alguém.</translation>
    </message>
    <message>
        <source>Preferences can put your name in it.</source>
        <translation>Em Preferências você pode pôr seu nome nele.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Um momento…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Time to beat: {time}</source>
        <translation>Tempo a bater: {time}</translation>
    </message>
    <message>
        <source>Your rival did not finish. Get further!</source>
        <translation>Seu rival não terminou. Vá mais longe!</translation>
    </message>
    <message>
        <source>Further than your rival got</source>
        <translation>Mais longe que o seu rival</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>{time} ahead</source>
        <translation>{time} à frente</translation>
    </message>
    <message>
        <source>{time} behind</source>
        <translation>{time} atrás</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Você passa à frente.</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>Seu rival passa à frente.</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Você venceu a corrida!</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Você perdeu a corrida</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>A corrida empatou</translation>
    </message>
    <message>
        <source>Your time ran out.</source>
        <translation>Seu tempo acabou.</translation>
    </message>
    <message>
        <source>You hit a mine.</source>
        <translation>Você pisou em uma mina.</translation>
    </message>
    <message>
        <source>You were {time} faster.</source>
        <translation>Você levou {time} a menos.</translation>
    </message>
    <message>
        <source>You were {time} slower.</source>
        <translation>Você levou {time} a mais.</translation>
    </message>
    <message>
        <source>You got further than your rival.</source>
        <translation>Você foi mais longe que o seu rival.</translation>
    </message>
    <message>
        <source>Your rival cleared the board.</source>
        <translation>Seu rival resolveu o tabuleiro.</translation>
    </message>
    <message>
        <source>Your rival got further.</source>
        <translation>Seu rival foi mais longe.</translation>
    </message>
    <message>
        <source>From {start} to {end} you gained {time}.</source>
        <translation>De {start} a {end} você ganhou {time}.</translation>
    </message>
    <message>
        <source>From {start} to {end} you lost {time}.</source>
        <translation>De {start} a {end} você perdeu {time}.</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>The best guess</source>
        <translation>O melhor chute</translation>
    </message>
    <message>
        <source>The safest guess</source>
        <translation>O chute mais seguro</translation>
    </message>
    <message>
        <source>A good guess</source>
        <translation>Um bom chute</translation>
    </message>
    <message>
        <source>The safest cell.</source>
        <translation>A casa mais segura.</translation>
    </message>
    <message>
        <source>A 50/50 that cannot be avoided.</source>
        <translation>Um 50/50 que não dá para evitar.</translation>
    </message>
    <message>
        <source>A guess is needed in here.</source>
        <translation>Aqui é preciso chutar.</translation>
    </message>
    <message>
        <source>Dead: it would tell you nothing new.</source>
        <translation>Casa morta: não diria nada de novo.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>e outras</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>%Ln casa está contornada: {places}.</numerusform>
            <numerusform>%Ln casas estão contornadas: {places}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{risk} chance of a mine.</source>
        <translation>{risk} de chance de mina.</translation>
    </message>
    <message>
        <source>{risk} chance of a mine, {win} chance of winning.</source>
        <translation>{risk} de chance de mina, {win} de chance de vencer.</translation>
    </message>
    <message>
        <source>This cell is certain to be safe.</source>
        <translation>Esta casa com certeza é segura.</translation>
    </message>
    <message>
        <source>No number can ever tell these two apart, so guess now.</source>
        <translation>Nenhum número vai distinguir estas duas, então chute agora.</translation>
    </message>
    <message>
        <source>Nothing will ever tell the outlined cells apart, so guess now.</source>
        <translation>Nada vai distinguir as casas contornadas, então chute agora.</translation>
    </message>
    <message>
        <source>No cell would tell you anything, so any is as good.</source>
        <translation>Nenhuma casa diria nada, então tanto faz.</translation>
    </message>
    <message>
        <source>This board is too large or tangled to look ahead, so here is the safest cell found.</source>
        <translation>Este tabuleiro é grande ou complexo demais para prever, então aqui está a casa mais segura achada.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and wins most often.</source>
        <translation>Nenhuma casa é garantida. Esta é a mais segura e a que mais vence.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it tells you more, and wins most often.</source>
        <translation>Mais arriscada que a casa mais segura, mas diz mais e é a que mais vence.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and a good way on.</source>
        <translation>Nenhuma casa é garantida. Esta é a mais segura e um bom caminho.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it leaves you better chances later.</source>
        <translation>Mais arriscada que a casa mais segura, mas dá chances melhores depois.</translation>
    </message>
    <message>
        <source>A mine under an opening click is bad luck, and no mistake.</source>
        <translation>Uma mina em um clique inicial é azar, não erro.</translation>
    </message>
    <message>
        <source>The numbers showed a mine there.</source>
        <translation>Os números mostravam uma mina ali.</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>Outra casa era segura.</translation>
    </message>
    <message>
        <source>No number could ever tell those two cells apart. That was bad luck.</source>
        <translation>Nenhum número poderia distinguir essas duas casas. Foi azar.</translation>
    </message>
    <message>
        <source>The starred one was a better try.</source>
        <translation>A casa com a estrela era uma opção melhor.</translation>
    </message>
    <message>
        <source>Nothing could ever tell the outlined cells apart.</source>
        <translation>Nada poderia distinguir as casas contornadas.</translation>
    </message>
    <message>
        <source>That was bad luck.</source>
        <translation>Foi azar.</translation>
    </message>
    <message>
        <source>A flag was in the wrong place, so the number beside it opened a mine.</source>
        <translation>Uma bandeira estava no lugar errado, então o número ao lado abriu uma mina.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>A posição era complexa demais para saber se havia casa segura.</translation>
    </message>
    <message>
        <source>That was a guess, and the cell that is marked green was safe.</source>
        <translation>Isso foi um chute, e a casa marcada em verde era segura.</translation>
    </message>
    <message>
        <source>You had to guess, and the cell with the star was a better try.</source>
        <translation>Você teve que chutar, e a casa com a estrela era uma opção melhor.</translation>
    </message>
    <message>
        <source>You had to guess, so it was just bad luck.</source>
        <translation>Você teve que chutar, então foi só azar.</translation>
    </message>
    <message>
        <source>This is the board before your last move. Press Next to see why.</source>
        <translation>Este é o tabuleiro antes da sua última jogada. Aperte Avançar para ver por quê.</translation>
    </message>
    <message>
        <source>The mine that you hit.</source>
        <translation>A mina em que você pisou.</translation>
    </message>
    <message>
        <source>Your cell had a {risk} chance of a mine.</source>
        <translation>Sua casa tinha {risk} de chance de mina.</translation>
    </message>
    <message>
        <source>No guess was better: that was bad luck.</source>
        <translation>Não havia chute melhor: foi azar.</translation>
    </message>
    <message>
        <source>It was a sensible guess: that was bad luck.</source>
        <translation>Foi um chute razoável: deu azar.</translation>
    </message>
    <message>
        <source>It wins {yours} of such games, and the starred cell {best}.</source>
        <translation>Ela vence {yours} dos jogos assim, e a casa com a estrela, {best}.</translation>
    </message>
    <message>
        <source>The starred cell had only {risk}.</source>
        <translation>A casa com a estrela tinha só {risk}.</translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation>Só podia ser uma mina</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>Não precisava chutar</translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation>Você teve que chutar</translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation>Uma bandeira estava errada</translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation>Complexo demais para julgar</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Best times</source>
        <translation>Melhores tempos</translation>
    </message>
    <message>
        <source>Best flagless times</source>
        <translation>Melhores tempos sem bandeiras</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Melhor 3BV/s</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>Melhor eficiência</translation>
    </message>
    <message>
        <source>Best time at each 3BV</source>
        <translation>Melhor tempo em cada 3BV</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>Tipo de recorde</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>Checking whether you had to guess…</source>
        <translation>Verificando se era preciso chutar…</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Previous move</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproduzir ou pausar</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Re&amp;visão</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalisar</translation>
    </message>
    <message>
        <source>Rac&amp;e this game</source>
        <translation>&amp;Correr contra ele</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>Jogar &amp;daqui</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>Seconds into the replay</source>
        <translation>Segundos do replay</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Replay: won in {time}</source>
        <translation>Replay: vitória em {time}</translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation>Replay: derrota após {time}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>Assistir a este &amp;jogo</translation>
    </message>
    <message>
        <source>Previ&amp;ous Move</source>
        <translation>J&amp;ogada anterior</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>Próx&amp;ima jogada</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Jogar &amp;daqui</translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation>&amp;Fechar o replay</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>You won!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>The clock ran out before you had finished.</source>
        <translation>O tempo acabou antes de você terminar.</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Você perdeu</translation>
    </message>
    <message>
        <source>★ New best</source>
        <translation>★ Melhor tempo</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Você venceu</translation>
    </message>
    <message>
        <source>★ New record</source>
        <translation>★ Novo recorde</translation>
    </message>
    <message>
        <source>An opening loss</source>
        <translation>Uma derrota no início</translation>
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
        <translation>Reproduzir ou pausar</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>V&amp;oltar</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>A&amp;vançar</translation>
    </message>
    <message>
        <source>Show a &amp;time map</source>
        <translation>Ver o mapa &amp;dos tempos</translation>
    </message>
    <message>
        <source>&amp;Drill this</source>
        <translation>Fazer &amp;um exercício</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>O que foi bem</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>Para a próxima</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Revisando o jogo…</translation>
    </message>
    <message>
        <source>At {time}</source>
        <translation>Em {time}</translation>
    </message>
    <message>
        <source>Mark {number} of {count}, at {time}</source>
        <translation>Marca {number} de {count}, em {time}</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Yes, that flag is wrong.</source>
        <translation>Sim, essa bandeira está errada.</translation>
    </message>
    <message>
        <source>Yes, that cell is safe.</source>
        <translation>Sim, essa casa é segura.</translation>
    </message>
    <message>
        <source>That cell is certain to be a mine.</source>
        <translation>Essa casa com certeza é uma mina.</translation>
    </message>
    <message>
        <source>That cell has a {risk} chance of a mine.</source>
        <translation>Essa casa tem {risk} de chance de mina.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine.</source>
        <translation>Todas as casas fechadas que sobraram são minas.</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>Re&amp;visar este jogo</translation>
    </message>
    <message>
        <source>Previous Mar&amp;k</source>
        <translation>&amp;Marca anterior</translation>
    </message>
    <message>
        <source>Ne&amp;xt Mark</source>
        <translation>&amp;Próxima marca</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Chute</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Sem veredito</translation>
    </message>
    <message>
        <source>You opened every safe cell.</source>
        <translation>Você abriu todas as casas seguras.</translation>
    </message>
    <message>
        <source>You opened {opened} of the {all} safe cells.</source>
        <translation>Você abriu {opened} das {all} casas seguras.</translation>
    </message>
    <message>
        <source>After your opening clicks, you took no needless risk.</source>
        <translation>Depois dos cliques iniciais, você não correu riscos desnecessários.</translation>
    </message>
    <message>
        <source>You guessed only when you had to.</source>
        <translation>Você só chutou quando foi preciso.</translation>
    </message>
    <message>
        <source>You never guessed.</source>
        <translation>Você não chutou nenhuma vez.</translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>Você fez %Ln jogada sem risco.</numerusform>
            <numerusform>Você fez %Ln jogadas sem risco.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>Você pôs bandeira em %Ln mina.</numerusform>
            <numerusform>Você pôs bandeira em %Ln minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Chutes desnecessários</translation>
    </message>
    <message>
        <source>Guesses while another cell was certain to be safe.</source>
        <translation>Chutes dados quando outra casa com certeza era segura.</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Chutes forçados</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided.</source>
        <translation>Chutes que não dava para evitar.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>The chance of surviving all the guesses that you survived.</source>
        <translation>A chance de sobreviver a todos os chutes a que você sobreviveu.</translation>
    </message>
    <message>
        <source>Moves in positions that were too tangled to count.</source>
        <translation>Jogadas em posições complexas demais para calcular.</translation>
    </message>
    <message>
        <source>The mines moved during this game, so its guesses cannot be judged.</source>
        <translation>As minas mudaram de lugar neste jogo, então não dá para julgar os chutes.</translation>
    </message>
    <message>
        <source>Work on reading the numbers: they showed the mine that you hit.</source>
        <translation>Treine ler os números: eles mostravam a mina em que você pisou.</translation>
    </message>
    <message>
        <source>Work on your flags: place one only when you are sure.</source>
        <translation>Cuide das bandeiras: só ponha uma quando tiver certeza.</translation>
    </message>
    <message>
        <source>Work on finding the safe cell before you guess.</source>
        <translation>Treine achar a casa segura antes de chutar.</translation>
    </message>
    <message>
        <source>Work on your guesses: a much safer cell was on offer.</source>
        <translation>Treine seus chutes: havia uma casa bem mais segura.</translation>
    </message>
    <message>
        <source>Work on scanning: in your pauses, one number was often enough.</source>
        <translation>Treine o olhar: nas suas pausas, muitas vezes bastava um número.</translation>
    </message>
    <message>
        <source>Work on the pattern that kept you waiting longest: {pattern}.</source>
        <translation>Treine o padrão que mais fez você esperar: {pattern}.</translation>
    </message>
    <message>
        <source>Work on clicking less: many of your clicks changed nothing.</source>
        <translation>Tente clicar menos: muitos dos seus cliques não mudaram nada.</translation>
    </message>
    <message>
        <source>No needless guess, and little time lost.</source>
        <translation>Nenhum chute desnecessário e pouco tempo perdido.</translation>
    </message>
    <message>
        <source>A clean game: no needless guess, and little time lost.</source>
        <translation>Um jogo limpo: nenhum chute desnecessário e pouco tempo perdido.</translation>
    </message>
    <message>
        <source>An opening click</source>
        <translation>Um clique inicial</translation>
    </message>
    <message>
        <source>A risky forced guess</source>
        <translation>Um chute forçado arriscado</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Um chute desnecessário</translation>
    </message>
    <message>
        <source>A forced guess</source>
        <translation>Um chute forçado</translation>
    </message>
    <message>
        <source>A certain mine</source>
        <translation>Uma mina certa</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Uma bandeira errada</translation>
    </message>
    <message>
        <source>A pause of {time}</source>
        <translation>Uma pausa de {time}</translation>
    </message>
    <message>
        <source>A hesitation of {time}</source>
        <translation>Uma hesitação de {time}</translation>
    </message>
    <message>
        <source>Extra clicks: {time}</source>
        <translation>Cliques extras: {time}</translation>
    </message>
    <message>
        <source>It was as good as the safest cell.</source>
        <translation>Era tão boa quanto a casa mais segura.</translation>
    </message>
    <message>
        <source>The safest cell had {risk}.</source>
        <translation>A casa mais segura tinha {risk}.</translation>
    </message>
    <message>
        <source>Another cell had only {risk}.</source>
        <translation>Outra casa tinha só {risk}.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and got away with it.</source>
        <translation>Você arriscou {risk} na casa com o círculo e escapou.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and hit a mine.</source>
        <translation>Você arriscou {risk} na casa com o círculo e pisou em uma mina.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell. Its mine was defused.</source>
        <translation>Você arriscou {risk} na casa com o círculo. A mina foi desarmada.</translation>
    </message>
    <message>
        <source>Your click there trusted a flag that was not certain.</source>
        <translation>Seu clique ali confiou em uma bandeira que não era garantida.</translation>
    </message>
    <message>
        <source>Can you find a safe cell? Click it.</source>
        <translation>Consegue achar uma casa segura? Clique nela.</translation>
    </message>
    <message>
        <source>Where would you guess now?</source>
        <translation>Onde você chutaria agora?</translation>
    </message>
    <message>
        <source>You opened the ringed cell. Can you see why it is a mine?</source>
        <translation>Você abriu a casa com o círculo. Consegue ver por que ela é uma mina?</translation>
    </message>
    <message>
        <source>Your click on the ringed number opened a mine. Which flag is wrong?</source>
        <translation>Seu clique no número com o círculo abriu uma mina. Qual bandeira está errada?</translation>
    </message>
    <message>
        <source>To find here: {pattern}.</source>
        <translation>Para achar aqui: {pattern}.</translation>
    </message>
    <message>
        <source>You stopped to think here.</source>
        <translation>Você parou para pensar aqui.</translation>
    </message>
    <message>
        <source>This position is too tangled to tell whether your move was a guess.</source>
        <translation>Esta posição é complexa demais para saber se sua jogada foi um chute.</translation>
    </message>
    <message>
        <source>No time was lost: only a quicker beat would gain any.</source>
        <translation>Nenhum tempo perdido: só um ritmo mais rápido ajudaria.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}, {share} of it on “{pattern}”.</source>
        <translation>A hesitação custou {time}, sendo {share} em “{pattern}”.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}.</source>
        <translation>A hesitação custou {time}.</translation>
    </message>
    <message>
        <source>Extra clicks cost you {time}, {share} of it for {clicks}.</source>
        <translation>Os cliques extras custaram {time}, sendo {share} com {clicks}.</translation>
    </message>
    <message>
        <source>Travel cost you {time}. Finish a place before you move on.</source>
        <translation>O deslocamento custou {time}. Termine uma área antes de ir para outra.</translation>
    </message>
    <message>
        <source>Your opening clicks took {time}.</source>
        <translation>Seus cliques iniciais levaram {time}.</translation>
    </message>
    <message>
        <source>That is {time} more than in your usual win.</source>
        <translation>Isso é {time} a mais do que nas suas vitórias de costume.</translation>
    </message>
    <message>
        <source>Your worst stretch, from {start} to {end}, had {time} of it.</source>
        <translation>Seu pior trecho, de {start} a {end}, levou {time} disso.</translation>
    </message>
    <message>
        <source>One hesitation alone took {time}, at {clock}.</source>
        <translation>Uma única hesitação levou {time}, em {clock}.</translation>
    </message>
    <message>
        <source>Close behind: {part}, with {time}.</source>
        <translation>Logo atrás: {part}, com {time}.</translation>
    </message>
    <message>
        <source>Your needless guesses had a {risk} chance of losing.</source>
        <translation>Seus chutes desnecessários tinham {risk} de chance de derrota.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln clique inútil</numerusform>
            <numerusform>%Ln cliques inúteis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>%Ln bandeira que nenhum acorde usou</numerusform>
            <numerusform>%Ln bandeiras que nenhum acorde usou</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>%Ln clique na borda de uma abertura</numerusform>
            <numerusform>%Ln cliques na borda de uma abertura</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next click, on the ringed cell, followed no pattern.</source>
        <translation>Seu clique seguinte, na casa com o círculo, não seguiu nenhum padrão.</translation>
    </message>
    <message>
        <source>Your next click was on the ringed cell. Its pattern: {pattern}.</source>
        <translation>Seu clique seguinte foi na casa com o círculo. O padrão: {pattern}.</translation>
    </message>
    <message>
        <source>These clicks on the ringed cells gained nothing:</source>
        <translation>Estes cliques nas casas com círculo não renderam nada:</translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message>
        <source>Hesitation by pattern</source>
        <translation>Hesitação por padrão</translation>
    </message>
    <message>
        <source>Where a win’s time goes</source>
        <translation>Para onde vai o tempo de uma vitória</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>Última vitória (%Ln)</numerusform>
            <numerusform>Últimas %Ln vitórias</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendência</translation>
    </message>
    <message>
        <source>After a win, you will see here which patterns cost you time.</source>
        <translation>Depois de uma vitória, você verá aqui quais padrões custam seu tempo.</translation>
    </message>
    <message>
        <source>Your costliest pattern is “{pattern}”, at {time} a win.</source>
        <translation>Seu padrão mais demorado é “{pattern}”, com {time} por vitória.</translation>
    </message>
    <message>
        <source>↓ falling</source>
        <translation>↓ caindo</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>quase igual</translation>
    </message>
    <message>
        <source>↑ rising</source>
        <translation>↑ subindo</translation>
    </message>
    <message>
        <source>Dr&amp;ill “{pattern}”</source>
        <translation>&amp;Exercitar “{pattern}”</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <translation>&amp;Teclas…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferências…</translation>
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
        <translation>&amp;Opções…</translation>
    </message>
    <message>
        <source>Mixed patterns</source>
        <translation>Padrões variados</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>sem bandeiras</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drill Options</source>
        <translation>Opções dos exercícios</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Padrão:</translation>
    </message>
    <message>
        <source>No &amp;flags at the start</source>
        <translation>&amp;Sem bandeiras no começo</translation>
    </message>
    <message>
        <source>Inside an &amp;Expert position</source>
        <translation>&amp;Dentro de uma posição de Especialista</translation>
    </message>
    <message>
        <source>Cells of the &amp;size that I play at</source>
        <translation>&amp;Casas do tamanho com que eu jogo</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variado</translation>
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
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Practice and restarts are not counted.</source>
        <translation>Treinos e reinícios não contam.</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s médio</translation>
    </message>
    <message>
        <source>All the 3BV that you solved, over all the seconds, in lost games too.</source>
        <translation>Todo o 3BV que você resolveu, dividido por todos os segundos, também nas derrotas.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>Seu último jogo (%Ln) antes desta sessão.</numerusform>
            <numerusform>Seus últimos %Ln jogos antes desta sessão.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>Esta sessão</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Em geral</translation>
    </message>
</context>
<context>
    <name>SittingsPage</name>
    <message>
        <source>A sitting ends after half an hour without a game. 3BV/s counts lost games.</source>
        <translation>Uma sessão termina após meia hora sem jogar. O 3BV/s inclui as derrotas.</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Sessões</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s médio</translation>
    </message>
</context>
<context>
    <name>SlideOverlay</name>
    <message>
        <source>beside {letters}</source>
        <translation>ao lado de {letters}</translation>
    </message>
    <message>
        <source>letter {letter}</source>
        <translation>letra {letter}</translation>
    </message>
</context>
<context>
    <name>SlideShow</name>
    <message>
        <source>&amp;Next</source>
        <translation>A&amp;vançar</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>V&amp;oltar</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Passo {number} de {count}</translation>
    </message>
    <message>
        <source>Explai&amp;n more</source>
        <translation>Explicar &amp;mais</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation>linha {row}, coluna {column}</translation>
    </message>
    <message>
        <source>{letter} (the {number} at {place})</source>
        <translation>{letter} (o {number} em {place})</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>segura</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>mina comprovada</translation>
    </message>
    <message>
        <source>may be a mine</source>
        <translation>pode ser mina</translation>
    </message>
    <message>
        <source>known to be safe</source>
        <translation>já se sabe que é segura</translation>
    </message>
    <message>
        <source>known mine</source>
        <translation>mina conhecida</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>suposta casa segura</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>suposta mina</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandeira errada</translation>
    </message>
    <message>
        <source>cannot be right</source>
        <translation>não pode estar certo</translation>
    </message>
    <message>
        <source>the cell that you opened</source>
        <translation>a casa que você abriu</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>sua jogada</translation>
    </message>
    <message>
        <source>advised guess</source>
        <translation>chute recomendado</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>chute mais seguro</translation>
    </message>
    <message>
        <source>would tell you nothing new</source>
        <translation>não diria nada de novo</translation>
    </message>
    <message>
        <source>a 50/50 that cannot be avoided</source>
        <translation>um 50/50 que não dá para evitar</translation>
    </message>
    <message>
        <source>outlined, needs a guess</source>
        <translation>contornada, exige um chute</translation>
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
        <translation>O solucionador parou de forma inesperada. Tente de novo.</translation>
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
        <translation>Efeitos sonoros</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>&amp;Efeitos</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>Volume dos efeitos</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Música</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>Volume da música</translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation>Silenciar &amp;os dois</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation>Não há som, porque a biblioteca multimídia do Qt não pôde ser carregada.</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>Não há som, porque nenhum dispositivo de áudio foi encontrado.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>defused mine</source>
        <translation>mina desarmada</translation>
    </message>
    <message>
        <source>revealed mine</source>
        <translation>mina revelada</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>fechada</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandeira</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>ponto de interrogação</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vazia</translation>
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
        <translation>mina explodida</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandeira errada</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>borda</translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation>primeira casa original</translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation>{number}% de chance de mina</translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation>{content}, linha {row}, coluna {column}</translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation>Acima: {above}. Esquerda: {left}. Direita: {right}. Abaixo: {below}.</translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>{content} %Ln vez</numerusform>
            <numerusform>{content} %Ln vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation>Linha {row}, a partir da coluna {column}: {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>%Ln bandeira a mais.</numerusform>
            <numerusform>%Ln bandeiras a mais.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>Falta %Ln mina.</numerusform>
            <numerusform>Faltam %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>Falta %Ln segundo.</numerusform>
            <numerusform>Faltam %Ln segundos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>%Ln segundo de jogo.</numerusform>
            <numerusform>%Ln segundos de jogo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation>Tabuleiro, {size}</translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>Você pisou em %Ln mina.</numerusform>
            <numerusform>Você pisou em %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>%Ln casa aberta.</numerusform>
            <numerusform>%Ln casas abertas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation>Bandeira colocada.</translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation>Ponto de interrogação colocado.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>Marca removida.</translation>
    </message>
    <message>
        <source>Defused! You had to guess, so you play on.</source>
        <translation>Desarmada! Você teve que chutar, então o jogo continua.</translation>
    </message>
    <message>
        <source>A flag at that number is wrong.</source>
        <translation>Uma bandeira junto a esse número está errada.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Nada mudou.</translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation>Esta casa tem uma bandeira. Tire-a primeiro.</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>Nada foi aberto.</translation>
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
        <translation>Outro &amp;sprint</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>O tempo acabou</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>%Ln acerto</numerusform>
            <numerusform>%Ln acertos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Abra %Ln casa segura.</numerusform>
            <numerusform>Abra %Ln casas seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>Nova melhor pontuação!</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Melhor pontuação</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Melhor anterior</translation>
    </message>
    <message>
        <source>✗ That cell was not certain.</source>
        <translation>✗ Essa casa não era garantida.</translation>
    </message>
    <message>
        <source>Solve as many as you can in a minute. A miss costs {seconds} s.</source>
        <translation>Resolva quantos puder em um minuto. Um erro custa {seconds} s.</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>There is no saved game to resume.</source>
        <translation>Não há jogo salvo para continuar.</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>C&amp;ontinuar</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Um momento…</translation>
    </message>
    <message>
        <source>&amp;Mods (extra rules)…</source>
        <translation>Mods (re&amp;gras extras)…</translation>
    </message>
    <message>
        <source>&amp;Drills (puzzles)</source>
        <translation>E&amp;xercícios</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>E&amp;statísticas</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>&amp;Preferências</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>Abra todas as casas sem mina.</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>&amp;Iniciante</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>Inter&amp;mediário</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>Espe&amp;cialista</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>Personali&amp;zado…</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>Ainda sem tempo</translation>
    </message>
    <message>
        <source>Three short lessons are enough to begin.</source>
        <translation>Três lições curtas bastam para começar.</translation>
    </message>
    <message>
        <source>{done} of {count} done. Next: {title}</source>
        <translation>{done} de {count} feitas. A seguir: {title}</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>Apre&amp;nder a jogar</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation>O qtmines não consegue iniciar.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>&amp;Estatísticas…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Mina certa</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Chute desnecessário</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Chute forçado</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Bandeira errada</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Tempo esgotado</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Sem veredito</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonado</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>Pr&amp;ogresso</translation>
    </message>
    <message>
        <source>Rec&amp;ords</source>
        <translation>R&amp;ecordes</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Histórico</translation>
    </message>
    <message>
        <source>&amp;Sittings</source>
        <translation>&amp;Sessões</translation>
    </message>
    <message>
        <source>Lost &amp;time</source>
        <translation>Te&amp;mpo perdido</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>Res&amp;umo</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Ass&amp;istir</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Re&amp;visão</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>&amp;Repetir</translation>
    </message>
    <message>
        <source>R&amp;ace</source>
        <translation>&amp;Corrida</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>Sou eu…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>Expor&amp;tar…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>A&amp;pagar…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Exportar o histórico</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Arquivos CSV</translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation>O histórico foi exportado.</translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation>Apagar todas as estatísticas e replays?</translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation>Uma cópia de segurança será guardada.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Apagar</translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation>O histórico foi apagado. A cópia de segurança está aqui:</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Não deu certo.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won in {time}</source>
        <translation>Você venceu em {time}</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>O tempo acabou</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Você pisou em uma mina</translation>
    </message>
    <message>
        <source>Your first win at {kind}!</source>
        <translation>Sua primeira vitória em {kind}!</translation>
    </message>
    <message>
        <source>With help, it sets no best time.</source>
        <translation>Com ajuda, não vale melhor tempo.</translation>
    </message>
    <message>
        <source>A new best time, by {gap}!</source>
        <translation>Novo melhor tempo, por {gap}!</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>Novo melhor tempo!</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <translation>Seu melhor tempo é {time}.</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>Número {rank} das suas {wins} vitórias, {gap} atrás da melhor</translation>
    </message>
    <message>
        <source>Your best flagless time!</source>
        <translation>Seu melhor tempo sem bandeiras!</translation>
    </message>
    <message>
        <source>Your best 3BV/s!</source>
        <translation>Seu melhor 3BV/s!</translation>
    </message>
    <message>
        <source>Your best efficiency!</source>
        <translation>Sua melhor eficiência!</translation>
    </message>
    <message>
        <source>Your best time at 3BV {bbbv}!</source>
        <translation>Seu melhor tempo com 3BV {bbbv}!</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no best time.</source>
        <translation>Com ajuda, a vitória conta, mas não vale melhor tempo.</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>Um treino não vale melhor tempo</translation>
    </message>
    <message>
        <source>A game won by its first click sets no best time</source>
        <translation>Um jogo vencido no primeiro clique não vale melhor tempo</translation>
    </message>
    <message>
        <source>played on {date}</source>
        <translation>jogado em {date}</translation>
    </message>
    <message>
        <source>no guess needed</source>
        <translation>não precisa chutar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>%Ln mina pisada</numerusform>
            <numerusform>%Ln minas pisadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>%Ln mina desarmada</numerusform>
            <numerusform>%Ln minas desarmadas</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>treino</translation>
    </message>
    <message>
        <source>Flag mode: a click places a flag. Switch it off to open cells.</source>
        <translation>Modo bandeira: o clique põe uma bandeira. Desligue-o para abrir casas.</translation>
    </message>
    <message>
        <source>Click anywhere to begin. The ringed cell opens first.</source>
        <translation>Clique em qualquer lugar para começar. A casa com o círculo abre primeiro.</translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation>O círculo marca a primeira casa original.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation>Clique em uma casa para abri-la. O botão direito põe bandeira em uma mina.</translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation>Só sobraram minas. Ponha bandeira em todas para vencer.</translation>
    </message>
    <message>
        <source>A number tells how many mines touch its cell, corners too. Open every cell that is not a mine.</source>
        <translation>Um número diz quantas minas tocam a casa dele, contando os cantos. Abra todas as casas sem mina.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Play a &amp;game</source>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Vitórias seguidas</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Melhores tempos</translation>
    </message>
    <message>
        <source>Days that you played</source>
        <translation>Dias em que você jogou</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>e %Ln de treino</numerusform>
            <numerusform>e %Ln de treino</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>%Ln com ajuda</numerusform>
            <numerusform>%Ln com ajuda</numerusform>
        </translation>
    </message>
    <message>
        <source>without help</source>
        <translation>sem ajuda</translation>
    </message>
    <message>
        <source>Win without help to set one.</source>
        <translation>Vença sem ajuda para ter um.</translation>
    </message>
    <message>
        <source>Imported games are not counted on this page.</source>
        <translation>Jogos importados não contam nesta página.</translation>
    </message>
    <message>
        <source>No games yet. Your wins and your best times will be here.</source>
        <translation>Nenhum jogo ainda. Suas vitórias e seus melhores tempos ficarão aqui.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>ainda nenhum</translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message>
        <source>The mean of this player’s recent wins. The thin bar shows it.</source>
        <translation>A média das vitórias recentes deste jogador. É o que a barra fina mostra.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Este jogo</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Em geral</translation>
    </message>
</context>
<context>
    <name>TimeParts</name>
    <message>
        <source>Opening clicks</source>
        <translation>Cliques iniciais</translation>
    </message>
    <message>
        <source>The quick, blind clicks with which the game began.</source>
        <translation>Os cliques rápidos, às cegas, com que o jogo começou.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>No ritmo</translation>
    </message>
    <message>
        <source>Your useful clicks, at your usual beat.</source>
        <translation>Seus cliques úteis, no seu ritmo de costume.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Deslocamento</translation>
    </message>
    <message>
        <source>The time for moving to a cell that is further away.</source>
        <translation>O tempo para ir até uma casa mais distante.</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Hesitação</translation>
    </message>
    <message>
        <source>All that a click took beyond your beat and its travel.</source>
        <translation>Tudo o que um clique levou além do seu ritmo e do deslocamento.</translation>
    </message>
    <message>
        <source>Extra clicks</source>
        <translation>Cliques extras</translation>
    </message>
    <message>
        <source>Clicks that solved no 3BV, and flags that no chord used.</source>
        <translation>Cliques que não resolveram 3BV e bandeiras que nenhum acorde usou.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>Modo bandeira</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Painel lateral</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>Minas restantes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Open a Board or Replay</source>
        <translation>Abrir um tabuleiro ou replay</translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation>Tabuleiros e replays</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Não é possível abrir “{name}”.</translation>
    </message>
    <message>
        <source>What you pasted cannot be used.</source>
        <translation>Não é possível usar o que você colou.</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>Salvar o replay</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Replays for other programs</source>
        <translation>Replays para outros programas</translation>
    </message>
    <message>
        <source>Boards for other programs</source>
        <translation>Tabuleiros para outros programas</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>O replay foi salvo.</translation>
    </message>
    <message>
        <source>Your game still sets no best time.</source>
        <translation>Seu jogo continua sem valer melhor tempo.</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation>Não é possível salvar “{name}”.</translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation>O código do tabuleiro está na área de transferência.</translation>
    </message>
    <message>
        <source>It shows the mines, so your game sets no best time.</source>
        <translation>Isso mostra as minas, então seu jogo não vale melhor tempo.</translation>
    </message>
</context>
<context>
    <name>Trends</name>
    <message>
        <source>Time against 3BV</source>
        <translation>Tempo por 3BV</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taxa de vitórias</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Chutes desnecessários por jogo</translation>
    </message>
    <message>
        <source>3BV {bbbv}</source>
        <translation>3BV {bbbv}</translation>
    </message>
    <message>
        <source>Wins: {count}. The line is the average of {span}.</source>
        <translation>Vitórias: {count}. A linha é a média de {span}.</translation>
    </message>
    <message>
        <source>Games: {count}. The line is the average of {span}.</source>
        <translation>Jogos: {count}. A linha é a média de {span}.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>{date}: {value}</source>
        <translation>{date}: {value}</translation>
    </message>
    <message>
        <source>{date}: {value}, average {average}</source>
        <translation>{date}: {value}, média {average}</translation>
    </message>
    <message>
        <source>There are too few games for an average.</source>
        <translation>Há poucos jogos para uma média.</translation>
    </message>
    <message>
        <source>It went from {first} to {last}. Its lowest was {low}, and its highest {high}.</source>
        <translation>Foi de {first} para {last}. O mínimo foi {low}, e o máximo, {high}.</translation>
    </message>
    <message>
        <source>After six wins, you will see here whether you are getting faster.</source>
        <translation>Depois de seis vitórias, você verá aqui se está ganhando velocidade.</translation>
    </message>
    <message>
        <source>No change: the last {count} wins average {time}, much like the {count} before.</source>
        <translation>Estável: as últimas {count} vitórias têm média de {time}, quase igual às {count} anteriores.</translation>
    </message>
    <message>
        <source>Faster: the last {count} wins average {time}, {gap} less than the {count} before.</source>
        <translation>Mais rápido: as últimas {count} vitórias têm média de {time}, {gap} a menos que as {count} anteriores.</translation>
    </message>
    <message>
        <source>Slower: the last {count} wins average {time}, {gap} more than the {count} before.</source>
        <translation>Mais lento: as últimas {count} vitórias têm média de {time}, {gap} a mais que as {count} anteriores.</translation>
    </message>
</context>
<context>
    <name>WaitPage</name>
    <message>
        <source>C&amp;ancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>Making a board without guessing…</source>
        <translation>Criando um tabuleiro sem chutes…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Beginner</source>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermediário</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Especialista</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Tabuleiro do dia</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Daily board of {date}</source>
        <translation>Tabuleiro do dia {date}</translation>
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
        <translation>primeiro clique seguro</translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation>primeiro clique sem proteção</translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation>sem chutes</translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation>sem chutes, lógica fácil</translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation>sem chutes, lógica média</translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation>sem chutes, lógica difícil</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>Melhor: {time}</translation>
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
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Tamanho &amp;normal</translation>
    </message>
</context>
</TS>
