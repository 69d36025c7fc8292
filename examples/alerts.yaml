# Prometheus alert rules for tend sync and for operators, run with --listen.
# They tell sets and operators apart by the label "set" of tend_info, so any number
# of them may share a job.
# For the Prometheus Operator, put the groups in the spec of a PrometheusRule.
groups:
  - name: tend
    rules:
      - alert: TendIsAbsent
        expr: absent(tend_leader)
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: No tend is being scraped.

      # It ends by itself after a day, as the set may have been removed on purpose.
      - alert: TendSetIsAbsent
        expr: max by (job, set) (max_over_time(tend_info[1d])) unless max by (job, set) (tend_info)
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: No replica of {{ $labels.set }} is being scraped any more.

      - alert: TendHasNoLeader
        expr: max by (job, set) (tend_leader * ignoring (set) group_right tend_info) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No replica of {{ $labels.set }} holds the lease, so nothing is applied or repaired.

      - alert: TendIsNotReady
        expr: tend_ready * ignoring (set) group_right tend_info == 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} of {{ $labels.set }} cannot work. Its log says why."

      - alert: TendLeaderKeepsChanging
        expr: sum by (job, set) (increase(tend_terms_total[30m]) * ignoring (set) group_right max_over_time(tend_info[30m])) > 5
        labels: {severity: warning}
        annotations:
          summary: The lease of {{ $labels.set }} keeps being lost. Look for a slow API server or a throttled CPU.

      - alert: TendFilesDiffer
        expr: tend_files_differ * ignoring (set) group_right tend_info == 1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has other files than the leader of {{ $labels.set }}, and would apply them if it took over."

      - alert: TendFileIsBroken
        expr: tend_file_faults > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: A file of {{ $labels.loop }} cannot be read, so nothing is deleted. See tend status.

      - alert: TendObjectsFail
        expr: tend_objects{state="failed"} > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} objects of {{ $labels.loop }} cannot be applied or deleted."

      - alert: TendPassesFail
        expr: rate(tend_errors_total{scope="pass"}[5m]) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Passes of {{ $labels.loop }} do not come to their end. The log says why.

      - alert: TendDeletesAreHeld
        expr: tend_held_deletes{reason=~"data|empty|roots|cut|bulk|needed|label|finalizing|left"} > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} deletes of {{ $labels.loop }} wait for a person ({{ $labels.reason }})."

      - alert: TendKeepsRepairing
        expr: rate(tend_drift_repairs_total[10m]) > 0
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: Something keeps changing the objects of {{ $labels.loop }}. The log names it.

      - alert: TendIsLeftPaused
        expr: tend_paused > 0
        for: 12h
        labels: {severity: info}
        annotations:
          summary: "{{ $labels.loop }} is still paused."

      - alert: TendWatchIsDown
        expr: tend_watch_up == 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.loop }} cannot watch {{ $labels.kind }}, so drift goes unseen."

      - alert: TendRequestsAreSlow
        expr: >-
          histogram_quantile(0.9, sum by (job, set, le) (
            rate(tend_request_duration_seconds_bucket[10m]) * ignoring (set, verb, le) group_left (set) tend_info
          )) > 2.5
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The API server takes {{ $value | humanizeDuration }} to answer {{ $labels.set }}.

      - alert: TendDropsLogLines
        expr: increase(tend_log_lines_dropped_total[1h]) * ignoring (set) group_right tend_info > 0
        labels: {severity: warning}
        annotations:
          summary: Nobody reads the log of {{ $labels.instance }} of {{ $labels.set }}, so its changes go unrecorded.

      - alert: TendSourceIsStale
        expr: >-
          (time() - tend_source_fetched_timestamp_seconds > 900 and tend_source_up == 0)
          * ignoring (set) group_right tend_info
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.set }} has not fetched its source for {{ $value | humanizeDuration }}, and keeps the last good revision."
