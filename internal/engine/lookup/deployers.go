package lookup

import (
	"context"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/object"
)

// TakeOverWarnings says what the deployer that an object was taken from may still do to it.
func TakeOverWarnings(ctx context.Context, c *conn.Conn, o *object.Live) (warnings []string) {
	if owner := deployers.GitOpsOwner(o); owner != "" {
		warnings = append(warnings, owner+" may take back or delete what was taken from it, unless it has been stopped, or was deleted without its objects")
	}
	if o.Annotations[deployers.AnnotationHelmRelease] != "" {
		warnings = append(warnings, helmWarning(ctx, c, o))
	}
	return warnings
}

// helmWarning names the Secrets in which Helm remembers the release that an
// object was taken from or, if they cannot be listed, how to select them.
func helmWarning(ctx context.Context, c *conn.Conn, o *object.Live) string {
	release, namespace := o.Annotations[deployers.AnnotationHelmRelease], o.Annotations[deployers.AnnotationHelmNamespace]
	warning := fmt.Sprintf("helm uninstall %s would still delete what was taken from that release", release)
	selector, err := labels.ValidatedSelectorFromSet(labels.Set{"owner": "helm", "name": release})
	if err != nil || len(validation.IsDNS1123Label(namespace)) > 0 {
		return warning
	}
	secrets, _, _ := c.ListAll(ctx, conn.Query{
		Resource: object.CoreResource("secrets", object.KindSecret, true), Namespace: namespace, Labels: selector.String(), MetadataOnly: true,
	})
	var which []string
	for _, secret := range secrets {
		which = append(which, secret.Name)
	}
	if len(which) == 0 {
		which = []string{"-l", selector.String()}
	}
	return fmt.Sprintf("%s; have Helm forget it with: kubectl delete secret -n %s %s", warning, namespace, strings.Join(which, " "))
}
