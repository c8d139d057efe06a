<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
 <context>
  <name>the name of this language, in this language</name>
  <message>
   <location filename="../../mastermind_qt/words/language.py" />
   <source>English</source>
   <translation>Français</translation>
  </message>
 </context>
 <context>
  <name>mastermind</name>
  <message>
   <location filename="../../mastermind_qt/app/launch.py" />
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>The details are in {file}</source>
   <translation>Les détails sont dans {file}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/launch.py" />
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Something went wrong</source>
   <translation>Un problème est survenu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/launch.py" />
   <source>The game is already running with these saved games, but it does not answer. Go to its window, or close it and try again.</source>
   <translation>Le jeu est déjà lancé avec ces parties, mais ne répond pas. Va à sa fenêtre, ou ferme-le et réessaie.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/program.py" />
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Add a player</source>
   <translation>Ajouter un joueur</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/program.py" />
   <source>{name} is playing.</source>
   <translation>{name} joue.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/program.py" />
   <source>Your table is saved. Continue it from Games.</source>
   <translation>Ta table est enregistrée. Reprends-la depuis Jeux.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/rebuild_progress.py" />
   <source>Looking after your saved games…</source>
   <translation>Mise à l’abri de tes parties…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/coach_model.py" />
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Thinking…</source>
   <translation>Réflexion…</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{file} holds {n} finished games.</source>
   <extracomment>For one: {file} holds {n} finished game.</extracomment>
   <translation>
    <numerusform>{file} contient {n} partie terminée.</numerusform>
    <numerusform>{file} contient {n} parties terminées.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>The games in progress, lessons and settings are in it too.</source>
   <translation>Les parties en cours, les leçons et les réglages y sont aussi.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>{n} finished games are back.</source>
   <extracomment>For one: {n} finished game is back.</extracomment>
   <translation>
    <numerusform>{n} partie terminée a été récupérée.</numerusform>
    <numerusform>{n} parties terminées ont été récupérées.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>An earlier clearing can be undone too.</source>
   <translation>Un effacement plus ancien peut aussi être annulé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Its games were all here already.</source>
   <translation>Ces parties étaient déjà toutes là.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>{name}: {news}</source>
   <translation>{name} : {news}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Nothing was brought in</source>
   <translation>Rien n’a été importé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Nothing in that file is new, or further on than it is here.</source>
   <translation>Rien dans ce fichier n’est nouveau, ni plus avancé qu’ici.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>This is a new player here.</source>
   <translation>C’est un nouveau joueur ici.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>This player was removed here, and can still be brought back.</source>
   <translation>Ce joueur a été retiré ici, et peut encore être rétabli.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Until now they were called {name} here.</source>
   <translation>Jusqu’ici, son nom était {name}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} finished games came in.</source>
   <extracomment>For one: {n} finished game came in.</extracomment>
   <translation>
    <numerusform>{n} partie terminée a été importée.</numerusform>
    <numerusform>{n} parties terminées ont été importées.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} finished games are gone from this history, as they were removed or moved there.</source>
   <extracomment>For one: {n} finished game is gone from this history, as it was removed or moved there.</extracomment>
   <translation>
    <numerusform>{n} partie finie n’est plus dans cet historique, car elle a été retirée ou déplacée là-bas.</numerusform>
    <numerusform>{n} parties finies ne sont plus dans cet historique, car elles ont été retirées ou déplacées là-bas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} games in progress came in.</source>
   <extracomment>For one: {n} game in progress came in.</extracomment>
   <translation>
    <numerusform>{n} partie en cours a été importée.</numerusform>
    <numerusform>{n} parties en cours ont été importées.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} are set aside at the top of the Games page: others of their kinds are begun.</source>
   <extracomment>For one: {n} is set aside at the top of the Games page: another of its kind is begun.</extracomment>
   <translation>
    <numerusform>{n} est mise de côté en haut de la page Jeux : une autre du même type est commencée.</numerusform>
    <numerusform>{n} sont mises de côté en haut de la page Jeux : d’autres des mêmes types sont commencées.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} games in progress are now further on.</source>
   <extracomment>For one: {n} game in progress is now further on.</extracomment>
   <translation>
    <numerusform>{n} partie en cours est maintenant plus avancée.</numerusform>
    <numerusform>{n} parties en cours sont maintenant plus avancées.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>In {n} games you had played other rows here. They now have the rows from that file.</source>
   <extracomment>For one: In {n} game you had played other rows here. It now has the rows from that file.</extracomment>
   <translation>
    <numerusform>Dans {n} partie, tu avais joué ici d’autres rangées. Elle a maintenant celles de ce fichier.</numerusform>
    <numerusform>Dans {n} parties, tu avais joué ici d’autres rangées. Elles ont maintenant celles de ce fichier.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} lessons are now further on.</source>
   <extracomment>For one: {n} lesson is now further on.</extracomment>
   <translation>
    <numerusform>{n} leçon est maintenant plus avancée.</numerusform>
    <numerusform>{n} leçons sont maintenant plus avancées.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} drills are now further on.</source>
   <extracomment>For one: {n} drill is now further on.</extracomment>
   <translation>
    <numerusform>{n} exercice est maintenant plus avancé.</numerusform>
    <numerusform>{n} exercices sont maintenant plus avancés.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} settings came in.</source>
   <extracomment>For one: {n} setting came in.</extracomment>
   <translation>
    <numerusform>{n} réglage a été importé.</numerusform>
    <numerusform>{n} réglages ont été importés.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>The tic-tac-toe scores came in.</source>
   <translation>Les scores du morpion ont été importés.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Its tic-tac-toe series is not the one that is going on here, and stays in that file.</source>
   <translation>Sa série de morpion n’est pas celle en cours ici, et reste dans ce fichier.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Your saved data is damaged. Start the game again to have it rebuilt.</source>
   <translation>Tes données sont endommagées. Relance le jeu pour les reconstruire.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That disk is full. Make room on it, or choose another.</source>
   <translation>Ce disque est plein. Fais-y de la place, ou choisis-en un autre.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>The system says: {cause}.</source>
   <translation>Le système indique : {cause}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That file is not a copy of this game's saved data.</source>
   <translation>Ce fichier n’est pas une copie des données de ce jeu.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That file needs a newer version of this game.</source>
   <translation>Ce fichier demande une version plus récente de ce jeu.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That file is damaged.</source>
   <translation>Ce fichier est endommagé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That file is too large: the limit is {limit} MB.</source>
   <translation>Ce fichier est trop gros : la limite est de {limit} Mo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>The game keeps its own data there. Choose another place.</source>
   <translation>Le jeu y garde ses propres données. Choisis un autre endroit.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Games are not being saved at present, so this cannot be done.</source>
   <translation>Les parties ne sont pas enregistrées pour l’instant, donc c’est impossible.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/household.py" />
   <source>The daily code has moved to a tablet or phone.</source>
   <translation>Le code du jour est passé sur une tablette ou un téléphone.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>The game is removed.</source>
   <translation>La partie est retirée.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>This game shows today's code, which {name} has not played yet.</source>
   <translation>Cette partie montre le code du jour, que {name} n’a pas encore joué.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>This is today's puzzle, which {name} has not played yet.</source>
   <translation>C’est l’énigme du jour, que {name} n’a pas encore jouée.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>{name} has played that day's code too, and has only one try.</source>
   <translation>{name} a aussi joué le code de ce jour-là, et n’a qu’un essai.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>{name} has played that day's puzzle too, and has only one try.</source>
   <translation>{name} a aussi joué l’énigme de ce jour-là, et n’a qu’un essai.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>The game is moved to {name}.</source>
   <translation>La partie est donnée à {name}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>You have played that day's code again since, and have only one try.</source>
   <translation>Tu as rejoué depuis le code de ce jour-là, et tu n’as qu’un essai.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>You have played that day's puzzle again since, and have only one try.</source>
   <translation>Tu as rejoué depuis l’énigme de ce jour-là, et tu n’as qu’un essai.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/roster.py" />
   <source>{n} robots at home</source>
   <extracomment>For one: {n} robot at home</extracomment>
   <translation>
    <numerusform>{n} robot à la maison</numerusform>
    <numerusform>{n} robots à la maison</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/roster.py" />
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{n} days in a row</source>
   <extracomment>For one: {n} day in a row</extracomment>
   <translation>
    <numerusform>{n} jour de suite</numerusform>
    <numerusform>{n} jours de suite</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/roster.py" />
   <source>Puzzles, level {level}</source>
   <translation>Énigmes, niveau {level}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/roster.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>{n} finished games</source>
   <extracomment>For one: {n} finished game</extracomment>
   <translation>
    <numerusform>{n} partie terminée</numerusform>
    <numerusform>{n} parties terminées</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Next game</source>
   <translation>Partie suivante</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/ui/review/past_game.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Play Again</source>
   <translation>Rejouer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Play Classic</source>
   <translation>Jouer en Classique</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Next puzzle</source>
   <translation>Énigme suivante</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Swap roles</source>
   <translation>Échanger les rôles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The game in progress will end.</source>
   <translation>La partie en cours prendra fin.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solving.py" />
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Clear</source>
   <translation>Effacer</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/solving.py" />
   <source>The {n} rows in Solve will be cleared.</source>
   <extracomment>For one: The row in Solve will be cleared.</extracomment>
   <translation>
    <numerusform>La rangée de Résoudre sera effacée.</numerusform>
    <numerusform>Les {n} rangées de Résoudre seront effacées.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data was damaged or incomplete.</source>
   <translation>Tes données étaient endommagées ou incomplètes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data had disappeared.</source>
   <translation>Tes données avaient disparu.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data disappeared while the game was open. It is saved again.</source>
   <translation>Tes données ont disparu pendant que le jeu était ouvert. Elles sont de nouveau enregistrées.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data was replaced by another file. The games of both are kept: {n} finished games in all.</source>
   <extracomment>For one: Your saved data was replaced by another file. The games of both are kept: {n} finished game in all.</extracomment>
   <translation>
    <numerusform>Tes données ont été remplacées par un autre fichier. Les parties des deux sont conservées : {n} partie terminée en tout.</numerusform>
    <numerusform>Tes données ont été remplacées par un autre fichier. Les parties des deux sont conservées : {n} parties terminées en tout.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data was replaced by its backup of {when}; later play may be missing.</source>
   <translation>Tes données ont été remplacées par leur sauvegarde du {when} ; ce qui a été joué ensuite peut manquer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>One saved game was damaged, and has been set aside.</source>
   <translation>Une partie enregistrée était endommagée et a été mise de côté.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data is from a newer version, and is left untouched. Games played now are not being saved.</source>
   <translation>Tes données viennent d’une version plus récente et restent intactes. Les parties jouées maintenant ne sont pas enregistrées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>You can play on, but games are not being saved: the disk is full.</source>
   <translation>Tu peux continuer, mais les parties ne sont pas enregistrées : le disque est plein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>You can play on, but games are not being saved: the file or its folder may not be written to.</source>
   <translation>Tu peux continuer, mais les parties ne sont pas enregistrées : le fichier ou son dossier est protégé en écriture.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>You can play on, but games are not being saved: {cause}.</source>
   <translation>Tu peux continuer, mais les parties ne sont pas enregistrées : {cause}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>The disk is full.</source>
   <translation>Le disque est plein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data is from a newer version of this game.</source>
   <translation>Tes données viennent d’une version plus récente de ce jeu.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>The game cannot write to its file.</source>
   <translation>Le jeu ne peut pas écrire dans son fichier.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>{n} games in progress are back.</source>
   <extracomment>For one: {n} game in progress is back.</extracomment>
   <translation>
    <numerusform>{n} partie en cours a été récupérée.</numerusform>
    <numerusform>{n} parties en cours ont été récupérées.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>The last backup is from {when}; later play may be missing.</source>
   <translation>La dernière sauvegarde date du {when} ; ce qui a été joué ensuite peut manquer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>There was no backup, so this is all that could still be read.</source>
   <translation>Il n’y avait pas de sauvegarde : c’est tout ce qui a pu être lu.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>The old file is kept as {file}.</source>
   <translation>L’ancien fichier est conservé sous le nom {file}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/tutor.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Try another</source>
   <translation>En essayer une autre</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/tutor.py" />
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Next: {lesson}</source>
   <translation>Ensuite : {lesson}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/grid.py" />
   <source>Square {square}, row {row}, column {column}</source>
   <translation>Case {square}, ligne {row}, colonne {column}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/grid.py" />
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>empty</source>
   <translation>vide</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/grid.py" />
   <location filename="../../mastermind_qt/ui/board/board.py" />
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Board</source>
   <translation>Plateau</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Play against</source>
   <translation>Jouer contre</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Your side</source>
   <translation>Ton signe</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Who starts the next game</source>
   <translation>Qui commence la prochaine partie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Series</source>
   <translation>Série</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Reset the scores</source>
   <translation>Remettre les scores à zéro</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>The board will be cleared, and the scores set to zero.</source>
   <translation>Le plateau sera vidé et les scores remis à zéro.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Start afresh?</source>
   <translation>Repartir de zéro ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Start afresh</source>
   <translation>Repartir de zéro</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/page.py" />
   <source>Play</source>
   <translation>Jouer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/page.py" />
   <source>Restart</source>
   <translation>Recommencer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/page.py" />
   <source>Ties</source>
   <translation>Nuls</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/page.py" />
   <source>Press Play first.</source>
   <translation>Appuie d’abord sur Jouer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>A friend</source>
   <translation>Une autre personne</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Computer: random</source>
   <translation>Ordinateur : au hasard</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Computer: beatable</source>
   <translation>Ordinateur : battable</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Computer: perfect</source>
   <translation>Ordinateur : parfait</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Always X</source>
   <translation>Toujours X</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Take turns</source>
   <translation>Chacun son tour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>The loser</source>
   <translation>Le perdant</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Coin toss</source>
   <translation>Pile ou face</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Best of {n}</source>
   <extracomment>For one: Best of {n}</extracomment>
   <translation>
    <numerusform>Au meilleur des {n}</numerusform>
    <numerusform>Au meilleur des {n}</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>No series</source>
   <translation>Pas de série</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Tic-tac-toe</source>
   <translation>Morpion</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Three in a line wins.</source>
   <translation>Aligne trois signes pour gagner.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Press Play to start.</source>
   <translation>Appuie sur Jouer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>{side} is thinking…</source>
   <translation>{side} réfléchit…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>{side} to play</source>
   <translation>À {side} de jouer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Your turn: you are {side}</source>
   <translation>À toi : tu as les {side}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>{side} wins, and takes the series {high} to {low}!</source>
   <translation>{side} gagne et remporte la série {high} à {low} !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>{side} wins!</source>
   <translation>{side} gagne !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>It is a tie.</source>
   <translation>Match nul.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Peg {peg}, {piece}</source>
   <translation>Pion {peg}, {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Give each peg its mark: press it to change the mark.</source>
   <translation>Donne sa marque à chaque pion : appuie dessus pour la changer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Done</source>
   <translation>Terminé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Row {row} was marked {given}.</source>
   <translation>La rangée {row} a été marquée ainsi : {given}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>It should be {right}.</source>
   <translation>Il fallait : {right}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Correct the marks</source>
   <translation>Corriger les marques</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Each row will be checked against your code.</source>
   <translation>Chaque rangée sera comparée à ton code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>To correct a row, press its marks on the board.</source>
   <translation>Pour corriger une rangée, appuie sur ses marques.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Keep my code secret</source>
   <translation>Garder mon code secret</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Enter my code</source>
   <translation>Saisir mon code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/offers.py" />
   <source>New here? Learn in two minutes</source>
   <translation>Tu débutes ? Apprends en deux minutes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/offers.py" />
   <location filename="../../mastermind_qt/ui/table/claims.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>No, thanks</source>
   <translation>Non, merci</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/offers.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Shall each press fill the next hole?</source>
   <translation>Chaque appui doit-il remplir le trou suivant ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/offers.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Yes, please</source>
   <translation>Oui, volontiers</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>Game {game} of {games}</source>
   <translation>Partie {game} sur {games}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>codemaker</source>
   <translation>cache</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>codebreaker</source>
   <translation>cherche</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>The code is covered. Swap seats, or send it to a friend.</source>
   <translation>Le code est caché. Laisse ta place, ou envoie-le à quelqu’un.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>Copy game ID</source>
   <translation>Copier l’identifiant</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <location filename="../../mastermind_qt/ui/board/status.py" />
   <source>The computer is waiting.</source>
   <translation>L’ordinateur attend.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>Go on</source>
   <translation>Reprendre</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>The computer is thinking…</source>
   <translation>L’ordinateur réfléchit…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/rules.py" />
   <source>Each peg of a full row earns a mark, or else a cross:</source>
   <translation>Chaque pion d’une rangée pleine obtient une marque, ou sinon une croix :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/rules.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Say that the code is</source>
   <translation>Supposons que le code soit</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/rules.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Then this guess gets</source>
   <translation>Alors cet essai reçoit</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <source>Remove row {row}</source>
   <translation>Retirer la rangée {row}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <source>Type the number, or use the up and down keys.</source>
   <translation>Tape le nombre, ou utilise les flèches haut et bas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <location filename="../../mastermind_qt/ui/widgets/fields.py" />
   <source>{name}: fewer</source>
   <translation>{name} : moins</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <location filename="../../mastermind_qt/ui/widgets/fields.py" />
   <source>{name}: more</source>
   <translation>{name} : plus</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/focus.py" />
   <source>The notebook is closed.</source>
   <translation>Le carnet est fermé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/play_area.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Now press a hole, to put it there.</source>
   <translation>Appuie maintenant sur un trou pour l'y mettre.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/result.py" />
   <source>Show the reasoning</source>
   <translation>Voir le raisonnement</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/result.py" />
   <location filename="../../mastermind_qt/ui/dialog.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Close</source>
   <translation>Fermer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/result.py" />
   <source>Copy result</source>
   <translation>Copier le résultat</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <source>pinned</source>
   <translation>épinglé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <source>{guess}. Press Enter to correct the marks.</source>
   <translation>{guess}. Appuie sur Entrée pour corriger les marques.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <source>{guess}. Press Enter to change it, or Delete to remove it.</source>
   <translation>{guess}. Appuie sur Entrée pour la modifier, ou sur Suppr pour la retirer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <location filename="../../mastermind_qt/ui/table/codemaker.py" />
   <source>The code</source>
   <translation>Le code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Your code</source>
   <translation>Ton code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <source>Row {row} of {rows}</source>
   <translation>Rangée {row} sur {rows}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/selector.py" />
   <source>crossed out</source>
   <translation>barré</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/selector.py" />
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Selector</source>
   <translation>Sélecteur</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/status.py" />
   <source>Notes</source>
   <translation>Notes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/status.py" />
   <source>Result</source>
   <translation>Résultat</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <source>Hide the count</source>
   <translation>Masquer le décompte</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <source>codes are still possible</source>
   <extracomment>For one: code is still possible</extracomment>
   <translation>
    <numerusform>code reste possible</numerusform>
    <numerusform>codes restent possibles</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <source>How many codes are left</source>
   <translation>Nombre de codes restants</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <source>Back to the review</source>
   <translation>Retour à l’analyse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <source>Practice: each row is graded as soon as you check it.</source>
   <translation>Entraînement : chaque rangée est notée dès que tu la vérifies.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <location filename="../../mastermind_qt/ui/coach/pictures.py" />
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <location filename="../../mastermind_qt/words/narration.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <location filename="../../mastermind_qt/words/solve.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Row {row}: {feedback}</source>
   <translation>Rangée {row} : {feedback}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <source>Better</source>
   <translation>Mieux</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>Try row {row} again</source>
   <translation>Réessayer la rangée {row}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <source>Close the hint</source>
   <translation>Fermer l’indice</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <source>Rub it out</source>
   <translation>L’effacer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <source>Note it</source>
   <translation>Le noter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <location filename="../../mastermind_qt/ui/coach/step_view.py" />
   <source>Next step</source>
   <translation>Étape suivante</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Best guess</source>
   <translation>Meilleur essai</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Show me</source>
   <translation>Montre-moi</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/lesson_link.py" />
   <source>Lesson {number}</source>
   <translation>Leçon {number}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>Press once to rule out, and again for certain.</source>
   <translation>Appuie une fois pour exclure, et encore pour « sûr ».</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>Notebook</source>
   <translation>Carnet</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>Clear the notebook</source>
   <translation>Effacer le carnet</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>The notebook is empty.</source>
   <translation>Le carnet est vide.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Note what each row says by itself</source>
   <translation>Noter ce que chaque rangée dit à elle seule</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Check my notes</source>
   <translation>Vérifier mes notes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>Fill in what is certain</source>
   <translation>Noter ce qui est sûr</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>Peg {peg}</source>
   <translation>Pion {peg}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>How many</source>
   <translation>Combien</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/step_view.py" />
   <source>Previous step</source>
   <translation>Étape précédente</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/step_view.py" />
   <source>Step {step} of {steps}: {name}</source>
   <translation>Étape {step} sur {steps} : {name}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Clear the rows?</source>
   <translation>Effacer les rangées ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Start a new game?</source>
   <translation>Commencer une nouvelle partie ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/menus.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>New game</source>
   <translation>Nouvelle partie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Give up?</source>
   <translation>Abandonner ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Give up</source>
   <translation>Abandonner</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>This is the code of a game which you have not finished. If you play it here, that game will not count towards a streak or a record.</source>
   <translation>C’est le code d’une partie que tu n’as pas finie. Si tu le joues ici, cette partie ne comptera ni pour une série ni pour un record.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Open the shared game?</source>
   <translation>Ouvrir la partie partagée ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Open</source>
   <translation>Ouvrir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Nobody can play at it until you open it again. Its link and its games are kept.</source>
   <translation>Personne ne pourra y jouer avant que tu la rouvres. Son lien et ses parties sont gardés.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Close the table?</source>
   <translation>Fermer la table ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Close the table</source>
   <translation>Fermer la table</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>None is waiting. When a row in one of your games loses ground, its position comes here for you to try again.</source>
   <translation>Aucune n’attend. Quand une rangée de tes parties perd du terrain, sa position revient ici pour que tu réessaies.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Open in Solve?</source>
   <translation>Ouvrir dans Résoudre ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>The puzzle is copied, ready to paste into a message.</source>
   <translation>L’énigme est copiée, prête à coller dans un message.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Copied. The game ID is {id}.</source>
   <translation>Copié. L’identifiant est {id}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>The result is copied, ready to paste.</source>
   <translation>Le résultat est copié, prêt à coller.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>With a hint, today's code will not count towards your streak.</source>
   <translation>Avec un indice, le code du jour ne comptera pas pour ta série.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>With a hint, today's puzzle will not count towards your streak.</source>
   <translation>Avec un indice, l’énigme du jour ne comptera pas pour ta série.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Take a hint?</source>
   <translation>Prendre un indice ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Take the hint</source>
   <translation>Prendre l’indice</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Others are playing this code at the table. It shows once they have finished, or have made no move for two minutes.</source>
   <translation>D’autres jouent ce code à la table. Il sera visible quand ils auront fini, ou n’auront pas joué depuis deux minutes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>The table stopped before this round was decided. Open it again, under Tablet or phone. The code shows once the others have finished, or have made no move for two minutes.</source>
   <translation>La table s’est arrêtée avant la fin de cette manche. Rouvre-la dans « Tablette ou téléphone ». Le code sera visible quand les autres auront fini, ou n’auront pas joué depuis deux minutes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>The round is still open</source>
   <translation>La manche est encore en cours</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/dialog.py" />
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Cancel</source>
   <translation>Annuler</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/file_chooser.py" />
   <source>There is already a file called {file}.</source>
   <translation>Il existe déjà un fichier nommé {file}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/file_chooser.py" />
   <source>Replace the file?</source>
   <translation>Remplacer le fichier ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/file_chooser.py" />
   <source>Replace</source>
   <translation>Remplacer</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>With blanks, a board has at most {n} colours.</source>
   <extracomment>For one: With blanks, a board has at most {n} colour.</extracomment>
   <translation>
    <numerusform>Avec des vides, un plateau a au plus {n} couleur.</numerusform>
    <numerusform>Avec des vides, un plateau a au plus {n} couleurs.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>{pegs} pegs cannot all differ with only {n} colours. Add colours, or let them repeat.</source>
   <extracomment>For one: {pegs} pegs cannot all differ with only {n} colour. Add colours, or let them repeat.</extracomment>
   <translation>
    <numerusform>{pegs} pions ne peuvent pas tous différer avec seulement {n} couleur. Ajoute des couleurs, ou autorise les doubles.</numerusform>
    <numerusform>{pegs} pions ne peuvent pas tous différer avec seulement {n} couleurs. Ajoute des couleurs, ou autorise les doubles.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>If guesses cannot repeat a colour, the code must not either, or it could never be guessed.</source>
   <translation>Si les essais ne peuvent pas répéter une couleur, le code non plus, sinon il serait introuvable.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Pegs</source>
   <translation>Pions</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Colours</source>
   <translation>Couleurs</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Rows</source>
   <translation>Rangées</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>No repeats in the code</source>
   <translation>Pas de doublon dans le code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>No repeats in a guess</source>
   <translation>Pas de doublon dans un essai</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Holes may be left blank</source>
   <translation>Des trous peuvent rester vides</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Each guess must fit the rows so far</source>
   <translation>Chaque essai doit s'accorder avec les rangées précédentes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Digits</source>
   <translation>Chiffres</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/words/games.py" />
   <source>level {level}</source>
   <translation>niveau {level}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/players.py" />
   <source>not finished</source>
   <translation>non terminé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/players.py" />
   <source>not played</source>
   <translation>non joué</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Not solved</source>
   <translation>Non résolue</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Not cracked</source>
   <translation>Non trouvé</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Cracked in {n} rows</source>
   <extracomment>For one: Cracked in {n} row</extracomment>
   <translation>
    <numerusform>Trouvé en {n} rangée</numerusform>
    <numerusform>Trouvé en {n} rangées</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Solved</source>
   <translation>Résolue</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Streak</source>
   <translation>Série</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Best streak</source>
   <translation>Meilleure série</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Daily code and puzzle</source>
   <translation>Code et énigme du jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>One of each a day, the same for everyone.</source>
   <translation>Chaque jour, les mêmes pour tous.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>Past days</source>
   <translation>Jours passés</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Play today's code</source>
   <translation>Jouer le code du jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Continue today's code</source>
   <translation>Reprendre le code du jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>See today's game</source>
   <translation>Voir la partie du jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Play today's puzzle</source>
   <translation>Jouer l’énigme du jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Continue today's puzzle</source>
   <translation>Reprendre l’énigme du jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>See today's puzzle</source>
   <translation>Voir l’énigme du jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Previous month</source>
   <translation>Mois précédent</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Next month</source>
   <translation>Mois suivant</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>Your streak, and the days that you missed.</source>
   <translation>Ta série, et les jours que tu as manqués.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Everyone has their own games and settings.</source>
   <translation>Chacun a ses parties et ses réglages.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>Some of them are hiding. Can you find them?</source>
   <translation>Certains se cachent. Vas-tu les trouver ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>Robot Finder</source>
   <translation>Cherche-robots</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>Solved for today.</source>
   <translation>Réussi pour aujourd’hui.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>Played for today.</source>
   <translation>Joué pour aujourd’hui.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>set aside</source>
   <translation>mise de côté</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>Lessons</source>
   <translation>Leçons</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <location filename="../../mastermind_qt/ui/records/history_list.py" />
   <source>History</source>
   <translation>Historique</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Statistics</source>
   <translation>Statistiques</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Settings</source>
   <translation>Réglages</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <location filename="../../mastermind_qt/ui/workspace.py" />
   <source>Games</source>
   <translation>Jeux</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <source>Each game waits for you until you come back.</source>
   <translation>Chaque partie attend ton retour.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/games/picture_cards.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Continue</source>
   <translation>Continuer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/people_form.py" />
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Player {number}</source>
   <translation>Joueur {number}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/people_form.py" />
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Name</source>
   <translation>Nom</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/people_form.py" />
   <source>Someone else</source>
   <translation>Quelqu’un d’autre</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>at home</source>
   <translation>à la maison</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>still hiding</source>
   <translation>encore caché</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>A thunderclap shook the robots' house, and some of them ran to hide in a line behind the question marks. Who is there, and in what order? Drag robots from their home into a row, and the marks tell you how close you are. Be gentle: they scare easily!</source>
   <translation>Un coup de tonnerre a secoué la maison des robots, et certains ont couru se cacher en file derrière les points d’interrogation. Qui est là, et dans quel ordre ? Fais glisser des robots de leur maison vers une rangée, et les marques te diront si tu chauffes. Doucement : ils ont vite peur !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>At home: {found} of {all}.</source>
   <translation>À la maison : {found} sur {all}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Start</source>
   <translation>Commencer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Number of games</source>
   <translation>Nombre de parties</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Name of player {number}</source>
   <translation>Nom du joueur {number}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Your name</source>
   <translation>Ton nom</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Codemaker</source>
   <translation>Qui cache</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Codebreaker</source>
   <translation>Qui cherche</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Set it, and watch</source>
   <translation>Le poser et regarder</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Keep it in my head</source>
   <translation>Le garder en tête</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Strength</source>
   <translation>Niveau</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>{n} possible codes</source>
   <extracomment>For one: {n} possible code</extracomment>
   <translation>
    <numerusform>{n} code possible</numerusform>
    <numerusform>{n} codes possibles</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/players.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{n} rows</source>
   <extracomment>For one: {n} row</extracomment>
   <translation>
    <numerusform>{n} rangée</numerusform>
    <numerusform>{n} rangées</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>Type or paste a game ID first.</source>
   <translation>Tape ou colle d’abord un identifiant.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>That text is too long: the limit is {n} characters.</source>
   <extracomment>For one: That text is too long: the limit is {n} character.</extracomment>
   <translation>
    <numerusform>Ce texte est trop long : la limite est de {n} caractère.</numerusform>
    <numerusform>Ce texte est trop long : la limite est de {n} caractères.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>There is no game ID in that text.</source>
   <translation>Ce texte ne contient aucun identifiant de partie.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>That text holds more than one game ID. Keep just one.</source>
   <translation>Ce texte contient plusieurs identifiants. N’en garde qu’un.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>A game ID has {n} characters, but this has {found}.</source>
   <extracomment>For one: A game ID has {n} character, but this has {found}.</extracomment>
   <translation>
    <numerusform>Un identifiant a {n} caractère, mais celui-ci en a {found}.</numerusform>
    <numerusform>Un identifiant a {n} caractères, mais celui-ci en a {found}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>A game ID never holds the character {found}.</source>
   <translation>Un identifiant ne contient jamais le caractère {found}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>One of the characters is mistyped. Compare it with the original.</source>
   <translation>Un caractère est mal tapé. Compare avec l’original.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>That game ID needs a newer version of this game.</source>
   <translation>Cet identifiant demande une version plus récente du jeu.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>Open shared game</source>
   <translation>Ouvrir une partie partagée</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>Paste the game ID, or the whole message.</source>
   <translation>Colle l’identifiant, ou le message entier.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>Game ID</source>
   <translation>Identifiant de partie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Place that piece, and move on</source>
   <translation>Poser cette pièce et avancer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Move along the row</source>
   <translation>Se déplacer dans la rangée</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Read the played rows</source>
   <translation>Lire les rangées jouées</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Place the selected piece</source>
   <translation>Poser la pièce choisie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Remove a peg</source>
   <translation>Retirer un pion</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Check the row</source>
   <translation>Vérifier la rangée</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>In Solve, remove the played row that is chosen; Enter changes it</source>
   <translation>Dans Résoudre, retirer la rangée choisie ; Entrée la modifie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Pin a peg, so that it carries into the next row</source>
   <translation>Épingler un pion pour le garder à la rangée suivante</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Cross out the selected piece</source>
   <translation>Barrer la pièce choisie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Close a card, or go back</source>
   <translation>Fermer une carte ou revenir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Keys</source>
   <translation>Touches</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>A code-breaking game with no accounts and no telemetry. It uses no network but a table that you open.</source>
   <translation>Un jeu de décodage sans compte ni télémétrie. Il n’utilise le réseau que pour une table que tu ouvres.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>It is free software under the MIT licence. It uses Qt {qt} and PySide6 under the LGPL, version 3, NumPy, websockets and qrcode under BSD licences, and regex under the Apache licence.</source>
   <translation>C’est un logiciel libre sous licence MIT. Il utilise Qt {qt} et PySide6 sous licence LGPL, version 3, NumPy, websockets et qrcode sous licences BSD, et regex sous licence Apache.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>This game is not affiliated with the owner of the Mastermind trademark.</source>
   <translation>Ce jeu n’est pas affilié au titulaire de la marque Mastermind.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>The log could not be written.</source>
   <translation>Le journal n’a pas pu être écrit.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>You can go on playing.</source>
   <translation>Tu peux continuer à jouer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/accuracy.py" />
   <source>Grading…</source>
   <translation>Évaluation…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/ladder.py" />
   <source>Choose a level</source>
   <translation>Choisis un niveau</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Back to my game</source>
   <translation>Retour à ma partie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>{part} of {parts}</source>
   <translation>{part} sur {parts}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Now you try</source>
   <translation>À toi</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Finish</source>
   <translation>Terminer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Next</source>
   <translation>Suivant</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Next lesson</source>
   <translation>Leçon suivante</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>All lessons</source>
   <translation>Toutes les leçons</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>{done} of {all} done. Take them in any order.</source>
   <translation>{done} sur {all} terminées. Suis-les dans l’ordre que tu veux.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>First steps</source>
   <translation>Premiers pas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>Guessing and reasoning</source>
   <translation>Essayer et raisonner</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>Going deeper</source>
   <translation>Aller plus loin</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>You are here</source>
   <translation>Tu es ici</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>That was the last of them for now.</source>
   <translation>C’était la dernière pour le moment.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>What you learned</source>
   <translation>Ce que tu as appris</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>That was the last lesson. Now try the puzzles.</source>
   <translation>C’était la dernière leçon. Essaie maintenant les énigmes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Another code is waiting, whenever you like.</source>
   <translation>Un autre code t’attend, quand tu veux.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>This row cannot win. Change it, or press the tick again to play it anyway.</source>
   <translation>Cette rangée ne peut pas gagner. Change-la, ou appuie encore sur la coche pour la jouer quand même.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Now play a row that could be the code.</source>
   <translation>Joue maintenant une rangée qui pourrait être le code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>You once played this here:</source>
   <translation>Tu as un jour joué ceci ici :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your pegs give every row its number of marks.</source>
   <translation>Tes pions donnent à chaque rangée son nombre de marques.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Check it, and see.</source>
   <translation>Vérifie-la, et tu verras.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Here is one answer.</source>
   <translation>Voici une réponse.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Your note is true. Here is all that this lesson’s idea finds:</source>
   <translation>Ta note est juste. Voici tout ce que donne l’idée de cette leçon :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Your row</source>
   <translation>Ta rangée</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Game</source>
   <translation>&amp;Jeu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Play</source>
   <translation>&amp;Partie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;View</source>
   <translation>A&amp;ffichage</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Help</source>
   <translation>&amp;Aide</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;New game</source>
   <translation>&amp;Nouvelle partie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Give &amp;up</source>
   <translation>&amp;Abandonner</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Games</source>
   <translation>&amp;Jeux</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Daily code and puzzle</source>
   <translation>Code et énigme &amp;du jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Open shared game…</source>
   <translation>&amp;Ouvrir une partie partagée…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Tablet or phone</source>
   <translation>&amp;Tablette ou téléphone</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Back to the ta&amp;ble</source>
   <translation>Retour à la ta&amp;ble</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Table</source>
   <translation>Table</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>S&amp;wap roles</source>
   <translation>Échanger les &amp;rôles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>C&amp;lose the table</source>
   <translation>&amp;Fermer la table</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Copy game &amp;ID</source>
   <translation>Copier l’&amp;identifiant</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Copy result</source>
   <translation>&amp;Copier le résultat</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Op&amp;en in Solve</source>
   <translation>Ouvrir dans Résou&amp;dre</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Change &amp;player</source>
   <translation>Chan&amp;ger de joueur</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Add a player…</source>
   <translation>Ajo&amp;uter un joueur…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Removed players</source>
   <translation>Joueur&amp;s retirés</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Print to PD&amp;F…</source>
   <translation>Imprimer en &amp;PDF…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Settings</source>
   <translation>&amp;Réglages</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Quit</source>
   <translation>&amp;Quitter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Undo</source>
   <translation>&amp;Annuler</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Re&amp;do</source>
   <translation>Ré&amp;tablir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Cop&amp;y the rows</source>
   <translation>Co&amp;pier les rangées</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Pa&amp;ste rows</source>
   <translation>Co&amp;ller des rangées</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Copy the previous row</source>
   <translation>&amp;Copier la rangée précédente</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Notes</source>
   <translation>&amp;Notes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Hint</source>
   <translation>&amp;Indice</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Hint</source>
   <translation>Indice</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Best &amp;guess</source>
   <translation>&amp;Meilleur essai</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Write the hint in the notebook</source>
   <translation>Écrire l’indice dans le carne&amp;t</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Put the hint in the row</source>
   <translation>&amp;Mettre l’indice dans la rangée</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Review</source>
   <translation>&amp;Analyse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;History</source>
   <translation>&amp;Historique</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Statistics</source>
   <translation>&amp;Statistiques</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Count the possible codes</source>
   <translation>&amp;Compter les codes possibles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Mute</source>
   <translation>&amp;Muet</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Larger text</source>
   <translation>&amp;Agrandir le texte</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Sm&amp;aller text</source>
   <translation>&amp;Réduire le texte</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Usual text size</source>
   <translation>Texte de taille &amp;normale</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Full screen</source>
   <translation>&amp;Plein écran</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Rules</source>
   <translation>&amp;Règles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Hide rules</source>
   <translation>Masquer les règles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Show rules</source>
   <translation>Voir les règles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Your &amp;first game</source>
   <translation>Ta pr&amp;emière partie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Lessons</source>
   <translation>&amp;Leçons</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Keys</source>
   <translation>&amp;Touches</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;About</source>
   <translation>À &amp;propos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>The notebook is up to date.</source>
   <translation>Le carnet est à jour.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Sound is off.</source>
   <translation>Le son est coupé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Sound is on.</source>
   <translation>Le son est activé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/notice.py" />
   <source>Dismiss</source>
   <translation>Ignorer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>The answers and the guesses stay hidden until you have played.</source>
   <translation>Les solutions et les essais restent cachés tant que tu n’as pas joué.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Today's code and puzzle</source>
   <translation>Le code et l’énigme du jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Today's code</source>
   <translation>Le code du jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Today's puzzle</source>
   <translation>L’énigme du jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Code: {news}</source>
   <translation>Code : {news}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Puzzle: {news}</source>
   <translation>Énigme : {news}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Players</source>
   <translation>Joueurs</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Removed</source>
   <translation>Retirés</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>To remove a player, first choose one who is not a child.</source>
   <translation>Pour retirer un joueur, choisis d’abord un joueur qui n’est pas un enfant.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Change</source>
   <translation>Modifier</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Remove</source>
   <translation>Retirer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>A child</source>
   <translation>Un enfant</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Can be brought back until {day}.</source>
   <translation>Peut être rétabli jusqu’au {day}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Bring back</source>
   <translation>Rétablir</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Their {n} finished games go too, with their lessons and settings.</source>
   <extracomment>For one: Their {n} finished game goes too, with their lessons and settings.</extracomment>
   <translation>
    <numerusform>{n} partie finie part aussi, avec ses leçons et ses réglages.</numerusform>
    <numerusform>Ses {n} parties finies partent aussi, avec ses leçons et ses réglages.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>You can bring them back on this page for {n} days.</source>
   <extracomment>For one: You can bring them back on this page for {n} day.</extracomment>
   <translation>
    <numerusform>Tu peux l’annuler sur cette page pendant {n} jour.</numerusform>
    <numerusform>Tu peux l’annuler sur cette page pendant {n} jours.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Remove {name}?</source>
   <translation>Retirer {name} ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>{name} is back.</source>
   <translation>{name} est de retour.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Someone else had their name or robot, so they have another.</source>
   <translation>Quelqu’un d’autre avait son nom ou son robot : il y en a donc un autre.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>The games so far stay yours.</source>
   <translation>Les parties jouées jusqu’ici restent les tiennes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>And who are you?</source>
   <translation>Et toi, qui es-tu ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>They get their own games, history and settings.</source>
   <translation>Avec ses propres parties, son historique et ses réglages.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Add</source>
   <translation>Ajouter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Change a player</source>
   <translation>Modifier un joueur</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>The game opens on the children's games, with one-tap filling.</source>
   <translation>Le jeu s’ouvre sur les jeux pour enfants, et un appui remplit le trou suivant.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Robot</source>
   <translation>Robot</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Another player has that name. Choose a different one.</source>
   <translation>Un autre joueur a déjà ce nom. Choisis-en un autre.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>A player of that name was removed. Bring them back with their games from the Game menu, or choose another name.</source>
   <translation>Un joueur de ce nom a été retiré. Rétablis-le avec ses parties depuis le menu Jeu, ou choisis un autre nom.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Who's playing?</source>
   <translation>Qui joue ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Just visiting</source>
   <translation>Juste de passage</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Play without touching anyone's games.</source>
   <translation>Joue sans toucher aux parties de personne.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Change or remove</source>
   <translation>Modifier ou retirer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Print</source>
   <translation>Imprimer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzles</source>
   <translation>Énigmes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Blank boards</source>
   <translation>Plateaux vierges</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>Letter</source>
   <translation>Lettre US</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>Level</source>
   <translation>Niveau</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>What to print</source>
   <translation>Quoi imprimer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>Paper</source>
   <translation>Papier</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>Save PDF…</source>
   <translation>Créer le PDF…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Level {level} of {levels}</source>
   <translation>Niveau {level} sur {levels}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>Answers</source>
   <translation>Solutions</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>Puzzle {number}</source>
   <translation>Énigme {number}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>Fold here</source>
   <translation>Plie ici</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>Your answer</source>
   <translation>Ta réponse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>If the code were</source>
   <translation>Si le code était</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>this guess would earn</source>
   <translation>cet essai obtiendrait</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Nothing was saved</source>
   <translation>Rien n’a été enregistré</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Save elsewhere…</source>
   <translation>Enregistrer ailleurs…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>{file} is in the folder {folder}</source>
   <translation>{file} est dans le dossier {folder}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>No program could open it</source>
   <translation>Aucun programme n’a pu ouvrir le fichier</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Saved</source>
   <translation>Enregistré</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Open it to print it on paper.</source>
   <translation>Ouvre le fichier pour l’imprimer sur papier.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Save a copy</source>
   <translation>Enregistrer une copie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Saved games</source>
   <translation>Parties enregistrées</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Save the history as CSV</source>
   <translation>Enregistrer l’historique en CSV</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Spreadsheets</source>
   <translation>Feuilles de calcul</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Bring in games</source>
   <translation>Importer des parties</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>All files</source>
   <translation>Tous les fichiers</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Nothing was cleared</source>
   <translation>Rien n’a été effacé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Clear the history</source>
   <translation>Effacer l’historique</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>All finished games, and the statistics made from them, will be removed. You can undo this for {n} days, on the History page.</source>
   <extracomment>For one: All finished games, and the statistics made from them, will be removed. You can undo this for {n} day, on the History page.</extracomment>
   <translation>
    <numerusform>Toutes les parties terminées et leurs statistiques seront supprimées. Tu peux annuler pendant {n} jour, sur la page Historique.</numerusform>
    <numerusform>Toutes les parties terminées et leurs statistiques seront supprimées. Tu peux annuler pendant {n} jours, sur la page Historique.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>The other players keep theirs.</source>
   <translation>Les autres joueurs gardent les leurs.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Clear the history?</source>
   <translation>Effacer l’historique ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Undo the clearing</source>
   <translation>Annuler l’effacement</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Your latest play is not saved</source>
   <translation>Tes derniers coups ne sont pas enregistrés</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>If you quit now, it will be lost. Save a copy to another disk, and bring it in later.</source>
   <translation>Si tu quittes maintenant, ils seront perdus. Enregistre une copie sur un autre disque, et importe-la plus tard.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Save a copy…</source>
   <translation>Enregistrer une copie…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Quit anyway</source>
   <translation>Quitter quand même</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>No games yet</source>
   <translation>Pas encore de partie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Each game that you finish is kept here, to open and review.</source>
   <translation>Chaque partie terminée est gardée ici, à rouvrir et à analyser.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Your games</source>
   <translation>Tes parties</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Bring in games…</source>
   <translation>Importer des parties…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Save as CSV…</source>
   <translation>Enregistrer en CSV…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Backups are made for you. To move to another computer, save a copy here and bring it in there.</source>
   <translation>Les sauvegardes se font toutes seules. Pour changer d’ordinateur, enregistre une copie ici et importe-la là-bas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>The history was cleared on {when}.</source>
   <translation>L’historique a été effacé le {when}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>{n} games were removed lately.</source>
   <extracomment>For one: {n} game was removed lately.</extracomment>
   <translation>
    <numerusform>{n} partie a été retirée récemment.</numerusform>
    <numerusform>{n} parties ont été retirées récemment.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Put back the last one</source>
   <translation>Remettre la dernière</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history_list.py" />
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Move or remove</source>
   <translation>Déplacer ou retirer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history_model.py" />
   <source>This game's record is damaged.</source>
   <translation>L’enregistrement de cette partie est endommagé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Undo</source>
   <translation>Annuler</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Remove the game?</source>
   <translation>Retirer la partie ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Move to {name}</source>
   <translation>Donner à {name}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Move it to:</source>
   <translation>La donner à :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Statistics and streaks will follow. You can undo it.</source>
   <translation>Les statistiques et les séries suivront. Tu pourras l’annuler.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Remove the game</source>
   <translation>Retirer la partie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>The game is back.</source>
   <translation>La partie est de retour.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>The game stays where it is</source>
   <translation>La partie reste où elle est</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/skill.py" />
   <source>Your skill</source>
   <translation>Ton niveau</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/skill.py" />
   <source>Trend: {figures}.</source>
   <translation>Tendance : {figures}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/skill.py" />
   <source>No slips in these games.</source>
   <translation>Aucun faux pas dans ces parties.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/skill.py" />
   <source>Your commonest slip</source>
   <translation>Ton faux pas le plus fréquent</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>The computer's results against your codes.</source>
   <translation>Les résultats de l’ordinateur contre tes codes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>From games played without hints.</source>
   <translation>D’après les parties jouées sans indice.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Game</source>
   <translation>Jeu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>No records yet</source>
   <translation>Pas encore de record</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Your first game is waiting</source>
   <translation>Ta première partie t’attend</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Finish one without hints, and your wins, streaks and best time will show here.</source>
   <translation>Termine une partie sans indice, et tes victoires, tes séries et ton meilleur temps s’afficheront ici.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>{share}%</source>
   <translation>{share} %</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Won</source>
   <translation>Gagnées</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Average rows</source>
   <translation>Rangées en moyenne</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Best time</source>
   <translation>Meilleur temps</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Your level, puzzle by puzzle</source>
   <translation>Ton niveau, énigme après énigme</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Wins by rows needed</source>
   <translation>Victoires par nombre de rangées</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{n} wins</source>
   <extracomment>For one: {n} win</extracomment>
   <translation>
    <numerusform>{n} victoire</numerusform>
    <numerusform>{n} victoires</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Rows needed, from first win to latest</source>
   <translation>Rangées utilisées, de la première victoire à la dernière</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Matches: {won} won, {tied} tied, {lost} lost.</source>
   <translation>Duels gagnés : {won} ; nuls : {tied} ; perdus : {lost}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} games with hints</source>
   <extracomment>For one: {n} game with hints</extracomment>
   <translation>
    <numerusform>{n} partie avec indices</numerusform>
    <numerusform>{n} parties avec indices</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} replays</source>
   <extracomment>For one: {n} replay</extracomment>
   <translation>
    <numerusform>{n} code déjà vu</numerusform>
    <numerusform>{n} codes déjà vus</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} friends' codes</source>
   <extracomment>For one: {n} friend's code</extracomment>
   <translation>
    <numerusform>{n} code d’un proche</numerusform>
    <numerusform>{n} codes de proches</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} played after their day</source>
   <extracomment>For one: {n} played after its day</extracomment>
   <translation>
    <numerusform>{n} jouée après son jour</numerusform>
    <numerusform>{n} jouées après leur jour</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} games at a table</source>
   <extracomment>For one: {n} game at a table</extracomment>
   <translation>
    <numerusform>{n} partie à une table</numerusform>
    <numerusform>{n} parties à une table</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Kept apart from these figures: {games}.</source>
   <translation>Hors de ces chiffres : {games}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>Whose games are these?</source>
   <translation>À qui sont ces parties ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>A new player</source>
   <translation>Un nouveau joueur</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>Mine</source>
   <translation>À moi</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>Leave them out</source>
   <translation>Les laisser de côté</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>question {number} of {total}</source>
   <translation>question {number} sur {total}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>That file has the games of {name}, who is not known here.</source>
   <translation>Ce fichier contient les parties de {name}, qu’on ne connaît pas ici.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>That file has games with no player's name on them.</source>
   <translation>Ce fichier contient des parties sans nom de joueur.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/child_page.py" />
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>Review</source>
   <translation>Analyse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/child_page.py" />
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>Which pegs earned the marks</source>
   <translation>Quels pions ont valu les marques</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>How the answers split the codes</source>
   <translation>Comment les réponses répartissent les codes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>This guess</source>
   <translation>Cet essai</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>Nothing could be worked out yet.</source>
   <translation>On ne pouvait encore rien déduire.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>The clues</source>
   <translation>Les rangées données</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>It fits every row.</source>
   <translation>Elle s’accorde avec toutes les rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>The way to the code</source>
   <translation>Le chemin vers le code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <location filename="../../mastermind_qt/ui/wait.py" />
   <location filename="../../mastermind_qt/ui/widgets/job_bar.py" />
   <source>Progress</source>
   <translation>Progression</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>Rows lost: how many more rows a guess needs than the best one, on average over all codes that were still possible. So even a winning guess can lose a little.</source>
   <translation>Perte en rangées : combien de rangées un essai demande de plus que le meilleur, en moyenne sur tous les codes encore possibles. Même un essai gagnant peut donc perdre un peu.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>A guess that makes a win less likely counts as losing rows too.</source>
   <translation>Un essai qui rend la victoire moins probable compte aussi comme une perte de rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>What could be known before row {row}</source>
   <translation>Ce qu’on pouvait savoir avant la rangée {row}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <location filename="../../mastermind_qt/ui/wait.py" />
   <location filename="../../mastermind_qt/ui/widgets/job_bar.py" />
   <source>Stop</source>
   <translation>Arrêter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <source>The coach's guess</source>
   <translation>Essai du coach</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <source>Cracked</source>
   <translation>Trouvé</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <source>{n} codes left</source>
   <extracomment>For one: {n} code left</extracomment>
   <translation>
    <numerusform>{n} code restant</numerusform>
    <numerusform>{n} codes restants</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <source>What to take away comes once every row has been looked at.</source>
   <translation>La leçon à retenir viendra une fois toutes les rangées examinées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Better: {guess}</source>
   <translation>Mieux : {guess}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <source>None of your own guesses needed mending.</source>
   <translation>Aucun de tes propres essais n'était à corriger.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{loss} against best play</source>
   <translation>{loss} face au meilleur jeu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Changes apply at once.</source>
   <translation>Les changements s’appliquent aussitôt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>System</source>
   <translation>Système</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Light</source>
   <translation>Clair</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Dark</source>
   <translation>Sombre</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>High contrast</source>
   <translation>Contraste élevé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Shapes</source>
   <translation>Formes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Numbers</source>
   <translation>Numéros</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>None</source>
   <translation>Aucun</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Black and white</source>
   <translation>Noir et blanc</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Red and black</source>
   <translation>Rouge et noir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>On</source>
   <translation>Oui</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Off</source>
   <translation>Non</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Look</source>
   <translation>Apparence</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Theme</source>
   <translation>Thème</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Text size</source>
   <translation>Taille du texte</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Marks on pegs</source>
   <translation>Signes sur les pions</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Key pegs</source>
   <translation>Marques</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Left</source>
   <translation>À gauche</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Right</source>
   <translation>À droite</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Animations</source>
   <translation>Animations</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>While playing</source>
   <translation>Pendant la partie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>One press of a colour fills the next hole</source>
   <translation>Un appui sur une couleur remplit le trou suivant</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Show the clock</source>
   <translation>Afficher le chronomètre</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Count the possible codes</source>
   <translation>Compter les codes possibles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Count them in children's games too</source>
   <translation>Les compter aussi dans les jeux pour enfants</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Warn when a guess contradicts a row (this counts as a hint)</source>
   <translation>Prévenir si un essai contredit une rangée (compte comme un indice)</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Sound</source>
   <translation>Son</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Mute</source>
   <translation>Muet</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Language</source>
   <translation>Langue</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Volume</source>
   <translation>Volume</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/skin.py" />
   <source>Text size: {size}%. Larger text needs a larger window.</source>
   <translation>Taille du texte : {size} %. Un texte plus grand demande une fenêtre plus grande.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/skin.py" />
   <source>Text size: {size}%.</source>
   <translation>Taille du texte : {size} %.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Digits, or another board…</source>
   <translation>Chiffres, ou autre plateau…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Paste</source>
   <translation>Coller</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Copy</source>
   <translation>Copier</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Print puzzles…</source>
   <translation>Imprimer des énigmes…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <source>Your set has these colours:</source>
   <translation>Ton jeu a ces couleurs :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <source>Use this board</source>
   <translation>Prendre ce plateau</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <source>Your {n} rows are not of this board, and will be cleared.</source>
   <extracomment>For one: Your row is not of this board, and will be cleared.</extracomment>
   <translation>
    <numerusform>Ta rangée ne va pas sur ce plateau, et sera effacée.</numerusform>
    <numerusform>Tes {n} rangées ne vont pas sur ce plateau, et seront effacées.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <source>A set has from 2 to 10 colours.</source>
   <translation>Un jeu a de 2 à 10 couleurs.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/clipboard.py" />
   <source>The rows are copied, ready to paste.</source>
   <translation>Les rangées sont copiées, prêtes à coller.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/clipboard.py" />
   <source>Undo brings back the old ones.</source>
   <translation>Annuler ramène les anciennes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/clipboard.py" />
   <source>First copy some rows, each written like this: {example}</source>
   <translation>Copie d’abord des rangées, écrites chacune ainsi : {example}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/clipboard.py" />
   <source>Nothing was pasted</source>
   <translation>Rien n’a été collé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Counting…</source>
   <translation>Décompte…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Any one of these changes would mend it:</source>
   <translation>Un seul de ces changements suffirait :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Give me a hint</source>
   <translation>Un indice</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Hide the answer</source>
   <translation>Cacher la réponse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Show the answer</source>
   <translation>Voir la réponse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Hide the codes</source>
   <translation>Cacher les codes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Show the codes</source>
   <translation>Voir les codes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Play it as a puzzle</source>
   <translation>Jouer comme énigme</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Send it as a puzzle</source>
   <translation>Envoyer comme énigme</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Only trying every code solves this one.</source>
   <translation>Celle-ci ne se résout qu’en essayant chaque code.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>The first {n}:</source>
   <extracomment>For one: The first one:</extracomment>
   <translation>
    <numerusform>Le premier :</numerusform>
    <numerusform>Les {n} premiers :</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/claims.py" />
   <source>Let in</source>
   <translation>Laisser entrer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/codemaker.py" />
   <source>Send: {cheer}</source>
   <translation>Envoyer : {cheer}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>QR code of the link</source>
   <translation>Code QR du lien</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>It won't connect</source>
   <translation>Ça ne se connecte pas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Point the tablet's camera here</source>
   <translation>Vise ici avec l’appareil photo de la tablette</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Copy link</source>
   <translation>Copier le lien</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Nobody has come yet. The usual causes:</source>
   <translation>Personne n’est encore arrivé. Les causes habituelles :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Both must be on the same Wi-Fi.</source>
   <translation>Les deux doivent être sur le même Wi-Fi.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>The link is copied.</source>
   <translation>Le lien est copié.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Or try another of this computer's addresses:</source>
   <translation>Ou essaie une autre adresse de cet ordinateur :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Back to the game</source>
   <translation>Retour à la partie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>New link</source>
   <translation>Nouveau lien</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Let no new guests in</source>
   <translation>Ne plus laisser entrer d’invités</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Start the tally afresh</source>
   <translation>Remettre le compte à zéro</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Start the tally afresh?</source>
   <translation>Remettre le compte à zéro ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>All go back to nought.</source>
   <translation>Tout le monde repart de zéro.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>The table is open: {link}</source>
   <translation>La table est ouverte : {link}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>The old link will stop working. Everyone must scan the new one, and you let each back in to their games.</source>
   <translation>L’ancien lien ne marchera plus. Tout le monde devra scanner le nouveau, et tu laisseras chacun retrouver ses parties.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Make a new link?</source>
   <translation>Créer un nouveau lien ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Your table is saved. It goes on with the same link, guests, games and wins.</source>
   <translation>Ta table est enregistrée. Elle reprend avec le même lien et les mêmes invités, parties et victoires.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Any tablet or phone on your Wi-Fi joins by pointing its camera at this screen. There is nothing to install, and it needs no internet.</source>
   <translation>Toute tablette ou tout téléphone sur ton Wi-Fi rejoint la table en visant cet écran. Il n’y a rien à installer, et pas besoin d’internet.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Play this instead</source>
   <translation>Jouer plutôt à ça</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Open the table</source>
   <translation>Ouvrir la table</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>How to play</source>
   <translation>Façon de jouer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>At the table</source>
   <translation>À la table</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Watch this board</source>
   <translation>Regarder ce plateau</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Let the others play</source>
   <translation>Laisser jouer les autres</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Go on without {name}</source>
   <translation>Continuer sans {name}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Play a match with {name}</source>
   <translation>Jouer un duel avec {name}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Remove {name} from the table</source>
   <translation>Retirer {name} de la table</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Change my name or robot</source>
   <translation>Changer mon nom ou mon robot</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Their games at the table will end, and their wins will leave the tally.</source>
   <translation>Ses parties à la table finiront, et ses victoires sortiront du compte.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/round.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Standings</source>
   <translation>Classement</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/widgets/summaries.py" />
   <source>Play a game</source>
   <translation>Jouer une partie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/workspace.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Back</source>
   <translation>Retour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/workspace.py" />
   <source>Change player</source>
   <translation>Changer de joueur</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} {times} times</source>
   <translation>{times} fois {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} twice</source>
   <translation>deux fois {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>one {piece}</source>
   <translation>une fois {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>another {piece}</source>
   <translation>encore {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>We know that {facts}.</source>
   <translation>On sait ceci : {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Suppose {facts}.</source>
   <translation>Hypothèse : {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>If {facts}:</source>
   <translation>Si {facts} :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>In row {row}, peg {pegs} is marked {marks}.</source>
   <translation>Dans la rangée {row}, le pion {pegs} a la marque {marks}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} earned no marks.</source>
   <translation>La rangée {row} n’a obtenu aucune marque.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} has no exact marks.</source>
   <translation>La rangée {row} n’a aucun bien placé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Every peg of row {row} earned a mark, so the code has just these pegs.</source>
   <translation>Chaque pion de la rangée {row} a obtenu une marque : le code a donc ces pions-là.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} is all {piece}, and earned {n} marks.</source>
   <extracomment>For one: Row {row} is all {piece}, and earned one mark.</extracomment>
   <translation>
    <numerusform>La rangée {row} n’a que {piece} et a obtenu {n} marque.</numerusform>
    <numerusform>La rangée {row} n’a que {piece} et a obtenu {n} marques.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} has no misplaced marks, so {piece} is exact there.</source>
   <translation>La rangée {row} n’a aucun mal placé, donc {piece} y est à sa place.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} at peg {pegs} would give row {row} a misplaced mark, and it has none.</source>
   <translation>{piece} au pion {pegs} donnerait un mal placé à la rangée {row}, qui n’en a aucun.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row}’s {piece} would earn a misplaced mark, but it has none.</source>
   <translation>{piece} serait mal placé dans la rangée {row}, qui n’a aucun mal placé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Then row {row} could not have these marks.</source>
   <translation>La rangée {row} ne pourrait alors pas avoir ces marques.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only pegs {pegs} can earn row {row}’s {n} exact marks.</source>
   <extracomment>For one: Only peg {pegs} can earn row {row}’s exact mark.</extracomment>
   <translation>
    <numerusform>Seul le pion {pegs} peut être le bien placé de la rangée {row}.</numerusform>
    <numerusform>Seuls les pions {pegs} peuvent être les {n} bien placés de la rangée {row}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Pegs {pegs} take row {row}’s {n} exact marks.</source>
   <extracomment>For one: Peg {pegs} takes row {row}’s only exact mark.</extracomment>
   <translation>
    <numerusform>Le pion {pegs} est le seul bien placé de la rangée {row}.</numerusform>
    <numerusform>Les pions {pegs} sont les {n} bien placés de la rangée {row}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} has {other} where {piece} belongs.</source>
   <translation>La rangée {row} a {other} là où va {piece}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Without {pieces}, row {row} has too few pegs for its {n} exact marks.</source>
   <extracomment>For one: Without {pieces}, row {row} has no peg for its exact mark.</extracomment>
   <translation>
    <numerusform>Sans {pieces}, la rangée {row} n’a plus de pion pour son bien placé.</numerusform>
    <numerusform>Sans {pieces}, la rangée {row} a trop peu de pions pour ses {n} bien placés.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} needs another exact peg: {facts}.</source>
   <translation>Il faut un bien placé de plus à la rangée {row} : {facts}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Pegs {pegs} would be exact in row {row}</source>
   <extracomment>For one: Peg {pegs} would be exact in row {row}</extracomment>
   <translation>
    <numerusform>Le pion {pegs} serait bien placé dans la rangée {row}</numerusform>
    <numerusform>Les pions {pegs} seraient bien placés dans la rangée {row}</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>No peg could be exact in row {row}</source>
   <translation>Aucun pion ne pourrait être bien placé dans la rangée {row}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only pegs {pegs} could be exact in row {row}</source>
   <extracomment>For one: Only peg {pegs} could be exact in row {row}</extracomment>
   <translation>
    <numerusform>Seul le pion {pegs} pourrait être bien placé dans la rangée {row}</numerusform>
    <numerusform>Seuls les pions {pegs} pourraient être bien placés dans la rangée {row}</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{would}, but it has no exact marks.</source>
   <translation>{would}, mais elle n’a aucun bien placé.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{would}, but it has {n} exact marks.</source>
   <extracomment>For one: {would}, but it has one exact mark.</extracomment>
   <translation>
    <numerusform>{would}, mais elle a {n} bien placé.</numerusform>
    <numerusform>{would}, mais elle a {n} bien placés.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row}’s {n} marks must come from {pieces}.</source>
   <extracomment>For one: Row {row}’s mark must come from {pieces}.</extracomment>
   <translation>
    <numerusform>La marque de la rangée {row} vient forcément de ceci : {pieces}.</numerusform>
    <numerusform>Les {n} marques de la rangée {row} viennent forcément de ceci : {pieces}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{pieces} take row {row}’s {n} marks.</source>
   <extracomment>For one: {pieces} takes row {row}’s only mark.</extracomment>
   <translation>
    <numerusform>{pieces} prend la seule marque de la rangée {row}.</numerusform>
    <numerusform>{pieces} prennent les {n} marques de la rangée {row}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} needs another mark: {facts}.</source>
   <translation>Il faut une marque de plus à la rangée {row} : {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Without {piece}, nothing could earn a mark in row {row}</source>
   <translation>Sans {piece}, la rangée {row} n’obtiendrait aucune marque</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Without {piece}, row {row} could earn only {n} marks</source>
   <extracomment>For one: Without {piece}, row {row} could earn only one mark</extracomment>
   <translation>
    <numerusform>Sans {piece}, la rangée {row} obtiendrait au plus {n} marque</numerusform>
    <numerusform>Sans {piece}, la rangée {row} obtiendrait au plus {n} marques</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Lacking {pieces}, row {row} could earn no mark</source>
   <translation>Comme il lui manque {pieces}, la rangée {row} n’obtiendrait aucune marque</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Lacking {pieces}, row {row} could earn only {n} marks</source>
   <extracomment>For one: Lacking {pieces}, row {row} could earn only one mark</extracomment>
   <translation>
    <numerusform>Comme il lui manque {pieces}, la rangée {row} obtiendrait au plus {n} marque</numerusform>
    <numerusform>Comme il lui manque {pieces}, la rangée {row} obtiendrait au plus {n} marques</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{pieces} would earn {n} marks in row {row}</source>
   <extracomment>For one: {pieces} would earn a mark in row {row}</extracomment>
   <translation>
    <numerusform>{pieces} obtiendrait une marque dans la rangée {row}</numerusform>
    <numerusform>{pieces} obtiendraient {n} marques dans la rangée {row}</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Nothing could earn a mark in row {row}</source>
   <translation>Rien ne pourrait obtenir de marque dans la rangée {row}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only {pieces} could earn marks in row {row}</source>
   <extracomment>For one: Only {pieces} could earn a mark in row {row}</extracomment>
   <translation>
    <numerusform>Seul {pieces} pourrait obtenir une marque dans la rangée {row}</numerusform>
    <numerusform>Seuls {pieces} pourraient obtenir des marques dans la rangée {row}</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{would}, but it earned none.</source>
   <translation>{would}, mais elle n’en a obtenu aucune.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{would}, but it earned {n}.</source>
   <extracomment>For one: {would}, but it earned one.</extracomment>
   <translation>
    <numerusform>{would}, mais elle en a obtenu {n}.</numerusform>
    <numerusform>{would}, mais elle en a obtenu {n}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} repeats {piece}, but earned only {n} marks.</source>
   <extracomment>For one: Row {row} repeats {piece}, but earned only one mark.</extracomment>
   <translation>
    <numerusform>La rangée {row} répète {piece}, mais n’a obtenu que {n} marque.</numerusform>
    <numerusform>La rangée {row} répète {piece}, mais n’a obtenu que {n} marques.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>After {pieces}, row {row} has only {n} marks left for {piece}.</source>
   <extracomment>For one: After {pieces}, row {row} has only one mark left for {piece}.</extracomment>
   <translation>
    <numerusform>Après {pieces}, la rangée {row} n’a plus que {n} marque pour {piece}.</numerusform>
    <numerusform>Après {pieces}, la rangée {row} n’a plus que {n} marques pour {piece}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} has {n} of the code’s pegs.</source>
   <extracomment>For one: Row {row} has one of the code’s pegs.</extracomment>
   <translation>
    <numerusform>La rangée {row} a {n} pion du code.</numerusform>
    <numerusform>La rangée {row} a {n} pions du code.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row}’s marks show that it missed {n} pegs of the code.</source>
   <extracomment>For one: Row {row}’s marks show that it missed one peg of the code.</extracomment>
   <translation>
    <numerusform>D’après ses marques, il manque {n} pion du code à la rangée {row}.</numerusform>
    <numerusform>D’après ses marques, il manque {n} pions du code à la rangée {row}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It has no {piece}.</source>
   <translation>{piece} n’y figure pas.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It has {piece} {n} times.</source>
   <extracomment>For one: It has one {piece}.</extracomment>
   <translation>
    <numerusform>Elle a {n} fois {piece}.</numerusform>
    <numerusform>Elle a {n} fois {piece}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It missed {pieces}.</source>
   <translation>Il lui manque {pieces}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That includes {pieces}.</source>
   <translation>Cela comprend {pieces}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It can only have missed {pieces}.</source>
   <translation>Il ne peut lui manquer que {pieces}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It cannot have missed that many without missing {piece}.</source>
   <translation>Il ne peut en manquer autant que si {piece} en fait partie.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Rows {rows} differ only at pegs {pegs}.</source>
   <extracomment>For one: Rows {rows} differ only at peg {pegs}.</extracomment>
   <translation>
    <numerusform>Les rangées {rows} ne diffèrent qu’au pion {pegs}.</numerusform>
    <numerusform>Les rangées {rows} ne diffèrent qu’aux pions {pegs}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Take one {piece} out of row {first}.</source>
   <translation>Retire un pion {piece} de la rangée {first}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>From row {first}, take out {pieces}.</source>
   <translation>Retire {pieces} de la rangée {first}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Add {pieces}, and you have row {second}’s pegs.</source>
   <translation>Ajoute {pieces}, et tu as les pions de la rangée {second}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Each new peg must earn one, and no old one did.</source>
   <translation>Chaque nouveau pion doit en gagner une, et aucun ancien n’en avait.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>If row {first} had any of them right, row {second} could not have {n} more.</source>
   <extracomment>For one: If row {first} had either peg right, row {second} could at best tie.</extracomment>
   <translation>
    <numerusform>Si la rangée {first} avait l’un des deux juste, la rangée {second} ferait au mieux égalité.</numerusform>
    <numerusform>Si la rangée {first} en avait un de juste, la rangée {second} ne pourrait pas en avoir {n} de plus.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {second} uses none of its pegs, and has {n} more.</source>
   <extracomment>For one: Row {second} uses none of its pegs, and has one more.</extracomment>
   <translation>
    <numerusform>La rangée {second} n’utilise aucun de ses pions, et en a {n} autre.</numerusform>
    <numerusform>La rangée {second} n’utilise aucun de ses pions, et en a {n} autres.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>At least {n} more are in neither row, and only {pieces} can be those.</source>
   <extracomment>For one: At least one more is in neither row, and only {pieces} can be that.</extracomment>
   <translation>
    <numerusform>Au moins {n} autre n’est dans aucune des deux, et ce ne peut être que {pieces}.</numerusform>
    <numerusform>Au moins {n} autres ne sont dans aucune des deux, et ce ne peut être que {pieces}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Another peg from both rows at once would leave the code one short.</source>
   <translation>Avec un autre pion commun aux deux rangées, il en manquerait un au code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>A peg from both rows at once would leave the code one short.</source>
   <translation>Avec un pion commun aux deux rangées, il en manquerait un au code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Then rows {rows} could not both have these marks.</source>
   <translation>Les rangées {rows} ne pourraient alors pas avoir toutes deux ces marques.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That swap gains no mark, and loses none.</source>
   <translation>Cet échange ne gagne ni ne perd de marque.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That swap gains {n} marks.</source>
   <extracomment>For one: That swap gains one mark.</extracomment>
   <translation>
    <numerusform>Cet échange gagne une marque.</numerusform>
    <numerusform>Cet échange gagne {n} marques.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Both have as many exact marks.</source>
   <translation>Elles ont autant de bien placés.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {second} has {n} more exact marks.</source>
   <extracomment>For one: Row {second} has one more exact mark.</extracomment>
   <translation>
    <numerusform>La rangée {second} a {n} bien placé de plus.</numerusform>
    <numerusform>La rangée {second} a {n} bien placés de plus.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} fills the code’s peg {pegs}, so {other} cannot.</source>
   <translation>Le pion {pegs} du code est {piece}, donc pas {other}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Nothing else is left for peg {pegs}.</source>
   <translation>Il ne reste rien d’autre pour le pion {pegs}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>No place is left for {piece}.</source>
   <translation>Il ne reste aucune place pour {piece}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only pegs {pegs} are left for {piece}.</source>
   <extracomment>For one: Only peg {pegs} is left for {piece}.</extracomment>
   <translation>
    <numerusform>Il ne reste que le pion {pegs} pour {piece}.</numerusform>
    <numerusform>Il ne reste que les pions {pegs} pour {piece}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>No {piece} is left for the other pegs.</source>
   <translation>{piece} n’est plus disponible pour les autres pions.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That fills the code.</source>
   <translation>Cela remplit le code.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That leaves room for {n} more pegs.</source>
   <extracomment>For one: That leaves room for one more peg.</extracomment>
   <translation>
    <numerusform>Il reste de la place pour {n} pion.</numerusform>
    <numerusform>Il reste de la place pour {n} pions.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>All that is left to fill the code is {pieces}.</source>
   <translation>Pour remplir le code, il ne reste que {pieces}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only {n} pegs can be something other than {piece}.</source>
   <extracomment>For one: Only one peg can be something other than {piece}.</extracomment>
   <translation>
    <numerusform>Seul {n} pion peut être autre chose que {piece}.</numerusform>
    <numerusform>Seuls {n} pions peuvent être autre chose que {piece}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Peg {pegs} can only be {either}.</source>
   <translation>Le pion {pegs} ne peut être que {either}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} would have nowhere to go.</source>
   <translation>{piece} n’aurait plus de place.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} would have too few places left.</source>
   <translation>{piece} n’aurait plus assez de places.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Nothing would be left for peg {pegs}.</source>
   <translation>Il ne resterait rien pour le pion {pegs}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Nothing is in the code twice.</source>
   <translation>Rien n’est deux fois dans le code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>The code has no room for all that.</source>
   <translation>Le code n’a pas de place pour tout cela.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That leaves too little to fill the code with.</source>
   <translation>Il ne reste pas de quoi remplir le code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That cannot all be true.</source>
   <translation>Tout cela ne peut pas être vrai.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{n} codes are still possible</source>
   <extracomment>For one: {n} code is still possible</extracomment>
   <translation>
    <numerusform>{n} code reste possible</numerusform>
    <numerusform>{n} codes restent possibles</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>If this were the code, row {row} would have had {would}. It had {had}.</source>
   <translation>Si c’était le code, la rangée {row} aurait eu {would}. Elle a eu {had}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Rows {rows} are probes.</source>
   <extracomment>For one: Row {rows} is a probe.</extracomment>
   <translation>
    <numerusform>La rangée {rows} est un sondage.</numerusform>
    <numerusform>Les rangées {rows} sont des sondages.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>A probe cannot be the code, and may use pegs that are ruled out. The computer plays it because its marks tell the remaining codes apart.</source>
   <translation>Un sondage ne peut pas être le code et peut contenir des pions exclus. L’ordinateur le joue parce que ses marques départagent les codes restants.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{n} answers, which leave {most} at most</source>
   <extracomment>For one: One answer, which leaves {most}</extracomment>
   <translation>
    <numerusform>{n} réponse, qui en laisse {most}</numerusform>
    <numerusform>{n} réponses, qui en laissent {most} au plus</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{marks}: {n} codes</source>
   <extracomment>For one: {marks}: {n} code</extracomment>
   <translation>
    <numerusform>{marks} : {n} code</numerusform>
    <numerusform>{marks} : {n} codes</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Row {row} won with some luck. Another guess was the better bet.</source>
   <translation>La rangée {row} a gagné avec un peu de chance. Un autre essai était un meilleur pari.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Your first row could have found out more.</source>
   <translation>Ta première rangée aurait pu en apprendre davantage.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Row {row} did not fit the marks of row {earlier}. Check a guess against each row.</source>
   <translation>La rangée {row} ne collait pas aux marques de la rangée {earlier}. Vérifie ton essai avec chaque rangée.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>In row {row}, it was better to test the pegs than to try for the code.</source>
   <translation>À la rangée {row}, mieux valait tester des pions que tenter le code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Row {row} could have been the code, but another such guess was better.</source>
   <translation>La rangée {row} pouvait être le code, mais un autre essai possible était meilleur.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The better guess fitted every row, so it had a chance to win. This had none.</source>
   <translation>Le meilleur essai s’accordait avec chaque rangée, et pouvait donc gagner. Pas celui-ci.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>At worst, the better guess leaves {n} codes. This one could leave {most}.</source>
   <extracomment>For one: At worst, the better guess leaves {n} code. This one could leave {most}.</extracomment>
   <translation>
    <numerusform>Au pire, le meilleur essai laisse {n} code. Celui-ci pouvait en laisser {most}.</numerusform>
    <numerusform>Au pire, le meilleur essai laisse {n} codes. Celui-ci pouvait en laisser {most}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The better guess can get more different marks: {more} against {fewer}.</source>
   <translation>Le meilleur essai peut recevoir plus de réponses différentes : {more} contre {fewer}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>On average, the marks of the better guess leave fewer codes.</source>
   <translation>En moyenne, les marques du meilleur essai laissent moins de codes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The codes that the better guess leaves are easier to tell apart afterwards.</source>
   <translation>Les codes que laisse le meilleur essai sont ensuite plus faciles à distinguer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The codes that the better guess leaves seem easier to tell apart afterwards.</source>
   <translation>Les codes que laisse le meilleur essai semblent ensuite plus faciles à distinguer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Best</source>
   <translation>Optimal</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Good</source>
   <translation>Bon</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Inaccurate</source>
   <translation>Imprécis</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Mistake</source>
   <translation>Erreur</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{grade} (the coach's guess)</source>
   <translation>{grade} (essai du coach)</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{grade} (estimate)</source>
   <translation>{grade} (estimation)</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{rows} rows lost</source>
   <translation>perte en rangées : {rows}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>about {rows} rows lost</source>
   <translation>perte en rangées : environ {rows}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>It could not win, and no row was left.</source>
   <translation>Il ne pouvait pas gagner, et il ne restait aucune rangée.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>It risked running out of rows.</source>
   <translation>Tu risquais de manquer de rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The only code left.</source>
   <translation>Le seul code restant.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>No guess is better.</source>
   <translation>Aucun essai n’est meilleur.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>No better guess was found.</source>
   <translation>Aucun meilleur essai trouvé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Lucky answer</source>
   <translation>Réponse chanceuse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Unlucky answer</source>
   <translation>Réponse malchanceuse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Row {row} took the possible codes from {before} to {after}.</source>
   <translation>La rangée {row} a fait passer les codes possibles de {before} à {after}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Before row {row}, only one code was possible.</source>
   <translation>Avant la rangée {row}, un seul code était possible.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>So it was a probe, and a sound one: it was played for what it tells.</source>
   <translation>C’était donc un sondage, et un bon : il apprend beaucoup.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>So it could not be the code.</source>
   <translation>Ce ne pouvait donc pas être le code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>In the notebook, write that {facts}.</source>
   <translation>Note ceci dans le carnet : {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play a row that earns {marks}.</source>
   <translation>Joue une rangée qui obtient {marks}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Pick a colour, then a hole. Fill the row as you like, and press the tick.</source>
   <translation>Choisis une couleur, puis un trou. Remplis la rangée à ton gré, et appuie sur la coche.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play any first row. Its marks will guide the next.</source>
   <translation>Joue une première rangée au choix. Ses marques guideront la suivante.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Fill the row so that each row gets its number of marks. Any order will do.</source>
   <translation>Remplis la rangée pour que chacune ait son nombre de marques. L’ordre importe peu.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>These are the right pegs. Drag one onto another until they fit every row.</source>
   <translation>Ce sont les bons pions. Fais-en glisser un sur un autre jusqu’à ce qu’ils conviennent à chaque rangée.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Make a guess that fits every row.</source>
   <translation>Fais un essai qui convient à chaque rangée.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play a good first row on this board.</source>
   <translation>Joue une bonne première rangée sur ce plateau.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play the one that would tell you the most.</source>
   <translation>Joue celui qui t’apprendrait le plus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play a row that is none of them, and tells most of them apart.</source>
   <translation>Joue une rangée qui n’est aucun d’eux, et qui en distingue la plupart.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Find a better guess.</source>
   <translation>Trouve un meilleur essai.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Find one thing that must be true, and note it. Then press Check my notes.</source>
   <translation>Trouve une chose qui est forcément vraie, et note-la. Puis appuie sur Vérifier mes notes.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Try {n} different colours.</source>
   <extracomment>For one: Try {n} colour.</extracomment>
   <translation>
    <numerusform>Essaie {n} couleur.</numerusform>
    <numerusform>Essaie {n} couleurs différentes.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Press a colour, then one of the large holes. Or type the colours’ numbers.</source>
   <translation>Appuie sur une couleur, puis sur l’un des grands trous. Ou tape les numéros des couleurs.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>For an exact mark, copy a peg of the code in its place. For a misplaced one, put it in another place. For a cross, use a colour that the code lacks.</source>
   <translation>Pour un bien placé, recopie un pion du code à sa place. Pour un mal placé, mets-le ailleurs. Pour une croix, prends une couleur absente du code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Each press goes on to the next state, so keep pressing until it is right. On the keyboard, use the arrows and Space.</source>
   <translation>Chaque appui passe à l’état suivant : appuie jusqu’à ce que ce soit bon. Au clavier, utilise les flèches et Espace.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Fill the row with one of them, and check it. You will see the marks that each code would give it.</source>
   <translation>Remplis la rangée avec l’un d’eux et vérifie-la. Tu verras les marques que chaque code lui donnerait.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Find where the codes differ, and put those colours in your row.</source>
   <translation>Cherche où les codes diffèrent, et mets ces couleurs dans ta rangée.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Start from a guess that fits every row.</source>
   <translation>Pars d’un essai qui convient à chaque rangée.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>You can tell the colour of peg {peg}. Press it twice.</source>
   <translation>Tu peux trouver la couleur du pion {peg}. Appuie deux fois dessus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>You can rule out a colour for peg {peg}. Press it once.</source>
   <translation>Tu peux exclure une couleur pour le pion {peg}. Appuie une fois dessus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>A colour is not in the code at all. Set its count, on the last line, to 0.</source>
   <translation>Une couleur est absente du code. Mets son nombre à 0, sur la dernière ligne.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>You can count a colour. Set its count, on the last line.</source>
   <translation>Tu peux compter une couleur. Indique son nombre sur la dernière ligne.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Of {before} codes, {n} are left.</source>
   <extracomment>For one: Of {before} codes, {n} is left.</extracomment>
   <translation>
    <numerusform>Sur {before} codes, il en reste {n}.</numerusform>
    <numerusform>Sur {before} codes, il en reste {n}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} leaves just one code.</source>
   <translation>La rangée {row} ne laisse qu’un code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} tells you nothing new.</source>
   <translation>La rangée {row} n’apprend rien de nouveau.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} narrows it down.</source>
   <translation>La rangée {row} réduit le choix.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} settles that {facts}.</source>
   <translation>La rangée {row} établit ceci : {facts}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} earned {n} marks. Of its pegs, your row has {yours}.</source>
   <extracomment>For one: Row {row} earned one mark. Of its pegs, your row has {yours}.</extracomment>
   <translation>
    <numerusform>La rangée {row} a eu {n} marque. De ses pions, la tienne en a {yours}.</numerusform>
    <numerusform>La rangée {row} a eu {n} marques. De ses pions, la tienne en a {yours}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} has {n} exact marks. Your row would give it {yours}.</source>
   <extracomment>For one: Row {row} has one exact mark. Your row would give it {yours}.</extracomment>
   <translation>
    <numerusform>La rangée {row} a {n} bien placé. La tienne lui en donnerait {yours}.</numerusform>
    <numerusform>La rangée {row} a {n} bien placés. La tienne lui en donnerait {yours}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{piece} is in its place: exact.</source>
   <translation>{piece} est à sa place : bien placé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{piece} belongs elsewhere: misplaced.</source>
   <translation>{piece} va ailleurs : mal placé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{piece} has no partner left: no mark.</source>
   <translation>{piece} n’a plus de partenaire : pas de marque.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{piece} is not in the code: no mark.</source>
   <translation>{piece} n’est pas dans le code : pas de marque.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>A good opening!</source>
   <translation>Une bonne ouverture !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Another opening would tell you more.</source>
   <translation>Une autre ouverture t’en dirait plus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Each of your pegs earns a mark, or else a cross.</source>
   <translation>Chacun de tes pions obtient une marque, ou sinon une croix.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>There is nothing new in the notebook yet.</source>
   <translation>Il n’y a encore rien de nouveau dans le carnet.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>That's right!</source>
   <translation>C’est juste !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Not quite. Try again.</source>
   <translation>Pas tout à fait. Réessaie.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>You noted: {note}</source>
   <translation>Tu as noté : {note}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>It has been rubbed out.</source>
   <translation>Cela a été effacé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Every mark is exact. That is how a game is won!</source>
   <translation>Tout est bien placé. C’est ainsi qu’on gagne une partie !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Codes that give the same marks are not told apart. Look for more variety.</source>
   <translation>Les codes qui donnent les mêmes marques ne se distinguent pas. Cherche plus de variété.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>If this were the code, row {row} would have had {marks}. It did.</source>
   <translation>Si c’était le code, la rangée {row} aurait eu {marks}. C’est le cas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>It is not certain, since this code fits every row too:</source>
   <translation>Ce n’est pas certain, car ce code convient aussi à chaque ligne :</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>No such code fits rows {rows} together.</source>
   <extracomment>For one: No such code fits row {rows}.</extracomment>
   <translation>
    <numerusform>Aucun code de ce genre ne convient à la rangée {rows}.</numerusform>
    <numerusform>Aucun code de ce genre ne convient à la fois aux rangées {rows}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>This could be the code.</source>
   <translation>Cela pourrait être le code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Only one code fits the rows.</source>
   <translation>Un seul code convient aux rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Each possible code answers this differently, so you would know the code.</source>
   <translation>Chaque code possible y répond autrement, donc tu connaîtrais le code.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Its marks could leave as many as {largest} of the {n} possible codes.</source>
   <extracomment>For one: Its marks could leave as many as {largest} of the {n} possible code.</extracomment>
   <translation>
    <numerusform>Ses marques pourraient laisser jusqu’à {largest} sur {n} code possible.</numerusform>
    <numerusform>Ses marques pourraient laisser jusqu’à {largest} des {n} codes possibles.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>A better guess leaves {n} at most.</source>
   <extracomment>For one: A better guess leaves {n} at most.</extracomment>
   <translation>
    <numerusform>Un meilleur essai en laisse {n} au plus.</numerusform>
    <numerusform>Un meilleur essai en laisse {n} au plus.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>A better guess has more different answers, so it usually leaves fewer.</source>
   <translation>Un meilleur essai a plus de réponses différentes, et en laisse souvent moins.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>But it cannot win at once.</source>
   <translation>Mais il ne peut pas gagner tout de suite.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>{first} or {last}</source>
   <translation>{first} ou {last}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>{clauses}, and {last}</source>
   <translation>{clauses}, et {last}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>pegs {pegs} are {piece}</source>
   <extracomment>For one: peg {pegs} is {piece}</extracomment>
   <translation>
    <numerusform>le pion {pegs} est {piece}</numerusform>
    <numerusform>les pions {pegs} sont « {piece} »</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>peg {peg} is not {first} or {last}</source>
   <translation>le pion {peg} n’est pas {first} ni {last}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>pegs {pegs} are not {piece}</source>
   <extracomment>For one: peg {pegs} is not {piece}</extracomment>
   <translation>
    <numerusform>le pion {pegs} n’est pas {piece}</numerusform>
    <numerusform>les pions {pegs} ne sont pas « {piece} »</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>{pieces} are in the code</source>
   <extracomment>For one: {pieces} is in the code</extracomment>
   <translation>
    <numerusform>{pieces} est dans le code</numerusform>
    <numerusform>{pieces} sont dans le code</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>the code has {piece} exactly {n} times</source>
   <extracomment>For one: there is exactly one {piece}</extracomment>
   <translation>
    <numerusform>{piece} y est exactement {n} fois</numerusform>
    <numerusform>{piece} y est exactement {n} fois</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>the code has {piece} at least {n} times</source>
   <extracomment>For one: there is at least one {piece}</extracomment>
   <translation>
    <numerusform>{piece} y est au moins {n} fois</numerusform>
    <numerusform>{piece} y est au moins {n} fois</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>the code has {piece} {n} times at most</source>
   <extracomment>For one: there is one {piece} at most</extracomment>
   <translation>
    <numerusform>{piece} y est {n} fois au plus</numerusform>
    <numerusform>{piece} y est {n} fois au plus</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>there is no {first} or {last}</source>
   <translation>{first} et {last} ne sont pas dans le code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>there is no {piece}</source>
   <translation>{piece} n’est pas dans le code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Classic</source>
   <translation>Classique</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Crack four hidden pegs in ten rows.</source>
   <translation>Trouve quatre pions cachés en dix rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Unique colours</source>
   <translation>Couleurs uniques</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>No colour appears twice in the code.</source>
   <translation>Aucune couleur n’apparaît deux fois dans le code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Easy</source>
   <translation>Facile</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>No repeats, and two more rows.</source>
   <translation>Pas de doubles, et deux rangées de plus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Medium</source>
   <translation>Moyen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Five pegs and eight colours.</source>
   <translation>Cinq pions et huit couleurs.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Hard</source>
   <translation>Difficile</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Like Medium, but colours may repeat.</source>
   <translation>Comme Moyen, mais avec des doubles.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Family</source>
   <translation>Famille</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Big pegs and a spare row.</source>
   <translation>De gros pions et une rangée en plus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Junior</source>
   <translation>Junior</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Three pegs, each with its own mark.</source>
   <translation>Trois pions, chacun avec sa marque.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Robots: Junior</source>
   <translation>Robots : Junior</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Find three robots, each with its own mark.</source>
   <translation>Trouve trois robots, chacun avec sa marque.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Robots: Easy</source>
   <translation>Robots : Facile</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Find four of five robots.</source>
   <translation>Trouve quatre robots sur cinq.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Robots: Medium</source>
   <translation>Robots : Moyen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Find four of six robots.</source>
   <translation>Trouve quatre robots sur six.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Robots: Hard</source>
   <translation>Robots : Difficile</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Find five of eight robots.</source>
   <translation>Trouve cinq robots sur huit.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Super</source>
   <translation>Super</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Five pegs, eight colours, twelve rows.</source>
   <translation>Cinq pions, huit couleurs, douze rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Blanks</source>
   <translation>Vides</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A hole may be left blank, in the code too.</source>
   <translation>Un trou peut rester vide, dans le code aussi.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Strict</source>
   <translation>Strict</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Every guess must fit the rows so far.</source>
   <translation>Chaque essai doit s'accorder avec les rangées précédentes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Bulls and Cows</source>
   <translation>Taureaux et vaches</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The old pencil game, with digits.</source>
   <translation>Le vieux jeu sur papier, avec des chiffres.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Your first game</source>
   <translation>Ta première partie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A guided game of two minutes.</source>
   <translation>Une partie guidée de deux minutes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A coached game</source>
   <translation>Une partie accompagnée</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A whole game, with the coach beside you.</source>
   <translation>Une partie entière, avec le coach à tes côtés.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Lesson</source>
   <translation>Leçon</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>From reading marks to playing well.</source>
   <translation>De la lecture des marques au bon jeu.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>My mistakes</source>
   <translation>Mes erreurs</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Try your own worst rows again.</source>
   <translation>Rejoue tes moins bonnes rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>One code fits, and you have one try.</source>
   <translation>Un code convient, tu as un essai.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Easier puzzles</source>
   <translation>Énigmes plus faciles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>They do not move the ladder.</source>
   <translation>Elles ne changent pas ton niveau.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzle: Easy</source>
   <translation>Énigme : Facile</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Three pegs. One code fits; one try.</source>
   <translation>Trois pions. Un seul code ; un seul essai.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzle: Medium</source>
   <translation>Énigme : Moyenne</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Four pegs. One code fits; one try.</source>
   <translation>Quatre pions. Un seul code ; un seul essai.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzle: Hard</source>
   <translation>Énigme : Difficile</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Five pegs. One code fits; one try.</source>
   <translation>Cinq pions. Un seul code ; un seul essai.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Custom</source>
   <translation>Sur mesure</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Choose the pegs, colours and rows.</source>
   <translation>Choisis les pions, les couleurs et les rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Daily code</source>
   <translation>Code du jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>One code a day, the same for everyone.</source>
   <translation>Un code par jour, le même pour tous.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Daily puzzle</source>
   <translation>Énigme du jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Easy on Monday, hard on Sunday.</source>
   <translation>Facile le lundi, difficile le dimanche.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Shared game</source>
   <translation>Partie partagée</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Open a game that a friend sent you.</source>
   <translation>Ouvre une partie qu’on t’a envoyée.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzle</source>
   <translation>Énigme</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>One code fits. You have one try.</source>
   <translation>Un code convient. Tu as un essai.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Solve</source>
   <translation>Résoudre</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Enter any rows and their marks, from a boxed game or a riddle.</source>
   <translation>Saisis des rangées et leurs marques, d’un jeu en boîte ou d’une devinette.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Your own code</source>
   <translation>Ton propre code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Set a code for someone else to crack.</source>
   <translation>Cache un code pour quelqu’un d’autre.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Match</source>
   <translation>Duel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Two players take turns, for points.</source>
   <translation>Deux joueurs, à tour de rôle, aux points.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Computer guesses</source>
   <translation>L’ordinateur cherche</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>It tries to crack a code of yours.</source>
   <translation>Il essaie de trouver ton code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Computer match</source>
   <translation>Duel contre l’ordinateur</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Take turns against the computer.</source>
   <translation>À tour de rôle contre l’ordinateur.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Tablet or phone</source>
   <translation>Tablette ou téléphone</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Play together, each on their own screen.</source>
   <translation>Jouez ensemble, chacun sur son écran.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>One sets a code, and watches the others.</source>
   <translation>L’un pose un code et regarde les autres.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Alone at the table</source>
   <translation>En solo à la table</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Everyone plays their own games.</source>
   <translation>Chacun joue ses propres parties.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Race</source>
   <translation>Course</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Everyone has the same code. Fewest rows wins.</source>
   <translation>Tous ont le même code. Le moins de rangées l’emporte.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The Trickster</source>
   <translation>Le Filou</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>It has no code, yet it never lies.</source>
   <translation>Il n’a pas de code, mais ne ment jamais.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Crack a code</source>
   <translation>Percer un code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Today</source>
   <translation>Aujourd'hui</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Learn</source>
   <translation>Apprendre</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Children</source>
   <translation>Enfants</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Together</source>
   <translation>Ensemble</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>More</source>
   <translation>Plus</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>row {row}</source>
   <translation>rangée {row}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>game {game} of {games}</source>
   <translation>partie {game} sur {games}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Beginner</source>
   <translation>Débutant</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Steady</source>
   <translation>Régulier</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Master</source>
   <translation>Maître</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Computer</source>
   <translation>Ordinateur</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>with hints</source>
   <translation>avec indices</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>replay</source>
   <translation>déjà vu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>a friend's code</source>
   <translation>code d’un proche</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>practice</source>
   <translation>entraînement</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>at a table</source>
   <translation>à une table</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>after its day</source>
   <translation>après son jour</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>blanks</source>
   <translation>avec vides</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>strict</source>
   <translation>strict</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>no repeats</source>
   <translation>sans doublon</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>holes may be blank</source>
   <translation>avec des vides</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>guesses must fit</source>
   <translation>essais cohérents</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Practice</source>
   <translation>Entraînement</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Replay</source>
   <translation>Déjà vu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Outside the streak</source>
   <translation>Hors série</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The match in progress will end, and start again from nothing.</source>
   <translation>Le duel en cours prendra fin et repartira de zéro.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The daily puzzle has one try, and this one will count as a loss.</source>
   <translation>L’énigme du jour n’a qu’un essai, et celui-ci comptera comme perdu.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The daily code has one attempt, and this one will count as a loss.</source>
   <translation>Le code du jour ne se joue qu’une fois, et cette partie comptera comme perdue.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The game in progress will count as a loss.</source>
   <translation>La partie en cours comptera comme perdue.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The code will be shown, and its maker will score as if every row were used.</source>
   <translation>Le code sera montré, et qui l’a caché marquera comme si toutes les rangées étaient utilisées.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A name has at most {n} characters, but this has {found}.</source>
   <extracomment>For one: A name has at most {n} character, but this has {found}.</extracomment>
   <translation>
    <numerusform>Un nom a au plus {n} caractère, mais celui-ci en a {found}.</numerusform>
    <numerusform>Un nom a au plus {n} caractères, mais celui-ci en a {found}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The name is empty. Type one.</source>
   <translation>Le nom est vide. Écris-en un.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>That name has nothing in it that can be seen.</source>
   <translation>Ce nom ne contient rien de visible.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Two players have the same name. Change one of them.</source>
   <translation>Deux joueurs ont le même nom. Change l’un des deux.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>Hello! You are {name}.</source>
   <translation>Bonjour ! Tu es {name}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>That is your number. Ask whoever is at the computer to let you in as {name}.</source>
   <translation>C’est ton numéro. Demande à la personne à l’ordinateur de te laisser entrer en tant que {name}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>Whoever is at the computer said no.</source>
   <translation>La personne devant l’ordinateur a dit non.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>The table is full: it has room for {n} guests.</source>
   <extracomment>For one: The table is full: it has room for {n} guest.</extracomment>
   <translation>
    <numerusform>La table est pleine : elle a de la place pour {n} invité.</numerusform>
    <numerusform>La table est pleine : elle a de la place pour {n} invités.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>The table is not taking new guests. Ask whoever is at the computer.</source>
   <translation>La table n’accepte plus d’invités. Demande à la personne devant l’ordinateur.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>You</source>
   <translation>Toi</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>Nothing is here</source>
   <translation>Il n’y a rien ici</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>Check the whole link, or scan the QR code again.</source>
   <translation>Vérifie tout le lien, ou scanne de nouveau le code QR.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Play!</source>
   <translation>Jouer !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Your name, if you like</source>
   <translation>Ton prénom, si tu veux</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Looking for the table…</source>
   <translation>Recherche de la table…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>No connection. Your pegs are safe, and we keep trying…</source>
   <translation>Pas de connexion. Tes pions sont à l’abri, et on réessaie…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Try again</source>
   <translation>Réessayer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Join again</source>
   <translation>Revenir à la table</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Rules</source>
   <translation>Règles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>All boards</source>
   <translation>Tous les plateaux</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Watch {name}</source>
   <translation>Regarder {name}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Another board</source>
   <translation>Un autre plateau</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Who are you?</source>
   <translation>Qui es-tu ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Someone new</source>
   <translation>Quelqu’un de nouveau</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Leave the table</source>
   <translation>Quitter la table</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>in the lead</source>
   <translation>en tête</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>The row is on its way.</source>
   <translation>La rangée est en route.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Turn the sound off</source>
   <translation>Couper le son</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Turn the sound on</source>
   <translation>Remettre le son</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Row {row}, peg {peg}: {piece}</source>
   <translation>Rangée {row}, pion {peg} : {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Code, peg {peg}: {piece}</source>
   <translation>Code, pion {peg} : {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>The table did not understand this page.</source>
   <translation>La table n’a pas compris cette page.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>That was too fast for the table.</source>
   <translation>C’était trop rapide pour la table.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Too many pages are waiting at this table.</source>
   <translation>Trop de pages attendent à cette table.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Your game is open in another tab.</source>
   <translation>Ta partie est ouverte dans un autre onglet.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>You are no longer at this table.</source>
   <translation>Tu n’es plus à cette table.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>You have left the table.</source>
   <translation>Tu as quitté la table.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>The table has a new link. Scan the QR code again.</source>
   <translation>La table a un nouveau lien. Scanne de nouveau le code QR.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>The table is closed. Thanks for playing!</source>
   <translation>La table est fermée. Merci d’avoir joué !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Leave the table?</source>
   <translation>Quitter la table ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Find {name}'s code!</source>
   <translation>Trouve le code de {name} !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>You play in the next round.</source>
   <translation>Tu joues à la prochaine manche.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Remember this</source>
   <translation>Souviens-toi</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A sound probe</source>
   <translation>Un bon sondage</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>This cannot be the code</source>
   <translation>Ce ne peut pas être le code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Build a guess</source>
   <translation>Construis un essai</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A note to check</source>
   <translation>Une note à vérifier</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Try this</source>
   <translation>Essaie ceci</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A tip</source>
   <translation>Un conseil</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Proven best</source>
   <translation>Optimal, prouvé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Strong guess</source>
   <translation>Essai solide</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your notes</source>
   <translation>Tes notes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>{piece} is not in the code.</source>
   <translation>{piece} n’est pas dans le code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Make a row that could be the code: first its pegs, then their places.</source>
   <translation>Fais une rangée qui puisse être le code : d’abord les pions, puis leurs places.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your notes say: {facts}</source>
   <translation>Tes notes disent : {facts}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>The rows rule that out. Here is a code that fits them all:</source>
   <translation>Les rangées l’excluent. Voici un code qui s’accorde avec toutes :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>That is not certain yet. This code fits every row too:</source>
   <translation>Ce n’est pas encore sûr. Ce code aussi s’accorde avec toutes les rangées :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Every peg is known now. This is the code:</source>
   <translation>Tous les pions sont connus. Voici le code :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>No code fits these rows. Mend the one that is wrong, and ask again.</source>
   <translation>Aucun code ne convient à ces rangées. Corrige celle qui est fausse, puis redemande.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Nothing is certain yet.</source>
   <translation>Rien n’est encore certain.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>All of your notes follow from the rows.</source>
   <translation>Toutes tes notes découlent des rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your notes now hold all that is certain.</source>
   <translation>Tes notes contiennent maintenant tout ce qui est sûr.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Cross it out</source>
   <translation>Barrer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Put it in row {row}</source>
   <translation>Mettre dans la rangée {row}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A good opening has every peg different.</source>
   <translation>Dans une bonne ouverture, tous les pions sont différents.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A good opening has {n} different pegs, with repeats to fill the row.</source>
   <extracomment>For one: A good opening repeats {n} peg to fill the row.</extracomment>
   <translation>
    <numerusform>Une bonne ouverture répète {n} pion pour remplir la rangée.</numerusform>
    <numerusform>Une bonne ouverture a {n} pions différents, et des répétitions pour remplir la rangée.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>No code with your pegs fits rows {rows} together.</source>
   <extracomment>For one: No code with your pegs fits row {rows}.</extracomment>
   <translation>
    <numerusform>Aucun code avec tes pions ne s’accorde avec la rangée {rows}.</numerusform>
    <numerusform>Aucun code avec tes pions ne s’accorde à la fois avec les rangées {rows}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Suppose your pegs are right.</source>
   <translation>Suppose que tes pions sont justes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>So it cannot win, but it is a good guess: its marks will tell you a lot.</source>
   <translation>Il ne peut donc pas gagner, mais c’est un bon essai : ses marques t’apprendront beaucoup.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>To make it fit, you could change pegs {pegs}.</source>
   <extracomment>For one: To make it fit, you could change peg {pegs}.</extracomment>
   <translation>
    <numerusform>Pour que cela s’accorde, tu peux changer le pion {pegs}.</numerusform>
    <numerusform>Pour que cela s’accorde, tu peux changer les pions {pegs}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your pegs {pegs} go against this.</source>
   <extracomment>For one: Your peg {pegs} goes against this.</extracomment>
   <translation>
    <numerusform>Ton pion {pegs} contredit cela.</numerusform>
    <numerusform>Tes pions {pegs} contredisent cela.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>No code that fits the rows has all of your pegs.</source>
   <translation>Aucun code qui s’accorde avec les rangées n’a tous tes pions.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your row fits every row, so it could be the code.</source>
   <translation>Ta rangée s’accorde avec toutes les autres, et pourrait donc être le code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Now the places. Your row does not fit row {row} yet.</source>
   <translation>Les places, maintenant. Ta rangée ne s’accorde pas encore avec la rangée {row}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Now the places. Row {row} has {n} exact marks. Your row would give it {yours}.</source>
   <extracomment>For one: Now the places. Row {row} has one exact mark. Your row would give it {yours}.</extracomment>
   <translation>
    <numerusform>Les places, maintenant. La rangée {row} a {n} bien placé. La tienne lui en donnerait {yours}.</numerusform>
    <numerusform>Les places, maintenant. La rangée {row} a {n} bien placés. La tienne lui en donnerait {yours}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Row {row} earned no marks, so use none of its pegs.</source>
   <translation>La rangée {row} n’a obtenu aucune marque : n’utilise aucun de ses pions.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Row {row} earned {n} marks, so use exactly {n} of its pegs.</source>
   <extracomment>For one: Row {row} earned one mark, so use exactly one of its pegs.</extracomment>
   <translation>
    <numerusform>La rangée {row} a obtenu {n} marque : utilise exactement un de ses pions.</numerusform>
    <numerusform>La rangée {row} a obtenu {n} marques : utilise exactement {n} de ses pions.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>You are using {yours}.</source>
   <translation>Tu en utilises {yours}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>That leaves too few holes for the rest.</source>
   <translation>Il reste trop peu de trous pour les autres.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your next peg can be {options}, in any hole. Places come later.</source>
   <translation>Ton prochain pion peut être {options}, dans n’importe quel trou. Les places viendront après.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Change your peg {peg}.</source>
   <translation>Change ton pion {peg}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Swap peg {peg} with peg {options}.</source>
   <translation>Échange le pion {peg} avec le pion {options}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>This is the only code left.</source>
   <translation>C’est le seul code qui reste.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>On the last row, play one of the {n} possible codes.</source>
   <extracomment>For one: On the last row, play the one possible code.</extracomment>
   <translation>
    <numerusform>À la dernière rangée, joue le seul code possible.</numerusform>
    <numerusform>À la dernière rangée, joue l’un des {n} codes possibles.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>This cannot be the code: it is a probe.</source>
   <translation>Cela ne peut pas être le code : c’est un sondage.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Whatever its marks, you will know the code.</source>
   <translation>Quelles que soient ses marques, tu connaîtras le code.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Whatever its marks, they settle whether {pieces} are in the code.</source>
   <extracomment>For one: Whatever its marks, they settle whether {pieces} is in the code.</extracomment>
   <translation>
    <numerusform>Ses marques diront dans tous les cas si {pieces} est dans le code.</numerusform>
    <numerusform>Ses marques diront dans tous les cas si {pieces} sont dans le code.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>It tests {what}, and will leave at most {most} of {n} codes.</source>
   <extracomment>For one: It tests {what}, and will leave at most {most} of {n} code.</extracomment>
   <translation>
    <numerusform>Il teste {what}, et laissera au plus {most} sur {n} code.</numerusform>
    <numerusform>Il teste {what}, et laissera au plus {most} des {n} codes.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>where the pegs go</source>
   <translation>les places des pions</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>What one row says</source>
   <translation>Ce que dit une rangée</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Some rows settle things by themselves.</source>
   <translation>Certaines rangées tranchent à elles seules.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Only these can earn the marks</source>
   <translation>Seuls ceux-ci peuvent valoir les marques</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>When a row's other pegs are ruled out, the rest must have earned its marks.</source>
   <translation>Si les autres pions d’une rangée sont exclus, ses marques viennent de ceux qui restent.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>The marks are used up</source>
   <translation>Les marques sont épuisées</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>When what you know explains a row's marks, its other pegs are out.</source>
   <translation>Si ce que tu sais explique les marques d’une rangée, ses autres pions sont exclus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>What the row lacks</source>
   <translation>Ce qui manque à la rangée</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>For each mark that a row missed, the code has a peg that the row lacks.</source>
   <translation>Pour chaque marque qu’une rangée rate, le code a un pion qui lui manque.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Comparing two rows</source>
   <translation>Comparer deux rangées</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>What changed explains the marks.</source>
   <translation>Ce qui a changé explique les marques.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Supposing</source>
   <translation>Supposer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Try an idea until it breaks a row.</source>
   <translation>Suis une idée jusqu’à ce qu’elle contredise une rangée.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Supposing in depth</source>
   <translation>Supposer plus loin</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Follow an idea for several steps, or try both of two cases.</source>
   <translation>Suis une idée sur plusieurs étapes, ou essaie les deux cas possibles.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Level {level}: {technique}</source>
   <translation>Niveau {level} : {technique}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Your level</source>
   <translation>Ton niveau</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Easier. It does not move the ladder.</source>
   <translation>Plus facile. Ne change pas ton niveau.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Reached before</source>
   <translation>Déjà atteint</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Not reached yet</source>
   <translation>Pas encore atteint</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Level {level} reached!</source>
   <translation>Niveau {level} atteint !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>New technique: {name}.</source>
   <translation>Nouvelle technique : {name}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Solve {n} more for level {level}.</source>
   <extracomment>For one: Solve {n} more for level {level}.</extracomment>
   <translation>
    <numerusform>Résous-en encore {n} pour le niveau {level}.</numerusform>
    <numerusform>Résous-en encore {n} pour le niveau {level}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>You are at the top level.</source>
   <translation>Tu es au plus haut niveau.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>An easier puzzle: you stay at level {level}.</source>
   <translation>Une énigme plus facile : tu restes au niveau {level}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A hint gives no step up, and a miss is a step down.</source>
   <translation>Avec un indice on ne monte pas, et un échec fait descendre.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A step up: you are back at level {level}.</source>
   <translation>Un pas vers le haut : te revoilà au niveau {level}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A step down, to level {level}. Solve one to go back up.</source>
   <translation>Un pas vers le bas, au niveau {level}. Résous-en une pour remonter.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A step up.</source>
   <translation>Un pas vers le haut.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A step down.</source>
   <translation>Un pas vers le bas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>With hints, there is no step up.</source>
   <translation>Avec des indices, on ne monte pas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Reading marks</source>
   <translation>Lire les marques</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Which peg earns which mark.</source>
   <translation>Quel pion vaut quelle marque.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The notebook</source>
   <translation>Le carnet</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Write down what you know.</source>
   <translation>Note ce que tu sais.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A guess that fits</source>
   <translation>Un essai qui convient</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The habit that saves the most rows.</source>
   <translation>L’habitude qui épargne le plus de rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Building a guess</source>
   <translation>Construire un essai</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>First its colours, then their places.</source>
   <translation>D’abord les couleurs, puis leurs places.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>How to open</source>
   <translation>Bien ouvrir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A first row that tells a lot.</source>
   <translation>Une première rangée qui apprend beaucoup.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Only these can</source>
   <translation>Seuls ceux-ci le peuvent</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Find the pegs that earned the marks.</source>
   <translation>Trouve les pions qui ont valu les marques.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>What you know leaves no mark for the rest.</source>
   <translation>Ce que tu sais ne laisse aucune marque au reste.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Counting what is left</source>
   <translation>Compter ce qui reste</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The last colour, and the last place.</source>
   <translation>La dernière couleur, et la dernière place.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Suppose…</source>
   <translation>Supposons…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Choosing among codes</source>
   <translation>Choisir parmi les codes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Not every possible code is as good.</source>
   <translation>Tous les codes possibles ne se valent pas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>When to probe</source>
   <translation>Quand sonder</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A guess that cannot win may be the best.</source>
   <translation>Un essai qui ne peut pas gagner est parfois le meilleur.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>That is done!</source>
   <translation>C’est fait !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Lesson {number} is done!</source>
   <translation>La leçon {number} est finie !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Read the card, then go on.</source>
   <translation>Lis la carte, puis continue.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Answer in the notebook.</source>
   <translation>Réponds dans le carnet.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>You can read the marks, and you have cracked a code.</source>
   <translation>Tu sais lire les marques, et tu as trouvé un code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Ask what each row tells you, and play only rows that could be the code.</source>
   <translation>Demande-toi ce que dit chaque rangée, et ne joue que celles qui pourraient être le code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>An exact mark means that a peg is the right colour, in the right place.</source>
   <translation>Un bien placé veut dire qu’un pion est de la bonne couleur, à la bonne place.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A misplaced mark means that the code has a peg’s colour, but in another place.</source>
   <translation>Un mal placé veut dire que le code a la couleur d’un pion, mais ailleurs.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>You win by finding the code in the top row. It is usually covered, but for now you may look.</source>
   <translation>Tu gagnes en trouvant le code de la rangée du haut. Il est d’ordinaire caché, mais pour l’instant tu peux le voir.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>On the board, marks are sorted. They say how many pegs are right, never which.</source>
   <translation>Sur le plateau, les marques sont triées. Elles disent combien de pions sont justes, jamais lesquels.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Now the code is covered. It has just three pegs, of four colours.</source>
   <translation>Maintenant le code est caché. Il n’a que trois pions, parmi quatre couleurs.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>This is Classic: four pegs, six colours, ten rows. The coach will speak up.</source>
   <translation>Voici le jeu classique : quatre pions, six couleurs, dix rangées. Le coach interviendra.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A colour earns no more marks than the code has pegs of it.</source>
   <translation>Une couleur n’obtient pas plus de marques que le code n’en a de pions.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If two pegs want the same peg of the code, the exact one gets it.</source>
   <translation>Si deux pions veulent le même pion du code, le bien placé l’emporte.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The notebook has a line for each peg of the code. One press on a colour rules it out for that peg.</source>
   <translation>Le carnet a une ligne pour chaque pion du code. Un appui sur une couleur l’exclut pour ce pion.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A second press on a colour makes it certain. A third clears it.</source>
   <translation>Un deuxième appui rend la couleur certaine. Un troisième efface.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>“How many” counts a colour in the whole code. One press makes it 0, and a second makes it 1+, for one or more. Then come 1, 2+, 2 and so on.</source>
   <translation>La dernière ligne compte une couleur dans tout le code. Un appui donne 0, un deuxième 1+, pour un ou plus. Viennent ensuite 1, 2+, 2, et ainsi de suite.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Where you have a choice, add a colour that is not in your row yet: it tells more.</source>
   <translation>Si tu as le choix, ajoute une couleur qui n’est pas encore dans ta rangée : elle en dit plus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If a row cannot be met, go back and change your last choice.</source>
   <translation>Si une rangée ne peut pas être satisfaite, reviens sur ton dernier choix.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The more colours a board has, the more of them to open with.</source>
   <translation>Plus le plateau a de couleurs, plus il faut en mettre à l’ouverture.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Pretend that your guess is the code. It fits if each row would get the marks that it did get.</source>
   <translation>Imagine que ton essai est le code. Il convient si chaque rangée obtiendrait les marques qu’elle a eues.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Colours first: from each row, use as many pegs as it has marks.</source>
   <translation>D’abord les couleurs : de chaque rangée, prends autant de pions qu’elle a de marques.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Then places: match each row, peg for peg, in as many places as it has exact marks.</source>
   <translation>Puis les places : coïncide avec chaque rangée en autant de places qu’elle a de bien placés.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Open with several colours. On Classic, a pair and two others is best.</source>
   <translation>Ouvre avec plusieurs couleurs. Au jeu classique, le mieux est une paire et deux autres.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Ask what marks each of the other codes would give your guess. The more they differ, the more a miss will tell you.</source>
   <translation>Demande-toi quelles marques chaque autre code donnerait à ton essai. Plus elles diffèrent, plus un échec t’en apprend.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>When the codes left are much alike, trying them one by one is slow. A probe cannot win, but it tests their differences all at once.</source>
   <translation>Quand les codes restants se ressemblent, les essayer un à un est lent. Un sondage ne peut pas gagner, mais teste toutes leurs différences d’un coup.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A row of crosses rules out all of its colours.</source>
   <translation>Une rangée de croix exclut toutes ses couleurs.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>With no exact mark, no peg of the row is in its place.</source>
   <translation>Sans bien placé, aucun pion de la rangée n’est à sa place.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A row of one colour counts that colour: one for each mark. Crosses are not marks.</source>
   <translation>Une rangée d’une seule couleur la compte : un pion par marque. Les croix ne sont pas des marques.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>With no cross, the code has just the row’s pegs, in some order.</source>
   <translation>Sans croix, le code a exactement les pions de la rangée, dans un certain ordre.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Pass over the pegs that cannot be in their place. If just enough are left for the exact marks, they are exact.</source>
   <translation>Écarte les pions qui ne peuvent pas être à leur place. S’il en reste juste assez pour les bien placés, ce sont eux.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Pass over the colours that are out. If just enough pegs are left for the marks, they are in the code.</source>
   <translation>Écarte les couleurs exclues. S’il reste juste assez de pions pour les marques, ils sont dans le code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If colours that you know explain all of a row’s marks, its other colours are out.</source>
   <translation>Si les couleurs connues expliquent toutes les marques d’une rangée, ses autres couleurs sont exclues.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If pegs that you know explain all of a row’s exact marks, its other pegs are not in their places.</source>
   <translation>Si les pions connus expliquent tous les bien placés d’une rangée, ses autres pions ne sont pas à leur place.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If a colour is in the code and has one place left, it goes there.</source>
   <translation>Si une couleur est dans le code et qu’il ne lui reste qu’une place, elle y va.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If a peg has one colour left, it is that colour.</source>
   <translation>S’il ne reste qu’une couleur à un pion, c’est la sienne.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Once the colours that you know fill the code, there is no room for any more.</source>
   <translation>Quand les couleurs que tu connais remplissent le code, il n’y a plus de place pour d’autres.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If two rows differ in few places, any change in their exact marks comes from there.</source>
   <translation>Si deux rangées diffèrent en peu de places, tout changement de leurs bien placés vient de là.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If two rows have much the same colours, any change in their number of marks comes from the colours that differ.</source>
   <translation>Si deux rangées ont presque les mêmes couleurs, tout changement du nombre de marques vient de celles qui diffèrent.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>When nothing else works, take one thing as true and follow it. If it breaks a row, its opposite is certain.</source>
   <translation>Quand rien d’autre ne marche, tiens une chose pour vraie et suis-la. Si elle contredit une rangée, son contraire est certain.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>Peg {peg} pinned</source>
   <translation>Pion {peg} épinglé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>Peg {peg} unpinned</source>
   <translation>Pion {peg} détaché</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>{piece} crossed out</source>
   <translation>{piece} barré</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>{piece} no longer crossed out</source>
   <translation>{piece} n’est plus barré</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>Row {row} is removed.</source>
   <translation>La rangée {row} est retirée.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>{pegs}. The row is full.</source>
   <translation>{pegs}. La rangée est complète.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>Peg {peg}, {piece}: possible</source>
   <translation>Pion {peg}, {piece} : possible</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>Peg {peg}, {piece}: ruled out</source>
   <translation>Pion {peg}, {piece} : exclu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>Peg {peg}, {piece}: certain</source>
   <translation>Pion {peg}, {piece} : sûr</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>How many {piece}: {count}</source>
   <translation>Combien de fois {piece} : {count}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>How many {piece}: {least} to {most}</source>
   <translation>Combien de fois {piece} : de {least} à {most}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>How many {piece}: not known</source>
   <translation>Combien de fois {piece} : inconnu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>blank</source>
   <translation>pion vide</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>{n} pegs</source>
   <extracomment>For one: {n} peg</extracomment>
   <translation>
    <numerusform>{n} pion</numerusform>
    <numerusform>{n} pions</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>red</source>
   <translation>rouge</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>yellow</source>
   <translation>jaune</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>green</source>
   <translation>vert</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>blue</source>
   <translation>bleu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>orange</source>
   <translation>orange</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>purple</source>
   <translation>violet</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>pink</source>
   <translation>rose</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>cyan</source>
   <translation>cyan</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>brown</source>
   <translation>marron</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>grey</source>
   <translation>gris</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>black</source>
   <translation>noir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>white</source>
   <translation>blanc</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>{n} colours</source>
   <extracomment>For one: {n} colour</extracomment>
   <translation>
    <numerusform>{n} couleur</numerusform>
    <numerusform>{n} couleurs</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Pick a colour, then a hole.</source>
   <translation>Choisis une couleur, puis un trou.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Right colour, right place</source>
   <translation>Bonne couleur, bonne place</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Right colour, wrong place</source>
   <translation>Bonne couleur, mauvaise place</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>colours may repeat</source>
   <translation>les couleurs peuvent se répéter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>no colour twice in the code</source>
   <translation>aucune couleur en double dans le code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Use each colour only once.</source>
   <translation>N’utilise chaque couleur qu’une fois.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>{n} digits</source>
   <extracomment>For one: {n} digit</extracomment>
   <translation>
    <numerusform>{n} chiffre</numerusform>
    <numerusform>{n} chiffres</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Pick a digit, then a hole, or just type.</source>
   <translation>Choisis un chiffre, puis un trou, ou tape-le.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Bull: right digit, right place</source>
   <translation>Taureau : bon chiffre, bonne place</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Cow: right digit, wrong place</source>
   <translation>Vache : bon chiffre, mauvaise place</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>digits may repeat</source>
   <translation>les chiffres peuvent se répéter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>no digit twice in the code</source>
   <translation>aucun chiffre en double dans le code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Use each digit only once.</source>
   <translation>N’utilise chaque chiffre qu’une fois.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>{n} robots</source>
   <extracomment>For one: {n} robot</extracomment>
   <translation>
    <numerusform>{n} robot</numerusform>
    <numerusform>{n} robots</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>{n} in hiding</source>
   <extracomment>For one: {n} in hiding</extracomment>
   <translation>
    <numerusform>{n} caché</numerusform>
    <numerusform>{n} cachés</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Drag a robot into the row.</source>
   <translation>Fais glisser un robot dans la rangée.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Right robot, right place</source>
   <translation>Bon robot, bonne place</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Right robot, wrong place</source>
   <translation>Bon robot, mauvaise place</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>robots may repeat</source>
   <translation>les robots peuvent se répéter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>no robot twice in the code</source>
   <translation>aucun robot en double dans le code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Use each robot only once.</source>
   <translation>N’utilise chaque robot qu’une fois.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>right here</source>
   <translation>bien ici</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>move me</source>
   <translation>déplace-moi</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>not in it</source>
   <translation>pas dedans</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>exact</source>
   <translation>bien placé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>misplaced</source>
   <translation>mal placé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>wrong</source>
   <translation>faux</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Exact marks</source>
   <translation>Bien placés</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Misplaced marks</source>
   <translation>Mal placés</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>{n} exact</source>
   <extracomment>For one: {n} exact</extracomment>
   <translation>
    <numerusform>{n} bien placé</numerusform>
    <numerusform>{n} bien placés</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>{n} misplaced</source>
   <extracomment>For one: {n} misplaced</extracomment>
   <translation>
    <numerusform>{n} mal placé</numerusform>
    <numerusform>{n} mal placés</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{n} wrong</source>
   <extracomment>For one: {n} wrong</extracomment>
   <translation>
    <numerusform>{n} faux</numerusform>
    <numerusform>{n} faux</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>one too many</source>
   <translation>un de trop</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Code: hidden</source>
   <translation>Code : caché</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Code: {code}</source>
   <translation>Code : {code}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Show the code</source>
   <translation>Montrer le code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Use this code</source>
   <translation>Utiliser ce code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Check row {row}</source>
   <translation>Vérifier la rangée {row}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Think of a code. Mark this guess against it, then press Done.</source>
   <translation>Pense à un code. Marque cet essai, puis appuie sur Terminé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Mark row {row}, then press Done.</source>
   <translation>Marque la rangée {row}, puis appuie sur Terminé.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Making a puzzle…</source>
   <translation>Préparation d’une énigme…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Each press fills the next hole.</source>
   <translation>Chaque appui remplit le trou suivant.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Fill {n} more holes first.</source>
   <extracomment>For one: Fill {n} more hole first.</extracomment>
   <translation>
    <numerusform>Remplis d’abord encore {n} trou.</numerusform>
    <numerusform>Remplis d’abord encore {n} trous.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>This is the same as row {row}.</source>
   <translation>C’est la même chose que la rangée {row}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <source>For this code, rows {rows} were marked wrongly.</source>
   <extracomment>For one: For this code, row {rows} was marked wrongly.</extracomment>
   <translation>
    <numerusform>Pour ce code, la rangée {rows} a été mal marquée.</numerusform>
    <numerusform>Pour ce code, les rangées {rows} ont été mal marquées.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Give both of its counts first. For none, press − or type 0.</source>
   <translation>Donne d’abord ses deux nombres. Pour aucune, appuie sur − ou tape 0.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>A position has at most {most} rows.</source>
   <translation>Une position a au plus {most} rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>No peg on this board has the key {key}.</source>
   <translation>Aucun pion de ce plateau n’a la touche {key}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>That is more marks than the row has pegs.</source>
   <translation>Cela fait plus de marques que la rangée n’a de pions.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>No code gives these marks: a lone misplaced peg has nowhere else to go.</source>
   <translation>Aucun code ne donne ces marques : un seul pion mal placé n’aurait nulle part où aller.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>The marks of rows {rows} cannot both be right.</source>
   <translation>Les marques des rangées {rows} ne peuvent pas être justes à la fois.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <source>The marks of rows {rows} cannot all be right.</source>
   <extracomment>For one: No code fits the marks of row {rows}.</extracomment>
   <translation>
    <numerusform>Aucun code ne convient aux marques de la rangée {rows}.</numerusform>
    <numerusform>Les marques des rangées {rows} ne peuvent pas toutes être justes.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>This cannot be the code: it contradicts row {row}.</source>
   <translation>Cela ne peut pas être le code : la rangée {row} le contredit.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Change row {row}, then press the tick.</source>
   <translation>Modifie la rangée {row}, puis appuie sur la coche.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Enter row {row}, or press a row to change it.</source>
   <translation>Saisis la rangée {row}, ou appuie sur une rangée pour la modifier.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Enter a guess, then its marks.</source>
   <translation>Saisis un essai, puis ses marques.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Now its marks: how many are exact, and how many misplaced?</source>
   <translation>Ses marques : combien de bien placés, et combien de mal placés ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Press the tick to add row {row}.</source>
   <translation>Appuie sur la coche pour ajouter la rangée {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Put your code in the top row, then press the tick.</source>
   <translation>Saisis ton code dans la rangée du haut, puis appuie sur la coche.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Set your code in the top row, then press the tick.</source>
   <translation>Pose ton code dans la rangée du haut, puis appuie sur la coche.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{maker}, set a code while {breaker} looks away. The tick covers it.</source>
   <translation>{maker}, pose un code pendant que {breaker} regarde ailleurs. La coche le cache.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Set a code in the top row while the other player looks away. The tick covers it.</source>
   <translation>Pose un code en haut pendant que l’autre regarde ailleurs. La coche le cache.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{name} is setting a code…</source>
   <translation>{name} pose un code…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{name} is on row {row}.</source>
   <translation>{name} en est à la rangée {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Your code is set. Waiting for someone to crack it…</source>
   <translation>Ton code est posé. On attend quelqu’un pour le trouver…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Press the tick to check row {row}.</source>
   <translation>Appuie sur la coche pour vérifier la rangée {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>One away!</source>
   <translation>Plus qu’un !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Fill row {row}.</source>
   <translation>Remplis la rangée {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{name}, crack the code!</source>
   <translation>{name}, trouve le code !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Corner the Trickster!</source>
   <translation>Coince le Filou !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>Visitor</source>
   <translation>Invité</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>A visitor's finished games are kept only until the next visit.</source>
   <translation>Les parties finies d’un invité ne sont gardées que jusqu’à la prochaine visite.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/players.py" />
   <source>There is room for {n} players. Remove one first.</source>
   <extracomment>For one: There is room for {n} player. Remove one first.</extracomment>
   <translation>
    <numerusform>Il y a de la place pour {n} joueur. Retires-en un d’abord.</numerusform>
    <numerusform>Il y a de la place pour {n} joueurs. Retires-en un d’abord.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>not solved</source>
   <translation>non résolue</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>not cracked</source>
   <translation>non trouvé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>solved</source>
   <translation>résolue</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>Matches won: {one} {ours}, {other} {theirs}.</source>
   <translation>Duels gagnés : {one} {ours}, {other} {theirs}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/players.py" />
   <source>{n} were ties.</source>
   <extracomment>For one: {n} was a tie.</extracomment>
   <translation>
    <numerusform>{n} a fini à égalité.</numerusform>
    <numerusform>{n} ont fini à égalité.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/players.py" />
   <source>{name} has cracked {cracked} of {n} codes set by {rival}.</source>
   <extracomment>For one: {name} has cracked {cracked} of {n} code set by {rival}.</extracomment>
   <translation>
    <numerusform>{name} a trouvé {cracked} sur {n} code de {rival}.</numerusform>
    <numerusform>{name} a trouvé {cracked} des {n} codes de {rival}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>The hidden code has {n} pegs, each a number from {first} to {last}.</source>
   <extracomment>For one: The hidden code has {n} peg, a number from {first} to {last}.</extracomment>
   <translation>
    <numerusform>Le code caché a {n} pion, un chiffre de {first} à {last}.</numerusform>
    <numerusform>Le code caché a {n} pions, chacun avec un chiffre de {first} à {last}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>No number is in it twice.</source>
   <translation>Aucun chiffre n’y figure deux fois.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Numbers may repeat.</source>
   <translation>Les chiffres peuvent se répéter.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>A guess may not repeat a number either.</source>
   <translation>Un essai ne peut pas non plus en répéter.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>A peg may also be a dash, which counts as one more number.</source>
   <translation>Un tiret est aussi permis, et compte comme un chiffre de plus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Each row is a guess, with the marks that it earned.</source>
   <translation>Chaque rangée est un essai, avec les marques obtenues.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Work out the one code that fits every row.</source>
   <translation>Trouve le seul code qui convient à toutes les rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>One player writes a code and folds it back. The other guesses a row at a time, and the first draws its marks in the squares.</source>
   <translation>Une personne écrit un code et le replie vers l’arrière. L’autre essaie une rangée à la fois, et la première dessine les marques dans les cases.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Right number, right place</source>
   <translation>Bon chiffre, bonne place</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Right number, wrong place</source>
   <translation>Bon chiffre, mauvaise place</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>No match</source>
   <translation>Aucune correspondance</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>The marks are in the order of the pegs.</source>
   <translation>Les marques suivent l’ordre des pions.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The marks are sorted: they do not say which peg is which.</source>
   <translation>Les marques sont triées : elles ne disent pas de quel pion il s’agit.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Each peg of the code counts only once.</source>
   <translation>Chaque pion du code ne compte qu’une fois.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>You won</source>
   <translation>Tu as gagné</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>You lost</source>
   <translation>Tu as perdu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} wins the match!</source>
   <translation>{name} remporte le duel !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} cracked it!</source>
   <translation>{name} l’a trouvé !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The code held!</source>
   <translation>Le code a tenu bon !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Your code is cracked.</source>
   <translation>Ton code est découvert.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Your code held!</source>
   <translation>Ton code a tenu bon !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>You did it!</source>
   <translation>Tu as réussi !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Good try!</source>
   <translation>Bien essayé !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>You cracked it!</source>
   <translation>Tu l’as trouvé !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Not this time</source>
   <translation>Pas cette fois</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The computer needed {n} rows.</source>
   <extracomment>For one: The computer needed {n} row.</extracomment>
   <translation>
    <numerusform>Il a fallu {n} rangée à l’ordinateur.</numerusform>
    <numerusform>Il a fallu {n} rangées à l’ordinateur.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} cracked the last code in {n} rows.</source>
   <extracomment>For one: {name} cracked the last code in {n} row.</extracomment>
   <translation>
    <numerusform>{name} a trouvé le dernier code en {n} rangée.</numerusform>
    <numerusform>{name} a trouvé le dernier code en {n} rangées.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>That was the only code that fits.</source>
   <translation>C’était le seul code qui convient.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>It took {n} rows.</source>
   <extracomment>For one: It took {n} row.</extracomment>
   <translation>
    <numerusform>Il a fallu {n} rangée.</numerusform>
    <numerusform>Il a fallu {n} rangées.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>It took {n} rows, with hints.</source>
   <extracomment>For one: It took {n} row, with hints.</extracomment>
   <translation>
    <numerusform>Il a fallu {n} rangée, avec des indices.</numerusform>
    <numerusform>Il a fallu {n} rangées, avec des indices.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>It took {n} rows, without hints.</source>
   <extracomment>For one: It took {n} row, without hints.</extracomment>
   <translation>
    <numerusform>Il a fallu {n} rangée, sans indice.</numerusform>
    <numerusform>Il a fallu {n} rangées, sans indice.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The computer ran out of rows.</source>
   <translation>L’ordinateur n’a plus de rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>This was the code:</source>
   <translation>Voici le code :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>This code fits every row:</source>
   <translation>Ce code convient à toutes les rangées :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Your answer in row {last} contradicts row {row}.</source>
   <translation>Ta réponse à la rangée {last} contredit la rangée {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The code was {code}.</source>
   <translation>Le code était {code}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Given up</source>
   <translation>Abandonnée</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The computer needed {n} rows</source>
   <extracomment>For one: The computer needed {n} row</extracomment>
   <translation>
    <numerusform>L’ordinateur a mis {n} rangée</numerusform>
    <numerusform>L’ordinateur a mis {n} rangées</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Your code held</source>
   <translation>Ton code a tenu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Now swap! We count the points once you have both had a turn.</source>
   <translation>On échange ! On comptera les points quand vous aurez joué tous les deux.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The match is a tie, {n} points each.</source>
   <extracomment>For one: The match is a tie, {n} point each.</extracomment>
   <translation>
    <numerusform>Le duel se termine à égalité, {n} partout.</numerusform>
    <numerusform>Le duel se termine à égalité, {n} partout.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The score is level, {n} points each.</source>
   <extracomment>For one: The score is level, {n} point each.</extracomment>
   <translation>
    <numerusform>Égalité, {n} partout.</numerusform>
    <numerusform>Égalité, {n} partout.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} wins the match, {high} to {low}!</source>
   <translation>{name} remporte le duel {high} à {low} !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} leads, {high} to {low}.</source>
   <translation>{name} mène {high} à {low}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>There is a new code tomorrow.</source>
   <translation>Il y aura un nouveau code demain.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Tomorrow's puzzle is level {level}.</source>
   <translation>L’énigme de demain est de niveau {level}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>You can still finish this game.</source>
   <translation>Tu peux encore finir cette partie.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The table has gone on to another round.</source>
   <translation>La table est passée à une autre manche.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Keep moving: the others wait only two minutes for a peg.</source>
   <translation>Ne t’arrête pas : les autres n’attendent un pion que deux minutes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This board is covered.</source>
   <translation>Ce plateau est caché.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This board would give the code away. It shows once the round is decided.</source>
   <translation>Ce plateau dévoilerait le code. Il sera visible à la fin de la manche.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>You cracked it in {n} rows!</source>
   <extracomment>For one: You cracked it in {n} row!</extracomment>
   <translation>
    <numerusform>Tu l’as trouvé en {n} rangée !</numerusform>
    <numerusform>Tu l’as trouvé en {n} rangées !</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Your game is over.</source>
   <translation>Ta partie est finie.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The board is covered while others are playing for this code.</source>
   <translation>Le plateau est caché tant que d’autres cherchent ce code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The code that is being set is covered, so that nobody here sees it.</source>
   <translation>Le code en préparation est caché, pour que personne ne le voie ici.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The daily code is covered, for anyone who has yet to play it.</source>
   <translation>Le code du jour est caché, pour ceux qui ne l’ont pas encore joué.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This board was last used on a tablet or phone. It is covered here, so that it gives nothing away.</source>
   <translation>Ce plateau a servi en dernier sur une tablette ou un téléphone. Il est caché ici, pour ne rien dévoiler.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Set a new code here</source>
   <translation>Mettre un autre code ici</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Show it here</source>
   <translation>Le montrer ici</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Play here</source>
   <translation>Jouer ici</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{name} has not set a code yet.</source>
   <translation>{name} n’a pas encore mis de code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{name} is still at the last round.</source>
   <translation>{name} est encore à la manche d’avant.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{name} is not playing just now.</source>
   <translation>{name} ne joue pas pour l’instant.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Waiting for {names}…</source>
   <translation>On attend {names}…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The next round is waiting for you.</source>
   <translation>La manche suivante t’attend.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Nobody cracked the code in time.</source>
   <translation>Personne n’a trouvé le code à temps.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Nobody cracked the code.</source>
   <translation>Personne n’a trouvé le code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Cracked by {names}.</source>
   <translation>Trouvé par {names}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{names} win the race together!</source>
   <translation>{names} gagnent la course ensemble !</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{name} wins the race!</source>
   <translation>{name} gagne la course !</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The best was {n} rows, by {names}.</source>
   <extracomment>For one: The best was {n} row, by {names}.</extracomment>
   <translation>
    <numerusform>Meilleur résultat : {n} rangée, par {names}.</numerusform>
    <numerusform>Meilleur résultat : {n} rangées, par {names}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Level on rows, and {name} was {seconds} s quicker.</source>
   <translation>Autant de rangées, et {name} a mis {seconds} s de moins.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>did not crack it</source>
   <translation>pas trouvé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>made the code</source>
   <translation>a posé le code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>cracked it afterwards</source>
   <translation>l’a trouvé après coup</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>had not finished</source>
   <translation>n’avait pas fini</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Wins: {counts}.</source>
   <translation>Victoires : {counts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Join in</source>
   <translation>Participer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Play without {name}</source>
   <translation>Jouer sans {name}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>My turn to play</source>
   <translation>À moi de jouer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Next race</source>
   <translation>Course suivante</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Rematch</source>
   <translation>Revanche</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>You will lose the {n} rows you have played.</source>
   <extracomment>For one: You will lose the {n} row you have played.</extracomment>
   <translation>
    <numerusform>Tu perdras {n} rangée déjà jouée.</numerusform>
    <numerusform>Tu perdras les {n} rangées déjà jouées.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This ends the games of {names}.</source>
   <translation>Cela met fin aux parties de {names}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This ends the game of {names}.</source>
   <translation>Cela met fin à la partie de {names}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The round will be decided without waiting for {names}.</source>
   <translation>La manche sera décidée sans attendre {names}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>You leave the match at {score}. {name} can still finish it.</source>
   <translation>Tu quittes le duel à {score}. {name} peut encore le terminer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The match will end unfinished, at {score}.</source>
   <translation>Le duel s’arrêtera avant la fin, à {score}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Your {n} wins will leave the tally.</source>
   <extracomment>For one: Your {n} win will leave the tally.</extracomment>
   <translation>
    <numerusform>Ta victoire sortira du compte.</numerusform>
    <numerusform>Tes {n} victoires sortiront du compte.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The computer has {n} rows to crack your code.</source>
   <extracomment>For one: The computer has {n} row to crack your code.</extracomment>
   <translation>
    <numerusform>L’ordinateur a {n} rangée pour trouver ton code.</numerusform>
    <numerusform>L’ordinateur a {n} rangées pour trouver ton code.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Set a code that is hard to crack.</source>
   <translation>Pose un code difficile à trouver.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Corner the Trickster in {n} rows.</source>
   <extracomment>For one: Corner the Trickster in {n} row.</extracomment>
   <translation>
    <numerusform>Coince le Filou en {n} rangée.</numerusform>
    <numerusform>Coince le Filou en {n} rangées.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Find the hidden code in {n} rows.</source>
   <extracomment>For one: Find the hidden code in {n} row.</extracomment>
   <translation>
    <numerusform>Trouve le code caché en {n} rangée.</numerusform>
    <numerusform>Trouve le code caché en {n} rangées.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The code may have blanks. A blank is placed, and marked, like one more colour.</source>
   <translation>Le code peut avoir des vides. Un vide se place et se note comme une couleur de plus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Each guess must fit every row so far. One that does not is refused, at no cost.</source>
   <translation>Chaque essai doit s'accorder avec toutes les rangées précédentes. Sinon il est refusé, sans rien coûter.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The Trickster has no code. It gives whichever true answer leaves the most codes, until you corner it.</source>
   <translation>Le Filou n’a pas de code. Il donne la réponse vraie qui laisse le plus de codes, jusqu’à ce que tu le coinces.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The codemaker scores a point for each row used, and one more if the code is never cracked. Giving up uses every row.</source>
   <translation>Qui cache le code marque un point par rangée utilisée, et un de plus s’il n’est pas trouvé. Abandonner utilise toutes les rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Fill the row and press the tick. Each peg earns a mark, or else a cross:</source>
   <translation>Remplis la rangée et appuie sur la coche. Chaque pion obtient une marque, ou sinon une croix :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Fill the row, give its two counts, and press the tick. The marks mean:</source>
   <translation>Remplis la rangée, donne ses deux nombres et appuie sur la coche. Les marques signifient :</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>No match, so no mark</source>
   <translation>Rien de juste, donc pas de marque</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Each mark belongs to the peg that it sits on. A faded peg is one too many.</source>
   <translation>Chaque marque concerne le pion qui la porte. Un pion pâle est de trop.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>{piece} is in its place.</source>
   <translation>{piece} est à sa place.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>{piece} belongs elsewhere.</source>
   <translation>{piece} va ailleurs.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The extra {piece} earns nothing: each peg of the code counts only once.</source>
   <translation>Le {piece} en trop ne rapporte rien : chaque pion du code ne compte qu’une fois.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>Can you crack my Mastermind code?</source>
   <translation>Sauras-tu trouver mon code Mastermind ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>Can you solve this Mastermind puzzle?</source>
   <translation>Sauras-tu résoudre cette énigme Mastermind ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>To play it in mastermind-qt, choose Games, then Shared game, and paste this message.</source>
   <translation>Pour y jouer dans mastermind-qt, choisis Jeux, puis Partie partagée, et colle ce message.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>Game ID: {id}</source>
   <translation>Identifiant : {id}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>After each guess come two counts: how many of its digits are right and in the right place, and how many more are right but in the wrong place. Just one code fits.</source>
   <translation>Après chaque essai viennent deux nombres : combien de ses chiffres sont bons et à la bonne place, et combien d’autres sont bons mais à la mauvaise place. Un seul code convient.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>On paper: the code is {pegs} digits from {least} to {most}.</source>
   <translation>Sur papier : le code a {pegs} chiffres de {least} à {most}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>A blank, written {key}, counts as one more digit.</source>
   <translation>Un vide, noté {key}, compte comme un chiffre de plus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>None is in it twice.</source>
   <translation>Aucun n’y figure deux fois.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>They may repeat.</source>
   <translation>Ils peuvent se répéter.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Accuracy {share}%</source>
   <translation>Précision {share} %</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Accuracy {share}% (estimate)</source>
   <translation>Précision {share} % (estimation)</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Your opening cost the most. Another mix of pegs would tell you more.</source>
   <translation>Ton ouverture a coûté le plus. Un autre mélange t’en dirait plus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Row {row} cost the most: an earlier row had ruled it out.</source>
   <translation>La rangée {row} a coûté le plus : une rangée précédente l’excluait.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Row {row} cost the most: a probe would have told you more.</source>
   <translation>La rangée {row} a coûté le plus : un sondage t’en aurait dit plus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Row {row} cost the most: another possible code would have told you more.</source>
   <translation>La rangée {row} a coûté le plus : un autre code possible t’en aurait dit plus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Every row was close to the best.</source>
   <translation>Chaque rangée était presque optimale.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Every row was the best, whatever the luck.</source>
   <translation>Chaque rangée était optimale, chance ou pas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>An opening that tells too little</source>
   <translation>Une ouverture qui apprend trop peu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>A guess that an earlier row rules out</source>
   <translation>Un essai qu’une rangée précédente exclut</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>A possible code where a probe was better</source>
   <translation>Un code possible là où un sondage valait mieux</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>A possible code that tells too little</source>
   <translation>Un code possible qui apprend trop peu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>{rows} rows</source>
   <translation>{rows} rangées</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>about {rows} rows</source>
   <translation>environ {rows} rangées</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>What your last {n} games are worth without luck, give or take {margin}. Fewer rows are better.</source>
   <extracomment>For one: What your last game is worth without luck, give or take {margin}. Fewer rows are better.</extracomment>
   <translation>
    <numerusform>Ce que vaut ta dernière partie sans la chance, à {margin} près. Moins il y a de rangées, mieux c’est.</numerusform>
    <numerusform>Ce que valent tes {n} dernières parties sans la chance, à {margin} près. Moins il y a de rangées, mieux c’est.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>On this board, best play is an estimate.</source>
   <translation>Sur ce plateau, le meilleur jeu est une estimation.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Perfect play</source>
   <translation>Jeu parfait</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Best play known</source>
   <translation>Meilleur jeu connu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Every guess fits</source>
   <translation>Chaque essai convient</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>It takes {n} more games to tell whether you are improving.</source>
   <extracomment>For one: It takes {n} more game to tell whether you are improving.</extracomment>
   <translation>
    <numerusform>Il faut encore {n} partie pour savoir si tu progresses.</numerusform>
    <numerusform>Il faut encore {n} parties pour savoir si tu progresses.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are holding steady: your latest games are about as good as those before.</source>
   <translation>Tu te maintiens : tes dernières parties valent à peu près les précédentes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving, most of all in how you open.</source>
   <translation>Tu progresses, surtout dans l’ouverture.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground, most of all in how you open.</source>
   <translation>Tu as perdu du terrain, surtout dans l’ouverture.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving, most of all at making each guess fit the rows.</source>
   <translation>Tu progresses, surtout pour accorder chaque essai aux rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground, most of all at making each guess fit the rows.</source>
   <translation>Tu as perdu du terrain, surtout pour accorder chaque essai aux rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving, most of all at knowing when to probe.</source>
   <translation>Tu progresses, surtout pour savoir quand sonder.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground, most of all at knowing when to probe.</source>
   <translation>Tu as perdu du terrain, surtout pour savoir quand sonder.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving, most of all at choosing among the possible codes.</source>
   <translation>Tu progresses, surtout dans le choix parmi les codes possibles.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground, most of all at choosing among the possible codes.</source>
   <translation>Tu as perdu du terrain, surtout dans le choix parmi les codes possibles.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving: you win more often.</source>
   <translation>Tu progresses : tu gagnes plus souvent.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground: you win less often.</source>
   <translation>Tu as perdu du terrain : tu gagnes moins souvent.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving: you need fewer rows.</source>
   <translation>Tu progresses : il te faut moins de rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground: you need more rows.</source>
   <translation>Tu as perdu du terrain : il te faut plus de rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving: you solve harder puzzles.</source>
   <translation>Tu progresses : tu résous des énigmes plus dures.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground: you are lower on the ladder.</source>
   <translation>Tu as perdu du terrain : ton niveau a baissé.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Too few games to tell yet. It takes {n} more, each played to the end without hints.</source>
   <extracomment>For one: Too few games to tell yet. It takes {n} more, played to the end without hints.</extracomment>
   <translation>
    <numerusform>Trop peu de parties pour l’instant. Il en faut encore {n}, jouée jusqu’au bout sans indice.</numerusform>
    <numerusform>Trop peu de parties pour l’instant. Il en faut encore {n}, jouées jusqu’au bout sans indice.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>{n} codes fit</source>
   <extracomment>For one: {n} code fits</extracomment>
   <translation>
    <numerusform>{n} code convient</numerusform>
    <numerusform>{n} codes conviennent</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>At least {n} rows are wrong.</source>
   <extracomment>For one: At least {n} row is wrong.</extracomment>
   <translation>
    <numerusform>Au moins {n} rangée est fausse.</numerusform>
    <numerusform>Au moins {n} rangées sont fausses.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>One of rows {rows} is wrong.</source>
   <translation>L’une des rangées {rows} est fausse.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>Check row {row}: the others agree with each other.</source>
   <translation>Vérifie la rangée {row} : les autres s’accordent entre elles.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>{n} rows were read.</source>
   <extracomment>For one: {n} row was read.</extracomment>
   <translation>
    <numerusform>{n} rangée a été lue.</numerusform>
    <numerusform>{n} rangées ont été lues.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>Lines {lines} were taken for a title.</source>
   <extracomment>For one: Line {lines} was taken for a title.</extracomment>
   <translation>
    <numerusform>La ligne {lines} a été prise pour un titre.</numerusform>
    <numerusform>Les lignes {lines} ont été prises pour un titre.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>The text is over {most} characters long.</source>
   <translation>Le texte dépasse {most} caractères.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>This is not a row. Write a guess in digits, then its exact and its misplaced marks: {example}</source>
   <translation>Ce n’est pas une rangée. Écris un essai en chiffres, puis ses bien placés et ses mal placés : {example}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>This could mean two things. Write it like this: {example}</source>
   <translation>Cela peut vouloir dire deux choses. Écris-le ainsi : {example}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>The exact marks must come before the misplaced ones.</source>
   <translation>Les bien placés doivent venir avant les mal placés.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>The pegs of this row come to {found}, but the board has {pegs}.</source>
   <translation>Le nombre de pions est ici {found}, mais le plateau en a {pegs}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>A row has from {least} to {most} pegs.</source>
   <translation>Une rangée a de {least} à {most} pions.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>This board has no peg {peg}. Change the board, and paste again.</source>
   <translation>Ce plateau n’a pas de pion {peg}. Change de plateau, puis colle à nouveau.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>On this board a guess cannot repeat a peg.</source>
   <translation>Sur ce plateau, un essai ne peut pas répéter un pion.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>No code gives {exact} exact and {misplaced} misplaced.</source>
   <translation>Aucun code ne donne ces marques. Bien placés : {exact} ; mal placés : {misplaced}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>No game can be played on the board that these rows need.</source>
   <translation>On ne peut pas jouer sur le plateau qu’il faudrait pour ces rangées.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>Line {line}: {cause}</source>
   <translation>Ligne {line} : {cause}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>Then {facts}.</source>
   <translation>Alors {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>So {facts}.</source>
   <translation>Donc {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>Either way, {facts}.</source>
   <translation>Dans les deux cas, {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>Look at what you know already.</source>
   <translation>Regarde ce que tu sais déjà.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>Look at rows {rows}.</source>
   <extracomment>For one: Look at row {rows}.</extracomment>
   <translation>
    <numerusform>Regarde la rangée {rows}.</numerusform>
    <numerusform>Regarde les rangées {rows}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Alone</source>
   <translation>En solo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>setting a code</source>
   <translation>pose un code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>waiting</source>
   <translation>attend</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>on row {row}</source>
   <translation>à la rangée {row}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/table.py" />
   <source>cracked it in {n} rows</source>
   <extracomment>For one: cracked it in {n} row</extracomment>
   <translation>
    <numerusform>trouvé en {n} rangée</numerusform>
    <numerusform>trouvé en {n} rangées</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>watching</source>
   <translation>regarde</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>still at the last round</source>
   <translation>encore à la manche d’avant</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>has gone on</source>
   <translation>a continué</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>not playing</source>
   <translation>ne joue pas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>away · {doing}</source>
   <translation>pas là · {doing}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>dropped out · {doing}</source>
   <translation>hors ligne · {doing}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>{name} is at the table.</source>
   <translation>{name} est à la table.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>{name} has dropped out.</source>
   <translation>{name} a perdu la connexion.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>{name} is no longer at the table.</source>
   <translation>{name} n’est plus à la table.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Device {number} asks to play as {name}.</source>
   <translation>L’appareil {number} demande à jouer en tant que {name}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>My turn to set a code</source>
   <translation>À moi de poser un code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Cover my code</source>
   <translation>Cacher mon code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Peek at my code</source>
   <translation>Regarder mon code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>A heart</source>
   <translation>Un cœur</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>A star</source>
   <translation>Une étoile</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>A smile</source>
   <translation>Un sourire</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Confetti</source>
   <translation>Des confettis</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>From {name}: {cheer}</source>
   <translation>De {name} : {cheer}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>This computer is on no home network. Join the Wi-Fi, and the QR code will appear.</source>
   <translation>Cet ordinateur n’est sur aucun réseau domestique. Connecte-le au Wi-Fi, et le code QR apparaîtra.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Another program is using port {port}. The table opens as soon as it is free.</source>
   <translation>Un autre programme utilise le port {port}. La table s’ouvrira dès qu’il sera libre.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>The table cannot be opened at {address}: {cause}.</source>
   <translation>Impossible d’ouvrir la table sur {address} : {cause}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Both must be on the same Wi-Fi. A guest network keeps devices apart.</source>
   <translation>Les deux doivent être sur le même Wi-Fi. Un réseau invité isole les appareils.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>This computer's firewall must let the game in. Windows asks only once: after a Cancel, an administrator can allow it in Windows Security, under Firewall &amp; network protection, Allow an app through firewall.</source>
   <translation>Le pare-feu de cet ordinateur doit laisser passer le jeu. Windows ne le demande qu’une fois : après une annulation, un administrateur peut l’autoriser dans Sécurité Windows, sous Pare-feu et protection du réseau, Autoriser une application via le pare-feu.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>If the page keeps looking for the table, update Safari or try another device.</source>
   <translation>Si la page cherche la table sans fin, mets Safari à jour ou essaie un autre appareil.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>A VPN on either device can hide them from each other.</source>
   <translation>Un VPN sur l’un des appareils peut les cacher l’un à l’autre.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>The link starts with http, and not https.</source>
   <translation>Le lien commence par http, et non https.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A peg in its place</source>
   <translation>Un pion à sa place</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A peg that missed</source>
   <translation>Un pion qui a raté</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A peg in the wrong place</source>
   <translation>Un pion à la mauvaise place</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Every peg missed</source>
   <translation>Tous ont raté</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>No exact marks</source>
   <translation>Aucun bien placé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A mark for every peg</source>
   <translation>Une marque pour chaque pion</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A row all alike</source>
   <translation>Une rangée uniforme</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Only these can be exact</source>
   <translation>Seuls ceux-ci peuvent être bien placés</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>The exact marks are used up</source>
   <translation>Les bien placés sont épuisés</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>No misplaced marks</source>
   <translation>Aucun mal placé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>In its place, or nowhere</source>
   <translation>À sa place, ou nulle part</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Too few marks to go round</source>
   <translation>Pas assez de marques pour tous</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Marks left over</source>
   <translation>Des marques en plus</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>What the row lacks is known</source>
   <translation>On sait ce qui manque à la rangée</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>One choice left</source>
   <translation>Plus qu’un choix</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Nowhere else to go</source>
   <translation>Nulle part ailleurs</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>All are placed</source>
   <translation>Tous sont placés</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Count what is placed</source>
   <translation>Compte ce qui est placé</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>No room left</source>
   <translation>Plus de place</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>The code is full</source>
   <translation>Le code est plein</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>The code must be filled</source>
   <translation>Il faut remplir le code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Add up two rows</source>
   <translation>Additionne deux rangées</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>What two rows lack</source>
   <translation>Ce qui manque à deux rangées</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Compare the exact marks</source>
   <translation>Compare les bien placés</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Compare the marks</source>
   <translation>Compare les marques</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>What if?</source>
   <translation>Et si ?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Either, or</source>
   <translation>L’un ou l’autre</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/translate.py" />
   <source>{first} and {last}</source>
   <translation>{first} et {last}</translation>
  </message>
 </context>
 <context>
  <name>verb</name>
  <message>
   <location filename="../../mastermind_qt/ui/board/result.py" />
   <location filename="../../mastermind_qt/ui/records/history_list.py" />
   <source>Review</source>
   <translation>Analyser</translation>
  </message>
 </context>
 <context>
  <name>puzzles</name>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>How many</source>
   <translation>Nombre</translation>
  </message>
 </context>
 <context>
  <name>chart</name>
  <message>
   <location filename="../../mastermind_qt/ui/records/charts.py" />
   <source>Better</source>
   <translation>Mieux</translation>
  </message>
 </context>
</TS>
