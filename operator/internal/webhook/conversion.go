package webhook

// The conversion webhook in a CRD.

import (
	"context"
	"fmt"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/crdmark"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/normalize"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/operator/internal/admit"
	"github.com/kubetend/tend/operator/internal/spec"
)

type definition = apiextensionsv1.CustomResourceDefinition

const verbConvert = "convert"

// ConvertByService has an operator's CRDs name its Service, for printing them. The operator
// fills in the CA when it starts.
func ConvertByService(o *spec.Operator) { convertAt(o, serviceAddress(o), nil) }

// convertAt puts an address in the CRDs that the operator is to install.
func convertAt(o *spec.Operator, a address, bundle []byte) {
	for _, k := range convertedKinds(o) {
		k.CRD.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{Strategy: apiextensionsv1.WebhookConverter, Webhook: conversionOf(k, a, bundle)}
	}
}

func conversionOf(k *admit.Kind, a address, bundle []byte) *apiextensionsv1.WebhookConversion {
	c := a.client(pathOf(verbConvert, k), bundle)
	client := &apiextensionsv1.WebhookClientConfig{URL: c.URL, CABundle: c.CABundle}
	if s := c.Service; s != nil {
		client.Service = &apiextensionsv1.ServiceReference{Namespace: s.Namespace, Name: s.Name, Path: s.Path, Port: s.Port}
	}
	return &apiextensionsv1.WebhookConversion{ClientConfig: client, ConversionReviewVersions: []string{"v1"}}
}

// directConversions has the CRDs in the cluster call this operator, whoever has installed them.
// It calls withdrawn for one that had no conversion. A replica that has stopped leaves it so,
// and with only one version served.
func (s *Server) directConversions(ctx context.Context, bundle []byte, withdrawn func()) error {
	for _, k := range convertedKinds(s.spec) {
		live, err := get[definition](ctx, s.conn, crdRef(k))
		if err != nil {
			return err
		}
		want := conversionOf(k, s.address, bundle)
		if len(live.Spec.Versions) < 2 || equality.Semantic.DeepEqual(crdmark.Webhook(&live.Spec), want) {
			continue
		}
		tree, _ := fields.Decode(fields.Encode(live)) // It was JSON a moment ago.
		if len(normalize.InjectedBundles(object.CRDs().GroupVersionKind().GroupKind(), tree)) > 0 {
			return fmt.Errorf("%s has an annotation that asks another controller for its caBundle, which would undo the operator's; remove that", title(crdRef(k)))
		}
		c := want.ClientConfig
		err = s.patchSpec(ctx, live, fields.Tree{"conversion": fields.Tree{"strategy": apiextensionsv1.WebhookConverter, "webhook": fields.Tree{
			"conversionReviewVersions": want.ConversionReviewVersions,
			"clientConfig":             fields.Tree{"url": c.URL, "service": c.Service, "caBundle": c.CABundle},
		}}})
		if err != nil {
			return err
		}
		s.log.Info("installed webhooks", "object", title(crdRef(k)))
		if crdmark.Webhook(&live.Spec) == nil {
			withdrawn()
		}
	}
	return nil
}

func (s *Server) patchSpec(ctx context.Context, live *definition, patch fields.Tree) error {
	ref := object.Ref{Resource: object.CRDs(), Name: live.Name}
	body := fields.Encode(fields.Tree{"metadata": fields.Tree{"resourceVersion": live.ResourceVersion}, "spec": patch})
	_, err := s.conn.Patch(ctx, ref, types.MergePatchType, body, conn.WriteOptions{Manager: crdmark.Manager})
	return failed("write", ref, err)
}
