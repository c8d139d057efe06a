<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>the name of this language, in this language</name>
  <message>
   <location filename="../../mastermind_qt/words/language.py" />
   <source>English</source>
   <translation>Español</translation>
  </message>
 </context>
 <context>
  <name>mastermind</name>
  <message>
   <location filename="../../mastermind_qt/app/launch.py" />
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>The details are in {file}</source>
   <translation>Los detalles están en {file}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/launch.py" />
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Something went wrong</source>
   <translation>Algo ha fallado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/launch.py" />
   <source>The game is already running with these saved games, but it does not answer. Go to its window, or close it and try again.</source>
   <translation>El juego ya está abierto con estas partidas, pero no responde. Ve a su ventana, o ciérralo y vuelve a intentarlo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/program.py" />
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Add a player</source>
   <translation>Añadir jugador</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/program.py" />
   <source>{name} is playing.</source>
   <translation>Juega {name}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/program.py" />
   <source>Your table is saved. Continue it from Games.</source>
   <translation>Tu mesa está guardada. Continúa desde Juegos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/rebuild_progress.py" />
   <source>Looking after your saved games…</source>
   <translation>Poniendo a salvo tus partidas…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/coach_model.py" />
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Thinking…</source>
   <translation>Pensando…</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{file} holds {n} finished games.</source>
   <extracomment>For one: {file} holds {n} finished game.</extracomment>
   <translation>
    <numerusform>{file} contiene {n} partida terminada.</numerusform>
    <numerusform>{file} contiene {n} partidas terminadas.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>The games in progress, lessons and settings are in it too.</source>
   <translation>También contiene las partidas en curso, las lecciones y los ajustes.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>{n} finished games are back.</source>
   <extracomment>For one: {n} finished game is back.</extracomment>
   <translation>
    <numerusform>Se ha recuperado {n} partida terminada.</numerusform>
    <numerusform>Se han recuperado {n} partidas terminadas.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>An earlier clearing can be undone too.</source>
   <translation>También se puede deshacer un borrado anterior.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Its games were all here already.</source>
   <translation>Esas partidas ya estaban todas aquí.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>{name}: {news}</source>
   <translation>{name}: {news}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Nothing was brought in</source>
   <translation>No se ha traído nada</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Nothing in that file is new, or further on than it is here.</source>
   <translation>Nada en ese archivo es nuevo ni está más avanzado que aquí.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>This is a new player here.</source>
   <translation>Es un jugador nuevo aquí.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>This player was removed here, and can still be brought back.</source>
   <translation>Este jugador se quitó aquí y aún se puede recuperar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Until now they were called {name} here.</source>
   <translation>Hasta ahora se llamaba {name} aquí.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} finished games came in.</source>
   <extracomment>For one: {n} finished game came in.</extracomment>
   <translation>
    <numerusform>Se ha traído {n} partida terminada.</numerusform>
    <numerusform>Se han traído {n} partidas terminadas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} finished games are gone from this history, as they were removed or moved there.</source>
   <extracomment>For one: {n} finished game is gone from this history, as it was removed or moved there.</extracomment>
   <translation>
    <numerusform>{n} partida terminada ya no está en este historial, porque allí se quitó o se movió.</numerusform>
    <numerusform>{n} partidas terminadas ya no están en este historial, porque allí se quitaron o se movieron.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} games in progress came in.</source>
   <extracomment>For one: {n} game in progress came in.</extracomment>
   <translation>
    <numerusform>Se ha traído {n} partida en curso.</numerusform>
    <numerusform>Se han traído {n} partidas en curso.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} are set aside at the top of the Games page: others of their kinds are begun.</source>
   <extracomment>For one: {n} is set aside at the top of the Games page: another of its kind is begun.</extracomment>
   <translation>
    <numerusform>{n} queda apartada arriba en la página Juegos: ya hay otra del mismo tipo empezada.</numerusform>
    <numerusform>{n} quedan apartadas arriba en la página Juegos: ya hay otras de los mismos tipos empezadas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} games in progress are now further on.</source>
   <extracomment>For one: {n} game in progress is now further on.</extracomment>
   <translation>
    <numerusform>{n} partida en curso está ahora más avanzada.</numerusform>
    <numerusform>{n} partidas en curso están ahora más avanzadas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>In {n} games you had played other rows here. They now have the rows from that file.</source>
   <extracomment>For one: In {n} game you had played other rows here. It now has the rows from that file.</extracomment>
   <translation>
    <numerusform>En {n} partida habías jugado aquí otras filas. Ahora tiene las filas de ese archivo.</numerusform>
    <numerusform>En {n} partidas habías jugado aquí otras filas. Ahora tienen las filas de ese archivo.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} lessons are now further on.</source>
   <extracomment>For one: {n} lesson is now further on.</extracomment>
   <translation>
    <numerusform>{n} lección está ahora más avanzada.</numerusform>
    <numerusform>{n} lecciones están ahora más avanzadas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} drills are now further on.</source>
   <extracomment>For one: {n} drill is now further on.</extracomment>
   <translation>
    <numerusform>{n} ejercicio está ahora más avanzado.</numerusform>
    <numerusform>{n} ejercicios están ahora más avanzados.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} settings came in.</source>
   <extracomment>For one: {n} setting came in.</extracomment>
   <translation>
    <numerusform>Se ha traído {n} ajuste.</numerusform>
    <numerusform>Se han traído {n} ajustes.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>The tic-tac-toe scores came in.</source>
   <translation>Se ha traído el marcador de tres en raya.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Its tic-tac-toe series is not the one that is going on here, and stays in that file.</source>
   <translation>Su serie de tres en raya no es la que está en curso aquí, y se queda en ese archivo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Your saved data is damaged. Start the game again to have it rebuilt.</source>
   <translation>Tus datos guardados están dañados. Reinicia el juego para reconstruirlos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That disk is full. Make room on it, or choose another.</source>
   <translation>Ese disco está lleno. Libera espacio o elige otro.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>The system says: {cause}.</source>
   <translation>El sistema indica: {cause}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That file is not a copy of this game's saved data.</source>
   <translation>Ese archivo no es una copia de los datos de este juego.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That file needs a newer version of this game.</source>
   <translation>Ese archivo necesita una versión más reciente de este juego.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That file is damaged.</source>
   <translation>Ese archivo está dañado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That file is too large: the limit is {limit} MB.</source>
   <translation>Ese archivo es demasiado grande: el límite es de {limit} MB.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>The game keeps its own data there. Choose another place.</source>
   <translation>Ahí guarda el juego sus propios datos. Elige otro lugar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Games are not being saved at present, so this cannot be done.</source>
   <translation>Ahora mismo las partidas no se guardan, así que no se puede hacer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/household.py" />
   <source>The daily code has moved to a tablet or phone.</source>
   <translation>El código del día ha pasado a una tableta o un móvil.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>The game is removed.</source>
   <translation>Se ha quitado la partida.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>This game shows today's code, which {name} has not played yet.</source>
   <translation>Esta partida muestra el código de hoy, que {name} aún no ha jugado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>This is today's puzzle, which {name} has not played yet.</source>
   <translation>Este es el acertijo de hoy, que {name} aún no ha jugado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>{name} has played that day's code too, and has only one try.</source>
   <translation>{name} también ha jugado el código de ese día, y solo tiene un intento.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>{name} has played that day's puzzle too, and has only one try.</source>
   <translation>{name} también ha jugado el acertijo de ese día, y solo tiene un intento.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>The game is moved to {name}.</source>
   <translation>La partida ha pasado a {name}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>You have played that day's code again since, and have only one try.</source>
   <translation>Desde entonces has vuelto a jugar el código de ese día, y solo tienes un intento.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>You have played that day's puzzle again since, and have only one try.</source>
   <translation>Desde entonces has vuelto a jugar el acertijo de ese día, y solo tienes un intento.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/roster.py" />
   <source>{n} robots at home</source>
   <extracomment>For one: {n} robot at home</extracomment>
   <translation>
    <numerusform>{n} robot en casa</numerusform>
    <numerusform>{n} robots en casa</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/roster.py" />
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{n} days in a row</source>
   <extracomment>For one: {n} day in a row</extracomment>
   <translation>
    <numerusform>{n} día seguido</numerusform>
    <numerusform>{n} días seguidos</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/roster.py" />
   <source>Puzzles, level {level}</source>
   <translation>Acertijos, nivel {level}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/roster.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>{n} finished games</source>
   <extracomment>For one: {n} finished game</extracomment>
   <translation>
    <numerusform>{n} partida terminada</numerusform>
    <numerusform>{n} partidas terminadas</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Next game</source>
   <translation>Siguiente partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/ui/review/past_game.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Play Again</source>
   <translation>Jugar otra vez</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Play Classic</source>
   <translation>Jugar al Clásico</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Next puzzle</source>
   <translation>Siguiente acertijo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Swap roles</source>
   <translation>Cambiar papeles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The game in progress will end.</source>
   <translation>La partida en curso terminará.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solving.py" />
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Clear</source>
   <translation>Borrar</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/solving.py" />
   <source>The {n} rows in Solve will be cleared.</source>
   <extracomment>For one: The row in Solve will be cleared.</extracomment>
   <translation>
    <numerusform>Se borrará la fila de Resolver.</numerusform>
    <numerusform>Se borrarán las {n} filas de Resolver.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data was damaged or incomplete.</source>
   <translation>Tus datos guardados estaban dañados o incompletos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data had disappeared.</source>
   <translation>Tus datos guardados habían desaparecido.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data disappeared while the game was open. It is saved again.</source>
   <translation>Tus datos guardados desaparecieron con el juego abierto. Se han vuelto a guardar.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data was replaced by another file. The games of both are kept: {n} finished games in all.</source>
   <extracomment>For one: Your saved data was replaced by another file. The games of both are kept: {n} finished game in all.</extracomment>
   <translation>
    <numerusform>Tus datos guardados se reemplazaron por otro archivo. Se conservan las partidas de ambos: {n} partida terminada en total.</numerusform>
    <numerusform>Tus datos guardados se reemplazaron por otro archivo. Se conservan las partidas de ambos: {n} partidas terminadas en total.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data was replaced by its backup of {when}; later play may be missing.</source>
   <translation>Tus datos guardados se sustituyeron por su copia de seguridad del {when}; puede faltar lo jugado después.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>One saved game was damaged, and has been set aside.</source>
   <translation>Una partida guardada estaba dañada y se ha apartado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data is from a newer version, and is left untouched. Games played now are not being saved.</source>
   <translation>Tus datos son de una versión más reciente y no se tocarán. Las partidas de ahora no se guardan.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>You can play on, but games are not being saved: the disk is full.</source>
   <translation>Puedes seguir jugando, pero las partidas no se guardan: el disco está lleno.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>You can play on, but games are not being saved: the file or its folder may not be written to.</source>
   <translation>Puedes seguir jugando, pero las partidas no se guardan: no se permite escribir en el archivo o en su carpeta.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>You can play on, but games are not being saved: {cause}.</source>
   <translation>Puedes seguir jugando, pero las partidas no se guardan: {cause}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>The disk is full.</source>
   <translation>El disco está lleno.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data is from a newer version of this game.</source>
   <translation>Tus datos guardados son de una versión más reciente de este juego.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>The game cannot write to its file.</source>
   <translation>El juego no puede escribir en su archivo.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>{n} games in progress are back.</source>
   <extracomment>For one: {n} game in progress is back.</extracomment>
   <translation>
    <numerusform>Se ha recuperado {n} partida en curso.</numerusform>
    <numerusform>Se han recuperado {n} partidas en curso.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>The last backup is from {when}; later play may be missing.</source>
   <translation>La última copia de seguridad es del {when}; puede faltar lo jugado después.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>There was no backup, so this is all that could still be read.</source>
   <translation>No había copia de seguridad, así que es todo lo que aún se pudo leer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>The old file is kept as {file}.</source>
   <translation>El archivo antiguo se conserva como {file}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/tutor.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Try another</source>
   <translation>Probar con otra</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/tutor.py" />
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Next: {lesson}</source>
   <translation>Siguiente: {lesson}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/grid.py" />
   <source>Square {square}, row {row}, column {column}</source>
   <translation>Casilla {square}, fila {row}, columna {column}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/grid.py" />
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>empty</source>
   <translation>vacío</translation>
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
   <translation>Tablero</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Play against</source>
   <translation>Jugar contra</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Your side</source>
   <translation>Tu signo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Who starts the next game</source>
   <translation>Quién empieza la siguiente partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Series</source>
   <translation>Serie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Reset the scores</source>
   <translation>Poner el marcador a cero</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>The board will be cleared, and the scores set to zero.</source>
   <translation>Se vaciará el tablero y el marcador volverá a cero.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Start afresh?</source>
   <translation>¿Empezar de cero?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Start afresh</source>
   <translation>Empezar de cero</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/page.py" />
   <source>Play</source>
   <translation>Jugar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/page.py" />
   <source>Restart</source>
   <translation>Reiniciar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/page.py" />
   <source>Ties</source>
   <translation>Empates</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/page.py" />
   <source>Press Play first.</source>
   <translation>Pulsa primero Jugar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>A friend</source>
   <translation>Otra persona</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Computer: random</source>
   <translation>Ordenador: al azar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Computer: beatable</source>
   <translation>Ordenador: vencible</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Computer: perfect</source>
   <translation>Ordenador: perfecto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Always X</source>
   <translation>Siempre X</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Take turns</source>
   <translation>Por turnos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>The loser</source>
   <translation>Quien pierde</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Coin toss</source>
   <translation>A cara o cruz</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Best of {n}</source>
   <extracomment>For one: Best of {n}</extracomment>
   <translation>
    <numerusform>Al mejor de {n}</numerusform>
    <numerusform>Al mejor de {n}</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>No series</source>
   <translation>Sin serie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Tic-tac-toe</source>
   <translation>Tres en raya</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Three in a line wins.</source>
   <translation>Gana quien alinea tres.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Press Play to start.</source>
   <translation>Pulsa Jugar para empezar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>{side} is thinking…</source>
   <translation>{side} está pensando…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>{side} to play</source>
   <translation>Le toca a {side}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Your turn: you are {side}</source>
   <translation>Te toca: eres {side}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>{side} wins, and takes the series {high} to {low}!</source>
   <translation>¡{side} gana y se lleva la serie por {high} a {low}!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>{side} wins!</source>
   <translation>¡Gana {side}!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>It is a tie.</source>
   <translation>Empate.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Peg {peg}, {piece}</source>
   <translation>Ficha {peg}, {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Give each peg its mark: press it to change the mark.</source>
   <translation>Da a cada ficha su marca: púlsala para cambiarla.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Done</source>
   <translation>Listo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Row {row} was marked {given}.</source>
   <translation>La fila {row} se marcó así: {given}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>It should be {right}.</source>
   <translation>Lo correcto es: {right}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Correct the marks</source>
   <translation>Corregir las marcas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Each row will be checked against your code.</source>
   <translation>Cada fila se comparará con tu código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>To correct a row, press its marks on the board.</source>
   <translation>Para corregir una fila, pulsa sus marcas en el tablero.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Keep my code secret</source>
   <translation>Mantener mi código en secreto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Enter my code</source>
   <translation>Introducir mi código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/offers.py" />
   <source>New here? Learn in two minutes</source>
   <translation>¿Primera vez? Aprende en dos minutos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/offers.py" />
   <location filename="../../mastermind_qt/ui/table/claims.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>No, thanks</source>
   <translation>No, gracias</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/offers.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Shall each press fill the next hole?</source>
   <translation>¿Quieres que cada toque llene el siguiente agujero?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/offers.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Yes, please</source>
   <translation>Sí, por favor</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>Game {game} of {games}</source>
   <translation>Partida {game} de {games}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>codemaker</source>
   <translation>esconde</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>codebreaker</source>
   <translation>descifra</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>The code is covered. Swap seats, or send it to a friend.</source>
   <translation>El código está tapado. Cede el sitio o envíaselo a alguien.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>Copy game ID</source>
   <translation>Copiar el ID de partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <location filename="../../mastermind_qt/ui/board/status.py" />
   <source>The computer is waiting.</source>
   <translation>El ordenador espera.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>Go on</source>
   <translation>Seguir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>The computer is thinking…</source>
   <translation>El ordenador está pensando…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/rules.py" />
   <source>Each peg of a full row earns a mark, or else a cross:</source>
   <translation>Cada ficha de una fila llena gana una marca, o si no una cruz:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/rules.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Say that the code is</source>
   <translation>Supón que el código es</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/rules.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Then this guess gets</source>
   <translation>Entonces este intento recibe</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <source>Remove row {row}</source>
   <translation>Quitar la fila {row}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <source>Type the number, or use the up and down keys.</source>
   <translation>Escribe el número, o usa las flechas arriba y abajo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <location filename="../../mastermind_qt/ui/widgets/fields.py" />
   <source>{name}: fewer</source>
   <translation>{name}: menos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <location filename="../../mastermind_qt/ui/widgets/fields.py" />
   <source>{name}: more</source>
   <translation>{name}: más</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/focus.py" />
   <source>The notebook is closed.</source>
   <translation>El cuaderno está cerrado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/play_area.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Now press a hole, to put it there.</source>
   <translation>Ahora toca un agujero para ponerla ahí.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/result.py" />
   <source>Show the reasoning</source>
   <translation>Ver el razonamiento</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/result.py" />
   <location filename="../../mastermind_qt/ui/dialog.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Close</source>
   <translation>Cerrar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/result.py" />
   <source>Copy result</source>
   <translation>Copiar el resultado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <source>pinned</source>
   <translation>fijada</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <source>{guess}. Press Enter to correct the marks.</source>
   <translation>{guess}. Pulsa Intro para corregir las marcas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <source>{guess}. Press Enter to change it, or Delete to remove it.</source>
   <translation>{guess}. Pulsa Intro para cambiarla, o Supr para quitarla.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <location filename="../../mastermind_qt/ui/table/codemaker.py" />
   <source>The code</source>
   <translation>El código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Your code</source>
   <translation>Tu código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <source>Row {row} of {rows}</source>
   <translation>Fila {row} de {rows}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/selector.py" />
   <source>crossed out</source>
   <translation>tachado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/selector.py" />
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Selector</source>
   <translation>Selector</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/status.py" />
   <source>Notes</source>
   <translation>Notas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/status.py" />
   <source>Result</source>
   <translation>Resultado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <source>Hide the count</source>
   <translation>Ocultar el recuento</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <source>codes are still possible</source>
   <extracomment>For one: code is still possible</extracomment>
   <translation>
    <numerusform>código sigue siendo posible</numerusform>
    <numerusform>códigos siguen siendo posibles</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <source>How many codes are left</source>
   <translation>Cuántos códigos quedan</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <source>Back to the review</source>
   <translation>Volver al análisis</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <source>Practice: each row is graded as soon as you check it.</source>
   <translation>Práctica: cada fila se valora en cuanto la compruebas.</translation>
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
   <translation>Fila {row}: {feedback}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <source>Better</source>
   <translation>Mejor</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>Try row {row} again</source>
   <translation>Repetir la fila {row}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <source>Close the hint</source>
   <translation>Cerrar la pista</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <source>Rub it out</source>
   <translation>Borrarla</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <source>Note it</source>
   <translation>Anotarlo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <location filename="../../mastermind_qt/ui/coach/step_view.py" />
   <source>Next step</source>
   <translation>Paso siguiente</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Best guess</source>
   <translation>Mejor intento</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Show me</source>
   <translation>Muéstramelo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/lesson_link.py" />
   <source>Lesson {number}</source>
   <translation>Lección {number}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>Press once to rule out, and again for certain.</source>
   <translation>Pulsa una vez para descartar y otra para darlo por seguro.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>Notebook</source>
   <translation>Cuaderno</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>Clear the notebook</source>
   <translation>Borrar el cuaderno</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>The notebook is empty.</source>
   <translation>El cuaderno está vacío.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Note what each row says by itself</source>
   <translation>Anotar lo que dice cada fila por sí sola</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Check my notes</source>
   <translation>Revisar mis notas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>Fill in what is certain</source>
   <translation>Anotar lo que es seguro</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>Peg {peg}</source>
   <translation>Ficha {peg}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>How many</source>
   <translation>Cuántas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/step_view.py" />
   <source>Previous step</source>
   <translation>Paso anterior</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/step_view.py" />
   <source>Step {step} of {steps}: {name}</source>
   <translation>Paso {step} de {steps}: {name}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Clear the rows?</source>
   <translation>¿Borrar las filas?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Start a new game?</source>
   <translation>¿Empezar una partida nueva?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/menus.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>New game</source>
   <translation>Nueva partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Give up?</source>
   <translation>¿Rendirse?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Give up</source>
   <translation>Rendirse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>This is the code of a game which you have not finished. If you play it here, that game will not count towards a streak or a record.</source>
   <translation>Es el código de una partida que no has terminado. Si lo juegas aquí, esa partida no contará para ninguna racha ni récord.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Open the shared game?</source>
   <translation>¿Abrir la partida compartida?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Open</source>
   <translation>Abrir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Nobody can play at it until you open it again. Its link and its games are kept.</source>
   <translation>Nadie podrá jugar en ella hasta que la abras de nuevo. Su enlace y sus partidas se conservan.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Close the table?</source>
   <translation>¿Cerrar la mesa?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Close the table</source>
   <translation>Cerrar la mesa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>None is waiting. When a row in one of your games loses ground, its position comes here for you to try again.</source>
   <translation>No hay ninguno pendiente. Cuando una fila de tus partidas pierde terreno, su posición llega aquí para que la repitas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Open in Solve?</source>
   <translation>¿Abrir en Resolver?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>The puzzle is copied, ready to paste into a message.</source>
   <translation>El acertijo está copiado, listo para pegarlo en un mensaje.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Copied. The game ID is {id}.</source>
   <translation>Copiado. El ID de partida es {id}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>The result is copied, ready to paste.</source>
   <translation>Resultado copiado, listo para pegar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>With a hint, today's code will not count towards your streak.</source>
   <translation>Con una pista, el código de hoy no contará para tu racha.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>With a hint, today's puzzle will not count towards your streak.</source>
   <translation>Con una pista, el acertijo de hoy no contará para tu racha.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Take a hint?</source>
   <translation>¿Pedir una pista?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Take the hint</source>
   <translation>Pedir la pista</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Others are playing this code at the table. It shows once they have finished, or have made no move for two minutes.</source>
   <translation>Otros están jugando este código en la mesa. Se verá cuando terminen o lleven dos minutos sin jugar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>The table stopped before this round was decided. Open it again, under Tablet or phone. The code shows once the others have finished, or have made no move for two minutes.</source>
   <translation>La mesa se detuvo antes de decidirse esta ronda. Ábrela de nuevo en «Tableta o móvil». El código se verá cuando los demás terminen o lleven dos minutos sin jugar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>The round is still open</source>
   <translation>La ronda sigue abierta</translation>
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
   <translation>Cancelar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/file_chooser.py" />
   <source>There is already a file called {file}.</source>
   <translation>Ya hay un archivo llamado {file}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/file_chooser.py" />
   <source>Replace the file?</source>
   <translation>¿Reemplazar el archivo?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/file_chooser.py" />
   <source>Replace</source>
   <translation>Reemplazar</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>With blanks, a board has at most {n} colours.</source>
   <extracomment>For one: With blanks, a board has at most {n} colour.</extracomment>
   <translation>
    <numerusform>Con huecos, un tablero tiene como máximo {n} color.</numerusform>
    <numerusform>Con huecos, un tablero tiene como máximo {n} colores.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>{pegs} pegs cannot all differ with only {n} colours. Add colours, or let them repeat.</source>
   <extracomment>For one: {pegs} pegs cannot all differ with only {n} colour. Add colours, or let them repeat.</extracomment>
   <translation>
    <numerusform>{pegs} fichas no pueden ser todas distintas con solo {n} color. Añade colores o deja que se repitan.</numerusform>
    <numerusform>{pegs} fichas no pueden ser todas distintas con solo {n} colores. Añade colores o deja que se repitan.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>If guesses cannot repeat a colour, the code must not either, or it could never be guessed.</source>
   <translation>Si los intentos no pueden repetir color, el código tampoco, o nunca podría adivinarse.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Pegs</source>
   <translation>Fichas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Colours</source>
   <translation>Colores</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Rows</source>
   <translation>Filas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>No repeats in the code</source>
   <translation>Sin repetir en el código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>No repeats in a guess</source>
   <translation>Sin repetir en un intento</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Holes may be left blank</source>
   <translation>Se pueden dejar huecos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Each guess must fit the rows so far</source>
   <translation>Cada intento debe encajar con las filas anteriores</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Digits</source>
   <translation>Cifras</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/words/games.py" />
   <source>level {level}</source>
   <translation>nivel {level}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/players.py" />
   <source>not finished</source>
   <translation>sin terminar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/players.py" />
   <source>not played</source>
   <translation>sin jugar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Not solved</source>
   <translation>Sin resolver</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Not cracked</source>
   <translation>Sin descifrar</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Cracked in {n} rows</source>
   <extracomment>For one: Cracked in {n} row</extracomment>
   <translation>
    <numerusform>Descifrado en {n} fila</numerusform>
    <numerusform>Descifrado en {n} filas</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Solved</source>
   <translation>Resuelto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Streak</source>
   <translation>Racha</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Best streak</source>
   <translation>Mejor racha</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Daily code and puzzle</source>
   <translation>Código y acertijo del día</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>One of each a day, the same for everyone.</source>
   <translation>Uno de cada al día, igual para todos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>Past days</source>
   <translation>Días pasados</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Play today's code</source>
   <translation>Jugar el código de hoy</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Continue today's code</source>
   <translation>Seguir con el código de hoy</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>See today's game</source>
   <translation>Ver la partida de hoy</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Play today's puzzle</source>
   <translation>Jugar el acertijo de hoy</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Continue today's puzzle</source>
   <translation>Seguir con el acertijo de hoy</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>See today's puzzle</source>
   <translation>Ver el acertijo de hoy</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Previous month</source>
   <translation>Mes anterior</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Next month</source>
   <translation>Mes siguiente</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>Your streak, and the days that you missed.</source>
   <translation>Tu racha y los días que te perdiste.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Everyone has their own games and settings.</source>
   <translation>Cada cual tiene sus partidas y sus ajustes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>Some of them are hiding. Can you find them?</source>
   <translation>Algunos se esconden. ¿Los encuentras?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>Robot Finder</source>
   <translation>Buscarrobots</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>Solved for today.</source>
   <translation>Resuelto por hoy.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>Played for today.</source>
   <translation>Jugado por hoy.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>set aside</source>
   <translation>apartada</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>Lessons</source>
   <translation>Lecciones</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <location filename="../../mastermind_qt/ui/records/history_list.py" />
   <source>History</source>
   <translation>Historial</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Statistics</source>
   <translation>Estadísticas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Settings</source>
   <translation>Ajustes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <location filename="../../mastermind_qt/ui/workspace.py" />
   <source>Games</source>
   <translation>Juegos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <source>Each game waits for you until you come back.</source>
   <translation>Cada partida te espera hasta que vuelvas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/games/picture_cards.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Continue</source>
   <translation>Continuar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/people_form.py" />
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Player {number}</source>
   <translation>Jugador {number}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/people_form.py" />
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Name</source>
   <translation>Nombre</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/people_form.py" />
   <source>Someone else</source>
   <translation>Otra persona</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>at home</source>
   <translation>en casa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>still hiding</source>
   <translation>sigue escondido</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>A thunderclap shook the robots' house, and some of them ran to hide in a line behind the question marks. Who is there, and in what order? Drag robots from their home into a row, and the marks tell you how close you are. Be gentle: they scare easily!</source>
   <translation>Un trueno sacudió la casa de los robots y algunos corrieron a esconderse en fila detrás de las interrogaciones. ¿Quiénes son y en qué orden están? Arrastra robots de su casa a una fila y las marcas te dirán lo cerca que estás. ¡Con cuidado, que se asustan fácilmente!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>At home: {found} of {all}.</source>
   <translation>En casa: {found} de {all}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Start</source>
   <translation>Empezar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Number of games</source>
   <translation>Número de partidas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Name of player {number}</source>
   <translation>Nombre del jugador {number}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Your name</source>
   <translation>Tu nombre</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Codemaker</source>
   <translation>Quién esconde</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Codebreaker</source>
   <translation>Quién descifra</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Set it, and watch</source>
   <translation>Ponerlo y mirar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Keep it in my head</source>
   <translation>Tenerlo en mente</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Strength</source>
   <translation>Nivel</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>{n} possible codes</source>
   <extracomment>For one: {n} possible code</extracomment>
   <translation>
    <numerusform>{n} código posible</numerusform>
    <numerusform>{n} códigos posibles</numerusform>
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
    <numerusform>{n} fila</numerusform>
    <numerusform>{n} filas</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>Type or paste a game ID first.</source>
   <translation>Escribe o pega primero un ID de partida.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>That text is too long: the limit is {n} characters.</source>
   <extracomment>For one: That text is too long: the limit is {n} character.</extracomment>
   <translation>
    <numerusform>El texto es demasiado largo: el límite es de {n} carácter.</numerusform>
    <numerusform>El texto es demasiado largo: el límite es de {n} caracteres.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>There is no game ID in that text.</source>
   <translation>No hay ningún ID de partida en ese texto.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>That text holds more than one game ID. Keep just one.</source>
   <translation>El texto contiene varios ID de partida. Deja solo uno.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>A game ID has {n} characters, but this has {found}.</source>
   <extracomment>For one: A game ID has {n} character, but this has {found}.</extracomment>
   <translation>
    <numerusform>Un ID de partida tiene {n} carácter, y este tiene {found}.</numerusform>
    <numerusform>Un ID de partida tiene {n} caracteres, y este tiene {found}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>A game ID never holds the character {found}.</source>
   <translation>Un ID de partida nunca contiene el carácter {found}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>One of the characters is mistyped. Compare it with the original.</source>
   <translation>Hay un carácter mal escrito. Compáralo con el original.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>That game ID needs a newer version of this game.</source>
   <translation>Ese ID necesita una versión más reciente del juego.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>Open shared game</source>
   <translation>Abrir partida compartida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>Paste the game ID, or the whole message.</source>
   <translation>Pega el ID de partida o el mensaje entero.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>Game ID</source>
   <translation>ID de partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Place that piece, and move on</source>
   <translation>Poner esa pieza y avanzar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Move along the row</source>
   <translation>Moverse por la fila</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Read the played rows</source>
   <translation>Leer las filas jugadas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Place the selected piece</source>
   <translation>Poner la pieza elegida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Remove a peg</source>
   <translation>Quitar una ficha</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Check the row</source>
   <translation>Comprobar la fila</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>In Solve, remove the played row that is chosen; Enter changes it</source>
   <translation>En Resolver, quitar la fila elegida; Intro la cambia</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Pin a peg, so that it carries into the next row</source>
   <translation>Fijar una ficha para que pase a la fila siguiente</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Cross out the selected piece</source>
   <translation>Tachar la pieza elegida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Close a card, or go back</source>
   <translation>Cerrar una tarjeta o volver</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Keys</source>
   <translation>Teclas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>A code-breaking game with no accounts and no telemetry. It uses no network but a table that you open.</source>
   <translation>Un juego de descifrar códigos sin cuentas ni telemetría. Solo usa la red para una mesa que tú abras.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>It is free software under the MIT licence. It uses Qt {qt} and PySide6 under the LGPL, version 3, NumPy, websockets and qrcode under BSD licences, and regex under the Apache licence.</source>
   <translation>Es software libre con licencia MIT. Usa Qt {qt} y PySide6 con licencia LGPL, versión 3; NumPy, websockets y qrcode con licencias BSD, y regex con licencia Apache.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>This game is not affiliated with the owner of the Mastermind trademark.</source>
   <translation>Este juego no está vinculado al titular de la marca Mastermind.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>The log could not be written.</source>
   <translation>No se pudo escribir el registro.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>You can go on playing.</source>
   <translation>Puedes seguir jugando.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/accuracy.py" />
   <source>Grading…</source>
   <translation>Valorando…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/ladder.py" />
   <source>Choose a level</source>
   <translation>Elige un nivel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Back to my game</source>
   <translation>Volver a mi partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>{part} of {parts}</source>
   <translation>{part} de {parts}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Now you try</source>
   <translation>Ahora tú</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Finish</source>
   <translation>Terminar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Next</source>
   <translation>Siguiente</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Next lesson</source>
   <translation>Siguiente lección</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>All lessons</source>
   <translation>Todas las lecciones</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>{done} of {all} done. Take them in any order.</source>
   <translation>{done} de {all} hechas. Hazlas en cualquier orden.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>First steps</source>
   <translation>Primeros pasos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>Guessing and reasoning</source>
   <translation>Probar y razonar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>Going deeper</source>
   <translation>Más a fondo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>You are here</source>
   <translation>Estás aquí</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>That was the last of them for now.</source>
   <translation>Ese era el último por ahora.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>What you learned</source>
   <translation>Lo que has aprendido</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>That was the last lesson. Now try the puzzles.</source>
   <translation>Era la última lección. Prueba ahora los acertijos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Another code is waiting, whenever you like.</source>
   <translation>Otro código te espera, cuando quieras.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>This row cannot win. Change it, or press the tick again to play it anyway.</source>
   <translation>Esta fila no puede ganar. Cámbiala, o pulsa otra vez el botón verde para jugarla igualmente.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Now play a row that could be the code.</source>
   <translation>Juega ahora una fila que pueda ser el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>You once played this here:</source>
   <translation>Una vez jugaste esto aquí:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your pegs give every row its number of marks.</source>
   <translation>Tus fichas dan a cada fila su número de marcas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Check it, and see.</source>
   <translation>Compruébala y lo verás.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Here is one answer.</source>
   <translation>Esta es una respuesta.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Your note is true. Here is all that this lesson’s idea finds:</source>
   <translation>Tu nota es cierta. Esto es todo lo que da la idea de esta lección:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Your row</source>
   <translation>Tu fila</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Game</source>
   <translation>&amp;Juego</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Play</source>
   <translation>&amp;Partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;View</source>
   <translation>&amp;Ver</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Help</source>
   <translation>&amp;Ayuda</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;New game</source>
   <translation>&amp;Nueva partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Give &amp;up</source>
   <translation>&amp;Rendirse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Games</source>
   <translation>&amp;Juegos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Daily code and puzzle</source>
   <translation>Código y acertijo del &amp;día</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Open shared game…</source>
   <translation>&amp;Abrir partida compartida…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Tablet or phone</source>
   <translation>&amp;Tableta o móvil</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Back to the ta&amp;ble</source>
   <translation>&amp;Volver a la mesa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Table</source>
   <translation>Mesa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>S&amp;wap roles</source>
   <translation>Cambiar &amp;papeles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>C&amp;lose the table</source>
   <translation>Cerrar la &amp;mesa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Copy game &amp;ID</source>
   <translation>Copiar el &amp;ID de partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Copy result</source>
   <translation>&amp;Copiar el resultado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Op&amp;en in Solve</source>
   <translation>Abrir en Resol&amp;ver</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Change &amp;player</source>
   <translation>Cambiar de ju&amp;gador</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Add a player…</source>
   <translation>Añadir jugad&amp;or…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Removed players</source>
   <translation>Jugadores &amp;quitados</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Print to PD&amp;F…</source>
   <translation>Imprimir en PD&amp;F…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Settings</source>
   <translation>Ajus&amp;tes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Quit</source>
   <translation>&amp;Salir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Undo</source>
   <translation>&amp;Deshacer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Re&amp;do</source>
   <translation>Re&amp;hacer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Cop&amp;y the rows</source>
   <translation>Copiar las &amp;filas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Pa&amp;ste rows</source>
   <translation>Pe&amp;gar filas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Copy the previous row</source>
   <translation>&amp;Copiar la fila anterior</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Notes</source>
   <translation>&amp;Notas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Hint</source>
   <translation>&amp;Pista</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Hint</source>
   <translation>Pista</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Best &amp;guess</source>
   <translation>&amp;Mejor intento</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Write the hint in the notebook</source>
   <translation>&amp;Escribir la pista en el cuaderno</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Put the hint in the row</source>
   <translation>Poner la pista en la &amp;fila</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Review</source>
   <translation>&amp;Análisis</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;History</source>
   <translation>&amp;Historial</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Statistics</source>
   <translation>&amp;Estadísticas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Count the possible codes</source>
   <translation>&amp;Contar los códigos posibles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Mute</source>
   <translation>&amp;Silenciar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Larger text</source>
   <translation>&amp;Aumentar el texto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Sm&amp;aller text</source>
   <translation>&amp;Reducir el texto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Usual text size</source>
   <translation>Texto de tamaño &amp;normal</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Full screen</source>
   <translation>&amp;Pantalla completa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Rules</source>
   <translation>&amp;Reglas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Hide rules</source>
   <translation>Ocultar reglas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Show rules</source>
   <translation>Ver reglas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Your &amp;first game</source>
   <translation>Tu &amp;primera partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Lessons</source>
   <translation>&amp;Lecciones</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Keys</source>
   <translation>&amp;Teclas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;About</source>
   <translation>&amp;Acerca de</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>The notebook is up to date.</source>
   <translation>El cuaderno está al día.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Sound is off.</source>
   <translation>Sonido desactivado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Sound is on.</source>
   <translation>Sonido activado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/notice.py" />
   <source>Dismiss</source>
   <translation>Descartar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>The answers and the guesses stay hidden until you have played.</source>
   <translation>Las soluciones y los intentos siguen ocultos hasta que hayas jugado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Today's code and puzzle</source>
   <translation>El código y el acertijo de hoy</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Today's code</source>
   <translation>El código de hoy</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Today's puzzle</source>
   <translation>El acertijo de hoy</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Code: {news}</source>
   <translation>Código: {news}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Puzzle: {news}</source>
   <translation>Acertijo: {news}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Players</source>
   <translation>Jugadores</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Removed</source>
   <translation>Quitados</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>To remove a player, first choose one who is not a child.</source>
   <translation>Para quitar a un jugador, elige primero a uno que no sea peque.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Change</source>
   <translation>Cambiar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Remove</source>
   <translation>Quitar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>A child</source>
   <translation>Es peque</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Can be brought back until {day}.</source>
   <translation>Se puede recuperar hasta el {day}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Bring back</source>
   <translation>Recuperar</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Their {n} finished games go too, with their lessons and settings.</source>
   <extracomment>For one: Their {n} finished game goes too, with their lessons and settings.</extracomment>
   <translation>
    <numerusform>También se quita {n} partida terminada, con sus lecciones y ajustes.</numerusform>
    <numerusform>También se quitan sus {n} partidas terminadas, con sus lecciones y ajustes.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>You can bring them back on this page for {n} days.</source>
   <extracomment>For one: You can bring them back on this page for {n} day.</extracomment>
   <translation>
    <numerusform>Puedes deshacerlo en esta página durante {n} día.</numerusform>
    <numerusform>Puedes deshacerlo en esta página durante {n} días.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Remove {name}?</source>
   <translation>¿Quitar a {name}?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>{name} is back.</source>
   <translation>{name} ha vuelto.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Someone else had their name or robot, so they have another.</source>
   <translation>Otra persona tenía su nombre o su robot, así que ahora tiene otro.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>The games so far stay yours.</source>
   <translation>Las partidas de hasta ahora siguen siendo tuyas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>And who are you?</source>
   <translation>¿Y quién eres tú?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>They get their own games, history and settings.</source>
   <translation>Tendrá sus propias partidas, historial y ajustes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Add</source>
   <translation>Añadir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Change a player</source>
   <translation>Cambiar un jugador</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>The game opens on the children's games, with one-tap filling.</source>
   <translation>El juego se abre en los juegos infantiles, y un toque llena el siguiente hueco.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Robot</source>
   <translation>Robot</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Another player has that name. Choose a different one.</source>
   <translation>Otro jugador ya tiene ese nombre. Elige uno distinto.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>A player of that name was removed. Bring them back with their games from the Game menu, or choose another name.</source>
   <translation>Se quitó un jugador con ese nombre. Recupéralo con sus partidas desde el menú Juego, o elige otro nombre.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Who's playing?</source>
   <translation>¿Quién juega?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Just visiting</source>
   <translation>Solo de visita</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Play without touching anyone's games.</source>
   <translation>Juega sin tocar las partidas de nadie.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Change or remove</source>
   <translation>Cambiar o quitar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Print</source>
   <translation>Imprimir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzles</source>
   <translation>Acertijos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Blank boards</source>
   <translation>Tableros vacíos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>Letter</source>
   <translation>Carta</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>Level</source>
   <translation>Nivel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>What to print</source>
   <translation>Qué imprimir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>Paper</source>
   <translation>Papel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>Save PDF…</source>
   <translation>Guardar PDF…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Level {level} of {levels}</source>
   <translation>Nivel {level} de {levels}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>Answers</source>
   <translation>Soluciones</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>Puzzle {number}</source>
   <translation>Acertijo {number}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>Fold here</source>
   <translation>Dobla aquí</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>Your answer</source>
   <translation>Tu respuesta</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>If the code were</source>
   <translation>Si el código fuera</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>this guess would earn</source>
   <translation>este intento ganaría</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Nothing was saved</source>
   <translation>No se ha guardado nada</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Save elsewhere…</source>
   <translation>Guardar en otro lugar…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>{file} is in the folder {folder}</source>
   <translation>{file} está en la carpeta {folder}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>No program could open it</source>
   <translation>Ningún programa pudo abrir el archivo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Saved</source>
   <translation>Guardado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Open it to print it on paper.</source>
   <translation>Abre el archivo para imprimirlo en papel.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Save a copy</source>
   <translation>Guardar una copia</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Saved games</source>
   <translation>Partidas guardadas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Save the history as CSV</source>
   <translation>Guardar el historial como CSV</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Spreadsheets</source>
   <translation>Hojas de cálculo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Bring in games</source>
   <translation>Traer partidas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>All files</source>
   <translation>Todos los archivos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Nothing was cleared</source>
   <translation>No se ha borrado nada</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Clear the history</source>
   <translation>Borrar el historial</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>All finished games, and the statistics made from them, will be removed. You can undo this for {n} days, on the History page.</source>
   <extracomment>For one: All finished games, and the statistics made from them, will be removed. You can undo this for {n} day, on the History page.</extracomment>
   <translation>
    <numerusform>Se eliminarán todas las partidas terminadas y sus estadísticas. Puedes deshacerlo durante {n} día, en la página Historial.</numerusform>
    <numerusform>Se eliminarán todas las partidas terminadas y sus estadísticas. Puedes deshacerlo durante {n} días, en la página Historial.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>The other players keep theirs.</source>
   <translation>Los demás jugadores conservan las suyas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Clear the history?</source>
   <translation>¿Borrar el historial?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Undo the clearing</source>
   <translation>Deshacer el borrado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Your latest play is not saved</source>
   <translation>Tus últimas jugadas no están guardadas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>If you quit now, it will be lost. Save a copy to another disk, and bring it in later.</source>
   <translation>Si sales ahora, se perderán. Guarda una copia en otro disco y tráela más tarde.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Save a copy…</source>
   <translation>Guardar una copia…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Quit anyway</source>
   <translation>Salir igualmente</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>No games yet</source>
   <translation>Aún no hay partidas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Each game that you finish is kept here, to open and review.</source>
   <translation>Cada partida que termines se guarda aquí, para abrirla y analizarla.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Your games</source>
   <translation>Tus partidas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Bring in games…</source>
   <translation>Traer partidas…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Save as CSV…</source>
   <translation>Guardar como CSV…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Backups are made for you. To move to another computer, save a copy here and bring it in there.</source>
   <translation>Las copias de seguridad se hacen solas. Para cambiar de ordenador, guarda aquí una copia y tráela allí.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>The history was cleared on {when}.</source>
   <translation>El historial se borró el {when}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>{n} games were removed lately.</source>
   <extracomment>For one: {n} game was removed lately.</extracomment>
   <translation>
    <numerusform>Se quitó {n} partida hace poco.</numerusform>
    <numerusform>Se quitaron {n} partidas hace poco.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Put back the last one</source>
   <translation>Recuperar la última</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history_list.py" />
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Move or remove</source>
   <translation>Mover o quitar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history_model.py" />
   <source>This game's record is damaged.</source>
   <translation>El registro de esta partida está dañado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Undo</source>
   <translation>Deshacer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Remove the game?</source>
   <translation>¿Quitar la partida?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Move to {name}</source>
   <translation>Pasar a {name}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Move it to:</source>
   <translation>Pasarla a:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Statistics and streaks will follow. You can undo it.</source>
   <translation>Las estadísticas y las rachas se ajustarán. Puedes deshacerlo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Remove the game</source>
   <translation>Quitar la partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>The game is back.</source>
   <translation>La partida ha vuelto.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>The game stays where it is</source>
   <translation>La partida se queda donde está</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/skill.py" />
   <source>Your skill</source>
   <translation>Tu nivel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/skill.py" />
   <source>Trend: {figures}.</source>
   <translation>Tendencia: {figures}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/skill.py" />
   <source>No slips in these games.</source>
   <translation>Sin deslices en estas partidas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/skill.py" />
   <source>Your commonest slip</source>
   <translation>Tu desliz más frecuente</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>The computer's results against your codes.</source>
   <translation>Los resultados del ordenador contra tus códigos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>From games played without hints.</source>
   <translation>De las partidas jugadas sin pistas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Game</source>
   <translation>Juego</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>No records yet</source>
   <translation>Aún no hay récords</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Your first game is waiting</source>
   <translation>Tu primera partida te espera</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Finish one without hints, and your wins, streaks and best time will show here.</source>
   <translation>Termina una partida sin pistas y aquí verás tus victorias, rachas y mejor tiempo.</translation>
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
   <translation>Ganadas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Average rows</source>
   <translation>Media de filas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Best time</source>
   <translation>Mejor tiempo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Your level, puzzle by puzzle</source>
   <translation>Tu nivel, acertijo a acertijo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Wins by rows needed</source>
   <translation>Victorias según las filas usadas</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{n} wins</source>
   <extracomment>For one: {n} win</extracomment>
   <translation>
    <numerusform>{n} victoria</numerusform>
    <numerusform>{n} victorias</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Rows needed, from first win to latest</source>
   <translation>Filas usadas, de la primera victoria a la última</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Matches: {won} won, {tied} tied, {lost} lost.</source>
   <translation>Duelos ganados: {won}; empatados: {tied}; perdidos: {lost}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} games with hints</source>
   <extracomment>For one: {n} game with hints</extracomment>
   <translation>
    <numerusform>{n} partida con pistas</numerusform>
    <numerusform>{n} partidas con pistas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} replays</source>
   <extracomment>For one: {n} replay</extracomment>
   <translation>
    <numerusform>{n} repetición</numerusform>
    <numerusform>{n} repeticiones</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} friends' codes</source>
   <extracomment>For one: {n} friend's code</extracomment>
   <translation>
    <numerusform>{n} código de otra persona</numerusform>
    <numerusform>{n} códigos de otras personas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} played after their day</source>
   <extracomment>For one: {n} played after its day</extracomment>
   <translation>
    <numerusform>{n} jugada después de su día</numerusform>
    <numerusform>{n} jugadas después de su día</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} games at a table</source>
   <extracomment>For one: {n} game at a table</extracomment>
   <translation>
    <numerusform>{n} partida en una mesa</numerusform>
    <numerusform>{n} partidas en una mesa</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Kept apart from these figures: {games}.</source>
   <translation>No cuentan en estas cifras: {games}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>Whose games are these?</source>
   <translation>¿De quién son estas partidas?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>A new player</source>
   <translation>Un jugador nuevo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>Mine</source>
   <translation>Mías</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>Leave them out</source>
   <translation>Dejarlas fuera</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>question {number} of {total}</source>
   <translation>pregunta {number} de {total}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>That file has the games of {name}, who is not known here.</source>
   <translation>Ese archivo tiene las partidas de {name}, a quien no se conoce aquí.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>That file has games with no player's name on them.</source>
   <translation>Ese archivo tiene partidas sin nombre de jugador.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/child_page.py" />
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>Review</source>
   <translation>Análisis</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/child_page.py" />
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>Which pegs earned the marks</source>
   <translation>Qué fichas ganaron las marcas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>How the answers split the codes</source>
   <translation>Cómo reparten los códigos las respuestas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>This guess</source>
   <translation>Este intento</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>Nothing could be worked out yet.</source>
   <translation>Aún no se podía deducir nada.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>The clues</source>
   <translation>Las filas dadas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>It fits every row.</source>
   <translation>Encaja con todas las filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>The way to the code</source>
   <translation>El camino hasta el código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <location filename="../../mastermind_qt/ui/wait.py" />
   <location filename="../../mastermind_qt/ui/widgets/job_bar.py" />
   <source>Progress</source>
   <translation>Progreso</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>Rows lost: how many more rows a guess needs than the best one, on average over all codes that were still possible. So even a winning guess can lose a little.</source>
   <translation>Filas perdidas: cuántas filas más que el mejor necesita un intento, de media entre todos los códigos que aún eran posibles. Por eso hasta un intento ganador puede perder un poco.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>A guess that makes a win less likely counts as losing rows too.</source>
   <translation>Un intento que hace menos probable ganar también cuenta como filas perdidas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>What could be known before row {row}</source>
   <translation>Lo que se podía saber antes de la fila {row}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <location filename="../../mastermind_qt/ui/wait.py" />
   <location filename="../../mastermind_qt/ui/widgets/job_bar.py" />
   <source>Stop</source>
   <translation>Parar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <source>The coach's guess</source>
   <translation>Intento del entrenador</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <source>Cracked</source>
   <translation>Descifrado</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <source>{n} codes left</source>
   <extracomment>For one: {n} code left</extracomment>
   <translation>
    <numerusform>Queda {n} código</numerusform>
    <numerusform>Quedan {n} códigos</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <source>What to take away comes once every row has been looked at.</source>
   <translation>La conclusión llega cuando se hayan revisado todas las filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Better: {guess}</source>
   <translation>Mejor: {guess}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <source>None of your own guesses needed mending.</source>
   <translation>Ninguno de tus propios intentos necesitaba arreglo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{loss} against best play</source>
   <translation>{loss} frente al mejor juego</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Changes apply at once.</source>
   <translation>Los cambios se aplican al instante.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>System</source>
   <translation>Sistema</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Light</source>
   <translation>Claro</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Dark</source>
   <translation>Oscuro</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>High contrast</source>
   <translation>Alto contraste</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Shapes</source>
   <translation>Formas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Numbers</source>
   <translation>Números</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>None</source>
   <translation>Ninguno</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Black and white</source>
   <translation>Negro y blanco</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Red and black</source>
   <translation>Rojo y negro</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>On</source>
   <translation>Sí</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Off</source>
   <translation>No</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Look</source>
   <translation>Aspecto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Theme</source>
   <translation>Tema</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Text size</source>
   <translation>Tamaño del texto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Marks on pegs</source>
   <translation>Signos en las fichas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Key pegs</source>
   <translation>Marcas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Left</source>
   <translation>Izquierda</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Right</source>
   <translation>Derecha</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Animations</source>
   <translation>Animaciones</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>While playing</source>
   <translation>Al jugar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>One press of a colour fills the next hole</source>
   <translation>Un toque en un color llena el siguiente agujero</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Show the clock</source>
   <translation>Mostrar el reloj</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Count the possible codes</source>
   <translation>Contar los códigos posibles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Count them in children's games too</source>
   <translation>Contarlos también en los juegos infantiles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Warn when a guess contradicts a row (this counts as a hint)</source>
   <translation>Avisar si un intento contradice una fila (cuenta como pista)</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Sound</source>
   <translation>Sonido</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Mute</source>
   <translation>Silenciar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Language</source>
   <translation>Idioma</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Volume</source>
   <translation>Volumen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/skin.py" />
   <source>Text size: {size}%. Larger text needs a larger window.</source>
   <translation>Tamaño del texto: {size} %. Un texto mayor necesita una ventana mayor.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/skin.py" />
   <source>Text size: {size}%.</source>
   <translation>Tamaño del texto: {size} %.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Digits, or another board…</source>
   <translation>Cifras, u otro tablero…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Paste</source>
   <translation>Pegar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Copy</source>
   <translation>Copiar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Print puzzles…</source>
   <translation>Imprimir acertijos…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <source>Your set has these colours:</source>
   <translation>Tu juego tiene estos colores:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <source>Use this board</source>
   <translation>Usar este tablero</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <source>Your {n} rows are not of this board, and will be cleared.</source>
   <extracomment>For one: Your row is not of this board, and will be cleared.</extracomment>
   <translation>
    <numerusform>Tu fila no es de este tablero, y se borrará.</numerusform>
    <numerusform>Tus {n} filas no son de este tablero, y se borrarán.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <source>A set has from 2 to 10 colours.</source>
   <translation>Un juego tiene de 2 a 10 colores.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/clipboard.py" />
   <source>The rows are copied, ready to paste.</source>
   <translation>Las filas están copiadas, listas para pegar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/clipboard.py" />
   <source>Undo brings back the old ones.</source>
   <translation>Deshacer recupera las anteriores.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/clipboard.py" />
   <source>First copy some rows, each written like this: {example}</source>
   <translation>Copia antes algunas filas, cada una escrita así: {example}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/clipboard.py" />
   <source>Nothing was pasted</source>
   <translation>No se ha pegado nada</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Counting…</source>
   <translation>Contando…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Any one of these changes would mend it:</source>
   <translation>Cualquiera de estos cambios lo arreglaría:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Give me a hint</source>
   <translation>Dame una pista</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Hide the answer</source>
   <translation>Ocultar la solución</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Show the answer</source>
   <translation>Ver la solución</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Hide the codes</source>
   <translation>Ocultar los códigos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Show the codes</source>
   <translation>Ver los códigos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Play it as a puzzle</source>
   <translation>Jugarlo como acertijo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Send it as a puzzle</source>
   <translation>Enviarlo como acertijo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Only trying every code solves this one.</source>
   <translation>Este solo se resuelve probando cada código.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>The first {n}:</source>
   <extracomment>For one: The first one:</extracomment>
   <translation>
    <numerusform>El primero:</numerusform>
    <numerusform>Los {n} primeros:</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/claims.py" />
   <source>Let in</source>
   <translation>Dejar entrar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/codemaker.py" />
   <source>Send: {cheer}</source>
   <translation>Enviar: {cheer}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>QR code of the link</source>
   <translation>Código QR del enlace</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>It won't connect</source>
   <translation>No se conecta</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Point the tablet's camera here</source>
   <translation>Apunta aquí la cámara de la tableta</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Copy link</source>
   <translation>Copiar enlace</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Nobody has come yet. The usual causes:</source>
   <translation>Aún no ha llegado nadie. Causas habituales:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Both must be on the same Wi-Fi.</source>
   <translation>Ambos deben estar en la misma wifi.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>The link is copied.</source>
   <translation>El enlace está copiado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Or try another of this computer's addresses:</source>
   <translation>O prueba otra dirección de este ordenador:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Back to the game</source>
   <translation>Volver a la partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>New link</source>
   <translation>Enlace nuevo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Let no new guests in</source>
   <translation>No admitir más invitados</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Start the tally afresh</source>
   <translation>Poner el recuento a cero</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Start the tally afresh?</source>
   <translation>¿Poner el recuento a cero?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>All go back to nought.</source>
   <translation>Todos vuelven a cero.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>The table is open: {link}</source>
   <translation>La mesa está abierta: {link}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>The old link will stop working. Everyone must scan the new one, and you let each back in to their games.</source>
   <translation>El enlace antiguo dejará de funcionar. Todos tendrán que escanear el nuevo, y tú dejarás volver a cada uno a sus partidas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Make a new link?</source>
   <translation>¿Crear un enlace nuevo?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Your table is saved. It goes on with the same link, guests, games and wins.</source>
   <translation>Tu mesa está guardada. Sigue con el mismo enlace y los mismos invitados, partidas y victorias.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Any tablet or phone on your Wi-Fi joins by pointing its camera at this screen. There is nothing to install, and it needs no internet.</source>
   <translation>Cualquier tableta o móvil de tu wifi se une apuntando su cámara a esta pantalla. No hay que instalar nada y no necesita internet.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Play this instead</source>
   <translation>Jugar a esto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Open the table</source>
   <translation>Abrir la mesa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>How to play</source>
   <translation>Forma de jugar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>At the table</source>
   <translation>En la mesa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Watch this board</source>
   <translation>Mirar este tablero</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Let the others play</source>
   <translation>Dejar jugar a los demás</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Go on without {name}</source>
   <translation>Seguir sin {name}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Play a match with {name}</source>
   <translation>Jugar un duelo con {name}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Remove {name} from the table</source>
   <translation>Quitar a {name} de la mesa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Change my name or robot</source>
   <translation>Cambiar mi nombre o mi robot</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Their games at the table will end, and their wins will leave the tally.</source>
   <translation>Sus partidas en la mesa terminarán, y sus victorias saldrán del recuento.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/round.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Standings</source>
   <translation>Clasificación</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/widgets/summaries.py" />
   <source>Play a game</source>
   <translation>Jugar una partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/workspace.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Back</source>
   <translation>Volver</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/workspace.py" />
   <source>Change player</source>
   <translation>Cambiar de jugador</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} {times} times</source>
   <translation>{times} veces {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} twice</source>
   <translation>dos veces {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>one {piece}</source>
   <translation>una vez {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>another {piece}</source>
   <translation>otra vez {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>We know that {facts}.</source>
   <translation>Sabemos que {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Suppose {facts}.</source>
   <translation>Supón que {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>If {facts}:</source>
   <translation>Si {facts}:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>In row {row}, peg {pegs} is marked {marks}.</source>
   <translation>En la fila {row}, la ficha {pegs} tiene la marca {marks}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} earned no marks.</source>
   <translation>La fila {row} no ganó ninguna marca.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} has no exact marks.</source>
   <translation>La fila {row} no tiene marcas exactas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Every peg of row {row} earned a mark, so the code has just these pegs.</source>
   <translation>Cada ficha de la fila {row} ganó una marca, así que el código tiene justo estas.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} is all {piece}, and earned {n} marks.</source>
   <extracomment>For one: Row {row} is all {piece}, and earned one mark.</extracomment>
   <translation>
    <numerusform>La fila {row} solo tiene {piece} y ganó {n} marca.</numerusform>
    <numerusform>La fila {row} solo tiene {piece} y ganó {n} marcas.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} has no misplaced marks, so {piece} is exact there.</source>
   <translation>La fila {row} no tiene marcas desplazadas, así que {piece} está ahí en su sitio.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} at peg {pegs} would give row {row} a misplaced mark, and it has none.</source>
   <translation>{piece} en la ficha {pegs} daría a la fila {row} una marca desplazada, y no tiene ninguna.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row}’s {piece} would earn a misplaced mark, but it has none.</source>
   <translation>{piece} ganaría una marca desplazada en la fila {row}, pero no tiene ninguna.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Then row {row} could not have these marks.</source>
   <translation>Entonces la fila {row} no podría tener estas marcas.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only pegs {pegs} can earn row {row}’s {n} exact marks.</source>
   <extracomment>For one: Only peg {pegs} can earn row {row}’s exact mark.</extracomment>
   <translation>
    <numerusform>Solo la ficha {pegs} puede ganar la marca exacta de la fila {row}.</numerusform>
    <numerusform>Solo las fichas {pegs} pueden ganar las {n} marcas exactas de la fila {row}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Pegs {pegs} take row {row}’s {n} exact marks.</source>
   <extracomment>For one: Peg {pegs} takes row {row}’s only exact mark.</extracomment>
   <translation>
    <numerusform>La ficha {pegs} se lleva la única marca exacta de la fila {row}.</numerusform>
    <numerusform>Las fichas {pegs} se llevan las {n} marcas exactas de la fila {row}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} has {other} where {piece} belongs.</source>
   <translation>La fila {row} tiene «{other}» donde va «{piece}».</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Without {pieces}, row {row} has too few pegs for its {n} exact marks.</source>
   <extracomment>For one: Without {pieces}, row {row} has no peg for its exact mark.</extracomment>
   <translation>
    <numerusform>Sin {pieces}, a la fila {row} no le queda ficha para su marca exacta.</numerusform>
    <numerusform>Sin {pieces}, a la fila {row} le faltan fichas para sus {n} marcas exactas.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} needs another exact peg: {facts}.</source>
   <translation>La fila {row} necesita otra marca exacta: {facts}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Pegs {pegs} would be exact in row {row}</source>
   <extracomment>For one: Peg {pegs} would be exact in row {row}</extracomment>
   <translation>
    <numerusform>La ficha {pegs} sería exacta en la fila {row}</numerusform>
    <numerusform>Las fichas {pegs} serían exactas en la fila {row}</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>No peg could be exact in row {row}</source>
   <translation>Ninguna ficha podría ser exacta en la fila {row}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only pegs {pegs} could be exact in row {row}</source>
   <extracomment>For one: Only peg {pegs} could be exact in row {row}</extracomment>
   <translation>
    <numerusform>Solo la ficha {pegs} podría ser exacta en la fila {row}</numerusform>
    <numerusform>Solo las fichas {pegs} podrían ser exactas en la fila {row}</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{would}, but it has no exact marks.</source>
   <translation>{would}, pero no tiene marcas exactas.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{would}, but it has {n} exact marks.</source>
   <extracomment>For one: {would}, but it has one exact mark.</extracomment>
   <translation>
    <numerusform>{would}, pero tiene {n} marca exacta.</numerusform>
    <numerusform>{would}, pero tiene {n} marcas exactas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row}’s {n} marks must come from {pieces}.</source>
   <extracomment>For one: Row {row}’s mark must come from {pieces}.</extracomment>
   <translation>
    <numerusform>La marca de la fila {row} tiene que venir de {pieces}.</numerusform>
    <numerusform>Las {n} marcas de la fila {row} tienen que venir de {pieces}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{pieces} take row {row}’s {n} marks.</source>
   <extracomment>For one: {pieces} takes row {row}’s only mark.</extracomment>
   <translation>
    <numerusform>{pieces} se lleva la única marca de la fila {row}.</numerusform>
    <numerusform>{pieces} se llevan las {n} marcas de la fila {row}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} needs another mark: {facts}.</source>
   <translation>La fila {row} necesita otra marca: {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Without {piece}, nothing could earn a mark in row {row}</source>
   <translation>Sin {piece}, la fila {row} no ganaría ninguna marca</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Without {piece}, row {row} could earn only {n} marks</source>
   <extracomment>For one: Without {piece}, row {row} could earn only one mark</extracomment>
   <translation>
    <numerusform>Sin {piece}, la fila {row} solo podría ganar {n} marca</numerusform>
    <numerusform>Sin {piece}, la fila {row} solo podría ganar {n} marcas</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Lacking {pieces}, row {row} could earn no mark</source>
   <translation>Al faltarle {pieces}, la fila {row} no ganaría ninguna marca</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Lacking {pieces}, row {row} could earn only {n} marks</source>
   <extracomment>For one: Lacking {pieces}, row {row} could earn only one mark</extracomment>
   <translation>
    <numerusform>Al faltarle {pieces}, la fila {row} solo podría ganar {n} marca</numerusform>
    <numerusform>Al faltarle {pieces}, la fila {row} solo podría ganar {n} marcas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{pieces} would earn {n} marks in row {row}</source>
   <extracomment>For one: {pieces} would earn a mark in row {row}</extracomment>
   <translation>
    <numerusform>{pieces} ganaría una marca en la fila {row}</numerusform>
    <numerusform>{pieces} ganarían {n} marcas en la fila {row}</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Nothing could earn a mark in row {row}</source>
   <translation>Nada podría ganar una marca en la fila {row}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only {pieces} could earn marks in row {row}</source>
   <extracomment>For one: Only {pieces} could earn a mark in row {row}</extracomment>
   <translation>
    <numerusform>Solo {pieces} podría ganar una marca en la fila {row}</numerusform>
    <numerusform>Solo {pieces} podrían ganar marcas en la fila {row}</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{would}, but it earned none.</source>
   <translation>{would}, pero no ganó ninguna.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{would}, but it earned {n}.</source>
   <extracomment>For one: {would}, but it earned one.</extracomment>
   <translation>
    <numerusform>{would}, pero ganó {n}.</numerusform>
    <numerusform>{would}, pero ganó {n}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} repeats {piece}, but earned only {n} marks.</source>
   <extracomment>For one: Row {row} repeats {piece}, but earned only one mark.</extracomment>
   <translation>
    <numerusform>La fila {row} repite {piece}, pero solo ganó {n} marca.</numerusform>
    <numerusform>La fila {row} repite {piece}, pero solo ganó {n} marcas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>After {pieces}, row {row} has only {n} marks left for {piece}.</source>
   <extracomment>For one: After {pieces}, row {row} has only one mark left for {piece}.</extracomment>
   <translation>
    <numerusform>Tras {pieces}, a la fila {row} solo le queda {n} marca para {piece}.</numerusform>
    <numerusform>Tras {pieces}, a la fila {row} solo le quedan {n} marcas para {piece}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} has {n} of the code’s pegs.</source>
   <extracomment>For one: Row {row} has one of the code’s pegs.</extracomment>
   <translation>
    <numerusform>La fila {row} tiene {n} ficha del código.</numerusform>
    <numerusform>La fila {row} tiene {n} fichas del código.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row}’s marks show that it missed {n} pegs of the code.</source>
   <extracomment>For one: Row {row}’s marks show that it missed one peg of the code.</extracomment>
   <translation>
    <numerusform>Según sus marcas, a la fila {row} le falta {n} ficha del código.</numerusform>
    <numerusform>Según sus marcas, a la fila {row} le faltan {n} fichas del código.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It has no {piece}.</source>
   <translation>No tiene {piece}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It has {piece} {n} times.</source>
   <extracomment>For one: It has one {piece}.</extracomment>
   <translation>
    <numerusform>Tiene {piece} {n} vez.</numerusform>
    <numerusform>Tiene {piece} {n} veces.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It missed {pieces}.</source>
   <translation>Le falta: {pieces}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That includes {pieces}.</source>
   <translation>Eso incluye {pieces}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It can only have missed {pieces}.</source>
   <translation>Solo puede faltarle {pieces}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It cannot have missed that many without missing {piece}.</source>
   <translation>Solo pueden faltarle tantas si le falta {piece}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Rows {rows} differ only at pegs {pegs}.</source>
   <extracomment>For one: Rows {rows} differ only at peg {pegs}.</extracomment>
   <translation>
    <numerusform>Las filas {rows} solo difieren en la ficha {pegs}.</numerusform>
    <numerusform>Las filas {rows} solo difieren en las fichas {pegs}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Take one {piece} out of row {first}.</source>
   <translation>Quita una ficha «{piece}» de la fila {first}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>From row {first}, take out {pieces}.</source>
   <translation>Quita {pieces} de la fila {first}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Add {pieces}, and you have row {second}’s pegs.</source>
   <translation>Añade {pieces}, y tienes las fichas de la fila {second}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Each new peg must earn one, and no old one did.</source>
   <translation>Cada ficha nueva ha de ganar una, y ninguna de las viejas lo hizo.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>If row {first} had any of them right, row {second} could not have {n} more.</source>
   <extracomment>For one: If row {first} had either peg right, row {second} could at best tie.</extracomment>
   <translation>
    <numerusform>Si la fila {first} acertara una de las dos, la fila {second} como mucho empataría.</numerusform>
    <numerusform>Si la fila {first} acertara alguna, la fila {second} no podría tener {n} más.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {second} uses none of its pegs, and has {n} more.</source>
   <extracomment>For one: Row {second} uses none of its pegs, and has one more.</extracomment>
   <translation>
    <numerusform>La fila {second} no usa ninguna de sus fichas, y tiene {n} más.</numerusform>
    <numerusform>La fila {second} no usa ninguna de sus fichas, y tiene {n} más.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>At least {n} more are in neither row, and only {pieces} can be those.</source>
   <extracomment>For one: At least one more is in neither row, and only {pieces} can be that.</extracomment>
   <translation>
    <numerusform>Al menos {n} más no está en ninguna de las dos, y solo puede ser {pieces}.</numerusform>
    <numerusform>Al menos {n} más no están en ninguna de las dos, y solo pueden ser {pieces}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Another peg from both rows at once would leave the code one short.</source>
   <translation>Con otra ficha que esté en ambas filas, al código le faltaría una.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>A peg from both rows at once would leave the code one short.</source>
   <translation>Con una ficha que esté en ambas filas, al código le faltaría una.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Then rows {rows} could not both have these marks.</source>
   <translation>Entonces las filas {rows} no podrían tener ambas estas marcas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That swap gains no mark, and loses none.</source>
   <translation>Ese cambio no gana ni pierde marcas.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That swap gains {n} marks.</source>
   <extracomment>For one: That swap gains one mark.</extracomment>
   <translation>
    <numerusform>Ese cambio gana una marca.</numerusform>
    <numerusform>Ese cambio gana {n} marcas.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Both have as many exact marks.</source>
   <translation>Ambas tienen las mismas marcas exactas.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {second} has {n} more exact marks.</source>
   <extracomment>For one: Row {second} has one more exact mark.</extracomment>
   <translation>
    <numerusform>La fila {second} tiene {n} marca exacta más.</numerusform>
    <numerusform>La fila {second} tiene {n} marcas exactas más.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} fills the code’s peg {pegs}, so {other} cannot.</source>
   <translation>La ficha {pegs} del código es «{piece}», así que no es «{other}».</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Nothing else is left for peg {pegs}.</source>
   <translation>No queda nada más para la ficha {pegs}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>No place is left for {piece}.</source>
   <translation>No queda sitio para {piece}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only pegs {pegs} are left for {piece}.</source>
   <extracomment>For one: Only peg {pegs} is left for {piece}.</extracomment>
   <translation>
    <numerusform>Solo queda la ficha {pegs} para {piece}.</numerusform>
    <numerusform>Solo quedan las fichas {pegs} para {piece}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>No {piece} is left for the other pegs.</source>
   <translation>No queda {piece} para las demás fichas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That fills the code.</source>
   <translation>Eso llena el código.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That leaves room for {n} more pegs.</source>
   <extracomment>For one: That leaves room for one more peg.</extracomment>
   <translation>
    <numerusform>Queda sitio para {n} ficha más.</numerusform>
    <numerusform>Queda sitio para {n} fichas más.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>All that is left to fill the code is {pieces}.</source>
   <translation>Para llenar el código solo queda {pieces}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only {n} pegs can be something other than {piece}.</source>
   <extracomment>For one: Only one peg can be something other than {piece}.</extracomment>
   <translation>
    <numerusform>Solo {n} ficha puede no ser «{piece}».</numerusform>
    <numerusform>Solo {n} fichas pueden no ser «{piece}».</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Peg {pegs} can only be {either}.</source>
   <translation>La ficha {pegs} solo puede ser {either}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} would have nowhere to go.</source>
   <translation>{piece} no tendría dónde ir.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} would have too few places left.</source>
   <translation>A {piece} le quedarían muy pocos sitios.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Nothing would be left for peg {pegs}.</source>
   <translation>No quedaría nada para la ficha {pegs}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Nothing is in the code twice.</source>
   <translation>Nada está dos veces en el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>The code has no room for all that.</source>
   <translation>En el código no cabe todo eso.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That leaves too little to fill the code with.</source>
   <translation>No queda bastante para llenar el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That cannot all be true.</source>
   <translation>No puede ser todo cierto.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{n} codes are still possible</source>
   <extracomment>For one: {n} code is still possible</extracomment>
   <translation>
    <numerusform>{n} código sigue siendo posible</numerusform>
    <numerusform>{n} códigos siguen siendo posibles</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>If this were the code, row {row} would have had {would}. It had {had}.</source>
   <translation>Si este fuera el código, la fila {row} habría tenido {would}. Tuvo {had}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Rows {rows} are probes.</source>
   <extracomment>For one: Row {rows} is a probe.</extracomment>
   <translation>
    <numerusform>La fila {rows} es un sondeo.</numerusform>
    <numerusform>Las filas {rows} son sondeos.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>A probe cannot be the code, and may use pegs that are ruled out. The computer plays it because its marks tell the remaining codes apart.</source>
   <translation>Un sondeo no puede ser el código y puede llevar fichas descartadas. El ordenador lo juega porque sus marcas distinguen los códigos que quedan.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{n} answers, which leave {most} at most</source>
   <extracomment>For one: One answer, which leaves {most}</extracomment>
   <translation>
    <numerusform>{n} respuesta, que deja {most}</numerusform>
    <numerusform>{n} respuestas, que dejan {most} como mucho</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{marks}: {n} codes</source>
   <extracomment>For one: {marks}: {n} code</extracomment>
   <translation>
    <numerusform>{marks}: {n} código</numerusform>
    <numerusform>{marks}: {n} códigos</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Row {row} won with some luck. Another guess was the better bet.</source>
   <translation>La fila {row} ganó con algo de suerte. Otro intento era mejor apuesta.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Your first row could have found out more.</source>
   <translation>Tu primera fila podría haber averiguado más.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Row {row} did not fit the marks of row {earlier}. Check a guess against each row.</source>
   <translation>La fila {row} no encajaba con las marcas de la fila {earlier}. Comprueba cada intento con todas las filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>In row {row}, it was better to test the pegs than to try for the code.</source>
   <translation>En la fila {row} era mejor probar fichas que ir a por el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Row {row} could have been the code, but another such guess was better.</source>
   <translation>La fila {row} podía ser el código, pero otro intento posible era mejor.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The better guess fitted every row, so it had a chance to win. This had none.</source>
   <translation>El mejor intento encajaba con todas las filas, así que podía ganar. Este no.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>At worst, the better guess leaves {n} codes. This one could leave {most}.</source>
   <extracomment>For one: At worst, the better guess leaves {n} code. This one could leave {most}.</extracomment>
   <translation>
    <numerusform>En el peor caso, el intento mejor deja {n} código. Este podía dejar {most}.</numerusform>
    <numerusform>En el peor caso, el intento mejor deja {n} códigos. Este podía dejar {most}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The better guess can get more different marks: {more} against {fewer}.</source>
   <translation>El intento mejor puede recibir más respuestas distintas: {more} frente a {fewer}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>On average, the marks of the better guess leave fewer codes.</source>
   <translation>De media, las marcas del intento mejor dejan menos códigos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The codes that the better guess leaves are easier to tell apart afterwards.</source>
   <translation>Los códigos que deja el intento mejor son más fáciles de distinguir después.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The codes that the better guess leaves seem easier to tell apart afterwards.</source>
   <translation>Los códigos que deja el intento mejor parecen más fáciles de distinguir después.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Best</source>
   <translation>Óptimo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Good</source>
   <translation>Bueno</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Inaccurate</source>
   <translation>Impreciso</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Mistake</source>
   <translation>Error</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{grade} (the coach's guess)</source>
   <translation>{grade} (intento del entrenador)</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{grade} (estimate)</source>
   <translation>{grade} (estimado)</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{rows} rows lost</source>
   <translation>{rows} filas perdidas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>about {rows} rows lost</source>
   <translation>unas {rows} filas perdidas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>It could not win, and no row was left.</source>
   <translation>No podía ganar, y no quedaban filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>It risked running out of rows.</source>
   <translation>Arriesgaba quedarse sin filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The only code left.</source>
   <translation>El único código que quedaba.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>No guess is better.</source>
   <translation>Ningún intento es mejor.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>No better guess was found.</source>
   <translation>No se halló un intento mejor.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Lucky answer</source>
   <translation>Respuesta con suerte</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Unlucky answer</source>
   <translation>Respuesta sin suerte</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Row {row} took the possible codes from {before} to {after}.</source>
   <translation>La fila {row} llevó los códigos posibles de {before} a {after}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Before row {row}, only one code was possible.</source>
   <translation>Antes de la fila {row} solo era posible un código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>So it was a probe, and a sound one: it was played for what it tells.</source>
   <translation>Así que fue un sondeo, y bueno: se juega por lo que revela.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>So it could not be the code.</source>
   <translation>Así que no podía ser el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>In the notebook, write that {facts}.</source>
   <translation>Anota en el cuaderno que {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play a row that earns {marks}.</source>
   <translation>Juega una fila que obtenga {marks}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Pick a colour, then a hole. Fill the row as you like, and press the tick.</source>
   <translation>Elige un color y luego un hueco. Llena la fila como quieras y pulsa el botón verde.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play any first row. Its marks will guide the next.</source>
   <translation>Juega una primera fila cualquiera. Sus marcas guiarán la siguiente.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Fill the row so that each row gets its number of marks. Any order will do.</source>
   <translation>Llena la fila para que cada fila reciba su número de marcas. El orden da igual.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>These are the right pegs. Drag one onto another until they fit every row.</source>
   <translation>Estas son las fichas correctas. Arrastra una sobre otra hasta que encajen con todas las filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Make a guess that fits every row.</source>
   <translation>Haz un intento que encaje con todas las filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play a good first row on this board.</source>
   <translation>Juega una buena primera fila en este tablero.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play the one that would tell you the most.</source>
   <translation>Juega el que más te revelaría.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play a row that is none of them, and tells most of them apart.</source>
   <translation>Juega una fila que no sea ninguno de ellos y distinga a la mayoría.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Find a better guess.</source>
   <translation>Busca un intento mejor.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Find one thing that must be true, and note it. Then press Check my notes.</source>
   <translation>Busca algo que tenga que ser cierto y anótalo. Luego pulsa Revisar mis notas.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Try {n} different colours.</source>
   <extracomment>For one: Try {n} colour.</extracomment>
   <translation>
    <numerusform>Prueba con {n} color.</numerusform>
    <numerusform>Prueba con {n} colores distintos.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Press a colour, then one of the large holes. Or type the colours’ numbers.</source>
   <translation>Pulsa un color y luego uno de los agujeros grandes. O escribe los números de los colores.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>For an exact mark, copy a peg of the code in its place. For a misplaced one, put it in another place. For a cross, use a colour that the code lacks.</source>
   <translation>Para una marca exacta, copia una ficha del código en su sitio. Para una desplazada, ponla en otro sitio. Para una cruz, usa un color que el código no tenga.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Each press goes on to the next state, so keep pressing until it is right. On the keyboard, use the arrows and Space.</source>
   <translation>Cada pulsación pasa al siguiente estado: sigue pulsando hasta que esté bien. Con el teclado, usa las flechas y la barra espaciadora.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Fill the row with one of them, and check it. You will see the marks that each code would give it.</source>
   <translation>Llena la fila con uno de ellos y compruébala. Verás las marcas que le daría cada código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Find where the codes differ, and put those colours in your row.</source>
   <translation>Busca en qué difieren los códigos, y pon esos colores en tu fila.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Start from a guess that fits every row.</source>
   <translation>Parte de un intento que encaje con todas las filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>You can tell the colour of peg {peg}. Press it twice.</source>
   <translation>Puedes saber el color de la ficha {peg}. Púlsalo dos veces.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>You can rule out a colour for peg {peg}. Press it once.</source>
   <translation>Puedes descartar un color para la ficha {peg}. Púlsalo una vez.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>A colour is not in the code at all. Set its count, on the last line, to 0.</source>
   <translation>Un color no está en el código. Pon su cantidad, en la última línea, a 0.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>You can count a colour. Set its count, on the last line.</source>
   <translation>Puedes contar un color. Pon su cantidad en la última línea.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Of {before} codes, {n} are left.</source>
   <extracomment>For one: Of {before} codes, {n} is left.</extracomment>
   <translation>
    <numerusform>De {before} códigos queda {n}.</numerusform>
    <numerusform>De {before} códigos quedan {n}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} leaves just one code.</source>
   <translation>La fila {row} deja un solo código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} tells you nothing new.</source>
   <translation>La fila {row} no dice nada nuevo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} narrows it down.</source>
   <translation>La fila {row} reduce las opciones.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} settles that {facts}.</source>
   <translation>La fila {row} deja claro que {facts}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} earned {n} marks. Of its pegs, your row has {yours}.</source>
   <extracomment>For one: Row {row} earned one mark. Of its pegs, your row has {yours}.</extracomment>
   <translation>
    <numerusform>La fila {row} ganó una marca. De sus fichas, tu fila tiene {yours}.</numerusform>
    <numerusform>La fila {row} ganó {n} marcas. De sus fichas, tu fila tiene {yours}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} has {n} exact marks. Your row would give it {yours}.</source>
   <extracomment>For one: Row {row} has one exact mark. Your row would give it {yours}.</extracomment>
   <translation>
    <numerusform>La fila {row} tiene una marca exacta. Tu fila le daría {yours}.</numerusform>
    <numerusform>La fila {row} tiene {n} marcas exactas. Tu fila le daría {yours}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{piece} is in its place: exact.</source>
   <translation>{piece} está en su lugar: exacta.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{piece} belongs elsewhere: misplaced.</source>
   <translation>{piece} va en otro lugar: desplazada.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{piece} has no partner left: no mark.</source>
   <translation>{piece} ya no tiene pareja: sin marca.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{piece} is not in the code: no mark.</source>
   <translation>{piece} no está en el código: sin marca.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>A good opening!</source>
   <translation>¡Buena apertura!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Another opening would tell you more.</source>
   <translation>Otra apertura te diría más.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Each of your pegs earns a mark, or else a cross.</source>
   <translation>Cada una de tus fichas gana una marca, o si no una cruz.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>There is nothing new in the notebook yet.</source>
   <translation>Aún no hay nada nuevo en el cuaderno.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>That's right!</source>
   <translation>¡Correcto!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Not quite. Try again.</source>
   <translation>Casi. Inténtalo otra vez.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>You noted: {note}</source>
   <translation>Has anotado: {note}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>It has been rubbed out.</source>
   <translation>Se ha borrado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Every mark is exact. That is how a game is won!</source>
   <translation>Todas las marcas son exactas. ¡Así se gana una partida!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Codes that give the same marks are not told apart. Look for more variety.</source>
   <translation>Los códigos que dan las mismas marcas no se distinguen. Busca más variedad.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>If this were the code, row {row} would have had {marks}. It did.</source>
   <translation>Si este fuera el código, la fila {row} habría tenido {marks}. Y así fue.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>It is not certain, since this code fits every row too:</source>
   <translation>No es seguro, porque este código también encaja con todas las filas:</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>No such code fits rows {rows} together.</source>
   <extracomment>For one: No such code fits row {rows}.</extracomment>
   <translation>
    <numerusform>Ningún código así encaja con la fila {rows}.</numerusform>
    <numerusform>Ningún código así encaja a la vez con las filas {rows}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>This could be the code.</source>
   <translation>Podría ser el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Only one code fits the rows.</source>
   <translation>Solo un código encaja con las filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Each possible code answers this differently, so you would know the code.</source>
   <translation>Cada código posible responde distinto, así que sabrías el código.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Its marks could leave as many as {largest} of the {n} possible codes.</source>
   <extracomment>For one: Its marks could leave as many as {largest} of the {n} possible code.</extracomment>
   <translation>
    <numerusform>Sus marcas podrían dejar hasta {largest} de {n} código posible.</numerusform>
    <numerusform>Sus marcas podrían dejar hasta {largest} de los {n} códigos posibles.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>A better guess leaves {n} at most.</source>
   <extracomment>For one: A better guess leaves {n} at most.</extracomment>
   <translation>
    <numerusform>Un intento mejor deja {n} como mucho.</numerusform>
    <numerusform>Un intento mejor deja {n} como mucho.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>A better guess has more different answers, so it usually leaves fewer.</source>
   <translation>Un intento mejor tiene más respuestas distintas, y suele dejar menos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>But it cannot win at once.</source>
   <translation>Pero no puede ganar de inmediato.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>{first} or {last}</source>
   <translation>{first} o {last}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>{clauses}, and {last}</source>
   <translation>{clauses}, y {last}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>pegs {pegs} are {piece}</source>
   <extracomment>For one: peg {pegs} is {piece}</extracomment>
   <translation>
    <numerusform>la ficha {pegs} es «{piece}»</numerusform>
    <numerusform>las fichas {pegs} son «{piece}»</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>peg {peg} is not {first} or {last}</source>
   <translation>la ficha {peg} no es {first} ni {last}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>pegs {pegs} are not {piece}</source>
   <extracomment>For one: peg {pegs} is not {piece}</extracomment>
   <translation>
    <numerusform>la ficha {pegs} no es «{piece}»</numerusform>
    <numerusform>las fichas {pegs} no son «{piece}»</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>{pieces} are in the code</source>
   <extracomment>For one: {pieces} is in the code</extracomment>
   <translation>
    <numerusform>{pieces} está en el código</numerusform>
    <numerusform>{pieces} están en el código</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>the code has {piece} exactly {n} times</source>
   <extracomment>For one: there is exactly one {piece}</extracomment>
   <translation>
    <numerusform>{piece} está justo {n} vez</numerusform>
    <numerusform>{piece} está justo {n} veces</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>the code has {piece} at least {n} times</source>
   <extracomment>For one: there is at least one {piece}</extracomment>
   <translation>
    <numerusform>{piece} está al menos {n} vez</numerusform>
    <numerusform>{piece} está al menos {n} veces</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>the code has {piece} {n} times at most</source>
   <extracomment>For one: there is one {piece} at most</extracomment>
   <translation>
    <numerusform>{piece} está {n} vez como mucho</numerusform>
    <numerusform>{piece} está {n} veces como mucho</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>there is no {first} or {last}</source>
   <translation>no hay {first} ni {last}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>there is no {piece}</source>
   <translation>no hay {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Classic</source>
   <translation>Clásico</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Crack four hidden pegs in ten rows.</source>
   <translation>Descifra cuatro fichas ocultas en diez filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Unique colours</source>
   <translation>Colores únicos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>No colour appears twice in the code.</source>
   <translation>Ningún color aparece dos veces en el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Easy</source>
   <translation>Fácil</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>No repeats, and two more rows.</source>
   <translation>Sin repeticiones y con dos filas más.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Medium</source>
   <translation>Medio</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Five pegs and eight colours.</source>
   <translation>Cinco fichas y ocho colores.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Hard</source>
   <translation>Difícil</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Like Medium, but colours may repeat.</source>
   <translation>Como Medio, pero los colores pueden repetirse.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Family</source>
   <translation>Familia</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Big pegs and a spare row.</source>
   <translation>Fichas grandes y una fila de más.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Junior</source>
   <translation>Júnior</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Three pegs, each with its own mark.</source>
   <translation>Tres fichas, cada una con su marca.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Robots: Junior</source>
   <translation>Robots: Júnior</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Find three robots, each with its own mark.</source>
   <translation>Encuentra tres robots, cada uno con su marca.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Robots: Easy</source>
   <translation>Robots: Fácil</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Find four of five robots.</source>
   <translation>Encuentra cuatro de cinco robots.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Robots: Medium</source>
   <translation>Robots: Medio</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Find four of six robots.</source>
   <translation>Encuentra cuatro de seis robots.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Robots: Hard</source>
   <translation>Robots: Difícil</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Find five of eight robots.</source>
   <translation>Encuentra cinco de ocho robots.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Super</source>
   <translation>Súper</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Five pegs, eight colours, twelve rows.</source>
   <translation>Cinco fichas, ocho colores, doce filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Blanks</source>
   <translation>Huecos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A hole may be left blank, in the code too.</source>
   <translation>Se pueden dejar huecos, también en el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Strict</source>
   <translation>Estricto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Every guess must fit the rows so far.</source>
   <translation>Cada intento debe encajar con las filas anteriores.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Bulls and Cows</source>
   <translation>Toros y vacas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The old pencil game, with digits.</source>
   <translation>El viejo juego de lápiz, con cifras.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Your first game</source>
   <translation>Tu primera partida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A guided game of two minutes.</source>
   <translation>Una partida guiada de dos minutos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A coached game</source>
   <translation>Una partida guiada</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A whole game, with the coach beside you.</source>
   <translation>Una partida entera, con el entrenador a tu lado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Lesson</source>
   <translation>Lección</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>From reading marks to playing well.</source>
   <translation>De leer las marcas a jugar bien.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>My mistakes</source>
   <translation>Mis errores</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Try your own worst rows again.</source>
   <translation>Repite tus peores filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>One code fits, and you have one try.</source>
   <translation>Un código encaja, y tienes un intento.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Easier puzzles</source>
   <translation>Acertijos más fáciles</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>They do not move the ladder.</source>
   <translation>No cambian tu nivel.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzle: Easy</source>
   <translation>Acertijo: Fácil</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Three pegs. One code fits; one try.</source>
   <translation>Tres fichas. Un solo código; un intento.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzle: Medium</source>
   <translation>Acertijo: Medio</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Four pegs. One code fits; one try.</source>
   <translation>Cuatro fichas. Un solo código; un intento.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzle: Hard</source>
   <translation>Acertijo: Difícil</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Five pegs. One code fits; one try.</source>
   <translation>Cinco fichas. Un solo código; un intento.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Custom</source>
   <translation>A medida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Choose the pegs, colours and rows.</source>
   <translation>Elige las fichas, los colores y las filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Daily code</source>
   <translation>Código del día</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>One code a day, the same for everyone.</source>
   <translation>Un código al día, el mismo para todos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Daily puzzle</source>
   <translation>Acertijo del día</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Easy on Monday, hard on Sunday.</source>
   <translation>Fácil el lunes, difícil el domingo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Shared game</source>
   <translation>Partida compartida</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Open a game that a friend sent you.</source>
   <translation>Abre una partida que te hayan enviado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzle</source>
   <translation>Acertijo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>One code fits. You have one try.</source>
   <translation>Un código encaja. Tienes un intento.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Solve</source>
   <translation>Resolver</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Enter any rows and their marks, from a boxed game or a riddle.</source>
   <translation>Introduce filas con sus marcas, de un juego de mesa o de un acertijo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Your own code</source>
   <translation>Tu propio código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Set a code for someone else to crack.</source>
   <translation>Pon un código para que otra persona lo descifre.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Match</source>
   <translation>Duelo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Two players take turns, for points.</source>
   <translation>Dos personas se turnan, a puntos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Computer guesses</source>
   <translation>Adivina el ordenador</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>It tries to crack a code of yours.</source>
   <translation>Intenta descifrar un código tuyo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Computer match</source>
   <translation>Duelo al ordenador</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Take turns against the computer.</source>
   <translation>Por turnos contra el ordenador.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Tablet or phone</source>
   <translation>Tableta o móvil</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Play together, each on their own screen.</source>
   <translation>Jugad juntos, cada uno en su pantalla.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>One sets a code, and watches the others.</source>
   <translation>Uno pone un código y mira a los demás.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Alone at the table</source>
   <translation>A solas en la mesa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Everyone plays their own games.</source>
   <translation>Cada uno juega sus propias partidas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Race</source>
   <translation>Carrera</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Everyone has the same code. Fewest rows wins.</source>
   <translation>Todos tienen el mismo código. Gana quien use menos filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The Trickster</source>
   <translation>El Pícaro</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>It has no code, yet it never lies.</source>
   <translation>No tiene código, pero nunca miente.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Crack a code</source>
   <translation>Descifrar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Today</source>
   <translation>Hoy</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Learn</source>
   <translation>Aprende</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Children</source>
   <translation>Niños</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Together</source>
   <translation>Juntos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>More</source>
   <translation>Más</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>row {row}</source>
   <translation>fila {row}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>game {game} of {games}</source>
   <translation>partida {game} de {games}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Beginner</source>
   <translation>Novato</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Steady</source>
   <translation>Constante</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Master</source>
   <translation>Maestro</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Computer</source>
   <translation>Ordenador</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>with hints</source>
   <translation>con pistas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>replay</source>
   <translation>repetición</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>a friend's code</source>
   <translation>código de otra persona</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>practice</source>
   <translation>práctica</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>at a table</source>
   <translation>en una mesa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>after its day</source>
   <translation>después de su día</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>blanks</source>
   <translation>con huecos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>strict</source>
   <translation>estricto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>no repeats</source>
   <translation>sin repetir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>holes may be blank</source>
   <translation>con huecos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>guesses must fit</source>
   <translation>cada intento encaja</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Practice</source>
   <translation>Práctica</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Replay</source>
   <translation>Repetición</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Outside the streak</source>
   <translation>Fuera de la racha</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The match in progress will end, and start again from nothing.</source>
   <translation>El duelo en curso terminará y empezará de cero.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The daily puzzle has one try, and this one will count as a loss.</source>
   <translation>El acertijo del día solo tiene un intento, y este contará como derrota.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The daily code has one attempt, and this one will count as a loss.</source>
   <translation>El código del día solo se juega una vez, y esta contará como derrota.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The game in progress will count as a loss.</source>
   <translation>La partida en curso contará como derrota.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The code will be shown, and its maker will score as if every row were used.</source>
   <translation>Se mostrará el código, y quien lo escondió puntuará como si se hubieran usado todas las filas.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A name has at most {n} characters, but this has {found}.</source>
   <extracomment>For one: A name has at most {n} character, but this has {found}.</extracomment>
   <translation>
    <numerusform>Un nombre tiene como máximo {n} carácter, y este tiene {found}.</numerusform>
    <numerusform>Un nombre tiene como máximo {n} caracteres, y este tiene {found}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The name is empty. Type one.</source>
   <translation>El nombre está vacío. Escribe uno.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>That name has nothing in it that can be seen.</source>
   <translation>Ese nombre no tiene nada visible.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Two players have the same name. Change one of them.</source>
   <translation>Dos jugadores tienen el mismo nombre. Cambia uno.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>Hello! You are {name}.</source>
   <translation>¡Hola! Eres {name}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>That is your number. Ask whoever is at the computer to let you in as {name}.</source>
   <translation>Ese es tu número. Pide a quien esté en el ordenador que te deje entrar como {name}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>Whoever is at the computer said no.</source>
   <translation>Quien está en el ordenador ha dicho que no.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>The table is full: it has room for {n} guests.</source>
   <extracomment>For one: The table is full: it has room for {n} guest.</extracomment>
   <translation>
    <numerusform>La mesa está llena: cabe {n} invitado.</numerusform>
    <numerusform>La mesa está llena: caben {n} invitados.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>The table is not taking new guests. Ask whoever is at the computer.</source>
   <translation>La mesa no admite más invitados. Pregunta a quien esté en el ordenador.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>You</source>
   <translation>Tú</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>Nothing is here</source>
   <translation>Aquí no hay nada</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>Check the whole link, or scan the QR code again.</source>
   <translation>Revisa el enlace entero, o escanea otra vez el código QR.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Play!</source>
   <translation>¡A jugar!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Your name, if you like</source>
   <translation>Tu nombre, si quieres</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Looking for the table…</source>
   <translation>Buscando la mesa…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>No connection. Your pegs are safe, and we keep trying…</source>
   <translation>Sin conexión. Tus fichas están a salvo y seguimos intentándolo…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Try again</source>
   <translation>Reintentar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Join again</source>
   <translation>Volver a unirse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Rules</source>
   <translation>Reglas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>All boards</source>
   <translation>Todos los tableros</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Watch {name}</source>
   <translation>Mirar a {name}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Another board</source>
   <translation>Otro tablero</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Who are you?</source>
   <translation>¿Quién eres?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Someone new</source>
   <translation>Alguien nuevo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Leave the table</source>
   <translation>Dejar la mesa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>in the lead</source>
   <translation>en cabeza</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>The row is on its way.</source>
   <translation>La fila va de camino.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Turn the sound off</source>
   <translation>Quitar el sonido</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Turn the sound on</source>
   <translation>Poner el sonido</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Row {row}, peg {peg}: {piece}</source>
   <translation>Fila {row}, ficha {peg}: {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Code, peg {peg}: {piece}</source>
   <translation>Código, ficha {peg}: {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>The table did not understand this page.</source>
   <translation>La mesa no ha entendido esta página.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>That was too fast for the table.</source>
   <translation>Eso ha sido demasiado rápido para la mesa.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Too many pages are waiting at this table.</source>
   <translation>Hay demasiadas páginas esperando en esta mesa.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Your game is open in another tab.</source>
   <translation>Tu partida está abierta en otra pestaña.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>You are no longer at this table.</source>
   <translation>Ya no estás en esta mesa.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>You have left the table.</source>
   <translation>Has dejado la mesa.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>The table has a new link. Scan the QR code again.</source>
   <translation>La mesa tiene un enlace nuevo. Escanea otra vez el código QR.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>The table is closed. Thanks for playing!</source>
   <translation>La mesa está cerrada. ¡Gracias por jugar!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Leave the table?</source>
   <translation>¿Dejar la mesa?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Find {name}'s code!</source>
   <translation>¡Encuentra el código de {name}!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>You play in the next round.</source>
   <translation>Juegas en la próxima ronda.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Remember this</source>
   <translation>Recuerda esto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A sound probe</source>
   <translation>Un buen sondeo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>This cannot be the code</source>
   <translation>No puede ser el código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Build a guess</source>
   <translation>Construye un intento</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A note to check</source>
   <translation>Una nota que revisar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Try this</source>
   <translation>Prueba esto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A tip</source>
   <translation>Un consejo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Proven best</source>
   <translation>Óptimo probado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Strong guess</source>
   <translation>Buen intento</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your notes</source>
   <translation>Tus notas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>{piece} is not in the code.</source>
   <translation>{piece} no está en el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Make a row that could be the code: first its pegs, then their places.</source>
   <translation>Haz una fila que pueda ser el código: primero las fichas, luego sus sitios.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your notes say: {facts}</source>
   <translation>Tus notas dicen: {facts}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>The rows rule that out. Here is a code that fits them all:</source>
   <translation>Las filas lo descartan. Este código encaja con todas:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>That is not certain yet. This code fits every row too:</source>
   <translation>Eso aún no es seguro. Este código también encaja con todas las filas:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Every peg is known now. This is the code:</source>
   <translation>Ya se conocen todas las fichas. Este es el código:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>No code fits these rows. Mend the one that is wrong, and ask again.</source>
   <translation>Ningún código encaja con estas filas. Corrige la que está mal y vuelve a preguntar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Nothing is certain yet.</source>
   <translation>Aún no hay nada seguro.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>All of your notes follow from the rows.</source>
   <translation>Todas tus notas se deducen de las filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your notes now hold all that is certain.</source>
   <translation>Tus notas ya recogen todo lo que es seguro.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Cross it out</source>
   <translation>Tachar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Put it in row {row}</source>
   <translation>Poner en la fila {row}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A good opening has every peg different.</source>
   <translation>En una buena apertura todas las fichas son distintas.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A good opening has {n} different pegs, with repeats to fill the row.</source>
   <extracomment>For one: A good opening repeats {n} peg to fill the row.</extracomment>
   <translation>
    <numerusform>Una buena apertura repite {n} ficha para llenar la fila.</numerusform>
    <numerusform>Una buena apertura lleva {n} fichas distintas y repite para llenar la fila.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>No code with your pegs fits rows {rows} together.</source>
   <extracomment>For one: No code with your pegs fits row {rows}.</extracomment>
   <translation>
    <numerusform>Ningún código con tus fichas encaja con la fila {rows}.</numerusform>
    <numerusform>Ningún código con tus fichas encaja a la vez con las filas {rows}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Suppose your pegs are right.</source>
   <translation>Supón que tus fichas son correctas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>So it cannot win, but it is a good guess: its marks will tell you a lot.</source>
   <translation>Así que no puede ganar, pero es un buen intento: sus marcas te dirán mucho.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>To make it fit, you could change pegs {pegs}.</source>
   <extracomment>For one: To make it fit, you could change peg {pegs}.</extracomment>
   <translation>
    <numerusform>Para que encaje, podrías cambiar la ficha {pegs}.</numerusform>
    <numerusform>Para que encaje, podrías cambiar las fichas {pegs}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your pegs {pegs} go against this.</source>
   <extracomment>For one: Your peg {pegs} goes against this.</extracomment>
   <translation>
    <numerusform>Tu ficha {pegs} va en contra de esto.</numerusform>
    <numerusform>Tus fichas {pegs} van en contra de esto.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>No code that fits the rows has all of your pegs.</source>
   <translation>Ningún código que encaje con las filas tiene todas tus fichas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your row fits every row, so it could be the code.</source>
   <translation>Tu fila encaja con todas, así que podría ser el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Now the places. Your row does not fit row {row} yet.</source>
   <translation>Ahora los sitios. Tu fila aún no encaja con la fila {row}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Now the places. Row {row} has {n} exact marks. Your row would give it {yours}.</source>
   <extracomment>For one: Now the places. Row {row} has one exact mark. Your row would give it {yours}.</extracomment>
   <translation>
    <numerusform>Ahora los sitios. La fila {row} tiene {n} marca exacta. Tu fila le daría {yours}.</numerusform>
    <numerusform>Ahora los sitios. La fila {row} tiene {n} marcas exactas. Tu fila le daría {yours}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Row {row} earned no marks, so use none of its pegs.</source>
   <translation>La fila {row} no ganó marcas, así que no uses ninguna de sus fichas.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Row {row} earned {n} marks, so use exactly {n} of its pegs.</source>
   <extracomment>For one: Row {row} earned one mark, so use exactly one of its pegs.</extracomment>
   <translation>
    <numerusform>La fila {row} ganó {n} marca, así que usa justo una de sus fichas.</numerusform>
    <numerusform>La fila {row} ganó {n} marcas, así que usa justo {n} de sus fichas.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>You are using {yours}.</source>
   <translation>Estás usando {yours}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>That leaves too few holes for the rest.</source>
   <translation>Quedan muy pocos huecos para el resto.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your next peg can be {options}, in any hole. Places come later.</source>
   <translation>Tu siguiente ficha puede ser {options}, en cualquier hueco. Los sitios vienen después.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Change your peg {peg}.</source>
   <translation>Cambia tu ficha {peg}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Swap peg {peg} with peg {options}.</source>
   <translation>Intercambia la ficha {peg} con la ficha {options}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>This is the only code left.</source>
   <translation>Es el único código que queda.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>On the last row, play one of the {n} possible codes.</source>
   <extracomment>For one: On the last row, play the one possible code.</extracomment>
   <translation>
    <numerusform>En la última fila, juega el único código posible.</numerusform>
    <numerusform>En la última fila, juega uno de los {n} códigos posibles.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>This cannot be the code: it is a probe.</source>
   <translation>No puede ser el código: es un sondeo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Whatever its marks, you will know the code.</source>
   <translation>Sean cuales sean sus marcas, sabrás el código.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Whatever its marks, they settle whether {pieces} are in the code.</source>
   <extracomment>For one: Whatever its marks, they settle whether {pieces} is in the code.</extracomment>
   <translation>
    <numerusform>Sus marcas aclararán siempre si {pieces} está en el código.</numerusform>
    <numerusform>Sus marcas aclararán siempre si {pieces} están en el código.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>It tests {what}, and will leave at most {most} of {n} codes.</source>
   <extracomment>For one: It tests {what}, and will leave at most {most} of {n} code.</extracomment>
   <translation>
    <numerusform>Pone a prueba {what} y dejará como mucho {most} de {n} código.</numerusform>
    <numerusform>Pone a prueba {what} y dejará como mucho {most} de {n} códigos.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>where the pegs go</source>
   <translation>los sitios de las fichas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>What one row says</source>
   <translation>Lo que dice una fila</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Some rows settle things by themselves.</source>
   <translation>Algunas filas aclaran cosas por sí solas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Only these can earn the marks</source>
   <translation>Solo estas pueden ganar las marcas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>When a row's other pegs are ruled out, the rest must have earned its marks.</source>
   <translation>Si las otras fichas de una fila están descartadas, sus marcas son de las que quedan.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>The marks are used up</source>
   <translation>Las marcas están agotadas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>When what you know explains a row's marks, its other pegs are out.</source>
   <translation>Si lo que sabes explica las marcas de una fila, sus otras fichas quedan fuera.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>What the row lacks</source>
   <translation>Lo que le falta a la fila</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>For each mark that a row missed, the code has a peg that the row lacks.</source>
   <translation>Por cada marca que una fila no logra, el código tiene una ficha que a ella le falta.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Comparing two rows</source>
   <translation>Comparar dos filas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>What changed explains the marks.</source>
   <translation>Lo que cambió explica las marcas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Supposing</source>
   <translation>Suponer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Try an idea until it breaks a row.</source>
   <translation>Sigue una idea hasta que contradiga una fila.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Supposing in depth</source>
   <translation>Suponer a fondo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Follow an idea for several steps, or try both of two cases.</source>
   <translation>Sigue una idea varios pasos, o prueba los dos casos posibles.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Level {level}: {technique}</source>
   <translation>Nivel {level}: {technique}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Your level</source>
   <translation>Tu nivel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Easier. It does not move the ladder.</source>
   <translation>Más fácil. No cambia tu nivel.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Reached before</source>
   <translation>Ya alcanzado antes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Not reached yet</source>
   <translation>Aún sin alcanzar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Level {level} reached!</source>
   <translation>¡Nivel {level} alcanzado!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>New technique: {name}.</source>
   <translation>Nueva técnica: {name}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Solve {n} more for level {level}.</source>
   <extracomment>For one: Solve {n} more for level {level}.</extracomment>
   <translation>
    <numerusform>Resuelve uno más para el nivel {level}.</numerusform>
    <numerusform>Resuelve {n} más para el nivel {level}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>You are at the top level.</source>
   <translation>Estás en el nivel más alto.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>An easier puzzle: you stay at level {level}.</source>
   <translation>Un acertijo más fácil: sigues en el nivel {level}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A hint gives no step up, and a miss is a step down.</source>
   <translation>Con pista no se sube, y un fallo hace bajar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A step up: you are back at level {level}.</source>
   <translation>Un paso arriba: vuelves al nivel {level}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A step down, to level {level}. Solve one to go back up.</source>
   <translation>Un paso abajo, al nivel {level}. Resuelve uno para volver a subir.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A step up.</source>
   <translation>Un paso arriba.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A step down.</source>
   <translation>Un paso abajo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>With hints, there is no step up.</source>
   <translation>Con pistas no se sube.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Reading marks</source>
   <translation>Leer las marcas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Which peg earns which mark.</source>
   <translation>Qué ficha gana cada marca.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The notebook</source>
   <translation>El cuaderno</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Write down what you know.</source>
   <translation>Anota lo que sabes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A guess that fits</source>
   <translation>Un intento que encaja</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The habit that saves the most rows.</source>
   <translation>El hábito que más filas ahorra.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Building a guess</source>
   <translation>Construir un intento</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>First its colours, then their places.</source>
   <translation>Primero los colores, luego sus sitios.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>How to open</source>
   <translation>Cómo abrir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A first row that tells a lot.</source>
   <translation>Una primera fila que revela mucho.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Only these can</source>
   <translation>Solo estas pueden</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Find the pegs that earned the marks.</source>
   <translation>Encuentra las fichas que ganaron las marcas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>What you know leaves no mark for the rest.</source>
   <translation>Lo que sabes no deja marcas para el resto.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Counting what is left</source>
   <translation>Contar lo que queda</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The last colour, and the last place.</source>
   <translation>El último color y el último lugar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Suppose…</source>
   <translation>Supongamos…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Choosing among codes</source>
   <translation>Elegir entre códigos</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Not every possible code is as good.</source>
   <translation>No todos los códigos posibles valen igual.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>When to probe</source>
   <translation>Cuándo sondear</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A guess that cannot win may be the best.</source>
   <translation>Un intento que no puede ganar puede ser el mejor.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>That is done!</source>
   <translation>¡Hecho!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Lesson {number} is done!</source>
   <translation>¡Lección {number} terminada!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Read the card, then go on.</source>
   <translation>Lee la tarjeta y sigue.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Answer in the notebook.</source>
   <translation>Responde en el cuaderno.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>You can read the marks, and you have cracked a code.</source>
   <translation>Sabes leer las marcas, y has descifrado un código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Ask what each row tells you, and play only rows that could be the code.</source>
   <translation>Pregúntate qué dice cada fila, y juega solo filas que puedan ser el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>An exact mark means that a peg is the right colour, in the right place.</source>
   <translation>Una marca exacta indica que una ficha es del color correcto y está en su sitio.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A misplaced mark means that the code has a peg’s colour, but in another place.</source>
   <translation>Una marca desplazada indica que el código tiene el color de una ficha, pero en otro sitio.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>You win by finding the code in the top row. It is usually covered, but for now you may look.</source>
   <translation>Ganas si encuentras el código de la fila de arriba. Suele estar tapado, pero ahora puedes mirar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>On the board, marks are sorted. They say how many pegs are right, never which.</source>
   <translation>En el tablero las marcas van ordenadas. Dicen cuántas fichas aciertan, nunca cuáles.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Now the code is covered. It has just three pegs, of four colours.</source>
   <translation>Ahora el código está tapado. Tiene solo tres fichas, de entre cuatro colores.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>This is Classic: four pegs, six colours, ten rows. The coach will speak up.</source>
   <translation>Es el juego clásico: cuatro fichas, seis colores, diez filas. El entrenador te irá avisando.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A colour earns no more marks than the code has pegs of it.</source>
   <translation>Un color no gana más marcas que fichas tiene de él el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If two pegs want the same peg of the code, the exact one gets it.</source>
   <translation>Si dos fichas quieren la misma ficha del código, se la lleva la exacta.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The notebook has a line for each peg of the code. One press on a colour rules it out for that peg.</source>
   <translation>El cuaderno tiene una línea para cada ficha del código. Pulsar un color una vez lo descarta para esa ficha.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A second press on a colour makes it certain. A third clears it.</source>
   <translation>Una segunda pulsación hace seguro el color. La tercera lo borra.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>“How many” counts a colour in the whole code. One press makes it 0, and a second makes it 1+, for one or more. Then come 1, 2+, 2 and so on.</source>
   <translation>La última línea cuenta un color en todo el código. Una pulsación lo pone en 0, y otra en 1+, uno o más. Luego vienen 1, 2+, 2, etcétera.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Where you have a choice, add a colour that is not in your row yet: it tells more.</source>
   <translation>Si puedes elegir, añade un color que aún no esté en tu fila: dice más.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If a row cannot be met, go back and change your last choice.</source>
   <translation>Si no puedes cumplir una fila, vuelve atrás y cambia tu última elección.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The more colours a board has, the more of them to open with.</source>
   <translation>Cuantos más colores tenga el tablero, con más conviene abrir.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Pretend that your guess is the code. It fits if each row would get the marks that it did get.</source>
   <translation>Imagina que tu intento es el código. Encaja si cada fila recibiría las marcas que recibió.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Colours first: from each row, use as many pegs as it has marks.</source>
   <translation>Primero los colores: de cada fila, usa tantas fichas como marcas tiene.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Then places: match each row, peg for peg, in as many places as it has exact marks.</source>
   <translation>Luego los sitios: coincide con cada fila en tantos sitios como marcas exactas tiene.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Open with several colours. On Classic, a pair and two others is best.</source>
   <translation>Abre con varios colores. En el juego clásico, lo mejor es una pareja y otros dos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Ask what marks each of the other codes would give your guess. The more they differ, the more a miss will tell you.</source>
   <translation>Piensa qué marcas daría a tu intento cada uno de los otros códigos. Cuanto más difieran, más te dirá un fallo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>When the codes left are much alike, trying them one by one is slow. A probe cannot win, but it tests their differences all at once.</source>
   <translation>Si los códigos que quedan se parecen mucho, probarlos uno a uno es lento. Un sondeo no puede ganar, pero prueba todas sus diferencias a la vez.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A row of crosses rules out all of its colours.</source>
   <translation>Una fila con solo cruces descarta todos sus colores.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>With no exact mark, no peg of the row is in its place.</source>
   <translation>Sin marca exacta, ninguna ficha de la fila está en su sitio.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A row of one colour counts that colour: one for each mark. Crosses are not marks.</source>
   <translation>Una fila de un solo color cuenta ese color: uno por cada marca. Las cruces no son marcas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>With no cross, the code has just the row’s pegs, in some order.</source>
   <translation>Sin cruces, el código tiene justo las fichas de la fila, en algún orden.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Pass over the pegs that cannot be in their place. If just enough are left for the exact marks, they are exact.</source>
   <translation>Pasa por alto las fichas que no pueden estar en su sitio. Si quedan las justas para las marcas exactas, son exactas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Pass over the colours that are out. If just enough pegs are left for the marks, they are in the code.</source>
   <translation>Pasa por alto los colores descartados. Si quedan las fichas justas para las marcas, están en el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If colours that you know explain all of a row’s marks, its other colours are out.</source>
   <translation>Si los colores que conoces explican todas las marcas de una fila, sus otros colores quedan fuera.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If pegs that you know explain all of a row’s exact marks, its other pegs are not in their places.</source>
   <translation>Si las fichas que conoces explican todas las marcas exactas de una fila, las demás no están en su sitio.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If a colour is in the code and has one place left, it goes there.</source>
   <translation>Si un color está en el código y le queda un solo sitio, va ahí.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If a peg has one colour left, it is that colour.</source>
   <translation>Si a una ficha le queda un solo color, es de ese color.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Once the colours that you know fill the code, there is no room for any more.</source>
   <translation>Cuando los colores que conoces llenan el código, no cabe ninguno más.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If two rows differ in few places, any change in their exact marks comes from there.</source>
   <translation>Si dos filas difieren en pocos sitios, todo cambio en sus marcas exactas viene de ahí.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If two rows have much the same colours, any change in their number of marks comes from the colours that differ.</source>
   <translation>Si dos filas tienen casi los mismos colores, todo cambio en su número de marcas viene de los que difieren.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>When nothing else works, take one thing as true and follow it. If it breaks a row, its opposite is certain.</source>
   <translation>Cuando nada más sirva, da algo por cierto y síguelo. Si contradice una fila, lo contrario es seguro.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>Peg {peg} pinned</source>
   <translation>Ficha {peg} fijada</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>Peg {peg} unpinned</source>
   <translation>Ficha {peg} suelta</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>{piece} crossed out</source>
   <translation>{piece} tachado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>{piece} no longer crossed out</source>
   <translation>{piece} ya no está tachado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>Row {row} is removed.</source>
   <translation>Se ha quitado la fila {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>{pegs}. The row is full.</source>
   <translation>{pegs}. La fila está completa.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>Peg {peg}, {piece}: possible</source>
   <translation>Ficha {peg}, {piece}: posible</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>Peg {peg}, {piece}: ruled out</source>
   <translation>Ficha {peg}, {piece}: descartado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>Peg {peg}, {piece}: certain</source>
   <translation>Ficha {peg}, {piece}: seguro</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>How many {piece}: {count}</source>
   <translation>Cuántas veces {piece}: {count}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>How many {piece}: {least} to {most}</source>
   <translation>Cuántas veces {piece}: de {least} a {most}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>How many {piece}: not known</source>
   <translation>Cuántas veces {piece}: no se sabe</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>blank</source>
   <translation>hueco</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>{n} pegs</source>
   <extracomment>For one: {n} peg</extracomment>
   <translation>
    <numerusform>{n} ficha</numerusform>
    <numerusform>{n} fichas</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>red</source>
   <translation>rojo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>yellow</source>
   <translation>amarillo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>green</source>
   <translation>verde</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>blue</source>
   <translation>azul</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>orange</source>
   <translation>naranja</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>purple</source>
   <translation>morado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>pink</source>
   <translation>rosa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>cyan</source>
   <translation>cian</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>brown</source>
   <translation>marrón</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>grey</source>
   <translation>gris</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>black</source>
   <translation>negro</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>white</source>
   <translation>blanco</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>{n} colours</source>
   <extracomment>For one: {n} colour</extracomment>
   <translation>
    <numerusform>{n} color</numerusform>
    <numerusform>{n} colores</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Pick a colour, then a hole.</source>
   <translation>Elige un color y luego un hueco.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Right colour, right place</source>
   <translation>Color correcto, lugar correcto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Right colour, wrong place</source>
   <translation>Color correcto, otro lugar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>colours may repeat</source>
   <translation>los colores pueden repetirse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>no colour twice in the code</source>
   <translation>ningún color se repite en el código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Use each colour only once.</source>
   <translation>Usa cada color una sola vez.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>{n} digits</source>
   <extracomment>For one: {n} digit</extracomment>
   <translation>
    <numerusform>{n} cifra</numerusform>
    <numerusform>{n} cifras</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Pick a digit, then a hole, or just type.</source>
   <translation>Elige una cifra y luego un hueco, o escríbela.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Bull: right digit, right place</source>
   <translation>Toro: cifra correcta, lugar correcto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Cow: right digit, wrong place</source>
   <translation>Vaca: cifra correcta, otro lugar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>digits may repeat</source>
   <translation>las cifras pueden repetirse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>no digit twice in the code</source>
   <translation>ninguna cifra se repite en el código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Use each digit only once.</source>
   <translation>Usa cada cifra una sola vez.</translation>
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
    <numerusform>{n} escondido</numerusform>
    <numerusform>{n} escondidos</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Drag a robot into the row.</source>
   <translation>Arrastra un robot a la fila.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Right robot, right place</source>
   <translation>Robot correcto, lugar correcto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Right robot, wrong place</source>
   <translation>Robot correcto, otro lugar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>robots may repeat</source>
   <translation>los robots pueden repetirse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>no robot twice in the code</source>
   <translation>ningún robot se repite en el código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Use each robot only once.</source>
   <translation>Usa cada robot una sola vez.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>right here</source>
   <translation>justo aquí</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>move me</source>
   <translation>muéveme</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>not in it</source>
   <translation>no está</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>exact</source>
   <translation>exacta</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>misplaced</source>
   <translation>desplazada</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>wrong</source>
   <translation>errónea</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Exact marks</source>
   <translation>Marcas exactas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Misplaced marks</source>
   <translation>Marcas desplazadas</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>{n} exact</source>
   <extracomment>For one: {n} exact</extracomment>
   <translation>
    <numerusform>{n} exacta</numerusform>
    <numerusform>{n} exactas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>{n} misplaced</source>
   <extracomment>For one: {n} misplaced</extracomment>
   <translation>
    <numerusform>{n} desplazada</numerusform>
    <numerusform>{n} desplazadas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{n} wrong</source>
   <extracomment>For one: {n} wrong</extracomment>
   <translation>
    <numerusform>{n} errónea</numerusform>
    <numerusform>{n} erróneas</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>one too many</source>
   <translation>está de más</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Code: hidden</source>
   <translation>Código: oculto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Code: {code}</source>
   <translation>Código: {code}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Show the code</source>
   <translation>Mostrar el código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Use this code</source>
   <translation>Usar este código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Check row {row}</source>
   <translation>Comprobar la fila {row}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Think of a code. Mark this guess against it, then press Done.</source>
   <translation>Piensa un código. Marca este intento y pulsa Listo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Mark row {row}, then press Done.</source>
   <translation>Marca la fila {row} y pulsa Listo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Making a puzzle…</source>
   <translation>Preparando un acertijo…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Each press fills the next hole.</source>
   <translation>Cada toque llena el siguiente hueco.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Fill {n} more holes first.</source>
   <extracomment>For one: Fill {n} more hole first.</extracomment>
   <translation>
    <numerusform>Rellena antes {n} hueco más.</numerusform>
    <numerusform>Rellena antes {n} huecos más.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>This is the same as row {row}.</source>
   <translation>Esto es igual que la fila {row}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <source>For this code, rows {rows} were marked wrongly.</source>
   <extracomment>For one: For this code, row {rows} was marked wrongly.</extracomment>
   <translation>
    <numerusform>Para este código, la fila {rows} se marcó mal.</numerusform>
    <numerusform>Para este código, las filas {rows} se marcaron mal.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Give both of its counts first. For none, press − or type 0.</source>
   <translation>Indica antes las dos cantidades. Si es ninguna, pulsa − o escribe 0.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>A position has at most {most} rows.</source>
   <translation>Una posición tiene como mucho {most} filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>No peg on this board has the key {key}.</source>
   <translation>Ninguna ficha de este tablero tiene la tecla {key}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>That is more marks than the row has pegs.</source>
   <translation>Son más marcas que fichas tiene la fila.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>No code gives these marks: a lone misplaced peg has nowhere else to go.</source>
   <translation>Ningún código da estas marcas: una sola ficha desplazada no tendría adónde ir.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>The marks of rows {rows} cannot both be right.</source>
   <translation>Las marcas de las filas {rows} no pueden ser correctas a la vez.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <source>The marks of rows {rows} cannot all be right.</source>
   <extracomment>For one: No code fits the marks of row {rows}.</extracomment>
   <translation>
    <numerusform>Ningún código encaja con las marcas de la fila {rows}.</numerusform>
    <numerusform>Las marcas de las filas {rows} no pueden ser todas correctas.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>This cannot be the code: it contradicts row {row}.</source>
   <translation>No puede ser el código: contradice la fila {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Change row {row}, then press the tick.</source>
   <translation>Cambia la fila {row} y pulsa el botón verde.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Enter row {row}, or press a row to change it.</source>
   <translation>Introduce la fila {row}, o pulsa una fila para cambiarla.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Enter a guess, then its marks.</source>
   <translation>Introduce un intento, y luego sus marcas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Now its marks: how many are exact, and how many misplaced?</source>
   <translation>Ahora sus marcas: ¿cuántas exactas y cuántas desplazadas?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Press the tick to add row {row}.</source>
   <translation>Pulsa el botón verde para añadir la fila {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Put your code in the top row, then press the tick.</source>
   <translation>Introduce tu código en la fila superior y pulsa el botón verde.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Set your code in the top row, then press the tick.</source>
   <translation>Pon tu código en la fila superior y pulsa el botón verde.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{maker}, set a code while {breaker} looks away. The tick covers it.</source>
   <translation>{maker}, pon un código mientras {breaker} no mira. El botón verde lo tapa.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Set a code in the top row while the other player looks away. The tick covers it.</source>
   <translation>Pon un código arriba mientras la otra persona no mira. El botón verde lo tapa.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{name} is setting a code…</source>
   <translation>{name} está poniendo un código…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{name} is on row {row}.</source>
   <translation>{name} va por la fila {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Your code is set. Waiting for someone to crack it…</source>
   <translation>Tu código está listo. Falta alguien que lo descifre…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Press the tick to check row {row}.</source>
   <translation>Pulsa el botón verde para comprobar la fila {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>One away!</source>
   <translation>¡Solo falta una!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Fill row {row}.</source>
   <translation>Llena la fila {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{name}, crack the code!</source>
   <translation>¡{name}, descifra el código!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Corner the Trickster!</source>
   <translation>¡Acorrala al Pícaro!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>Visitor</source>
   <translation>Visita</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>A visitor's finished games are kept only until the next visit.</source>
   <translation>Las partidas terminadas de una visita solo se guardan hasta la siguiente.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/players.py" />
   <source>There is room for {n} players. Remove one first.</source>
   <extracomment>For one: There is room for {n} player. Remove one first.</extracomment>
   <translation>
    <numerusform>Hay sitio para {n} jugador. Quita uno primero.</numerusform>
    <numerusform>Hay sitio para {n} jugadores. Quita uno primero.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>not solved</source>
   <translation>sin resolver</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>not cracked</source>
   <translation>sin descifrar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>solved</source>
   <translation>resuelto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>Matches won: {one} {ours}, {other} {theirs}.</source>
   <translation>Duelos ganados: {one} {ours}, {other} {theirs}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/players.py" />
   <source>{n} were ties.</source>
   <extracomment>For one: {n} was a tie.</extracomment>
   <translation>
    <numerusform>{n} acabó en empate.</numerusform>
    <numerusform>{n} acabaron en empate.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/players.py" />
   <source>{name} has cracked {cracked} of {n} codes set by {rival}.</source>
   <extracomment>For one: {name} has cracked {cracked} of {n} code set by {rival}.</extracomment>
   <translation>
    <numerusform>{name} ha descifrado {cracked} de {n} código de {rival}.</numerusform>
    <numerusform>{name} ha descifrado {cracked} de {n} códigos de {rival}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>The hidden code has {n} pegs, each a number from {first} to {last}.</source>
   <extracomment>For one: The hidden code has {n} peg, a number from {first} to {last}.</extracomment>
   <translation>
    <numerusform>El código oculto tiene {n} ficha, un número del {first} al {last}.</numerusform>
    <numerusform>El código oculto tiene {n} fichas, cada una con un número del {first} al {last}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>No number is in it twice.</source>
   <translation>Ningún número se repite en él.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Numbers may repeat.</source>
   <translation>Los números pueden repetirse.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>A guess may not repeat a number either.</source>
   <translation>Un intento tampoco puede repetir números.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>A peg may also be a dash, which counts as one more number.</source>
   <translation>También vale un guion, que cuenta como un número más.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Each row is a guess, with the marks that it earned.</source>
   <translation>Cada fila es un intento, con las marcas que ganó.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Work out the one code that fits every row.</source>
   <translation>Deduce el único código que encaja con todas las filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>One player writes a code and folds it back. The other guesses a row at a time, and the first draws its marks in the squares.</source>
   <translation>Una persona escribe un código y lo dobla hacia atrás. La otra prueba fila a fila, y la primera dibuja las marcas en las casillas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Right number, right place</source>
   <translation>Número correcto, lugar correcto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Right number, wrong place</source>
   <translation>Número correcto, otro lugar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>No match</source>
   <translation>No coincide</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>The marks are in the order of the pegs.</source>
   <translation>Las marcas siguen el orden de las fichas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The marks are sorted: they do not say which peg is which.</source>
   <translation>Las marcas están ordenadas: no dicen a qué ficha se refieren.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Each peg of the code counts only once.</source>
   <translation>Cada ficha del código cuenta solo una vez.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>You won</source>
   <translation>Has ganado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>You lost</source>
   <translation>Has perdido</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} wins the match!</source>
   <translation>¡{name} gana el duelo!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} cracked it!</source>
   <translation>¡{name} lo ha descifrado!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The code held!</source>
   <translation>¡El código ha resistido!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Your code is cracked.</source>
   <translation>Tu código ha sido descifrado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Your code held!</source>
   <translation>¡Tu código ha resistido!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>You did it!</source>
   <translation>¡Lo has conseguido!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Good try!</source>
   <translation>¡Buen intento!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>You cracked it!</source>
   <translation>¡Lo has descifrado!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Not this time</source>
   <translation>Esta vez no</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The computer needed {n} rows.</source>
   <extracomment>For one: The computer needed {n} row.</extracomment>
   <translation>
    <numerusform>El ordenador necesitó {n} fila.</numerusform>
    <numerusform>El ordenador necesitó {n} filas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} cracked the last code in {n} rows.</source>
   <extracomment>For one: {name} cracked the last code in {n} row.</extracomment>
   <translation>
    <numerusform>{name} ha descifrado el último código en {n} fila.</numerusform>
    <numerusform>{name} ha descifrado el último código en {n} filas.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>That was the only code that fits.</source>
   <translation>Era el único código que encaja.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>It took {n} rows.</source>
   <extracomment>For one: It took {n} row.</extracomment>
   <translation>
    <numerusform>Ha hecho falta {n} fila.</numerusform>
    <numerusform>Han hecho falta {n} filas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>It took {n} rows, with hints.</source>
   <extracomment>For one: It took {n} row, with hints.</extracomment>
   <translation>
    <numerusform>Hizo falta {n} fila, con pistas.</numerusform>
    <numerusform>Hicieron falta {n} filas, con pistas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>It took {n} rows, without hints.</source>
   <extracomment>For one: It took {n} row, without hints.</extracomment>
   <translation>
    <numerusform>Hizo falta {n} fila, sin pistas.</numerusform>
    <numerusform>Hicieron falta {n} filas, sin pistas.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The computer ran out of rows.</source>
   <translation>El ordenador se quedó sin filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>This was the code:</source>
   <translation>Este era el código:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>This code fits every row:</source>
   <translation>Este código encaja con todas las filas:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Your answer in row {last} contradicts row {row}.</source>
   <translation>Tu respuesta de la fila {last} contradice la fila {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The code was {code}.</source>
   <translation>El código era {code}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Given up</source>
   <translation>Abandonada</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The computer needed {n} rows</source>
   <extracomment>For one: The computer needed {n} row</extracomment>
   <translation>
    <numerusform>El ordenador necesitó {n} fila</numerusform>
    <numerusform>El ordenador necesitó {n} filas</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Your code held</source>
   <translation>Tu código resistió</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Now swap! We count the points once you have both had a turn.</source>
   <translation>¡Ahora, a cambiar! Contaremos los puntos cuando ambos hayan jugado.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The match is a tie, {n} points each.</source>
   <extracomment>For one: The match is a tie, {n} point each.</extracomment>
   <translation>
    <numerusform>El duelo acaba en empate a {n}.</numerusform>
    <numerusform>El duelo acaba en empate a {n}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The score is level, {n} points each.</source>
   <extracomment>For one: The score is level, {n} point each.</extracomment>
   <translation>
    <numerusform>Empate a {n}.</numerusform>
    <numerusform>Empate a {n}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} wins the match, {high} to {low}!</source>
   <translation>¡{name} gana el duelo por {high} a {low}!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} leads, {high} to {low}.</source>
   <translation>{name} va ganando por {high} a {low}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>There is a new code tomorrow.</source>
   <translation>Mañana habrá un código nuevo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Tomorrow's puzzle is level {level}.</source>
   <translation>El acertijo de mañana es de nivel {level}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>You can still finish this game.</source>
   <translation>Aún puedes terminar esta partida.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The table has gone on to another round.</source>
   <translation>La mesa ha pasado a otra ronda.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Keep moving: the others wait only two minutes for a peg.</source>
   <translation>No te pares: los demás solo esperan dos minutos por ficha.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This board is covered.</source>
   <translation>Este tablero está tapado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This board would give the code away. It shows once the round is decided.</source>
   <translation>Este tablero revelaría el código. Se verá cuando se decida la ronda.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>You cracked it in {n} rows!</source>
   <extracomment>For one: You cracked it in {n} row!</extracomment>
   <translation>
    <numerusform>¡Lo has descifrado en {n} fila!</numerusform>
    <numerusform>¡Lo has descifrado en {n} filas!</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Your game is over.</source>
   <translation>Tu partida ha terminado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The board is covered while others are playing for this code.</source>
   <translation>El tablero está tapado mientras otros juegan con este código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The code that is being set is covered, so that nobody here sees it.</source>
   <translation>El código que se está poniendo está tapado, para que nadie lo vea aquí.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The daily code is covered, for anyone who has yet to play it.</source>
   <translation>El código del día está tapado, por si alguien aún no lo ha jugado.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This board was last used on a tablet or phone. It is covered here, so that it gives nothing away.</source>
   <translation>Este tablero se usó por última vez en una tableta o un móvil. Aquí está tapado para que no revele nada.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Set a new code here</source>
   <translation>Poner otro código aquí</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Show it here</source>
   <translation>Mostrarlo aquí</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Play here</source>
   <translation>Jugar aquí</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{name} has not set a code yet.</source>
   <translation>{name} aún no ha puesto un código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{name} is still at the last round.</source>
   <translation>{name} aún está en la ronda anterior.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{name} is not playing just now.</source>
   <translation>{name} no está jugando ahora.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Waiting for {names}…</source>
   <translation>Esperando a {names}…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The next round is waiting for you.</source>
   <translation>La siguiente ronda te espera.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Nobody cracked the code in time.</source>
   <translation>Nadie ha descifrado el código a tiempo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Nobody cracked the code.</source>
   <translation>Nadie ha descifrado el código.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Cracked by {names}.</source>
   <translation>Descifrado por {names}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{names} win the race together!</source>
   <translation>¡{names} ganan la carrera a la vez!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{name} wins the race!</source>
   <translation>¡{name} gana la carrera!</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The best was {n} rows, by {names}.</source>
   <extracomment>For one: The best was {n} row, by {names}.</extracomment>
   <translation>
    <numerusform>El mejor resultado: {n} fila, de {names}.</numerusform>
    <numerusform>El mejor resultado: {n} filas, de {names}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Level on rows, and {name} was {seconds} s quicker.</source>
   <translation>Las mismas filas, y {name} tardó {seconds} s menos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>did not crack it</source>
   <translation>sin descifrar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>made the code</source>
   <translation>puso el código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>cracked it afterwards</source>
   <translation>lo descifró después</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>had not finished</source>
   <translation>no había terminado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Wins: {counts}.</source>
   <translation>Victorias: {counts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Join in</source>
   <translation>Participar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Play without {name}</source>
   <translation>Jugar sin {name}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>My turn to play</source>
   <translation>Me toca jugar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Next race</source>
   <translation>Siguiente carrera</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Rematch</source>
   <translation>Revancha</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>You will lose the {n} rows you have played.</source>
   <extracomment>For one: You will lose the {n} row you have played.</extracomment>
   <translation>
    <numerusform>Perderás la fila que has jugado.</numerusform>
    <numerusform>Perderás las {n} filas que has jugado.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This ends the games of {names}.</source>
   <translation>Esto termina las partidas de {names}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This ends the game of {names}.</source>
   <translation>Esto termina la partida de {names}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The round will be decided without waiting for {names}.</source>
   <translation>La ronda se decidirá sin esperar a {names}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>You leave the match at {score}. {name} can still finish it.</source>
   <translation>Dejas el duelo con {score}. {name} aún puede terminarlo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The match will end unfinished, at {score}.</source>
   <translation>El duelo quedará sin terminar, con {score}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Your {n} wins will leave the tally.</source>
   <extracomment>For one: Your {n} win will leave the tally.</extracomment>
   <translation>
    <numerusform>Tu victoria saldrá del recuento.</numerusform>
    <numerusform>Tus {n} victorias saldrán del recuento.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The computer has {n} rows to crack your code.</source>
   <extracomment>For one: The computer has {n} row to crack your code.</extracomment>
   <translation>
    <numerusform>El ordenador tiene {n} fila para descifrar tu código.</numerusform>
    <numerusform>El ordenador tiene {n} filas para descifrar tu código.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Set a code that is hard to crack.</source>
   <translation>Pon un código difícil de descifrar.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Corner the Trickster in {n} rows.</source>
   <extracomment>For one: Corner the Trickster in {n} row.</extracomment>
   <translation>
    <numerusform>Acorrala al Pícaro en {n} fila.</numerusform>
    <numerusform>Acorrala al Pícaro en {n} filas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Find the hidden code in {n} rows.</source>
   <extracomment>For one: Find the hidden code in {n} row.</extracomment>
   <translation>
    <numerusform>Encuentra el código oculto en {n} fila.</numerusform>
    <numerusform>Encuentra el código oculto en {n} filas.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The code may have blanks. A blank is placed, and marked, like one more colour.</source>
   <translation>El código puede tener huecos. Un hueco se coloca y se puntúa como un color más.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Each guess must fit every row so far. One that does not is refused, at no cost.</source>
   <translation>Cada intento debe encajar con todas las filas anteriores. Si no, se rechaza sin coste.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The Trickster has no code. It gives whichever true answer leaves the most codes, until you corner it.</source>
   <translation>El Pícaro no tiene código. Da la respuesta verdadera que deja más códigos, hasta que lo acorralas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The codemaker scores a point for each row used, and one more if the code is never cracked. Giving up uses every row.</source>
   <translation>Quien esconde el código gana un punto por cada fila usada, y uno más si no se descifra. Rendirse gasta todas las filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Fill the row and press the tick. Each peg earns a mark, or else a cross:</source>
   <translation>Llena la fila y pulsa el botón verde. Cada ficha gana una marca, o si no una cruz:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Fill the row, give its two counts, and press the tick. The marks mean:</source>
   <translation>Llena la fila, indica sus dos cantidades y pulsa el botón verde. Las marcas significan:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>No match, so no mark</source>
   <translation>No coincide: sin marca</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Each mark belongs to the peg that it sits on. A faded peg is one too many.</source>
   <translation>Cada marca corresponde a la ficha que la lleva. Una ficha pálida está de más.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>{piece} is in its place.</source>
   <translation>{piece} está en su lugar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>{piece} belongs elsewhere.</source>
   <translation>{piece} va en otro lugar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The extra {piece} earns nothing: each peg of the code counts only once.</source>
   <translation>El {piece} que sobra no gana nada: cada ficha del código cuenta solo una vez.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>Can you crack my Mastermind code?</source>
   <translation>¿Puedes descifrar mi código de Mastermind?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>Can you solve this Mastermind puzzle?</source>
   <translation>¿Puedes resolver este acertijo de Mastermind?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>To play it in mastermind-qt, choose Games, then Shared game, and paste this message.</source>
   <translation>Para jugarlo en mastermind-qt, elige Juegos, luego Partida compartida, y pega este mensaje.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>Game ID: {id}</source>
   <translation>ID de partida: {id}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>After each guess come two counts: how many of its digits are right and in the right place, and how many more are right but in the wrong place. Just one code fits.</source>
   <translation>Tras cada intento van dos cantidades: cuántas de sus cifras son correctas y están en su sitio, y cuántas más son correctas pero están en otro sitio. Solo un código encaja.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>On paper: the code is {pegs} digits from {least} to {most}.</source>
   <translation>En papel: el código tiene {pegs} cifras del {least} al {most}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>A blank, written {key}, counts as one more digit.</source>
   <translation>Un hueco, escrito {key}, cuenta como una cifra más.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>None is in it twice.</source>
   <translation>Ninguna se repite.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>They may repeat.</source>
   <translation>Pueden repetirse.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Accuracy {share}%</source>
   <translation>Precisión {share} %</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Accuracy {share}% (estimate)</source>
   <translation>Precisión {share} % (estimada)</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Your opening cost the most. Another mix of pegs would tell you more.</source>
   <translation>Tu apertura fue lo que más costó. Otra mezcla te diría más.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Row {row} cost the most: an earlier row had ruled it out.</source>
   <translation>La fila {row} costó más: una fila anterior ya la descartaba.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Row {row} cost the most: a probe would have told you more.</source>
   <translation>La fila {row} costó más: un sondeo te habría dicho más.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Row {row} cost the most: another possible code would have told you more.</source>
   <translation>La fila {row} costó más: otro código posible te habría dicho más.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Every row was close to the best.</source>
   <translation>Cada fila fue casi óptima.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Every row was the best, whatever the luck.</source>
   <translation>Cada fila fue óptima, con suerte o sin ella.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>An opening that tells too little</source>
   <translation>Una apertura que revela poco</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>A guess that an earlier row rules out</source>
   <translation>Un intento que una fila anterior descarta</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>A possible code where a probe was better</source>
   <translation>Un código posible cuando convenía un sondeo</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>A possible code that tells too little</source>
   <translation>Un código posible que revela poco</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>{rows} rows</source>
   <translation>{rows} filas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>about {rows} rows</source>
   <translation>unas {rows} filas</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>What your last {n} games are worth without luck, give or take {margin}. Fewer rows are better.</source>
   <extracomment>For one: What your last game is worth without luck, give or take {margin}. Fewer rows are better.</extracomment>
   <translation>
    <numerusform>Lo que vale tu última partida sin la suerte, con un margen de {margin}. Menos filas es mejor.</numerusform>
    <numerusform>Lo que valen tus últimas {n} partidas sin la suerte, con un margen de {margin}. Menos filas es mejor.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>On this board, best play is an estimate.</source>
   <translation>En este tablero, el mejor juego es una estimación.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Perfect play</source>
   <translation>Juego perfecto</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Best play known</source>
   <translation>Mejor juego conocido</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Every guess fits</source>
   <translation>Cada intento encaja</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>It takes {n} more games to tell whether you are improving.</source>
   <extracomment>For one: It takes {n} more game to tell whether you are improving.</extracomment>
   <translation>
    <numerusform>Falta {n} partida para saber si estás mejorando.</numerusform>
    <numerusform>Faltan {n} partidas para saber si estás mejorando.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are holding steady: your latest games are about as good as those before.</source>
   <translation>Te mantienes: tus últimas partidas son más o menos como las anteriores.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving, most of all in how you open.</source>
   <translation>Estás mejorando, sobre todo en la apertura.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground, most of all in how you open.</source>
   <translation>Has perdido terreno, sobre todo en la apertura.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving, most of all at making each guess fit the rows.</source>
   <translation>Estás mejorando, sobre todo en que cada intento encaje con las filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground, most of all at making each guess fit the rows.</source>
   <translation>Has perdido terreno, sobre todo en que cada intento encaje con las filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving, most of all at knowing when to probe.</source>
   <translation>Estás mejorando, sobre todo en saber cuándo sondear.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground, most of all at knowing when to probe.</source>
   <translation>Has perdido terreno, sobre todo en saber cuándo sondear.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving, most of all at choosing among the possible codes.</source>
   <translation>Estás mejorando, sobre todo al elegir entre los códigos posibles.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground, most of all at choosing among the possible codes.</source>
   <translation>Has perdido terreno, sobre todo al elegir entre los códigos posibles.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving: you win more often.</source>
   <translation>Estás mejorando: ganas más a menudo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground: you win less often.</source>
   <translation>Has perdido terreno: ganas menos a menudo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving: you need fewer rows.</source>
   <translation>Estás mejorando: necesitas menos filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground: you need more rows.</source>
   <translation>Has perdido terreno: necesitas más filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving: you solve harder puzzles.</source>
   <translation>Estás mejorando: resuelves acertijos más difíciles.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground: you are lower on the ladder.</source>
   <translation>Has perdido terreno: estás en un nivel más bajo.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Too few games to tell yet. It takes {n} more, each played to the end without hints.</source>
   <extracomment>For one: Too few games to tell yet. It takes {n} more, played to the end without hints.</extracomment>
   <translation>
    <numerusform>Aún hay pocas partidas. Falta {n}, jugada hasta el final sin pistas.</numerusform>
    <numerusform>Aún hay pocas partidas. Faltan {n}, jugadas hasta el final sin pistas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>{n} codes fit</source>
   <extracomment>For one: {n} code fits</extracomment>
   <translation>
    <numerusform>{n} código encaja</numerusform>
    <numerusform>{n} códigos encajan</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>At least {n} rows are wrong.</source>
   <extracomment>For one: At least {n} row is wrong.</extracomment>
   <translation>
    <numerusform>Al menos {n} fila está mal.</numerusform>
    <numerusform>Al menos {n} filas están mal.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>One of rows {rows} is wrong.</source>
   <translation>Una de las filas {rows} está mal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>Check row {row}: the others agree with each other.</source>
   <translation>Revisa la fila {row}: las demás concuerdan entre sí.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>{n} rows were read.</source>
   <extracomment>For one: {n} row was read.</extracomment>
   <translation>
    <numerusform>Se ha leído {n} fila.</numerusform>
    <numerusform>Se han leído {n} filas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>Lines {lines} were taken for a title.</source>
   <extracomment>For one: Line {lines} was taken for a title.</extracomment>
   <translation>
    <numerusform>La línea {lines} se ha tomado como título.</numerusform>
    <numerusform>Las líneas {lines} se han tomado como título.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>The text is over {most} characters long.</source>
   <translation>El texto tiene más de {most} caracteres.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>This is not a row. Write a guess in digits, then its exact and its misplaced marks: {example}</source>
   <translation>Esto no es una fila. Escribe un intento en cifras, y luego sus marcas exactas y desplazadas: {example}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>This could mean two things. Write it like this: {example}</source>
   <translation>Esto puede significar dos cosas. Escríbelo así: {example}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>The exact marks must come before the misplaced ones.</source>
   <translation>Las marcas exactas deben ir antes que las desplazadas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>The pegs of this row come to {found}, but the board has {pegs}.</source>
   <translation>El número de fichas de esta fila es {found}, pero el tablero tiene {pegs}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>A row has from {least} to {most} pegs.</source>
   <translation>Una fila tiene de {least} a {most} fichas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>This board has no peg {peg}. Change the board, and paste again.</source>
   <translation>Este tablero no tiene la ficha {peg}. Cambia el tablero y vuelve a pegar.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>On this board a guess cannot repeat a peg.</source>
   <translation>En este tablero un intento no puede repetir una ficha.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>No code gives {exact} exact and {misplaced} misplaced.</source>
   <translation>Ningún código da estas marcas. Exactas: {exact}; desplazadas: {misplaced}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>No game can be played on the board that these rows need.</source>
   <translation>No se puede jugar en el tablero que piden estas filas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>Line {line}: {cause}</source>
   <translation>Línea {line}: {cause}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>Then {facts}.</source>
   <translation>Entonces {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>So {facts}.</source>
   <translation>Así que {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>Either way, {facts}.</source>
   <translation>En ambos casos, {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>Look at what you know already.</source>
   <translation>Mira lo que ya sabes.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>Look at rows {rows}.</source>
   <extracomment>For one: Look at row {rows}.</extracomment>
   <translation>
    <numerusform>Mira la fila {rows}.</numerusform>
    <numerusform>Mira las filas {rows}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Alone</source>
   <translation>A solas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>setting a code</source>
   <translation>pone un código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>waiting</source>
   <translation>espera</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>on row {row}</source>
   <translation>en la fila {row}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/table.py" />
   <source>cracked it in {n} rows</source>
   <extracomment>For one: cracked it in {n} row</extracomment>
   <translation>
    <numerusform>descifrado en {n} fila</numerusform>
    <numerusform>descifrado en {n} filas</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>watching</source>
   <translation>mira</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>still at the last round</source>
   <translation>aún en la ronda anterior</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>has gone on</source>
   <translation>ya ha seguido</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>not playing</source>
   <translation>no juega</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>away · {doing}</source>
   <translation>ausente · {doing}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>dropped out · {doing}</source>
   <translation>sin conexión · {doing}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>{name} is at the table.</source>
   <translation>{name} está en la mesa.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>{name} has dropped out.</source>
   <translation>{name} ha perdido la conexión.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>{name} is no longer at the table.</source>
   <translation>{name} ya no está en la mesa.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Device {number} asks to play as {name}.</source>
   <translation>El dispositivo {number} pide jugar como {name}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>My turn to set a code</source>
   <translation>Me toca poner un código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Cover my code</source>
   <translation>Tapar mi código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Peek at my code</source>
   <translation>Mirar mi código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>A heart</source>
   <translation>Un corazón</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>A star</source>
   <translation>Una estrella</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>A smile</source>
   <translation>Una sonrisa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Confetti</source>
   <translation>Confeti</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>From {name}: {cheer}</source>
   <translation>De {name}: {cheer}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>This computer is on no home network. Join the Wi-Fi, and the QR code will appear.</source>
   <translation>Este ordenador no está en una red doméstica. Conéctalo a la wifi y aparecerá el código QR.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Another program is using port {port}. The table opens as soon as it is free.</source>
   <translation>Otro programa usa el puerto {port}. La mesa se abrirá en cuanto quede libre.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>The table cannot be opened at {address}: {cause}.</source>
   <translation>No se puede abrir la mesa en {address}: {cause}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Both must be on the same Wi-Fi. A guest network keeps devices apart.</source>
   <translation>Ambos deben estar en la misma wifi. Una red de invitados aísla los dispositivos.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>This computer's firewall must let the game in. Windows asks only once: after a Cancel, an administrator can allow it in Windows Security, under Firewall &amp; network protection, Allow an app through firewall.</source>
   <translation>El cortafuegos de este ordenador debe dejar pasar el juego. Windows solo pregunta una vez: tras cancelar, un administrador puede permitirlo en Seguridad de Windows, en Firewall y protección de red, Permitir una aplicación a través del firewall.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>If the page keeps looking for the table, update Safari or try another device.</source>
   <translation>Si la página sigue buscando la mesa, actualiza Safari o prueba con otro dispositivo.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>A VPN on either device can hide them from each other.</source>
   <translation>Una VPN en cualquiera de los dos puede ocultarlos entre sí.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>The link starts with http, and not https.</source>
   <translation>El enlace empieza por http, no por https.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A peg in its place</source>
   <translation>Una ficha en su sitio</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A peg that missed</source>
   <translation>Una ficha que falló</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A peg in the wrong place</source>
   <translation>Una ficha fuera de sitio</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Every peg missed</source>
   <translation>Todas fallaron</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>No exact marks</source>
   <translation>Sin marcas exactas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A mark for every peg</source>
   <translation>Una marca por cada ficha</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A row all alike</source>
   <translation>Una fila toda igual</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Only these can be exact</source>
   <translation>Solo estas pueden ser exactas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>The exact marks are used up</source>
   <translation>Las marcas exactas están agotadas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>No misplaced marks</source>
   <translation>Sin marcas desplazadas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>In its place, or nowhere</source>
   <translation>En su sitio o en ninguno</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Too few marks to go round</source>
   <translation>No hay marcas para todas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Marks left over</source>
   <translation>Sobran marcas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>What the row lacks is known</source>
   <translation>Se sabe qué le falta a la fila</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>One choice left</source>
   <translation>Solo queda una opción</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Nowhere else to go</source>
   <translation>No hay otro sitio</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>All are placed</source>
   <translation>Todas están colocadas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Count what is placed</source>
   <translation>Cuenta lo colocado</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>No room left</source>
   <translation>No queda sitio</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>The code is full</source>
   <translation>El código está lleno</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>The code must be filled</source>
   <translation>Hay que llenar el código</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Add up two rows</source>
   <translation>Suma dos filas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>What two rows lack</source>
   <translation>Lo que falta a dos filas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Compare the exact marks</source>
   <translation>Compara las marcas exactas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Compare the marks</source>
   <translation>Compara las marcas</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>What if?</source>
   <translation>¿Y si…?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Either, or</source>
   <translation>O una u otra</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/translate.py" />
   <source>{first} and {last}</source>
   <translation>{first} y {last}</translation>
  </message>
 </context>
 <context>
  <name>verb</name>
  <message>
   <location filename="../../mastermind_qt/ui/board/result.py" />
   <location filename="../../mastermind_qt/ui/records/history_list.py" />
   <source>Review</source>
   <translation>Revisar</translation>
  </message>
 </context>
 <context>
  <name>puzzles</name>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>How many</source>
   <translation>Cantidad</translation>
  </message>
 </context>
 <context>
  <name>chart</name>
  <message>
   <location filename="../../mastermind_qt/ui/records/charts.py" />
   <source>Better</source>
   <translation>Mejor</translation>
  </message>
 </context>
</TS>
