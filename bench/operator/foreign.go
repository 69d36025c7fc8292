package main

// What it costs when most objects of an owned kind are somebody else's.

import (
	"context"
	"fmt"
	"log"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/bench/internal/table"
)

const foreignRounds = 3

// measureForeign restarts each contender beside its children, before and after the foreign objects come.
func (b *bench) measureForeign(ctx context.Context, parents, foreign int) error {
	log.Printf("%d parents beside %d foreign Services", parents, foreign)
	return b.onCopy(ctx, b.seed(parents), b.tend, func(t *trial) error {
		if err := t.converge(ctx, parents, new(result)); err != nil {
			return err
		}
		without, err := t.restartBoth(ctx)
		if err == nil {
			err = inBatches(ctx, foreign, t.cluster.createForeign)
		}
		if err != nil {
			return err
		}
		with, err := t.restartBoth(ctx)
		for round := range with {
			name := fmt.Sprintf("%d parents: peak RSS on a restart ", parents)
			b.table.Add(table.Row{Name: name + "before the foreign Services", Unit: "MiB"}, without[round][0], without[round][1])
			b.table.Add(table.Row{Name: fmt.Sprintf("%swith %d foreign Services", name, foreign), Unit: "MiB"}, with[round][0], with[round][1])
		}
		return err
	})
}

// restartBoth returns the peak RSS of tend and of the peer, in MiB, for each round.
func (t *trial) restartBoth(ctx context.Context) (rounds [][2]float64, _ error) {
	for range foreignRounds {
		var peaks [2]float64
		for i, program := range [...]string{t.tend, t.peer} {
			t.program = program
			ended, err := t.restart(ctx)
			if err != nil {
				return nil, err
			}
			peaks[i] = float64(ended.PeakRSS) / mebibyte
		}
		rounds = append(rounds, peaks)
	}
	return rounds, nil
}

func (c cluster) createForeign(ctx context.Context, from, to int) error {
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "foreign-" + strconv.Itoa(from)}}
	if _, err := c.typed.CoreV1().Namespaces().Create(ctx, namespace, metav1.CreateOptions{}); err != nil {
		return err
	}
	for i := from; i < to; i++ {
		labels := map[string]string{"app": "app-" + strconv.Itoa(i)}
		service := &corev1.Service{
			ObjectMeta: metav1.ObjectMeta{Name: labels["app"], Labels: labels},
			Spec:       corev1.ServiceSpec{ClusterIP: corev1.ClusterIPNone, Selector: labels, Ports: []corev1.ServicePort{{Port: 80}}},
		}
		if _, err := c.typed.CoreV1().Services(namespace.Name).Create(ctx, service, metav1.CreateOptions{}); err != nil {
			return err
		}
	}
	return nil
}
