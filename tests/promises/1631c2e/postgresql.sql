SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA dbos;
CREATE FUNCTION dbos.enqueue_workflow(workflow_name text, queue_name text, positional_args json[] DEFAULT ARRAY[]::json[], named_args json DEFAULT '{}'::json, class_name text DEFAULT NULL::text, config_name text DEFAULT NULL::text, workflow_id text DEFAULT NULL::text, app_version text DEFAULT NULL::text, timeout_ms bigint DEFAULT NULL::bigint, deadline_epoch_ms bigint DEFAULT NULL::bigint, deduplication_id text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, queue_partition_key text DEFAULT NULL::text, authenticated_user text DEFAULT NULL::text, authenticated_roles text DEFAULT NULL::text, delay_until_epoch_ms bigint DEFAULT NULL::bigint, application_name text DEFAULT NULL::text, object_name text DEFAULT NULL::text, object_id text DEFAULT NULL::text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_workflow_id TEXT;
    v_serialized_inputs TEXT;
    v_owner_xid TEXT;
    v_recovery_attempts INT4 := 0;
    v_priority INT4;
    v_status TEXT;
BEGIN
    -- Validate required parameters
    IF workflow_name IS NULL OR workflow_name = '' THEN
        RAISE EXCEPTION 'Workflow name cannot be null or empty';
    END IF;
    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'Queue name cannot be null or empty';
    END IF;
    IF named_args IS NOT NULL AND jsonb_typeof(named_args::jsonb) != 'object' THEN
        RAISE EXCEPTION 'Named args must be a JSON object';
    END IF;
    IF workflow_id IS NOT NULL AND workflow_id = '' THEN
        RAISE EXCEPTION 'Workflow ID cannot be an empty string if provided.';
    END IF;
    IF delay_until_epoch_ms IS NOT NULL AND delay_until_epoch_ms < 0 THEN
        RAISE EXCEPTION 'delay_until_epoch_ms must be >= 0';
    END IF;
    IF (object_name IS NULL) != (object_id IS NULL) THEN
        RAISE EXCEPTION 'object_name and object_id must be given together';
    END IF;
    IF object_name = '' OR object_id = '' THEN
        RAISE EXCEPTION 'object_name and object_id cannot be empty strings';
    END IF;
    IF object_name IS NOT NULL AND (class_name IS NOT NULL OR config_name IS NOT NULL) THEN
        RAISE EXCEPTION 'object_name and object_id cannot be combined with class_name or config_name';
    END IF;
    v_workflow_id := COALESCE(workflow_id, gen_random_uuid()::TEXT);
    v_owner_xid := gen_random_uuid()::TEXT;
    v_priority := COALESCE(priority, 0);
    v_serialized_inputs := json_build_object(
        'positionalArgs', positional_args,
        'namedArgs', named_args
    )::TEXT;
    v_status := CASE WHEN delay_until_epoch_ms IS NULL THEN 'ENQUEUED' ELSE 'DELAYED' END;
    INSERT INTO "dbos".workflow_status (
        workflow_uuid, status,
        name, class_name, config_name,
        queue_name, deduplication_id, priority, queue_partition_key,
        application_version,
        recovery_attempts,
        workflow_timeout_ms, workflow_deadline_epoch_ms,
        parent_workflow_id, owner_xid, serialization,
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    ) VALUES (
        v_workflow_id, v_status,
        workflow_name, class_name, config_name,
        queue_name, deduplication_id, v_priority, queue_partition_key,
        app_version,
        v_recovery_attempts,
        timeout_ms, deadline_epoch_ms,
        NULL, v_owner_xid, 'portable_json',
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    )
    ON CONFLICT (workflow_uuid)
    DO UPDATE SET
        updated_at = EXCLUDED.updated_at;
    INSERT INTO "dbos".workflow_input (
        workflow_uuid, inputs
    ) VALUES (
        v_workflow_id, v_serialized_inputs
    )
    ON CONFLICT (workflow_uuid) DO NOTHING;
    RETURN v_workflow_id;
EXCEPTION
    WHEN unique_violation THEN
        RAISE EXCEPTION 'DBOS queue duplicated'
            USING DETAIL = format('Workflow %s with queue %s and deduplication ID %s already exists', v_workflow_id, queue_name, deduplication_id),
                ERRCODE = 'unique_violation';
END;
$$;
CREATE FUNCTION dbos.notifications_function() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    payload text := NEW.destination_uuid || '::' || NEW.topic;
BEGIN
    PERFORM pg_notify('dbos_notifications_channel', payload);
    RETURN NEW;
END;
$$;
CREATE FUNCTION dbos.send_message(destination_id text, message json, topic text DEFAULT NULL::text, message_id text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_topic TEXT := COALESCE(topic, '__null__topic__');
    v_message_id TEXT := COALESCE(message_id, gen_random_uuid()::TEXT);
BEGIN
    INSERT INTO "dbos".notifications (
        destination_uuid, topic, message, message_uuid, serialization
    ) VALUES (
        destination_id, v_topic, message, v_message_id, 'portable_json'
    )
    ON CONFLICT (message_uuid) DO NOTHING;
    UPDATE "dbos".workflow_status
    -- Status is tested in SET, not WHERE, so the planner cannot scan idx_workflow_status_suspended.
    SET delay_until_epoch_ms = CASE WHEN status = 'SUSPENDED' THEN 0 ELSE delay_until_epoch_ms END
    WHERE workflow_uuid = destination_id
        AND suspend_key = v_topic;
EXCEPTION
    WHEN foreign_key_violation THEN
        RAISE EXCEPTION 'DBOS non-existent workflow'
            USING DETAIL = format('Destination workflow %s does not exist', destination_id),
                ERRCODE = 'foreign_key_violation';
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE dbos.application_versions (
    version_id text NOT NULL,
    version_name text NOT NULL,
    version_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text
);
CREATE TABLE dbos.dbos_migrations (
    version bigint NOT NULL
);
CREATE TABLE dbos.durable_object_state (
    application_name text NOT NULL,
    object_name text NOT NULL,
    object_id text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.event_dispatch_kv (
    service_name text NOT NULL,
    workflow_fn_name text NOT NULL,
    key text NOT NULL,
    value text,
    update_seq numeric(38,0),
    update_time numeric(38,15)
);
CREATE TABLE dbos.external_objects (
    object_key text NOT NULL,
    store_id text NOT NULL,
    workflow_uuid text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE dbos.notifications (
    message_uuid text DEFAULT gen_random_uuid() NOT NULL,
    destination_uuid text NOT NULL,
    topic text,
    message text NOT NULL,
    created_at_epoch_ms bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    serialization text,
    consumed boolean DEFAULT false NOT NULL,
    consumed_by_function_id integer
);
CREATE TABLE dbos.operation_outputs (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    function_name text DEFAULT ''::text NOT NULL,
    output text,
    error text,
    child_workflow_id text,
    started_at_epoch_ms bigint,
    completed_at_epoch_ms bigint,
    serialization text,
    application_name text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.queues (
    queue_id text DEFAULT (gen_random_uuid())::text NOT NULL,
    name text NOT NULL,
    concurrency integer,
    worker_concurrency integer,
    rate_limit_max integer,
    rate_limit_period_sec double precision,
    priority_enabled boolean DEFAULT false NOT NULL,
    partition_queue boolean DEFAULT false NOT NULL,
    polling_interval_sec double precision DEFAULT 1.0 NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text,
    partition_concurrency integer,
    partition_worker_concurrency integer,
    partition_rate_limit_max integer,
    partition_rate_limit_period_sec double precision
);
CREATE TABLE dbos.streams (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    "offset" integer NOT NULL,
    function_id integer DEFAULT 0 NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events_history (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_input (
    workflow_uuid text NOT NULL,
    inputs text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_output (
    workflow_uuid text NOT NULL,
    output text,
    error text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_schedules (
    schedule_id text NOT NULL,
    schedule_name text NOT NULL,
    workflow_name text NOT NULL,
    workflow_class_name text,
    schedule text NOT NULL,
    status text DEFAULT 'ACTIVE'::text NOT NULL,
    context text NOT NULL,
    last_fired_at text,
    automatic_backfill boolean DEFAULT false NOT NULL,
    cron_timezone text,
    queue_name text,
    application_name text,
    object_name text,
    object_id text,
    queue_partition_key text
);
CREATE TABLE dbos.workflow_status (
    workflow_uuid text NOT NULL,
    status text,
    name text,
    authenticated_user text,
    assumed_role text,
    authenticated_roles text,
    request text,
    output text,
    error text,
    executor_id text,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    application_version text,
    application_id text,
    class_name character varying(255) DEFAULT NULL::character varying,
    config_name character varying(255) DEFAULT NULL::character varying,
    recovery_attempts bigint DEFAULT 0,
    queue_name text,
    workflow_timeout_ms bigint,
    workflow_deadline_epoch_ms bigint,
    inputs text,
    started_at_epoch_ms bigint,
    deduplication_id text,
    priority integer DEFAULT 0 NOT NULL,
    queue_partition_key text,
    forked_from text,
    owner_xid text,
    parent_workflow_id text,
    serialization text,
    delay_until_epoch_ms bigint,
    was_forked_from boolean DEFAULT false NOT NULL,
    rate_limited boolean DEFAULT false NOT NULL,
    completed_at bigint,
    attributes jsonb,
    schedule_name text,
    debounce_deadline_epoch_ms bigint,
    is_debounced boolean DEFAULT false NOT NULL,
    application_name text,
    creator_xid text,
    suspend_key text,
    archive_pending boolean,
    result_waiter_ids text[],
    object_name text,
    object_id text
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.claims (
    repository bigint NOT NULL,
    number bigint NOT NULL,
    until timestamp without time zone NOT NULL,
    counts_from timestamp without time zone
);
CREATE TABLE public.error_keys (
    repository bigint NOT NULL,
    number bigint NOT NULL,
    key character varying NOT NULL
);
CREATE TABLE public.failed_jobs (
    id bigint NOT NULL,
    at timestamp without time zone NOT NULL,
    installation_id bigint,
    repo character varying NOT NULL,
    subject character varying NOT NULL,
    attempts integer NOT NULL,
    error character varying NOT NULL,
    job character varying NOT NULL,
    key character varying,
    has_overrun boolean
);
CREATE SEQUENCE public.failed_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.failed_jobs_id_seq OWNED BY public.failed_jobs.id;
CREATE TABLE public.happenings (
    id bigint NOT NULL,
    repository bigint NOT NULL,
    number bigint NOT NULL,
    at timestamp without time zone NOT NULL,
    signature character varying,
    done json NOT NULL,
    withheld json NOT NULL,
    reasons json NOT NULL,
    shadow_comment character varying,
    comment character varying,
    causes json
);
CREATE SEQUENCE public.happenings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.happenings_id_seq OWNED BY public.happenings.id;
CREATE TABLE public.issues (
    repository bigint NOT NULL,
    number bigint NOT NULL,
    triaged_state character varying,
    has_reply boolean,
    reporter character varying,
    error character varying,
    error_key character varying,
    opened_at timestamp without time zone,
    versions json,
    cues json,
    title character varying,
    opening character varying,
    labels json,
    traits json
);
CREATE TABLE public.journal (
    id bigint NOT NULL,
    repository bigint NOT NULL,
    number bigint NOT NULL,
    at timestamp without time zone NOT NULL,
    deed character varying NOT NULL,
    actor character varying NOT NULL,
    signature character varying,
    label character varying,
    digest character varying,
    previous character varying,
    run_id bigint,
    undoes boolean NOT NULL,
    is_undone boolean NOT NULL,
    is_confirmed boolean NOT NULL,
    is_taken_off boolean,
    responder character varying
);
CREATE SEQUENCE public.journal_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.journal_id_seq OWNED BY public.journal.id;
CREATE TABLE public.label_models (
    repository bigint NOT NULL,
    at timestamp without time zone NOT NULL,
    basis character varying NOT NULL,
    labelled integer NOT NULL,
    model bytea
);
CREATE TABLE public.remembered (
    repository bigint NOT NULL,
    number bigint NOT NULL,
    reply json NOT NULL
);
CREATE TABLE public.repositories (
    id bigint NOT NULL,
    host character varying NOT NULL,
    key character varying NOT NULL,
    name character varying NOT NULL,
    installation_id bigint,
    watched_since timestamp without time zone,
    swept_at timestamp without time zone,
    survey_began_at timestamp without time zone,
    survey_page character varying,
    key_version integer,
    config_read_at timestamp without time zone,
    config_pushed_at character varying,
    config_files bytea,
    config_error character varying,
    config_is_inherited boolean,
    notice_error character varying
);
CREATE SEQUENCE public.repositories_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.repositories_id_seq OWNED BY public.repositories.id;
CREATE TABLE public.runs (
    id bigint NOT NULL,
    repository bigint NOT NULL,
    actor character varying NOT NULL,
    command character varying NOT NULL,
    began_at timestamp without time zone NOT NULL,
    finished_at timestamp without time zone,
    undone_at timestamp without time zone
);
CREATE SEQUENCE public.runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.runs_id_seq OWNED BY public.runs.id;
CREATE TABLE public.switches (
    name character varying NOT NULL
);
CREATE TABLE public.verdicts (
    repository bigint NOT NULL,
    number bigint NOT NULL,
    signature character varying,
    correction character varying,
    expected character varying,
    title character varying,
    body character varying,
    error character varying,
    asked character varying,
    reading json,
    is_fulfilled boolean,
    thumbs_up integer,
    thumbs_down integer,
    polled_at timestamp without time zone,
    responder character varying
);
CREATE TABLE public.workers (
    id character varying NOT NULL,
    seen_at timestamp without time zone NOT NULL
);
ALTER TABLE ONLY public.failed_jobs ALTER COLUMN id SET DEFAULT nextval('public.failed_jobs_id_seq'::regclass);
ALTER TABLE ONLY public.happenings ALTER COLUMN id SET DEFAULT nextval('public.happenings_id_seq'::regclass);
ALTER TABLE ONLY public.journal ALTER COLUMN id SET DEFAULT nextval('public.journal_id_seq'::regclass);
ALTER TABLE ONLY public.repositories ALTER COLUMN id SET DEFAULT nextval('public.repositories_id_seq'::regclass);
ALTER TABLE ONLY public.runs ALTER COLUMN id SET DEFAULT nextval('public.runs_id_seq'::regclass);
INSERT INTO dbos.application_versions VALUES
	('c05511b3-55f4-437d-b601-482cf01f6542', '1', 1798786378738, 1798786378738, 'tracetriage');
INSERT INTO dbos.dbos_migrations VALUES
	(142);
INSERT INTO dbos.operation_outputs VALUES
	('52115293-a834-4d16-a95a-b140800f40b1', 1, 'attempt', 'null', NULL, NULL, 1798786379840, 1798786379926, 'portable_json', 'tracetriage', 1798786379932),
	('933aa071-b85f-4567-9bb5-72c363137230', 1, 'attempt', 'null', NULL, NULL, 1798786379961, 1798786380017, 'portable_json', 'tracetriage', 1798786380017),
	('0d137426-f507-470e-abd4-8ab57bc56c0c', 1, 'attempt', 'null', NULL, NULL, 1798786380040, 1798786380163, 'portable_json', 'tracetriage', 1798786380167),
	('d4631b25-ba97-4324-b986-5f85a2523d96', 1, 'attempt', 'null', NULL, NULL, 1798786380228, 1798786380267, 'portable_json', 'tracetriage', 1798786380268),
	('077e4ae9-d30b-481c-903b-af2601b5c3c9', 1, 'attempt', 'null', NULL, NULL, 1798786380257, 1798786380508, 'portable_json', 'tracetriage', 1798786380508),
	('1bb48015-d51a-44a2-acfd-f8c9794c65ec', 1, 'attempt', 'null', NULL, NULL, 1798786380546, 1798786380696, 'portable_json', 'tracetriage', 1798786380696),
	('0c797ffd-fe87-472f-94cc-3bf89ee7d295', 1, 'attempt', 'null', NULL, NULL, 1798786380733, 1798786380843, 'portable_json', 'tracetriage', 1798786380844),
	('53cd3bff-fcb0-4eed-a13e-18f56fc50ec0', 1, 'attempt', 'null', NULL, NULL, 1798786380896, 1798786381012, 'portable_json', 'tracetriage', 1798786381012),
	('d063adbd-b893-48e1-85a9-3d0cc7f8507c', 1, 'attempt', 'null', NULL, NULL, 1798786381053, 1798786381177, 'portable_json', 'tracetriage', 1798786381177),
	('f922dab5-dcb8-4b9d-ad77-8314a53ef7a9', 1, 'attempt', 'null', NULL, NULL, 1798786381227, 1798786381318, 'portable_json', 'tracetriage', 1798786381319),
	('78476ead-ee2f-4798-9cfe-11f944e994eb', 1, 'attempt', 'null', NULL, NULL, 1798786387404, 1798786387487, 'portable_json', 'tracetriage', 1798786387489),
	('59a0ef81-2b66-45b2-b74b-38d1b8cdbc0a', 1, 'attempt', 'null', NULL, NULL, 1798786387539, 1798786387599, 'portable_json', 'tracetriage', 1798786387599),
	('5d7fd0b2-a55e-47aa-b193-70339b4c5d18', 1, 'attempt', 'null', NULL, NULL, 1798786387650, 1798786387864, 'portable_json', 'tracetriage', 1798786387865),
	('cf2e3724-10fd-4812-a3ef-0e2521440613', 1, 'attempt', 'null', NULL, NULL, 1798786387935, 1798786388073, 'portable_json', 'tracetriage', 1798786388086),
	('missed-5002-2-9166a832ed14', 1, 'attempt', 'null', NULL, NULL, 1798786387900, 1798786388231, 'portable_json', 'tracetriage', 1798786388235),
	('missed-5002-3-9de689ac2c5c', 1, 'attempt', 'null', NULL, NULL, 1798786387903, 1798786388241, 'portable_json', 'tracetriage', 1798786388243),
	('missed-5002-5-8484561156a8', 1, 'attempt', 'null', NULL, NULL, 1798786387923, 1798786388246, 'portable_json', 'tracetriage', 1798786388248),
	('missed-5002-4-18a242bc2b8d', 1, 'attempt', 'null', NULL, NULL, 1798786387917, 1798786388256, 'portable_json', 'tracetriage', 1798786388257),
	('missed-5002-6-e8b9aa28a6ba', 1, 'attempt', 'null', NULL, NULL, 1798786387931, 1798786388274, 'portable_json', 'tracetriage', 1798786388276),
	('missed-5002-7-ef27303ab379', 1, 'attempt', 'null', NULL, NULL, 1798786387933, 1798786388331, 'portable_json', 'tracetriage', 1798786388337),
	('c12a77dd-9186-4362-a46c-c18ca55da574', 1, 'attempt', 'null', NULL, NULL, 1798786388373, 1798786388430, 'portable_json', 'tracetriage', 1798786388431),
	('cc1fba09-02e6-4d10-a74a-438ad64fc9e1', 1, 'attempt', 'null', NULL, NULL, 1798786388447, 1798786388519, 'portable_json', 'tracetriage', 1798786388523),
	('missed-5003-40-8db02c770bfb', 1, 'attempt', 'null', NULL, NULL, 1798786388541, 1798786388610, 'portable_json', 'tracetriage', 1798786388612),
	('ce0c6dc9-9632-4401-a006-ae2c205172c3', 1, 'attempt', 'null', NULL, NULL, 1798786388543, 1798786388711, 'portable_json', 'tracetriage', 1798786388713),
	('learn-2-c8a4017e1ec1', 1, 'attempt', 'null', NULL, NULL, 1798786388632, 1798786390405, 'portable_json', 'tracetriage', 1798786390406),
	('3382a989-c332-49e2-9025-07ed8686c08a', 1, 'attempt', 'null', NULL, NULL, 1798786390458, 1798786390561, 'portable_json', 'tracetriage', 1798786390563),
	('9210171e-e9a2-47b0-a4e6-fd9c95a4ce31', 1, 'attempt', 'null', NULL, NULL, 1798786390616, 1798786390751, 'portable_json', 'tracetriage', 1798786390752),
	('1b8ddfa1-c26e-4b34-89d8-7d68aab14d53', 1, 'attempt', 'null', NULL, NULL, 1798786390798, 1798786390987, 'portable_json', 'tracetriage', 1798786390988),
	('0e40ae89-7a56-4233-a878-11494fe04d2f', 1, 'attempt', 'null', NULL, NULL, 1798786391024, 1798786391143, 'portable_json', 'tracetriage', 1798786391144),
	('11144d82-49e0-43ab-8fbb-2f992b677ad0', 1, 'attempt', 'null', NULL, NULL, 1798786391181, 1798786391260, 'portable_json', 'tracetriage', 1798786391261);
INSERT INTO dbos.queues VALUES
	('e676df81-ec7a-48fc-9ec8-32bbc0bde9a2', 'issues', NULL, 8, NULL, NULL, true, true, 0.1, 1798786378801, 1798786387311, 'tracetriage', 1, NULL, NULL, NULL),
	('c2e3e96a-569e-46b8-8598-5286d9a76fca', 'chores', NULL, 2, NULL, NULL, true, true, 0.5, 1798786378828, 1798786387331, 'tracetriage', 1, NULL, NULL, NULL),
	('b32aa5e2-f66e-4a33-87fb-7dc9b5f7bd9a', 'preview', NULL, 1, NULL, NULL, true, true, 0.5, 1798786378844, 1798786387340, 'tracetriage', 1, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES
	('52115293-a834-4d16-a95a-b140800f40b1', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"sweep\", \"installation_id\": null, \"repo\": \"\", \"repo_id\": null, \"pushed_at\": null, \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786378878),
	('933aa071-b85f-4567-9bb5-72c363137230', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"installation\", \"installation_id\": 100, \"repo\": \"\", \"repo_id\": null, \"pushed_at\": null, \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786379925),
	('0d137426-f507-470e-abd4-8ab57bc56c0c', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"survey\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786380013),
	('d4631b25-ba97-4324-b986-5f85a2523d96', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"survey\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786380157),
	('077e4ae9-d30b-481c-903b-af2601b5c3c9', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 3, \"delivery_id\": \"64457d32-b658-46cb-9074-037eec67bdb1\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1004, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786380188),
	('1bb48015-d51a-44a2-acfd-f8c9794c65ec', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 4, \"delivery_id\": \"daa3cfab-9a7f-4526-b971-d63c9a68f16b\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1007, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786380516),
	('0c797ffd-fe87-472f-94cc-3bf89ee7d295', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 5, \"delivery_id\": \"7a0abc5d-73fd-4e82-b28c-2224e2db35ef\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1009, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786380708),
	('53cd3bff-fcb0-4eed-a13e-18f56fc50ec0', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 6, \"delivery_id\": \"2e2c06a3-42d9-4bf5-b8c9-ae2fb51f1ed2\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1011, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786380869),
	('d063adbd-b893-48e1-85a9-3d0cc7f8507c', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 6, \"delivery_id\": \"14afbb95-3c8f-4ca4-ad23-06a2efdc2356\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1011, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786381024),
	('f922dab5-dcb8-4b9d-ad77-8314a53ef7a9', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 7, \"delivery_id\": \"34206b92-e7ac-48b7-8b97-c577f30c9a64\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1017, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786381205),
	('78476ead-ee2f-4798-9cfe-11f944e994eb', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"sweep\", \"installation_id\": null, \"repo\": \"\", \"repo_id\": null, \"pushed_at\": null, \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786387377),
	('59a0ef81-2b66-45b2-b74b-38d1b8cdbc0a', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"installation\", \"installation_id\": 100, \"repo\": \"\", \"repo_id\": null, \"pushed_at\": null, \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786387480),
	('5d7fd0b2-a55e-47aa-b193-70339b4c5d18', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"survey\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786387594),
	('cc1fba09-02e6-4d10-a74a-438ad64fc9e1', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"survey\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5003, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786387596),
	('missed-5002-2-9166a832ed14', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 2, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1002, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786387849),
	('missed-5002-3-9de689ac2c5c', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 3, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1004, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786387850),
	('missed-5002-4-18a242bc2b8d', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 4, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1007, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786387851),
	('missed-5002-5-8484561156a8', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 5, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1009, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786387852),
	('missed-5002-6-e8b9aa28a6ba', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 6, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1011, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786387852),
	('missed-5002-7-ef27303ab379', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 7, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1017, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786387853),
	('cf2e3724-10fd-4812-a3ef-0e2521440613', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"survey\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786387862),
	('c12a77dd-9186-4362-a46c-c18ca55da574', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5003, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 40, \"delivery_id\": \"db797167-23ec-4311-a7cf-9b09258fea24\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1098, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786388349),
	('missed-5003-40-8db02c770bfb', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5003, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 40, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1098, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786388509),
	('learn-2-c8a4017e1ec1', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"learn\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5003, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786388519),
	('3382a989-c332-49e2-9025-07ed8686c08a', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5003, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 41, \"delivery_id\": \"35dcbd29-bed6-4631-affc-2733f1db3da7\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1100, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786390420),
	('9210171e-e9a2-47b0-a4e6-fd9c95a4ce31', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5003, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 41, \"delivery_id\": \"3eca1de1-a5a8-4731-8f8b-f707c5b3fad9\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1100, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786390586),
	('ce0c6dc9-9632-4401-a006-ae2c205172c3', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"survey\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5003, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 0, \"delivery_id\": \"db797167-23ec-4311-a7cf-9b09258fea24\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786388426),
	('1b8ddfa1-c26e-4b34-89d8-7d68aab14d53', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5003, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 42, \"delivery_id\": \"9e666a63-d05e-4079-b702-c8969c43edb0\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1102, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786390762),
	('0e40ae89-7a56-4233-a878-11494fe04d2f', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5003, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 43, \"delivery_id\": \"c4a9db62-f6c0-44d8-86bd-d296260bfd74\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1104, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786390998),
	('11144d82-49e0-43ab-8fbb-2f992b677ad0', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5003, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 44, \"delivery_id\": \"55230d17-390b-4010-a10d-196c222236d8\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1107, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786391156),
	('6f9e172a-b948-496c-a5c3-5620e3552726', '{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5002, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 8, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1113, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}', 1798786398596);
INSERT INTO dbos.workflow_output VALUES
	('52115293-a834-4d16-a95a-b140800f40b1', 'null', NULL, 1798786379938),
	('933aa071-b85f-4567-9bb5-72c363137230', 'null', NULL, 1798786380020),
	('0d137426-f507-470e-abd4-8ab57bc56c0c', 'null', NULL, 1798786380176),
	('d4631b25-ba97-4324-b986-5f85a2523d96', 'null', NULL, 1798786380272),
	('077e4ae9-d30b-481c-903b-af2601b5c3c9', 'null', NULL, 1798786380512),
	('1bb48015-d51a-44a2-acfd-f8c9794c65ec', 'null', NULL, 1798786380700),
	('0c797ffd-fe87-472f-94cc-3bf89ee7d295', 'null', NULL, 1798786380848),
	('53cd3bff-fcb0-4eed-a13e-18f56fc50ec0', 'null', NULL, 1798786381017),
	('d063adbd-b893-48e1-85a9-3d0cc7f8507c', 'null', NULL, 1798786381180),
	('f922dab5-dcb8-4b9d-ad77-8314a53ef7a9', 'null', NULL, 1798786381326),
	('78476ead-ee2f-4798-9cfe-11f944e994eb', 'null', NULL, 1798786387504),
	('59a0ef81-2b66-45b2-b74b-38d1b8cdbc0a', 'null', NULL, 1798786387603),
	('5d7fd0b2-a55e-47aa-b193-70339b4c5d18', 'null', NULL, 1798786387866),
	('cf2e3724-10fd-4812-a3ef-0e2521440613', 'null', NULL, 1798786388107),
	('missed-5002-2-9166a832ed14', 'null', NULL, 1798786388240),
	('missed-5002-3-9de689ac2c5c', 'null', NULL, 1798786388248),
	('missed-5002-5-8484561156a8', 'null', NULL, 1798786388249),
	('missed-5002-4-18a242bc2b8d', 'null', NULL, 1798786388266),
	('missed-5002-6-e8b9aa28a6ba', 'null', NULL, 1798786388279),
	('missed-5002-7-ef27303ab379', 'null', NULL, 1798786388339),
	('c12a77dd-9186-4362-a46c-c18ca55da574', 'null', NULL, 1798786388433),
	('cc1fba09-02e6-4d10-a74a-438ad64fc9e1', 'null', NULL, 1798786388526),
	('missed-5003-40-8db02c770bfb', 'null', NULL, 1798786388615),
	('ce0c6dc9-9632-4401-a006-ae2c205172c3', 'null', NULL, 1798786388728),
	('learn-2-c8a4017e1ec1', 'null', NULL, 1798786390410),
	('3382a989-c332-49e2-9025-07ed8686c08a', 'null', NULL, 1798786390568),
	('9210171e-e9a2-47b0-a4e6-fd9c95a4ce31', 'null', NULL, 1798786390757),
	('1b8ddfa1-c26e-4b34-89d8-7d68aab14d53', 'null', NULL, 1798786390992),
	('0e40ae89-7a56-4233-a878-11494fe04d2f', 'null', NULL, 1798786391151),
	('11144d82-49e0-43ab-8fbb-2f992b677ad0', 'null', NULL, 1798786391268);
INSERT INTO dbos.workflow_status VALUES
	('52115293-a834-4d16-a95a-b140800f40b1', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:18927:8a695d55', 1798786378875, 1798786379938, '1', NULL, NULL, NULL, 1, 'chores', NULL, NULL, NULL, 1798786379823, NULL, 0, 'None/sweep', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786379938, 'null', NULL, NULL, false, 'tracetriage', '66059093-6b8a-4885-8191-4a0abbdc3718', NULL, NULL, NULL, NULL, NULL),
	('933aa071-b85f-4567-9bb5-72c363137230', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:18927:8a695d55', 1798786379924, 1798786380020, '1', NULL, NULL, NULL, 1, 'chores', NULL, NULL, NULL, 1798786379949, NULL, 0, '100/installation', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786380020, 'null', NULL, NULL, false, 'tracetriage', '9d007910-84c7-47e4-999b-a15f4439876b', NULL, NULL, NULL, NULL, NULL),
	('0d137426-f507-470e-abd4-8ab57bc56c0c', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:18927:8a695d55', 1798786380013, 1798786380176, '1', NULL, NULL, NULL, 1, 'chores', NULL, NULL, NULL, 1798786380028, NULL, 0, '5002/survey', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786380176, 'null', NULL, NULL, false, 'tracetriage', '86f421aa-7a11-4d56-8b40-d6c274e99b2a', NULL, NULL, NULL, NULL, NULL),
	('d4631b25-ba97-4324-b986-5f85a2523d96', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:18927:8a695d55', 1798786380157, 1798786380272, '1', NULL, NULL, NULL, 1, 'chores', NULL, NULL, NULL, 1798786380211, NULL, 0, '5002/survey', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786380272, 'null', NULL, NULL, false, 'tracetriage', 'a8dc1f6c-4ed0-4fe1-97b6-ec35e0bca87a', NULL, NULL, NULL, NULL, NULL),
	('077e4ae9-d30b-481c-903b-af2601b5c3c9', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:18927:8a695d55', 1798786380188, 1798786380512, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786380222, NULL, 0, '5002/3', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786380512, 'null', NULL, NULL, false, 'tracetriage', '9f64e0db-7cfe-4fbc-94cd-bdd4c49eb702', NULL, NULL, NULL, NULL, NULL),
	('1bb48015-d51a-44a2-acfd-f8c9794c65ec', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:18927:8a695d55', 1798786380515, 1798786380700, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786380533, NULL, 0, '5002/4', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786380700, 'null', NULL, NULL, false, 'tracetriage', '8e1d66c3-d3f7-4120-91fd-87e071d8c8bf', NULL, NULL, NULL, NULL, NULL),
	('0c797ffd-fe87-472f-94cc-3bf89ee7d295', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:18927:8a695d55', 1798786380707, 1798786380848, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786380723, NULL, 0, '5002/5', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786380848, 'null', NULL, NULL, false, 'tracetriage', '59a54439-0120-41da-9940-6d8755b42cbf', NULL, NULL, NULL, NULL, NULL),
	('53cd3bff-fcb0-4eed-a13e-18f56fc50ec0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:18927:8a695d55', 1798786380868, 1798786381017, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786380881, NULL, 0, '5002/6', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786381017, 'null', NULL, NULL, false, 'tracetriage', '4d6aa68b-a7af-453e-8d76-64e89db4dd16', NULL, NULL, NULL, NULL, NULL),
	('d063adbd-b893-48e1-85a9-3d0cc7f8507c', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:18927:8a695d55', 1798786381023, 1798786381180, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786381038, NULL, 0, '5002/6', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786381180, 'null', NULL, NULL, false, 'tracetriage', '83507371-8670-45ae-81f0-5a139433af8c', NULL, NULL, NULL, NULL, NULL),
	('f922dab5-dcb8-4b9d-ad77-8314a53ef7a9', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:18927:8a695d55', 1798786381204, 1798786381326, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786381217, NULL, 0, '5002/7', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786381326, 'null', NULL, NULL, false, 'tracetriage', '4965f249-da72-40b7-825e-022266da4b6a', NULL, NULL, NULL, NULL, NULL),
	('78476ead-ee2f-4798-9cfe-11f944e994eb', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786387374, 1798786387504, '1', NULL, NULL, NULL, 1, 'chores', NULL, NULL, NULL, 1798786387394, NULL, 0, 'None/sweep', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786387504, 'null', NULL, NULL, false, 'tracetriage', '83499ac4-3e56-47ee-9a32-9302efee2ce4', NULL, NULL, NULL, NULL, NULL),
	('59a0ef81-2b66-45b2-b74b-38d1b8cdbc0a', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786387476, 1798786387603, '1', NULL, NULL, NULL, 1, 'chores', NULL, NULL, NULL, 1798786387511, NULL, 0, '100/installation', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786387603, 'null', NULL, NULL, false, 'tracetriage', '8bd9b9a2-de25-49a7-9c10-ff595ddf09b5', NULL, NULL, NULL, NULL, NULL),
	('5d7fd0b2-a55e-47aa-b193-70339b4c5d18', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786387593, 1798786387866, '1', NULL, NULL, NULL, 1, 'chores', NULL, NULL, NULL, 1798786387637, NULL, 0, '5002/survey', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786387866, 'null', NULL, NULL, false, 'tracetriage', 'd41546a7-183d-49dc-964c-347804f77eb8', NULL, NULL, NULL, NULL, NULL),
	('cf2e3724-10fd-4812-a3ef-0e2521440613', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786387861, 1798786388107, '1', NULL, NULL, NULL, 1, 'chores', NULL, NULL, NULL, 1798786387886, NULL, 0, '5002/survey', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786388107, 'null', NULL, NULL, false, 'tracetriage', '72c4d3fb-4db3-4915-8228-c47c77548b43', NULL, NULL, NULL, NULL, NULL),
	('missed-5002-2-9166a832ed14', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786387847, 1798786388240, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786387877, NULL, 0, '5002/2', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786388240, 'null', NULL, NULL, false, 'tracetriage', 'bbd43305-e291-49e0-8c41-8d2a7d182a98', NULL, NULL, NULL, NULL, NULL),
	('missed-5002-3-9de689ac2c5c', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786387849, 1798786388248, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786387877, NULL, 0, '5002/3', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786388248, 'null', NULL, NULL, false, 'tracetriage', '289f1c7e-b270-40be-8141-f52bc796e9f9', NULL, NULL, NULL, NULL, NULL),
	('missed-5002-5-8484561156a8', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786387852, 1798786388249, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786387877, NULL, 0, '5002/5', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786388249, 'null', NULL, NULL, false, 'tracetriage', 'b72f166b-d66b-4a65-aec0-abf95e833aea', NULL, NULL, NULL, NULL, NULL),
	('missed-5002-4-18a242bc2b8d', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786387850, 1798786388266, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786387877, NULL, 0, '5002/4', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786388266, 'null', NULL, NULL, false, 'tracetriage', 'c5607490-abad-45a0-b1ca-247032be7727', NULL, NULL, NULL, NULL, NULL),
	('c12a77dd-9186-4362-a46c-c18ca55da574', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786388348, 1798786388433, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786388367, NULL, 0, '5003/40', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786388433, 'null', NULL, NULL, false, 'tracetriage', '8e205b28-a631-424b-9415-17c0ed7511f6', NULL, NULL, NULL, NULL, NULL),
	('cc1fba09-02e6-4d10-a74a-438ad64fc9e1', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786387596, 1798786388526, '1', NULL, NULL, NULL, 1, 'chores', NULL, NULL, NULL, 1798786388438, NULL, 0, '5003/survey', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786388526, 'null', NULL, NULL, false, 'tracetriage', '136a3d4e-da56-4f63-bdcd-7b59cbdb2a3b', NULL, NULL, NULL, NULL, NULL),
	('ce0c6dc9-9632-4401-a006-ae2c205172c3', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786388426, 1798786388728, '1', NULL, NULL, NULL, 1, 'chores', NULL, NULL, NULL, 1798786388536, NULL, 0, '5003/survey', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786388728, 'null', NULL, NULL, false, 'tracetriage', '850a4b30-4105-4603-8ad4-e4e12ebf3abd', NULL, NULL, NULL, NULL, NULL),
	('missed-5003-40-8db02c770bfb', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786388509, 1798786388615, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786388520, NULL, 0, '5003/40', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786388615, 'null', NULL, NULL, false, 'tracetriage', 'f735c498-1942-466c-afc4-9b2b3529f3ff', NULL, NULL, NULL, NULL, NULL),
	('learn-2-c8a4017e1ec1', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786388519, 1798786390410, '1', NULL, NULL, NULL, 1, 'chores', NULL, NULL, NULL, 1798786388625, NULL, 0, '5003/learn', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786390410, 'null', NULL, NULL, false, 'tracetriage', 'e85bdf1b-ab2e-46a1-971b-280777d7182d', NULL, NULL, NULL, NULL, NULL),
	('3382a989-c332-49e2-9025-07ed8686c08a', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786390417, 1798786390568, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786390443, NULL, 0, '5003/41', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786390568, 'null', NULL, NULL, false, 'tracetriage', '586928d6-b9d7-4c88-a532-2ce67f421454', NULL, NULL, NULL, NULL, NULL),
	('9210171e-e9a2-47b0-a4e6-fd9c95a4ce31', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786390586, 1798786390757, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786390604, NULL, 0, '5003/41', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786390757, 'null', NULL, NULL, false, 'tracetriage', '9ce36a47-ceb4-4885-82a6-207d2bc00c66', NULL, NULL, NULL, NULL, NULL),
	('missed-5002-6-e8b9aa28a6ba', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786387852, 1798786388279, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786387877, NULL, 0, '5002/6', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786388279, 'null', NULL, NULL, false, 'tracetriage', 'ce3fb79c-ef0c-4969-9113-66269bc4858b', NULL, NULL, NULL, NULL, NULL),
	('missed-5002-7-ef27303ab379', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786387853, 1798786388339, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786387877, NULL, 0, '5002/7', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786388339, 'null', NULL, NULL, false, 'tracetriage', 'c281bf90-9178-42ee-a854-92de75c78812', NULL, NULL, NULL, NULL, NULL),
	('1b8ddfa1-c26e-4b34-89d8-7d68aab14d53', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786390761, 1798786390992, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786390777, NULL, 0, '5003/42', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786390992, 'null', NULL, NULL, false, 'tracetriage', 'b9936985-e06d-404d-9e78-28b524438ee2', NULL, NULL, NULL, NULL, NULL),
	('0e40ae89-7a56-4233-a878-11494fe04d2f', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786390997, 1798786391151, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786391009, NULL, 0, '5003/43', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786391151, 'null', NULL, NULL, false, 'tracetriage', 'a4e7370f-f4a1-422c-be95-17068fbafd65', NULL, NULL, NULL, NULL, NULL),
	('11144d82-49e0-43ab-8fbb-2f992b677ad0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'MACHINE:19285:37ee6857', 1798786391156, 1798786391268, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798786391169, NULL, 0, '5003/44', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798786391268, 'null', NULL, NULL, false, 'tracetriage', '6baf45ad-9028-420a-8680-3285e86a3187', NULL, NULL, NULL, NULL, NULL),
	('6f9e172a-b948-496c-a5c3-5620e3552726', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798786398593, 1798786398593, '1', NULL, NULL, NULL, 0, 'issues', NULL, NULL, NULL, NULL, NULL, 0, '5002/8', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'tracetriage', '683a64ef-300d-47bb-ac05-b5a604b268c2', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.alembic_version VALUES
	('0002');
INSERT INTO public.claims VALUES
	(1, 3, '2027-01-01 06:53:30.4166', '2027-01-01 06:53:00.4166'),
	(1, 4, '2027-01-01 06:53:30.658213', '2027-01-01 06:53:00.658213'),
	(1, 5, '2027-01-01 06:53:30.808125', '2027-01-01 06:53:00.808125'),
	(1, 6, '2027-01-01 06:53:30.952309', '2027-01-01 06:53:00.952309'),
	(1, 2, '2027-01-01 06:53:34.18654', NULL),
	(1, 7, '2027-01-01 06:53:08.295608', NULL),
	(2, 42, '2027-01-01 06:53:40.948147', '2027-01-01 06:53:10.948147'),
	(2, 43, '2027-01-01 06:53:41.079773', '2027-01-01 06:53:11.079773'),
	(2, 37, '2027-01-01 06:53:45.624907', NULL),
	(2, 38, '2027-01-01 06:53:45.808158', NULL);
INSERT INTO public.error_keys VALUES
	(1, 1, 'c30e33ce'),
	(1, 1, 'bb972299'),
	(1, 1, 'd06d1cc6'),
	(1, 1, 'issue'),
	(1, 1, 'd8bcc31f'),
	(1, 1, '1797a5fa'),
	(1, 1, '4a562cb0'),
	(1, 1, '262c57c0'),
	(1, 1, '59d2d711'),
	(1, 1, 'f3fbcfb9'),
	(1, 1, 'aae96731'),
	(1, 1, 'd51a60f6'),
	(1, 1, 'b483faee'),
	(1, 1, '63961382'),
	(1, 1, 'bc90321344489527'),
	(1, 1, '126cc753'),
	(1, 1, '0bf555d6'),
	(1, 1, '297dcd36'),
	(1, 1, 'baa3eff4'),
	(1, 1, '67ce29e5'),
	(1, 1, '7af5502c'),
	(1, 1, 'crash'),
	(1, 1, 'db7c0a9e'),
	(1, 1, '4a25316d'),
	(1, 1, '9453314e'),
	(1, 1, 'e7c2a36d'),
	(1, 7, '5e88dad7'),
	(1, 7, '78b93aa0'),
	(1, 7, 'dd71f764'),
	(1, 7, '83d15ab7d254dfe6'),
	(1, 7, '62730a38'),
	(1, 7, 'aa1f3c6e'),
	(1, 7, 'f50be9f1'),
	(1, 7, '4516c623'),
	(1, 7, 'crash'),
	(1, 7, '646989d0'),
	(1, 7, 'issue'),
	(1, 7, 'd8c60759'),
	(1, 7, '1f3ed780'),
	(1, 7, 'fadb2262'),
	(1, 2, '62e37570'),
	(1, 2, '254290fa'),
	(1, 2, 'e17f4b36'),
	(1, 2, 'issue'),
	(1, 2, 'f477e090'),
	(1, 2, '7e0d8070'),
	(1, 2, '66d1ee78'),
	(1, 2, 'bf33ee0b'),
	(1, 2, '7090380e'),
	(1, 2, '539a61843ed9aa87'),
	(1, 2, 'ccde3d46'),
	(1, 2, '85aa9621'),
	(1, 2, 'b44b0331'),
	(1, 2, '3fa3fb86'),
	(1, 2, '176683b6'),
	(1, 2, '87268831'),
	(1, 2, '9a4a1b30'),
	(1, 2, 'crash'),
	(1, 2, '6d8e37f2'),
	(1, 2, '609684bb'),
	(1, 2, 'aac04438'),
	(1, 3, '5e88dad7'),
	(1, 3, '78b93aa0'),
	(1, 3, 'dd71f764'),
	(1, 3, '83d15ab7d254dfe6'),
	(1, 3, '62730a38'),
	(1, 3, 'aa1f3c6e'),
	(1, 3, 'f50be9f1'),
	(1, 3, '4516c623'),
	(1, 3, 'crash'),
	(1, 3, '4a0c3813'),
	(1, 3, '646989d0'),
	(1, 3, 'issue'),
	(1, 3, '1f3ed780'),
	(1, 3, 'd8c60759'),
	(1, 5, 'ddddb2be'),
	(1, 5, 'f11db938'),
	(1, 5, '6a46239c'),
	(1, 5, '1515bd03'),
	(1, 5, 'issue'),
	(1, 5, '5f140737'),
	(1, 5, 'f0a6e1ea'),
	(1, 4, 'c30e33ce'),
	(1, 4, 'bb972299'),
	(1, 4, 'd06d1cc6'),
	(1, 4, 'issue'),
	(1, 4, 'd8bcc31f'),
	(1, 4, '4a562cb0'),
	(1, 4, '262c57c0'),
	(1, 4, '59d2d711'),
	(1, 4, 'f3fbcfb9'),
	(1, 4, 'aae96731'),
	(1, 4, 'd51a60f6'),
	(1, 4, '8a28680f'),
	(1, 4, 'b483faee'),
	(1, 4, '63961382'),
	(1, 4, 'bc90321344489527'),
	(1, 4, '126cc753'),
	(1, 4, '0bf555d6'),
	(1, 4, '297dcd36'),
	(1, 4, 'baa3eff4'),
	(1, 4, '67ce29e5'),
	(1, 4, '7af5502c'),
	(1, 4, 'crash'),
	(1, 4, 'db7c0a9e'),
	(1, 4, '4a25316d'),
	(1, 4, '9453314e'),
	(1, 4, 'e7c2a36d'),
	(1, 6, '5e88dad7'),
	(1, 6, '78b93aa0'),
	(1, 6, 'dd71f764'),
	(1, 6, '83d15ab7d254dfe6'),
	(1, 6, '62730a38'),
	(1, 6, 'aa1f3c6e'),
	(1, 6, 'f50be9f1'),
	(1, 6, '4516c623'),
	(1, 6, 'crash'),
	(1, 6, '646989d0'),
	(1, 6, '1f3ed780'),
	(1, 6, 'issue'),
	(1, 6, '9c0d94ea'),
	(1, 6, 'd8c60759'),
	(2, 40, '49fb78f6'),
	(2, 40, 'a2d617bc'),
	(2, 40, '9e9e5922'),
	(2, 40, 'b5f39fe2'),
	(2, 40, 'issue'),
	(2, 40, '2b970a41'),
	(2, 41, 'c30e33ce'),
	(2, 41, 'bb972299'),
	(2, 42, 'c30e33ce'),
	(2, 42, 'a7fb8af1'),
	(2, 42, 'bb972299'),
	(2, 42, 'd06d1cc6'),
	(2, 42, 'issue'),
	(2, 42, 'd8bcc31f'),
	(2, 42, '4a562cb0'),
	(2, 42, '262c57c0'),
	(2, 42, '59d2d711'),
	(2, 42, 'f3fbcfb9'),
	(2, 42, 'aae96731'),
	(2, 42, 'd51a60f6'),
	(2, 42, 'b483faee'),
	(2, 42, '63961382'),
	(2, 42, 'bc90321344489527'),
	(2, 42, '126cc753'),
	(2, 42, '0bf555d6'),
	(2, 42, '297dcd36'),
	(2, 42, 'baa3eff4'),
	(2, 42, '67ce29e5'),
	(2, 42, '7af5502c'),
	(2, 42, 'crash'),
	(2, 42, 'db7c0a9e'),
	(2, 42, '4a25316d'),
	(2, 38, '5e88dad7'),
	(2, 38, '78b93aa0'),
	(2, 38, 'dd71f764'),
	(2, 38, '83d15ab7d254dfe6'),
	(2, 38, '62730a38'),
	(2, 38, 'aa1f3c6e'),
	(2, 38, 'f50be9f1'),
	(2, 38, '4516c623'),
	(2, 38, 'crash'),
	(2, 38, '646989d0'),
	(2, 38, 'd8c60759'),
	(2, 38, 'issue'),
	(2, 38, '23e895eb'),
	(2, 38, '1f3ed780'),
	(2, 38, '90160833'),
	(2, 39, '8b55265c'),
	(2, 39, '5e88dad7'),
	(2, 39, '78b93aa0'),
	(2, 39, 'dd71f764'),
	(2, 39, '83d15ab7d254dfe6'),
	(2, 39, '62730a38'),
	(2, 39, 'aa1f3c6e'),
	(2, 39, 'f50be9f1'),
	(2, 39, '4516c623'),
	(2, 39, 'crash'),
	(2, 39, '646989d0'),
	(2, 39, 'issue'),
	(2, 39, '1f3ed780'),
	(2, 39, 'd8c60759'),
	(2, 1, '4d202fa5'),
	(2, 1, '271307a3'),
	(2, 1, 'd914686f'),
	(2, 1, '1d0ef039'),
	(2, 1, 'a5850095'),
	(2, 1, 'b5f39fe2'),
	(2, 1, '25844b08'),
	(2, 1, 'd762c223'),
	(2, 1, 'issue'),
	(2, 1, '8f7f0d52'),
	(2, 1, '1ca3f128'),
	(2, 1, 'e46ceb25'),
	(2, 2, '54cb579d'),
	(2, 2, '271307a3'),
	(2, 2, 'b5f39fe2'),
	(2, 2, 'e671edd3'),
	(2, 2, '25844b08'),
	(2, 2, 'd762c223'),
	(2, 2, 'issue'),
	(2, 2, '8f7f0d52'),
	(2, 2, 'bac7d61a'),
	(2, 2, '1ca3f128'),
	(2, 2, 'e46ceb25'),
	(2, 2, 'b0ffcb47'),
	(2, 3, '35aa950c'),
	(2, 3, '271307a3'),
	(2, 3, 'd732645d'),
	(2, 3, 'b5f39fe2'),
	(2, 3, '25844b08'),
	(2, 3, '24668391'),
	(2, 3, 'd762c223'),
	(2, 3, 'issue'),
	(2, 3, '8f7f0d52'),
	(2, 3, '1ca3f128'),
	(2, 3, 'e46ceb25'),
	(2, 3, 'f5545cff'),
	(2, 4, '46cd37c6'),
	(2, 4, '4d202fa5'),
	(2, 4, '271307a3'),
	(2, 4, '1d0ef039'),
	(2, 4, 'a5850095'),
	(2, 4, 'b5f39fe2'),
	(2, 4, '25844b08'),
	(2, 4, 'd762c223'),
	(2, 4, 'issue'),
	(2, 4, '8f7f0d52'),
	(2, 4, '1ca3f128'),
	(2, 4, 'e46ceb25'),
	(2, 5, '271307a3'),
	(2, 5, 'b5f39fe2'),
	(2, 5, 'fd82dd1f'),
	(2, 5, 'e671edd3'),
	(2, 5, '25844b08'),
	(2, 5, 'd762c223'),
	(2, 5, 'issue'),
	(2, 5, '8f7f0d52'),
	(2, 5, 'bac7d61a'),
	(2, 5, '1ca3f128'),
	(2, 5, 'e46ceb25'),
	(2, 5, 'b0ffcb47'),
	(2, 6, '271307a3'),
	(2, 6, 'd732645d'),
	(2, 6, 'b5f39fe2'),
	(2, 6, '25844b08'),
	(2, 6, '49962f63'),
	(2, 6, 'd762c223'),
	(2, 6, 'issue'),
	(2, 6, '8f7f0d52'),
	(2, 6, '8bc2a339'),
	(2, 6, '1ca3f128'),
	(2, 6, 'e46ceb25'),
	(2, 6, 'f5545cff'),
	(2, 7, '46cd37c6'),
	(2, 7, '4d202fa5'),
	(2, 7, '271307a3'),
	(2, 7, 'd914686f'),
	(2, 7, 'a5850095'),
	(2, 7, 'b5f39fe2'),
	(2, 7, '25844b08'),
	(2, 7, 'd762c223'),
	(2, 7, 'issue'),
	(2, 7, '8f7f0d52'),
	(2, 7, '1ca3f128'),
	(2, 7, 'e46ceb25'),
	(2, 8, '54cb579d'),
	(2, 8, '271307a3'),
	(2, 8, 'b5f39fe2'),
	(2, 8, 'fd82dd1f'),
	(2, 8, '2842ce99'),
	(2, 8, '25844b08'),
	(2, 8, 'd762c223'),
	(2, 8, 'issue'),
	(2, 8, '8f7f0d52'),
	(2, 8, '1ca3f128'),
	(2, 8, 'e46ceb25'),
	(2, 8, 'b0ffcb47'),
	(2, 9, '35aa950c'),
	(2, 9, '271307a3'),
	(2, 9, 'b5f39fe2'),
	(2, 9, '25844b08'),
	(2, 9, '49962f63'),
	(2, 9, '24668391'),
	(2, 9, 'd762c223'),
	(2, 9, 'issue'),
	(2, 9, '8f7f0d52'),
	(2, 9, '8bc2a339'),
	(2, 9, '1ca3f128'),
	(2, 9, 'e46ceb25'),
	(2, 10, '03ea4e9a'),
	(2, 10, '46cd37c6'),
	(2, 10, '4d202fa5'),
	(2, 10, '271307a3'),
	(2, 10, 'a5850095'),
	(2, 10, 'b5f39fe2'),
	(2, 10, '25844b08'),
	(2, 10, 'd762c223'),
	(2, 10, 'issue'),
	(2, 10, '8f7f0d52'),
	(2, 10, '1ca3f128'),
	(2, 10, 'e46ceb25'),
	(2, 11, '271307a3'),
	(2, 11, 'b5f39fe2'),
	(2, 11, 'e671edd3'),
	(2, 11, '2842ce99'),
	(2, 11, '25844b08'),
	(2, 11, 'd762c223'),
	(2, 11, 'issue'),
	(2, 11, '8f7f0d52'),
	(2, 11, 'bac7d61a'),
	(2, 11, '1ca3f128'),
	(2, 11, 'e46ceb25'),
	(2, 11, 'b0ffcb47'),
	(2, 12, '271307a3'),
	(2, 12, 'd732645d'),
	(2, 12, 'b5f39fe2'),
	(2, 12, '25844b08'),
	(2, 12, '49962f63'),
	(2, 12, '24668391'),
	(2, 12, 'd762c223'),
	(2, 12, 'issue'),
	(2, 12, '8f7f0d52'),
	(2, 12, '1ca3f128'),
	(2, 12, 'e46ceb25'),
	(2, 12, 'f5545cff'),
	(2, 13, '03ea4e9a'),
	(2, 13, '46cd37c6'),
	(2, 13, '271307a3'),
	(2, 13, 'd914686f'),
	(2, 13, 'a5850095'),
	(2, 13, 'b5f39fe2'),
	(2, 13, '25844b08'),
	(2, 13, 'd762c223'),
	(2, 13, 'issue'),
	(2, 13, '8f7f0d52'),
	(2, 13, '1ca3f128'),
	(2, 13, 'e46ceb25'),
	(2, 14, '54cb579d'),
	(2, 14, '271307a3'),
	(2, 14, 'b5f39fe2'),
	(2, 14, 'fd82dd1f'),
	(2, 14, '25844b08'),
	(2, 14, 'd762c223'),
	(2, 14, 'issue'),
	(2, 14, '8f7f0d52'),
	(2, 14, 'bac7d61a'),
	(2, 14, '1ca3f128'),
	(2, 14, 'e46ceb25'),
	(2, 14, 'b0ffcb47'),
	(2, 15, '35aa950c'),
	(2, 15, '271307a3'),
	(2, 15, 'b5f39fe2'),
	(2, 15, '25844b08'),
	(2, 15, '49962f63'),
	(2, 15, '24668391'),
	(2, 15, 'd762c223'),
	(2, 15, 'issue'),
	(2, 15, '8f7f0d52'),
	(2, 15, '1ca3f128'),
	(2, 15, 'e46ceb25'),
	(2, 15, 'f5545cff'),
	(2, 16, '46cd37c6'),
	(2, 16, '4d202fa5'),
	(2, 16, '271307a3'),
	(2, 16, 'd914686f'),
	(2, 16, 'a5850095'),
	(2, 16, 'b5f39fe2'),
	(2, 16, '25844b08'),
	(2, 16, 'd762c223'),
	(2, 16, 'issue'),
	(2, 16, '8f7f0d52'),
	(2, 16, '1ca3f128'),
	(2, 16, 'e46ceb25'),
	(2, 17, '271307a3'),
	(2, 17, 'b5f39fe2'),
	(2, 17, 'fd82dd1f'),
	(2, 17, '2842ce99'),
	(2, 17, '25844b08'),
	(2, 17, 'd762c223'),
	(2, 17, 'issue'),
	(2, 17, '8f7f0d52'),
	(2, 17, 'bac7d61a'),
	(2, 17, '1ca3f128'),
	(2, 17, 'e46ceb25'),
	(2, 17, 'b0ffcb47'),
	(2, 18, '271307a3'),
	(2, 18, 'b5f39fe2'),
	(2, 18, '25844b08'),
	(2, 18, '49962f63'),
	(2, 18, '24668391'),
	(2, 18, 'd762c223'),
	(2, 18, 'issue'),
	(2, 18, '8f7f0d52'),
	(2, 18, '8bc2a339'),
	(2, 18, '1ca3f128'),
	(2, 18, 'e46ceb25'),
	(2, 18, 'f5545cff'),
	(2, 19, '4d202fa5'),
	(2, 19, '271307a3'),
	(2, 19, 'd914686f'),
	(2, 19, '1d0ef039'),
	(2, 19, 'a5850095'),
	(2, 19, 'b5f39fe2'),
	(2, 19, '25844b08'),
	(2, 19, 'd762c223'),
	(2, 19, 'issue'),
	(2, 19, '8f7f0d52'),
	(2, 19, '1ca3f128'),
	(2, 19, 'e46ceb25'),
	(2, 20, '54cb579d'),
	(2, 20, '271307a3'),
	(2, 20, 'b5f39fe2'),
	(2, 20, 'e671edd3'),
	(2, 20, 'fd82dd1f'),
	(2, 20, '25844b08'),
	(2, 20, 'd762c223'),
	(2, 20, 'issue'),
	(2, 20, '8f7f0d52'),
	(2, 20, 'bac7d61a'),
	(2, 20, '1ca3f128'),
	(2, 20, 'e46ceb25'),
	(2, 21, '271307a3'),
	(2, 21, 'd732645d'),
	(2, 21, 'b5f39fe2'),
	(2, 21, '25844b08'),
	(2, 21, '49962f63'),
	(2, 21, '24668391'),
	(2, 21, 'd762c223'),
	(2, 21, 'issue'),
	(2, 21, '8f7f0d52'),
	(2, 21, '8bc2a339'),
	(2, 21, '1ca3f128'),
	(2, 21, 'e46ceb25'),
	(2, 22, '03ea4e9a'),
	(2, 22, '46cd37c6'),
	(2, 22, '4d202fa5'),
	(2, 22, '271307a3'),
	(2, 22, 'a5850095'),
	(2, 22, 'b5f39fe2'),
	(2, 22, '25844b08'),
	(2, 22, 'd762c223'),
	(2, 22, 'issue'),
	(2, 22, '8f7f0d52'),
	(2, 22, '1ca3f128'),
	(2, 22, 'e46ceb25'),
	(2, 23, '54cb579d'),
	(2, 23, '271307a3'),
	(2, 23, 'b5f39fe2'),
	(2, 23, 'e671edd3'),
	(2, 23, 'fd82dd1f'),
	(2, 23, '25844b08'),
	(2, 23, 'd762c223'),
	(2, 23, 'issue'),
	(2, 23, '8f7f0d52'),
	(2, 23, '1ca3f128'),
	(2, 23, 'e46ceb25'),
	(2, 23, 'b0ffcb47'),
	(2, 24, '35aa950c'),
	(2, 24, '271307a3'),
	(2, 24, 'd732645d'),
	(2, 24, 'b5f39fe2'),
	(2, 24, '25844b08'),
	(2, 24, 'd762c223'),
	(2, 24, 'issue'),
	(2, 24, '8f7f0d52'),
	(2, 24, '8bc2a339'),
	(2, 24, '1ca3f128'),
	(2, 24, 'e46ceb25'),
	(2, 24, 'f5545cff'),
	(2, 25, '4d202fa5'),
	(2, 25, '271307a3'),
	(2, 25, 'd914686f'),
	(2, 25, '1d0ef039'),
	(2, 25, 'a5850095'),
	(2, 25, 'b5f39fe2'),
	(2, 25, '25844b08'),
	(2, 25, 'd762c223'),
	(2, 25, 'issue'),
	(2, 25, '8f7f0d52'),
	(2, 25, '1ca3f128'),
	(2, 25, 'e46ceb25'),
	(2, 26, '54cb579d'),
	(2, 26, '271307a3'),
	(2, 26, 'b5f39fe2'),
	(2, 26, 'e671edd3'),
	(2, 26, '2842ce99'),
	(2, 26, '25844b08'),
	(2, 26, 'd762c223'),
	(2, 26, 'issue'),
	(2, 26, '8f7f0d52'),
	(2, 26, '1ca3f128'),
	(2, 26, 'e46ceb25'),
	(2, 26, 'b0ffcb47'),
	(2, 27, '271307a3'),
	(2, 27, 'd732645d'),
	(2, 27, 'b5f39fe2'),
	(2, 27, '25844b08'),
	(2, 27, '49962f63'),
	(2, 27, '24668391'),
	(2, 27, 'd762c223'),
	(2, 27, 'issue'),
	(2, 27, '8f7f0d52'),
	(2, 27, '1ca3f128'),
	(2, 27, 'e46ceb25'),
	(2, 27, 'f5545cff'),
	(2, 28, '03ea4e9a'),
	(2, 28, '4d202fa5'),
	(2, 28, '271307a3'),
	(2, 28, '1d0ef039'),
	(2, 28, 'a5850095'),
	(2, 28, 'b5f39fe2'),
	(2, 28, '25844b08'),
	(2, 28, 'd762c223'),
	(2, 28, 'issue'),
	(2, 28, '8f7f0d52'),
	(2, 28, '1ca3f128'),
	(2, 28, 'e46ceb25'),
	(2, 29, '54cb579d'),
	(2, 29, '271307a3'),
	(2, 29, 'b5f39fe2'),
	(2, 29, 'e671edd3'),
	(2, 29, '25844b08'),
	(2, 29, 'd762c223'),
	(2, 29, 'issue'),
	(2, 29, '8f7f0d52'),
	(2, 29, 'bac7d61a'),
	(2, 29, '1ca3f128'),
	(2, 29, 'e46ceb25'),
	(2, 29, 'b0ffcb47'),
	(2, 30, '35aa950c'),
	(2, 30, '271307a3'),
	(2, 30, 'b5f39fe2'),
	(2, 30, '25844b08'),
	(2, 30, '49962f63'),
	(2, 30, 'd762c223'),
	(2, 30, 'issue'),
	(2, 30, '8f7f0d52'),
	(2, 30, '8bc2a339'),
	(2, 30, '1ca3f128'),
	(2, 30, 'e46ceb25'),
	(2, 30, 'f5545cff'),
	(2, 31, '03ea4e9a'),
	(2, 31, '46cd37c6'),
	(2, 31, '271307a3'),
	(2, 31, 'd914686f'),
	(2, 31, '1d0ef039'),
	(2, 31, 'b5f39fe2'),
	(2, 31, '25844b08'),
	(2, 31, 'd762c223'),
	(2, 31, 'issue'),
	(2, 31, '8f7f0d52'),
	(2, 31, '1ca3f128'),
	(2, 31, 'e46ceb25'),
	(2, 32, '54cb579d'),
	(2, 32, '271307a3'),
	(2, 32, 'b5f39fe2'),
	(2, 32, 'e671edd3'),
	(2, 32, '2842ce99'),
	(2, 32, '25844b08'),
	(2, 32, 'd762c223'),
	(2, 32, 'issue'),
	(2, 32, '8f7f0d52'),
	(2, 32, '1ca3f128'),
	(2, 32, 'e46ceb25'),
	(2, 32, 'b0ffcb47'),
	(2, 33, '35aa950c'),
	(2, 33, '271307a3'),
	(2, 33, 'b5f39fe2'),
	(2, 33, '25844b08'),
	(2, 33, '49962f63'),
	(2, 33, '24668391'),
	(2, 33, 'd762c223'),
	(2, 33, 'issue'),
	(2, 33, '8f7f0d52'),
	(2, 33, '1ca3f128'),
	(2, 33, 'e46ceb25'),
	(2, 33, 'f5545cff'),
	(2, 34, '46cd37c6'),
	(2, 34, '4d202fa5'),
	(2, 34, '271307a3'),
	(2, 34, '1d0ef039'),
	(2, 34, 'a5850095'),
	(2, 34, 'b5f39fe2'),
	(2, 34, '25844b08'),
	(2, 34, 'd762c223'),
	(2, 34, 'issue'),
	(2, 34, '8f7f0d52'),
	(2, 34, '1ca3f128'),
	(2, 34, 'e46ceb25'),
	(2, 35, '271307a3'),
	(2, 35, 'b5f39fe2'),
	(2, 35, 'fd82dd1f'),
	(2, 35, 'e671edd3'),
	(2, 35, '25844b08'),
	(2, 35, '2842ce99'),
	(2, 35, 'd762c223'),
	(2, 35, 'issue'),
	(2, 35, '8f7f0d52'),
	(2, 35, 'bac7d61a'),
	(2, 35, '1ca3f128'),
	(2, 35, 'e46ceb25'),
	(2, 36, '271307a3'),
	(2, 36, 'd732645d'),
	(2, 36, 'b5f39fe2'),
	(2, 36, '25844b08'),
	(2, 36, '24668391'),
	(2, 36, 'd762c223'),
	(2, 36, 'issue'),
	(2, 36, '8f7f0d52'),
	(2, 36, '8bc2a339'),
	(2, 36, '1ca3f128'),
	(2, 36, 'e46ceb25'),
	(2, 36, 'f5545cff'),
	(2, 41, '0aa7f10b'),
	(2, 41, 'd06d1cc6'),
	(2, 41, 'issue'),
	(2, 41, 'd8bcc31f'),
	(2, 41, '4a562cb0'),
	(2, 41, '262c57c0'),
	(2, 41, '59d2d711'),
	(2, 41, 'f3fbcfb9'),
	(2, 41, 'aae96731'),
	(2, 41, 'd51a60f6'),
	(2, 41, 'b483faee'),
	(2, 41, '63961382'),
	(2, 41, 'bc90321344489527'),
	(2, 41, '126cc753'),
	(2, 41, '0bf555d6'),
	(2, 41, '297dcd36'),
	(2, 41, 'baa3eff4'),
	(2, 41, '67ce29e5'),
	(2, 41, '7af5502c'),
	(2, 41, 'crash'),
	(2, 41, 'db7c0a9e'),
	(2, 41, '4a25316d'),
	(2, 41, '9453314e'),
	(2, 41, 'e7c2a36d'),
	(2, 42, '9453314e'),
	(2, 42, 'e7c2a36d'),
	(2, 43, '0ae4133e'),
	(2, 43, '6a46239c'),
	(2, 43, '7b28f596'),
	(2, 43, '271307a3'),
	(2, 43, '28e361bb'),
	(2, 43, 'dfd2d3e8'),
	(2, 43, '145cbde0'),
	(2, 43, 'c8791dff'),
	(2, 43, 'issue'),
	(2, 43, '2b970a41'),
	(2, 44, '35aa950c'),
	(2, 44, '271307a3'),
	(2, 44, 'b5f39fe2'),
	(2, 44, '25844b08'),
	(2, 44, '24668391'),
	(2, 44, 'd762c223'),
	(2, 44, 'issue'),
	(2, 44, '8f7f0d52'),
	(2, 44, '8bc2a339'),
	(2, 44, '1ca3f128'),
	(2, 44, 'e46ceb25'),
	(2, 44, 'f5545cff'),
	(2, 37, 'aa1f3c6e'),
	(2, 37, 'issue'),
	(2, 37, '4516c623'),
	(2, 37, '83d15ab7d254dfe6'),
	(2, 37, 'f50be9f1'),
	(2, 37, '62730a38'),
	(2, 37, 'crash'),
	(2, 37, 'd8c60759'),
	(2, 37, '1f3ed780'),
	(2, 37, '78b93aa0'),
	(2, 37, 'dd71f764'),
	(2, 37, '5e88dad7'),
	(2, 37, '646989d0'),
	(2, 37, 'a1a436d3');
INSERT INTO public.failed_jobs VALUES
	(2, '2027-01-01 06:53:08.327759', 100, 'owner/demo', 'owner/demo#7', 1, 'GitHub answered 422 to POST /repos/owner/demo/issues/7/comments: Injected fault', '{"kind": "issue", "installation_id": 100, "repo": "owner/demo", "repo_id": 5002, "pushed_at": "2023-11-14T22:13:21Z", "number": 7, "delivery_id": "", "received_at": null, "payload": null, "once_as": null, "attempt": 1, "version": 1, "issue_id": 1017, "restarts": 0, "waiting_since": null, "waiting_for": null, "replier": null}', '5002/7', false);
INSERT INTO public.happenings VALUES
	(1, 1, 3, '2027-01-01 06:53:00.410468', 'shm-exhaustion', '["post a comment", "add the label `crash: shm-exhaustion`"]', '[]', '[]', NULL, '**DataLoader workers ran out of shared memory**
```
RuntimeError: unable to write to file </torch_812_3096118220>
```
Workers hand batches to the main process through shared memory (`/dev/shm` on Linux), and it has most likely run out.
1. In Docker, where the default is 64 MB, start the container with `--shm-size=8g` or `--ipc=host` (in Compose, `shm_size: 8gb`).
2. Set `num_workers=0`. It is slower, but batches no longer pass through shared memory.
3. On Linux, watch `df -h /dev/shm` during the run. If it fills up on a machine that you administer, enlarge it with `sudo mount -o remount,size=8G /dev/shm`, as far as RAM allows.
See the FAQ too.
<sub>Automated match: `shm-exhaustion`. If this is wrong, reply `/triage wrong`.</sub>', '[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "match", "name": "shm-exhaustion", "text": "the failure is known and has advice that fits", "responder": "known_failure", "person": null, "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"kind": "silence", "name": "", "text": "no answered issue shows the same error", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "there are no rules for labels", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no labels were learned", "responder": "learned_labels", "person": null, "quotation": null}]'),
	(2, 1, 4, '2027-01-01 06:53:00.655514', NULL, '["post a comment"]', '[]', '[]', NULL, '```
ValueError: the anchor table does not fit the number of detection heads
```
Same error as #1.
- #1: [This reply](https://github.com/owner/demo/issues/1#issuecomment-1001) looks like the answer.
  > `` Regenerate the anchors with `make anchors`, because the file in the release fits only the small model. ``
See the FAQ too.
<sub>Automated match with earlier issues. If this is wrong, reply `/triage wrong`.</sub>', '[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no signature fits", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "match", "name": "", "text": "earlier issues show the same error", "responder": "same_error", "person": null, "quotation": "ValueError: the anchor table does not fit the number of detection heads"}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "there are no rules for labels", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no labels were learned", "responder": "learned_labels", "person": null, "quotation": null}]'),
	(3, 1, 5, '2027-01-01 06:53:00.804987', NULL, '["post a comment"]', '[]', '["attachment 1 was passed over: its host is not one of the attachment hosts"]', NULL, '**Please add the error as text**
A screenshot cannot be searched or matched with known failures. Paste the whole traceback between two lines of three backticks, here or in the issue.
See the FAQ too.
<sub>Automated request. If this is wrong, reply `/triage wrong`.</sub>', '[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no signature fits", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "earlier issues were not looked up", "responder": "same_error", "person": null, "quotation": null}, {"kind": "match", "name": "", "text": "the error is only in a screenshot", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "there are no rules for labels", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no labels were learned", "responder": "learned_labels", "person": null, "quotation": null}, {"kind": "rule", "name": "attachment", "text": "attachment 1 was passed over: its host is not one of the attachment hosts", "responder": null, "person": null, "quotation": null}]'),
	(9, 2, 42, '2027-01-01 06:53:10.942248', NULL, '["post a comment"]', '[]', '[]', NULL, '```
ValueError: the anchor table does not fit the number of detection heads
```
**owner** [answered](https://github.com/owner/sorter/issues/41#issuecomment-1101) the same error in #41:
> Regenerate the anchors with `make anchors`, because the file in the release fits only the small model.
<sub>Automated repeat of a reply. If this is wrong, reply `/triage wrong`.</sub>', '[{"kind": "match", "name": "", "text": "a maintainer''s reply in #41 is remembered for it", "responder": "remembered_reply", "person": null, "quotation": "ValueError: the anchor table does not fit the number of detection heads"}, {"kind": "silence", "name": "", "text": "no signature fits, and nothing resembles a known failure", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "the answer points to an earlier issue already", "responder": "same_error", "person": null, "quotation": "ValueError: the anchor table does not fit the number of detection heads"}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no rule for a label holds", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no learned label is sure", "responder": "learned_labels", "person": null, "quotation": null}]'),
	(4, 1, 6, '2027-01-01 06:53:00.944938', 'shm-exhaustion', '["post a comment", "add the label `crash: shm-exhaustion`"]', '[]', '[]', NULL, '**DataLoader workers ran out of shared memory**
```
RuntimeError: unable to write to file </torch_812_3096118220>
```
Workers hand batches to the main process through shared memory (`/dev/shm` on Linux), and it has most likely run out.
1. In Docker, where the default is 64 MB, start the container with `--shm-size=8g` or `--ipc=host` (in Compose, `shm_size: 8gb`).
2. Set `num_workers=0`. It is slower, but batches no longer pass through shared memory.
3. On Linux, watch `df -h /dev/shm` during the run. If it fills up on a machine that you administer, enlarge it with `sudo mount -o remount,size=8G /dev/shm`, as far as RAM allows.
See the FAQ too.
<sub>Automated match: `shm-exhaustion`. If this is wrong, reply `/triage wrong`.</sub>', '[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "match", "name": "shm-exhaustion", "text": "the failure is known and has advice that fits", "responder": "known_failure", "person": null, "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"kind": "silence", "name": "", "text": "no answered issue shows the same error", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "there are no rules for labels", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no labels were learned", "responder": "learned_labels", "person": null, "quotation": null}]'),
	(5, 1, 6, '2027-01-01 06:53:01.121324', NULL, '["edit our comment", "remove the label `crash: shm-exhaustion`"]', '[]', '[]', NULL, '<sub>An automated diagnosis was withdrawn.</sub>', '[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "match", "name": "shm-exhaustion", "text": "the failure is known and has advice that fits", "responder": "known_failure", "person": null, "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"kind": "silence", "name": "", "text": "no answered issue shows the same error", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "there are no rules for labels", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no labels were learned", "responder": "learned_labels", "person": null, "quotation": null}, {"kind": "rule", "name": "called-wrong", "text": "the diagnosis was called wrong", "responder": null, "person": "owner", "quotation": null}, {"kind": "command", "name": "1015:wrong", "text": "`/triage wrong`", "responder": null, "person": "owner", "quotation": null}]'),
	(6, 1, 2, '2027-01-01 06:53:04.180334', 'pickle-4gib', '["post a comment", "add the label `crash: pickle-4gib`"]', '[]', '[]', NULL, '**An object over 4 GiB was pickled with an old protocol**
```
OverflowError: cannot serialize a bytes object larger than 4 GiB
```
Pickle protocols below 4 cannot store a single object larger than 4 GiB, whatever the RAM or GPU. It happens when saving a very large object, or when a spawned worker is sent a whole dataset.
1. Where the object is saved, ask for protocol 4, as in `pickle.dump(obj, f, protocol=4)` or `torch.save(obj, f, pickle_protocol=4)`. `torch.save` defaults to protocol 2 on every Python version.
2. If a library does the pickling and offers no choice of protocol, split the object into parts under 4 GiB.
See the FAQ too.
<sub>Automated match: `pickle-4gib`. If this is wrong, reply `/triage wrong`.</sub>', '[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "match", "name": "pickle-4gib", "text": "the failure is known and has advice that fits", "responder": "known_failure", "person": null, "quotation": "OverflowError: cannot serialize a bytes object larger than 4 GiB"}, {"kind": "silence", "name": "", "text": "no answered issue shows the same error", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "there are no rules for labels", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no labels were learned", "responder": "learned_labels", "person": null, "quotation": null}, {"kind": "run", "name": "1", "text": "run 1", "responder": null, "person": null, "quotation": null}]'),
	(7, 2, 40, '2027-01-01 06:53:08.409579', NULL, '["add the label `amd`"]', '[]', '["no comment: no signature fits, and nothing resembles a known failure"]', NULL, NULL, '[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no signature fits, and nothing resembles a known failure", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "earlier issues were not looked up", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "match", "name": "", "text": "a rule holds for `amd`", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no learned label is sure", "responder": "learned_labels", "person": null, "quotation": null}]'),
	(8, 2, 41, '2027-01-01 06:53:10.537138', NULL, '[]', '[]', '["no signature fits, and nothing resembles a known failure"]', NULL, NULL, '[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no signature fits, and nothing resembles a known failure", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no answered issue shows the same error", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no rule for a label holds", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no learned label is sure", "responder": "learned_labels", "person": null, "quotation": null}]'),
	(10, 2, 43, '2027-01-01 06:53:11.072014', NULL, '["post a comment", "add the label `needs info`"]', '[]', '[]', NULL, 'Thanks for the report! To help a maintainer look into it, could you add this, here or in the issue?
- **The full error, as text**, between two lines of three backticks.
<sub>Automated request. If this is wrong, reply `/triage wrong`.</sub>', '[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no signature fits, and nothing resembles a known failure", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "earlier issues were not looked up", "responder": "same_error", "person": null, "quotation": null}, {"kind": "match", "name": "", "text": "the report lacks: error", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no rule for a label holds", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no learned label is sure", "responder": "learned_labels", "person": null, "quotation": null}]'),
	(11, 2, 44, '2027-01-01 06:53:11.227687', NULL, '["add the label `area/ui`"]', '[]', '["no comment: no signature fits, and nothing resembles a known failure"]', NULL, NULL, '[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no signature fits, and nothing resembles a known failure", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "earlier issues were not looked up", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no rule for a label holds", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "match", "name": "", "text": "it is like the issues that people labelled `area/ui`", "responder": "learned_labels", "person": null, "quotation": null}]'),
	(12, 2, 37, '2027-01-01 06:53:15.614391', 'shm-exhaustion', '["post a comment", "add the label `error: shm-exhaustion`"]', '[]', '[]', NULL, '**DataLoader workers ran out of shared memory**
```
RuntimeError: unable to write to file </torch_812_3096118220>
```
Workers hand batches to the main process through shared memory (`/dev/shm` on Linux), and it has most likely run out.
1. In Docker, where the default is 64 MB, start the container with `--shm-size=8g` or `--ipc=host` (in Compose, `shm_size: 8gb`).
2. Set `num_workers=0`. It is slower, but batches no longer pass through shared memory.
3. On Linux, watch `df -h /dev/shm` during the run. If it fills up on a machine that you administer, enlarge it with `sudo mount -o remount,size=8G /dev/shm`, as far as RAM allows.
<sub>Automated match: `shm-exhaustion`. If this is wrong, reply `/triage wrong`.</sub>', '[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "match", "name": "shm-exhaustion", "text": "the failure is known and has advice that fits", "responder": "known_failure", "person": null, "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"kind": "silence", "name": "", "text": "no answered issue shows the same error", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no rule for a label holds", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no learned label is sure", "responder": "learned_labels", "person": null, "quotation": null}, {"kind": "run", "name": "2", "text": "run 2", "responder": null, "person": null, "quotation": null}]');
INSERT INTO public.issues VALUES
	(1, 3, '2f0339c55641', false, '41d6d5322a9b', 'RuntimeError: unable to write to file </torch_812_3096118220>', '83d15ab7d254dfe6', '2027-01-01 06:43:00', '{}', '[1728543883, 1807464334, 1862986219, 2093829221, 2097776469]', 'advice', '', '["crash: shm-exhaustion"]', '{"version": 5, "number": 3, "title": ["4a0c3813"], "text": ["4a0c3813"], "error": {"specificity": "GENERIC", "key": "83d15ab7d254dfe6", "message": ["dd71f764", "646989d0", "78b93aa0", "5e88dad7", "62730a38", "aa1f3c6e", "1f3ed780", "f50be9f1"], "details": ["f89c73f0", "efc39942", "faef0e12", "0048a981", "4c9d132c"], "names": [], "identifiers": ["d8c60759", "4516c623"], "site": "1d34103c", "is_a_check": false, "raised_in": "8f201633"}}'),
	(1, 5, '5734d38549fc', false, '41d6d5322a9b', NULL, NULL, '2027-01-01 06:43:00', 'null', '[1748878326]', 'request', 'I get this error when training:', '[]', '{"version": 5, "number": 5, "title": ["6a46239c"], "text": ["6a46239c", "ddddb2be", "1515bd03", "f11db938", "5f140737", "f0a6e1ea"], "error": null}'),
	(1, 1, NULL, NULL, '41d6d5322a9b', 'ValueError: the anchor table does not fit the number of detection heads', 'bc90321344489527', '2025-11-27 06:42:56', '{}', '[1804072089, 1807464334, 1965222266, 2001436048, 2010235419, 2093829221]', 'solved', '', '[]', '{"version": 5, "number": 1, "title": ["1797a5fa"], "text": ["1797a5fa"], "error": {"specificity": "SPECIFIC", "key": "bc90321344489527", "message": ["262c57c0", "4a562cb0", "f3fbcfb9", "d51a60f6", "126cc753", "4a25316d", "bb972299", "b483faee", "67ce29e5", "e7c2a36d", "d8bcc31f", "0bf555d6", "9453314e", "db7c0a9e", "59d2d711", "d06d1cc6", "297dcd36", "baa3eff4", "63961382", "c30e33ce"], "details": ["38a60fb8", "6fbba824", "71adfb0b", "8bda13a0", "0ce69f2b", "54af6915", "9e7aa60d", "3f29ea7c", "1c80fa66", "659497df"], "names": [], "identifiers": ["aae96731", "7af5502c"], "site": "34b27f9f", "is_a_check": true, "raised_in": "0c1dc3de"}}'),
	(1, 4, '3b7a614292c4', false, '41d6d5322a9b', 'ValueError: the anchor table does not fit the number of detection heads', 'bc90321344489527', '2027-01-01 06:43:00', '{}', '[1804072089, 1807464334, 1965222266, 2001436048, 2010235419, 2093829221]', 'citation', '', '[]', '{"version": 5, "number": 4, "title": ["8a28680f"], "text": ["8a28680f"], "error": {"specificity": "SPECIFIC", "key": "bc90321344489527", "message": ["262c57c0", "4a562cb0", "f3fbcfb9", "d51a60f6", "126cc753", "4a25316d", "bb972299", "b483faee", "67ce29e5", "e7c2a36d", "d8bcc31f", "0bf555d6", "9453314e", "db7c0a9e", "59d2d711", "d06d1cc6", "297dcd36", "baa3eff4", "63961382", "c30e33ce"], "details": ["38a60fb8", "6fbba824", "71adfb0b", "8bda13a0", "0ce69f2b", "54af6915", "9e7aa60d", "3f29ea7c", "1c80fa66", "659497df"], "names": [], "identifiers": ["aae96731", "7af5502c"], "site": "34b27f9f", "is_a_check": true, "raised_in": "0c1dc3de"}}'),
	(1, 2, 'e6e30807193f', false, '41d6d5322a9b', 'OverflowError: cannot serialize a bytes object larger than 4 GiB', '539a61843ed9aa87', '2026-12-02 06:42:56', '{}', '[1736971307, 1807464334]', 'run', '', '["crash: pickle-4gib"]', '{"version": 5, "number": 2, "title": ["7090380e"], "text": ["7090380e"], "error": {"specificity": "GENERIC", "key": "539a61843ed9aa87", "message": ["9a4a1b30", "f477e090", "609684bb", "b44b0331", "85aa9621", "6d8e37f2", "87268831", "bf33ee0b", "66d1ee78", "3fa3fb86", "254290fa", "7e0d8070", "e17f4b36", "176683b6", "ccde3d46"], "details": ["bfa79fa4", "8f393313", "743efce1", "361d3783", "a04712b5", "4863b366", "d9e6fb67", "6f3f599a", "a1b9b673"], "names": [], "identifiers": ["aac04438", "62e37570"], "site": "", "is_a_check": false, "raised_in": ""}}'),
	(1, 7, NULL, false, '41d6d5322a9b', 'RuntimeError: unable to write to file </torch_812_3096118220>', '83d15ab7d254dfe6', '2027-01-01 06:43:01', '{}', '[1728543883, 1807464334, 1862986219, 2093829221, 2097776469]', 'failed', '', '[]', '{"version": 5, "number": 7, "title": ["fadb2262"], "text": ["fadb2262"], "error": {"specificity": "GENERIC", "key": "83d15ab7d254dfe6", "message": ["dd71f764", "646989d0", "78b93aa0", "5e88dad7", "62730a38", "aa1f3c6e", "1f3ed780", "f50be9f1"], "details": ["f89c73f0", "efc39942", "faef0e12", "0048a981", "4c9d132c"], "names": [], "identifiers": ["d8c60759", "4516c623"], "site": "1d34103c", "is_a_check": false, "raised_in": "8f201633"}}'),
	(2, 1, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the graph converter', 'The converter is odd after onnx and export.', '["area/export"]', '{"version": 5, "number": 1, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "a5850095", "1d0ef039"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "a5850095", "1d0ef039", "b5f39fe2", "d762c223", "25844b08", "d914686f", "271307a3", "4d202fa5"], "error": null}'),
	(1, 6, '88792f6a29da', false, '41d6d5322a9b', 'RuntimeError: unable to write to file </torch_812_3096118220>', '83d15ab7d254dfe6', '2027-01-01 06:43:00', '{}', '[1728543883, 1807464334, 1862986219, 2093829221, 2097776469]', 'withdrawal', '', '[]', '{"version": 5, "number": 6, "title": ["9c0d94ea"], "text": ["9c0d94ea"], "error": {"specificity": "GENERIC", "key": "83d15ab7d254dfe6", "message": ["dd71f764", "646989d0", "78b93aa0", "5e88dad7", "62730a38", "aa1f3c6e", "1f3ed780", "f50be9f1"], "details": ["f89c73f0", "efc39942", "faef0e12", "0048a981", "4c9d132c"], "names": [], "identifiers": ["d8c60759", "4516c623"], "site": "1d34103c", "is_a_check": false, "raised_in": "8f201633"}}'),
	(2, 4, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the export trace', 'The trace is odd after converter and graph.', '["area/export"]', '{"version": 5, "number": 4, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "46cd37c6"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "46cd37c6", "b5f39fe2", "d762c223", "25844b08", "1d0ef039", "271307a3", "a5850095"], "error": null}'),
	(2, 2, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the loader augment', 'The augment is odd after dataset and batches.', '["area/data"]', '{"version": 5, "number": 2, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "b0ffcb47", "bac7d61a"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "b0ffcb47", "bac7d61a", "b5f39fe2", "d762c223", "25844b08", "e671edd3", "271307a3", "54cb579d"], "error": null}'),
	(2, 3, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the button sidebar', 'The sidebar is odd after colour and page.', '["area/ui"]', '{"version": 5, "number": 3, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "35aa950c", "d732645d"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "35aa950c", "d732645d", "b5f39fe2", "d762c223", "25844b08", "f5545cff", "271307a3", "24668391"], "error": null}'),
	(2, 5, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the loader shuffle', 'The shuffle is odd after dataset and augment.', '["area/data"]', '{"version": 5, "number": 5, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "b0ffcb47", "fd82dd1f"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "b0ffcb47", "fd82dd1f", "b5f39fe2", "d762c223", "25844b08", "e671edd3", "271307a3", "bac7d61a"], "error": null}'),
	(2, 42, 'de19245677ee', false, '81b637d8fcd2', 'ValueError: the anchor table does not fit the number of detection heads', 'bc90321344489527', '2027-01-01 06:43:10', '{}', '[1804072089, 1807464334, 1965222266, 2001436048, 2010235419, 2093829221]', 'repeated', '', '[]', '{"version": 5, "number": 42, "title": ["a7fb8af1"], "text": ["a7fb8af1"], "error": {"specificity": "SPECIFIC", "key": "bc90321344489527", "message": ["262c57c0", "4a562cb0", "f3fbcfb9", "d51a60f6", "126cc753", "4a25316d", "bb972299", "b483faee", "67ce29e5", "e7c2a36d", "d8bcc31f", "0bf555d6", "9453314e", "db7c0a9e", "59d2d711", "d06d1cc6", "297dcd36", "baa3eff4", "63961382", "c30e33ce"], "details": ["38a60fb8", "6fbba824", "71adfb0b", "8bda13a0", "0ce69f2b", "54af6915", "9e7aa60d", "3f29ea7c", "1c80fa66", "659497df"], "names": [], "identifiers": ["aae96731", "7af5502c"], "site": "34b27f9f", "is_a_check": true, "raised_in": "0c1dc3de"}}'),
	(2, 43, '2a1795304923', false, 'cbdd10d72000', NULL, NULL, '2027-01-01 06:43:10', 'null', '[1748878326]', 'standing request', 'It crashes, and I do not know why.', '[]', '{"version": 5, "number": 43, "title": ["c8791dff", "6a46239c"], "text": ["c8791dff", "6a46239c", "2b970a41", "7b28f596", "271307a3", "145cbde0", "28e361bb", "dfd2d3e8", "0ae4133e"], "error": null}'),
	(2, 44, '9f0f36569b48', false, 'ec4f2dbb3b14', NULL, NULL, '2027-01-01 06:43:11', 'null', '[1748878326]', 'Trouble with the browser colour', 'The colour is odd after button and page.', '[]', '{"version": 5, "number": 44, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "8bc2a339", "f5545cff"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "8bc2a339", "f5545cff", "b5f39fe2", "d762c223", "25844b08", "35aa950c", "271307a3", "24668391"], "error": null}'),
	(2, 38, NULL, false, '41d6d5322a9b', 'RuntimeError: unable to write to file </torch_812_3096118220>', '83d15ab7d254dfe6', '2026-12-02 06:43:05', '{}', '[1728543883, 1807464334, 1862986219, 2093829221, 2097776469]', 'cut short', '', '[]', '{"version": 5, "number": 38, "title": ["90160833", "23e895eb"], "text": ["90160833", "23e895eb"], "error": {"specificity": "GENERIC", "key": "83d15ab7d254dfe6", "message": ["dd71f764", "646989d0", "78b93aa0", "5e88dad7", "62730a38", "aa1f3c6e", "1f3ed780", "f50be9f1"], "details": ["f89c73f0", "efc39942", "faef0e12", "0048a981", "4c9d132c"], "names": [], "identifiers": ["d8c60759", "4516c623"], "site": "1d34103c", "is_a_check": false, "raised_in": "8f201633"}}'),
	(2, 39, NULL, false, '41d6d5322a9b', 'RuntimeError: unable to write to file </torch_812_3096118220>', '83d15ab7d254dfe6', '2026-12-02 06:43:05', '{}', '[1728543883, 1807464334, 1862986219, 2093829221, 2097776469]', 'unreached', '', '[]', '{"version": 5, "number": 39, "title": ["8b55265c"], "text": ["8b55265c"], "error": {"specificity": "GENERIC", "key": "83d15ab7d254dfe6", "message": ["dd71f764", "646989d0", "78b93aa0", "5e88dad7", "62730a38", "aa1f3c6e", "1f3ed780", "f50be9f1"], "details": ["f89c73f0", "efc39942", "faef0e12", "0048a981", "4c9d132c"], "names": [], "identifiers": ["d8c60759", "4516c623"], "site": "1d34103c", "is_a_check": false, "raised_in": "8f201633"}}'),
	(2, 6, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the colour browser', 'The browser is odd after sidebar and chart.', '["area/ui"]', '{"version": 5, "number": 6, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "8bc2a339"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "8bc2a339", "b5f39fe2", "d762c223", "25844b08", "d732645d", "271307a3", "49962f63"], "error": null}'),
	(2, 7, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the trace onnx', 'The onnx is odd after graph and export.', '["area/export"]', '{"version": 5, "number": 7, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "46cd37c6", "d914686f"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "46cd37c6", "d914686f", "b5f39fe2", "d762c223", "25844b08", "a5850095", "271307a3", "4d202fa5"], "error": null}'),
	(2, 8, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the shuffle loader', 'The loader is odd after csv and batches.', '["area/data"]', '{"version": 5, "number": 8, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "fd82dd1f", "b0ffcb47"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "fd82dd1f", "b0ffcb47", "b5f39fe2", "d762c223", "25844b08", "2842ce99", "271307a3", "54cb579d"], "error": null}'),
	(2, 9, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the page browser', 'The browser is odd after chart and button.', '["area/ui"]', '{"version": 5, "number": 9, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "24668391", "8bc2a339"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "24668391", "8bc2a339", "b5f39fe2", "d762c223", "25844b08", "49962f63", "271307a3", "35aa950c"], "error": null}'),
	(2, 37, NULL, false, '41d6d5322a9b', 'RuntimeError: unable to write to file </torch_812_3096118220>', '83d15ab7d254dfe6', '2026-12-02 06:43:05', '{}', '[1728543883, 1807464334, 1862986219, 2093829221, 2097776469]', 'reached', '', '[]', '{"version": 5, "number": 37, "title": ["a1a436d3"], "text": ["a1a436d3"], "error": {"specificity": "GENERIC", "key": "83d15ab7d254dfe6", "message": ["dd71f764", "646989d0", "78b93aa0", "5e88dad7", "62730a38", "aa1f3c6e", "1f3ed780", "f50be9f1"], "details": ["f89c73f0", "efc39942", "faef0e12", "0048a981", "4c9d132c"], "names": [], "identifiers": ["d8c60759", "4516c623"], "site": "1d34103c", "is_a_check": false, "raised_in": "8f201633"}}'),
	(2, 10, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the graph trace', 'The trace is odd after opset and export.', '["area/export"]', '{"version": 5, "number": 10, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "a5850095", "46cd37c6"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "a5850095", "46cd37c6", "b5f39fe2", "d762c223", "25844b08", "03ea4e9a", "271307a3", "4d202fa5"], "error": null}'),
	(2, 11, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the augment dataset', 'The dataset is odd after csv and loader.', '["area/data"]', '{"version": 5, "number": 11, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "bac7d61a", "e671edd3"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "bac7d61a", "e671edd3", "b5f39fe2", "d762c223", "25844b08", "2842ce99", "271307a3", "b0ffcb47"], "error": null}'),
	(2, 12, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the chart colour', 'The colour is odd after sidebar and page.', '["area/ui"]', '{"version": 5, "number": 12, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "49962f63", "f5545cff"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "49962f63", "f5545cff", "b5f39fe2", "d762c223", "25844b08", "d732645d", "271307a3", "24668391"], "error": null}'),
	(2, 13, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the graph opset', 'The opset is odd after trace and onnx.', '["area/export"]', '{"version": 5, "number": 13, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "a5850095", "03ea4e9a"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "a5850095", "03ea4e9a", "b5f39fe2", "d762c223", "25844b08", "46cd37c6", "271307a3", "d914686f"], "error": null}'),
	(2, 14, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the shuffle batches', 'The batches is odd after loader and augment.', '["area/data"]', '{"version": 5, "number": 14, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "fd82dd1f", "54cb579d"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "fd82dd1f", "54cb579d", "b5f39fe2", "d762c223", "25844b08", "b0ffcb47", "271307a3", "bac7d61a"], "error": null}'),
	(2, 15, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the button colour', 'The colour is odd after page and chart.', '["area/ui"]', '{"version": 5, "number": 15, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "35aa950c", "f5545cff"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "35aa950c", "f5545cff", "b5f39fe2", "d762c223", "25844b08", "24668391", "271307a3", "49962f63"], "error": null}'),
	(2, 16, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the export onnx', 'The onnx is odd after trace and graph.', '["area/export"]', '{"version": 5, "number": 16, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "d914686f"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "d914686f", "b5f39fe2", "d762c223", "25844b08", "46cd37c6", "271307a3", "a5850095"], "error": null}'),
	(2, 17, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the shuffle csv', 'The csv is odd after augment and loader.', '["area/data"]', '{"version": 5, "number": 17, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "fd82dd1f", "2842ce99"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "fd82dd1f", "2842ce99", "b5f39fe2", "d762c223", "25844b08", "bac7d61a", "271307a3", "b0ffcb47"], "error": null}'),
	(2, 18, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the colour chart', 'The chart is odd after browser and page.', '["area/ui"]', '{"version": 5, "number": 18, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "49962f63"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "49962f63", "b5f39fe2", "d762c223", "25844b08", "8bc2a339", "271307a3", "24668391"], "error": null}'),
	(2, 19, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the export onnx', 'The onnx is odd after graph and converter.', '["area/export"]', '{"version": 5, "number": 19, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "d914686f"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "d914686f", "b5f39fe2", "d762c223", "25844b08", "a5850095", "271307a3", "1d0ef039"], "error": null}'),
	(2, 20, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the batches dataset', 'The dataset is odd after augment and shuffle.', '["area/data"]', '{"version": 5, "number": 20, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "54cb579d", "e671edd3"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "54cb579d", "e671edd3", "b5f39fe2", "d762c223", "25844b08", "bac7d61a", "271307a3", "fd82dd1f"], "error": null}'),
	(2, 21, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the sidebar page', 'The page is odd after browser and chart.', '["area/ui"]', '{"version": 5, "number": 21, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "d732645d", "24668391"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "d732645d", "24668391", "b5f39fe2", "d762c223", "25844b08", "8bc2a339", "271307a3", "49962f63"], "error": null}'),
	(2, 22, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the export graph', 'The graph is odd after trace and opset.', '["area/export"]', '{"version": 5, "number": 22, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "a5850095"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "a5850095", "b5f39fe2", "d762c223", "25844b08", "46cd37c6", "271307a3", "03ea4e9a"], "error": null}'),
	(2, 23, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the loader batches', 'The batches is odd after dataset and shuffle.', '["area/data"]', '{"version": 5, "number": 23, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "b0ffcb47", "54cb579d"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "b0ffcb47", "54cb579d", "b5f39fe2", "d762c223", "25844b08", "e671edd3", "271307a3", "fd82dd1f"], "error": null}'),
	(2, 24, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the browser button', 'The button is odd after colour and sidebar.', '["area/ui"]', '{"version": 5, "number": 24, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "8bc2a339", "35aa950c"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "8bc2a339", "35aa950c", "b5f39fe2", "d762c223", "25844b08", "f5545cff", "271307a3", "d732645d"], "error": null}'),
	(2, 25, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the converter graph', 'The graph is odd after export and onnx.', '["area/export"]', '{"version": 5, "number": 25, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "1d0ef039", "a5850095"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "1d0ef039", "a5850095", "b5f39fe2", "d762c223", "25844b08", "4d202fa5", "271307a3", "d914686f"], "error": null}'),
	(2, 26, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the csv dataset', 'The dataset is odd after loader and batches.', '["area/data"]', '{"version": 5, "number": 26, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "2842ce99", "e671edd3"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "2842ce99", "e671edd3", "b5f39fe2", "d762c223", "25844b08", "b0ffcb47", "271307a3", "54cb579d"], "error": null}'),
	(2, 27, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the sidebar page', 'The page is odd after colour and chart.', '["area/ui"]', '{"version": 5, "number": 27, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "d732645d", "24668391"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "d732645d", "24668391", "b5f39fe2", "d762c223", "25844b08", "f5545cff", "271307a3", "49962f63"], "error": null}'),
	(2, 28, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the converter graph', 'The graph is odd after opset and export.', '["area/export"]', '{"version": 5, "number": 28, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "1d0ef039", "a5850095"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "1d0ef039", "a5850095", "b5f39fe2", "d762c223", "25844b08", "03ea4e9a", "271307a3", "4d202fa5"], "error": null}'),
	(2, 29, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the dataset loader', 'The loader is odd after augment and batches.', '["area/data"]', '{"version": 5, "number": 29, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "e671edd3", "b0ffcb47"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "e671edd3", "b0ffcb47", "b5f39fe2", "d762c223", "25844b08", "bac7d61a", "271307a3", "54cb579d"], "error": null}'),
	(2, 30, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the colour button', 'The button is odd after browser and chart.', '["area/ui"]', '{"version": 5, "number": 30, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "35aa950c"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "35aa950c", "b5f39fe2", "d762c223", "25844b08", "8bc2a339", "271307a3", "49962f63"], "error": null}'),
	(2, 31, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the trace opset', 'The opset is odd after onnx and converter.', '["area/export"]', '{"version": 5, "number": 31, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "46cd37c6", "03ea4e9a"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "46cd37c6", "03ea4e9a", "b5f39fe2", "d762c223", "25844b08", "d914686f", "271307a3", "1d0ef039"], "error": null}'),
	(2, 32, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the dataset csv', 'The csv is odd after batches and loader.', '["area/data"]', '{"version": 5, "number": 32, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "e671edd3", "2842ce99"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "e671edd3", "2842ce99", "b5f39fe2", "d762c223", "25844b08", "54cb579d", "271307a3", "b0ffcb47"], "error": null}'),
	(2, 33, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the button page', 'The page is odd after colour and chart.', '["area/ui"]', '{"version": 5, "number": 33, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "35aa950c", "24668391"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "35aa950c", "24668391", "b5f39fe2", "d762c223", "25844b08", "f5545cff", "271307a3", "49962f63"], "error": null}'),
	(2, 34, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the trace export', 'The export is odd after converter and graph.', '["area/export"]', '{"version": 5, "number": 34, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "46cd37c6", "4d202fa5"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "46cd37c6", "4d202fa5", "b5f39fe2", "d762c223", "25844b08", "1d0ef039", "271307a3", "a5850095"], "error": null}'),
	(2, 35, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the augment shuffle', 'The shuffle is odd after dataset and csv.', '["area/data"]', '{"version": 5, "number": 35, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "bac7d61a", "fd82dd1f"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "bac7d61a", "fd82dd1f", "b5f39fe2", "d762c223", "25844b08", "e671edd3", "271307a3", "2842ce99"], "error": null}'),
	(2, 36, NULL, false, '41d6d5322a9b', NULL, NULL, '2026-09-23 06:43:05', 'null', '[1748878326]', 'Trouble with the colour browser', 'The browser is odd after page and sidebar.', '["area/ui"]', '{"version": 5, "number": 36, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "8bc2a339"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "8bc2a339", "b5f39fe2", "d762c223", "25844b08", "24668391", "271307a3", "d732645d"], "error": null}'),
	(2, 40, '95a6c1fc36e5', false, 'bb6b24bf1399', NULL, NULL, '2027-01-01 06:43:08', 'null', '[1748878326, 2052732765, 2589603677]', 'ruled: rocm', 'It is slow.', '["amd"]', '{"version": 5, "number": 40, "title": ["9e9e5922", "a2d617bc"], "text": ["9e9e5922", "a2d617bc", "2b970a41", "b5f39fe2", "49fb78f6"], "error": null}'),
	(2, 41, '1469ec800331', true, '49915e0d7d4b', 'ValueError: the anchor table does not fit the number of detection heads', 'bc90321344489527', '2027-01-01 06:43:10', '{}', '[1804072089, 1807464334, 1965222266, 2001436048, 2010235419, 2093829221]', 'remembered', '', '[]', '{"version": 5, "number": 41, "title": ["0aa7f10b"], "text": ["0aa7f10b"], "error": {"specificity": "SPECIFIC", "key": "bc90321344489527", "message": ["262c57c0", "4a562cb0", "f3fbcfb9", "d51a60f6", "126cc753", "4a25316d", "bb972299", "b483faee", "67ce29e5", "e7c2a36d", "d8bcc31f", "0bf555d6", "9453314e", "db7c0a9e", "59d2d711", "d06d1cc6", "297dcd36", "baa3eff4", "63961382", "c30e33ce"], "details": ["38a60fb8", "6fbba824", "71adfb0b", "8bda13a0", "0ce69f2b", "54af6915", "9e7aa60d", "3f29ea7c", "1c80fa66", "659497df"], "names": [], "identifiers": ["aae96731", "7af5502c"], "site": "34b27f9f", "is_a_check": true, "raised_in": "0c1dc3de"}}');
INSERT INTO public.journal VALUES
	(1, 1, 3, '2027-01-01 06:53:00.410551', 'commented', 'triage[bot]', 'shm-exhaustion', NULL, 'e9bb79611ec4', NULL, NULL, false, false, true, NULL, 'known_failure'),
	(2, 1, 0, '2027-01-01 06:53:00.433565', 'created-label', 'triage[bot]', NULL, 'crash: shm-exhaustion', '0fea443ceed0', NULL, NULL, false, false, true, NULL, 'known_failure'),
	(3, 1, 3, '2027-01-01 06:53:00.45161', 'labelled', 'triage[bot]', 'shm-exhaustion', 'crash: shm-exhaustion', NULL, NULL, NULL, false, false, true, NULL, 'known_failure'),
	(4, 1, 4, '2027-01-01 06:53:00.655612', 'commented', 'triage[bot]', NULL, NULL, '0a77427cc65e', NULL, NULL, false, false, true, NULL, 'same_error'),
	(5, 1, 5, '2027-01-01 06:53:00.805064', 'commented', 'triage[bot]', NULL, NULL, 'af1dcef9b1ac', NULL, NULL, false, false, true, NULL, 'missing_information'),
	(6, 1, 6, '2027-01-01 06:53:00.945', 'commented', 'triage[bot]', 'shm-exhaustion', NULL, 'dd415ad3f1c8', NULL, NULL, false, false, true, NULL, 'known_failure'),
	(7, 1, 6, '2027-01-01 06:53:00.975482', 'labelled', 'triage[bot]', 'shm-exhaustion', 'crash: shm-exhaustion', NULL, NULL, NULL, false, false, true, NULL, 'known_failure'),
	(8, 1, 6, '2027-01-01 06:53:01.121367', 'edited', 'triage[bot]', NULL, NULL, '56f359af3f67', NULL, NULL, false, false, true, NULL, 'known_failure'),
	(9, 1, 6, '2027-01-01 06:53:01.143546', 'unlabelled', 'triage[bot]', NULL, 'crash: shm-exhaustion', NULL, NULL, NULL, false, false, true, NULL, 'known_failure'),
	(11, 1, 2, '2027-01-01 06:53:04.18044', 'commented', 'triage[bot]', 'pickle-4gib', NULL, 'e5e5c1a44735', NULL, 1, false, false, true, NULL, 'known_failure'),
	(12, 1, 0, '2027-01-01 06:53:04.212272', 'created-label', 'triage[bot]', NULL, 'crash: pickle-4gib', '7e4817a84258', NULL, 1, false, false, true, NULL, 'known_failure'),
	(13, 1, 2, '2027-01-01 06:53:04.227591', 'labelled', 'triage[bot]', 'pickle-4gib', 'crash: pickle-4gib', NULL, NULL, 1, false, false, true, NULL, 'known_failure'),
	(14, 1, 2, '2027-01-01 06:53:08.185434', 'upheld', 'triage[bot]', NULL, NULL, '6a2391bfb5cd', NULL, NULL, false, false, true, NULL, NULL),
	(15, 1, 3, '2027-01-01 06:53:08.194688', 'upheld', 'triage[bot]', NULL, NULL, '8ee02009eea3', NULL, NULL, false, false, true, NULL, NULL),
	(16, 1, 5, '2027-01-01 06:53:08.201453', 'upheld', 'triage[bot]', NULL, NULL, '62725e7c0cdd', NULL, NULL, false, false, true, NULL, NULL),
	(17, 1, 4, '2027-01-01 06:53:08.210808', 'upheld', 'triage[bot]', NULL, NULL, '0d8de913da70', NULL, NULL, false, false, true, NULL, NULL),
	(18, 1, 6, '2027-01-01 06:53:08.246344', 'upheld', 'triage[bot]', NULL, NULL, '11cd62b40b7f', NULL, NULL, false, false, true, NULL, NULL),
	(20, 2, 0, '2027-01-01 06:53:08.411345', 'created-label', 'triage[bot]', NULL, 'amd', '665cd16c0146', NULL, NULL, false, false, true, NULL, 'label_rules'),
	(21, 2, 40, '2027-01-01 06:53:08.415323', 'labelled-only', 'triage[bot]', NULL, 'amd', NULL, NULL, NULL, false, false, true, NULL, 'label_rules'),
	(22, 2, 42, '2027-01-01 06:53:10.942335', 'commented', 'triage[bot]', NULL, NULL, '4f1143ee76b0', NULL, NULL, false, false, true, NULL, 'remembered_reply'),
	(23, 2, 43, '2027-01-01 06:53:11.072092', 'commented', 'triage[bot]', NULL, NULL, '2e2d76b15cd6', NULL, NULL, false, false, true, NULL, 'missing_information'),
	(24, 2, 0, '2027-01-01 06:53:11.10162', 'created-label', 'triage[bot]', NULL, 'needs info', '4748966e576e', NULL, NULL, false, false, true, NULL, 'missing_information'),
	(25, 2, 43, '2027-01-01 06:53:11.115552', 'labelled', 'triage[bot]', NULL, 'needs info', NULL, NULL, NULL, false, false, true, NULL, 'missing_information'),
	(26, 2, 44, '2027-01-01 06:53:11.227739', 'labelled-only', 'triage[bot]', NULL, 'area/ui', NULL, NULL, NULL, false, false, true, NULL, 'learned_labels'),
	(27, 2, 37, '2027-01-01 06:53:15.614499', 'commented', 'triage[bot]', 'shm-exhaustion', NULL, '8b70eab8e401', NULL, 2, false, false, true, NULL, 'known_failure'),
	(28, 2, 0, '2027-01-01 06:53:15.673106', 'created-label', 'triage[bot]', NULL, 'error: shm-exhaustion', '0fea443ceed0', NULL, 2, false, false, true, NULL, 'known_failure'),
	(29, 2, 37, '2027-01-01 06:53:15.686926', 'labelled', 'triage[bot]', 'shm-exhaustion', 'error: shm-exhaustion', NULL, NULL, 2, false, false, true, NULL, 'known_failure'),
	(30, 2, 38, '2027-01-01 06:53:15.803974', 'commented', 'triage[bot]', 'shm-exhaustion', NULL, '59736de96eb5', NULL, 2, false, false, false, NULL, 'known_failure');
INSERT INTO public.label_models VALUES
	(2, '2027-01-01 06:53:10.257386', 'c8a4017e1ec1', 37, '\x504b03042d0000000000000021005a983216ffffffffffffffff0b001400666967757265732e6e70790100100004050000000000000405000000000000934e554d5059010076007b276465736372273a20273c55323839272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a5b0000007b000000220000006c0000006100000062000000650000006c000000220000003a0000002000000022000000610000007200000065000000610000002f00000064000000610000007400000061000000220000002c00000020000000220000006500000078000000610000006d000000700000006c0000006500000073000000220000003a0000002000000031000000320000002c0000002000000022000000670000006900000076000000650000006e000000220000003a00000020000000390000002c00000020000000220000006100000070000000700000006c000000690000006500000064000000220000003a00000020000000390000002c00000020000000220000007200000069000000670000006800000074000000220000003a00000020000000390000002c00000020000000220000007400000068000000720000006500000073000000680000006f0000006c00000064000000220000003a000000200000002d000000300000002e000000310000003700000031000000340000003600000033000000330000003100000035000000300000003400000030000000310000003300000035000000390000002c0000002000000022000000720000006900000076000000610000006c00000073000000220000003a000000200000005b0000005d0000002c00000020000000220000006f000000620000006a000000650000006300000074000000690000006f0000006e000000220000003a000000200000006e000000750000006c0000006c0000007d0000002c000000200000007b000000220000006c0000006100000062000000650000006c000000220000003a0000002000000022000000610000007200000065000000610000002f0000007500000069000000220000002c00000020000000220000006500000078000000610000006d000000700000006c0000006500000073000000220000003a0000002000000031000000320000002c0000002000000022000000670000006900000076000000650000006e000000220000003a00000020000000390000002c00000020000000220000006100000070000000700000006c000000690000006500000064000000220000003a00000020000000390000002c00000020000000220000007200000069000000670000006800000074000000220000003a00000020000000390000002c00000020000000220000007400000068000000720000006500000073000000680000006f0000006c00000064000000220000003a000000200000002d000000300000002e00000031000000310000003500000034000000340000003100000036000000330000003800000033000000310000003200000037000000360000003200000030000000320000002c0000002000000022000000720000006900000076000000610000006c00000073000000220000003a000000200000005b0000005d0000002c00000020000000220000006f000000620000006a000000650000006300000074000000690000006f0000006e000000220000003a000000200000006e000000750000006c0000006c0000007d0000005d000000504b03042d000000000000002100177498d9ffffffffffffffff090014007465726d732e6e707901001000a004000000000000a004000000000000934e554d5059010076007b276465736372273a20273c7534272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283236342c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200aeb0390004a8a1401bba02801b02c6802815d40049e3efc040e909f0687d54007dd274607516f5e07bcad8807d282510839b5210b6f32da0bcb69ed0b5382fd0ef89ad60f8c661a100b79dc10c8c4eb101691d912411c121357955614280cbd14881274157a49e5153a08f416e731ea174e7eea17e761421b5852641b45c5aa1ca0e7e31cbd63281d43cf621d9c37f91d85dc451e5a6a011f16641b1fb90c5f1fd5983620d4967e2039932821404140211a214421947e512187188821a6498821ca5ac821e25a5122c45681220e7fa122986c0d2340545323e8758d23eb029d233a9dee234714f92376237024a9d4992483dca024a0adb124d843f324703a24252fbf4e2534acda25ff5de725db54052643bc16261bfd3f2667ed73262995cb2645b4eb2609d73227dd274627897693278a6fdf271d400928793c262800353c289a584e28b92b7228b29e9928b8b29e28caaba9282e9bcb284540d02833082f290fb53f296e3470299303912918289e291b31d229c6d40c2adab6412ab24b512a17d3642a69d0652a04bf742a4658512ba7d68e2b551fa42b712ae32bc9bc0c2c4ba24a2c468d8f2c0923a92cb2d9d22cb3e8dd2cf8b06d2de8cbb02d6d53a72e6c7fd22e653f112fc4f8112fcdf6562f77ce2830cd0771309f9cad30efcdb2304c9bc530080bea30256ef830f3ca9f31c5b045327f537032c93e7132411c123341b4f233ac390734cf0c5b34b2518034280cbd34bd45fe34545bac356c7ebe3578c0d635af6ff335a072a736c4deb836cd5dcc36e0710037767671371adf383830c44c38d030a638eb596339a5707539be459439a341a8393abbb639ffaae039afa31e3abf4d483a2c1bf33a75f74d3bf641943b45dab63b6dc2d13b472fe33b4526153c1570353c83dfa43c6560123da8602b3de75c6a3d7122f43d425fa63efd65603fe870843fff30863fdfeb933fa771af3f7f48cd3fc390ef3fd5a7184076e74240eb0390401b79c6400024c8406db3fe40f65000414a8a1441bba02841e2c66341544e97428bc61d43516ff343423a0844bc8f2b44815d40440f536d443da9de449e3efc44799fc145aedae9459a02fc45d249624666306a4687d54047dd274647bcad8847525c9d47167fd547d282514853bcad4845d973495c34f64939b5214b9affdc4b462ffd4ce7a6794df407c54dab8ef44da4776e4e9c529c4ebb969d4e5382fd4eb6a58e4ff6a9ab4fc80192500b79dc50bd891751c88928513c465c51f0415f5142aa1c52ebd13f52208ce353da900b5457955654280cbd54d87f08557a49e555df49a256fb94c9563a08f456691b6e5761818457ac02ad574e7eea57b6122758de9eb95a21add05ae761425b2073905b9855e85b45c5aa5ca0e7e35cae3eeb5ca6a9065dbd63285dff225c5d43cf625d9c37f95d85dc455e0ce67c5edd8bf05e5a6a015fb90c5f5f75b1a75f68d7b85ff85cec5ff6c33d68504b03042d0000000000000021001ef4ef2bffffffffffffffff070014006964662e6e707901001000c008000000000000c008000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283236342c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a240144f207030840c6aabd6e07cc0940929a2197ef5105403846e4b033190c403846e4b033190c40c6aabd6e07cc09403846e4b033190c40bcb725f1a28d0640bcb725f1a28d06403846e4b033190c40000000000000f03fbcb725f1a28d0640c6aabd6e07cc0940000000000000f03f240144f207030840c6aabd6e07cc09403846e4b033190c40000000000000f03fc6aabd6e07cc0940000000000000f03f3846e4b033190c40000000000000f03fc6aabd6e07cc0940c6aabd6e07cc0940000000000000f03f3846e4b033190c40bcb725f1a28d06403846e4b033190c40bcb725f1a28d0640240144f207030840000000000000f03f3846e4b033190c40240144f207030840c6aabd6e07cc0940c6aabd6e07cc0940c6aabd6e07cc0940bcb725f1a28d0640c6aabd6e07cc09403846e4b033190c40929a2197ef510540240144f207030840000000000000f03fc6aabd6e07cc0940c6aabd6e07cc0940240144f207030840240144f207030840c6aabd6e07cc0940c6aabd6e07cc09403846e4b033190c40000000000000f03f240144f207030840c6aabd6e07cc0940bcb725f1a28d0640bcb725f1a28d0640c6aabd6e07cc0940c6aabd6e07cc0940c6aabd6e07cc0940c6aabd6e07cc0940c6aabd6e07cc09403846e4b033190c40bcb725f1a28d06403846e4b033190c40240144f207030840c6aabd6e07cc0940240144f2070308403846e4b033190c403846e4b033190c403846e4b033190c40240144f2070308403846e4b033190c40000000000000f03f929a2197ef510540bcb725f1a28d0640240144f207030840bcb725f1a28d06403846e4b033190c403846e4b033190c40c6aabd6e07cc0940000000000000f03f000000000000f03f000000000000f03fbcb725f1a28d0640bcb725f1a28d0640c6aabd6e07cc0940000000000000f03fbcb725f1a28d0640bcb725f1a28d06403846e4b033190c40c6aabd6e07cc0940bcb725f1a28d06403846e4b033190c403846e4b033190c403846e4b033190c40000000000000f03f000000000000f03fc6aabd6e07cc0940c6aabd6e07cc09403846e4b033190c40bcb725f1a28d0640bcb725f1a28d06403846e4b033190c40bcb725f1a28d0640929a2197ef510540929a2197ef510540c6aabd6e07cc0940c6aabd6e07cc0940bcb725f1a28d0640c6aabd6e07cc09404a1cffae76400440c6aabd6e07cc0940929a2197ef510540c6aabd6e07cc0940c6aabd6e07cc0940bcb725f1a28d06403846e4b033190c40240144f207030840c6aabd6e07cc0940c6aabd6e07cc0940bcb725f1a28d06403846e4b033190c40929a2197ef510540bcb725f1a28d0640bcb725f1a28d06403846e4b033190c403846e4b033190c40c6aabd6e07cc0940c6aabd6e07cc0940000000000000f03fc6aabd6e07cc0940000000000000f03f000000000000f03fc6aabd6e07cc0940c6aabd6e07cc0940bcb725f1a28d0640c6aabd6e07cc0940bcb725f1a28d0640c6aabd6e07cc09403846e4b033190c403846e4b033190c40bcb725f1a28d0640c6aabd6e07cc0940bcb725f1a28d0640bcb725f1a28d0640929a2197ef510540000000000000f03f929a2197ef510540240144f207030840bcb725f1a28d0640240144f207030840bcb725f1a28d06403846e4b033190c40bcb725f1a28d0640b2c48d733e4f0340000000000000f03fc6aabd6e07cc0940bcb725f1a28d06403846e4b033190c40c6aabd6e07cc0940bcb725f1a28d0640c6aabd6e07cc0940c6aabd6e07cc0940c6aabd6e07cc0940bcb725f1a28d0640bcb725f1a28d0640c6aabd6e07cc0940929a2197ef510540000000000000f03fbcb725f1a28d06403846e4b033190c40929a2197ef5105403846e4b033190c40c6aabd6e07cc0940bcb725f1a28d0640bcb725f1a28d0640929a2197ef5105403846e4b033190c40c6aabd6e07cc0940b2c48d733e4f03403846e4b033190c40000000000000f03f000000000000f03fc6aabd6e07cc0940bcb725f1a28d0640b2c48d733e4f03403846e4b033190c403846e4b033190c403846e4b033190c40c6aabd6e07cc0940240144f207030840240144f207030840c6aabd6e07cc09403846e4b033190c40c6aabd6e07cc09403846e4b033190c40240144f2070308403846e4b033190c403846e4b033190c40c6aabd6e07cc0940929a2197ef510540c6aabd6e07cc0940bcb725f1a28d0640000000000000f03f000000000000f03f3846e4b033190c40929a2197ef510540c6aabd6e07cc09403846e4b033190c40c6aabd6e07cc0940c6aabd6e07cc09403846e4b033190c403846e4b033190c40c6aabd6e07cc09403846e4b033190c40240144f207030840c6aabd6e07cc09403846e4b033190c403846e4b033190c403846e4b033190c403846e4b033190c403846e4b033190c403846e4b033190c40bcb725f1a28d0640000000000000f03f000000000000f03f3846e4b033190c403846e4b033190c40c6aabd6e07cc09403846e4b033190c40c6aabd6e07cc09403846e4b033190c403846e4b033190c404a1cffae764004403846e4b033190c40bcb725f1a28d0640c6aabd6e07cc09403846e4b033190c404a1cffae764004403846e4b033190c403846e4b033190c403846e4b033190c404a1cffae764004403846e4b033190c40240144f2070308403846e4b033190c40929a2197ef510540c6aabd6e07cc0940c6aabd6e07cc0940b2c48d733e4f03403846e4b033190c403846e4b033190c40c6aabd6e07cc0940bcb725f1a28d0640c6aabd6e07cc0940929a2197ef5105403846e4b033190c40240144f207030840240144f207030840000000000000f03f4a1cffae76400440929a2197ef510540c6aabd6e07cc09403846e4b033190c403846e4b033190c40000000000000f03f504b03042d0000000000000021002e2cb6f5ffffffffffffffff0b001400776569676874732e6e707901001000a004000000000000a004000000000000934e554d5059010076007b276465736372273a20273c6632272c2027666f727472616e5f6f72646572273a20547275652c20277368617065273a20283236342c2032292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a12b09d336bb14bac9c3278add0ad99b063b1d0ade1a541b12fade1a507afb2b08131e1a559ade1a555ace1a54c301bade1a524ae12354bace73250b0e1a55aad2fb0b7ae23327b301734ed3129ac4eb1272c04a238a9c62c2fab2fab38a938a9c3a804a2f3aa38a9912d972ee32e20a9b82cc62c68a869a9912d2da72fab68a82fabad2d69a92da72fabf7a604a277ac912d06aabaac8ba8442cda2a04a204a204a289ac5a3038a904a2972ed4ab442cc62c912d8ba8f420ad2d04a204a2772b23ac69a989ac972e9da8972e77ac72ac9ea878a889acb82cde2d38a977acc62ce32e89ac6b2af3aa63a838a989ac9da8d2ac89ac972e9da8d02b68a878a804a2b82c04a204a268a878a8b7a638a95a30b82cb9a831a75a3068a8d4ab5a3077ac04a272ac2fabbaacf3aa4a272da7d4abc5aa04a263a8baac9da8c62cd4ab68a823acb82c5a30972ec62c72ac04a2baac31a772aceca8b82c912dd4ab77ace4ad85af5ab3c6ace4a4e4a47d3286356bb3b5aae4adc6ac91adb6b0cbae7d3293ad9d3211ae7d33d42dc0309d3238b11eb048b0e4a4e4a4583042b23bb02931c8ae3bb040ab2c3280afd9313634b7aef3ad51aeb5aa51ae11aed42df1b0e4a4e4a4b7ac2c32c8ae3631b7ae22ac583074b2c030ceb106af29311a36702e40abdaae2c3693ad363403afe9b1003393afdbb2b7ac22ac91adebb185af7334d931ba34b6b0e4a47036f8b180afbbaebbae96ae6f331db029b1a82fd2ae0631c4ad4634f9b0c4ad1ba5e9b0c1ac1ba592ae52b0b3ad1ba5c2301ba513301ba58facc2ac1ba586ad4bb1a82f34afcd331ba5e530e93391ae73aef9ac6bb063aebeabf5347ca8df9f1ba905a97d2e7d2e1ba91ba955a8df9f5a2e1ba9cfa920ab70abfe2c16a905a9d72bdfa8cfa9662a7d2ed72b7d2edfa9dfa8662a7d2e8e2adf9f2d30cfa9a2a95dac82a86ba845a7df9fdf9fdf9f3cac8dac1ba9df9f20ab482f6ba805a9cfa982a81e25dfa9df9fdf9f25a89eabdfa83cac20ab382c20ab2d303bac3f2c2aa83cac16a9d7ad1ba92d3005a970ab3cac0ca75a2e05a81ba93cac382c272c3cac20ab382c39a8d72b2aa8df9f16a9df9fdf9fd72b2aa8c72c1ba98dac16a9722cb1a68dacd72b482f8dac2d30df9f3bac7d2e5dac5a2e0d22662a482f322cdf9f05a85dac382c05a9482fd72b9eab16a98dac20ab05a93bacdf9f5dacb1a63bac512c16a9cfa9482f2d3057adf632b93699ac4ea44ea4dbaee9b10eb33faa57ad99ac30ad4e3472aedbae0e31eeaeb131dfaf1caa0dadeeaee5349333eaaf4ea44ea46eacf9b121b088ad393221b0ee2eb7aef13229ae78b02faeb1ade3ad3faae3adb1311caa87344ea44ea44c30b7ae39329bad2faec4ab6eac03b20dad66b1623288ad76b2d9aaee2e47ae82b20e3178b0563273356faf07af51364c30c4ab30ad78b1f632b9b029ae07b14e344ea4d5b27435f1320eae0eae08b0504b03042d000000000000002100a7f301e7ffffffffffffffff0e001400696e74657263657074732e6e70790100100090000000000000009000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a9aa7a7cad5f2c5bf4e760fc2ffe0cabf504b03042d000000000000002100ade214bbffffffffffffffff0a0014007261726573742e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a41397c2e98570f40504b01022d032d0000000000000021005a98321604050000040500000b0000000000000000000000800100000000666967757265732e6e7079504b01022d032d000000000000002100177498d9a0040000a00400000900000000000000000000008001410500007465726d732e6e7079504b01022d032d0000000000000021001ef4ef2bc0080000c008000007000000000000000000000080011c0a00006964662e6e7079504b01022d032d0000000000000021002e2cb6f5a0040000a00400000b0000000000000000000000800115130000776569676874732e6e7079504b01022d032d000000000000002100a7f301e790000000900000000e00000000000000000000008001f2170000696e74657263657074732e6e7079504b01022d032d000000000000002100ade214bb88000000880000000a00000000000000000000008001c21800007261726573742e6e7079504b0506000000000600060052010000861900000000');
INSERT INTO public.remembered VALUES
	(2, 41, '{"number": 41, "title": "remembered", "error": "Traceback (most recent call last):\n  File \"anchors.py\", line 17, in load_anchors\n    raise ValueError(\"the anchor table does not fit the number of detection heads\")\nValueError: the anchor table does not fit the number of detection heads", "author": "owner", "url": "https://github.com/owner/sorter/issues/41#issuecomment-1101", "text": "Regenerate the anchors with `make anchors`, because the file in the release fits only the small model."}');
INSERT INTO public.repositories VALUES
	(2, 'http://GITHUB-HOST', '5003', 'owner/sorter', 100, '2026-12-31 06:52:56', '2027-01-01 06:53:08.549971', NULL, NULL, 5, '2027-01-01 06:53:08.385538', '2023-11-14T22:13:21Z', '\x789c25ca310ec3200c40d1ab58cc28dd7d156030d44d510c488e19aaaa776f4ac7afff4270db5eed39f3cd940a9b56da797b35711e1c9d07c60ef0188a105875a887e5329523c52e9459ce6584493b5e77f22f750aff0700b53bc2dbaa0923e828ed13bbf38ba6f40593872d0f', NULL, false, NULL),
	(1, 'http://GITHUB-HOST', '5002', 'owner/demo', 100, '2026-12-31 06:52:56', '2027-01-01 06:53:07.685262', '2027-01-01 06:53:07.685262', NULL, 5, '2027-01-01 06:53:00.068172', '2023-11-14T22:13:21Z', '\x789c75924b4fc3301084ffca2a42aa84daf03870f00d09b8f3b8355159924d6cd5b12befa60f55fc771cbb8882c4d53bdfeccec8cb6551f646f4f87125011b9260b0a7f230d8620ec596021bef14dc54ce792105af44209ae0e9fe19c4fbb272163fc82aa88a26206b0517a6ad8aca21af579d0f2ba1bd283810574e3ad3760a7cd7558ed766a3e088a3681f58c1d2995e8b3dd4734886d3d3ce4fc8befe8ca80ec4dadb36be1fd90cc662307250705ddec5319bdea18c51a32a07d06fc685f7c36915000b5a5a34d8684a73003162639ab79824ad833404c3599b45034aa34f00c00206628ee528989d33e5e584f951e236685168968906473e5fc1d068743db5809d50482d66871d32ec621c21576636a63e45c99b73890f644908deb35d99e0f7f25b154305436dbcae4dba365e9624b31f4530bcce27b9e838650d92425bbf3b19d11e878d3ddb9e5b80e5ec657462067a0cc107f5abb6ededdf0aea6fdaf9d53f06ce9f7b4c44fc711246aaeb2f8c77dd71', NULL, false, NULL);
INSERT INTO public.runs VALUES
	(1, 1, 'triage[bot]', 'Selection(state=''open'', since=None, until=None, labels=(), numbers=(), signatures=(''pickle-4gib'',), limit=None) comments=True', '2027-01-01 06:53:04.117159', '2027-01-01 06:53:04.251813', NULL),
	(2, 2, 'triage[bot]', 'Selection(state=''open'', since=None, until=None, labels=(), numbers=(), signatures=(''shm-exhaustion'',), limit=None) comments=True', '2027-01-01 06:53:15.522855', NULL, NULL);
INSERT INTO public.verdicts VALUES
	(1, 3, 'shm-exhaustion', NULL, NULL, NULL, NULL, 'RuntimeError: unable to write to file </torch_812_3096118220>', NULL, '{"at": "2027-01-01T06:53:08.161168+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "RuntimeError: unable to write to file </torch_812_3096118220>", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "`shm-exhaustion`: a pattern matched the root cause", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": true, "labels": ["crash: shm-exhaustion"], "reason": "the failure is known and has advice that fits", "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "there are no rules for labels", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no labels were learned", "quotation": null}]}', NULL, NULL, NULL, NULL, NULL),
	(1, 5, NULL, NULL, NULL, NULL, NULL, NULL, 'text', '{"at": "2027-01-01T06:53:08.181181+00:00", "source": "the opening post", "attachments": ["attachment 1 was passed over: its host is not one of the attachment hosts"], "kind": "crash", "error": null, "version": null, "platform": [], "missing": ["error", "version"], "verdict": "no signature fits", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits", "quotation": null}, {"responder": "same_error", "comments": false, "labels": [], "reason": "earlier issues were not looked up", "quotation": null}, {"responder": "missing_information", "comments": true, "labels": [], "reason": "the error is only in a screenshot", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "there are no rules for labels", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no labels were learned", "quotation": null}]}', false, NULL, NULL, NULL, NULL),
	(1, 4, NULL, NULL, NULL, NULL, NULL, 'ValueError: the anchor table does not fit the number of detection heads', NULL, '{"at": "2027-01-01T06:53:08.191790+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "ValueError: the anchor table does not fit the number of detection heads", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "no signature fits", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits", "quotation": null}, {"responder": "same_error", "comments": true, "labels": [], "reason": "earlier issues show the same error", "quotation": "ValueError: the anchor table does not fit the number of detection heads"}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "there are no rules for labels", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no labels were learned", "quotation": null}]}', NULL, NULL, NULL, NULL, NULL),
	(1, 7, 'shm-exhaustion', NULL, NULL, NULL, NULL, 'RuntimeError: unable to write to file </torch_812_3096118220>', NULL, '{"at": "2027-01-01T06:53:08.254724+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "RuntimeError: unable to write to file </torch_812_3096118220>", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "`shm-exhaustion`: a pattern matched the root cause", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": true, "labels": ["crash: shm-exhaustion"], "reason": "the failure is known and has advice that fits", "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "there are no rules for labels", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no labels were learned", "quotation": null}]}', NULL, NULL, NULL, NULL, NULL),
	(1, 2, 'pickle-4gib', NULL, NULL, NULL, NULL, 'OverflowError: cannot serialize a bytes object larger than 4 GiB', NULL, '{"at": "2027-01-01T06:53:08.148871+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "OverflowError: cannot serialize a bytes object larger than 4 GiB", "version": null, "platform": [], "missing": ["traceback", "version"], "verdict": "`pickle-4gib`: a pattern matched the root cause", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": true, "labels": ["crash: pickle-4gib"], "reason": "the failure is known and has advice that fits", "quotation": "OverflowError: cannot serialize a bytes object larger than 4 GiB"}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "there are no rules for labels", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no labels were learned", "quotation": null}]}', NULL, NULL, NULL, NULL, NULL),
	(1, 6, 'shm-exhaustion', 'wrong', NULL, 'withdrawal', '```
Traceback (most recent call last):
  File "/workspace/train.py", line 31, in <module>
    for batch in loader:
RuntimeError: unable to write to file </torch_812_3096118220>
```', 'RuntimeError: unable to write to file </torch_812_3096118220>', NULL, '{"at": "2027-01-01T06:53:08.227874+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "RuntimeError: unable to write to file </torch_812_3096118220>", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "`shm-exhaustion`: a pattern matched the root cause", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": true, "labels": ["crash: shm-exhaustion"], "reason": "the failure is known and has advice that fits", "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "there are no rules for labels", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no labels were learned", "quotation": null}]}', NULL, NULL, NULL, NULL, 'known_failure'),
	(2, 43, NULL, NULL, NULL, NULL, NULL, NULL, 'error', '{"at": "2027-01-01T06:53:11.063710+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": null, "version": null, "platform": [], "missing": ["error", "version", "reproduction"], "verdict": "no signature fits, and nothing resembles a known failure", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits, and nothing resembles a known failure", "quotation": null}, {"responder": "same_error", "comments": false, "labels": [], "reason": "earlier issues were not looked up", "quotation": null}, {"responder": "missing_information", "comments": true, "labels": ["needs info"], "reason": "the report lacks: error", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "no rule for a label holds", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no learned label is sure", "quotation": null}]}', false, NULL, NULL, NULL, NULL),
	(2, 40, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"at": "2027-01-01T06:53:08.573808+00:00", "source": "the opening post", "attachments": [], "kind": "other", "error": null, "version": null, "platform": [], "missing": [], "verdict": "no signature fits, and nothing resembles a known failure", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits, and nothing resembles a known failure", "quotation": null}, {"responder": "same_error", "comments": false, "labels": [], "reason": "earlier issues were not looked up", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": ["amd"], "reason": "a rule holds for `amd`", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no learned label is sure", "quotation": null}]}', NULL, NULL, NULL, NULL, NULL),
	(2, 41, NULL, NULL, NULL, NULL, NULL, 'ValueError: the anchor table does not fit the number of detection heads', NULL, '{"at": "2027-01-01T06:53:10.654068+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "ValueError: the anchor table does not fit the number of detection heads", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "no signature fits, and nothing resembles a known failure", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits, and nothing resembles a known failure", "quotation": null}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "no rule for a label holds", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no learned label is sure", "quotation": null}]}', NULL, NULL, NULL, NULL, NULL),
	(2, 42, NULL, NULL, NULL, NULL, NULL, 'ValueError: the anchor table does not fit the number of detection heads', NULL, '{"at": "2027-01-01T06:53:10.930147+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "ValueError: the anchor table does not fit the number of detection heads", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "no signature fits, and nothing resembles a known failure", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": true, "labels": [], "reason": "a maintainer''s reply in #41 is remembered for it", "quotation": "ValueError: the anchor table does not fit the number of detection heads"}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits, and nothing resembles a known failure", "quotation": null}, {"responder": "same_error", "comments": false, "labels": [], "reason": "the answer points to an earlier issue already", "quotation": "ValueError: the anchor table does not fit the number of detection heads"}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "no rule for a label holds", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no learned label is sure", "quotation": null}]}', NULL, NULL, NULL, NULL, NULL),
	(2, 44, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"at": "2027-01-01T06:53:11.218552+00:00", "source": "the opening post", "attachments": [], "kind": "other", "error": null, "version": null, "platform": [], "missing": [], "verdict": "no signature fits, and nothing resembles a known failure", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits, and nothing resembles a known failure", "quotation": null}, {"responder": "same_error", "comments": false, "labels": [], "reason": "earlier issues were not looked up", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "no rule for a label holds", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": ["area/ui"], "reason": "it is like the issues that people labelled `area/ui`", "quotation": null}]}', NULL, NULL, NULL, NULL, NULL),
	(2, 37, 'shm-exhaustion', NULL, NULL, NULL, NULL, 'RuntimeError: unable to write to file </torch_812_3096118220>', NULL, '{"at": "2027-01-01T06:53:15.596690+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "RuntimeError: unable to write to file </torch_812_3096118220>", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "`shm-exhaustion`: a pattern matched the root cause", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": true, "labels": ["error: shm-exhaustion"], "reason": "the failure is known and has advice that fits", "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "no rule for a label holds", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no learned label is sure", "quotation": null}]}', NULL, NULL, NULL, NULL, NULL),
	(2, 38, 'shm-exhaustion', NULL, NULL, NULL, NULL, 'RuntimeError: unable to write to file </torch_812_3096118220>', NULL, '{"at": "2027-01-01T06:53:15.790044+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "RuntimeError: unable to write to file </torch_812_3096118220>", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "`shm-exhaustion`: a pattern matched the root cause", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": true, "labels": ["error: shm-exhaustion"], "reason": "the failure is known and has advice that fits", "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "no rule for a label holds", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no learned label is sure", "quotation": null}]}', NULL, NULL, NULL, NULL, NULL);
SELECT pg_catalog.setval('public.failed_jobs_id_seq', 2, true);
SELECT pg_catalog.setval('public.happenings_id_seq', 12, true);
SELECT pg_catalog.setval('public.journal_id_seq', 30, true);
SELECT pg_catalog.setval('public.repositories_id_seq', 2, true);
SELECT pg_catalog.setval('public.runs_id_seq', 2, true);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_pkey PRIMARY KEY (version_id);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_version_name_key UNIQUE (version_name);
ALTER TABLE ONLY dbos.dbos_migrations
    ADD CONSTRAINT dbos_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY dbos.durable_object_state
    ADD CONSTRAINT durable_object_state_pkey PRIMARY KEY (application_name, object_name, object_id, key);
ALTER TABLE ONLY dbos.event_dispatch_kv
    ADD CONSTRAINT event_dispatch_kv_pkey PRIMARY KEY (service_name, workflow_fn_name, key);
ALTER TABLE ONLY dbos.external_objects
    ADD CONSTRAINT external_objects_pkey PRIMARY KEY (store_id, object_key);
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (message_uuid);
ALTER TABLE ONLY dbos.operation_outputs
    ADD CONSTRAINT operation_outputs_pkey PRIMARY KEY (workflow_uuid, function_id);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_name_key UNIQUE (name);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (queue_id);
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (workflow_uuid, key, "offset");
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_pkey PRIMARY KEY (workflow_uuid, function_id, key);
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_pkey PRIMARY KEY (workflow_uuid, key);
ALTER TABLE ONLY dbos.workflow_input
    ADD CONSTRAINT workflow_input_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_output
    ADD CONSTRAINT workflow_output_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_pkey PRIMARY KEY (schedule_id);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_schedule_name_key UNIQUE (schedule_name);
ALTER TABLE ONLY dbos.workflow_status
    ADD CONSTRAINT workflow_status_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (repository, number);
ALTER TABLE ONLY public.error_keys
    ADD CONSTRAINT error_keys_pkey PRIMARY KEY (repository, number, key);
ALTER TABLE ONLY public.failed_jobs
    ADD CONSTRAINT failed_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.happenings
    ADD CONSTRAINT happenings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.issues
    ADD CONSTRAINT issues_pkey PRIMARY KEY (repository, number);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.label_models
    ADD CONSTRAINT label_models_pkey PRIMARY KEY (repository);
ALTER TABLE ONLY public.remembered
    ADD CONSTRAINT remembered_pkey PRIMARY KEY (repository, number);
ALTER TABLE ONLY public.repositories
    ADD CONSTRAINT repositories_host_key_key UNIQUE (host, key);
ALTER TABLE ONLY public.repositories
    ADD CONSTRAINT repositories_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.switches
    ADD CONSTRAINT switches_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (repository, number);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX idx_application_versions_owner_timestamp ON dbos.application_versions USING btree (application_name, version_timestamp DESC);
CREATE INDEX idx_application_versions_timestamp ON dbos.application_versions USING btree (version_timestamp DESC);
CREATE INDEX idx_external_objects_store_created_at ON dbos.external_objects USING btree (store_id, created_at);
CREATE INDEX idx_operation_outputs_completed_at_function_name_v2 ON dbos.operation_outputs USING btree (completed_at_epoch_ms, function_name) INCLUDE (application_name);
CREATE INDEX idx_operation_outputs_retention ON dbos.operation_outputs USING btree (retention_timestamp);
CREATE INDEX idx_workflow_input_retention ON dbos.workflow_input USING btree (retention_timestamp);
CREATE INDEX idx_workflow_output_retention ON dbos.workflow_output USING btree (retention_timestamp);
CREATE INDEX idx_workflow_status_archive_pending ON dbos.workflow_status USING btree (application_name, completed_at, workflow_uuid) WHERE (archive_pending IS TRUE);
CREATE INDEX idx_workflow_status_attributes ON dbos.workflow_status USING gin (attributes) WHERE (attributes IS NOT NULL);
CREATE INDEX idx_workflow_status_completed_at ON dbos.workflow_status USING btree (completed_at) WHERE (completed_at IS NOT NULL);
CREATE INDEX idx_workflow_status_deadline_v2 ON dbos.workflow_status USING btree (workflow_deadline_epoch_ms) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text, 'DELAYED'::text, 'SUSPENDED'::text])) AND (workflow_deadline_epoch_ms IS NOT NULL));
CREATE INDEX idx_workflow_status_delayed ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'DELAYED'::text);
CREATE INDEX idx_workflow_status_failed ON dbos.workflow_status USING btree (status, created_at) WHERE (status = ANY (ARRAY['ERROR'::text, 'CANCELLED'::text, 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text]));
CREATE INDEX idx_workflow_status_forked_from ON dbos.workflow_status USING btree (forked_from) WHERE (forked_from IS NOT NULL);
CREATE INDEX idx_workflow_status_in_flight_v2 ON dbos.workflow_status USING btree (queue_name, status, priority, created_at) INCLUDE (application_name) WHERE (status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text]));
CREATE INDEX idx_workflow_status_object ON dbos.workflow_status USING btree (object_name, created_at) INCLUDE (application_name) WHERE (object_name IS NOT NULL);
CREATE INDEX idx_workflow_status_object_id ON dbos.workflow_status USING btree (object_id, created_at) INCLUDE (application_name) WHERE (object_id IS NOT NULL);
CREATE INDEX idx_workflow_status_parent_workflow_id ON dbos.workflow_status USING btree (parent_workflow_id) WHERE (parent_workflow_id IS NOT NULL);
CREATE INDEX idx_workflow_status_partition_dequeue_v3 ON dbos.workflow_status USING btree (queue_name, status, queue_partition_key, priority, created_at, workflow_uuid) INCLUDE (application_name) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text])) AND (queue_partition_key IS NOT NULL));
CREATE INDEX idx_workflow_status_pending ON dbos.workflow_status USING btree (created_at) WHERE (status = 'PENDING'::text);
CREATE INDEX idx_workflow_status_rate_limited ON dbos.workflow_status USING btree (queue_name, started_at_epoch_ms) WHERE (rate_limited = true);
CREATE INDEX idx_workflow_status_schedule_name ON dbos.workflow_status USING btree (schedule_name) WHERE (schedule_name IS NOT NULL);
CREATE INDEX idx_workflow_status_started_at ON dbos.workflow_status USING btree (started_at_epoch_ms) WHERE (started_at_epoch_ms IS NOT NULL);
CREATE INDEX idx_workflow_status_suspended ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'SUSPENDED'::text);
CREATE INDEX idx_workflow_topic ON dbos.notifications USING btree (destination_uuid, topic);
CREATE UNIQUE INDEX uq_application_versions_owner_version ON dbos.application_versions USING btree (application_name, version_name) WHERE (application_name IS NOT NULL);
CREATE UNIQUE INDEX uq_application_versions_unclaimed_version ON dbos.application_versions USING btree (version_name) WHERE (application_name IS NULL);
CREATE UNIQUE INDEX uq_workflow_status_dedup_id ON dbos.workflow_status USING btree (queue_name, deduplication_id) WHERE (deduplication_id IS NOT NULL);
CREATE INDEX workflow_status_created_at_index ON dbos.workflow_status USING btree (created_at);
CREATE INDEX claims_by_time ON public.claims USING btree (repository, counts_from);
CREATE INDEX error_keys_by_key ON public.error_keys USING btree (repository, key, number);
CREATE INDEX happenings_by_issue ON public.happenings USING btree (repository, number);
CREATE INDEX ix_failed_jobs_key ON public.failed_jobs USING btree (key);
CREATE INDEX ix_happenings_at ON public.happenings USING btree (at);
CREATE INDEX ix_journal_run_id ON public.journal USING btree (run_id);
CREATE INDEX ix_repositories_installation_id ON public.repositories USING btree (installation_id);
CREATE INDEX journal_by_issue ON public.journal USING btree (repository, number);
CREATE TRIGGER dbos_notifications_trigger AFTER INSERT ON dbos.notifications FOR EACH ROW EXECUTE FUNCTION dbos.notifications_function();
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_destination_uuid_fkey FOREIGN KEY (destination_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_repository_fkey FOREIGN KEY (repository) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.error_keys
    ADD CONSTRAINT error_keys_repository_fkey FOREIGN KEY (repository) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.happenings
    ADD CONSTRAINT happenings_repository_fkey FOREIGN KEY (repository) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.issues
    ADD CONSTRAINT issues_repository_fkey FOREIGN KEY (repository) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_repository_fkey FOREIGN KEY (repository) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.label_models
    ADD CONSTRAINT label_models_repository_fkey FOREIGN KEY (repository) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.remembered
    ADD CONSTRAINT remembered_repository_fkey FOREIGN KEY (repository) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_repository_fkey FOREIGN KEY (repository) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_repository_fkey FOREIGN KEY (repository) REFERENCES public.repositories(id) ON DELETE CASCADE;
