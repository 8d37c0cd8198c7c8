BEGIN TRANSACTION;
CREATE TABLE accounts (
    id            BIGINT PRIMARY KEY,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE,
    alias         TEXT NOT NULL,
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    school_id     BIGINT REFERENCES schools (id) ON DELETE SET NULL,
    game_id       BIGINT NOT NULL DEFAULT 0, -- the latest game, finished or not
    created_at    BIGINT NOT NULL
);
INSERT INTO "accounts" VALUES(2,'Umwana','umwana','Inkura 499','$argon2id$v=19$m=19456,t=2,p=1$VtsTm2A9rDhTBn2DRRqn7w$Waka5akPcL7k8gZSbbeD7AOaOXUFJkZcDjy5kYpehQ4','dade64aeff8c19f81f8537f3f87703a35ea292965a160df5e390b59faa7c8be1',5,7,1772438400000);
INSERT INTO "accounts" VALUES(3,'Inshuti','inshuti','Inyambo 753','$argon2id$v=19$m=19456,t=2,p=1$Pf5UMUcbTKoSgXwtlpQyhA$gc/C88Fa8hVnL9gjRSPyyH91mncU2hs3IvnTOAVIno4','48c7bbd46e617789f92647c94c3af3d56df5134bb755757dec29ab3a72a7e6d6',NULL,7,1772438400000);
INSERT INTO "accounts" VALUES(10,'Umushyitsi','umushyitsi','Urukwavu 306','$argon2id$v=19$m=19456,t=2,p=1$bclVCN6wQW02+iVJpbEiTQ$MMPm0ABZMwAvy4qhjF7viUNepGGQ1j/ywufqkRIIJP4','c5094ab670ab72be3c840e74aa81e2192cf9234c09b8e0f3bad07beeeee9d1c7',NULL,0,1772438400000);
CREATE TABLE blocks (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    blocked_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    PRIMARY KEY (account_id, blocked_id)
);
CREATE TABLE cards (
    account_id    BIGINT PRIMARY KEY REFERENCES accounts (id) ON DELETE CASCADE,
    token_hash    TEXT NOT NULL REFERENCES teacher_sessions (token_hash) ON DELETE CASCADE,
    salt          TEXT NOT NULL,
    password_hash TEXT NOT NULL -- the card is void once the account's differs
);
CREATE TABLE chat_lines (
    id        BIGINT PRIMARY KEY,
    game_id   BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    sender_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    seat      BIGINT NOT NULL,
    quick     TEXT NOT NULL,
    body      TEXT NOT NULL,
    muted     BOOLEAN NOT NULL, -- never shown to the opponent
    sent_at   BIGINT NOT NULL
);
INSERT INTO "chat_lines" VALUES(8,7,3,1,'','Muraho!',0,1772438400000);
CREATE TABLE classes (
    id        BIGINT PRIMARY KEY,
    school_id BIGINT NOT NULL REFERENCES schools (id) ON DELETE CASCADE,
    name      TEXT NOT NULL
);
INSERT INTO "classes" VALUES(6,5,'P5');
CREATE TABLE games (
    id              BIGINT PRIMARY KEY,
    revision        BIGINT NOT NULL DEFAULT 0,
    origin          TEXT NOT NULL,
    first_id        BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    second_id       BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    rules           TEXT NOT NULL,
    start           TEXT NOT NULL DEFAULT '',
    moves           TEXT NOT NULL DEFAULT '', -- separated by spaces
    move_count      BIGINT NOT NULL DEFAULT 0,
    phase           TEXT NOT NULL DEFAULT '',
    result          BIGINT NOT NULL DEFAULT 0, -- 0 none, 1 first wins, 2 second wins, 3 draw
    ending          TEXT NOT NULL DEFAULT '',
    deadline        BIGINT NOT NULL DEFAULT 0, -- uptime: the earlier of the two below
    first_deadline  BIGINT NOT NULL DEFAULT 0,
    second_deadline BIGINT NOT NULL DEFAULT 0,
    first_away      BIGINT NOT NULL DEFAULT 0, -- uptime
    second_away     BIGINT NOT NULL DEFAULT 0,
    first_hidden    TEXT NOT NULL DEFAULT '',
    second_hidden   TEXT NOT NULL DEFAULT '',
    first_muting    BOOLEAN NOT NULL DEFAULT FALSE,
    second_muting   BOOLEAN NOT NULL DEFAULT FALSE,
    first_rematch   TEXT NOT NULL DEFAULT '',
    second_rematch  TEXT NOT NULL DEFAULT '',
    created_at      BIGINT NOT NULL,
    ended_at        BIGINT NOT NULL DEFAULT 0
);
INSERT INTO "games" VALUES(4,40,'invite',3,2,'common','0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4 0','9 9 14 14 15 15 12 12 3 3 2 2 7 7 8 11 3 5 6 10 13 12 4 11 16 16 2 1 5 6 11 7 13 3 10',35,'over',1,'rules',0,0,0,0,0,'','',0,0,'declined','declined',1772438400000,1772438400000);
INSERT INTO "games" VALUES(7,2,'invite',2,3,'capture=optional,reverse=on,together=on','0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4 0','',0,'opening',0,'',180001,192001,180001,0,0,'12','',0,0,'','',1772438400000,0);
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO "goose_db_version" VALUES(1,0,1,'2026-12-25 10:19:16');
INSERT INTO "goose_db_version" VALUES(2,1,1,'2026-12-25 10:19:17');
INSERT INTO "goose_db_version" VALUES(3,2,1,'2026-12-25 10:19:17');
CREATE TABLE guesses (
    subject   TEXT PRIMARY KEY,
    tries     BIGINT NOT NULL,
    resets_at BIGINT NOT NULL
);
INSERT INTO "guesses" VALUES('3dd8d62001908f5fd30e18359c01cb96',3,1772442000000);
INSERT INTO "guesses" VALUES('f1edb8a104a138a2047b23e9b09bd8d3',2,1772442000000);
INSERT INTO "guesses" VALUES('8234857eaced7a83c88ace616f160621',0,1772438700000);
INSERT INTO "guesses" VALUES('770ef07c7ab026f8559a95847f65a181',0,1772438700000);
INSERT INTO "guesses" VALUES('437bfcf2c8a9ae1007573304fb2ebb28',1,1772442000000);
CREATE TABLE invites (
    code       TEXT PRIMARY KEY,
    host_id    BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    rules      TEXT NOT NULL,
    game_id    BIGINT NOT NULL DEFAULT 0, -- set once used
    expires_at BIGINT NOT NULL
);
INSERT INTO "invites" VALUES('DD9YB7',2,'common',4,1772524800000);
INSERT INTO "invites" VALUES('HWYQ9G',2,'capture=optional,reverse=on,together=on',7,1772524800000);
INSERT INTO "invites" VALUES('TSNVKK',10,'start=outer',0,1772524800000);
CREATE TABLE nodes (
    id    BIGINT PRIMARY KEY,
    lease BIGINT NOT NULL -- uptime after which the node counts as dead
);
INSERT INTO "nodes" VALUES(1,0);
CREATE TABLE pairings (
    id        BIGINT PRIMARY KEY,
    class_id  BIGINT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    round     BIGINT NOT NULL,
    first_id  BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    second_id BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    game_id   BIGINT REFERENCES games (id) ON DELETE CASCADE,
    no_game   TEXT NOT NULL -- why first_id has none: bye, busy or unpaired
);
CREATE TABLE presence (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    node_id    BIGINT NOT NULL,
    PRIMARY KEY (account_id, node_id)
);
INSERT INTO "presence" VALUES(2,1);
INSERT INTO "presence" VALUES(3,1);
INSERT INTO "presence" VALUES(10,1);
CREATE TABLE progress (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    activity   TEXT NOT NULL,
    done       BIGINT NOT NULL,
    correct    BIGINT NOT NULL,
    total      BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, activity)
);
INSERT INTO "progress" VALUES(2,'landing',7,6,10,1772438400000);
CREATE TABLE pupils (
    account_id BIGINT PRIMARY KEY REFERENCES accounts (id) ON DELETE CASCADE,
    class_id   BIGINT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    real_name  TEXT NOT NULL,
    batch      TEXT NOT NULL -- names the list it came from, so that sending one twice adds it once
);
INSERT INTO "pupils" VALUES(2,6,'Sample Pupil','sample');
CREATE TABLE reports (
    id          BIGINT PRIMARY KEY,
    game_id     BIGINT NOT NULL,
    reporter_id BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    reported_id BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    reason      TEXT NOT NULL,
    chat        TEXT NOT NULL, -- a line each: "reporter: text" or "reported: [quick]"
    created_at  BIGINT NOT NULL,
    UNIQUE (reporter_id, game_id)
);
INSERT INTO "reports" VALUES(9,7,2,3,'other','reported: Muraho!
',1772438400000);
CREATE TABLE schools (
    id         BIGINT PRIMARY KEY,
    name       TEXT NOT NULL UNIQUE,
    typed_chat BOOLEAN NOT NULL DEFAULT FALSE,
    local_only BOOLEAN NOT NULL DEFAULT FALSE -- strangers come only from this school
);
INSERT INTO "schools" VALUES(5,'Hill School',1,0);
CREATE TABLE seeks (
    account_id BIGINT PRIMARY KEY REFERENCES accounts (id) ON DELETE CASCADE,
    place      BIGINT NOT NULL, -- lower has waited longer
    deadline   BIGINT NOT NULL  -- uptime; 0 once it has given up
);
CREATE TABLE service (
    last_id BIGINT NOT NULL, -- every table takes its ids from here
    beat_at BIGINT NOT NULL, -- when a server was last running
    uptime  BIGINT NOT NULL, -- the service's clock at that moment
    resyncs BIGINT NOT NULL  -- counts changes that no event could announce
);
INSERT INTO "service" VALUES(10,1772438460000,60001,0);
CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
INSERT INTO "sessions" VALUES('079bad290276e7b630b6c7d95ed448dc3071c1b398c17550b77e4ba1f224eb24',2,1775030400000);
INSERT INTO "sessions" VALUES('225bb79a6ebf0fd65627f2af8bffdd28fb28268c2a5ba008eb1206e457f59e84',3,1775030400000);
INSERT INTO "sessions" VALUES('94edf69592702e5cb8b5aecbcc0ecdec583b335d7fc6045a61d688a4e5aa820b',10,1775030400000);
CREATE TABLE teacher_sessions (
    token_hash TEXT PRIMARY KEY,
    teacher_id BIGINT NOT NULL REFERENCES teachers (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE TABLE teachers (
    id            BIGINT PRIMARY KEY,
    school_id     BIGINT NOT NULL REFERENCES schools (id) ON DELETE CASCADE,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL
);
CREATE INDEX accounts_school ON accounts (school_id);
CREATE INDEX sessions_account ON sessions (account_id);
CREATE INDEX sessions_expiry ON sessions (expires_at);
CREATE INDEX presence_node ON presence (node_id);
CREATE INDEX games_first ON games (first_id, id);
CREATE INDEX games_second ON games (second_id, id);
CREATE INDEX games_deadline ON games (deadline) WHERE deadline > 0;
CREATE INDEX games_waiting ON games (created_at) WHERE phase = 'waiting';
CREATE INDEX invites_host ON invites (host_id);
CREATE INDEX invites_expiry ON invites (expires_at);
CREATE INDEX blocks_blocked ON blocks (blocked_id);
CREATE INDEX chat_game ON chat_lines (game_id, id);
CREATE INDEX chat_sender ON chat_lines (sender_id, id);
CREATE INDEX chat_age ON chat_lines (sent_at);
CREATE INDEX reports_reported ON reports (reported_id);
CREATE INDEX classes_school ON classes (school_id);
CREATE INDEX pupils_class ON pupils (class_id);
CREATE INDEX cards_session ON cards (token_hash);
CREATE INDEX pairings_class ON pairings (class_id);
CREATE INDEX pairings_first ON pairings (first_id);
CREATE INDEX pairings_second ON pairings (second_id);
CREATE INDEX pairings_game ON pairings (game_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('goose_db_version',3);
COMMIT;
