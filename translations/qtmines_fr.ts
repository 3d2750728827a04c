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
    <name>Coach</name>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Expliquer</translation>
    </message>
    <message>
        <source>&amp;Reveal a Mine</source>
        <translation>&amp;Montrer une mine</translation>
    </message>
    <message>
        <source>&amp;Probabilities</source>
        <translation>&amp;Probabilités</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Annu&amp;ler</translation>
    </message>
    <message>
        <source>You have already found every mine.</source>
        <translation>Tu as déjà trouvé toutes les mines.</translation>
    </message>
    <message>
        <source>Open a cell first. Then a mine can be revealed.</source>
        <translation>Ouvre d’abord une case. Ensuite, une mine pourra être montrée.</translation>
    </message>
    <message>
        <source>The move has been taken back. This game now counts as practice.</source>
        <translation>Le coup a été annulé. Cette partie devient un entraînement.</translation>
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
        <source>Open the cell, or chord on a number</source>
        <translation>Ouvrir la case, ou les voisines d’un chiffre</translation>
    </message>
    <message>
        <source>Place or remove a flag</source>
        <translation>Poser ou retirer un drapeau</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>En bas</translation>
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
        <source>A page up</source>
        <translation>Une page plus haut</translation>
    </message>
    <message>
        <source>A page down</source>
        <translation>Une page plus bas</translation>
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
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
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
        <source>Density:</source>
        <translation>Densité&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>{density}, the most that fit</source>
        <translation>{density}, le maximum possible</translation>
    </message>
    <message>
        <source>Beginner has {beginner}, Expert {expert}.</source>
        <translation>Pour comparer&#xa0;: Débutant {beginner}, Expert {expert}.</translation>
    </message>
</context>
<context>
    <name>Explainer</name>
    <message>
        <source>Explain is off under Hidden, since it would give numbers away.</source>
        <translation>Pas d’explications avec «&#xa0;Masqué&#xa0;»&#xa0;: elles trahiraient les chiffres.</translation>
    </message>
    <message>
        <source>Open a cell first. Then there are numbers to reason from.</source>
        <translation>Ouvre d’abord une case. Tu auras alors des chiffres pour raisonner.</translation>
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
        <source>&amp;Copy Position</source>
        <translation>&amp;Copier la position</translation>
    </message>
    <message>
        <source>Copy &amp;Board Code</source>
        <translation>Copier le code de la &amp;grille</translation>
    </message>
    <message>
        <source>Paste &amp;and Play</source>
        <translation>Coller et &amp;jouer</translation>
    </message>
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
        <source>The clipboard holds no board code or layout that can be used.</source>
        <translation>Le presse-papiers ne contient ni code de grille ni plan de mines utilisable.</translation>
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
        <source>The replay has been saved.</source>
        <translation>Le replay a été enregistré.</translation>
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
        <source>It shows the mines, so this game now counts as practice.</source>
        <translation>Il dévoile les mines&#xa0;: cette partie devient donc un entraînement.</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Play Minesweeper. A file or any game flag goes straight to a board.</source>
        <translation>Joue au démineur. Un fichier ou une option de jeu mène directement à une grille.</translation>
    </message>
    <message>
        <source>a board to play, or a replay to watch</source>
        <translation>une grille à jouer ou un replay à regarder</translation>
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
    <name>GameController</name>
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
        <source>&amp;Play again</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>Acc&amp;ueil</translation>
    </message>
    <message>
        <source>Retry this &amp;board</source>
        <translation>Rejouer cette &amp;grille</translation>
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
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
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
        <source>Mines lie under some of the cells. Open all the other cells, and you win.</source>
        <translation>Des mines se cachent sous certaines cases. Ouvre toutes les autres pour gagner.</translation>
    </message>
    <message>
        <source>Click a cell to open it. Its number says how many of the eight cells around it are mines. When you know that a cell is a mine, right-click to put a flag on it.</source>
        <translation>Clique sur une case pour l’ouvrir. Son chiffre indique combien de mines se cachent dans les huit cases autour. Quand tu sais qu’une case cache une mine, fais un clic droit pour y poser un drapeau.</translation>
    </message>
    <message>
        <source>When a number has that many flags around it, click the number to open all its other neighbours at once. This is called a chord.</source>
        <translation>Quand un chiffre a son compte de drapeaux autour de lui, clique dessus pour ouvrir d’un coup toutes ses autres cases voisines. C’est l’ouverture groupée.</translation>
    </message>
    <message>
        <source>If you are stuck, press Explain. Each press tells you a little more. Turn on No guessing for boards that never need luck.</source>
        <translation>Si tu bloques, appuie sur «&#xa0;Expliquer&#xa0;». Chaque appui t’en dit un peu plus. Active «&#xa0;Sans hasard&#xa0;» pour des grilles qui ne demandent jamais de chance.</translation>
    </message>
    <message>
        <source>With only one button, press the flag above the board: a click then places a flag. On a touch screen, a long press places one too.</source>
        <translation>Avec un seul bouton, appuie sur le drapeau au-dessus de la grille : un clic pose alors un drapeau. Sur un écran tactile, un appui long en pose un aussi.</translation>
    </message>
</context>
<context>
    <name>KeyCatcher</name>
    <message>
        <source>Press the key for “{command}”, or Tab to cancel.</source>
        <translation>Appuie sur la touche pour «&#xa0;{command}&#xa0;», ou sur Tab pour annuler.</translation>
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
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
</context>
<context>
    <name>MarkOverlay</name>
    <message>
        <source>highlighted</source>
        <translation>entouré</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>sûre</translation>
    </message>
    <message>
        <source>safest guess</source>
        <translation>la moins risquée</translation>
    </message>
    <message>
        <source>proved to be a mine</source>
        <translation>mine certaine</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>drapeau mal placé</translation>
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
        <source>On pace for</source>
        <translation>Temps projeté</translation>
    </message>
    <message>
        <source>The time that the whole board would have taken at this speed.</source>
        <translation>Le temps qu’aurait pris toute la grille à cette vitesse.</translation>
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
        <translation>Marque chaque mine pour gagner</translation>
    </message>
</context>
<context>
    <name>ModsDialog</name>
    <message>
        <source>Mods</source>
        <translation>Mods</translation>
    </message>
    <message>
        <source>A game under way keeps the mods it began with.</source>
        <translation>Une partie en cours garde ses mods de départ.</translation>
    </message>
</context>
<context>
    <name>ModsPanel</name>
    <message>
        <source>&amp;No guessing</source>
        <translation>Sans &amp;hasard</translation>
    </message>
    <message>
        <source>Logic alone is enough</source>
        <translation>La logique suffit</translation>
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
        <source>&amp;Flag Mode</source>
        <translation>Mode drapea&amp;u</translation>
    </message>
    <message>
        <source>A left &amp;click on a number chords</source>
        <translation>Un &amp;clic gauche sur un chiffre ouvre ses cases voisines</translation>
    </message>
    <message>
        <source>A chord flags neigh&amp;bours that must all be mines</source>
        <translation>L’ouverture groupée marque les &amp;voisines toutes minées</translation>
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
        <source>Play &amp;Again</source>
        <translation>&amp;Nouvelle partie</translation>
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
        <source>Mo&amp;ds…</source>
        <translation>M&amp;ods…</translation>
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
    <name>Overview</name>
    <message>
        <source>Best times</source>
        <translation>Meilleurs temps</translation>
    </message>
    <message>
        <source>Why you lost</source>
        <translation>Pourquoi tu as perdu</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Won without flags</source>
        <translation>Victoires sans drapeau</translation>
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
        <source>Mean efficiency</source>
        <translation>Efficacité moyenne</translation>
    </message>
    <message>
        <source>Provable mine: {count} ({share})</source>
        <translation>Mine prévisible&#xa0;: {count} ({share})</translation>
    </message>
    <message>
        <source>Needless guess: {count} ({share})</source>
        <translation>Pari inutile&#xa0;: {count} ({share})</translation>
    </message>
    <message>
        <source>Forced guess: {count} ({share})</source>
        <translation>Pari forcé&#xa0;: {count} ({share})</translation>
    </message>
    <message>
        <source>Wrong flag: {count} ({share})</source>
        <translation>Drapeau mal placé&#xa0;: {count} ({share})</translation>
    </message>
    <message>
        <source>Out of time: {count} ({share})</source>
        <translation>Temps écoulé&#xa0;: {count} ({share})</translation>
    </message>
    <message>
        <source>Not judged: {count} ({share})</source>
        <translation>Sans verdict&#xa0;: {count} ({share})</translation>
    </message>
    <message>
        <source>Abandoned: {count} ({share})</source>
        <translation>Abandon&#xa0;: {count} ({share})</translation>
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
        <source>In-Game &amp;Menu</source>
        <translation>&amp;Menu du jeu</translation>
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
    <name>Plot</name>
    <message>
        <source>Plot of your winning times. The table below lists them.</source>
        <translation>Graphique des temps de tes victoires. Le tableau en dessous en donne la liste.</translation>
    </message>
    <message>
        <source>Latest wins</source>
        <translation>Dernières victoires</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Best of these</source>
        <translation>Meilleur de ces temps</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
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
        <source>Probabilities are off under Hidden, since they give numbers away.</source>
        <translation>Pas de probabilités avec «&#xa0;Masqué&#xa0;»&#xa0;: elles trahiraient les chiffres.</translation>
    </message>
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
        <source>The history was damaged, and has been rebuilt. Games saved: {saved}. Games lost: {lost}. The damaged file has been kept as {path}.</source>
        <translation>L’historique était endommagé et a été reconstruit. Parties récupérées : {saved}. Non récupérées : {lost}. Le fichier endommagé est conservé sous le nom {path}.</translation>
    </message>
    <message>
        <source>Part of the history was missing, and the rest has been rebuilt. Games saved: {saved}. Games lost: {lost} or more. The damaged file has been kept as {path}.</source>
        <translation>Une partie de l’historique manquait, et le reste a été reconstruit. Parties récupérées : {saved}. Non récupérées : {lost} ou plus. Le fichier endommagé est conservé sous le nom {path}.</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Latest wins</source>
        <translation>Dernières victoires</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>So row {row}, column {column} is a mine.</source>
        <translation>Il y a donc une mine ligne {row}, colonne {column}.</translation>
    </message>
    <message>
        <source>So row {row}, column {column} is safe, and its flag is wrong.</source>
        <translation>La case ligne {row}, colonne {column} est donc sûre, et son drapeau est mal placé.</translation>
    </message>
    <message>
        <source>So row {row}, column {column} is safe.</source>
        <translation>La case ligne {row}, colonne {column} est donc sûre.</translation>
    </message>
    <message>
        <source>Every covered cell that is left is a mine. Flag them all.</source>
        <translation>Toutes les cases encore fermées sont des mines. Marque-les toutes.</translation>
    </message>
    <message>
        <source>No cell is certain to be safe, so you have to guess. The safest is row {row}, column {column}, where the chance of a mine is {risk}.</source>
        <translation>Aucune case n’est vraiment sûre&#xa0;: il faut deviner. La moins risquée est ligne {row}, colonne {column}, avec {risk} de risque de mine.</translation>
    </message>
    <message>
        <source>This position is too tangled to work out. There may still be a safe move.</source>
        <translation>Cette position est trop complexe à calculer. Il reste peut-être un coup sûr.</translation>
    </message>
    <message>
        <source>One of your flags is on a cell that must be safe.</source>
        <translation>Un de tes drapeaux est sur une case forcément sûre.</translation>
    </message>
    <message>
        <source>There is a safe move: you need not guess.</source>
        <translation>Il y a un coup sûr&#xa0;: pas besoin de deviner.</translation>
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
        <source>Another cell was safe.</source>
        <translation>Une autre case était sûre.</translation>
    </message>
    <message>
        <source>No cell was certain to be safe.</source>
        <translation>Aucune case n’était vraiment sûre.</translation>
    </message>
    <message>
        <source>The chord trusted a wrong flag, and so opened a mine.</source>
        <translation>L’ouverture groupée s’est fiée à un drapeau mal placé et a touché une mine.</translation>
    </message>
    <message>
        <source>The flag at row {row}, column {column} had no mine.</source>
        <translation>Il n’y avait pas de mine sous le drapeau ligne {row}, colonne {column}.</translation>
    </message>
    <message>
        <source>The position was too tangled to tell whether a cell was safe.</source>
        <translation>La position était trop complexe pour dire si une case était sûre.</translation>
    </message>
    <message>
        <source>The chance of a mine in the cell you opened was {risk}.</source>
        <translation>La case que tu as ouverte avait {risk} de risque de mine.</translation>
    </message>
    <message>
        <source>There was no better choice: that was bad luck.</source>
        <translation>Il n’y avait pas de meilleur choix&#xa0;: pas de chance.</translation>
    </message>
    <message>
        <source>The lowest was {risk}, at row {row}, column {column}.</source>
        <translation>Le risque le plus faible était de {risk}, ligne {row}, colonne {column}.</translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Compte les mines qui restent.</translation>
    </message>
    <message>
        <source>Look at the highlighted numbers.</source>
        <translation>Regarde les chiffres entourés.</translation>
    </message>
    <message>
        <source>Start with the {number} at row {row}, column {column}.</source>
        <translation>Commence par le {number} en ligne {row}, colonne {column}.</translation>
    </message>
    <message>
        <source>See also the {number} at row {row}, column {column}.</source>
        <translation>Regarde aussi le {number} en ligne {row}, colonne {column}.</translation>
    </message>
    <message>
        <source>Other numbers settle the marked mines and rule out some cells.</source>
        <translation>D’autres chiffres prouvent les mines indiquées et écartent certaines cases.</translation>
    </message>
    <message>
        <source>Your flags on the marked mines are right.</source>
        <translation>Tes drapeaux sur les mines indiquées sont bien placés.</translation>
    </message>
    <message>
        <source>The marked mines follow from the numbers around them.</source>
        <translation>Les mines indiquées se déduisent des chiffres qui les entourent.</translation>
    </message>
    <message>
        <source>The blank at row {row}, column {column} touches no mine.</source>
        <translation>La case vide ligne {row}, colonne {column} ne touche aucune mine.</translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} already has its %Ln mine(s): its other neighbours are safe.</source>
        <translation>
            <numerusform>Le {number} en ligne {row}, colonne {column} a déjà sa mine&#xa0;: ses autres cases voisines sont sûres.</numerusform>
            <numerusform>Le {number} en ligne {row}, colonne {column} a déjà ses %Ln mines&#xa0;: ses autres cases voisines sont sûres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} touches only %Ln covered cell(s), which must be mines.</source>
        <translation>
            <numerusform>Le {number} en ligne {row}, colonne {column} ne touche qu’une case fermée&#xa0;: c’est forcément une mine.</numerusform>
            <numerusform>Le {number} en ligne {row}, colonne {column} ne touche que %Ln cases fermées&#xa0;: ce sont forcément des mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {number} at row {row}, column {column} has only %Ln cell(s) left for its mines.</source>
        <translation>
            <numerusform>Le {number} en ligne {row}, colonne {column} n’a plus qu’une case pour sa mine.</numerusform>
            <numerusform>Le {number} en ligne {row}, colonne {column} n’a plus que %Ln cases pour ses mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the {number} at row {row}, column {column} with the {other_number} at row {other_row}, column {other_column}.</source>
        <translation>Compare le {number} en ligne {row}, colonne {column} avec le {other_number} en ligne {other_row}, colonne {other_column}.</translation>
    </message>
    <message numerus="yes">
        <source>Besides its known mines, the first number allows just %Ln in the shared cells.</source>
        <translation>
            <numerusform>En plus de ses mines connues, le premier chiffre n’en permet que %Ln dans les cases communes.</numerusform>
            <numerusform>En plus de ses mines connues, le premier chiffre n’en permet que %Ln dans les cases communes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number allows just %Ln mine(s) in the cells they share.</source>
        <translation>
            <numerusform>Le premier chiffre ne permet que %Ln mine dans leurs cases communes.</numerusform>
            <numerusform>Le premier chiffre ne permet que %Ln mines dans leurs cases communes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The second needs %Ln more, so its remaining cells are mines.</source>
        <translation>
            <numerusform>Il en faut une de plus au second&#xa0;: sa case restante est donc une mine.</numerusform>
            <numerusform>Il en faut %Ln de plus au second&#xa0;: ses cases restantes sont donc des mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number has room for only %Ln mine(s) outside the cells they share.</source>
        <translation>
            <numerusform>Hors de leurs cases communes, le premier chiffre n’a de place que pour une mine.</numerusform>
            <numerusform>Hors de leurs cases communes, le premier chiffre n’a de place que pour %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the shared cells hold %Ln mine(s).</source>
        <translation>
            <numerusform>Les cases communes cachent donc %Ln mine.</numerusform>
            <numerusform>Les cases communes cachent donc %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first number can only have its %Ln mine(s) in the cells they share.</source>
        <translation>
            <numerusform>La mine du premier chiffre ne peut être que dans leurs cases communes.</numerusform>
            <numerusform>Les %Ln mines du premier chiffre ne peuvent être que dans leurs cases communes.</numerusform>
        </translation>
    </message>
    <message>
        <source>With its known mines, that is all the second needs: its other neighbours are safe.</source>
        <translation>Avec ses mines connues, le second a son compte&#xa0;: ses autres cases voisines sont sûres.</translation>
    </message>
    <message>
        <source>That is all the second needs: its other neighbours are safe.</source>
        <translation>Le second a ainsi son compte&#xa0;: ses autres cases voisines sont sûres.</translation>
    </message>
    <message>
        <source>Wherever the other mines went, a highlighted number would be wrong.</source>
        <translation>Où que soient les autres mines, un des chiffres entourés serait faux.</translation>
    </message>
    <message>
        <source>Follow the highlighted numbers from there, and the {number} at row {row}, column {column} gets too many mines.</source>
        <translation>De là, suis les chiffres entourés&#xa0;: le {number} en ligne {row}, colonne {column} aurait trop de mines.</translation>
    </message>
    <message>
        <source>Follow the highlighted numbers from there, and the {number} at row {row}, column {column} gets too few mines.</source>
        <translation>De là, suis les chiffres entourés&#xa0;: le {number} en ligne {row}, colonne {column} n’aurait pas assez de mines.</translation>
    </message>
    <message>
        <source>This takes all the numbers together, and the count of mines.</source>
        <translation>Il faut ici tous les chiffres ensemble, et le nombre de mines.</translation>
    </message>
    <message>
        <source>Every mine on the board is accounted for.</source>
        <translation>Toutes les mines de la grille sont déjà connues.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln mine(s) left besides the known ones.</source>
        <translation>
            <numerusform>Il reste %Ln mine en plus de celles déjà connues.</numerusform>
            <numerusform>Il reste %Ln mines en plus de celles déjà connues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then the numbers would call for more mines than that, or fewer.</source>
        <translation>Les chiffres demanderaient alors trop de mines, ou pas assez.</translation>
    </message>
    <message>
        <source>The highlighted numbers need that many, so no other cell can have one.</source>
        <translation>Il en faut autant aux chiffres entourés&#xa0;: aucune autre case ne peut donc en cacher.</translation>
    </message>
    <message>
        <source>That many cannot fit in the other covered cells.</source>
        <translation>Il n’y a pas assez de place pour cela dans les autres cases fermées.</translation>
    </message>
    <message>
        <source>Suppose that row {row}, column {column} were a mine.</source>
        <translation>Imagine qu’il y ait une mine ligne {row}, colonne {column}.</translation>
    </message>
    <message>
        <source>Suppose that row {row}, column {column} were safe.</source>
        <translation>Imagine que la case ligne {row}, colonne {column} soit sûre.</translation>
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
        <source>&amp;Play from here</source>
        <translation>Re&amp;prendre ici</translation>
    </message>
    <message>
        <source>C&amp;lose the replay</source>
        <translation>Fer&amp;mer le replay</translation>
    </message>
    <message>
        <source>Moment of the replay</source>
        <translation>Moment du replay</translation>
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
        <source>Pre&amp;vious Move</source>
        <translation>Coup pré&amp;cédent</translation>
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
        <source>&amp;Undo</source>
        <translation>Ann&amp;uler</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>&amp;Nouvelle partie</translation>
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
        <source>A practice game sets no best time</source>
        <translation>Un entraînement ne compte pas comme meilleur temps</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>You won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
</context>
<context>
    <name>SettingsDialogs</name>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Touches…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <comment>a button</comment>
        <translation>&amp;Touches…</translation>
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
    <message numerus="yes">
        <source>You hit %Ln mine(s).</source>
        <translation>
            <numerusform>Tu as touché une mine.</numerusform>
            <numerusform>Tu as touché %Ln mines.</numerusform>
        </translation>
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
        <source>&amp;Mods…</source>
        <translation>&amp;Mods…</translation>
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
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Type de partie</translation>
    </message>
    <message>
        <source>Only games won without &amp;flags</source>
        <translation>Victoires sans &amp;drapeau seulement</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>&amp;Résumé</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progrès</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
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
        <source>So far there are only practice games, which do not count. Play a new board without hints to begin your statistics.</source>
        <translation>Pour l’instant, il n’y a que des entraînements, qui ne comptent pas. Joue une nouvelle grille sans indice pour commencer tes statistiques.</translation>
    </message>
    <message>
        <source>No games yet. Finish one, and your best times, streaks and replays will be here.</source>
        <translation>Pas encore de partie. Termines-en une, et tu verras ici tes meilleurs temps, tes séries et tes replays.</translation>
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
        <source>★ Your first win, and your best time</source>
        <translation>★ Ta première victoire, et ton meilleur temps</translation>
    </message>
    <message>
        <source>★ New best time, by {gap}</source>
        <translation>★ Meilleur temps battu de {gap}</translation>
    </message>
    <message>
        <source>Number {rank} of your {wins} wins, {gap} behind your best</source>
        <translation>Nº {rank} de tes {wins} victoires, à {gap} de ton meilleur temps</translation>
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
    <message numerus="yes">
        <source>%Ln hint(s) used</source>
        <translation>
            <numerusform>%Ln indice utilisé</numerusform>
            <numerusform>%Ln indices utilisés</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Flag mode</source>
        <translation>Mode drapeau</translation>
    </message>
    <message>
        <source>Play again</source>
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
