-- The version of ibtune that began a run.
ALTER TABLE runs ADD COLUMN ibtune_version TEXT;
