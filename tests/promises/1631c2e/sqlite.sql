BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('441ff8bc-1489-460c-8105-d52a0d767a45','1',1798786339000,1798786339000,'tracetriage');
CREATE TABLE claims (
	repository INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	until DATETIME NOT NULL, 
	counts_from DATETIME, 
	PRIMARY KEY (repository, number), 
	FOREIGN KEY(repository) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "claims" VALUES(1,3,'2027-01-01 06:52:51.185261','2027-01-01 06:52:21.185261');
INSERT INTO "claims" VALUES(1,4,'2027-01-01 06:52:51.256444','2027-01-01 06:52:21.256444');
INSERT INTO "claims" VALUES(1,5,'2027-01-01 06:52:51.310460','2027-01-01 06:52:21.310460');
INSERT INTO "claims" VALUES(1,6,'2027-01-01 06:52:51.350333','2027-01-01 06:52:21.350333');
INSERT INTO "claims" VALUES(1,7,'2027-01-01 06:52:27.332985',NULL);
INSERT INTO "claims" VALUES(1,2,'2027-01-01 06:52:54.335816',NULL);
INSERT INTO "claims" VALUES(2,42,'2027-01-01 06:52:58.601688','2027-01-01 06:52:28.601688');
INSERT INTO "claims" VALUES(2,43,'2027-01-01 06:52:58.649863','2027-01-01 06:52:28.649863');
INSERT INTO "claims" VALUES(2,37,'2027-01-01 06:53:01.920088',NULL);
INSERT INTO "claims" VALUES(2,38,'2027-01-01 06:53:01.954605',NULL);
CREATE TABLE dbos_migrations (version INTEGER NOT NULL PRIMARY KEY);
INSERT INTO "dbos_migrations" VALUES(142);
CREATE TABLE "durable_object_state" (
    "application_name" TEXT NOT NULL,
    "object_name" TEXT NOT NULL,
    "object_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "serialization" TEXT,
    "updated_at" INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY ("application_name", "object_name", "object_id", "key")
);
CREATE TABLE error_keys (
	repository INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	"key" VARCHAR NOT NULL, 
	PRIMARY KEY (repository, number, "key"), 
	FOREIGN KEY(repository) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "error_keys" VALUES(2,1,'25844b08');
INSERT INTO "error_keys" VALUES(2,1,'issue');
INSERT INTO "error_keys" VALUES(2,1,'1d0ef039');
INSERT INTO "error_keys" VALUES(2,1,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,1,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,1,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,1,'d762c223');
INSERT INTO "error_keys" VALUES(2,1,'d914686f');
INSERT INTO "error_keys" VALUES(2,1,'4d202fa5');
INSERT INTO "error_keys" VALUES(2,1,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,1,'a5850095');
INSERT INTO "error_keys" VALUES(2,1,'271307a3');
INSERT INTO "error_keys" VALUES(2,2,'e671edd3');
INSERT INTO "error_keys" VALUES(2,2,'25844b08');
INSERT INTO "error_keys" VALUES(2,2,'issue');
INSERT INTO "error_keys" VALUES(2,2,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,2,'bac7d61a');
INSERT INTO "error_keys" VALUES(2,2,'b0ffcb47');
INSERT INTO "error_keys" VALUES(2,2,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,2,'d762c223');
INSERT INTO "error_keys" VALUES(2,2,'54cb579d');
INSERT INTO "error_keys" VALUES(2,2,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,2,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,2,'271307a3');
INSERT INTO "error_keys" VALUES(2,3,'25844b08');
INSERT INTO "error_keys" VALUES(2,3,'issue');
INSERT INTO "error_keys" VALUES(2,3,'24668391');
INSERT INTO "error_keys" VALUES(2,3,'d732645d');
INSERT INTO "error_keys" VALUES(2,3,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,3,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,3,'d762c223');
INSERT INTO "error_keys" VALUES(2,3,'f5545cff');
INSERT INTO "error_keys" VALUES(2,3,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,3,'271307a3');
INSERT INTO "error_keys" VALUES(2,3,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,3,'35aa950c');
INSERT INTO "error_keys" VALUES(2,4,'25844b08');
INSERT INTO "error_keys" VALUES(2,4,'issue');
INSERT INTO "error_keys" VALUES(2,4,'a5850095');
INSERT INTO "error_keys" VALUES(2,4,'1d0ef039');
INSERT INTO "error_keys" VALUES(2,4,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,4,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,4,'d762c223');
INSERT INTO "error_keys" VALUES(2,4,'4d202fa5');
INSERT INTO "error_keys" VALUES(2,4,'46cd37c6');
INSERT INTO "error_keys" VALUES(2,4,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,4,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,4,'271307a3');
INSERT INTO "error_keys" VALUES(2,5,'e671edd3');
INSERT INTO "error_keys" VALUES(2,5,'25844b08');
INSERT INTO "error_keys" VALUES(2,5,'issue');
INSERT INTO "error_keys" VALUES(2,5,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,5,'bac7d61a');
INSERT INTO "error_keys" VALUES(2,5,'b0ffcb47');
INSERT INTO "error_keys" VALUES(2,5,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,5,'d762c223');
INSERT INTO "error_keys" VALUES(2,5,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,5,'fd82dd1f');
INSERT INTO "error_keys" VALUES(2,5,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,5,'271307a3');
INSERT INTO "error_keys" VALUES(2,6,'25844b08');
INSERT INTO "error_keys" VALUES(2,6,'issue');
INSERT INTO "error_keys" VALUES(2,6,'8bc2a339');
INSERT INTO "error_keys" VALUES(2,6,'49962f63');
INSERT INTO "error_keys" VALUES(2,6,'d732645d');
INSERT INTO "error_keys" VALUES(2,6,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,6,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,6,'d762c223');
INSERT INTO "error_keys" VALUES(2,6,'f5545cff');
INSERT INTO "error_keys" VALUES(2,6,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,6,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,6,'271307a3');
INSERT INTO "error_keys" VALUES(2,7,'25844b08');
INSERT INTO "error_keys" VALUES(2,7,'issue');
INSERT INTO "error_keys" VALUES(2,7,'a5850095');
INSERT INTO "error_keys" VALUES(2,7,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,7,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,7,'d762c223');
INSERT INTO "error_keys" VALUES(2,7,'d914686f');
INSERT INTO "error_keys" VALUES(2,7,'4d202fa5');
INSERT INTO "error_keys" VALUES(2,7,'46cd37c6');
INSERT INTO "error_keys" VALUES(2,7,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,7,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,7,'271307a3');
INSERT INTO "error_keys" VALUES(2,8,'25844b08');
INSERT INTO "error_keys" VALUES(2,8,'issue');
INSERT INTO "error_keys" VALUES(2,8,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,8,'2842ce99');
INSERT INTO "error_keys" VALUES(2,8,'b0ffcb47');
INSERT INTO "error_keys" VALUES(2,8,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,8,'d762c223');
INSERT INTO "error_keys" VALUES(2,8,'54cb579d');
INSERT INTO "error_keys" VALUES(2,8,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,8,'fd82dd1f');
INSERT INTO "error_keys" VALUES(2,8,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,8,'271307a3');
INSERT INTO "error_keys" VALUES(2,9,'25844b08');
INSERT INTO "error_keys" VALUES(2,9,'issue');
INSERT INTO "error_keys" VALUES(2,9,'24668391');
INSERT INTO "error_keys" VALUES(2,9,'8bc2a339');
INSERT INTO "error_keys" VALUES(2,9,'49962f63');
INSERT INTO "error_keys" VALUES(2,9,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,9,'35aa950c');
INSERT INTO "error_keys" VALUES(2,9,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,9,'d762c223');
INSERT INTO "error_keys" VALUES(2,9,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,9,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,9,'271307a3');
INSERT INTO "error_keys" VALUES(2,10,'25844b08');
INSERT INTO "error_keys" VALUES(2,10,'issue');
INSERT INTO "error_keys" VALUES(2,10,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,10,'03ea4e9a');
INSERT INTO "error_keys" VALUES(2,10,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,10,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,10,'d762c223');
INSERT INTO "error_keys" VALUES(2,10,'4d202fa5');
INSERT INTO "error_keys" VALUES(2,10,'46cd37c6');
INSERT INTO "error_keys" VALUES(2,10,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,10,'a5850095');
INSERT INTO "error_keys" VALUES(2,10,'271307a3');
INSERT INTO "error_keys" VALUES(2,11,'e671edd3');
INSERT INTO "error_keys" VALUES(2,11,'25844b08');
INSERT INTO "error_keys" VALUES(2,11,'issue');
INSERT INTO "error_keys" VALUES(2,11,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,11,'bac7d61a');
INSERT INTO "error_keys" VALUES(2,11,'2842ce99');
INSERT INTO "error_keys" VALUES(2,11,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,11,'d762c223');
INSERT INTO "error_keys" VALUES(2,11,'b0ffcb47');
INSERT INTO "error_keys" VALUES(2,11,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,11,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,11,'271307a3');
INSERT INTO "error_keys" VALUES(2,12,'25844b08');
INSERT INTO "error_keys" VALUES(2,12,'issue');
INSERT INTO "error_keys" VALUES(2,12,'24668391');
INSERT INTO "error_keys" VALUES(2,12,'49962f63');
INSERT INTO "error_keys" VALUES(2,12,'d732645d');
INSERT INTO "error_keys" VALUES(2,12,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,12,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,12,'d762c223');
INSERT INTO "error_keys" VALUES(2,12,'f5545cff');
INSERT INTO "error_keys" VALUES(2,12,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,12,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,12,'271307a3');
INSERT INTO "error_keys" VALUES(2,13,'25844b08');
INSERT INTO "error_keys" VALUES(2,13,'issue');
INSERT INTO "error_keys" VALUES(2,13,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,13,'03ea4e9a');
INSERT INTO "error_keys" VALUES(2,13,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,13,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,13,'d762c223');
INSERT INTO "error_keys" VALUES(2,13,'d914686f');
INSERT INTO "error_keys" VALUES(2,13,'46cd37c6');
INSERT INTO "error_keys" VALUES(2,13,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,13,'a5850095');
INSERT INTO "error_keys" VALUES(2,13,'271307a3');
INSERT INTO "error_keys" VALUES(2,14,'25844b08');
INSERT INTO "error_keys" VALUES(2,14,'issue');
INSERT INTO "error_keys" VALUES(2,14,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,14,'bac7d61a');
INSERT INTO "error_keys" VALUES(2,14,'54cb579d');
INSERT INTO "error_keys" VALUES(2,14,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,14,'d762c223');
INSERT INTO "error_keys" VALUES(2,14,'b0ffcb47');
INSERT INTO "error_keys" VALUES(2,14,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,14,'fd82dd1f');
INSERT INTO "error_keys" VALUES(2,14,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,14,'271307a3');
INSERT INTO "error_keys" VALUES(2,15,'25844b08');
INSERT INTO "error_keys" VALUES(2,15,'issue');
INSERT INTO "error_keys" VALUES(2,15,'24668391');
INSERT INTO "error_keys" VALUES(2,15,'49962f63');
INSERT INTO "error_keys" VALUES(2,15,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,15,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,15,'d762c223');
INSERT INTO "error_keys" VALUES(2,15,'f5545cff');
INSERT INTO "error_keys" VALUES(2,15,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,15,'271307a3');
INSERT INTO "error_keys" VALUES(2,15,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,15,'35aa950c');
INSERT INTO "error_keys" VALUES(2,16,'25844b08');
INSERT INTO "error_keys" VALUES(2,16,'issue');
INSERT INTO "error_keys" VALUES(2,16,'a5850095');
INSERT INTO "error_keys" VALUES(2,16,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,16,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,16,'d762c223');
INSERT INTO "error_keys" VALUES(2,16,'d914686f');
INSERT INTO "error_keys" VALUES(2,16,'4d202fa5');
INSERT INTO "error_keys" VALUES(2,16,'46cd37c6');
INSERT INTO "error_keys" VALUES(2,16,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,16,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,16,'271307a3');
INSERT INTO "error_keys" VALUES(2,17,'25844b08');
INSERT INTO "error_keys" VALUES(2,17,'issue');
INSERT INTO "error_keys" VALUES(2,17,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,17,'2842ce99');
INSERT INTO "error_keys" VALUES(2,17,'bac7d61a');
INSERT INTO "error_keys" VALUES(2,17,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,17,'d762c223');
INSERT INTO "error_keys" VALUES(2,17,'b0ffcb47');
INSERT INTO "error_keys" VALUES(2,17,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,17,'fd82dd1f');
INSERT INTO "error_keys" VALUES(2,17,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,17,'271307a3');
INSERT INTO "error_keys" VALUES(2,18,'25844b08');
INSERT INTO "error_keys" VALUES(2,18,'issue');
INSERT INTO "error_keys" VALUES(2,18,'8bc2a339');
INSERT INTO "error_keys" VALUES(2,18,'24668391');
INSERT INTO "error_keys" VALUES(2,18,'49962f63');
INSERT INTO "error_keys" VALUES(2,18,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,18,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,18,'d762c223');
INSERT INTO "error_keys" VALUES(2,18,'f5545cff');
INSERT INTO "error_keys" VALUES(2,18,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,18,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,18,'271307a3');
INSERT INTO "error_keys" VALUES(2,19,'25844b08');
INSERT INTO "error_keys" VALUES(2,19,'issue');
INSERT INTO "error_keys" VALUES(2,19,'a5850095');
INSERT INTO "error_keys" VALUES(2,19,'1d0ef039');
INSERT INTO "error_keys" VALUES(2,19,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,19,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,19,'d762c223');
INSERT INTO "error_keys" VALUES(2,19,'d914686f');
INSERT INTO "error_keys" VALUES(2,19,'4d202fa5');
INSERT INTO "error_keys" VALUES(2,19,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,19,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,19,'271307a3');
INSERT INTO "error_keys" VALUES(2,20,'e671edd3');
INSERT INTO "error_keys" VALUES(2,20,'25844b08');
INSERT INTO "error_keys" VALUES(2,20,'issue');
INSERT INTO "error_keys" VALUES(2,20,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,20,'bac7d61a');
INSERT INTO "error_keys" VALUES(2,20,'54cb579d');
INSERT INTO "error_keys" VALUES(2,20,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,20,'d762c223');
INSERT INTO "error_keys" VALUES(2,20,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,20,'fd82dd1f');
INSERT INTO "error_keys" VALUES(2,20,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,20,'271307a3');
INSERT INTO "error_keys" VALUES(2,21,'25844b08');
INSERT INTO "error_keys" VALUES(2,21,'issue');
INSERT INTO "error_keys" VALUES(2,21,'24668391');
INSERT INTO "error_keys" VALUES(2,21,'8bc2a339');
INSERT INTO "error_keys" VALUES(2,21,'49962f63');
INSERT INTO "error_keys" VALUES(2,21,'d732645d');
INSERT INTO "error_keys" VALUES(2,21,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,21,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,21,'d762c223');
INSERT INTO "error_keys" VALUES(2,21,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,21,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,21,'271307a3');
INSERT INTO "error_keys" VALUES(2,22,'25844b08');
INSERT INTO "error_keys" VALUES(2,22,'issue');
INSERT INTO "error_keys" VALUES(2,22,'a5850095');
INSERT INTO "error_keys" VALUES(2,22,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,22,'03ea4e9a');
INSERT INTO "error_keys" VALUES(2,22,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,22,'d762c223');
INSERT INTO "error_keys" VALUES(2,22,'4d202fa5');
INSERT INTO "error_keys" VALUES(2,22,'46cd37c6');
INSERT INTO "error_keys" VALUES(2,22,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,22,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,22,'271307a3');
INSERT INTO "error_keys" VALUES(2,23,'e671edd3');
INSERT INTO "error_keys" VALUES(2,23,'25844b08');
INSERT INTO "error_keys" VALUES(2,23,'issue');
INSERT INTO "error_keys" VALUES(2,23,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,23,'b0ffcb47');
INSERT INTO "error_keys" VALUES(2,23,'54cb579d');
INSERT INTO "error_keys" VALUES(2,23,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,23,'d762c223');
INSERT INTO "error_keys" VALUES(2,23,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,23,'fd82dd1f');
INSERT INTO "error_keys" VALUES(2,23,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,23,'271307a3');
INSERT INTO "error_keys" VALUES(2,24,'25844b08');
INSERT INTO "error_keys" VALUES(2,24,'issue');
INSERT INTO "error_keys" VALUES(2,24,'8bc2a339');
INSERT INTO "error_keys" VALUES(2,24,'d732645d');
INSERT INTO "error_keys" VALUES(2,24,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,24,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,24,'d762c223');
INSERT INTO "error_keys" VALUES(2,24,'f5545cff');
INSERT INTO "error_keys" VALUES(2,24,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,24,'271307a3');
INSERT INTO "error_keys" VALUES(2,24,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,24,'35aa950c');
INSERT INTO "error_keys" VALUES(2,25,'25844b08');
INSERT INTO "error_keys" VALUES(2,25,'issue');
INSERT INTO "error_keys" VALUES(2,25,'a5850095');
INSERT INTO "error_keys" VALUES(2,25,'1d0ef039');
INSERT INTO "error_keys" VALUES(2,25,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,25,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,25,'d762c223');
INSERT INTO "error_keys" VALUES(2,25,'d914686f');
INSERT INTO "error_keys" VALUES(2,25,'4d202fa5');
INSERT INTO "error_keys" VALUES(2,25,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,25,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,25,'271307a3');
INSERT INTO "error_keys" VALUES(2,26,'e671edd3');
INSERT INTO "error_keys" VALUES(2,26,'25844b08');
INSERT INTO "error_keys" VALUES(2,26,'issue');
INSERT INTO "error_keys" VALUES(2,26,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,26,'2842ce99');
INSERT INTO "error_keys" VALUES(2,26,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,26,'d762c223');
INSERT INTO "error_keys" VALUES(2,26,'b0ffcb47');
INSERT INTO "error_keys" VALUES(2,26,'54cb579d');
INSERT INTO "error_keys" VALUES(2,26,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,26,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,26,'271307a3');
INSERT INTO "error_keys" VALUES(2,27,'25844b08');
INSERT INTO "error_keys" VALUES(2,27,'issue');
INSERT INTO "error_keys" VALUES(2,27,'24668391');
INSERT INTO "error_keys" VALUES(2,27,'49962f63');
INSERT INTO "error_keys" VALUES(2,27,'d732645d');
INSERT INTO "error_keys" VALUES(2,27,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,27,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,27,'d762c223');
INSERT INTO "error_keys" VALUES(2,27,'f5545cff');
INSERT INTO "error_keys" VALUES(2,27,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,27,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,27,'271307a3');
INSERT INTO "error_keys" VALUES(2,28,'25844b08');
INSERT INTO "error_keys" VALUES(2,28,'issue');
INSERT INTO "error_keys" VALUES(2,28,'a5850095');
INSERT INTO "error_keys" VALUES(2,28,'1d0ef039');
INSERT INTO "error_keys" VALUES(2,28,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,28,'03ea4e9a');
INSERT INTO "error_keys" VALUES(2,28,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,28,'d762c223');
INSERT INTO "error_keys" VALUES(2,28,'4d202fa5');
INSERT INTO "error_keys" VALUES(2,28,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,28,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,28,'271307a3');
INSERT INTO "error_keys" VALUES(2,29,'e671edd3');
INSERT INTO "error_keys" VALUES(2,29,'25844b08');
INSERT INTO "error_keys" VALUES(2,29,'issue');
INSERT INTO "error_keys" VALUES(2,29,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,29,'bac7d61a');
INSERT INTO "error_keys" VALUES(2,29,'b0ffcb47');
INSERT INTO "error_keys" VALUES(2,29,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,29,'d762c223');
INSERT INTO "error_keys" VALUES(2,29,'54cb579d');
INSERT INTO "error_keys" VALUES(2,29,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,29,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,29,'271307a3');
INSERT INTO "error_keys" VALUES(2,30,'25844b08');
INSERT INTO "error_keys" VALUES(2,30,'issue');
INSERT INTO "error_keys" VALUES(2,30,'8bc2a339');
INSERT INTO "error_keys" VALUES(2,30,'49962f63');
INSERT INTO "error_keys" VALUES(2,30,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,30,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,30,'d762c223');
INSERT INTO "error_keys" VALUES(2,30,'f5545cff');
INSERT INTO "error_keys" VALUES(2,30,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,30,'271307a3');
INSERT INTO "error_keys" VALUES(2,30,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,30,'35aa950c');
INSERT INTO "error_keys" VALUES(2,31,'25844b08');
INSERT INTO "error_keys" VALUES(2,31,'issue');
INSERT INTO "error_keys" VALUES(2,31,'1d0ef039');
INSERT INTO "error_keys" VALUES(2,31,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,31,'03ea4e9a');
INSERT INTO "error_keys" VALUES(2,31,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,31,'d762c223');
INSERT INTO "error_keys" VALUES(2,31,'d914686f');
INSERT INTO "error_keys" VALUES(2,31,'46cd37c6');
INSERT INTO "error_keys" VALUES(2,31,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,31,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,31,'271307a3');
INSERT INTO "error_keys" VALUES(2,32,'e671edd3');
INSERT INTO "error_keys" VALUES(2,32,'25844b08');
INSERT INTO "error_keys" VALUES(2,32,'issue');
INSERT INTO "error_keys" VALUES(2,32,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,32,'2842ce99');
INSERT INTO "error_keys" VALUES(2,32,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,32,'d762c223');
INSERT INTO "error_keys" VALUES(2,32,'54cb579d');
INSERT INTO "error_keys" VALUES(2,32,'b0ffcb47');
INSERT INTO "error_keys" VALUES(2,32,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,32,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,32,'271307a3');
INSERT INTO "error_keys" VALUES(2,33,'25844b08');
INSERT INTO "error_keys" VALUES(2,33,'issue');
INSERT INTO "error_keys" VALUES(2,33,'24668391');
INSERT INTO "error_keys" VALUES(2,33,'49962f63');
INSERT INTO "error_keys" VALUES(2,33,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,33,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,33,'d762c223');
INSERT INTO "error_keys" VALUES(2,33,'f5545cff');
INSERT INTO "error_keys" VALUES(2,33,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,33,'271307a3');
INSERT INTO "error_keys" VALUES(2,33,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,33,'35aa950c');
INSERT INTO "error_keys" VALUES(2,34,'25844b08');
INSERT INTO "error_keys" VALUES(2,34,'issue');
INSERT INTO "error_keys" VALUES(2,34,'a5850095');
INSERT INTO "error_keys" VALUES(2,34,'1d0ef039');
INSERT INTO "error_keys" VALUES(2,34,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,34,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,34,'d762c223');
INSERT INTO "error_keys" VALUES(2,34,'4d202fa5');
INSERT INTO "error_keys" VALUES(2,34,'46cd37c6');
INSERT INTO "error_keys" VALUES(2,34,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,34,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,34,'271307a3');
INSERT INTO "error_keys" VALUES(2,35,'e671edd3');
INSERT INTO "error_keys" VALUES(2,35,'25844b08');
INSERT INTO "error_keys" VALUES(2,35,'issue');
INSERT INTO "error_keys" VALUES(2,35,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,35,'bac7d61a');
INSERT INTO "error_keys" VALUES(2,35,'2842ce99');
INSERT INTO "error_keys" VALUES(2,35,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,35,'d762c223');
INSERT INTO "error_keys" VALUES(2,35,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,35,'fd82dd1f');
INSERT INTO "error_keys" VALUES(2,35,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,35,'271307a3');
INSERT INTO "error_keys" VALUES(2,36,'25844b08');
INSERT INTO "error_keys" VALUES(2,36,'issue');
INSERT INTO "error_keys" VALUES(2,36,'8bc2a339');
INSERT INTO "error_keys" VALUES(2,36,'24668391');
INSERT INTO "error_keys" VALUES(2,36,'d732645d');
INSERT INTO "error_keys" VALUES(2,36,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,36,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,36,'d762c223');
INSERT INTO "error_keys" VALUES(2,36,'f5545cff');
INSERT INTO "error_keys" VALUES(2,36,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,36,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,36,'271307a3');
INSERT INTO "error_keys" VALUES(2,38,'1f3ed780');
INSERT INTO "error_keys" VALUES(2,38,'dd71f764');
INSERT INTO "error_keys" VALUES(2,38,'issue');
INSERT INTO "error_keys" VALUES(2,38,'crash');
INSERT INTO "error_keys" VALUES(2,38,'78b93aa0');
INSERT INTO "error_keys" VALUES(2,38,'90160833');
INSERT INTO "error_keys" VALUES(2,38,'23e895eb');
INSERT INTO "error_keys" VALUES(2,38,'5e88dad7');
INSERT INTO "error_keys" VALUES(2,38,'62730a38');
INSERT INTO "error_keys" VALUES(2,38,'f50be9f1');
INSERT INTO "error_keys" VALUES(2,38,'646989d0');
INSERT INTO "error_keys" VALUES(2,38,'d8c60759');
INSERT INTO "error_keys" VALUES(2,38,'aa1f3c6e');
INSERT INTO "error_keys" VALUES(2,38,'4516c623');
INSERT INTO "error_keys" VALUES(2,38,'83d15ab7d254dfe6');
INSERT INTO "error_keys" VALUES(2,39,'1f3ed780');
INSERT INTO "error_keys" VALUES(2,39,'dd71f764');
INSERT INTO "error_keys" VALUES(2,39,'issue');
INSERT INTO "error_keys" VALUES(2,39,'crash');
INSERT INTO "error_keys" VALUES(2,39,'78b93aa0');
INSERT INTO "error_keys" VALUES(2,39,'8b55265c');
INSERT INTO "error_keys" VALUES(2,39,'5e88dad7');
INSERT INTO "error_keys" VALUES(2,39,'62730a38');
INSERT INTO "error_keys" VALUES(2,39,'f50be9f1');
INSERT INTO "error_keys" VALUES(2,39,'646989d0');
INSERT INTO "error_keys" VALUES(2,39,'d8c60759');
INSERT INTO "error_keys" VALUES(2,39,'aa1f3c6e');
INSERT INTO "error_keys" VALUES(2,39,'4516c623');
INSERT INTO "error_keys" VALUES(2,39,'83d15ab7d254dfe6');
INSERT INTO "error_keys" VALUES(1,1,'crash');
INSERT INTO "error_keys" VALUES(1,1,'d8bcc31f');
INSERT INTO "error_keys" VALUES(1,1,'7af5502c');
INSERT INTO "error_keys" VALUES(1,1,'b483faee');
INSERT INTO "error_keys" VALUES(1,1,'63961382');
INSERT INTO "error_keys" VALUES(1,1,'d06d1cc6');
INSERT INTO "error_keys" VALUES(1,1,'bb972299');
INSERT INTO "error_keys" VALUES(1,1,'59d2d711');
INSERT INTO "error_keys" VALUES(1,1,'d51a60f6');
INSERT INTO "error_keys" VALUES(1,1,'4a25316d');
INSERT INTO "error_keys" VALUES(1,1,'baa3eff4');
INSERT INTO "error_keys" VALUES(1,1,'126cc753');
INSERT INTO "error_keys" VALUES(1,1,'297dcd36');
INSERT INTO "error_keys" VALUES(1,1,'4a562cb0');
INSERT INTO "error_keys" VALUES(1,1,'9453314e');
INSERT INTO "error_keys" VALUES(1,1,'bc90321344489527');
INSERT INTO "error_keys" VALUES(1,1,'0bf555d6');
INSERT INTO "error_keys" VALUES(1,1,'67ce29e5');
INSERT INTO "error_keys" VALUES(1,1,'c30e33ce');
INSERT INTO "error_keys" VALUES(1,1,'1797a5fa');
INSERT INTO "error_keys" VALUES(1,1,'f3fbcfb9');
INSERT INTO "error_keys" VALUES(1,1,'262c57c0');
INSERT INTO "error_keys" VALUES(1,1,'issue');
INSERT INTO "error_keys" VALUES(1,1,'aae96731');
INSERT INTO "error_keys" VALUES(1,1,'db7c0a9e');
INSERT INTO "error_keys" VALUES(1,1,'e7c2a36d');
INSERT INTO "error_keys" VALUES(1,7,'1f3ed780');
INSERT INTO "error_keys" VALUES(1,7,'dd71f764');
INSERT INTO "error_keys" VALUES(1,7,'crash');
INSERT INTO "error_keys" VALUES(1,7,'issue');
INSERT INTO "error_keys" VALUES(1,7,'78b93aa0');
INSERT INTO "error_keys" VALUES(1,7,'5e88dad7');
INSERT INTO "error_keys" VALUES(1,7,'62730a38');
INSERT INTO "error_keys" VALUES(1,7,'f50be9f1');
INSERT INTO "error_keys" VALUES(1,7,'646989d0');
INSERT INTO "error_keys" VALUES(1,7,'d8c60759');
INSERT INTO "error_keys" VALUES(1,7,'fadb2262');
INSERT INTO "error_keys" VALUES(1,7,'aa1f3c6e');
INSERT INTO "error_keys" VALUES(1,7,'4516c623');
INSERT INTO "error_keys" VALUES(1,7,'83d15ab7d254dfe6');
INSERT INTO "error_keys" VALUES(1,2,'85aa9621');
INSERT INTO "error_keys" VALUES(1,2,'crash');
INSERT INTO "error_keys" VALUES(1,2,'aac04438');
INSERT INTO "error_keys" VALUES(1,2,'f477e090');
INSERT INTO "error_keys" VALUES(1,2,'7090380e');
INSERT INTO "error_keys" VALUES(1,2,'176683b6');
INSERT INTO "error_keys" VALUES(1,2,'b44b0331');
INSERT INTO "error_keys" VALUES(1,2,'62e37570');
INSERT INTO "error_keys" VALUES(1,2,'3fa3fb86');
INSERT INTO "error_keys" VALUES(1,2,'9a4a1b30');
INSERT INTO "error_keys" VALUES(1,2,'66d1ee78');
INSERT INTO "error_keys" VALUES(1,2,'539a61843ed9aa87');
INSERT INTO "error_keys" VALUES(1,2,'7e0d8070');
INSERT INTO "error_keys" VALUES(1,2,'ccde3d46');
INSERT INTO "error_keys" VALUES(1,2,'6d8e37f2');
INSERT INTO "error_keys" VALUES(1,2,'issue');
INSERT INTO "error_keys" VALUES(1,2,'e17f4b36');
INSERT INTO "error_keys" VALUES(1,2,'bf33ee0b');
INSERT INTO "error_keys" VALUES(1,2,'609684bb');
INSERT INTO "error_keys" VALUES(1,2,'87268831');
INSERT INTO "error_keys" VALUES(1,2,'254290fa');
INSERT INTO "error_keys" VALUES(1,5,'ddddb2be');
INSERT INTO "error_keys" VALUES(1,5,'6a46239c');
INSERT INTO "error_keys" VALUES(1,5,'1515bd03');
INSERT INTO "error_keys" VALUES(1,5,'issue');
INSERT INTO "error_keys" VALUES(1,5,'f0a6e1ea');
INSERT INTO "error_keys" VALUES(1,5,'f11db938');
INSERT INTO "error_keys" VALUES(1,5,'5f140737');
INSERT INTO "error_keys" VALUES(1,6,'1f3ed780');
INSERT INTO "error_keys" VALUES(1,6,'dd71f764');
INSERT INTO "error_keys" VALUES(1,6,'issue');
INSERT INTO "error_keys" VALUES(1,6,'crash');
INSERT INTO "error_keys" VALUES(1,6,'78b93aa0');
INSERT INTO "error_keys" VALUES(1,6,'5e88dad7');
INSERT INTO "error_keys" VALUES(1,6,'62730a38');
INSERT INTO "error_keys" VALUES(1,6,'f50be9f1');
INSERT INTO "error_keys" VALUES(1,6,'646989d0');
INSERT INTO "error_keys" VALUES(1,6,'d8c60759');
INSERT INTO "error_keys" VALUES(1,6,'aa1f3c6e');
INSERT INTO "error_keys" VALUES(1,6,'4516c623');
INSERT INTO "error_keys" VALUES(1,6,'9c0d94ea');
INSERT INTO "error_keys" VALUES(1,6,'83d15ab7d254dfe6');
INSERT INTO "error_keys" VALUES(1,3,'1f3ed780');
INSERT INTO "error_keys" VALUES(1,3,'dd71f764');
INSERT INTO "error_keys" VALUES(1,3,'issue');
INSERT INTO "error_keys" VALUES(1,3,'crash');
INSERT INTO "error_keys" VALUES(1,3,'78b93aa0');
INSERT INTO "error_keys" VALUES(1,3,'5e88dad7');
INSERT INTO "error_keys" VALUES(1,3,'62730a38');
INSERT INTO "error_keys" VALUES(1,3,'f50be9f1');
INSERT INTO "error_keys" VALUES(1,3,'646989d0');
INSERT INTO "error_keys" VALUES(1,3,'4a0c3813');
INSERT INTO "error_keys" VALUES(1,3,'d8c60759');
INSERT INTO "error_keys" VALUES(1,3,'aa1f3c6e');
INSERT INTO "error_keys" VALUES(1,3,'4516c623');
INSERT INTO "error_keys" VALUES(1,3,'83d15ab7d254dfe6');
INSERT INTO "error_keys" VALUES(1,4,'crash');
INSERT INTO "error_keys" VALUES(1,4,'d8bcc31f');
INSERT INTO "error_keys" VALUES(1,4,'7af5502c');
INSERT INTO "error_keys" VALUES(1,4,'b483faee');
INSERT INTO "error_keys" VALUES(1,4,'63961382');
INSERT INTO "error_keys" VALUES(1,4,'d06d1cc6');
INSERT INTO "error_keys" VALUES(1,4,'bb972299');
INSERT INTO "error_keys" VALUES(1,4,'59d2d711');
INSERT INTO "error_keys" VALUES(1,4,'8a28680f');
INSERT INTO "error_keys" VALUES(1,4,'d51a60f6');
INSERT INTO "error_keys" VALUES(1,4,'4a25316d');
INSERT INTO "error_keys" VALUES(1,4,'baa3eff4');
INSERT INTO "error_keys" VALUES(1,4,'126cc753');
INSERT INTO "error_keys" VALUES(1,4,'297dcd36');
INSERT INTO "error_keys" VALUES(1,4,'4a562cb0');
INSERT INTO "error_keys" VALUES(1,4,'9453314e');
INSERT INTO "error_keys" VALUES(1,4,'bc90321344489527');
INSERT INTO "error_keys" VALUES(1,4,'0bf555d6');
INSERT INTO "error_keys" VALUES(1,4,'67ce29e5');
INSERT INTO "error_keys" VALUES(1,4,'c30e33ce');
INSERT INTO "error_keys" VALUES(1,4,'f3fbcfb9');
INSERT INTO "error_keys" VALUES(1,4,'262c57c0');
INSERT INTO "error_keys" VALUES(1,4,'issue');
INSERT INTO "error_keys" VALUES(1,4,'aae96731');
INSERT INTO "error_keys" VALUES(1,4,'db7c0a9e');
INSERT INTO "error_keys" VALUES(1,4,'e7c2a36d');
INSERT INTO "error_keys" VALUES(2,40,'49fb78f6');
INSERT INTO "error_keys" VALUES(2,40,'issue');
INSERT INTO "error_keys" VALUES(2,40,'9e9e5922');
INSERT INTO "error_keys" VALUES(2,40,'2b970a41');
INSERT INTO "error_keys" VALUES(2,40,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,40,'a2d617bc');
INSERT INTO "error_keys" VALUES(2,41,'crash');
INSERT INTO "error_keys" VALUES(2,41,'d8bcc31f');
INSERT INTO "error_keys" VALUES(2,41,'7af5502c');
INSERT INTO "error_keys" VALUES(2,41,'b483faee');
INSERT INTO "error_keys" VALUES(2,41,'63961382');
INSERT INTO "error_keys" VALUES(2,41,'d06d1cc6');
INSERT INTO "error_keys" VALUES(2,41,'bb972299');
INSERT INTO "error_keys" VALUES(2,41,'59d2d711');
INSERT INTO "error_keys" VALUES(2,41,'d51a60f6');
INSERT INTO "error_keys" VALUES(2,41,'4a25316d');
INSERT INTO "error_keys" VALUES(2,41,'baa3eff4');
INSERT INTO "error_keys" VALUES(2,41,'126cc753');
INSERT INTO "error_keys" VALUES(2,41,'297dcd36');
INSERT INTO "error_keys" VALUES(2,41,'4a562cb0');
INSERT INTO "error_keys" VALUES(2,41,'0aa7f10b');
INSERT INTO "error_keys" VALUES(2,41,'9453314e');
INSERT INTO "error_keys" VALUES(2,41,'bc90321344489527');
INSERT INTO "error_keys" VALUES(2,41,'0bf555d6');
INSERT INTO "error_keys" VALUES(2,41,'67ce29e5');
INSERT INTO "error_keys" VALUES(2,41,'c30e33ce');
INSERT INTO "error_keys" VALUES(2,41,'f3fbcfb9');
INSERT INTO "error_keys" VALUES(2,41,'262c57c0');
INSERT INTO "error_keys" VALUES(2,41,'issue');
INSERT INTO "error_keys" VALUES(2,41,'aae96731');
INSERT INTO "error_keys" VALUES(2,41,'db7c0a9e');
INSERT INTO "error_keys" VALUES(2,41,'e7c2a36d');
INSERT INTO "error_keys" VALUES(2,42,'crash');
INSERT INTO "error_keys" VALUES(2,42,'d8bcc31f');
INSERT INTO "error_keys" VALUES(2,42,'7af5502c');
INSERT INTO "error_keys" VALUES(2,42,'b483faee');
INSERT INTO "error_keys" VALUES(2,42,'63961382');
INSERT INTO "error_keys" VALUES(2,42,'d06d1cc6');
INSERT INTO "error_keys" VALUES(2,42,'bb972299');
INSERT INTO "error_keys" VALUES(2,42,'59d2d711');
INSERT INTO "error_keys" VALUES(2,42,'d51a60f6');
INSERT INTO "error_keys" VALUES(2,42,'4a25316d');
INSERT INTO "error_keys" VALUES(2,42,'baa3eff4');
INSERT INTO "error_keys" VALUES(2,42,'126cc753');
INSERT INTO "error_keys" VALUES(2,42,'297dcd36');
INSERT INTO "error_keys" VALUES(2,42,'4a562cb0');
INSERT INTO "error_keys" VALUES(2,42,'a7fb8af1');
INSERT INTO "error_keys" VALUES(2,42,'9453314e');
INSERT INTO "error_keys" VALUES(2,42,'bc90321344489527');
INSERT INTO "error_keys" VALUES(2,42,'0bf555d6');
INSERT INTO "error_keys" VALUES(2,42,'67ce29e5');
INSERT INTO "error_keys" VALUES(2,42,'c30e33ce');
INSERT INTO "error_keys" VALUES(2,42,'f3fbcfb9');
INSERT INTO "error_keys" VALUES(2,42,'262c57c0');
INSERT INTO "error_keys" VALUES(2,42,'issue');
INSERT INTO "error_keys" VALUES(2,42,'aae96731');
INSERT INTO "error_keys" VALUES(2,42,'db7c0a9e');
INSERT INTO "error_keys" VALUES(2,42,'e7c2a36d');
INSERT INTO "error_keys" VALUES(2,43,'0ae4133e');
INSERT INTO "error_keys" VALUES(2,43,'6a46239c');
INSERT INTO "error_keys" VALUES(2,43,'issue');
INSERT INTO "error_keys" VALUES(2,43,'dfd2d3e8');
INSERT INTO "error_keys" VALUES(2,43,'145cbde0');
INSERT INTO "error_keys" VALUES(2,43,'c8791dff');
INSERT INTO "error_keys" VALUES(2,43,'2b970a41');
INSERT INTO "error_keys" VALUES(2,43,'28e361bb');
INSERT INTO "error_keys" VALUES(2,43,'7b28f596');
INSERT INTO "error_keys" VALUES(2,43,'271307a3');
INSERT INTO "error_keys" VALUES(2,44,'25844b08');
INSERT INTO "error_keys" VALUES(2,44,'issue');
INSERT INTO "error_keys" VALUES(2,44,'8bc2a339');
INSERT INTO "error_keys" VALUES(2,44,'24668391');
INSERT INTO "error_keys" VALUES(2,44,'e46ceb25');
INSERT INTO "error_keys" VALUES(2,44,'b5f39fe2');
INSERT INTO "error_keys" VALUES(2,44,'d762c223');
INSERT INTO "error_keys" VALUES(2,44,'f5545cff');
INSERT INTO "error_keys" VALUES(2,44,'1ca3f128');
INSERT INTO "error_keys" VALUES(2,44,'271307a3');
INSERT INTO "error_keys" VALUES(2,44,'8f7f0d52');
INSERT INTO "error_keys" VALUES(2,44,'35aa950c');
INSERT INTO "error_keys" VALUES(2,37,'f50be9f1');
INSERT INTO "error_keys" VALUES(2,37,'646989d0');
INSERT INTO "error_keys" VALUES(2,37,'aa1f3c6e');
INSERT INTO "error_keys" VALUES(2,37,'d8c60759');
INSERT INTO "error_keys" VALUES(2,37,'a1a436d3');
INSERT INTO "error_keys" VALUES(2,37,'issue');
INSERT INTO "error_keys" VALUES(2,37,'4516c623');
INSERT INTO "error_keys" VALUES(2,37,'dd71f764');
INSERT INTO "error_keys" VALUES(2,37,'78b93aa0');
INSERT INTO "error_keys" VALUES(2,37,'crash');
INSERT INTO "error_keys" VALUES(2,37,'83d15ab7d254dfe6');
INSERT INTO "error_keys" VALUES(2,37,'5e88dad7');
INSERT INTO "error_keys" VALUES(2,37,'1f3ed780');
INSERT INTO "error_keys" VALUES(2,37,'62730a38');
CREATE TABLE "external_objects" (
    "object_key" TEXT NOT NULL,
    "store_id" TEXT NOT NULL,
    "workflow_uuid" TEXT NOT NULL,
    "created_at" INTEGER NOT NULL,
    PRIMARY KEY ("store_id", "object_key")
);
CREATE TABLE failed_jobs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	at DATETIME NOT NULL, 
	installation_id BIGINT, 
	repo VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	attempts INTEGER NOT NULL, 
	error VARCHAR NOT NULL, 
	job VARCHAR NOT NULL
, "key" VARCHAR, has_overrun BOOLEAN);
INSERT INTO "failed_jobs" VALUES(2,'2027-01-01 06:52:27.335232',100,'owner/demo','owner/demo#7',1,'GitHub answered 422 to POST /repos/owner/demo/issues/7/comments: Injected fault','{"kind": "issue", "installation_id": 100, "repo": "owner/demo", "repo_id": 5000, "pushed_at": "2023-11-14T22:13:21Z", "number": 7, "delivery_id": "", "received_at": null, "payload": null, "once_as": null, "attempt": 1, "version": 1, "issue_id": 1017, "restarts": 0, "waiting_since": null, "waiting_for": null, "replier": null}','5000/7',0);
CREATE TABLE happenings (
	id INTEGER NOT NULL, 
	repository INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	at DATETIME NOT NULL, 
	signature VARCHAR, 
	done JSON NOT NULL, 
	withheld JSON NOT NULL, 
	reasons JSON NOT NULL, 
	shadow_comment VARCHAR, comment VARCHAR, causes JSON, 
	PRIMARY KEY (id), 
	FOREIGN KEY(repository) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "happenings" VALUES(1,1,3,'2027-01-01 06:52:21.183771','shm-exhaustion','["post a comment", "add the label `crash: shm-exhaustion`"]','[]','[]',NULL,'**DataLoader workers ran out of shared memory**

```
RuntimeError: unable to write to file </torch_812_3096118220>
```

Workers hand batches to the main process through shared memory (`/dev/shm` on Linux), and it has most likely run out.

1. In Docker, where the default is 64 MB, start the container with `--shm-size=8g` or `--ipc=host` (in Compose, `shm_size: 8gb`).
2. Set `num_workers=0`. It is slower, but batches no longer pass through shared memory.
3. On Linux, watch `df -h /dev/shm` during the run. If it fills up on a machine that you administer, enlarge it with `sudo mount -o remount,size=8G /dev/shm`, as far as RAM allows.

See the FAQ too.

<sub>Automated match: `shm-exhaustion`. If this is wrong, reply `/triage wrong`.</sub>','[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "match", "name": "shm-exhaustion", "text": "the failure is known and has advice that fits", "responder": "known_failure", "person": null, "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"kind": "silence", "name": "", "text": "no answered issue shows the same error", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "there are no rules for labels", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no labels were learned", "responder": "learned_labels", "person": null, "quotation": null}]');
INSERT INTO "happenings" VALUES(2,1,4,'2027-01-01 06:52:21.255349',NULL,'["post a comment"]','[]','[]',NULL,'```
ValueError: the anchor table does not fit the number of detection heads
```

Same error as #1.

- #1: [This reply](https://github.com/owner/demo/issues/1#issuecomment-1001) looks like the answer.
  > `` Regenerate the anchors with `make anchors`, because the file in the release fits only the small model. ``

See the FAQ too.

<sub>Automated match with earlier issues. If this is wrong, reply `/triage wrong`.</sub>','[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no signature fits", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "match", "name": "", "text": "earlier issues show the same error", "responder": "same_error", "person": null, "quotation": "ValueError: the anchor table does not fit the number of detection heads"}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "there are no rules for labels", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no labels were learned", "responder": "learned_labels", "person": null, "quotation": null}]');
INSERT INTO "happenings" VALUES(3,1,5,'2027-01-01 06:52:21.309496',NULL,'["post a comment"]','[]','["attachment 1 was passed over: its host is not one of the attachment hosts"]',NULL,'**Please add the error as text**

A screenshot cannot be searched or matched with known failures. Paste the whole traceback between two lines of three backticks, here or in the issue.

See the FAQ too.

<sub>Automated request. If this is wrong, reply `/triage wrong`.</sub>','[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no signature fits", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "earlier issues were not looked up", "responder": "same_error", "person": null, "quotation": null}, {"kind": "match", "name": "", "text": "the error is only in a screenshot", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "there are no rules for labels", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no labels were learned", "responder": "learned_labels", "person": null, "quotation": null}, {"kind": "rule", "name": "attachment", "text": "attachment 1 was passed over: its host is not one of the attachment hosts", "responder": null, "person": null, "quotation": null}]');
INSERT INTO "happenings" VALUES(4,1,6,'2027-01-01 06:52:21.349573','shm-exhaustion','["post a comment", "add the label `crash: shm-exhaustion`"]','[]','[]',NULL,'**DataLoader workers ran out of shared memory**

```
RuntimeError: unable to write to file </torch_812_3096118220>
```

Workers hand batches to the main process through shared memory (`/dev/shm` on Linux), and it has most likely run out.

1. In Docker, where the default is 64 MB, start the container with `--shm-size=8g` or `--ipc=host` (in Compose, `shm_size: 8gb`).
2. Set `num_workers=0`. It is slower, but batches no longer pass through shared memory.
3. On Linux, watch `df -h /dev/shm` during the run. If it fills up on a machine that you administer, enlarge it with `sudo mount -o remount,size=8G /dev/shm`, as far as RAM allows.

See the FAQ too.

<sub>Automated match: `shm-exhaustion`. If this is wrong, reply `/triage wrong`.</sub>','[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "match", "name": "shm-exhaustion", "text": "the failure is known and has advice that fits", "responder": "known_failure", "person": null, "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"kind": "silence", "name": "", "text": "no answered issue shows the same error", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "there are no rules for labels", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no labels were learned", "responder": "learned_labels", "person": null, "quotation": null}]');
INSERT INTO "happenings" VALUES(5,1,6,'2027-01-01 06:52:21.403640',NULL,'["edit our comment", "remove the label `crash: shm-exhaustion`"]','[]','[]',NULL,'<sub>An automated diagnosis was withdrawn.</sub>','[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "match", "name": "shm-exhaustion", "text": "the failure is known and has advice that fits", "responder": "known_failure", "person": null, "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"kind": "silence", "name": "", "text": "no answered issue shows the same error", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "there are no rules for labels", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no labels were learned", "responder": "learned_labels", "person": null, "quotation": null}, {"kind": "rule", "name": "called-wrong", "text": "the diagnosis was called wrong", "responder": null, "person": "owner", "quotation": null}, {"kind": "command", "name": "1015:wrong", "text": "`/triage wrong`", "responder": null, "person": "owner", "quotation": null}]');
INSERT INTO "happenings" VALUES(6,1,2,'2027-01-01 06:52:24.329180','pickle-4gib','["post a comment", "add the label `crash: pickle-4gib`"]','[]','[]',NULL,'**An object over 4 GiB was pickled with an old protocol**

```
OverflowError: cannot serialize a bytes object larger than 4 GiB
```

Pickle protocols below 4 cannot store a single object larger than 4 GiB, whatever the RAM or GPU. It happens when saving a very large object, or when a spawned worker is sent a whole dataset.

1. Where the object is saved, ask for protocol 4, as in `pickle.dump(obj, f, protocol=4)` or `torch.save(obj, f, pickle_protocol=4)`. `torch.save` defaults to protocol 2 on every Python version.
2. If a library does the pickling and offers no choice of protocol, split the object into parts under 4 GiB.

See the FAQ too.

<sub>Automated match: `pickle-4gib`. If this is wrong, reply `/triage wrong`.</sub>','[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "match", "name": "pickle-4gib", "text": "the failure is known and has advice that fits", "responder": "known_failure", "person": null, "quotation": "OverflowError: cannot serialize a bytes object larger than 4 GiB"}, {"kind": "silence", "name": "", "text": "no answered issue shows the same error", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "there are no rules for labels", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no labels were learned", "responder": "learned_labels", "person": null, "quotation": null}, {"kind": "run", "name": "1", "text": "run 1", "responder": null, "person": null, "quotation": null}]');
INSERT INTO "happenings" VALUES(7,2,40,'2027-01-01 06:52:27.369440',NULL,'["add the label `amd`"]','[]','["no comment: no signature fits, and nothing resembles a known failure"]',NULL,NULL,'[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no signature fits, and nothing resembles a known failure", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "earlier issues were not looked up", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "match", "name": "", "text": "a rule holds for `amd`", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no learned label is sure", "responder": "learned_labels", "person": null, "quotation": null}]');
INSERT INTO "happenings" VALUES(8,2,41,'2027-01-01 06:52:28.502494',NULL,'[]','[]','["no signature fits, and nothing resembles a known failure"]',NULL,NULL,'[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no signature fits, and nothing resembles a known failure", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no answered issue shows the same error", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no rule for a label holds", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no learned label is sure", "responder": "learned_labels", "person": null, "quotation": null}]');
INSERT INTO "happenings" VALUES(9,2,42,'2027-01-01 06:52:28.601107',NULL,'["post a comment"]','[]','[]',NULL,'```
ValueError: the anchor table does not fit the number of detection heads
```

**owner** [answered](https://github.com/owner/sorter/issues/41#issuecomment-1101) the same error in #41:

> Regenerate the anchors with `make anchors`, because the file in the release fits only the small model.

<sub>Automated repeat of a reply. If this is wrong, reply `/triage wrong`.</sub>','[{"kind": "match", "name": "", "text": "a maintainer''s reply in #41 is remembered for it", "responder": "remembered_reply", "person": null, "quotation": "ValueError: the anchor table does not fit the number of detection heads"}, {"kind": "silence", "name": "", "text": "no signature fits, and nothing resembles a known failure", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "the answer points to an earlier issue already", "responder": "same_error", "person": null, "quotation": "ValueError: the anchor table does not fit the number of detection heads"}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no rule for a label holds", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no learned label is sure", "responder": "learned_labels", "person": null, "quotation": null}]');
INSERT INTO "happenings" VALUES(10,2,43,'2027-01-01 06:52:28.649307',NULL,'["post a comment", "add the label `needs info`"]','[]','[]',NULL,'Thanks for the report! To help a maintainer look into it, could you add this, here or in the issue?

- **The full error, as text**, between two lines of three backticks.

<sub>Automated request. If this is wrong, reply `/triage wrong`.</sub>','[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no signature fits, and nothing resembles a known failure", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "earlier issues were not looked up", "responder": "same_error", "person": null, "quotation": null}, {"kind": "match", "name": "", "text": "the report lacks: error", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no rule for a label holds", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no learned label is sure", "responder": "learned_labels", "person": null, "quotation": null}]');
INSERT INTO "happenings" VALUES(11,2,44,'2027-01-01 06:52:28.695986',NULL,'["add the label `area/ui`"]','[]','["no comment: no signature fits, and nothing resembles a known failure"]',NULL,NULL,'[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no signature fits, and nothing resembles a known failure", "responder": "known_failure", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "earlier issues were not looked up", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no rule for a label holds", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "match", "name": "", "text": "it is like the issues that people labelled `area/ui`", "responder": "learned_labels", "person": null, "quotation": null}]');
INSERT INTO "happenings" VALUES(12,2,37,'2027-01-01 06:52:31.918888','shm-exhaustion','["post a comment", "add the label `error: shm-exhaustion`"]','[]','[]',NULL,'**DataLoader workers ran out of shared memory**

```
RuntimeError: unable to write to file </torch_812_3096118220>
```

Workers hand batches to the main process through shared memory (`/dev/shm` on Linux), and it has most likely run out.

1. In Docker, where the default is 64 MB, start the container with `--shm-size=8g` or `--ipc=host` (in Compose, `shm_size: 8gb`).
2. Set `num_workers=0`. It is slower, but batches no longer pass through shared memory.
3. On Linux, watch `df -h /dev/shm` during the run. If it fills up on a machine that you administer, enlarge it with `sudo mount -o remount,size=8G /dev/shm`, as far as RAM allows.

<sub>Automated match: `shm-exhaustion`. If this is wrong, reply `/triage wrong`.</sub>','[{"kind": "silence", "name": "", "text": "no remembered reply fits", "responder": "remembered_reply", "person": null, "quotation": null}, {"kind": "match", "name": "shm-exhaustion", "text": "the failure is known and has advice that fits", "responder": "known_failure", "person": null, "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"kind": "silence", "name": "", "text": "no answered issue shows the same error", "responder": "same_error", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "nothing is missing", "responder": "missing_information", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no rule for a label holds", "responder": "label_rules", "person": null, "quotation": null}, {"kind": "silence", "name": "", "text": "no learned label is sure", "responder": "learned_labels", "person": null, "quotation": null}, {"kind": "run", "name": "2", "text": "run 2", "responder": null, "person": null, "quotation": null}]');
CREATE TABLE issues (
	repository INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	triaged_state VARCHAR, 
	has_reply BOOLEAN, reporter VARCHAR, error VARCHAR, error_key VARCHAR, opened_at DATETIME, versions JSON, cues JSON, title VARCHAR, opening VARCHAR, labels JSON, traits JSON, 
	PRIMARY KEY (repository, number), 
	FOREIGN KEY(repository) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "issues" VALUES(1,1,NULL,NULL,'41d6d5322a9b','ValueError: the anchor table does not fit the number of detection heads','bc90321344489527','2025-11-27 06:42:18.000000','{}','[1804072089, 1807464334, 1965222266, 2001436048, 2010235419, 2093829221]','solved','','[]','{"version": 5, "number": 1, "title": ["1797a5fa"], "text": ["1797a5fa"], "error": {"specificity": "SPECIFIC", "key": "bc90321344489527", "message": ["262c57c0", "4a562cb0", "f3fbcfb9", "d51a60f6", "126cc753", "4a25316d", "bb972299", "b483faee", "67ce29e5", "e7c2a36d", "d8bcc31f", "0bf555d6", "9453314e", "db7c0a9e", "59d2d711", "d06d1cc6", "297dcd36", "baa3eff4", "63961382", "c30e33ce"], "details": ["38a60fb8", "6fbba824", "71adfb0b", "8bda13a0", "0ce69f2b", "54af6915", "9e7aa60d", "3f29ea7c", "1c80fa66", "659497df"], "names": [], "identifiers": ["aae96731", "7af5502c"], "site": "34b27f9f", "is_a_check": true, "raised_in": "0c1dc3de"}}');
INSERT INTO "issues" VALUES(1,2,'847542abe6db',0,'41d6d5322a9b','OverflowError: cannot serialize a bytes object larger than 4 GiB','539a61843ed9aa87','2026-12-02 06:42:18.000000','{}','[1736971307, 1807464334]','run','','["crash: pickle-4gib"]','{"version": 5, "number": 2, "title": ["7090380e"], "text": ["7090380e"], "error": {"specificity": "GENERIC", "key": "539a61843ed9aa87", "message": ["9a4a1b30", "f477e090", "609684bb", "b44b0331", "85aa9621", "6d8e37f2", "87268831", "bf33ee0b", "66d1ee78", "3fa3fb86", "254290fa", "7e0d8070", "e17f4b36", "176683b6", "ccde3d46"], "details": ["bfa79fa4", "8f393313", "743efce1", "361d3783", "a04712b5", "4863b366", "d9e6fb67", "6f3f599a", "a1b9b673"], "names": [], "identifiers": ["aac04438", "62e37570"], "site": "", "is_a_check": false, "raised_in": ""}}');
INSERT INTO "issues" VALUES(1,3,'2fa3061d9a30',0,'41d6d5322a9b','RuntimeError: unable to write to file </torch_812_3096118220>','83d15ab7d254dfe6','2027-01-01 06:42:21.000000','{}','[1728543883, 1807464334, 1862986219, 2093829221, 2097776469]','advice','','["crash: shm-exhaustion"]','{"version": 5, "number": 3, "title": ["4a0c3813"], "text": ["4a0c3813"], "error": {"specificity": "GENERIC", "key": "83d15ab7d254dfe6", "message": ["dd71f764", "646989d0", "78b93aa0", "5e88dad7", "62730a38", "aa1f3c6e", "1f3ed780", "f50be9f1"], "details": ["f89c73f0", "efc39942", "faef0e12", "0048a981", "4c9d132c"], "names": [], "identifiers": ["d8c60759", "4516c623"], "site": "1d34103c", "is_a_check": false, "raised_in": "8f201633"}}');
INSERT INTO "issues" VALUES(1,4,'5c42f08576e9',0,'41d6d5322a9b','ValueError: the anchor table does not fit the number of detection heads','bc90321344489527','2027-01-01 06:42:21.000000','{}','[1804072089, 1807464334, 1965222266, 2001436048, 2010235419, 2093829221]','citation','','[]','{"version": 5, "number": 4, "title": ["8a28680f"], "text": ["8a28680f"], "error": {"specificity": "SPECIFIC", "key": "bc90321344489527", "message": ["262c57c0", "4a562cb0", "f3fbcfb9", "d51a60f6", "126cc753", "4a25316d", "bb972299", "b483faee", "67ce29e5", "e7c2a36d", "d8bcc31f", "0bf555d6", "9453314e", "db7c0a9e", "59d2d711", "d06d1cc6", "297dcd36", "baa3eff4", "63961382", "c30e33ce"], "details": ["38a60fb8", "6fbba824", "71adfb0b", "8bda13a0", "0ce69f2b", "54af6915", "9e7aa60d", "3f29ea7c", "1c80fa66", "659497df"], "names": [], "identifiers": ["aae96731", "7af5502c"], "site": "34b27f9f", "is_a_check": true, "raised_in": "0c1dc3de"}}');
INSERT INTO "issues" VALUES(1,5,'5e0c3d7ec573',0,'41d6d5322a9b',NULL,NULL,'2027-01-01 06:42:21.000000','null','[1748878326]','request','I get this error when training:','[]','{"version": 5, "number": 5, "title": ["6a46239c"], "text": ["6a46239c", "ddddb2be", "1515bd03", "f11db938", "5f140737", "f0a6e1ea"], "error": null}');
INSERT INTO "issues" VALUES(1,6,'1f69c2937e79',0,'41d6d5322a9b','RuntimeError: unable to write to file </torch_812_3096118220>','83d15ab7d254dfe6','2027-01-01 06:42:21.000000','{}','[1728543883, 1807464334, 1862986219, 2093829221, 2097776469]','withdrawal','','[]','{"version": 5, "number": 6, "title": ["9c0d94ea"], "text": ["9c0d94ea"], "error": {"specificity": "GENERIC", "key": "83d15ab7d254dfe6", "message": ["dd71f764", "646989d0", "78b93aa0", "5e88dad7", "62730a38", "aa1f3c6e", "1f3ed780", "f50be9f1"], "details": ["f89c73f0", "efc39942", "faef0e12", "0048a981", "4c9d132c"], "names": [], "identifiers": ["d8c60759", "4516c623"], "site": "1d34103c", "is_a_check": false, "raised_in": "8f201633"}}');
INSERT INTO "issues" VALUES(2,1,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the graph converter','The converter is odd after onnx and export.','["area/export"]','{"version": 5, "number": 1, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "a5850095", "1d0ef039"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "a5850095", "1d0ef039", "b5f39fe2", "d762c223", "25844b08", "d914686f", "271307a3", "4d202fa5"], "error": null}');
INSERT INTO "issues" VALUES(2,2,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the loader augment','The augment is odd after dataset and batches.','["area/data"]','{"version": 5, "number": 2, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "b0ffcb47", "bac7d61a"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "b0ffcb47", "bac7d61a", "b5f39fe2", "d762c223", "25844b08", "e671edd3", "271307a3", "54cb579d"], "error": null}');
INSERT INTO "issues" VALUES(2,3,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the button sidebar','The sidebar is odd after colour and page.','["area/ui"]','{"version": 5, "number": 3, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "35aa950c", "d732645d"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "35aa950c", "d732645d", "b5f39fe2", "d762c223", "25844b08", "f5545cff", "271307a3", "24668391"], "error": null}');
INSERT INTO "issues" VALUES(2,4,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the export trace','The trace is odd after converter and graph.','["area/export"]','{"version": 5, "number": 4, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "46cd37c6"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "46cd37c6", "b5f39fe2", "d762c223", "25844b08", "1d0ef039", "271307a3", "a5850095"], "error": null}');
INSERT INTO "issues" VALUES(2,5,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the loader shuffle','The shuffle is odd after dataset and augment.','["area/data"]','{"version": 5, "number": 5, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "b0ffcb47", "fd82dd1f"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "b0ffcb47", "fd82dd1f", "b5f39fe2", "d762c223", "25844b08", "e671edd3", "271307a3", "bac7d61a"], "error": null}');
INSERT INTO "issues" VALUES(2,6,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the colour browser','The browser is odd after sidebar and chart.','["area/ui"]','{"version": 5, "number": 6, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "8bc2a339"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "8bc2a339", "b5f39fe2", "d762c223", "25844b08", "d732645d", "271307a3", "49962f63"], "error": null}');
INSERT INTO "issues" VALUES(2,7,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the trace onnx','The onnx is odd after graph and export.','["area/export"]','{"version": 5, "number": 7, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "46cd37c6", "d914686f"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "46cd37c6", "d914686f", "b5f39fe2", "d762c223", "25844b08", "a5850095", "271307a3", "4d202fa5"], "error": null}');
INSERT INTO "issues" VALUES(2,8,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the shuffle loader','The loader is odd after csv and batches.','["area/data"]','{"version": 5, "number": 8, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "fd82dd1f", "b0ffcb47"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "fd82dd1f", "b0ffcb47", "b5f39fe2", "d762c223", "25844b08", "2842ce99", "271307a3", "54cb579d"], "error": null}');
INSERT INTO "issues" VALUES(2,9,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the page browser','The browser is odd after chart and button.','["area/ui"]','{"version": 5, "number": 9, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "24668391", "8bc2a339"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "24668391", "8bc2a339", "b5f39fe2", "d762c223", "25844b08", "49962f63", "271307a3", "35aa950c"], "error": null}');
INSERT INTO "issues" VALUES(2,10,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the graph trace','The trace is odd after opset and export.','["area/export"]','{"version": 5, "number": 10, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "a5850095", "46cd37c6"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "a5850095", "46cd37c6", "b5f39fe2", "d762c223", "25844b08", "03ea4e9a", "271307a3", "4d202fa5"], "error": null}');
INSERT INTO "issues" VALUES(2,11,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the augment dataset','The dataset is odd after csv and loader.','["area/data"]','{"version": 5, "number": 11, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "bac7d61a", "e671edd3"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "bac7d61a", "e671edd3", "b5f39fe2", "d762c223", "25844b08", "2842ce99", "271307a3", "b0ffcb47"], "error": null}');
INSERT INTO "issues" VALUES(2,12,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the chart colour','The colour is odd after sidebar and page.','["area/ui"]','{"version": 5, "number": 12, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "49962f63", "f5545cff"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "49962f63", "f5545cff", "b5f39fe2", "d762c223", "25844b08", "d732645d", "271307a3", "24668391"], "error": null}');
INSERT INTO "issues" VALUES(2,13,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the graph opset','The opset is odd after trace and onnx.','["area/export"]','{"version": 5, "number": 13, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "a5850095", "03ea4e9a"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "a5850095", "03ea4e9a", "b5f39fe2", "d762c223", "25844b08", "46cd37c6", "271307a3", "d914686f"], "error": null}');
INSERT INTO "issues" VALUES(2,14,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the shuffle batches','The batches is odd after loader and augment.','["area/data"]','{"version": 5, "number": 14, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "fd82dd1f", "54cb579d"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "fd82dd1f", "54cb579d", "b5f39fe2", "d762c223", "25844b08", "b0ffcb47", "271307a3", "bac7d61a"], "error": null}');
INSERT INTO "issues" VALUES(2,15,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the button colour','The colour is odd after page and chart.','["area/ui"]','{"version": 5, "number": 15, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "35aa950c", "f5545cff"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "35aa950c", "f5545cff", "b5f39fe2", "d762c223", "25844b08", "24668391", "271307a3", "49962f63"], "error": null}');
INSERT INTO "issues" VALUES(2,16,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the export onnx','The onnx is odd after trace and graph.','["area/export"]','{"version": 5, "number": 16, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "d914686f"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "d914686f", "b5f39fe2", "d762c223", "25844b08", "46cd37c6", "271307a3", "a5850095"], "error": null}');
INSERT INTO "issues" VALUES(2,17,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the shuffle csv','The csv is odd after augment and loader.','["area/data"]','{"version": 5, "number": 17, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "fd82dd1f", "2842ce99"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "fd82dd1f", "2842ce99", "b5f39fe2", "d762c223", "25844b08", "bac7d61a", "271307a3", "b0ffcb47"], "error": null}');
INSERT INTO "issues" VALUES(2,18,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the colour chart','The chart is odd after browser and page.','["area/ui"]','{"version": 5, "number": 18, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "49962f63"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "49962f63", "b5f39fe2", "d762c223", "25844b08", "8bc2a339", "271307a3", "24668391"], "error": null}');
INSERT INTO "issues" VALUES(2,19,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the export onnx','The onnx is odd after graph and converter.','["area/export"]','{"version": 5, "number": 19, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "d914686f"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "d914686f", "b5f39fe2", "d762c223", "25844b08", "a5850095", "271307a3", "1d0ef039"], "error": null}');
INSERT INTO "issues" VALUES(2,20,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the batches dataset','The dataset is odd after augment and shuffle.','["area/data"]','{"version": 5, "number": 20, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "54cb579d", "e671edd3"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "54cb579d", "e671edd3", "b5f39fe2", "d762c223", "25844b08", "bac7d61a", "271307a3", "fd82dd1f"], "error": null}');
INSERT INTO "issues" VALUES(2,21,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the sidebar page','The page is odd after browser and chart.','["area/ui"]','{"version": 5, "number": 21, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "d732645d", "24668391"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "d732645d", "24668391", "b5f39fe2", "d762c223", "25844b08", "8bc2a339", "271307a3", "49962f63"], "error": null}');
INSERT INTO "issues" VALUES(2,22,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the export graph','The graph is odd after trace and opset.','["area/export"]','{"version": 5, "number": 22, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "a5850095"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "4d202fa5", "a5850095", "b5f39fe2", "d762c223", "25844b08", "46cd37c6", "271307a3", "03ea4e9a"], "error": null}');
INSERT INTO "issues" VALUES(2,23,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the loader batches','The batches is odd after dataset and shuffle.','["area/data"]','{"version": 5, "number": 23, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "b0ffcb47", "54cb579d"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "b0ffcb47", "54cb579d", "b5f39fe2", "d762c223", "25844b08", "e671edd3", "271307a3", "fd82dd1f"], "error": null}');
INSERT INTO "issues" VALUES(2,24,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the browser button','The button is odd after colour and sidebar.','["area/ui"]','{"version": 5, "number": 24, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "8bc2a339", "35aa950c"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "8bc2a339", "35aa950c", "b5f39fe2", "d762c223", "25844b08", "f5545cff", "271307a3", "d732645d"], "error": null}');
INSERT INTO "issues" VALUES(2,25,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the converter graph','The graph is odd after export and onnx.','["area/export"]','{"version": 5, "number": 25, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "1d0ef039", "a5850095"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "1d0ef039", "a5850095", "b5f39fe2", "d762c223", "25844b08", "4d202fa5", "271307a3", "d914686f"], "error": null}');
INSERT INTO "issues" VALUES(2,26,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the csv dataset','The dataset is odd after loader and batches.','["area/data"]','{"version": 5, "number": 26, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "2842ce99", "e671edd3"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "2842ce99", "e671edd3", "b5f39fe2", "d762c223", "25844b08", "b0ffcb47", "271307a3", "54cb579d"], "error": null}');
INSERT INTO "issues" VALUES(2,27,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the sidebar page','The page is odd after colour and chart.','["area/ui"]','{"version": 5, "number": 27, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "d732645d", "24668391"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "d732645d", "24668391", "b5f39fe2", "d762c223", "25844b08", "f5545cff", "271307a3", "49962f63"], "error": null}');
INSERT INTO "issues" VALUES(2,28,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the converter graph','The graph is odd after opset and export.','["area/export"]','{"version": 5, "number": 28, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "1d0ef039", "a5850095"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "1d0ef039", "a5850095", "b5f39fe2", "d762c223", "25844b08", "03ea4e9a", "271307a3", "4d202fa5"], "error": null}');
INSERT INTO "issues" VALUES(2,29,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the dataset loader','The loader is odd after augment and batches.','["area/data"]','{"version": 5, "number": 29, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "e671edd3", "b0ffcb47"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "e671edd3", "b0ffcb47", "b5f39fe2", "d762c223", "25844b08", "bac7d61a", "271307a3", "54cb579d"], "error": null}');
INSERT INTO "issues" VALUES(2,30,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the colour button','The button is odd after browser and chart.','["area/ui"]','{"version": 5, "number": 30, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "35aa950c"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "35aa950c", "b5f39fe2", "d762c223", "25844b08", "8bc2a339", "271307a3", "49962f63"], "error": null}');
INSERT INTO "issues" VALUES(2,31,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the trace opset','The opset is odd after onnx and converter.','["area/export"]','{"version": 5, "number": 31, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "46cd37c6", "03ea4e9a"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "46cd37c6", "03ea4e9a", "b5f39fe2", "d762c223", "25844b08", "d914686f", "271307a3", "1d0ef039"], "error": null}');
INSERT INTO "issues" VALUES(2,32,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the dataset csv','The csv is odd after batches and loader.','["area/data"]','{"version": 5, "number": 32, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "e671edd3", "2842ce99"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "e671edd3", "2842ce99", "b5f39fe2", "d762c223", "25844b08", "54cb579d", "271307a3", "b0ffcb47"], "error": null}');
INSERT INTO "issues" VALUES(2,33,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the button page','The page is odd after colour and chart.','["area/ui"]','{"version": 5, "number": 33, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "35aa950c", "24668391"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "35aa950c", "24668391", "b5f39fe2", "d762c223", "25844b08", "f5545cff", "271307a3", "49962f63"], "error": null}');
INSERT INTO "issues" VALUES(2,34,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the trace export','The export is odd after converter and graph.','["area/export"]','{"version": 5, "number": 34, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "46cd37c6", "4d202fa5"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "46cd37c6", "4d202fa5", "b5f39fe2", "d762c223", "25844b08", "1d0ef039", "271307a3", "a5850095"], "error": null}');
INSERT INTO "issues" VALUES(2,35,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the augment shuffle','The shuffle is odd after dataset and csv.','["area/data"]','{"version": 5, "number": 35, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "bac7d61a", "fd82dd1f"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "bac7d61a", "fd82dd1f", "b5f39fe2", "d762c223", "25844b08", "e671edd3", "271307a3", "2842ce99"], "error": null}');
INSERT INTO "issues" VALUES(2,36,NULL,0,'41d6d5322a9b',NULL,NULL,'2026-09-23 06:42:25.000000','null','[1748878326]','Trouble with the colour browser','The browser is odd after page and sidebar.','["area/ui"]','{"version": 5, "number": 36, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "8bc2a339"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "f5545cff", "8bc2a339", "b5f39fe2", "d762c223", "25844b08", "24668391", "271307a3", "d732645d"], "error": null}');
INSERT INTO "issues" VALUES(2,37,NULL,0,'41d6d5322a9b','RuntimeError: unable to write to file </torch_812_3096118220>','83d15ab7d254dfe6','2026-12-02 06:42:25.000000','{}','[1728543883, 1807464334, 1862986219, 2093829221, 2097776469]','reached','','[]','{"version": 5, "number": 37, "title": ["a1a436d3"], "text": ["a1a436d3"], "error": {"specificity": "GENERIC", "key": "83d15ab7d254dfe6", "message": ["dd71f764", "646989d0", "78b93aa0", "5e88dad7", "62730a38", "aa1f3c6e", "1f3ed780", "f50be9f1"], "details": ["f89c73f0", "efc39942", "faef0e12", "0048a981", "4c9d132c"], "names": [], "identifiers": ["d8c60759", "4516c623"], "site": "1d34103c", "is_a_check": false, "raised_in": "8f201633"}}');
INSERT INTO "issues" VALUES(2,38,NULL,0,'41d6d5322a9b','RuntimeError: unable to write to file </torch_812_3096118220>','83d15ab7d254dfe6','2026-12-02 06:42:25.000000','{}','[1728543883, 1807464334, 1862986219, 2093829221, 2097776469]','cut short','','[]','{"version": 5, "number": 38, "title": ["90160833", "23e895eb"], "text": ["90160833", "23e895eb"], "error": {"specificity": "GENERIC", "key": "83d15ab7d254dfe6", "message": ["dd71f764", "646989d0", "78b93aa0", "5e88dad7", "62730a38", "aa1f3c6e", "1f3ed780", "f50be9f1"], "details": ["f89c73f0", "efc39942", "faef0e12", "0048a981", "4c9d132c"], "names": [], "identifiers": ["d8c60759", "4516c623"], "site": "1d34103c", "is_a_check": false, "raised_in": "8f201633"}}');
INSERT INTO "issues" VALUES(2,39,NULL,0,'41d6d5322a9b','RuntimeError: unable to write to file </torch_812_3096118220>','83d15ab7d254dfe6','2026-12-02 06:42:25.000000','{}','[1728543883, 1807464334, 1862986219, 2093829221, 2097776469]','unreached','','[]','{"version": 5, "number": 39, "title": ["8b55265c"], "text": ["8b55265c"], "error": {"specificity": "GENERIC", "key": "83d15ab7d254dfe6", "message": ["dd71f764", "646989d0", "78b93aa0", "5e88dad7", "62730a38", "aa1f3c6e", "1f3ed780", "f50be9f1"], "details": ["f89c73f0", "efc39942", "faef0e12", "0048a981", "4c9d132c"], "names": [], "identifiers": ["d8c60759", "4516c623"], "site": "1d34103c", "is_a_check": false, "raised_in": "8f201633"}}');
INSERT INTO "issues" VALUES(1,7,NULL,0,'41d6d5322a9b','RuntimeError: unable to write to file </torch_812_3096118220>','83d15ab7d254dfe6','2027-01-01 06:42:21.000000','{}','[1728543883, 1807464334, 1862986219, 2093829221, 2097776469]','failed','','[]','{"version": 5, "number": 7, "title": ["fadb2262"], "text": ["fadb2262"], "error": {"specificity": "GENERIC", "key": "83d15ab7d254dfe6", "message": ["dd71f764", "646989d0", "78b93aa0", "5e88dad7", "62730a38", "aa1f3c6e", "1f3ed780", "f50be9f1"], "details": ["f89c73f0", "efc39942", "faef0e12", "0048a981", "4c9d132c"], "names": [], "identifiers": ["d8c60759", "4516c623"], "site": "1d34103c", "is_a_check": false, "raised_in": "8f201633"}}');
INSERT INTO "issues" VALUES(2,40,'8abeb645c413',0,'bb6b24bf1399',NULL,NULL,'2027-01-01 06:42:27.000000','null','[1748878326, 2052732765, 2589603677]','ruled: rocm','It is slow.','[]','{"version": 5, "number": 40, "title": ["9e9e5922", "a2d617bc"], "text": ["9e9e5922", "a2d617bc", "2b970a41", "b5f39fe2", "49fb78f6"], "error": null}');
INSERT INTO "issues" VALUES(2,41,'f678c0227f24',1,'49915e0d7d4b','ValueError: the anchor table does not fit the number of detection heads','bc90321344489527','2027-01-01 06:42:28.000000','{}','[1804072089, 1807464334, 1965222266, 2001436048, 2010235419, 2093829221]','remembered','','[]','{"version": 5, "number": 41, "title": ["0aa7f10b"], "text": ["0aa7f10b"], "error": {"specificity": "SPECIFIC", "key": "bc90321344489527", "message": ["262c57c0", "4a562cb0", "f3fbcfb9", "d51a60f6", "126cc753", "4a25316d", "bb972299", "b483faee", "67ce29e5", "e7c2a36d", "d8bcc31f", "0bf555d6", "9453314e", "db7c0a9e", "59d2d711", "d06d1cc6", "297dcd36", "baa3eff4", "63961382", "c30e33ce"], "details": ["38a60fb8", "6fbba824", "71adfb0b", "8bda13a0", "0ce69f2b", "54af6915", "9e7aa60d", "3f29ea7c", "1c80fa66", "659497df"], "names": [], "identifiers": ["aae96731", "7af5502c"], "site": "34b27f9f", "is_a_check": true, "raised_in": "0c1dc3de"}}');
INSERT INTO "issues" VALUES(2,42,'1bcf0dafaebc',0,'81b637d8fcd2','ValueError: the anchor table does not fit the number of detection heads','bc90321344489527','2027-01-01 06:42:28.000000','{}','[1804072089, 1807464334, 1965222266, 2001436048, 2010235419, 2093829221]','repeated','','[]','{"version": 5, "number": 42, "title": ["a7fb8af1"], "text": ["a7fb8af1"], "error": {"specificity": "SPECIFIC", "key": "bc90321344489527", "message": ["262c57c0", "4a562cb0", "f3fbcfb9", "d51a60f6", "126cc753", "4a25316d", "bb972299", "b483faee", "67ce29e5", "e7c2a36d", "d8bcc31f", "0bf555d6", "9453314e", "db7c0a9e", "59d2d711", "d06d1cc6", "297dcd36", "baa3eff4", "63961382", "c30e33ce"], "details": ["38a60fb8", "6fbba824", "71adfb0b", "8bda13a0", "0ce69f2b", "54af6915", "9e7aa60d", "3f29ea7c", "1c80fa66", "659497df"], "names": [], "identifiers": ["aae96731", "7af5502c"], "site": "34b27f9f", "is_a_check": true, "raised_in": "0c1dc3de"}}');
INSERT INTO "issues" VALUES(2,43,'9b47cbce5e7c',0,'cbdd10d72000',NULL,NULL,'2027-01-01 06:42:28.000000','null','[1748878326]','standing request','It crashes, and I do not know why.','[]','{"version": 5, "number": 43, "title": ["c8791dff", "6a46239c"], "text": ["c8791dff", "6a46239c", "2b970a41", "7b28f596", "271307a3", "145cbde0", "28e361bb", "dfd2d3e8", "0ae4133e"], "error": null}');
INSERT INTO "issues" VALUES(2,44,'6bc14a1a9d55',0,'ec4f2dbb3b14',NULL,NULL,'2027-01-01 06:42:28.000000','null','[1748878326]','Trouble with the browser colour','The colour is odd after button and page.','[]','{"version": 5, "number": 44, "title": ["8f7f0d52", "e46ceb25", "1ca3f128", "8bc2a339", "f5545cff"], "text": ["8f7f0d52", "e46ceb25", "1ca3f128", "8bc2a339", "f5545cff", "b5f39fe2", "d762c223", "25844b08", "35aa950c", "271307a3", "24668391"], "error": null}');
CREATE TABLE journal (
	id INTEGER NOT NULL, 
	repository INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	at DATETIME NOT NULL, 
	deed VARCHAR NOT NULL, 
	actor VARCHAR NOT NULL, 
	signature VARCHAR, 
	label VARCHAR, 
	digest VARCHAR, 
	previous VARCHAR, 
	run_id BIGINT, 
	undoes BOOLEAN NOT NULL, 
	is_undone BOOLEAN NOT NULL, 
	is_confirmed BOOLEAN NOT NULL, is_taken_off BOOLEAN, responder VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(repository) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "journal" VALUES(1,1,3,'2027-01-01 06:52:21.183831','commented','triage[bot]','shm-exhaustion',NULL,'e9bb79611ec4',NULL,NULL,0,0,1,NULL,'known_failure');
INSERT INTO "journal" VALUES(2,1,0,'2027-01-01 06:52:21.195052','created-label','triage[bot]',NULL,'crash: shm-exhaustion','0fea443ceed0',NULL,NULL,0,0,1,NULL,'known_failure');
INSERT INTO "journal" VALUES(3,1,3,'2027-01-01 06:52:21.197843','labelled','triage[bot]','shm-exhaustion','crash: shm-exhaustion',NULL,NULL,NULL,0,0,1,NULL,'known_failure');
INSERT INTO "journal" VALUES(4,1,4,'2027-01-01 06:52:21.255400','commented','triage[bot]',NULL,NULL,'0a77427cc65e',NULL,NULL,0,0,1,NULL,'same_error');
INSERT INTO "journal" VALUES(5,1,5,'2027-01-01 06:52:21.309605','commented','triage[bot]',NULL,NULL,'af1dcef9b1ac',NULL,NULL,0,0,1,NULL,'missing_information');
INSERT INTO "journal" VALUES(6,1,6,'2027-01-01 06:52:21.349616','commented','triage[bot]','shm-exhaustion',NULL,'dd415ad3f1c8',NULL,NULL,0,0,1,NULL,'known_failure');
INSERT INTO "journal" VALUES(7,1,6,'2027-01-01 06:52:21.355058','labelled','triage[bot]','shm-exhaustion','crash: shm-exhaustion',NULL,NULL,NULL,0,0,1,NULL,'known_failure');
INSERT INTO "journal" VALUES(8,1,6,'2027-01-01 06:52:21.403674','edited','triage[bot]',NULL,NULL,'56f359af3f67',NULL,NULL,0,0,1,NULL,'known_failure');
INSERT INTO "journal" VALUES(9,1,6,'2027-01-01 06:52:21.407438','unlabelled','triage[bot]',NULL,'crash: shm-exhaustion',NULL,NULL,NULL,0,0,1,NULL,'known_failure');
INSERT INTO "journal" VALUES(10,1,2,'2027-01-01 06:52:24.329263','commented','triage[bot]','pickle-4gib',NULL,'e5e5c1a44735',NULL,1,0,0,1,NULL,'known_failure');
INSERT INTO "journal" VALUES(11,1,0,'2027-01-01 06:52:24.361605','created-label','triage[bot]',NULL,'crash: pickle-4gib','7e4817a84258',NULL,1,0,0,1,NULL,'known_failure');
INSERT INTO "journal" VALUES(12,1,2,'2027-01-01 06:52:24.372716','labelled','triage[bot]','pickle-4gib','crash: pickle-4gib',NULL,NULL,1,0,0,1,NULL,'known_failure');
INSERT INTO "journal" VALUES(13,1,2,'2027-01-01 06:52:27.256491','upheld','triage[bot]',NULL,NULL,'6a2391bfb5cd',NULL,NULL,0,0,1,NULL,NULL);
INSERT INTO "journal" VALUES(14,1,4,'2027-01-01 06:52:27.265457','upheld','triage[bot]',NULL,NULL,'0d8de913da70',NULL,NULL,0,0,1,NULL,NULL);
INSERT INTO "journal" VALUES(15,1,6,'2027-01-01 06:52:27.273148','upheld','triage[bot]',NULL,NULL,'11cd62b40b7f',NULL,NULL,0,0,1,NULL,NULL);
INSERT INTO "journal" VALUES(16,1,5,'2027-01-01 06:52:27.264266','upheld','triage[bot]',NULL,NULL,'62725e7c0cdd',NULL,NULL,0,0,1,NULL,NULL);
INSERT INTO "journal" VALUES(17,1,3,'2027-01-01 06:52:27.278949','upheld','triage[bot]',NULL,NULL,'8ee02009eea3',NULL,NULL,0,0,1,NULL,NULL);
INSERT INTO "journal" VALUES(18,2,0,'2027-01-01 06:52:27.370734','created-label','triage[bot]',NULL,'amd','665cd16c0146',NULL,NULL,0,0,1,NULL,'label_rules');
INSERT INTO "journal" VALUES(19,2,40,'2027-01-01 06:52:27.373966','labelled-only','triage[bot]',NULL,'amd',NULL,NULL,NULL,0,0,1,NULL,'label_rules');
INSERT INTO "journal" VALUES(20,2,42,'2027-01-01 06:52:28.601148','commented','triage[bot]',NULL,NULL,'4f1143ee76b0',NULL,NULL,0,0,1,NULL,'remembered_reply');
INSERT INTO "journal" VALUES(21,2,43,'2027-01-01 06:52:28.649350','commented','triage[bot]',NULL,NULL,'2e2d76b15cd6',NULL,NULL,0,0,1,NULL,'missing_information');
INSERT INTO "journal" VALUES(22,2,0,'2027-01-01 06:52:28.655071','created-label','triage[bot]',NULL,'needs info','4748966e576e',NULL,NULL,0,0,1,NULL,'missing_information');
INSERT INTO "journal" VALUES(23,2,43,'2027-01-01 06:52:28.656964','labelled','triage[bot]',NULL,'needs info',NULL,NULL,NULL,0,0,1,NULL,'missing_information');
INSERT INTO "journal" VALUES(24,2,44,'2027-01-01 06:52:28.696025','labelled-only','triage[bot]',NULL,'area/ui',NULL,NULL,NULL,0,0,1,NULL,'learned_labels');
INSERT INTO "journal" VALUES(25,2,37,'2027-01-01 06:52:31.918943','commented','triage[bot]','shm-exhaustion',NULL,'8b70eab8e401',NULL,2,0,0,1,NULL,'known_failure');
INSERT INTO "journal" VALUES(26,2,0,'2027-01-01 06:52:31.927956','created-label','triage[bot]',NULL,'error: shm-exhaustion','0fea443ceed0',NULL,2,0,0,1,NULL,'known_failure');
INSERT INTO "journal" VALUES(27,2,37,'2027-01-01 06:52:31.930810','labelled','triage[bot]','shm-exhaustion','error: shm-exhaustion',NULL,NULL,2,0,0,1,NULL,'known_failure');
INSERT INTO "journal" VALUES(28,2,38,'2027-01-01 06:52:31.953917','commented','triage[bot]','shm-exhaustion',NULL,'59736de96eb5',NULL,2,0,0,0,NULL,'known_failure');
CREATE TABLE label_models (
	repository INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	basis VARCHAR NOT NULL, 
	labelled INTEGER NOT NULL, 
	model BLOB, 
	PRIMARY KEY (repository), 
	FOREIGN KEY(repository) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "label_models" VALUES(2,'2027-01-01 06:52:28.406850','c8a4017e1ec1',36,X'504B03042D0000000000000021005A983216FFFFFFFFFFFFFFFF0B001400666967757265732E6E70790100100004050000000000000405000000000000934E554D5059010076007B276465736372273A20273C55323839272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A5B0000007B000000220000006C0000006100000062000000650000006C000000220000003A0000002000000022000000610000007200000065000000610000002F00000064000000610000007400000061000000220000002C00000020000000220000006500000078000000610000006D000000700000006C0000006500000073000000220000003A0000002000000031000000320000002C0000002000000022000000670000006900000076000000650000006E000000220000003A00000020000000390000002C00000020000000220000006100000070000000700000006C000000690000006500000064000000220000003A00000020000000390000002C00000020000000220000007200000069000000670000006800000074000000220000003A00000020000000390000002C00000020000000220000007400000068000000720000006500000073000000680000006F0000006C00000064000000220000003A000000200000002D000000300000002E000000310000003700000031000000340000003600000033000000330000003100000035000000300000003400000030000000310000003300000035000000390000002C0000002000000022000000720000006900000076000000610000006C00000073000000220000003A000000200000005B0000005D0000002C00000020000000220000006F000000620000006A000000650000006300000074000000690000006F0000006E000000220000003A000000200000006E000000750000006C0000006C0000007D0000002C000000200000007B000000220000006C0000006100000062000000650000006C000000220000003A0000002000000022000000610000007200000065000000610000002F0000007500000069000000220000002C00000020000000220000006500000078000000610000006D000000700000006C0000006500000073000000220000003A0000002000000031000000320000002C0000002000000022000000670000006900000076000000650000006E000000220000003A00000020000000390000002C00000020000000220000006100000070000000700000006C000000690000006500000064000000220000003A00000020000000390000002C00000020000000220000007200000069000000670000006800000074000000220000003A00000020000000390000002C00000020000000220000007400000068000000720000006500000073000000680000006F0000006C00000064000000220000003A000000200000002D000000300000002E00000031000000310000003500000034000000340000003100000036000000330000003800000033000000310000003200000037000000360000003200000030000000320000002C0000002000000022000000720000006900000076000000610000006C00000073000000220000003A000000200000005B0000005D0000002C00000020000000220000006F000000620000006A000000650000006300000074000000690000006F0000006E000000220000003A000000200000006E000000750000006C0000006C0000007D0000005D000000504B03042D000000000000002100177498D9FFFFFFFFFFFFFFFF090014007465726D732E6E707901001000A004000000000000A004000000000000934E554D5059010076007B276465736372273A20273C7534272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A20283236342C292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AEB0390004A8A1401BBA02801B02C6802815D40049E3EFC040E909F0687D54007DD274607516F5E07BCAD8807D282510839B5210B6F32DA0BCB69ED0B5382FD0EF89AD60F8C661A100B79DC10C8C4EB101691D912411C121357955614280CBD14881274157A49E5153A08F416E731EA174E7EEA17E761421B5852641B45C5AA1CA0E7E31CBD63281D43CF621D9C37F91D85DC451E5A6A011F16641B1FB90C5F1FD5983620D4967E2039932821404140211A214421947E512187188821A6498821CA5AC821E25A5122C45681220E7FA122986C0D2340545323E8758D23EB029D233A9DEE234714F92376237024A9D4992483DCA024A0ADB124D843F324703A24252FBF4E2534ACDA25FF5DE725DB54052643BC16261BFD3F2667ED73262995CB2645B4EB2609D73227DD274627897693278A6FDF271D400928793C262800353C289A584E28B92B7228B29E9928B8B29E28CAABA9282E9BCB284540D02833082F290FB53F296E3470299303912918289E291B31D229C6D40C2ADAB6412AB24B512A17D3642A69D0652A04BF742A4658512BA7D68E2B551FA42B712AE32BC9BC0C2C4BA24A2C468D8F2C0923A92CB2D9D22CB3E8DD2CF8B06D2DE8CBB02D6D53A72E6C7FD22E653F112FC4F8112FCDF6562F77CE2830CD0771309F9CAD30EFCDB2304C9BC530080BEA30256EF830F3CA9F31C5B045327F537032C93E7132411C123341B4F233AC390734CF0C5B34B2518034280CBD34BD45FE34545BAC356C7EBE3578C0D635AF6FF335A072A736C4DEB836CD5DCC36E0710037767671371ADF383830C44C38D030A638EB596339A5707539BE459439A341A8393ABBB639FFAAE039AFA31E3ABF4D483A2C1BF33A75F74D3BF641943B45DAB63B6DC2D13B472FE33B4526153C1570353C83DFA43C6560123DA8602B3DE75C6A3D7122F43D425FA63EFD65603FE870843FFF30863FDFEB933FA771AF3F7F48CD3FC390EF3FD5A7184076E74240EB0390401B79C6400024C8406DB3FE40F65000414A8A1441BBA02841E2C66341544E97428BC61D43516FF343423A0844BC8F2B44815D40440F536D443DA9DE449E3EFC44799FC145AEDAE9459A02FC45D249624666306A4687D54047DD274647BCAD8847525C9D47167FD547D282514853BCAD4845D973495C34F64939B5214B9AFFDC4B462FFD4CE7A6794DF407C54DAB8EF44DA4776E4E9C529C4EBB969D4E5382FD4EB6A58E4FF6A9AB4FC80192500B79DC50BD891751C88928513C465C51F0415F5142AA1C52EBD13F52208CE353DA900B5457955654280CBD54D87F08557A49E555DF49A256FB94C9563A08F456691B6E5761818457AC02AD574E7EEA57B6122758DE9EB95A21ADD05AE761425B2073905B9855E85B45C5AA5CA0E7E35CAE3EEB5CA6A9065DBD63285DFF225C5D43CF625D9C37F95D85DC455E0CE67C5EDD8BF05E5A6A015FB90C5F5F75B1A75F68D7B85FF85CEC5FF6C33D68504B03042D0000000000000021001EF4EF2BFFFFFFFFFFFFFFFF070014006964662E6E707901001000C008000000000000C008000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A20283236342C292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A240144F207030840C6AABD6E07CC0940929A2197EF5105403846E4B033190C403846E4B033190C40C6AABD6E07CC09403846E4B033190C40BCB725F1A28D0640BCB725F1A28D06403846E4B033190C40000000000000F03FBCB725F1A28D0640C6AABD6E07CC0940000000000000F03F240144F207030840C6AABD6E07CC09403846E4B033190C40000000000000F03FC6AABD6E07CC0940000000000000F03F3846E4B033190C40000000000000F03FC6AABD6E07CC0940C6AABD6E07CC0940000000000000F03F3846E4B033190C40BCB725F1A28D06403846E4B033190C40BCB725F1A28D0640240144F207030840000000000000F03F3846E4B033190C40240144F207030840C6AABD6E07CC0940C6AABD6E07CC0940C6AABD6E07CC0940BCB725F1A28D0640C6AABD6E07CC09403846E4B033190C40929A2197EF510540240144F207030840000000000000F03FC6AABD6E07CC0940C6AABD6E07CC0940240144F207030840240144F207030840C6AABD6E07CC0940C6AABD6E07CC09403846E4B033190C40000000000000F03F240144F207030840C6AABD6E07CC0940BCB725F1A28D0640BCB725F1A28D0640C6AABD6E07CC0940C6AABD6E07CC0940C6AABD6E07CC0940C6AABD6E07CC0940C6AABD6E07CC09403846E4B033190C40BCB725F1A28D06403846E4B033190C40240144F207030840C6AABD6E07CC0940240144F2070308403846E4B033190C403846E4B033190C403846E4B033190C40240144F2070308403846E4B033190C40000000000000F03F929A2197EF510540BCB725F1A28D0640240144F207030840BCB725F1A28D06403846E4B033190C403846E4B033190C40C6AABD6E07CC0940000000000000F03F000000000000F03F000000000000F03FBCB725F1A28D0640BCB725F1A28D0640C6AABD6E07CC0940000000000000F03FBCB725F1A28D0640BCB725F1A28D06403846E4B033190C40C6AABD6E07CC0940BCB725F1A28D06403846E4B033190C403846E4B033190C403846E4B033190C40000000000000F03F000000000000F03FC6AABD6E07CC0940C6AABD6E07CC09403846E4B033190C40BCB725F1A28D0640BCB725F1A28D06403846E4B033190C40BCB725F1A28D0640929A2197EF510540929A2197EF510540C6AABD6E07CC0940C6AABD6E07CC0940BCB725F1A28D0640C6AABD6E07CC09404A1CFFAE76400440C6AABD6E07CC0940929A2197EF510540C6AABD6E07CC0940C6AABD6E07CC0940BCB725F1A28D06403846E4B033190C40240144F207030840C6AABD6E07CC0940C6AABD6E07CC0940BCB725F1A28D06403846E4B033190C40929A2197EF510540BCB725F1A28D0640BCB725F1A28D06403846E4B033190C403846E4B033190C40C6AABD6E07CC0940C6AABD6E07CC0940000000000000F03FC6AABD6E07CC0940000000000000F03F000000000000F03FC6AABD6E07CC0940C6AABD6E07CC0940BCB725F1A28D0640C6AABD6E07CC0940BCB725F1A28D0640C6AABD6E07CC09403846E4B033190C403846E4B033190C40BCB725F1A28D0640C6AABD6E07CC0940BCB725F1A28D0640BCB725F1A28D0640929A2197EF510540000000000000F03F929A2197EF510540240144F207030840BCB725F1A28D0640240144F207030840BCB725F1A28D06403846E4B033190C40BCB725F1A28D0640B2C48D733E4F0340000000000000F03FC6AABD6E07CC0940BCB725F1A28D06403846E4B033190C40C6AABD6E07CC0940BCB725F1A28D0640C6AABD6E07CC0940C6AABD6E07CC0940C6AABD6E07CC0940BCB725F1A28D0640BCB725F1A28D0640C6AABD6E07CC0940929A2197EF510540000000000000F03FBCB725F1A28D06403846E4B033190C40929A2197EF5105403846E4B033190C40C6AABD6E07CC0940BCB725F1A28D0640BCB725F1A28D0640929A2197EF5105403846E4B033190C40C6AABD6E07CC0940B2C48D733E4F03403846E4B033190C40000000000000F03F000000000000F03FC6AABD6E07CC0940BCB725F1A28D0640B2C48D733E4F03403846E4B033190C403846E4B033190C403846E4B033190C40C6AABD6E07CC0940240144F207030840240144F207030840C6AABD6E07CC09403846E4B033190C40C6AABD6E07CC09403846E4B033190C40240144F2070308403846E4B033190C403846E4B033190C40C6AABD6E07CC0940929A2197EF510540C6AABD6E07CC0940BCB725F1A28D0640000000000000F03F000000000000F03F3846E4B033190C40929A2197EF510540C6AABD6E07CC09403846E4B033190C40C6AABD6E07CC0940C6AABD6E07CC09403846E4B033190C403846E4B033190C40C6AABD6E07CC09403846E4B033190C40240144F207030840C6AABD6E07CC09403846E4B033190C403846E4B033190C403846E4B033190C403846E4B033190C403846E4B033190C403846E4B033190C40BCB725F1A28D0640000000000000F03F000000000000F03F3846E4B033190C403846E4B033190C40C6AABD6E07CC09403846E4B033190C40C6AABD6E07CC09403846E4B033190C403846E4B033190C404A1CFFAE764004403846E4B033190C40BCB725F1A28D0640C6AABD6E07CC09403846E4B033190C404A1CFFAE764004403846E4B033190C403846E4B033190C403846E4B033190C404A1CFFAE764004403846E4B033190C40240144F2070308403846E4B033190C40929A2197EF510540C6AABD6E07CC0940C6AABD6E07CC0940B2C48D733E4F03403846E4B033190C403846E4B033190C40C6AABD6E07CC0940BCB725F1A28D0640C6AABD6E07CC0940929A2197EF5105403846E4B033190C40240144F207030840240144F207030840000000000000F03F4A1CFFAE76400440929A2197EF510540C6AABD6E07CC09403846E4B033190C403846E4B033190C40000000000000F03F504B03042D0000000000000021002E2CB6F5FFFFFFFFFFFFFFFF0B001400776569676874732E6E707901001000A004000000000000A004000000000000934E554D5059010076007B276465736372273A20273C6632272C2027666F727472616E5F6F72646572273A20547275652C20277368617065273A20283236342C2032292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A12B09D336BB14BAC9C3278ADD0AD99B063B1D0ADE1A541B12FADE1A507AFB2B08131E1A559ADE1A555ACE1A54C301BADE1A524AE12354BACE73250B0E1A55AAD2FB0B7AE23327B301734ED3129AC4EB1272C04A238A9C62C2FAB2FAB38A938A9C3A804A2F3AA38A9912D972EE32E20A9B82CC62C68A869A9912D2DA72FAB68A82FABAD2D69A92DA72FABF7A604A277AC912D06AABAAC8BA8442CDA2A04A204A204A289AC5A3038A904A2972ED4AB442CC62C912D8BA8F420AD2D04A204A2772B23AC69A989AC972E9DA8972E77AC72AC9EA878A889ACB82CDE2D38A977ACC62CE32E89AC6B2AF3AA63A838A989AC9DA8D2AC89AC972E9DA8D02B68A878A804A2B82C04A204A268A878A8B7A638A95A30B82CB9A831A75A3068A8D4AB5A3077AC04A272AC2FABBAACF3AA4A272DA7D4ABC5AA04A263A8BAAC9DA8C62CD4AB68A823ACB82C5A30972EC62C72AC04A2BAAC31A772ACECA8B82C912DD4AB77ACE4AD85AF5AB3C6ACE4A4E4A47D3286356BB3B5AAE4ADC6AC91ADB6B0CBAE7D3293AD9D3211AE7D33D42DC0309D3238B11EB048B0E4A4E4A4583042B23BB02931C8AE3BB040AB2C3280AFD9313634B7AEF3AD51AEB5AA51AE11AED42DF1B0E4A4E4A4B7AC2C32C8AE3631B7AE22AC583074B2C030CEB106AF29311A36702E40ABDAAE2C3693AD363403AFE9B1003393AFDBB2B7AC22AC91ADEBB185AF7334D931BA34B6B0E4A47036F8B180AFBBAEBBAE96AE6F331DB029B1A82FD2AE0631C4AD4634F9B0C4AD1BA5E9B0C1AC1BA592AE52B0B3AD1BA5C2301BA513301BA58FACC2AC1BA586AD4BB1A82F34AFCD331BA5E530E93391AE73AEF9AC6BB063AEBEABF5347CA8DF9F1BA905A97D2E7D2E1BA91BA955A8DF9F5A2E1BA9CFA920AB70ABFE2C16A905A9D72BDFA8CFA9662A7D2ED72B7D2EDFA9DFA8662A7D2E8E2ADF9F2D30CFA9A2A95DAC82A86BA845A7DF9FDF9FDF9F3CAC8DAC1BA9DF9F20AB482F6BA805A9CFA982A81E25DFA9DF9FDF9F25A89EABDFA83CAC20AB382C20AB2D303BAC3F2C2AA83CAC16A9D7AD1BA92D3005A970AB3CAC0CA75A2E05A81BA93CAC382C272C3CAC20AB382C39A8D72B2AA8DF9F16A9DF9FDF9FD72B2AA8C72C1BA98DAC16A9722CB1A68DACD72B482F8DAC2D30DF9F3BAC7D2E5DAC5A2E0D22662A482F322CDF9F05A85DAC382C05A9482FD72B9EAB16A98DAC20AB05A93BACDF9F5DACB1A63BAC512C16A9CFA9482F2D3057ADF632B93699AC4EA44EA4DBAEE9B10EB33FAA57AD99AC30AD4E3472AEDBAE0E31EEAEB131DFAF1CAA0DADEEAEE5349333EAAF4EA44EA46EACF9B121B088AD393221B0EE2EB7AEF13229AE78B02FAEB1ADE3AD3FAAE3ADB1311CAA87344EA44EA44C30B7AE39329BAD2FAEC4AB6EAC03B20DAD66B1623288AD76B2D9AAEE2E47AE82B20E3178B0563273356FAF07AF51364C30C4AB30AD78B1F632B9B029AE07B14E344EA4D5B27435F1320EAE0EAE08B0504B03042D000000000000002100A7F301E7FFFFFFFFFFFFFFFF0E001400696E74657263657074732E6E70790100100090000000000000009000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A9AA7A7CAD5F2C5BF4E760FC2FFE0CABF504B03042D000000000000002100ADE214BBFFFFFFFFFFFFFFFF0A0014007261726573742E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A41397C2E98570F40504B01022D032D0000000000000021005A98321604050000040500000B0000000000000000000000800100000000666967757265732E6E7079504B01022D032D000000000000002100177498D9A0040000A00400000900000000000000000000008001410500007465726D732E6E7079504B01022D032D0000000000000021001EF4EF2BC0080000C008000007000000000000000000000080011C0A00006964662E6E7079504B01022D032D0000000000000021002E2CB6F5A0040000A00400000B0000000000000000000000800115130000776569676874732E6E7079504B01022D032D000000000000002100A7F301E790000000900000000E00000000000000000000008001F2170000696E74657263657074732E6E7079504B01022D032D000000000000002100ADE214BB88000000880000000A00000000000000000000008001C21800007261726573742E6E7079504B0506000000000600060052010000861900000000');
CREATE TABLE notifications (
    message_uuid TEXT NOT NULL DEFAULT (hex(randomblob(16))) PRIMARY KEY,
    destination_uuid TEXT NOT NULL,
    topic TEXT,
    message TEXT NOT NULL,
    created_at_epoch_ms INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000), "serialization" TEXT DEFAULT NULL, "consumed" BOOLEAN NOT NULL DEFAULT FALSE, consumed_by_function_id INTEGER,
    FOREIGN KEY (destination_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE "operation_outputs" (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    function_name TEXT NOT NULL DEFAULT '',
    output TEXT,
    error TEXT,
    child_workflow_id TEXT,
    started_at_epoch_ms INTEGER,
    completed_at_epoch_ms INTEGER,
    serialization TEXT,
    application_name TEXT DEFAULT NULL,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY (workflow_uuid, function_id)
);
INSERT INTO "operation_outputs" VALUES('dcfd52ab-aeba-4eb1-a9b0-a32b81aef5af',1,'attempt','null',NULL,NULL,1798786340986,1798786341033,'portable_json','tracetriage',1798786341000);
INSERT INTO "operation_outputs" VALUES('f38d7617-0bc3-4991-8533-f33c3f8e4395',1,'attempt','null',NULL,NULL,1798786341039,1798786341058,'portable_json','tracetriage',1798786341000);
INSERT INTO "operation_outputs" VALUES('34a56e4a-5bed-47dd-9bc1-64b446a2d9ec',1,'attempt','null',NULL,NULL,1798786341064,1798786341113,'portable_json','tracetriage',1798786341000);
INSERT INTO "operation_outputs" VALUES('10b8d1ed-7b44-483e-bad7-e0a6c38bdbde',1,'attempt','null',NULL,NULL,1798786341127,1798786341205,'portable_json','tracetriage',1798786341000);
INSERT INTO "operation_outputs" VALUES('3a90fb0a-81d6-4042-a49a-2e2d5aa97975',1,'attempt','null',NULL,NULL,1798786341217,1798786341264,'portable_json','tracetriage',1798786341000);
INSERT INTO "operation_outputs" VALUES('3932171b-9bbe-412f-97d6-53c29d9f362e',1,'attempt','null',NULL,NULL,1798786341286,1798786341318,'portable_json','tracetriage',1798786341000);
INSERT INTO "operation_outputs" VALUES('b71a8a74-440c-4b18-9283-8603ee666284',1,'attempt','null',NULL,NULL,1798786341334,1798786341361,'portable_json','tracetriage',1798786341000);
INSERT INTO "operation_outputs" VALUES('6df70643-4742-4adf-afd6-dd090e9f0fd4',1,'attempt','null',NULL,NULL,1798786341384,1798786341416,'portable_json','tracetriage',1798786341000);
INSERT INTO "operation_outputs" VALUES('6d28105e-9f71-4830-affa-fe65f5c9a781',1,'attempt','null',NULL,NULL,1798786341431,1798786341453,'portable_json','tracetriage',1798786341000);
INSERT INTO "operation_outputs" VALUES('4c1b5713-9d3d-4c2f-923c-fec549157c27',1,'attempt','null',NULL,NULL,1798786346382,1798786346440,'portable_json','tracetriage',1798786346000);
INSERT INTO "operation_outputs" VALUES('85c1964f-4aba-443c-9066-2b9eea8b06dc',1,'attempt','null',NULL,NULL,1798786346379,1798786346445,'portable_json','tracetriage',1798786346000);
INSERT INTO "operation_outputs" VALUES('96ef0f1a-e62e-4267-99da-410ba3d2ac66',1,'attempt','null',NULL,NULL,1798786346966,1798786346977,'portable_json','tracetriage',1798786346000);
INSERT INTO "operation_outputs" VALUES('55fbc4dd-fcdb-4f08-9157-ba4accef5c7d',1,'attempt','null',NULL,NULL,1798786346984,1798786347037,'portable_json','tracetriage',1798786347000);
INSERT INTO "operation_outputs" VALUES('458fadde-15a1-4991-a9e5-39ea7e4d742b',1,'attempt','null',NULL,NULL,1798786347049,1798786347071,'portable_json','tracetriage',1798786347000);
INSERT INTO "operation_outputs" VALUES('missed-5000-2-b7b879bb80bd',1,'attempt','null',NULL,NULL,1798786347077,1798786347270,'portable_json','tracetriage',1798786347000);
INSERT INTO "operation_outputs" VALUES('missed-5000-5-4f09cd8c0b2d',1,'attempt','null',NULL,NULL,1798786347082,1798786347281,'portable_json','tracetriage',1798786347000);
INSERT INTO "operation_outputs" VALUES('missed-5000-6-30425b3f1dab',1,'attempt','null',NULL,NULL,1798786347084,1798786347280,'portable_json','tracetriage',1798786347000);
INSERT INTO "operation_outputs" VALUES('missed-5000-3-d875fb1bf77f',1,'attempt','null',NULL,NULL,1798786347078,1798786347290,'portable_json','tracetriage',1798786347000);
INSERT INTO "operation_outputs" VALUES('missed-5000-4-c4aa5f4fb9db',1,'attempt','null',NULL,NULL,1798786347078,1798786347306,'portable_json','tracetriage',1798786347000);
INSERT INTO "operation_outputs" VALUES('missed-5000-7-e7dd646cc9e8',1,'attempt','null',NULL,NULL,1798786347087,1798786347336,'portable_json','tracetriage',1798786347000);
INSERT INTO "operation_outputs" VALUES('6cf96b12-b22f-4c21-b755-cb037c241a3a',1,'attempt','null',NULL,NULL,1798786347353,1798786347383,'portable_json','tracetriage',1798786347000);
INSERT INTO "operation_outputs" VALUES('421357a5-277f-4a02-90b7-476bb70bafbd',1,'attempt','null',NULL,NULL,1798786347391,1798786347398,'portable_json','tracetriage',1798786347000);
INSERT INTO "operation_outputs" VALUES('learn-2-c8a4017e1ec1',1,'attempt','null',NULL,NULL,1798786347088,1798786348461,'portable_json','tracetriage',1798786348000);
INSERT INTO "operation_outputs" VALUES('09fd89d0-7731-49c3-9d06-1f0082d8c612',1,'attempt','null',NULL,NULL,1798786348479,1798786348507,'portable_json','tracetriage',1798786348000);
INSERT INTO "operation_outputs" VALUES('4925f3cc-b591-452b-b4d3-29f0ca9e2659',1,'attempt','null',NULL,NULL,1798786348526,1798786348558,'portable_json','tracetriage',1798786348000);
INSERT INTO "operation_outputs" VALUES('ec4b45d0-3f64-4bde-86ca-7907dd938d8b',1,'attempt','null',NULL,NULL,1798786348571,1798786348609,'portable_json','tracetriage',1798786348000);
INSERT INTO "operation_outputs" VALUES('cd0f046f-b246-4c23-9b6e-e1bc8ff8e7b9',1,'attempt','null',NULL,NULL,1798786348636,1798786348661,'portable_json','tracetriage',1798786348000);
INSERT INTO "operation_outputs" VALUES('1b25197d-3e0a-4853-8ae0-4b3d25b9fbac',1,'attempt','null',NULL,NULL,1798786348682,1798786348701,'portable_json','tracetriage',1798786348000);
CREATE TABLE queues (
    queue_id TEXT PRIMARY KEY DEFAULT (hex(randomblob(16))),
    name TEXT NOT NULL UNIQUE,
    concurrency INTEGER,
    worker_concurrency INTEGER,
    rate_limit_max INTEGER,
    rate_limit_period_sec REAL,
    priority_enabled BOOLEAN NOT NULL DEFAULT FALSE,
    partition_queue BOOLEAN NOT NULL DEFAULT FALSE,
    polling_interval_sec REAL NOT NULL DEFAULT 1.0,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL, "partition_concurrency" INTEGER DEFAULT NULL, "partition_worker_concurrency" INTEGER DEFAULT NULL, "partition_rate_limit_max" INTEGER DEFAULT NULL, "partition_rate_limit_period_sec" REAL DEFAULT NULL);
INSERT INTO "queues" VALUES('D598AE590756BCA01F61720433C5FBB5','issues',NULL,8,NULL,NULL,1,1,0.1,1798786339000,1798786346340,'tracetriage',1,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('EECC49335652C5521507B56D2054A1B4','chores',NULL,2,NULL,NULL,1,1,0.5,1798786339000,1798786346352,'tracetriage',1,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('DEE5D19D45C197C71D6B98989E6E3BE2','preview',NULL,1,NULL,NULL,1,1,0.5,1798786339000,1798786346353,'tracetriage',1,NULL,NULL,NULL);
CREATE TABLE remembered (
	repository INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	reply JSON NOT NULL, 
	PRIMARY KEY (repository, number), 
	FOREIGN KEY(repository) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "remembered" VALUES(2,41,'{"number": 41, "title": "remembered", "error": "Traceback (most recent call last):\n  File \"anchors.py\", line 17, in load_anchors\n    raise ValueError(\"the anchor table does not fit the number of detection heads\")\nValueError: the anchor table does not fit the number of detection heads", "author": "owner", "url": "https://github.com/owner/sorter/issues/41#issuecomment-1101", "text": "Regenerate the anchors with `make anchors`, because the file in the release fits only the small model."}');
CREATE TABLE repositories (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	host VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	installation_id BIGINT, 
	watched_since DATETIME, 
	swept_at DATETIME, 
	survey_began_at DATETIME, 
	survey_page VARCHAR, 
	key_version INTEGER, 
	config_read_at DATETIME, 
	config_pushed_at VARCHAR, 
	config_files BLOB, 
	config_error VARCHAR, 
	config_is_inherited BOOLEAN, 
	notice_error VARCHAR, 
	UNIQUE (host, "key")
);
INSERT INTO "repositories" VALUES(1,'http://GITHUB-HOST','5000','owner/demo',100,'2026-12-31 06:52:18.000000','2027-01-01 06:52:27.050429','2027-01-01 06:52:27.050429',NULL,5,'2027-01-01 06:52:21.076210','2023-11-14T22:13:21Z',X'789C75924B4FC3301084FFCA2A42AA84DAF03870F00D09B8F3B8355159924D6CD5B12BEFA60F55FC771CBB8882C4D53BDFECCEC8CB6551F646F4F87125011B9260B0A7F230D8620EC596021BEF14DC54CE792105AF44209AE0E9FE19C4FBB272163FC82AA88A26206B0517A6AD8ACA21AF579D0F2BA1BD283810574E3AD3760A7CD7558ED766A3E088A3681F58C1D2995E8B3DD4734886D3D3CE4FC8BEFE8CA80EC4DADB36BE1FD90CC662307250705DDEC5319BDEA18C51A32A07D06FC685F7C36915000B5A5A34D8684A73003162639AB79824AD833404C3599B45034AA34F00C00206628EE528989D33E5E584F951E236685168968906473E5FC1D068743DB5809D50482D66871D32EC621C21576636A63E45C99B73890F644908DEB35D99E0F7F25B154305436DBCAE4DBA365E9624B31F4530BCCE27B9E838650D92425BBF3B19D11E878D3DDB9E5B80E5EC657462067A0CC107F5ABB6EDEDDF0AEA6FDAF9D53F06CE9F7B4C44FC711246AAEB2F8C77DD71',NULL,0,NULL);
INSERT INTO "repositories" VALUES(2,'http://GITHUB-HOST','5001','owner/sorter',100,'2026-12-31 06:52:18.000000','2027-01-01 06:52:26.993227',NULL,NULL,5,'2027-01-01 06:52:26.992077','2023-11-14T22:13:21Z',X'789C25CA310EC3200C40D1AB58CC28DD7D156030D44D510C488E19AAAA776F4AC7AFFF4270DB5EED39F3CD940A9B56DA797B35711E1C9D07C60EF0188A105875A887E5329523C52E9459CE6584493B5E77F22F750AFF0700B53BC2DBAA0923E828ED13BBF38BA6F40593872D0F',NULL,0,NULL);
CREATE TABLE runs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	repository INTEGER NOT NULL, 
	actor VARCHAR NOT NULL, 
	command VARCHAR NOT NULL, 
	began_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	undone_at DATETIME, 
	FOREIGN KEY(repository) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "runs" VALUES(1,1,'triage[bot]','Selection(state=''open'', since=None, until=None, labels=(), numbers=(), signatures=(''pickle-4gib'',), limit=None) comments=True','2027-01-01 06:52:24.250078','2027-01-01 06:52:24.393197',NULL);
INSERT INTO "runs" VALUES(2,2,'triage[bot]','Selection(state=''open'', since=None, until=None, labels=(), numbers=(), signatures=(''shm-exhaustion'',), limit=None) comments=True','2027-01-01 06:52:31.901729',NULL,NULL);
CREATE TABLE streams (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    "offset" INTEGER NOT NULL, function_id INTEGER NOT NULL DEFAULT 0, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key, "offset"),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE switches (
	name VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE verdicts (
	repository INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	signature VARCHAR, 
	correction VARCHAR, 
	expected VARCHAR, 
	title VARCHAR, 
	body VARCHAR, error VARCHAR, asked VARCHAR, reading JSON, is_fulfilled BOOLEAN, thumbs_up INTEGER, thumbs_down INTEGER, polled_at DATETIME, responder VARCHAR, 
	PRIMARY KEY (repository, number), 
	FOREIGN KEY(repository) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "verdicts" VALUES(1,3,'shm-exhaustion',NULL,NULL,NULL,NULL,'RuntimeError: unable to write to file </torch_812_3096118220>',NULL,'{"at": "2027-01-01T06:52:27.252989+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "RuntimeError: unable to write to file </torch_812_3096118220>", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "`shm-exhaustion`: a pattern matched the root cause", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": true, "labels": ["crash: shm-exhaustion"], "reason": "the failure is known and has advice that fits", "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "there are no rules for labels", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no labels were learned", "quotation": null}]}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "verdicts" VALUES(1,4,NULL,NULL,NULL,NULL,NULL,'ValueError: the anchor table does not fit the number of detection heads',NULL,'{"at": "2027-01-01T06:52:27.241977+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "ValueError: the anchor table does not fit the number of detection heads", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "no signature fits", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits", "quotation": null}, {"responder": "same_error", "comments": true, "labels": [], "reason": "earlier issues show the same error", "quotation": "ValueError: the anchor table does not fit the number of detection heads"}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "there are no rules for labels", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no labels were learned", "quotation": null}]}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "verdicts" VALUES(1,5,NULL,NULL,NULL,NULL,NULL,NULL,'text','{"at": "2027-01-01T06:52:27.254141+00:00", "source": "the opening post", "attachments": ["attachment 1 was passed over: its host is not one of the attachment hosts"], "kind": "crash", "error": null, "version": null, "platform": [], "missing": ["error", "version"], "verdict": "no signature fits", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits", "quotation": null}, {"responder": "same_error", "comments": false, "labels": [], "reason": "earlier issues were not looked up", "quotation": null}, {"responder": "missing_information", "comments": true, "labels": [], "reason": "the error is only in a screenshot", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "there are no rules for labels", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no labels were learned", "quotation": null}]}',0,NULL,NULL,NULL,NULL);
INSERT INTO "verdicts" VALUES(1,6,'shm-exhaustion','wrong',NULL,'withdrawal','```
Traceback (most recent call last):
  File "/workspace/train.py", line 31, in <module>
    for batch in loader:
RuntimeError: unable to write to file </torch_812_3096118220>
```','RuntimeError: unable to write to file </torch_812_3096118220>',NULL,'{"at": "2027-01-01T06:52:27.271725+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "RuntimeError: unable to write to file </torch_812_3096118220>", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "`shm-exhaustion`: a pattern matched the root cause", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": true, "labels": ["crash: shm-exhaustion"], "reason": "the failure is known and has advice that fits", "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "there are no rules for labels", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no labels were learned", "quotation": null}]}',NULL,NULL,NULL,NULL,'known_failure');
INSERT INTO "verdicts" VALUES(1,7,'shm-exhaustion',NULL,NULL,NULL,NULL,'RuntimeError: unable to write to file </torch_812_3096118220>',NULL,'{"at": "2027-01-01T06:52:27.322804+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "RuntimeError: unable to write to file </torch_812_3096118220>", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "`shm-exhaustion`: a pattern matched the root cause", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": true, "labels": ["crash: shm-exhaustion"], "reason": "the failure is known and has advice that fits", "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "there are no rules for labels", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no labels were learned", "quotation": null}]}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "verdicts" VALUES(1,2,'pickle-4gib',NULL,NULL,NULL,NULL,'OverflowError: cannot serialize a bytes object larger than 4 GiB',NULL,'{"at": "2027-01-01T06:52:27.238814+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "OverflowError: cannot serialize a bytes object larger than 4 GiB", "version": null, "platform": [], "missing": ["traceback", "version"], "verdict": "`pickle-4gib`: a pattern matched the root cause", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": true, "labels": ["crash: pickle-4gib"], "reason": "the failure is known and has advice that fits", "quotation": "OverflowError: cannot serialize a bytes object larger than 4 GiB"}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "there are no rules for labels", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no labels were learned", "quotation": null}]}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "verdicts" VALUES(2,40,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"at": "2027-01-01T06:52:27.367161+00:00", "source": "the opening post", "attachments": [], "kind": "other", "error": null, "version": null, "platform": [], "missing": [], "verdict": "no signature fits, and nothing resembles a known failure", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits, and nothing resembles a known failure", "quotation": null}, {"responder": "same_error", "comments": false, "labels": [], "reason": "earlier issues were not looked up", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": ["amd"], "reason": "a rule holds for `amd`", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no learned label is sure", "quotation": null}]}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "verdicts" VALUES(2,41,NULL,NULL,NULL,NULL,NULL,'ValueError: the anchor table does not fit the number of detection heads',NULL,'{"at": "2027-01-01T06:52:28.539975+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "ValueError: the anchor table does not fit the number of detection heads", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "no signature fits, and nothing resembles a known failure", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits, and nothing resembles a known failure", "quotation": null}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "no rule for a label holds", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no learned label is sure", "quotation": null}]}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "verdicts" VALUES(2,42,NULL,NULL,NULL,NULL,NULL,'ValueError: the anchor table does not fit the number of detection heads',NULL,'{"at": "2027-01-01T06:52:28.599532+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "ValueError: the anchor table does not fit the number of detection heads", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "no signature fits, and nothing resembles a known failure", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": true, "labels": [], "reason": "a maintainer''s reply in #41 is remembered for it", "quotation": "ValueError: the anchor table does not fit the number of detection heads"}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits, and nothing resembles a known failure", "quotation": null}, {"responder": "same_error", "comments": false, "labels": [], "reason": "the answer points to an earlier issue already", "quotation": "ValueError: the anchor table does not fit the number of detection heads"}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "no rule for a label holds", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no learned label is sure", "quotation": null}]}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "verdicts" VALUES(2,43,NULL,NULL,NULL,NULL,NULL,NULL,'error','{"at": "2027-01-01T06:52:28.647709+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": null, "version": null, "platform": [], "missing": ["error", "version", "reproduction"], "verdict": "no signature fits, and nothing resembles a known failure", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits, and nothing resembles a known failure", "quotation": null}, {"responder": "same_error", "comments": false, "labels": [], "reason": "earlier issues were not looked up", "quotation": null}, {"responder": "missing_information", "comments": true, "labels": ["needs info"], "reason": "the report lacks: error", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "no rule for a label holds", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no learned label is sure", "quotation": null}]}',0,NULL,NULL,NULL,NULL);
INSERT INTO "verdicts" VALUES(2,44,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"at": "2027-01-01T06:52:28.694351+00:00", "source": "the opening post", "attachments": [], "kind": "other", "error": null, "version": null, "platform": [], "missing": [], "verdict": "no signature fits, and nothing resembles a known failure", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": false, "labels": [], "reason": "no signature fits, and nothing resembles a known failure", "quotation": null}, {"responder": "same_error", "comments": false, "labels": [], "reason": "earlier issues were not looked up", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "no rule for a label holds", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": ["area/ui"], "reason": "it is like the issues that people labelled `area/ui`", "quotation": null}]}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "verdicts" VALUES(2,37,'shm-exhaustion',NULL,NULL,NULL,NULL,'RuntimeError: unable to write to file </torch_812_3096118220>',NULL,'{"at": "2027-01-01T06:52:31.915940+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "RuntimeError: unable to write to file </torch_812_3096118220>", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "`shm-exhaustion`: a pattern matched the root cause", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": true, "labels": ["error: shm-exhaustion"], "reason": "the failure is known and has advice that fits", "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "no rule for a label holds", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no learned label is sure", "quotation": null}]}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "verdicts" VALUES(2,38,'shm-exhaustion',NULL,NULL,NULL,NULL,'RuntimeError: unable to write to file </torch_812_3096118220>',NULL,'{"at": "2027-01-01T06:52:31.951648+00:00", "source": "the opening post", "attachments": [], "kind": "crash", "error": "RuntimeError: unable to write to file </torch_812_3096118220>", "version": null, "platform": ["linux"], "missing": ["version", "reproduction"], "verdict": "`shm-exhaustion`: a pattern matched the root cause", "runners_up": {}, "offers": [{"responder": "remembered_reply", "comments": false, "labels": [], "reason": "no remembered reply fits", "quotation": null}, {"responder": "known_failure", "comments": true, "labels": ["error: shm-exhaustion"], "reason": "the failure is known and has advice that fits", "quotation": "RuntimeError: unable to write to file </torch_812_3096118220>"}, {"responder": "same_error", "comments": false, "labels": [], "reason": "no answered issue shows the same error", "quotation": null}, {"responder": "missing_information", "comments": false, "labels": [], "reason": "nothing is missing", "quotation": null}, {"responder": "label_rules", "comments": false, "labels": [], "reason": "no rule for a label holds", "quotation": null}, {"responder": "learned_labels", "comments": false, "labels": [], "reason": "no learned label is sure", "quotation": null}]}',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	seen_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE workflow_events (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events_history (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, function_id, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid)
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_input (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    inputs TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_input" VALUES('dcfd52ab-aeba-4eb1-a9b0-a32b81aef5af','{"namedArgs":{},"positionalArgs":["{\"kind\": \"sweep\", \"installation_id\": null, \"repo\": \"\", \"repo_id\": null, \"pushed_at\": null, \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786339000);
INSERT INTO "workflow_input" VALUES('f38d7617-0bc3-4991-8533-f33c3f8e4395','{"namedArgs":{},"positionalArgs":["{\"kind\": \"installation\", \"installation_id\": 100, \"repo\": \"\", \"repo_id\": null, \"pushed_at\": null, \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786341000);
INSERT INTO "workflow_input" VALUES('34a56e4a-5bed-47dd-9bc1-64b446a2d9ec','{"namedArgs":{},"positionalArgs":["{\"kind\": \"survey\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786341000);
INSERT INTO "workflow_input" VALUES('85c1964f-4aba-443c-9066-2b9eea8b06dc','{"namedArgs":{},"positionalArgs":["{\"kind\": \"survey\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786341000);
INSERT INTO "workflow_input" VALUES('10b8d1ed-7b44-483e-bad7-e0a6c38bdbde','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 3, \"delivery_id\": \"59d59afd-5113-4d67-ba17-f95159ba1798\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1004, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786341000);
INSERT INTO "workflow_input" VALUES('3a90fb0a-81d6-4042-a49a-2e2d5aa97975','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 4, \"delivery_id\": \"75b0ef3c-777a-47b4-bea2-caa467f9e0e9\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1007, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786341000);
INSERT INTO "workflow_input" VALUES('3932171b-9bbe-412f-97d6-53c29d9f362e','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 5, \"delivery_id\": \"e69a7adf-8637-407e-b75f-95bd4e0ac487\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1009, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786341000);
INSERT INTO "workflow_input" VALUES('b71a8a74-440c-4b18-9283-8603ee666284','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 6, \"delivery_id\": \"06c59db0-cfea-4233-b73f-291c5faeb1d1\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1011, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786341000);
INSERT INTO "workflow_input" VALUES('6df70643-4742-4adf-afd6-dd090e9f0fd4','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 6, \"delivery_id\": \"fe9e90a3-550f-4b5a-a26b-15ec201424d9\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1011, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786341000);
INSERT INTO "workflow_input" VALUES('6d28105e-9f71-4830-affa-fe65f5c9a781','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 7, \"delivery_id\": \"6f013b61-ef7d-4db5-bb5d-de2d3fc3b39b\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1017, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786341000);
INSERT INTO "workflow_input" VALUES('4c1b5713-9d3d-4c2f-923c-fec549157c27','{"namedArgs":{},"positionalArgs":["{\"kind\": \"sweep\", \"installation_id\": null, \"repo\": \"\", \"repo_id\": null, \"pushed_at\": null, \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786346000);
INSERT INTO "workflow_input" VALUES('96ef0f1a-e62e-4267-99da-410ba3d2ac66','{"namedArgs":{},"positionalArgs":["{\"kind\": \"installation\", \"installation_id\": 100, \"repo\": \"\", \"repo_id\": null, \"pushed_at\": null, \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786346000);
INSERT INTO "workflow_input" VALUES('458fadde-15a1-4991-a9e5-39ea7e4d742b','{"namedArgs":{},"positionalArgs":["{\"kind\": \"survey\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786346000);
INSERT INTO "workflow_input" VALUES('55fbc4dd-fcdb-4f08-9157-ba4accef5c7d','{"namedArgs":{},"positionalArgs":["{\"kind\": \"survey\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5001, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786346000);
INSERT INTO "workflow_input" VALUES('learn-2-c8a4017e1ec1','{"namedArgs":{},"positionalArgs":["{\"kind\": \"learn\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5001, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786347000);
INSERT INTO "workflow_input" VALUES('missed-5000-2-b7b879bb80bd','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 2, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1002, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786347000);
INSERT INTO "workflow_input" VALUES('missed-5000-3-d875fb1bf77f','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 3, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1004, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786347000);
INSERT INTO "workflow_input" VALUES('missed-5000-4-c4aa5f4fb9db','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 4, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1007, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786347000);
INSERT INTO "workflow_input" VALUES('missed-5000-5-4f09cd8c0b2d','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 5, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1009, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786347000);
INSERT INTO "workflow_input" VALUES('missed-5000-6-30425b3f1dab','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 6, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1011, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786347000);
INSERT INTO "workflow_input" VALUES('missed-5000-7-e7dd646cc9e8','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 7, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1017, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786347000);
INSERT INTO "workflow_input" VALUES('421357a5-277f-4a02-90b7-476bb70bafbd','{"namedArgs":{},"positionalArgs":["{\"kind\": \"survey\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 0, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": null, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786347000);
INSERT INTO "workflow_input" VALUES('6cf96b12-b22f-4c21-b755-cb037c241a3a','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5001, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 40, \"delivery_id\": \"01e10bfb-6f0f-4973-9e95-cc9d2c05f110\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1098, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786347000);
INSERT INTO "workflow_input" VALUES('09fd89d0-7731-49c3-9d06-1f0082d8c612','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5001, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 41, \"delivery_id\": \"939a0b23-9ef5-452d-ad08-7908cab5de43\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1100, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786348000);
INSERT INTO "workflow_input" VALUES('4925f3cc-b591-452b-b4d3-29f0ca9e2659','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5001, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 41, \"delivery_id\": \"1a5760f1-4377-4d05-a897-65c3f586c393\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1100, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786348000);
INSERT INTO "workflow_input" VALUES('ec4b45d0-3f64-4bde-86ca-7907dd938d8b','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5001, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 42, \"delivery_id\": \"53d0e438-a38b-4f4b-a8d2-132f32e0fbf4\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1102, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786348000);
INSERT INTO "workflow_input" VALUES('cd0f046f-b246-4c23-9b6e-e1bc8ff8e7b9','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5001, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 43, \"delivery_id\": \"9eba862f-86d3-41d0-be9a-11df894f8f4c\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1104, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786348000);
INSERT INTO "workflow_input" VALUES('1b25197d-3e0a-4853-8ae0-4b3d25b9fbac','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/sorter\", \"repo_id\": 5001, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 44, \"delivery_id\": \"102aa7c5-4388-4d5a-bcf3-f7284c4f54e6\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1107, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786348000);
INSERT INTO "workflow_input" VALUES('793d336c-938b-4168-b3ea-27c165a1ff4e','{"namedArgs":{},"positionalArgs":["{\"kind\": \"issue\", \"installation_id\": 100, \"repo\": \"owner/demo\", \"repo_id\": 5000, \"pushed_at\": \"2023-11-14T22:13:21Z\", \"number\": 8, \"delivery_id\": \"\", \"received_at\": null, \"payload\": null, \"once_as\": null, \"attempt\": 1, \"version\": 1, \"issue_id\": 1113, \"restarts\": 0, \"waiting_since\": null, \"waiting_for\": null, \"replier\": null}"]}',1798786352000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('dcfd52ab-aeba-4eb1-a9b0-a32b81aef5af','null',NULL,1798786341000);
INSERT INTO "workflow_output" VALUES('f38d7617-0bc3-4991-8533-f33c3f8e4395','null',NULL,1798786341000);
INSERT INTO "workflow_output" VALUES('34a56e4a-5bed-47dd-9bc1-64b446a2d9ec','null',NULL,1798786341000);
INSERT INTO "workflow_output" VALUES('10b8d1ed-7b44-483e-bad7-e0a6c38bdbde','null',NULL,1798786341000);
INSERT INTO "workflow_output" VALUES('3a90fb0a-81d6-4042-a49a-2e2d5aa97975','null',NULL,1798786341000);
INSERT INTO "workflow_output" VALUES('3932171b-9bbe-412f-97d6-53c29d9f362e','null',NULL,1798786341000);
INSERT INTO "workflow_output" VALUES('b71a8a74-440c-4b18-9283-8603ee666284','null',NULL,1798786341000);
INSERT INTO "workflow_output" VALUES('6df70643-4742-4adf-afd6-dd090e9f0fd4','null',NULL,1798786341000);
INSERT INTO "workflow_output" VALUES('6d28105e-9f71-4830-affa-fe65f5c9a781','null',NULL,1798786341000);
INSERT INTO "workflow_output" VALUES('4c1b5713-9d3d-4c2f-923c-fec549157c27','null',NULL,1798786346000);
INSERT INTO "workflow_output" VALUES('85c1964f-4aba-443c-9066-2b9eea8b06dc','null',NULL,1798786346000);
INSERT INTO "workflow_output" VALUES('96ef0f1a-e62e-4267-99da-410ba3d2ac66','null',NULL,1798786346000);
INSERT INTO "workflow_output" VALUES('55fbc4dd-fcdb-4f08-9157-ba4accef5c7d','null',NULL,1798786347000);
INSERT INTO "workflow_output" VALUES('458fadde-15a1-4991-a9e5-39ea7e4d742b','null',NULL,1798786347000);
INSERT INTO "workflow_output" VALUES('missed-5000-5-4f09cd8c0b2d','null',NULL,1798786347000);
INSERT INTO "workflow_output" VALUES('missed-5000-6-30425b3f1dab','null',NULL,1798786347000);
INSERT INTO "workflow_output" VALUES('missed-5000-3-d875fb1bf77f','null',NULL,1798786347000);
INSERT INTO "workflow_output" VALUES('missed-5000-4-c4aa5f4fb9db','null',NULL,1798786347000);
INSERT INTO "workflow_output" VALUES('missed-5000-7-e7dd646cc9e8','null',NULL,1798786347000);
INSERT INTO "workflow_output" VALUES('missed-5000-2-b7b879bb80bd','null',NULL,1798786347000);
INSERT INTO "workflow_output" VALUES('6cf96b12-b22f-4c21-b755-cb037c241a3a','null',NULL,1798786347000);
INSERT INTO "workflow_output" VALUES('421357a5-277f-4a02-90b7-476bb70bafbd','null',NULL,1798786347000);
INSERT INTO "workflow_output" VALUES('learn-2-c8a4017e1ec1','null',NULL,1798786348000);
INSERT INTO "workflow_output" VALUES('09fd89d0-7731-49c3-9d06-1f0082d8c612','null',NULL,1798786348000);
INSERT INTO "workflow_output" VALUES('4925f3cc-b591-452b-b4d3-29f0ca9e2659','null',NULL,1798786348000);
INSERT INTO "workflow_output" VALUES('ec4b45d0-3f64-4bde-86ca-7907dd938d8b','null',NULL,1798786348000);
INSERT INTO "workflow_output" VALUES('cd0f046f-b246-4c23-9b6e-e1bc8ff8e7b9','null',NULL,1798786348000);
INSERT INTO "workflow_output" VALUES('1b25197d-3e0a-4853-8ae0-4b3d25b9fbac','null',NULL,1798786348000);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
CREATE TABLE workflow_status (
    workflow_uuid TEXT PRIMARY KEY,
    status TEXT,
    name TEXT,
    authenticated_user TEXT,
    assumed_role TEXT,
    authenticated_roles TEXT,
    request TEXT,
    output TEXT,
    error TEXT,
    executor_id TEXT,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    application_version TEXT,
    application_id TEXT,
    class_name TEXT DEFAULT NULL,
    config_name TEXT DEFAULT NULL,
    recovery_attempts INTEGER DEFAULT 0,
    queue_name TEXT,
    workflow_timeout_ms INTEGER,
    workflow_deadline_epoch_ms INTEGER,
    inputs TEXT,
    started_at_epoch_ms INTEGER,
    deduplication_id TEXT,
    priority INTEGER NOT NULL DEFAULT 0
, queue_partition_key TEXT, forked_from TEXT, "owner_xid" TEXT DEFAULT NULL, "parent_workflow_id" TEXT DEFAULT NULL, "serialization" TEXT DEFAULT NULL, "delay_until_epoch_ms" BIGINT DEFAULT NULL, "was_forked_from" BOOLEAN NOT NULL DEFAULT FALSE, "rate_limited" BOOLEAN NOT NULL DEFAULT FALSE, "completed_at" BIGINT, "attributes" TEXT, "schedule_name" TEXT, "debounce_deadline_epoch_ms" BIGINT DEFAULT NULL, "is_debounced" BOOLEAN NOT NULL DEFAULT FALSE, "application_name" TEXT DEFAULT NULL, "creator_xid" TEXT DEFAULT NULL, "suspend_key" TEXT DEFAULT NULL, "archive_pending" BOOLEAN DEFAULT NULL, "result_waiter_ids" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL);
INSERT INTO "workflow_status" VALUES('dcfd52ab-aeba-4eb1-a9b0-a32b81aef5af','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17015:78bc0b4a',1798786339000,1798786341000,'1',NULL,NULL,NULL,1,'chores',NULL,NULL,NULL,1798786340000,NULL,0,'None/sweep',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786341000,'null',NULL,NULL,0,'tracetriage','8f78e5f0-1803-4da3-a906-9160568bea49',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('f38d7617-0bc3-4991-8533-f33c3f8e4395','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17015:78bc0b4a',1798786341000,1798786341000,'1',NULL,NULL,NULL,1,'chores',NULL,NULL,NULL,1798786341000,NULL,0,'100/installation',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786341000,'null',NULL,NULL,0,'tracetriage','9bd23b17-0b46-4e07-8241-583e1ae90385',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('34a56e4a-5bed-47dd-9bc1-64b446a2d9ec','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17015:78bc0b4a',1798786341000,1798786341000,'1',NULL,NULL,NULL,1,'chores',NULL,NULL,NULL,1798786341000,NULL,0,'5000/survey',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786341000,'null',NULL,NULL,0,'tracetriage','f7d22c0a-9677-427a-83e9-d2c2ea804229',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('85c1964f-4aba-443c-9066-2b9eea8b06dc','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786341000,1798786346000,'1',NULL,NULL,NULL,1,'chores',NULL,NULL,NULL,1798786346000,NULL,0,'5000/survey',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786346000,'null',NULL,NULL,0,'tracetriage','ceb0afda-21c4-4588-a0e5-821a6e2b6466',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('10b8d1ed-7b44-483e-bad7-e0a6c38bdbde','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17015:78bc0b4a',1798786341000,1798786341000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786341000,NULL,0,'5000/3',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786341000,'null',NULL,NULL,0,'tracetriage','249441c0-bd43-490b-89d4-131d667589ab',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('3a90fb0a-81d6-4042-a49a-2e2d5aa97975','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17015:78bc0b4a',1798786341000,1798786341000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786341000,NULL,0,'5000/4',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786341000,'null',NULL,NULL,0,'tracetriage','abea53b3-7b08-439c-ab53-cc1a54323e92',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('3932171b-9bbe-412f-97d6-53c29d9f362e','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17015:78bc0b4a',1798786341000,1798786341000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786341000,NULL,0,'5000/5',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786341000,'null',NULL,NULL,0,'tracetriage','d3c7bafc-be3c-4a30-bbc8-234478ba3796',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b71a8a74-440c-4b18-9283-8603ee666284','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17015:78bc0b4a',1798786341000,1798786341000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786341000,NULL,0,'5000/6',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786341000,'null',NULL,NULL,0,'tracetriage','7e1d12ea-02e4-41a9-9cb7-142a24e15df5',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6df70643-4742-4adf-afd6-dd090e9f0fd4','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17015:78bc0b4a',1798786341000,1798786341000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786341000,NULL,0,'5000/6',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786341000,'null',NULL,NULL,0,'tracetriage','f6badaa5-8cfe-4b09-b9f3-9d28bdbd4183',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6d28105e-9f71-4830-affa-fe65f5c9a781','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17015:78bc0b4a',1798786341000,1798786341000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786341000,NULL,0,'5000/7',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786341000,'null',NULL,NULL,0,'tracetriage','4c76e3d5-17f9-47d4-9632-0ac87242831b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('4c1b5713-9d3d-4c2f-923c-fec549157c27','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786346000,1798786346000,'1',NULL,NULL,NULL,1,'chores',NULL,NULL,NULL,1798786346000,NULL,0,'None/sweep',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786346000,'null',NULL,NULL,0,'tracetriage','092dff11-2977-4f6d-9f0e-0e01ec455ecf',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('96ef0f1a-e62e-4267-99da-410ba3d2ac66','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786346000,1798786346000,'1',NULL,NULL,NULL,1,'chores',NULL,NULL,NULL,1798786346000,NULL,0,'100/installation',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786346000,'null',NULL,NULL,0,'tracetriage','4a607539-f0d2-4369-9853-0315bffd37dd',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('458fadde-15a1-4991-a9e5-39ea7e4d742b','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786346000,1798786347000,'1',NULL,NULL,NULL,1,'chores',NULL,NULL,NULL,1798786347000,NULL,0,'5000/survey',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786347000,'null',NULL,NULL,0,'tracetriage','6d46e532-a034-4ed7-b681-10a32b39a577',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('55fbc4dd-fcdb-4f08-9157-ba4accef5c7d','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786346000,1798786347000,'1',NULL,NULL,NULL,1,'chores',NULL,NULL,NULL,1798786346000,NULL,0,'5001/survey',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786347000,'null',NULL,NULL,0,'tracetriage','d4845c03-8ffb-431a-8cfe-84ff09fb3084',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('learn-2-c8a4017e1ec1','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786347000,1798786348000,'1',NULL,NULL,NULL,1,'chores',NULL,NULL,NULL,1798786347000,NULL,0,'5001/learn',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786348000,'null',NULL,NULL,0,'tracetriage','a618b349-0496-4516-8485-ce7ca7fbfd5c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('missed-5000-2-b7b879bb80bd','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786347000,1798786347000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786347000,NULL,0,'5000/2',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786347000,'null',NULL,NULL,0,'tracetriage','d858f522-7ce7-4176-ae61-966cb3d89d4d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('missed-5000-3-d875fb1bf77f','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786347000,1798786347000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786347000,NULL,0,'5000/3',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786347000,'null',NULL,NULL,0,'tracetriage','08242e7b-5d17-49b3-926b-5efb7b9577c8',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('missed-5000-4-c4aa5f4fb9db','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786347000,1798786347000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786347000,NULL,0,'5000/4',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786347000,'null',NULL,NULL,0,'tracetriage','049d9b97-0efb-4d5d-8def-e28ec1237f1b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('missed-5000-5-4f09cd8c0b2d','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786347000,1798786347000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786347000,NULL,0,'5000/5',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786347000,'null',NULL,NULL,0,'tracetriage','42df9e5d-5a4e-4348-8b67-44266bacf021',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('missed-5000-6-30425b3f1dab','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786347000,1798786347000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786347000,NULL,0,'5000/6',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786347000,'null',NULL,NULL,0,'tracetriage','4b0e7133-d489-450c-824c-8e0b930d5e44',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('missed-5000-7-e7dd646cc9e8','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786347000,1798786347000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786347000,NULL,0,'5000/7',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786347000,'null',NULL,NULL,0,'tracetriage','7f7e5ff8-ab5a-4bb3-b6ea-c6429a77a64d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('421357a5-277f-4a02-90b7-476bb70bafbd','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786347000,1798786347000,'1',NULL,NULL,NULL,1,'chores',NULL,NULL,NULL,1798786347000,NULL,0,'5000/survey',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786347000,'null',NULL,NULL,0,'tracetriage','5360ba7a-384a-44f3-af94-f030a9cb6988',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6cf96b12-b22f-4c21-b755-cb037c241a3a','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786347000,1798786347000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786347000,NULL,0,'5001/40',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786347000,'null',NULL,NULL,0,'tracetriage','9672603d-7009-486a-8c0b-6290cf53c79f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('09fd89d0-7731-49c3-9d06-1f0082d8c612','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786348000,1798786348000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786348000,NULL,0,'5001/41',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786348000,'null',NULL,NULL,0,'tracetriage','01b24f93-6d3b-4a46-8cdc-48826e50ba41',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('4925f3cc-b591-452b-b4d3-29f0ca9e2659','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786348000,1798786348000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786348000,NULL,0,'5001/41',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786348000,'null',NULL,NULL,0,'tracetriage','19da15f3-2788-4c37-af58-358bb909e592',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('ec4b45d0-3f64-4bde-86ca-7907dd938d8b','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786348000,1798786348000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786348000,NULL,0,'5001/42',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786348000,'null',NULL,NULL,0,'tracetriage','5d68191f-b3dd-489b-aab7-985257916106',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('cd0f046f-b246-4c23-9b6e-e1bc8ff8e7b9','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786348000,1798786348000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786348000,NULL,0,'5001/43',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786348000,'null',NULL,NULL,0,'tracetriage','4cfb52f2-5a93-49d5-b4be-339f6ddc73e8',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1b25197d-3e0a-4853-8ae0-4b3d25b9fbac','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'MACHINE:17396:c57b86b2',1798786348000,1798786348000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798786348000,NULL,0,'5001/44',NULL,NULL,NULL,'portable_json',NULL,0,0,1798786348000,'null',NULL,NULL,0,'tracetriage','418512d4-062a-4cff-82f1-f5171d188b2e',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('793d336c-938b-4168-b3ea-27c165a1ff4e','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798786352000,1798786352000,'1',NULL,NULL,NULL,0,'issues',NULL,NULL,NULL,NULL,NULL,0,'5000/8',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'tracetriage','bcf7a576-8766-4c4a-a0a3-1d50789dd04a',NULL,NULL,NULL,NULL,NULL);
CREATE INDEX ix_repositories_installation_id ON repositories (installation_id);
CREATE INDEX claims_by_time ON claims (repository, counts_from);
CREATE INDEX happenings_by_issue ON happenings (repository, number);
CREATE INDEX ix_happenings_at ON happenings (at);
CREATE INDEX ix_journal_run_id ON journal (run_id);
CREATE INDEX journal_by_issue ON journal (repository, number);
CREATE INDEX ix_failed_jobs_key ON failed_jobs ("key");
CREATE INDEX error_keys_by_key ON error_keys (repository, "key", number);
CREATE INDEX workflow_status_created_at_index ON workflow_status (created_at);
CREATE INDEX idx_workflow_topic ON notifications (destination_uuid, topic);
CREATE INDEX "idx_workflow_status_delayed" ON "workflow_status" ("delay_until_epoch_ms") WHERE status = 'DELAYED';
CREATE INDEX "idx_workflow_status_forked_from" ON "workflow_status" ("forked_from") WHERE "forked_from" IS NOT NULL;
CREATE INDEX "idx_workflow_status_parent_workflow_id" ON "workflow_status" ("parent_workflow_id") WHERE "parent_workflow_id" IS NOT NULL;
CREATE UNIQUE INDEX "uq_workflow_status_dedup_id" ON "workflow_status" ("queue_name", "deduplication_id") WHERE "deduplication_id" IS NOT NULL;
CREATE INDEX "idx_workflow_status_pending" ON "workflow_status" ("created_at") WHERE "status" = 'PENDING';
CREATE INDEX "idx_workflow_status_failed" ON "workflow_status" ("status", "created_at") WHERE "status" IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED');
CREATE INDEX "idx_workflow_status_rate_limited" ON "workflow_status" ("queue_name", "started_at_epoch_ms") WHERE "rate_limited" = TRUE;
CREATE INDEX "idx_workflow_status_completed_at" ON "workflow_status" ("completed_at") WHERE "completed_at" IS NOT NULL;
CREATE INDEX "idx_workflow_status_started_at" ON "workflow_status" ("started_at_epoch_ms") WHERE "started_at_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_workflow_status_schedule_name" ON "workflow_status" ("schedule_name") WHERE "schedule_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_owner_version"
    ON application_versions ("application_name", "version_name")
    WHERE "application_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_unclaimed_version"
    ON application_versions ("version_name")
    WHERE "application_name" IS NULL;
CREATE INDEX idx_workflow_input_retention
    ON workflow_input (retention_timestamp);
CREATE INDEX idx_workflow_output_retention
    ON workflow_output (retention_timestamp);
CREATE INDEX idx_operation_outputs_retention
    ON operation_outputs (retention_timestamp);
CREATE INDEX "idx_workflow_status_in_flight_v2" ON "workflow_status" ("queue_name", "status", "priority", "created_at", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING');
CREATE INDEX "idx_workflow_status_partition_dequeue_v3" ON "workflow_status" ("queue_name", "status", "queue_partition_key", "priority", "created_at", "workflow_uuid", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING') AND "queue_partition_key" IS NOT NULL;
CREATE INDEX "idx_operation_outputs_completed_at_function_name_v2" ON "operation_outputs" ("completed_at_epoch_ms", "function_name", "application_name");
CREATE INDEX "idx_application_versions_timestamp" ON "application_versions" ("version_timestamp" DESC);
CREATE INDEX "idx_application_versions_owner_timestamp" ON "application_versions" ("application_name", "version_timestamp" DESC);
CREATE INDEX "idx_workflow_status_suspended" ON "workflow_status" ("delay_until_epoch_ms") WHERE "status" = 'SUSPENDED';
CREATE INDEX "idx_workflow_status_deadline_v2" ON "workflow_status" ("workflow_deadline_epoch_ms") WHERE "status" IN ('ENQUEUED', 'PENDING', 'DELAYED', 'SUSPENDED') AND "workflow_deadline_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_external_objects_store_created_at" ON "external_objects" ("store_id", "created_at");
CREATE INDEX "idx_workflow_status_archive_pending" ON "workflow_status" ("application_name", "completed_at", "workflow_uuid") WHERE "archive_pending" IS TRUE;
CREATE INDEX "idx_workflow_status_object" ON "workflow_status" ("object_name", "created_at", "application_name") WHERE "object_name" IS NOT NULL;
CREATE INDEX "idx_workflow_status_object_id" ON "workflow_status" ("object_id", "created_at", "application_name") WHERE "object_id" IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('repositories',2);
INSERT INTO "sqlite_sequence" VALUES('failed_jobs',2);
INSERT INTO "sqlite_sequence" VALUES('runs',2);
COMMIT;
