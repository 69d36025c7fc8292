package daemon

import (
	"regexp"
	"strconv"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/kubetend/tend/internal/conn"
)

// metrics are all that /metrics shows, as docs/running.md promises them. No label
// grows with the number of objects.
type metrics struct {
	registry *prometheus.Registry

	leader, filesDiffer               prometheus.Gauge
	terms, leaseErrors, eventsDropped prometheus.Counter
	requests                          *prometheus.CounterVec
	requestSeconds                    *prometheus.HistogramVec

	// These have the label loop.
	passes, writes, repairs, errors, watchFailures    *prometheus.CounterVec
	objects, heldDeletes, fileFaults, paused, watchUp *prometheus.GaugeVec
	passSeconds                                       *prometheus.HistogramVec

	// These have no labels, and appear only once a remote has been polled.
	sourceUp, sourceFetched *prometheus.GaugeVec
}

func newMetrics(set string, ready func() bool, linesDropped func() int64) *metrics {
	registry := prometheus.NewRegistry()
	live := collectors.WithGoCollectorRuntimeMetrics(collectors.GoRuntimeMetricsRule{Matcher: regexp.MustCompile("^" + liveHeap + "$")})
	registry.MustRegister(collectors.NewGoCollector(live), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	gauge := func(name, help string, labels ...string) *prometheus.GaugeVec {
		return factory.NewGaugeVec(prometheus.GaugeOpts{Name: name, Help: help}, labels)
	}
	histogram := func(name, help string, labels ...string) *prometheus.HistogramVec {
		seconds := []float64{.001, .005, .025, .1, .25, .5, 1, 2.5, 5, 15, 60}
		return factory.NewHistogramVec(prometheus.HistogramOpts{Name: name, Help: help, Buckets: seconds}, labels)
	}
	factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "tend_ready", Help: "1 while /readyz says ok."}, func() float64 { return oneIf(ready()) })
	factory.NewCounterFunc(prometheus.CounterOpts{Name: "tend_log_lines_dropped_total", Help: "Lines of the log that could not be written."},
		func() float64 { return float64(linesDropped()) })
	gauge("tend_info", "Always 1. Its label is the set or the operator that this process is a replica of.", "set").WithLabelValues(set).Set(1)

	return &metrics{
		registry: registry,

		leader:         gauge("tend_leader", "1 while this process holds the lease.").WithLabelValues(),
		filesDiffer:    gauge("tend_files_differ", "1 while this process stands by with other files than the leader's.").WithLabelValues(),
		terms:          counter("tend_terms_total", "Times that this process took the lease.").WithLabelValues(),
		leaseErrors:    counter("tend_lease_errors_total", "Claims of the lease that failed, and terms that did.").WithLabelValues(),
		eventsDropped:  counter("tend_events_dropped_total", "Events that came too fast, or could not be written.").WithLabelValues(),
		requests:       counter("tend_requests_total", "Requests to the API server, by HTTP status; none if there was no answer.", "verb", "code"),
		requestSeconds: histogram("tend_request_duration_seconds", "Time until the API server began to answer.", "verb"),

		sourceUp:      gauge("tend_source_up", "1 if the last poll of the git or OCI source succeeded."),
		sourceFetched: gauge("tend_source_fetched_timestamp_seconds", "When a poll of the source last succeeded, or else when the process started."),

		passes:        counter("tend_passes_total", "Passes, whatever came of them.", "loop"),
		passSeconds:   histogram("tend_pass_duration_seconds", "Time that a pass took.", "loop"),
		writes:        counter("tend_writes_total", "Objects that were written.", "loop", "action"),
		repairs:       counter("tend_drift_repairs_total", "Writes that undid somebody's change.", "loop"),
		errors:        counter("tend_errors_total", "Faults that passes met: of a file, of an object, or of the pass as a whole.", "loop", "scope"),
		objects:       gauge("tend_objects", "Declared objects, and those that have yet to go, after the last pass.", "loop", "state"),
		heldDeletes:   gauge("tend_held_deletes", "Deletes that the last pass held.", "loop", "reason"),
		fileFaults:    gauge("tend_file_faults", "Faults in the files, as of the last pass.", "loop"),
		paused:        gauge("tend_paused", "Sets that are paused.", "loop"),
		watchUp:       gauge("tend_watch_up", "1 while the watches of a kind are connected.", "loop", "kind"),
		watchFailures: counter("tend_watch_failures_total", "Watches that broke, or could not be opened.", "loop"),
	}
}

func (m *metrics) observe(a conn.Attempt) {
	if a.Code == 0 {
		m.requests.WithLabelValues(a.Verb, "none").Inc()
		return
	}
	m.requests.WithLabelValues(a.Verb, strconv.Itoa(a.Code)).Inc()
	m.requestSeconds.WithLabelValues(a.Verb).Observe(a.Took.Seconds())
}

func oneIf(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
