<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
 <context>
  <name>the name of this language, in this language</name>
  <message>
   <location filename="../../mastermind_qt/words/language.py" />
   <source>English</source>
   <translation>Deutsch</translation>
  </message>
 </context>
 <context>
  <name>mastermind</name>
  <message>
   <location filename="../../mastermind_qt/app/launch.py" />
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>The details are in {file}</source>
   <translation>Die Einzelheiten stehen in {file}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/launch.py" />
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Something went wrong</source>
   <translation>Etwas ist schiefgegangen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/launch.py" />
   <source>The game is already running with these saved games, but it does not answer. Go to its window, or close it and try again.</source>
   <translation>Das Spiel läuft schon mit diesen Spielständen, antwortet aber nicht. Wechsle zu seinem Fenster, oder schließe es und versuche es noch einmal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/program.py" />
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Add a player</source>
   <translation>Spieler hinzufügen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/program.py" />
   <source>{name} is playing.</source>
   <translation>{name} spielt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/program.py" />
   <source>Your table is saved. Continue it from Games.</source>
   <translation>Dein Tisch ist gespeichert. Unter „Spiele“ geht es weiter.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/app/rebuild_progress.py" />
   <source>Looking after your saved games…</source>
   <translation>Deine Spielstände werden gesichert …</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/coach_model.py" />
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Thinking…</source>
   <translation>Ich überlege …</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{file} holds {n} finished games.</source>
   <extracomment>For one: {file} holds {n} finished game.</extracomment>
   <translation>
    <numerusform>{file} enthält {n} beendetes Spiel.</numerusform>
    <numerusform>{file} enthält {n} beendete Spiele.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>The games in progress, lessons and settings are in it too.</source>
   <translation>Die laufenden Spiele, Lektionen und Einstellungen sind auch enthalten.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>{n} finished games are back.</source>
   <extracomment>For one: {n} finished game is back.</extracomment>
   <translation>
    <numerusform>{n} beendetes Spiel ist wieder da.</numerusform>
    <numerusform>{n} beendete Spiele sind wieder da.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>An earlier clearing can be undone too.</source>
   <translation>Ein früheres Löschen lässt sich auch rückgängig machen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Its games were all here already.</source>
   <translation>Diese Spiele waren alle schon da.</translation>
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
   <translation>Nichts wurde übernommen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Nothing in that file is new, or further on than it is here.</source>
   <translation>Nichts in dieser Datei ist neu oder weiter als hier.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>This is a new player here.</source>
   <translation>Dieser Spieler ist hier neu.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>This player was removed here, and can still be brought back.</source>
   <translation>Dieser Spieler wurde hier entfernt und kann noch zurückgeholt werden.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Until now they were called {name} here.</source>
   <translation>Der Name war hier bisher {name}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} finished games came in.</source>
   <extracomment>For one: {n} finished game came in.</extracomment>
   <translation>
    <numerusform>{n} beendetes Spiel wurde übernommen.</numerusform>
    <numerusform>{n} beendete Spiele wurden übernommen.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} finished games are gone from this history, as they were removed or moved there.</source>
   <extracomment>For one: {n} finished game is gone from this history, as it was removed or moved there.</extracomment>
   <translation>
    <numerusform>{n} beendetes Spiel ist nicht mehr in diesem Verlauf, weil es dort entfernt oder verschoben wurde.</numerusform>
    <numerusform>{n} beendete Spiele sind nicht mehr in diesem Verlauf, weil sie dort entfernt oder verschoben wurden.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} games in progress came in.</source>
   <extracomment>For one: {n} game in progress came in.</extracomment>
   <translation>
    <numerusform>{n} laufendes Spiel wurde übernommen.</numerusform>
    <numerusform>{n} laufende Spiele wurden übernommen.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} are set aside at the top of the Games page: others of their kinds are begun.</source>
   <extracomment>For one: {n} is set aside at the top of the Games page: another of its kind is begun.</extracomment>
   <translation>
    <numerusform>{n} ist oben auf der Seite „Spiele“ zurückgelegt: Ein anderes dieser Art ist schon begonnen.</numerusform>
    <numerusform>{n} sind oben auf der Seite „Spiele“ zurückgelegt: Andere dieser Arten sind schon begonnen.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} games in progress are now further on.</source>
   <extracomment>For one: {n} game in progress is now further on.</extracomment>
   <translation>
    <numerusform>{n} laufendes Spiel ist jetzt weiter.</numerusform>
    <numerusform>{n} laufende Spiele sind jetzt weiter.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>In {n} games you had played other rows here. They now have the rows from that file.</source>
   <extracomment>For one: In {n} game you had played other rows here. It now has the rows from that file.</extracomment>
   <translation>
    <numerusform>In {n} Spiel hattest du hier andere Reihen gespielt. Es hat jetzt die Reihen aus dieser Datei.</numerusform>
    <numerusform>In {n} Spielen hattest du hier andere Reihen gespielt. Sie haben jetzt die Reihen aus dieser Datei.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} lessons are now further on.</source>
   <extracomment>For one: {n} lesson is now further on.</extracomment>
   <translation>
    <numerusform>{n} Lektion ist jetzt weiter.</numerusform>
    <numerusform>{n} Lektionen sind jetzt weiter.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} drills are now further on.</source>
   <extracomment>For one: {n} drill is now further on.</extracomment>
   <translation>
    <numerusform>{n} Übung ist jetzt weiter.</numerusform>
    <numerusform>{n} Übungen sind jetzt weiter.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>{n} settings came in.</source>
   <extracomment>For one: {n} setting came in.</extracomment>
   <translation>
    <numerusform>{n} Einstellung wurde übernommen.</numerusform>
    <numerusform>{n} Einstellungen wurden übernommen.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>The tic-tac-toe scores came in.</source>
   <translation>Der Spielstand von Tic-Tac-Toe wurde übernommen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Its tic-tac-toe series is not the one that is going on here, and stays in that file.</source>
   <translation>Die Tic-Tac-Toe-Serie darin ist nicht die, die hier läuft, und bleibt in der Datei.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Your saved data is damaged. Start the game again to have it rebuilt.</source>
   <translation>Deine gespeicherten Daten sind beschädigt. Starte das Spiel neu, damit sie wiederhergestellt werden.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That disk is full. Make room on it, or choose another.</source>
   <translation>Dieser Datenträger ist voll. Schaffe dort Platz, oder wähle einen anderen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>The system says: {cause}.</source>
   <translation>Das System meldet: {cause}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That file is not a copy of this game's saved data.</source>
   <translation>Diese Datei ist keine Kopie der Daten dieses Spiels.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That file needs a newer version of this game.</source>
   <translation>Diese Datei braucht eine neuere Version dieses Spiels.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That file is damaged.</source>
   <translation>Diese Datei ist beschädigt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>That file is too large: the limit is {limit} MB.</source>
   <translation>Diese Datei ist zu groß: Die Grenze liegt bei {limit} MB.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>The game keeps its own data there. Choose another place.</source>
   <translation>Dort liegen die eigenen Daten des Spiels. Wähle einen anderen Ort.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/copying_words.py" />
   <source>Games are not being saved at present, so this cannot be done.</source>
   <translation>Zurzeit wird nichts gespeichert, daher geht das nicht.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/household.py" />
   <source>The daily code has moved to a tablet or phone.</source>
   <translation>Der Tagescode wird jetzt auf einem Tablet oder Handy gespielt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>The game is removed.</source>
   <translation>Das Spiel ist entfernt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>This game shows today's code, which {name} has not played yet.</source>
   <translation>Dieses Spiel zeigt den heutigen Code, den {name} noch nicht gespielt hat.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>This is today's puzzle, which {name} has not played yet.</source>
   <translation>Das ist das heutige Rätsel, das {name} noch nicht gespielt hat.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>{name} has played that day's code too, and has only one try.</source>
   <translation>{name} hat den Code dieses Tages auch gespielt und hat nur einen Versuch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>{name} has played that day's puzzle too, and has only one try.</source>
   <translation>{name} hat das Rätsel dieses Tages auch gespielt und hat nur einen Versuch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>The game is moved to {name}.</source>
   <translation>Das Spiel ist zu {name} verschoben.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>You have played that day's code again since, and have only one try.</source>
   <translation>Du hast den Code dieses Tages inzwischen wieder gespielt und hast nur einen Versuch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/mending.py" />
   <source>You have played that day's puzzle again since, and have only one try.</source>
   <translation>Du hast das Rätsel dieses Tages inzwischen wieder gespielt und hast nur einen Versuch.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/roster.py" />
   <source>{n} robots at home</source>
   <extracomment>For one: {n} robot at home</extracomment>
   <translation>
    <numerusform>{n} Roboter zu Hause</numerusform>
    <numerusform>{n} Roboter zu Hause</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/roster.py" />
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{n} days in a row</source>
   <extracomment>For one: {n} day in a row</extracomment>
   <translation>
    <numerusform>{n} Tag in Folge</numerusform>
    <numerusform>{n} Tage in Folge</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/roster.py" />
   <source>Puzzles, level {level}</source>
   <translation>Rätsel, Stufe {level}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/roster.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>{n} finished games</source>
   <extracomment>For one: {n} finished game</extracomment>
   <translation>
    <numerusform>{n} beendetes Spiel</numerusform>
    <numerusform>{n} beendete Spiele</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Next game</source>
   <translation>Nächstes Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/ui/review/past_game.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Play Again</source>
   <translation>Noch einmal</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Play Classic</source>
   <translation>Klassisch spielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Next puzzle</source>
   <translation>Nächstes Rätsel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Swap roles</source>
   <translation>Rollen tauschen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solo_play.py" />
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The game in progress will end.</source>
   <translation>Das laufende Spiel endet.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/solving.py" />
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Clear</source>
   <translation>Leeren</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/solving.py" />
   <source>The {n} rows in Solve will be cleared.</source>
   <extracomment>For one: The row in Solve will be cleared.</extracomment>
   <translation>
    <numerusform>Die Reihe im Löser wird gelöscht.</numerusform>
    <numerusform>Die {n} Reihen im Löser werden gelöscht.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data was damaged or incomplete.</source>
   <translation>Deine gespeicherten Daten waren beschädigt oder unvollständig.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data had disappeared.</source>
   <translation>Deine gespeicherten Daten waren verschwunden.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data disappeared while the game was open. It is saved again.</source>
   <translation>Deine gespeicherten Daten sind verschwunden, während das Spiel offen war. Sie sind wieder gespeichert.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data was replaced by another file. The games of both are kept: {n} finished games in all.</source>
   <extracomment>For one: Your saved data was replaced by another file. The games of both are kept: {n} finished game in all.</extracomment>
   <translation>
    <numerusform>Deine gespeicherten Daten wurden durch eine andere Datei ersetzt. Die Spiele aus beiden bleiben erhalten: insgesamt {n} beendetes Spiel.</numerusform>
    <numerusform>Deine gespeicherten Daten wurden durch eine andere Datei ersetzt. Die Spiele aus beiden bleiben erhalten: insgesamt {n} beendete Spiele.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data was replaced by its backup of {when}; later play may be missing.</source>
   <translation>Deine gespeicherten Daten wurden durch ihre Sicherung vom {when} ersetzt; Späteres kann fehlen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>One saved game was damaged, and has been set aside.</source>
   <translation>Ein gespeichertes Spiel war beschädigt und wurde beiseitegelegt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data is from a newer version, and is left untouched. Games played now are not being saved.</source>
   <translation>Deine Daten stammen von einer neueren Version und bleiben unberührt. Neue Spiele werden nicht gespeichert.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>You can play on, but games are not being saved: the disk is full.</source>
   <translation>Du kannst weiterspielen, aber es wird nichts gespeichert: Der Datenträger ist voll.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>You can play on, but games are not being saved: the file or its folder may not be written to.</source>
   <translation>Du kannst weiterspielen, aber es wird nichts gespeichert: Die Datei oder ihr Ordner ist schreibgeschützt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>You can play on, but games are not being saved: {cause}.</source>
   <translation>Du kannst weiterspielen, aber es wird nichts gespeichert: {cause}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>The disk is full.</source>
   <translation>Der Datenträger ist voll.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>Your saved data is from a newer version of this game.</source>
   <translation>Deine gespeicherten Daten stammen aus einer neueren Version dieses Spiels.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>The game cannot write to its file.</source>
   <translation>Das Spiel kann nicht in seine Datei schreiben.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>{n} games in progress are back.</source>
   <extracomment>For one: {n} game in progress is back.</extracomment>
   <translation>
    <numerusform>{n} laufendes Spiel ist wieder da.</numerusform>
    <numerusform>{n} laufende Spiele sind wieder da.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>The last backup is from {when}; later play may be missing.</source>
   <translation>Die letzte Sicherung ist vom {when}; Späteres kann fehlen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>There was no backup, so this is all that could still be read.</source>
   <translation>Es gab keine Sicherung; das ist alles, was noch lesbar war.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/trouble_words.py" />
   <source>The old file is kept as {file}.</source>
   <translation>Die alte Datei bleibt als {file} erhalten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/tutor.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Try another</source>
   <translation>Noch eine Aufgabe</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/model/tutor.py" />
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Next: {lesson}</source>
   <translation>Weiter: {lesson}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/grid.py" />
   <source>Square {square}, row {row}, column {column}</source>
   <translation>Feld {square}, Zeile {row}, Spalte {column}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/grid.py" />
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>empty</source>
   <translation>leer</translation>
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
   <translation>Spielbrett</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Play against</source>
   <translation>Gegner</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Your side</source>
   <translation>Dein Zeichen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Who starts the next game</source>
   <translation>Wer das nächste Spiel beginnt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Series</source>
   <translation>Serie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Reset the scores</source>
   <translation>Punkte zurücksetzen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>The board will be cleared, and the scores set to zero.</source>
   <translation>Das Brett wird geleert, und die Punkte werden auf null gesetzt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Start afresh?</source>
   <translation>Von vorn beginnen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/options.py" />
   <source>Start afresh</source>
   <translation>Von vorn beginnen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/page.py" />
   <source>Play</source>
   <translation>Spielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/page.py" />
   <source>Restart</source>
   <translation>Neu starten</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/page.py" />
   <source>Ties</source>
   <translation>Remis</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/page.py" />
   <source>Press Play first.</source>
   <translation>Drücke zuerst auf Spielen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>A friend</source>
   <translation>Ein Mensch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Computer: random</source>
   <translation>Computer: zufällig</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Computer: beatable</source>
   <translation>Computer: schlagbar</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Computer: perfect</source>
   <translation>Computer: perfekt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Always X</source>
   <translation>Immer X</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Take turns</source>
   <translation>Abwechselnd</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>The loser</source>
   <translation>Wer verloren hat</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Coin toss</source>
   <translation>Münzwurf</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Best of {n}</source>
   <extracomment>For one: Best of {n}</extracomment>
   <translation>
    <numerusform>Best of {n}</numerusform>
    <numerusform>Best of {n}</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>No series</source>
   <translation>Keine Serie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Tic-tac-toe</source>
   <translation>Tic-Tac-Toe</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Three in a line wins.</source>
   <translation>Drei in einer Linie gewinnen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Press Play to start.</source>
   <translation>Drücke auf Spielen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>{side} is thinking…</source>
   <translation>{side} überlegt …</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>{side} to play</source>
   <translation>{side} ist am Zug</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>Your turn: you are {side}</source>
   <translation>Du bist dran, mit {side}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>{side} wins, and takes the series {high} to {low}!</source>
   <translation>{side} gewinnt und holt die Serie mit {high} zu {low}!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <source>{side} wins!</source>
   <translation>{side} gewinnt!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/tictactoe/words.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>It is a tie.</source>
   <translation>Unentschieden.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Peg {peg}, {piece}</source>
   <translation>Stecker {peg}, {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Give each peg its mark: press it to change the mark.</source>
   <translation>Gib jedem Stecker seine Marke: Drücke ihn, um sie zu ändern.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Done</source>
   <translation>Fertig</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Row {row} was marked {given}.</source>
   <translation>Reihe {row} wurde so markiert: {given}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>It should be {right}.</source>
   <translation>Richtig wäre: {right}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Correct the marks</source>
   <translation>Marken berichtigen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Each row will be checked against your code.</source>
   <translation>Jede Reihe wird mit deinem Code verglichen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>To correct a row, press its marks on the board.</source>
   <translation>Um eine Reihe zu berichtigen, drücke auf ihre Marken.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Keep my code secret</source>
   <translation>Code geheim halten</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/marking.py" />
   <source>Enter my code</source>
   <translation>Meinen Code eingeben</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/offers.py" />
   <source>New here? Learn in two minutes</source>
   <translation>Neu hier? Lerne es in zwei Minuten</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/offers.py" />
   <location filename="../../mastermind_qt/ui/table/claims.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>No, thanks</source>
   <translation>Nein, danke</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/offers.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Shall each press fill the next hole?</source>
   <translation>Soll jeder Druck das nächste Loch füllen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/offers.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Yes, please</source>
   <translation>Ja, gern</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>Game {game} of {games}</source>
   <translation>Spiel {game} von {games}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>codemaker</source>
   <translation>versteckt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>codebreaker</source>
   <translation>rät</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>The code is covered. Swap seats, or send it to a friend.</source>
   <translation>Der Code ist verdeckt. Tauscht die Plätze, oder verschicke ihn.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <source>Copy game ID</source>
   <translation>Spiel-ID kopieren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <location filename="../../mastermind_qt/ui/board/status.py" />
   <source>The computer is waiting.</source>
   <translation>Der Computer wartet.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>Go on</source>
   <translation>Weiter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/people.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>The computer is thinking…</source>
   <translation>Der Computer überlegt …</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/rules.py" />
   <source>Each peg of a full row earns a mark, or else a cross:</source>
   <translation>Jeder Stecker einer vollen Reihe bekommt eine Marke oder sonst ein Kreuz:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/rules.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Say that the code is</source>
   <translation>Angenommen, der Code ist</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/cards/rules.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Then this guess gets</source>
   <translation>Dann bekommt dieser Versuch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <source>Remove row {row}</source>
   <translation>Reihe {row} entfernen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <source>Type the number, or use the up and down keys.</source>
   <translation>Tippe die Zahl, oder nimm die Pfeiltasten nach oben und unten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <location filename="../../mastermind_qt/ui/widgets/fields.py" />
   <source>{name}: fewer</source>
   <translation>{name}: weniger</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/counts.py" />
   <location filename="../../mastermind_qt/ui/widgets/fields.py" />
   <source>{name}: more</source>
   <translation>{name}: mehr</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/focus.py" />
   <source>The notebook is closed.</source>
   <translation>Das Notizbuch ist geschlossen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/play_area.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Now press a hole, to put it there.</source>
   <translation>Drücke jetzt auf ein Loch, um sie dort zu setzen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/result.py" />
   <source>Show the reasoning</source>
   <translation>Lösungsweg zeigen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/result.py" />
   <location filename="../../mastermind_qt/ui/dialog.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Close</source>
   <translation>Schließen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/result.py" />
   <source>Copy result</source>
   <translation>Ergebnis kopieren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <source>pinned</source>
   <translation>angeheftet</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <source>{guess}. Press Enter to correct the marks.</source>
   <translation>{guess}. Mit der Eingabetaste berichtigst du die Marken.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <source>{guess}. Press Enter to change it, or Delete to remove it.</source>
   <translation>{guess}. Eingabe ändert die Reihe, Entf entfernt sie.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <location filename="../../mastermind_qt/ui/table/codemaker.py" />
   <source>The code</source>
   <translation>Der Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Your code</source>
   <translation>Dein Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/rows.py" />
   <source>Row {row} of {rows}</source>
   <translation>Reihe {row} von {rows}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/selector.py" />
   <source>crossed out</source>
   <translation>durchgestrichen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/selector.py" />
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Selector</source>
   <translation>Auswahl</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/status.py" />
   <source>Notes</source>
   <translation>Notizen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/board/status.py" />
   <source>Result</source>
   <translation>Ergebnis</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <source>Hide the count</source>
   <translation>Zähler ausblenden</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <source>codes are still possible</source>
   <extracomment>For one: code is still possible</extracomment>
   <translation>
    <numerusform>Code ist noch möglich</numerusform>
    <numerusform>Codes sind noch möglich</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <source>How many codes are left</source>
   <translation>Wie viele Codes übrig sind</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <source>Back to the review</source>
   <translation>Zurück zur Analyse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <source>Practice: each row is graded as soon as you check it.</source>
   <translation>Übung: Jede Reihe wird gleich nach dem Prüfen bewertet.</translation>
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
   <translation>Reihe {row}: {feedback}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <source>Better</source>
   <translation>Besser</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/cards.py" />
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>Try row {row} again</source>
   <translation>Reihe {row} neu versuchen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <source>Close the hint</source>
   <translation>Tipp schließen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <source>Rub it out</source>
   <translation>Ausradieren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <source>Note it</source>
   <translation>Notieren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <location filename="../../mastermind_qt/ui/coach/step_view.py" />
   <source>Next step</source>
   <translation>Nächster Schritt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Best guess</source>
   <translation>Bester Versuch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/hint.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Show me</source>
   <translation>Zeig es mir</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/lesson_link.py" />
   <source>Lesson {number}</source>
   <translation>Lektion {number}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>Press once to rule out, and again for certain.</source>
   <translation>Einmal drücken schließt aus, noch einmal heißt sicher.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>Notebook</source>
   <translation>Notizbuch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>Clear the notebook</source>
   <translation>Notizbuch leeren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>The notebook is empty.</source>
   <translation>Das Notizbuch ist leer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Note what each row says by itself</source>
   <translation>Notieren, was jede Reihe für sich verrät</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Check my notes</source>
   <translation>Notizen prüfen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>Fill in what is certain</source>
   <translation>Sicheres eintragen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>Peg {peg}</source>
   <translation>Stecker {peg}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/notebook.py" />
   <source>How many</source>
   <translation>Wie oft</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/step_view.py" />
   <source>Previous step</source>
   <translation>Voriger Schritt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/coach/step_view.py" />
   <source>Step {step} of {steps}: {name}</source>
   <translation>Schritt {step} von {steps}: {name}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Clear the rows?</source>
   <translation>Die Reihen löschen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Start a new game?</source>
   <translation>Neues Spiel beginnen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/menus.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>New game</source>
   <translation>Neues Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Give up?</source>
   <translation>Aufgeben?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Give up</source>
   <translation>Aufgeben</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>This is the code of a game which you have not finished. If you play it here, that game will not count towards a streak or a record.</source>
   <translation>Das ist der Code eines Spiels, das du noch nicht beendet hast. Spielst du ihn hier, zählt jenes Spiel für keine Serie und keinen Rekord.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Open the shared game?</source>
   <translation>Geteiltes Spiel öffnen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Open</source>
   <translation>Öffnen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Nobody can play at it until you open it again. Its link and its games are kept.</source>
   <translation>Niemand kann daran spielen, bis du ihn wieder öffnest. Sein Link und seine Spiele bleiben erhalten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Close the table?</source>
   <translation>Den Tisch schließen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Close the table</source>
   <translation>Tisch schließen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>None is waiting. When a row in one of your games loses ground, its position comes here for you to try again.</source>
   <translation>Gerade wartet keiner. Wenn eine Reihe in deinen Spielen Boden verliert, kannst du die Stellung hier noch einmal versuchen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Open in Solve?</source>
   <translation>Im Löser öffnen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>The puzzle is copied, ready to paste into a message.</source>
   <translation>Das Rätsel ist kopiert. Füge es in eine Nachricht ein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Copied. The game ID is {id}.</source>
   <translation>Kopiert. Die Spiel-ID ist {id}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>The result is copied, ready to paste.</source>
   <translation>Das Ergebnis ist kopiert.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>With a hint, today's code will not count towards your streak.</source>
   <translation>Mit einem Tipp zählt der heutige Code nicht für deine Serie.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>With a hint, today's puzzle will not count towards your streak.</source>
   <translation>Mit einem Tipp zählt das heutige Rätsel nicht für deine Serie.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Take a hint?</source>
   <translation>Einen Tipp nehmen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Take the hint</source>
   <translation>Tipp nehmen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>Others are playing this code at the table. It shows once they have finished, or have made no move for two minutes.</source>
   <translation>Andere spielen diesen Code gerade am Tisch. Er ist zu sehen, sobald sie fertig sind oder zwei Minuten lang keinen Zug gemacht haben.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>The table stopped before this round was decided. Open it again, under Tablet or phone. The code shows once the others have finished, or have made no move for two minutes.</source>
   <translation>Der Tisch wurde beendet, bevor diese Runde entschieden war. Öffne ihn wieder unter „Tablet oder Handy“. Der Code ist zu sehen, sobald die anderen fertig sind oder zwei Minuten lang keinen Zug gemacht haben.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/commands.py" />
   <source>The round is still open</source>
   <translation>Die Runde läuft noch</translation>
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
   <translation>Abbrechen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/file_chooser.py" />
   <source>There is already a file called {file}.</source>
   <translation>Es gibt schon eine Datei namens {file}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/file_chooser.py" />
   <source>Replace the file?</source>
   <translation>Datei ersetzen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/file_chooser.py" />
   <source>Replace</source>
   <translation>Ersetzen</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>With blanks, a board has at most {n} colours.</source>
   <extracomment>For one: With blanks, a board has at most {n} colour.</extracomment>
   <translation>
    <numerusform>Mit Lücken hat ein Brett höchstens {n} Farbe.</numerusform>
    <numerusform>Mit Lücken hat ein Brett höchstens {n} Farben.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>{pegs} pegs cannot all differ with only {n} colours. Add colours, or let them repeat.</source>
   <extracomment>For one: {pegs} pegs cannot all differ with only {n} colour. Add colours, or let them repeat.</extracomment>
   <translation>
    <numerusform>{pegs} Stecker können mit nur {n} Farbe nicht alle verschieden sein. Nimm mehr Farben, oder erlaube doppelte.</numerusform>
    <numerusform>{pegs} Stecker können mit nur {n} Farben nicht alle verschieden sein. Nimm mehr Farben, oder erlaube doppelte.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>If guesses cannot repeat a colour, the code must not either, or it could never be guessed.</source>
   <translation>Wenn Versuche keine Farbe doppelt haben dürfen, darf es der Code auch nicht, sonst wäre er nie zu erraten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Pegs</source>
   <translation>Stecker</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Colours</source>
   <translation>Farben</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Rows</source>
   <translation>Reihen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>No repeats in the code</source>
   <translation>Nichts doppelt im Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>No repeats in a guess</source>
   <translation>Nichts doppelt in einem Versuch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Holes may be left blank</source>
   <translation>Löcher dürfen Lücken sein</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Each guess must fit the rows so far</source>
   <translation>Jeder Versuch muss zu den bisherigen Reihen passen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/board_form.py" />
   <source>Digits</source>
   <translation>Ziffern</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/words/games.py" />
   <source>level {level}</source>
   <translation>Stufe {level}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/players.py" />
   <source>not finished</source>
   <translation>nicht beendet</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/players.py" />
   <source>not played</source>
   <translation>nicht gespielt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Not solved</source>
   <translation>Nicht gelöst</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Not cracked</source>
   <translation>Nicht geknackt</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Cracked in {n} rows</source>
   <extracomment>For one: Cracked in {n} row</extracomment>
   <translation>
    <numerusform>In {n} Reihe geknackt</numerusform>
    <numerusform>In {n} Reihen geknackt</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Solved</source>
   <translation>Gelöst</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Streak</source>
   <translation>Serie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Best streak</source>
   <translation>Beste Serie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Daily code and puzzle</source>
   <translation>Tagescode und Rätsel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>One of each a day, the same for everyone.</source>
   <translation>Jeden Tag neu, für alle gleich.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>Past days</source>
   <translation>Frühere Tage</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Play today's code</source>
   <translation>Heutigen Code spielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Continue today's code</source>
   <translation>Heutigen Code fortsetzen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>See today's game</source>
   <translation>Heutiges Spiel ansehen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Play today's puzzle</source>
   <translation>Heutiges Rätsel spielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Continue today's puzzle</source>
   <translation>Heutiges Rätsel fortsetzen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>See today's puzzle</source>
   <translation>Heutiges Rätsel ansehen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Previous month</source>
   <translation>Voriger Monat</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/daily.py" />
   <source>Next month</source>
   <translation>Nächster Monat</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>Your streak, and the days that you missed.</source>
   <translation>Deine Serie und die Tage, die du verpasst hast.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Everyone has their own games and settings.</source>
   <translation>Alle haben ihre eigenen Spiele und Einstellungen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>Some of them are hiding. Can you find them?</source>
   <translation>Einige verstecken sich. Findest du sie?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>Robot Finder</source>
   <translation>Robotersuche</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>Solved for today.</source>
   <translation>Für heute gelöst.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>Played for today.</source>
   <translation>Für heute gespielt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <source>set aside</source>
   <translation>zurückgelegt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/offers.py" />
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>Lessons</source>
   <translation>Lektionen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <location filename="../../mastermind_qt/ui/records/history_list.py" />
   <source>History</source>
   <translation>Verlauf</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Statistics</source>
   <translation>Statistik</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Settings</source>
   <translation>Einstellungen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <location filename="../../mastermind_qt/ui/workspace.py" />
   <source>Games</source>
   <translation>Spiele</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <source>Each game waits for you until you come back.</source>
   <translation>Jedes Spiel wartet, bis du wiederkommst.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/page.py" />
   <location filename="../../mastermind_qt/ui/games/picture_cards.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Continue</source>
   <translation>Fortsetzen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/people_form.py" />
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Player {number}</source>
   <translation>Spieler {number}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/people_form.py" />
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Name</source>
   <translation>Name</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/people_form.py" />
   <source>Someone else</source>
   <translation>Jemand anderes</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>at home</source>
   <translation>zu Hause</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>still hiding</source>
   <translation>noch versteckt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>A thunderclap shook the robots' house, and some of them ran to hide in a line behind the question marks. Who is there, and in what order? Drag robots from their home into a row, and the marks tell you how close you are. Be gentle: they scare easily!</source>
   <translation>Ein Donnerschlag hat das Haus der Roboter erschüttert, und einige haben sich nebeneinander hinter den Fragezeichen versteckt. Wer steht dort, und in welcher Folge? Zieh Roboter aus ihrem Haus in eine Reihe, und die Marken sagen dir, wie nah du dran bist. Sei sanft: Sie erschrecken leicht!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/robots.py" />
   <source>At home: {found} of {all}.</source>
   <translation>Zu Hause: {found} von {all}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Start</source>
   <translation>Los geht’s</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Number of games</source>
   <translation>Anzahl der Spiele</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Name of player {number}</source>
   <translation>Name von Spieler {number}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Your name</source>
   <translation>Dein Name</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Codemaker</source>
   <translation>Wer versteckt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Codebreaker</source>
   <translation>Wer rät</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Set it, and watch</source>
   <translation>Stecken und zusehen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Keep it in my head</source>
   <translation>Im Kopf behalten</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>Strength</source>
   <translation>Spielstärke</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/setup.py" />
   <source>{n} possible codes</source>
   <extracomment>For one: {n} possible code</extracomment>
   <translation>
    <numerusform>{n} möglicher Code</numerusform>
    <numerusform>{n} mögliche Codes</numerusform>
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
    <numerusform>{n} Reihe</numerusform>
    <numerusform>{n} Reihen</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>Type or paste a game ID first.</source>
   <translation>Gib zuerst eine Spiel-ID ein.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>That text is too long: the limit is {n} characters.</source>
   <extracomment>For one: That text is too long: the limit is {n} character.</extracomment>
   <translation>
    <numerusform>Der Text ist zu lang: Erlaubt ist {n} Zeichen.</numerusform>
    <numerusform>Der Text ist zu lang: Erlaubt sind {n} Zeichen.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>There is no game ID in that text.</source>
   <translation>In diesem Text steht keine Spiel-ID.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>That text holds more than one game ID. Keep just one.</source>
   <translation>Der Text enthält mehrere Spiel-IDs. Lass nur eine stehen.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>A game ID has {n} characters, but this has {found}.</source>
   <extracomment>For one: A game ID has {n} character, but this has {found}.</extracomment>
   <translation>
    <numerusform>Eine Spiel-ID hat {n} Zeichen, diese hat {found}.</numerusform>
    <numerusform>Eine Spiel-ID hat {n} Zeichen, diese hat {found}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>A game ID never holds the character {found}.</source>
   <translation>Eine Spiel-ID enthält nie das Zeichen {found}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>One of the characters is mistyped. Compare it with the original.</source>
   <translation>Ein Zeichen ist vertippt. Vergleiche mit dem Original.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>That game ID needs a newer version of this game.</source>
   <translation>Diese Spiel-ID braucht eine neuere Version des Spiels.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>Open shared game</source>
   <translation>Geteiltes Spiel öffnen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>Paste the game ID, or the whole message.</source>
   <translation>Füge die Spiel-ID oder die ganze Nachricht ein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/games/shared.py" />
   <source>Game ID</source>
   <translation>Spiel-ID</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Place that piece, and move on</source>
   <translation>Diese Figur setzen und weitergehen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Move along the row</source>
   <translation>In der Reihe bewegen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Read the played rows</source>
   <translation>Gespielte Reihen lesen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Place the selected piece</source>
   <translation>Die gewählte Figur setzen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Remove a peg</source>
   <translation>Einen Stecker entfernen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Check the row</source>
   <translation>Die Reihe prüfen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>In Solve, remove the played row that is chosen; Enter changes it</source>
   <translation>Im Löser die gewählte Reihe entfernen; Eingabe ändert sie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Pin a peg, so that it carries into the next row</source>
   <translation>Einen Stecker anheften, damit er in die nächste Reihe mitkommt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Cross out the selected piece</source>
   <translation>Die gewählte Figur durchstreichen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Close a card, or go back</source>
   <translation>Eine Karte schließen oder zurückgehen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>Keys</source>
   <translation>Tasten</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>A code-breaking game with no accounts and no telemetry. It uses no network but a table that you open.</source>
   <translation>Ein Codeknacker-Spiel ohne Konten und ohne Telemetrie. Es nutzt das Netzwerk nur für einen Tisch, den du eröffnest.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>It is free software under the MIT licence. It uses Qt {qt} and PySide6 under the LGPL, version 3, NumPy, websockets and qrcode under BSD licences, and regex under the Apache licence.</source>
   <translation>Es ist freie Software unter der MIT-Lizenz. Es nutzt Qt {qt} und PySide6 unter der LGPL, Version 3, NumPy, websockets und qrcode unter BSD-Lizenzen sowie regex unter der Apache-Lizenz.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>This game is not affiliated with the owner of the Mastermind trademark.</source>
   <translation>Dieses Spiel steht in keiner Verbindung zum Inhaber der Marke Mastermind.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>The log could not be written.</source>
   <translation>Das Protokoll konnte nicht geschrieben werden.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/help/dialogs.py" />
   <source>You can go on playing.</source>
   <translation>Du kannst weiterspielen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/accuracy.py" />
   <source>Grading…</source>
   <translation>Wird bewertet…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/ladder.py" />
   <source>Choose a level</source>
   <translation>Wähle eine Stufe</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Back to my game</source>
   <translation>Zurück zu meinem Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>{part} of {parts}</source>
   <translation>{part} von {parts}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Now you try</source>
   <translation>Jetzt du</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Finish</source>
   <translation>Abschließen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Next</source>
   <translation>Weiter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>Next lesson</source>
   <translation>Nächste Lektion</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/lesson.py" />
   <source>All lessons</source>
   <translation>Alle Lektionen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>{done} of {all} done. Take them in any order.</source>
   <translation>{done} von {all} geschafft. Die Reihenfolge ist frei.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>First steps</source>
   <translation>Erste Schritte</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>Guessing and reasoning</source>
   <translation>Raten und folgern</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>Going deeper</source>
   <translation>Tiefer hinein</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/page.py" />
   <source>You are here</source>
   <translation>Du bist hier</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>That was the last of them for now.</source>
   <translation>Das war vorerst der letzte.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>What you learned</source>
   <translation>Das hast du gelernt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>That was the last lesson. Now try the puzzles.</source>
   <translation>Das war die letzte Lektion. Versuch nun die Rätsel.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Another code is waiting, whenever you like.</source>
   <translation>Ein anderer Code wartet, wann immer du magst.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>This row cannot win. Change it, or press the tick again to play it anyway.</source>
   <translation>Diese Reihe kann nicht gewinnen. Ändere sie, oder drücke den Haken noch einmal, um sie trotzdem zu spielen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Now play a row that could be the code.</source>
   <translation>Spiel nun eine Reihe, die der Code sein könnte.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>You once played this here:</source>
   <translation>Das hast du hier einmal gespielt:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your pegs give every row its number of marks.</source>
   <translation>Mit deinen Steckern stimmt in jeder Reihe die Zahl der Marken.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Check it, and see.</source>
   <translation>Prüfe sie, dann siehst du es.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Here is one answer.</source>
   <translation>Hier ist eine Antwort.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Your note is true. Here is all that this lesson’s idea finds:</source>
   <translation>Deine Notiz stimmt. Das alles findet die Idee dieser Lektion:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/learning/stage_text.py" />
   <source>Your row</source>
   <translation>Deine Reihe</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Game</source>
   <translation>&amp;Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Play</source>
   <translation>&amp;Zug</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;View</source>
   <translation>&amp;Ansicht</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Help</source>
   <translation>&amp;Hilfe</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;New game</source>
   <translation>&amp;Neues Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Give &amp;up</source>
   <translation>&amp;Aufgeben</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Games</source>
   <translation>&amp;Spiele</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Daily code and puzzle</source>
   <translation>&amp;Tagescode und Rätsel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Open shared game…</source>
   <translation>&amp;Geteiltes Spiel öffnen …</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Tablet or phone</source>
   <translation>&amp;Tablet oder Handy</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Back to the ta&amp;ble</source>
   <translation>&amp;Zurück zum Tisch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Table</source>
   <translation>Tisch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>S&amp;wap roles</source>
   <translation>Ro&amp;llen tauschen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>C&amp;lose the table</source>
   <translation>Tisch sc&amp;hließen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Copy game &amp;ID</source>
   <translation>Spiel-&amp;ID kopieren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Copy result</source>
   <translation>Ergebnis &amp;kopieren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Op&amp;en in Solve</source>
   <translation>Im &amp;Löser öffnen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Change &amp;player</source>
   <translation>Spieler &amp;wechseln</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Add a player…</source>
   <translation>Spieler hinzu&amp;fügen …</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Removed players</source>
   <translation>Entfe&amp;rnte Spieler</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Print to PD&amp;F…</source>
   <translation>Als P&amp;DF drucken …</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Settings</source>
   <translation>&amp;Einstellungen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Quit</source>
   <translation>&amp;Beenden</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Undo</source>
   <translation>&amp;Rückgängig</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Re&amp;do</source>
   <translation>&amp;Wiederholen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Cop&amp;y the rows</source>
   <translation>Reihen k&amp;opieren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Pa&amp;ste rows</source>
   <translation>Reihen ein&amp;fügen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Copy the previous row</source>
   <translation>Vorige Reihe &amp;kopieren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Notes</source>
   <translation>&amp;Notizen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Hint</source>
   <translation>&amp;Tipp</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Hint</source>
   <translation>Tipp</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Best &amp;guess</source>
   <translation>&amp;Bester Versuch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Write the hint in the notebook</source>
   <translation>Tipp ins Notiz&amp;buch schreiben</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Put the hint in the row</source>
   <translation>Tipp in die &amp;Reihe setzen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Review</source>
   <translation>&amp;Analyse</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;History</source>
   <translation>&amp;Verlauf</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Statistics</source>
   <translation>&amp;Statistik</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Count the possible codes</source>
   <translation>Mögliche &amp;Codes zählen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Mute</source>
   <translation>&amp;Ton aus</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Larger text</source>
   <translation>Text ver&amp;größern</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Sm&amp;aller text</source>
   <translation>Text ver&amp;kleinern</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Usual text size</source>
   <translation>&amp;Normale Textgröße</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Full screen</source>
   <translation>Voll&amp;bild</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Rules</source>
   <translation>&amp;Regeln</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Hide rules</source>
   <translation>Regeln verbergen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Show rules</source>
   <translation>Regeln zeigen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Your &amp;first game</source>
   <translation>Dein &amp;erstes Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Lessons</source>
   <translation>&amp;Lektionen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;Keys</source>
   <translation>&amp;Tasten</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>&amp;About</source>
   <translation>Ü&amp;ber das Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>The notebook is up to date.</source>
   <translation>Das Notizbuch ist auf dem neuesten Stand.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Sound is off.</source>
   <translation>Der Ton ist aus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/menus.py" />
   <source>Sound is on.</source>
   <translation>Der Ton ist an.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/notice.py" />
   <source>Dismiss</source>
   <translation>Ausblenden</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>The answers and the guesses stay hidden until you have played.</source>
   <translation>Die Lösungen und die Versuche bleiben verdeckt, bis du gespielt hast.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Today's code and puzzle</source>
   <translation>Code und Rätsel von heute</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Today's code</source>
   <translation>Der heutige Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Today's puzzle</source>
   <translation>Das heutige Rätsel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Code: {news}</source>
   <translation>Code: {news}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/day.py" />
   <source>Puzzle: {news}</source>
   <translation>Rätsel: {news}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Players</source>
   <translation>Spieler</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Removed</source>
   <translation>Entfernt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>To remove a player, first choose one who is not a child.</source>
   <translation>Um einen Spieler zu entfernen, wähle zuerst einen, der kein Kind ist.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Change</source>
   <translation>Ändern</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Remove</source>
   <translation>Entfernen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>A child</source>
   <translation>Ein Kind</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Can be brought back until {day}.</source>
   <translation>Kann bis {day} zurückgeholt werden.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Bring back</source>
   <translation>Zurückholen</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Their {n} finished games go too, with their lessons and settings.</source>
   <extracomment>For one: Their {n} finished game goes too, with their lessons and settings.</extracomment>
   <translation>
    <numerusform>Auch {n} beendetes Spiel, die Lektionen und die Einstellungen werden entfernt.</numerusform>
    <numerusform>Auch {n} beendete Spiele, die Lektionen und die Einstellungen werden entfernt.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>You can bring them back on this page for {n} days.</source>
   <extracomment>For one: You can bring them back on this page for {n} day.</extracomment>
   <translation>
    <numerusform>Auf dieser Seite kannst du das {n} Tag lang rückgängig machen.</numerusform>
    <numerusform>Auf dieser Seite kannst du das {n} Tage lang rückgängig machen.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Remove {name}?</source>
   <translation>{name} entfernen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>{name} is back.</source>
   <translation>{name} ist wieder da.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/edit_page.py" />
   <source>Someone else had their name or robot, so they have another.</source>
   <translation>Der Name oder der Roboter war inzwischen vergeben, darum gibt es einen anderen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>The games so far stay yours.</source>
   <translation>Die bisherigen Spiele bleiben deine.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>And who are you?</source>
   <translation>Und wer bist du?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>They get their own games, history and settings.</source>
   <translation>Mit eigenen Spielen, eigenem Verlauf und eigenen Einstellungen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Add</source>
   <translation>Hinzufügen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Change a player</source>
   <translation>Spieler ändern</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>The game opens on the children's games, with one-tap filling.</source>
   <translation>Das Spiel beginnt bei den Kinderspielen, und ein Tipp füllt das nächste Loch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Robot</source>
   <translation>Roboter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>Another player has that name. Choose a different one.</source>
   <translation>So heißt schon ein anderer Spieler. Wähle einen anderen Namen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/form.py" />
   <source>A player of that name was removed. Bring them back with their games from the Game menu, or choose another name.</source>
   <translation>Ein Spieler mit diesem Namen wurde entfernt. Hole ihn mit seinen Spielen über das Menü Spiel zurück, oder wähle einen anderen Namen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Who's playing?</source>
   <translation>Wer spielt?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Just visiting</source>
   <translation>Nur zu Besuch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Play without touching anyone's games.</source>
   <translation>Spielen, ohne die Spiele von jemandem zu verändern.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/players/page.py" />
   <source>Change or remove</source>
   <translation>Ändern oder entfernen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Print</source>
   <translation>Drucken</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzles</source>
   <translation>Rätsel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Blank boards</source>
   <translation>Leere Bretter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>Letter</source>
   <translation>US Letter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>Level</source>
   <translation>Stufe</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>What to print</source>
   <translation>Was drucken?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>Paper</source>
   <translation>Papier</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>Save PDF…</source>
   <translation>PDF speichern …</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Level {level} of {levels}</source>
   <translation>Stufe {level} von {levels}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>Answers</source>
   <translation>Lösungen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>Puzzle {number}</source>
   <translation>Rätsel {number}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>Fold here</source>
   <translation>Hier falten</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>Your answer</source>
   <translation>Deine Antwort</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>If the code were</source>
   <translation>Wäre der Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/pages.py" />
   <source>this guess would earn</source>
   <translation>bekäme dieser Versuch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Nothing was saved</source>
   <translation>Nichts wurde gespeichert</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Save elsewhere…</source>
   <translation>Woanders speichern …</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>{file} is in the folder {folder}</source>
   <translation>{file} liegt im Ordner {folder}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>No program could open it</source>
   <translation>Kein Programm konnte die Datei öffnen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Saved</source>
   <translation>Gespeichert</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/printing/saving.py" />
   <source>Open it to print it on paper.</source>
   <translation>Öffne die Datei, um sie auszudrucken.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Save a copy</source>
   <translation>Kopie speichern</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Saved games</source>
   <translation>Spielstände</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Save the history as CSV</source>
   <translation>Verlauf als CSV speichern</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Spreadsheets</source>
   <translation>Tabellen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Bring in games</source>
   <translation>Spiele übernehmen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>All files</source>
   <translation>Alle Dateien</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Nothing was cleared</source>
   <translation>Nichts wurde gelöscht</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Clear the history</source>
   <translation>Verlauf löschen</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>All finished games, and the statistics made from them, will be removed. You can undo this for {n} days, on the History page.</source>
   <extracomment>For one: All finished games, and the statistics made from them, will be removed. You can undo this for {n} day, on the History page.</extracomment>
   <translation>
    <numerusform>Alle beendeten Spiele und die Statistik daraus werden entfernt. Auf der Seite „Verlauf“ kannst du das {n} Tag lang rückgängig machen.</numerusform>
    <numerusform>Alle beendeten Spiele und die Statistik daraus werden entfernt. Auf der Seite „Verlauf“ kannst du das {n} Tage lang rückgängig machen.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>The other players keep theirs.</source>
   <translation>Die anderen Spieler behalten ihre.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Clear the history?</source>
   <translation>Verlauf löschen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Undo the clearing</source>
   <translation>Löschen rückgängig machen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Your latest play is not saved</source>
   <translation>Deine letzten Züge sind nicht gespeichert</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>If you quit now, it will be lost. Save a copy to another disk, and bring it in later.</source>
   <translation>Wenn du jetzt beendest, gehen sie verloren. Speichere eine Kopie auf einem anderen Datenträger und übernimm sie später.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Save a copy…</source>
   <translation>Kopie speichern …</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/copies.py" />
   <source>Quit anyway</source>
   <translation>Trotzdem beenden</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>No games yet</source>
   <translation>Noch keine Spiele</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Each game that you finish is kept here, to open and review.</source>
   <translation>Jedes beendete Spiel bleibt hier, zum Ansehen und Analysieren.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Your games</source>
   <translation>Deine Spiele</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Bring in games…</source>
   <translation>Spiele übernehmen …</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Save as CSV…</source>
   <translation>Als CSV speichern …</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Backups are made for you. To move to another computer, save a copy here and bring it in there.</source>
   <translation>Sicherungen entstehen von selbst. Für den Umzug auf einen anderen Computer speicherst du hier eine Kopie und übernimmst sie dort.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>The history was cleared on {when}.</source>
   <translation>Der Verlauf wurde gelöscht: {when}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>{n} games were removed lately.</source>
   <extracomment>For one: {n} game was removed lately.</extracomment>
   <translation>
    <numerusform>{n} Spiel wurde kürzlich entfernt.</numerusform>
    <numerusform>{n} Spiele wurden kürzlich entfernt.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history.py" />
   <source>Put back the last one</source>
   <translation>Das letzte zurückholen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history_list.py" />
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Move or remove</source>
   <translation>Verschieben oder entfernen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/history_model.py" />
   <source>This game's record is damaged.</source>
   <translation>Der Eintrag dieses Spiels ist beschädigt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Undo</source>
   <translation>Rückgängig</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Remove the game?</source>
   <translation>Das Spiel entfernen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Move to {name}</source>
   <translation>Zu {name} verschieben</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Move it to:</source>
   <translation>Verschieben zu:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Statistics and streaks will follow. You can undo it.</source>
   <translation>Statistik und Serien ziehen nach. Du kannst es rückgängig machen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>Remove the game</source>
   <translation>Spiel entfernen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>The game is back.</source>
   <translation>Das Spiel ist wieder da.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/mending.py" />
   <source>The game stays where it is</source>
   <translation>Das Spiel bleibt, wo es ist</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/skill.py" />
   <source>Your skill</source>
   <translation>Deine Spielstärke</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/skill.py" />
   <source>Trend: {figures}.</source>
   <translation>Verlauf: {figures}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/skill.py" />
   <source>No slips in these games.</source>
   <translation>Keine Schnitzer in diesen Spielen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/skill.py" />
   <source>Your commonest slip</source>
   <translation>Dein häufigster Schnitzer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>The computer's results against your codes.</source>
   <translation>Die Ergebnisse des Computers gegen deine Codes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>From games played without hints.</source>
   <translation>Aus Spielen ohne Tipps.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Game</source>
   <translation>Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>No records yet</source>
   <translation>Noch keine Rekorde</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Your first game is waiting</source>
   <translation>Dein erstes Spiel wartet</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Finish one without hints, and your wins, streaks and best time will show here.</source>
   <translation>Beende ein Spiel ohne Tipps, dann stehen hier deine Siege, Serien und deine Bestzeit.</translation>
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
   <translation>Gewonnen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Average rows</source>
   <translation>Reihen im Schnitt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Best time</source>
   <translation>Bestzeit</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Your level, puzzle by puzzle</source>
   <translation>Deine Stufe, Rätsel für Rätsel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Wins by rows needed</source>
   <translation>Siege nach benötigten Reihen</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{n} wins</source>
   <extracomment>For one: {n} win</extracomment>
   <translation>
    <numerusform>{n} Sieg</numerusform>
    <numerusform>{n} Siege</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Rows needed, from first win to latest</source>
   <translation>Benötigte Reihen, vom ersten bis zum letzten Sieg</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Matches: {won} won, {tied} tied, {lost} lost.</source>
   <translation>Duelle: {won} gewonnen, {tied} unentschieden, {lost} verloren.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} games with hints</source>
   <extracomment>For one: {n} game with hints</extracomment>
   <translation>
    <numerusform>{n} Spiel mit Tipps</numerusform>
    <numerusform>{n} Spiele mit Tipps</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} replays</source>
   <extracomment>For one: {n} replay</extracomment>
   <translation>
    <numerusform>{n} Wiederholung</numerusform>
    <numerusform>{n} Wiederholungen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} friends' codes</source>
   <extracomment>For one: {n} friend's code</extracomment>
   <translation>
    <numerusform>{n} Code von anderen</numerusform>
    <numerusform>{n} Codes von anderen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} played after their day</source>
   <extracomment>For one: {n} played after its day</extracomment>
   <translation>
    <numerusform>{n} nach seinem Tag gespielt</numerusform>
    <numerusform>{n} nach ihrem Tag gespielt</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>{n} games at a table</source>
   <extracomment>For one: {n} game at a table</extracomment>
   <translation>
    <numerusform>{n} Spiel am Tisch</numerusform>
    <numerusform>{n} Spiele am Tisch</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/statistics.py" />
   <source>Kept apart from these figures: {games}.</source>
   <translation>Hier nicht mitgezählt: {games}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>Whose games are these?</source>
   <translation>Wessen Spiele sind das?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>A new player</source>
   <translation>Ein neuer Spieler</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>Mine</source>
   <translation>Meine</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>Leave them out</source>
   <translation>Weglassen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>question {number} of {total}</source>
   <translation>Frage {number} von {total}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>That file has the games of {name}, who is not known here.</source>
   <translation>Die Datei enthält die Spiele von {name}. Diesen Namen gibt es hier nicht.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/records/whose_games.py" />
   <source>That file has games with no player's name on them.</source>
   <translation>Die Datei enthält Spiele, auf denen kein Name steht.</translation>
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
   <translation>Welche Stecker die Marken brachten</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>How the answers split the codes</source>
   <translation>Wie die Antworten die Codes aufteilen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>This guess</source>
   <translation>Dieser Versuch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>Nothing could be worked out yet.</source>
   <translation>Noch ließ sich nichts ableiten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>The clues</source>
   <translation>Die Hinweise</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/detail.py" />
   <source>It fits every row.</source>
   <translation>Sie passt zu jeder Reihe.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>The way to the code</source>
   <translation>Der Weg zum Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <location filename="../../mastermind_qt/ui/wait.py" />
   <location filename="../../mastermind_qt/ui/widgets/job_bar.py" />
   <source>Progress</source>
   <translation>Fortschritt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>Rows lost: how many more rows a guess needs than the best one, on average over all codes that were still possible. So even a winning guess can lose a little.</source>
   <translation>Verlorene Reihen: So viele Reihen mehr als der beste braucht ein Versuch, im Mittel über alle noch möglichen Codes. Darum kann selbst ein Treffer ein wenig verlieren.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>A guess that makes a win less likely counts as losing rows too.</source>
   <translation>Auch ein Versuch, der den Sieg unwahrscheinlicher macht, zählt als Verlust von Reihen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <source>What could be known before row {row}</source>
   <translation>Was man vor Reihe {row} wissen konnte</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/page.py" />
   <location filename="../../mastermind_qt/ui/wait.py" />
   <location filename="../../mastermind_qt/ui/widgets/job_bar.py" />
   <source>Stop</source>
   <translation>Stopp</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <source>The coach's guess</source>
   <translation>Versuch des Trainers</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <source>Cracked</source>
   <translation>Geknackt</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/review/row.py" />
   <source>{n} codes left</source>
   <extracomment>For one: {n} code left</extracomment>
   <translation>
    <numerusform>{n} Code übrig</numerusform>
    <numerusform>{n} Codes übrig</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <source>What to take away comes once every row has been looked at.</source>
   <translation>Das Fazit kommt, sobald alle Reihen geprüft sind.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Better: {guess}</source>
   <translation>Besser: {guess}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <source>None of your own guesses needed mending.</source>
   <translation>An deinen eigenen Versuchen gab es nichts auszusetzen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/review/takeaway.py" />
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{loss} against best play</source>
   <translation>{loss} gegenüber bestem Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Changes apply at once.</source>
   <translation>Änderungen gelten sofort.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>System</source>
   <translation>System</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Light</source>
   <translation>Hell</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Dark</source>
   <translation>Dunkel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>High contrast</source>
   <translation>Hoher Kontrast</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Shapes</source>
   <translation>Formen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Numbers</source>
   <translation>Zahlen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>None</source>
   <translation>Keine</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Black and white</source>
   <translation>Schwarz und Weiß</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Red and black</source>
   <translation>Rot und Schwarz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>On</source>
   <translation>An</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Off</source>
   <translation>Aus</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Look</source>
   <translation>Aussehen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Theme</source>
   <translation>Farbschema</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Text size</source>
   <translation>Textgröße</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Marks on pegs</source>
   <translation>Zeichen auf den Steckern</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Key pegs</source>
   <translation>Marken</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Left</source>
   <translation>Links</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Right</source>
   <translation>Rechts</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Animations</source>
   <translation>Animationen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>While playing</source>
   <translation>Beim Spielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>One press of a colour fills the next hole</source>
   <translation>Ein Druck auf eine Farbe füllt das nächste Loch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Show the clock</source>
   <translation>Uhr anzeigen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Count the possible codes</source>
   <translation>Mögliche Codes zählen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Count them in children's games too</source>
   <translation>Auch in Kinderspielen zählen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Warn when a guess contradicts a row (this counts as a hint)</source>
   <translation>Warnen, wenn ein Versuch einer Reihe widerspricht (zählt als Tipp)</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Sound</source>
   <translation>Ton</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Mute</source>
   <translation>Ton aus</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Language</source>
   <translation>Sprache</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/settings/page.py" />
   <source>Volume</source>
   <translation>Lautstärke</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/skin.py" />
   <source>Text size: {size}%. Larger text needs a larger window.</source>
   <translation>Textgröße: {size} %. Größerer Text braucht ein größeres Fenster.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/skin.py" />
   <source>Text size: {size}%.</source>
   <translation>Textgröße: {size} %.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Digits, or another board…</source>
   <translation>Ziffern oder anderes Brett…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Paste</source>
   <translation>Einfügen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Copy</source>
   <translation>Kopieren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_card.py" />
   <source>Print puzzles…</source>
   <translation>Rätsel drucken…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <source>Your set has these colours:</source>
   <translation>Dein Spiel hat diese Farben:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <source>Use this board</source>
   <translation>Dieses Brett nehmen</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <source>Your {n} rows are not of this board, and will be cleared.</source>
   <extracomment>For one: Your row is not of this board, and will be cleared.</extracomment>
   <translation>
    <numerusform>Deine Reihe passt nicht zu diesem Brett und wird gelöscht.</numerusform>
    <numerusform>Deine {n} Reihen passen nicht zu diesem Brett und werden gelöscht.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/board_dialog.py" />
   <source>A set has from 2 to 10 colours.</source>
   <translation>Ein Spiel hat 2 bis 10 Farben.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/clipboard.py" />
   <source>The rows are copied, ready to paste.</source>
   <translation>Die Reihen sind kopiert.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/clipboard.py" />
   <source>Undo brings back the old ones.</source>
   <translation>Rückgängig holt die alten zurück.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/clipboard.py" />
   <source>First copy some rows, each written like this: {example}</source>
   <translation>Kopiere zuerst einige Reihen, jede so geschrieben: {example}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/clipboard.py" />
   <source>Nothing was pasted</source>
   <translation>Nichts wurde eingefügt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Counting…</source>
   <translation>Zähle…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Any one of these changes would mend it:</source>
   <translation>Jede dieser Änderungen würde es richten:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Give me a hint</source>
   <translation>Gib mir einen Tipp</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Hide the answer</source>
   <translation>Lösung verbergen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Show the answer</source>
   <translation>Lösung zeigen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Hide the codes</source>
   <translation>Codes verbergen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Show the codes</source>
   <translation>Codes zeigen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Play it as a puzzle</source>
   <translation>Als Rätsel spielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Send it as a puzzle</source>
   <translation>Als Rätsel senden</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>Only trying every code solves this one.</source>
   <translation>Hier hilft nur, jeden Code durchzuprobieren.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/ui/solve/survey_card.py" />
   <source>The first {n}:</source>
   <extracomment>For one: The first one:</extracomment>
   <translation>
    <numerusform>Der erste:</numerusform>
    <numerusform>Die ersten {n}:</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/claims.py" />
   <source>Let in</source>
   <translation>Hereinlassen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/codemaker.py" />
   <source>Send: {cheer}</source>
   <translation>Senden: {cheer}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>QR code of the link</source>
   <translation>QR-Code des Links</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>It won't connect</source>
   <translation>Es verbindet nicht</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Point the tablet's camera here</source>
   <translation>Richte die Kamera des Tablets hierher</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Copy link</source>
   <translation>Link kopieren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Nobody has come yet. The usual causes:</source>
   <translation>Noch ist niemand da. Die üblichen Gründe:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Both must be on the same Wi-Fi.</source>
   <translation>Beide müssen im selben WLAN sein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>The link is copied.</source>
   <translation>Der Link ist kopiert.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/joining.py" />
   <source>Or try another of this computer's addresses:</source>
   <translation>Oder versuche eine andere Adresse dieses Computers:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Back to the game</source>
   <translation>Zurück zum Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>New link</source>
   <translation>Neuer Link</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Let no new guests in</source>
   <translation>Keine neuen Gäste hereinlassen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Start the tally afresh</source>
   <translation>Siege neu zählen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Start the tally afresh?</source>
   <translation>Die Siege neu zählen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>All go back to nought.</source>
   <translation>Alle fangen wieder bei null an.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>The table is open: {link}</source>
   <translation>Der Tisch ist offen: {link}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>The old link will stop working. Everyone must scan the new one, and you let each back in to their games.</source>
   <translation>Der alte Link funktioniert dann nicht mehr. Alle müssen den neuen scannen, und du lässt jeden wieder zu seinen Spielen herein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Make a new link?</source>
   <translation>Einen neuen Link erzeugen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Your table is saved. It goes on with the same link, guests, games and wins.</source>
   <translation>Dein Tisch ist gespeichert. Es geht mit demselben Link und denselben Gästen, Spielen und Siegen weiter.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Any tablet or phone on your Wi-Fi joins by pointing its camera at this screen. There is nothing to install, and it needs no internet.</source>
   <translation>Jedes Tablet oder Handy in deinem WLAN spielt mit, wenn es seine Kamera auf diesen Bildschirm richtet. Es muss nichts installiert werden, und Internet ist nicht nötig.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Play this instead</source>
   <translation>Stattdessen das spielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>Open the table</source>
   <translation>Tisch eröffnen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/page.py" />
   <source>How to play</source>
   <translation>Spielart</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>At the table</source>
   <translation>Am Tisch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Watch this board</source>
   <translation>Diesem Brett zusehen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Let the others play</source>
   <translation>Die anderen spielen lassen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Go on without {name}</source>
   <translation>Ohne {name} weiterspielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Play a match with {name}</source>
   <translation>Ein Duell mit {name} spielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Remove {name} from the table</source>
   <translation>{name} vom Tisch entfernen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Change my name or robot</source>
   <translation>Meinen Namen oder Roboter ändern</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/people.py" />
   <source>Their games at the table will end, and their wins will leave the tally.</source>
   <translation>Die Spiele dieses Gastes am Tisch enden, und die Siege zählen nicht mehr.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/table/round.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Standings</source>
   <translation>Ergebnis der Runde</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/widgets/summaries.py" />
   <source>Play a game</source>
   <translation>Ein Spiel spielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/workspace.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Back</source>
   <translation>Zurück</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/ui/workspace.py" />
   <source>Change player</source>
   <translation>Spieler wechseln</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} {times} times</source>
   <translation>{times}-mal {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} twice</source>
   <translation>zweimal {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>one {piece}</source>
   <translation>einmal {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>another {piece}</source>
   <translation>noch einmal {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>We know that {facts}.</source>
   <translation>Wir wissen: {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Suppose {facts}.</source>
   <translation>Angenommen, {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>If {facts}:</source>
   <translation>Angenommen, {facts}:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>In row {row}, peg {pegs} is marked {marks}.</source>
   <translation>In Reihe {row} hat Stecker {pegs} die Marke {marks}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} earned no marks.</source>
   <translation>Reihe {row} bekam keine Marke.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} has no exact marks.</source>
   <translation>Reihe {row} hat keine genaue Marke.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Every peg of row {row} earned a mark, so the code has just these pegs.</source>
   <translation>Jeder Stecker in Reihe {row} bekam eine Marke, also besteht der Code aus genau diesen.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} is all {piece}, and earned {n} marks.</source>
   <extracomment>For one: Row {row} is all {piece}, and earned one mark.</extracomment>
   <translation>
    <numerusform>Reihe {row} hat nur {piece} und bekam {n} Marke.</numerusform>
    <numerusform>Reihe {row} hat nur {piece} und bekam {n} Marken.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} has no misplaced marks, so {piece} is exact there.</source>
   <translation>Reihe {row} hat keine versetzte Marke, also steht {piece} dort richtig.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} at peg {pegs} would give row {row} a misplaced mark, and it has none.</source>
   <translation>{piece} an Stelle {pegs} gäbe Reihe {row} eine versetzte Marke, doch sie hat keine.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row}’s {piece} would earn a misplaced mark, but it has none.</source>
   <translation>{piece} bekäme in Reihe {row} eine versetzte Marke, doch sie hat keine.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Then row {row} could not have these marks.</source>
   <translation>Dann könnte Reihe {row} diese Marken nicht haben.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only pegs {pegs} can earn row {row}’s {n} exact marks.</source>
   <extracomment>For one: Only peg {pegs} can earn row {row}’s exact mark.</extracomment>
   <translation>
    <numerusform>Nur Stecker {pegs} kann die genaue Marke von Reihe {row} holen.</numerusform>
    <numerusform>Nur die Stecker {pegs} können die {n} genauen Marken von Reihe {row} holen.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Pegs {pegs} take row {row}’s {n} exact marks.</source>
   <extracomment>For one: Peg {pegs} takes row {row}’s only exact mark.</extracomment>
   <translation>
    <numerusform>Stecker {pegs} holt die einzige genaue Marke von Reihe {row}.</numerusform>
    <numerusform>Die Stecker {pegs} holen die {n} genauen Marken von Reihe {row}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} has {other} where {piece} belongs.</source>
   <translation>Reihe {row} hat {other}, wo {piece} hingehört.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Without {pieces}, row {row} has too few pegs for its {n} exact marks.</source>
   <extracomment>For one: Without {pieces}, row {row} has no peg for its exact mark.</extracomment>
   <translation>
    <numerusform>Ohne {pieces} hat Reihe {row} keinen Stecker für ihre genaue Marke.</numerusform>
    <numerusform>Ohne {pieces} hat Reihe {row} zu wenige Stecker für ihre {n} genauen Marken.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} needs another exact peg: {facts}.</source>
   <translation>Reihe {row} braucht noch eine genaue Marke: {facts}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Pegs {pegs} would be exact in row {row}</source>
   <extracomment>For one: Peg {pegs} would be exact in row {row}</extracomment>
   <translation>
    <numerusform>Stecker {pegs} stünde in Reihe {row} richtig</numerusform>
    <numerusform>Die Stecker {pegs} stünden in Reihe {row} richtig</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>No peg could be exact in row {row}</source>
   <translation>Kein Stecker könnte in Reihe {row} richtig stehen</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only pegs {pegs} could be exact in row {row}</source>
   <extracomment>For one: Only peg {pegs} could be exact in row {row}</extracomment>
   <translation>
    <numerusform>Nur Stecker {pegs} könnte in Reihe {row} richtig stehen</numerusform>
    <numerusform>Nur die Stecker {pegs} könnten in Reihe {row} richtig stehen</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{would}, but it has no exact marks.</source>
   <translation>{would}, doch sie hat keine genaue Marke.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{would}, but it has {n} exact marks.</source>
   <extracomment>For one: {would}, but it has one exact mark.</extracomment>
   <translation>
    <numerusform>{would}, doch sie hat {n} genaue Marke.</numerusform>
    <numerusform>{would}, doch sie hat {n} genaue Marken.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row}’s {n} marks must come from {pieces}.</source>
   <extracomment>For one: Row {row}’s mark must come from {pieces}.</extracomment>
   <translation>
    <numerusform>Die Marke von Reihe {row} muss von {pieces} kommen.</numerusform>
    <numerusform>Die {n} Marken von Reihe {row} müssen von {pieces} kommen.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{pieces} take row {row}’s {n} marks.</source>
   <extracomment>For one: {pieces} takes row {row}’s only mark.</extracomment>
   <translation>
    <numerusform>{pieces} holt die einzige Marke von Reihe {row}.</numerusform>
    <numerusform>{pieces} holen die {n} Marken von Reihe {row}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} needs another mark: {facts}.</source>
   <translation>Reihe {row} braucht noch eine Marke: {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Without {piece}, nothing could earn a mark in row {row}</source>
   <translation>Ohne {piece} bekäme Reihe {row} keine Marke</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Without {piece}, row {row} could earn only {n} marks</source>
   <extracomment>For one: Without {piece}, row {row} could earn only one mark</extracomment>
   <translation>
    <numerusform>Ohne {piece} bekäme Reihe {row} höchstens {n} Marke</numerusform>
    <numerusform>Ohne {piece} bekäme Reihe {row} höchstens {n} Marken</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Lacking {pieces}, row {row} could earn no mark</source>
   <translation>Da ihr {pieces} fehlt, bekäme Reihe {row} keine Marke</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Lacking {pieces}, row {row} could earn only {n} marks</source>
   <extracomment>For one: Lacking {pieces}, row {row} could earn only one mark</extracomment>
   <translation>
    <numerusform>Da ihr {pieces} fehlt, bekäme Reihe {row} höchstens {n} Marke</numerusform>
    <numerusform>Da ihr {pieces} fehlt, bekäme Reihe {row} höchstens {n} Marken</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{pieces} would earn {n} marks in row {row}</source>
   <extracomment>For one: {pieces} would earn a mark in row {row}</extracomment>
   <translation>
    <numerusform>{pieces} brächte Reihe {row} eine Marke</numerusform>
    <numerusform>{pieces} brächten Reihe {row} {n} Marken</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Nothing could earn a mark in row {row}</source>
   <translation>Nichts könnte in Reihe {row} eine Marke holen</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only {pieces} could earn marks in row {row}</source>
   <extracomment>For one: Only {pieces} could earn a mark in row {row}</extracomment>
   <translation>
    <numerusform>Nur {pieces} könnte in Reihe {row} eine Marke holen</numerusform>
    <numerusform>Nur {pieces} könnten in Reihe {row} Marken holen</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{would}, but it earned none.</source>
   <translation>{would}, doch sie bekam keine.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{would}, but it earned {n}.</source>
   <extracomment>For one: {would}, but it earned one.</extracomment>
   <translation>
    <numerusform>{would}, doch sie bekam {n}.</numerusform>
    <numerusform>{would}, doch sie bekam {n}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} repeats {piece}, but earned only {n} marks.</source>
   <extracomment>For one: Row {row} repeats {piece}, but earned only one mark.</extracomment>
   <translation>
    <numerusform>Reihe {row} hat {piece} mehrmals, bekam aber nur {n} Marke.</numerusform>
    <numerusform>Reihe {row} hat {piece} mehrmals, bekam aber nur {n} Marken.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>After {pieces}, row {row} has only {n} marks left for {piece}.</source>
   <extracomment>For one: After {pieces}, row {row} has only one mark left for {piece}.</extracomment>
   <translation>
    <numerusform>Nach {pieces} bleibt in Reihe {row} nur {n} Marke für {piece}.</numerusform>
    <numerusform>Nach {pieces} bleiben in Reihe {row} nur {n} Marken für {piece}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row} has {n} of the code’s pegs.</source>
   <extracomment>For one: Row {row} has one of the code’s pegs.</extracomment>
   <translation>
    <numerusform>Reihe {row} hat {n} Stecker des Codes.</numerusform>
    <numerusform>Reihe {row} hat {n} Stecker des Codes.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {row}’s marks show that it missed {n} pegs of the code.</source>
   <extracomment>For one: Row {row}’s marks show that it missed one peg of the code.</extracomment>
   <translation>
    <numerusform>Laut ihren Marken fehlt Reihe {row} {n} Stecker des Codes.</numerusform>
    <numerusform>Laut ihren Marken fehlen Reihe {row} {n} Stecker des Codes.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It has no {piece}.</source>
   <translation>{piece} kommt in ihr nicht vor.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It has {piece} {n} times.</source>
   <extracomment>For one: It has one {piece}.</extracomment>
   <translation>
    <numerusform>Sie hat {n}-mal {piece}.</numerusform>
    <numerusform>Sie hat {n}-mal {piece}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It missed {pieces}.</source>
   <translation>Es fehlt: {pieces}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That includes {pieces}.</source>
   <translation>Dazu gehört: {pieces}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It can only have missed {pieces}.</source>
   <translation>Fehlen kann nur: {pieces}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>It cannot have missed that many without missing {piece}.</source>
   <translation>So viele können nur fehlen, wenn {piece} dabei ist.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Rows {rows} differ only at pegs {pegs}.</source>
   <extracomment>For one: Rows {rows} differ only at peg {pegs}.</extracomment>
   <translation>
    <numerusform>Die Reihen {rows} unterscheiden sich nur an Stecker {pegs}.</numerusform>
    <numerusform>Die Reihen {rows} unterscheiden sich nur an den Steckern {pegs}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Take one {piece} out of row {first}.</source>
   <translation>Nimm einmal {piece} aus Reihe {first} heraus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>From row {first}, take out {pieces}.</source>
   <translation>Nimm {pieces} aus Reihe {first} heraus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Add {pieces}, and you have row {second}’s pegs.</source>
   <translation>Mit {pieces} dazu hast du die Stecker von Reihe {second}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Each new peg must earn one, and no old one did.</source>
   <translation>Jeder neue Stecker muss eine holen, und kein alter hatte eine.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>If row {first} had any of them right, row {second} could not have {n} more.</source>
   <extracomment>For one: If row {first} had either peg right, row {second} could at best tie.</extracomment>
   <translation>
    <numerusform>Stimmte in Reihe {first} einer der beiden, käme Reihe {second} höchstens gleichauf.</numerusform>
    <numerusform>Stimmte in Reihe {first} einer davon, könnte Reihe {second} nicht {n} mehr haben.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {second} uses none of its pegs, and has {n} more.</source>
   <extracomment>For one: Row {second} uses none of its pegs, and has one more.</extracomment>
   <translation>
    <numerusform>Reihe {second} nutzt keinen ihrer Stecker und hat {n} weiteren.</numerusform>
    <numerusform>Reihe {second} nutzt keinen ihrer Stecker und hat {n} weitere.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>At least {n} more are in neither row, and only {pieces} can be those.</source>
   <extracomment>For one: At least one more is in neither row, and only {pieces} can be that.</extracomment>
   <translation>
    <numerusform>Mindestens {n} weiterer steht in keiner der beiden. Dafür bleibt nur {pieces}.</numerusform>
    <numerusform>Mindestens {n} weitere stehen in keiner der beiden. Dafür bleiben nur {pieces}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Another peg from both rows at once would leave the code one short.</source>
   <translation>Mit einem weiteren Stecker, der in beiden Reihen steht, fehlte dem Code einer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>A peg from both rows at once would leave the code one short.</source>
   <translation>Mit einem Stecker, der in beiden Reihen steht, fehlte dem Code einer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Then rows {rows} could not both have these marks.</source>
   <translation>Dann könnten die Reihen {rows} nicht beide diese Marken haben.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That swap gains no mark, and loses none.</source>
   <translation>Dieser Tausch bringt keine Marke und kostet keine.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That swap gains {n} marks.</source>
   <extracomment>For one: That swap gains one mark.</extracomment>
   <translation>
    <numerusform>Dieser Tausch bringt eine Marke mehr.</numerusform>
    <numerusform>Dieser Tausch bringt {n} Marken mehr.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Both have as many exact marks.</source>
   <translation>Beide haben gleich viele genaue Marken.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Row {second} has {n} more exact marks.</source>
   <extracomment>For one: Row {second} has one more exact mark.</extracomment>
   <translation>
    <numerusform>Reihe {second} hat {n} genaue Marke mehr.</numerusform>
    <numerusform>Reihe {second} hat {n} genaue Marken mehr.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} fills the code’s peg {pegs}, so {other} cannot.</source>
   <translation>Stecker {pegs} des Codes ist {piece}, also nicht {other}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Nothing else is left for peg {pegs}.</source>
   <translation>Für Stecker {pegs} bleibt nichts anderes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>No place is left for {piece}.</source>
   <translation>Für {piece} bleibt kein Platz.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only pegs {pegs} are left for {piece}.</source>
   <extracomment>For one: Only peg {pegs} is left for {piece}.</extracomment>
   <translation>
    <numerusform>Für {piece} bleibt nur Stecker {pegs}.</numerusform>
    <numerusform>Für {piece} bleiben nur die Stecker {pegs}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>No {piece} is left for the other pegs.</source>
   <translation>Für die anderen Stecker bleibt {piece} nicht mehr übrig.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That fills the code.</source>
   <translation>Damit ist der Code voll.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That leaves room for {n} more pegs.</source>
   <extracomment>For one: That leaves room for one more peg.</extracomment>
   <translation>
    <numerusform>Es bleibt Platz für {n} weiteren Stecker.</numerusform>
    <numerusform>Es bleibt Platz für {n} weitere Stecker.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>All that is left to fill the code is {pieces}.</source>
   <translation>Für den Code bleibt nur: {pieces}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Only {n} pegs can be something other than {piece}.</source>
   <extracomment>For one: Only one peg can be something other than {piece}.</extracomment>
   <translation>
    <numerusform>Nur {n} Stecker kann etwas anderes sein als {piece}.</numerusform>
    <numerusform>Nur {n} Stecker können etwas anderes sein als {piece}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Peg {pegs} can only be {either}.</source>
   <translation>Stecker {pegs} kann nur {either} sein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} would have nowhere to go.</source>
   <translation>{piece} hätte keinen Platz mehr.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>{piece} would have too few places left.</source>
   <translation>{piece} hätte zu wenige Plätze.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Nothing would be left for peg {pegs}.</source>
   <translation>Für Stecker {pegs} bliebe nichts übrig.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>Nothing is in the code twice.</source>
   <translation>Nichts ist zweimal im Code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>The code has no room for all that.</source>
   <translation>Dafür hat der Code keinen Platz.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That leaves too little to fill the code with.</source>
   <translation>Dann bleibt zu wenig, um den Code zu füllen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/claims.py" />
   <source>That cannot all be true.</source>
   <translation>Das kann nicht alles stimmen.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{n} codes are still possible</source>
   <extracomment>For one: {n} code is still possible</extracomment>
   <translation>
    <numerusform>{n} Code ist noch möglich</numerusform>
    <numerusform>{n} Codes sind noch möglich</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>If this were the code, row {row} would have had {would}. It had {had}.</source>
   <translation>Wäre das der Code, bekäme Reihe {row}: {would}. Sie bekam: {had}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Rows {rows} are probes.</source>
   <extracomment>For one: Row {rows} is a probe.</extracomment>
   <translation>
    <numerusform>Reihe {rows} ist eine Probe.</numerusform>
    <numerusform>Die Reihen {rows} sind Proben.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>A probe cannot be the code, and may use pegs that are ruled out. The computer plays it because its marks tell the remaining codes apart.</source>
   <translation>Eine Probe kann nicht der Code sein und darf ausgeschlossene Stecker enthalten. Der Computer spielt sie, weil ihre Marken die übrigen Codes unterscheiden.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{n} answers, which leave {most} at most</source>
   <extracomment>For one: One answer, which leaves {most}</extracomment>
   <translation>
    <numerusform>{n} Antwort, die {most} übrig lässt</numerusform>
    <numerusform>{n} Antworten, die höchstens {most} übrig lassen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{marks}: {n} codes</source>
   <extracomment>For one: {marks}: {n} code</extracomment>
   <translation>
    <numerusform>{marks}: {n} Code</numerusform>
    <numerusform>{marks}: {n} Codes</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Row {row} won with some luck. Another guess was the better bet.</source>
   <translation>Reihe {row} hat mit etwas Glück gewonnen. Ein anderer Versuch war aussichtsreicher.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Your first row could have found out more.</source>
   <translation>Deine erste Reihe hätte mehr herausfinden können.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Row {row} did not fit the marks of row {earlier}. Check a guess against each row.</source>
   <translation>Reihe {row} passte nicht zu den Marken von Reihe {earlier}. Prüfe einen Versuch an jeder Reihe.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>In row {row}, it was better to test the pegs than to try for the code.</source>
   <translation>In Reihe {row} war es besser, Stecker zu testen, als auf den Code zu setzen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Row {row} could have been the code, but another such guess was better.</source>
   <translation>Reihe {row} hätte der Code sein können, aber ein anderer solcher Versuch war besser.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The better guess fitted every row, so it had a chance to win. This had none.</source>
   <translation>Der bessere Versuch passte zu jeder Reihe und konnte also gewinnen. Dieser nicht.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>At worst, the better guess leaves {n} codes. This one could leave {most}.</source>
   <extracomment>For one: At worst, the better guess leaves {n} code. This one could leave {most}.</extracomment>
   <translation>
    <numerusform>Der bessere Versuch lässt höchstens {n} Code übrig. Dieser konnte {most} übrig lassen.</numerusform>
    <numerusform>Der bessere Versuch lässt höchstens {n} Codes übrig. Dieser konnte {most} übrig lassen.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The better guess can get more different marks: {more} against {fewer}.</source>
   <translation>Der bessere Versuch kann mehr verschiedene Antworten bekommen: {more} statt {fewer}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>On average, the marks of the better guess leave fewer codes.</source>
   <translation>Im Schnitt lassen die Marken des besseren Versuchs weniger Codes übrig.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The codes that the better guess leaves are easier to tell apart afterwards.</source>
   <translation>Die Codes, die der bessere Versuch übrig lässt, sind danach leichter zu unterscheiden.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The codes that the better guess leaves seem easier to tell apart afterwards.</source>
   <translation>Die Codes, die der bessere Versuch übrig lässt, scheinen danach leichter zu unterscheiden zu sein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Best</source>
   <translation>Optimal</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Good</source>
   <translation>Gut</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Inaccurate</source>
   <translation>Ungenau</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Mistake</source>
   <translation>Fehler</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{grade} (the coach's guess)</source>
   <translation>{grade} (Versuch des Trainers)</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{grade} (estimate)</source>
   <translation>{grade} (geschätzt)</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>{rows} rows lost</source>
   <translation>{rows} Reihen verloren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>about {rows} rows lost</source>
   <translation>etwa {rows} Reihen verloren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>It could not win, and no row was left.</source>
   <translation>Damit war nicht zu gewinnen, und keine Reihe war mehr frei.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>It risked running out of rows.</source>
   <translation>Damit drohten die Reihen auszugehen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>The only code left.</source>
   <translation>Der einzige übrige Code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>No guess is better.</source>
   <translation>Kein Versuch ist besser.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>No better guess was found.</source>
   <translation>Kein besserer Versuch gefunden.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Lucky answer</source>
   <translation>Glück gehabt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Unlucky answer</source>
   <translation>Pech gehabt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Row {row} took the possible codes from {before} to {after}.</source>
   <translation>Reihe {row} brachte die möglichen Codes von {before} auf {after}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>Before row {row}, only one code was possible.</source>
   <translation>Vor Reihe {row} war nur noch ein Code möglich.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>So it was a probe, and a sound one: it was played for what it tells.</source>
   <translation>Es war also eine Probe, und eine gute: Sie verrät viel.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/coach.py" />
   <source>So it could not be the code.</source>
   <translation>Es konnte also nicht der Code sein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>In the notebook, write that {facts}.</source>
   <translation>Trag ins Notizbuch ein: {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play a row that earns {marks}.</source>
   <translation>Spiele eine Reihe, die Folgendes bekommt: {marks}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Pick a colour, then a hole. Fill the row as you like, and press the tick.</source>
   <translation>Wähle eine Farbe, dann ein Loch. Fülle die Reihe, wie du magst, und drücke den Haken.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play any first row. Its marks will guide the next.</source>
   <translation>Spiel irgendeine erste Reihe. Ihre Marken weisen den Weg zur nächsten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Fill the row so that each row gets its number of marks. Any order will do.</source>
   <translation>Fülle die Reihe so, dass jede Reihe ihre Zahl an Marken bekommt. Die Reihenfolge ist egal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>These are the right pegs. Drag one onto another until they fit every row.</source>
   <translation>Das sind die richtigen Stecker. Zieh einen auf einen anderen, bis sie zu jeder Reihe passen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Make a guess that fits every row.</source>
   <translation>Mache einen Versuch, der zu jeder Reihe passt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play a good first row on this board.</source>
   <translation>Spiele eine gute erste Reihe auf diesem Brett.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play the one that would tell you the most.</source>
   <translation>Spiele den, der dir am meisten verrät.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Play a row that is none of them, and tells most of them apart.</source>
   <translation>Spiele eine Reihe, die keiner davon ist und möglichst viele unterscheidet.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Find a better guess.</source>
   <translation>Finde einen besseren Versuch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Find one thing that must be true, and note it. Then press Check my notes.</source>
   <translation>Finde etwas, das stimmen muss, und notiere es. Drücke dann „Notizen prüfen“.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Try {n} different colours.</source>
   <extracomment>For one: Try {n} colour.</extracomment>
   <translation>
    <numerusform>Versuch es mit {n} Farbe.</numerusform>
    <numerusform>Versuch es mit {n} verschiedenen Farben.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Press a colour, then one of the large holes. Or type the colours’ numbers.</source>
   <translation>Drücke eine Farbe, dann eines der großen Löcher. Oder tippe die Nummern der Farben.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>For an exact mark, copy a peg of the code in its place. For a misplaced one, put it in another place. For a cross, use a colour that the code lacks.</source>
   <translation>Für eine genaue Marke setze einen Stecker des Codes an seinen Platz, für eine versetzte an einen anderen. Für ein Kreuz nimm eine Farbe, die dem Code fehlt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Each press goes on to the next state, so keep pressing until it is right. On the keyboard, use the arrows and Space.</source>
   <translation>Jeder Druck schaltet weiter. Drücke also, bis es stimmt. Auf der Tastatur nimm die Pfeile und die Leertaste.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Fill the row with one of them, and check it. You will see the marks that each code would give it.</source>
   <translation>Fülle die Reihe mit einem davon und prüfe sie. Du siehst dann die Marken, die jeder Code ihr gäbe.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Find where the codes differ, and put those colours in your row.</source>
   <translation>Sieh nach, worin sich die Codes unterscheiden, und setze diese Farben in deine Reihe.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Start from a guess that fits every row.</source>
   <translation>Geh von einem Versuch aus, der zu jeder Reihe passt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>You can tell the colour of peg {peg}. Press it twice.</source>
   <translation>Du kannst die Farbe von Stecker {peg} bestimmen. Drücke sie zweimal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>You can rule out a colour for peg {peg}. Press it once.</source>
   <translation>Du kannst für Stecker {peg} eine Farbe ausschließen. Drücke sie einmal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>A colour is not in the code at all. Set its count, on the last line, to 0.</source>
   <translation>Eine Farbe ist gar nicht im Code. Setze ihre Zahl in der letzten Zeile auf 0.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>You can count a colour. Set its count, on the last line.</source>
   <translation>Du kannst eine Farbe zählen. Setze ihre Zahl in der letzten Zeile.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Of {before} codes, {n} are left.</source>
   <extracomment>For one: Of {before} codes, {n} is left.</extracomment>
   <translation>
    <numerusform>Von {before} Codes bleibt {n}.</numerusform>
    <numerusform>Von {before} Codes bleiben {n}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} leaves just one code.</source>
   <translation>Nach Reihe {row} bleibt nur ein Code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} tells you nothing new.</source>
   <translation>Reihe {row} sagt dir nichts Neues.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} narrows it down.</source>
   <translation>Reihe {row} grenzt es ein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} settles that {facts}.</source>
   <translation>Reihe {row} klärt: {facts}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} earned {n} marks. Of its pegs, your row has {yours}.</source>
   <extracomment>For one: Row {row} earned one mark. Of its pegs, your row has {yours}.</extracomment>
   <translation>
    <numerusform>Reihe {row} bekam eine Marke. Von ihren Steckern hat deine Reihe {yours}.</numerusform>
    <numerusform>Reihe {row} bekam {n} Marken. Von ihren Steckern hat deine Reihe {yours}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Row {row} has {n} exact marks. Your row would give it {yours}.</source>
   <extracomment>For one: Row {row} has one exact mark. Your row would give it {yours}.</extracomment>
   <translation>
    <numerusform>Reihe {row} hat eine genaue Marke. Deine Reihe gäbe ihr {yours}.</numerusform>
    <numerusform>Reihe {row} hat {n} genaue Marken. Deine Reihe gäbe ihr {yours}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{piece} is in its place: exact.</source>
   <translation>{piece} steht am richtigen Platz: genau.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{piece} belongs elsewhere: misplaced.</source>
   <translation>{piece} gehört woandershin: versetzt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{piece} has no partner left: no mark.</source>
   <translation>{piece} hat keinen Partner mehr: keine Marke.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>{piece} is not in the code: no mark.</source>
   <translation>{piece} ist nicht im Code: keine Marke.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>A good opening!</source>
   <translation>Eine gute Eröffnung!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Another opening would tell you more.</source>
   <translation>Eine andere Eröffnung würde dir mehr verraten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Each of your pegs earns a mark, or else a cross.</source>
   <translation>Jeder deiner Stecker bekommt eine Marke oder sonst ein Kreuz.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>There is nothing new in the notebook yet.</source>
   <translation>Im Notizbuch steht noch nichts Neues.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>That's right!</source>
   <translation>Richtig!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Not quite. Try again.</source>
   <translation>Nicht ganz. Versuch es noch einmal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>You noted: {note}</source>
   <translation>Du hast notiert: {note}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>It has been rubbed out.</source>
   <translation>Das wurde ausradiert.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Every mark is exact. That is how a game is won!</source>
   <translation>Jede Marke ist genau. So gewinnt man ein Spiel!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Codes that give the same marks are not told apart. Look for more variety.</source>
   <translation>Codes, die dieselben Marken geben, lassen sich nicht unterscheiden. Suche mehr Vielfalt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>If this were the code, row {row} would have had {marks}. It did.</source>
   <translation>Wäre das der Code, hätte Reihe {row} {marks} bekommen. So war es auch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>It is not certain, since this code fits every row too:</source>
   <translation>Es ist nicht sicher, denn auch dieser Code passt zu jeder Reihe:</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>No such code fits rows {rows} together.</source>
   <extracomment>For one: No such code fits row {rows}.</extracomment>
   <translation>
    <numerusform>Kein solcher Code passt zu Reihe {rows}.</numerusform>
    <numerusform>Kein solcher Code passt zugleich zu den Reihen {rows}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>This could be the code.</source>
   <translation>Das könnte der Code sein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Only one code fits the rows.</source>
   <translation>Nur ein Code passt zu den Reihen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Each possible code answers this differently, so you would know the code.</source>
   <translation>Jeder mögliche Code antwortet darauf anders, also wüsstest du den Code.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>Its marks could leave as many as {largest} of the {n} possible codes.</source>
   <extracomment>For one: Its marks could leave as many as {largest} of the {n} possible code.</extracomment>
   <translation>
    <numerusform>Nach seinen Marken bleiben bis zu {largest} von {n} möglichen Code.</numerusform>
    <numerusform>Nach seinen Marken bleiben bis zu {largest} der {n} möglichen Codes.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>A better guess leaves {n} at most.</source>
   <extracomment>For one: A better guess leaves {n} at most.</extracomment>
   <translation>
    <numerusform>Ein besserer Versuch lässt höchstens {n} übrig.</numerusform>
    <numerusform>Ein besserer Versuch lässt höchstens {n} übrig.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>A better guess has more different answers, so it usually leaves fewer.</source>
   <translation>Ein besserer Versuch hat mehr verschiedene Antworten und lässt meist weniger übrig.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/exercises.py" />
   <source>But it cannot win at once.</source>
   <translation>Aber er kann nicht sofort gewinnen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>{first} or {last}</source>
   <translation>{first} oder {last}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>{clauses}, and {last}</source>
   <translation>{clauses}, und {last}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>pegs {pegs} are {piece}</source>
   <extracomment>For one: peg {pegs} is {piece}</extracomment>
   <translation>
    <numerusform>Stecker {pegs} ist {piece}</numerusform>
    <numerusform>die Stecker {pegs} sind {piece}</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>peg {peg} is not {first} or {last}</source>
   <translation>Stecker {peg} ist nicht {first} oder {last}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>pegs {pegs} are not {piece}</source>
   <extracomment>For one: peg {pegs} is not {piece}</extracomment>
   <translation>
    <numerusform>Stecker {pegs} ist nicht {piece}</numerusform>
    <numerusform>die Stecker {pegs} sind nicht {piece}</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>{pieces} are in the code</source>
   <extracomment>For one: {pieces} is in the code</extracomment>
   <translation>
    <numerusform>{pieces} ist im Code</numerusform>
    <numerusform>{pieces} sind im Code</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>the code has {piece} exactly {n} times</source>
   <extracomment>For one: there is exactly one {piece}</extracomment>
   <translation>
    <numerusform>{piece} ist genau {n}-mal im Code</numerusform>
    <numerusform>{piece} ist genau {n}-mal im Code</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>the code has {piece} at least {n} times</source>
   <extracomment>For one: there is at least one {piece}</extracomment>
   <translation>
    <numerusform>{piece} ist mindestens {n}-mal im Code</numerusform>
    <numerusform>{piece} ist mindestens {n}-mal im Code</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>the code has {piece} {n} times at most</source>
   <extracomment>For one: there is one {piece} at most</extracomment>
   <translation>
    <numerusform>{piece} ist höchstens {n}-mal im Code</numerusform>
    <numerusform>{piece} ist höchstens {n}-mal im Code</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>there is no {first} or {last}</source>
   <translation>{first} und {last} sind nicht im Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/facts.py" />
   <source>there is no {piece}</source>
   <translation>{piece} ist nicht im Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Classic</source>
   <translation>Klassisch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Crack four hidden pegs in ten rows.</source>
   <translation>Knacke vier verdeckte Stecker in zehn Reihen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Unique colours</source>
   <translation>Ohne Doppelte</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>No colour appears twice in the code.</source>
   <translation>Keine Farbe kommt im Code zweimal vor.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Easy</source>
   <translation>Leicht</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>No repeats, and two more rows.</source>
   <translation>Keine Doppelten und zwei Reihen mehr.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Medium</source>
   <translation>Mittel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Five pegs and eight colours.</source>
   <translation>Fünf Stecker und acht Farben.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Hard</source>
   <translation>Schwer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Like Medium, but colours may repeat.</source>
   <translation>Wie Mittel, aber mit doppelten Farben.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Family</source>
   <translation>Familie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Big pegs and a spare row.</source>
   <translation>Große Stecker und eine Reihe extra.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Junior</source>
   <translation>Junior</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Three pegs, each with its own mark.</source>
   <translation>Drei Stecker, jeder mit eigener Marke.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Robots: Junior</source>
   <translation>Roboter: Junior</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Find three robots, each with its own mark.</source>
   <translation>Finde drei Roboter, jeder mit eigener Marke.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Robots: Easy</source>
   <translation>Roboter: Leicht</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Find four of five robots.</source>
   <translation>Finde vier von fünf Robotern.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Robots: Medium</source>
   <translation>Roboter: Mittel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Find four of six robots.</source>
   <translation>Finde vier von sechs Robotern.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Robots: Hard</source>
   <translation>Roboter: Schwer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Find five of eight robots.</source>
   <translation>Finde fünf von acht Robotern.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Super</source>
   <translation>Super</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Five pegs, eight colours, twelve rows.</source>
   <translation>Fünf Stecker, acht Farben, zwölf Reihen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Blanks</source>
   <translation>Lücken</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A hole may be left blank, in the code too.</source>
   <translation>Ein Loch darf eine Lücke sein, auch im Code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Strict</source>
   <translation>Streng</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Every guess must fit the rows so far.</source>
   <translation>Jeder Versuch muss zu den bisherigen Reihen passen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Bulls and Cows</source>
   <translation>Bullen und Kühe</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The old pencil game, with digits.</source>
   <translation>Das alte Papierspiel, mit Ziffern.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Your first game</source>
   <translation>Dein erstes Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A guided game of two minutes.</source>
   <translation>Ein geführtes Spiel von zwei Minuten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A coached game</source>
   <translation>Ein Spiel mit Trainer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A whole game, with the coach beside you.</source>
   <translation>Ein ganzes Spiel, mit dem Trainer an deiner Seite.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Lesson</source>
   <translation>Lektion</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>From reading marks to playing well.</source>
   <translation>Vom Lesen der Marken zum guten Spiel.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>My mistakes</source>
   <translation>Meine Fehler</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Try your own worst rows again.</source>
   <translation>Versuche deine schwächsten Reihen noch einmal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>One code fits, and you have one try.</source>
   <translation>Ein Code passt, du hast einen Versuch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Easier puzzles</source>
   <translation>Leichtere Rätsel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>They do not move the ladder.</source>
   <translation>Sie ändern deine Stufe nicht.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzle: Easy</source>
   <translation>Rätsel: Leicht</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Three pegs. One code fits; one try.</source>
   <translation>Drei Stecker. Ein Code passt; ein Versuch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzle: Medium</source>
   <translation>Rätsel: Mittel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Four pegs. One code fits; one try.</source>
   <translation>Vier Stecker. Ein Code passt; ein Versuch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzle: Hard</source>
   <translation>Rätsel: Schwer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Five pegs. One code fits; one try.</source>
   <translation>Fünf Stecker. Ein Code passt; ein Versuch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Custom</source>
   <translation>Nach Maß</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Choose the pegs, colours and rows.</source>
   <translation>Wähle Stecker, Farben und Reihen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Daily code</source>
   <translation>Tagescode</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>One code a day, the same for everyone.</source>
   <translation>Ein Code am Tag, für alle derselbe.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Daily puzzle</source>
   <translation>Tagesrätsel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Easy on Monday, hard on Sunday.</source>
   <translation>Montags leicht, sonntags schwer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Shared game</source>
   <translation>Geteiltes Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Open a game that a friend sent you.</source>
   <translation>Öffne ein Spiel, das dir jemand geschickt hat.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Puzzle</source>
   <translation>Rätsel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>One code fits. You have one try.</source>
   <translation>Ein Code passt. Du hast einen Versuch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Solve</source>
   <translation>Löser</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Enter any rows and their marks, from a boxed game or a riddle.</source>
   <translation>Gib beliebige Reihen mit ihren Marken ein, vom Brettspiel oder aus einem Rätsel.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Your own code</source>
   <translation>Eigener Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Set a code for someone else to crack.</source>
   <translation>Stecke einen Code, den jemand anderes knackt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Match</source>
   <translation>Duell</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Two players take turns, for points.</source>
   <translation>Zwei spielen abwechselnd um Punkte.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Computer guesses</source>
   <translation>Computer rät</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>It tries to crack a code of yours.</source>
   <translation>Er versucht, deinen Code zu knacken.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Computer match</source>
   <translation>Computer-Duell</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Take turns against the computer.</source>
   <translation>Abwechselnd gegen den Computer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Tablet or phone</source>
   <translation>Tablet oder Handy</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Play together, each on their own screen.</source>
   <translation>Zusammen spielen, alle am eigenen Gerät.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>One sets a code, and watches the others.</source>
   <translation>Einer legt einen Code und sieht den anderen zu.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Alone at the table</source>
   <translation>Allein am Tisch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Everyone plays their own games.</source>
   <translation>Alle spielen ihre eigenen Spiele.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Race</source>
   <translation>Wettlauf</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Everyone has the same code. Fewest rows wins.</source>
   <translation>Alle haben denselben Code. Die wenigsten Reihen gewinnen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The Trickster</source>
   <translation>Der Trickser</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>It has no code, yet it never lies.</source>
   <translation>Er hat keinen Code und lügt doch nie.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Crack a code</source>
   <translation>Code knacken</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Today</source>
   <translation>Heute</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Learn</source>
   <translation>Lernen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Children</source>
   <translation>Kinder</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Together</source>
   <translation>Gemeinsam</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>More</source>
   <translation>Mehr</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>row {row}</source>
   <translation>Reihe {row}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>game {game} of {games}</source>
   <translation>Spiel {game} von {games}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Beginner</source>
   <translation>Anfänger</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Steady</source>
   <translation>Solide</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Master</source>
   <translation>Meister</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Computer</source>
   <translation>Computer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>with hints</source>
   <translation>mit Tipps</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>replay</source>
   <translation>Wiederholung</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>a friend's code</source>
   <translation>Code von anderen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>practice</source>
   <translation>Übung</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>at a table</source>
   <translation>am Tisch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>after its day</source>
   <translation>nach seinem Tag</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>blanks</source>
   <translation>mit Lücken</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>strict</source>
   <translation>streng</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>no repeats</source>
   <translation>nichts doppelt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>holes may be blank</source>
   <translation>mit Lücken</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>guesses must fit</source>
   <translation>Versuche müssen passen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Practice</source>
   <translation>Übung</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Replay</source>
   <translation>Wiederholung</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Outside the streak</source>
   <translation>Außerhalb der Serie</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The match in progress will end, and start again from nothing.</source>
   <translation>Das laufende Duell endet und beginnt wieder bei null.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The daily puzzle has one try, and this one will count as a loss.</source>
   <translation>Für das Tagesrätsel gibt es nur einen Versuch, und dieser zählt dann als verloren.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The daily code has one attempt, and this one will count as a loss.</source>
   <translation>Für den Tagescode gibt es nur einen Anlauf, und dieser zählt dann als verloren.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The game in progress will count as a loss.</source>
   <translation>Das laufende Spiel zählt dann als verloren.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The code will be shown, and its maker will score as if every row were used.</source>
   <translation>Der Code wird aufgedeckt, und wer ihn versteckt hat, punktet, als wären alle Reihen verbraucht.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/games.py" />
   <source>A name has at most {n} characters, but this has {found}.</source>
   <extracomment>For one: A name has at most {n} character, but this has {found}.</extracomment>
   <translation>
    <numerusform>Ein Name hat höchstens {n} Zeichen, dieser hat {found}.</numerusform>
    <numerusform>Ein Name hat höchstens {n} Zeichen, dieser hat {found}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>The name is empty. Type one.</source>
   <translation>Der Name ist leer. Gib einen ein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>That name has nothing in it that can be seen.</source>
   <translation>In diesem Namen ist nichts zu sehen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/games.py" />
   <source>Two players have the same name. Change one of them.</source>
   <translation>Zwei Spieler haben denselben Namen. Ändere einen davon.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>Hello! You are {name}.</source>
   <translation>Hallo! Du bist {name}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>That is your number. Ask whoever is at the computer to let you in as {name}.</source>
   <translation>Das ist deine Nummer. Bitte die Person am Computer, dich als {name} hereinzulassen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>Whoever is at the computer said no.</source>
   <translation>Am Computer hat jemand Nein gesagt.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>The table is full: it has room for {n} guests.</source>
   <extracomment>For one: The table is full: it has room for {n} guest.</extracomment>
   <translation>
    <numerusform>Der Tisch ist voll: Er hat Platz für {n} Gast.</numerusform>
    <numerusform>Der Tisch ist voll: Er hat Platz für {n} Gäste.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>The table is not taking new guests. Ask whoever is at the computer.</source>
   <translation>Der Tisch nimmt keine neuen Gäste auf. Frag die Person am Computer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>You</source>
   <translation>Du</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>Nothing is here</source>
   <translation>Hier ist nichts</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_lobby.py" />
   <source>Check the whole link, or scan the QR code again.</source>
   <translation>Prüfe den ganzen Link, oder scanne den QR-Code noch einmal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Play!</source>
   <translation>Los!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Your name, if you like</source>
   <translation>Dein Name, wenn du magst</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Looking for the table…</source>
   <translation>Der Tisch wird gesucht…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>No connection. Your pegs are safe, and we keep trying…</source>
   <translation>Keine Verbindung. Deine Stecker sind sicher, wir versuchen es weiter…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Try again</source>
   <translation>Noch einmal versuchen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Join again</source>
   <translation>Wieder mitspielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Rules</source>
   <translation>Regeln</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>All boards</source>
   <translation>Alle Bretter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Watch {name}</source>
   <translation>{name} zusehen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Another board</source>
   <translation>Ein anderes Brett</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Who are you?</source>
   <translation>Wer bist du?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Someone new</source>
   <translation>Jemand Neues</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Leave the table</source>
   <translation>Tisch verlassen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>in the lead</source>
   <translation>in Führung</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>The row is on its way.</source>
   <translation>Die Reihe ist unterwegs.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Turn the sound off</source>
   <translation>Ton ausschalten</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Turn the sound on</source>
   <translation>Ton einschalten</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Row {row}, peg {peg}: {piece}</source>
   <translation>Reihe {row}, Stecker {peg}: {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Code, peg {peg}: {piece}</source>
   <translation>Code, Stecker {peg}: {piece}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>The table did not understand this page.</source>
   <translation>Der Tisch hat diese Seite nicht verstanden.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>That was too fast for the table.</source>
   <translation>Das war zu schnell für den Tisch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Too many pages are waiting at this table.</source>
   <translation>An diesem Tisch warten zu viele Seiten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Your game is open in another tab.</source>
   <translation>Dein Spiel ist in einem anderen Tab geöffnet.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>You are no longer at this table.</source>
   <translation>Du sitzt nicht mehr an diesem Tisch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>You have left the table.</source>
   <translation>Du hast den Tisch verlassen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>The table has a new link. Scan the QR code again.</source>
   <translation>Der Tisch hat einen neuen Link. Scanne den QR-Code noch einmal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>The table is closed. Thanks for playing!</source>
   <translation>Der Tisch ist geschlossen. Danke fürs Mitspielen!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Leave the table?</source>
   <translation>Den Tisch verlassen?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <source>Find {name}'s code!</source>
   <translation>Finde den Code von {name}!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/guest_page.py" />
   <location filename="../../mastermind_qt/words/play.py" />
   <source>You play in the next round.</source>
   <translation>Du spielst in der nächsten Runde mit.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Remember this</source>
   <translation>Denk daran</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A sound probe</source>
   <translation>Eine gute Probe</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>This cannot be the code</source>
   <translation>Das kann nicht der Code sein</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Build a guess</source>
   <translation>Einen Versuch bauen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A note to check</source>
   <translation>Prüf diese Notiz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Try this</source>
   <translation>Probier das</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A tip</source>
   <translation>Ein Rat</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Proven best</source>
   <translation>Bewiesen optimal</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Strong guess</source>
   <translation>Starker Versuch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your notes</source>
   <translation>Deine Notizen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>{piece} is not in the code.</source>
   <translation>{piece} ist nicht im Code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Make a row that could be the code: first its pegs, then their places.</source>
   <translation>Bau eine Reihe, die der Code sein könnte: erst die Stecker, dann ihre Plätze.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your notes say: {facts}</source>
   <translation>Laut deinen Notizen: {facts}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>The rows rule that out. Here is a code that fits them all:</source>
   <translation>Die Reihen schließen das aus. Dieser Code passt zu allen:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>That is not certain yet. This code fits every row too:</source>
   <translation>Das ist noch nicht sicher. Auch dieser Code passt zu jeder Reihe:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Every peg is known now. This is the code:</source>
   <translation>Jetzt ist jeder Stecker bekannt. Das ist der Code:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>No code fits these rows. Mend the one that is wrong, and ask again.</source>
   <translation>Kein Code passt zu diesen Reihen. Berichtige die falsche und frag noch einmal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Nothing is certain yet.</source>
   <translation>Noch ist nichts sicher.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>All of your notes follow from the rows.</source>
   <translation>Alle deine Notizen folgen aus den Reihen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your notes now hold all that is certain.</source>
   <translation>In deinen Notizen steht jetzt alles, was sicher ist.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Cross it out</source>
   <translation>Durchstreichen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Put it in row {row}</source>
   <translation>In Reihe {row} setzen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A good opening has every peg different.</source>
   <translation>In einer guten Eröffnung sind alle Stecker verschieden.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>A good opening has {n} different pegs, with repeats to fill the row.</source>
   <extracomment>For one: A good opening repeats {n} peg to fill the row.</extracomment>
   <translation>
    <numerusform>Eine gute Eröffnung wiederholt {n} Stecker, bis die Reihe voll ist.</numerusform>
    <numerusform>Eine gute Eröffnung hat {n} verschiedene Stecker; Wiederholungen füllen die Reihe.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>No code with your pegs fits rows {rows} together.</source>
   <extracomment>For one: No code with your pegs fits row {rows}.</extracomment>
   <translation>
    <numerusform>Kein Code mit deinen Steckern passt zu Reihe {rows}.</numerusform>
    <numerusform>Kein Code mit deinen Steckern passt zugleich zu den Reihen {rows}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Suppose your pegs are right.</source>
   <translation>Angenommen, deine Stecker stimmen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>So it cannot win, but it is a good guess: its marks will tell you a lot.</source>
   <translation>Gewinnen kann er also nicht, doch der Versuch ist gut: Seine Marken verraten viel.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>To make it fit, you could change pegs {pegs}.</source>
   <extracomment>For one: To make it fit, you could change peg {pegs}.</extracomment>
   <translation>
    <numerusform>Damit es passt, könntest du Stecker {pegs} ändern.</numerusform>
    <numerusform>Damit es passt, könntest du die Stecker {pegs} ändern.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your pegs {pegs} go against this.</source>
   <extracomment>For one: Your peg {pegs} goes against this.</extracomment>
   <translation>
    <numerusform>Dein Stecker {pegs} widerspricht dem.</numerusform>
    <numerusform>Deine Stecker {pegs} widersprechen dem.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>No code that fits the rows has all of your pegs.</source>
   <translation>Kein Code, der zu den Reihen passt, hat alle deine Stecker.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your row fits every row, so it could be the code.</source>
   <translation>Deine Reihe passt zu allen Reihen und könnte also der Code sein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Now the places. Your row does not fit row {row} yet.</source>
   <translation>Nun die Plätze. Deine Reihe passt noch nicht zu Reihe {row}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Now the places. Row {row} has {n} exact marks. Your row would give it {yours}.</source>
   <extracomment>For one: Now the places. Row {row} has one exact mark. Your row would give it {yours}.</extracomment>
   <translation>
    <numerusform>Nun die Plätze. Reihe {row} hat {n} genaue Marke. Deine Reihe gäbe ihr {yours}.</numerusform>
    <numerusform>Nun die Plätze. Reihe {row} hat {n} genaue Marken. Deine Reihe gäbe ihr {yours}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Row {row} earned no marks, so use none of its pegs.</source>
   <translation>Reihe {row} bekam keine Marke, also nimm keinen ihrer Stecker.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Row {row} earned {n} marks, so use exactly {n} of its pegs.</source>
   <extracomment>For one: Row {row} earned one mark, so use exactly one of its pegs.</extracomment>
   <translation>
    <numerusform>Reihe {row} bekam {n} Marke, also nimm genau einen ihrer Stecker.</numerusform>
    <numerusform>Reihe {row} bekam {n} Marken, also nimm genau {n} ihrer Stecker.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>You are using {yours}.</source>
   <translation>Du hast {yours} davon.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>That leaves too few holes for the rest.</source>
   <translation>Für den Rest bleiben zu wenige Löcher.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Your next peg can be {options}, in any hole. Places come later.</source>
   <translation>Dein nächster Stecker kann {options} sein, in irgendeinem Loch. Die Plätze kommen später.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Change your peg {peg}.</source>
   <translation>Ändere deinen Stecker {peg}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Swap peg {peg} with peg {options}.</source>
   <translation>Tausche Stecker {peg} mit Stecker {options}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>This is the only code left.</source>
   <translation>Nur dieser Code ist noch übrig.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>On the last row, play one of the {n} possible codes.</source>
   <extracomment>For one: On the last row, play the one possible code.</extracomment>
   <translation>
    <numerusform>Spiele in der letzten Reihe einen von {n} möglichen Code.</numerusform>
    <numerusform>Spiele in der letzten Reihe einen der {n} möglichen Codes.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>This cannot be the code: it is a probe.</source>
   <translation>Das kann nicht der Code sein: Es ist eine Probe.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Whatever its marks, you will know the code.</source>
   <translation>Egal, welche Marken kommen: Danach kennst du den Code.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>Whatever its marks, they settle whether {pieces} are in the code.</source>
   <extracomment>For one: Whatever its marks, they settle whether {pieces} is in the code.</extracomment>
   <translation>
    <numerusform>Die Marken klären auf jeden Fall, ob {pieces} im Code ist.</numerusform>
    <numerusform>Die Marken klären auf jeden Fall, ob {pieces} im Code sind.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>It tests {what}, and will leave at most {most} of {n} codes.</source>
   <extracomment>For one: It tests {what}, and will leave at most {most} of {n} code.</extracomment>
   <translation>
    <numerusform>Es prüft {what} und lässt höchstens {most} von {n} Code übrig.</numerusform>
    <numerusform>Es prüft {what} und lässt höchstens {most} von {n} Codes übrig.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/hints.py" />
   <source>where the pegs go</source>
   <translation>die Plätze der Stecker</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>What one row says</source>
   <translation>Was eine Reihe sagt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Some rows settle things by themselves.</source>
   <translation>Manche Reihen klären schon allein etwas.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Only these can earn the marks</source>
   <translation>Nur diese können die Marken bringen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>When a row's other pegs are ruled out, the rest must have earned its marks.</source>
   <translation>Scheiden die anderen Stecker einer Reihe aus, stammen ihre Marken von den übrigen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>The marks are used up</source>
   <translation>Die Marken sind vergeben</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>When what you know explains a row's marks, its other pegs are out.</source>
   <translation>Erklärt dein Wissen alle Marken einer Reihe, scheiden ihre anderen Stecker aus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>What the row lacks</source>
   <translation>Was der Reihe fehlt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>For each mark that a row missed, the code has a peg that the row lacks.</source>
   <translation>Für jede Marke, die einer Reihe entgeht, hat der Code einen Stecker, der ihr fehlt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Comparing two rows</source>
   <translation>Zwei Reihen vergleichen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>What changed explains the marks.</source>
   <translation>Was sich änderte, erklärt die Marken.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Supposing</source>
   <translation>Annehmen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Try an idea until it breaks a row.</source>
   <translation>Verfolge eine Idee, bis sie einer Reihe widerspricht.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Supposing in depth</source>
   <translation>Annehmen und weiterdenken</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Follow an idea for several steps, or try both of two cases.</source>
   <translation>Verfolge eine Idee über mehrere Schritte, oder prüfe beide von zwei Fällen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Level {level}: {technique}</source>
   <translation>Stufe {level}: {technique}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Your level</source>
   <translation>Deine Stufe</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Easier. It does not move the ladder.</source>
   <translation>Leichter. Ändert deine Stufe nicht.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Reached before</source>
   <translation>Schon einmal erreicht</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Not reached yet</source>
   <translation>Noch nicht erreicht</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Level {level} reached!</source>
   <translation>Stufe {level} erreicht!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>New technique: {name}.</source>
   <translation>Neue Technik: {name}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>Solve {n} more for level {level}.</source>
   <extracomment>For one: Solve {n} more for level {level}.</extracomment>
   <translation>
    <numerusform>Löse noch eines für Stufe {level}.</numerusform>
    <numerusform>Löse noch {n} für Stufe {level}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>You are at the top level.</source>
   <translation>Du bist auf der höchsten Stufe.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>An easier puzzle: you stay at level {level}.</source>
   <translation>Ein leichteres Rätsel: Du bleibst auf Stufe {level}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A hint gives no step up, and a miss is a step down.</source>
   <translation>Mit Tipp geht es nicht aufwärts, und ein Fehler führt abwärts.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A step up: you are back at level {level}.</source>
   <translation>Ein Schritt hinauf: Du bist wieder auf Stufe {level}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A step down, to level {level}. Solve one to go back up.</source>
   <translation>Ein Schritt hinab, auf Stufe {level}. Löse eines, und du bist wieder oben.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A step up.</source>
   <translation>Ein Schritt hinauf.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>A step down.</source>
   <translation>Ein Schritt hinab.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/ladder.py" />
   <source>With hints, there is no step up.</source>
   <translation>Mit Tipps geht es nicht hinauf.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Reading marks</source>
   <translation>Marken lesen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Which peg earns which mark.</source>
   <translation>Welcher Stecker welche Marke bringt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The notebook</source>
   <translation>Das Notizbuch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Write down what you know.</source>
   <translation>Schreib auf, was du weißt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A guess that fits</source>
   <translation>Ein Versuch, der passt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The habit that saves the most rows.</source>
   <translation>Die Gewohnheit, die die meisten Reihen spart.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Building a guess</source>
   <translation>Einen Versuch bauen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>First its colours, then their places.</source>
   <translation>Erst die Farben, dann ihre Plätze.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>How to open</source>
   <translation>Gut eröffnen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A first row that tells a lot.</source>
   <translation>Eine erste Reihe, die viel verrät.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Only these can</source>
   <translation>Nur diese können es sein</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Find the pegs that earned the marks.</source>
   <translation>Finde die Stecker, die die Marken brachten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>What you know leaves no mark for the rest.</source>
   <translation>Was du weißt, lässt dem Rest keine Marke.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Counting what is left</source>
   <translation>Zählen, was bleibt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The last colour, and the last place.</source>
   <translation>Die letzte Farbe und der letzte Platz.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Suppose…</source>
   <translation>Angenommen…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Choosing among codes</source>
   <translation>Unter Codes wählen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Not every possible code is as good.</source>
   <translation>Nicht jeder mögliche Code ist gleich gut.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>When to probe</source>
   <translation>Wann eine Probe lohnt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A guess that cannot win may be the best.</source>
   <translation>Ein Versuch, der nicht gewinnen kann, ist manchmal der beste.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>That is done!</source>
   <translation>Geschafft!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Lesson {number} is done!</source>
   <translation>Lektion {number} ist geschafft!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Read the card, then go on.</source>
   <translation>Lies die Karte, und geh dann weiter.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Answer in the notebook.</source>
   <translation>Antworte im Notizbuch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>You can read the marks, and you have cracked a code.</source>
   <translation>Du kannst die Marken lesen und hast einen Code geknackt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Ask what each row tells you, and play only rows that could be the code.</source>
   <translation>Frag dich, was jede Reihe dir sagt, und spiel nur Reihen, die der Code sein könnten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>An exact mark means that a peg is the right colour, in the right place.</source>
   <translation>Eine genaue Marke heißt: Ein Stecker hat die richtige Farbe am richtigen Platz.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A misplaced mark means that the code has a peg’s colour, but in another place.</source>
   <translation>Eine versetzte Marke heißt: Der Code hat die Farbe eines Steckers, aber an einem anderen Platz.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>You win by finding the code in the top row. It is usually covered, but for now you may look.</source>
   <translation>Du gewinnst, wenn du den Code in der obersten Reihe findest. Sonst ist er verdeckt, aber jetzt darfst du ihn sehen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>On the board, marks are sorted. They say how many pegs are right, never which.</source>
   <translation>Auf dem Brett sind die Marken sortiert. Sie sagen, wie viele Stecker stimmen, nie welche.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Now the code is covered. It has just three pegs, of four colours.</source>
   <translation>Jetzt ist der Code verdeckt. Er hat nur drei Stecker, aus vier Farben.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>This is Classic: four pegs, six colours, ten rows. The coach will speak up.</source>
   <translation>Das klassische Spiel: vier Stecker, sechs Farben, zehn Reihen. Der Trainer meldet sich.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A colour earns no more marks than the code has pegs of it.</source>
   <translation>Eine Farbe bekommt nicht mehr Marken, als der Code Stecker von ihr hat.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If two pegs want the same peg of the code, the exact one gets it.</source>
   <translation>Wollen zwei Stecker denselben Stecker des Codes, bekommt ihn der genaue.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The notebook has a line for each peg of the code. One press on a colour rules it out for that peg.</source>
   <translation>Das Notizbuch hat eine Zeile für jeden Stecker des Codes. Ein Druck auf eine Farbe schließt sie dort aus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A second press on a colour makes it certain. A third clears it.</source>
   <translation>Ein zweiter Druck auf eine Farbe macht sie sicher. Ein dritter löscht das.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>“How many” counts a colour in the whole code. One press makes it 0, and a second makes it 1+, for one or more. Then come 1, 2+, 2 and so on.</source>
   <translation>Die letzte Zeile zählt eine Farbe im ganzen Code. Ein Druck macht daraus 0, ein zweiter 1+, für eins oder mehr. Dann folgen 1, 2+, 2 und so weiter.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Where you have a choice, add a colour that is not in your row yet: it tells more.</source>
   <translation>Hast du die Wahl, nimm eine Farbe, die noch nicht in deiner Reihe ist: Das verrät mehr.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If a row cannot be met, go back and change your last choice.</source>
   <translation>Lässt sich eine Reihe nicht erfüllen, geh zurück und ändere deine letzte Wahl.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>The more colours a board has, the more of them to open with.</source>
   <translation>Je mehr Farben ein Brett hat, mit desto mehr davon eröffne.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Pretend that your guess is the code. It fits if each row would get the marks that it did get.</source>
   <translation>Tu so, als wäre dein Versuch der Code. Er passt, wenn jede Reihe die Marken bekäme, die sie hat.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Colours first: from each row, use as many pegs as it has marks.</source>
   <translation>Erst die Farben: Nimm aus jeder Reihe so viele Stecker, wie sie Marken hat.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Then places: match each row, peg for peg, in as many places as it has exact marks.</source>
   <translation>Dann die Plätze: Stimme mit jeder Reihe an so vielen Plätzen überein, wie sie genaue Marken hat.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Open with several colours. On Classic, a pair and two others is best.</source>
   <translation>Eröffne mit mehreren Farben. Im klassischen Spiel sind ein Paar und zwei andere am besten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Ask what marks each of the other codes would give your guess. The more they differ, the more a miss will tell you.</source>
   <translation>Frage dich, welche Marken jeder andere Code deinem Versuch gäbe. Je verschiedener sie sind, desto mehr verrät ein Fehlschlag.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>When the codes left are much alike, trying them one by one is slow. A probe cannot win, but it tests their differences all at once.</source>
   <translation>Ähneln sich die übrigen Codes sehr, dauert es lange, sie einzeln zu versuchen. Eine Probe kann nicht gewinnen, prüft aber alle Unterschiede auf einmal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A row of crosses rules out all of its colours.</source>
   <translation>Eine Reihe mit lauter Kreuzen schließt all ihre Farben aus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>With no exact mark, no peg of the row is in its place.</source>
   <translation>Ohne genaue Marke ist kein Stecker der Reihe an seinem Platz.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>A row of one colour counts that colour: one for each mark. Crosses are not marks.</source>
   <translation>Eine einfarbige Reihe zählt diese Farbe: einmal für jede Marke. Kreuze sind keine Marken.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>With no cross, the code has just the row’s pegs, in some order.</source>
   <translation>Ohne Kreuz hat der Code genau die Stecker der Reihe, in irgendeiner Folge.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Pass over the pegs that cannot be in their place. If just enough are left for the exact marks, they are exact.</source>
   <translation>Übergeh die Stecker, die nicht an ihrem Platz sein können. Bleiben gerade genug für die genauen Marken, sind sie genau.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Pass over the colours that are out. If just enough pegs are left for the marks, they are in the code.</source>
   <translation>Übergeh die ausgeschlossenen Farben. Bleiben gerade genug Stecker für die Marken, sind sie im Code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If colours that you know explain all of a row’s marks, its other colours are out.</source>
   <translation>Erklären bekannte Farben alle Marken einer Reihe, scheiden ihre anderen Farben aus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If pegs that you know explain all of a row’s exact marks, its other pegs are not in their places.</source>
   <translation>Erklären bekannte Stecker alle genauen Marken einer Reihe, sind ihre anderen nicht an ihrem Platz.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If a colour is in the code and has one place left, it goes there.</source>
   <translation>Ist eine Farbe im Code und bleibt ihr nur ein Platz, gehört sie dorthin.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If a peg has one colour left, it is that colour.</source>
   <translation>Bleibt einem Stecker nur eine Farbe, hat er diese.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>Once the colours that you know fill the code, there is no room for any more.</source>
   <translation>Wenn die Farben, die du kennst, den Code füllen, ist für weitere kein Platz.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If two rows differ in few places, any change in their exact marks comes from there.</source>
   <translation>Unterscheiden sich zwei Reihen an wenigen Plätzen, kommt jede Änderung der genauen Marken von dort.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>If two rows have much the same colours, any change in their number of marks comes from the colours that differ.</source>
   <translation>Haben zwei Reihen fast dieselben Farben, kommt jede Änderung der Zahl ihrer Marken von den übrigen Farben.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/lessons.py" />
   <source>When nothing else works, take one thing as true and follow it. If it breaks a row, its opposite is certain.</source>
   <translation>Wenn sonst nichts hilft, nimm etwas als wahr an und denke weiter. Widerspricht es einer Reihe, ist sein Gegenteil sicher.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>Peg {peg} pinned</source>
   <translation>Stecker {peg} angeheftet</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>Peg {peg} unpinned</source>
   <translation>Stecker {peg} gelöst</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>{piece} crossed out</source>
   <translation>{piece} durchgestrichen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>{piece} no longer crossed out</source>
   <translation>{piece} nicht mehr durchgestrichen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>Row {row} is removed.</source>
   <translation>Reihe {row} ist entfernt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/narration.py" />
   <source>{pegs}. The row is full.</source>
   <translation>{pegs}. Die Reihe ist voll.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>Peg {peg}, {piece}: possible</source>
   <translation>Stecker {peg}, {piece}: möglich</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>Peg {peg}, {piece}: ruled out</source>
   <translation>Stecker {peg}, {piece}: ausgeschlossen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>Peg {peg}, {piece}: certain</source>
   <translation>Stecker {peg}, {piece}: sicher</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>How many {piece}: {count}</source>
   <translation>Wie oft {piece}: {count}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>How many {piece}: {least} to {most}</source>
   <translation>Wie oft {piece}: {least} bis {most}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/notebook.py" />
   <source>How many {piece}: not known</source>
   <translation>Wie oft {piece}: unbekannt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>blank</source>
   <translation>Lücke</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>{n} pegs</source>
   <extracomment>For one: {n} peg</extracomment>
   <translation>
    <numerusform>{n} Stecker</numerusform>
    <numerusform>{n} Stecker</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>red</source>
   <translation>Rot</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>yellow</source>
   <translation>Gelb</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>green</source>
   <translation>Grün</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>blue</source>
   <translation>Blau</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>orange</source>
   <translation>Orange</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>purple</source>
   <translation>Lila</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>pink</source>
   <translation>Rosa</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>cyan</source>
   <translation>Türkis</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>brown</source>
   <translation>Braun</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>grey</source>
   <translation>Grau</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>black</source>
   <translation>Schwarz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>white</source>
   <translation>Weiß</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>{n} colours</source>
   <extracomment>For one: {n} colour</extracomment>
   <translation>
    <numerusform>{n} Farbe</numerusform>
    <numerusform>{n} Farben</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Pick a colour, then a hole.</source>
   <translation>Wähle eine Farbe, dann ein Loch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Right colour, right place</source>
   <translation>Richtige Farbe, richtiger Platz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Right colour, wrong place</source>
   <translation>Richtige Farbe, falscher Platz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>colours may repeat</source>
   <translation>mit Wiederholung</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>no colour twice in the code</source>
   <translation>keine Farbe doppelt im Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Use each colour only once.</source>
   <translation>Nimm jede Farbe nur einmal.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>{n} digits</source>
   <extracomment>For one: {n} digit</extracomment>
   <translation>
    <numerusform>{n} Ziffer</numerusform>
    <numerusform>{n} Ziffern</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Pick a digit, then a hole, or just type.</source>
   <translation>Wähle eine Ziffer, dann ein Loch, oder tippe einfach.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Bull: right digit, right place</source>
   <translation>Bulle: richtige Ziffer, richtiger Platz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Cow: right digit, wrong place</source>
   <translation>Kuh: richtige Ziffer, falscher Platz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>digits may repeat</source>
   <translation>mit Wiederholung</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>no digit twice in the code</source>
   <translation>keine Ziffer doppelt im Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Use each digit only once.</source>
   <translation>Nimm jede Ziffer nur einmal.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>{n} robots</source>
   <extracomment>For one: {n} robot</extracomment>
   <translation>
    <numerusform>{n} Roboter</numerusform>
    <numerusform>{n} Roboter</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>{n} in hiding</source>
   <extracomment>For one: {n} in hiding</extracomment>
   <translation>
    <numerusform>{n} versteckt</numerusform>
    <numerusform>{n} versteckt</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Drag a robot into the row.</source>
   <translation>Zieh einen Roboter in die Reihe.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Right robot, right place</source>
   <translation>Richtiger Roboter, richtiger Platz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Right robot, wrong place</source>
   <translation>Richtiger Roboter, falscher Platz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>robots may repeat</source>
   <translation>mit Wiederholung</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>no robot twice in the code</source>
   <translation>kein Roboter doppelt im Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/pieces.py" />
   <source>Use each robot only once.</source>
   <translation>Nimm jeden Roboter nur einmal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>right here</source>
   <translation>genau hier</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>move me</source>
   <translation>versetz mich</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>not in it</source>
   <translation>nicht dabei</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>exact</source>
   <translation>genau</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>misplaced</source>
   <translation>versetzt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>wrong</source>
   <translation>falsch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Exact marks</source>
   <translation>Genaue Marken</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Misplaced marks</source>
   <translation>Versetzte Marken</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>{n} exact</source>
   <extracomment>For one: {n} exact</extracomment>
   <translation>
    <numerusform>{n} genau</numerusform>
    <numerusform>{n} genau</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>{n} misplaced</source>
   <extracomment>For one: {n} misplaced</extracomment>
   <translation>
    <numerusform>{n} versetzt</numerusform>
    <numerusform>{n} versetzt</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{n} wrong</source>
   <extracomment>For one: {n} wrong</extracomment>
   <translation>
    <numerusform>{n} falsch</numerusform>
    <numerusform>{n} falsch</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>one too many</source>
   <translation>einer zu viel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Code: hidden</source>
   <translation>Code: verdeckt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Code: {code}</source>
   <translation>Code: {code}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Show the code</source>
   <translation>Code zeigen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Use this code</source>
   <translation>Diesen Code nehmen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Check row {row}</source>
   <translation>Reihe {row} prüfen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Think of a code. Mark this guess against it, then press Done.</source>
   <translation>Denk dir einen Code aus. Markiere diesen Versuch und drücke auf Fertig.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Mark row {row}, then press Done.</source>
   <translation>Markiere Reihe {row} und drücke dann auf Fertig.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Making a puzzle…</source>
   <translation>Ein Rätsel entsteht …</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Each press fills the next hole.</source>
   <translation>Jeder Druck füllt das nächste Loch.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Fill {n} more holes first.</source>
   <extracomment>For one: Fill {n} more hole first.</extracomment>
   <translation>
    <numerusform>Fülle erst noch {n} Loch.</numerusform>
    <numerusform>Fülle erst noch {n} Löcher.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>This is the same as row {row}.</source>
   <translation>Das ist dasselbe wie Reihe {row}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <source>For this code, rows {rows} were marked wrongly.</source>
   <extracomment>For one: For this code, row {rows} was marked wrongly.</extracomment>
   <translation>
    <numerusform>Für diesen Code war Reihe {rows} falsch markiert.</numerusform>
    <numerusform>Für diesen Code waren die Reihen {rows} falsch markiert.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Give both of its counts first. For none, press − or type 0.</source>
   <translation>Gib zuerst beide Zahlen an. Für keine drücke − oder tippe 0.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>A position has at most {most} rows.</source>
   <translation>Eine Stellung hat höchstens {most} Reihen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>No peg on this board has the key {key}.</source>
   <translation>Kein Stecker auf diesem Brett hat die Taste {key}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>That is more marks than the row has pegs.</source>
   <translation>Das sind mehr Marken, als die Reihe Stecker hat.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>No code gives these marks: a lone misplaced peg has nowhere else to go.</source>
   <translation>Kein Code ergibt diese Marken: Ein einzelner versetzter Stecker hätte keinen anderen Platz.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>The marks of rows {rows} cannot both be right.</source>
   <translation>Die Marken der Reihen {rows} können nicht beide stimmen.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/play.py" />
   <source>The marks of rows {rows} cannot all be right.</source>
   <extracomment>For one: No code fits the marks of row {rows}.</extracomment>
   <translation>
    <numerusform>Kein Code passt zu den Marken von Reihe {rows}.</numerusform>
    <numerusform>Die Marken der Reihen {rows} können nicht alle stimmen.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>This cannot be the code: it contradicts row {row}.</source>
   <translation>Das kann nicht der Code sein: Es widerspricht Reihe {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Change row {row}, then press the tick.</source>
   <translation>Ändere Reihe {row} und drücke dann den Haken.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Enter row {row}, or press a row to change it.</source>
   <translation>Gib Reihe {row} ein, oder drücke eine Reihe, um sie zu ändern.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Enter a guess, then its marks.</source>
   <translation>Gib einen Versuch ein, dann seine Marken.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Now its marks: how many are exact, and how many misplaced?</source>
   <translation>Nun die Marken: Wie viele sind genau, wie viele versetzt?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Press the tick to add row {row}.</source>
   <translation>Drücke den Haken, um Reihe {row} hinzuzufügen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Put your code in the top row, then press the tick.</source>
   <translation>Gib deinen Code in der obersten Reihe ein und drücke den Haken.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Set your code in the top row, then press the tick.</source>
   <translation>Stecke deinen Code in die oberste Reihe und drücke den Haken.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{maker}, set a code while {breaker} looks away. The tick covers it.</source>
   <translation>{maker}, stecke einen Code, während {breaker} wegschaut. Der Haken verdeckt ihn.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Set a code in the top row while the other player looks away. The tick covers it.</source>
   <translation>Stecke oben einen Code, während die andere Person wegschaut. Der Haken verdeckt ihn.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{name} is setting a code…</source>
   <translation>{name} legt einen Code…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{name} is on row {row}.</source>
   <translation>{name} ist in Reihe {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Your code is set. Waiting for someone to crack it…</source>
   <translation>Dein Code steht. Jetzt muss ihn jemand knacken…</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Press the tick to check row {row}.</source>
   <translation>Drücke den Haken, um Reihe {row} zu prüfen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>One away!</source>
   <translation>Nur noch einer!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Fill row {row}.</source>
   <translation>Fülle Reihe {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>{name}, crack the code!</source>
   <translation>{name}, knacke den Code!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/play.py" />
   <source>Corner the Trickster!</source>
   <translation>Stelle den Trickser!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>Visitor</source>
   <translation>Besuch</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>A visitor's finished games are kept only until the next visit.</source>
   <translation>Die beendeten Spiele eines Besuchs bleiben nur bis zum nächsten Besuch.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/players.py" />
   <source>There is room for {n} players. Remove one first.</source>
   <extracomment>For one: There is room for {n} player. Remove one first.</extracomment>
   <translation>
    <numerusform>Es ist Platz für {n} Spieler. Entferne zuerst einen.</numerusform>
    <numerusform>Es ist Platz für {n} Spieler. Entferne zuerst einen.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>not solved</source>
   <translation>nicht gelöst</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>not cracked</source>
   <translation>nicht geknackt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>solved</source>
   <translation>gelöst</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/players.py" />
   <source>Matches won: {one} {ours}, {other} {theirs}.</source>
   <translation>Gewonnene Duelle: {one} {ours}, {other} {theirs}.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/players.py" />
   <source>{n} were ties.</source>
   <extracomment>For one: {n} was a tie.</extracomment>
   <translation>
    <numerusform>{n} war unentschieden.</numerusform>
    <numerusform>{n} waren unentschieden.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/players.py" />
   <source>{name} has cracked {cracked} of {n} codes set by {rival}.</source>
   <extracomment>For one: {name} has cracked {cracked} of {n} code set by {rival}.</extracomment>
   <translation>
    <numerusform>{name} hat {cracked} von {n} Code von {rival} geknackt.</numerusform>
    <numerusform>{name} hat {cracked} von {n} Codes von {rival} geknackt.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>The hidden code has {n} pegs, each a number from {first} to {last}.</source>
   <extracomment>For one: The hidden code has {n} peg, a number from {first} to {last}.</extracomment>
   <translation>
    <numerusform>Der geheime Code hat {n} Stecker, eine Zahl von {first} bis {last}.</numerusform>
    <numerusform>Der geheime Code hat {n} Stecker, jeder mit einer Zahl von {first} bis {last}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>No number is in it twice.</source>
   <translation>Keine Zahl kommt darin doppelt vor.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Numbers may repeat.</source>
   <translation>Zahlen dürfen sich wiederholen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>A guess may not repeat a number either.</source>
   <translation>Auch ein Versuch darf keine doppelt haben.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>A peg may also be a dash, which counts as one more number.</source>
   <translation>Auch ein Strich ist erlaubt und zählt als weitere Zahl.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Each row is a guess, with the marks that it earned.</source>
   <translation>Jede Reihe ist ein Versuch mit seinen Marken.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Work out the one code that fits every row.</source>
   <translation>Finde den einen Code, der zu allen Reihen passt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>One player writes a code and folds it back. The other guesses a row at a time, and the first draws its marks in the squares.</source>
   <translation>Eine Person schreibt einen Code auf und faltet ihn nach hinten. Die andere rät Reihe für Reihe, und die erste zeichnet die Marken in die Kästchen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Right number, right place</source>
   <translation>Richtige Zahl, richtiger Platz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Right number, wrong place</source>
   <translation>Richtige Zahl, falscher Platz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>No match</source>
   <translation>Kein Treffer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>The marks are in the order of the pegs.</source>
   <translation>Die Marken stehen in der Reihenfolge der Stecker.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The marks are sorted: they do not say which peg is which.</source>
   <translation>Die Marken sind sortiert: Sie verraten nicht, welcher Stecker gemeint ist.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/printing.py" />
   <source>Each peg of the code counts only once.</source>
   <translation>Jeder Stecker des Codes zählt nur einmal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>You won</source>
   <translation>Du hast gewonnen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>You lost</source>
   <translation>Du hast verloren</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} wins the match!</source>
   <translation>{name} gewinnt das Duell!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} cracked it!</source>
   <translation>{name} hat ihn geknackt!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The code held!</source>
   <translation>Der Code hat gehalten!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Your code is cracked.</source>
   <translation>Dein Code ist geknackt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Your code held!</source>
   <translation>Dein Code hat gehalten!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>You did it!</source>
   <translation>Geschafft!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Good try!</source>
   <translation>Gut versucht!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>You cracked it!</source>
   <translation>Geknackt!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Not this time</source>
   <translation>Diesmal nicht</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The computer needed {n} rows.</source>
   <extracomment>For one: The computer needed {n} row.</extracomment>
   <translation>
    <numerusform>Der Computer brauchte {n} Reihe.</numerusform>
    <numerusform>Der Computer brauchte {n} Reihen.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} cracked the last code in {n} rows.</source>
   <extracomment>For one: {name} cracked the last code in {n} row.</extracomment>
   <translation>
    <numerusform>{name} hat den letzten Code in {n} Reihe geknackt.</numerusform>
    <numerusform>{name} hat den letzten Code in {n} Reihen geknackt.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>That was the only code that fits.</source>
   <translation>Das war der einzige passende Code.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>It took {n} rows.</source>
   <extracomment>For one: It took {n} row.</extracomment>
   <translation>
    <numerusform>Es hat {n} Reihe gebraucht.</numerusform>
    <numerusform>Es hat {n} Reihen gebraucht.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>It took {n} rows, with hints.</source>
   <extracomment>For one: It took {n} row, with hints.</extracomment>
   <translation>
    <numerusform>Es brauchte {n} Reihe, mit Tipps.</numerusform>
    <numerusform>Es brauchte {n} Reihen, mit Tipps.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>It took {n} rows, without hints.</source>
   <extracomment>For one: It took {n} row, without hints.</extracomment>
   <translation>
    <numerusform>Es brauchte {n} Reihe, ohne Tipps.</numerusform>
    <numerusform>Es brauchte {n} Reihen, ohne Tipps.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The computer ran out of rows.</source>
   <translation>Dem Computer sind die Reihen ausgegangen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>This was the code:</source>
   <translation>Das war der Code:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>This code fits every row:</source>
   <translation>Dieser Code passt zu allen Reihen:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Your answer in row {last} contradicts row {row}.</source>
   <translation>Deine Antwort in Reihe {last} widerspricht Reihe {row}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The code was {code}.</source>
   <translation>Der Code war {code}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Given up</source>
   <translation>Aufgegeben</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The computer needed {n} rows</source>
   <extracomment>For one: The computer needed {n} row</extracomment>
   <translation>
    <numerusform>Der Computer brauchte {n} Reihe</numerusform>
    <numerusform>Der Computer brauchte {n} Reihen</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Your code held</source>
   <translation>Dein Code hat gehalten</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Now swap! We count the points once you have both had a turn.</source>
   <translation>Jetzt wird getauscht! Die Punkte zählen wir, wenn ihr beide dran wart.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The match is a tie, {n} points each.</source>
   <extracomment>For one: The match is a tie, {n} point each.</extracomment>
   <translation>
    <numerusform>Das Duell endet unentschieden, {n} zu {n}.</numerusform>
    <numerusform>Das Duell endet unentschieden, {n} zu {n}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/results.py" />
   <source>The score is level, {n} points each.</source>
   <extracomment>For one: The score is level, {n} point each.</extracomment>
   <translation>
    <numerusform>Gleichstand, {n} zu {n}.</numerusform>
    <numerusform>Gleichstand, {n} zu {n}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} wins the match, {high} to {low}!</source>
   <translation>{name} gewinnt das Duell mit {high} zu {low}!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>{name} leads, {high} to {low}.</source>
   <translation>{name} führt mit {high} zu {low}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>There is a new code tomorrow.</source>
   <translation>Morgen gibt es einen neuen Code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/results.py" />
   <source>Tomorrow's puzzle is level {level}.</source>
   <translation>Das Rätsel von morgen hat Stufe {level}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>You can still finish this game.</source>
   <translation>Du kannst dieses Spiel noch beenden.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The table has gone on to another round.</source>
   <translation>Am Tisch läuft schon eine andere Runde.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Keep moving: the others wait only two minutes for a peg.</source>
   <translation>Bleib dran: Die anderen warten nur zwei Minuten auf einen Stecker.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This board is covered.</source>
   <translation>Dieses Spielbrett ist abgedeckt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This board would give the code away. It shows once the round is decided.</source>
   <translation>Dieses Spielbrett würde den Code verraten. Es ist zu sehen, sobald die Runde entschieden ist.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>You cracked it in {n} rows!</source>
   <extracomment>For one: You cracked it in {n} row!</extracomment>
   <translation>
    <numerusform>Du hast ihn in {n} Reihe geknackt!</numerusform>
    <numerusform>Du hast ihn in {n} Reihen geknackt!</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Your game is over.</source>
   <translation>Dein Spiel ist zu Ende.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The board is covered while others are playing for this code.</source>
   <translation>Das Brett ist verdeckt, solange andere um diesen Code spielen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The code that is being set is covered, so that nobody here sees it.</source>
   <translation>Der Code, der gerade gesteckt wird, ist abgedeckt, damit ihn hier niemand sieht.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The daily code is covered, for anyone who has yet to play it.</source>
   <translation>Der Tagescode ist abgedeckt, falls ihn jemand noch spielen will.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This board was last used on a tablet or phone. It is covered here, so that it gives nothing away.</source>
   <translation>Dieses Spielbrett wurde zuletzt auf einem Tablet oder Handy benutzt. Hier ist es abgedeckt, damit es nichts verrät.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Set a new code here</source>
   <translation>Hier neuen Code stecken</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Show it here</source>
   <translation>Hier zeigen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Play here</source>
   <translation>Hier spielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{name} has not set a code yet.</source>
   <translation>{name} hat noch keinen Code gesteckt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{name} is still at the last round.</source>
   <translation>{name} ist noch bei der letzten Runde.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{name} is not playing just now.</source>
   <translation>{name} spielt gerade nicht mit.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Waiting for {names}…</source>
   <translation>Warten auf {names} …</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The next round is waiting for you.</source>
   <translation>Die nächste Runde wartet auf dich.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Nobody cracked the code in time.</source>
   <translation>Niemand hat den Code rechtzeitig geknackt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Nobody cracked the code.</source>
   <translation>Niemand hat den Code geknackt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Cracked by {names}.</source>
   <translation>Geknackt von {names}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{names} win the race together!</source>
   <translation>{names} gewinnen den Wettlauf gemeinsam!</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>{name} wins the race!</source>
   <translation>{name} gewinnt den Wettlauf!</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The best was {n} rows, by {names}.</source>
   <extracomment>For one: The best was {n} row, by {names}.</extracomment>
   <translation>
    <numerusform>Das beste Ergebnis: {n} Reihe, von {names}.</numerusform>
    <numerusform>Das beste Ergebnis: {n} Reihen, von {names}.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Level on rows, and {name} was {seconds} s quicker.</source>
   <translation>Gleich viele Reihen, und {name} war {seconds} s schneller.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>did not crack it</source>
   <translation>nicht geknackt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <location filename="../../mastermind_qt/words/table.py" />
   <source>made the code</source>
   <translation>hat den Code gelegt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>cracked it afterwards</source>
   <translation>hat ihn danach geknackt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>had not finished</source>
   <translation>war noch nicht fertig</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Wins: {counts}.</source>
   <translation>Siege: {counts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Join in</source>
   <translation>Mitspielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Play without {name}</source>
   <translation>Ohne {name} spielen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>My turn to play</source>
   <translation>Jetzt spiele ich</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Next race</source>
   <translation>Nächster Wettlauf</translation>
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
    <numerusform>Du verlierst die {n} Reihe, die du gespielt hast.</numerusform>
    <numerusform>Du verlierst die {n} Reihen, die du gespielt hast.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This ends the games of {names}.</source>
   <translation>Das beendet die Spiele von {names}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>This ends the game of {names}.</source>
   <translation>Das beendet das Spiel von {names}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The round will be decided without waiting for {names}.</source>
   <translation>Die Runde wird entschieden, ohne auf {names} zu warten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>You leave the match at {score}. {name} can still finish it.</source>
   <translation>Du verlässt das Duell beim Stand von {score}. {name} kann es noch zu Ende spielen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>The match will end unfinished, at {score}.</source>
   <translation>Das Duell wird beim Stand von {score} abgebrochen.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rounds.py" />
   <source>Your {n} wins will leave the tally.</source>
   <extracomment>For one: Your {n} win will leave the tally.</extracomment>
   <translation>
    <numerusform>Dein Sieg zählt dann nicht mehr.</numerusform>
    <numerusform>Deine {n} Siege zählen dann nicht mehr.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The computer has {n} rows to crack your code.</source>
   <extracomment>For one: The computer has {n} row to crack your code.</extracomment>
   <translation>
    <numerusform>Der Computer hat {n} Reihe, um deinen Code zu knacken.</numerusform>
    <numerusform>Der Computer hat {n} Reihen, um deinen Code zu knacken.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Set a code that is hard to crack.</source>
   <translation>Stecke einen Code, der schwer zu knacken ist.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Corner the Trickster in {n} rows.</source>
   <extracomment>For one: Corner the Trickster in {n} row.</extracomment>
   <translation>
    <numerusform>Stelle den Trickser in {n} Reihe.</numerusform>
    <numerusform>Stelle den Trickser in {n} Reihen.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Find the hidden code in {n} rows.</source>
   <extracomment>For one: Find the hidden code in {n} row.</extracomment>
   <translation>
    <numerusform>Finde den geheimen Code in {n} Reihe.</numerusform>
    <numerusform>Finde den geheimen Code in {n} Reihen.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The code may have blanks. A blank is placed, and marked, like one more colour.</source>
   <translation>Der Code darf Lücken haben. Eine Lücke wird gesetzt und bewertet wie eine weitere Farbe.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Each guess must fit every row so far. One that does not is refused, at no cost.</source>
   <translation>Jeder Versuch muss zu allen bisherigen Reihen passen. Sonst wird er abgelehnt, ohne etwas zu kosten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The Trickster has no code. It gives whichever true answer leaves the most codes, until you corner it.</source>
   <translation>Der Trickser hat keinen Code. Er gibt die wahre Antwort, die am meisten Codes übrig lässt, bis du ihn in die Enge treibst.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The codemaker scores a point for each row used, and one more if the code is never cracked. Giving up uses every row.</source>
   <translation>Wer den Code versteckt, bekommt einen Punkt je Reihe und einen weiteren, wenn der Code nicht geknackt wird. Aufgeben verbraucht alle Reihen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Fill the row and press the tick. Each peg earns a mark, or else a cross:</source>
   <translation>Fülle die Reihe und drücke den Haken. Jeder Stecker bekommt eine Marke oder sonst ein Kreuz:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Fill the row, give its two counts, and press the tick. The marks mean:</source>
   <translation>Fülle die Reihe, gib ihre zwei Zahlen an und drücke den Haken. Die Marken bedeuten:</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>No match, so no mark</source>
   <translation>Kein Treffer, also keine Marke</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>Each mark belongs to the peg that it sits on. A faded peg is one too many.</source>
   <translation>Jede Marke gehört zu dem Stecker, auf dem sie sitzt. Ein blasser Stecker ist einer zu viel.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>{piece} is in its place.</source>
   <translation>{piece} steht am richtigen Platz.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>{piece} belongs elsewhere.</source>
   <translation>{piece} gehört woandershin.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/rules.py" />
   <source>The extra {piece} earns nothing: each peg of the code counts only once.</source>
   <translation>Einmal {piece} ist zu viel und bringt nichts: Jeder Stecker des Codes zählt nur einmal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>Can you crack my Mastermind code?</source>
   <translation>Knackst du meinen Mastermind-Code?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>Can you solve this Mastermind puzzle?</source>
   <translation>Löst du dieses Mastermind-Rätsel?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>To play it in mastermind-qt, choose Games, then Shared game, and paste this message.</source>
   <translation>Wähle in mastermind-qt „Spiele“, dann „Geteiltes Spiel“, und füge diese Nachricht ein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>Game ID: {id}</source>
   <translation>Spiel-ID: {id}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>After each guess come two counts: how many of its digits are right and in the right place, and how many more are right but in the wrong place. Just one code fits.</source>
   <translation>Nach jedem Versuch stehen zwei Zahlen: wie viele seiner Ziffern richtig und am richtigen Platz sind, und wie viele weitere richtig, aber am falschen Platz. Nur ein Code passt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>On paper: the code is {pegs} digits from {least} to {most}.</source>
   <translation>Auf Papier: Der Code hat {pegs} Ziffern von {least} bis {most}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>A blank, written {key}, counts as one more digit.</source>
   <translation>Eine Lücke, geschrieben {key}, zählt als weitere Ziffer.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>None is in it twice.</source>
   <translation>Keine kommt doppelt vor.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/sharing.py" />
   <source>They may repeat.</source>
   <translation>Sie dürfen sich wiederholen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Accuracy {share}%</source>
   <translation>Genauigkeit {share} %</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Accuracy {share}% (estimate)</source>
   <translation>Genauigkeit {share} % (geschätzt)</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Your opening cost the most. Another mix of pegs would tell you more.</source>
   <translation>Deine Eröffnung kostete am meisten. Eine andere Mischung verrät mehr.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Row {row} cost the most: an earlier row had ruled it out.</source>
   <translation>Reihe {row} kostete am meisten: Eine frühere Reihe schloss sie aus.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Row {row} cost the most: a probe would have told you more.</source>
   <translation>Reihe {row} kostete am meisten: Eine Probe hätte mehr verraten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Row {row} cost the most: another possible code would have told you more.</source>
   <translation>Reihe {row} kostete am meisten: Ein anderer möglicher Code hätte mehr verraten.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Every row was close to the best.</source>
   <translation>Jede Reihe war fast optimal.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Every row was the best, whatever the luck.</source>
   <translation>Jede Reihe war optimal, Glück hin oder her.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>An opening that tells too little</source>
   <translation>Eine Eröffnung, die zu wenig verrät</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>A guess that an earlier row rules out</source>
   <translation>Ein Versuch, den eine frühere Reihe ausschließt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>A possible code where a probe was better</source>
   <translation>Ein möglicher Code, wo eine Probe besser war</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>A possible code that tells too little</source>
   <translation>Ein möglicher Code, der zu wenig verrät</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>{rows} rows</source>
   <translation>{rows} Reihen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>about {rows} rows</source>
   <translation>etwa {rows} Reihen</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>What your last {n} games are worth without luck, give or take {margin}. Fewer rows are better.</source>
   <extracomment>For one: What your last game is worth without luck, give or take {margin}. Fewer rows are better.</extracomment>
   <translation>
    <numerusform>Was dein letztes Spiel ohne Glück wert ist, plus oder minus {margin}. Weniger Reihen sind besser.</numerusform>
    <numerusform>Was deine letzten {n} Spiele ohne Glück wert sind, plus oder minus {margin}. Weniger Reihen sind besser.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>On this board, best play is an estimate.</source>
   <translation>Auf diesem Brett ist das beste Spiel geschätzt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Perfect play</source>
   <translation>Perfektes Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Best play known</source>
   <translation>Bestes bekanntes Spiel</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Every guess fits</source>
   <translation>Jeder Versuch passt</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>It takes {n} more games to tell whether you are improving.</source>
   <extracomment>For one: It takes {n} more game to tell whether you are improving.</extracomment>
   <translation>
    <numerusform>Nach einem weiteren Spiel zeigt sich, ob du besser wirst.</numerusform>
    <numerusform>Nach {n} weiteren Spielen zeigt sich, ob du besser wirst.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are holding steady: your latest games are about as good as those before.</source>
   <translation>Du hältst dein Niveau: Deine letzten Spiele sind etwa so gut wie die davor.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving, most of all in how you open.</source>
   <translation>Du wirst besser, vor allem bei der Eröffnung.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground, most of all in how you open.</source>
   <translation>Du hast etwas nachgelassen, vor allem bei der Eröffnung.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving, most of all at making each guess fit the rows.</source>
   <translation>Du wirst besser, vor allem bei Versuchen, die zu allen Reihen passen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground, most of all at making each guess fit the rows.</source>
   <translation>Du hast etwas nachgelassen, vor allem bei Versuchen, die zu allen Reihen passen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving, most of all at knowing when to probe.</source>
   <translation>Du wirst besser, vor allem darin, wann sich eine Probe lohnt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground, most of all at knowing when to probe.</source>
   <translation>Du hast etwas nachgelassen, vor allem darin, wann sich eine Probe lohnt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving, most of all at choosing among the possible codes.</source>
   <translation>Du wirst besser, vor allem bei der Wahl unter den möglichen Codes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground, most of all at choosing among the possible codes.</source>
   <translation>Du hast etwas nachgelassen, vor allem bei der Wahl unter den möglichen Codes.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving: you win more often.</source>
   <translation>Du wirst besser: Du gewinnst öfter.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground: you win less often.</source>
   <translation>Du hast etwas nachgelassen: Du gewinnst seltener.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving: you need fewer rows.</source>
   <translation>Du wirst besser: Du brauchst weniger Reihen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground: you need more rows.</source>
   <translation>Du hast etwas nachgelassen: Du brauchst mehr Reihen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You are improving: you solve harder puzzles.</source>
   <translation>Du wirst besser: Du löst schwerere Rätsel.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>You have lost ground: you are lower on the ladder.</source>
   <translation>Du hast etwas nachgelassen: Du stehst auf einer tieferen Stufe.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/skill.py" />
   <source>Too few games to tell yet. It takes {n} more, each played to the end without hints.</source>
   <extracomment>For one: Too few games to tell yet. It takes {n} more, played to the end without hints.</extracomment>
   <translation>
    <numerusform>Noch zu wenige Spiele. Es fehlt noch {n}, ohne Tipps zu Ende gespielt.</numerusform>
    <numerusform>Noch zu wenige Spiele. Es fehlen noch {n}, ohne Tipps zu Ende gespielt.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>{n} codes fit</source>
   <extracomment>For one: {n} code fits</extracomment>
   <translation>
    <numerusform>{n} Code passt</numerusform>
    <numerusform>{n} Codes passen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>At least {n} rows are wrong.</source>
   <extracomment>For one: At least {n} row is wrong.</extracomment>
   <translation>
    <numerusform>Mindestens {n} Reihe ist falsch.</numerusform>
    <numerusform>Mindestens {n} Reihen sind falsch.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>One of rows {rows} is wrong.</source>
   <translation>Eine der Reihen {rows} ist falsch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>Check row {row}: the others agree with each other.</source>
   <translation>Prüfe Reihe {row}: Die anderen passen zueinander.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>{n} rows were read.</source>
   <extracomment>For one: {n} row was read.</extracomment>
   <translation>
    <numerusform>{n} Reihe wurde gelesen.</numerusform>
    <numerusform>{n} Reihen wurden gelesen.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>Lines {lines} were taken for a title.</source>
   <extracomment>For one: Line {lines} was taken for a title.</extracomment>
   <translation>
    <numerusform>Zeile {lines} galt als Titel.</numerusform>
    <numerusform>Die Zeilen {lines} galten als Titel.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>The text is over {most} characters long.</source>
   <translation>Der Text ist länger als {most} Zeichen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>This is not a row. Write a guess in digits, then its exact and its misplaced marks: {example}</source>
   <translation>Das ist keine Reihe. Schreibe einen Versuch in Ziffern, dann seine genauen und seine versetzten Marken: {example}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>This could mean two things. Write it like this: {example}</source>
   <translation>Das ist mehrdeutig. Schreibe es so: {example}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>The exact marks must come before the misplaced ones.</source>
   <translation>Die genauen Marken müssen vor den versetzten stehen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>The pegs of this row come to {found}, but the board has {pegs}.</source>
   <translation>Die Zahl der Stecker ist hier {found}, aber das Brett hat {pegs}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>A row has from {least} to {most} pegs.</source>
   <translation>Eine Reihe hat {least} bis {most} Stecker.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>This board has no peg {peg}. Change the board, and paste again.</source>
   <translation>Auf diesem Brett gibt es keine {peg}. Ändere das Brett und füge noch einmal ein.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>On this board a guess cannot repeat a peg.</source>
   <translation>Auf diesem Brett darf ein Versuch nichts doppelt haben.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>No code gives {exact} exact and {misplaced} misplaced.</source>
   <translation>Kein Code ergibt {exact} genau und {misplaced} versetzt.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>No game can be played on the board that these rows need.</source>
   <translation>Auf dem Brett, das diese Reihen brauchen, lässt sich nicht spielen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/solve.py" />
   <source>Line {line}: {cause}</source>
   <translation>Zeile {line}: {cause}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>Then {facts}.</source>
   <translation>Dann gilt: {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>So {facts}.</source>
   <translation>Also: {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>Either way, {facts}.</source>
   <translation>So oder so: {facts}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>Look at what you know already.</source>
   <translation>Sieh dir an, was du schon weißt.</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/steps.py" />
   <source>Look at rows {rows}.</source>
   <extracomment>For one: Look at row {rows}.</extracomment>
   <translation>
    <numerusform>Sieh dir Reihe {rows} an.</numerusform>
    <numerusform>Sieh dir die Reihen {rows} an.</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Alone</source>
   <translation>Allein</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>setting a code</source>
   <translation>legt einen Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>waiting</source>
   <translation>wartet</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>on row {row}</source>
   <translation>in Reihe {row}</translation>
  </message>
  <message numerus="yes">
   <location filename="../../mastermind_qt/words/table.py" />
   <source>cracked it in {n} rows</source>
   <extracomment>For one: cracked it in {n} row</extracomment>
   <translation>
    <numerusform>in {n} Reihe geknackt</numerusform>
    <numerusform>in {n} Reihen geknackt</numerusform>
   </translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>watching</source>
   <translation>sieht zu</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>still at the last round</source>
   <translation>noch bei der letzten Runde</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>has gone on</source>
   <translation>ist schon weiter</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>not playing</source>
   <translation>spielt nicht mit</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>away · {doing}</source>
   <translation>nicht da · {doing}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>dropped out · {doing}</source>
   <translation>getrennt · {doing}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>{name} is at the table.</source>
   <translation>{name} ist am Tisch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>{name} has dropped out.</source>
   <translation>{name} hat die Verbindung verloren.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>{name} is no longer at the table.</source>
   <translation>{name} ist nicht mehr am Tisch.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Device {number} asks to play as {name}.</source>
   <translation>Gerät {number} möchte als {name} spielen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>My turn to set a code</source>
   <translation>Jetzt lege ich einen Code</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Cover my code</source>
   <translation>Meinen Code abdecken</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Peek at my code</source>
   <translation>Meinen Code ansehen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>A heart</source>
   <translation>Ein Herz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>A star</source>
   <translation>Ein Stern</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>A smile</source>
   <translation>Ein Lächeln</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Confetti</source>
   <translation>Konfetti</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>From {name}: {cheer}</source>
   <translation>Von {name}: {cheer}</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>This computer is on no home network. Join the Wi-Fi, and the QR code will appear.</source>
   <translation>Dieser Computer ist in keinem Heimnetz. Verbinde ihn mit dem WLAN, dann erscheint der QR-Code.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Another program is using port {port}. The table opens as soon as it is free.</source>
   <translation>Ein anderes Programm benutzt Port {port}. Der Tisch öffnet, sobald er frei ist.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>The table cannot be opened at {address}: {cause}.</source>
   <translation>Der Tisch kann unter {address} nicht eröffnet werden: {cause}.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>Both must be on the same Wi-Fi. A guest network keeps devices apart.</source>
   <translation>Beide müssen im selben WLAN sein. Ein Gastnetz trennt die Geräte voneinander.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>This computer's firewall must let the game in. Windows asks only once: after a Cancel, an administrator can allow it in Windows Security, under Firewall &amp; network protection, Allow an app through firewall.</source>
   <translation>Die Firewall dieses Computers muss das Spiel hereinlassen. Windows fragt nur einmal: Nach einem Abbrechen kann ein Administrator es in der Windows-Sicherheit erlauben, unter Firewall- &amp; Netzwerkschutz, Zugriff von App durch Firewall zulassen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>If the page keeps looking for the table, update Safari or try another device.</source>
   <translation>Wenn die Seite den Tisch immer weiter sucht, aktualisiere Safari oder nimm ein anderes Gerät.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>A VPN on either device can hide them from each other.</source>
   <translation>Ein VPN auf einem der Geräte kann sie voreinander verbergen.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/table.py" />
   <source>The link starts with http, and not https.</source>
   <translation>Der Link beginnt mit http, nicht mit https.</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A peg in its place</source>
   <translation>Ein Stecker am Platz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A peg that missed</source>
   <translation>Ein Stecker ohne Treffer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A peg in the wrong place</source>
   <translation>Ein Stecker am falschen Platz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Every peg missed</source>
   <translation>Kein einziger Treffer</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>No exact marks</source>
   <translation>Keine genaue Marke</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A mark for every peg</source>
   <translation>Eine Marke für jeden Stecker</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>A row all alike</source>
   <translation>Lauter gleiche Stecker</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Only these can be exact</source>
   <translation>Nur diese können genau sein</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>The exact marks are used up</source>
   <translation>Die genauen Marken sind vergeben</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>No misplaced marks</source>
   <translation>Keine versetzte Marke</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>In its place, or nowhere</source>
   <translation>An seinem Platz oder nirgends</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Too few marks to go round</source>
   <translation>Zu wenige Marken für alle</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Marks left over</source>
   <translation>Marken bleiben übrig</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>What the row lacks is known</source>
   <translation>Was der Reihe fehlt, ist bekannt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>One choice left</source>
   <translation>Nur noch eine Wahl</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Nowhere else to go</source>
   <translation>Kein anderer Platz</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>All are placed</source>
   <translation>Alle sind platziert</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Count what is placed</source>
   <translation>Zähl, was platziert ist</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>No room left</source>
   <translation>Kein Platz mehr</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>The code is full</source>
   <translation>Der Code ist voll</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>The code must be filled</source>
   <translation>Der Code muss voll werden</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Add up two rows</source>
   <translation>Zwei Reihen zusammenzählen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>What two rows lack</source>
   <translation>Was zwei Reihen fehlt</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Compare the exact marks</source>
   <translation>Genaue Marken vergleichen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Compare the marks</source>
   <translation>Marken vergleichen</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>What if?</source>
   <translation>Was wäre, wenn?</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/techniques.py" />
   <source>Either, or</source>
   <translation>Entweder, oder</translation>
  </message>
  <message>
   <location filename="../../mastermind_qt/words/translate.py" />
   <source>{first} and {last}</source>
   <translation>{first} und {last}</translation>
  </message>
 </context>
 <context>
  <name>verb</name>
  <message>
   <location filename="../../mastermind_qt/ui/board/result.py" />
   <location filename="../../mastermind_qt/ui/records/history_list.py" />
   <source>Review</source>
   <translation>Auswerten</translation>
  </message>
 </context>
 <context>
  <name>puzzles</name>
  <message>
   <location filename="../../mastermind_qt/ui/printing/dialog.py" />
   <source>How many</source>
   <translation>Anzahl</translation>
  </message>
 </context>
 <context>
  <name>chart</name>
  <message>
   <location filename="../../mastermind_qt/ui/records/charts.py" />
   <source>Better</source>
   <translation>Besser</translation>
  </message>
 </context>
</TS>
