BEGIN TRANSACTION;
CREATE TABLE alarms (
	table_id VARCHAR(32) NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_alarms PRIMARY KEY (table_id), 
	CONSTRAINT fk_alarms_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "alarms" VALUES('bZ1zdC93MrlNZBXNs4tSUA',1.79856778397408723826e+09);
INSERT INTO "alarms" VALUES('441MBQgktZCuNwk615LRGg',1.79856778415640830995e+09);
INSERT INTO "alarms" VALUES('eSxjFm_KGEg4MwMUf84Irg',1.79856778566838598253e+09);
INSERT INTO "alarms" VALUES('NzTg557OYIKeibN--5J0wA',1.79856778725166606899e+09);
INSERT INTO "alarms" VALUES('DpfpQjEkMj1WAhr7zk4rzg',1.79856778752537345891e+09);
INSERT INTO "alarms" VALUES('WUrcNHEFywNZDiuF9trEPw',1.79856778753576779369e+09);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE entries (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	seat INTEGER, 
	facts JSON NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_entries_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('441MBQgktZCuNwk615LRGg',0,1.79856775398635363579e+09,'sit',0,'{"name": "Guest 0", "token": "c3adf8646ef1c5bbaa68617bcc7ee33aa1b81fd8bb3f366824894b5ac985c0da", "deck": null, "host": false, "muted": false}');
INSERT INTO "entries" VALUES('441MBQgktZCuNwk615LRGg',1,1.79856775408272314071e+09,'sit',1,'{"name": "Guest 1", "token": "4a167eabe4b309f2c32c66d6e79e0002a71d56d22bea9078d1723b1a089d6257", "deck": null, "host": false, "muted": false}');
INSERT INTO "entries" VALUES('441MBQgktZCuNwk615LRGg',2,1.79856775408273172377e+09,'start',NULL,'{}');
INSERT INTO "entries" VALUES('441MBQgktZCuNwk615LRGg',3,1.79856775408990263937e+09,'move',1,'{"move": "play ash-3"}');
INSERT INTO "entries" VALUES('441MBQgktZCuNwk615LRGg',4,1.79856775409717726706e+09,'move',0,'{"move": "play ash-4"}');
INSERT INTO "entries" VALUES('441MBQgktZCuNwk615LRGg',5,1.79856775410538101194e+09,'move',0,'{"move": "play ash-5"}');
INSERT INTO "entries" VALUES('441MBQgktZCuNwk615LRGg',6,1.79856775411661410331e+09,'move',1,'{"move": "play ash-sign"}');
INSERT INTO "entries" VALUES('441MBQgktZCuNwk615LRGg',7,1.79856775412501788142e+09,'move',1,'{"move": "play brine-1"}');
INSERT INTO "entries" VALUES('441MBQgktZCuNwk615LRGg',8,1.7985677541351032257e+09,'move',0,'{"move": "play brine-sign"}');
INSERT INTO "entries" VALUES('441MBQgktZCuNwk615LRGg',9,1.79856775414575600618e+09,'move',0,'{"move": "play fang-1"}');
INSERT INTO "entries" VALUES('441MBQgktZCuNwk615LRGg',10,1.79856775415640830987e+09,'move',1,'{"move": "play brine-3"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',0,1.79856775726421189306e+09,'sit',0,'{"name": "Ada", "token": "2eaed2efa8555cc2a6dfcbba86dfb4b94e0a057c9f01a3739118c670e6f85903", "deck": null, "host": true, "muted": false}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',1,1.79856775727035880091e+09,'sit',1,'{"name": "Bo", "token": "6ebbafe9f7ca181e335c05cedf75598c2564f6c7c8ee531584db868fe96f9389", "deck": null, "host": false, "muted": false}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',2,1.79856775727594423298e+09,'sit',2,'{"name": "Bo 2", "token": "f861389f81a6a3543a6824df7a6fa9763cdef9a2e8c354ece07e82b7b16d455d", "deck": null, "host": false, "muted": false}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',3,1.79856775727595090863e+09,'start',NULL,'{}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',4,1.79856775728530883786e+09,'mute',1,'{"why": "on", "by": "host"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',5,1.79856775729961967467e+09,'move',2,'{"move": "play brine-4"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',6,1.79856775730861926081e+09,'move',0,'{"move": "play brine-sign"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',7,1.79856775731286978718e+09,'move',1,'{"move": "play ash-sign"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',8,1.79856775732120871547e+09,'move',1,'{"move": "play ash-3"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',9,1.7985677573276324272e+09,'move',2,'{"move": "play brine-6"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',10,1.79856775733754467964e+09,'move',0,'{"move": "play ash-4"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',11,1.79856775735112118718e+09,'move',0,'{"move": "play ash-5"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',12,1.79856775736223816874e+09,'move',1,'{"move": "play brine-1"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',13,1.79856775736901855467e+09,'move',2,'{"move": "play star-1"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',14,1.79856775737809562688e+09,'move',0,'{"move": "play fang-1"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',15,1.79856775738430237771e+09,'move',1,'{"move": "play brine-3"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',16,1.7985677573911449909e+09,'move',2,'{"move": "play star-4"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',17,1.7985677574005331993e+09,'move',0,'{"move": "play star-3"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',18,1.79856775741237211226e+09,'move',1,'{"move": "play star-2"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',19,1.79856775741703200336e+09,'move',2,'{"move": "play star-follower"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',20,1.79856775742976427072e+09,'move',2,'{"move": "play void-1"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',21,1.79856775743915390966e+09,'move',0,'{"move": "play void-follower"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',22,1.7985677574530930519e+09,'move',1,'{"move": "play void-5"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',23,1.79856775746661686895e+09,'move',0,'{"move": "cull ash-3"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',24,1.79856775749182748796e+09,'move',0,'{"move": "cull ash-4"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',25,1.79856775750198984143e+09,'move',0,'{"move": "cull ash-5"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',26,1798567757.51455,'move',0,'{"move": "cull ash-sign"}');
INSERT INTO "entries" VALUES('DpfpQjEkMj1WAhr7zk4rzg',27,1.79856775752537345882e+09,'rematch',NULL,'{"id": "WUrcNHEFywNZDiuF9trEPw"}');
INSERT INTO "entries" VALUES('NzTg557OYIKeibN--5J0wA',0,1.79856775567639064791e+09,'rename',1,'{"name": "Lazarus"}');
INSERT INTO "entries" VALUES('NzTg557OYIKeibN--5J0wA',1,1.79856775567636299134e+09,'sit',0,'{"name": "Belladonna", "token": "8e592b230f5fe25349d96e905733b262354338caa107afb89bf4842ccffc73c1", "deck": null, "host": true, "muted": false}');
INSERT INTO "entries" VALUES('NzTg557OYIKeibN--5J0wA',2,1.79856775567639660829e+09,'start',NULL,'{}');
INSERT INTO "entries" VALUES('NzTg557OYIKeibN--5J0wA',3,1.79856775716891503337e+09,'move',1,'{"move": "play brine-3"}');
INSERT INTO "entries" VALUES('NzTg557OYIKeibN--5J0wA',4,1.79856775717617487905e+09,'move',0,'{"move": "play brine-sign"}');
INSERT INTO "entries" VALUES('NzTg557OYIKeibN--5J0wA',5,1.79856775718860626223e+09,'move',0,'{"move": "play ash-4"}');
INSERT INTO "entries" VALUES('NzTg557OYIKeibN--5J0wA',6,1.79856775719297361376e+09,'move',1,'{"move": "play ash-3"}');
INSERT INTO "entries" VALUES('NzTg557OYIKeibN--5J0wA',7,1.798567757251666069e+09,'take-back',0,'{"moves": 2, "ticket": "s0q1", "practice": true}');
INSERT INTO "entries" VALUES('WUrcNHEFywNZDiuF9trEPw',0,1.79856775753015327452e+09,'sit',1,'{"name": "Bo", "token": "6ebbafe9f7ca181e335c05cedf75598c2564f6c7c8ee531584db868fe96f9389", "deck": null, "host": false, "muted": false}');
INSERT INTO "entries" VALUES('WUrcNHEFywNZDiuF9trEPw',1,1.79856775753576779365e+09,'bot',2,'{"bot": "easy", "by": 1, "why": "absent", "name": "Corvin", "deck": null}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',0,1.79856775386811780928e+09,'sit',0,'{"name": "Guest 0", "token": "6ee1645d8cb379e7050060f0b03716a6fc7a93a673cf7d51a9b56ceeac14727c", "deck": null, "host": false, "muted": false}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',1,1.79856775387230324748e+09,'sit',1,'{"name": "Guest 1", "token": "f6d60773f7d438da67049735d2467e794b5e6d94899e10aabf208937c121357a", "deck": null, "host": false, "muted": false}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',2,1.7985677538723106384e+09,'start',NULL,'{}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',3,1.79856775387969160077e+09,'move',1,'{"move": "play ash-3"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',4,1.79856775388365840908e+09,'move',0,'{"move": "play ash-4"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',5,1.79856775388923406603e+09,'move',0,'{"move": "play ash-5"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',6,1.79856775389585924144e+09,'move',1,'{"move": "play ash-sign"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',7,1.79856775390192890166e+09,'move',1,'{"move": "play brine-1"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',8,1.79856775390873050695e+09,'move',0,'{"move": "play brine-sign"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',9,1.79856775391856622695e+09,'move',0,'{"move": "play fang-1"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',10,1.79856775392703771587e+09,'move',1,'{"move": "play brine-3"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',11,1.79856775393461322783e+09,'move',0,'{"move": "move ash"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',12,1.79856775394743394853e+09,'move',0,'{"move": "play star-3"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',13,1.7985677539550952911e+09,'move',1,'{"move": "play star-2"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',14,1.7985677539592151642e+09,'move',0,'{"move": "move ash"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',15,1.79856775396515345573e+09,'move',0,'{"move": "play void-follower"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',16,1.79856775396937322618e+09,'move',1,'{"move": "play void-5"}');
INSERT INTO "entries" VALUES('bZ1zdC93MrlNZBXNs4tSUA',17,1.79856775397408723835e+09,'move',0,'{"move": "move brine"}');
INSERT INTO "entries" VALUES('eSxjFm_KGEg4MwMUf84Irg',0,1.79856775566838598253e+09,'sit',0,'{"name": "Ada", "token": "362070e9b91efac810da7bc6c9af5e09f5472eaa242b1ea3fa3fb1352d04ac36", "deck": ["imp-00", "imp-00", "imp-00", "imp-01", "imp-01", "imp-01", "imp-02", "imp-02", "imp-02", "imp-03", "imp-03", "imp-03", "imp-04", "imp-04", "imp-04", "imp-05", "imp-05", "imp-05", "imp-06", "imp-06", "imp-06", "imp-07", "imp-07", "imp-07", "imp-08", "imp-08", "imp-08", "imp-09", "imp-09", "imp-09", "imp-10", "imp-10", "imp-10", "imp-11", "imp-11", "imp-11", "imp-12", "imp-12", "imp-12", "imp-13", "imp-13", "imp-13"], "host": false, "muted": false}');
CREATE TABLE profile_devices (
	cookie_hash VARCHAR(64) NOT NULL, 
	profile_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_profile_devices PRIMARY KEY (cookie_hash), 
	CONSTRAINT fk_profile_devices_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "profile_devices" VALUES('f8d6990406e93227dbb38132495a2df3723d5bfd0df5486f06a7856082f45faf','UfJ4bA5arjgV_nMbLYvWaw');
CREATE TABLE profile_items (
	profile_id VARCHAR(32) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	"key" VARCHAR(200) NOT NULL, 
	size INTEGER NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_profile_items PRIMARY KEY (profile_id, kind, "key"), 
	CONSTRAINT fk_profile_items_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "profile_items" VALUES('UfJ4bA5arjgV_nMbLYvWaw','player','name',5,'"Ada"');
INSERT INTO "profile_items" VALUES('UfJ4bA5arjgV_nMbLYvWaw','seats','441MBQgktZCuNwk615LRGg',85,'{"at":1,"game":"dark-trickery","token":"kWflkztbAbeUilLy9NhqVXiIlqkh19Spm0McW-kCvu4"}');
INSERT INTO "profile_items" VALUES('UfJ4bA5arjgV_nMbLYvWaw','decks','1830561234-77120945',94,'{"at":1,"game":"devacurse","title":"Old Faithful","cards":[{"name":"Cairn Beetle","count":3}]}');
INSERT INTO "profile_items" VALUES('UfJ4bA5arjgV_nMbLYvWaw','sheets','devacurse',159,'{"file":"mine.csv","rows":[{"name":"Imp 01","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""}],"alone":false}');
CREATE TABLE profiles (
	id VARCHAR(32) NOT NULL, 
	link_key VARCHAR(64) NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_profiles PRIMARY KEY (id)
);
INSERT INTO "profiles" VALUES('UfJ4bA5arjgV_nMbLYvWaw','L5T62bm0lmcPT1T_NWhpSnxSxwxJjk0E1UYQiukAWFA',1.79856775755714654919e+09);
CREATE TABLE sheets (
	id VARCHAR(64) NOT NULL, 
	cards TEXT NOT NULL, 
	CONSTRAINT pk_sheets PRIMARY KEY (id)
);
INSERT INTO "sheets" VALUES('a9c1ff84b71ad7e77d967040856a8a1d924b6bc8d3036a469674cddc3d039564','[{"name":"Imp 00","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 01","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 02","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 03","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 04","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 05","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 06","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 07","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 08","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 09","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 10","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 11","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 12","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 13","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 14","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 15","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 16","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 17","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 18","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 19","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 20","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 21","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 22","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 23","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 24","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 25","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 26","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 27","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 28","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 29","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 30","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 31","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 32","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 33","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 34","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 35","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 36","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 37","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 38","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 39","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 40","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 41","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 42","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 43","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 44","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""}]');
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	header JSON NOT NULL, 
	setting JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	sheet_id VARCHAR(64), 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_sheet_id FOREIGN KEY(sheet_id) REFERENCES sheets (id)
);
INSERT INTO "tables" VALUES('bZ1zdC93MrlNZBXNs4tSUA','{"format": 1, "game": "dark-trickery", "rules": 1, "players": 2, "options": {"difficulty": "normal", "elder": "fixed", "knowledge": "every-trick", "track": 3}, "seed": "271828182845904523536028747135266249775", "position": null}','{"seats": [{}, {}], "host": "7181e5f3e8f73f929a9c12666604eac7dd5241d32dbf2960501a9a72891b4e1c", "clock": null, "hints": false}','2026-12-29 18:09:13.860294',NULL);
INSERT INTO "tables" VALUES('441MBQgktZCuNwk615LRGg','{"format": 1, "game": "dark-trickery", "rules": 1, "players": 2, "options": {"difficulty": "normal", "elder": "fixed", "knowledge": "every-trick", "track": 13}, "seed": "271828182845904523536028747135266249775", "position": null}','{"seats": [{}, {}], "host": "81e8a24fe0ba9ce94fb6e5640a29e333b52ad726b5969165675d94eebe3a90e8", "clock": null, "hints": false}','2026-12-29 18:09:13.981292',NULL);
INSERT INTO "tables" VALUES('eSxjFm_KGEg4MwMUf84Irg','{"format": 1, "game": "devacurse", "rules": 1, "players": 2, "options": {"decks": [["imp-00", "imp-00", "imp-00", "imp-01", "imp-01", "imp-01", "imp-02", "imp-02", "imp-02", "imp-03", "imp-03", "imp-03", "imp-04", "imp-04", "imp-04", "imp-05", "imp-05", "imp-05", "imp-06", "imp-06", "imp-06", "imp-07", "imp-07", "imp-07", "imp-08", "imp-08", "imp-08", "imp-09", "imp-09", "imp-09", "imp-10", "imp-10", "imp-10", "imp-11", "imp-11", "imp-11", "imp-12", "imp-12", "imp-12", "imp-13", "imp-13", "imp-13"], ["imp-00", "imp-00", "imp-00", "imp-01", "imp-01", "imp-01", "imp-02", "imp-02", "imp-02", "imp-03", "imp-03", "imp-03", "imp-04", "imp-04", "imp-04", "imp-05", "imp-05", "imp-05", "imp-06", "imp-06", "imp-06", "imp-07", "imp-07", "imp-07", "imp-08", "imp-08", "imp-08", "imp-09", "imp-09", "imp-09", "imp-10", "imp-10", "imp-10", "imp-11", "imp-11", "imp-11", "imp-12", "imp-12", "imp-12", "imp-13", "imp-13", "imp-13"]], "cards": [{"name": "Imp 00", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 01", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 02", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 03", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 04", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 05", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 06", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 07", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 08", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 09", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 10", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 11", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 12", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 13", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}], "life": 20}, "seed": "271828182845904523536028747135266249775", "position": null}','{"seats": [{"deck": ["imp-00", "imp-00", "imp-00", "imp-01", "imp-01", "imp-01", "imp-02", "imp-02", "imp-02", "imp-03", "imp-03", "imp-03", "imp-04", "imp-04", "imp-04", "imp-05", "imp-05", "imp-05", "imp-06", "imp-06", "imp-06", "imp-07", "imp-07", "imp-07", "imp-08", "imp-08", "imp-08", "imp-09", "imp-09", "imp-09", "imp-10", "imp-10", "imp-10", "imp-11", "imp-11", "imp-11", "imp-12", "imp-12", "imp-12", "imp-13", "imp-13", "imp-13"]}, {"deck": ["imp-00", "imp-00", "imp-00", "imp-01", "imp-01", "imp-01", "imp-02", "imp-02", "imp-02", "imp-03", "imp-03", "imp-03", "imp-04", "imp-04", "imp-04", "imp-05", "imp-05", "imp-05", "imp-06", "imp-06", "imp-06", "imp-07", "imp-07", "imp-07", "imp-08", "imp-08", "imp-08", "imp-09", "imp-09", "imp-09", "imp-10", "imp-10", "imp-10", "imp-11", "imp-11", "imp-11", "imp-12", "imp-12", "imp-12", "imp-13", "imp-13", "imp-13"]}], "host": "c5877777fd9b13ad5a994bf910eee76e0bbbc72e7d257ac28657bad463fda96e", "clock": null, "hints": false}','2026-12-29 18:09:15.554196','a9c1ff84b71ad7e77d967040856a8a1d924b6bc8d3036a469674cddc3d039564');
INSERT INTO "tables" VALUES('NzTg557OYIKeibN--5J0wA','{"format": 1, "game": "dark-trickery", "rules": 1, "players": 2, "options": {"difficulty": "normal", "elder": "fixed", "knowledge": "every-trick", "track": 13}, "seed": "271828182845904523536028747135266249775", "position": null}','{"seats": [{}, {"bot": "random", "name": "Belladonna"}], "host": "27c663627aa6783da2135b7a641746a4d21ac35be9b2f2ee8c4af4a0d1beb03f", "clock": null, "hints": false}','2026-12-29 18:09:15.672256',NULL);
INSERT INTO "tables" VALUES('DpfpQjEkMj1WAhr7zk4rzg','{"format": 1, "game": "dark-trickery", "rules": 1, "players": 3, "options": {"difficulty": "normal", "elder": "fixed", "knowledge": "every-trick", "track": 3}, "seed": "271828182845904523536028747135266249775", "position": null}','{"seats": [{}, {}, {}], "host": "c30a2c7e57db2b773e9a512ed14aedb70d01ade693cb155481966c98c0a2f31a", "clock": null, "hints": false}','2026-12-29 18:09:17.256285',NULL);
INSERT INTO "tables" VALUES('WUrcNHEFywNZDiuF9trEPw','{"format": 1, "game": "dark-trickery", "rules": 1, "players": 3, "options": {"difficulty": "normal", "elder": "fixed", "knowledge": "every-trick", "track": 3}, "seed": "271828182845904523536028747135266249775", "position": null}','{"seats": [{"name": "Ada", "claim": "2eaed2efa8555cc2a6dfcbba86dfb4b94e0a057c9f01a3739118c670e6f85903", "host": true}, {"name": "Bo", "claim": "6ebbafe9f7ca181e335c05cedf75598c2564f6c7c8ee531584db868fe96f9389", "muted": true}, {"name": "Bo 2", "claim": "f861389f81a6a3543a6824df7a6fa9763cdef9a2e8c354ece07e82b7b16d455d"}], "is_rematch": true, "same_deal": false, "host": "c30a2c7e57db2b773e9a512ed14aedb70d01ade693cb155481966c98c0a2f31a", "clock": null, "locked": false, "hints": false}','2026-12-29 18:09:17.525954',NULL);
CREATE INDEX ix_tables_sheet_id ON tables (sheet_id);
CREATE INDEX ix_alarms_at ON alarms (at);
CREATE UNIQUE INDEX ix_profiles_link_key ON profiles (link_key);
CREATE INDEX ix_profile_devices_profile_id ON profile_devices (profile_id);
COMMIT;
