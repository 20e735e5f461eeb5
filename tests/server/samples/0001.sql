-- A database of schema 0001: a finished game, its rematch, a running game and a duel with a seat open. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE moves (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',0,1,'play ash-1');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',1,0,'play ash-3');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',2,0,'play ash-follower');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',3,1,'play brine-3');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',4,0,'play brine-4');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',5,1,'play fang-6');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',6,0,'play star-2');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',7,1,'play star-1');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',8,0,'move ash');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',9,0,'play star-4');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',10,1,'play void-1');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',11,0,'move ash');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',12,0,'play void-sign');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',13,1,'play void-5');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',14,0,'move brine');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',15,0,'play ash-4');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',16,1,'play ash-sign');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',17,1,'move star');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',18,1,'play brine-follower');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',19,0,'play brine-2');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',20,1,'move ash');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',21,1,'play fang-2');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',22,0,'play fang-1');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',23,1,'move brine');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',24,1,'play star-1');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',25,0,'play star-6');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',26,0,'move fang');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',27,0,'play brine-5');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',28,1,'play void-follower');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',29,0,'move star');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',30,0,'play void-3');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',31,1,'play void-sign');
INSERT INTO "moves" VALUES('bjyKyRntrl9VSw9FgWgdJw',32,1,'move brine');
INSERT INTO "moves" VALUES('WdHabNJ6SpFl5slCU5AyOQ',0,1,'play fang-2');
INSERT INTO "moves" VALUES('WdHabNJ6SpFl5slCU5AyOQ',1,2,'play fang-6');
INSERT INTO "moves" VALUES('WdHabNJ6SpFl5slCU5AyOQ',2,0,'play ash-5');
INSERT INTO "moves" VALUES('WdHabNJ6SpFl5slCU5AyOQ',3,2,'play brine-sign');
INSERT INTO "moves" VALUES('WdHabNJ6SpFl5slCU5AyOQ',4,0,'play brine-6');
INSERT INTO "moves" VALUES('WdHabNJ6SpFl5slCU5AyOQ',5,1,'play brine-4');
INSERT INTO "moves" VALUES('WdHabNJ6SpFl5slCU5AyOQ',6,2,'play star-1');
INSERT INTO "moves" VALUES('WdHabNJ6SpFl5slCU5AyOQ',7,0,'play star-6');
INSERT INTO "moves" VALUES('WdHabNJ6SpFl5slCU5AyOQ',8,1,'play brine-follower');
CREATE TABLE seats (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	bot VARCHAR(32), 
	name TEXT, 
	token_hash VARCHAR(64), 
	deck JSON, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, seat), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('bjyKyRntrl9VSw9FgWgdJw',0,NULL,'Guest 0','7af68d283d74ec86116bf9867e7fd205fa0aef43a2153a0acf290e905470aba3',NULL);
INSERT INTO "seats" VALUES('bjyKyRntrl9VSw9FgWgdJw',1,NULL,'Guest 1','1046b7e652178c6e02ae0f41bc48615be948ed9976828420bf2436884eac1ca6',NULL);
INSERT INTO "seats" VALUES('2ELGya4K9sZvMzZ_1824Ow',0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('2ELGya4K9sZvMzZ_1824Ow',1,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('WdHabNJ6SpFl5slCU5AyOQ',0,NULL,'Ada','1c3369c1334506162e6d7227a830de92bdaa8337d5dc08fa247a08e9c1e65f2d',NULL);
INSERT INTO "seats" VALUES('WdHabNJ6SpFl5slCU5AyOQ',1,'easy','Belladonna',NULL,NULL);
INSERT INTO "seats" VALUES('WdHabNJ6SpFl5slCU5AyOQ',2,'random','Corvin',NULL,NULL);
CREATE TABLE sheets (
	id VARCHAR(64) NOT NULL, 
	cards TEXT NOT NULL, 
	CONSTRAINT pk_sheets PRIMARY KEY (id)
);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	header JSON NOT NULL, 
	same_deal BOOLEAN NOT NULL, 
	rematch_id VARCHAR(32), 
	created_at DATETIME NOT NULL, 
	sheet_id VARCHAR(64), 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_rematch_id FOREIGN KEY(rematch_id) REFERENCES tables (id), 
	CONSTRAINT fk_tables_sheet_id FOREIGN KEY(sheet_id) REFERENCES sheets (id)
);
INSERT INTO "tables" VALUES('bjyKyRntrl9VSw9FgWgdJw','{"format": 1, "game": "dark-trickery", "rules": 1, "players": 2, "options": {"difficulty": "normal", "elder": "fixed", "knowledge": "every-trick", "track": 5}, "seed": "134803134555505764297872880860737473422", "position": null}',0,'2ELGya4K9sZvMzZ_1824Ow','2026-12-25 02:44:30.380743',NULL);
INSERT INTO "tables" VALUES('2ELGya4K9sZvMzZ_1824Ow','{"format": 1, "game": "dark-trickery", "rules": 1, "players": 2, "options": {"difficulty": "normal", "elder": "fixed", "knowledge": "every-trick", "track": 5}, "seed": "134803134555505764297872880860737473422", "position": null}',1,NULL,'2026-12-25 02:44:31.992266',NULL);
INSERT INTO "tables" VALUES('WdHabNJ6SpFl5slCU5AyOQ','{"format": 1, "game": "dark-trickery", "rules": 1, "players": 3, "options": {"difficulty": "normal", "elder": "each-round", "knowledge": "every-trick", "track": 11}, "seed": "23773735039176788613947502810957506554", "position": null}',0,NULL,'2026-12-25 02:44:32.031755',NULL);
INSERT INTO "seats" VALUES('rSzoYk0MWTgVSYA8uH8kYA',0,NULL,'Ada','c29e907288564c7cb44a8d1cd3260a5bcef0ca03a75b8ba9b74e1629a2753d82','["imp-00", "imp-00", "imp-00", "imp-01", "imp-01", "imp-01", "imp-02", "imp-02", "imp-02", "imp-03", "imp-03", "imp-03", "imp-04", "imp-04", "imp-04", "imp-05", "imp-05", "imp-05", "imp-06", "imp-06", "imp-06", "imp-07", "imp-07", "imp-07", "imp-08", "imp-08", "imp-08", "imp-09", "imp-09", "imp-09", "imp-10", "imp-10", "imp-10", "imp-11", "imp-11", "imp-11", "imp-12", "imp-12", "imp-12", "imp-13", "imp-13", "imp-13"]');
INSERT INTO "seats" VALUES('rSzoYk0MWTgVSYA8uH8kYA',1,NULL,NULL,NULL,'["imp-00", "imp-00", "imp-00", "imp-01", "imp-01", "imp-01", "imp-02", "imp-02", "imp-02", "imp-03", "imp-03", "imp-03", "imp-04", "imp-04", "imp-04", "imp-05", "imp-05", "imp-05", "imp-06", "imp-06", "imp-06", "imp-07", "imp-07", "imp-07", "imp-08", "imp-08", "imp-08", "imp-09", "imp-09", "imp-09", "imp-10", "imp-10", "imp-10", "imp-11", "imp-11", "imp-11", "imp-12", "imp-12", "imp-12", "imp-13", "imp-13", "imp-13"]');
INSERT INTO "sheets" VALUES('f4a3d0f2a0d62657e247456b3533e36c190355b49b91b01aa38fb557d35d14dc','[{"name":"Imp 00","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 01","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 02","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 03","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 04","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 05","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 06","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 07","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 08","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 09","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 10","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 11","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 12","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 13","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""},{"name":"Imp 14","type":"soldier","element":"fire","cost":"0","power":"9","health":"1","skills":"swift","effect":""}]');
INSERT INTO "tables" VALUES('rSzoYk0MWTgVSYA8uH8kYA','{"format": 1, "game": "devacurse", "rules": 1, "players": 2, "options": {"decks": [["imp-00", "imp-00", "imp-00", "imp-01", "imp-01", "imp-01", "imp-02", "imp-02", "imp-02", "imp-03", "imp-03", "imp-03", "imp-04", "imp-04", "imp-04", "imp-05", "imp-05", "imp-05", "imp-06", "imp-06", "imp-06", "imp-07", "imp-07", "imp-07", "imp-08", "imp-08", "imp-08", "imp-09", "imp-09", "imp-09", "imp-10", "imp-10", "imp-10", "imp-11", "imp-11", "imp-11", "imp-12", "imp-12", "imp-12", "imp-13", "imp-13", "imp-13"], ["imp-00", "imp-00", "imp-00", "imp-01", "imp-01", "imp-01", "imp-02", "imp-02", "imp-02", "imp-03", "imp-03", "imp-03", "imp-04", "imp-04", "imp-04", "imp-05", "imp-05", "imp-05", "imp-06", "imp-06", "imp-06", "imp-07", "imp-07", "imp-07", "imp-08", "imp-08", "imp-08", "imp-09", "imp-09", "imp-09", "imp-10", "imp-10", "imp-10", "imp-11", "imp-11", "imp-11", "imp-12", "imp-12", "imp-12", "imp-13", "imp-13", "imp-13"]], "cards": [{"name": "Imp 00", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 01", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 02", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 03", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 04", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 05", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 06", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 07", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 08", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 09", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 10", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 11", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 12", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}, {"name": "Imp 13", "type": "soldier", "element": "fire", "cost": "0", "power": "9", "health": "1", "skills": "swift", "effect": ""}], "life": 20}, "seed": "271828182845904523536028747135266249775", "position": null}',0,NULL,'2026-12-25 04:08:11.008606','f4a3d0f2a0d62657e247456b3533e36c190355b49b91b01aa38fb557d35d14dc');
COMMIT;
