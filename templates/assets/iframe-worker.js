// Stands between the theme and its search worker.
window.Worker = class extends Worker {
  // A page opened from disk may not start a worker from a file.
  constructor(address) {
    super(location.protocol === "file:" ? URL.createObjectURL(new Blob([searchWorkerSource])) : address);
  }

  // The search library takes these marks for its own syntax, and "KL:" for the name of a field.
  postMessage(message) {
    const isQuery = typeof message.data === "string";
    super.postMessage(isQuery ? { ...message, data: message.data.replace(/[:^~*+]/g, " ") } : message);
  }
};
