package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/kubetend/tend/bench/internal/process"
)

// pastRescan is a pause in which sync reads all its files again.
const pastRescan = 16 * time.Second

// reactions are times in milliseconds, each from before an act until a watch shows its effect.
type reactions struct {
	bare, repair, save, lateSave, add, remove []float64
	// These are means, as /proc counts only in steps of 10 ms.
	repairCPU, saveCPU, addCPU, removeCPU float64
}

// A probe acts on the ConfigMaps of a set that is being synced, and watches them.
type probe struct {
	set        *set
	sync       *process.Process
	configMaps corev1client.ConfigMapInterface
	events     <-chan watch.Event
}

func measureReactions(ctx context.Context, c *cluster, s *set, sync *process.Process, rounds int) (r reactions, err error) {
	// Sync takes more than eight repairs of one object for a fight, and backs off.
	const editsInRound, editsOfObject, savesInRound = 10, 6, 3

	configMaps := c.typed.CoreV1().ConfigMaps(s.namespace)
	list, err := configMaps.List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return r, err
	}
	stream, err := configMaps.Watch(ctx, metav1.ListOptions{ResourceVersion: list.ResourceVersion})
	if err != nil {
		return r, err
	}
	defer stream.Stop()
	p := probe{s, sync, configMaps, stream.ResultChan()}

	// A first save shows that sync leads, and then it has its Addons to write.
	if _, err := p.save(ctx); err != nil {
		return r, err
	}
	if err := sync.AwaitIdle(ctx); err != nil {
		return r, err
	}
	r.repairCPU, err = p.repeat(min(editsInRound*rounds, editsOfObject*len(s.configMaps)), func(i int) error {
		bare, bareErr := p.applyBare(ctx, i+1)
		repair, repairErr := p.edit(ctx, s.configMaps[i%len(s.configMaps)].name)
		r.bare, r.repair = append(r.bare, bare), append(r.repair, repair)
		return errors.Join(bareErr, repairErr)
	})
	if err != nil {
		return r, err
	}
	r.saveCPU, err = p.repeat(savesInRound*rounds, func(int) error {
		save, err := p.save(ctx)
		r.save = append(r.save, save)
		return err
	})
	if err != nil {
		return r, err
	}
	r.addCPU, err = p.repeat(savesInRound*rounds, func(i int) error {
		add, err := p.add(ctx, fmt.Sprintf("added-%d", i))
		r.add = append(r.add, add)
		return err
	})
	if err != nil {
		return r, err
	}
	r.removeCPU, err = p.repeat(rounds, func(i int) error {
		remove, err := p.remove(ctx, fmt.Sprintf("added-%d", i))
		r.remove = append(r.remove, remove)
		return err
	})
	if err != nil {
		return r, err
	}
	_, err = p.repeat(rounds, func(int) error {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pastRescan):
		}
		save, err := p.save(ctx)
		r.lateSave = append(r.lateSave, save)
		return err
	})
	return r, err
}

// repeat returns the CPU that sync used for each act, in milliseconds.
func (p probe) repeat(n int, act func(i int) error) (float64, error) {
	before, err := p.sync.Usage()
	for i := 0; i < n && err == nil; i++ {
		err = act(i)
	}
	if err != nil {
		return 0, err
	}
	after, err := p.sync.Usage()
	return milliseconds(after.CPU-before.CPU) / float64(n), err
}

// applyBare writes a ConfigMap like the set's, which is not a member.
func (p probe) applyBare(ctx context.Context, changes int) (float64, error) {
	const name = "bare"
	body := fmt.Appendf(nil, appForms[configMapForm]+"  %[3]s: %[4]q\n", name, p.set.namespace, revisionKey, revision(changes))
	return p.time(ctx, name, func() error {
		_, err := p.configMaps.Patch(ctx, name, types.ApplyPatchType, body, metav1.PatchOptions{FieldManager: name, Force: new(true)})
		return err
	}, value{revisionKey, revision(changes)})
}

// edit changes a declared value. Its time includes the edit's own request.
func (p probe) edit(ctx context.Context, name string) (float64, error) {
	edited, declared := value{"LOG_LEVEL", "debug"}, value{"LOG_LEVEL", "info"}
	body := fmt.Appendf(nil, `{"data": {%q: %q}}`, edited.key, edited.text)
	return p.time(ctx, name, func() error {
		_, err := p.configMaps.Patch(ctx, name, types.MergePatchType, body, metav1.PatchOptions{FieldManager: "kubectl-edit"})
		return err
	}, edited, declared)
}

func (p probe) save(ctx context.Context) (float64, error) {
	return p.time(ctx, p.set.configMaps[0].name, p.set.change, value{revisionKey, revision(p.set.changes + 1)})
}

// add writes a new file with a new object.
func (p probe) add(ctx context.Context, name string) (float64, error) {
	content := fmt.Appendf(nil, appForms[configMapForm], name, p.set.namespace)
	return p.time(ctx, name, func() error {
		return os.WriteFile(filepath.Join(p.set.dir, name+".yaml"), content, 0o644)
	}, value{"LOG_LEVEL", "info"})
}

// remove removes a file that add has written. Its time includes the prune delay.
func (p probe) remove(ctx context.Context, name string) (float64, error) {
	return p.time(ctx, name, func() error { return os.Remove(filepath.Join(p.set.dir, name+".yaml")) }, value{})
}

// A value is an entry of a ConfigMap's data. The zero value stands for the ConfigMap's deletion.
type value struct{ key, text string }

// time acts, and waits for the ConfigMap to have each value in turn. Then it lets
// sync finish, so that what is left of its pass does not slow the next act.
func (p probe) time(ctx context.Context, name string, act func() error, values ...value) (float64, error) {
	const patience, lull = 2 * time.Minute, 100 * time.Millisecond
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	began := time.Now()
	if err := act(); err != nil {
		return 0, err
	}
	for _, v := range values {
		if err := p.await(ctx, name, v); err != nil {
			return 0, fmt.Errorf("wait for ConfigMap %s to have %s=%s: %w", name, v.key, v.text, err)
		}
	}
	took := time.Since(began)
	return milliseconds(took), p.sync.AwaitLull(ctx, lull)
}

func (p probe) await(ctx context.Context, name string, v value) error {
	for {
		select {
		case event := <-p.events:
			live, ok := event.Object.(*corev1.ConfigMap)
			if !ok {
				return errors.New("the watch has ended")
			}
			if live.Name == name && live.Data[v.key] == v.text && (v == value{}) == (event.Type == watch.Deleted) {
				return nil
			}
		case <-p.sync.Exited():
			return errors.New("sync has ended by itself")
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
