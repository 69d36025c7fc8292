package flux

// The fields of a Kustomization.

import (
	"cmp"
	"context"
	"path"

	kubeyaml "sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/importer/survey"
)

// build makes an app of a unit, and finds the Kustomizations that it applies.
func (c *cluster) build(ctx context.Context, u *unit) {
	spec := u.doc.Get("spec").Only(
		"sourceRef", "path", "targetNamespace", "dependsOn", "postBuild", "serviceAccountName", "decryption", "prune",
		"namePrefix", "nameSuffix", "patches", "images", "components", "ignoreMissingComponents", "commonMetadata",
		"interval", "retryInterval", "timeout", "wait", "deletionPolicy", "healthChecks", "validation",
		"suspend", "force", "kubeConfig", "healthCheckExprs", "buildMetadata", "ignore",
	)
	refuseFields(spec)
	at := c.locate(u.doc)
	if u.Path, u.unseen = cmp.Or(at.dir, at.url), at.url != ""; u.Path == "" || spec.Get("kubeConfig").Present() {
		u.Absent = true
		return
	}
	u.Findings = append(u.Findings, at.findings...)
	if u.Compat = []string{"flux"}; !spec.Get("prune").Bool() {
		u.Prune = "none"
	}
	u.setVariables(spec.Get("postBuild"))
	overlay := c.overlayOf(u.doc, at.dir)
	encrypted := u.unseen
	if !u.unseen {
		var reading survey.Reading
		reading, overlay = c.read(ctx, at.dir, overlay)
		u.Findings, encrypted = append(u.Findings, reading.Faults...), reading.Encrypted
		c.reach.Dirs = append(c.reach.Dirs, at.dir)
		c.take(u, reading.Objects)
		u.Absent = len(reading.Faults) == 0 // until it turns out to have an object of its own
	}
	if overlay != nil {
		u.Kustomize = overlay
	}
	u.setIdentity(spec, encrypted)
}

func refuseFields(spec chartdoc.Field) {
	survey.Refuse(spec.Get("kubeConfig"), "it is left out, as credentials never come from the files, so add that cluster to the project with an app for it")
	survey.Refuse(spec.Get("suspend"), "the app would be applied, so remove it from the project, or run tend pause")
	survey.Refuse(spec.Get("force"), "give the objects that may be recreated the annotation "+object.AnnotationReplace+": on-immutable")
	survey.Refuse(spec.Get("healthCheckExprs"), "tend judges such objects by their conditions, unless they have the annotation "+object.AnnotationReady)
	survey.Refuse(spec.Get("ignore"), "name those fields in the annotation "+object.AnnotationIgnore)
	survey.Refuse(spec.Get("buildMetadata"), "write it in the kustomization.yaml")
	for _, key := range spec.Keys() {
		if survey.IsUnknown(spec.Get(key).Value()) {
			spec.Get(key).Failf("a part of it is encrypted, or from a variable that is not in the files; write that value in the app")
		}
	}
}

// setIdentity sets the app's namespace, in which its account and its key have to be.
func (u *unit) setIdentity(spec chartdoc.Field, encrypted bool) {
	decryption := spec.Get("decryption").Only("provider", "secretRef", "serviceAccountName")
	decryption.Get("provider").OneOf("sops")
	survey.Refuse(decryption.Get("serviceAccountName"), "give tend's own pod the right to use that key")
	if u.ServiceAccount = spec.Get("serviceAccountName").Text(); encrypted {
		u.DecryptionSecret = decryption.Get("secretRef").Only("name").Get("name").Text()
	}
	own := u.doc.Key.Namespace
	if u.ServiceAccount != "" || u.DecryptionSecret != "" {
		u.Namespace = own
	} else if u.Namespace = spec.Get("targetNamespace").Text(); u.Namespace == "" && own != bootstrapped {
		// An app's record is in its namespace, and flux uninstall deletes Flux's.
		u.Namespace = own
	}
}

// overlayOf returns what a Kustomization adds to the files in dir, which is empty if those are not known.
func (c *cluster) overlayOf(doc *survey.Doc, dir string) fields.Tree {
	spec, overlay := doc.Get("spec"), fields.Tree{}
	survey.Copy(overlay, spec, "namePrefix", "nameSuffix", "images")
	if namespace := spec.Get("targetNamespace").Text(); namespace != "" {
		overlay["namespace"] = namespace
	}
	var components, patches []any
	for _, item := range spec.Get("components").Items() {
		if dir != "" && spec.Get("ignoreMissingComponents").Bool() && !c.repo.Has(path.Join(dir, item.Text())) {
			doc.Notef(item, "it does not exist, and is left out")
		} else {
			components = append(components, item.Text())
		}
	}
	for _, item := range spec.Get("patches").Items() {
		patches = append(patches, item.Only("patch", "target").Value())
	}
	// Unlike the commonAnnotations of kustomize, these do not reach the templates of pods.
	if metadata := spec.Get("commonMetadata").Only("labels", "annotations"); len(metadata.Map()) > 0 {
		patch := fields.Tree{"name": "any"}
		survey.Copy(patch, metadata, "labels", "annotations")
		text, _ := kubeyaml.Marshal(fields.Tree{"apiVersion": "v1", "kind": "Any", "metadata": patch}) // It is decoded JSON.
		patches = append(patches, fields.Tree{"patch": string(text), "target": fields.Tree{"name": ".*"}})
	}
	for key, list := range map[string][]any{"components": components, "patches": patches} {
		if len(list) > 0 {
			overlay[key] = list
		}
	}
	if len(overlay) == 0 {
		return nil
	}
	return overlay
}

// read returns what a directory comes to in Flux, and the least overlay with which it does so in tend.
func (c *cluster) read(ctx context.Context, dir string, overlay fields.Tree) (survey.Reading, fields.Tree) {
	reading := c.repo.Read(ctx, dir, overlay, nil)
	if !reading.NamesOutside && !reading.HasJSON {
		return reading, overlay
	} else if overlay == nil {
		overlay = fields.Tree{}
	}
	if reading.NamesOutside {
		overlay["outsideFiles"] = true
	}
	return c.repo.Read(ctx, dir, overlay, nil), overlay
}

// take notes the objects of a unit.
func (c *cluster) take(u *unit, objects []survey.Object) {
	u.objects = c.substitute(u, objects)
	for _, o := range u.objects {
		if c.declared[o.Key] = (declaration{o, u}); isKustomization(o) {
			c.add(o, u)
		}
	}
}
