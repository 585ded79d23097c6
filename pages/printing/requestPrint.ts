import { post } from "../api/client";
import { toast } from "../components/Toasts";

export async function requestPrint(file: File): Promise<void> {
  const form = new FormData();
  form.append("file", file);
  const { id } = await post("/site/printing", form);
  toast(`${file.name} is print job ${id}. The staff will bring it.`);
}
