package main

import (
	"context"
	"errors"
	"io"
	"log"
	"path/filepath"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/bench/internal/process"
)

// pushes is what one process of tend sync makes of commits that each change one app.
type pushes struct {
	// took has the milliseconds from the push hook to the watch event of the change.
	took []float64
	// strayWrites counts the objects, records and Addons of other apps that got a new version.
	strayWrites int
	rest        *restUsage
}

// observePushes has sync install a project from a git server, and then pushes to that.
func (b *bench) observePushes(ctx context.Context, c *cluster, w work) (p pushes, _ error) {
	log.Printf("syncing %s", w.title)
	dir := filepath.Join(c.dir, "checkout")
	s, err := newSet(w, dir, soleNamespace)
	if err != nil {
		return p, err
	}
	remote, err := newRemote(ctx, dir)
	if err != nil {
		return p, err
	}
	defer remote.Close()
	s.project = remote.url()
	err = b.withLog("sync", func(log io.Writer) error {
		sync, err := process.Start(ctx, log, b.tend, append(tendArgs("sync", c, s), remote.syncFlags()...)...)
		if err != nil {
			return err
		}
		if err = p.measure(ctx, c, s, remote, sync, b.rounds); err == nil {
			p.rest, err = measureRest(ctx, c, sync, b.rest)
		}
		return errors.Join(err, sync.Stop())
	})
	if err != nil {
		return p, err
	}
	return p, c.check(ctx, s)
}

func (p *pushes) measure(ctx context.Context, c *cluster, s *set, remote *remote, sync *process.Process, rounds int) error {
	const pushesInRound = 3
	if err := sync.AwaitIdle(ctx); err != nil {
		return err
	} else if err := c.check(ctx, s); err != nil {
		return err
	}
	before, err := c.versions(ctx, s)
	if err != nil {
		return err
	}
	changing, configMaps := s.configMaps[0].name, c.typed.CoreV1().ConfigMaps(s.namespace)
	stream, err := configMaps.Watch(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + changing})
	if err != nil {
		return err
	}
	defer stream.Stop()
	for range pushesInRound * rounds {
		if err := errors.Join(s.change(), remote.push(ctx)); err != nil {
			return err
		}
		took, err := probe{s, sync, configMaps, stream.ResultChan()}.time(ctx, changing, func() error { return remote.callHook(ctx) }, value{revisionKey, revision(s.changes)})
		if err = errors.Join(err, sync.AwaitIdle(ctx)); err != nil {
			return err
		}
		p.took = append(p.took, took)
	}
	after, err := c.versions(ctx, s)
	for version := range after.Difference(before) {
		if !strings.Contains(version, changing) && !strings.Contains(version, " tend.project.") {
			p.strayWrites++
		}
	}
	return err
}

// versions has the resource, the name and the version of each object of the set's kinds, and of each Addon.
func (c *cluster) versions(ctx context.Context, s *set) (sets.Set[string], error) {
	resources := sets.New(schema.GroupVersionResource{Group: "kubetend.io", Version: "v1", Resource: "addons"})
	for _, o := range s.objects {
		if o.namespace != "" {
			resources.Insert(o.resource)
		}
	}
	versions := sets.New[string]()
	for resource := range resources {
		list, err := c.metadata.Resource(resource).Namespace(s.namespace).List(ctx, metav1.ListOptions{})
		if err != nil {
			return nil, err
		}
		for _, item := range list.Items {
			versions.Insert(resource.Resource + " " + item.Name + " " + item.ResourceVersion)
		}
	}
	return versions, nil
}
