// Store format 1. Every label has the Gt prefix, because the database may hold other graphs too.
CREATE CONSTRAINT gt_format_key IF NOT EXISTS FOR (n:GtFormat) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gt_namespace_key IF NOT EXISTS FOR (n:GtNamespace) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gt_names_key IF NOT EXISTS FOR (n:GtNames) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gt_source_key IF NOT EXISTS FOR (n:GtSource) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gt_hub_key IF NOT EXISTS FOR (n:GtHub) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gt_fan_key IF NOT EXISTS FOR (n:GtFan) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gt_entity_key IF NOT EXISTS FOR (n:GtEntity) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gt_dialogue_key IF NOT EXISTS FOR (n:GtDialogue) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gt_utterance_key IF NOT EXISTS FOR (n:GtUtterance) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gt_turn_id_key IF NOT EXISTS FOR (n:GtTurnId) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gt_mention_key IF NOT EXISTS FOR (n:GtMention) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gt_act_key IF NOT EXISTS FOR (n:GtAct) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gt_state_key IF NOT EXISTS FOR (n:GtState) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gt_change_key IF NOT EXISTS FOR (n:GtChange) REQUIRE n.key IS UNIQUE;
CREATE INDEX gt_entity_type IF NOT EXISTS FOR (n:GtEntity) ON (n.namespace, n.type);
CREATE INDEX gt_entity_finishes IF NOT EXISTS FOR (n:GtEntity) ON (n.namespace, n.finishes);
CREATE INDEX gt_entity_datatype IF NOT EXISTS FOR (n:GtEntity) ON (n.namespace, n.datatype);
