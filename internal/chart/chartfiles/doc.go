// Package chartfiles reads the files of a Helm chart from a directory or an archive. It makes
// no request.
//
// The files are sorted by name, and every function here that takes files expects that. A
// subchart that came as an archive is unpacked into a directory below charts/, so Helm's
// loader.LoadFiles makes the same chart of them, and has nothing left to unpack.
//
// A chart with all its subcharts may have 100 MiB, 20,000 files and directories, and 500
// subcharts that are unpacked or added, 16 levels deep.
package chartfiles
