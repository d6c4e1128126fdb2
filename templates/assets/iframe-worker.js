// Lets search work from file://, where a page may not start a worker from a file.
if (location.protocol === "file:") {
  const RealWorker = Worker;
  window.Worker = function () {
    return new RealWorker(URL.createObjectURL(new Blob([searchWorkerSource])));
  };
}
