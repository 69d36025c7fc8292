package webhook

// The configurations of admission.

import (
	"context"
	"fmt"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/operator/internal/admit"
)

// The two kinds of configuration have the same fields, but for one that is left alone.
type (
	configuration = admissionv1.ValidatingWebhookConfiguration
	hook          = admissionv1.ValidatingWebhook
)

const timeoutSeconds = 10

// newHook spells out the server's defaults, so that it can be compared with what is stored.
func newHook(name string, client admissionv1.WebhookClientConfig, rule admissionv1.Rule) hook {
	rule.Scope = new(admissionv1.AllScopes)
	return hook{
		Name: name, ClientConfig: client,
		Rules:          []admissionv1.RuleWithOperations{{Operations: []admissionv1.OperationType{admissionv1.Create, admissionv1.Update}, Rule: rule}},
		FailurePolicy:  new(admissionv1.Fail),
		MatchPolicy:    new(admissionv1.Equivalent),
		ObjectSelector: &metav1.LabelSelector{},
		SideEffects:    new(admissionv1.SideEffectClassNone),
		TimeoutSeconds: new(int32(timeoutSeconds)), AdmissionReviewVersions: []string{"v1"},
	}
}

func pathOf(verb string, k *admit.Kind) string {
	return "/" + verb + "/" + k.Hub.Group + "/" + strings.ToLower(k.Hub.Kind)
}

func (s *Server) hooks(p phase, bundle []byte) (hooks []hook) {
	for _, k := range p.kinds {
		plural := s.plurals[k]
		// Each request comes in its own version. Converted by the server, it would hide a
		// change to a stand-in.
		h := newHook(plural+"."+k.Hub.Group, s.address.client(pathOf(p.verb, k), bundle),
			admissionv1.Rule{APIGroups: []string{k.Hub.Group}, APIVersions: k.Names(), Resources: []string{plural}})
		h.MatchConditions = []admissionv1.MatchCondition{{Name: "changes-content", Expression: changesContent()}}
		if s.spec.Confined {
			h.NamespaceSelector = &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: s.spec.Namespace}}
		}
		hooks = append(hooks, h)
	}
	return hooks
}

// changesContent is CEL that is false for a write of only the status, the finalizers, the
// owners, managedFields, and tend's labels and annotations. The API server evaluates it, so
// such a write needs no replica. It goes by what is written, as anybody can pass for
// tend's field manager, and a developer's operator is the same user as their kubectl.
func changesContent() string {
	const tends = `k.matches('^([^/]*[.])?kubetend[.]io/') && !k.startsWith('` + wire.StandInPrefix + `')`
	same := func(of func(string) string, exempt string) string {
		return fmt.Sprintf("%[1]s.all(k, %[3]s || k in %[2]s && %[1]s[k] == %[2]s[k]) && %[2]s.all(k, %[3]s || k in %[1]s)", of("object"), of("oldObject"), exempt)
	}
	metadata := func(name string) func(string) string {
		return func(object string) string { return object + ".metadata.?" + name + ".orValue({})" }
	}
	return "oldObject == null || !(" + strings.Join([]string{
		same(func(object string) string { return object }, "k in ['metadata', 'status']"),
		same(metadata("labels"), tends),
		same(metadata("annotations"), tends),
	}, " && ") + ")"
}

// asWanted reports whether a configuration has just the wanted webhooks.
func asWanted(live *configuration, wanted []hook) bool {
	hooks := withoutProbe(live)
	return len(hooks) == len(wanted) && !slices.ContainsFunc(wanted, func(want hook) bool {
		return !slices.ContainsFunc(hooks, func(h hook) bool {
			// Some providers add expressions that spare their own namespaces, and put them back if they go.
			if equality.Semantic.DeepEqual(namespaceLabels(h), namespaceLabels(want)) {
				h.NamespaceSelector = want.NamespaceSelector
			}
			return equality.Semantic.DeepEqual(h, want)
		})
	})
}

func namespaceLabels(h hook) map[string]string {
	if h.NamespaceSelector == nil {
		return nil
	}
	return h.NamespaceSelector.MatchLabels
}

// reaches reports whether a configuration has webhooks, and all are called as wanted but for their paths.
func reaches(live *configuration, a address, bundle []byte) bool {
	hooks := withoutProbe(live)
	return len(hooks) > 0 && !slices.ContainsFunc(hooks, func(h hook) bool {
		if c := h.ClientConfig; c.Service != nil && c.Service.Path != nil {
			return !equality.Semantic.DeepEqual(c, a.client(*c.Service.Path, bundle))
		}
		return !a.isURL(h.ClientConfig.URL) || !slices.Equal(h.ClientConfig.CABundle, bundle)
	})
}

func withoutProbe(live *configuration) []hook {
	return slices.DeleteFunc(slices.Clone(live.Webhooks), func(h hook) bool { return h.Name == probeName })
}

// configure installs the webhooks of each phase, unless its configuration is good.
func (s *Server) configure(ctx context.Context, bundle []byte, good func(*configuration, []hook) bool) error {
	for _, p := range phasesOf(s.spec) {
		live, err := get[configuration](ctx, s.conn, p.ref)
		if err != nil {
			return err
		}
		if wanted := s.hooks(p, bundle); !good(live, wanted) {
			written, err := s.applyHooks(ctx, p, s.spec.Name, wanted...)
			if err != nil {
				return err
			} else if written.ResourceVersion != live.ResourceVersion {
				s.log.Info("installed webhooks", "object", title(p.ref))
			}
		}
	}
	return nil
}

// applyHooks makes hooks the only ones that a field manager has in a configuration.
func (s *Server) applyHooks(ctx context.Context, p phase, manager string, hooks ...hook) (wire.Object, error) {
	body := fields.Encode(configuration{TypeMeta: typeMetaOf(p.ref), ObjectMeta: metav1.ObjectMeta{Name: p.ref.Name}, Webhooks: hooks})
	written, err := s.conn.Patch(ctx, p.ref, types.ApplyPatchType, body, conn.WriteOptions{Manager: manager})
	return written, failed("write", p.ref, err)
}

// remove deletes a configuration, unless one of its webhooks is to be spared.
func (s *Server) remove(ctx context.Context, p phase, spared func(hook) bool) error {
	live, err := get[configuration](ctx, s.conn, p.ref)
	if err != nil || live.UID == "" || slices.ContainsFunc(withoutProbe(live), spared) {
		return err
	}
	switch _, err = s.conn.Delete(ctx, p.ref, conn.DeleteOptions{UID: live.UID, ResourceVersion: live.ResourceVersion}); {
	case err == nil:
		s.log.Info("removed webhooks", "object", title(p.ref))
	case !apierrors.IsNotFound(err):
		return failed("delete", p.ref, err)
	}
	return nil
}
