package main

// What each of three replicas takes, against one that does all the work.

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"github.com/kubetend/tend/bench/internal/process"
	"github.com/kubetend/tend/bench/internal/table"
)

const sharingReplicas = 3

// A replica is a process of tend's operator, with the file of its log.
type replica struct {
	*process.Process
	log string
}

// A load is what a replica has taken. The heap is what its last collection has left, in bytes.
type load struct {
	process.Usage
	heap float64
}

// measureShards creates the parents while the replicas run, as the first to start would otherwise begin with all.
func (b *bench) measureShards(ctx context.Context, parents int) error {
	if err := b.load(ctx, b.seed(0), 0); err != nil {
		return err
	}
	var all []load
	for _, replicas := range []int{1, sharingReplicas} {
		log.Printf("%d parents for %d replicas", parents, replicas)
		err := b.onCopy(ctx, b.seed(0), b.tend, func(t *trial) error {
			return t.withReplicas(ctx, replicas, nil, func(running []replica) error {
				loads, err := t.share(ctx, running, parents)
				all = append(all, loads...)
				return err
			})
		})
		if err != nil {
			return err
		}
	}
	rows := [][]string{{fmt.Sprint(parents, " parents"), "CPU", "heap", "peak RSS"}}
	for i, l := range all {
		name := map[bool]string{true: "one replica alone", false: fmt.Sprintf("replica %d of %d", i, sharingReplicas)}[i == 0]
		cell := func(v, of float64, unit string) string {
			return fmt.Sprintf("%s %s (%.0f%%)", table.Number(v), unit, 100*v/of)
		}
		rows = append(rows, []string{
			name, cell(l.CPU.Seconds(), all[0].CPU.Seconds(), "s"), cell(l.heap/mebibyte, all[0].heap/mebibyte, "MiB"),
			cell(float64(l.PeakRSS)/mebibyte, float64(all[0].PeakRSS)/mebibyte, "MiB"),
		})
	}
	fmt.Printf("\n%s\nThe target for each of the three is at most 45%% of the CPU and the heap.\n", table.Grid(rows))
	return nil
}

// withReplicas adds to those that run until there are so many, each with one shard, for as long as use runs.
func (t *trial) withReplicas(ctx context.Context, replicas int, running []replica, use func([]replica) error) error {
	if len(running) == replicas {
		return use(running)
	}
	logFile := filepath.Join(t.bench.dir, fmt.Sprintf("replica-%d-of-%d.log", len(running), replicas))
	return t.withFlags(ctx, logFile, []string{"--shards", strconv.Itoa(replicas), "--listen", "127.0.0.1:0"}, func(p *process.Process) error {
		return t.withReplicas(ctx, replicas, append(running, replica{p, logFile}), use)
	})
}

func (t *trial) share(ctx context.Context, replicas []replica, parents int) (loads []load, _ error) {
	ctx, cancel := context.WithTimeout(ctx, t.timeout)
	defer cancel()
	for _, r := range replicas {
		for len(replicas) > 1 && !oneShard.MatchString(r.last(serving)) {
			select {
			case <-time.After(100 * time.Millisecond):
			case <-ctx.Done():
				return nil, fmt.Errorf("wait for each replica to have one shard: %w", ctx.Err())
			}
		}
	}
	observed, err := t.cluster.watchStatuses(ctx, parents)
	if err == nil {
		err = inBatches(ctx, parents, t.cluster.createParents)
	}
	if err == nil {
		err = <-observed
	}
	for _, r := range replicas {
		if err == nil {
			var l load
			l, err = r.idleLoad(ctx)
			loads = append(loads, l)
		}
	}
	if err != nil {
		return nil, err
	}
	return loads, t.cluster.checkChildren(ctx, parents)
}

var (
	serving   = regexp.MustCompile(`msg=serving shards=(\S+)`)
	oneShard  = regexp.MustCompile(`^\[\d+\]$`)
	listening = regexp.MustCompile(`msg=listening address=(\S+)`)
	liveHeap  = regexp.MustCompile(`(?m)^go_gc_heap_live_bytes (\S+)`)
)

// last returns the group of the last match in the replica's log, or "".
func (r replica) last(pattern *regexp.Regexp) string {
	text, _ := os.ReadFile(r.log) // An unreadable log has no match.
	if matches := pattern.FindAllSubmatch(text, -1); matches != nil {
		return string(matches[len(matches)-1][1])
	}
	return ""
}

func (r replica) idleLoad(ctx context.Context) (l load, err error) {
	if err := r.AwaitIdle(ctx); err != nil {
		return l, err
	}
	if l.Usage, err = r.Usage(); err != nil {
		return l, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+r.last(listening)+"/metrics", nil)
	if err != nil {
		return l, err
	}
	request.Header.Set("Accept-Encoding", "identity") // Compressing takes a megabyte.
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return l, err
	}
	defer response.Body.Close()
	metrics, err := io.ReadAll(response.Body)
	match := liveHeap.FindSubmatch(metrics)
	if match == nil {
		return l, errors.Join(err, errors.New("the metrics lack the live heap"))
	}
	l.heap, err = strconv.ParseFloat(string(match[1]), 64)
	return l, err
}
