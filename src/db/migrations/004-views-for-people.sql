-- Views for queries by hand. ibtune itself reads none of them.

CREATE VIEW history AS
SELECT id AS run, started_at, kind, status, profile,
       (SELECT count(*) FROM nodes WHERE run = runs.id) AS nodes,
       (SELECT count(*) FROM libraries JOIN trials ON library = libraries.id WHERE run = runs.id) AS trials,
       (SELECT count(*) FROM findings WHERE run = runs.id AND severity = 'error') AS errors,
       (SELECT count(*) FROM findings WHERE run = runs.id AND severity = 'warning') AS warnings,
       command_line
FROM runs;

CREATE VIEW trial_results AS
SELECT libraries.run, libraries.name AS mpi, trials.id AS trial, class, transport, phase, ranks, ppn, settings, outcome,
       detail, pattern, bytes, seconds, bytes / seconds AS bytes_per_second
FROM libraries
JOIN trials ON trials.library = libraries.id
LEFT JOIN cells ON cells.trial = trials.id;

CREATE VIEW settings_in_force AS
SELECT run, latest_advice.name AS mpi, build, class, between_nodes, profile, scope, settings.name, value, basis, reason
FROM latest_advice JOIN settings USING (advice);

CREATE VIEW run_findings AS
SELECT run, started_at, kind, name, severity, subject, message, fix
FROM findings JOIN runs ON runs.id = run;
