package main

import (
	"context"
	"fmt"
	"log"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/kubetend/tend/bench/internal/sandbox"
)

// measureCrowd runs tend on a few objects in two sandboxes by turns, and the floor to
// show the server's share. The runs are short, so there are three for each round.
func (b *bench) measureCrowd(ctx context.Context) ([]goal, error) {
	const objects, turnsInRound = 10, 3
	alone, among := apps(objects, false), apps(objects, false)
	alone.title += " in an empty cluster"
	among.title += " among " + thousands(b.crowd)

	contenders := slices.DeleteFunc(slices.Clone(b.contenders), func(who contender) bool { return who != tend && who != floor })

	err := b.withNewCluster(ctx, sandbox.Bare, func(crowded *cluster) error {
		log.Printf("loading %d objects", b.crowd)
		if err := crowded.load(ctx, b.crowd); err != nil {
			return err
		}
		return b.withNewCluster(ctx, sandbox.Bare, func(empty *cluster) error {
			clusters, works := [...]*cluster{empty, crowded}, [...]work{alone, among}
			for _, c := range clusters {
				if err := b.warmUp(ctx, c, tend); err != nil {
					return err
				}
			}
			for round := range turnsInRound * b.rounds {
				for turn := range clusters {
					i := (round + turn) % len(clusters)
					for _, who := range contenders {
						namespace := fmt.Sprintf("shop-%02d-%d", round, slices.Index(contenders, who))
						if err := b.play(ctx, clusters[i], works[i], namespace, who, everySituation(who)); err != nil {
							return err
						}
					}
				}
			}
			return nil
		})
	})
	if err != nil {
		return nil, err
	}

	var columns []column
	for _, who := range contenders {
		for _, w := range []work{alone, among} {
			columns = append(columns, column{fmt.Sprintf("%s, %s", who.title(), w.title), w.title, who})
		}
	}
	fmt.Printf("### tend apply in a full cluster\n\n%s\n", b.results.markdown(columns))
	var goals []goal
	for _, in := range situations() {
		slowdown := b.results.median(key{among.title, in, tend}, seconds) / b.results.median(key{alone.title, in, tend}, seconds)
		goals = append(goals, goal{fmt.Sprintf("%s, %s: time against an empty cluster", among.title, in), slowdown, atMost, 1.5, times})
	}
	return goals, nil
}

// load fills other namespaces with apps like the set's. It creates them in protobuf,
// which costs the server less than to apply them.
func (c *cluster) load(ctx context.Context, objects int) error {
	const perNamespace = 1000
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(inFlight)
	for first := 0; first < objects; first += perNamespace {
		group.Go(func() error {
			all := generate(fmt.Sprintf("tenant-%d", first), min(perNamespace, objects-first), true)[soleFile]
			for document := range strings.SplitSeq(all, separator) {
				if err := c.create(ctx, document); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

func (c *cluster) create(ctx context.Context, document string) error {
	decoded, _, err := scheme.Codecs.UniversalDeserializer().Decode([]byte(document), nil, nil)
	if err != nil {
		return err
	}
	core, options := c.typed.CoreV1(), metav1.CreateOptions{}
	switch o := decoded.(type) {
	case *corev1.Namespace:
		_, err = core.Namespaces().Create(ctx, o, options)
	case *corev1.ServiceAccount:
		_, err = core.ServiceAccounts(o.Namespace).Create(ctx, o, options)
	case *corev1.ConfigMap:
		_, err = core.ConfigMaps(o.Namespace).Create(ctx, o, options)
	case *corev1.Service:
		_, err = core.Services(o.Namespace).Create(ctx, o, options)
	case *appsv1.Deployment:
		_, err = c.typed.AppsV1().Deployments(o.Namespace).Create(ctx, o, options)
	default:
		err = fmt.Errorf("cannot create a %T", decoded)
	}
	return err
}
