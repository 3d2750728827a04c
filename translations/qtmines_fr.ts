<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>About</name>
    <message>
        <source>About qtmines</source>
        <translation>À propos de qtmines</translation>
    </message>
    <message>
        <source>Minesweeper, made with Qt {qt} and PySide6.</source>
        <translation>Un démineur créé avec Qt {qt} et PySide6.</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>Mentions de licence</translation>
    </message>
    <message>
        <source>This copy bundles no other software. Python and Qt have their own licences.</source>
        <translation>Cette copie n’inclut aucun autre logiciel. Python et Qt ont leurs propres licences.</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>This is help, so your game sets no best time.</source>
        <translation>C’est une aide : ta partie ne compte pas comme meilleur temps.</translation>
    </message>
    <message>
        <source>This position does not say how many mines the board has. Enter the total.</source>
        <translation>Cette position ne dit pas combien de mines compte la grille. Saisis le total.</translation>
    </message>
    <message numerus="yes">
        <source>Logic shows %Ln safe cell(s).</source>
        <translation>
            <numerusform>La logique montre&#xa0;%Ln case sûre.</numerusform>
            <numerusform>La logique montre&#xa0;%Ln cases sûres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every covered cell is a mine.</source>
        <translation>Toutes les cases fermées sont des mines.</translation>
    </message>
    <message>
        <source>{guess} has a star.</source>
        <translation>{guess} porte une étoile.</translation>
    </message>
    <message>
        <source>The numbers do not fit this total of mines.</source>
        <translation>Les chiffres ne collent pas avec ce total de mines.</translation>
    </message>
    <message>
        <source>The number at {place} contradicts the cells around it.</source>
        <translation>Le chiffre en {place} contredit les cases qui l’entourent.</translation>
    </message>
    <message>
        <source>&amp;Analyse (Try Things on a Spare Board)</source>
        <translation>&amp;Analyser (essayer sur une copie)</translation>
    </message>
</context>
<context>
    <name>AnalysisPage</name>
    <message>
        <source>&amp;Mines in all:</source>
        <translation>&amp;Mines en tout&#xa0;:</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>E&amp;xpliquer</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>&amp;Probabilités</translation>
    </message>
    <message>
        <source>Play &amp;this board</source>
        <translation>Jouer cette &amp;grille</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Annu&amp;ler</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>F&amp;ermer</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Click a cell, or type 0 to 8, to give it a number. Right-click to flag or cover it. Drag to fill many.</source>
        <translation>Un clic, ou une touche de 0 à 8, donne un chiffre à une case. Un clic droit y pose un drapeau ou la ferme. Glisser en remplit plusieurs.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>That game has been continued in another window, or cannot be read.</source>
        <translation>Cette partie a été reprise dans une autre fenêtre, ou elle est illisible.</translation>
    </message>
    <message>
        <source>There is trouble with your saved games. You can keep playing.</source>
        <translation>Il y a un problème avec tes parties enregistrées. Tu peux continuer à jouer.</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Boards</source>
        <translation>Grilles du jour</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>&amp;Copier le résultat</translation>
    </message>
    <message>
        <source>★ won on the day   ☆ won later   × tried</source>
        <translation>★ gagnée le jour même   ☆ gagnée plus tard   × tentée</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>today</source>
        <translation>auj.</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%Ln day(s) in the last four weeks</source>
        <translation>
            <numerusform>%Ln jour ces quatre dernières semaines</numerusform>
            <numerusform>%Ln jours ces quatre dernières semaines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Your speed over time</source>
        <translation>Rythme au fil de la partie</translation>
    </message>
    <message>
        <source>Timeline. Left and Right go from mark to mark.</source>
        <translation>Chronologie. Gauche et Droite passent d’un repère à l’autre.</translation>
    </message>
</context>
<context>
    <name>ClaimsDialog</name>
    <message>
        <source>This Is Me</source>
        <translation>C’est moi</translation>
    </message>
    <message>
        <source>Tick your own names. Their games are then shown together with the ones played here, and drills are made from their mistakes.</source>
        <translation>Coche tes propres noms. Leurs parties s’affichent alors avec celles jouées ici, et leurs erreurs deviennent des exercices.</translation>
    </message>
    <message numerus="yes">
        <source>{name} (%Ln game(s))</source>
        <translation>
            <numerusform>{name} (%Ln partie)</numerusform>
            <numerusform>{name} (%Ln parties)</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Hide the clock &amp;until the game ends</source>
        <translation>Masquer le c&amp;hrono jusqu’à la fin</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Expliquer</translation>
    </message>
    <message>
        <source>Explain: a Step &amp;Back</source>
        <translation>Expliquer&#xa0;: étape précé&amp;dente</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>&amp;Montrer une mine</translation>
    </message>
    <message>
        <source>&amp;Probabilities (Chance of a Mine)</source>
        <translation>&amp;Probabilités (risque de mine)</translation>
    </message>
    <message>
        <source>No c&amp;oach while a best time is at stake</source>
        <translation>Pas de coach si un &amp;meilleur temps est en jeu</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>Tu as déjà trouvé toutes les mines.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>Ouvre d’abord une case. Ensuite, une mine pourra être montrée.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>On the board</source>
        <translation>Sur la grille</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>{value}, usually {usual}</source>
        <translation>{value}, d’habitude {usual}</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>&amp;Live Counters…</source>
        <translation>C&amp;ompteurs en direct…</translation>
    </message>
</context>
<context>
    <name>CountersDialog</name>
    <message>
        <source>Live Counters</source>
        <translation>Compteurs en direct</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>Dans chaque partie</translation>
    </message>
    <message>
        <source>Only in practice and replays</source>
        <translation>À l’entraînement et en replay</translation>
    </message>
    <message>
        <source>The counters on the right would give away something about the mines.</source>
        <translation>Les compteurs de droite trahiraient quelque chose sur les mines.</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>done</source>
        <translation>terminée</translation>
    </message>
    <message>
        <source>up next</source>
        <translation>à suivre</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Leçon {number} sur {count}</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Something went wrong in qtmines. You can keep playing.</source>
        <translation>Un problème est survenu dans qtmines. Tu peux continuer à jouer.</translation>
    </message>
    <message>
        <source>The details could not be written to {path}.</source>
        <translation>Impossible d’écrire les détails dans {path}.</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>Les détails sont dans {path}.</translation>
    </message>
</context>
<context>
    <name>Cursor</name>
    <message>
        <source>Place or remove a flag</source>
        <translation>Poser ou retirer un drapeau</translation>
    </message>
    <message>
        <source>Open the cell, or those around a number</source>
        <translation>Ouvrir la case, ou les voisines d’un chiffre</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Aller à gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Aller à droite</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Next number with a covered neighbour</source>
        <translation>Chiffre suivant près d’une case fermée</translation>
    </message>
    <message>
        <source>Previous number with a covered neighbour</source>
        <translation>Chiffre précédent près d’une case fermée</translation>
    </message>
    <message>
        <source>Start of the row</source>
        <translation>Début de la ligne</translation>
    </message>
    <message>
        <source>End of the row</source>
        <translation>Fin de la ligne</translation>
    </message>
    <message>
        <source>Top of the column</source>
        <translation>Haut de la colonne</translation>
    </message>
    <message>
        <source>Bottom of the column</source>
        <translation>Bas de la colonne</translation>
    </message>
    <message>
        <source>Jump up</source>
        <translation>Sauter vers le haut</translation>
    </message>
    <message>
        <source>Jump down</source>
        <translation>Sauter vers le bas</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>Première case</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Dernière case</translation>
    </message>
    <message>
        <source>&amp;Go to a Cell…</source>
        <translation>Aller à une &amp;case…</translation>
    </message>
</context>
<context>
    <name>CustomSizeDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Grille personnalisée</translation>
    </message>
    <message>
        <source>Choose a saved size</source>
        <translation>Choisir une taille enregistrée</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Optional: keeps this size</source>
        <translation>Facultatif&#xa0;: garde cette taille</translation>
    </message>
    <message>
        <source>Difficulty:</source>
        <translation>Difficulté&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Très facile</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Très difficile</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>Surtout de la chance</translation>
    </message>
    <message>
        <source>No more mines fit</source>
        <translation>Le maximum de mines</translation>
    </message>
    <message>
        <source>&amp;Saved sizes:</source>
        <translation>&amp;Tailles enregistrées&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Mines&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Your result is copied. Paste it into a chat.</source>
        <translation>Ton résultat est copié. Colle-le dans une discussion.</translation>
    </message>
    <message>
        <source>This win is no longer in your history.</source>
        <translation>Cette victoire n’est plus dans ton historique.</translation>
    </message>
    <message>
        <source>Won later in {time}</source>
        <translation>Gagnée plus tard en {time}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Gagnée en {time}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Pas encore gagnée</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore jouée</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message numerus="yes">
        <source>%Ln try(ies)</source>
        <translation>
            <numerusform>%Ln essai</numerusform>
            <numerusform>%Ln essais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Série : %Ln jour</numerusform>
            <numerusform>Série : %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>won later</source>
        <translation>gagnée plus tard</translation>
    </message>
    <message>
        <source>qtmines daily board {date}</source>
        <translation>qtmines, grille du jour {date}</translation>
    </message>
</context>
<context>
    <name>DailyBoards</name>
    <message>
        <source>Toda&amp;y’s Board</source>
        <translation>Grille du &amp;jour</translation>
    </message>
    <message>
        <source>Ca&amp;lendar of Daily Boards…</source>
        <translation>Calendrier des &amp;grilles du jour…</translation>
    </message>
</context>
<context>
    <name>DailyCards</name>
    <message>
        <source>There is none for this year.</source>
        <translation>Il n’y en a pas pour cette année.</translation>
    </message>
    <message>
        <source>Toda&amp;y’s board</source>
        <translation>&amp;Grille du jour</translation>
    </message>
    <message>
        <source>Cal&amp;endar</source>
        <translation>Ca&amp;lendrier</translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translation>Jours passés</translation>
    </message>
</context>
<context>
    <name>DailyGame</name>
    <message>
        <source>You have won this board in {time}. That result stands.</source>
        <translation>Tu as déjà gagné cette grille en {time}. Ce résultat reste acquis.</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>C&amp;opy result</source>
        <translation>C&amp;opier le résultat</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>&amp;Rejouer</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Bilan</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>Ca&amp;lendrier</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Your first win, in {time}, stays the day’s result.</source>
        <translation>Ta première victoire, en {time}, reste le résultat du jour.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln try(ies).</source>
        <translation>
            <numerusform>Gagnée en %Ln essai.</numerusform>
            <numerusform>Gagnée en %Ln essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier days do not count towards your streak.</source>
        <translation>Les jours passés ne comptent pas dans ta série.</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln day(s) in a row!</source>
        <translation>
            <numerusform>Cela fait %Ln jour de suite !</numerusform>
            <numerusform>Cela fait %Ln jours de suite !</numerusform>
        </translation>
    </message>
    <message>
        <source>A new day’s board is ready!</source>
        <translation>La grille du nouveau jour est prête&#xa0;!</translation>
    </message>
    <message>
        <source>Come back tomorrow!</source>
        <translation>Reviens demain&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>&amp;Details for Experts</source>
        <translation>&amp;Détails pour experts</translation>
    </message>
    <message>
        <source>&amp;Details for experts, all through the game</source>
        <translation>&amp;Détails pour experts, dans tout le jeu</translation>
    </message>
    <message>
        <source>Details are on.</source>
        <translation>Détails activés.</translation>
    </message>
    <message>
        <source>Details are off.</source>
        <translation>Détails désactivés.</translation>
    </message>
</context>
<context>
    <name>Dimming</name>
    <message>
        <source>Di&amp;m the numbers that have all their flags</source>
        <translation>&amp;Estomper les chiffres qui ont tous leurs drapeaux</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>From one of your own games</source>
        <translation>Tiré d’une de tes parties</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Montrer</translation>
    </message>
    <message>
        <source>&amp;Another round</source>
        <translation>&amp;Nouvelle manche</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>F&amp;ermer</translation>
    </message>
    <message>
        <source>Ne&amp;xt drill</source>
        <translation>E&amp;xercice suivant</translation>
    </message>
    <message>
        <source>Sp&amp;rint</source>
        <translation>&amp;Sprint</translation>
    </message>
    <message>
        <source>Drill {number} of {count}</source>
        <translation>Exercice {number} sur {count}</translation>
    </message>
    <message>
        <source>Round complete</source>
        <translation>Manche terminée</translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Ouvre&#xa0;%Ln case sûre.</numerusform>
            <numerusform>Ouvre&#xa0;%Ln cases sûres.</numerusform>
        </translation>
    </message>
    <message>
        <source>You solved {solved} of {count}.</source>
        <translation>Exercices réussis&#xa0;: {solved} sur {count}.</translation>
    </message>
    <message>
        <source>Drill {number} was right!</source>
        <translation>Exercice {number} réussi&#xa0;!</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Time a drill</source>
        <translation>Par exercice</translation>
    </message>
</context>
<context>
    <name>DrillRound</name>
    <message>
        <source>Drills</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>This position has no safe cell that fits in a drill.</source>
        <translation>Cette position n’a pas de case sûre qui tienne dans un exercice.</translation>
    </message>
    <message>
        <source>The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell.</source>
        <translation>La case entourée avait {risk} de risque de mine. «&#xa0;Suivant&#xa0;» montre une case sûre.</translation>
    </message>
    <message>
        <source>That is a mine. Press Next to see a safe cell.</source>
        <translation>C’est une mine. «&#xa0;Suivant&#xa0;» montre une case sûre.</translation>
    </message>
    <message>
        <source>&amp;End the round</source>
        <translation>&amp;Terminer la manche</translation>
    </message>
    <message>
        <source>&amp;Skip the answer</source>
        <translation>&amp;Passer la réponse</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Raté</translation>
    </message>
</context>
<context>
    <name>DrillStatistics</name>
    <message>
        <source>Drills by pattern</source>
        <translation>Exercices par motif</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>8 to 30 days ago</source>
        <translation>Il y a 8 à 30 jours</translation>
    </message>
    <message>
        <source>1 to 7 days ago</source>
        <translation>Il y a 1 à 7 jours</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>No drills yet. Try a round, from the Coach menu.</source>
        <translation>Pas encore d’exercice. Essaie une manche, depuis le menu Coach.</translation>
    </message>
    <message>
        <source>The share that you solved, the mean time, and the number of drills.</source>
        <translation>La part que tu as résolue, le temps moyen et le nombre d’exercices.</translation>
    </message>
</context>
<context>
    <name>Drilling</name>
    <message>
        <source>No drill could be made. Please try again.</source>
        <translation>Impossible de créer un exercice. Essaie encore.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>Ouvre d’abord une case. Tu auras alors des chiffres pour raisonner.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>Toutes les cases encore fermées sont des mines. Marque-les toutes.</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>Il y a un coup sûr&#xa0;: pas besoin de deviner.</translation>
    </message>
    <message>
        <source>Learn to &amp;play</source>
        <translation>Appren&amp;dre à jouer</translation>
    </message>
    <message>
        <source>Finding a safe cell</source>
        <translation>Trouver une case sûre</translation>
    </message>
    <message>
        <source>Finding a mine</source>
        <translation>Trouver une mine</translation>
    </message>
    <message>
        <source>The numbers show where a mine is.</source>
        <translation>Les chiffres montrent où est une mine.</translation>
    </message>
    <message>
        <source>Your move: take the crossed flag off.</source>
        <translation>À toi : retire le drapeau barré.</translation>
    </message>
    <message>
        <source>Find a &amp;safe cell instead</source>
        <translation>&amp;Passer à une case sûre</translation>
    </message>
    <message>
        <source>The numbers show another mine.</source>
        <translation>Les chiffres montrent une autre mine.</translation>
    </message>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Avec «&#xa0;Équitable&#xa0;», un pari forcé ne fait jamais perdre.</translation>
    </message>
    <message>
        <source>Your move: open a cell that is marked green.</source>
        <translation>À toi : ouvre une case marquée en vert.</translation>
    </message>
    <message>
        <source>Your move: put a flag on a cell that is marked red.</source>
        <translation>À toi : pose un drapeau sur une case rouge.</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Un drapeau mal placé</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>Un de tes drapeaux est sur une case forcément sûre.</translation>
    </message>
    <message>
        <source>Try to find it, or go on to see where to look.</source>
        <translation>Essaie de trouver, ou continue pour voir où regarder.</translation>
    </message>
    <message>
        <source>A right-click does that.</source>
        <translation>Un clic droit suffit.</translation>
    </message>
    <message>
        <source>&amp;Suggest a guess</source>
        <translation>Proposer &amp;un pari</translation>
    </message>
</context>
<context>
    <name>FairOffer</name>
    <message>
        <source>With Fair on, a guess you have to make never loses.</source>
        <translation>Avec «&#xa0;Équitable&#xa0;», un pari forcé ne fait jamais perdre.</translation>
    </message>
    <message>
        <source>Play with F&amp;air</source>
        <translation>Jouer en «&#xa0;É&amp;quitable&#xa0;»</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Enregistrer le replay…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board as Text</source>
        <translation>&amp;Copier la grille en texte</translation>
    </message>
    <message>
        <source>Copy This &amp;Board for a Friend</source>
        <translation>Donner cette &amp;grille à un ami (copier son code)</translation>
    </message>
    <message>
        <source>P&amp;aste a Board or Challenge</source>
        <translation>Co&amp;ller une grille ou un défi</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Kind of game</source>
        <translation>Type de partie</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Parties de qui</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Only wins without &amp;flags</source>
        <translation>Victoires sans &amp;drapeau</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Tous les types</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Toutes mes parties</translation>
    </message>
    <message>
        <source>All imported games</source>
        <translation>Toutes les parties importées</translation>
    </message>
    <message>
        <source>Imported: {player}</source>
        <translation>Importées&#xa0;: {player}</translation>
    </message>
    <message>
        <source>Imported, with no name</source>
        <translation>Importées, sans nom</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Jouées ici</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>30 derniers jours</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Joue au démineur. Un fichier ou une option de jeu mène directement à une grille.</translation>
    </message>
    <message>
        <source>a board to play, a replay to watch, or a position to analyse</source>
        <translation>une grille à jouer, un replay à revoir ou une position à analyser</translation>
    </message>
    <message>
        <source>a standard difficulty</source>
        <translation>une difficulté standard</translation>
    </message>
    <message>
        <source>a custom size, with --mines</source>
        <translation>une taille personnalisée, avec --mines</translation>
    </message>
    <message>
        <source>the number of mines, with --size</source>
        <translation>le nombre de mines, avec --size</translation>
    </message>
    <message>
        <source>mods to play with, of: {mods}</source>
        <translation>les mods à utiliser, parmi&#xa0;: {mods}</translation>
    </message>
    <message>
        <source>hide each number after S seconds</source>
        <translation>masquer chaque chiffre après S secondes</translation>
    </message>
    <message>
        <source>lose after S seconds</source>
        <translation>perdre après S secondes</translation>
    </message>
    <message>
        <source>a board that logic alone can clear</source>
        <translation>une grille que la logique suffit à résoudre</translation>
    </message>
    <message>
        <source>make the first board from this number</source>
        <translation>créer la première grille à partir de ce nombre</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <translation>continuer la partie enregistrée</translation>
    </message>
    <message>
        <source>play today’s board</source>
        <translation>jouer la grille du jour</translation>
    </message>
    <message>
        <source>race a replay on its own board</source>
        <translation>affronter un replay sur sa grille</translation>
    </message>
    <message>
        <source>go on with the lessons</source>
        <translation>continuer les leçons</translation>
    </message>
    <message>
        <source>start a round of drills</source>
        <translation>lancer une manche d’exercices</translation>
    </message>
    <message>
        <source>the language, such as en or de</source>
        <translation>la langue, par exemple en ou fr</translation>
    </message>
    <message>
        <source>keep settings and games in this folder</source>
        <translation>garder les réglages et les parties dans ce dossier</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>afficher la version</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>afficher cette aide</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>C&amp;ontinue</source>
        <translation>C&amp;ontinuer</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>C&amp;hanger de difficulté</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>Acc&amp;ueil</translation>
    </message>
    <message>
        <source>Back t&amp;o the board</source>
        <translation>Ret&amp;our à la grille</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Rejouer cette &amp;grille</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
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
        <translation>C&amp;hanger de difficulté</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>Pau&amp;se</translation>
    </message>
    <message>
        <source>Your last game is kept until you open a cell here.</source>
        <translation>Ta dernière partie est conservée tant que tu n’ouvres pas de case ici.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Ann&amp;uler</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>E&amp;xpliquer</translation>
    </message>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>Pas d’explications avec «&#xa0;Masqué&#xa0;»&#xa0;: elles trahiraient les chiffres.</translation>
    </message>
    <message>
        <source>Stuck? Explain helps.</source>
        <translation>Bloqué ? Expliquer t’aide.</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>&amp;Probabilités</translation>
    </message>
    <message>
        <source>Reveal &amp;a mine</source>
        <translation>Mo&amp;ntrer une mine</translation>
    </message>
</context>
<context>
    <name>GamesModel</name>
    <message>
        <source>{column}: {value}</source>
        <translation>{column}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Paris inutiles</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>You, here</source>
        <translation>Toi, ici</translation>
    </message>
    <message>
        <source>Opening loss</source>
        <translation>Perte au départ</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Relance</translation>
    </message>
    <message>
        <source>{result} (with help)</source>
        <translation>{result} (avec aide)</translation>
    </message>
    <message>
        <source>{result} (practice)</source>
        <translation>{result} (entraînement)</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a Cell</source>
        <translation>Aller à une case</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>&amp;Ligne&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>&amp;Colonne&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About qtmines</source>
        <translation>À &amp;propos de qtmines</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>All results</source>
        <translation>Tous les résultats</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Relances</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Aucune partie ne correspond à ces filtres.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Click a cell to open it. Open every cell that is not a mine to win.</source>
        <translation>Un clic ouvre une case. Pour gagner, il faut ouvrir toutes les cases sans mine.</translation>
    </message>
    <message>
        <source>Four open cells, and the pointer on a covered one.</source>
        <translation>Quatre cases ouvertes, et le pointeur sur une case fermée.</translation>
    </message>
    <message>
        <source>A number says how many mines are in the eight cells around it.</source>
        <translation>Un chiffre indique combien de mines se cachent dans les huit cases autour.</translation>
    </message>
    <message>
        <source>A 2, with two mines among the eight cells around it.</source>
        <translation>Un 2, avec deux mines dans les huit cases autour.</translation>
    </message>
    <message>
        <source>Found a mine? Right-click to put a flag on it.</source>
        <translation>Une mine trouvée&#xa0;? Un clic droit y pose un drapeau.</translation>
    </message>
    <message>
        <source>A flag on the only covered cell, with a 1 on every side.</source>
        <translation>Un drapeau sur la seule case fermée, avec un 1 de chaque côté.</translation>
    </message>
    <message>
        <source>When a number has all its flags, click it to open the other cells around it.</source>
        <translation>Quand un chiffre a tous ses drapeaux, un clic dessus ouvre les autres cases autour.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain.</source>
        <translation>En cas de blocage, le bouton «&#xa0;Expliquer&#xa0;» donne un indice.</translation>
    </message>
    <message>
        <source>No right button? Press the flag above the board, and a click places a flag.</source>
        <translation>Pas de bouton droit&#xa0;? Après un appui sur le drapeau au-dessus de la grille, un clic pose un drapeau.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importation</translation>
    </message>
    <message>
        <source>Files that were refused</source>
        <translation>Fichiers refusés</translation>
    </message>
    <message>
        <source>&amp;This is me…</source>
        <translation>&amp;C’est moi…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}. Refused: {refused}.</source>
        <translation>Ajoutés&#xa0;: {added}. Déjà connus&#xa0;: {known}. Refusés&#xa0;: {refused}.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>L’importation a été annulée.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Importer un dossier de replays</translation>
    </message>
    <message>
        <source>Add its games to your statistics?</source>
        <translation>Ajouter ses parties à tes statistiques&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” holds %Ln game(s).</source>
        <translation>
            <numerusform>«&#xa0;{name}&#xa0;» contient %Ln partie.</numerusform>
            <numerusform>«&#xa0;{name}&#xa0;» contient %Ln parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>Add Games from Other Programs (&amp;Import)…</source>
        <translation>&amp;Importer les parties d’autres programmes…</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Esc to cancel.</source>
        <translation>Appuyer sur la touche pour «&#xa0;{command}&#xa0;», ou sur Échap pour annuler.</translation>
    </message>
    <message>
        <source>Use the Esc key</source>
        <translation>Utiliser la touche Échap</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>no key</source>
        <translation>aucune touche</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Modèle&#xa0;:</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Les commandes et leurs touches</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>C&amp;hanger…</translation>
    </message>
    <message>
        <source>&amp;Undo my changes</source>
        <translation>&amp;Réinitialiser</translation>
    </message>
    <message>
        <source>&amp;Add a key…</source>
        <translation>&amp;Ajouter…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>A&amp;ucune touche</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} est déjà la touche pour «&#xa0;{command}&#xa0;».</translation>
    </message>
    <message>
        <source>Menus and buttons</source>
        <translation>Menus et boutons</translation>
    </message>
    <message>
        <source>Use it for “{command}” instead?</source>
        <translation>L’utiliser plutôt pour «&#xa0;{command}&#xa0;»&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>Appre&amp;ndre à jouer</translation>
    </message>
    <message>
        <source>&amp;Drills (Puzzles)</source>
        <translation>E&amp;xercices</translation>
    </message>
    <message>
        <source>&amp;Sprint (Drills for a Minute)</source>
        <translation>Spr&amp;int (une minute d’exercices)</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <comment>a tab</comment>
        <translation>E&amp;xercices</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>&amp;Play a game</source>
        <translation>Jouer une &amp;partie</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>Leçon &amp;suivante</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>E&amp;xpliquer</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>F&amp;ermer</translation>
    </message>
    <message>
        <source>You have finished every lesson!</source>
        <translation>Toutes les leçons sont terminées&#xa0;!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <translation>À suivre&#xa0;: {title}</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Good! Now open all the other safe cells.</source>
        <translation>Bravo&#xa0;! Ouvre maintenant toutes les autres cases sûres.</translation>
    </message>
    <message>
        <source>What a number means</source>
        <translation>Ce que dit un chiffre</translation>
    </message>
    <message>
        <source>You opened every cell but the mine, and that is how you win!</source>
        <translation>Tu as ouvert toutes les cases sauf la mine. C’est comme ça qu’on gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Les drapeaux</translation>
    </message>
    <message>
        <source>The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.</source>
        <translation>Le 1 en {a} touche une seule case fermée. C’est sa mine&#xa0;: pose un drapeau dessus.</translation>
    </message>
    <message>
        <source>The 2 at {a} touches just two covered cells, so put a flag on both.</source>
        <translation>Le 2 en {a} ne touche que deux cases fermées&#xa0;: pose un drapeau sur les deux.</translation>
    </message>
    <message>
        <source>Flags help you remember where the mines are.</source>
        <translation>Les drapeaux t’aident à retenir où sont les mines.</translation>
    </message>
    <message>
        <source>Good! Keep going: flag each mine that you find, and open each safe cell.</source>
        <translation>Bravo&#xa0;! Continue&#xa0;: pose un drapeau sur chaque mine trouvée, et ouvre chaque case sûre.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Le motif 1-1</translation>
    </message>
    <message>
        <source>The mine of {a} touches {b} too, and {b} needs only one: open the cell that only {b} touches.</source>
        <translation>La mine de {a} touche aussi {b}, et {b} n’en veut qu’une&#xa0;: ouvre la case que seul {b} touche.</translation>
    </message>
    <message>
        <source>With two 1s that start at an edge, the third cell is safe.</source>
        <translation>Avec deux 1 qui partent d’un bord, la troisième case est sûre.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Le motif 1-2</translation>
    </message>
    <message>
        <source>{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} touches.</source>
        <translation>Il faut deux mines à {b}, mais une seule tient près de {a}&#xa0;: pose un drapeau sur la case que seul {b} touche.</translation>
    </message>
    <message>
        <source>The other mine of {b} is in the shared cells, so open the cell that only {a} touches.</source>
        <translation>L’autre mine de {b} est dans les cases communes&#xa0;: ouvre la case que seul {a} touche.</translation>
    </message>
    <message>
        <source>Past the 2 is a mine, and past the 1 is a safe cell.</source>
        <translation>Après le 2, il y a une mine. Après le 1, une case sûre.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Le motif 1-2-1</translation>
    </message>
    <message>
        <source>The cell above the 2 is safe, so open it and the other safe cells.</source>
        <translation>La case au-dessus du 2 est sûre. Ouvre-la, puis les autres cases sûres.</translation>
    </message>
    <message>
        <source>In 1-2-1, the mines are by the 1s.</source>
        <translation>Dans 1-2-1, les mines sont en face des 1.</translation>
    </message>
    <message>
        <source>Open many at once</source>
        <translation>Tout ouvrir d’un coup</translation>
    </message>
    <message>
        <source>That is quick, but only safe when your flags are right.</source>
        <translation>C’est rapide, mais ce n’est sûr que si les drapeaux sont bien placés.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Le motif 1-2-2-1</translation>
    </message>
    <message>
        <source>In 1-2-2-1, the mines are by the 2s.</source>
        <translation>Dans 1-2-2-1, les mines sont en face des 2.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Motifs déguisés</translation>
    </message>
    <message>
        <source>Big numbers often hide small patterns.</source>
        <translation>Les grands chiffres cachent souvent de petits motifs.</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Compter les mines</translation>
    </message>
    <message>
        <source>{a} has its flag, so click the number {a} to open all the green cells at once.</source>
        <translation>{a} a son drapeau. Il suffit de cliquer sur le nombre {a} pour ouvrir toutes les cases vertes d’un coup.</translation>
    </message>
    <message>
        <source>{a} has its flag, so middle-click the number {a} to open all the green cells at once.</source>
        <translation>{a} a son drapeau. Il suffit d’un clic du milieu sur le nombre {a} pour ouvrir toutes les cases vertes d’un coup.</translation>
    </message>
    <message>
        <source>A number counts the mines next to it, so one red cell around {a} is a mine. This board has only one mine, so the green cells are safe: open one.</source>
        <translation>Un nombre compte les mines à côté de lui&#xa0;: une case rouge autour de {a} est une mine. Il n’y a qu’une mine ici, donc les cases vertes sont sûres. Il faut en ouvrir une.</translation>
    </message>
    <message>
        <source>Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is the mine: open the green cell.</source>
        <translation>Les cases vides ne touchent aucune mine. Le 1 en {a} touche une seule case fermée&#xa0;: c’est la mine. Il reste à ouvrir la case verte.</translation>
    </message>
    <message>
        <source>The 1 at {a} already touches its one mine, so the green cells are safe: open one.</source>
        <translation>Le 1 en {a} touche déjà sa mine. Les cases vertes sont donc sûres&#xa0;: il faut en ouvrir une.</translation>
    </message>
    <message>
        <source>Look above the board: one mine is left. {a} and {b} both need it, so flag the cell that they share.</source>
        <translation>Regarde au-dessus de la grille&#xa0;: il reste une mine. {a} et {b} en ont besoin&#xa0;: pose un drapeau sur leur case commune.</translation>
    </message>
    <message>
        <source>Now no mine is left, so open all the other cells.</source>
        <translation>Il ne reste plus de mine&#xa0;: ouvre toutes les autres cases.</translation>
    </message>
    <message>
        <source>To open all around a number: {how}.</source>
        <translation>Pour tout ouvrir autour d’un nombre&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>Near the end, look at the counter before you guess.</source>
        <translation>Vers la fin, regarde le compteur avant de deviner.</translation>
    </message>
    <message>
        <source>How to guess</source>
        <translation>Comment deviner</translation>
    </message>
    <message>
        <source>In a real game even a good guess can lose, so guess only when you must.</source>
        <translation>Dans une vraie partie, on peut perdre même en choisissant bien. Ne devine que s’il le faut.</translation>
    </message>
    <message>
        <source>Finding safe cells</source>
        <translation>Trouver les cases sûres</translation>
    </message>
    <message>
        <source>Now you can play a real game: the first cell is always safe, so start anywhere!</source>
        <translation>Tu peux jouer pour de vrai&#xa0;: la première case est toujours sûre, alors commence où tu veux&#xa0;!</translation>
    </message>
    <message>
        <source>A mine is a hidden bomb, and you lose if you open it: start with the safe cell in the ring.</source>
        <translation>Une mine est une bombe cachée, et tu perds si tu l’ouvres&#xa0;: commence par la case sûre entourée.</translation>
    </message>
    <message>
        <source>The 2 at {a} needs one more flag.</source>
        <translation>Il manque un drapeau au 2 en {a}.</translation>
    </message>
    <message>
        <source>It works from the other side too: flag the cell that {b} touches and {a} does not.</source>
        <translation>Ça marche aussi de l’autre côté&#xa0;: pose un drapeau sur la case que {b} touche, mais pas {a}.</translation>
    </message>
    <message>
        <source>{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell above {a} or {c}.</source>
        <translation>{a}, {b} et {c} ont chacun un drapeau. Il leur manque donc 1-2-1&#xa0;: pose un drapeau au-dessus de {a} ou de {c}.</translation>
    </message>
    <message>
        <source>No cell is sure. The mine of {a} has five places to hide, and the mine of {b} has only three: guess next to {a}.</source>
        <translation>Aucune case n’est sûre. La mine de {a} a cinq cachettes, et celle de {b} seulement trois&#xa0;: il faut tenter sa chance près de {a}.</translation>
    </message>
    <message>
        <source>click</source>
        <translation>clique</translation>
    </message>
    <message>
        <source>switch flag mode off, and click</source>
        <translation>désactive le mode drapeau et clique</translation>
    </message>
    <message>
        <source>right-click</source>
        <translation>fais un clic droit</translation>
    </message>
    <message>
        <source>middle-click</source>
        <translation>fais un clic du milieu</translation>
    </message>
    <message>
        <source>{mouse}, or press {key}</source>
        <translation>{mouse}, ou appuie sur {key}</translation>
    </message>
    <message>
        <source>To open a cell: {how}.</source>
        <translation>Pour ouvrir une case&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>To flag a cell: {how}.</source>
        <translation>Pour poser un drapeau&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>To take a flag off, do the same again.</source>
        <translation>Pour enlever un drapeau, refais la même chose.</translation>
    </message>
    <message>
        <source>To move from cell to cell: {keys}.</source>
        <translation>Pour aller de case en case&#xa0;: {keys}.</translation>
    </message>
    <message>
        <source>The arrow keys move from cell to cell.</source>
        <translation>Les flèches te déplacent de case en case.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Apprendre à jouer</translation>
    </message>
    <message>
        <source>Start with the ringed cell.</source>
        <translation>Commence par la case entourée.</translation>
    </message>
    <message>
        <source>That cell may be safe, so do not flag it yet. Try another.</source>
        <translation>Cette case est peut-être sûre&#xa0;: pas encore de drapeau. Essaie une autre case.</translation>
    </message>
    <message>
        <source>That cell may hide a mine. Nothing is lost: try another.</source>
        <translation>Cette case cache peut-être une mine. Ce n’est pas grave&#xa0;: essaie une autre case.</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>Cette case est sûre</translation>
    </message>
    <message>
        <source>Nothing is lost. Open it, or press Next to see why.</source>
        <translation>Rien n’est perdu. Ouvre-la, ou appuie sur Suivant pour voir pourquoi.</translation>
    </message>
    <message>
        <source>Nothing is lost. Flag it, or press Next to see why.</source>
        <translation>Rien n’est perdu. Pose un drapeau, ou appuie sur Suivant pour voir pourquoi.</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>C’est une mine</translation>
    </message>
</context>
<context>
    <name>LooksRows</name>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Thème&#xa0;:</translation>
    </message>
    <message>
        <source>Choose a &amp;picture…</source>
        <translation>Choisir une &amp;image…</translation>
    </message>
    <message>
        <source>&amp;Wallpaper:</source>
        <translation>F&amp;ond&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>Translated by an AI, so it may have mistakes.</source>
        <translation>Traduit par une IA : il peut y avoir des erreurs.</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animations</translation>
    </message>
    <message>
        <source>Light or dark, like the system</source>
        <translation>Clair ou sombre, comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Grands fonds</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Sea chart</source>
        <translation>Carte marine</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Ton image</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>“{name}” cannot be used.</source>
        <translation>Impossible d’utiliser «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>It is not a picture that Qt can read.</source>
        <translation>Ce n’est pas une image que Qt sait lire.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit (Your Game Is Saved)</source>
        <translation>&amp;Quitter (ta partie est enregistrée)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Fermer la fenêtre</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest clicks that clear this board without flags.</source>
        <translation>Le minimum de clics pour finir cette grille sans drapeau.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Your speed: how much of the board’s 3BV you cleared a second.</source>
        <translation>Ta vitesse : le 3BV de la grille accompli par seconde.</translation>
    </message>
    <message>
        <source>The 3BV that you cleared, for each of your clicks. Higher is better.</source>
        <translation>Le 3BV accompli pour chacun de tes clics. Plus il est élevé, mieux c’est.</translation>
    </message>
    <message>
        <source>3BV solved</source>
        <translation>3BV accompli</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clics</translation>
    </message>
    <message>
        <source>Clicks a second</source>
        <translation>Clics par seconde</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About the fewest clicks that clear this board with flags and chords.</source>
        <translation>À peu près le minimum de clics pour finir cette grille avec drapeaux et ouvertures groupées.</translation>
    </message>
    <message>
        <source>Clicks/ZiNi</source>
        <translation>Clics/ZiNi</translation>
    </message>
    <message>
        <source>Your clicks for each one that ZiNi needs. Lower is better.</source>
        <translation>Tes clics pour chacun de ceux qu’il faut à ZiNi. Plus c’est bas, mieux c’est.</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score from time and 3BV that compares the difficulties. Higher is better.</source>
        <translation>Un score tiré du temps et du 3BV, qui compare les difficultés. Plus c’est haut, mieux c’est.</translation>
    </message>
    <message>
        <source>RQP</source>
        <translation>RQP</translation>
    </message>
    <message>
        <source>Your time divided by your 3BV/s. Lower is better.</source>
        <translation>Ton temps divisé par ton 3BV/s. Plus c’est bas, mieux c’est.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trajet</translation>
    </message>
    <message>
        <source>How far the pointer went, in cells.</source>
        <translation>La distance parcourue par le pointeur, en cases.</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>Sans drapeau</translation>
    </message>
    <message>
        <source>Whether you played without placing a flag.</source>
        <translation>Si tu as joué sans poser de drapeau.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clics gauches</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clics droits</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Ouvertures groupées</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Clics perdus</translation>
    </message>
    <message>
        <source>Clicks that changed nothing, and flags that were removed again.</source>
        <translation>Les clics qui n’ont rien changé, et les drapeaux retirés ensuite.</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Temps projeté</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>Le temps qu’aurait pris toute la grille à cette vitesse.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficacité</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
</context>
<context>
    <name>ModChips</name>
    <message>
        <source>No guessing</source>
        <translation>Sans hasard</translation>
    </message>
    <message>
        <source>Turn off: {mod}</source>
        <translation>Désactiver : {mod}</translation>
    </message>
</context>
<context>
    <name>Mods</name>
    <message>
        <source>Hi&amp;dden</source>
        <translation>&amp;Masqué</translation>
    </message>
    <message>
        <source>Numbers fade away</source>
        <translation>Les chiffres s’effacent</translation>
    </message>
    <message>
        <source>&amp;Fewer mines</source>
        <translation>Moi&amp;ns de mines</translation>
    </message>
    <message>
        <source>A quarter fewer</source>
        <translation>Un quart de moins</translation>
    </message>
    <message>
        <source>Mo&amp;re mines</source>
        <translation>&amp;Plus de mines</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>Un quart de plus</translation>
    </message>
    <message>
        <source>Ti&amp;med</source>
        <translation>Chr&amp;ono</translation>
    </message>
    <message>
        <source>Win before the time is up</source>
        <translation>Gagne avant la fin du temps</translation>
    </message>
    <message>
        <source>N&amp;o Fail</source>
        <translation>In&amp;vincible</translation>
    </message>
    <message>
        <source>A mine does not end the game</source>
        <translation>Une mine n’arrête pas la partie</translation>
    </message>
    <message>
        <source>F&amp;lag All</source>
        <translation>To&amp;ut marquer</translation>
    </message>
    <message>
        <source>Flag every mine to win</source>
        <translation>Un drapeau sur chaque mine pour gagner</translation>
    </message>
    <message>
        <source>F&amp;air</source>
        <translation>É&amp;quitable</translation>
    </message>
    <message>
        <source>A guess you have to make never loses</source>
        <translation>Un pari forcé ne fait jamais perdre</translation>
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
        <translation>Sans &amp;hasard</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>La logique suffit</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>Une partie en cours garde ses mods de départ.</translation>
    </message>
    <message>
        <source>Any logic</source>
        <translation>Toute logique</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Logique facile</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Logique moyenne</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Logique difficile</translation>
    </message>
    <message>
        <source>Logic needed</source>
        <translation>Logique nécessaire</translation>
    </message>
    <message>
        <source>Easy: one number at a time.
Medium: two numbers together.
Hard: more than that.</source>
        <translation>Facile&#xa0;: un chiffre à la fois.
Moyenne&#xa0;: deux chiffres ensemble.
Difficile&#xa0;: plus que cela.</translation>
    </message>
    <message>
        <source>Seconds until a number fades</source>
        <translation>Secondes avant qu’un chiffre s’efface</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Temps limite en secondes</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Auto gives about 6 seconds for each mine.</source>
        <translation>Auto donne environ 6 secondes par mine.</translation>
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
        <translation>Mode drapea&amp;u (un clic pose un drapeau)</translation>
    </message>
    <message>
        <source>A left &amp;click on a number opens the cells around it</source>
        <translation>Un &amp;clic gauche sur un chiffre ouvre les cases autour</translation>
    </message>
    <message>
        <source>A click on a number flags neigh&amp;bours that must all be mines</source>
        <translation>Un clic sur un chiffre marque les &amp;voisines qui sont toutes des mines</translation>
    </message>
    <message>
        <source>Use &amp;question marks</source>
        <translation>Utiliser les points d’&amp;interrogation</translation>
    </message>
    <message>
        <source>A &amp;long press of the mouse places a flag</source>
        <translation>Un clic lon&amp;g pose un drapeau</translation>
    </message>
    <message>
        <source>Flag mode is on.</source>
        <translation>Mode drapeau activé.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Mode drapeau désactivé.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Read the Neigh&amp;bours</source>
        <translation>Lire les cases &amp;voisines</translation>
    </message>
    <message>
        <source>Read the &amp;Row</source>
        <translation>Lire la &amp;ligne</translation>
    </message>
    <message>
        <source>Read the Mines and &amp;Time</source>
        <translation>Lire les mines et le &amp;temps</translation>
    </message>
    <message>
        <source>Read the &amp;Message</source>
        <translation>Lire le &amp;message</translation>
    </message>
    <message>
        <source>Screen &amp;reader:</source>
        <translation>&amp;Lecteur d’écran&#xa0;:</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Bref</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Détaillé</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>Bord gauche.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Bord droit.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Bord du haut.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Bord du bas.</translation>
    </message>
    <message>
        <source>No other number has a covered neighbour.</source>
        <translation>Aucun autre chiffre ne touche une case fermée.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Bord.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>&amp;Rejouer cette grille</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>&amp;Débutant</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>&amp;Intermédiaire</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Annu&amp;ler</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>E&amp;xpert</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>Per&amp;sonnalisé…</translation>
    </message>
    <message>
        <source>Mo&amp;ds (Extra Rules)…</source>
        <translation>M&amp;ods (variantes)…</translation>
    </message>
    <message>
        <source>&amp;First click:</source>
        <translation>&amp;Premier clic&#xa0;:</translation>
    </message>
    <message>
        <source>Always opens an area</source>
        <translation>Ouvre toujours une zone</translation>
    </message>
    <message>
        <source>Is never a mine</source>
        <translation>N’est jamais une mine</translation>
    </message>
    <message>
        <source>May be a mine</source>
        <translation>Peut être une mine</translation>
    </message>
</context>
<context>
    <name>NoGuessMaker</name>
    <message>
        <source>No board without guessing could be made.</source>
        <translation>Impossible de créer une grille sans hasard.</translation>
    </message>
    <message>
        <source>Play a &amp;random board</source>
        <translation>Jouer une grille &amp;aléatoire</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln &amp;mine(s)</source>
        <translation>
            <numerusform>Jouer avec %Ln &amp;mine</numerusform>
            <numerusform>Jouer avec %Ln &amp;mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a board can have %Ln cell(s) at most.</source>
        <translation>
            <numerusform>Une telle grille peut avoir %Ln case au plus.</numerusform>
            <numerusform>Une telle grille peut avoir %Ln cases au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many mines for a board of this size.</source>
        <translation>Il y a trop de mines pour une grille de cette taille.</translation>
    </message>
    <message>
        <source>None of this size was found that needs the logic you chose.</source>
        <translation>Aucune grille de cette taille demandant la logique choisie n’a été trouvée.</translation>
    </message>
</context>
<context>
    <name>OrdinaryResult</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Bilan</translation>
    </message>
    <message>
        <source>Retr&amp;y</source>
        <translation>&amp;Rejouer</translation>
    </message>
    <message>
        <source>Rac&amp;e</source>
        <translation>C&amp;ourse</translation>
    </message>
    <message>
        <source>Drill &amp;this</source>
        <translation>&amp;En faire un exercice</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Ann&amp;uler</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Change &amp;difficulty</source>
        <translation>C&amp;hanger de difficulté</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Why you lost</source>
        <translation>Pourquoi tu as perdu</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Temps moyen</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s moyen</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Meilleur 3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficacité</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Paris inutiles par partie</translation>
    </message>
    <message>
        <source>Opening losses</source>
        <translation>Pertes au départ</translation>
    </message>
    <message>
        <source>Restarts, not counted</source>
        <translation>Relances, non comptées</translation>
    </message>
    <message>
        <source>Needless guesses are still being counted.</source>
        <translation>Le compte des paris inutiles est en cours.</translation>
    </message>
    <message>
        <source>Measure to plot</source>
        <translation>Mesure à tracer</translation>
    </message>
    <message>
        <source>Games with help set no times and no win rate.</source>
        <translation>Les parties avec aide ne comptent ni pour les temps ni pour le taux de victoire.</translation>
    </message>
    <message>
        <source>No game counts here. Practice and restarts do not.</source>
        <translation>Aucune partie ne compte ici. Les entraînements et les relances sont exclus.</translation>
    </message>
    <message>
        <source>Choose one kind of game to compare its times.</source>
        <translation>Choisis un type de partie pour comparer ses temps.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Last {count}</source>
        <translation>{count} dernières</translation>
    </message>
    <message>
        <source>Won: {won}  ·  With help: {helped}  ·  Without flags: {flagless}</source>
        <translation>Gagnées : {won}  ·  Avec aide : {helped}  ·  Sans drapeau : {flagless}</translation>
    </message>
    <message>
        <source>Current streak: {streak}  ·  Longest: {longest}</source>
        <translation>Série en cours&#xa0;: {streak}  ·  Plus longue&#xa0;: {longest}</translation>
    </message>
    <message>
        <source>{verdict}: {count} ({share})</source>
        <translation>{verdict}&#xa0;: {count} ({share})</translation>
    </message>
    <message>
        <source>Overview map</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>{share} cleared</source>
        <translation>{share} ouvert</translation>
    </message>
    <message>
        <source>Overview map, {share} cleared</source>
        <translation>Vue d’ensemble, {share} ouvert</translation>
    </message>
    <message>
        <source>The arrow keys move the view.</source>
        <translation>Les flèches déplacent la vue.</translation>
    </message>
</context>
<context>
    <name>OwnGame</name>
    <message>
        <source>Your own game is kept: Undo brings it back.</source>
        <translation>Ta partie est conservée : « Annuler » la fait revenir.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Pann&amp;eau latéral</translation>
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
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>In-Game Menu</source>
        <translation>Menu du jeu</translation>
    </message>
    <message>
        <source>&amp;Start Screen</source>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>&amp;Skip the start screen</source>
        <translation>Pa&amp;sser l’écran d’accueil</translation>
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
        <translation>Lecture.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>You won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>The move has been taken back. This game sets no best time.</source>
        <translation>Le coup est annulé. Cette partie ne compte pas comme meilleur temps.</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Plot: {measure}</source>
        <translation>Graphique&#xa0;: {measure}</translation>
    </message>
    <message>
        <source>Left and Right choose a game, and Enter opens it.</source>
        <translation>Gauche et Droite choisissent une partie, et Entrée l’ouvre.</translation>
    </message>
    <message>
        <source>Nothing to plot yet.</source>
        <translation>Rien à tracer pour l’instant.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Accessibilité</translation>
    </message>
</context>
<context>
    <name>Probabilities</name>
    <message>
        <source>The probabilities will appear once a cell is open.</source>
        <translation>Les probabilités apparaîtront dès qu’une case sera ouverte.</translation>
    </message>
    <message>
        <source>Probabilities are on.</source>
        <translation>Probabilités activées.</translation>
    </message>
    <message>
        <source>Probabilities are off.</source>
        <translation>Probabilités désactivées.</translation>
    </message>
    <message>
        <source>Just before the fatal move.</source>
        <translation>Juste avant le coup fatal.</translation>
    </message>
    <message>
        <source>Cells far from the numbers: {figure}% chance of a mine.</source>
        <translation>Cases loin des chiffres&#xa0;: {figure}&#xa0;% de risque de mine.</translation>
    </message>
    <message>
        <source>This position is too tangled to count exactly. ~ marks an estimate.</source>
        <translation>Cette position est trop complexe pour un calcul exact. ~ indique une estimation.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>This board code is from a newer version of qtmines.</source>
        <translation>Ce code de grille vient d’une version plus récente de qtmines.</translation>
    </message>
    <message>
        <source>“{symbol}” cannot be part of a board code.</source>
        <translation>«&#xa0;{symbol}&#xa0;» ne peut pas faire partie d’un code de grille.</translation>
    </message>
    <message>
        <source>This board code is mistyped or cut short: its checksum does not match.</source>
        <translation>Ce code de grille est mal saisi ou incomplet&#xa0;: sa somme de contrôle est fausse.</translation>
    </message>
    <message>
        <source>This board code does not fit the board that it names.</source>
        <translation>Ce code ne correspond pas à la grille qu’il annonce.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>C’est un dossier ou un périphérique, pas un fichier.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Impossible de lire le fichier&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} MB.</source>
        <translation>Le fichier est trop gros&#xa0;: la limite est de {limit} Mo.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file holds binary data, not a board or a replay.</source>
        <translation>Le fichier contient des données binaires, pas une grille ni un replay.</translation>
    </message>
    <message>
        <source>Unknown argument “{argument}”. See --help.</source>
        <translation>Argument inconnu&#xa0;: «&#xa0;{argument}&#xa0;». Voir --help.</translation>
    </message>
    <message>
        <source>The value of {flag} is missing or cannot be used. See --help.</source>
        <translation>La valeur de {flag} est absente ou inutilisable. Voir --help.</translation>
    </message>
    <message>
        <source>{flag} needs {other} too.</source>
        <translation>{flag} demande aussi {other}.</translation>
    </message>
    <message>
        <source>{flag} and {other} cannot be used together.</source>
        <translation>{flag} et {other} ne peuvent pas s’utiliser ensemble.</translation>
    </message>
    <message>
        <source>{flag} cannot be used with a board whose mines are already laid.</source>
        <translation>{flag} ne peut pas s’utiliser avec une grille dont les mines sont déjà posées.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Le fichier est incomplet.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Le fichier est endommagé.</translation>
    </message>
    <message>
        <source>The file is not in the {format} format.</source>
        <translation>Le fichier n’est pas au format {format}.</translation>
    </message>
    <message>
        <source>Version {version} of the {format} format is not supported.</source>
        <translation>La version {version} du format {format} n’est pas prise en charge.</translation>
    </message>
    <message>
        <source>{format} cannot hold a board with a side over 255.</source>
        <translation>{format} ne peut pas contenir une grille dont un côté dépasse 255.</translation>
    </message>
    <message>
        <source>The board is impossible: a mine lies outside it, or on another mine.</source>
        <translation>La grille est impossible&#xa0;: une mine est en dehors, ou sur une autre mine.</translation>
    </message>
    <message>
        <source>This game was played in the mode “{mode}”, which qtmines cannot reproduce.</source>
        <translation>Cette partie a été jouée en mode «&#xa0;{mode}&#xa0;», que qtmines ne sait pas reproduire.</translation>
    </message>
    <message>
        <source>The replay is too long: the limit is {limit} events.</source>
        <translation>Le replay est trop long&#xa0;: la limite est de {limit} événements.</translation>
    </message>
    <message>
        <source>The replay does not play out as the file says. It is damaged, or follows other rules.</source>
        <translation>Le replay ne se déroule pas comme le fichier l’indique. Il est endommagé ou suit d’autres règles.</translation>
    </message>
    <message>
        <source>This replay is cut short or damaged.</source>
        <translation>Ce replay est incomplet ou endommagé.</translation>
    </message>
    <message>
        <source>This is not a replay that qtmines knows.</source>
        <translation>Ce n’est pas un replay que qtmines reconnaît.</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qtmines.</source>
        <translation>Ce replay vient d’une version plus récente de qtmines.</translation>
    </message>
    <message>
        <source>This replay is damaged: “{field}” is missing or wrong.</source>
        <translation>Ce replay est endommagé&#xa0;: «&#xa0;{field}&#xa0;» est absent ou incorrect.</translation>
    </message>
    <message>
        <source>This is a board with no moves, not a replay.</source>
        <translation>C’est une grille sans aucun coup, pas un replay.</translation>
    </message>
    <message>
        <source>This is not a replay of a known format.</source>
        <translation>Ce n’est pas un replay d’un format connu.</translation>
    </message>
    <message>
        <source>This file is a set of games. Import it, and then choose one from the history.</source>
        <translation>Ce fichier est une série de parties. Importe-le, puis choisis-en une dans l’historique.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because its mines moved in play.</source>
        <translation>Impossible d’affronter cette partie, car ses mines ont bougé en cours de jeu.</translation>
    </message>
    <message>
        <source>This game cannot be raced, because no safe cell was opened in it.</source>
        <translation>Impossible d’affronter cette partie, car aucune case sûre n’y a été ouverte.</translation>
    </message>
    <message>
        <source>There is no board in this text. A row is made of these symbols: {symbols}</source>
        <translation>Ce texte ne contient pas de grille. Une ligne se compose de ces symboles&#xa0;: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;{symbol}&#xa0;» n’est pas une case. Une ligne se compose de ces symboles&#xa0;: {symbols}</translation>
    </message>
    <message>
        <source>Line {line}: this row has a length of {found}, but line {first} has {expected}.</source>
        <translation>Ligne {line}&#xa0;: sa longueur est de {found}, mais celle de la ligne {first} est de {expected}.</translation>
    </message>
    <message>
        <source>Line {line}: the row is longer than {limit} cells.</source>
        <translation>Ligne {line}&#xa0;: elle compte plus de {limit} cases.</translation>
    </message>
    <message>
        <source>Line {line}: the board has more than {limit} rows.</source>
        <translation>Ligne {line}&#xa0;: la grille compte plus de {limit} lignes.</translation>
    </message>
    <message>
        <source>This is a position, which does not say where the mines are. A layout has * for a mine and . for a safe cell.</source>
        <translation>C’est une position&#xa0;: elle ne dit pas où sont les mines. Un plan de mines utilise * pour une mine et . pour une case sûre.</translation>
    </message>
    <message>
        <source>Line {line}: the total of mines needs a whole number, like “mines: 99”.</source>
        <translation>Ligne {line}&#xa0;: le total de mines attend un nombre entier, comme «&#xa0;mines: 99&#xa0;».</translation>
    </message>
    <message>
        <source>Line {line}: a second total of mines, after line {first}. A file has one position.</source>
        <translation>Ligne {line}&#xa0;: un second total de mines, après celui de la ligne {first}. Un fichier ne contient qu’une position.</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write it like 30x16.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une taille. Écris-la ainsi&#xa0;: 30x16.</translation>
    </message>
    <message>
        <source>The size {width}×{height} is impossible: each side must be 1 to {limit}, with two cells or more.</source>
        <translation>La taille {width}×{height} est impossible&#xa0;: chaque côté doit aller de 1 à {limit}, avec au moins deux cases en tout.</translation>
    </message>
    <message>
        <source>The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}.</source>
        <translation>Pour {width}×{height} cases, le nombre de mines doit être compris entre 1 et {limit}, et non {mines}.</translation>
    </message>
    <message>
        <source>{name} needs a whole number, not “{text}”.</source>
        <translation>{name} attend un nombre entier, et non «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} must be {low} to {high}, not {number}.</source>
        <translation>{name} attend une valeur de {low} à {high}, et non {number}.</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{text}”.</source>
        <translation>{name} attend une valeur parmi {choices}, et non «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no daily board for {day}: the years are {first} to {last}.</source>
        <translation>Il n’y a pas de grille du jour pour {day}&#xa0;: les années vont de {first} à {last}.</translation>
    </message>
    <message>
        <source>The mods {mod} and {other} exclude each other.</source>
        <translation>Les mods {mod} et {other} sont incompatibles.</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} est endommagé.</translation>
    </message>
    <message>
        <source>A file of saved games was damaged. It has been set aside as {path}.</source>
        <translation>Un fichier de parties enregistrées était endommagé. Il a été mis de côté sous le nom {path}.</translation>
    </message>
    <message>
        <source>{path} is from a newer version of qtmines, and has been left untouched.</source>
        <translation>{path} vient d’une version plus récente de qtmines et n’a pas été modifié.</translation>
    </message>
    <message>
        <source>Games cannot be kept in {path}: {reason}.</source>
        <translation>Impossible d’enregistrer les parties dans {path}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The moves of this game are damaged, or have been cleared.</source>
        <translation>Les coups de cette partie sont endommagés ou ont été effacés.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop.</source>
        <translation>Il n’y a aucun écran où ouvrir une fenêtre. Lance le jeu depuis un bureau graphique.</translation>
    </message>
    <message>
        <source>Qt cannot open a window on this display: {reason}</source>
        <translation>Qt ne peut pas ouvrir de fenêtre sur cet écran&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>EVF cannot hold a game with mods: {mods}.</source>
        <translation>EVF ne peut pas contenir une partie avec des mods&#xa0;: {mods}.</translation>
    </message>
    <message>
        <source>EVF cannot hold a game in which the coach revealed a mine.</source>
        <translation>EVF ne peut pas contenir une partie où le coach a montré une mine.</translation>
    </message>
    <message>
        <source>The board should have {expected} rows, but has {found}.</source>
        <translation>La grille devrait avoir {expected} lignes, mais en a {found}.</translation>
    </message>
    <message>
        <source>Row {row} should have {expected} cells, but has {found}.</source>
        <translation>La ligne {row} devrait avoir {expected} cases, mais en a {found}.</translation>
    </message>
    <message>
        <source>Row {row}: “{symbol}” is not a cell.</source>
        <translation>Ligne {row}&#xa0;: «&#xa0;{symbol}&#xa0;» n’est pas une case.</translation>
    </message>
    <message>
        <source>This board has neither a [view] nor a [real] section.</source>
        <translation>Cette grille n’a ni section [view] ni section [real].</translation>
    </message>
    <message>
        <source>The name must end in one of these: {suffixes}</source>
        <translation>Le nom doit finir par l’une de ces extensions&#xa0;: {suffixes}</translation>
    </message>
    <message>
        <source>No cell was opened in this game.</source>
        <translation>Aucune case n’a été ouverte dans cette partie.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {reason}.</source>
        <translation>Impossible de lire le dossier&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The import stopped unexpectedly.</source>
        <translation>L’importation s’est arrêtée de façon inattendue.</translation>
    </message>
    <message>
        <source>A game could not be saved: {cause}</source>
        <translation>Une partie n’a pas pu être enregistrée&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>This challenge is from a newer version of qtmines.</source>
        <translation>Ce défi vient d’une version plus récente de qtmines.</translation>
    </message>
    <message>
        <source>This challenge is mistyped or cut short. Copy the whole of it again.</source>
        <translation>Ce défi est mal saisi ou tronqué. Recopie-le en entier.</translation>
    </message>
    <message>
        <source>The file has too many games: the limit is {limit}.</source>
        <translation>Le fichier contient trop de parties&#xa0;: la limite est de {limit}.</translation>
    </message>
    <message>
        <source>There is no game in this file.</source>
        <translation>Ce fichier ne contient aucune partie.</translation>
    </message>
    <message>
        <source>This board link is mistyped or cut short: its mines do not fit its size.</source>
        <translation>Ce lien de grille est mal saisi ou incomplet&#xa0;: ses mines ne correspondent pas à sa taille.</translation>
    </message>
    <message>
        <source>This list of rows is cut short or mistyped.</source>
        <translation>Cette liste de lignes est incomplète ou mal saisie.</translation>
    </message>
    <message>
        <source>The board is too large: the limit is {limit}×{limit}.</source>
        <translation>La grille est trop grande&#xa0;: la limite est de {limit}×{limit}.</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt. Games recovered: {saved}. Not recovered: {lost}. The damaged file has been kept as {path}.</source>
        <translation>L’historique était endommagé et a été reconstruit. Parties récupérées : {saved}. Non récupérées : {lost}. Le fichier endommagé est conservé sous le nom {path}.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. Not recovered: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>Une partie de l’historique manquait, et le reste a été reconstruit. Parties récupérées : {saved}. Non récupérées : {lost} ou plus. Le fichier endommagé est conservé sous le nom {path}.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>One number</source>
        <translation>Un chiffre</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Deux chiffres</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Plusieurs chiffres</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Compter les mines</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Deux étapes</translation>
    </message>
    <message>
        <source>Three or more steps</source>
        <translation>Trois étapes ou plus</translation>
    </message>
    <message>
        <source>The {name} pattern, not counting known mines</source>
        <translation>Le motif {name}, sans compter les mines connues</translation>
    </message>
    <message>
        <source>The {name} pattern</source>
        <translation>Le motif {name}</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Compte les mines qui restent.</translation>
    </message>
    <message>
        <source>Look at {numbers}.</source>
        <translation>Regarde {numbers}.</translation>
    </message>
    <message>
        <source>Look at {numbers}, and count the mines that are left.</source>
        <translation>Regarde {numbers}, et compte les mines qui restent.</translation>
    </message>
    <message>
        <source>The crossed flag is wrong.</source>
        <translation>Le drapeau barré est mal placé.</translation>
    </message>
    <message>
        <source>Other numbers have already settled the marked cells.</source>
        <translation>D’autres chiffres ont déjà réglé les cases signalées.</translation>
    </message>
    <message>
        <source>Other numbers have already shown the marked mines.</source>
        <translation>D’autres chiffres ont déjà montré les mines signalées.</translation>
    </message>
    <message>
        <source>{a} touches no mine, so its cells are safe.</source>
        <translation>{a} ne touche aucune mine, donc ses cases sont sûres.</translation>
    </message>
    <message numerus="yes">
        <source>{a} touches only %Ln mine(s), already found, so the other cells around it are safe.</source>
        <translation>
            <numerusform>{a} ne touche que %Ln mine, déjà trouvée : les autres cases autour sont sûres.</numerusform>
            <numerusform>{a} ne touche que %Ln mines, déjà trouvées : les autres cases autour sont sûres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln more mine(s), and just %Ln covered cells are left, so they are the mines.</source>
        <translation>
            <numerusform>{a} touche encore %Ln mine, et il ne reste qu’une case fermée : c’est donc la mine.</numerusform>
            <numerusform>{a} touche encore %Ln mines, et il ne reste que ce nombre de cases fermées : ce sont donc des mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.</source>
        <translation>
            <numerusform>{a} touche %Ln mine et une seule case fermée : c’est donc la mine.</numerusform>
            <numerusform>{a} touche %Ln mines et juste ce nombre de cases fermées : ce sont donc des mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln more mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>Il faut encore&#xa0;%Ln mine à {a}, quelque part dans ses cases colorées.</numerusform>
            <numerusform>Il faut encore&#xa0;%Ln mines à {a}, quelque part dans ses cases colorées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), somewhere in its shaded cells.</source>
        <translation>
            <numerusform>Il faut&#xa0;%Ln mine à {a}, quelque part dans ses cases colorées.</numerusform>
            <numerusform>Il faut&#xa0;%Ln mines à {a}, quelque part dans ses cases colorées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least {other} must be in the cells that it shares with {b}.</source>
        <translation>
            <numerusform>Il faut&#xa0;%Ln mine à {a}, et ses propres cases ne peuvent en contenir que {own}. Il y en a donc au moins {other} dans ses cases communes avec {b}.</numerusform>
            <numerusform>Il faut&#xa0;%Ln mines à {a}, et ses propres cases ne peuvent en contenir que {own}. Il y en a donc au moins {other} dans ses cases communes avec {b}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{b} still needs only %Ln mine(s), so the cells that it shares with {a} hold no more.</source>
        <translation>
            <numerusform>Il ne faut plus que&#xa0;%Ln mine à {b}, donc ses cases communes avec {a} n’en ont pas plus.</numerusform>
            <numerusform>Il ne faut plus que&#xa0;%Ln mines à {b}, donc ses cases communes avec {a} n’en ont pas plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shared cells give {b} the %Ln mine(s) that it needs, so its other cells are safe.</source>
        <translation>
            <numerusform>Les cases communes donnent à {b} la mine qu’il lui faut, donc ses autres cases sont sûres.</numerusform>
            <numerusform>Les cases communes donnent à {b} les&#xa0;%Ln mines qu’il lui faut, donc ses autres cases sont sûres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {a} %Ln mine(s) short, so its other cells are mines.</source>
        <translation>
            <numerusform>Il manque alors&#xa0;%Ln mine à {a}, donc son autre case est une mine.</numerusform>
            <numerusform>Il manque alors&#xa0;%Ln mines à {a}, donc ses autres cases sont des mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were a mine.</source>
        <translation>Suppose que la case entourée de pointillés soit une mine.</translation>
    </message>
    <message>
        <source>Suppose that the cell with the dashed ring were safe.</source>
        <translation>Suppose que la case entourée de pointillés soit sûre.</translation>
    </message>
    <message>
        <source>But now {a} has too many mines.</source>
        <translation>Mais alors {a} a trop de mines.</translation>
    </message>
    <message>
        <source>But now {a} has no room for its mines.</source>
        <translation>Mais alors {a} n’a plus de place pour ses mines.</translation>
    </message>
    <message numerus="yes">
        <source>But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.</source>
        <translation>
            <numerusform>Mais alors {a} met&#xa0;%Ln mine dans les cases communes, et il n’en faut que {other} à {b}.</numerusform>
            <numerusform>Mais alors {a} met&#xa0;%Ln mines dans les cases communes, et il n’en faut que {other} à {b}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is a mine.</source>
        <translation>C’est impossible, donc la case de l’hypothèse est une mine.</translation>
    </message>
    <message>
        <source>That cannot be, so the supposed cell is safe.</source>
        <translation>C’est impossible, donc la case de l’hypothèse est sûre.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still hides %Ln mine(s).</source>
        <translation>
            <numerusform>Toute la grille cache encore&#xa0;%Ln mine.</numerusform>
            <numerusform>Toute la grille cache encore&#xa0;%Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{a} takes %Ln of them.</source>
        <translation>
            <numerusform>{a} en prend&#xa0;%Ln.</numerusform>
            <numerusform>{a} en prend&#xa0;%Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{numbers} share no cell, and take %Ln of them.</source>
        <translation>
            <numerusform>{numbers} n’ont aucune case commune, et en prennent&#xa0;%Ln.</numerusform>
            <numerusform>{numbers} n’ont aucune case commune, et en prennent&#xa0;%Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves none, so every cell that is not shaded or marked is safe.</source>
        <translation>Il n’en reste aucune, donc toute case ni colorée ni signalée est sûre.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for just as many other cells.</source>
        <translation>
            <numerusform>Il reste&#xa0;%Ln mine pour une seule autre case.</numerusform>
            <numerusform>Il reste&#xa0;%Ln mines pour autant d’autres cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that makes more mines than the board has.</source>
        <translation>Mais cela fait plus de mines que n’en a la grille.</translation>
    </message>
    <message numerus="yes">
        <source>But the shaded cells need %Ln mine(s), with only {other} left.</source>
        <translation>
            <numerusform>Mais il faut&#xa0;%Ln mine aux cases colorées, et il n’en reste que {other}.</numerusform>
            <numerusform>Mais il faut&#xa0;%Ln mines aux cases colorées, et il n’en reste que {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But there is room for only %Ln mine(s), with {other} left.</source>
        <translation>
            <numerusform>Mais il n’y a de place que pour&#xa0;%Ln mine, et il en reste {other}.</numerusform>
            <numerusform>Mais il n’y a de place que pour&#xa0;%Ln mines, et il en reste {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no way of placing the mines fits all the numbers. The cases are too many to show.</source>
        <translation>Alors aucun placement des mines ne convient à tous les chiffres. Les cas sont trop nombreux pour être montrés.</translation>
    </message>
</context>
<context>
    <name>RaceChart</name>
    <message>
        <source>Click a line to watch that moment.</source>
        <translation>Clique sur une ligne pour revoir ce moment.</translation>
    </message>
    <message>
        <source>Click to watch that moment of your game. Your rival’s moves are not known.</source>
        <translation>Clique pour revoir ce moment de ta partie. Les coups de ton adversaire ne sont pas connus.</translation>
    </message>
    <message>
        <source>Chart of the race. The arrows choose a moment and a game, and Enter opens it.</source>
        <translation>Graphique de la course. Les flèches choisissent un moment et une partie, et Entrée l’ouvre.</translation>
    </message>
    <message>
        <source>did not finish</source>
        <translation>non terminée</translation>
    </message>
    <message>
        <source>{name} at {time}. You: {lead}.</source>
        <translation>{name} à {time}. Toi&#xa0;: {lead}.</translation>
    </message>
</context>
<context>
    <name>RaceResult</name>
    <message>
        <source>Race &amp;again</source>
        <translation>&amp;Refaire la course</translation>
    </message>
    <message>
        <source>&amp;Show why</source>
        <translation>&amp;Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>C&amp;opy challenge</source>
        <translation>C&amp;opier un défi</translation>
    </message>
    <message>
        <source>Challenge &amp;back</source>
        <translation>&amp;Défier en retour</translation>
    </message>
</context>
<context>
    <name>Races</name>
    <message>
        <source>R&amp;ace This Game</source>
        <translation>Cours&amp;e contre cette partie</translation>
    </message>
    <message>
        <source>&amp;Race a Replay File…</source>
        <translation>Course contre un &amp;fichier de replay…</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>Copie&amp;r un défi</translation>
    </message>
    <message>
        <source>Your name in c&amp;hallenges:</source>
        <translation>&amp;Ton nom dans les défis&#xa0;:</translation>
    </message>
    <message>
        <source>Race a Replay</source>
        <translation>Course contre un replay</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>The challenge is copied. Send it to a friend.</source>
        <translation>Le défi est copié. Envoie-le à un ami.</translation>
    </message>
    <message>
        <source>Preferences can put your name in it.</source>
        <translation>Tu peux y mettre ton nom dans les Préférences.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Time to beat: {time}</source>
        <translation>Temps à battre&#xa0;: {time}</translation>
    </message>
    <message>
        <source>Your rival did not finish. Get further!</source>
        <translation>Ton adversaire n’a pas fini. Va plus loin&#xa0;!</translation>
    </message>
    <message>
        <source>Further than your rival got</source>
        <translation>Plus loin que ton adversaire</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Au coude à coude</translation>
    </message>
    <message>
        <source>{time} ahead</source>
        <translation>{time} d’avance</translation>
    </message>
    <message>
        <source>{time} behind</source>
        <translation>{time} de retard</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Tu prends la tête.</translation>
    </message>
    <message>
        <source>Your rival takes the lead.</source>
        <translation>Ton adversaire prend la tête.</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Course gagnée&#xa0;!</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Course perdue</translation>
    </message>
    <message>
        <source>The race is a tie</source>
        <translation>Course à égalité</translation>
    </message>
    <message>
        <source>Your time ran out.</source>
        <translation>Ton temps est écoulé.</translation>
    </message>
    <message>
        <source>You hit a mine.</source>
        <translation>Tu as touché une mine.</translation>
    </message>
    <message>
        <source>You were {time} faster.</source>
        <translation>Tu as mis {time} de moins.</translation>
    </message>
    <message>
        <source>You were {time} slower.</source>
        <translation>Tu as mis {time} de plus.</translation>
    </message>
    <message>
        <source>You got further than your rival.</source>
        <translation>Tu as dépassé ton adversaire.</translation>
    </message>
    <message>
        <source>Your rival cleared the board.</source>
        <translation>Ton adversaire a fini la grille.</translation>
    </message>
    <message>
        <source>Your rival got further.</source>
        <translation>Ton adversaire est allé plus loin.</translation>
    </message>
    <message>
        <source>From {start} to {end} you gained {time}.</source>
        <translation>De {start} à {end}, tu as gagné {time}.</translation>
    </message>
    <message>
        <source>From {start} to {end} you lost {time}.</source>
        <translation>De {start} à {end}, tu as perdu {time}.</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>The best guess</source>
        <translation>Le meilleur pari</translation>
    </message>
    <message>
        <source>The safest guess</source>
        <translation>Le pari le moins risqué</translation>
    </message>
    <message>
        <source>A good guess</source>
        <translation>Un bon pari</translation>
    </message>
    <message>
        <source>The safest cell.</source>
        <translation>La case la moins risquée.</translation>
    </message>
    <message>
        <source>A 50/50 that cannot be avoided.</source>
        <translation>Un 50/50 inévitable.</translation>
    </message>
    <message>
        <source>A guess is needed in here.</source>
        <translation>Ici, il faut deviner.</translation>
    </message>
    <message>
        <source>Dead: it would tell you nothing new.</source>
        <translation>Inutile&#xa0;: elle ne t’apprendrait rien.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>et d’autres</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) are outlined: {places}.</source>
        <translation>
            <numerusform>%Ln case est encadrée&#xa0;: {places}.</numerusform>
            <numerusform>%Ln cases sont encadrées&#xa0;: {places}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{risk} chance of a mine.</source>
        <translation>{risk} de risque de mine.</translation>
    </message>
    <message>
        <source>{risk} chance of a mine, {win} chance of winning.</source>
        <translation>{risk} de risque de mine, {win} de chances de gagner.</translation>
    </message>
    <message>
        <source>This cell is certain to be safe.</source>
        <translation>Cette case est forcément sûre.</translation>
    </message>
    <message>
        <source>No number can ever tell these two apart, so guess now.</source>
        <translation>Aucun chiffre ne pourra départager ces deux cases&#xa0;: devine maintenant.</translation>
    </message>
    <message>
        <source>Nothing will ever tell the outlined cells apart, so guess now.</source>
        <translation>Rien ne départagera jamais les cases encadrées&#xa0;: devine maintenant.</translation>
    </message>
    <message>
        <source>No cell would tell you anything, so any is as good.</source>
        <translation>Aucune case ne t’apprendrait quoi que ce soit&#xa0;: elles se valent toutes.</translation>
    </message>
    <message>
        <source>This board is too large or tangled to look ahead, so here is the safest cell found.</source>
        <translation>Cette grille est trop grande ou trop complexe pour anticiper&#xa0;: voici la case la moins risquée trouvée.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and wins most often.</source>
        <translation>Aucune case n’est sûre. Celle-ci est la moins risquée, et gagne le plus souvent.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it tells you more, and wins most often.</source>
        <translation>Ce n’est pas la moins risquée, mais elle t’en apprend plus, et gagne le plus souvent.</translation>
    </message>
    <message>
        <source>No cell is certain. This one is the safest, and a good way on.</source>
        <translation>Aucune case n’est sûre. Celle-ci est la moins risquée, et permet de bien avancer.</translation>
    </message>
    <message>
        <source>Riskier than the safest cell, but it leaves you better chances later.</source>
        <translation>Ce n’est pas la moins risquée, mais elle te laisse de meilleures chances ensuite.</translation>
    </message>
    <message>
        <source>A mine under an opening click is bad luck, and no mistake.</source>
        <translation>Une mine sous un clic de départ, c’est de la malchance, pas une erreur.</translation>
    </message>
    <message>
        <source>The starred one was a better try.</source>
        <translation>Celle à l’étoile était un meilleur choix.</translation>
    </message>
    <message>
        <source>Nothing could ever tell the outlined cells apart.</source>
        <translation>Rien ne pouvait départager les cases encadrées.</translation>
    </message>
    <message>
        <source>That was bad luck.</source>
        <translation>C’est de la malchance.</translation>
    </message>
    <message>
        <source>That was a guess, and the cell that is marked green was safe.</source>
        <translation>C’était un pari, et la case marquée en vert était sûre.</translation>
    </message>
    <message>
        <source>This is the board before your last move. Press Next to see why.</source>
        <translation>Voici la grille avant ton dernier coup. Suivant montre pourquoi.</translation>
    </message>
    <message>
        <source>It was a sensible guess: that was bad luck.</source>
        <translation>C’était un pari raisonnable&#xa0;: pas de chance.</translation>
    </message>
    <message>
        <source>That had to be a mine</source>
        <translation>C’était forcément une mine</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>Pas besoin de deviner</translation>
    </message>
    <message>
        <source>You had to guess</source>
        <translation>Il fallait deviner</translation>
    </message>
    <message>
        <source>A flag was wrong</source>
        <translation>Drapeau mal placé</translation>
    </message>
    <message>
        <source>Too tangled to judge</source>
        <translation>Trop complexe pour juger</translation>
    </message>
    <message>
        <source>The numbers showed a mine there.</source>
        <translation>Les chiffres montraient une mine à cet endroit.</translation>
    </message>
    <message>
        <source>Another cell was safe.</source>
        <translation>Une autre case était sûre.</translation>
    </message>
    <message>
        <source>No number could ever tell those two cells apart. That was bad luck.</source>
        <translation>Aucun chiffre ne pouvait départager ces deux cases. Pas de chance.</translation>
    </message>
    <message>
        <source>A flag was in the wrong place, so the number beside it opened a mine.</source>
        <translation>Un drapeau était mal placé, alors le chiffre voisin a ouvert une mine.</translation>
    </message>
    <message>
        <source>You had to guess, and the cell with the star was a better try.</source>
        <translation>Il fallait deviner, et la case étoilée était un meilleur choix.</translation>
    </message>
    <message>
        <source>You had to guess, so it was just bad luck.</source>
        <translation>Il fallait deviner, ce n’est donc que de la malchance.</translation>
    </message>
    <message>
        <source>The mine that you hit.</source>
        <translation>La mine que tu as touchée.</translation>
    </message>
    <message>
        <source>Your cell had a {risk} chance of a mine.</source>
        <translation>Ta case avait {risk} de risque de mine.</translation>
    </message>
    <message>
        <source>No guess was better: that was bad luck.</source>
        <translation>Il n’y avait pas de meilleur pari&#xa0;: pas de chance.</translation>
    </message>
    <message>
        <source>It wins {yours} of such games, and the starred cell {best}.</source>
        <translation>Elle gagne {yours} de ces parties, et la case étoilée {best}.</translation>
    </message>
    <message>
        <source>The starred cell had only {risk}.</source>
        <translation>La case étoilée n’avait que {risk}.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>La position était trop complexe pour dire si une case était sûre.</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Best times</source>
        <translation>Meilleurs temps</translation>
    </message>
    <message>
        <source>Best flagless times</source>
        <translation>Meilleurs temps sans drapeau</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Meilleur 3BV/s</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>Meilleure efficacité</translation>
    </message>
    <message>
        <source>Best time at each 3BV</source>
        <translation>Meilleur temps par 3BV</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>Type de record</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>Checking whether you had to guess…</source>
        <translation>On vérifie s’il fallait deviner…</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Bilan</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalyser</translation>
    </message>
    <message>
        <source>Rac&amp;e this game</source>
        <translation>Fai&amp;re la course</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>Re&amp;prendre ici</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>F&amp;ermer</translation>
    </message>
    <message>
        <source>Seconds into the replay</source>
        <translation>Seconde du replay</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Replay: won in {time}</source>
        <translation>Replay&#xa0;: victoire en {time}</translation>
    </message>
    <message>
        <source>Replay: lost after {time}</source>
        <translation>Replay&#xa0;: défaite après {time}</translation>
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
        <translation>&amp;Revoir cette partie</translation>
    </message>
    <message>
        <source>Previ&amp;ous Move</source>
        <translation>Coup précéden&amp;t</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>Coup s&amp;uivant</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>&amp;Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>&amp;Close the Replay</source>
        <translation>&amp;Fermer le replay</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>You lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>★ New best</source>
        <translation>★ Meilleur temps</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>★ New record</source>
        <translation>★ Nouveau record</translation>
    </message>
    <message>
        <source>An opening loss</source>
        <translation>Une perte au départ</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gagné !</translation>
    </message>
    <message>
        <source>The clock ran out before you had finished.</source>
        <translation>Le temps s’est écoulé avant la fin.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Montrer</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>Show a &amp;time map</source>
        <translation>&amp;Voir la carte des temps</translation>
    </message>
    <message>
        <source>&amp;Drill this</source>
        <translation>En faire &amp;un exercice</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>F&amp;ermer</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>What went well</source>
        <translation>Ce qui a bien marché</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>Pour la prochaine fois</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Examen de la partie…</translation>
    </message>
    <message>
        <source>At {time}</source>
        <translation>À {time}</translation>
    </message>
    <message>
        <source>Mark {number} of {count}, at {time}</source>
        <translation>Repère {number} sur {count}, à {time}</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Yes, that flag is wrong.</source>
        <translation>Oui, ce drapeau est faux.</translation>
    </message>
    <message>
        <source>Yes, that cell is safe.</source>
        <translation>Oui, cette case est sûre.</translation>
    </message>
    <message>
        <source>That cell is certain to be a mine.</source>
        <translation>Cette case est forcément une mine.</translation>
    </message>
    <message>
        <source>That cell has a {risk} chance of a mine.</source>
        <translation>Cette case a {risk} de risque de mine.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine.</source>
        <translation>Toutes les cases encore fermées sont des mines.</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>Re&amp;view This Game</source>
        <translation>&amp;Bilan de cette partie</translation>
    </message>
    <message>
        <source>Previous Mar&amp;k</source>
        <translation>Repère pré&amp;cédent</translation>
    </message>
    <message>
        <source>Ne&amp;xt Mark</source>
        <translation>Repère &amp;suivant</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Paris inutiles</translation>
    </message>
    <message>
        <source>Guesses while another cell was certain to be safe.</source>
        <translation>Les fois où tu as deviné alors qu’une autre case était forcément sûre.</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Paris forcés</translation>
    </message>
    <message>
        <source>Guesses that could not be avoided.</source>
        <translation>Les fois où il fallait deviner.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The chance of surviving all the guesses that you survived.</source>
        <translation>La probabilité de survivre à tous les paris auxquels tu as survécu.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Pari</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Non jugé</translation>
    </message>
    <message>
        <source>Moves in positions that were too tangled to count.</source>
        <translation>Les coups joués dans des positions trop complexes à calculer.</translation>
    </message>
    <message>
        <source>The mines moved during this game, so its guesses cannot be judged.</source>
        <translation>Les mines ont bougé pendant cette partie&#xa0;: ses paris ne peuvent pas être jugés.</translation>
    </message>
    <message>
        <source>Work on reading the numbers: they showed the mine that you hit.</source>
        <translation>Travaille la lecture des chiffres&#xa0;: ils montraient la mine que tu as touchée.</translation>
    </message>
    <message>
        <source>You opened every safe cell.</source>
        <translation>Toutes les cases sûres ont été ouvertes.</translation>
    </message>
    <message>
        <source>You opened {opened} of the {all} safe cells.</source>
        <translation>Cases sûres ouvertes&#xa0;: {opened} sur {all}.</translation>
    </message>
    <message>
        <source>After your opening clicks, you took no needless risk.</source>
        <translation>Après tes clics de départ, tu n’as pris aucun risque inutile.</translation>
    </message>
    <message>
        <source>You guessed only when you had to.</source>
        <translation>Aucun pari n’était inutile.</translation>
    </message>
    <message>
        <source>You never guessed.</source>
        <translation>Pas un seul pari.</translation>
    </message>
    <message numerus="yes">
        <source>You made %Ln move(s) with no risk.</source>
        <translation>
            <numerusform>%Ln coup joué sans risque.</numerusform>
            <numerusform>%Ln coups joués sans risque.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You flagged %Ln mine(s).</source>
        <translation>
            <numerusform>%Ln mine marquée d’un drapeau.</numerusform>
            <numerusform>%Ln mines marquées d’un drapeau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work on your flags: place one only when you are sure.</source>
        <translation>Attention aux drapeaux&#xa0;: n’en poser que sur une mine certaine.</translation>
    </message>
    <message>
        <source>Work on finding the safe cell before you guess.</source>
        <translation>Entraîne-toi à trouver la case sûre avant de deviner.</translation>
    </message>
    <message>
        <source>Work on your guesses: a much safer cell was on offer.</source>
        <translation>Travaille tes paris&#xa0;: une case était bien moins risquée.</translation>
    </message>
    <message>
        <source>Work on scanning: in your pauses, one number was often enough.</source>
        <translation>Travaille ton coup d’œil&#xa0;: pendant tes pauses, un chiffre suffisait souvent.</translation>
    </message>
    <message>
        <source>Work on the pattern that kept you waiting longest: {pattern}.</source>
        <translation>Travaille le motif qui t’a pris le plus de temps&#xa0;: {pattern}.</translation>
    </message>
    <message>
        <source>Work on clicking less: many of your clicks changed nothing.</source>
        <translation>Essaie de moins cliquer&#xa0;: beaucoup de tes clics n’ont rien changé.</translation>
    </message>
    <message>
        <source>No needless guess, and little time lost.</source>
        <translation>Aucun pari inutile, et peu de temps perdu.</translation>
    </message>
    <message>
        <source>A clean game: no needless guess, and little time lost.</source>
        <translation>Une partie propre&#xa0;: aucun pari inutile, et peu de temps perdu.</translation>
    </message>
    <message>
        <source>An opening click</source>
        <translation>Un clic de départ</translation>
    </message>
    <message>
        <source>A risky forced guess</source>
        <translation>Un pari forcé, mais risqué</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Un pari inutile</translation>
    </message>
    <message>
        <source>A forced guess</source>
        <translation>Un pari forcé</translation>
    </message>
    <message>
        <source>A certain mine</source>
        <translation>Une mine certaine</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Un drapeau mal placé</translation>
    </message>
    <message>
        <source>A pause of {time}</source>
        <translation>Une pause de {time}</translation>
    </message>
    <message>
        <source>A hesitation of {time}</source>
        <translation>Une hésitation de {time}</translation>
    </message>
    <message>
        <source>Extra clicks: {time}</source>
        <translation>Clics en trop&#xa0;: {time}</translation>
    </message>
    <message>
        <source>It was as good as the safest cell.</source>
        <translation>Elle valait la case la moins risquée.</translation>
    </message>
    <message>
        <source>The safest cell had {risk}.</source>
        <translation>La case la moins risquée avait {risk}.</translation>
    </message>
    <message>
        <source>Another cell had only {risk}.</source>
        <translation>Une autre case n’avait que {risk}.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and got away with it.</source>
        <translation>Tu as pris {risk} de risque sur la case entourée, et c’est passé.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell, and hit a mine.</source>
        <translation>Tu as pris {risk} de risque sur la case entourée, et touché une mine.</translation>
    </message>
    <message>
        <source>You risked {risk} on the ringed cell. Its mine was defused.</source>
        <translation>Tu as pris {risk} de risque sur la case entourée. Sa mine a été désamorcée.</translation>
    </message>
    <message>
        <source>Your click there trusted a flag that was not certain.</source>
        <translation>Ce clic se fiait à un drapeau incertain.</translation>
    </message>
    <message>
        <source>Your click on the ringed number opened a mine. Which flag is wrong?</source>
        <translation>Le clic sur le chiffre entouré a ouvert une mine. Quel drapeau est mal placé&#xa0;?</translation>
    </message>
    <message>
        <source>To find here: {pattern}.</source>
        <translation>À trouver ici&#xa0;: {pattern}.</translation>
    </message>
    <message>
        <source>Can you find a safe cell? Click it.</source>
        <translation>Vois-tu une case sûre&#xa0;? Clique dessus.</translation>
    </message>
    <message>
        <source>Where would you guess now?</source>
        <translation>Où tenterais-tu ta chance maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>You opened the ringed cell. Can you see why it is a mine?</source>
        <translation>Tu as ouvert la case entourée. Vois-tu pourquoi c’est une mine&#xa0;?</translation>
    </message>
    <message>
        <source>You stopped to think here.</source>
        <translation>Ici, tu as pris le temps de réfléchir.</translation>
    </message>
    <message>
        <source>This position is too tangled to tell whether your move was a guess.</source>
        <translation>Cette position est trop complexe pour dire si ton coup était un pari.</translation>
    </message>
    <message>
        <source>No time was lost: only a quicker beat would gain any.</source>
        <translation>Aucun temps perdu&#xa0;: seul un rythme plus vif en ferait gagner.</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}, {share} of it on “{pattern}”.</source>
        <translation>Les hésitations t’ont coûté {time}, dont {share} sur « {pattern} ».</translation>
    </message>
    <message>
        <source>Hesitation cost you {time}.</source>
        <translation>Les hésitations t’ont coûté {time}.</translation>
    </message>
    <message>
        <source>Extra clicks cost you {time}, {share} of it for {clicks}.</source>
        <translation>Les clics en trop t’ont coûté {time}, dont {share} pour {clicks}.</translation>
    </message>
    <message>
        <source>Travel cost you {time}. Finish a place before you move on.</source>
        <translation>Les déplacements t’ont coûté {time}. Termine une zone avant d’aller ailleurs.</translation>
    </message>
    <message>
        <source>Your opening clicks took {time}.</source>
        <translation>Tes clics de départ ont pris {time}.</translation>
    </message>
    <message>
        <source>That is {time} more than in your usual win.</source>
        <translation>C’est {time} de plus que dans tes victoires habituelles.</translation>
    </message>
    <message>
        <source>Your worst stretch, from {start} to {end}, had {time} of it.</source>
        <translation>Ton pire passage, de {start} à {end}, en compte {time}.</translation>
    </message>
    <message>
        <source>One hesitation alone took {time}, at {clock}.</source>
        <translation>Une seule hésitation a pris {time}, à {clock}.</translation>
    </message>
    <message>
        <source>Close behind: {part}, with {time}.</source>
        <translation>Juste derrière&#xa0;: {part}, avec {time}.</translation>
    </message>
    <message>
        <source>Your needless guesses had a {risk} chance of losing.</source>
        <translation>Tes paris inutiles avaient {risk} de risque de perdre.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wasted click(s)</source>
        <translation>
            <numerusform>%Ln clic perdu</numerusform>
            <numerusform>%Ln clics perdus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) that no chord used</source>
        <translation>
            <numerusform>%Ln drapeau sans ouverture groupée</numerusform>
            <numerusform>%Ln drapeaux sans ouverture groupée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s) on the edge of an opening</source>
        <translation>
            <numerusform>%Ln clic au bord d’une zone vide</numerusform>
            <numerusform>%Ln clics au bord d’une zone vide</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next click, on the ringed cell, followed no pattern.</source>
        <translation>Ton clic suivant, sur la case entourée, ne suivait aucun motif.</translation>
    </message>
    <message>
        <source>Your next click was on the ringed cell. Its pattern: {pattern}.</source>
        <translation>Ton clic suivant était sur la case entourée. Son motif&#xa0;: {pattern}.</translation>
    </message>
    <message>
        <source>These clicks on the ringed cells gained nothing:</source>
        <translation>Ces clics sur les cases entourées n’ont rien apporté&#xa0;:</translation>
    </message>
</context>
<context>
    <name>SecondsPage</name>
    <message>
        <source>Hesitation by pattern</source>
        <translation>Hésitation par motif</translation>
    </message>
    <message>
        <source>Where a win’s time goes</source>
        <translation>Où passe le temps d’une victoire</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln win(s)</source>
        <translation>
            <numerusform>%Ln dernière</numerusform>
            <numerusform>%Ln dernières</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendance</translation>
    </message>
    <message>
        <source>After a win, you will see here which patterns cost you time.</source>
        <translation>Après une victoire, tu verras ici quels motifs te coûtent du temps.</translation>
    </message>
    <message>
        <source>Your costliest pattern is “{pattern}”, at {time} a win.</source>
        <translation>Ton motif le plus coûteux est « {pattern} », avec {time} par victoire.</translation>
    </message>
    <message>
        <source>↓ falling</source>
        <translation>↓ en baisse</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>stable</translation>
    </message>
    <message>
        <source>↑ rising</source>
        <translation>↑ en hausse</translation>
    </message>
    <message>
        <source>Dr&amp;ill “{pattern}”</source>
        <translation>&amp;Travailler « {pattern} »</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <translation>&amp;Touches…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Keys…</source>
        <comment>a button</comment>
        <translation>&amp;Touches…</translation>
    </message>
</context>
<context>
    <name>SetupBox</name>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Options…</translation>
    </message>
    <message>
        <source>Mixed patterns</source>
        <translation>Motifs variés</translation>
    </message>
    <message>
        <source>no flags</source>
        <translation>sans drapeau</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drill Options</source>
        <translation>Options des exercices</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Motif&#xa0;:</translation>
    </message>
    <message>
        <source>No &amp;flags at the start</source>
        <translation>&amp;Aucun drapeau au départ</translation>
    </message>
    <message>
        <source>Inside an &amp;Expert position</source>
        <translation>&amp;Dans une position Expert</translation>
    </message>
    <message>
        <source>Cells of the &amp;size that I play at</source>
        <translation>&amp;Cases de la taille de mes parties</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variés</translation>
    </message>
</context>
<context>
    <name>SittingTable</name>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins} sur {games}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Practice and restarts are not counted.</source>
        <translation>L’entraînement et les relances ne comptent pas.</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s moyen</translation>
    </message>
    <message>
        <source>All the 3BV that you solved, over all the seconds, in lost games too.</source>
        <translation>Tout le 3BV résolu divisé par toutes les secondes, parties perdues comprises.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln game(s) before this sitting.</source>
        <translation>
            <numerusform>%Ln partie avant cette séance.</numerusform>
            <numerusform>Tes %Ln dernières parties avant cette séance.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>Cette séance</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habituel</translation>
    </message>
</context>
<context>
    <name>SittingsPage</name>
    <message>
        <source>A sitting ends after half an hour without a game. 3BV/s counts lost games.</source>
        <translation>Une séance se termine après une demi-heure sans partie. Le 3BV/s compte les parties perdues.</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Séances</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s moyen</translation>
    </message>
</context>
<context>
    <name>SlideOverlay</name>
    <message>
        <source>beside {letters}</source>
        <translation>à côté de {letters}</translation>
    </message>
    <message>
        <source>letter {letter}</source>
        <translation>lettre {letter}</translation>
    </message>
</context>
<context>
    <name>SlideShow</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>F&amp;ermer</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Étape {number} sur {count}</translation>
    </message>
    <message>
        <source>Explai&amp;n more</source>
        <translation>E&amp;xpliquer encore</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>row {row}, column {column}</source>
        <translation>ligne {row}, colonne {column}</translation>
    </message>
    <message>
        <source>{letter} (the {number} at {place})</source>
        <translation>{letter} (le {number} en {place})</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>sûre</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>mine certaine</translation>
    </message>
    <message>
        <source>may be a mine</source>
        <translation>peut-être une mine</translation>
    </message>
    <message>
        <source>known to be safe</source>
        <translation>déjà connue comme sûre</translation>
    </message>
    <message>
        <source>known mine</source>
        <translation>mine connue</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>supposée sûre</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>mine supposée</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>drapeau mal placé</translation>
    </message>
    <message>
        <source>cannot be right</source>
        <translation>impossible</translation>
    </message>
    <message>
        <source>the cell that you opened</source>
        <translation>la case que tu as ouverte</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>ton coup</translation>
    </message>
    <message>
        <source>advised guess</source>
        <translation>pari conseillé</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>le pari le moins risqué</translation>
    </message>
    <message>
        <source>would tell you nothing new</source>
        <translation>ne t’apprendrait rien</translation>
    </message>
    <message>
        <source>a 50/50 that cannot be avoided</source>
        <translation>un 50/50 inévitable</translation>
    </message>
    <message>
        <source>outlined, needs a guess</source>
        <translation>encadrée, il faut deviner</translation>
    </message>
    <message>
        <source>{place}: {mark}.</source>
        <translation>{place}&#xa0;: {mark}.</translation>
    </message>
</context>
<context>
    <name>SolverQuery</name>
    <message>
        <source>The solver stopped unexpectedly. Please try again.</source>
        <translation>Le calcul s’est arrêté de façon inattendue. Essaie encore.</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Mut&amp;e</source>
        <translation>&amp;Couper le son</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Effets sonores</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>&amp;Effets</translation>
    </message>
    <message>
        <source>Volume of effects</source>
        <translation>Volume des effets</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Musique</translation>
    </message>
    <message>
        <source>Volume of music</source>
        <translation>Volume de la musique</translation>
    </message>
    <message>
        <source>M&amp;ute both</source>
        <translation>&amp;Tout couper</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because Qt&apos;s multimedia library cannot be loaded.</source>
        <translation>Il n’y a pas de son, car la bibliothèque multimédia de Qt ne peut pas être chargée.</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>Il n’y a pas de son, car aucun périphérique audio n’a été trouvé.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>revealed mine</source>
        <translation>mine montrée</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>fermée</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>drapeau</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>point d’interrogation</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>hidden number</source>
        <translation>chiffre masqué</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mine</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>mine explosée</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>drapeau mal placé</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>bord</translation>
    </message>
    <message>
        <source>original first cell</source>
        <translation>case de départ d’origine</translation>
    </message>
    <message>
        <source>{number}% chance of a mine</source>
        <translation>{number}&#xa0;% de risque de mine</translation>
    </message>
    <message>
        <source>{content}, row {row}, column {column}</source>
        <translation>{content}, ligne {row}, colonne {column}</translation>
    </message>
    <message>
        <source>Above: {above}. Left: {left}. Right: {right}. Below: {below}.</source>
        <translation>Au-dessus&#xa0;: {above}. À gauche&#xa0;: {left}. À droite&#xa0;: {right}. En dessous&#xa0;: {below}.</translation>
    </message>
    <message numerus="yes">
        <source>{content} %Ln time(s)</source>
        <translation>
            <numerusform>{content} %Ln fois</numerusform>
            <numerusform>{content} %Ln fois</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, from column {column}: {cells}.</source>
        <translation>Ligne {row}, à partir de la colonne {column}&#xa0;: {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flag(s) too many.</source>
        <translation>
            <numerusform>%Ln drapeau de trop.</numerusform>
            <numerusform>%Ln drapeaux de trop.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) left.</source>
        <translation>
            <numerusform>Il reste %Ln mine.</numerusform>
            <numerusform>Il reste %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left.</source>
        <translation>
            <numerusform>Il reste %Ln seconde.</numerusform>
            <numerusform>Il reste %Ln secondes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) played.</source>
        <translation>
            <numerusform>%Ln seconde de jeu.</numerusform>
            <numerusform>%Ln secondes de jeu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, {size}</source>
        <translation>Grille, {size}</translation>
    </message>
    <message numerus="yes">
        <source>Opened %Ln cell(s).</source>
        <translation>
            <numerusform>%Ln case ouverte.</numerusform>
            <numerusform>%Ln cases ouvertes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flag placed.</source>
        <translation>Drapeau posé.</translation>
    </message>
    <message>
        <source>Question mark placed.</source>
        <translation>Point d’interrogation posé.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>Marque retirée.</translation>
    </message>
    <message>
        <source>Defused! You had to guess, so you play on.</source>
        <translation>Désamorcée&#xa0;! Il fallait deviner, donc tu continues.</translation>
    </message>
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>Tu as touché une mine.</numerusform>
            <numerusform>Tu as touché %Ln mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>defused mine</source>
        <translation>mine désamorcée</translation>
    </message>
    <message>
        <source>A flag at that number is wrong.</source>
        <translation>Un drapeau près de ce chiffre est mal placé.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Aucun changement.</translation>
    </message>
    <message>
        <source>This cell has a flag. Remove it first.</source>
        <translation>Cette case a un drapeau. Retire-le d’abord.</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>Aucune case ouverte.</translation>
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
        <translation>&amp;Nouveau sprint</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>F&amp;ermer</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>%Ln réussi</numerusform>
            <numerusform>%Ln réussis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open %Ln safe cell(s).</source>
        <translation>
            <numerusform>Ouvre&#xa0;%Ln case sûre.</numerusform>
            <numerusform>Ouvre&#xa0;%Ln cases sûres.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>Nouveau meilleur score&#xa0;!</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Raté</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Ancien meilleur score</translation>
    </message>
    <message>
        <source>✗ That cell was not certain.</source>
        <translation>✗ Cette case n’était pas sûre.</translation>
    </message>
    <message>
        <source>Solve as many as you can in a minute. A miss costs {seconds} s.</source>
        <translation>Réussis-en le plus possible en une minute. Un raté coûte {seconds} s.</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>There is no saved game to resume.</source>
        <translation>Il n’y a aucune partie enregistrée à continuer.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>&amp;Mods (extra rules)…</source>
        <translation>&amp;Mods (variantes)…</translation>
    </message>
    <message>
        <source>&amp;Drills (puzzles)</source>
        <translation>&amp;Exercices</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>Statisti&amp;ques</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>P&amp;références</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine.</source>
        <translation>Ouvre toutes les cases qui ne cachent pas de mine.</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>Dé&amp;butant</translation>
    </message>
    <message>
        <source>&amp;Intermediate</source>
        <translation>I&amp;ntermédiaire</translation>
    </message>
    <message>
        <source>E&amp;xpert</source>
        <translation>E&amp;xpert</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>&amp;Personnalisé…</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>Pas encore de temps</translation>
    </message>
    <message>
        <source>{done} of {count} done. Next: {title}</source>
        <translation>{done} sur {count}. À suivre&#xa0;: {title}</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>Appren&amp;dre à jouer</translation>
    </message>
    <message>
        <source>Three short lessons are enough to begin.</source>
        <translation>Trois petites leçons suffisent pour commencer.</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>Con&amp;tinuer</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>qtmines cannot start.</source>
        <translation>qtmines ne peut pas démarrer.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>S&amp;tatistiques…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Mine certaine</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Pari inutile</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Pari forcé</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Drapeau mal placé</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Non jugé</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonnée</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progrès</translation>
    </message>
    <message>
        <source>Rec&amp;ords</source>
        <translation>Rec&amp;ords</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>&amp;Sittings</source>
        <translation>&amp;Séances</translation>
    </message>
    <message>
        <source>Lost &amp;time</source>
        <translation>Temps perd&amp;u</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>&amp;Résumé</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>&amp;Même grille</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>C’est moi…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>Eff&amp;acer…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Bilan</translation>
    </message>
    <message>
        <source>R&amp;ace</source>
        <translation>&amp;Course</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Fichiers CSV</translation>
    </message>
    <message>
        <source>The history has been exported.</source>
        <translation>L’historique a été exporté.</translation>
    </message>
    <message>
        <source>Clear all statistics and replays?</source>
        <translation>Effacer toutes les statistiques et tous les replays&#xa0;?</translation>
    </message>
    <message>
        <source>A backup will be kept.</source>
        <translation>Une copie de sauvegarde sera gardée.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>The history has been cleared. Its backup is here:</source>
        <translation>L’historique a été effacé. Sa copie de sauvegarde est ici&#xa0;:</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Cela n’a pas marché.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won in {time}</source>
        <translation>Gagné en {time}</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Tu as touché une mine</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>Nouveau meilleur temps !</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>Nº {rank} de tes {wins} victoires, à {gap} de ton meilleur temps</translation>
    </message>
    <message>
        <source>Your best flagless time!</source>
        <translation>Ton meilleur temps sans drapeau&#xa0;!</translation>
    </message>
    <message>
        <source>Your best 3BV/s!</source>
        <translation>Ton meilleur 3BV/s&#xa0;!</translation>
    </message>
    <message>
        <source>Your best efficiency!</source>
        <translation>Ta meilleure efficacité&#xa0;!</translation>
    </message>
    <message>
        <source>Your best time at 3BV {bbbv}!</source>
        <translation>Ton meilleur temps à 3BV {bbbv}&#xa0;!</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no best time.</source>
        <translation>Avec aide, la victoire compte, mais pas comme meilleur temps.</translation>
    </message>
    <message>
        <source>A practice game sets no best time</source>
        <translation>Un entraînement ne compte pas comme meilleur temps</translation>
    </message>
    <message>
        <source>A game won by its first click sets no best time</source>
        <translation>Une victoire au premier clic ne compte pas comme meilleur temps</translation>
    </message>
    <message>
        <source>played on {date}</source>
        <translation>jouée le {date}</translation>
    </message>
    <message>
        <source>no guess needed</source>
        <translation>cette grille se résout sans deviner</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) defused</source>
        <translation>
            <numerusform>%Ln mine désamorcée</numerusform>
            <numerusform>%Ln mines désamorcées</numerusform>
        </translation>
    </message>
    <message>
        <source>Click anywhere to begin. The ringed cell opens first.</source>
        <translation>Clique n’importe où pour commencer. La case à l’anneau s’ouvre en premier.</translation>
    </message>
    <message>
        <source>A number tells how many mines touch its cell, corners too. Open every cell that is not a mine.</source>
        <translation>Un chiffre indique combien de mines touchent sa case, même par un coin. Ouvre toutes les cases sans mine.</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>entraînement</translation>
    </message>
    <message>
        <source>Flag mode: a click places a flag. Switch it off to open cells.</source>
        <translation>Mode drapeau : un clic pose un drapeau. Désactive-le pour ouvrir des cases.</translation>
    </message>
    <message>
        <source>The ring marks the original first cell.</source>
        <translation>L’anneau indique la case de départ d’origine.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Right-click to flag a mine.</source>
        <translation>Un clic ouvre une case. Un clic droit pose un drapeau.</translation>
    </message>
    <message>
        <source>Only mines are left. Flag them all to win.</source>
        <translation>Il ne reste que des mines. Marque-les toutes pour gagner.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) hit</source>
        <translation>
            <numerusform>%Ln mine touchée</numerusform>
            <numerusform>%Ln mines touchées</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win at {kind}!</source>
        <translation>Ta première victoire : {kind} !</translation>
    </message>
    <message>
        <source>With help, it sets no best time.</source>
        <translation>Avec aide, pas de meilleur temps.</translation>
    </message>
    <message>
        <source>A new best time, by {gap}!</source>
        <translation>Meilleur temps battu de {gap} !</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <translation>Ton meilleur temps est de {time}.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>No games yet. Your wins and your best times will be here.</source>
        <translation>Pas encore de partie. Tes victoires et tes meilleurs temps seront ici.</translation>
    </message>
    <message>
        <source>Play a &amp;game</source>
        <translation>&amp;Jouer une partie</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victoires de suite</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Meilleurs temps</translation>
    </message>
    <message>
        <source>Days that you played</source>
        <translation>Tes jours de jeu</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln for practice</source>
        <translation>
            <numerusform>et %Ln d’entraînement</numerusform>
            <numerusform>et %Ln d’entraînement</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with help</source>
        <translation>
            <numerusform>%Ln avec aide</numerusform>
            <numerusform>%Ln avec aide</numerusform>
        </translation>
    </message>
    <message>
        <source>without help</source>
        <translation>sans aide</translation>
    </message>
    <message>
        <source>Win without help to set one.</source>
        <translation>Gagne sans aide pour en établir un.</translation>
    </message>
    <message>
        <source>Imported games are not counted on this page.</source>
        <translation>Les parties importées ne comptent pas sur cette page.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>pas encore</translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message>
        <source>The mean of this player’s recent wins. The thin bar shows it.</source>
        <translation>La moyenne des dernières victoires de ce joueur. La barre fine la montre.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habituel</translation>
    </message>
</context>
<context>
    <name>TimeParts</name>
    <message>
        <source>Opening clicks</source>
        <translation>Clics de départ</translation>
    </message>
    <message>
        <source>The quick, blind clicks with which the game began.</source>
        <translation>Les clics rapides, à l’aveugle, du début de la partie.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>En rythme</translation>
    </message>
    <message>
        <source>Your useful clicks, at your usual beat.</source>
        <translation>Tes clics utiles, à ton rythme habituel.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Déplacements</translation>
    </message>
    <message>
        <source>The time for moving to a cell that is further away.</source>
        <translation>Le temps d’aller à une case plus éloignée.</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Hésitation</translation>
    </message>
    <message>
        <source>All that a click took beyond your beat and its travel.</source>
        <translation>Tout ce qu’un clic a pris au-delà de ton rythme et du déplacement.</translation>
    </message>
    <message>
        <source>Extra clicks</source>
        <translation>Clics en trop</translation>
    </message>
    <message>
        <source>Clicks that solved no 3BV, and flags that no chord used.</source>
        <translation>Les clics qui n’ont résolu aucun 3BV, et les drapeaux sans ouverture groupée.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>Mode drapeau</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panneau latéral</translation>
    </message>
    <message>
        <source>Mines left</source>
        <translation>Mines restantes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Open a Board or Replay</source>
        <translation>Ouvrir une grille ou un replay</translation>
    </message>
    <message>
        <source>Boards and replays</source>
        <translation>Grilles et replays</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Impossible d’ouvrir «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>What you pasted cannot be used.</source>
        <translation>Ce que tu as collé est inutilisable.</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>Enregistrer le replay</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Replays for other programs</source>
        <translation>Replays pour d’autres logiciels</translation>
    </message>
    <message>
        <source>Boards for other programs</source>
        <translation>Grilles pour d’autres logiciels</translation>
    </message>
    <message>
        <source>The replay has been saved.</source>
        <translation>Le replay a été enregistré.</translation>
    </message>
    <message>
        <source>Your game still sets no best time.</source>
        <translation>Ta partie ne compte tout de même pas comme meilleur temps.</translation>
    </message>
    <message>
        <source>“{name}” cannot be saved.</source>
        <translation>Impossible d’enregistrer «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>The board code is on the clipboard.</source>
        <translation>Le code de la grille est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>It shows the mines, so your game sets no best time.</source>
        <translation>Les mines y figurent : ta partie ne compte pas comme meilleur temps.</translation>
    </message>
</context>
<context>
    <name>Trends</name>
    <message>
        <source>Time against 3BV</source>
        <translation>Temps selon le 3BV</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Needless guesses a game</source>
        <translation>Paris inutiles par partie</translation>
    </message>
    <message>
        <source>3BV {bbbv}</source>
        <translation>3BV {bbbv}</translation>
    </message>
    <message>
        <source>Wins: {count}. The line is the average of {span}.</source>
        <translation>Victoires&#xa0;: {count}. La courbe est la moyenne sur {span}.</translation>
    </message>
    <message>
        <source>Games: {count}. The line is the average of {span}.</source>
        <translation>Parties&#xa0;: {count}. La courbe est la moyenne sur {span}.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>{date}: {value}</source>
        <translation>{date}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>{date}: {value}, average {average}</source>
        <translation>{date}&#xa0;: {value}, moyenne {average}</translation>
    </message>
    <message>
        <source>There are too few games for an average.</source>
        <translation>Il y a trop peu de parties pour une moyenne.</translation>
    </message>
    <message>
        <source>It went from {first} to {last}. Its lowest was {low}, and its highest {high}.</source>
        <translation>La valeur est passée de {first} à {last}. Son minimum était {low}, et son maximum {high}.</translation>
    </message>
    <message>
        <source>After six wins, you will see here whether you are getting faster.</source>
        <translation>Après six victoires, tu verras ici si tu vas plus vite.</translation>
    </message>
    <message>
        <source>No change: the last {count} wins average {time}, much like the {count} before.</source>
        <translation>Stable&#xa0;: les {count} dernières victoires font {time} en moyenne, à peu près comme les {count} précédentes.</translation>
    </message>
    <message>
        <source>Faster: the last {count} wins average {time}, {gap} less than the {count} before.</source>
        <translation>Plus rapide&#xa0;: les {count} dernières victoires font {time} en moyenne, {gap} de moins que les {count} précédentes.</translation>
    </message>
    <message>
        <source>Slower: the last {count} wins average {time}, {gap} more than the {count} before.</source>
        <translation>Plus lent&#xa0;: les {count} dernières victoires font {time} en moyenne, {gap} de plus que les {count} précédentes.</translation>
    </message>
</context>
<context>
    <name>WaitPage</name>
    <message>
        <source>C&amp;ancel</source>
        <translation>A&amp;nnuler</translation>
    </message>
    <message>
        <source>Making a board without guessing…</source>
        <translation>Création d’une grille sans hasard…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermédiaire</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Grille du jour</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Daily board of {date}</source>
        <translation>Grille du {date}</translation>
    </message>
    <message>
        <source>{mod} {seconds} s</source>
        <translation>{mod} {seconds}&#xa0;s</translation>
    </message>
    <message numerus="yes">
        <source>{width} × {height}, %Ln mine(s)</source>
        <translation>
            <numerusform>{width} × {height}, %Ln mine</numerusform>
            <numerusform>{width} × {height}, %Ln mines</numerusform>
        </translation>
    </message>
    <message>
        <source>safe first click</source>
        <translation>premier clic sûr</translation>
    </message>
    <message>
        <source>unprotected first click</source>
        <translation>premier clic non protégé</translation>
    </message>
    <message>
        <source>no guessing</source>
        <translation>sans hasard</translation>
    </message>
    <message>
        <source>no guessing, easy logic</source>
        <translation>sans hasard, logique facile</translation>
    </message>
    <message>
        <source>no guessing, medium logic</source>
        <translation>sans hasard, logique moyenne</translation>
    </message>
    <message>
        <source>no guessing, hard logic</source>
        <translation>sans hasard, logique difficile</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>Meilleur : {time}</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Agrandir</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Réduire</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Taille &amp;normale</translation>
    </message>
</context>
</TS>
