package apply_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// sweptKinds returns small objects of the common kinds. The sweep tries every field
// that the server's schema allows in any map of one, so a kind has several where
// some of its fields need others.
func sweptKinds() map[string][]string {
	const (
		selector = "selector: {matchLabels: {app: a}}"
		pod      = "containers: [{name: a, image: 'a:1'}]"
		template = "template: {metadata: {labels: {app: a}}, spec: {" + pod + "}}"
		job      = "template: {spec: {restartPolicy: Never, " + pod + "}}"
		// needy has what some fields of a container refer to.
		needs         = "resourceClaims: [{name: x, resourceClaimName: x}], volumes: [{name: x, persistentVolumeClaim: {claimName: x}}]"
		needy         = needs + ", containers: [{name: a, image: 'a:1', restartPolicy: Never}]"
		indexed       = "completionMode: Indexed, completions: 9, "
		perIndex      = indexed + "backoffLimitPerIndex: 1, template: {spec: {restartPolicy: Never, " + needy + "}}"
		needyTemplate = "template: {metadata: {labels: {app: a}}, spec: {" + needy + "}}"
		rich          = `template: {metadata: {labels: {app: a}}, spec: {securityContext: {runAsUser: 1}, resourceClaims: [{name: x, resourceClaimName: x}],
			volumes: [{name: x, emptyDir: {}}, {name: c, configMap: {name: c}}], containers: [{
			name: a, image: 'a:1', ports: [{containerPort: 80}], env: [{name: A}], volumeMounts: [{name: x, mountPath: /a}],
			resources: {limits: {memory: 1Gi}}, securityContext: {runAsUser: 1}, readinessProbe: {httpGet: {port: 80}}}]}}`
	)
	return map[string][]string{
		"apps/v1 Deployment": {
			"spec: {" + selector + ", " + template + "}",
			"spec: {" + selector + ", strategy: {rollingUpdate: {maxSurge: 2}}, " + rich + "}",
			"spec: {" + selector + ", " + needyTemplate + "}",
		},
		"apps/v1 StatefulSet": {
			"spec: {" + selector + ", " + template + "}",
			"spec: {" + selector + ", updateStrategy: {rollingUpdate: {partition: 1}}, persistentVolumeClaimRetentionPolicy: {whenScaled: Retain}, " + needyTemplate + "}",
		},
		"apps/v1 DaemonSet": {"spec: {" + selector + ", " + template + "}", "spec: {" + selector + ", " + needyTemplate + "}"},
		"batch/v1 Job":      {"spec: {" + job + "}", "spec: {" + indexed + job + "}", "spec: {" + perIndex + "}"},
		"batch/v1 CronJob": {
			"spec: {schedule: '@daily', jobTemplate: {spec: {" + job + "}}}",
			"spec: {schedule: '@daily', jobTemplate: {spec: {" + indexed + job + "}}}",
			"spec: {schedule: '@daily', jobTemplate: {spec: {" + perIndex + "}}}",
		},
		"v1 Pod": {"spec: {" + pod + "}", "spec: {" + needy + "}", "spec: {runtimeClassName: costly, " + pod + "}"},
		"v1 Service": {
			"spec: {ports: [{port: 80}]}",
			"spec: {type: LoadBalancer, sessionAffinity: ClientIP, ports: [{port: 81}]}",
			"spec: {type: LoadBalancer, externalTrafficPolicy: Local, ports: [{port: 82}]}",
			"spec: {clusterIP: None}",
		},
		"v1 ConfigMap":                             {""},
		"v1 Secret":                                {""},
		"v1 ServiceAccount":                        {""},
		"v1 PersistentVolumeClaim":                 {"spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}"},
		"networking.k8s.io/v1 Ingress":             {"spec: {rules: [{host: a.example.com}]}"},
		"networking.k8s.io/v1 NetworkPolicy":       {"spec: {podSelector: {}}"},
		"policy/v1 PodDisruptionBudget":            {"spec: {" + selector + "}"},
		"autoscaling/v2 HorizontalPodAutoscaler":   {"spec: {maxReplicas: 9, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}}"},
		"rbac.authorization.k8s.io/v1 Role":        {""},
		"rbac.authorization.k8s.io/v1 RoleBinding": {"roleRef: {kind: ClusterRole, name: view}"},
	}
}

// sweptSamples are values for the fields that a guess from the schema does not suit.
const sweptSamples = `
affinity: [{nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}}]
apiGroup: [rbac.authorization.k8s.io]
appArmorProfile: [{type: RuntimeDefault}]
behavior: [{scaleUp: {stabilizationWindowSeconds: 7}}]
capabilities: [{drop: [ALL]}]
claims: [[{name: x}]]
clusterIP: [None]
clusterIPs: [[None]]
dataSource: [{kind: PersistentVolumeClaim, name: x}]
dataSourceRef: [{kind: PersistentVolumeClaim, name: x}]
defaultBackend: [{service: {name: x, port: {number: 80}}}]
dnsConfig: [{nameservers: [192.0.2.1]}]
egress: [[{}]]
envFrom: [[{configMapRef: {name: x}}]]
externalIPs: [[192.0.2.1]]
healthCheckNodePort: [30008]
hostAliases: [[{ip: 192.0.2.1, hostnames: [x]}]]
hostIP: [192.0.2.1]
http: [{paths: [{path: /, pathType: Prefix, backend: {service: {name: x, port: {number: 80}}}}]}]
imagePullSecrets: [[{name: x}]]
initContainers: [[{name: x, image: "x:1"}]]
lifecycle: [{preStop: {exec: {command: [x]}}}]
limits: [{cpu: 1}, {storage: 2Gi}]
livenessProbe: [{tcpSocket: {port: 80}}]
loadBalancerClass: [example.com/x]
loadBalancerIP: [192.0.2.1]
loadBalancerSourceRanges: [[192.0.2.0/24]]
managedBy: [example.com/x]
matchExpressions: [[{key: app, operator: Exists}]]
medium: [Memory]
metrics: [[{type: Resource, resource: {name: memory, target: {type: Utilization, averageUtilization: 7}}}]]
nodePort: [30007]
ordinals: [{start: 7}]
os: [{name: linux}]
overhead: [{cpu: 1}]
podFailurePolicy: [{rules: [{action: FailJob, onExitCodes: {operator: In, values: [7]}}]}]
priority: [0]
priorityClassName: [system-cluster-critical]
readinessProbe: [{tcpSocket: {port: 80}}]
recursiveReadOnly: [Disabled]
requests: [{cpu: 1}]
resizePolicy: [[{resourceName: cpu, restartPolicy: NotRequired}]]
resourceClaims: [[{name: x, resourceClaimName: x}]]
resources: [{limits: {cpu: 1}}]
restartPolicy: [Always, Never]
restartPolicyRules: [[{action: Restart, exitCodes: {operator: In, values: [7]}}]]
rules: [[{apiGroups: [""], resources: [pods], verbs: [get]}]]
seLinuxChangePolicy: [Recursive]
seccompProfile: [{type: RuntimeDefault}]
secrets: [[{name: x}]]
securityContext: [{runAsUser: 7}]
sessionAffinityConfig: [{clientIP: {timeoutSeconds: 7}}]
startupProbe: [{tcpSocket: {port: 80}}]
strategy: [{type: Recreate}]
subjects: [[{kind: User, name: x}]]
successPolicy: [{rules: [{succeededCount: 1}]}]
sysctls: [[{name: net.ipv4.ip_local_port_range, value: "1024 65535"}]]
timeZone: [Etc/UTC]
tolerations: [[{key: x, operator: Exists}]]
trafficDistribution: [PreferClose]
updateStrategy: [{type: OnDelete}, {type: RollingUpdate}]
valueFrom: [{fieldRef: {fieldPath: metadata.name}}]
volumeClaimTemplates: [[{metadata: {name: x}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]]
volumeDevices: [[{name: x, devicePath: /x}]]
volumeMounts: [[{name: x, mountPath: /x}]]
whenDeleted: [Retain, Delete]
`

// unswept reports a field that no object of a kind can have, by the server's reason.
func unswept(refusal error) bool {
	return slices.ContainsFunc([]string{
		"activeDeadlineSeconds in ", "ephemeralContainers: Forbidden", "`selector` will be auto-generated", "must not be set for readinessProbes",
		// One handler, volume type or source stands for the others, which would take its place.
		"may not specify more than 1", "at most one of",
	}, func(reason string) bool { return strings.Contains(refusal.Error(), reason) })
}

func TestAFieldThatLeavesTheFileLeavesTheObjectOrIsAnError(t *testing.T) {
	t.Parallel()
	// Controllers would only make work of these objects.
	cluster := clustertest.Start(t, clustertest.Options{NoControllers: true})
	admin := settest.In(t, cluster)
	admin.Create("test", "{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: x}, handler: x}")
	admin.Create("test", "{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: costly}, handler: x, overhead: {podFixed: {cpu: 1}}}")
	for kind, bases := range sweptKinds() {
		t.Run(kind, func(t *testing.T) {
			s := set{settest.In(t, cluster)}
			s.Create("test", "{apiVersion: v1, kind: ServiceAccount, metadata: {name: default}}")
			s.Create("test", "{apiVersion: v1, kind: ServiceAccount, metadata: {name: x}}")
			newSweep(s, kind).run(suitedTo(t, cluster, bases))
		})
	}
}

// suitedTo returns the objects as an older server takes them.
func suitedTo(t *testing.T, cluster *clustertest.Cluster, bases []string) (suited []string) {
	for _, base := range bases {
		if cluster.IsBefore(t, "1.35") {
			base = strings.ReplaceAll(base, ", restartPolicy: Never}]", "}]")
		}
		if cluster.IsBefore(t, "1.31") {
			base = strings.ReplaceAll(base, "resourceClaimName: x", "source: {resourceClaimName: x}")
		}
		suited = append(suited, base)
	}
	return suited
}

// A sweep sets and removes the optional fields of one kind, each on an object of its own.
type sweep struct {
	set
	head       fields.Tree
	collection dynamic.ResourceInterface
	root       string
	schemas    map[string]sweptSchema
	samples    map[string][]any
}

type sweptSchema struct {
	Ref                  string `json:"$ref"`
	AllOf, OneOf         []sweptSchema
	Type                 string
	Enum                 []any
	Required             []string
	Properties           map[string]sweptSchema
	Items                *sweptSchema
	AdditionalProperties *sweptSchema
	Kinds                []struct{ Kind string } `json:"x-kubernetes-group-version-kind"`
}

func newSweep(s set, kind string) *sweep {
	apiVersion, kind, _ := strings.Cut(kind, " ")
	w := &sweep{set: s, head: fields.Tree{"apiVersion": apiVersion, "kind": kind}}
	resource, err := (*conn.Conn)(s.Client).Resolve(s.T.Context(), (&unstructured.Unstructured{Object: w.head}).GroupVersionKind())
	s.Check(err)
	w.collection = s.Cluster.Dynamic.Resource(resource.GroupVersionResource).Namespace(s.Set.Namespace)
	s.Check(yaml.Unmarshal([]byte(sweptSamples), &w.samples))

	path := "/openapi/v3/apis/" + apiVersion
	if resource.Group == "" {
		path = "/openapi/v3/api/v1"
	}
	data, err := s.Cluster.Typed.Discovery().RESTClient().Get().AbsPath(path).DoRaw(s.T.Context())
	s.Check(err)
	var document struct {
		Components struct{ Schemas map[string]json.RawMessage }
	}
	s.Check(json.Unmarshal(data, &document))
	w.schemas = map[string]sweptSchema{}
	for name, raw := range document.Components.Schemas {
		var schema sweptSchema
		s.Check(json.Unmarshal(raw, &schema))
		if w.schemas[name] = schema; len(schema.Kinds) == 1 && schema.Kinds[0].Kind == kind {
			w.root = name
		}
	}
	return w
}

func (w *sweep) resolve(s sweptSchema) sweptSchema {
	switch {
	case len(s.AllOf) > 0:
		return w.resolve(s.AllOf[0])
	case s.Ref != "":
		return w.schemas[strings.TrimPrefix(s.Ref, "#/components/schemas/")]
	}
	return s
}

// guesses returns values that may suit a field.
func (w *sweep) guesses(name string, s sweptSchema) []any {
	if samples, ok := w.samples[name]; ok {
		return samples
	}
	switch s = w.resolve(s); {
	case len(s.Enum) > 0:
		return s.Enum
	case s.Type == "boolean":
		return []any{true, false}
	case s.Type == "integer", len(s.OneOf) > 0:
		return []any{7.0}
	case s.Type == "array":
		var lists []any
		for _, item := range w.guesses("", *s.Items) {
			lists = append(lists, []any{item})
		}
		return lists
	case s.AdditionalProperties != nil:
		return []any{fields.Tree{"x": "eHh4"}}
	case s.Type == "object":
		least := fields.Tree{}
		for _, name := range s.Required {
			least[name] = w.guesses(name, s.Properties[name])[0]
		}
		return []any{least}
	}
	return []any{"x"}
}

// visit calls each for every field that a map at or below v lacks. While each
// runs, it may set that field, if it takes it out again.
func (w *sweep) visit(path string, v any, s sweptSchema, each func(path string, holder fields.Tree, name string, s sweptSchema)) {
	switch s = w.resolve(s); v := v.(type) {
	case []any:
		w.visit(path, v[len(v)-1], *s.Items, each)
	case fields.Tree:
		for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
			at := strings.TrimPrefix(path+"."+name, ".")
			switch {
			case at == "status", strings.HasSuffix(path, "metadata") && name != "labels" && name != "annotations":
			case v[name] != nil:
				w.visit(at, v[name], s.Properties[name], each)
			default:
				each(at, v, name, s.Properties[name])
			}
		}
	}
}

// fresh returns what the server would make of a new object.
func (w *sweep) fresh(object fields.Tree) (*unstructured.Unstructured, error) {
	return w.collection.Create(w.T.Context(), &unstructured.Unstructured{Object: object},
		metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}, FieldValidation: metav1.FieldValidationStrict})
}

// A trial is one object, with a field and without.
type trial struct {
	field         string
	with, without string
	// want is the content of a new object without the field.
	want string
}

// trials returns one for each value that the server takes for a field. A field that
// one base can have is not tried on later ones.
func (w *sweep) trials(bases []string) map[string]trial {
	trials, covered, refused := map[string]trial{}, map[string]bool{}, map[string]error{}
	for _, base := range bases {
		object := fields.Tree{}
		w.Check(yaml.Unmarshal([]byte("{"+base+"}"), &object))
		maps.Copy(object, w.head)
		named := func(name string) string {
			object["metadata"] = fields.Tree{"name": name}
			data, err := json.Marshal(object)
			w.Check(err)
			return string(data)
		}
		named("swept-0")
		plain, err := w.fresh(object)
		w.Check(err)
		w.visit("", object, w.schemas[w.root], func(path string, holder fields.Tree, name string, s sweptSchema) {
			if covered[path] || strings.HasPrefix(path, "metadata") {
				return
			}
			for _, value := range w.guesses(name, s) {
				objectName := fmt.Sprint("swept-", len(trials))
				t := trial{field: fmt.Sprint(path, ": ", value), without: named(objectName), want: content(plain)}
				holder[name] = value
				t.with = named(objectName)
				if _, refused[path] = w.fresh(object); refused[path] == nil {
					trials[objectName], covered[path] = t, true
				}
				delete(holder, name)
			}
		})
	}
	// The samples are for the sandbox's own server. An older one has fields that it cannot take yet.
	mustCover := !w.Cluster.IsBefore(w.T, "1.37")
	for _, path := range slices.Sorted(maps.Keys(refused)) {
		if mustCover && !covered[path] && !unswept(refused[path]) {
			w.T.Errorf("%s needs a sample: %v", path, refused[path])
		}
	}
	return trials
}

func (w *sweep) run(bases []string) {
	trials := w.trials(bases)
	var with, without []string
	for _, t := range trials {
		with, without = append(with, t.with), append(without, t.without)
	}
	w.install(with...)
	w.Write("app.yaml", without...)
	changes := w.apply().Changes
	list, err := w.collection.List(w.T.Context(), metav1.ListOptions{})
	w.Check(err)
	live := map[string]*unstructured.Unstructured{}
	for _, object := range list.Items {
		live[object.GetName()] = &object
	}

	refusals := 0
	for _, c := range changes {
		t := trials[c.Name]
		if c.Action != apply.Failed {
			if diff := cmp.Diff(t.want, content(live[c.Name])); diff != "" {
				w.T.Errorf("without %s, it is %s and not as a new one (-new +live):\n%s", t.field, c.Action, diff)
			}
		} else if refusals++; !strings.Contains(c.Message, "cannot change") {
			w.T.Errorf("without %s: %s", t.field, c.Message)
		}
	}
	w.T.Logf("%d values were set and removed, of which %d cannot change", len(trials), refusals)
}

// allocated matches what differs between any two objects.
var allocated = regexp.MustCompile(`swept-\d+|kube-api-access-\w+|127\.96\.[\d.]+|(?:controller-uid|[nN]odePort): \S+`)

// content returns an object as YAML, less its metadata, its status and what is allocated.
func content(object *unstructured.Unstructured) string {
	tree := runtime.DeepCopyJSON(object.Object)
	delete(tree, "metadata")
	delete(tree, "status")
	data, _ := yaml.Marshal(tree) // It came from JSON.
	return allocated.ReplaceAllString(string(data), "*")
}
