"""The schema, as numbered migrations. Never edit a released migration: append a new one."""

APPLICATION_ID = 0x43415444  # "CATD": distinguishes our files from other programs' databases.

MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE settings (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        value TEXT NOT NULL
    );
    CREATE TABLE classes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        school TEXT NOT NULL DEFAULT '',
        decimal TEXT NOT NULL DEFAULT 'point'
    );
    CREATE TABLE students (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes,
        name TEXT NOT NULL,
        code TEXT NOT NULL DEFAULT '',
        pin TEXT NOT NULL,
        extra_time_percent INTEGER NOT NULL DEFAULT 0,
        personal TEXT NOT NULL DEFAULT '{}'
    );
    CREATE INDEX students_by_class ON students (class_id);
    CREATE TABLE documents (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        digest BLOB NOT NULL UNIQUE,
        content BLOB NOT NULL
    );
    CREATE TABLE banks (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        bank_id TEXT NOT NULL UNIQUE,
        title TEXT NOT NULL,
        document INTEGER NOT NULL REFERENCES documents
    );
    CREATE TABLE models (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        bank_id TEXT NOT NULL,
        name TEXT NOT NULL,
        family TEXT NOT NULL,
        source TEXT NOT NULL,
        saved_at REAL NOT NULL,
        document INTEGER NOT NULL REFERENCES documents
    );
    CREATE TABLE assignments (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        uid TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL CHECK (kind IN ('adaptive', 'paper')),
        title TEXT NOT NULL,
        class_id INTEGER REFERENCES classes ON DELETE SET NULL,
        bank_id TEXT NOT NULL,
        bank INTEGER REFERENCES documents,
        model INTEGER NOT NULL REFERENCES documents,
        model_name TEXT NOT NULL,
        rules INTEGER REFERENCES documents,
        decimal TEXT NOT NULL DEFAULT 'point',
        minutes REAL,
        show_bars INTEGER NOT NULL DEFAULT 1,
        is_open INTEGER NOT NULL DEFAULT 0,
        paused INTEGER NOT NULL DEFAULT 0,
        released INTEGER NOT NULL DEFAULT 0,
        set_at REAL NOT NULL
    );
    CREATE TABLE attempts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        uid TEXT NOT NULL UNIQUE,
        assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
        student_id INTEGER REFERENCES students ON DELETE CASCADE,
        label TEXT NOT NULL DEFAULT '',
        model INTEGER NOT NULL REFERENCES documents,
        model_name TEXT NOT NULL,
        rules INTEGER REFERENCES documents,
        seed INTEGER NOT NULL DEFAULT 0,
        personal TEXT NOT NULL DEFAULT '{}',
        status TEXT NOT NULL CHECK (status IN ('answering', 'paused', 'finished')),
        stop_reason TEXT NOT NULL DEFAULT '',
        position INTEGER NOT NULL DEFAULT 0,
        seconds_used REAL NOT NULL DEFAULT 0,
        seconds_allowed REAL,
        started_at REAL NOT NULL,
        finished_at REAL,
        bars TEXT NOT NULL DEFAULT '[]'
    );
    CREATE INDEX attempts_by_assignment ON attempts (assignment_id, status);
    CREATE INDEX attempts_by_student ON attempts (student_id);
    CREATE TABLE responses (
        id INTEGER PRIMARY KEY,
        attempt_id INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
        position INTEGER NOT NULL,
        item_id TEXT NOT NULL,
        item_version TEXT NOT NULL,
        maximum REAL NOT NULL,
        shown INTEGER REFERENCES documents,
        why TEXT NOT NULL DEFAULT '',
        shown_at REAL NOT NULL DEFAULT 0,
        seconds REAL,
        answer TEXT NOT NULL DEFAULT '',
        mark TEXT NOT NULL DEFAULT '',
        points REAL,
        override REAL,
        voided INTEGER NOT NULL DEFAULT 0,
        from_draft INTEGER NOT NULL DEFAULT 0,
        UNIQUE (attempt_id, position)
    );
    CREATE TABLE events (
        id INTEGER PRIMARY KEY,
        attempt_id INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
        at REAL NOT NULL,
        position INTEGER NOT NULL,
        kind TEXT NOT NULL,
        detail TEXT NOT NULL
    );
    CREATE INDEX events_by_attempt ON events (attempt_id);
    """,
    # The uid of an existing student is deterministic, so it is the same in a restored backup.
    """
    CREATE TABLE student_identities (
        id INTEGER PRIMARY KEY,
        uid TEXT NOT NULL UNIQUE,
        student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
        legacy_id INTEGER UNIQUE,
        legacy_name TEXT NOT NULL DEFAULT ''
    );
    CREATE INDEX student_identities_by_student ON student_identities (student_id);
    INSERT INTO student_identities (uid, student_id, legacy_id, legacy_name)
        SELECT id || ':' || name, id, id, name FROM students;
    CREATE INDEX students_by_pin ON students (class_id, pin);
    CREATE TABLE reissued_pins (
        id INTEGER PRIMARY KEY,
        student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE
    );
    CREATE TABLE deleted_attempts (
        id INTEGER PRIMARY KEY,
        uid TEXT NOT NULL UNIQUE,
        assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE
    );
    ALTER TABLE responses ADD COLUMN override_category REAL;
    CREATE TABLE correction_rules (
        id INTEGER PRIMARY KEY,
        assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
        item_id TEXT NOT NULL,
        signature TEXT NOT NULL,
        override REAL,
        voided INTEGER NOT NULL
    );
    CREATE INDEX correction_rules_by_item ON correction_rules (assignment_id, item_id);
    """,
    # Exposure counts, withdrawn items and editor drafts move out of `settings`.
    """
    CREATE TABLE document_parts (
        id INTEGER PRIMARY KEY,
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        start INTEGER NOT NULL,
        part INTEGER NOT NULL REFERENCES documents,
        UNIQUE (document, start)
    );
    CREATE TABLE exposure_banks (
        id INTEGER PRIMARY KEY,
        bank_id TEXT NOT NULL UNIQUE,
        students INTEGER NOT NULL,
        unfinished INTEGER NOT NULL
    );
    CREATE TABLE exposure_counts (
        id INTEGER PRIMARY KEY,
        bank INTEGER NOT NULL REFERENCES exposure_banks ON DELETE CASCADE,
        item_id TEXT NOT NULL,
        uses INTEGER NOT NULL,
        recent REAL NOT NULL,
        turned_down INTEGER NOT NULL,
        unfinished INTEGER NOT NULL,
        UNIQUE (bank, item_id)
    );
    CREATE TABLE active_tests (
        id INTEGER PRIMARY KEY,
        bank INTEGER NOT NULL REFERENCES exposure_banks ON DELETE CASCADE,
        seed INTEGER NOT NULL,
        attempt_id INTEGER REFERENCES attempts ON DELETE CASCADE,
        state TEXT NOT NULL,
        UNIQUE (bank, seed)
    );
    CREATE TABLE withdrawn_items (
        id INTEGER PRIMARY KEY,
        assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
        item_id TEXT NOT NULL,
        UNIQUE (assignment_id, item_id)
    );
    CREATE TABLE item_drafts (
        id INTEGER PRIMARY KEY,
        bank_id TEXT NOT NULL UNIQUE,
        document INTEGER NOT NULL REFERENCES documents
    );
    INSERT INTO exposure_banks (bank_id, students, unfinished)
        SELECT substr(name, 10), ifnull(value ->> 'students', 0), ifnull(value ->> 'unfinished', 0)
        FROM settings WHERE name GLOB 'exposure:*';
    INSERT INTO exposure_counts (bank, item_id, uses, recent, turned_down, unfinished)
        SELECT exposure_banks.id, item.key,
            total(item.value) FILTER (WHERE field.key = 'uses'),
            total(item.value) FILTER (WHERE field.key = 'recent'),
            total(item.value) FILTER (WHERE field.key = 'turned_down'),
            total(item.value) FILTER (WHERE field.key = 'unfinished_uses')
        FROM exposure_banks JOIN settings ON name = 'exposure:' || bank_id,
            json_each(settings.value) AS field, json_each(field.value) AS item
        WHERE field.type = 'object' GROUP BY 1, 2;
    INSERT INTO active_tests (bank, seed, attempt_id, state)
        SELECT exposure_banks.id, seed, max(attempts.id), value
        FROM attempts CROSS JOIN exposure_banks
        CROSS JOIN settings ON name = 'underway:' || seed || ':' || bank_id
        WHERE status != 'finished' GROUP BY 1, 2;
    INSERT OR IGNORE INTO withdrawn_items (assignment_id, item_id)
        SELECT assignments.id, item.value
        FROM assignments CROSS JOIN settings ON name = 'withdrawn:' || assignments.id,
            json_each(settings.value) AS item;
    INSERT OR IGNORE INTO documents (digest, content)
        SELECT sha256(CAST(value AS BLOB)), compress(CAST(value AS BLOB))
        FROM settings WHERE name GLOB 'draft/*' AND value != '';
    INSERT INTO item_drafts (bank_id, document)
        SELECT substr(name, 7), documents.id
        FROM settings CROSS JOIN documents ON digest = sha256(CAST(value AS BLOB))
        WHERE name GLOB 'draft/*' AND value != '';
    DELETE FROM settings WHERE name GLOB 'exposure:*' OR name GLOB 'underway:*'
        OR name GLOB 'withdrawn:*' OR name GLOB 'draft/*';
    """,
    # Both stay empty for existing students, whose parts are inferred from the name when sorting.
    """
    ALTER TABLE students ADD COLUMN forename TEXT NOT NULL DEFAULT '';
    ALTER TABLE students ADD COLUMN surname TEXT NOT NULL DEFAULT '';
    """,
    """
    ALTER TABLE assignments ADD COLUMN standard REAL;
    ALTER TABLE attempts ADD COLUMN initial_ability REAL;
    """,
    # SQLite cannot alter a CHECK constraint, so `kind` is replaced by a new column.
    """
    ALTER TABLE assignments RENAME COLUMN kind TO old_kind;
    ALTER TABLE assignments ADD COLUMN kind TEXT NOT NULL DEFAULT 'adaptive'
        CHECK (kind IN ('adaptive', 'paper', 'practice'));
    UPDATE assignments SET kind = old_kind;
    ALTER TABLE assignments DROP COLUMN old_kind;
    ALTER TABLE assignments ADD COLUMN has_recipients INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE recipients (
        id INTEGER PRIMARY KEY,
        assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
        student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
        plan TEXT NOT NULL DEFAULT '',
        UNIQUE (assignment_id, student_id)
    );
    CREATE INDEX recipients_by_student ON recipients (student_id);
    """,
    # `markbook_entries` is a cache. Every correction rewrites `bars`, which evicts the entry.
    """
    ALTER TABLE assignments ADD COLUMN skill_warnings TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE assignments ADD COLUMN grade_boundaries TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE attempts ADD COLUMN class_label TEXT NOT NULL DEFAULT '';
    CREATE TABLE markbook_entries (
        id INTEGER PRIMARY KEY REFERENCES attempts ON DELETE CASCADE,
        format INTEGER NOT NULL,
        layout INTEGER NOT NULL REFERENCES documents,
        cells BLOB NOT NULL
    );
    CREATE TRIGGER evict_markbook_entry AFTER UPDATE OF bars, model, rules, status ON attempts
    BEGIN
        DELETE FROM markbook_entries WHERE id = old.id;
    END;
    """,
    """
    CREATE TABLE report_comments (
        id INTEGER PRIMARY KEY,
        attempt_id INTEGER NOT NULL UNIQUE REFERENCES attempts ON DELETE CASCADE,
        text TEXT NOT NULL
    );
    """,
    # Both indexes cover the queries that visit every attempt, whose rows are wide.
    """
    DROP INDEX attempts_by_student;
    CREATE INDEX attempts_by_student ON attempts (student_id, assignment_id, started_at);
    DROP INDEX attempts_by_assignment;
    CREATE INDEX attempts_by_assignment ON attempts (assignment_id, status, student_id);
    """,
    """
    ALTER TABLE assignments ADD COLUMN topic_names TEXT NOT NULL DEFAULT '{}';
    """,
    """
    CREATE INDEX unfinished_attempts ON attempts (assignment_id) WHERE status != 'finished';
    """,
)
