BEGIN TRANSACTION;
CREATE TABLE grades (id TEXT PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE grades_2 (id TEXT PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE history (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        category TEXT NOT NULL,
        standing INTEGER NOT NULL,
        won INTEGER NOT NULL,
        rows INTEGER NOT NULL,
        seconds REAL NOT NULL,
        match_lead INTEGER,
        day TEXT,
        game_id TEXT,
        ended TEXT NOT NULL,
        record TEXT NOT NULL
    , sort_key INTEGER);
INSERT INTO "history" VALUES(1,'example-3','unique',0,1,2,0.0,NULL,NULL,'M96P-2T87-QEFQ','2030-03-14T12:00:00','{"version":2,"id":"example-3","kind":"unique","preset":{"name":"unique","rules":{"pegs":4,"colours":6,"rows":10,"unique_code":true,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"colours","for_children":false},"cast":[],"maker":{"strength":3},"breaker":{"name":""},"occasion":null,"codemaker":{"kind":"fixed-code"},"code":[5,3,2,1],"turns":[{"guess":[0,0,1,2],"exact":0,"misplaced":2},{"guess":[5,3,2,1],"exact":4,"misplaced":0}],"pending":null,"given_up":false,"draft":{"pegs":[null,null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}',NULL);
INSERT INTO "history" VALUES(2,'example-4','family',0,0,1,0.0,NULL,NULL,'MT5W-49G7-BH83','2030-03-14T12:00:00','{"version":2,"id":"example-4","kind":"family","preset":{"name":"family","rules":{"pegs":4,"colours":6,"rows":11,"unique_code":false,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"colours","for_children":true},"cast":[],"maker":{"strength":3},"breaker":{"name":""},"occasion":null,"codemaker":{"kind":"fixed-code"},"code":[5,3,2,1],"turns":[{"guess":[0,0,1,2],"exact":0,"misplaced":2}],"pending":null,"given_up":true,"draft":{"pegs":[null,null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}',NULL);
INSERT INTO "history" VALUES(3,'example-5','daily',0,1,1,0.0,NULL,'2030-03-14','MTVS-RY57-P27N','2030-03-14T12:00:00','{"version":2,"id":"example-5","kind":"daily","preset":{"name":"classic","rules":{"pegs":4,"colours":6,"rows":10,"unique_code":false,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"colours","for_children":false},"cast":[],"maker":{"strength":3},"breaker":{"name":""},"occasion":{"day":"2030-03-14","last_played":null},"codemaker":{"kind":"fixed-code"},"code":[4,4,3,3],"turns":[{"guess":[4,4,3,3],"exact":4,"misplaced":0}],"pending":null,"given_up":false,"draft":{"pegs":[null,null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}',NULL);
CREATE TABLE history_2 (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        category TEXT NOT NULL,
        standing INTEGER NOT NULL,
        won INTEGER NOT NULL,
        rows INTEGER NOT NULL,
        seconds REAL NOT NULL,
        match_lead INTEGER,
        day TEXT,
        game_id TEXT,
        ended TEXT NOT NULL,
        record TEXT NOT NULL
    , sort_key INTEGER);
CREATE TABLE saved (
        slot TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        resumable INTEGER NOT NULL,
        record TEXT NOT NULL
    );
INSERT INTO "saved" VALUES('classic','classic',1,'{"version":2,"id":"example-0","kind":"classic","preset":{"name":"classic","rules":{"pegs":4,"colours":6,"rows":10,"unique_code":false,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"colours","for_children":false},"cast":[],"maker":{"strength":3},"breaker":{"name":""},"occasion":null,"codemaker":{"kind":"fixed-code"},"code":[5,3,2,1],"turns":[{"guess":[0,0,1,2],"exact":0,"misplaced":2}],"pending":null,"given_up":false,"draft":{"pegs":[5,null,2,null],"pinned":[0],"notes":[["at-most",4,0]]},"standing":0,"assisted":true,"seconds":12.5}');
INSERT INTO "saved" VALUES('junior','junior',1,'{"version":2,"id":"example-1","kind":"junior","preset":{"name":"junior","rules":{"pegs":3,"colours":4,"rows":8,"unique_code":true,"unique_guesses":false,"marks_in_place":true,"blanks":false,"strict":false},"pieces":"colours","for_children":true},"cast":[],"maker":{"strength":3},"breaker":{"name":""},"occasion":null,"codemaker":{"kind":"fixed-code"},"code":[0,1,2],"turns":[{"guess":[2,1,3],"exact":1,"misplaced":1,"marks":[1,2,0]}],"pending":null,"given_up":false,"draft":{"pegs":[null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}');
INSERT INTO "saved" VALUES('robots-easy','robots-easy',1,'{"version":2,"id":"example-2","kind":"robots-easy","preset":{"name":"robots-easy","rules":{"pegs":4,"colours":5,"rows":8,"unique_code":true,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"robots","for_children":false},"cast":[11,0,7,3,5],"maker":{"strength":3},"breaker":{"name":""},"occasion":null,"codemaker":{"kind":"fixed-code"},"code":[0,1,2,3],"turns":[{"guess":[4,4,0,3],"exact":1,"misplaced":1}],"pending":null,"given_up":false,"draft":{"pegs":[null,null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}');
INSERT INTO "saved" VALUES('unique','unique',0,'{"version":2,"id":"example-3","kind":"unique","preset":{"name":"unique","rules":{"pegs":4,"colours":6,"rows":10,"unique_code":true,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"colours","for_children":false},"cast":[],"maker":{"strength":3},"breaker":{"name":""},"occasion":null,"codemaker":{"kind":"fixed-code"},"code":[5,3,2,1],"turns":[{"guess":[0,0,1,2],"exact":0,"misplaced":2},{"guess":[5,3,2,1],"exact":4,"misplaced":0}],"pending":null,"given_up":false,"draft":{"pegs":[null,null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}');
INSERT INTO "saved" VALUES('family','family',0,'{"version":2,"id":"example-4","kind":"family","preset":{"name":"family","rules":{"pegs":4,"colours":6,"rows":11,"unique_code":false,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"colours","for_children":true},"cast":[],"maker":{"strength":3},"breaker":{"name":""},"occasion":null,"codemaker":{"kind":"fixed-code"},"code":[5,3,2,1],"turns":[{"guess":[0,0,1,2],"exact":0,"misplaced":2}],"pending":null,"given_up":true,"draft":{"pegs":[null,null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}');
INSERT INTO "saved" VALUES('daily:2030-03-14','daily',0,'{"version":2,"id":"example-5","kind":"daily","preset":{"name":"classic","rules":{"pegs":4,"colours":6,"rows":10,"unique_code":false,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"colours","for_children":false},"cast":[],"maker":{"strength":3},"breaker":{"name":""},"occasion":{"day":"2030-03-14","last_played":null},"codemaker":{"kind":"fixed-code"},"code":[4,4,3,3],"turns":[{"guess":[4,4,3,3],"exact":4,"misplaced":0}],"pending":null,"given_up":false,"draft":{"pegs":[null,null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}');
INSERT INTO "saved" VALUES('shared:MG0S-4K3J-4RYV','shared',1,'{"version":2,"id":"example-6","kind":"shared","preset":{"name":"classic","rules":{"pegs":4,"colours":6,"rows":10,"unique_code":false,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"colours","for_children":false},"cast":[],"maker":{"strength":3},"breaker":{"name":""},"occasion":null,"codemaker":{"kind":"fixed-code"},"code":[5,3,2,1],"turns":[{"guess":[1,1,1,1],"exact":1,"misplaced":0}],"pending":null,"given_up":false,"draft":{"pegs":[null,null,null,null],"pinned":[],"notes":[]},"standing":3,"assisted":false,"seconds":0.0}');
INSERT INTO "saved" VALUES('custom','custom',1,'{"version":2,"id":"example-7","kind":"custom","preset":{"name":"custom","rules":{"pegs":7,"colours":10,"rows":20,"unique_code":false,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"colours","for_children":false},"cast":[],"maker":{"strength":3},"breaker":{"name":""},"occasion":null,"codemaker":{"kind":"fixed-code"},"code":[9,9,9,9,9,9,9],"turns":[{"guess":[0,1,2,3,4,5,9],"exact":1,"misplaced":0}],"pending":null,"given_up":false,"draft":{"pegs":[null,null,null,null,null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}');
INSERT INTO "saved" VALUES('match','match',1,'{"version":2,"id":"example-8","kind":"match","preset":{"name":"classic","rules":{"pegs":4,"colours":6,"rows":10,"unique_code":false,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"colours","for_children":false},"cast":[],"maker":{"name":"\u0645\u0631\u064a\u0645"},"breaker":{"name":"Zo\u00eb"},"occasion":{"players":[{"name":"Zo\u00eb"},{"name":"\u0645\u0631\u064a\u0645"}],"games":4,"points":[5]},"codemaker":{"kind":"fixed-code"},"code":[5,3,2,1],"turns":[{"guess":[1,2,3,4],"exact":0,"misplaced":3}],"pending":null,"given_up":false,"draft":{"pegs":[null,null,null,null],"pinned":[],"notes":[]},"standing":3,"assisted":false,"seconds":0.0}');
INSERT INTO "saved" VALUES('computer','computer',1,'{"version":2,"id":"example-9","kind":"computer","preset":{"name":"classic","rules":{"pegs":4,"colours":6,"rows":10,"unique_code":false,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"colours","for_children":false},"cast":[],"maker":{"name":""},"breaker":{"strength":3},"occasion":null,"codemaker":{"kind":"marks-by-hand","marks":[0,0,0,0],"correcting":0,"showing_code":false},"code":null,"turns":[{"guess":[0,0,1,2],"exact":0,"misplaced":0}],"pending":[3,3,4,5],"given_up":false,"draft":{"pegs":[null,null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}');
INSERT INTO "saved" VALUES('trickster','trickster',1,'{"version":2,"id":"example-10","kind":"trickster","preset":{"name":"classic","rules":{"pegs":4,"colours":6,"rows":10,"unique_code":false,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"colours","for_children":false},"cast":[],"maker":{"strength":3},"breaker":{"name":""},"occasion":null,"codemaker":{"kind":"trickster","fitting_code":[5,3,2,1]},"code":null,"turns":[{"guess":[0,0,1,2],"exact":0,"misplaced":2}],"pending":[3,3,3,3],"given_up":false,"draft":{"pegs":[null,null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}');
INSERT INTO "saved" VALUES('puzzle-easy','puzzle-easy',0,'{"version":2,"id":"example-11","kind":"puzzle-easy","preset":{"name":"puzzle-easy","rules":{"pegs":3,"colours":5,"rows":2,"unique_code":false,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"colours","for_children":false},"cast":[],"maker":{"strength":3},"breaker":{"name":""},"occasion":null,"codemaker":{"kind":"puzzle","rows":1},"code":[0,1,2],"turns":[{"guess":[2,1,0],"exact":1,"misplaced":2}],"pending":null,"given_up":false,"draft":{"pegs":[null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}');
CREATE TABLE saved_2 (
        slot TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        resumable INTEGER NOT NULL,
        record TEXT NOT NULL
    );
INSERT INTO "saved_2" VALUES('junior','junior',1,'{"version":2,"id":"example-1","kind":"junior","preset":{"name":"junior","rules":{"pegs":3,"colours":4,"rows":8,"unique_code":true,"unique_guesses":false,"marks_in_place":true,"blanks":false,"strict":false},"pieces":"colours","for_children":true},"cast":[],"maker":{"strength":3},"breaker":{"name":""},"occasion":null,"codemaker":{"kind":"fixed-code"},"code":[0,1,2],"turns":[{"guess":[2,1,3],"exact":1,"misplaced":1,"marks":[1,2,0]}],"pending":null,"given_up":false,"draft":{"pegs":[null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}');
INSERT INTO "saved_2" VALUES('robots-easy','robots-easy',1,'{"version":2,"id":"example-2","kind":"robots-easy","preset":{"name":"robots-easy","rules":{"pegs":4,"colours":5,"rows":8,"unique_code":true,"unique_guesses":false,"marks_in_place":false,"blanks":false,"strict":false},"pieces":"robots","for_children":false},"cast":[11,0,7,3,5],"maker":{"strength":3},"breaker":{"name":""},"occasion":null,"codemaker":{"kind":"fixed-code"},"code":[0,1,2,3],"turns":[{"guess":[4,4,0,3],"exact":1,"misplaced":1}],"pending":null,"given_up":false,"draft":{"pegs":[null,null,null,null],"pinned":[],"notes":[]},"standing":0,"assisted":false,"seconds":0.0}');
CREATE TABLE stamp (folder TEXT NOT NULL, writes INTEGER NOT NULL, merges INTEGER NOT NULL);
INSERT INTO "stamp" VALUES('ddc5c4e82d856bfa',7,0);
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "state" VALUES('settings','{"theme": "dark", "peg_marks": "numbers", "volume": 30}');
INSERT INTO "state" VALUES('last-slot','"classic"');
INSERT INTO "state" VALUES('tic-tac-toe','{"options": {"opponent": "perfect", "my_side": "O", "starter": "loser", "best_of": 5}, "earlier": [1, 0, 2], "board": {"first": "X", "moves": [4, 0, 8]}}');
CREATE TABLE state_2 (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "state_2" VALUES('player','{"ids": ["example-child"], "name": "Zo\u00eb", "robot": 1, "child": true, "changed": 1, "removed": null, "erased": false}');
CREATE INDEX saved_resumable ON saved (resumable, kind);
CREATE INDEX history_results
        ON history (category, number, standing, won, rows, seconds, match_lead, day);
CREATE INDEX history_game_id ON history (game_id);
CREATE INDEX saved_2_resumable ON saved_2 (resumable, kind);
CREATE INDEX history_2_results
        ON history_2 (category, number, standing, won, rows, seconds, match_lead, day);
CREATE INDEX history_2_game_id ON history_2 (game_id);
COMMIT;
PRAGMA user_version = 3;
